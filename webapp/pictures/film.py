"""Motion as data: beats that follow one another, and the poses that a part takes in them.

A picture is always drawn as it ends. Each part says where it was before, relative to where it
rests, so a picture with no script, on paper or under reduced motion shows the same facts still.
"""

import json
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple


class Pose(NamedTuple):
    """In an SVG's units, or for HTML in hundredths of the part's own size.

    An SVG part is stretched about its origin, so one that stretches has no `transform` of its own.
    """

    x: float = 0
    y: float = 0
    stretch_x: float = 1
    stretch_y: float = 1
    opacity: float = 1


REST = Pose()
HIDDEN = Pose(opacity=0)


class Beat(NamedTuple):
    """One thing that happens, with its times in milliseconds."""

    name: str
    start: int
    end: int


@dataclass
class Film:
    beats: list[Beat] = field(default_factory=list)

    def then(self, name: str, milliseconds: int, *, pause: int = 0) -> Beat:
        """A beat after all the others. A negative pause overlaps the last, as in a wave."""
        start = max(0, (self.beats[-1].end if self.beats else 0) + pause)
        self.beats.append(Beat(name, start, start + milliseconds))
        return self.beats[-1]


# Most parts move as others have before, and writing the numbers out is the costly part.
@lru_cache(maxsize=2048)
def motion(first: Pose, *changes: tuple[Beat, Pose]) -> str:
    """A part's `data-motion`: its first pose, and the pose that each beat takes it to.

    The last is REST, or is hidden for a part of the class `passing`. Empty if nothing changes.
    """
    steps, pose = [["", 0, 0, *_rounded(first)]], first
    for beat, following in changes:
        if following != pose:
            steps.append([*beat, *_rounded(following)])
        pose = following
    return json.dumps(steps, separators=(",", ":")) if len(steps) > 1 else ""


def arrival(beat: Beat | None, pose: Pose = HIDDEN) -> str:
    """For a part that comes to rest in one beat, or is at rest already if there is none."""
    return motion(pose, (beat, REST)) if beat else ""


def _rounded(pose: Pose) -> list[float]:
    return [round(value, 3) for value in pose]
