"""Motion as data: phases that follow one another, and the keyframes that a part takes in them.

A picture is always drawn as it ends. Each part says where it was before, relative to where it
rests, so a picture with no script, on paper or under reduced motion shows the same facts still.
"""

import json
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple


class Keyframe(NamedTuple):
    """In an SVG's units, or for HTML in hundredths of the part's own size.

    An SVG part is stretched about its origin, so one that stretches has no `transform` of its own.
    """

    x: float = 0
    y: float = 0
    stretch_x: float = 1
    stretch_y: float = 1
    opacity: float = 1


REST = Keyframe()
HIDDEN = Keyframe(opacity=0)


class Phase(NamedTuple):
    """One thing that happens, with its times in milliseconds."""

    name: str
    start: int
    end: int


@dataclass
class Timeline:
    phases: list[Phase] = field(default_factory=list)

    def then(self, name: str, milliseconds: int, *, pause: int = 0) -> Phase:
        """A phase after all the others. A negative pause overlaps the last, as in a wave."""
        start = max(0, (self.phases[-1].end if self.phases else 0) + pause)
        self.phases.append(Phase(name, start, start + milliseconds))
        return self.phases[-1]

    def moves(self, count: int, milliseconds: int, pause: int) -> list[Phase]:
        """A move, its reply, and so on, with a pause between each and the next."""
        return [
            self.then("reply" if n % 2 else "move", milliseconds, pause=pause if n else 0)
            for n in range(count)
        ]


# Most parts move as others have before, and writing the numbers out is the costly part.
@lru_cache(maxsize=2048)
def motion(first: Keyframe, *changes: tuple[Phase, Keyframe]) -> str:
    """A part's `data-motion`: its first keyframe, and the keyframe that each phase takes it to.

    The last is REST, or is hidden for a part of the class `passing`. Empty if nothing changes.
    """
    steps, keyframe = [["", 0, 0, *_rounded(first)]], first
    for phase, following in changes:
        if following != keyframe:
            steps.append([*phase, *_rounded(following)])
        keyframe = following
    return json.dumps(steps, separators=(",", ":")) if len(steps) > 1 else ""


def arrival(phase: Phase | None, keyframe: Keyframe = HIDDEN) -> str:
    """For a part that comes to rest in one phase, or is at rest already if there is none."""
    return motion(keyframe, (phase, REST)) if phase else ""


def departure(phase: Phase | None, keyframe: Keyframe = HIDDEN) -> str:
    """For a part of the class `passing`, which goes in one phase."""
    return motion(REST, (phase, keyframe)) if phase else ""


def _rounded(keyframe: Keyframe) -> list[float]:
    return [round(value, 3) for value in keyframe]
