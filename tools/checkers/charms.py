"""Holds charms against the plain model: `uv run -m tools.checkers.charms`.

Seeded rounds with random hands must agree with it move by move, and so must the coach's reasons.
"""

import argparse
from collections import Counter
from random import Random

from game.ai.coach.good_moves import good_move_of
from game.ai.coach.mistakes import mistake_in
from game.rules.fourdrop.charms import charmed, charms, table_rules, with_slow_start
from game.rules.fourdrop.moves import Line, legal_moves
from game.rules.fourdrop.position import Position, random_chips
from game.rules.side import Side
from tools.checkers.plain_charms import charmed_opening
from tools.checkers.reason_checker import board_of, check_good_move, check_mistake, step_of


def _hand(rng: Random) -> tuple[str, ...]:
    hand: list[str] = []
    for charm in rng.sample(list(charms().values()), rng.choice([2, 5, 5, 8])):
        hand += [charm.id] if charm.fits(hand) else []
    return tuple(hand)


def check_round(seed: int) -> Line:
    rng = Random(f"charms {seed}")
    hands, rule = {side: _hand(rng) for side in Side}, rng.choice(["", "", *table_rules()])
    variant = with_slow_start(charmed(hands[Side.RED], hands[Side.YELLOW], rule))
    first = rng.choice(list(Side))
    line = Line(Position.opening(variant, first, random_chips(variant, rng)))
    held = {side.value: frozenset(hand) for side, hand in hands.items()}
    board = charmed_opening(held, rule, first.value, variant.grid.cells_of(line.start.chips))
    care, thrift = rng.choice([0.6, 0.9, 1]), rng.choice([0.3, 0.7, 0.9])
    while True:
        assert board_of(line.end) == board, f"the positions of round {seed} differ"
        assert (line.end.result and line.end.result.value) == board.result, "the results differ"
        if board.result:
            return line
        moves = {step_of(move): move for move in legal_moves(line.end)}
        steps, saves = sorted(board.steps()), rng.random() < thrift
        assert sorted(moves) == steps, f"the legal moves of round {seed} differ"
        rng.shuffle(steps)
        steps.sort(key=lambda step: bool(step[0]) == saves)
        step = next(filter(board.is_safe, steps), steps[0]) if rng.random() < care else steps[0]
        line, board = line.then(moves[step]), board.after(step)


def check_reasons(line: Line) -> Counter[str]:
    """It counts the reasons by name."""
    found: Counter[str] = Counter()
    for position, move in line.steps:
        check_mistake(position, move, mistake := mistake_in(position, move))
        found.update([mistake.fault.name] if mistake else [])
        if good_move := good_move_of(position, move):
            check_good_move(position, move, good_move)
            found[good_move.point.name] += 1
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--reviewed", type=int, default=100, help="of those rounds")
    options, found = parser.parse_args(), Counter[str]()
    for seed in range(options.rounds):
        line = check_round(seed)
        found["moves"] += len(line.moves)
        if seed < options.reviewed:
            found += check_reasons(line)
    print(dict(found.most_common()))


if __name__ == "__main__":
    main()
