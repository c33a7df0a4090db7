"""A variant as plain tables, with the fields of the structs in parts.pxd."""

from collections.abc import Collection, Sequence
from typing import Any, TypeVar

from msgspec.structs import asdict, astuple, replace

from game.rules.fourdrop.grid import MOST_COLUMNS, Grid
from game.rules.fourdrop.shapes import DIRECTIONS, Pattern
from game.rules.fourdrop.variant import Effect, Incomes, PowerSpec, Then, Variant, Whose
from game.rules.power import Power
from game.rules.side import Side

Table = dict[str, Any]
OTHER_SHAPES = "shapes"  # What a bot may overlook, besides the lines in one direction.
_MOST_PATTERNS, _MOST_WAYS, _LARGEST_SHAPE = 24, 8, 64
_USEFUL_PURSE = 30  # A side that earns without end must still mind its discs.
_PLAIN_DROP = PowerSpec(Power.HINT, 0)
_T = TypeVar("_T")


def _padded(items: Sequence[_T], size: int, blank: _T) -> list[_T]:
    return [*items, *[blank] * (size - len(items))]


def board_table(grid: Grid) -> Table:
    names = ("columns", "rows", "stride", "full", "bottom", "edges", "top_rows")
    return {name: getattr(grid, name) for name in names} | {
        "odd_rows": sum(grid.bottom << row for row in range(0, grid.rows, 2)),
        "low_rows": sum(grid.bottom << row for row in range(grid.rows - 2)),
        "inner": [sum(grid.column_cells[steps : grid.columns - steps]) for steps in range(1, 5)],
        "column": _padded(grid.column_cells, MOST_COLUMNS + 1, 0),
        "centre_first": _padded(grid.centre_first, MOST_COLUMNS, 0),
    }


def _way(spec: PowerSpec) -> Table:
    return {
        "effect": list(Effect).index(spec.effect),
        "price": spec.price,
        "bite": spec.bite,
        "on_own": spec.target is not Whose.THEIRS,
        "on_theirs": spec.target is not Whose.OWN,
        "drops_twice": spec.then is Then.DROP,
        "ices": spec.ices,
        "spreads": spec.spreads,
        "may_win": spec.adds_wins,
    }


def _shape(pattern: Pattern) -> Table:
    offsets = bytes(pattern.offsets).ljust(_LARGEST_SHAPE)
    return {"anchors": pattern.anchors, "size": len(pattern.offsets), "offsets": offsets}


def player_table(
    variant: Variant, side: Side, specs: Sequence[PowerSpec], overlooks: Collection[str]
) -> Table:
    """`specs` are its ways from 1 on, the cheapest first."""
    rules, wins = variant.of(side), variant.shapes(side)
    seen = [way not in overlooks for way in DIRECTIONS]
    quick = [variant.grid.full if sees and rules.line == 4 else 0 for sees in seen]
    lines = [wins.lines[n] for n, sees in enumerate(seen) if sees and not quick[n]]
    others = () if OTHER_SHAPES in overlooks else wins.others
    shapes = [_shape(pattern) for pattern in (*lines, *others) if pattern.anchors]
    incomes = rules.incomes if variant.has_purses else Incomes()
    return dict(zip(DIRECTIONS, quick, strict=True)) | {
        "shape_count": len(shapes),
        "shapes": _padded(shapes, _MOST_PATTERNS, _shape(Pattern(0, ()))),
        "way_count": len(specs) + 1,
        "ways": _padded([*map(_way, (_PLAIN_DROP, *specs))], _MOST_WAYS, _way(_PLAIN_DROP)),
        "markup": rules.markup * variant.has_purses,
        "useful_purse": _USEFUL_PURSE if any(spec.price for spec in specs) else 0,
        "wins_by_power": any(spec.adds_wins for spec in specs),
        "pops_out": rules.pops_out,
        "skates": rules.skates,
        "glued": rules.glued,
        "bites": any(spec.bite for spec in specs),
        "earns_more": any(astuple(replace(incomes, chip=0, cut=0))),
        "earns": asdict(incomes),
    }
