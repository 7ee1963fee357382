"""The parity argument, and the evidence that no choice matters."""

from solver.core.messages import _, ngettext, sentences
from solver.games.letters import playouts, strategy
from solver.games.letters.coach import length_caption, tell_case
from solver.games.letters.figures import ParityFigure, Playout, PlayoutsFigure, TilesFigure, spelled
from solver.games.letters.rules import Letters, Word
from solver.games.letters.strategy import Case
from solver.teaching.coach import Choice
from solver.teaching.explanation import PLAYERS, Chapter, Question, Step, chapter_of

# A string for each cell of the table.
_SPECIMENS = ("aba", "abc", "abca", "ab")


def parity_argument(letters: Letters, ending: Word) -> Chapter[Letters]:
    word = letters.word
    steps = {
        "alternates": _alternates(ending),
        "ends": _ends(word),
        "length": _length(word, ending),
        "moves": _moves(word),
        "table": _table(letters),
    }
    return chapter_of("parity", _("The real reason"), steps)


def _alternates(ending: Word) -> Step[Letters]:
    # Two letters are too few to show a pattern.
    pattern = ending if len(ending) > 2 else tuple("ababa")
    return Step(
        _(
            "A string is stuck when every inner letter has equal neighbours. Each letter then "
            "equals the one two places on, so two letters alternate, as in “{string}”.",
            string=spelled(pattern),
        ),
        TilesFigure(pattern, pairs=True),
    )


def _ends(word: Word) -> Step[Letters]:
    return Step(
        _(
            "The ends never change. However the game goes, the stuck string starts with "
            "“{first}” and ends with “{last}”.",
            first=word[0],
            last=word[-1],
        ),
        TilesFigure(word, chosen=frozenset({1, len(word)})),
        line="ends_equal =",
        values={"s[0]": word[0], "s[-1]": word[-1], "ends_equal": strategy.ends_equal(word)},
    )


def _length(word: Word, ending: Word) -> Step[Letters]:
    equal = strategy.ends_equal(word)
    return Step(
        sentences(
            _("An alternating string has equal ends exactly when its length is odd."),
            _("These ends are equal, so the last string’s length must be odd.")
            if equal
            else _("These ends differ, so the last string’s length must be even."),
        ),
        TilesFigure(ending, pairs=True, caption=length_caption(ending)),
        question=Question(
            _("Will the length of the stuck string be odd or even?"),
            (
                Choice("odd", _("Odd")),
                Choice("even", _("Even")),
                Choice("it-depends-on-the-moves", _("It depends on the moves")),
            ),
            "odd" if equal else "even",
            TilesFigure(word),
        ),
    )


def _moves(word: Word) -> Step[Letters]:
    match Case.of(word):
        case Case.ODD_EQUAL:
            caption = _("odd − odd = even")
            change = _(
                "From a length of {n:,}, which is odd, to an odd length takes an even number of "
                "moves.",
                n=len(word),
            )
        case Case.ODD_DIFFERENT:
            caption = _("odd − even = odd")
            change = _(
                "From a length of {n:,}, which is odd, to an even length takes an odd number of "
                "moves.",
                n=len(word),
            )
        case Case.EVEN_EQUAL:
            caption = _("even − odd = odd")
            change = _(
                "From a length of {n:,}, which is even, to an odd length takes an odd number of "
                "moves.",
                n=len(word),
            )
        case Case.EVEN_DIFFERENT:
            caption = _("even − even = even")
            change = _(
                "From a length of {n:,}, which is even, to an even length takes an even number of "
                "moves.",
                n=len(word),
            )
    return Step(
        sentences(_("Each move deletes one letter."), change),
        TilesFigure(word, caption=caption),
        line="odd =",
        values={"len(s)": len(word), "odd": len(word) % 2 == 1},
    )


