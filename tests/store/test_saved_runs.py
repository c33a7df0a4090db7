"""Runs of After Hours in a real save, with several windows on it."""

import sqlite3
from contextlib import ExitStack, closing
from datetime import date, timedelta
from random import Random

import pytest
from msgspec.structs import replace

from game.ai.bots.levels import Level
from game.match.setup import Player
from game.modes.after_hours.mode import AfterHoursMode, table_match
from game.modes.after_hours.seeds import daily_deal, read_code, write_code
from game.modes.after_hours.unlocks import charms_opened_in, stake_opened_in
from game.modes.tour.cast import cast
from game.rules.commands import Concede, Pick
from game.rules.fourdrop.charms import charms
from game.rules.outcome import Ending, Result
from game.rules.refusal import RefusedError
from game.rules.side import Side
from game.store.store import Store
from game.system.notice import Notice, Trouble
from tests.match.sitting import play
from tests.store.test_exports import FIXTURES, bring_in, export, is_sound

DAY = date(2027, 3, 1)
RED, YELLOW = Side


@pytest.fixture
def window_on(tmp_path):
    """Each call opens Ada's save once more."""
    with ExitStack() as stack:

        def window_on():
            store = stack.enter_context(Store(tmp_path))
            return store.account(store.profiles.named("Ada"))

        yield window_on


@pytest.fixture
def ada(window_on):
    return window_on()


def seated(account):
    if (run := account.runs.current()).offer:
        run = account.runs.save(run, run.take(run.offer[0], *run.hand[:1]))
    return account.runs.sit_down(run)


def concede(account, loser, match=None):
    mode = AfterHoursMode(account.runs.unlocks)
    return play(account, match or seated(account), loser, Concede(), mode)


def clear(account):
    while account.runs.current():
        concede(account, YELLOW)
    return account.runs.last_finished()


def tamper(tmp_path, script):
    with closing(sqlite3.connect(tmp_path / "saves.db")) as connection:
        connection.executescript(script)


def test_a_run_resumes_with_the_same_offer_and_at_the_same_move(ada, window_on):
    run = ada.runs.start(1, Random(1))
    assert window_on().runs.current() == run
    match = play(ada, seated(ada), RED, Pick(3))
    later = window_on().runs
    assert later.sit_down(later.current()).log == match.log


def test_a_cleared_run_pays_opens_the_next_stake_and_keeps_its_rounds(ada):
    ada.runs.start(1, Random(1))
    concede(ada, RED)
    run = clear(ada)
    assert (run.is_cleared, run.hearts, run.pay, ada.profile.tokens) == (True, 2, 28, 38)
    assert (stake_opened_in(run), ada.runs.unlocks().top_stake) == (2, 2)
    assert {"stone", "arch", "encore"} <= {*charms_opened_in(run)} <= {*ada.runs.unlocks().pool}
    rounds = ada.runs.rounds_of(run)
    assert [past.run_table for past in rounds] == [1, *range(1, 10)]
    assert rounds[-1].line.variant == run.variant


def test_its_rounds_count_against_no_bot_and_beat_nobody_on_the_tour(ada):
    ada.runs.start(1, Random(1))
    run, records = clear(ada), ada.history.records()
    assert (records.best_medal, [records.count(Result.RED, each) for each in Level]) == (
        None,
        [0] * len(Level),
    )
    assert not any(each.is_beaten(ada.awards.held()) for each in cast().values())
    assert ada.matches.head_to_head(ada.player, Player(bot=run.ahead.opponent)) == (0, 0)


def test_a_result_whose_run_cannot_move_on_saves_nothing(ada):
    ada.runs.start(1, Random(1))
    match = seated(ada)
    ada.database.run("UPDATE runs SET state = '{}'")
    with pytest.raises(RefusedError):
        play(ada, match, YELLOW, Concede())
    assert (ada.history.count(), ada.matches.load(match.id)) == (0, match)


def test_two_windows_cannot_fork_a_draft_or_both_start_a_run(ada, window_on):
    run, other = ada.runs.start(1, Random(1)), window_on()
    taken = ada.runs.save(run, run.take(run.offer[0]))
    for stale in (
        lambda: other.runs.save(run, run.take(run.offer[1])),
        lambda: other.runs.start(1, Random(2)),
        lambda: other.runs.give_up(run),
    ):
        with pytest.raises(RefusedError):
            stale()
    assert other.runs.newest() == [taken]


@pytest.mark.parametrize("loser", Side)
def test_two_windows_cannot_replay_a_table_or_be_paid_twice(ada, window_on, loser):
    run = ada.runs.start(1, Random(1))
    run = ada.runs.save(run, run.skip())
    match, other = ada.runs.sit_down(run), window_on()
    concede(ada, loser, match)
    before = (ada.runs.current(), ada.profile)
    for stale in (lambda: concede(other, YELLOW, match), lambda: other.runs.sit_down(run)):
        with pytest.raises(RefusedError):
            stale()
    assert (other.runs.current(), other.profile, other.history.count()) == (*before, 1)


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM commands; DELETE FROM open_matches",
        "UPDATE open_matches SET setup = '{'",
        "UPDATE open_matches SET setup = replace(setup, 'house 1 1', 'house 9 9')",
        "UPDATE commands SET command = 'pick 99' WHERE number = 1",
        "UPDATE commands SET time = 'never'",
    ],
)
def test_a_table_that_cannot_be_resumed_is_lost_once(ada, window_on, tmp_path, damage):
    ada.runs.start(1, Random(1))
    match = play(ada, seated(ada), RED, Pick(3))
    tamper(tmp_path, damage)
    later = window_on()
    assert later.runs.current().hearts == window_on().runs.current().hearts == 2
    assert Notice(Trouble.TABLE_FORFEITED) in later.database.notices
    assert seated(later).state.position.chips != match.rounds[0].line.start.chips


