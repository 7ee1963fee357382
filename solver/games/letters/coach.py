"""The letters' words and pictures for play."""

from collections.abc import Iterable
from itertools import islice
from random import Random

from solver.core.messages import _, ngettext
from solver.core.options import Settings
from solver.core.record import Record
from solver.games.letters import GAME, limits, strategy
from solver.games.letters.examples import EXAMPLES, random_word
from solver.games.letters.figures import TilesFigure, in_order
from solver.games.letters.rules import Letters, Word, deletable
from solver.games.letters.strategy import Case
from solver.teaching.coach import Choice, Coach

_CONTEXT = 11


def tell_case(word: Word) -> str:
    n = len(word)
    match Case.of(word):
        case Case.ODD_EQUAL:
            return _("The length is odd ({n:,}) and the ends are equal.", n=n)
        case Case.ODD_DIFFERENT:
            return _("The length is odd ({n:,}) and the ends differ.", n=n)
        case Case.EVEN_EQUAL:
            return _("The length is even ({n:,}) and the ends are equal.", n=n)
        case Case.EVEN_DIFFERENT:
            return _("The length is even ({n:,}) and the ends differ.", n=n)


def length_caption(word: Word) -> str:
    return ngettext("{n:,} letter", "{n:,} letters", len(word))


def origins_after(length: int, moves: Iterable[int]) -> list[int]:
    origins = list(range(1, length + 1))
    for place in moves:
        del origins[place - 1]
    return origins


class LettersCoach(Coach[Letters]):
    has_mistakes = False
    draws_every_move = True

    def random_start(self, rng: Random, like: Letters) -> Letters:
        return Letters(random_word(rng, 6, 11))

    def figure(self, record: Record[Letters], view: Settings, *, analysed: bool) -> TilesFigure:
        word, moves = record.position.word, list(map(int, record.moves))
        if not record.position.playable:
            return TilesFigure(word, caption=length_caption(word))
        last = moves[-1] if moves else 1
        return TilesFigure(
            word,
            origins_after(len(record.start.word), moves),
            marks=True,
            near=min(deletable(word), key=lambda place: abs(place - last), default=None),
        )

    def instruction(self, position: Letters) -> str:
        return _("Delete a marked letter. Whoever cannot move loses.")

    def standing(self, position: Letters) -> str:
        fields = {"winner": strategy.winner(position), "n": len(position.word)}
        match Case.of(position.word):
            case Case.ODD_EQUAL:
                return _(
                    "{winner} wins: the length is odd ({n:,}) and the ends are equal, so the "
                    "player to move loses.",
                    **fields,
                )
            case Case.ODD_DIFFERENT:
                return _(
                    "{winner} wins: the length is odd ({n:,}) and the ends differ, so the "
                    "player to move wins.",
                    **fields,
                )
            case Case.EVEN_EQUAL:
                return _(
                    "{winner} wins: the length is even ({n:,}) and the ends are equal, so the "
                    "player to move wins.",
                    **fields,
                )
            case Case.EVEN_DIFFERENT:
                return _(
                    "{winner} wins: the length is even ({n:,}) and the ends differ, so the "
                    "player to move loses.",
                    **fields,
                )

    def name_move(self, position: Letters, move: str) -> str:
        """The string, with the deleted letter in brackets."""
        word, place = position.word, int(move)
        start, end = max(place - 1 - _CONTEXT, 0), place + _CONTEXT
        before = "…" * (start > 0) + in_order(word[start : place - 1])
        after = in_order(word[place:end]) + "…" * (end < len(word))
        return f"{before}[{in_order(word[place - 1 : place])}]{after}"

    def tell_move(self, position: Letters, move: str, who: str | None, *, analysed: bool) -> str:
        letter = position.word[int(move) - 1]
        if who is None:
            return _("You deleted the “{letter}” at position {place}.", letter=letter, place=move)
        return _(
            "{who} deleted the “{letter}” at position {place}.", who=who, letter=letter, place=move
        )

    def choices(self, position: Letters) -> list[Choice]:
        # Spread over the first few, which are in view together.
        places = list(islice(deletable(position.word), _CONTEXT))
        spread = sorted({places[0], places[len(places) // 2], places[-1]})
        return [
            Choice(
                str(place), _("“{letter}” at {place}", letter=position.word[place - 1], place=place)
            )
            for place in spread
        ]

    def obstacle_to_play(self, position: Letters) -> str | None:
        if position.playable:
            return None
        return ngettext(
            "Strings of more than {n:,} letter can be solved and explained, but they cannot be "
            "played and have no link.",
            "Strings of more than {n:,} letters can be solved and explained, but they cannot be "
            "played and have no link.",
            limits.PLAYABLE_LETTERS,
        )


COACH = LettersCoach(GAME, EXAMPLES)
