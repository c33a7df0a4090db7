"""The rules and the board that a typed position is read under, where it names none itself."""

from typing import NamedTuple

from msgspec.structs import replace

from game.rules.fourdrop.grid import Grid
from game.rules.fourdrop.house_rules import BOARDS, house_variant
from game.rules.fourdrop.variant import Variant


class AskedRules(NamedTuple):
    """What is None follows from the text, or else is as in plain Connect Four."""

    rule_set: str | None = None
    grid: Grid | None = None

    @property
    def grids(self) -> list[Grid]:
        """The boards that a drawing or a list of cells may have."""
        offered = (house_variant(self.rule_set or "classic", board).grid for board in BOARDS)
        return [self.grid] if self.grid else list(dict.fromkeys(offered))

    def variant(self, grid: Grid | None = None) -> Variant:
        grid = grid or self.grid or self.grids[0]
        return replace(house_variant(self.rule_set or "classic", str(grid)), grid=grid)


ANY_RULES = AskedRules()
