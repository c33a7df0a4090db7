"""The sound of a disc landing, for each material in data/drops.json."""

from typing import Any

from game.audio.synth import Wave, layered
from game.audio.timbre import Timbre
from game.system.data import read_json

ROW_NOTES = (55, 57, 60, 62, 64, 67)  # On the pentatonic scale that all the music shares.


def _clack(layers: list[dict[str, Any]], note: int) -> Wave:
    """A layer sounds once for each of its strikes, a (second, strength)."""
    parts = []
    for layer in layers:
        wave = Timbre(**layer["timbre"]).play(note + layer.get("interval", 0), layer["seconds"])
        parts += [(start, strength * wave) for start, strength in layer.get("strikes", [(0, 1)])]
    return layered(parts)


def all_drops() -> dict[str, tuple[float, Wave]]:
    """Each cue with its share of the loudest that an effect may be."""
    materials = read_json("drops.json")
    return {
        f"clack_{name}_{row}": (material["level"], _clack(material["layers"], note))
        for name, material in materials.items()
        for row, note in enumerate(ROW_NOTES)
    }
