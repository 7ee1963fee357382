"""Why the XOR of the rows' numbers decides: even columns lose, and odd ones can be evened."""

from dataclasses import replace
from random import Random

from solver.core.formatting import listed
from solver.core.messages import _, ngettext, sentences
from solver.core.record import Record
from solver.games.sticks import GAME, strategy
from solver.games.sticks.explanation import misere_nim
from solver.games.sticks.presentation import rules_text, solving_method
from solver.games.sticks.presentation.figures import Columns, RowsFigure
from solver.games.sticks.presentation.presenter import PRESENTER
from solver.games.sticks.rules import Sticks, Take
from solver.teaching.explanation import YES_OR_NO, Chapter, Question, Step, chapter_of
from solver.teaching.presenter import Choice
from solver.theory.sums import nim_sum

Steps = dict[str, Step[Sticks]]

# More powers than this are counted, and not listed.
_MOST_LISTED = 4
_MOVES_TRIED = 12


def chapters(record: Record[Sticks]) -> list[Chapter[Sticks]]:
    sticks, rules = record.position, record.position.rules
    if record.over or solving_method.is_lone_row(sticks):
        return []
    if rules.misere and rules.takes.is_any:
        normal = Record.replay(GAME, replace(sticks, rules=replace(rules, misere=False)))
        steps = {key: replace(step, game=None) for key, step in _steps(normal).items()}
        return [
            chapter_of("columns", _("First, under normal rules"), steps),
            misere_nim.chapter(record),
        ]
    if strategy.row_numbers(sticks) is None:
        return []
    return [chapter_of("columns", _("Adding the rows"), _steps(record))]


def _steps(record: Record[Sticks]) -> Steps:
    """Both halves of the proof, in the order in which this position meets them."""
    steps = {"powers": _powers(record), "odd": _odd(record)}
    if strategy.is_winning(record.position):
        steps |= _evening(record)
        steps["spoiled"] = _spoiled(record.play(_evening_move(record.position)))
    else:
        steps["spoiled"] = _spoiled(record)
        steps |= _evening(record.play(_any_move(record.position)))
    text = _(
        "Whoever leaves even columns can do so again every turn, until the other player is stuck. "
        "So the player to move loses exactly when the XOR is 0."
    )
    return steps | {"rule": Step(text, _figure(record), "total ^=")}


def _figure(record: Record[Sticks], columns: Columns = Columns.PARITIES) -> RowsFigure:
    return RowsFigure.after(record).with_columns(columns)


def _powers(record: Record[Sticks]) -> Step[Sticks]:
    sticks = record.position
    if sticks.rules.takes.is_any:
        text = _(
            "Break each row’s size into different powers of two, and give each power a column."
        )
    else:
        text = _(
            "Break each row’s Grundy number into different powers of two, and give each power a "
            "column."
        )
    number = max(solving_method.numbers(sticks), key=int.bit_count)
    if 1 < number.bit_count() <= _MOST_LISTED:
        terms = " + ".join(map(str, solving_method.powers(number)))
        text = sentences(text, _("For example, {number} = {terms}.", number=number, terms=terms))
    return Step(text, _figure(record, Columns.POWERS))


def _odd(record: Record[Sticks]) -> Step[Sticks]:
    total = nim_sum(solving_method.numbers(record.position))
    odd = solving_method.powers(total)
    if not odd:
        text = _("Every column holds an even count. That is what an XOR of 0 means.")
    elif len(odd) <= _MOST_LISTED:
        text = ngettext(
            "Only the column of {powers} holds an odd count. So the XOR is {total}.",
            "The columns of {powers} hold an odd count. Their sum, {total}, is the XOR.",
            len(odd),
            powers=listed(odd),
            total=total,
        )
    else:
        text = ngettext(
            "There is {n} column with an odd count. Its power, {total}, is the XOR.",
            "There are {n} columns with an odd count. Their powers add up to the XOR, {total}.",
            len(odd),
            total=total,
        )
    return Step(text, _figure(record), "total ^=", {"total": total}, _which_are_odd(record, total))