def test_a_discarded_table_cannot_be_begun_again(ada):
    ada.runs.start(1, Random(1))
    match, run = seated(ada), ada.runs.current()
    ada.matches.discard(match)
    ada.matches.add(table_match(ada.player, run))
    assert (ada.matches.in_progress(), ada.runs.current().hearts) == ([], 2)


def test_giving_up_resigns_the_table(ada):
    ada.runs.start(1, Random(1))
    seated(ada)
    ada.runs.give_up(ada.runs.current())
    (past,) = ada.runs.rounds_of(ada.runs.last_finished())
    assert (past.winner, past.ending) == (YELLOW, Ending.RESIGNED)
    assert (ada.runs.current(), ada.matches.in_progress()) == (None, [])


@pytest.mark.parametrize(
    "state",
    [
        "'['",
        "json_set(state, '$.hearts', 9)",
        "json_set(state, '$.table', 8)",
        "json_set(state, '$.seed', '?')",
        "json_set(state, '$.hand[0]', 'horseshoe')",
        "json_set(state, '$.tables[4].opponent', 'nobody')",
        "json_set(state, '$.tables', json('[]'))",
    ],
)
def test_a_damaged_run_is_set_aside_and_the_player_told(ada, window_on, tmp_path, state):
    ada.runs.start(1, Random(1))
    seated(ada)
    tamper(tmp_path, f"UPDATE runs SET state = {state}")
    later = window_on()
    assert (later.runs.current(), later.database.notices) == (None, [Notice(Trouble.RUN_DAMAGED)])
    assert later.runs.start(1, Random(2)) == window_on().runs.current()
    assert (later.matches.in_progress(), len(later.database.read("SELECT * FROM runs"))) == ([], 2)


@pytest.mark.parametrize(
    "damage", ["", "DELETE FROM runs", "DELETE FROM awards", "UPDATE runs SET state = ''"]
)
def test_only_the_first_try_of_a_day_counts(ada, window_on, tmp_path, damage):
    first = ada.runs.start_daily(DAY)
    assert (first.counts, first.stake, first.pool) == (True, 1, tuple(charms()))
    ada.runs.give_up(first)
    tamper(tmp_path, damage)
    runs = window_on().runs
    second = runs.start_daily(DAY)
    assert second == replace(first, id=second.id, counts=False)
    runs.give_up(second)
    assert runs.start_daily(DAY + timedelta(1)).counts


def test_a_table_won_in_the_daily_run_keeps_the_streak(ada):
    ada.runs.start_daily(DAY)
    concede(ada, RED)
    assert ada.streak_days() == []
    concede(ada, YELLOW)
    assert ada.streak_days() == [DAY]


def test_a_friends_seed_is_the_same_run_and_opens_nothing(ada, tmp_path):
    with Store(tmp_path / "friend") as store:
        (friend := store.player()).awards.grant("charm dice")
        theirs = friend.runs.start(4, Random(5))
    ours = ada.runs.start_shared(read_code(write_code(theirs)), DAY)
    assert ours == replace(theirs, id=ours.id, counts=False)
    assert (clear(ada).pay, ada.awards.held(), ada.runs.unlocks().best()) == (58, set(), None)


def test_todays_seed_is_no_free_look_at_the_daily_run(ada):
    assert ada.runs.start_shared(daily_deal(DAY), DAY).day == DAY
    assert ada.runs.has_tried(DAY)


@pytest.mark.parametrize("is_daily", [False, True])
def test_an_imported_run_goes_on_apart_from_its_twin(tmp_path, is_daily):
    with Store(tmp_path) as store:
        ada = store.account(store.profiles.named("Ada"))
        ada.runs.start_daily(DAY) if is_daily else ada.runs.start(1, Random(1))
        concede(ada, YELLOW)
        match, run, name = play(ada, seated(ada), RED, Pick(3)), ada.runs.current(), "Ada"
        for _ in range(2):
            name = bring_in(store, export(store, name, tmp_path / "a"))
        twin = store.account(store.profiles.find(name))
        assert (seated(twin).log, twin.runs.has_tried(DAY)) == (match.log, is_daily)
        assert all(twin.runs.rounds_of(clear(twin)))
        assert (twin.profile.tokens, ada.profile.tokens, ada.runs.current()) == (38, 11, run)
        twin.delete()
        assert len(store.database.read("SELECT * FROM runs")) == 2
        assert is_sound(store) and not store.database.notices


def test_the_stored_run_still_resumes(tmp_path):
    tamper(tmp_path, (FIXTURES / "version-8.sql").read_text("utf-8"))
    with Store(tmp_path) as store:
        runs = store.player().runs
        run = runs.current()
        assert (run.table, run.hearts, len(run.hand), run.day) == (2, 3, 2, DAY)
        assert len(runs.sit_down(run).state.line.moves) == 1
        assert (runs.rounds_of(run)[0].winner, store.database.notices) == (RED, [])
