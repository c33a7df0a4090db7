"""Holds each rule set and board against the plain model: `uv run -m tools.checkers.house_rules`.

Seeded random games must agree with it move by move. On their late positions, the analyst's proofs
must agree with a minimax on the model.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from random import Random

from game.ai.coach.analyst import analyst_for
from game.ai.exact.solver import DRAW, LOSS, WIN
from game.rules.fourdrop.house_rules import RULE_SETS, boards_of, house_variant
from game.rules.fourdrop.moves import Move, legal_moves, play
from game.rules.fourdrop.position import Position, random_chips
from game.rules.side import Side
from tools.checkers.plain_board import OTHER, Board, Duel, Step, opening

PAIRS = [(rule_set, board) for rule_set in RULE_SETS for board in boards_of(rule_set)]
_FAR = 100  # A win in `n` turns is worth _FAR - n.
_POP_OUT_TURNS = 3  # Pop Out has no last turn, so its minimax stops after so many.

Bounds = tuple[int, int]  # The least and the most that something is worth to its mover.
Pair = tuple[Position, Board]


def _step(move: Move) -> Step:
    return "".join(power.letter for power in move.powers), move.column


def check_position(position: Position, board: Board) -> dict[Step, Move]:
    """It returns the legal moves."""
    side, result = position.turn, position.result and position.result.value
    assert (position.cells, side.value, result) == (board.cells, board.turn, board.result)
    chips = frozenset(position.grid.cells_of(position.chips))
    purses = position.purse(side), position.purse(side.other)
    duel = Duel(chips, *purses, next(iter(position.ice), None), bool(position.second_drop))
    assert duel == (board.duel or Duel(frozenset(), 0, 0)), "the purses, chips or ice differ"
    moves = {_step(move): move for move in legal_moves(position)}
    assert set(moves) == set(() if result else board.steps()), "the legal moves differ"
    return moves


def _choose(board: Board, rng: Random, care: float, powers: float, undoes: bool) -> Step:
    """Care puts off the end, so that boards fill. Undoing a move makes positions repeat."""
    steps, wants_power = list(board.steps()), rng.random() < powers
    rng.shuffle(steps)
    steps.sort(key=lambda step: bool(step[0]) != wants_power)
    if undoes and len(board.earlier) > 1 and rng.random() < 0.8:
        own_last, known = board.earlier[-2][0], {columns for columns, _ in board.earlier}
        afters = {step: board.after(step).columns for step in steps}
        steps.sort(key=lambda s: (afters[s] not in known, afters[s][s[1]] != own_last[s[1]]))
    if rng.random() >= care:
        return steps[0]
    quiet = (step for step in steps if not board.after(step).winner)
    first = next(quiet, steps[0])
    return first if board.is_safe(first) else next(filter(board.is_safe, quiet), first)


def check_game(rule_set: str, size: str, seed: int) -> list[Pair]:
    """It returns each position of the game, beside the model's."""
    rng, variant = Random(f"{rule_set} {size} {seed}"), house_variant(rule_set, size)
    first, chips = rng.choice(list(Side)), random_chips(variant, rng)
    position = Position.opening(variant, first, chips)
    board = opening(rule_set, size, first.value, variant.grid.cells_of(chips))
    assert all(0 < row < board.rules.height - 1 for _, row in variant.grid.cells_of(chips))
    care, undoes = rng.choice([0, 0.97, 0.97]), rng.random() < 0.15
    powers = rng.choice([0.2, 0.5]) if board.duel or undoes else rng.choice([0.02, 0.15])
    path = [(position, board)]
    while moves := check_position(position, board):
        # On a full board a careful player could go on for very long.
        care *= 1 if board.landings() else 0.7
        step = _choose(board, rng, care, powers, undoes)
        position, board = play(position, moves[step]), board.after(step)
        path.append((position, board))
    return path


