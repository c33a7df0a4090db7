import pytest

from game.store.records import NEWEST_ROUNDS, Records
from game.store.store import Store
from tools.benchmarks.long_save import write_history

ROUNDS = 10 * NEWEST_ROUNDS


@pytest.fixture
def store(tmp_path):
    write_history(tmp_path, ROUNDS)
    with Store(tmp_path) as store:
        yield store


@pytest.fixture
def history(store):
    history = store.account(store.profiles.signed_in).history
    history.records()
    return history


def counted_afresh(store):
    query = "SELECT level, result, used_hints, rival FROM rounds WHERE profile = ? ORDER BY rowid"
    records = Records()
    records.add(store.database.read(query, store.profiles.signed_in))
    return records


def test_a_streak_is_of_wins_over_any_rival_but_the_profile_itself():
    records = Records()
    records.add([("easy", "R", 0, None), (None, "Y", 0, None), ("hard", "R", 1, None)])
    records.add([(None, "R", 0, "friend Bo"), (None, "draw", 0, "guest"), ("easy", "R", 0, None)])
    assert (records.streak, records.best_streak, records.best_medal.value) == (1, 3, "easy")


def test_a_long_history_is_read_only_once(store, history, monkeypatch):
    expected, read, rows = counted_afresh(store), store.database.read, []
    monkeypatch.setattr(store.database, "read", lambda *q: rows.append(read(*q)) or rows[-1])
    assert history.records() == expected
    assert max(map(len, rows)) == NEWEST_ROUNDS


@pytest.mark.parametrize(
    "change",
    [
        "DELETE FROM rounds WHERE rowid = 7",
        f"DELETE FROM rounds WHERE rowid = {ROUNDS - NEWEST_ROUNDS}",
        "UPDATE rounds SET profile = 'damaged ' || profile WHERE rowid = 7",
        f"UPDATE rounds SET result = 'draw' WHERE rowid = {ROUNDS}",
        """INSERT INTO rounds (id, profile, finished, moves, level, result, used_powers, used_hints)
            SELECT id || 'b', profile, 0, moves, level, result, 0, 0 FROM rounds ORDER BY rowid""",
        "UPDATE choices SET value = '[1, 2' WHERE name = 'records'",
        "UPDATE choices SET value = replace(value, '],', '],1') WHERE name = 'records'",
    ],
)
def test_the_carried_totals_follow_the_rounds(store, history, change):
    store.database.write(lambda connection: connection.execute(change))
    assert history.records() == history.records() == counted_afresh(store)


@pytest.mark.parametrize("skip", [0, 14, ROUNDS // 2, ROUNDS - 14, ROUNDS - 3, ROUNDS + 5])
def test_a_page_holds_its_part_of_the_history(store, history, skip):
    ids = [key for (key,) in store.database.read("SELECT id FROM rounds ORDER BY rowid DESC")]
    assert [past.id for past in history.newest(14, skip)] == ids[skip : skip + 14]


def test_rounds_that_do_not_count_leave_the_carried_totals_standing(store, history, monkeypatch):
    store.database.run("UPDATE rounds SET ending = NULL, match_end = 'left' WHERE rowid = 7")
    store.database.run("DELETE FROM choices WHERE name = 'records'")
    expected, read, queries = history.records(), store.database.read, []
    assert expected.rounds.total() == ROUNDS - 1
    monkeypatch.setattr(store.database, "read", lambda *q: queries.append(q) or read(*q))
    assert history.records() == expected
    assert max(len(read(*query)) for query in queries) == NEWEST_ROUNDS
    (count, *values) = next(query for query in queries if "count(*)" in query[0])
    assert "COVERING INDEX rounds_by_profile" in str(read(f"EXPLAIN QUERY PLAN {count}", *values))
