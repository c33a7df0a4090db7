"""The game that a scene shows, as speech needs to know it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from game.match.table import Table
from game.rules.fourdrop.grid import MOST_COLUMNS
from game.rules.fourdrop.moves import Line
from game.rules.side import Side

COLUMN_IDS = tuple(f"column {column}" for column in range(MOST_COLUMNS))  # Of their controls.


@dataclass(frozen=True)
class SpokenGame:
    table: Table[Any] | None
    accepts: bool = False  # A person here may move now.
    names: dict[Side, str] | None = None  # With none, the sides go by their colours.
    wins: dict[Side, int] | None = None
    line: Line | None = None  # What the board shows, if no round is being played on it.
    verdicts: Mapping[int, str] = field(default_factory=dict)  # By column.
