"""The pictures that any game can have: a graph of its moves, or a chart of its positions."""

from dataclasses import replace

from solver.teaching.derived.charts import ChartFigure, PairTableFigure
from solver.teaching.figures import GalleryFigure, MovesFigure
from solver.teaching.strip import StripFigure
from webapp.pictures.derived import graph, pairs
from webapp.pictures.derived.cards import Card, cards_of, ending, fresh_moves, glyphs
from webapp.pictures.drawing import Controls, draw, templated
from webapp.pictures.shapes import Drawing

_MOST_PROJECTED = 14


@draw.register
def _graph(figure: MovesFigure, controls: Controls) -> Drawing:
    return graph.drawn(figure, controls)


@draw.register
def _pairs(figure: PairTableFigure, controls: Controls) -> Drawing:
    return templated("derived/keyed", controls, chart=pairs.drawn(figure, None, controls))


@draw.register
def _gallery(figure: GalleryFigure, controls: Controls) -> Drawing:
    nodes = figure.nodes[:_MOST_PROJECTED] if controls.projected else figure.nodes
    glyph = glyphs(nodes)
    cards = [Card(node, glyph.get(node.text)) for node in nodes]
    return templated("derived/gallery", controls, cards=cards)


@draw.register
def _chart(figure: ChartFigure, controls: Controls) -> Drawing:
    """A move that has no cell, or one too small to press, is a card beside the chart."""
    chart, moves = figure.chart, figure.moves
    is_coloured = any(n.is_winning is not None for n in (moves.here, *moves.options.values()))
    note, fresh = ending(moves, controls), fresh_moves(moves, controls)
    if controls.printed and not is_coloured and figure.has_written_rules:
        # A question on paper leaves the moves for the student to draw.
        chart, moves = _without_moves(chart), replace(moves, options={})
    inner = replace(controls, name=f"{controls.name}-chart", fresh_moves=fresh)
    if isinstance(chart, PairTableFigure):
        charted = set(chart.targets if controls.printed or pairs.has_large_cells(chart) else ())
        drawn = pairs.drawn(chart, moves, inner)
    else:
        charted, drawn = set(chart.actions.values()), draw(chart, inner)
    overview = None
    if figure.overview and not controls.printed and not controls.projected:
        overview = pairs.drawn(figure.overview, moves, Controls(name=f"{controls.name}-overview"))
    return templated(
        "derived/chart",
        controls,
        chart=drawn,
        overview=overview,
        here=Card(moves.here),
        cards=[card for card in cards_of(moves, inner) if card.action not in charted],
        is_table=isinstance(chart, PairTableFigure),
        is_coloured=is_coloured,
        note=note,
    )


def _without_moves(chart: StripFigure | PairTableFigure) -> StripFigure | PairTableFigure:
    if isinstance(chart, PairTableFigure):
        return replace(chart, targets={})
    return replace(chart, arcs=(), actions={})
