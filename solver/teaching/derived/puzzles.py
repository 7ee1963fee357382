"""Puzzles for any game: which side to take, and every winning move."""

from abc import abstractmethod
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from math import inf
from random import Random

from solver.core.errors import InputError
from solver.core.formatting import listed, quoted
from solver.core.game import Start
from solver.core.induction import Budget
from solver.core.messages import N_, _, ngettext, sentences
from solver.core.options import Settings
from solver.core.position import P
from solver.core.record import Record
from solver.core.search import Search
from solver.core.value import Value
from solver.teaching import move_review
from solver.teaching.derived.induction import why
from solver.teaching.figures import Figure, MovesFigure
from solver.teaching.presenter import FigureContext, Presenter
from solver.teaching.puzzle import (
    SIDES,
    SUBMIT,
    PrintedPuzzle,
    Puzzle,
    PuzzleKind,
    Scene,
    before_submitting,
    chosen_side,
    duel,
    latest_reply,
    toggled,
    winning_side,
)

# Small enough that a learner could work it all out.
_PUZZLE_SIZE = Budget(positions=1_000, moves=20_000)
_LINES_TRIED = 15
_POSITIONS_TRIED = 40
# A long game is played once, and puzzles are drawn from this near its end.
_LAST_MOVES = 200
_LONGEST_GAME = 400_000


def kinds_for(presenter: Presenter[P]) -> tuple[PuzzleKind[P], ...]:
    return WhichSide(presenter), EveryWinningMove(presenter)


def _near_the_end(presenter: Presenter[P], start: P) -> P | None:
    """The start itself if the game is short; None if a random game does not end."""
    # Its own seed, so that a sheet's code draws the same puzzles whatever is in the cache.
    rng, line = Random(0), deque([start], maxlen=_LAST_MOVES)
    for _move in range(_LONGEST_GAME):
        if line[-1].outcome():
            return line[0]
        line.append(line[-1].play(presenter.careless_move(line[-1], rng)))
    return None


def _mark(move: str) -> str:
    """The action that marks a move, which must not be the one that hands the marks in."""
    return f"~{move}" if move.lstrip("~") == SUBMIT.action else move


def _marked_move(action: str) -> str:
    return action.removeprefix("~") if action.lstrip("~") == SUBMIT.action else action


class _DerivedKind(PuzzleKind[P]):
    def __init__(self, presenter: Presenter[P]) -> None:
        self.presenter = presenter
        self._small = Search(_PUZZLE_SIZE)
        self._near_the_end = lru_cache(maxsize=16)(partial(_near_the_end, presenter))

    def is_sound(self, puzzle: Puzzle[P]) -> bool:
        return not puzzle.games[0].moves and self._suits(puzzle.position)

    def _suits(self, position: P) -> bool:
        if position.outcome() or self.presenter.entry_label(position):
            return False
        return isinstance(self._small.value(position), Value)

    def draw(self, level: int, rng: Random, rules: Settings) -> tuple[Record[P]]:
        is_wanted = self._wish(rng)
        return self._best(level, self._candidates(level, rng, rules), is_wanted, Counter())

    def draw_new(
        self, level: int, rng: Random, rules: Settings, earlier: Collection[Puzzle[P]]
    ) -> Puzzle[P]:
        """A presenter's own positions are few, so each is used once before any is used again."""
        if (offered := self.presenter.puzzle_positions(level)) is None:
            return super().draw_new(level, rng, rules, earlier)
        # A position does more harm in a second puzzle of its kind than in one of another.
        uses = Counter(puzzle.position for puzzle in earlier)
        uses.update(puzzle.position for puzzle in earlier if puzzle.kind is self)
        least_used = sorted(rng.sample(offered, len(offered)), key=uses.__getitem__)
        tried = least_used[:_POSITIONS_TRIED]
        return Puzzle(self, level, self._best(level, tried, self._wish(rng), uses))

    @abstractmethod
    def _wish(self, rng: Random) -> Callable[[P], bool]:
        """Chooses the answer first, so that no fixed answer beats chance."""

    def _best(
        self, level: int, among: Iterable[P], is_wanted: Callable[[P], bool], uses: Counter[P]
    ) -> tuple[Record[P]]:
        """A wanted position, which takes longer to win at each higher level."""
        game, spare, best = self.presenter.game, None, (-inf, False, -1)
        for position in filter(self._suits, among):
            length = min(Record.replay(game, position).moves_left() or 0, 2 * level)
            merit = -uses[position], is_wanted(position), length
            if merit == (0, True, 2 * level):
                return (Record.replay(game, position),)
            if merit > best:
                spare, best = position, merit
        if spare is None:
            raise InputError(
                _(
                    "This game has no puzzles under these rules. Even near its end, it has too "
                    "many moves to work out, or can go on for ever."
                )
            )
        return (Record.replay(game, spare),)

    def _candidates(self, level: int, rng: Random, rules: Settings) -> Iterator[P]:
        """The presenter's own, or else positions near the ends of random games."""
        presenter, game = self.presenter, self.presenter.game
        if (offered := presenter.puzzle_positions(level)) is not None:
            yield from rng.sample(offered, min(len(offered), _POSITIONS_TRIED))
            return
        chosen = {o.name: rules[o.name] for o in game.options_in("rules") if o.name in rules}
        settings = {**game.start.settings, **chosen}
        if (start := self._near_the_end(game.open(Start(game.start.input, settings)))) is None:
            raise InputError(
                _(
                    "This game has no puzzles under these rules. They come from the end of a "
                    "game, and a random one was still going after {moves:,} moves.",
                    moves=_LONGEST_GAME,
                )
            )
        for _attempt in range(_LINES_TRIED):
            ending = presenter.random_line(rng, start)[-2 * level - 3 :]
            yield from map(presenter.as_start, rng.sample(ending, len(ending)))

    def _pictured(self, figure: MovesFigure, start: P) -> Figure:
        settled = () if figure.here.is_winning is None else None
        return self.presenter.pictured(figure, FigureContext(start, settled, is_close=True))


