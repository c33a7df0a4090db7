"""A round as it is saved."""

import os
from dataclasses import dataclass, field

from game.ai.levels import Level
from game.play.powers import Power
from game.rules.board import Side
from game.rules.moves import Line, Move


def new_id() -> str:
    """Never from a seeded generator: two runs with one seed must not share ids."""
    return os.urandom(8).hex()


@dataclass(frozen=True)
class RoundRecord:
    line: Line
    level: Level | None  # None with two players.
    id: str = field(default_factory=new_id)
    lowest_level: Level | None = None
    armed: dict[Power, str] = field(default_factory=dict)  # Each with its receipt.
    frozen: dict[Side, float] = field(default_factory=dict)
    hint_wanted: bool = False
    used_hints: bool = False
    held: dict[Side, str] = field(default_factory=dict)  # Extra Turns of the side not to move.
    classic: bool = False
    used_undo: bool = False
    undone: tuple[Move, ...] = ()  # What Redo would play, first move first.
    hinted_columns: frozenset[int] = frozenset()

    @property
    def credited_level(self) -> Level | None:
        return self.lowest_level or self.level
