"""Model players, and the rounds and runs that they play."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from statistics import fmean

from game.ai.bots.house import CHARMED, house_skill, house_styles, lapsing
from game.ai.engine.jobs import choose_turn
from game.ai.engine.style import Style
from game.modes.after_hours.run import HEARTS, SLOTS, Hand, Run, new_run
from game.rules.fourdrop.charms import MOST_TURNS, charmed, charms, with_slow_start
from game.rules.fourdrop.moves import Move, play
from game.rules.fourdrop.position import Position, random_chips
from game.rules.outcome import Result
from game.rules.side import Side
from tools.bots.casual import casual_turn

Model = Callable[[Position, int], tuple[Move, ...]]
Worths = Mapping[str, float]  # What a player expects each charm to add to its score.
_TASTE = 0.03  # How far players differ on what a charm is worth.
POINTS = {Result.RED: 1.0, Result.DRAW: 0.5, Result.YELLOW: 0.0}


def _turn(style: Style, position: Position, seed: int) -> tuple[Move, ...]:
    return choose_turn(position, style, seed)


def model(style: Style) -> Model:
    return partial(_turn, style)


EQUAL = model(CHARMED)
PLAYERS: dict[str, Model] = {
    "beginner": casual_turn,  # It never buys, so most charms are lost on it.
    "casual": model(lapsing(1, 0.6)),
    "regular": model(lapsing(2, 0.3)),
    "strong": EQUAL,
}


def play_round(
    position: Position, red: Model, yellow: Model, seed: int, turns: int = MOST_TURNS
) -> Position:
    while not position.outcome and position.turns < turns:
        for move in (red if position.turn is Side.RED else yellow)(position, seed):
            position = play(position, move)
    return position


def points(end: Position) -> float:
    assert end.result
    return POINTS[end.result]


def opening(hand: Hand, seed: int, first: Side = Side.RED) -> Position:
    """Red holds the hand, and Yellow has no charm."""
    variant = with_slow_start(charmed(hand, ()))
    return Position.opening(variant, first, random_chips(variant, Random(seed)))


def score_of(hand: Hand, seeds: range, player: Model = EQUAL) -> float:
    """Against the same player with no charm. The two take turns to start."""
    starts = {seed: opening(hand, seed, list(Side)[seed % 2]) for seed in seeds}
    return fmean(points(play_round(start, player, player, seed)) for seed, start in starts.items())


def good_pick(run: Run, worths: Worths) -> Run:
    """The charm that is worth most, with those that it suits. A heart beats a small gain."""

    def worth(name: str) -> float:
        partners = sum(charms()[name].suits(charms()[each]) for each in run.hand)
        return worths[name] + 0.03 * partners

    best = max(run.offer or (), key=worth)
    worst = min(run.hand, key=worth) if len(run.hand) == SLOTS else None
    gain = worth(best) - (worth(worst) if worst else 0)
    if gain <= 0.08 * (HEARTS - run.hearts):
        return run.skip() if worst or run.hearts < HEARTS else run.take(best)
    return run.take(best, worst)


def play_run(player: Model, stake: int, seed: int, worths: Worths | None, pool: Hand = ()) -> Run:
    """With no `worths` it takes no charm, and so gets a heart back at every draft."""
    run, rng = new_run("", str(seed), stake, pool or charms()), Random(seed)
    worths = worths and {name: rng.gauss(worth, _TASTE) for name, worth in worths.items()}
    while not run.is_over:
        if run.offer is not None:
            run = good_pick(run, worths) if worths else run.skip()
        house = model(house_styles()[house_skill(stake, run.table)])
        result = play_round(run.opening, player, house, 100 * seed + len(run.attempts)).result
        assert result
        run = run.after(result)
    return run
