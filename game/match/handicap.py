"""Handicaps: a head start that one side has in every round of a match."""

from enum import Enum

from msgspec.structs import replace

from game.rules.fourdrop.grid import Value
from game.rules.fourdrop.variant import Variant
from game.rules.side import Side

EXTRA_PURSE = 3


class Favour(Enum):
    STARTS = "starts"
    DISC = "disc"  # A start disc in the centre column.
    PURSE = "purse"


class Handicap(Value, frozen=True):
    side: Side  # The one that it helps.
    favour: Favour

    def __str__(self) -> str:
        return f"{self.side.value}-{self.favour.value}"

    @classmethod
    def parse(cls, text: str) -> "Handicap":
        side, _, favour = text.partition("-")
        return cls(Side(side), Favour(favour))

    def applied_to(self, variant: Variant) -> Variant:
        """Of two centre columns, the disc takes the left."""
        own, grid = variant.of(self.side), variant.grid
        if self.favour is Favour.STARTS:
            return variant
        if self.favour is Favour.DISC:
            own = replace(own, discs=(*own.discs, *grid.names(grid.bit(grid.centre_first[0], 0))))
        else:
            own = replace(own, purse=own.purse + EXTRA_PURSE)
        red, yellow = (own if side is self.side else variant.of(side) for side in Side)
        return replace(variant, red=red, yellow=yellow)


HANDICAPS = tuple(Handicap(side, favour) for side in Side for favour in Favour)


def handicaps_for(variant: Variant) -> list[Handicap]:
    return [each for each in HANDICAPS if variant.has_purses or each.favour is not Favour.PURSE]
