"""How hard a person finds a puzzle, and which named idea it shows."""

from game.ai.coach import referee
from game.ai.exact import estimate
from game.rules.fourdrop.moves import Line, Move, legal_columns, play
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.puzzle import Aim, Puzzle
from game.rules.fourdrop.variant import CLASSIC

_DEEPEST_LOOK = 7
_MOST_LESSON_DISCS = 17  # With more, the shape that a lesson names is lost in the crowd.
_HIGH_ODD_ROWS = CLASSIC.grid.bottom * 0b010100


def solution(puzzle: Puzzle) -> Line:
    line = Line(puzzle.position, (puzzle.first_move,))
    while puzzle.aim is not Aim.SAVE and not line.end.result:
        defends = line.end.turn is not puzzle.position.turn
        line = line.then(
            referee.toughest_defence(line.end) if defends else referee.next_move(puzzle, line)
        )
    return line


def _is_forcing(position: Position, move: Move) -> bool:
    after = play(position, move)
    return bool(after.result or after.winning_columns(position.turn))


def quiet_moves(line: Line) -> int:
    """Moves that neither threaten nor block, which people are slowest to see."""
    own = [
        (p, m)
        for p, m in zip(line.positions, line.moves, strict=False)
        if p.turn is line.start.turn
    ]
    return sum(not _is_forcing(p, m) and not p.winning_columns(p.turn.other) for p, m in own)


def depth_to_see(puzzle: Puzzle) -> int:
    """The search depth from which on the answer stands out."""
    if puzzle.aim is Aim.POWER:
        return min(2 * puzzle.moves, _DEEPEST_LOOK + 1)
    for depth in range(_DEEPEST_LOOK, 0, -1):
        if estimate.top_scoring(estimate.score_columns(puzzle.position, depth)) != [
            puzzle.first_move.column
        ]:
            return depth + 1
    return 1


def tempting_moves(puzzle: Puzzle) -> int:
    """Wrong moves that make a threat, or that look at least as good as the answer."""
    position, answer = puzzle.position, puzzle.first_move
    if answer.specs:
        return (len(legal_columns(position, answer.specs)) - 1) // (1 if answer.drops else 2)
    looks = estimate.line_building(position, answer.column)
    return sum(
        _is_forcing(position, Move(column)) or estimate.line_building(position, column) >= looks
        for column in position.safe_columns
        if column != answer.column
    )


def difficulty(puzzle: Puzzle, line: Line, plies_to_foresee: int) -> int:
    """A crowded board hides even a short win, so the discs count too."""
    search = plies_to_foresee + depth_to_see(puzzle) + tempting_moves(puzzle)
    return 2 * search + 4 * quiet_moves(line) + puzzle.position.taken.bit_count() // 2


def _has_seven(discs: int, column: int, row: int) -> bool:
    """Whether a level three and a diagonal three meet beside this threat and the one above it."""
    for side in (-1, 1):
        cells = [(column + side * step, row) for step in (1, 2, 3)]
        cells += [(column + side * step, row + 1 - step) for step in (2, 3)]
        if all(0 <= c < 7 and r >= 0 and discs & CLASSIC.grid.bit(c, r) for c, r in cells):
            return True
    return False


def idea_of(puzzle: Puzzle, line: Line) -> str:
    if puzzle.aim is not Aim.WIN:
        return "-"
    side, before, after = puzzle.position.turn, puzzle.position, line.positions[1]
    old, made = (p.threats(side) for p in (before, after))
    stacked = list(after.grid.cells_of(made & made >> 1))
    uncluttered = before.taken.bit_count() <= _MOST_LESSON_DISCS
    if (
        puzzle.moves <= 3
        and uncluttered
        and not old & old >> 1
        and any(_has_seven(after.discs(side), *cell) for cell in stacked)
    ):
        return "seven"
    if puzzle.moves == 2 and uncluttered and not old:
        return "double" if (made & after.landings).bit_count() > 1 else "stacked"
    winning_cell = line.end.taken ^ line.positions[-2].taken
    waits = quiet_moves(line) >= 2 and not stacked and len(before.open_columns) <= 5
    on_parity = winning_cell & made & _HIGH_ODD_ROWS and before.taken.bit_count() % 2 == 0
    return "rows" if waits and on_parity else "-"
