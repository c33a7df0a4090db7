"""How each kind of move plays out on the board, and what is heard when."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.match import pace
from game.render.board import BoardPicture, Disc, colour_of, discs_of
from game.render.board_marks import burst_mark, ring_mark
from game.render.charm_marks import DUST, anvil_mark, spray_mark, trapdoor_mark
from game.render.colour import WHITE, fade, hex_colour, light
from game.render.easing import bump, clamp, ease_out, smooth
from game.rules.fourdrop.grid import Cell
from game.rules.fourdrop.moves import Moved
from game.rules.fourdrop.variant import Effect, Then
from game.rules.power import Power

_BOUNCES = (0.21, 0.07)  # Each rebound's share of the speed of impact.
_STEAL_WAVE = hex_colour("#ff4fcb")
_PULL_BOUNCE_SECONDS, _PULL_BOUNCE = 0.14, 0.06  # Of a column that has fallen; the second in rows.
_HIGHEST_CLACK = 5  # The rows above it have its note.
_SPRAY_SECONDS = 0.4
_JOLT_SECONDS = 0.2


class Beat(NamedTuple):
    at: float  # In seconds.
    cue: str
    volume: float = 1.0
    jolt: float = 0.0  # The rows by which it knocks the board down.


@dataclass
class Motion:
    """One move playing out."""

    moved: Moved
    gravity: float
    pulled: float = 0.0  # The rows that a hand has moved its column already.
    age: float = 0.0

    @property
    def cells(self) -> list[Cell]:
        """Those that it draws itself."""
        return [self.moved.cell]

    @property
    def landing(self) -> float:
        """When a falling disc strikes, or when a power is done."""
        return pace.seconds_for(self.moved, self.gravity)

    @property
    def seconds(self) -> float:
        return self.landing

    @property
    def beats(self) -> list[Beat]:
        return [Beat(0, self.moved.move.powers[-1].value)]

    @property
    def jolt(self) -> float:
        return sum(b.jolt * bump(clamp((self.age - b.at) / _JOLT_SECONDS)) for b in self.beats)

    def add_to(self, picture: BoardPicture) -> None:
        raise NotImplementedError

    def _clacks(self, impacts: list[float]) -> list[Beat]:
        cue = f"clack_{min(self.moved.cell[1], _HIGHEST_CLACK)}"
        return [Beat(at, cue, 0.35**bounce) for bounce, at in enumerate(impacts)]

    @property
    def _old(self) -> Disc:
        return Disc(self.moved.before.at(*self.moved.cell), *self.moved.cell)

    @property
    def _new(self) -> Disc:
        return Disc(self.moved.after.at(*self.moved.cell), *self.moved.cell)


class _Drop(Motion):
    @property
    def impacts(self) -> list[float]:
        times = [self.landing]
        for share in _BOUNCES:
            times.append(times[-1] + 2 * share * times[0])
        return times

    @property
    def seconds(self) -> float:
        return self.impacts[-1]

    @property
    def beats(self) -> list[Beat]:
        bought = super().beats if self.moved.move.then is not Then.NOTHING else []
        return [*bought, *self._clacks(self.impacts)]

    def add_to(self, picture: BoardPicture) -> None:
        start, height = 0.0, 0.0
        for end in self.impacts:
            if start <= self.age < end:
                rise = self.age - start if start else self.age + end
                height = self.gravity / 2 * rise * (end - self.age)
            start = end
        picture.moving.append(replace(self._new, row=self._new.row + height))


class _Stone(Motion):
    """It lands dead, and raises dust."""

    @property
    def seconds(self) -> float:
        return self.landing + _SPRAY_SECONDS

    @property
    def beats(self) -> list[Beat]:
        return [Beat(self.landing, "stone", jolt=0.05)]

    def add_to(self, picture: BoardPicture) -> None:
        stone, landing = self._new, self.landing
        height = self.gravity / 2 * max(landing**2 - self.age**2, 0)
        picture.moving.append(replace(stone, row=stone.row + height))
        if self.age > landing:
            settled = (self.age - landing) / _SPRAY_SECONDS
            picture.overlays.append(spray_mark((stone.column, stone.row - 0.3), DUST, settled, 0.6))


class _Pop(Motion):
    def add_to(self, picture: BoardPicture) -> None:
        progress = self.age / self.seconds
        size, opacity = 1 + 0.45 * ease_out(progress * 3), clamp(1.5 - progress * 4)
        picture.front.append(replace(self._old, size=size, opacity=opacity, brightness=1))
        for layer in (picture.overlays, picture.lights):
            layer.append(burst_mark(self._old, progress))


class _Steal(Motion):
    def add_to(self, picture: BoardPicture) -> None:
        progress = self.age / self.seconds
        turn, lift = math.cos(math.pi * smooth(progress)), bump(progress)
        disc = self._old if turn > 0 else self._new
        flipping = replace(disc, width=abs(turn), size=1 + 0.4 * lift)
        picture.front.append(replace(flipping, row=disc.row + 0.2 * lift, brightness=lift))
        wave, reach = fade(_STEAL_WAVE, clamp(2 - 2 * progress)), 0.4 + 0.7 * ease_out(progress)
        for layer, colour in ((picture.overlays, wave), (picture.lights, light(wave))):
            layer.append(ring_mark(self.moved.cell, colour, reach, 0.05))


class _Pull(Motion):
    """The bottom disc drops out under the board, and its column slides down after it."""

    @property
    def cells(self) -> list[Cell]:
        column = self.moved.move.column
        return [(column, row) for row in range(self.moved.after.height(column))]

    @property
    def seconds(self) -> float:
        return self.landing + _PULL_BOUNCE_SECONDS

    @property
    def beats(self) -> list[Beat]:
        return [Beat(0, "pull"), *self._clacks([self.landing, self.seconds] if self.cells else [])]

    def add_to(self, picture: BoardPicture) -> None:
        progress, cells = max(1 + (self.age - self.landing) / pace.POWER_SECONDS, 0), self.cells
        fallen = self.pulled + 0.9 * progress + 0.8 * progress**2
        opacity, flash = clamp((1.9 - fallen) / 0.7), clamp(1 - 2 * progress)
        picture.moving.append(replace(self._old, row=-fallen, opacity=opacity, brightness=flash))
        rebound = bump(clamp((self.age - self.landing) / _PULL_BOUNCE_SECONDS))
        left = (1 - self.pulled) * (1 - clamp((progress - 0.15) / 0.85) ** 2)
        above = left + _PULL_BOUNCE * rebound
        sliding = (d for d in discs_of(self.moved.after) if (d.column, d.row) in cells)
        picture.moving += [replace(disc, row=disc.row + above) for disc in sliding]


class _Trapdoor(_Pull):
    """A pull that waits for a door to open, which snaps shut behind the disc."""

    @property
    def seconds(self) -> float:
        return self.landing + 2 * _PULL_BOUNCE_SECONDS

    @property
    def beats(self) -> list[Beat]:
        return [Beat(0, "trapdoor"), *self._clacks([self.landing] if self.cells else [])]

    def add_to(self, picture: BoardPicture) -> None:
        super().add_to(picture)
        shut = clamp((self.age - self.landing) / _PULL_BOUNCE_SECONDS)
        opened = ease_out(self.age / pace.DOOR_SECONDS) * (1 - shut**2)
        picture.overlays.append(trapdoor_mark(self.moved.move.column, opened))


class _Anvil(Motion):
    """It falls, flattens the column disc by disc, and gives way to the mover's own."""

    @property
    def strikes(self) -> list[float]:
        """When it meets each disc from the top down, and last the floor."""
        first, count = pace.anvil_fall(self.moved, self.gravity), self._height + 1
        return [first + index * pace.CRUSH_SECONDS for index in range(count)]

    @property
    def seconds(self) -> float:
        return self.strikes[-1] + _SPRAY_SECONDS + pace.CRUSH_SECONDS

    @property
    def beats(self) -> list[Beat]:
        *discs, floor = self.strikes
        crunches = (Beat(at, "crunch", jolt=0.025) for at in discs)
        return [*super().beats, *crunches, Beat(floor, "clang", jolt=0.09)]

    def add_to(self, picture: BoardPicture) -> None:
        column, side, foot = self.moved.move.column, self.moved.before.turn, self._foot
        for row in range(self._height):
            disc, left = Disc(self.moved.before.at(column, row), column, row), foot - row
            if left >= 1:
                picture.moving.append(disc)
            elif left > 0:
                flat = replace(disc, size=left, width=(1.4 - 0.4 * left) / left, brightness=1)
                picture.front.append(replace(flat, row=row - 0.45 * (1 - left)))
            met = self.strikes[self._height - 1 - row]
            burst = (self.age - met - pace.CRUSH_SECONDS / 2) / _SPRAY_SECONDS
            if 0 < burst < 1:
                at, colour = (column, row - 0.3), colour_of(disc.side)
                picture.overlays.append(spray_mark(at, colour, burst, 1.1))
        since = (self.age - self.strikes[-1]) / _SPRAY_SECONDS
        gone = smooth(clamp(2 * since - 0.5))
        if 0 < since < 1:
            wave = fade(WHITE, 1 - since)
            picture.overlays.append(ring_mark((column, 0), wave, 0.5 + ease_out(since), 0.06))
        if gone:
            picture.front.append(replace(self._new, size=gone, brightness=clamp(2 - 2 * since)))
        opacity = min(clamp(self.age / 0.08), 1 - gone)
        picture.overlays.append(anvil_mark((column, foot - 0.5), side, opacity))

    @property
    def _height(self) -> int:
        return self.moved.before.height(self.moved.move.column)

    @property
    def _foot(self) -> float:
        """In rows above the floor."""
        first = self.strikes[0]
        if self.age < first:
            fallen = max(self.age - pace.HOIST_SECONDS, 0) / (first - pace.HOIST_SECONDS)
            return self._height + (self.moved.before.grid.rows - self._height) * (1 - fallen**2)
        whole, part = divmod((self.age - first) / pace.CRUSH_SECONDS, 1)
        return max(self._height - whole - part**2, 0)


_KINDS: dict[Effect, type[Motion]] = {
    Effect.DROP: _Drop,
    Effect.STONE: _Stone,
    Effect.REMOVE: _Pop,
    Effect.CONVERT: _Steal,
    Effect.PULL: _Pull,
    Effect.CRUSH: _Anvil,
}


def motion_of(moved: Moved, gravity: float, pulled: float) -> Motion:
    kind = _Trapdoor if Power.TRAPDOOR in moved.move.powers else _KINDS[moved.move.effect]
    return kind(moved, gravity, pulled)
