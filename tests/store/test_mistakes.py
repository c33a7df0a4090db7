"""When a player's mistakes come back, and how they fare in the save."""

from datetime import date, timedelta

import pytest

from game.modes.puzzles.mistake_search import search
from game.modes.puzzles.mistake_source import MistakeSource
from game.modes.puzzles.mistakes import ROUNDS_SEARCHED, Tally
from game.store import exports
from game.store.store import Store
from tools.harness.rounds import save_round

DAY = date(2027, 3, 1)
LOST, MIRRORED, OTHER = "14241474", "74647414", "14741424"


def on(days):
    return DAY + timedelta(days)


def search_all(account):
    while rounds := account.mistakes.unsearched(50):
        account.mistakes.note_searched(rounds, search(rounds))


def lose(account, *codes):
    ids = [save_round(account, code, "easy").id for code in codes]
    search_all(account)
    return ids


def attempt(account, days, solved):
    source = MistakeSource.due(account.mistakes, lambda: on(days))
    source.settle(solved)
    return source.origin


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path) as store:
        store.profiles.sign_in("Ada")
        yield store


@pytest.fixture
def ada(store):
    return store.player()


def test_a_lost_round_is_due_at_once_and_the_newest_comes_first(ada):
    save_round(ada, LOST, "easy")
    assert ada.mistakes.tally(DAY) == Tally(searching=True)
    (newest,) = lose(ada, OTHER)
    assert ada.mistakes.tally(DAY) == Tally(due=2)
    source = MistakeSource.due(ada.mistakes, lambda: DAY)
    assert (source.origin.round, str(source.origin.played)) == (newest, "2")
    source.settle(False)
    source.go_to(source.following())
    assert (source.origin.returns, str(source.origin.played)) == (None, "7")
    source.settle(True)
    assert source.following() is None


def test_it_returns_at_growing_intervals_until_it_is_solved_twice_running(ada):
    lose(ada, LOST)
    day = 0
    for solved, wait in [(False, 1), (True, 3), (False, 1), (True, 7), (False, 1), (True, 14)]:
        assert attempt(ada, day, solved).returns == on(day := day + wait)
        assert ada.mistakes.tally(on(day - 1)) == Tally(waiting=1, next_day=on(day))
    assert attempt(ada, day, solved=True).is_mastered
    assert ada.mistakes.tally(on(1000)) == Tally(mastered=1)
    assert ada.mistakes.next_due(on(1000)) is None


def test_after_a_clock_is_set_back_the_wait_is_neither_lost_nor_endless(ada):
    lose(ada, LOST)
    attempt(ada, 4000, solved=True)
    assert ada.mistakes.tally(DAY) == Tally(waiting=1, next_day=on(3))
    assert ada.mistakes.tally(on(3)) == Tally(due=1)


def test_a_mistake_that_is_made_again_starts_afresh_as_the_same_puzzle(ada):
    lose(ada, LOST)
    attempt(ada, 0, solved=True)
    attempt(ada, 3, solved=True)
    _, newest = lose(ada, LOST, MIRRORED)
    assert ada.mistakes.tally(on(3)) == Tally(due=1)
    assert ada.mistakes.next_due(on(3)).round == newest


@pytest.mark.parametrize("standing", [LOST[:6], MIRRORED[:6], LOST[:7]])
def test_it_is_withheld_while_an_unfinished_round_stands_in_its_proof(ada, standing):
    lose(ada, LOST)
    match = save_round(ada, standing)
    assert (ada.mistakes.tally(DAY), ada.mistakes.next_due(DAY)) == (Tally(), None)
    ada.matches.discard(match)
    assert ada.mistakes.tally(DAY) == Tally(due=1)


def test_two_windows_count_one_search_and_one_try_a_day(ada, tmp_path):
    save_round(ada, LOST, "easy")
    with Store(tmp_path) as other:
        second = other.player().mistakes
        rounds = second.unsearched(10)
        search_all(ada)
        late = MistakeSource.due(second, lambda: DAY)
        attempt(ada, 0, solved=False)
        late.settle(True)
        second.note_searched(rounds, search(rounds))
    assert ada.mistakes.tally(DAY) == Tally(waiting=1, next_day=on(1))


def test_they_travel_in_an_export_and_go_with_their_profile(store, ada, tmp_path):
    lose(ada, LOST, OTHER)
    attempt(ada, 0, solved=True)
    exports.write(store.database, ada.mistakes.profile, tmp_path / "ada.parlor")
    exports.bring_in(store.database, exports.read(tmp_path / "ada.parlor"), "Twin")
    ada.delete()
    twin = store.account(store.profiles.find("Twin"))
    assert twin.mistakes.tally(DAY) == Tally(due=1, waiting=1, next_day=on(3))
    assert twin.history.round(twin.mistakes.next_due(DAY).round)
    for table in ("mistakes", "searched_rounds"):
        assert set(store.database.column(f"SELECT profile FROM {table}")) == {twin.mistakes.profile}


@pytest.mark.parametrize(
    "damage",
    [
        "mistakes SET ply = 99",
        "mistakes SET answer = 'P9'",
        "mistakes SET theme = 'none'",
        "rounds SET moves = '0'",
    ],
)
def test_a_damaged_mistake_gives_way_to_the_next(store, ada, damage):
    older, newer = lose(ada, LOST, OTHER)
    store.database.run(f"UPDATE {damage} WHERE id = ?", newer)
    assert ada.mistakes.next_due(DAY).round == older
    assert ada.mistakes.tally(DAY) == Tally(due=1)


def test_past_the_newest_rounds_only_a_mistake_that_was_tried_stays(store, ada):
    lose(ada, LOST, OTHER)
    attempt(ada, 0, solved=False)
    wins = """INSERT INTO rounds (id, profile, finished, moves, result, used_powers, used_hints)
        VALUES (?, ?, 1, '1212121', 'R', 0, 0)"""
    rows = [(str(number), ada.mistakes.profile) for number in range(ROUNDS_SEARCHED + 5)]
    store.database.write(lambda save: save.executemany(wins, rows))
    assert len(ada.mistakes.unsearched(10_000)) == ROUNDS_SEARCHED
    search_all(ada)
    assert ada.mistakes.tally(on(1)) == Tally(due=1)
    assert store.database.column("SELECT count(*) FROM searched_rounds") == [ROUNDS_SEARCHED]
