import sqlite3
from contextlib import ExitStack, closing
from itertools import pairwise
from random import Random

import pytest

from game.ai.bots.levels import Level
from game.ai.bots.plans import RANKS
from game.match.seats import seating
from game.match.setup import Player, Setup
from game.match.table import Refused, Table
from game.modes.duel import DUEL, DuelMode
from game.rules.commands import Buy, Concede, Pick
from game.rules.events import Bought
from game.rules.fourdrop.house_rules import house_variant
from game.rules.fourdrop.moves import Moved
from game.rules.outcome import Result
from game.rules.power import Power
from game.rules.side import Side
from game.store.store import Store
from tests.support import DRAWN_ROUND, ROOT, HandThinker

RED, YELLOW = Side


class Window:
    """Ada's side of one opening of the save."""

    def __init__(self, store):
        self.store, self.thinker, self.events = store, HandThinker(), []
        self.ada, self.bo = (store.account(store.profiles.named(name)) for name in ("Ada", "Bo"))

    def begin(self, duel=True, **terms):
        terms = {"red": self.ada.player, "yellow": self.bo.player, "best_of": 3} | terms
        setup = Setup(DUEL, house_variant("duel" if duel else "classic"), **terms)
        return self.sit(self.ada.matches.add(DuelMode(Random(1)).new_match(setup)))

    def sit(self, match=None):
        match, seat = match or self.ada.matches.in_progress()[0], seating(self.thinker, Random(2))
        self.table = Table(match, seat, DuelMode(Random(2)), self.ada.matches)
        self.table.listeners.append(self.events.append)
        return self

    def do(self, *commands):
        for command in commands:
            self.table.submit(self.table.state.turn, command)

    def drop(self, columns):
        self.do(*(Pick(int(column) - 1) for column in columns))

    def resign(self, side):
        self.table.submit(side, Concede())

    @property
    def match(self):
        return self.table.match


@pytest.fixture
def opened(tmp_path):
    with ExitStack() as stack:
        yield lambda: Window(stack.enter_context(Store(tmp_path)))


@pytest.mark.parametrize(("best_of", "winners"), [(1, "Y"), (3, "RYR"), (3, "YY"), (5, "RYYRY")])
def test_starts_alternate_until_one_side_has_the_most_of_the_rounds(opened, best_of, winners):
    play, starters = opened().begin(best_of=best_of), []
    for number, winner in enumerate(winners, 1):
        if number > 1:
            play.table.next_round()
        assert (play.match.winner, play.match.round_number) == (None, number)
        starters.append(play.match.state.turn.value)
        play.resign(Side(winner).other)
    assert "".join(starters) == "RYRYR"[: len(winners)]
    assert play.match.winner is Side(winners[-1])
    assert play.ada.matches.in_progress() == []


def test_a_drawn_round_is_played_again(opened):
    play = opened().begin(duel=False, best_of=1)
    play.drop(DRAWN_ROUND)
    assert (play.match.state.outcome.winner, play.match.winner) == (None, None)
    play.table.next_round()
    assert (play.match.round_number, play.match.state.turn) == (1, YELLOW)


def test_each_round_has_its_own_chips_and_purses(opened):
    play = opened().begin()
    first = play.match.state.position
    play.resign(RED)
    play.table.next_round()
    second = play.match.state.position
    assert first.chips != second.chips
    assert [p.purse(side) for p in (first, second) for side in Side] == [2, 3, 3, 2]


