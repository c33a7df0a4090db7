"""Whether a theme's name is true of its puzzle.

A win has the name of a trap that ends it, on some line where both sides play their best.
"""

from collections.abc import Iterator
from itertools import combinations

from game.rules.fourdrop.puzzle import Aim, Puzzle, Theme
from tools.checkers.plain_board import Board, Duel, Hole, lines_of
from tools.checkers.puzzles.proofs import OPPONENT, PLAYER, Task, Turn, turns_of, wins_within
from tools.checkers.reason_checker import falls_to, require, step_of


def check_theme(puzzle: Puzzle) -> None:
    require(puzzle.theme in _true_themes(puzzle), f"its theme is {puzzle.theme}")


def _true_themes(puzzle: Puzzle) -> Iterator[Theme]:
    task, answer = Task.of(puzzle), step_of(puzzle.first_move)
    if task.aim is Aim.POWER:
        yield Theme.POWERS
    elif task.board.duel:
        right = [turn for turn, is_right in task.judged().items() if is_right]
        yield from (theme for turn in right if turn[0] == answer for theme in _means(task, turn))
    elif task.defends:
        yield _defence(task.board, answer[1])
    elif (first := task.board.after(answer)).winner:
        yield Theme.FOUR
    else:
        for board in _last_stands(first, task.moves - 1, set()):
            yield from _traps(board, first)


def _means(task: Task, turn: Turn) -> Iterator[Theme]:
    """Ice or a chip gives its name only to a turn that would fail without it."""
    after = task.after(*turn)
    assert task.board.duel and after.board.duel
    thawed = after.board.duel._replace(ice=None)
    unpaid = after.board.duel._replace(other_purse=task.board.duel.mover_purse)

    def fails_with(duel: Duel) -> bool:
        return not after._replace(board=after.board._replace(duel=duel)).can_be_met

    if fails_with(thawed):
        yield Theme.ICE
    elif turn[0][0] or fails_with(unpaid):
        yield Theme.POWERS


def _defence(board: Board, answer: int) -> Theme:
    if board.threatened(OPPONENT):
        return Theme.BLOCK
    return Theme.SET_UP if board.safe_drops() == [answer] else Theme.STOP


def _last_stands(board: Board, turns: int, seen: set[Board]) -> Iterator[Board]:
    """The opponent's last turn on each best line of a win that takes exactly `turns` more."""
    if board in seen:
        return
    seen.add(board)
    attacks = board.turn == PLAYER
    if turns == 1 and not attacks:
        yield board
        return
    for _, after in turns_of(board):
        if wins_within(after, PLAYER, turns - 1) == attacks:
            yield from _last_stands(after, turns - attacks, seen)


def _traps(board: Board, first: Board) -> Iterator[Theme]:
    """`first` is the board after the answer."""
    playable = board.threatened(PLAYER)
    for one, other in combinations(playable, 2):
        is_open_three = _threes(board, one) & _threes(board, other)
        yield Theme.OPEN_THREE if is_open_three else Theme.DOUBLE
    for column, row in playable:
        for upper in _threes(board, (column, row + 1)):
            yield Theme.STACKED
            if any(_is_seven(lower, upper) for lower in _threes(board, (column, row))):
                yield Theme.SEVEN
    if not playable:
        yield Theme.SQUEEZE
        above = [(column, row + 1) for column, row in board.landings()]
        if any(_threes(first, hole) and falls_to(first, hole) == PLAYER for hole in above):
            yield Theme.ROWS


def _threes(board: Board, hole: Hole) -> set[frozenset[Hole]]:
    """The player's discs that would make four with this hole."""
    rests = (line - {hole} for line in lines_of(board.rules) if hole in line)
    return {rest for rest in rests if all(board.at(*each) == PLAYER for each in rest)}


def _is_seven(one: frozenset[Hole], other: frozenset[Hole]) -> bool:
    """A level three and a slanting one that share a disc."""
    heights = {len({row for _, row in three}) for three in (one, other)}
    return bool(one & other) and heights == {1, 3}
