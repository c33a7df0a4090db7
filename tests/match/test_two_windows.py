"""Open matches in a real save: two windows lose none, and damage costs no more than one."""

import sqlite3
from contextlib import closing
from itertools import product
from random import Random

import pytest

from game.match.log import Begin, Entry
from game.match.match import Match
from game.match.mode import Mode
from game.match.seats import seating
from game.match.setup import Player, Setup
from game.match.table import Table
from game.modes.duel import DuelMode
from game.modes.gauntlet.mode import GauntletMode, stage_match
from game.modes.gauntlet.stages import numbered
from game.modes.network import NETWORK
from game.modes.quick.mode import QuickMode, quick_setup
from game.modes.race.mode import two_player_setup
from game.modes.tour.cast import cast
from game.modes.tour.mode import BoutMode, bout_setup
from game.rules.commands import Add, Pick
from game.rules.power import Power
from game.rules.side import Side
from game.scenes.hub.waiting import waiting_for
from game.store import files
from game.store.seats import SavedSeat
from tests.support import DUEL, HandThinker

BEHIND = "another window"


def test_a_power_that_the_other_window_cancelled_is_not_used_for_free(sit):
    one = sit("12")
    one.press(Power.STEAL)
    sit().press(Power.STEAL)
    one.pick(2)
    assert (BEHIND in one.refusal, one.moves, one.state.armed, one.tokens) == (True, "12", (), 20)


def test_a_power_that_the_other_window_armed_is_not_lost(sit):
    one, other = sit("12"), sit()
    one.press(Power.STEAL)
    one.table.close()
    other.pick(7)
    assert (other.moves, other.shop.armed, other.tokens) == ("12", [Power.STEAL], 14)


def test_a_reset_that_is_behind_discards_nothing_and_the_next_refunds_what_was_armed(sit):
    one, other = sit("12"), sit()
    one.press(Power.STEAL)
    other.table.discard()
    assert (BEHIND in other.refusal, other.shop.armed) == (True, [Power.STEAL])
    other.reset()
    assert (other.moves, other.tokens, sit().moves) == ("", 20, "")


def test_the_other_windows_moves_are_not_overwritten(sit):
    one, other = sit(""), sit()
    for column in "12345671":
        one.pick(int(column))
        one.wait(0.5, think=False)
    other.pick(4)
    assert (BEHIND in other.refusal, other.moves) == (True, "12345671")
    other.pick(4)
    assert sit().moves == "123456714"


def test_a_round_that_the_other_window_finished_is_scored_and_paid_once(sit):
    one, other = sit("121212"), sit()
    one.pick(1)
    other.pick(1)
    assert (other.table.is_gone, other.tokens, other.account.history.count()) == (True, 25, 1)


def test_a_round_that_was_finished_elsewhere_is_not_brought_back_to_pay_again(sit):
    one, other = sit("121212"), sit()
    listed = other.table.match
    other.table.start(listed.setup)
    one.pick(7)
    one.wait(1)
    one.pick(2)
    other.table.switch(listed)
    other.pick(1)
    assert (other.table.is_gone, other.tokens, other.account.history.count()) == (True, 25, 1)


def test_an_unused_board_that_the_other_window_cleared_away_goes_on(sit):
    one, other = sit(""), sit()
    other.table.discard()
    one.press(Power.POP, Power.POP)
    one.pick(4)
    assert (sit().moves, len(one.account.matches.in_progress())) == ("4", 1)


def test_moves_that_were_made_while_locked_out_do_not_join_the_other_windows_round(
    sit, tmp_path, monkeypatch
):
    monkeypatch.setattr(files, "LOCK_SECONDS", 0.05)
    one, other = sit("12"), sit()
    with closing(sqlite3.connect(tmp_path / "saves.db")) as lock:
        lock.execute("BEGIN IMMEDIATE")
        for column in (7, 4):
            one.pick(column)
            one.wait(0.5, think=False)
    other.pick(6)
    one.store.database.update(1)
    assert (sit().moves, one.tokens) == ("126", 20)


