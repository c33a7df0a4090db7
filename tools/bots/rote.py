"""Searches for fixed presses that beat a Four Drop bot: `uv run -m tools.bots.rote hard`.

The player presses the same columns whatever the bot does, and a full column refuses its press.
No line should win over 25% against Normal, or 10% against Hard.
"""

import argparse
import math
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from random import Random

from game.ai.bots import classic
from game.ai.bots.levels import Level
from game.ai.exact import estimate
from game.rules.fourdrop.moves import Move, play
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import CLASSIC
from game.rules.side import Side

COLUMNS, ROWS = CLASSIC.grid.columns, CLASSIC.grid.rows
_RARE = 0.003  # The search drops positions that are less likely than this.
_LONGEST = 26


@dataclass(frozen=True)
class Attempt:
    """Where some presses lead: the chance of having won, and of each round that goes on."""

    presses: str
    won: float
    rounds: dict[Position, float]


@cache
def _replies(position: Position, level: Level) -> list[tuple[Position, float]]:
    weights = classic.column_weights(position, level)
    after = ((play(position, Move(column)), weight) for column, weight in weights.items())
    return [(p, weight / sum(weights.values())) for p, weight in after if not p.result]


@cache
def _prospect(position: Position) -> float:
    """A guess at the player's chances, from 0 to 1."""
    best = max(estimate.near_best(position, position.open_columns, 2, 0).values())
    return 1 / (1 + math.exp(-best / 30))


def _begin(level: Level, starter: Side) -> Attempt:
    empty = Position(turn=starter)
    rounds = {empty: 1.0} if starter is Side.RED else dict(_replies(empty, level))
    return Attempt(presses="", won=0.0, rounds=rounds)


def _press(attempt: Attempt, column: int, level: Level) -> Attempt:
    won = attempt.won
    rounds: dict[Position, float] = defaultdict(float)
    for position, chance in attempt.rounds.items():
        if position.height(column) == ROWS:
            rounds[position] += chance
        elif not (after := play(position, Move(column))).result:
            for reply, share in _replies(after, level):
                rounds[reply] += chance * share
        elif after.result.winner:
            won += chance
    likely = {position: chance for position, chance in rounds.items() if chance >= _RARE}
    return Attempt(presses=f"{attempt.presses}{column + 1}", won=won, rounds=likely)


def _promise(attempt: Attempt) -> float:
    # One likely round is easier to steer than several unlikely ones, hence the power.
    hopes = (math.pow(chance, 1.4) * _prospect(p) for p, chance in attempt.rounds.items())
    return math.pow(attempt.won, 1.4) + sum(hopes)


def beam_search(level: Level, starter: Side, width: int) -> str:
    """The best line found by keeping the `width` most promising at each press."""
    beam = [best := _begin(level, starter)]
    for _ in range(_LONGEST):
        tried = [_press(attempt, column, level) for attempt in beam for column in range(COLUMNS)]
        best = max([best, *tried], key=lambda attempt: attempt.won)
        beam = sorted((a for a in tried if a.rounds), key=_promise, reverse=True)[:width]
    return best.presses


def win_chance(presses: str, level: Level, starter: Side) -> float:
    """The chance that the line wins, less what it wins by way of rare positions."""
    attempt = _begin(level, starter)
    for press in presses:
        attempt = _press(attempt, int(press) - 1, level)
    return attempt.won


def perfect_win(level: Level, starter: Side, seed: int) -> str:
    """Perfect's presses in one round against the bot, or none if it did not win."""
    rng, position, presses = Random(seed), Position(turn=starter), ""
    while not position.result:
        is_red = position.turn is Side.RED
        column = classic.choose_column(
            position, Level.PERFECT if is_red else level, rng.getrandbits(32)
        )
        presses += str(column + 1) if is_red else ""
        position = play(position, Move(column))
    return presses if position.result.winner is Side.RED else ""


def replay(presses: str, level: Level, starter: Side, seeds: range) -> float:
    """The share of the seeds with which the line wins real rounds."""
    wins = 0
    for seed in seeds:
        rng, position, left = Random(seed), Position(turn=starter), list(presses)
        while left and not position.result:
            if position.turn is Side.RED:
                column = int(left.pop(0)) - 1
            else:
                column = classic.choose_column(position, level, rng.getrandbits(32))
            if column in position.open_columns:
                position = play(position, Move(column))
        wins += bool(position.result and position.result.winner is Side.RED)
    return wins / len(seeds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=[Level.NORMAL.value, Level.HARD.value])
    parser.add_argument("lines", nargs="*", help="presses to replay in place of a search")
    parser.add_argument("--bot-starts", action="store_true")
    parser.add_argument("--width", type=int, default=20, help="of the beam; 0 skips it")
    parser.add_argument("--perfect", type=int, default=20, help="rounds that Perfect plays")
    parser.add_argument("--seeds", type=int, default=400)
    args = parser.parse_args()
    level, starter = Level(args.level), Side.YELLOW if args.bot_starts else Side.RED
    lines = args.lines
    if not lines:
        won = [perfect_win(level, starter, seed) for seed in range(args.perfect)]
        best = max(won, key=lambda line: win_chance(line, level, starter), default="")
        lines = [best, beam_search(level, starter, args.width)]
        print("Perfect's best line: {}; the beam's: {}".format(*(x or "none" for x in lines)))
    fresh = range(args.perfect, args.perfect + args.seeds)
    for line in filter(None, lines):
        print(f"{line} wins {replay(line, level, starter, fresh):.1%} of {args.seeds} seeds")


if __name__ == "__main__":
    main()
