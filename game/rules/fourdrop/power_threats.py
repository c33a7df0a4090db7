"""Wins that a side could buy in its next turn, and that no plain drop would give it."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.fourdrop.moves import Move, legal_columns, objection_to_buying, play
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.threats import Threat, playable_threats
from game.rules.fourdrop.variant import PowerSpec
from game.rules.side import Side


class PowerThreat(NamedTuple):
    spec: PowerSpec
    side: Side
    column: int  # In which the power is used.
    shape: int


def power_wins(position: Position) -> list[PowerThreat]:
    """Of the side to move, with what is in its purse."""
    side, found = position.turn, []
    plain = position.threats(side) & position.landings
    for spec in position.rules.powers:
        if not spec.adds_wins or objection_to_buying(position, spec):
            continue
        for column in legal_columns(position, (spec,)):
            after = play(position, Move(column, (spec,)))
            seconds: tuple[Threat, ...] = playable_threats(after, side) if after.second_drop else ()
            shapes = [each.shape for each in seconds if each.column not in after.shut]
            shapes += after.shapes_of(side)
            found += [PowerThreat(spec, side, column, each) for each in shapes if not each & plain]
    return found


@lru_cache(maxsize=4)
def standing_power_threats(position: Position) -> list[PowerThreat]:
    """What the waiting side could do if it were its turn."""
    if position.outcome or not position.variant.has_purses:
        return []
    side, turns = position.turn.other, position.turns + 1
    return power_wins(replace(position, turn=side, turns=turns, ice=(), second_drop=None))


@lru_cache(maxsize=4)
def drops_that_allow(position: Position) -> dict[int, PowerThreat]:
    """By column, the plain drops after which the waiting side could buy a win."""
    rival = position.variant.of(position.turn.other)
    if not position.variant.has_purses or not any(spec.adds_wins for spec in rival.powers):
        return {}
    wins = {c: power_wins(play(position, Move(c))) for c in legal_columns(position)}
    return {column: found[0] for column, found in wins.items() if found}
