"""Proves every step of every lesson, and the reason for every wrong try."""

import pytest

from game.ai.coach import grading, tactics
from game.ai.engine import jobs
from game.ai.engine.deepening import DECIDED, WON, shared_engine, turns_of
from game.ai.engine.style import Style
from game.ai.exact import solver
from game.modes.lessons.book import Want, lesson_on, lessons
from game.modes.lessons.wrong_tries import TryFault, wrong_try_of
from game.rules.fourdrop.house_rules import RULE_SETS
from game.rules.fourdrop.moves import Line, legal_moves, play
from game.rules.fourdrop.threats import fours_through, threats_in
from game.rules.side import Side
from tests import minimax

TASKS = [task for lesson in lessons().values() for task in lesson.tasks]


def wins_in_time(position, move, moves):
    """Whether `move` starts a win in at most `moves` of the mover's own."""
    after = play(position, move)
    return tactics.wins_within(after, position.turn, moves - (not after.second_drop))


def tasks(*wants):
    chosen = [task for task in TASKS if task.want in wants]
    return pytest.mark.parametrize("task", chosen, ids=[task.award for task in chosen])


def answers(task, played=0):
    return {line.moves[played] for line in task.solutions}


def outcome(position, move):
    value = solver.Bounds.after(position, move)
    solver.shared_solver().begin().prove([value], solver.outcome)
    return value.outcome


def duel_scores(position, turns):
    """Each first move's best score, by a search of so many turns that skips nothing."""
    engine = shared_engine().begin(position, Style(nodes=10**8), thorough=True)
    scores = {}
    for turn in turns_of(position):
        choice, finished = engine.compare([turn], turns)
        assert finished
        scores[turn.moves[0]] = max(choice.score, scores.get(turn.moves[0], choice.score))
    return scores


def winning_moves(position, own_turns):
    if not position.variant.is_solved:
        turns = 2 * own_turns - 1
        return {
            move for move, score in duel_scores(position, turns).items() if score >= WON - turns
        }
    return {move for move in legal_moves(position) if wins_in_time(position, move, own_turns)}


def holding_moves(position):
    if not position.variant.is_solved:
        return {move for move, score in duel_scores(position, 4).items() if score > -DECIDED}

    def is_beaten(after):
        return any(wins_in_time(after, reply, 2) for reply in legal_moves(after))

    return {move for move in legal_moves(position) if not is_beaten(play(position, move))}


def test_each_lesson_has_an_example_and_three_tasks_for_red():
    assert " ".join(lessons()) == (
        "threats centre under open_three double stacked seven rows chips ice pop_out five"
    )
    for lesson in lessons().values():
        assert [task.start.turn for task in lesson.tasks] == [Side.RED] * 3


def test_each_rule_set_has_a_lesson():
    assert list(map(lesson_on, RULE_SETS)) == ["chips", "threats", "pop_out", "five"]


def test_what_the_pop_out_and_five_lessons_claim():
    first, second, third = lessons()["pop_out"].tasks
    for task, faults in ((first, 0), (second, 1)):
        wrong = set(legal_moves(task.start)) - answers(task)
        found = [wrong_try_of(task.start, move, task.want).fault for move in wrong]
        assert found.count(TryFault.HANDED_OVER) == faults
    assert grading.lead_at(third.solutions[0].end).likely != solver.WIN  # Red is really saved.
    end = lessons()["five"].tasks[0].solutions[0].end
    assert end.shapes_of(Side.RED)[0] & end.variant.start_discs[0]


@tasks(Want.WIN)
def test_every_move_that_wins_as_quickly_is_a_solution_and_no_other(task):
    for line in task.solutions:
        assert line.end.result.winner is Side.RED
        for played, position in enumerate(line.positions[:-2]):
            if position.turn is Side.RED:
                turns = 1 + sum(p.turn is Side.YELLOW for p in line.positions[played:-1])
                alike = [s for s in task.solutions if s.first(played) == line.first(played)]
                assert winning_moves(position, turns) == {s.moves[played] for s in alike}


