"""Mines data/puzzles.txt from seeded games: `uv run -m tools.content.mine_puzzles`."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from game.ai.coach.adviser import advise
from game.ai.exact import solver
from game.ai.exact.solver import LOSS, WIN, Bounds
from game.rules.fourdrop.moves import Move, legal_columns, move_with, play
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.puzzle import Aim, Puzzle
from game.rules.power import Power
from game.system.paths import DATA
from tools.bots.plausible import plausible_game
from tools.content import puzzle_grading as grading

FIRST_SEED = 21
PACK_SIZE = 24
LONGEST_WIN = 7
IDEAS = ("double", "stacked", "seven", "rows")
# Pop cannot win where no drop does: the opponent just refills the hole, and is no worse off.
POWERS = (Power.STEAL, Power.EXTRA_TURN)
QUOTAS = {
    **dict.fromkeys(IDEAS, 3),
    **{f"win {moves}": 66 for moves in range(2, LONGEST_WIN + 1)},
    "save": 100,
    "STEAL short": 8,
    "STEAL long": 46,
    "EXTRA_TURN short": 8,
    "EXTRA_TURN long": 42,
}
_LONGEST_LOSS = 18  # In plies. A person cannot tell a slower one from a save.
_FEWEST_CHOICES = 4

Found = tuple[Puzzle, int]  # With the plies that a solver must foresee.


def _written(puzzle: Puzzle) -> str:
    """The line that `Puzzle.parse` reads."""
    task = f"{puzzle.position} {puzzle.first_move} {puzzle.aim.value} {puzzle.moves}"
    return f"{task} {puzzle.difficulty} {puzzle.pack} {puzzle.idea}\n"


def _score_to_win_in(position: Position, plies: int) -> int:
    return max((solver.CELLS - position.taken.bit_count() - plies) // 2 + 1, 1)


def _win(position: Position) -> Found | None:
    engine, columns = solver.shared_solver().begin(), solver.column_bounds(position)
    for moves in range(2, LONGEST_WIN + 1):
        score = _score_to_win_in(position, 2 * moves - 1)
        engine.prove(columns.values(), solver.at_least(score))
        if fastest := [column for column, value in columns.items() if value.low >= score]:
            return (
                (Puzzle(position, Move(fastest[0]), Aim.WIN, moves), 2 * moves - 1)
                if len(fastest) == 1
                else None
            )
    return None


def _save(position: Position) -> Found | None:
    engine, columns = solver.shared_solver().begin(), solver.column_bounds(position)
    engine.prove(columns.values(), solver.at_least(1 - _score_to_win_in(position, _LONGEST_LOSS)))
    survivors = [column for column, value in columns.items() if value.outcome != LOSS]
    if len(survivors) != 1:
        return None
    engine.prove(columns.values(), solver.exact)
    losses = [value.verdict.plies or 0 for value in columns.values() if value.outcome == LOSS]
    fair = len(losses) == len(columns) - 1 and max(losses) <= _LONGEST_LOSS
    if fair and sum(plies >= 6 for plies in losses) >= 2 and columns[survivors[0]].outcome != LOSS:
        return Puzzle(position, Move(survivors[0]), Aim.SAVE, 1), max(losses)
    return None


def power_uses(position: Position, power: Power) -> dict[Position, Move]:
    """Where each use leads. An Extra Turn's two drops are one use, in either order."""
    specs = move_with(position, [power], 0).specs
    firsts = {
        play(position, Move(c, specs)): Move(c, specs) for c in legal_columns(position, specs)
    }
    if power is not Power.EXTRA_TURN:
        return firsts
    return {
        play(middle, Move(c)): move for middle, move in firsts.items() for c in middle.open_columns
    }


