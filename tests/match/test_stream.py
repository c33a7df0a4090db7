"""The puzzle rating, and the stream that follows it, on a real save."""

import sqlite3
from collections import Counter
from contextlib import closing
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from game.modes.puzzles import library
from game.modes.puzzles.rating import FEWEST_THEME_TRIES, Rating, Try, after_try, chance
from game.modes.puzzles.stream import CHANCE, FORGOTTEN_AFTER, StreamSource
from game.rules.fourdrop.puzzle import Theme
from game.store.store import Store
from game.system.notice import Trouble
from tools.benchmarks.rating import STRENGTHS, career


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path) as store:
        store.database.read("PRAGMA synchronous = OFF")
        yield store


@pytest.fixture
def account(store):
    return store.player()


def stream_of(account, theme=None):
    return StreamSource(account.tries, account.puzzles, theme)


def served(stream, count, solves):
    """Each puzzle, with what its origin was once it was settled."""
    found = []
    for _ in range(count):
        stream.settle(solves(stream.puzzle))
        found.append((stream.puzzle, stream.origin))
        stream.go_to(stream.following())
    return found


def by_odds(points, seed=1):
    rng = Random(seed)
    return lambda puzzle: rng.random() < chance(points, puzzle.rating)


def note_all(tries, theme, results, puzzle_rating=1000):
    for solved in results:
        tries.note(Try(f"puzzle {tries.count()}", theme, puzzle_rating, solved), tries.count())


def test_the_library_rates_on_the_elo_scale():
    """400 points are odds of ten to one, so such a miss costs ten times what a solve gains."""
    rating = Rating(1500, 10)
    gain, loss = (after_try(rating, Try("", "", 1100, each)).mean - 1500 for each in (True, False))
    assert gain > 0 and -loss / gain == pytest.approx(10, rel=0.02)
    assert chance(1500, 1100) == pytest.approx(10 / 11)


def test_model_players_settle_in_order_and_then_solve_most(store):
    careers = [career(store, strength, seed=0) for strength in STRENGTHS]
    assert all(a.settled.mean < b.settled.mean for a, b in pairwise(careers))
    for each in careers:
        assert each.ratings[9].is_provisional and not each.settled.is_provisional
        assert abs(each.later_rating - each.settled.mean) < 2 * each.settled.deviation
        assert 0.6 <= each.later_share <= 0.8


def test_a_newcomer_starts_gently(account):
    assert chance(Rating().mean, stream_of(account).puzzle.rating) > CHANCE + 0.1


def test_the_stream_is_new_varied_and_near_the_aim(account):
    puzzles, origins = zip(*served(stream_of(account), 120, by_odds(1400)), strict=True)
    assert len(set(puzzles)) == len(puzzles) and all(origin.change for origin in origins)
    chances = [chance(o.player, p.rating) for o, p in zip(origins, puzzles[1:], strict=False)]
    assert mean(chances) == pytest.approx(CHANCE, abs=0.03)
    themes = [puzzle.theme for puzzle in puzzles]
    assert len(set(themes)) >= 5 and sum(a is b for a, b in pairwise(themes)) < 12


def test_leaving_brings_the_same_puzzle_back_until_it_is_settled(account):
    first = stream_of(account)
    assert stream_of(account).puzzle == first.puzzle and account.tries.count() == 0
    first.settle(False)
    first.settle(True)
    assert stream_of(account).puzzle != first.puzzle and account.tries.count() == 1
    assert first.origin.player == Rating().points + first.origin.change < Rating().points


def test_a_puzzle_that_was_met_elsewhere_is_passed_over(account):
    book, met = account.puzzles, []
    for meet in (
        book.note_help,
        lambda puzzle: book.note_verdict(puzzle, was_right=False),
        lambda puzzle: book.note_solved(puzzle, None, None),
    ):
        met.append(stream_of(account).puzzle.id)
        meet(met[-1])
    assert len({*met, stream_of(account).puzzle.id}) == 4


def test_a_theme_never_runs_dry_and_its_repeats_are_not_rated(account):
    sizes = Counter(entry.theme for entry in library.index().values())
    theme = min(sizes, key=sizes.get)
    found = served(
        stream_of(account, theme), min(sizes[theme] + 20, FORGOTTEN_AFTER), by_odds(1200)
    )
    met = set()
    for (_, before), (puzzle, origin) in pairwise([(None, found[0][1]), *found]):
        assert puzzle.theme is theme and origin.is_repeat == (puzzle.id in met)
        assert not origin.is_repeat or (origin.player, origin.change) == (before.player, None)
        met.add(puzzle.id)
    assert len(met) < len(found) and all(a[0] != b[0] for a, b in pairwise(found))


