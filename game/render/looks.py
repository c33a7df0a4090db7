"""How a set looks: its material's shader and its colours, from data/sets.json."""

from dataclasses import dataclass
from functools import cache

from game.modes.collection import set_data
from game.render.colour import Colour, hex_colour
from game.render.strokes import Pen
from game.rules.side import Side
from game.system.data import reading


@dataclass(frozen=True, eq=False)
class Look:
    material: str  # Names its file in shaders/materials, and its drop sound.
    plate: Pen
    disc: Pen
    discs: dict[Side, tuple[Colour, ...]]  # Lit, shaded and outline.
    light: Colour  # What it throws on the room.
    holes: Colour | None  # What is behind the plate. With none, the theme says.
    halo: float  # How brightly the plate's edge shines.
    glow: float  # And the discs.


@cache
def look_of(set_id: str) -> Look:
    data = set_data()[set_id]
    discs = {Side.RED: data.red, Side.YELLOW: data.yellow}
    with reading("sets.json", set_id):
        material = f'#include "material.glsl"\n#include "materials/{data.material}.glsl"'
        return Look(
            material=data.material,
            plate=Pen("plate", constants=material),
            disc=Pen("disc", constants=material),
            discs={side: tuple(map(hex_colour, codes)) for side, codes in discs.items()},
            light=hex_colour(data.light),
            holes=hex_colour(data.holes) if data.holes else None,
            halo=data.halo,
            glow=data.glow,
        )


TOY = look_of("toy")