def _power(position: Position, power: Power) -> Found | None:
    engine, plain = solver.shared_solver().begin(), Bounds(position)
    engine.prove([plain], solver.at_least(1))
    if plain.outcome == WIN:
        return None
    winners = []
    for after, move in power_uses(position, power).items():
        engine.prove([value := Bounds(after, flipped=True)], solver.at_least(1))
        winners += [(move, value)] * (value.outcome == WIN)
        if len(winners) > 1:
            return None
    for move, value in winners:
        engine.prove([value], solver.exact)
        turns = 1 + (value.verdict.plies or 0) // 2
        if 2 <= turns < LONGEST_WIN:
            return Puzzle(position, move, Aim.POWER, turns + move.drops), 2 * turns - 1
    return None


def _shelf(puzzle: Puzzle) -> str:
    if puzzle.aim is Aim.POWER:
        turns = puzzle.moves - puzzle.first_move.drops
        return f"{puzzle.first_move.powers[0].name} {'long' if turns >= 3 else 'short'}"
    return "save" if puzzle.aim is Aim.SAVE else f"win {puzzle.moves}"


def _is_dull(puzzle: Puzzle) -> bool:
    """Too few moves to choose from, or a longer puzzle whose first move plays itself."""
    if puzzle.aim is Aim.POWER:
        return len(legal_columns(puzzle.position, puzzle.first_move.specs)) < 3
    if len(puzzle.position.safe_columns) < _FEWEST_CHOICES:
        return True
    return puzzle.moves != 2 and grading.tempting_moves(puzzle) == 0


def _candidates(position: Position, wanted: Callable[[str], bool]) -> Iterator[Found | None]:
    if position.winning_columns(position.turn):
        return
    if not position.winning_columns(position.turn.other):
        yield _win(position)
        if wanted("save") and len(position.safe_columns) >= _FEWEST_CHOICES:
            yield _save(position)
    for power in POWERS if position.taken.bit_count() >= 16 else ():
        if wanted(f"{power.name} long") or wanted(f"{power.name} short"):
            yield _power(position, power)


def mine() -> list[Puzzle]:
    counts: Counter[str] = Counter()
    puzzles: dict[Position, Puzzle] = {}
    adviser = cache(advise)

    def wanted(shelf: str) -> bool:
        return counts[shelf] < QUOTAS.get(shelf, 0)

    for seed in itertools.count(FIRST_SEED):
        if not any(map(wanted, QUOTAS)):
            break
        if seed % 200 == 0:
            print(
                f"Game {seed}, wanted:",
                {s: n - counts[s] for s, n in QUOTAS.items() if wanted(s)},
                flush=True,
            )
        taken_at = -99
        for ply, played in enumerate(plausible_game(seed, adviser, powers=False).positions[:-1]):
            position = Position(played.mine, played.theirs, variant=played.variant)  # As Red.
            twin = position.mirror_image()
            # Neighbouring positions of one game would be the same puzzle twice.
            if ply < max(7, taken_at + 6) or position in puzzles or twin in puzzles:
                continue
            for puzzle, plies in filter(None, _candidates(position, wanted)):
                line = grading.solution(puzzle)
                idea = grading.idea_of(puzzle, line)
                shelf = idea if wanted(idea) else _shelf(puzzle)
                if wanted(shelf) and (shelf == idea or not _is_dull(puzzle)):
                    grade = grading.difficulty(puzzle, line, plies)
                    puzzles[position] = replace(
                        puzzle, difficulty=grade, idea=idea if shelf == idea else "-"
                    )
                    counts[shelf] += 1
                    taken_at = ply
                    break
    return list(puzzles.values())


def packed(puzzles: list[Puzzle]) -> list[Puzzle]:
    puzzles = sorted(puzzles, key=lambda puzzle: (puzzle.difficulty, puzzle.id[::-1]))
    lessons = [puzzle for idea in IDEAS for puzzle in puzzles if puzzle.idea == idea]
    rest = [puzzle for puzzle in puzzles if puzzle.idea == "-"]
    return lessons + [replace(p, pack=1 + index // PACK_SIZE) for index, p in enumerate(rest)]


if __name__ == "__main__":
    lines = "".join(map(_written, packed(mine())))
    (DATA / "puzzles.txt").write_text(lines, encoding="utf-8", newline="\n")
