"""The piles' pictures: three towers on one floor, and the tree of every reply."""

from webapp.pictures.piles import board, tree
from webapp.pictures.piles.words import coloured_names

__all__ = ["board", "coloured_names", "tree"]
