"""Every page, by its address."""

from solver.games import catalogue
from tests.parts import pages_of

PAGES = [
    "/",
    "/glossary",
    "/grid/edit",
    *(f"/{name}/{page}" for name in catalogue.names() for page in pages_of(name)),
]
