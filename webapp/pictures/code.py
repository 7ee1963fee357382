"""A program, with one part lit or left as a gap."""

from pygments.lexers import get_lexer_by_name
from pygments.token import STANDARD_TYPES

from solver.core.messages import _
from solver.teaching.figures import CodeFigure
from webapp.pictures.drawing import Controls, draw
from webapp.pictures.shapes import Drawing, Panel

# A projector has room for this many lines round the part.
_LINES_BEFORE, _LINES_AFTER = 8, 1


@draw.register
def _code(figure: CodeFigure, controls: Controls) -> Drawing:
    before, after = figure.before, figure.after.rstrip("\n")
    if controls.projected:
        before = "\n".join(before.split("\n")[-_LINES_BEFORE - 1 :])
        after = "\n".join(after.split("\n")[: _LINES_AFTER + 1])
    if figure.part is None:
        part = Panel("?", "mark", role="gap", label=_("the gap"), reads_as="img")
    else:
        part = Panel(figure.part, "mark")
    code = Panel([*_tokens(before), part, *_tokens(after)], "code", is_verbatim=True)
    label = _("Python solution")
    return Panel(
        [code], "pre", role="code program boxed", label=label, reads_as="region", scrolls=True
    )


def _tokens(source: str) -> list[Panel]:
    """Each has Pygments' short name for its kind as its role."""
    tokens = get_lexer_by_name("python", stripnl=False, ensurenl=False).get_tokens(source)
    return [Panel(text, "span", role=STANDARD_TYPES.get(kind, "")) for kind, text in tokens]
