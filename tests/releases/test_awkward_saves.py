"""Release 2.0 played at random in every mode, and wrote down how it left each profile.

Among them are a frozen round, an undone one, a bout between rounds, bouts with placed discs and
with few powers, lost tries at a daily stage, and network matches as either side.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.rules.fourdrop.notation import write_line
from game.rules.side import Side
from game.store.store import Store

HERE = Path(__file__).parent
AS_LEFT = json.loads((HERE / "awkward-2.0.json").read_text(encoding="utf-8"))


@pytest.fixture
def save(tmp_path):
    with closing(sqlite3.connect(tmp_path / "saves.db", isolation_level=None)) as save:
        save.executescript((HERE / "awkward-2.0.sql").read_text(encoding="utf-8"))
        yield save


def round_in(match):
    state = match.state
    result = {"result": state.outcome and state.outcome.result.value}
    if match.setup.is_race:
        return result | {"steps": list(state.steps), "first": state.first.value}
    return result | {
        "code": write_line(state.line).removeprefix("powers-"),
        "turn": state.turn.value,
        "armed": [[side.value, spec.power.value] for side, spec in state.armed],
        "undone": len(state.undone),
        "countdown": state.countdown,
    }


def described(account, match):
    mode, now, wins = match.setup.mode, round_in(match), [match.wins(side) for side in Side]
    if mode == "quick":
        level, credited = (each and each.value for each in (match.level, match.credited_level))
        return mode, now | {"waited": match.waited, "level": level, "credited": credited}
    if mode == "gauntlet":
        return mode, {"losses": wins[1], "live": now if match.is_live else None}
    return mode, now | {"wins": wins}


def past_race(past):
    race, ended = past.race, past.race.outcome
    words = (race.first, ended.result, ended.reason, past.side)
    return [list(race.steps), *(word.value for word in words)]


@pytest.mark.parametrize("profile", AS_LEFT)
def test_every_match_is_as_it_was_left(save, tmp_path, profile):
    with Store(tmp_path) as store:
        account = store.account(profile)
        found = dict(described(account, match) for match in account.matches.in_progress())
        found |= {
            "tokens": account.profile.tokens,
            "rounds": sum(not past.is_unfinished for past in account.history.newest(99)),
            "races": [past_race(p) for p in account.history.races_with_friends() if p.race.outcome],
        }
        left = {key: value for key, value in AS_LEFT[profile].items() if not key.startswith("net")}
        assert (found, store.database.notices) == (left, [])


@pytest.mark.parametrize("profile", AS_LEFT)
def test_an_undecided_network_match_is_in_history_as_unfinished(save, tmp_path, profile):
    board, race = AS_LEFT[profile]["net"], AS_LEFT[profile]["net race"]
    query = (
        "SELECT value ->> '$.charter.options.best_of' FROM choices WHERE profile = ? AND name = ?"
    )
    for left, name in ((board, "room"), (race, "race room")):
        left["is_open"] = 2 * max(left["wins"]) < save.execute(query, (profile, name)).fetchone()[0]
    with Store(tmp_path) as store:
        history = store.account(profile).history
        rounds = [(write_line(p.line), p.side.value) for p in history.newest(99) if p.match_end]
        races = [
            (list(p.race.steps), p.side.value) for p in history.races_with_friends() if p.match_end
        ]
    assert rounds == [(board["code"], board["side"])] * board["is_open"]
    assert races == [(race["steps"], race["side"])] * race["is_open"]


def test_the_match_that_was_played_last_still_comes_first(save, tmp_path):
    query = "SELECT open_matches.id, profile FROM open_matches JOIN open_rounds USING (profile)"
    match, profile = save.execute(query).fetchall()[0]
    save.execute("REPLACE INTO choices VALUES (?, 'last played', ?)", (profile, match))
    with Store(tmp_path) as store:
        assert store.account(profile).matches.in_progress()[0].id == match
