"""What students are called."""

import unicodedata
from collections.abc import Collection
from functools import lru_cache
from itertools import chain, count
from random import Random

import regex

from solver.core.errors import InputError
from solver.core.messages import _
from webapp.shell import limits

# Unicode files the empty Braille cell and the null notehead as symbols, but both draw nothing.
_BLANK = regex.compile(r"[\s\x1c-\x1f\u2800\U0001d159]+")
_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}]")
# Some scripts, and some emoji, are spelled with these. Other unseen characters only disguise.
_SPELLING = regex.compile(r"[\p{Join_Control}\p{Variation_Selector}]")
_VISIBLE = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}\p{Cn}]")


def tidy(typed: str) -> str:
    """Empty if nothing in it can be seen."""
    spaced = _BLANK.sub(" ", typed[: 10 * limits.NAME_CHARACTERS])
    seen = _UNSEEN.sub(lambda found: found[0] if _SPELLING.match(found[0]) else "", spaced)
    name = " ".join(unicodedata.normalize("NFC", seen).split())
    if max(len(name), len(typed) // 10) > limits.NAME_CHARACTERS:
        raise InputError(
            _("A name can have at most {most} characters.", most=limits.NAME_CHARACTERS)
        )
    return name if _VISIBLE.search(_look(name)) else ""


@lru_cache(4 * limits.STUDENTS)
def _look(name: str) -> str:
    """The same for names that differ only in case, in width or in what cannot be seen."""
    return " ".join(unicodedata.normalize("NFKC", _UNSEEN.sub("", name)).casefold().split())


def generated(seed: str, taken: Collection[str]) -> str:
    # Translators: any harmless names, parted by commas. They need not match these.
    names = _(
        "Quiet Otter, Brave Finch, Clever Yak, Swift Koala, Calm Falcon, Bright Newt, Kind Tiger, "
        "Bold Puffin, Lucky Moose, Witty Crane, Gentle Lynx, Eager Panda, Merry Whale, Wise Gecko, "
        "Sunny Badger, Keen Dolphin, Jolly Heron, Noble Zebra, Nimble Bison, Proud Robin, "
        "Cosmic Llama, Golden Seal, Silver Fox, Happy Lemur, Mighty Wren, Steady Hare, "
        "Daring Owl, Polite Wolf, Curious Swan, Patient Eagle, Royal Turtle, Tidy Penguin"
    )
    choices = [name.strip() for name in regex.split("[,、]", names)]
    Random(seed).shuffle(choices)
    return next((name for name in choices if name not in taken), choices[0])


def distinct(name: str, taken: Collection[str]) -> str:
    """The second Sam is “Sam (2)”."""
    looks = set(map(_look, taken))
    spellings = chain([name], (f"{name} ({number})" for number in count(2)))
    return next(each for each in spellings if _look(each) not in looks)