def start(account, mode):
    """A match in the mode, in which the player has made a move."""
    me, chick, stage = account.player, cast()["chick"], numbered(1)
    if mode == NETWORK:
        setup = Setup(NETWORK, DUEL, me, Player(friend="Bo"))
        match = Match(setup).replayed([Mode().opening(Match(setup)), Entry(Side.RED, Pick(3))])
        account.seats.save(SavedSeat(match.id, "", "hosted", "", match.id, "{}"), match)
        return match
    way, setup = {
        "quick": (QuickMode(), quick_setup(me, "easy")),
        "duel": (DuelMode(), Setup("duel", DUEL, me, Player(bot="hard"))),
        "bout": (BoutMode(Random(1), chick, account.awards.held), bout_setup(me, chick)),
        "race for two": (Mode(), two_player_setup(me, Player())),
        "gauntlet": (GauntletMode(stage, account.awards.held), stage_match(me, stage).setup),
    }[mode]
    match = account.matches.add(way.new_match(setup))
    table = Table(match, seating(HandThinker(), Random(1)), way, account.matches)
    if table.is_choosing:
        table.submit(Side.RED, Begin())
    table.play(Add(1) if setup.is_race else Pick(3))
    return table.match


MODES = ("quick", "duel", "bout", "race for two", "gauntlet", NETWORK)


@pytest.mark.parametrize("modes", list(product(MODES, repeat=2)), ids=" then ".join)
def test_two_windows_that_each_start_a_match_lose_neither(sit, modes):
    windows = [sit().account, sit().account]
    started = [start(account, mode) for account, mode in zip(windows, modes, strict=True)]
    later = sit()
    kept = later.account.matches.in_progress()
    assert all(match.is_touched and match in kept for match in started)
    # Both windows have the same try at a stage.
    assert len(kept) == (1 if modes == ("gauntlet", "gauntlet") else 2)
    assert later.store.database.notices == []


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE open_matches SET setup = '[]'",
        "UPDATE open_matches SET mode = 'quack'",
        "UPDATE open_matches SET setup = json_set(setup, '$.yellow.bot', 'nobody')",
        "UPDATE open_matches SET setup = json_set(setup, '$.best_of', 4)",
        "UPDATE open_matches SET setup = CAST(x'ff' AS TEXT)",
        "UPDATE commands SET side = 'Y' WHERE number = 1",
        "UPDATE commands SET command = 'ready'",
        "UPDATE commands SET command = 'begin ²' WHERE number = 0",
        "UPDATE commands SET number = 7 WHERE number = 1",
        "UPDATE commands SET time = 'noon' WHERE number = 0",
        "DELETE FROM commands",
    ],
)
def test_a_damaged_match_is_set_aside_and_told_and_its_mode_can_be_played_again(sit, mode, damage):
    first = sit()
    start(first.account, mode)
    first.store.database.run(damage)
    later = sit()
    assert later.account.matches.in_progress() == []
    assert later.store.database.notices
    again, last = start(later.account, mode), sit()
    assert (again.is_touched, last.account.matches.in_progress()) == (True, [again])
    assert last.store.database.notices == []


@pytest.mark.parametrize(
    ("mode", "claimed"),
    [
        *product(["race for two"], ["quick", "duel", "bout", "gauntlet", NETWORK]),
        *product(["duel"], ["quick", "bout", "race for two", "gauntlet", NETWORK]),
    ],
)
def test_so_is_a_setup_that_makes_no_sense_in_its_mode(sit, mode, claimed):
    seat = sit()
    start(seat.account, mode)
    update = "UPDATE open_matches SET mode = ?1, setup = json_set(setup, '$.mode', ?1)"
    seat.store.database.run(update, claimed)
    assert (seat.account.matches.in_progress(), len(seat.store.database.notices)) == ([], 1)
    kept = "SELECT command FROM open_matches JOIN commands ON match = id"
    assert len(seat.store.database.read(kept)) == 2


@pytest.mark.parametrize("mode", MODES)
def test_home_offers_a_way_back_to_a_match_of_any_mode(sit, mode):
    seat = sit("")
    assert waiting_for(seat.account).leads_to == "tour"
    start(seat.account, mode)
    assert waiting_for(seat.account).leads_to.setup.mode == mode
