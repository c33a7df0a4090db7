"""Opens a run of After Hours at any table, with nothing played on the way."""

from random import Random
from typing import Any

from msgspec.structs import replace

from game.rules.outcome import Result
from game.store.account import Account
from tools.harness.driver import Driver

FULL_HAND = ("cold_snap", "bouncer", "nest_egg", "anvil", "dice")


def save_run_at(account: Account, table: int, stake: int = 1, **changes: Any) -> None:
    """`changes` are to the run's fields, such as its `hand` or its `offer`."""
    runs = account.runs
    if under_way := runs.current():
        runs.give_up(under_way)
    run = dealt = runs.start(stake, Random(3))
    for _ in range(table - 1):
        run = run.skip().after(Result.RED)
    runs.save(dealt, replace(run, **changes))


def draft_at(game: Driver, table: int, stake: int = 1, **changes: Any) -> Driver:
    save_run_at(game.account, table, stake, **changes)
    game.app.stage.open("after-hours")
    game.do("settle; click Resume run")
    game.skip()
    return game


def fullest_draft(game: Driver) -> Driver:
    """Five charms a side, a boss's rule, a lost heart, and the longest sentences."""
    return draft_at(
        game, 9, 5, hearts=2, hand=FULL_HAND, offer=("blizzard", "corner_booth", "arch")
    )
