"""Charms and rules of the table, from data/, and the variant that two hands make."""

from collections.abc import Collection, Iterable, Sequence
from enum import Enum
from functools import cache, lru_cache

from msgspec.structs import astuple, replace

from game.rules.fourdrop.grid import Grid
from game.rules.fourdrop.variant import (
    Incomes,
    PowerSpec,
    ShapeDrawing,
    SideRules,
    Variant,
    variants,
)
from game.rules.power import Power
from game.rules.side import Side
from game.system.data import Record, entries

MOST_SHAPES = 2  # In one hand. A board with more is too hard to read.
MOST_TURNS = 70
SLOW_START = 10  # Turns in all.


class Kind(Enum):
    INCOME = "income"
    PRICE = "price"
    TWIST = "twist"
    POWER = "power"
    SHAPE = "shape"


class PowerChange(Record, frozen=True):
    power: Power | None = None  # With none, every power.
    discount: int = 0
    spreads: bool = False
    bite: int = 0
    may_win: bool = False

    def applies_to(self, spec: PowerSpec) -> bool:
        return self.power in (None, spec.power)

    def applied(self, spec: PowerSpec) -> PowerSpec:
        return replace(
            spec,
            price=max(spec.price - self.discount, 1),
            spreads=spec.spreads or (self.spreads and spec.ices),
            bite=spec.bite + self.bite * spec.ices,
            may_win=spec.may_win or self.may_win,
        )


class Bend(Record, frozen=True, eq=False):
    """A change to one side's rules. A field adds to the one of its name in `SideRules`."""

    id: str
    name: str
    text: str
    purse: int = 0
    incomes: Incomes = Incomes()
    powers: tuple[PowerSpec, ...] = ()
    changes: tuple[PowerChange, ...] = ()
    surcharge: int = 0  # On each of the opponent's powers.
    shapes: tuple[ShapeDrawing, ...] = ()
    wraps: bool = False
    skates: bool = False
    glued: bool = False
    starts_in: tuple[int, ...] = ()  # Columns from 0, counted from the left by Red only.


class Charm(Bend, frozen=True, eq=False, kw_only=True):
    kind: Kind
    goes_with: tuple[str, ...] = ()  # Pointed out in a draft. It holds both ways,
    clashes: tuple[str, ...] = ()  # as does this: no hand has both.
    odds: float = 1.0  # Of being offered, against the others.

    def suits(self, other: "Charm") -> bool:
        return other.id in self.goes_with or self.id in other.goes_with

    def fits(self, hand: Collection[str]) -> bool:
        """Whether it may join those charms."""
        held = [charms()[each] for each in hand]
        clashes = any(each.id in self.clashes or self.id in each.clashes for each in held)
        shapes = sum(each.kind is Kind.SHAPE for each in (self, *held))
        return self.id not in hand and not clashes and shapes <= MOST_SHAPES


class TableRule(Bend, frozen=True, eq=False):
    """A boss's rule, which binds both sides."""

    word: str = "duel"  # Of the variant that it starts from.
    has_chips: bool = True
    stones: tuple[str, ...] = ()


@cache
def charms() -> dict[str, Charm]:
    return entries("charms.json", Charm, "id")


@cache
def table_rules() -> dict[str, TableRule]:
    return entries("table_rules.json", TableRule, "id")


def _bent(rules: SideRules, own: Sequence[Bend], theirs: Iterable[Bend]) -> SideRules:
    powers = [*rules.powers, *(spec for bend in own for spec in bend.powers)]
    surcharge = PowerChange(discount=-sum(bend.surcharge for bend in theirs))
    for change in (surcharge, *(change for bend in own for change in bend.changes)):
        powers = [change.applied(spec) if change.applies_to(spec) else spec for spec in powers]
    incomes = zip(astuple(rules.incomes), *(astuple(bend.incomes) for bend in own), strict=True)
    return replace(
        rules,
        purse=max(rules.purse + sum(bend.purse for bend in own), 0),
        incomes=Incomes(*map(sum, incomes)),
        powers=tuple(powers),
        markup=1,
        shapes=tuple(shape for bend in own for shape in bend.shapes),
        wraps=any(bend.wraps for bend in own),
        skates=any(bend.skates for bend in own),
        glued=any(bend.glued for bend in own),
        charms=tuple(bend.id for bend in own if isinstance(bend, Charm)),
    )


def _dropped(grid: Grid, taken: int, columns: Iterable[int]) -> int:
    discs = 0
    for column in columns:
        discs |= grid.landings(taken | discs) & grid.column_cells[column]
    return discs


@lru_cache(maxsize=16)
def charmed(
    red: tuple[str, ...], yellow: tuple[str, ...], rule: str = "", base: Variant | None = None
) -> Variant:
    """Duel, or the `base` made from it, with these hands, rising prices and a turn limit."""
    table = table_rules()[rule] if rule else TableRule("", "", "")
    base = base or variants()[table.word]
    reds, yellows = ([table, *(charms()[each] for each in hand)] for hand in (red, yellow))
    grid, last = base.grid, base.grid.columns - 1
    taken = sum(base.start_discs) | grid.named(table.stones)
    red_discs = _dropped(grid, taken, (c for bend in reds for c in bend.starts_in))
    mirrored = (last - c % grid.columns for bend in yellows for c in bend.starts_in)
    added = (red_discs, _dropped(grid, taken | red_discs, mirrored))
    bent = (_bent(base.red, reds, yellows), _bent(base.yellow or base.red, yellows, reds))
    sides = [
        replace(rules, discs=(*rules.discs, *grid.names(discs)))
        for rules, discs in zip(bent, added, strict=True)
    ]
    return replace(
        base,
        red=sides[0],
        yellow=sides[1],
        stones=table.stones,
        chips=base.chips * table.has_chips,
        turn_limit=MOST_TURNS,
        table_rule=rule or None,
    )


def with_slow_start(variant: Variant) -> Variant:
    """Once a hand has two charms, the shop opens late.

    A third of strong hands would otherwise force a win in five turns, by buying at once.
    """
    combines = any(variant.of(side).charms[1:] for side in Side)
    return replace(variant, shop_opens=SLOW_START) if combines else variant
