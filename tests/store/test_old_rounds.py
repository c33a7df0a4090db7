"""Open rounds that versions 1 to 3 saved. Each profile of a fixture is named after its round."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from game.ai.bots.levels import Level
from game.rules.fourdrop.notation import write_line
from game.rules.power import Power
from game.rules.side import Side
from game.store.store import Store
from tests.match.sitting import Sitting

FIXTURES = Path(__file__).parent / "fixtures"
RED, YELLOW = Side
every_version = pytest.mark.parametrize("version", [1, 2, 3])


@pytest.fixture
def resume(version, tmp_path):
    """Seats the named profile. Each call opens the save anew."""
    with closing(sqlite3.connect(tmp_path / "saves.db")) as connection:
        script = (FIXTURES / f"open-rounds-{version}.sql").read_text(encoding="utf-8")
        connection.executescript(script)
    with ExitStack() as stack:
        yield lambda name: Sitting(stack.enter_context(Store(tmp_path)), name=name)


def check_armed(resume, name, moves, turn, armed, tokens, refunded):
    seat = resume(name)
    held = tuple((side, spec.power) for side, spec in seat.state.armed)
    assert (seat.moves, seat.turn, held, seat.tokens) == (moves, turn, armed, tokens)
    assert seat.table.match.level is (Level.EASY if "1P" in name else None)
    behind = resume(name)
    for window in (seat, behind):
        window.table.cancel_armed()
    later = resume(name)
    assert (later.moves, later.state.armed, later.tokens) == (moves, (), refunded)
    assert later.store.database.notices == []


@every_version
@pytest.mark.parametrize(
    "saved",
    [
        ("armed 1P", "12", RED, ((RED, Power.STEAL), (RED, Power.FREEZE)), 1, 10),
        ("armed 2P", "Y126", RED, ((RED, Power.POP), (RED, Power.EXTRA_TURN)), 1, 10),
        ("held 1P", "12P2", YELLOW, ((RED, Power.EXTRA_TURN),), 1, 6),
        ("held 2P", "12P2", YELLOW, ((RED, Power.EXTRA_TURN), (YELLOW, Power.FREEZE)), 0, 8),
    ],
    ids=lambda saved: saved[0],
)
def test_powers_are_still_armed_and_two_windows_refund_them_once(resume, saved):
    check_armed(resume, *saved)


@pytest.mark.parametrize("version", [1, 2])
def test_a_round_with_a_second_freeze_opens_though_the_shop_no_longer_sells_one(resume):
    check_armed(resume, "two freezes", "12FE7", RED, ((RED, Power.FREEZE),), 0, 3)


@every_version
def test_a_held_extra_turn_is_used_by_its_buyers_next_drop(resume):
    seat = resume("held 2P")
    seat.pick(7)
    seat.wait(5, think=False)
    seat.pick(6)
    assert resume("held 2P").moves == "12P2F7E6"


@every_version
@pytest.mark.parametrize("name", ["frozen 1P", "frozen 2P"])
def test_a_freeze_runs_for_the_time_that_was_left(resume, name):
    seat = resume(name)
    assert (seat.moves, seat.turn, seat.tokens) == ("12F7", YELLOW, 7)
    assert seat.table.countdown == pytest.approx(2.5)
    seat.wait(2.4, think=False)
    seat.table.close()
    seat = resume(name)
    assert seat.table.countdown == pytest.approx(0.1)
    seat.wait(0.2, think=False)
    assert not seat.state.frozen


@every_version
@pytest.mark.parametrize(
    ("name", "moves", "column"), [("hint 1P", "121317", 1), ("hint 2P", "12131", 1)]
)
def test_a_hint_shows_again_and_is_neither_charged_nor_refunded(resume, name, moves, column):
    seat = resume(name)
    seat.wait(0.1)
    assert (seat.moves, seat.hints.shown.column + 1, seat.tokens) == (moves, column, 5)
    seat.pick(column)
    assert (seat.tokens, resume(name).account.history.count()) == (5, int("1P" in name))
    assert seat.state.used_hints


@pytest.mark.parametrize("version", [3])
def test_the_hinted_column_pays_nothing_even_before_it_shows_again(resume):
    seat = resume("hint 1P")
    seat.pick(1)
    assert (seat.state.outcome.winner, seat.tokens) == (RED, 5)


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize(
    ("name", "stops"),
    [("redo 1P", ["12", "1267", "126712"]), ("redo 2P", ["1267", "12671", "126712"])],
)
def test_redo_plays_the_moves_that_were_undone(resume, name, stops):
    for moves in stops:
        seat = resume(name)
        assert (seat.moves, seat.state.used_undo, seat.tokens) == (moves, True, 10)
        assert seat.rewind(redo=True) == (moves != stops[-1])


@every_version
def test_the_history_is_whole(resume):
    (past,) = resume("armed 1P").account.history.newest(5)
    assert (write_line(past.line), past.level, past.assisted) == ("1212121", Level.HARD, False)


@pytest.mark.parametrize("version", [3])
@pytest.mark.parametrize(
    ("name", "field", "value"),
    [
        ("redo 2P", "undone", '["P5"]'),
        ("redo 2P", "undone", '["1", "1", "1", "1", "1", "1"]'),
        ("redo 2P", "undone", '["8"]'),
        ("redo 2P", "undone", "7"),
        ("redo 2P", "armed", '{"pop": "receipt"}'),
        ("frozen 2P", "frozen", '{"Y": 9e999}'),
        ("frozen 2P", "frozen", '{"Y": "nan"}'),
        ("frozen 2P", "frozen", '{"Y": -1}'),
        ("armed 1P", "armed", '{"magic": "receipt"}'),
        ("armed 1P", "held", '{"blue": "receipt"}'),
        ("hint 2P", "hinted_columns", "[7]"),
    ],
)
def test_a_damaged_round_is_set_aside_and_costs_no_other(resume, tmp_path, name, field, value):
    damage = """UPDATE open_rounds SET state = json_set(state, ?, json(?))
        WHERE profile = (SELECT id FROM profiles WHERE name = ?)"""
    with closing(sqlite3.connect(tmp_path / "saves.db")) as save, save:
        save.execute(damage, (f"$.{field}", value, name))
        ((tokens,),) = save.execute("SELECT tokens FROM profiles WHERE name = ?", (name,))
    seat = resume(name)
    assert (seat.account.matches.in_progress(), seat.tokens) == ([], tokens)
    assert (len(seat.store.database.notices), resume("held 2P").moves) == (1, "12P2")
