"""What a move costs, and what it pays into either purse."""

from typing import NamedTuple

from msgspec.structs import replace

from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import PowerSpec
from game.rules.side import Side

BITE = "bite"
WAGE_TURNS = 4


class Pay(NamedTuple):
    side: Side
    source: str  # A field of `Incomes`, or `BITE`, which comes out of the other purse.
    times: int
    amount: int


def turns_to_wage(position: Position, side: Side) -> int:
    """How many of its own turns the side must finish, with one that is under way."""
    played = (position.turns + (side is not position.turn)) // 2
    return WAGE_TURNS - played % WAGE_TURNS


def new_threats(before: Position, after: Position) -> int:
    """The holes in which the mover would now win, and would not have before."""
    return after.threats(before.turn) & ~before.threats(before.turn)


def _occasions(before: Position, drops: bool, after: Position) -> dict[str, int]:
    """How often the mover has earned each income."""
    side, grid, incomes = before.turn, before.grid, before.rules.incomes
    cell = after.taken & ~before.taken if drops else 0
    holes = {
        "chip": cell & before.chips,
        "block": incomes.block and cell & before.threats(side.other),
        "edge": cell & grid.edges,
        "high": cell & grid.top_rows,
        "stack": cell >> 1 & before.mine,
        "cover": cell >> 1 & before.theirs & before.theirs << 1,
        "threat": incomes.threat and new_threats(before, after),
        "wage": after.turn is not side and turns_to_wage(before, side) == 1,
    }
    return {source: cells.bit_count() for source, cells in holes.items() if cells}


def settle(
    before: Position, specs: tuple[PowerSpec, ...], drops: bool, after: Position
) -> tuple[Position, list[Pay]]:
    """`after` has the board that follows a move with these powers. This gives it its purses."""
    if not before.variant.has_purses:
        return after, []
    side, rules, other = before.turn, before.rules, before.turn.other
    pays = [
        Pay(side, source, times, times * getattr(rules.incomes, source))
        for source, times in _occasions(before, drops, after).items()
    ]
    own, theirs = before.purse(side) + sum(pay.amount for pay in pays), before.purse(other)
    bought = list(before.bought)
    for spec in specs:
        cut = before.variant.of(other).incomes.cut
        bite = min(spec.bite, theirs + cut) if after.ice and after.turn is other else 0
        own, theirs = own + bite - before.price(spec), theirs + cut - bite
        pays += [Pay(other, "cut", 1, cut), Pay(side, BITE, 1, bite)]
        if rules.markup:
            letters = bought[side is Side.YELLOW] + spec.power.letter
            bought[side is Side.YELLOW] = "".join(sorted(letters))
    purses = (own, theirs) if side is Side.RED else (theirs, own)
    paid = [pay for pay in pays if pay.amount]
    return replace(after, purses=purses, bought=(bought[0], bought[1])), paid
