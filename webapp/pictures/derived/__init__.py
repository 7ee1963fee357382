"""The pictures that any game can have: a graph of its moves, or a chart of its positions."""

from webapp.pictures.derived import charts, graph

__all__ = ["charts", "graph"]
