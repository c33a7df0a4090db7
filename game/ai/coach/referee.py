"""Judges a puzzle's turns and answers them, in any variant. These are jobs for the worker.

A purse's Extra Turn is one move of a puzzle, and one that tokens buy is two.
"""

from itertools import takewhile

from game.ai.coach.solver_verdicts import SolverAnalyst, blocking_first
from game.ai.coach.tactics import choices, forced_win, winner_of, winning_moves, wins_within
from game.ai.engine.deepening import shared_engine, turns_of
from game.ai.engine.style import Style
from game.ai.exact import solver
from game.ai.exact.solver import DRAW, LOSS, WIN
from game.rules.fourdrop.moves import Line, Move, play
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.puzzle import Aim, Puzzle
from game.rules.side import Side
from game.system.data import Record

# Whether a move is right is always proven. These only limit the choice of an answer to a wrong one.
_SOLVER_NODES = 1_500_000
_ENGINE = Style(nodes=40_000)
_LONGEST_PUNISHMENT = 3  # In turns. Of a slower loss, a missed win shows only how it is stopped.


class Reply(Record, frozen=True):
    """What the referee answers to a move of the player's."""

    was_right: bool
    moves: tuple[Move, ...]  # The defence, or the refutation, in which both sides may move.
    outcome: int | None = None  # What a wrong move leads to for the player, if that is proven.
    solves: bool = False  # The aim is met, once `moves` have been played.


def is_defence(puzzle: Puzzle) -> bool:
    return puzzle.aim in (Aim.SAVE, Aim.HOLD)


def toughest_defence(position: Position) -> Move:
    """The solver's longest defence of a lost side. It rules out quick losses first, to be fast."""
    engine, columns = solver.shared_solver().begin(), solver.column_bounds(position)
    engine.prove(columns.values(), lambda value: value.low + 1 if value.low < value.high else None)
    blocks = position.winning_columns(position.turn.other)
    return Move(max(columns, key=lambda column: (columns[column].low, column in blocks)))


def moves_left(puzzle: Puzzle, line: Line) -> int:
    """With one that is half made."""
    steps = zip(line.positions, line.positions[1:], strict=False)
    made = sum(before.turn is line.start.turn and not after.second_drop for before, after in steps)
    return puzzle.moves - made


def is_right(puzzle: Puzzle, line: Line) -> bool:
    """Whether the aim is met, or can still be, after these moves."""
    player = line.start.turn
    if puzzle.aim is Aim.SAVE:
        return line.moves == (puzzle.first_move,)
    if puzzle.aim is Aim.HOLD:
        return not wins_within(line.end, player.other, puzzle.moves)
    return wins_within(line.end, player, moves_left(puzzle, line))


def meets_aim(puzzle: Puzzle, line: Line) -> bool:
    """Whether it plainly does, with no search. Another defence is known only from its `Reply`.

    Slower wins are refuted before they get this far, so any four of the player's will do.
    """
    is_answer = line.moves == (puzzle.first_move,) and not line.end.second_drop
    return winner_of(line.end) is line.start.turn or (is_defence(puzzle) and is_answer)


def next_move(puzzle: Puzzle, line: Line) -> Move:
    """A right move after a line that is right so far."""
    if not line.moves:
        return puzzle.first_move
    moves = (*winning_moves(line.end), *choices(line.end))
    return next(move for move in moves if is_right(puzzle, line.then(move)))


def hinted(puzzle: Puzzle, line: Line) -> Line:
    """The line with a right move more. Half a turn that no second drop can save is left out."""
    if line.moves and line.end.second_drop and not is_right(puzzle, line):
        line = line.first(len(line.moves) - 1)
    return line.then(next_move(puzzle, line))


def solution(puzzle: Puzzle) -> Line:
    """A defence's one turn, or a win against the longest resistance."""
    line = Line(puzzle.position)
    while not line.end.result and line.end.turn is line.start.turn:
        line = line.then(next_move(puzzle, line))
        line = _longer(line, _defence(puzzle, line))
    return line


