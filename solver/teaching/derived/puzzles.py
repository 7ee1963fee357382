"""Puzzles for any game: which side to take, and every winning move."""

from abc import abstractmethod
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from math import inf
from random import Random

from solver.core.errors import InputError
from solver.core.game import Start
from solver.core.induction import Budget
from solver.core.messages import N_, _, ngettext, sentences
from solver.core.options import Settings
from solver.core.position import P
from solver.core.record import Record
from solver.core.search import Search
from solver.core.words import listed, quoted
from solver.teaching import review
from solver.teaching.coach import Backdrop, Coach
from solver.teaching.derived.induction import why
from solver.teaching.figures import Figure, MovesFigure
from solver.teaching.puzzle import (
    SIDES,
    SUBMIT,
    Kind,
    Paper,
    Puzzle,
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


def kinds_for(coach: Coach[P]) -> tuple[Kind[P], ...]:
    return WhichSide(coach), EveryWinningMove(coach)


def _near_the_end(coach: Coach[P], start: P) -> P | None:
    """The start itself if the game is short; None if a random game does not end."""
    # Its own seed, so that a sheet's code draws the same puzzles whatever is in the cache.
    rng, line = Random(0), deque([start], maxlen=_LAST_MOVES)
    for _move in range(_LONGEST_GAME):
        if line[-1].outcome():
            return line[0]
        line.append(line[-1].play(coach.careless_move(line[-1], rng)))
    return None


def _mark(move: str) -> str:
    """The action that marks a move, which must not be the one that hands the marks in."""
    return f"~{move}" if move.lstrip("~") == SUBMIT.action else move


def _marked_move(action: str) -> str:
    return action.removeprefix("~") if action.lstrip("~") == SUBMIT.action else action


class _DerivedKind(Kind[P]):
    def __init__(self, coach: Coach[P]) -> None:
        self.coach = coach
        self._small = Search(_PUZZLE_SIZE)
        self._near_the_end = lru_cache(maxsize=16)(partial(_near_the_end, coach))

    def is_sound(self, puzzle: Puzzle[P]) -> bool:
        return not puzzle.games[0].moves and self._suits(puzzle.position)

    def _suits(self, position: P) -> bool:
        if position.outcome() or self.coach.entry_label(position):
            return False
        return self._small.value(position) is not None

    def draw(self, level: int, rng: Random, rules: Settings) -> tuple[Record[P]]:
        is_wanted = self._wish(rng)
        return self._best(level, self._candidates(level, rng, rules), is_wanted, Counter())

    def draw_new(
        self, level: int, rng: Random, rules: Settings, earlier: Collection[Puzzle[P]]
    ) -> Puzzle[P]:
        """A coach's own positions are few, so each is used once before any is used again."""
        if (offered := self.coach.puzzle_positions(level)) is None:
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
        game, spare, best = self.coach.game, None, (-inf, False, -1)
        for position in filter(self._suits, among):
            length = min(game.verdict(position).moves_left or 0, 2 * level)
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
        """The coach's own, or else positions near the ends of random games."""
        coach, game = self.coach, self.coach.game
        if (offered := coach.puzzle_positions(level)) is not None:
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
            ending = coach.random_line(rng, start)[-2 * level - 3 :]
            yield from map(coach.as_start, rng.sample(ending, len(ending)))

    def _pictured(self, figure: MovesFigure, start: P) -> Figure:
        settled = () if figure.here.is_winning is None else None
        return self.coach.pictured(figure, Backdrop(start, settled, is_close=True))


class WhichSide(_DerivedKind[P]):
    name = "side"
    title = N_("First or Second?")

    def _wish(self, rng: Random) -> Callable[[P], bool]:
        first_wins = rng.random() < 0.5
        return lambda position: self.coach.is_winning(position) == first_wins

    def scene(self, puzzle: Puzzle[P], actions: Sequence[str]) -> Scene:
        coach = self.coach
        if not actions:
            prompt = _("Will you go First or Second? Choose, then prove it by winning.")
            figure = coach.figure(puzzle.games[0], {}, analysed=False)
            return Scene(prompt, figure, choices=SIDES, right=winning_side(puzzle.games[0]))
        learner = chosen_side(actions[0])
        record = duel(coach.game, puzzle.position, learner, actions[1:])
        before = duel(coach.game, puzzle.position, learner, actions[1:-1])
        position, outcome = record.position, record.position.outcome()
        scene = Scene(
            _("You are {player}. Now prove it by winning.", player=learner),
            coach.figure(record, {}, analysed=outcome is not None),
            latest_reply(coach, record, learner),
            fresh_moves=len(record.moves) - len(before.moves) if actions[1:] else len(record.moves),
        )
        if outcome is None:
            label = coach.entry_label(position)
            hands = coach.choices(position)
            return replace(
                scene, clickable=not label, entry_label=label, suggestions=hands, turn=record
            )
        if outcome.winner is learner:
            cause = _("You chose the right side, and kept the win.")
        elif record.verdicts[0].winner is learner:
            cause = sentences(_("The side was right."), review.decision(coach, record))
        else:
            cause = sentences(_("The side was wrong."), self.reason(puzzle.position))
        feedback = sentences(outcome.reason, cause)
        return replace(scene, feedback=feedback, correct=outcome.winner is learner)

    def paper(self, puzzle: Puzzle[P]) -> Paper:
        game = puzzle.games[0]
        return Paper(
            _("Would you go First or Second? If First, mark your first move."),
            self._pictured(self.coach.moves_figure(game.start, analysed=False), game.start),
            sentences(_("{player}.", player=game.verdicts[0].winner), self.reason(game.start)),
            self._pictured(self.coach.moves_figure(game.start, analysed=True), game.start),
        )

    def reason(self, position: P) -> str:
        """Why the position is winning or losing."""
        return why(self.coach, position)


class EveryWinningMove(_DerivedKind[P]):
    name = "moves"
    title = N_("Every winning move")

    def _wish(self, rng: Random) -> Callable[[P], bool]:
        has_win = rng.random() < 0.8

        def is_wanted(position: P) -> bool:
            has_choice = len(list(position.moves_to_search())) > 1
            return has_choice and self.coach.is_winning(position) == has_win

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

    def paper(self, puzzle: Puzzle[P]) -> Paper:
        position = puzzle.position
        return Paper(
            _("It is your move. Mark every move that wins, or write “none”."),
            self._figure(position, frozenset(), analysed=False),
            self._answer(position),
            self._figure(position, self._winning(position), analysed=True),
            is_written=False,
        )

    def _winning(self, position: P) -> frozenset[str]:
        moves = position.moves_to_search()
        return frozenset(move for move in moves if not self.coach.is_winning(position.play(move)))

    def _figure(self, position: P, marked: frozenset[str], *, analysed: bool) -> Figure:
        figure = self.coach.moves_figure(position, analysed=analysed)
        options = {_mark(m): replace(n, is_marked=m in marked) for m, n in figure.options.items()}
        return self._pictured(replace(figure, options=options), position)

    def _answer(self, position: P) -> str:
        names = {self.coach.name_position(position.play(move)) for move in self._winning(position)}
        if not names:
            return sentences(_("No move wins."), why(self.coach, position))
        return ngettext(
            "The move to {positions} wins, because that position is losing.",
            "The moves to {positions} win, because those positions are losing.",
            len(names),
            positions=listed(map(quoted, sorted(names))),
        )
