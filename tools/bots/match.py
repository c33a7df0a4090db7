"""Plays two Four Drop bots against each other: `uv run -m tools.bots.match hard normal`."""

import argparse
import time
from collections import Counter
from random import Random

from game.ai.bots.classic import choose_column
from game.ai.bots.levels import Level
from game.rules.fourdrop.moves import Move, play
from game.rules.fourdrop.position import Position
from game.rules.side import Side


def run_match(
    challenger: Level, rival: Level, games: int, seed: int, alternate: bool = True
) -> tuple[Counter[Side | None], float]:
    """The winners, with the challenger as Red, and the challenger's slowest move in seconds."""
    rng, slowest = Random(seed), 0.0
    winners: Counter[Side | None] = Counter()
    for game in range(games):
        position = Position(turn=Side.YELLOW if alternate and game % 2 else Side.RED)
        while not position.result:
            is_red, started = position.turn is Side.RED, time.perf_counter()
            column = choose_column(position, challenger if is_red else rival, rng.getrandbits(32))
            slowest = max(slowest, time.perf_counter() - started if is_red else 0.0)
            position = play(position, Move(column))
        winners[position.result.winner] += 1
    return winners, slowest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    names = [level.value for level in Level]
    parser.add_argument("challenger", choices=names)
    parser.add_argument("rival", choices=names)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--first", action="store_true", help="the challenger starts every game")
    args = parser.parse_args()
    winners, slowest = run_match(
        Level(args.challenger), Level(args.rival), args.games, args.seed, not args.first
    )
    wins, draws, losses = winners[Side.RED], winners[None], winners[Side.YELLOW]
    print(
        f"{args.challenger} against {args.rival}: {wins} won, {draws} drawn, {losses} lost, "
        f"score {(wins + draws / 2) / args.games:.1%}, slowest move {slowest * 1000:.0f} ms"
    )


if __name__ == "__main__":
    main()
