"""Measures the game: `uv run -m tools.benchmarks [NAME ...]`. docs/figures.md has the methods."""

import argparse
import importlib

BENCHMARKS = (
    "frames",
    "journeys",
    "rivals",
    "starts",
    "rest",
    "evening",
    "solver",
    "duel",
    "hints",
    "review",
    "reasons",
    "rating",
    "saves",
    "gauntlet",
    "network",
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or ["frames"]
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"no such benchmark: {', '.join(unknown)}")
    for name in names:
        importlib.import_module(f"tools.benchmarks.{name}").main()


if __name__ == "__main__":
    main()
