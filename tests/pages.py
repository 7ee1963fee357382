"""Every page, by its address."""

from solver.games import catalogue

PAGES = [
    "/",
    "/glossary",
    "/grid/edit",
    *(
        f"/{name}/{page}"
        for name in catalogue.names()
        for page in ("", "explain", "practice", "worksheet", "lab", "lesson")
    ),
]
