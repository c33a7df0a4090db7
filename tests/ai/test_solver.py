import threading
from functools import partial
from pathlib import Path
from random import Random

import pytest

from game.ai.bots.classic import perfect_column
from game.ai.bots.levels import Level
from game.ai.coach import adviser, solver_verdicts
from game.ai.exact import solver
from game.ai.exact.solver import Bounds, Solver
from game.cli.analyze import by_column, verdicts
from game.rules.fourdrop.moves import Move, move_with, play
from game.rules.fourdrop.notation import parse_line
from game.rules.fourdrop.typed_rounds import read_position
from game.rules.power import Power
from game.rules.side import Side
from game.system.jobs import StoppedError
from game.text.shop import hint_message
from tests import minimax
from tests.support import position_of, random_line
from tools.bots.match import run_match

SOLVED = [
    (read_position(line[:44]), line.split()[2].split(","))
    for line in (Path(__file__).parent / "solved.txt").read_text().splitlines()
]
LATE = [
    position
    for seed in range(1500)
    for position in random_line(Random(seed), powers=0.15).positions[:-1]
    if position.taken.bit_count() in (32, 33, 41) and not position.winning_columns(position.turn)
][:80]


@pytest.fixture
def engine():
    return Solver()


def test_late_positions_with_powers_agree_with_minimax(engine):
    assert len(LATE) > 30
    for position in LATE:
        expected = [
            minimax.written(minimax.after(position, Move(c))) if c in position.open_columns else "-"
            for c in range(7)
        ]
        assert by_column(position, verdicts(engine, position)) == expected


def test_the_book_answers_balanced_positions_with_12_discs(engine):
    booked = [(p, v) for p, v in SOLVED if p.taken.bit_count() == 12 and solver.leads_into_book(p)]
    assert booked
    for position, columns in booked:
        engine.begin().prove([value := Bounds(position)], solver.exact)
        known = [("LDW".index(v[0]) - 1, int(v[1:] or 0)) for v in columns if v != "-"]
        assert str(value.verdict) == minimax.written(max(known, key=minimax.preference))


@pytest.mark.parametrize("use_book", [True, False])
def test_a_sample_of_solved_positions(use_book):
    engine, checked = Solver(use_book), 0
    for position, expected in SOLVED[use_book::4]:
        if position.taken.bit_count() >= 12 or (use_book and solver.leads_into_book(position)):
            assert by_column(position, verdicts(engine, position)) == expected
            checked += 1
    assert checked > 40


def test_a_budget_leaves_the_value_open_and_a_stop_ends_the_search():
    stop = bytearray(1)
    engine, value = Solver(False, stop), Bounds(position_of("4"))
    engine.begin(50_000).prove([value], solver.exact)
    assert (value.outcome, engine.nodes <= 50_001) == (None, True)
    threading.Timer(0.05, stop.__setitem__, (0, 1)).start()
    with pytest.raises(StoppedError):
        engine.begin().prove([value], solver.exact)


def test_an_urgent_job_interrupts_a_search_which_then_gives_its_usual_answer(worker):
    position = parse_line("E4E1P4").end
    slow = worker.submit(partial(adviser.advise, position))
    worker.submit(partial(pow, 2, 3), urgent=True)
    worker.finish()
    assert slow.answer == adviser.advise(position)


@pytest.mark.parametrize("armed", [[], [Power.EXTRA_TURN]])
def test_a_hint_names_exactly_the_best_columns(armed):
    for position in LATE:
        worth = {
            c: minimax.preference(minimax.after(position, move_with(position, armed, c)))
            for c in position.open_columns
        }
        best = {column for column in worth if worth[column] == max(worth.values())}
        assert set(adviser.advise(position, bool(armed)).best) == best


@pytest.mark.parametrize(
    ("moves", "extra_turn", "reason"),
    [
        ("", False, "Takes the center, where the most fours cross"),
        ("4455", False, "Makes an open three"),
        ("1617", True, "Lines up four for your next drop"),
        ("3355335", False, "Stops Red’s open three"),
        ("444444", False, "Wins in 18 moves, which only deep search sees"),
        ("12121", False, "Blocks Red’s four"),
        ("E1E27", False, "Takes the center, where the most fours cross (an estimate)"),
    ],
)
def test_a_hint_says_what_is_known(moves, extra_turn, reason):
    assert (
        hint_message(adviser.explained(parse_line(f"powers-{moves}").end, extra_turn))
        == f"Hint: {reason}"
    )


def test_a_hint_beyond_the_budget_is_called_an_estimate(monkeypatch):
    monkeypatch.setattr(solver_verdicts, "_HINT_OUT_OF_REACH", 1000)
    hint = adviser.advise(parse_line("E14").end)
    assert hint_message(hint) == "Hint: Looks strongest (an estimate)"
    assert hint.verdict.outcome is None


def test_a_hint_knows_the_only_drawing_move():
    position = next(
        p for p, v in SOLVED if v.count("D") == 1 and "W" not in "".join(v) and "L2" not in v
    )
    assert (
        hint_message(adviser.advise(position))
        == "Hint: The only move that holds the draw, as deep search shows"
    )


def test_perfect_wins_fastest_or_leaves_the_most_ways_to_go_wrong():
    for position in LATE:
        worth = {column: minimax.after(position, Move(column)) for column in position.open_columns}
        column, best = perfect_column(position, Random(1)), minimax.value(position)
        assert worth[column][0] == best[0]
        if best[0] == 1:
            assert worth[column] == best
        elif position.safe_columns:
            wrong_replies = {
                c: sum(
                    minimax.after(left, Move(reply))[0] < -best[0] for reply in left.open_columns
                )
                for c in position.safe_columns
                if worth[c][0] == best[0] and (left := play(position, Move(c)))
            }
            assert wrong_replies[column] == max(wrong_replies.values())


def test_moving_first_perfect_beats_hard():
    assert run_match(Level.PERFECT, Level.HARD, 3, seed=1, alternate=False)[0] == {Side.RED: 3}
