"""A save and an export that release 3.0 wrote, with something of every mode, open whole."""

import re
import socket
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from game.rules.side import Side
from game.store import exports
from game.store.store import Store

HERE, DAY = Path(__file__).parent, date(2027, 3, 1)
# Each match's mode, the bottom two rows of its board or a race's steps, and its score.
OPEN_MATCHES = [
    ("after hours", "....... ..YR...", 0, 0),
    ("bout", "...R... ...Y...", 0, 1),
    ("duel", "...... ...R..", 0, 0),
    ("duel", "...... Y.....", 1, 0),
    ("duel", "R.......Y Y......RR", 1, 0),
    ("editor", "RY.Y....Y YY.R....R", 0, 0),
    ("gauntlet", "1 3", 0, 0),
    ("network", "...Y... ..RR...", 0, 0),
    ("network", "3 2", 0, 0),
    ("quick", "...Y... ...RR..", 0, 0),
    ("race for two", "3 2", 0, 0),
]


@pytest.fixture
def folder(tmp_path):
    """The save's rooms are moved to a port that this test holds, and on which nothing answers."""
    script = (HERE / "save-3.0.sql").read_text(encoding="utf-8")
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        with closing(sqlite3.connect(tmp_path / "saves.db")) as save:
            port = str(silent.getsockname()[1])
            save.executescript(re.sub(r"(?<=ws://127.0.0.1:)\d+", port, script))
        yield tmp_path


def shown(match):
    if match.setup.is_race:
        parts = map(str, match.state.steps)
    else:
        cells, width = match.state.position.cells, match.state.position.grid.columns
        parts = cells[-2 * width : -width], cells[-width:]
    return match.setup.mode, " ".join(parts), *map(match.wins, Side)


def assert_is_robins(account):
    assert account.profile[1:] == ("Robin", 40, 33)
    assert (account.history.count(), account.puzzles.solved_count()) == (18, 1)
    assert (account.tries.count(), round(account.tries.rating().mean)) == (2, 520)
    assert account.mistakes.tally(DAY).due == 4
    assert {"stake 2", "charm glue", "charm arch"} <= account.awards.held()
    assert [
        (run.seed, run.hearts, run.hand, run.pay, run.day) for run in account.runs.newest()
    ] == [
        ("65X72", 3, (), 0, DAY),
        ("7KQ2M", 0, ("trapdoor",), 0, None),
        (
            "73C42",
            1,
            ("light_fingers", "espresso", "frostbite", "cold_snap", "high_roller"),
            28,
            None,
        ),
    ]
    assert all(account.runs.rounds_of(account.runs.newest()[-1]))
    assert sorted(map(shown, account.matches.in_progress())) == OPEN_MATCHES
    seats = {(seat.route, seat.code, seat.secret[:4]) for seat in account.seats.all()}
    assert seats == {("hosted", "JYXAJC", "b446"), ("server", "PXWKQX", "4683")}


def test_the_save_holds_everything(folder):
    with Store(folder) as store:
        assert_is_robins(store.player())
        assert store.database.notices == []


def test_so_does_the_export(tmp_path):
    with Store(tmp_path) as store:
        exports.bring_in(store.database, exports.read(HERE / "export-3.0.parlor"), "Robin")
        assert_is_robins(store.account(store.profiles.find("Robin")))


@pytest.mark.parametrize(
    ("labels", "row"),
    [(["After Hours", "Resume run"], "..YR..."), (["Four Drop", "Tour", "Resume"], "...Y...")],
)
def test_a_match_is_played_on(folder, launch, labels, row):
    game = launch(folder=folder)
    for label in labels:
        game.do(f"click {label}")
        game.skip()
    assert game.game["board"][-7:] == row
    game.drop("7")
    assert (game.game["board"][-1], game.game["board"].count("R")) == ("R", 2)
