"""Turns moves into motion. The position changes first, and the picture catches up."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from pygame.math import lerp

from game.match import pace
from game.render.board import BoardPicture, Disc, Mark, discs_of
from game.render.board_marks import (
    RING,
    add_glowing_ring,
    burst_mark,
    last_move_mark,
    last_pop_mark,
    ring_mark,
)
from game.render.colour import WHITE, fade, hex_colour, light
from game.render.easing import bump, clamp, ease_out, smooth
from game.render.looks import Look
from game.render.power_marks import chip_mark, ice_mark, taken_chip_mark
from game.rules.fourdrop.grid import Cell
from game.rules.fourdrop.moves import Line, Moved, income
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import Effect, Then

_BOUNCES = (0.21, 0.07)  # Each rebound's share of the speed of impact.
_LIGHT_UP_GAP = 0.13
_STEAL_WAVE = hex_colour("#ff4fcb")
_WIN_SECONDS = 1.6
_SPILL_SECONDS = 0.75
_SHAKE_SECONDS = 0.35
_CHANGE_SECONDS = {"chip": 0.8, "freeze": 0.55, "crack": 0.6}
_PULL_BOUNCE_SECONDS, _PULL_BOUNCE = 0.14, 0.06  # Of a column that has fallen; the second in rows.
_HIGHEST_CLACK = 5  # The rows above it have its note.


def drop_cue(cue: str, look: Look) -> str:
    """A clack in the set's material. Any other cue stays as it is."""
    return cue.replace("clack", f"clack_{look.material}")


@dataclass
class _Tween:
    """One move playing out in one cell."""

    moved: Moved
    disc: Disc
    gravity: float
    age: float = 0.0

    @property
    def cells(self) -> list[Cell]:
        """Those that it draws itself."""
        return [self.moved.cell]

    @property
    def clacks(self) -> list[float]:
        return self.impacts if self.moved.move.drops else []

    @property
    def impacts(self) -> list[float]:
        """When a falling disc strikes, or when a power is done."""
        times = [pace.seconds_for(self.moved, self.gravity)]
        for share in _BOUNCES if self.moved.move.drops else ():
            times.append(times[-1] + 2 * share * times[0])
        return times

    def falling(self) -> Disc:
        start, height = 0.0, 0.0
        for end in self.impacts:
            if start <= self.age < end:
                rise = self.age - start if start else self.age + end
                height = self.gravity / 2 * rise * (end - self.age)
            start = end
        return replace(self.disc, row=self.disc.row + height)

    def add_to(self, picture: BoardPicture) -> None:
        disc, progress = self.disc, self.age / pace.POWER_SECONDS
        if self.moved.move.drops:
            picture.moving.append(self.falling())
        elif self.moved.move.effect is Effect.REMOVE:
            size, opacity = 1 + 0.45 * ease_out(progress * 3), clamp(1.5 - progress * 4)
            picture.front.append(replace(disc, size=size, opacity=opacity, brightness=1))
            for layer in (picture.overlays, picture.lights):
                layer.append(burst_mark(disc, progress))
        else:
            turn, lift = math.cos(math.pi * smooth(progress)), bump(progress)
            side = disc.side.other if turn > 0 else disc.side
            flipping = replace(disc, side=side, width=abs(turn), size=1 + 0.4 * lift)
            picture.front.append(replace(flipping, row=disc.row + 0.2 * lift, brightness=lift))
            wave, reach = fade(_STEAL_WAVE, clamp(2 - 2 * progress)), 0.4 + 0.7 * ease_out(progress)
            for layer, colour in ((picture.overlays, wave), (picture.lights, light(wave))):
                layer.append(ring_mark((disc.column, disc.row), colour, reach, 0.05))


