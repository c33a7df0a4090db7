"""Turns moves into motion. The position changes first, and the picture catches up."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from pygame.math import lerp

from game.match import pace
from game.render.board import BoardPicture, Disc, Mark, discs_of
from game.render.board_marks import RING, add_glowing_ring, last_move_mark, last_pop_mark
from game.render.charm_marks import skates_mark
from game.render.colour import WHITE, fade
from game.render.easing import bump, clamp, ease_out, smooth
from game.render.looks import Look
from game.render.power_marks import chip_mark, ice_mark, lost_chip_mark, taken_chip_mark
from game.rules.fourdrop.charm_acts import hand_of
from game.rules.fourdrop.grid import Cell
from game.rules.fourdrop.moves import Line, Moved
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import Effect
from game.scenes.board.motions import Motion, motion_of

_LIGHT_UP_GAP = 0.13
_WIN_SECONDS = 1.6
_SPILL_SECONDS = 0.75
_SHAKE_SECONDS = 0.35
_CHANGE_SECONDS = {"chip": 0.8, "lost_chip": 0.8, "freeze": 0.55, "spread": 0.55, "crack": 0.6}
_SPREAD_DELAY = 0.3
_SKATED_ICE = 0.4  # The opacity of ice that does not stop the side to move.


def drop_cue(cue: str, look: Look) -> str:
    """A clack in the set's material. Any other cue stays as it is."""
    return cue.replace("clack", f"clack_{look.material}")


def _last_mark(moved: Moved) -> Mark | None:
    if moved.move.effect is Effect.PULL:
        return last_pop_mark(moved.move.column)
    return last_move_mark(*moved.cell) if moved.move.effect is not Effect.REMOVE else None


@dataclass
class _Change:
    """A chip that is taken or lost, or ice that grows, spreads or cracks."""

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
        self._motions: list[Motion] = []
        self._changes: list[_Change] = []
        self._last: Mark | None = None
        self._spilled: list[Disc] = []
        self._since_spill = math.inf
        self._since_shake = math.inf

    @property
    def moving(self) -> bool:
        lighting_up = self.since_landing < _WIN_SECONDS and bool(self.position.winning_cells)
        shaking = self._since_shake < _SHAKE_SECONDS
        return bool(self._motions or self._changes or self._spilled) or lighting_up or shaking

    @property
    def shake(self) -> float:
        """How far the board is off centre, in cells."""
        progress = clamp(self._since_shake / _SHAKE_SECONDS)
        return 0.09 * math.sin(progress * 3 * math.tau) * (1 - progress)

    @property
    def jolt(self) -> float:
        """How far something heavy has knocked the board down, in cells."""
        return sum(motion.jolt for motion in self._motions)

    @property
    def _winning_cells(self) -> list[Cell]:
        """A pop can give the loser a line too, which stays dark."""
        position = self.position
        winner = position.outcome.winner if position.outcome else None
        return [cell for cell in position.winning_cells if position.at(*cell) is winner]

    def show(self, position: Position) -> None:
        """Jump to a position."""
        self.position, self._last = position, None
        self._motions, self._changes, self.since_landing = [], [], math.inf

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
        motion = motion_of(event, gravity, self.pulled)
        whole = move.effect in (Effect.PULL, Effect.CRUSH)
        upset = {(move.column, row) for row in range(before.grid.rows)} if whole else {cell}
        self._motions = [m for m in self._motions if upset.isdisjoint(m.cells)] + [motion]
        self.position, self.column, self.since_landing = after, move.column, -motion.landing
        self._last, age = _last_mark(event), self.since_landing
        if before.chips != after.chips:
            cue = "chip" if event.takes_chip else "lost_chip"
            hand = hand_of(before.variant, before.turn)  # A charm shows its own share.
            gain = (before.rules.incomes.chip - sum(c.incomes.chip for c in hand)) * move.drops
            self._changes.append(_Change(cue, cell, age, gain))
        if after.turn is not before.turn:
            self._changes = [c for c in self._changes if c.cue not in ("freeze", "spread")]
            self._changes += [_Change("crack", (column, 0), age) for column in before.ice]
            self._changes += [_Change("freeze", (column, 0), age) for column in after.ice[:1]]
            self._changes += [_Change("spread", (c, 0), age - _SPREAD_DELAY) for c in after.ice[1:]]
        for beat in (beat for beat in motion.beats if not beat.at):
            self._on_sound(beat.cue, beat.volume)

    def update(self, dt: float) -> None:
        for motion in self._motions:
            for beat in motion.beats:
                if motion.age < beat.at <= motion.age + dt:
                    self._on_sound(beat.cue, beat.volume)
            motion.age += dt
        self._motions = [motion for motion in self._motions if motion.age < motion.seconds]
        for cue in dict.fromkeys(c.cue for c in self._changes if c.age < 0 <= c.age + dt):
            self._on_sound(cue, 0.9)
        for change in self._changes:
            change.age += dt
        self._changes = [change for change in self._changes if change.progress < 1]
        self.since_landing += dt
        self._since_shake += dt
        self._since_spill += dt
        if self._since_spill > _SPILL_SECONDS:
            self._spilled = []

    def picture(self) -> BoardPicture:
        in_motion = {cell for motion in self._motions for cell in motion.cells}
        resting = [d for d in discs_of(self.position) if (d.column, d.row) not in in_motion]
        picture = BoardPicture(resting, [self._spilling(disc) for disc in self._spilled])
        for motion in self._motions:
            motion.add_to(picture)
        self._add_chips(picture)
        self._add_ice(picture)
        if self.since_landing > 0 and (winning := self._winning_cells):
            self._light_up(picture, winning)
        elif self._last and not self._motions:
            picture.overlays.append(self._last)
        return picture

    def _add_chips(self, picture: BoardPicture) -> None:
        position = self.position
        picture.behind += [chip_mark(*hole) for hole in position.grid.cells_of(position.chips)]
        for change in (change for change in self._changes if change.cue in ("chip", "lost_chip")):
            if change.age < 0:
                picture.behind.append(chip_mark(*change.hole))
            elif change.cue == "chip":
                picture.labels.append(taken_chip_mark(*change.hole, change.gain, change.progress))
            else:
                picture.labels.append(lost_chip_mark(*change.hole, change.progress))

    def _add_ice(self, picture: BoardPicture) -> None:
        position, growing = self.position, {}
        for change in self._changes:
            if change.cue == "crack":
                opacity = _SKATED_ICE if position.variant.of(position.turn.other).skates else 1
                cracking = ice_mark(change.hole[0], cracked=change.progress, opacity=opacity)
                picture.overlays.append(cracking)
            elif change.cue in ("freeze", "spread"):
                growing[change.hole[0]] = change.progress
        for column in position.ice:
            progress = growing.get(column, 1.0)
            skated = 0.0 if position.shut else clamp(3 * progress - 2)
            way, opacity = column - position.ice[0], lerp(1, _SKATED_ICE, skated)
            if progress:
                picture.overlays.append(ice_mark(column, ease_out(progress), 0, way, opacity))
            if skated and column in position.open_columns:
                picture.overlays.append(skates_mark(column, position.height(column), skated))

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
