"""Named strings. The samples are those of Codeforces Gym 105002 H."""

from random import Random

from solver.core.game import Start
from solver.core.messages import N_
from solver.games.letters import GAME
from solver.games.letters.rules import Word, deletable
from solver.games.letters.strategy import ends_equal
from solver.teaching.presenter import Example

SAMPLES = (Start("3\naba"), Start("4\nabza"), Start("12\nabcacabcbcba"))

EXAMPLES = (
    Example(N_("A first game"), GAME.start),
    *(
        Example(N_("Contest sample {number}", number=number), start)
        for number, start in enumerate(SAMPLES, 1)
    ),
    Example(N_("One move or three"), Start("abacb")),
    Example(N_("A real word"), Start("abracadabra")),
    Example(N_("In Greek"), Start("παιχνίδι")),
)


def random_word(rng: Random, shortest: int, longest: int) -> Word:
    """A string with a move, even over the four cases of length parity and ends.

    Strings over a–z nearly always have different ends, and so would teach the wrong rule.
    """
    parity, equal = rng.randrange(2), rng.random() < 0.5
    length = rng.choice([n for n in range(shortest, longest + 1) if n % 2 == parity])
    alphabet = rng.choice(("abc", "abcd"))
    while True:
        letters = [rng.choice(alphabet)]
        while len(letters) < length:
            letters.append(rng.choice(alphabet.replace(letters[-1], "")))
        word = tuple(letters)
        if ends_equal(word) == equal and any(deletable(word)):
            return word
