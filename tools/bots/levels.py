"""The steps between a match's bots, on any rule set and board: `uv run -m tools.bots.levels`.

The casual player should score 55 to 80% against Easy, and each level 65 to 92% against the last.
"""

import argparse
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

from game.ai.bots.plans import RANKS, plan
from game.rules.fourdrop.house_rules import BOARDS, RULE_SETS, boards_of, house_variant
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.position import Position, random_chips
from game.rules.fourdrop.round import Round
from game.rules.fourdrop.variant import Variant
from game.rules.side import Side
from tools.benchmarks.figures import percentile
from tools.bots.casual import casual_turn

CASUAL = "casual"
_QUICK = "quick-"  # Before a level, it names the bot that `Play vs AI` has.
STEPS = [f"{CASUAL}:easy", *(f"{higher}:{lower}" for lower, higher in pairwise(RANKS))]


@dataclass
class Played:
    state: Round
    seconds: list[float] = field(default_factory=list)  # The processor time of each of Red's turns.

    def score(self, side: Side) -> float:
        winner = self.state.outcome and self.state.outcome.winner
        return 0.5 if winner is None else float(winner is side)


def _after_turn(state: Round, player: str, seed: int) -> Round:
    if player == CASUAL:
        line = state.line.then(*casual_turn(state.position, seed))
        return Round(line, outcome=line.end.outcome)
    side, bot = state.turn, player.removeprefix(_QUICK)
    for command in plan(state, bot, seed, in_match=bot == player):
        state, _events = state.apply(side, command)
    return state


def play_rounds(variant: Variant, red: str, yellow: str, seeds: range) -> Iterator[Played]:
    """Starts alternate, and each round has its own chips."""
    for seed in seeds:
        rng = Random(seed)
        start = Position.opening(variant, list(Side)[seed % 2], random_chips(variant, rng))
        played = Played(Round(Line(start)))
        while not played.state.outcome:
            is_red, started = played.state.turn is Side.RED, time.process_time()
            played.state = _after_turn(played.state, red if is_red else yellow, rng.getrandbits(32))
            played.seconds += [time.process_time() - started] * is_red
        yield played


def report(variant: Variant, red: str, yellow: str, seeds: range) -> str:
    """Between equal bots, the score is the starter's."""
    rounds = list(play_rounds(variant, red, yellow, seeds))
    scores = [p.score(p.state.line.start.turn if red == yellow else Side.RED) for p in rounds]
    lengths = [len(played.state.line.moves) for played in rounds]
    times = [1000 * seconds for played in rounds for seconds in played.seconds]
    return (
        f"{variant.name} {variant.grid}, {red} against {yellow}: {sum(scores) / len(seeds):.1%} of "
        f"{len(seeds)}, {scores.count(0.5)} drawn; moves: median {percentile(lengths, 0.5)}, "
        f"most {max(lengths)}; a turn: 95% {percentile(times, 0.95):.0f} ms, most {max(times):.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("pairs", nargs="*", default=STEPS, help="such as hard:normal, or easy:quick-easy")
    add("--rules", nargs="+", choices=RULE_SETS, default=list(RULE_SETS))
    add("--boards", nargs="+", choices=BOARDS, default=BOARDS)
    add("--games", type=int, default=200)
    add("--first-seed", type=int, default=100_000, help="the styles were tuned on lower ones")
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.games)
    for rule_set in args.rules:
        for board in (each for each in boards_of(rule_set) if each in args.boards):
            for red, yellow in (pair.split(":") for pair in args.pairs):
                print(report(house_variant(rule_set, board), red, yellow, seeds), flush=True)


if __name__ == "__main__":
    main()
