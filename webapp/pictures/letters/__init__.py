"""The letters' pictures. Each is made of the tiles in `tiles`, which are 100 units apart."""

from webapp.pictures.letters import games, graph, pairs, rack, stripes, subtraction, tables

__all__ = ["games", "graph", "pairs", "rack", "stripes", "subtraction", "tables"]
