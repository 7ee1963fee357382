"""Refuses the rules that a Python reader and a C++ reader would group differently.

To guess would be worse: the student would get a counterexample to a rule that they never meant.
"""

from solver.core.messages import N_, _
from solver.lab import syntax_hints
from solver.lab.syntax_tree import NodeKind, SyntaxNode

_BITWISE = ("&", "|", "^")
_XOR_BRACKETS = N_("If you do mean XOR, put brackets round it.")
_PLAIN_CHAINS = ({"=="}, {"<", "<="}, {">", ">="})


def refuse_ambiguity(node: SyntaxNode) -> None:
    if node.form in (NodeKind.ARITHMETIC, NodeKind.COMPARISON):
        _check_negation(node)
    if node.form is NodeKind.COMPARISON:
        _check_bitwise(node)
        _check_chain(node)
    for part in node.parts:
        refuse_ambiguity(part)


def _is_bare(node: SyntaxNode, form: NodeKind, *symbols: str) -> bool:
    return node.form is form and node.token.symbol in symbols and not node.bracketed


def _check_negation(node: SyntaxNode) -> None:
    """In `!n % 2`, C++ negates n, where Python's `not` would negate n % 2."""
    for left, operator, right in zip(node.parts, node.tokens, node.parts[1:], strict=False):
        if not _is_bare(left, NodeKind.PREFIX, "!"):
            continue
        joins_conditions = operator.symbol in ("==", "!=", *_BITWISE) and (
            _is_bare(right, NodeKind.PREFIX, "!") or (left.parts[0].bracketed and right.bracketed)
        )
        if not joins_conditions:
            sign, rest = left.token.span.text, f"{operator.span.text} {right.span.text}"
            wide = f"{sign}({left.parts[0].span.text} {rest})"
            narrow = f"({left.span.text}) {rest}"
            raise left.span.error(
                _(
                    "it is not clear how far {sign} reaches; write {wide} or {narrow}.",
                    sign=left.token.span,
                    wide=wide,
                    narrow=narrow,
                )
            )


def _check_bitwise(comparison: SyntaxNode) -> None:
    """In `x ^ y == z`, Python takes ^ first and C++ takes == first."""
    for part in comparison.parts:
        if _is_bare(part, NodeKind.ARITHMETIC, *_BITWISE) and not _tests_bits(comparison):
            bit, sign = part.token.span, comparison.token.span
            if warning := syntax_hints.for_power(part.span.text):
                raise bit.error(_("this ^ does not make a power."), warning, _XOR_BRACKETS)
            python, cpp = f"(x {bit.text} y) {sign.text} z", f"x {bit.text} (y {sign.text} z)"
            raise bit.error(
                _(
                    "Python and C++ disagree on whether {bit} or {sign} comes first. "
                    "Add brackets, as in {python} or {cpp}.",
                    bit=bit,
                    sign=sign,
                    python=python,
                    cpp=cpp,
                )
            )


def _tests_bits(comparison: SyntaxNode) -> bool:
    """`n & 1 == 0` and `x ^ y != 0`, which nobody means in the way that C++ reads them."""
    bits, *others = comparison.parts
    return [other.form for other in others] == [NodeKind.LITERAL] and all(
        part.form in (NodeKind.NAME, NodeKind.LITERAL) for part in bits.parts
    )


def _check_chain(comparison: SyntaxNode) -> None:
    """`a < b < c` reads as in mathematics, but `x == 1 != y` may be meant as `(x == 1) != y`."""
    if len(comparison.tokens) == 1:
        return
    symbols = {token.symbol for token in comparison.tokens}
    plain = any(symbols <= chain for chain in _PLAIN_CHAINS)
    ends_midway = "==" in symbols and any(
        part.form is NodeKind.LITERAL for part in comparison.parts[1:-1]
    )
    if not plain or ends_midway or any(map(_is_condition, comparison.parts)):
        first, second = (token.span for token in comparison.tokens[:2])
        bracketed = f"(x {first.text} y) {second.text} (…)"
        raise second.error(
            _(
                "Python and C++ read {second} after {first} differently. "
                "Put brackets round each comparison, as in {code}, or join them with “and”.",
                first=first,
                second=second,
                code=bracketed,
            )
        )


def _is_condition(node: SyntaxNode) -> bool:
    if node.form is NodeKind.PREFIX:
        return node.token.symbol in ("!", "not")
    return node.form in (NodeKind.COMPARISON, NodeKind.LOGIC)
