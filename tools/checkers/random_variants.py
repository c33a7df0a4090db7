"""Variants that nobody would design, for checks that must hold under any rules."""

from contextlib import suppress
from random import Random

from msgspec.structs import replace

from game.modes.after_hours.run import SLOTS, random_hand
from game.rules.fourdrop.charms import charmed, table_rules, with_slow_start
from game.rules.fourdrop.grid import Grid
from game.rules.fourdrop.position import Position, random_chips
from game.rules.fourdrop.variant import (
    Effect,
    Incomes,
    PowerSpec,
    SideRules,
    Then,
    Variant,
    Whose,
    variants,
)
from game.rules.power import Power
from game.rules.side import Side

GRIDS = (*(Grid(columns, rows) for columns in range(6, 10) for rows in (5, 6)), Grid(8, 7))


def _shape(rng: Random) -> tuple[str, ...]:
    """It may have gaps and overhangs, or be too large for the board."""
    width, height = rng.choice([(2, 2), (2, 3), (3, 2), (3, 3), (4, 3), (9, 1), (2, 7)])
    cells = rng.sample(range(width * height), min(rng.randint(3, 6), width * height))
    marks = "".join("#" if cell in cells else "." for cell in range(width * height))
    return tuple(marks[start : start + width] for start in range(0, len(marks), width))


def _spec(rng: Random, power: Power) -> PowerSpec:
    while True:
        with suppress(ValueError):  # The rules say which of these go together.
            return PowerSpec(
                power,
                price=rng.choice([0, 1, 2, 3, 4, 5, 6, 9, 20]),
                effect=rng.choice(list(Effect)),
                target=rng.choice([*Whose, Whose.THEIRS]),
                then=rng.choice([Then.NOTHING, Then.DROP, Then.DROP]),
                ices=rng.random() < 0.4,
                spreads=rng.random() < 0.15,
                bite=rng.choice([0, 0, 0, 0, 2]),
                may_win=rng.random() < 0.4,
            )


def _side(rng: Random, discs: list[str]) -> SideRules:
    powers = [power for power in Power if power is not Power.HINT]
    amounts = (0, 0, 0, 0, 1, 3, 20)
    return SideRules(
        line=rng.choice([3, 4, 4, 4, 4, 5, 5, 6, 9]),
        shapes=tuple(_shape(rng) for _ in range(rng.choice([0, 0, 0, 1, 2, 8]))),
        wraps=rng.random() < 0.15,
        markup=rng.choice([0, 1, 3]),
        skates=rng.random() < 0.2,
        glued=rng.random() < 0.2,
        discs=tuple(discs),
        purse=rng.choice([0, 2, 5, 20]),
        incomes=Incomes(*(rng.choice(amounts) for _ in Incomes.__struct_fields__)),
        powers=tuple(_spec(rng, p) for p in rng.sample(powers, rng.randint(0, 4))),
    )


def random_variant(rng: Random) -> Variant:
    grid = rng.choice(GRIDS)
    if rng.random() < 0.1:  # A small board makes for full boards and repeats.
        grid, line = rng.choice([(grid, 4), (Grid(4, 4), 4), (Grid(5, 4), 5)])
        return Variant(
            "Random", grid, replace(variants()["popout"].red, line=line), repeats_draw=True
        )
    while True:
        taken = 0
        for column in rng.choices(range(grid.columns), k=rng.choice([0, 0, 3, 10])):
            taken |= grid.landings(taken) & grid.column_cells[column]
        holes = rng.sample(grid.names(taken), taken.bit_count())
        stones = [holes.pop()] if holes and rng.random() < 0.5 else []
        with suppress(ValueError):
            return Variant(
                name="Random",
                grid=grid,
                red=_side(rng, holes[::2]),
                yellow=_side(rng, holes[1::2]) if holes or rng.random() < 0.5 else None,
                stones=tuple(stones),
                chips=rng.choice([0, 4, 8, 16]),
                second_player_bonus=rng.choice([0, 1, 6]),
                turn_limit=rng.choice([0, 0, 0, rng.randint(1, 70), 40]),
            )


def random_opening(rng: Random) -> Position:
    variant = random_variant(rng)
    return Position.opening(variant, rng.choice(list(Side)), random_chips(variant, rng))


def charmed_opening(rng: Random) -> Position:
    red, yellow = (random_hand(rng.randint(0, SLOTS), rng) for _ in Side)
    variant = with_slow_start(charmed(red, yellow, rng.choice(["", "", "", *table_rules()])))
    return Position.opening(variant, rng.choice(list(Side)), random_chips(variant, rng))