def _events(path: list[Pair]) -> Iterator[str]:
    """What is rare enough that a check might never have met it."""
    (_, before), (_, end) = path[-2:]
    if any(not board.landings() for _, board in path[:-1]):
        yield "games played on from a full board"
    if any(board.duel and board.duel.ice is not None for _, board in path):
        yield "games with ice"
    if not end.winner:
        yield "draws by repetition" if end.occurrences == 3 else "draws on a full board"
    elif end.winner != before.turn:
        yield "games lost by a pop"
    elif any(OTHER[end.winner] in end.lines_through(c) for c in range(end.rules.width)):
        yield "games won by a four for both"


@lru_cache(maxsize=100_000)
def _worth(board: Board, turns: int) -> Bounds:
    if board.wins_now():
        return _FAR - 1, _FAR - 1
    if not turns:
        return 1 - _FAR, _FAR - 2
    lows, highs = zip(*(_worth_of(board, step, turns) for step in board.steps()), strict=True)
    return max(lows), max(highs)


def _worth_of(board: Board, step: Step, turns: int) -> Bounds:
    after = board.after(step)
    if after.result:
        worth = {board.turn: _FAR - 1, OTHER[board.turn]: 1 - _FAR}.get(after.result, 0)
        return worth, worth
    if after.turn == board.turn:
        return _worth(after, turns)
    high, low = (-each + (each > 0) - (each < 0) for each in _worth(after, turns - 1))
    return low, high


def check_verdicts(position: Position, board: Board) -> Counter[str]:
    """A proof must lie within what the minimax knows, and what it decides must be proven."""
    counts, turns = Counter[str](), _POP_OUT_TURNS if board.rules.pops_out else _FAR
    verdicts = analyst_for(position.variant).move_verdicts(position)
    assert {*map(_step, verdicts)} == {*board.steps()}, "not every move is judged"
    for move, verdict in verdicts.items():
        low, high = _worth_of(board, _step(move), turns)
        if verdict.outcome is None:
            # The engine follows no repeats within its search, so it may leave such a draw open.
            is_open = low <= 0 <= high and (low < high or board.rules.pops_out)
            assert is_open, f"{move} is not proven, but is worth {low} to {high}"
            counts["moves not proven"] += 1
            continue
        least, most = {WIN: (1, _FAR), DRAW: (0, 0), LOSS: (-_FAR, -1)}[verdict.outcome]
        if verdict.plies:
            least = most = verdict.outcome * (_FAR - verdict.plies)
        assert least <= high and low <= most, f"{move} is {verdict}, but worth {low} to {high}"
        kind = ("draws", "wins", "losses")[verdict.outcome]
        is_decided = low == high or low > 0 or high < 0
        counts[f"proven {kind}" if is_decided else "proofs past the minimax's depth"] += 1
    return counts


def _is_late(board: Board) -> bool:
    """Near the end, or near a draw by repetition. Powers make a Duel's minimax much wider."""
    if board.rules.pops_out and any(board.after(s).occurrences == 3 for s in board.steps()):
        return True
    if duel := board.duel:
        wealth = duel.mover_purse + duel.other_purse + 3 * len(duel.chips)
        return wealth <= 9 and board.cells.count(".") <= 4
    return board.cells.count(".") <= 7


def check(rule_set: str, size: str, games: int, positions: int) -> Counter[str]:
    """It plays on until it has both numbers, and raises an AssertionError at a disagreement."""
    counts = Counter[str]()
    for seed in count():
        if seed >= games and counts["late positions"] >= positions:
            break
        try:
            path = check_game(rule_set, size, seed)
            counts.update({"games": 1, "moves": len(path) - 1} | Counter(_events(path)))
            if counts["late positions"] < positions:
                late = [pair for pair in path[-9:-1] if _is_late(pair[1])]
                for pair in late[::3][: positions - counts["late positions"]]:
                    counts += check_verdicts(*pair) + Counter(["late positions"])
        except AssertionError as error:
            error.add_note(f"{rule_set} on {size}, seed {seed}")
            raise
    return counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="of each rule set and board")
    parser.add_argument("--positions", type=int, default=500)
    args, total = parser.parse_args(), Counter[str]()
    for rule_set, size in PAIRS:
        total += (found := check(rule_set, size, args.games, args.positions))
        print(f"{rule_set} on {size}: {dict(sorted(found.items()))}", flush=True)
    for name, number in sorted(total.items()):
        print(f"{number:>10,} {name}")
