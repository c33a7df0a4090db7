"""The motion of a Duel's chips and ice, beside that of its discs."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from game.render.board import BoardPicture
from game.render.duel_marks import ChipMark, IceMark, TakenChipMark
from game.render.easing import clamp, ease_out
from game.ai.exact.bitboard import Cell, cells_of
from game.rules.fourdrop.duel import DuelPosition
from game.rules.fourdrop.position import Position

_CHIP_SECONDS = 0.8
_GROW_SECONDS = 0.55
_CRACK_SECONDS = 0.6


@dataclass
class _Change:
    cue: str
    seconds: float
    hole: Cell
    age: float  # Negative until the move that causes it has landed.

    @property
    def progress(self) -> float:
        return clamp(self.age / self.seconds)


class DuelAnimator:
    def __init__(self, on_sound: Callable[[str, float], None]) -> None:
        self._on_sound = on_sound
        self._changes: list[_Change] = []

    @property
    def moving(self) -> bool:
        return bool(self._changes)

    def clear(self) -> None:
        self._changes = []

    def apply(self, before: Position, after: Position, until_landing: float) -> None:
        if not isinstance(before, DuelPosition) or not isinstance(after, DuelPosition):
            return
        changes = [("chip", _CHIP_SECONDS, hole) for hole in cells_of(before.chips ^ after.chips)]
        if before.ice != after.ice and before.ice is not None:
            changes.append(("crack", _CRACK_SECONDS, (before.ice, 0)))
        if before.ice != after.ice and after.ice is not None:
            changes.append(("freeze", _GROW_SECONDS, (after.ice, 0)))
        self._changes += [_Change(*change, age=-until_landing) for change in changes]

    def update(self, dt: float) -> None:
        for change in self._changes:
            if change.age < 0 <= change.age + dt:
                self._on_sound(change.cue, 0.9)
            change.age += dt
        self._changes = [change for change in self._changes if change.progress < 1]

    def add_to(self, picture: BoardPicture, position: Position) -> None:
        if not isinstance(position, DuelPosition):
            return
        picture.behind += [ChipMark(*hole) for hole in cells_of(position.chips)]
        grown = math.inf
        for change in self._changes:
            if change.cue == "freeze":
                grown = ease_out(change.progress)
            elif change.cue == "crack":
                picture.overlays.append(IceMark(change.hole[0], cracked=change.progress))
            elif change.age < 0:
                picture.behind.append(ChipMark(*change.hole))
            else:
                picture.labels.append(TakenChipMark(*change.hole, change.progress))
        if position.ice is not None and grown:
            picture.overlays.append(IceMark(position.ice, min(grown, 1.0)))