class WhichSide(_DerivedKind[P]):
    name = "side"
    title = N_("First or Second?")

    def _wish(self, rng: Random) -> Callable[[P], bool]:
        first_wins = rng.random() < 0.5
        return lambda position: self.presenter.is_winning(position) == first_wins

    def scene(self, puzzle: Puzzle[P], actions: Sequence[str]) -> Scene:
        presenter = self.presenter
        if not actions:
            prompt = _("Will you go First or Second? Choose, then prove it by winning.")
            figure = presenter.figure(puzzle.games[0], {}, analysed=False)
            return Scene(prompt, figure, choices=SIDES, right=winning_side(puzzle.games[0]))
        learner = chosen_side(actions[0])
        record = duel(presenter.game, puzzle.position, learner, actions[1:])
        before = duel(presenter.game, puzzle.position, learner, actions[1:-1])
        position, outcome = record.position, record.position.outcome()
        scene = Scene(
            _("You are {player}. Now prove it by winning.", player=learner),
            presenter.figure(record, {}, analysed=outcome is not None),
            latest_reply(presenter, record, learner),
            fresh_moves=len(record.moves) - len(before.moves) if actions[1:] else len(record.moves),
        )
        if outcome is None:
            label = presenter.entry_label(position)
            hands = presenter.choices(position)
            return replace(
                scene, clickable=not label, entry_label=label, suggestions=hands, turn=record
            )
        if outcome.winner is learner:
            cause = _("You chose the right side, and kept the win.")
        elif record.winner(0) is learner:
            cause = sentences(_("The side was right."), move_review.decision(presenter, record))
        else:
            cause = sentences(_("The side was wrong."), self.reason(puzzle.position))
        feedback = sentences(outcome.reason, cause)
        return replace(scene, feedback=feedback, correct=outcome.winner is learner)

    def paper(self, puzzle: Puzzle[P]) -> PrintedPuzzle:
        game = puzzle.games[0]
        return PrintedPuzzle(
            _("Would you go First or Second? If First, mark your first move."),
            self._pictured(self.presenter.moves_figure(game.start, analysed=False), game.start),
            sentences(_("{player}.", player=game.winner(0)), self.reason(game.start)),
            self._pictured(self.presenter.moves_figure(game.start, analysed=True), game.start),
        )

    def reason(self, position: P) -> str:
        """Why the position is winning or losing."""
        return why(self.presenter, position)


class EveryWinningMove(_DerivedKind[P]):
    name = "moves"
    title = N_("Every winning move")

    def _wish(self, rng: Random) -> Callable[[P], bool]:
        has_win = rng.random() < 0.8

        def is_wanted(position: P) -> bool:
            has_choice = len(list(position.moves_to_search())) > 1
            return has_choice and self.presenter.is_winning(position) == has_win

        return is_wanted

    def scene(self, puzzle: Puzzle[P], actions: Sequence[str]) -> Scene:
        position = puzzle.position
        clicks, submitted = before_submitting(actions)
        marked = toggled([puzzle.games[0].play(_marked_move(click)).moves[0] for click in clicks])
        prompt = _("It is your move. Mark every move that wins; there may be none.")
        figure = self._figure(position, marked, analysed=submitted)
        if not submitted:
            parts = frozenset(map(_mark, marked))
            return Scene(prompt, figure, choices=(SUBMIT,), clickable=True, marked=parts)
        return Scene(prompt, figure, self._answer(position), marked == self._winning(position))

    def paper(self, puzzle: Puzzle[P]) -> PrintedPuzzle:
        position = puzzle.position
        return PrintedPuzzle(
            _("It is your move. Mark every move that wins, or write “none”."),
            self._figure(position, frozenset(), analysed=False),
            self._answer(position),
            self._figure(position, self._winning(position), analysed=True),
            is_written=False,
        )

    def _winning(self, position: P) -> frozenset[str]:
        moves = position.moves_to_search()
        return frozenset(
            move for move in moves if not self.presenter.is_winning(position.play(move))
        )

    def _figure(self, position: P, marked: frozenset[str], *, analysed: bool) -> Figure:
        figure = self.presenter.moves_figure(position, analysed=analysed)
        options = {_mark(m): replace(n, is_marked=m in marked) for m, n in figure.options.items()}
        return self._pictured(replace(figure, options=options), position)

    def _answer(self, position: P) -> str:
        names = {
            self.presenter.name_position(position.play(move)) for move in self._winning(position)
        }
        if not names:
            return sentences(_("No move wins."), why(self.presenter, position))
        return ngettext(
            "The move to {positions} wins, because that position is losing.",
            "The moves to {positions} win, because those positions are losing.",
            len(names),
            positions=listed(map(quoted, sorted(names))),
        )
