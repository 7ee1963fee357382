"""Whatever is typed, the trial gives a finding or a refusal that can be sent, and nothing else."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.core.errors import InputError
from solver.core.game_json import read_saved, read_settings, write_saved
from solver.games import catalogue
from solver.lab.operations import ARITHMETIC, BUILT_INS, COMPARISONS
from solver.lab.syntax_hints import SYMBOLS, WORDS
from solver.lab.trial import try_conjecture
from tests.lab.support import subject
from tests.parts import WITH_LAB

pytestmark = [
    pytest.mark.filterwarnings("error"),
    pytest.mark.parametrize("game", [*map(catalogue.game, WITH_LAB)], ids=WITH_LAB),
]

INFIXES = [*ARITHMETIC, *COMPARISONS, "and", "or", "&&", "||"]
LITERALS = ["0", "1", "2", "-1", "true", "10**30", "-10**30", "10**12", "'a'", "''", "()"]
SCRAPS = [*"()[],:.!'\"\\ \n\0\udc80٣", "if", "else", "not", "1.", "0x", "9" * 99, "'%9d'"]


def check(game, rule):
    try:
        found = try_conjecture(subject(game), rule, read_settings(game, {}, "rules")).counterexample
    except InputError as error:
        sentences = [str(error)]
    else:
        sentences = [found.says, found.but] if found else []
        if found:
            read_saved(game, write_saved(found.record) | {"moves": list(found.refutation)})
    for sentence in sentences:
        assert sentence.isprintable()
        assert sentence.endswith((".", "?"))


def _compound(inner):
    return st.one_of(
        st.builds("({} {} {})".format, inner, st.sampled_from(INFIXES), inner),
        st.builds("({} {})".format, st.sampled_from(["-", "!", "not"]), inner),
        st.builds("{}({})".format, st.sampled_from(list(BUILT_INS)), inner),
        st.builds("{}({}, {})".format, st.sampled_from(["", *BUILT_INS]), inner, inner),
        st.builds("{}[{}]".format, inner, inner),
        st.builds("{}[{}::{}]".format, inner, inner, inner),
        st.builds("({} if {} else {})".format, inner, inner, inner),
    )


@given(rule=st.text(st.characters(exclude_categories=())))
def test_any_characters(game, rule):
    check(game, rule)


@settings(max_examples=300)
@given(data=st.data())
def test_any_run_of_tokens(game, data):
    groups = [subject(game).names, INFIXES, LITERALS, SCRAPS, [*BUILT_INS, *SYMBOLS, *WORDS]]
    token = st.one_of(*(st.sampled_from(list(group)) for group in groups))
    check(game, "".join(data.draw(st.lists(token, max_size=8))))


def test_any_well_formed_rule(game):
    atoms = st.sampled_from(list(subject(game).names)) | st.sampled_from(LITERALS)

    @settings(max_examples=300)
    @given(st.recursive(atoms, _compound, max_leaves=6))
    def run(rule):
        check(game, rule)

    run()
