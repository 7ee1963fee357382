"""Whatever the phrases can build means what it says, and reads back as it was built."""

import re
from gettext import NullTranslations
from random import Random

import pytest

from solver.core import languages, limits
from solver.core.errors import InputError
from solver.core.formatting import listed
from solver.core.game_json import read_settings
from solver.core.messages import speaking
from solver.lab.evaluation import compile_conjecture
from solver.lab.trial import expression_for, try_conjecture
from tests import pseudo
from tests.lab.support import EVERY_SUBJECT, GRID, LETTERS, PILES, STICKS, subject
from tests.messages import message, said_among

every_game = pytest.mark.parametrize("game", [GRID, LETTERS, PILES, STICKS], ids=lambda g: g.name)

# A reading of the English that owes nothing to the vocabularies or to the lab's language.
THINGS = {
    "the length": lambda v: len(v["s"]),
    "the number of different letters": lambda v: len(set(v["s"])),
    "the ends": lambda v: {v["s"][0], v["s"][-1]},
    "rows left": lambda v: v["rows_left"],
    "columns left": lambda v: v["cols_left"],
    "the sum of the two": lambda v: sum(v.values()),
    "the larger of the two": lambda v: max(v.values()),
    "the smaller of the two": lambda v: min(v.values()),
    "the number of sticks": lambda v: v["n"],
}
SAYINGS = {
    "is odd": lambda x: x & 1,
    "is even": lambda x: not x & 1,
    "are equal": lambda x: len(x) == 1,
    "differ": lambda x: len(x) == 2,
    "is": lambda x, *among: x in among,
    "is not": lambda x, *among: x not in among,
    "equals": lambda x, y: x == y,
    "differs from": lambda x, y: x != y,
    "is more than": lambda x, y: x > y,
    "is less than": lambda x, y: x < y,
    "is a multiple of": lambda x, y: x // y * y == x,
    "is not a multiple of": lambda x, y: x // y * y != x,
    "divided by leaves remainder": lambda x, y, *among: x - x // y * y in among,
    "divided by does not leave remainder": lambda x, y, *among: x - x // y * y not in among,
}


def condition(words, values):
    thing = next(each for each in THINGS if words.startswith(each))
    rest, other = words.removeprefix(thing), r"\d+|rows left|columns left"
    others = [int(x) if x.isdigit() else THINGS[x](values) for x in re.findall(other, rest)]
    saying = " ".join(re.sub(rf"{other}|,|\bor\b", "", rest).split())
    return bool(SAYINGS[saying](THINGS[thing](values), *others))


def truth(words, values):
    sides = re.split(r",? or (?!\d)", words.removesuffix(", but not both"))
    held = [all(condition(each, values) for each in side.split(" and ")) for side in sides]
    return sum(held) == 1 if words.endswith("but not both") else any(held)


def amount(words, values):
    sizes = dict(zip(("smallest", "middle", "largest"), sorted(values.values()), strict=True))
    terms = re.findall(r"(plus|minus) (twice|three times|) ?the (\w+)", f"plus {words}")
    factors = {"plus": 1, "minus": -1, "": 1, "twice": 2, "three times": 3}
    return sum(factors[sign] * factors[times] * sizes[size] for sign, times, size in terms)


def settings(game, **rules):
    return read_settings(game, {"rules": rules}, "rules")


def built(game, actions):
    draft = subject(game).draft("")
    for action in actions.split("|"):
        assert action in [choice.action for choice in draft.choices], draft.text
        draft = draft.adding(action)
    return draft


def single_parts(draft):
    """Every way to one condition or one term, with one number in each place."""
    if draft.is_whole:
        yield draft
    else:
        assert draft.choices
        for choice in draft.choices:
            yield from single_parts(draft.adding(choice.action))


def wanderings(game, count):
    """Each draft on the way to some long rules."""
    rng = Random(1)
    for _ in range(count):
        draft = subject(game).draft("")
        while draft.choices and len(draft.steps) < 12:
            # Otherwise the many numbers would crowd out the few joiners.
            phrases = [each for each in draft.choices if not each.action.isdigit()]
            choices = phrases if phrases and rng.random() < 0.6 else draft.choices
            before, draft = draft, draft.adding(rng.choice(choices).action)
            yield before, draft


