"""Which letters can go, and one game played to its end."""

from dataclasses import dataclass, replace
from operator import ne

from solver.core.messages import _, ngettext, sentences
from solver.core.position import Player
from solver.core.record import Record
from solver.games.letters import playouts
from solver.games.letters.coach import origins_after
from solver.games.letters.figures import TilesFigure, spelled
from solver.games.letters.rules import Letters, Word, objection
from solver.teaching.explanation import YES_OR_NO, Chapter, Question, Step

_MOST_LETTERS_EXAMINED = 12
_MOST_MOVES_SHOWN = 30


def which_can_go(word: Word) -> Chapter[Letters]:
    inner = range(2, len(word))

    def step(key: str) -> Step[Letters]:
        if key == "rules":
            return Step(
                _(
                    "The players take turns to delete a letter whose two neighbours differ, and "
                    "whoever cannot move loses. The first and last letters are pinned."
                ),
                TilesFigure(word),
                line="s =",
                values={"s": spelled(word)},
            )
        if key == "all":
            return Step(_tally(word), TilesFigure(word, marks=True))
        return _examine(word, int(key))

    keys = ("rules", *map(str, inner[:_MOST_LETTERS_EXAMINED]), "all")
    return Chapter("letters", _("Which can go"), keys, step, jumps_to="letters")


def _examine(word: Word, place: int) -> Step[Letters]:
    before, letter, after = word[place - 2 : place + 1]
    figure = TilesFigure(word, focus=place, near=place)
    prompt = _("Can the “{letter}” at position {place} be deleted?", letter=letter, place=place)
    if reason := objection(word, place):
        return Step(
            reason.tell(word, place),
            replace(figure, crossed=frozenset({place})),
            question=Question(prompt, YES_OR_NO, "no", figure),
        )
    return Step(
        _(
            "The “{letter}” at position {place} can go: its neighbours, “{before}” and “{after}”, "
            "differ.",
            letter=letter,
            place=place,
            before=before,
            after=after,
        ),
        replace(figure, chosen=frozenset({place})),
        question=Question(prompt, YES_OR_NO, "yes", figure),
    )


def _tally(word: Word) -> str:
    inner, free = max(len(word) - 2, 0), sum(map(ne, word, word[2:]))
    if not inner:
        return _("This string has no inner letter, so nothing can go.")
    if not free:
        return _("Every inner letter has equal neighbours, so nothing can go.")
    if free == inner:
        return _(
            "Every inner letter can go, for now. A deletion gives two letters a new neighbour."
        )
    return sentences(
        ngettext(
            "In all, {n:,} of the {inner:,} inner letters can go.",
            "In all, {n:,} of the {inner:,} inner letters can go.",
            free,
            inner=inner,
        ),
        _("A letter with equal neighbours must stay, for now."),
    )


@dataclass(frozen=True)
class LeftmostGame:
    record: Record[Letters]
    first_moves: list[int]
    ending: Word

    @classmethod
    def of(cls, record: Record[Letters]) -> "LeftmostGame":
        return cls(record, *playouts.leftmost_game(record.position.word, _MOST_MOVES_SHOWN))


def deletions(game: LeftmostGame) -> Chapter[Letters]:
    letters, moves = game.record.position, game.first_moves
    total = len(letters.word) - len(game.ending)

    def continued(made: int) -> Record[Letters] | None:
        record = game.record
        if not letters.playable:
            return None
        for place in moves[:made]:
            record = record.play(str(place))
        return record

    def after(made: int) -> tuple[TilesFigure, list[str]]:
        """The string after some moves, and the letters that have gone."""
        word = list(letters.word)
        gone = [word.pop(place - 1) for place in moves[:made]]
        origins = origins_after(len(letters.word), moves[:made]) if letters.playable else None
        near = moves[made - 1] if made else None
        return TilesFigure(tuple(word), origins, marks=True, near=near), gone

    def step(key: str) -> Step[Letters]:
        mover = letters.to_move
        if key == "stuck":
            loser = mover.other if total % 2 else mover
            shown_all = total == len(moves)
            return Step(
                sentences(
                    _tell_stuck(game.ending, loser, total, shown_all=shown_all),
                    _("So {winner} wins this game.", winner=loser.other),
                ),
                replace(
                    after(total)[0] if shown_all else TilesFigure(game.ending),
                    caption=_("No move left"),
                ),
                game=continued(total) if shown_all else None,
            )
        made = int(key)
        place, (figure, gone) = moves[made - 1], after(made)
        return Step(
            _(
                "{player} deletes the “{letter}” at position {place}, the leftmost that can go. "
                "That leaves “{string}”.",
                player=mover if made % 2 else mover.other,
                letter=gone[-1],
                place=place,
                string=spelled(figure.word),
            ),
            figure,
            game=continued(made),
        )

    keys = (*map(str, range(1, len(moves) + 1)), "stuck")
    return Chapter("game", _("One game"), keys, step)


def _tell_stuck(ending: Word, loser: Player, moves: int, *, shown_all: bool) -> str:
    fields = {"string": spelled(ending), "loser": loser}
    if not moves:
        return _(
            "There is no move to make: the string is “{string}”, and {loser} is stuck.", **fields
        )
    if shown_all:
        return ngettext(
            "After {n:,} move the string is “{string}”, and {loser} is stuck.",
            "After {n:,} moves the string is “{string}”, and {loser} is stuck.",
            moves,
            **fields,
        )
    return ngettext(
        "Going on so, after {n:,} move in all the string is “{string}”, and {loser} is stuck.",
        "Going on so, after {n:,} moves in all the string is “{string}”, and {loser} is stuck.",
        moves,
        **fields,
    )