def _table(letters: Letters) -> Step[Letters]:
    word, mover, winner = letters.word, letters.to_move, strategy.winner(letters)
    odd, equal = Case.of(word).value
    specimens = (Letters(tuple(specimen), mover) for specimen in _SPECIMENS)
    winners = {Case.of(each.word).value: strategy.winner(each) for each in specimens}
    if winner is mover:
        result = _(
            "That means an odd number of moves: {player} is to move and also moves last, so "
            "{player} wins.",
            player=mover,
        )
    else:
        result = _(
            "That means an even number of moves: {loser} is to move and is the one who gets "
            "stuck, so {winner} wins.",
            loser=mover,
            winner=winner,
        )
    return Step(
        sentences(tell_case(word), result),
        ParityFigure(winners, lit=(odd, equal)),
        line="print(",
        values={"odd": odd, "ends_equal": equal},
        question=Question(
            sentences(tell_case(word), _("{player} is to move. Who wins?", player=mover)),
            PLAYERS,
            winner.lower(),
            TilesFigure(word),
        ),
    )


def any_play(letters: Letters) -> Chapter[Letters]:
    word, mover, winner = letters.word, letters.to_move, strategy.winner(letters)
    graph = playouts.graph(word) if not letters.outcome() else None

    def step(key: str) -> Step[Letters]:
        if key == "graph" and graph:
            return Step(
                sentences(
                    ngettext(
                        "This is the whole game: {n:,} string, and every move between them.",
                        "This is the whole game: {n:,} strings, and every move between them.",
                        sum(map(len, graph.layers)),
                    ),
                    _(
                        "Every way down ends with {winner} winning, so the only real choice is "
                        "whether to go first.",
                        winner=winner,
                    ),
                ),
                graph,
            )
        endings = playouts.extreme_endings(word)
        quick, slow = (playouts.playout_to(word, ending, mover) for ending in endings)
        fewest, most = (len(word) - len(ending) for ending in endings)
        if most == 0:
            return Step(
                _(
                    "This string allows just one game, with no move at all. Zero is even, so "
                    "{winner} wins.",
                    winner=winner,
                ),
                PlayoutsFigure((quick,)),
            )
        if fewest < most:
            figure = PlayoutsFigure((quick, slow))
            return Step(
                sentences(
                    ngettext(
                        "The shortest game lasts {n:,} move and the longest {most:,}.",
                        "The shortest game lasts {n:,} moves and the longest {most:,}.",
                        fewest,
                        most=most,
                    ),
                    _("Both numbers are odd, so {winner} wins both.", winner=winner)
                    if most % 2
                    else _("Both numbers are even, so {winner} wins both.", winner=winner),
                ),
                figure,
                question=Question(
                    _("Can different choices change the length of this game, or its winner?"),
                    (
                        Choice("neither", _("Neither")),
                        Choice("only-the-length", _("Only the length")),
                        Choice("both", _("Both")),
                    ),
                    "only-the-length",
                    TilesFigure(word, marks=True),
                ),
            )
        return Step(
            sentences(
                ngettext(
                    "From this string every game lasts exactly {n:,} move, so {winner} wins them "
                    "all.",
                    "From this string every game lasts exactly {n:,} moves, so {winner} wins them "
                    "all.",
                    most,
                    winner=winner,
                ),
                _("Other strings allow games of different lengths, but never of different parity."),
            ),
            PlayoutsFigure(_two_orders(letters, quick)),
        )

    return Chapter(
        "choices", _("Do choices matter?"), ("playouts", "graph")[: 2 if graph else 1], step
    )


def _two_orders(letters: Letters, known: Playout) -> tuple[Playout, ...]:
    """The games that delete from the left and from the right, if they differ and can be shown."""
    word = letters.word
    if known.skipped:
        return (known,)
    from_left, _ending = playouts.leftmost_game(word, len(word))
    mirrored, _ending = playouts.leftmost_game(word[::-1], len(word))
    from_right = [len(word) - made + 1 - place for made, place in enumerate(mirrored)]
    orders = dict.fromkeys((tuple(from_left), tuple(from_right)))
    return tuple(playouts.playout(word, moves, known.winner) for moves in orders)