@every_game
def test_the_code_means_what_the_words_say_and_gives_them_back(game):
    topic, meaning = subject(game), amount if game is PILES else truth
    cases = topic.cases(settings(game))
    sample = [case.values for case in (*cases[:14], *cases[14 :: len(cases) // 10])]
    longer = [draft for _, draft in wanderings(game, 12) if draft.is_whole]
    parts = list(single_parts(topic.draft("")))
    if game is not PILES:
        pairs = zip(parts[::9], parts[::-7], strict=False)
        longer += (topic.draft(f"{a.text} or {b.text} but not both") for a, b in pairs)
    for draft in (*parts, *longer):
        run = compile_conjecture(draft.code, sample[0], topic.answer)
        assert [run(v) for v in sample] == [meaning(draft.words, v) for v in sample], draft.words
        assert topic.draft(topic.said(draft.code)).code == draft.code != topic.said(draft.code)


@every_game
def test_any_press_can_be_taken_back_and_its_link_opens_in_another_language(game):
    for before, draft in wanderings(game, 3):
        assert draft.taken_back().text == before.text
        with speaking(pseudo.translations()):
            foreign = subject(game).draft(subject(game).draft(draft.kept).shown)
            assert not re.search("[a-z]", foreign.text)
            assert (foreign.kept, foreign.code) == (draft.kept, draft.code)


@every_game
@pytest.mark.parametrize("code", languages.codes()[1:])
def test_each_languages_phrases_read_back_as_they_were_built(game, code):
    drafts = [*single_parts(subject(game).draft("")), *(each for _, each in wanderings(game, 3))]
    for kept, meant in [(draft.kept, draft.code) for draft in drafts]:
        with speaking(languages.translations(code)):
            foreign = subject(game).draft(subject(game).draft(kept).shown)
            assert (foreign.kept, foreign.code) == (kept, meant), foreign.text


def test_a_language_may_put_the_number_first_and_use_no_spaces():
    class Japanese(NullTranslations):
        def gettext(self, message):
            known = {"the length": "長さが", "is a multiple of {number}": "{number}の倍数"}
            return known.get(message, message)

    with speaking(Japanese()):
        assert built(LETTERS, "the length|is a multiple of …|3").text == "長さが3の倍数"
        assert subject(LETTERS).draft("長さが１２の倍数。").code == "n % 12 == 0"


@pytest.mark.parametrize(
    ("game", "rules", "actions"),
    [
        (GRID, {}, "rows left|is odd|or|columns left|is odd"),
        (GRID, {"piece": "rook"}, "rows left|differs from columns left"),
        (LETTERS, {}, "the length|is odd|or|the ends|are equal|but not both"),
        (PILES, {}, "twice|the largest|minus|the smallest|minus|the middle"),
        (STICKS, {}, "the number of sticks|is not a multiple of …|4"),
        (STICKS, {"take": "any"}, "the number of sticks|is more than …|0"),
        (
            STICKS,
            {"take": "1,3,4"},
            "the number of sticks|divided by …|7|does not leave remainder …|0|2",
        ),
    ],
)
def test_the_true_rule_can_be_built(game, rules, actions):
    assert try_conjecture(subject(game), built(game, actions).text, settings(game, **rules)).holds


@pytest.mark.parametrize(("game", "rules"), EVERY_SUBJECT)
def test_every_guess_has_words(game, rules):
    for guess in subject(game).choices(settings(game, **rules)):
        assert not re.search("[=%<>_*]", guess.label), guess.label


@pytest.mark.parametrize(
    ("game", "text", "code"),
    [
        (LETTERS, "  The LENGTH  is odd.", "n % 2 == 1"),
        (LETTERS, "n is even and ends are the same", "n % 2 == 0 and s[0] == s[-1]"),
        (LETTERS, "length is 3 or 5 or ends differ", "n in (3, 5) or s[0] != s[-1]"),
        (STICKS, "n is 1 or n is odd, and n is not 3", "n == 1 or (n % 2 == 1 and n != 3)"),
        (STICKS, "n is divisible by …34", "n % 34 == 0"),
        (PILES, "c minus the smallest pile", "c - a"),
        (GRID, "rows_left", "rows_left"),
        (GRID, "rows_left and cols_left", "rows_left and cols_left"),
        (STICKS, "not n", "not n"),
        (STICKS, "(n == 1 or n > 4) and n != 7", "(n == 1 or n > 4) and n != 7"),
    ],
)
def test_typed_text(game, text, code):
    assert expression_for(subject(game), text, settings(game)) == code


def try_first(*phrases):
    return message(
        "phrase_try", phrases=re.compile(".*".join(f"“{each}”" for each in phrases) + ".*")
    )


@pytest.mark.parametrize(
    ("text", "causes"),
    [
        (
            "the ends are nice",
            [
                message("phrase_unreadable_after", phrase="the ends", words="are nice"),
                try_first("are equal"),
            ],
        ),
        (
            "the length is odd and",
            [message("phrase_stops_too_soon", phrase="and"), try_first("the length", "the ends")],
        ),
        ("the length is more than", [message("phrase_needs_number", phrase="is more than …")]),
        ("the length is 1.5", [message("phrase_unreadable_after", words="is 1.5")]),
        ("the length is 1,000", [message("phrase_unreadable_after", words="000")]),
        (
            "n is odd and n is 3 but not both",
            [
                message("phrase_unreadable_after", words="but not both"),
                message("phrase_try", phrases=listed(["“and”", "“or”"], "or")),
            ],
        ),
        ("it is long", [message("phrase_unreadable", words="it is long"), try_first("the length")]),
        ("n % 2 = 1", [message("at_character", number=7)]),
        ("2q", ["at_character"]),
        (" ", ["rule_is_empty"]),
        ("n is odd and " * 40, [message("rule_too_long", limit=limits.RULE_CHARACTERS)]),
    ],
)
def test_a_refusal_names_the_place_and_what_could_follow(text, causes):
    with pytest.raises(InputError) as caught:
        try_conjecture(subject(LETTERS), text, {})
    assert said_among(caught.value, *causes) == causes


@pytest.mark.parametrize("code", ["(n == 1 or n > 4) and n != 7", "n % (2 == 1)", "n ** 2 > 4"])
def test_code_that_no_phrases_make_is_never_put_into_words(code):
    assert subject(STICKS).said(code) == code
