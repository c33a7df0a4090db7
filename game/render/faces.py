"""The characters' faces, from data/faces.json. A face fills -50 to 50 each way, with y downward.

A face has `inks` and `parts`, and is `staff` if no player may wear it. A part is a `path`, or a
shared `kit` of parts, and may say:

- `at`, `scale`: where it goes. `mirror`: that it is on both sides.
- `ink`: its colour's name. `width`: its share of the usual thickness. `dot`: a radius that scales.
- `gaze`: how far it moves to look aside. `fine`: that a small sign leaves it out.

A `path` may be a switch: the first entry that names one of the pose's cues is lit, or else `else`.
The cues are the moods, `blink`, `talk`, and a mood's second frame, such as `cheer2`.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

from game.render.colour import Colour, hex_colour
from game.render.outlines import Polyline, read_path
from game.system.data import load, reading

SIDE = 100
TUBE_RADIUS = 1.3
PLAYER_FACES: tuple[str, ...] = ("bear", "cat", "dog", "robot", "ghost", "cactus")

Part = Mapping[str, Any]


class Mood(Enum):
    CALM = "calm"
    THINK = "think"
    GLOAT = "gloat"
    WORRY = "worry"
    CHEER = "cheer"
    SULK = "sulk"

    __hash__ = object.__hash__  # Enum's own is written in Python, and each frame needs many.


class Tube(NamedTuple):
    line: Polyline
    colour: Colour
    radius: float
    fine: bool


@dataclass(frozen=True)
class Face:
    id: str
    colour: Colour
    inks: Mapping[str, str] = field(compare=False, repr=False)
    parts: Sequence[Part] = field(compare=False, repr=False)

    def tubes(self, cues: frozenset[str], gaze: int = 0) -> Iterator[Tube]:
        """The tubes that these cues switch on."""
        for part in self.parts:
            for tube, shift in self._bend(part, cues, "main"):
                if shift := shift * gaze:
                    tube = tube._replace(line=tuple(point + shift for point in tube.line))
                yield tube

    def _bend(
        self, part: Part, cues: frozenset[str], ink: str, scale: float = 1.0
    ) -> Iterator[tuple[Tube, float]]:
        """Each of a part's tubes, and how far it moves with the gaze."""
        ink, own_scale = part.get("ink", ink), part.get("scale", 1.0)
        scale *= own_scale
        if "kit" in part:
            kit = _book()["kits"][part["kit"]]
            tubes = [bent for inner in kit for bent in self._bend(inner, cues, ink, scale)]
        else:
            radius = part["dot"] * scale if "dot" in part else part.get("width", 1) * TUBE_RADIUS
            lines = read_path(_switched(part["path"], cues))
            tubes = [(Tube(line, hex_colour(self.inks[ink]), radius, False), 0) for line in lines]
        at = complex(*part.get("at", (0, 0)))
        for (line, colour, radius, fine), shift in tubes:
            line = tuple(at + point * own_scale for point in line)
            tube = Tube(line, colour, radius, part.get("fine", fine))
            shift = shift * own_scale + part.get("gaze", 0)
            yield tube, shift
            if part.get("mirror"):
                yield tube._replace(line=tuple(-point.conjugate() for point in line)), shift


def _switched(path: str | Mapping[str, str], cues: frozenset[str]) -> str:
    if isinstance(path, str):
        return path
    named = (text for names, text in path.items() if not cues.isdisjoint(names.split()))
    return next(named, path.get("else", ""))


@cache
def _book() -> Any:
    return load("faces.json", dict[str, Any])


@cache
def face(face_id: str) -> Face:
    with reading("faces.json", face_id):
        entry = _book()["faces"][face_id]
        inks = _book()["inks"] | entry["inks"]
        return Face(face_id, hex_colour(inks["main"]), inks, entry["parts"])


def all_faces() -> tuple[Face, ...]:
    """The Tour's in order, then the players', then the staff's."""
    return tuple(map(face, _book()["faces"]))


def wearable_faces() -> tuple[Face, ...]:
    return tuple(face(name) for name, entry in _book()["faces"].items() if not entry.get("staff"))