def test_a_forgotten_puzzle_is_rated_again(account):
    for entry in library.index().values():
        account.puzzles.note_solved(entry.id, None, None)
    assert stream_of(account).origin.is_repeat
    note_all(account.tries, "four", [True, False] * (FORGOTTEN_AFTER // 2))
    assert not stream_of(account).origin.is_repeat


@pytest.mark.parametrize("solved", [True, False])
def test_a_run_of_one_result_stays_on_the_scale(account, solved):
    ratings = [entry.rating for entry in library.index().values()]
    *_, (_, origin) = served(stream_of(account), 150, lambda _: solved)
    beyond = origin.player - max(ratings) if solved else min(ratings) - origin.player
    assert -100 < beyond < 1000


def test_two_windows_count_one_puzzle_once_and_two_in_turn(account, tmp_path):
    with Store(tmp_path) as other:
        here, there = stream_of(account), stream_of(other.player())
        themed = stream_of(other.player(), Theme.ROWS)
        here.settle(False)
        there.settle(True)
        themed.settle(True)
    second, first = account.tries.latest(9)
    assert (first.puzzle, first.solved, second.puzzle) == (here.puzzle.id, False, themed.puzzle.id)
    assert account.tries.rating() == after_try(after_try(Rating(), first), second)


def test_the_history_is_thinned_evenly_and_keeps_its_ends(account):
    tries = account.tries
    assert tries.history() == [(0, Rating())]
    note_all(tries, "four", [True, False, True] * 20)
    assert [number for number, _ in tries.history()] == list(range(61))
    assert [number for number, _ in tries.history(4)] == [0, 20, 40, 60]
    assert tries.history(4)[-1][1] == tries.rating()


def test_a_strength_says_no_more_than_its_tries_show(account):
    tries = account.tries
    for _ in range(20):
        note_all(tries, "rows", [False])
        note_all(tries, "four", [True])
    note_all(tries, "block", [True] * (FEWEST_THEME_TRIES - 1))
    assert tries.strength("block").points is None is tries.strength("seven").points
    note_all(tries, "block", [True])
    rows, block, four = map(tries.strength, ("rows", "block", "four"))
    assert rows.points < tries.rating().points < block.points < four.points
    assert block.margin > four.margin and (four.tries, four.solved, rows.solved) == (20, 20, 0)


@pytest.mark.parametrize(
    "damage", ["rating = 9e999", "deviation = 0.0", "solved = 2", "theme = x'ff'"]
)
def test_a_damaged_try_is_set_aside_and_the_rating_goes_back_one(tmp_path, damage):
    with Store(tmp_path) as store:
        tries = store.player().tries
        note_all(tries, "four", [True, False, True])
        before = tries.history()[2][1]
    with closing(sqlite3.connect(tmp_path / "saves.db")) as save, save:
        save.execute(f"UPDATE puzzle_tries SET {damage} WHERE number = 3")
    with Store(tmp_path) as store:
        assert [notice.trouble for notice in store.database.notices] == [Trouble.ROWS_SET_ASIDE]
        assert store.player().tries.rating() == before


@pytest.mark.parametrize("points", [600, 900, 1200])
def test_a_newcomer_s_boards_are_not_crowded(account, points):
    found = served(stream_of(account), 10, by_odds(points))
    assert max(puzzle.position.taken.bit_count() for puzzle, _ in found) <= 20
    assert not any(origin.is_repeat for _, origin in found)


def test_a_solve_is_not_rated_once_another_window_has_shown_the_answer(account):
    stream = stream_of(account)
    account.puzzles.note_help(stream.puzzle.id)
    stream.settle(True)
    assert stream.origin.is_repeat and account.tries.rating() == Rating()


@pytest.mark.parametrize("theme", [Theme.SQUEEZE, Theme.ROWS])
def test_a_newcomer_gets_a_theme_s_easy_end_even_if_its_boards_are_full(account, theme):
    easiest = min(entry.rating for entry in library.index().values() if entry.theme is theme)
    assert stream_of(account, theme).puzzle.rating < easiest + 200


def test_players_who_share_a_machine_start_on_different_puzzles(store):
    names = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
    first = [stream_of(store.account(store.profiles.named(name))).puzzle for name in names]
    assert len(set(first)) >= 5
    assert all(chance(Rating().mean, puzzle.rating) > CHANCE + 0.1 for puzzle in first)
