"""The parity argument, and the evidence that no choice matters."""

from solver.core.words import count, parity
from solver.games.letters import playouts, strategy
from solver.games.letters.coach import facts
from solver.games.letters.figures import ParityFigure, Playout, PlayoutsFigure, TilesFigure, spelled
from solver.games.letters.rules import Letters, Word
from solver.teaching.coach import Choice
from solver.teaching.explanation import PLAYERS, Chapter, Question, Step, chapter_of

# A string for each cell of the table: (the length is odd, the ends are equal).
_SPECIMENS = {
    (True, True): "aba",
    (True, False): "abc",
    (False, True): "abca",
    (False, False): "ab",
}


def parity_argument(letters: Letters, ending: Word) -> Chapter[Letters]:
    word, mover = letters.word, letters.to_move
    odd, equal = len(word) % 2 == 1, strategy.ends_equal(word)
    winner = strategy.verdict(letters).winner
    table = ParityFigure(
        {
            case: str(strategy.verdict(Letters(tuple(specimen), mover)).winner)
            for case, specimen in _SPECIMENS.items()
        },
        lit=(odd, equal),
    )
    last, moves = parity(len(ending)), parity(len(word) - len(ending))
    # Two letters are too few to show a pattern.
    pattern = ending if len(ending) > 2 else tuple("ababa")
    steps: dict[str, Step[Letters]] = {
        "alternates": Step(
            "A string is stuck when every inner letter has equal neighbours. Each letter then "
            f"equals the one two places on, so two letters alternate, as in “{spelled(pattern)}”.",
            TilesFigure(pattern, pairs=True),
        ),
        "ends": Step(
            f"The ends never change. However the game goes, the stuck string starts with "
            f"“{word[0]}” and ends with “{word[-1]}”.",
            TilesFigure(word, chosen=frozenset({1, len(word)})),
            line="ends_equal =",
            values={"s[0]": word[0], "s[-1]": word[-1], "ends_equal": equal},
        ),
        "length": Step(
            "An alternating string has equal ends exactly when its length is odd. These ends "
            f"{'are equal' if equal else 'differ'}, so the last string’s length must be {last}.",
            TilesFigure(ending, pairs=True, caption=count(len(ending), "letter")),
            question=Question(
                "Will the length of the stuck string be odd or even?",
                (
                    Choice("odd", "Odd"),
                    Choice("even", "Even"),
                    Choice("it-depends-on-the-moves", "It depends on the moves"),
                ),
                last,
                TilesFigure(word),
            ),
        ),
        "moves": Step(
            f"Each move deletes one letter. From a length of {len(word):,}, which is "
            f"{parity(len(word))}, to an {last} length takes an {moves} number of moves.",
            TilesFigure(word, caption=f"{parity(len(word))} − {last} = {moves}"),
            line="odd =",
            values={"len(s)": len(word), "odd": odd},
        ),
        "table": Step(
            f"The player to move wins when the number of moves is odd. {mover} is to move, "
            f"{facts(word)}, so {winner} wins.",
            table,
            line="print(",
            values={"odd": odd, "ends_equal": equal},
            question=Question(
                f"{mover} is to move, {facts(word)}. Who wins?",
                PLAYERS,
                str(winner).lower(),
                TilesFigure(word),
            ),
        ),
    }
    return chapter_of("parity", "The real reason", steps)


def any_play(letters: Letters) -> Chapter[Letters]:
    word, mover, winner = letters.word, letters.to_move, strategy.verdict(letters).winner
    graph = playouts.graph(word) if not letters.outcome() else None

    def step(key: str) -> Step[Letters]:
        if key == "graph" and graph:
            strings = count(sum(map(len, graph.layers)), "string")
            return Step(
                f"This is the whole game: {strings}, and every move between them. Every way down "
                f"ends with {winner} winning, so the only real choice is whether to go first.",
                graph,
            )
        endings = playouts.extreme_endings(word)
        quick, slow = (playouts.playout_to(word, ending, mover) for ending in endings)
        fewest, most = (len(word) - len(ending) for ending in endings)
        if most == 0:
            return Step(
                f"This string allows just one game, with no move at all. Zero is even, so "
                f"{winner} wins.",
                PlayoutsFigure((quick,)),
            )
        if fewest < most:
            figure = PlayoutsFigure((quick, slow))
            return Step(
                f"The shortest game lasts {count(fewest, 'move')} and the longest {most:,}. "
                f"Both numbers are {parity(most)}, so {winner} wins both.",
                figure,
                question=Question(
                    "Can different choices change the length of this game, or its winner?",
                    (
                        Choice("neither", "Neither"),
                        Choice("only-the-length", "Only the length"),
                        Choice("both", "Both"),
                    ),
                    "only-the-length",
                    TilesFigure(word, marks=True),
                ),
            )
        return Step(
            f"From this string every game lasts exactly {count(most, 'move')}, so {winner} wins "
            "them all. Other strings allow games of different lengths, but never of different "
            "parity.",
            PlayoutsFigure(_two_orders(letters, quick)),
        )

    return Chapter(
        "choices", "Do choices matter?", ("playouts", "graph")[: 2 if graph else 1], step
    )


def _two_orders(letters: Letters, known: Playout) -> tuple[Playout, ...]:
    """The games that delete from the left and from the right, if they differ and can be shown."""
    word = letters.word
    if known.skipped:
        return (known,)
    from_left, _ = playouts.leftmost_game(word, len(word))
    mirrored, _ = playouts.leftmost_game(word[::-1], len(word))
    from_right = [len(word) - made + 1 - place for made, place in enumerate(mirrored)]
    orders = dict.fromkeys((tuple(from_left), tuple(from_right)))
    return tuple(playouts.playout(word, moves, known.caption) for moves in orders)
