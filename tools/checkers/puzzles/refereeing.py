"""Plays every turn before the game's referee, at each point of the game's own solution."""

from collections import Counter
from collections.abc import Sequence

from game.ai.coach import referee
from game.ai.coach.referee import Reply
from game.ai.exact.solver import LOSS
from game.rules.fourdrop.moves import Line, Move
from game.rules.fourdrop.notation import parse_move
from game.rules.fourdrop.puzzle import Puzzle
from tools.checkers.puzzles.proofs import (
    EVER,
    OPPONENT,
    PLAYER,
    Task,
    Turn,
    is_halfway,
    power_given,
    uses_of,
    wins_within,
)
from tools.checkers.reason_checker import UntrueError, require, step_of

_FEWEST_DISCS_TO_SOLVE = 14  # With no book, an emptier board takes the deep search too long.


def check_referee(puzzle: Puzzle) -> Counter[str]:
    """It counts what was checked."""
    counts, solution = Counter[str](), referee.solution(puzzle)
    tasks = _played(Task.of(puzzle), solution.moves, power_given(puzzle))
    require(all(task.can_be_met for task in tasks[1:]), "the solution meets the aim")
    require(tasks[-1].defends or tasks[-1].board.winner == PLAYER, "the solution ends in four")
    require(tasks[-1].defends or not tasks[-1].moves, "the solution meets the longest defence")
    for ply, task in enumerate(tasks[:-1]):
        if task.board.turn != PLAYER or is_halfway(task.board):
            continue
        for turn, is_right in task.judged("" if ply else power_given(puzzle)).items():
            line = _with_turn(solution.first(ply), turn)
            try:
                counts += _check_reply(puzzle, line, task.after(*turn), is_right)
            except UntrueError as error:
                raise UntrueError(f"{error}, after {' '.join(map(str, line.moves))}") from None
    return counts


def _with_turn(line: Line, turn: Turn) -> Line:
    for power, column in turn:
        line = line.then(parse_move(f"{power}{column + 1}", line.end))
    return line


def _played(task: Task, moves: Sequence[Move], power: str = "") -> list[Task]:
    """The task before each move, and at the end."""
    tasks = [task]
    for step in map(step_of, moves):
        board = tasks[-1].board
        legal = (*board.steps(), *uses_of(board, "" if tasks[1:] else power))
        require(not board.winner and step in legal, "its moves are legal")
        tasks.append(tasks[-1].after(step))
    return tasks


def _check_reply(puzzle: Puzzle, line: Line, task: Task, is_right: bool) -> Counter[str]:
    reply = referee.reply_to(puzzle, line)
    require(reply.was_right == is_right, "it is accepted" if is_right else "it is refused")
    is_over = is_right and (task.defends or task.board.winner == PLAYER)
    require(reply.solves == is_over, "it is solved" if is_over else "the puzzle goes on")
    require(is_over or not referee.meets_aim(puzzle, line), "the puzzle goes on")
    tasks = _played(task, reply.moves)
    if not is_right:
        return Counter(["wrong turns refuted", *_check_refutation(tasks, reply)])
    turns = [each.board.turn for each in tasks]
    is_one_turn = turns == [OPPONENT] * len(reply.moves) + [PLAYER]
    require(not reply.moves if is_over else is_one_turn, "the defence is one whole turn")
    return Counter(["right turns accepted"])


def _check_refutation(tasks: Sequence[Task], reply: Reply) -> list[str]:
    start, end = tasks[0].board, tasks[-1].board
    require(bool(reply.moves or start.result), "it is answered")
    require(not any(task.can_be_met for task in tasks), "the refutation gives no second chance")
    if tasks[0].defends or end.winner == OPPONENT:
        require(end.winner == OPPONENT and reply.outcome == LOSS, "the refutation ends in four")
        turns = sum(t.board.turn == OPPONENT and not is_halfway(t.board) for t in tasks[:-1])
        require(wins_within(start, OPPONENT, turns), "the refutation is forced")
        return ["outcomes of wrong turns confirmed"]
    if reply.outcome is None:
        return []
    if start.duel or sum(map(len, start.columns)) < _FEWEST_DISCS_TO_SOLVE:
        return ["outcomes of wrong turns too deep to confirm"]
    outcome = wins_within(start, PLAYER, EVER) or -wins_within(start, OPPONENT, EVER)
    require(reply.outcome == outcome, "the outcome that it names is true")
    return ["outcomes of wrong turns confirmed"]
