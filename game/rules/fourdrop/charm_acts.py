"""Which charms a move has set off, so that each can light up when it acts."""

from typing import NamedTuple

from game.rules.fourdrop.charms import Bend, Charm, TableRule, charmed, charms, table_rules
from game.rules.fourdrop.moves import Move, Moved, can_buy, objection
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.purses import BITE
from game.rules.fourdrop.shapes import WinningShapes, shapes_on
from game.rules.fourdrop.variant import Variant
from game.rules.refusal import Illegal, RefusedError
from game.rules.side import Side


class Act(NamedTuple):
    side: Side
    charm: Bend
    pay: int = 0  # Into its owner's purse.
    saving: int = 0  # Off the price of the power that its owner bought.


def hand_of(variant: Variant, side: Side) -> list[Charm]:
    """Without any that a later release has dropped. The variant still holds what those did."""
    return [charms()[name] for name in variant.of(side).charms if name in charms()]


def rule_of(variant: Variant) -> TableRule | None:
    return table_rules().get(variant.table_rule or "")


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
                found.append(Act(side, charm, pay, _saving(moved, side, charm)))
    return found


def all_acts_in(moved: Moved) -> list[Act]:
    """With what the rule of the table has paid."""
    rule, side = rule_of(moved.before.variant), moved.before.turn
    pay = _pay(moved, side, rule) if rule else 0
    return [*acts_in(moved), *([Act(side, rule, pay)] if rule and pay else [])]


def glue_acts(position: Position, refusal: RefusedError) -> list[Act]:
    """The charm by which the waiting side has caused this refusal."""
    side = position.turn.other
    is_stuck = refusal.reason in (Illegal.GLUED, Illegal.ALL_GLUED)
    return [Act(side, c) for c in hand_of(position.variant, side) if c.glued and is_stuck]


def glue_in_the_way(position: Position) -> list[Act]:
    """The charm that stops a power which the side to move could buy. A bot never tries one."""
    specs = (spec for spec in position.rules.powers if can_buy(position, spec))
    moves = (Move(column, (spec,)) for spec in specs for column in range(position.grid.columns))
    is_stuck = any(objection(position, move) is Illegal.GLUED for move in moves)
    return glue_acts(position, RefusedError(Illegal.GLUED)) if is_stuck else []


def _pay(moved: Moved, side: Side, charm: Bend) -> int:
    bites = any(change.bite for change in charm.changes)
    return sum(
        pay.amount * bites if pay.source == BITE else pay.times * getattr(charm.incomes, pay.source)
        for pay in moved.pays
        if pay.side is side
    )


def _saving(moved: Moved, side: Side, charm: Charm) -> int:
    """No price falls below 1, so this is the difference that the charm really makes."""
    variant = moved.before.variant
    if side is not moved.before.turn or not moved.move.specs or not charm.changes:
        return 0
    red, yellow = (
        tuple(c.id for c in hand_of(variant, each) if (each, c) != (side, charm)) for each in Side
    )
    bought, rule = moved.move.specs[-1], rule_of(variant)
    dearer = charmed(red, yellow, rule.id if rule else "").of(side).spec(bought.power)
    return max(dearer.price - bought.price, 0) if dearer else 0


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
