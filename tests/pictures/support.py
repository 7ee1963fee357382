"""Reads a drawing's parts, a picture's motion from its markup, and the palette from the styles."""

import json
import re
from itertools import combinations

from coloraide import Color

from solver.core.position import Player
from tests.messages import message
from webapp.pictures.shapes import Canvas, Captioned, Group, Panel, Part, Text
from webapp.pictures.timeline import REST, Keyframe, Phase
from webapp.shell import assets

EYES = (None, "protan", "deutan", "tritan")
THEMES = ("light", "dark")
COMPUTER = Player.SECOND.label_for(Player.FIRST)
YOU_ARE_STUCK, YOU_WIN = message("picture_you_are_stuck"), message("picture_you_win")


def stuck(player):
    return message("picture_stuck_player", player=player)


def wins(winner):
    return message("picture_winner", winner=winner)


def parts_in(drawing):
    """The drawing itself, and all the shapes and panels within it, in order."""
    if isinstance(drawing, Captioned):
        yield from parts_in(drawing.drawing)
    elif isinstance(drawing, Part):
        yield drawing
        within = drawing.shapes if isinstance(drawing, Canvas | Group) else ()
        if isinstance(drawing, Panel) and isinstance(drawing.content, list | tuple):
            within = drawing.content
        for part in within:
            yield from parts_in(part)


def with_role(drawing, role):
    return [part for part in parts_in(drawing) if role in part.role.split()]


def with_key(drawing, key):
    (found,) = (part for part in parts_in(drawing) if part.key == key)
    return found


def texts_in(drawing):
    """What each text says, and each panel that holds only words."""
    parts = list(parts_in(drawing))
    said = (part.text if isinstance(part, Text) else getattr(part, "content", []) for part in parts)
    return [str(words) for words in said if not isinstance(words, list | tuple)]


def motions(html):
    """For each part that moves: whether it only passes, its first keyframe, and its changes."""
    for tag, motion in re.findall(r"(<[^<>]*data-motion='([^']*)'[^<>]*>)", html):
        first, *steps = json.loads(motion)
        changes = [(Phase(*step[:3]), Keyframe(*step[3:])) for step in steps]
        yield "passing" in tag, Keyframe(*first[3:]), changes


def phases(html):
    """The names of the phases, in order, once every part is known to end as it is drawn."""
    found = set()
    for is_passing, _, changes in motions(html):
        times = [time for phase, _ in changes for time in (phase.start, phase.end)]
        assert times == sorted(times)
        last = changes[-1][1]
        assert last.opacity == 0 if is_passing else last == REST
        found |= {phase for phase, _ in changes}
    return [phase.name for phase in sorted(found, key=lambda phase: (phase.start, phase.end))]


def colour(name, theme):
    styles = "".join(path.read_text("utf-8") for path in sorted(assets.STATIC.rglob("*.css")))
    pair = re.search(rf"--{name}: var\(--light, (#\w+)\) var\(--dark, (#\w+)\)", styles)
    return Color(pair[1 + THEMES.index(theme)])


def least_difference(names, theme, eye):
    """The smallest CIEDE2000 distance between any two of the colours, to one kind of eye."""
    colours = [colour(name, theme) for name in names]
    seen = [each.filter(eye) if eye else each for each in colours]
    return min(one.delta_e(other, method="2000") for one, other in combinations(seen, 2))
