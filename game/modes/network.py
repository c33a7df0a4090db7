"""A match against a friend elsewhere."""

from msgspec.structs import replace

from game.rules.commands import Add, Buy, Command, Pick
from game.rules.fourdrop.variant import Variant
from game.rules.power import POWER_LETTERS

NETWORK = "network"
POP_OUT_TURNS = 200  # Pop Out has no longest round, and a server keeps each in memory.


def bounded(variant: Variant) -> Variant:
    is_endless = variant.repeats_draw and not variant.turn_limit
    return replace(variant, turn_limit=POP_OUT_TURNS) if is_endless else variant


def commands_of(move: str, is_race: bool) -> list[Command]:
    """Such as `F4`. A power is sent with its column, so arming one is nothing to a server."""
    last = Add(int(move[-1])) if is_race else Pick(int(move[-1]) - 1)
    return [*(Buy(POWER_LETTERS[letter]) for letter in move[:-1]), last]
