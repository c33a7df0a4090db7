"""Judges a puzzle's moves and defends against them. These are jobs for the worker."""

from game.ai.coach import grading
from game.ai.coach.tactics import wins_within
from game.ai.exact import solver
from game.ai.exact.solver import LOSS
from game.rules.fourdrop.moves import Line, Move, play
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.puzzle import Aim, Puzzle
from game.system.data import Record


class Reply(Record, frozen=True):
    """What the referee answers to a move of the player's."""

    was_right: bool
    moves: tuple[Move, ...]  # The defence, or the refutation.
    outcome: int | None = None  # What a wrong move leads to for the player, if that is proven.


def wins_in_time(position: Position, move: Move, moves: int) -> bool:
    """Whether `move` starts a win in at most `moves` of the mover's own."""
    return wins_within(play(position, move), position.turn, moves - 1)


def toughest_defence(position: Position) -> Move:
    """The longest defence of a lost side. Ruling out quick losses first keeps searches shallow."""
    engine, columns = solver.shared_solver().begin(), solver.column_bounds(position)
    engine.prove(columns.values(), lambda value: value.low + 1 if value.low < value.high else None)
    blocks = position.winning_columns(position.turn.other)
    return Move(max(columns, key=lambda column: (columns[column].low, column in blocks)))


def moves_left(puzzle: Puzzle, line: Line) -> int:
    return puzzle.moves - sum(position.turn is line.start.turn for position in line.positions[:-1])


def next_move(puzzle: Puzzle, line: Line) -> Move:
    if not line.moves:
        return puzzle.first_move
    moves = map(Move, line.end.winning_columns(line.end.turn) or line.end.safe_columns)
    return next(move for move in moves if wins_in_time(line.end, move, moves_left(puzzle, line)))


def meets_aim(puzzle: Puzzle, line: Line) -> bool:
    """Slower wins are refuted before they get this far, so any four of the player's will do."""
    if puzzle.aim is Aim.SAVE:
        return line.moves == (puzzle.first_move,)
    return line.end.result is not None and line.end.result.winner is line.start.turn


def reply_to(puzzle: Puzzle, line: Line) -> Reply:
    """Judge the last move of `line`, and find the defence against it or its refutation."""
    before, move, position = line.first(len(line.moves) - 1), line.moves[-1], line.end
    if puzzle.aim is Aim.SAVE and move == puzzle.first_move:
        return Reply(True, ())
    if puzzle.aim is not Aim.SAVE and wins_in_time(before.end, move, moves_left(puzzle, before)):
        defends = not position.result and position.turn is not line.start.turn
        return Reply(True, (toughest_defence(position),) if defends else ())
    sequel, defender = grading.best_line(position), line.start.turn.other
    if puzzle.aim is Aim.SAVE or (sequel.end.result and sequel.end.result.winner is defender):
        return Reply(False, sequel.moves, LOSS)
    lead, moves_again = grading.lead_at(position), position.turn is not defender
    outcome = lead.likely if moves_again else -lead.likely
    return Reply(False, sequel.moves[: 1 + moves_again], outcome if lead.proven else None)
