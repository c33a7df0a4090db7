"""Data files of neon pictures: shared `inks`, and `signs` whose parts are those of a face."""

from functools import cache
from typing import Any

from game.render.colour import hex_colour
from game.render.faces import Face
from game.system.data import load, reading


@cache
def sign_book(file: str) -> Any:
    return load(file, dict[str, Any])


@cache
def sign_in(file: str, name: str, weight: float) -> Face:
    """Its `ink` names the main one, and its tubes are `weight` times as thick as a face's."""
    with reading(file, name):
        entry, inks = sign_book(file)["signs"][name], sign_book(file)["inks"]
        parts = [part | {"width": weight * part.get("width", 1)} for part in entry["parts"]]
        main = inks[entry["ink"]]
        return Face(f"{file} {name} {weight}", hex_colour(main), inks | {"main": main}, parts)
