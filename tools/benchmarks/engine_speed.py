"""The engine's speed at Duel beside that of another checkout, whose searches are compiled.

`uv run -m tools.benchmarks.engine_speed PATH`. Two processes take turns at the same positions,
and are timed by the processor, so that both meet the same machine.
"""

import argparse
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from game.ai.engine.jobs import LEVELS
from game.rules.fourdrop.notation import write_line
from tools.benchmarks.duel import SPEED_ROUNDS, play_rounds

PASSES = 3
# It runs in either checkout, and answers each code with the nodes and seconds of Master's turn.
_PROBE = """
import os, sys, time
if os.path.isdir("game/rules/fourdrop"):
    from game.ai.engine import jobs
    from game.rules.fourdrop.notation import parse_line
else:  # Release 2.0.
    from game.ai import duel as jobs
    from game.rules.notation import parse_line
for code in sys.stdin:
    position, started = parse_line(code.strip()).end, time.process_time()
    jobs.choose_turn(position, jobs.LEVELS["master"], 0)
    print(jobs.shared_engine().nodes, time.process_time() - started, flush=True)
"""


def _probe(checkout: Path) -> subprocess.Popen[str]:
    pipe, command = subprocess.PIPE, [sys.executable, "-c", _PROBE]
    return subprocess.Popen(command, cwd=checkout, stdin=pipe, stdout=pipe, text=True)


def _time(probe: subprocess.Popen[str], code: str) -> tuple[int, float]:
    assert probe.stdin and probe.stdout
    print(code, file=probe.stdin, flush=True)
    nodes, seconds = probe.stdout.readline().split()
    return int(nodes), float(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, metavar="PATH")
    checkouts = Path(__file__).resolve().parents[2], parser.parse_args().other
    lines = [played.line for played in play_rounds(LEVELS["hard"], LEVELS["hard"], SPEED_ROUNDS)]
    codes = [write_line(line.first(n)) for line in lines for n in range(0, len(line.moves), 2)]
    with ExitStack() as stack:
        probes = [stack.enter_context(_probe(checkout)) for checkout in checkouts]
        answers = [[_time(probe, code) for probe in probes] for code in codes * PASSES]
    speeds = []
    for checkout, timings in zip(checkouts, zip(*answers, strict=True), strict=True):
        nodes, seconds = map(sum, zip(*timings, strict=True))
        speeds.append(nodes / seconds)
        print(f"{checkout}: {nodes:,} nodes, {nodes / seconds / 1e6:.2f} million a second")
    print(f"This one searches at {speeds[0] / speeds[1]:.2f} times the other's speed.")


if __name__ == "__main__":
    main()
