"""The piles' pictures: three towers on one floor, and the tree of every reply."""

from webapp.pictures.piles import scene, tree
from webapp.pictures.piles.words import coloured_names

__all__ = ["coloured_names", "scene", "tree"]
