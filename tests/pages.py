"""Every page, by its address."""

from solver import registry

PAGES = [
    "/",
    "/glossary",
    "/grid/edit",
    *(
        f"/{name}/{page}"
        for name in registry.NAMES
        for page in ("", "explain", "practice", "worksheet", "lab", "lesson")
    ),
]
