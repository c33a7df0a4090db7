"""The colours of a theme, from data/themes.json. Every theme falls back on `light`."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from game.render.colour import Colour, hex_colour, mix
from game.system.data import Record, entries


class Tone(NamedTuple):
    """How one kind of button is coloured."""

    top: Colour
    bottom: Colour
    ink: Colour
    border: Colour


@dataclass(frozen=True, eq=False)
class Skin:
    name: str
    colours: dict[str, Colour]
    tones: dict[str, Tone]

    @property
    def is_neon(self) -> bool:
        return self.name == "neon"

    def __getitem__(self, role: str) -> Colour:
        return self.colours[role]

    def vivid(self, name: str) -> Colour:
        """A tone's own hue. A neon button is dark, and has it in its tube."""
        return self.tones[name].border if self.is_neon else self.tones[name].top

    def selected(self, name: str) -> Tone:
        """A plain button takes a tint, or its outline would pass for the focus ring."""
        tone, accent = self.tones[name], self["accent"]
        if name != "plain":
            return tone._replace(border=self["focus"])
        return Tone(mix(tone.top, accent, 0.22), mix(tone.bottom, accent, 0.22), tone.ink, accent)

    def disabled(self, name: str) -> Tone:
        """Washed out, with enough of its hue left to be recognized."""
        off, tone = self.tones["off"], self.tones[name]
        if name == "plain":
            return off
        fill = mix(off.top, tone.top, 0.2)
        return Tone(
            fill, fill, mix(off.ink, self["ink"], 0.45), mix(off.border, self.vivid(name), 0.35)
        )


class _Theme(Record, frozen=True):
    colours: dict[str, str]
    tones: dict[str, tuple[str, str, str, str]]


@cache
def load_skin(name: str) -> Skin:
    themes = entries("themes.json", _Theme)
    light, own = themes["light"], themes[name]
    colours, tones = light.colours | own.colours, light.tones | own.tones
    roles = {role: hex_colour(code) for role, code in colours.items()}
    return Skin(name, roles, {role: Tone(*map(hex_colour, codes)) for role, codes in tones.items()})
