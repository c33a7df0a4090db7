"""A match against a friend elsewhere."""

from typing import Any

from msgspec.structs import replace

from game.match.match import Match
from game.rules.commands import Add, Buy, Command, Pick
from game.rules.fourdrop.variant import Variant
from game.rules.power import POWER_LETTERS
from game.rules.side import Side

NETWORK = "network"
POP_OUT_TURNS = 200  # Pop Out has no longest round, and a server keeps each in memory.


def bounded(variant: Variant) -> Variant:
    is_endless = variant.repeats_draw and not variant.turn_limit
    return replace(variant, turn_limit=POP_OUT_TURNS) if is_endless else variant


def own_side(match: Match[Any]) -> Side:
    return Side.YELLOW if match.setup.red.friend else Side.RED


def is_slow(match: Match[Any]) -> bool:
    return bool(match.setup.clock and match.setup.clock.days)


def is_your_move(match: Match[Any]) -> bool:
    """In a slow match, as far as the save knows. Between rounds, it is to ask for the next."""
    if not is_slow(match) or match.is_over:
        return False
    side = own_side(match)
    return match.state.turn is side if match.is_live else not match.is_ready(side)


def commands_of(move: str, is_race: bool) -> list[Command]:
    """Such as `F4`. A power is sent with its column, so arming one is nothing to a server."""
    last = Add(int(move[-1])) if is_race else Pick(int(move[-1]) - 1)
    return [*(Buy(POWER_LETTERS[letter]) for letter in move[:-1]), last]
