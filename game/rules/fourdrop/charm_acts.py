"""Which charms a move has set off, so that each can light up when it acts."""

from typing import NamedTuple

from game.rules.fourdrop.charms import Charm, charms
from game.rules.fourdrop.moves import Moved
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.purses import BITE
from game.rules.fourdrop.shapes import WinningShapes, shapes_on
from game.rules.fourdrop.variant import Variant
from game.rules.side import Side


class Act(NamedTuple):
    side: Side
    charm: Charm
    pay: int = 0  # Into its owner's purse.


def hand_of(variant: Variant, side: Side) -> list[Charm]:
    """Without any that a later release has dropped. The variant still holds what those did."""
    return [charms()[name] for name in variant.of(side).charms if name in charms()]


def shapes_of(charm: Charm, variant: Variant, side: Side) -> WinningShapes:
    """Those that the charm adds to the side's straight lines."""
    return shapes_on(variant.grid, variant.of(side).line, charm.shapes, charm.wraps).unusual


def charm_behind(variant: Variant, side: Side, shape: int) -> Charm | None:
    """The charm by which this set of holes wins."""
    hand = hand_of(variant, side)
    return next((each for each in hand if shapes_of(each, variant, side).is_among(shape)), None)


def opening_acts(start: Position) -> list[Act]:
    """The charms that have filled a purse or placed a disc before the first move."""
    hands = ((side, charm) for side in Side for charm in hand_of(start.variant, side))
    return [Act(side, c, max(c.purse, 0)) for side, c in hands if c.purse > 0 or c.starts_in]


def acts_in(moved: Moved) -> list[Act]:
    found = []
    for side in (moved.before.turn, moved.before.turn.other):
        for charm in hand_of(moved.before.variant, side):
            pay = _pay(moved, side, charm)
            if pay or _has_helped(moved, side, charm):
                found.append(Act(side, charm, pay))
    return found


def _pay(moved: Moved, side: Side, charm: Charm) -> int:
    bites = any(change.bite for change in charm.changes)
    return sum(
        pay.amount * bites if pay.source == BITE else pay.times * getattr(charm.incomes, pay.source)
        for pay in moved.pays
        if pay.side is side
    )


def _has_helped(moved: Moved, side: Side, charm: Charm) -> bool:
    """Whether it has bent the move in any way but by paying."""
    before, after, move = moved.before, moved.after, moved.move
    if side is not before.turn:
        return bool(charm.surcharge and move.specs)
    shapes, has_won = shapes_of(charm, before.variant, side), bool(after.shapes_of(side))
    threats = [shapes.completions(each.discs(side)) & ~each.taken for each in (before, after)]
    used = (*move.specs, before.second_drop)
    changes = [c for c in charm.changes for spec in used if spec and c.applies_to(spec)]
    return (
        shapes.is_among(after.discs(side))
        or bool(threats[1] & ~threats[0])
        or (charm.skates and move.column in before.ice)
        or any(spec.power in move.powers for spec in charm.powers)
        or any(change.may_win and has_won for change in changes)
        or bool(move.specs and any(c.discount or (c.spreads and after.ice[1:]) for c in changes))
    )