def test_each_profile_gets_its_own_result_and_the_pair_a_record(opened):
    play = opened().begin(best_of=1)
    for loser in (RED, YELLOW, YELLOW):
        play.resign(loser)
        play.table.next_round()
    ada, bo = (account.history.records() for account in (play.ada, play.bo))
    assert (ada.count(Result.RED), ada.count(Result.YELLOW)) == (2, 1)
    assert (bo.count(Result.RED), bo.count(Result.YELLOW)) == (1, 2)
    assert play.ada.matches.head_to_head(play.ada.player, play.bo.player) == (2, 1)
    assert play.ada.matches.head_to_head(play.bo.player, play.ada.player) == (1, 2)
    (last,) = play.bo.history.newest(1)
    assert (last.side, last.winner, last.rival) == (YELLOW, RED, play.ada.player)
    assert play.ada.profile.tokens == play.bo.profile.tokens == 10


def test_a_rematch_lets_the_other_side_start(opened):
    play = opened().begin(best_of=1)
    play.resign(RED)
    play.table.next_round()
    assert (play.match.state.turn, play.match.wins(YELLOW)) == (YELLOW, 0)


def test_nothing_is_kept_for_a_guest(opened):
    play = opened().begin(best_of=1, red=Player(), yellow=Player())
    play.resign(RED)
    assert play.store.database.read("SELECT id FROM rounds UNION SELECT id FROM matches") == []


@pytest.mark.parametrize("duel", [True, False])
def test_a_win_against_a_bot_pays_more_for_a_stronger_one_and_a_loss_nothing(opened, duel):
    play, gains = opened(), []
    for rank in RANKS[:3]:
        for loser in Side:
            before = play.ada.profile.tokens
            play.begin(yellow=Player(bot=rank), best_of=1, duel=duel).resign(loser)
            gains.append(play.ada.profile.tokens - before)
    assert gains == [0, 2, 0, 4, 0, 8]
    assert play.ada.profile.earned == 14
    assert play.ada.history.records().unassisted_wins(Level.HARD) == (not duel)


def test_a_match_resumes_with_its_score_its_armed_power_and_its_ice(opened):
    play = opened().begin()
    play.resign(YELLOW)
    play.table.next_round()
    play.do(Pick(0), Buy(Power.FREEZE))
    assert opened().sit().match == play.match
    play.do(Pick(6))
    resumed = opened().sit()
    assert (resumed.match.wins(RED), resumed.table.state.position.ice) == (1, (6,))
    assert play.ada.profile.tokens == 10


def test_a_window_that_is_behind_catches_up_and_overwrites_nothing(opened):
    ahead = opened().begin(best_of=1)
    behind = opened().sit()
    ahead.drop("123")
    behind.drop("7")
    assert behind.match == ahead.match
    assert any(isinstance(event, Refused) for event in behind.events)
    ahead.resign(RED)
    behind.resign(YELLOW)
    assert behind.table.is_gone
    assert [past.winner for past in ahead.ada.history.newest(5)] == [YELLOW]


def test_a_bot_leaves_time_to_see_what_it_has_bought(opened):
    play, moments = opened().begin(red=Player(bot="hard"), yellow=Player(bot="penguin")), []
    for step in range(4000):
        play.table.update(0.05)
        play.thinker.finish()
        moments += [(type(event), step * 0.05) for event in play.events]
        play.events.clear()
    waits = [
        then - now
        for (kind, now), (after, then) in pairwise(moments)
        if (kind, after) == (Bought, Moved)
    ]
    assert play.match.state.outcome
    assert waits and min(waits) >= 1


def test_a_save_of_version_5_keeps_its_match_and_its_records(tmp_path, opened):
    with closing(sqlite3.connect(tmp_path / "saves.db")) as save:
        save.executescript((ROOT / "tests/store/fixtures/version-5.sql").read_text("utf-8"))
    play = opened()
    zoe, cy = (play.store.account(play.store.profiles.named(name)) for name in ("Zoë", "Cy"))
    (match,) = zoe.matches.in_progress(DUEL)
    assert (match.wins(RED), match.state.position.ice) == (1, (3,))
    assert zoe.matches.head_to_head(cy.player, play.bo.player) == (1, 0)
    assert (zoe.awards.held(), zoe.awards.choices()) == ({"seen duel"}, {"face": "cat"})