@dataclass
class _Pull(_Tween):
    """The bottom disc drops out under the board, and its column slides down after it."""

    pulled: float = 0.0  # The rows that a hand has moved it already.

    @property
    def cells(self) -> list[Cell]:
        column = self.moved.move.column
        return [(column, row) for row in range(self.moved.after.height(column))]

    @property
    def clacks(self) -> list[float]:
        return self.impacts if self.cells else []

    @property
    def impacts(self) -> list[float]:
        return [pace.POWER_SECONDS, pace.POWER_SECONDS + _PULL_BOUNCE_SECONDS]

    def add_to(self, picture: BoardPicture) -> None:
        progress, cells = self.age / pace.POWER_SECONDS, self.cells
        fallen = self.pulled + 0.9 * progress + 0.8 * progress**2
        opacity, flash = clamp((1.9 - fallen) / 0.7), clamp(1 - 2 * progress)
        picture.moving.append(replace(self.disc, row=-fallen, opacity=opacity, brightness=flash))
        rebound = bump(clamp((self.age - pace.POWER_SECONDS) / _PULL_BOUNCE_SECONDS))
        left = (1 - self.pulled) * (1 - clamp((progress - 0.15) / 0.85) ** 2)
        above = left + _PULL_BOUNCE * rebound
        sliding = (d for d in discs_of(self.moved.after) if (d.column, d.row) in cells)
        picture.moving += [replace(disc, row=disc.row + above) for disc in sliding]


def _last_mark(moved: Moved) -> Mark | None:
    if moved.move.effect is Effect.PULL:
        return last_pop_mark(moved.move.column)
    return last_move_mark(*moved.cell) if moved.after.at(*moved.cell) else None


@dataclass
class _Change:
    """A chip that is taken, or ice that grows or cracks."""

    cue: str
    hole: Cell
    age: float  # Negative until the move that causes it has landed.
    gain: int = 0

    @property
    def progress(self) -> float:
        return clamp(self.age / _CHANGE_SECONDS[self.cue])


