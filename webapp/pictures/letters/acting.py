"""How the tiles to press came to stand as they do."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from solver.games.letters.figures import Deletion, TilesFigure
from solver.games.letters.rules import Word
from webapp.pictures.film import HIDDEN, REST, Beat, Film, Pose, arrival, motion
from webapp.pictures.letters.lines import Lines
from webapp.pictures.letters.tiles import PITCH, Gap

# How far a letter that can go stands above the others.
LIFT = 17
_FALL = 130
_PAUSE_BEFORE_THE_REPLY = 280
_WAVE_MILLISECONDS = 900


class Turn(NamedTuple):
    drop: Beat
    close: Beat


class Act(NamedTuple):
    """The motions of a whole tile, of its face over its base, and of its arc."""

    tile: str = ""
    face: str = ""
    arc: str = ""


class Footing(NamedTuple):
    """All that a tile's motion depends on, so that motions recur and can be kept."""

    x: int
    y: int
    can_go: bool | None


class Stance(NamedTuple):
    footing: Footing
    letter: str
    # The letter on both sides of it, if it is shown to be held.
    holder: str = ""


class Role(NamedTuple):
    """One slot's last stance, and how it got there. A deleted letter has no slot."""

    slot: int | Gap | None
    stance: Stance
    act: Act
    # The letter that held it last, which gives its arc a hue.
    holder: str


@cache
def turns(count: int) -> tuple[Turn, ...]:
    film = Film()
    return tuple(
        Turn(
            film.then(f"drop-{n}", 300, pause=_PAUSE_BEFORE_THE_REPLY * (n > 1)),
            film.then(f"close-{n}", 340),
        )
        for n in range(1, count + 1)
    )


def zoom(before: Lines, after: Lines, played: Sequence[Turn]) -> str:
    """The line grows back to its full width, but only once the moves have landed."""
    if before == after:
        return ""
    size = before.scale / after.scale
    beat = Film([played[-1].close]).then("zoom", 300)
    return arrival(beat, Pose(stretch_x=size, stretch_y=size))


def roles(
    figure: TilesFigure, slots: Sequence[int | Gap], lines: Lines, played: tuple[Turn, ...]
) -> list[Role]:
    """Follows every slot back through the last moves, and brings back the letters they deleted."""
    cast = list(enumerate(slots))
    stances = {actor: [stance] for actor, stance in _stances(figure, figure.word, cast, lines)}
    for back, move in enumerate(reversed((figure.past or ())[-len(played) :] if played else ())):
        cast = _before(cast, move, newcomer=len(slots) + back)
        for actor, stance in _stances(figure, move.word, cast, lines):
            stances.setdefault(actor, []).insert(0, stance)
    return [
        Role(
            slots[actor] if actor < len(slots) else None,
            own[-1],
            _act(tuple(each.footing for each in own), played),
            next((each.holder for each in reversed(own) if each.holder), ""),
        )
        for actor, own in stances.items()
    ]


_Cast = list[tuple[int, int | Gap]]


def _before(cast: _Cast, move: Deletion, newcomer: int) -> _Cast:
    earlier: _Cast = [
        (actor, slot if isinstance(slot, Gap) else slot + (slot >= move.place))
        for actor, slot in cast
    ]
    for index, (_actor, slot) in enumerate(earlier):
        if slot == move.place + 1:
            return [*earlier[:index], (newcomer, move.place), *earlier[index:]]
    return earlier


def _stances(
    figure: TilesFigure, word: Word, cast: _Cast, lines: Lines
) -> list[tuple[int, Stance]]:
    def stance(index: int, slot: int | Gap) -> Stance:
        x, y = lines.centre(index, len(cast))
        if isinstance(slot, Gap):
            return Stance(Footing(x, y, None), "")
        can_go = figure.can_go(slot, word)
        return Stance(Footing(x, y, can_go), word[slot - 1], word[slot] if can_go is False else "")

    return [(actor, stance(index, slot)) for index, (actor, slot) in enumerate(cast)]


@lru_cache(maxsize=2048)
def _act(stances: tuple[Footing, ...], played: tuple[Turn, ...]) -> Act:
    """A letter with fewer stances than there were strings was deleted."""
    last, is_deleted = stances[-1], len(stances) <= len(played)
    closings = [turn.close for turn in played]
    places = [Pose(each.x - last.x, each.y - last.y) for each in stances]
    fall = [(played[len(stances) - 1].drop, Pose(y=_FALL, opacity=0))] if is_deleted else []
    tile = motion(places[0], *zip(closings, places[1:], strict=False), *fall)
    if all(each.can_go == last.can_go for each in stances):
        return Act(tile)
    faces = [Pose(y=LIFT * (bool(last.can_go) - bool(each.can_go))) for each in stances]
    arcs = [REST if each.can_go is False else HIDDEN for each in stances]
    # An arc breaks as one of its ends drops out, and forms as the gap closes.
    arc_beats = [
        turn.drop if pose is HIDDEN else turn.close
        for turn, pose in zip(played, arcs[1:], strict=False)
    ]
    return Act(
        tile,
        motion(faces[0], *zip(closings, faces[1:], strict=False)),
        motion(arcs[0], *zip(arc_beats, arcs[1:], strict=False)),
    )


def marked_in_turn(figure: TilesFigure, still: Sequence[Role]) -> list[Role]:
    """From left to right, each letter rises or gets its arc."""
    film, acted = Film(), []
    step = min(200, _WAVE_MILLISECONDS // len(still))
    for role in still:
        if role.stance.footing.can_go is None:
            acted.append(role)
            continue
        beat = film.then(f"mark-{role.slot}", 320, pause=step - 320)
        rises = role.stance.footing.can_go and role.slot not in figure.chosen
        acted.append(role._replace(act=Act("", arrival(beat, Pose(y=LIFT * rises)), arrival(beat))))
    return acted


def tried(place: int, can_go: bool, still: Sequence[Role]) -> list[Role]:
    """The arc joins a letter's neighbours. Then it rises, or it is pulled out and they bump."""
    film = Film()
    compare = film.then("compare", 350)
    if can_go:
        rise = arrival(film.then("rise", 300, pause=250), Pose(y=LIFT))
        acts = {place: Act(face=rise, arc=arrival(compare))}
    else:
        pull, bump = film.then("pull", 250, pause=250), film.then("bump", 220)
        part, back = film.then("part", 220, pause=120), film.then("back", 250)
        out = Pose(y=-1.2 * PITCH, opacity=0.5)
        acts = {
            place + side: Act(motion(REST, (bump, Pose(x=-side * 54)), (part, REST)))
            for side in (-1, 1)
        }
        acts[place] = Act(face=motion(REST, (pull, out), (back, REST)), arc=arrival(compare))
    return [
        role._replace(act=acts.get(role.slot, Act())) if isinstance(role.slot, int) else role
        for role in still
    ]
