"""Counts the casual player's lost rounds that give a puzzle, and proves each on the plain board."""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

from game.ai.bots.levels import Level
from game.ai.coach import referee
from game.ai.coach.tactics import choices
from game.modes.puzzles.mistake_search import errors_in
from game.rules.fourdrop.moves import Line, Move
from game.rules.fourdrop.puzzle import Aim, Puzzle
from game.rules.side import Side
from tools.bots.casual import bot_game
from tools.checkers.plain_board import OTHER
from tools.checkers.reason_checker import UntrueError, board_of, forces, step_of

_SHARE = 0.9


def lost_rounds(level: Level) -> Iterator[Line]:
    lines = (bot_game(seed, level, careful=False) for seed in count())
    return (line for line in lines if line.end.result and line.end.result.winner is Side.YELLOW)


def check(puzzle: Puzzle, played: Move) -> None:
    """The answer is right, the player's move was not, and the referee takes just the right ones."""
    board = board_of(puzzle.position)

    def is_right(move: Move) -> bool:
        after = board.after(step_of(move))
        if puzzle.aim is Aim.HOLD:
            return not forces(after, OTHER[board.turn], puzzle.moves)
        return forces(after, board.turn, puzzle.moves - (after.turn != board.turn))

    moves, start = choices(puzzle.position), Line(puzzle.position)
    right = [move for move in moves if is_right(move)]
    if right != [move for move in moves if referee.is_right(puzzle, start.then(move))]:
        raise UntrueError(f"the referee differs at {puzzle.position}")
    is_whole_turn = played in moves and start.then(played).end.turn is not puzzle.position.turn
    if puzzle.first_move not in right or right == moves or (is_whole_turn and played in right):
        raise UntrueError(f"the answer at {puzzle.position}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200, help="shared among the bots")
    parser.add_argument("--levels", type=Level, nargs="+", default=list(Level))
    options = parser.parse_args()
    each, fruitful, seconds = options.rounds // len(options.levels), 0, 0.0
    for level in options.levels:
        tally: Counter[str] = Counter()
        for line in islice(lost_rounds(level), each):
            began = time.process_time()
            errors = errors_in(line, Side.RED)
            seconds += time.process_time() - began
            for error in errors:
                check(error.puzzle, line.moves[error.ply])
            tally.update(rounds=int(bool(errors)), puzzles=len(errors))
        print(f"{level.value}: {tally['rounds']} of {each} rounds give {tally['puzzles']} puzzles")
        fruitful += tally["rounds"]
    total = each * len(options.levels)
    print(f"{fruitful} of {total}, all proven. A round takes {seconds / total * 1000:.1f} ms.")
    return int(fruitful < _SHARE * total)


if __name__ == "__main__":
    raise SystemExit(main())
