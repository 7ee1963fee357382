"""Turns figures into pictures. Play, explanations, practice and print all draw through here.

Each game's module works out a figure's geometry and registers it; a template writes the SVG.
"""

from importlib import import_module

from solver.games import catalogue
from webapp.pictures.drawing import Controls, draw

__all__ = ["Controls", "draw"]

for _name in catalogue.NAMES:
    import_module(f"webapp.pictures.{_name}")
