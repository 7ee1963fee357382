"""The letters' pictures. Each is made of the tiles in `tiles`, which are 100 units apart."""

from webapp.pictures.letters import graph, pairs, playouts, stripes, subtraction, tables, tile_row

__all__ = ["graph", "pairs", "playouts", "stripes", "subtraction", "tables", "tile_row"]
