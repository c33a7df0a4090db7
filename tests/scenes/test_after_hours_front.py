"""The ways into After Hours, and what its first screen offers."""

from datetime import timedelta

import pytest

from game.modes.after_hours.seeds import Deal, write_code
from game.modes.after_hours.unlocks import Unlocks
from game.rules.commands import Concede
from game.rules.side import Side
from game.ui.clipboard import read_clipboard, write_clipboard
from tools.harness.driver import DAY

FRIENDS = write_code(Deal("01VQ7", 3, Unlocks(frozenset()).pool))
WAYS_TO_A_DRAFT = {
    "mouse": "click After Hours; click New run",
    "touch": "tap After Hours; tap New run",
    "keyboard": "click After Hours; key return",
    "pad": "click After Hours; pad a",
    "the dock": "click Four Drop; click Play as Guest; click After Hours; click New run",
    "tonight": "click Tonight; click Daily run",
}


def run_in(game):
    return game.state()["run"]


def end_table(game, loser):
    game.table.submit(loser, Concede())
    game.skip()


def leave(game):
    game.do("click Menu; click Leave")


@pytest.mark.parametrize("way", WAYS_TO_A_DRAFT)
def test_a_newcomer_reaches_a_draft(launch, way):
    game = launch()
    assert run_in(game) is None
    game.do(WAYS_TO_A_DRAFT[way])
    run = run_in(game)
    assert {*run.pop("offer")} < game.controls.keys()
    assert run == {"table": 1, "hearts": 3, "stake": 1, "charms": {"R": [], "Y": []}}


def test_state_follows_a_run_and_continue_leads_back_into_it(launch):
    game = launch("after-hours")
    game.do("click New run")
    drafting = run_in(game)
    game = launch(seed=9)
    assert run_in(game) is None and game.says("Table 1 of 9")
    game.do("click Continue")
    assert run_in(game) == drafting
    game.do(f"click {drafting['offer'][0]}")
    held = drafting | {"offer": None, "charms": {"R": drafting["offer"][:1], "Y": []}}
    assert run_in(game) == held
    game.do("click Play")
    game.skip()
    game.drop("4")
    board, game = game.game["board"], launch()
    assert "Open matches" not in game.controls
    game.do("click Continue")
    assert (game.game["board"], run_in(game)) == (board, held)
    end_table(game, Side.YELLOW)
    assert run_in(game) == held
    game.do("click Next")
    assert (run_in(game)["table"], len(run_in(game)["offer"])) == (2, 3)
    game = launch()
    game.do("click Four Drop; click Play as Guest; click History")
    assert game.says("After Hours, table 1") and run_in(game) is None


def test_the_seed_flag_repeats_a_new_run(launch, tmp_path):
    def offer(folder, seed):
        game = launch("after-hours", folder=tmp_path / folder, seed=seed)
        game.do("click New run")
        return run_in(game)["offer"]

    assert offer("a", 4) == offer("b", 4) != offer("c", 5)


def test_a_new_run_asks_before_it_gives_one_up(launch):
    game = launch("after-hours")
    game.do("click Daily run")
    leave(game)
    first = game.account.runs.current()
    assert game.controls["Resume run"]["focused"]
    game.do("click New run; click Cancel; click Daily run")
    assert (game.account.runs.current(), game.scenes[-1]) == (first, "draft")
    leave(game)
    game.do("click New run; click Give up")
    assert game.account.runs.last_finished().id == first.id
    leave(game)
    assert game.says("Play again as practice")
    game.do("click Last run")
    assert game.scenes[-1] == "run-summary" and run_in(game)["offer"] is None


def test_the_daily_run_is_new_at_midnight(launch):
    game = launch("after-hours")
    game.account.runs.give_up(game.account.runs.start_daily(DAY))
    game.do("click Daily run")
    leave(game)
    assert game.says("Daily practice")
    game.app.stage.today = lambda: DAY + timedelta(1)
    game.do("click Daily run; click Give up")
    assert game.account.runs.current().counts


def test_a_locked_stake_says_how_it_opens(launch):
    game = launch("after-hours")
    game.do("click Stake 2; click New run")
    assert game.says("Clear stake 1") and game.says("one more charm") and not run_in(game)
    game.account.awards.grant("stake 2")
    game = launch("after-hours")
    game.do("click New run")
    assert run_in(game)["stake"] == 2


def test_a_seed_is_pasted_and_copied_and_a_typo_is_named(launch):
    game = launch("after-hours")
    game.do(f"click Seeds; type X{FRIENDS[1:]}; key return")
    assert game.says("typo")
    write_clipboard(f" {FRIENDS.lower()}\n")
    game.do("click Paste; click Play")
    assert run_in(game)["stake"] == 3
    leave(game)
    game.do("click Seeds; click Copy")
    assert read_clipboard() == FRIENDS


def test_a_seed_is_typed_on_the_screens_keyboard(launch):
    game = launch("after-hours", size=(360, 640))
    game.do("tap Seeds; tap Keyboard")
    for letter in FRIENDS.replace("-", ""):
        game.do(f"tap {letter}")
    game.do("tap Done; tap Play")
    assert write_code(game.account.runs.current()) == FRIENDS