def reply_to(puzzle: Puzzle, line: Line) -> Reply:
    """Judge the last move of `line`, and find the defence against it or its refutation."""
    if is_right(puzzle, line):
        defence = _defence(puzzle, line)
        is_won = winner_of(_longer(line, defence).end) is line.start.turn
        has_held = is_defence(puzzle) and not line.end.second_drop
        return Reply(True, defence, solves=is_won or has_held)
    position, opponent = line.end, line.start.turn.other
    if puzzle.aim is Aim.SAVE and position.variant.is_solved:
        return Reply(False, SolverAnalyst().best_line(position, position.grid.size).moves, LOSS)
    turns = puzzle.moves if puzzle.aim is Aim.HOLD else _LONGEST_PUNISHMENT
    if loss := forced_win(position, opponent, turns):
        return Reply(False, loss.moves, LOSS)
    return _escape(puzzle, line)


def _longer(line: Line, moves: tuple[Move, ...]) -> Line:
    return Line(line.start, line.moves + moves)


def _defence(puzzle: Puzzle, line: Line) -> tuple[Move, ...]:
    """The opponent's whole turn after a right move, if it has one."""
    position, player = line.end, line.start.turn
    if is_defence(puzzle) or position.result or position.turn is player:
        return ()
    if position.variant.is_solved:
        return (toughest_defence(position),)
    win = forced_win(position, player, moves_left(puzzle, line))
    steps = takewhile(lambda step: step[0].turn is not player, win.steps if win else [])
    return tuple(move for _, move in steps)


def _escape(puzzle: Puzzle, wrong: Line) -> Reply:
    """The opponent's answer, and its answers to the player's threats until those run out."""
    line, player = wrong, wrong.start.turn
    if line.end.result:
        return Reply(False, (), DRAW)
    moves, outcome = _best_turn(line.end, player)
    if line.end.turn is player:
        line = _longer(line, moves)
        moves = () if line.end.result else _best_turn(line.end, player)[0]
    while not line.end.result:
        line = _longer(line, _parry(puzzle, line, moves))
        if line.end.result or moves_left(puzzle, line) < 2 or not (threat := _threat(line.end)):
            break
        line, moves = line.then(threat), ()
    return Reply(False, line.moves[len(wrong.moves) :], outcome)


def _best_turn(position: Position, player: Side) -> tuple[tuple[Move, ...], int | None]:
    """What a short search likes best, and the outcome for `player` if it proves one."""
    if position.variant.is_solved:
        analyst = SolverAnalyst(solver.shared_solver().within(_SOLVER_NODES))
        columns, verdict, _losing = analyst.best_columns(position)
        moves: tuple[Move, ...] = (Move(blocking_first(position, columns)),)
        outcome = verdict.outcome
    else:
        engine = shared_engine().begin(position, _ENGINE)
        best = engine.deepen(list(turns_of(position)), _ENGINE.sight)
        moves, outcome = best.turn.moves, DRAW if best.exact else None
        if best.plies:
            outcome = WIN if best.score > 0 else LOSS
    return moves, outcome and (outcome if position.turn is player else -outcome)


def _parry(puzzle: Puzzle, line: Line, liked: tuple[Move, ...]) -> tuple[Move, ...]:
    """A turn of the opponent's that is proven to stop the win: the `liked` one, if that does.

    There is none if the player's moves are used up and every pop would hand over the win.
    """
    turns = [liked] * bool(liked) + [turn.moves for turn in turns_of(line.end)]
    return next((moves for moves in turns if not is_right(puzzle, _longer(line, moves))), ())


def _threat(position: Position) -> Move | None:
    """A drop that threatens to win, and does not lose at once."""
    for move in (move for move in choices(position) if not move.specs):
        after = play(position, move)
        is_safe = not after.result and not wins_within(after, after.turn, 1)
        if is_safe and after.winning_columns(position.turn):
            return move
    return None
