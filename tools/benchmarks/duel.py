"""The Duel engine: its speed and memory, its strength, and how fair the rules are."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from random import Random

import psutil
from msgspec.structs import replace

from game.ai.engine.deepening import shared_engine
from game.ai.engine.jobs import LEVELS, choose_turn, rate_moves
from game.ai.engine.style import Style
from game.ai.exact import solver
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.position import Position, random_chips
from game.rules.fourdrop.variant import variants
from game.rules.side import Side
from game.system.worker import Worker
from tools.benchmarks.figures import percentile

SELF_PLAY_ROUNDS, PAIR_ROUNDS, SPEED_ROUNDS = 400, 200, 10
FULL_STRENGTH, DUEL = Style(), variants()["duel"]


@dataclass
class Played:
    line: Line
    seconds: list[float] = field(default_factory=list)  # Each turn's processor time.

    def score(self, side: Side) -> float:
        winner = self.line.end.result and self.line.end.result.winner
        return 0.5 if winner is None else float(winner is side)


def play_rounds(red: Style, yellow: Style, rounds: int) -> Iterator[Played]:
    """Starts alternate. Different bots start each layout once each."""
    for seed in range(rounds):
        chips = random_chips(DUEL, Random(seed if red == yellow else seed // 2))
        played = Played(Line(Position.opening(DUEL, list(Side)[seed % 2], chips)))
        while not (position := played.line.end).result:
            started = time.process_time()
            moves = choose_turn(position, red if position.turn is Side.RED else yellow, seed)
            played.seconds.append(time.process_time() - started)
            for move in moves:
                played.line = played.line.then(move)
        yield played


def tally(scores: list[float]) -> str:
    counts = Counter(scores)
    return (
        f"{counts[1]} won, {counts[0.5]} drawn, {counts[0]} lost, {sum(scores) / len(scores):.1%}"
    )


def report_pair(title: str, challenger: Style, rival: Style, rounds: int = PAIR_ROUNDS) -> None:
    scores = [played.score(Side.RED) for played in play_rounds(challenger, rival, rounds)]
    print(f"{title}: {tally(scores)}", flush=True)


def report_self_play(style: Style = FULL_STRENGTH, count: int = SELF_PLAY_ROUNDS) -> None:
    rounds = list(play_rounds(style, style, count))
    print(f"The starter: {tally([played.score(played.line.start.turn) for played in rounds])}")
    for power in (spec.power for spec in DUEL.red.powers):
        bought = [sum(power in move.powers for move in p.line.moves) for p in rounds]
        share = sum(map(bool, bought)) / count
        print(f"{power.value}: in {share:.1%} of rounds, {sum(bought) / count:.2f} a round")
    times = [1000 * seconds for played in rounds for seconds in played.seconds]
    print(
        f"{len(times) / count:.1f} turns a round: median {percentile(times, 0.5):.0f} ms, "
        f"95% {percentile(times, 0.95):.0f} ms, slowest {max(times):.0f} ms",
        flush=True,
    )


def report_speed(positions: list[Position]) -> None:
    """The two searches take turns on the same discs, so that both meet the same machine."""
    exact = solver.Solver(use_book=False)
    nodes, seconds = Counter[str](), dict.fromkeys(("engine", "solver", "ratings"), 0.0)
    for position in positions:
        started = time.process_time()
        choose_turn(position, FULL_STRENGTH, 0)
        nodes["engine"] += shared_engine().nodes
        chosen = time.process_time()
        exact.begin(FULL_STRENGTH.nodes).prove([solver.Bounds(position)], solver.exact)
        nodes["solver"] += exact.nodes
        solved = time.process_time()
        rate_moves(position)
        seconds["engine"] += chosen - started
        seconds["solver"] += solved - chosen
        seconds["ratings"] += time.process_time() - solved
    for name, count in nodes.items():
        print(f"The {name}: {count / seconds[name] / 1e6:.1f} million nodes a second")
    print(f"Rating every move: {1000 * seconds['ratings'] / len(positions):.0f} ms on average")


def report_memory(positions: list[Position]) -> None:
    with closing(Worker()) as worker:
        worker.submit(solver.Verdict)  # It has now loaded what any other mode needs.
        worker.finish()
        process = psutil.Process(worker.pid)
        before = process.memory_info().rss
        for position in positions:
            worker.submit(partial(choose_turn, position, FULL_STRENGTH, 0))
            worker.submit(partial(rate_moves, position))
        worker.finish()
        print(f"The worker grew by {(process.memory_info().rss - before) / 1e6:.1f} MB", flush=True)


def sample_positions() -> list[Position]:
    rounds = play_rounds(LEVELS["hard"], LEVELS["hard"], SPEED_ROUNDS)
    return [position for played in rounds for position in played.line.positions[:-1:2]]


def main() -> None:
    positions = sample_positions()
    report_speed(positions)
    report_memory(positions)
    report_pair(
        "the engine against one that never buys", FULL_STRENGTH, replace(FULL_STRENGTH, buys=())
    )
    plain = replace(FULL_STRENGTH, sight=5, nodes=solver.UNLIMITED, selective=False)
    report_pair("the engine against plain depth 5", FULL_STRENGTH, plain)
    report_self_play()
