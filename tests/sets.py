"""Links to known puzzles, so that a test can give the right answer."""

import json
import re
from random import Random

from solver.games import catalogue
from webapp.practice import sets
from webapp.shell import links


def set_link(name, *puzzles, level=1):
    """Each puzzle is its kind, followed by the input of each of its games."""
    rows = [[kind, level, *({"input": text} for text in inputs)] for kind, *inputs in puzzles]
    return f"/{name}/practice?{links.query({'set': links.pack(json.dumps(rows))})}"


def seeded_link(name, page="practice", count=1, seed=0, **recipe):
    """The same puzzles on every run."""
    game = catalogue.game(name)
    recipe = links.read_settings(sets.recipe_options(game), {}) | recipe
    packed = sets.write_set(sets.draw_set(game, recipe, count, Random(seed)))
    return f"/{name}/{page}?{links.query({'set': packed})}"


def code_on(sheet):
    return re.search(r'(?s)<h1.*?<code translate="no">(.*?)</code>', sheet.text)[1]