def _which_are_odd(record: Record[Sticks], total: int) -> Question:
    figure = _figure(record, Columns.POWERS)
    width = max(1, *solving_method.numbers(record.position)).bit_length()
    if width > _MOST_LISTED:
        prompt = _("Does the last column, of ones, hold an odd count?")
        return Question(prompt, YES_OR_NO, "yes" if total & 1 else "no", figure)
    others = [each for each in range(1 << width) if each != total]
    wrong = Random(PRESENTER.name_position(record.position)).sample(others, min(2, len(others)))
    choices = [
        Choice(str(each), listed(solving_method.powers(each)) if each else _("No column"))
        for each in sorted([total, *wrong])
    ]
    return Question(_("Which columns hold an odd count?"), choices, str(total), figure)


def _spoiled(record: Record[Sticks]) -> Step[Sticks]:
    if record.over:
        text = _(
            "Here no move is left. If there were one, it would change the number of just one row, "
            "and so turn some column odd."
        )
        return Step(text, _figure(record), game=record)
    if record.position.rules.takes.is_any:
        cause = _("Any move changes just one row, and so turns some column odd.")
    else:
        cause = _(
            "A move changes just one row, and by the mex rule its number cannot stay the same."
        )
    game = record.play(_any_move(record.position))
    text = sentences(cause, _("So even columns never stay even."))
    return Step(text, replace(_figure(game), replays=True), game=game)


def _evening(record: Record[Sticks]) -> Steps:
    sticks, move = record.position, _evening_move(record.position)
    take, numbers = sticks.read(move), solving_method.numbers(sticks)
    old, total = numbers[take.row - 1], nim_sum(numbers)
    flipping = replace(_figure(record), flipping=take.row)
    flip = _(
        "Row {row} has the highest odd column. Flip every odd column in that row, and its number "
        "falls from {old} to {new}.",
        row=take.row,
        old=old,
        new=old ^ total,
    )
    if sticks.rules.takes.is_any:
        promise = _("A row can shrink to any smaller size.")
    else:
        promise = _("By the mex rule, a row can reach every number below its own.")
    reach = _(
        "This one reaches {new} by {move}.",
        new=old ^ total,
        move=rules_text.name_take(sticks, take),
    )
    game = record.play(move)
    evened = _("Now every column is even. Odd columns can always be evened in this way.")
    return {
        "flip": Step(flip, flipping, game=record),
        "reach": Step(
            sentences(promise, reach),
            replace(flipping, raised=move),
            question=_which_move(sticks, take, flipping),
            game=record,
        ),
        "evened": Step(evened, replace(_figure(game), replays=True), game=game),
    }


def _which_move(sticks: Sticks, right: Take, figure: RowsFigure) -> Question | None:
    rng = Random(PRESENTER.name_position(sticks))
    tried = dict.fromkeys(PRESENTER.careless_move(sticks, rng) for _try in range(_MOVES_TRIED))
    wrong = [sticks.read(move) for move in tried if strategy.is_winning(sticks.play(move))]
    wrong.sort(key=lambda take: take.row != right.row)
    if not wrong:
        return None
    choices = [
        Choice(sticks.written(take), rules_text.label_take(sticks, take))
        for take in sorted([right, *wrong[:2]])
    ]
    return Question(
        _("Which move makes every column even?"), choices, sticks.written(right), figure
    )


def _evening_move(sticks: Sticks) -> str:
    """One that lowers a row's number, as the proof does, and if possible lets the game go on."""
    numbers = solving_method.numbers(sticks)
    highest = solving_method.powers(nim_sum(numbers))[0]
    takes = (take for take in strategy.winning_takes(sticks) if numbers[take.row - 1] & highest)
    return sticks.written(min(takes, key=lambda take: sticks.after(take).outcome() is not None))


def _any_move(sticks: Sticks) -> str:
    return sticks.written(Take(sticks.rows.index(max(sticks.rows)) + 1, sticks.rules.takes.least))
