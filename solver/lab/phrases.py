"""Rules in words: which phrase may follow which, and the expression that they make.

A vocabulary is a finite automaton. Each *slot* lists the phrases that can stand there, and each
phrase names the slot that comes after it. A rule runs from START to WHOLE, where a joiner can send
it round again. A number is a field of its phrase's message, so a translation can put it anywhere.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from solver.core.formatting import listed
from solver.core.messages import N_, Message, pgettext, sentences

START, WHOLE, FINISHED = "start", "whole", "finished"
# Stands for a number that is still to be chosen.
BLANK = "…"


@dataclass(frozen=True, eq=False)
class Phrase:
    words: Message
    # It is added to the code so far. `{}` stands for the number.
    code: str
    then: str = WHOLE
    # Other wordings, which are understood but never offered.
    also: tuple[Message, ...] = ()
    # The numbers on offer, if it takes one. Any other can be typed.
    numbers: Sequence[int] = ()
    # Its code for a list of numbers, if it can take several.
    code_for_several: str = ""
    # True where only the numbers below the previous phrase's make sense.
    is_remainder: bool = False


Vocabulary = Mapping[str, Sequence[Phrase]]

AND = Phrase(N_("and"), " and ", START)
OR = Phrase(N_("or"), " or ", START)
# It closes “A or B”, and nothing longer, where what “both” means would be in doubt.
NOT_BOTH = Phrase(N_("but not both"), "", FINISHED)
JOINERS = (AND, OR, NOT_BOTH)

_SMALL, _DIVISORS = range(10), range(2, 13)
IS_ODD = Phrase(N_("is odd"), " % 2 == 1", also=(N_("is not even"),))
IS_EVEN = Phrase(N_("is even"), " % 2 == 0", also=(N_("is not odd"),))
IS = Phrase(
    N_("is {number}", number=BLANK),
    " == {}",
    also=(N_("equals {number}", number=BLANK),),
    numbers=_SMALL,
    code_for_several=" in {}",
)
IS_NOT = Phrase(
    N_("is not {number}", number=BLANK), " != {}", numbers=_SMALL, code_for_several=" not in {}"
)
IS_MORE = Phrase(
    N_("is more than {number}", number=BLANK),
    " > {}",
    also=(N_("is greater than {number}", number=BLANK),),
    numbers=_SMALL,
)
IS_LESS = Phrase(N_("is less than {number}", number=BLANK), " < {}", numbers=_SMALL[1:])
IS_A_MULTIPLE = Phrase(
    N_("is a multiple of {number}", number=BLANK),
    " % {} == 0",
    also=(N_("is divisible by {number}", number=BLANK),),
    numbers=_DIVISORS,
)
IS_NO_MULTIPLE = Phrase(
    N_("is not a multiple of {number}", number=BLANK),
    " % {} != 0",
    also=(N_("is not divisible by {number}", number=BLANK),),
    numbers=_DIVISORS,
)


@dataclass(frozen=True)
class PlacedPhrase:
    """A phrase as it stands in a rule."""

    phrase: Phrase
    numbers: tuple[int, ...] = ()

    @property
    def is_blank(self) -> bool:
        return bool(self.phrase.numbers) and not self.numbers

    @property
    def code(self) -> str:
        if len(self.numbers) > 1:
            return self.phrase.code_for_several.format(self.numbers)
        return self.phrase.code.format(*self.numbers or [BLANK])

    def __str__(self) -> str:
        if not self.numbers:
            return str(self.phrase.words)
        return str(replace(self.phrase.words, fields={"number": listed(self.numbers, "or")}))


Steps = tuple[PlacedPhrase, ...]


def slot_after(steps: Steps) -> str:
    return steps[-1].phrase.then if steps else START


def is_whole(steps: Steps) -> bool:
    return slot_after(steps) in (WHOLE, FINISHED) and not steps[-1].is_blank


def joiners_in(steps: Steps) -> list[Phrase]:
    return [step.phrase for step in steps if step.phrase in JOINERS]


def phrases_after(vocabulary: Vocabulary, steps: Steps) -> list[Phrase]:
    if steps and steps[-1].is_blank:
        return []
    phrases = vocabulary.get(slot_after(steps), ())
    return [each for each in phrases if each is not NOT_BOTH or joiners_in(steps) == [OR]]


def words_of(steps: Steps) -> str:
    """A comma shows where the rule divides."""
    paused = (NOT_BOTH, OR) if AND in joiners_in(steps) else (NOT_BOTH,)
    comma = pgettext("between the items of a list", ", ")
    words = ""
    for step in steps:
        words = f"{words}{comma}{step}" if step.phrase in paused else sentences(words, str(step))
    return words


def code_of(steps: Steps) -> str:
    """“And” joins before “or”, and brackets show it."""
    sides = _split(steps, OR)
    codes = ["".join(step.code for step in side) for side in sides]
    if NOT_BOTH in joiners_in(steps):
        return "({}) != ({})".format(*codes)
    return OR.code.join(
        f"({code})" if len(sides) > 1 and joiners_in(side) else code
        for side, code in zip(sides, codes, strict=True)
    )


def _split(steps: Steps, joiner: Phrase) -> list[Steps]:
    parts: list[Steps] = [()]
    for step in steps:
        if step.phrase is joiner:
            parts.append(())
        else:
            parts[-1] += (step,)
    return parts