class BoardAnimator:
    def __init__(self, on_sound: Callable[[str, float], None] | None = None) -> None:
        self.position = Position()
        self.column = self.position.grid.columns // 2  # Of the last move.
        self.since_landing = math.inf  # Negative while the last move is still playing out.
        self._on_sound = on_sound or (lambda cue, volume: None)
        self.pulled = 0.0  # How many rows a column is being dragged down.
        self._tweens: list[_Tween] = []
        self._changes: list[_Change] = []
        self._last: Mark | None = None
        self._spilled: list[Disc] = []
        self._since_spill = math.inf
        self._since_shake = math.inf

    @property
    def moving(self) -> bool:
        lighting_up = self.since_landing < _WIN_SECONDS and bool(self.position.winning_cells)
        shaking = self._since_shake < _SHAKE_SECONDS
        return bool(self._tweens or self._changes or self._spilled) or lighting_up or shaking

    @property
    def shake(self) -> float:
        """How far the board is off centre, in cells."""
        progress = clamp(self._since_shake / _SHAKE_SECONDS)
        return 0.09 * math.sin(progress * 3 * math.tau) * (1 - progress)

    @property
    def _winning_cells(self) -> list[Cell]:
        """A pop can give the loser a line too, which stays dark."""
        position = self.position
        winner = position.outcome.winner if position.outcome else None
        return [cell for cell in position.winning_cells if position.at(*cell) is winner]

    def show(self, position: Position) -> None:
        """Jump to a position."""
        self.position, self._last = position, None
        self._tweens, self._changes, self.since_landing = [], [], math.inf

    def show_line(self, line: Line) -> None:
        """Jump to the end of a line, with its last move marked."""
        self.show(line.end)
        if line.moves:
            self._last = _last_mark(Moved.of(line, len(line.moves) - 1))

    def spill(self, position: Position) -> None:
        """Let the discs fall out of the bottom, and show another position."""
        picture = self.picture()
        if discs := picture.discs + picture.moving:
            self._spilled, self._since_spill = discs, 0.0
            self._on_sound("spill", 1.0)
        self.show(position)

    def refuse(self, shake: bool = True) -> None:
        self._on_sound("refuse", 1.0)
        if shake:
            self._since_shake = 0.0

    def apply(self, event: Moved, gravity: float = pace.GRAVITY) -> None:
        move, before, after, cell = event.move, event.before, event.after, event.cell
        pulls = move.effect is Effect.PULL
        side = before.at(*cell) if pulls else after.at(*cell) or before.at(*cell)
        assert side
        moving = (event, Disc(side, *cell), gravity)
        tween = _Pull(*moving, pulled=self.pulled) if pulls else _Tween(*moving)
        upset = {(move.column, row) for row in range(before.grid.rows)} if pulls else {cell}
        self._tweens = [t for t in self._tweens if upset.isdisjoint(t.cells)] + [tween]
        self.position, self.column, self.since_landing = after, move.column, -tween.impacts[0]
        self._last = _last_mark(event)
        if event.takes_chip:
            self._changes.append(_Change("chip", cell, self.since_landing, income(before, move)))
        for cue, ice in (("crack", before.ice), ("freeze", after.ice)):
            for column in ice if before.ice != after.ice else ():
                self._changes.append(_Change(cue, (column, 0), self.since_landing))
        if not move.drops or move.then is not Then.NOTHING:
            self._on_sound("pull" if pulls else move.powers[-1].value, 1.0)

    def update(self, dt: float) -> None:
        for tween in self._tweens:
            for bounce, impact in enumerate(tween.clacks):
                if tween.age < impact <= tween.age + dt:
                    row = min(tween.moved.cell[1], _HIGHEST_CLACK)
                    self._on_sound(f"clack_{row}", 0.35**bounce)
            tween.age += dt
        self._tweens = [tween for tween in self._tweens if tween.age < tween.impacts[-1]]
        for change in self._changes:
            if change.age < 0 <= change.age + dt:
                self._on_sound(change.cue, 0.9)
            change.age += dt
        self._changes = [change for change in self._changes if change.progress < 1]
        self.since_landing += dt
        self._since_shake += dt
        self._since_spill += dt
        if self._since_spill > _SPILL_SECONDS:
            self._spilled = []

    def picture(self) -> BoardPicture:
        tweened = {cell for tween in self._tweens for cell in tween.cells}
        resting = [d for d in discs_of(self.position) if (d.column, d.row) not in tweened]
        picture = BoardPicture(resting, [self._spilling(disc) for disc in self._spilled])
        for tween in self._tweens:
            tween.add_to(picture)
        self._add_chips_and_ice(picture)
        if self.since_landing > 0 and (winning := self._winning_cells):
            self._light_up(picture, winning)
        elif self._last and not self._tweens:
            picture.overlays.append(self._last)
        return picture

    def _add_chips_and_ice(self, picture: BoardPicture) -> None:
        position, grown = self.position, 1.0
        picture.behind += [chip_mark(*hole) for hole in position.grid.cells_of(position.chips)]
        for change in self._changes:
            if change.cue == "freeze":
                grown = ease_out(change.progress)
            elif change.cue == "crack":
                picture.overlays.append(ice_mark(change.hole[0], cracked=change.progress))
            elif change.age < 0:
                picture.behind.append(chip_mark(*change.hole))
            else:
                picture.labels.append(taken_chip_mark(*change.hole, change.gain, change.progress))
        picture.overlays += [ice_mark(column, grown) for column in position.ice if grown]

    def _spilling(self, disc: Disc) -> Disc:
        seconds = max(self._since_spill - 0.022 * disc.column - 0.012 * disc.row, 0)
        row = disc.row - pace.GRAVITY * 0.4 * seconds**2
        opacity = disc.opacity * clamp(1 + (row + 0.8) / 1.2)
        return replace(disc, row=row, opacity=opacity, brightness=0)

    def _light_up(self, picture: BoardPicture, winning: list[Cell]) -> None:
        gap = min(_LIGHT_UP_GAP, 1 / len(winning))
        lit: dict[tuple[float, float], float] = {
            cell: ease_out((self.since_landing - 0.2 - index * gap) / 0.25)
            for index, cell in enumerate(winning)
        }
        dimmed = 1 - 0.5 * smooth(self.since_landing / 0.5)
        for index, disc in enumerate(picture.discs):
            if (shine := lit.get((disc.column, disc.row))) is None:
                picture.discs[index] = replace(disc, opacity=dimmed)
            else:
                picture.discs[index] = replace(disc, brightness=0.7 * bump(shine))
        for cell, amount in lit.items():
            if amount:
                add_glowing_ring(picture, cell, fade(WHITE, amount), lerp(0.62, RING, amount))
