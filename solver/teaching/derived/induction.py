"""Why the winner of any game wins: backward induction, and then a best line."""

from dataclasses import replace
from graphlib import TopologicalSorter
from itertools import islice

from solver.core.messages import _, ngettext, sentences
from solver.core.options import Settings
from solver.core.position import P
from solver.core.record import Record
from solver.teaching.coach import Coach
from solver.teaching.explanation import (
    PLAYERS,
    WINNING_OR_LOSING,
    Chapter,
    Explanation,
    Question,
    Step,
    chapter_of,
)
from solver.teaching.figures import MovesFigure

_MOST_POSITIONS = 200
_MOST_MOVES = 60


def explain(coach: Coach[P], record: Record[P], view: Settings) -> Explanation[P]:
    chapters = [_meaning(coach, record.position)]
    if coach.is_winning(record.position) is not None:
        chapters += [_induction(coach, record.position), _strategy(coach, record)]
    return Explanation(chapters)


def why(coach: Coach[P], position: P) -> str:
    """Why a known position is winning or losing."""
    name, is_winning = coach.name_position(position), coach.is_winning(position)
    if position.outcome():
        if is_winning:
            return _("“{position}” is winning: the game ends there, in a win.", position=name)
        return _("“{position}” is losing: the game ends there, in a loss.", position=name)
    if not is_winning:
        return _(
            "“{position}” is losing: every move from it leads to a winning position.", position=name
        )
    target = coach.name_position(position.play(coach.game.best_move(position)))
    return _(
        "“{position}” is winning: it can move to “{target}”, which is losing.",
        position=name,
        target=target,
    )


def _meaning(coach: Coach[P], position: P) -> Chapter[P]:
    bare = coach.moves_figure(position, analysed=False)
    steps: dict[str, Step[P]] = {
        "rules": Step(str(coach.game.summary), bare),
        "words": Step(
            _(
                "Call a position winning if the player about to move from it can force a win, and "
                "losing if not. Until the game ends, it is winning exactly when a move leads to a "
                "losing one."
            ),
            bare,
        ),
    }
    if coach.is_winning(position) is None:
        steps["unknown"] = Step(coach.standing(position), bare)
    return chapter_of("meaning", _("Winning and losing"), steps)


def _induction(coach: Coach[P], start: P) -> Chapter[P]:
    order = _backwards(coach, start)
    positions = {str(number): each for number, each in enumerate(order or [start], 1)}
    # Where the players have different moves, one name stands for two positions.
    needs_mover = len(set(map(coach.name_position, positions.values()))) < len(positions)

    def step(key: str) -> Step[P]:
        position = positions[key]
        figure = _with_best_move_marked(coach, position)
        hidden = coach.moves_figure(position, analysed=True)
        mover = _("{player} is to move.", player=position.to_move) if needs_mover else ""
        question = Question(
            sentences(
                mover,
                _(
                    "Is “{position}” winning or losing for the player about to move from it?",
                    position=figure.here.text,
                ),
            ),
            WINNING_OR_LOSING,
            "winning" if figure.here.is_winning else "losing",
            _unanswered(hidden),
        )
        skipped = _("Search has settled the later positions, which are too many to go through.")
        text = sentences(mover if order else skipped, why(coach, position))
        if hidden.has_more_options:
            return Step(text, figure)
        game = Record.replay(coach.game, coach.as_start(position))
        # A start has First to move, and so is this position only if both play it alike.
        if coach.moves_figure(game.start, analysed=True).options == hidden.options:
            figure = replace(figure, position=game.start)
        return Step(text, figure, question=question, game=game)

    return Chapter("positions", _("Position by position"), tuple(positions), step)


def _backwards(coach: Coach[P], start: P) -> list[P] | None:
    """All that can be reached, each after its options; None if that is too much to go through."""
    options: dict[P, list[P]] = {}
    waiting = [start]
    while waiting:
        if (position := waiting.pop()) in options:
            continue
        moves = () if position.outcome() else islice(position.moves_to_search(), _MOST_POSITIONS)
        options[position] = list(map(position.play, moves))
        waiting += options[position]
        if len(options) > _MOST_POSITIONS:
            return None
    # A position that plays alike whoever is to move needs only one step.
    alike: dict[object, P] = {}
    for position in TopologicalSorter(options).static_order():
        names = map(coach.name_position, (position, *options[position]))
        alike.setdefault((coach.is_winning(position), *names), position)
    return list(alike.values())


def _unanswered(figure: MovesFigure) -> MovesFigure:
    return replace(figure, here=replace(figure.here, is_winning=None))


def _with_best_move_marked(coach: Coach[P], position: P) -> MovesFigure:
    figure = coach.moves_figure(position, analysed=True)
    best = next(coach.game.best_moves(position), None) if figure.here.is_winning else None
    marked = {move: replace(node, is_marked=move == best) for move, node in figure.options.items()}
    return replace(figure, options=marked)


def _strategy(coach: Coach[P], record: Record[P]) -> Chapter[P]:
    position, verdict = record.position, record.verdicts[-1]
    assert verdict.winner is not None
    length = verdict.moves_left or 0

    def step(key: str) -> Step[P]:
        if key != "verdict":
            return _move(coach, record, int(key))
        figure = coach.moves_figure(position, analysed=True)
        text = ngettext(
            "{player} is to move, so {winner} wins. With best play the game lasts {n:,} move.",
            "{player} is to move, so {winner} wins. With best play the game lasts {n:,} moves.",
            length,
            player=position.to_move,
            winner=verdict.winner,
        )
        prompt = _("{player} is to move. Who wins?", player=position.to_move)
        answer = str(verdict.winner).lower()
        return Step(text, figure, question=Question(prompt, PLAYERS, answer, _unanswered(figure)))

    keys = ("verdict", *map(str, range(1, min(length, _MOST_MOVES) + 1)))
    return Chapter("line", _("The strategy"), keys, step)


def _move(coach: Coach[P], record: Record[P], number: int) -> Step[P]:
    for _made in range(number):
        record = record.play(coach.game.best_move(record.position))
    before, after = record.positions[-2:]
    told = coach.tell_move(before, record.moves[-1], before.to_move.label, analysed=True)
    outcome = after.outcome()
    ending = _("The game is over, and {winner} wins.", winner=outcome.winner) if outcome else ""
    if number == _MOST_MOVES and not outcome:
        ending = _("The rest of this game is too long to show.")
    return Step(sentences(told, ending), coach.moves_figure(after, analysed=True), game=record)
