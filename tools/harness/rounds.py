"""Puts rounds and tokens into a save, as if they had been played and earned."""

from typing import Any

from game.match.log import Entry
from game.match.match import Match
from game.match.mode import Mode
from game.match.rewards import TokenChange, new_id
from game.modes.quick.mode import quick_setup
from game.rules.commands import Buy, Command, Pick
from game.rules.fourdrop.notation import parse_line
from game.store.account import Account
from game.store.profiles import apply_change
from game.store.store import Store


def save_round(account: Account, code: str, bot: str | None = None) -> Match[Any]:
    """A quick round, which stays open unless these moves end it. It pays and costs nothing."""
    match = Mode().new_match(quick_setup(account.player, bot))
    for move in parse_line(code).moves:
        commands: list[Command] = [*map(Buy, move.powers), Pick(move.column)]
        match = match.replayed(Entry(match.state.turn, command) for command in commands)
    return account.matches.add(match)


def give_tokens(store: Store, count: int) -> None:
    """To whoever is signed in."""
    profile, gift = store.profiles.signed_in or "", TokenChange(new_id(), count)
    store.database.write(lambda save: apply_change(save, profile, gift))
