"""What a rule means, and what is said about one that cannot be read."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.core.errors import InputError
from solver.core.messages import speaking
from solver.lab import FUNCTIONS, limits
from solver.lab.canonical_form import respelled
from solver.lab.evaluation import compile_conjecture
from solver.lab.operations import BUILT_INS, ValueType
from solver.lab.syntax_hints import SYMBOLS, WORDS
from tests import pseudo
from webapp.shell.filters import prose

VALUES = {"s": "abcab", "n": 5, "a": 2, "b": 3, "c": 7}


def value(rule, answer=ValueType.TRUTH):
    return compile_conjecture(rule, VALUES, answer)(VALUES)


def refusal(rule, answer=ValueType.TRUTH):
    with pytest.raises(InputError) as caught:
        value(rule, answer)
    return str(caught.value)


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("-a ** 2", -4),
        ("a ** b ** 2", 512),
        ("(-1) ** 10**30 + (-1) ** (10**30 - 1) + 0**0 + 0**4", 1),
        ("-c // a", -4),
        ("-c % b", 2),
        ("c ^ a", 5),
        ("0 << 10**30", 0),
        ("-c >> 10**30", -1),
        ("1_000", 1000),
        ("a < b < c", True),
        ("a < c < b", False),
        ("a % 2 == n % 5 == 0", True),
        ("a if n > 5 else b if n > 4 else c", 3),
        ("s[-1] == 'b' and s[1:3] == \"bc\" and s[::-1] == 'bacba' and s[9:] == ''", True),
        ("s[0] in s[1:] and 'z' not in s and s[0] < s[1]", True),
        ("n in (3, 5) and (a, b) in [(1, 2), (2, 3)] and n not in (4,)", True),
        ("abs(a - c)", 5),
        ("min(c, b, a) * max(a, c)", 14),
        ("gcd(12, 18)", 6),
        ("isqrt(24)", 4),
        ("int(a < b) + bool(c)", 2),
        ("len(s) * 10 + len(set(s))", 53),
        ("count(s, 'ab')", 2),
        ("n == 5 or 1 // 0", True),
        ("n == 4 && s[9] == 'a'", False),
    ],
)
def test_a_rule_has_its_value(rule, expected):
    assert value(rule) == expected


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("a < b && b > c", False),
        ("a > b || b < c", True),
        ("a || b && 0", True),
        ("(a && b) + (a || b)", 2),
        ("(a and b) + (a or b)", 5),
        ("!a", False),
        ("!(a % 2) && !!b", True),
        ("1 + !a", 1),
        ("!(c - b) == (a + 1)", False),
        ("!a == !b", True),
        ("not c - b == a + 1", True),
        ("a ≠ b ∧ a ≤ 2 ∧ ¬(b ≥ 4)", True),
        ("2×c − a – b", 9),
        ("2c − a − b", 9),
        ("-2(c - a) + 3b**2 + 2min(a, b)", 21),
        ("a < 2b < c", True),
        ("n%2and a", 2),
        ("２＊ｃーａーｂ", 9),
        ("（ｎ ％ ２）\u00a0＝＝\u200b 1", True),
        ("s[0] == ‘a’ AND True\r\n&& !false", True),
        ("(a < b) ^ (b < c)", False),
        ("a ^ b != 0", True),
        ("\u200fmax(n ٪ ٢، ١٬٠٠٠) + ۳", 1003),
        ("a & 1 == 0", True),
    ],
)
def test_what_students_type_is_understood(typed, expected):
    assert value(typed) == expected


MISTAKES = [
    ("n % 2 = 1", 7, "Write == to compare"),
    ("n =< 1", 3, "Write <="),
    ("n % 2c", 6, "write 2*c"),
    ("n//2(c - a)", 5, "write 2*("),
    ("b^2 - a^2 > a*b", 8, "^ means XOR. For a power, write **"),
    ("2^n > c", 2, "^ means XOR. For a power, write **"),
    ("c(a + b)", 1, "write c*("),
    ("ab", 1, "write a*b"),
    ("n / 2", 3, "Write //"),
    ("n * 1.618", 5, "whole numbers only"),
    ("2e9", 1, "2*10**9"),
    ("010", 1, "no zero in front"),
    ("n²", 2, "Write **2"),
    ("s.back()", 2, "Write s[-1]"),
    ("s.size() % 2", 2, "Write len(s)"),
    ("s.count('a')", 2, "Write count(s, x)"),
    ("std::abs(n)", 1, "Write abs(x)"),
    ("s.__class__", 2, "cannot use “.__class__”"),
    ("__import__('os')", 1, "no function “__import__”"),
    ("sqrt(5)", 1, "Write isqrt(x)"),
    ("lenn(s)", 1, "Did you mean len?"),
    ("1 + N", 5, "Did you mean n?"),
    ("x", 1, "Use s, n, a, b or c"),
    ("len", 1, "write len(s)"),
    ("n > 3 ? 1 : 0", 7, "x if condition else y"),
    ("1 if n", 3, "no “else”"),
    ("[n for n in s]", 4, "no loops"),
    ("(n % 2", 1, "never closed; add “)”"),
    ("s[0)", 2, "add “]”"),
    ("n)", 2, "closes nothing"),
    ("n %", 3, "stops after “%”"),
    ("n * * 2", 5, "missing before “*”"),
    ("s[]", 3, "missing before “]”"),
    ("a < b, b < c", 6, "join conditions"),
    ("a == not b", 6, "needs brackets"),
    ("s == 'a", 6, "never closed"),
    ("'%0200000000d' % n", 1, "letters a to z"),
    ("s == '\\d'", 6, "letters a to z"),
    ("n\0", 2, "<U+0000>"),
    ("\ud800", 1, "<U+D800>"),
    ("s * 10**9", 1, "“s” is a string. But “*” needs a number"),
    ("s % n", 1, "“s” is a string"),
    ("[n] * 10**9", 1, "“[n]” is a collection"),
    ("s[0] == 1", 6, "cannot compare"),
    ("n in s", 3, "cannot compare"),
    ("n in n", 6, "needs a string or a collection"),
    ("set(s) < set(s)", 8, "no order"),
    ("s[0] or n", 1, "“s[0]” is a string"),
    ("n[0]", 1, "indexing needs a string"),
    ("s['a']", 3, "an index needs a number"),
    ("s if n else 1", 3, "two of a kind"),
    ("min(n)", 1, "too few"),
    ("abs(a, b)", 1, "too many"),
]


@pytest.mark.parametrize(("rule", "place", "hint"), MISTAKES)
def test_a_refusal_names_the_place_and_the_fix(rule, place, hint):
    message = refusal(rule)
    assert message.startswith(f"Character {place}: ")
    assert hint in message


TYPOS = [
    *((f"n%2==1 {slip} s[0]==s[1]", "mean “and”?") for slip in ("ad", "adn", "amd", "annd")),
    *((f"n>3 {slip} n<5", "mean “or”?") for slip in ("ro", "orr", "o")),
    ("nto n>3", "mean “not”?"),
    ("1 if n els 2", "mean “else”?"),
    ("s[0] inn s", "mean “in”?"),
    ("n>3 andn<5", "space between “and” and “n”"),
    ("n>4 n<9", "join two conditions"),
    ("(n>4)(n<9)", "join two conditions"),
    ("n%2==1 s[0]!=s[-1]", "join two conditions"),
    ("n>3 y n<5", "join two conditions"),
    ("n>3 not n>5", "“and not”"),
    ("len s", "write len(s)"),
    ("lenght s", "mean len(s)?"),
    ("rows left % 2", "write rows_left"),
    ("n > 1 or Row Left > 1", "write rows_left"),
    ("rows", "mean rows_left?"),
    ("s(0)", "write s[…]"),
    ("s0 == s1", "write s[0]"),
    ("s[0] == z", "write 'z'"),
    ("sn", "Did you mean"),
    ("first", "Use s, n"),
    ("ture", "mean true?"),
    ("n % 2 a % 2", "Add an operator"),
    ("s[0] s[-1]", "Add an operator"),
    ("max(a b)", "Add a comma"),
    ("n < = 4", "Write <=, with no space"),
    ("n equals 4", "Write =="),
    ("|a - b| > 1", "write abs(x)"),
    ("1,618 * n", "no commas"),
    ("1.618 * n", "write 1618*x // 1000"),
]


@pytest.mark.parametrize(("rule", "advice"), TYPOS)
def test_a_typo_gets_its_own_advice_and_is_not_told_to_multiply(rule, advice):
    with pytest.raises(InputError) as caught:
        compile_conjecture(rule, VALUES | {"rows_left": 0}, ValueType.TRUTH)
    assert advice in str(caught.value)
    assert "multiply" not in str(caught.value)


PRODUCTS = [
    ("2 c - a", "2*c"),
    ("(a + b)c", ")*c"),
    ("a**2b < c", "2*b"),
    ("2 x c", "* in place of x"),
    ("rows_left(a + 1)", "rows_left*("),
]


@pytest.mark.parametrize(("rule", "product"), PRODUCTS)
def test_a_product_is_told_to_multiply(rule, product):
    with pytest.raises(InputError) as caught:
        compile_conjecture(rule, VALUES | {"rows_left": 0}, ValueType.TRUTH)
    assert f"multiply, write {product}" in str(caught.value)


AMBIGUITIES = [
    ("!n % 2", "write !(n % 2) or (!n) % 2"),
    ("!(a + b) % 2", "write !((a + b) % 2) or (!(a + b)) % 2"),
    ("!s[0] == s[-1]", "write !(s[0] == s[-1])"),
    ("n % 2 == 1 ^ s[0] == s[-1]", "whether “^” or “==” comes first"),
    ("n % 2 ^ s[0] == s[-1]", "whether “^” or “==” comes first"),
    ("a % 2 | b % 2 == 0", "whether “|” or “==” comes first"),
    ("(a < b) & c > 1", "whether “&” or “>” comes first"),
    ("n % 2 == 1 != (s[0] == s[-1])", "“!=” after “==”"),
    ("a % 2 == 0 == b % 2", "“==” after “==”"),
    ("a == b == (b == c)", "“==” after “==”"),
    ("a != b != c", "“!=” after “!=”"),
]


@pytest.mark.parametrize(("rule", "hint"), AMBIGUITIES)
def test_a_rule_that_python_and_cpp_group_differently_is_not_guessed_at(rule, hint):
    assert hint in refusal(rule)


WITHOUT_VALUE = [
    ("1 // (n - 5)", "“1 // (n - 5)” divides by zero"),
    ("1 % 0", "divides by zero"),
    ("s[n] == 'a'", "“s[n]” is outside the string: the index is 5"),
    ("s[-6] == 'a'", "outside the string"),
    ("s[::0] == s", "step of zero"),
    ("2 ** -1", "negative exponent"),
    ("1 << -1", "negative"),
    ("1 >> -1", "negative"),
    ("isqrt(-1)", "negative"),
    ("9**9**9", "past the limit"),
    ("1 << 10**30", "past the limit"),
    ("10**30 + 1", "past the limit"),
    ("-10**20 * 10**20", "past the limit"),
]


@pytest.mark.parametrize(("rule", "cause"), WITHOUT_VALUE)
def test_a_rule_with_no_value_names_the_case(rule, cause):
    message = refusal(rule)
    assert "when s = 'abcab', n = 5, a = 2, b = 3 and c = 7" in message
    assert cause in message


WRONG_KINDS = [
    ("s[0]", ValueType.TRUTH, "“s[0]” is a string. But the rule must be true or false"),
    ("[n > 9]", ValueType.TRUTH, "is a collection"),
    ("a < b", ValueType.NUMBER, "“a < b” is true or false. But the rule must give a number"),
    ("(a < b) ^ (b > c)", ValueType.NUMBER, "is true or false"),
    ("'a'", ValueType.NUMBER, "is a string"),
    (" \n", ValueType.TRUTH, "empty"),
]


@pytest.mark.parametrize(("rule", "answer", "complaint"), WRONG_KINDS)
def test_an_answer_of_the_wrong_kind_is_refused(rule, answer, complaint):
    assert complaint in refusal(rule, answer)


def test_every_refusal_is_translated():
    cases = (*MISTAKES, *TYPOS, *PRODUCTS, *AMBIGUITIES, *WITHOUT_VALUE)
    rules = [*(rule for rule, *_ in cases), *SYMBOLS, *WORDS]
    attempts = [*((rule, ValueType.TRUTH) for rule in rules), *(case[:2] for case in WRONG_KINDS)]
    code = "|".join([*BUILT_INS, "abcab", "true", "not", "or"])
    for rule, answer in attempts:
        with speaking(pseudo.translations()):
            message = refusal(rule, answer)
        assert not pseudo.english_in(prose(message), allowed=code)


@pytest.mark.parametrize(
    ("rule_of_size", "limit", "named"),
    [
        (lambda size: "1".ljust(size), limits.CHARACTERS, "characters"),
        (lambda size: "(" * size + "1" + ")" * size, limits.DEPTH, "nested"),
        (lambda size: "max(" + "1," * (size - 1) + ")", limits.PARTS, "parts"),
        (str, limits.LARGEST_NUMBER, "limit for numbers"),
    ],
)
def test_each_limit_is_exact(rule_of_size, limit, named):
    assert value(rule_of_size(limit))
    assert named in refusal(rule_of_size(limit + 1))


@pytest.mark.parametrize("piece", ["(", "[", "!", "- ", "not ", "1**", "1+", "abs(", "s[", "9"])
def test_the_longest_repetition_meets_a_limit(piece):
    assert "limit" in refusal(piece * (limits.CHARACTERS // len(piece) - 1) + "1")


def test_every_function_in_the_help_works_as_written():
    for usage in FUNCTIONS:
        second = "s[0]" if "(s" in usage else "c"
        call = usage.replace("x,", "c,").replace("x)", f"{second})").replace("y", "b")
        assert value(f"{call.replace('…', 'a')} in ()") is False


def _compound(inner):
    operators = "+ - * // % >> & | ^ == != < <= > >= and or"
    return st.one_of(
        st.tuples(inner, st.sampled_from(operators.split()), inner).map(" ".join),
        st.builds("({})".format, inner),
        st.builds("{} {}".format, st.sampled_from(["-", "+", "not"]), inner),
        st.builds("{} if {} else {}".format, inner, inner, inner),
        st.builds("min({}, {})".format, inner, inner),
        st.builds("len(s[{}:{}])".format, inner, inner),
    )


ATOMS = st.sampled_from(["n", "a", "b", "c", "0", "1", "4", "a ** 2", "b << 1"])


@settings(max_examples=500)
@given(st.recursive(ATOMS, _compound, max_leaves=10))
def test_a_rule_in_pythons_syntax_has_pythons_value(rule):
    try:
        expected = eval(rule, dict(VALUES))
    except (SyntaxError, ZeroDivisionError, ValueError):
        refusal(rule)
        return
    try:
        found = value(rule)
    except InputError:
        assert "Python and C++" in refusal(rule)
    else:
        assert found == expected


OTHER_SPELLINGS = st.sampled_from(["2c", "TRUE", "(s[0] == “a”)", "(!n)"])


@given(st.recursive(ATOMS | OTHER_SPELLINGS, _compound, max_leaves=10))
def test_a_rule_that_is_respelled_keeps_its_value_and_needs_no_more_respelling(rule):
    try:
        expected = value(rule)
    except InputError:
        return
    spelled = respelled(rule, VALUES)
    assert (value(spelled), respelled(spelled, VALUES)) == (expected, spelled)
