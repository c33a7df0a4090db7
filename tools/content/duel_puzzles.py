"""Mines Duel puzzles from seeded Duels between bots. In each, a power or a chip decides."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from game.ai.bots.house import lapsing
from game.ai.coach.tactics import passed, wins_within
from game.ai.engine.deepening import Turn, turns_of
from game.ai.engine.jobs import choose_turn
from game.ai.engine.style import Style
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.position import Key, Position, random_chips
from game.rules.fourdrop.puzzle import Aim, Puzzle, Theme
from game.rules.fourdrop.variant import variants
from game.rules.side import Side

DUELS = 5000
CHIP = "chip"
Shelf = tuple[Aim, int, str]  # The aim, its moves, and a chip or the letter of the answer's power.

# No power makes four, so a win in one turn would be no Duel puzzle.
QUOTAS: dict[Shelf, int] = {
    (aim, moves, means): count
    for aim, moves, counts in (
        (Aim.HOLD, 1, {"E": 18, "P": 18, "S": 12}),
        (Aim.WIN, 2, {"E": 55, "F": 18, "S": 27}),
        (Aim.HOLD, 2, {CHIP: 25, "F": 3, "P": 4}),
        (Aim.WIN, 3, {CHIP: 45, "E": 18, "F": 28, "P": 15, "S": 14}),
    )
    for means, count in counts.items()
}
_MOST_IN_A_PURSE = 9  # With more, there are too many turns for a person or a plain minimax to try.
_FEWEST_OPEN_COLUMNS = 4
_MOST_ANSWERS = 3
_SAFE_TURNS = 3  # A defence that lost so soon all the same would only put off the end.


def _player(rng: Random) -> Style:
    """Many people save their chips up, or forget that they have any."""
    style = replace(lapsing(rng.randint(2, 4), lapses=0.05), variety=70)
    return replace(style, buys=()) if rng.random() < 0.4 else replace(style, chip=130)


def plausible_duel(seed: int) -> Line:
    rng, duel = Random(f"duel {seed}"), variants()["duel"]
    line = Line(Position.opening(duel, Side.RED, random_chips(duel, rng)))
    styles = {side: _player(rng) for side in Side}
    while not (position := line.end).result:
        for move in choose_turn(position, styles[position.turn], seed):
            line = line.then(move)
    return line


def _starts(line: Line) -> Iterator[Position]:
    """With the mover as Red. A puzzle that opens on ice or in mid-turn would need explaining."""
    for each in line.positions[:-1]:
        purses = each.purse(each.turn), each.purse(each.turn.other)
        is_open = len(each.open_columns) >= _FEWEST_OPEN_COLUMNS and not each.ice
        if is_open and not each.second_drop and max(purses) <= _MOST_IN_A_PURSE:
            yield Position(each.mine, each.theirs, Side.RED, each.variant, each.chips, purses)


def _task(position: Position) -> tuple[Aim, int] | None:
    """The quickest win, or else the quickest one that the other side threatens."""
    for moves in (1, 2, 3):
        if wins_within(position, Side.RED, moves):
            return (Aim.WIN, moves) if moves > 1 else None
    threatened = (moves for moves in (1, 2) if wins_within(passed(position), Side.YELLOW, moves))
    return next(((Aim.HOLD, moves) for moves in threatened), None)


def _works(after: Position, aim: Aim, moves: int) -> bool:
    if aim is Aim.WIN:
        return wins_within(after, Side.RED, moves - 1)
    return not wins_within(after, Side.YELLOW, moves)


def _answers(position: Position, aim: Aim, moves: int) -> list[Turn]:
    """Turns that leave the same discs count as one, and the plainest of them stands for it."""
    answers: dict[Key, Turn] = {}
    for turn in turns_of(position):
        if turn.after.key not in answers and _works(turn.after, aim, moves):
            answers[turn.after.key] = turn
        if len(answers) > _MOST_ANSWERS:
            return []
    return list(answers.values())


def _theme(position: Position, turn: Turn, aim: Aim, moves: int) -> Theme | None:
    """None for a plain drop that would do as well without the chip, if it takes one."""
    move, after = turn.moves[0], turn.after
    if after.ice and not _works(replace(after, ice=()), aim, moves):
        return Theme.ICE
    if move.specs:
        return Theme.POWERS
    unpaid = replace(after, purses=position.purses)
    return None if _works(unpaid, aim, moves) else Theme.POWERS


def puzzle_at(position: Position) -> Puzzle | None:
    """It has no rating yet."""
    if not (task := _task(position)):
        return None
    (aim, moves), answers = task, _answers(position, *task)
    themes = {_theme(position, turn, aim, moves) for turn in answers}
    if len(themes) != 1 or not (theme := themes.pop()):
        return None
    if aim is Aim.HOLD:
        answers = [t for t in answers if not wins_within(t.after, Side.YELLOW, _SAFE_TURNS)]
    return Puzzle(position, answers[0].moves[0], aim, moves, theme) if answers else None


def shelf_of(puzzle: Puzzle) -> Shelf:
    means = "".join(power.letter for power in puzzle.first_move.powers)
    return puzzle.aim, puzzle.moves, means or CHIP


def mine_duel_puzzles(first_seed: int = 0, duels: int = DUELS) -> list[Puzzle]:
    """At most one from each Duel, no two with the same discs, and no more than `QUOTAS` allows."""
    room, found = Counter(QUOTAS), dict[str, Puzzle]()
    for seed in range(first_seed, first_seed + duels):
        puzzles = filter(None, map(puzzle_at, _starts(plausible_duel(seed))))
        # The shelf that is least full gets the Duel's puzzle, so that rare ideas are not lost.
        wanted = [puzzle for puzzle in puzzles if room[shelf_of(puzzle)]]
        if wanted:
            puzzle = max(wanted, key=lambda each: room[shelf_of(each)] / QUOTAS[shelf_of(each)])
            discs = min(puzzle.position.cells, puzzle.position.mirror_image().cells)
            if found.setdefault(discs, puzzle) is puzzle:
                room[shelf_of(puzzle)] -= 1
        if not room.total():
            break
    return list(found.values())