@tasks(Want.OUTLAST)
def test_only_the_odd_threat_wins_and_it_wins_as_shown(task):
    (line,) = task.solutions
    wins = {move for move in legal_moves(task.start) if outcome(task.start, move) == solver.WIN}
    (threat,) = threats_in(line.positions[1])
    assert wins == answers(task) and threat.row in (2, 4)
    assert line.end.taken ^ line.positions[-2].taken == threat.hole
    assert line.end.result.winner is Side.RED
    for position, move in zip(line.positions, line.moves, strict=False):
        assert minimax.after(position, move) == minimax.value(position)


@tasks(Want.HOLD)
def test_the_solutions_hold_and_every_other_move_loses_within_two(task):
    assert holding_moves(task.start) == answers(task)


@tasks(Want.THREATEN)
def test_one_threat_is_safe_and_another_loses_at_once(task):
    start = task.start
    threatening = {m for m in legal_moves(start) if play(start, m).winning_columns(Side.RED)}
    safe = {move for move in threatening if move.column in start.safe_columns}
    assert safe == answers(task) < threatening
    assert all(outcome(start, move) != solver.LOSS for move in safe)


@tasks(Want.CENTRE)
def test_the_hole_with_the_most_fours_wins(task):
    start = task.start
    counts = {m: fours_through((m.column, start.height(m.column))) for m in legal_moves(start)}
    assert {move for move in counts if counts[move] == max(counts.values())} == answers(task)
    assert outcome(start, *answers(task)) == solver.WIN


def test_what_the_centre_lesson_claims():
    start = lessons()["centre"].start
    assert (fours_through((0, 0)), fours_through((3, 2))) == (3, 13)
    assert [m.column for m in legal_moves(start) if outcome(start, m) == solver.WIN] == [3]


@tasks(Want.CHIP)
def test_the_lone_chip_is_the_duel_engines_choice(task):
    start, ratings = task.start, jobs.rate_moves(task.start)
    lone = start.chips & ~(start.chips >> 1)
    taking = {
        m for m in legal_moves(start) if lone & start.grid.bit(m.column, start.height(m.column))
    }
    assert taking == answers(task) == {max(ratings, key=lambda move: ratings[move].score)}


@pytest.mark.parametrize(
    "name", ["open_three", "double", "stacked", "seven", "rows", "chips", "ice", "pop_out", "five"]
)
def test_an_example_that_red_wins_is_a_forced_win(name):
    lesson = lessons()[name]
    line = Line(lesson.start, tuple(move for page in lesson.pages for move in page.moves))
    assert line.end.result.winner is Side.RED
    played = 2 if name == "chips" else 0  # It shows the chip being taken first.
    turns = 1 + sum(position.turn is Side.YELLOW for position in line.positions[played:-1])
    assert line.moves[played] in winning_moves(line.positions[played], turns)


def is_true(wrong_try):
    start, tried, end = wrong_try.line.start, wrong_try.line.positions[1], wrong_try.line.end
    yellow_won = bool(end.result) and end.result.winner is Side.YELLOW
    was_threatened = wrong_try.column in start.winning_columns(Side.YELLOW)
    blocked = tried.winning_columns(Side.RED) == [wrong_try.column] and not end.winning_columns(
        Side.RED
    )
    return {
        TryFault.MISSED_WIN: lambda: winning_moves(start, 1) and not end.result,
        TryFault.HANDED_OVER: lambda: tried == end and yellow_won,
        TryFault.SET_UP_POP: lambda: not wrong_try.line.moves[-1].drops and yellow_won,
        TryFault.MISSED_BLOCK: lambda: was_threatened and yellow_won,
        TryFault.SET_UP_WIN: lambda: not was_threatened and yellow_won,
        TryFault.ALLOWED_TWO: lambda: minimax.wins_within(tried, 2) and yellow_won,
        TryFault.SPOILED: lambda: blocked and wrong_try.line.moves[0].column == wrong_try.column,
        TryFault.ONE_THREAT: lambda: blocked,
        TryFault.GAVE_CHIP: lambda: end.purse(Side.YELLOW) > start.purse(Side.YELLOW),
        TryFault.OFF_CENTRE: lambda: not end.result,
        TryFault.OTHER: lambda: not tried.winning_columns(tried.turn),
    }[wrong_try.fault]()


@tasks(*Want)
def test_every_wrong_first_move_gets_a_true_reason(task):
    for move in set(legal_moves(task.start)) - answers(task):
        wrong_try = wrong_try_of(task.start, move, task.want)
        assert is_true(wrong_try), (move, wrong_try.fault)
