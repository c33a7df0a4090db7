"""Measures After Hours by self-play: `uv run -m tools.after_hours.balance PART [--from SEED]`.

The data was tuned on seeds below 400,000. A charm should score 54 to 75%, and no hand should win
over a fifth of its rounds in under 10 turns. With good picks the casual player should clear 20 to
40% of its runs, and the strong one 10 to 30% at the top stake.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable
from functools import cache
from random import Random
from statistics import quantiles

from game.ai.bots.house import house, house_skill, house_styles
from game.ai.engine.jobs import choose_turn
from game.modes.after_hours.run import SLOTS, Hand, new_run, random_hand
from game.modes.after_hours.unlocks import Unlocks
from game.rules.fourdrop.charms import charmed, charms, with_slow_start
from game.rules.fourdrop.moves import Move
from game.rules.fourdrop.position import Position, random_chips
from game.rules.outcome import Result
from tools.after_hours.players import EQUAL, PLAYERS, opening, play_round, play_run, score_of

QUICK_TURNS = 10


def single_charms(first: int) -> dict[str, float]:
    """Each charm alone against an equal bot with none."""
    scores = {}
    for name in ("", *charms()):
        scores[name] = score_of((name,) if name else (), range(first, first + 1000))
        print(f"{name or 'no charm':14} {scores[name]:.1%}", flush=True)
    return scores


def quick_wins(hand: Hand, seeds: range) -> float:
    """The hand's holder starts, as in a run."""
    ends = (play_round(opening(hand, seed), EQUAL, EQUAL, seed, QUICK_TURNS - 1) for seed in seeds)
    return sum(end.result is Result.RED for end in ends) / len(seeds)


def _changed(hand: Hand, rng: Random) -> Hand:
    """With one charm swapped for another that a draft could offer."""
    rest = tuple(rng.sample(hand, SLOTS - 1))
    return (*rest, rng.choice([name for name, charm in charms().items() if charm.fits(rest)]))


def abusive_hands(first: int) -> None:
    """Breeds the hands that win soonest, and then measures the worst again on fresh rounds."""
    rng, rates = Random(first), dict[Hand, float]()
    hands = [random_hand(SLOTS, rng) for _ in range(300)]
    for _ in range(12):
        for hand in {tuple(sorted(hand)) for hand in hands} - rates.keys():
            rates[hand] = quick_wins(hand, range(first, first + 30))
        worst = sorted(rates, key=lambda hand: (-rates[hand], hand))[:12]
        hands = [_changed(hand, rng) for hand in worst for _ in range(6)]
    print(f"{len(rates)} hands were tried. Wins in under {QUICK_TURNS} turns:")
    for hand in worst:
        print(f"{quick_wins(hand, range(first + 60, first + 560)):.1%} {', '.join(hand)}")


@cache
def _worths(name: str) -> dict[str, float]:
    """As that player would learn them against its equal, in other rounds than the measured ones."""
    player, seeds = PLAYERS[name], range(200)
    plain = score_of((), seeds, player)
    return {charm: score_of((charm,), seeds, player) - plain for charm in charms()}


def _clearing_hands(name: str, stake: int, seeds: range, picks: bool, pool: Hand = ()) -> None:
    worths = _worths(name) if picks else None
    runs = [play_run(PLAYERS[name], stake, seed, worths, pool) for seed in seeds]
    hands = [run.hand for run in runs if run.is_cleared]
    rounds, held = sum(len(run.attempts) for run in runs), Counter(sum(hands, ()))
    how = f"{name}, stake {stake}, {len(pool or charms()) * picks} charms on offer"
    most = "".join(f", {charm} in {n / len(hands):.0%}" for charm, n in held.most_common(1))
    print(
        f"{how}: {len(hands) / len(runs):.1%} of {len(runs)}, {rounds / len(runs):.1f} rounds{most}"
    )


def whole_runs(first: int) -> None:
    few, many, stakes = range(first, first + 100), range(first, first + 500), len(house().stakes)
    _clearing_hands("casual", 1, many, picks=False)
    _clearing_hands("casual", 1, many, picks=True)
    _clearing_hands("casual", 1, many, picks=True, pool=tuple(Unlocks(frozenset()).pool))
    _clearing_hands("beginner", 1, few, picks=True)
    for stake in range(1, stakes + 1):
        _clearing_hands("strong", stake, many if stake == stakes else few, picks=True)


def house_speed(first: int) -> None:
    """At the last table of the highest stake, against a full hand."""
    stake, seconds = len(house().stakes), []
    style = house_styles()[house_skill(stake, len(house().tables))]

    def timed(position: Position, seed: int) -> tuple[Move, ...]:
        began = time.process_time()
        moves = choose_turn(position, style, seed)
        seconds.append(time.process_time() - began)
        return moves

    for seed in range(first, first + 100):
        last, rng = new_run("", str(seed), stake, charms()).tables[-1], Random(seed)
        variant = with_slow_start(charmed(random_hand(SLOTS, rng), last.charms, last.rule))
        play_round(Position.opening(variant, chips=random_chips(variant, rng)), EQUAL, timed, seed)
    slow = quantiles(seconds, n=20)[-1]
    print(
        f"Of {len(seconds)} turns, 95% took under {slow:.3f} s, and all under {max(seconds):.3f} s."
    )


PARTS: dict[str, Callable[[int], object]] = {
    "charms": single_charms,
    "abuse": abusive_hands,
    "runs": whole_runs,
    "speed": house_speed,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--from", dest="first", type=int, default=400_000)
    options = parser.parse_args()
    PARTS[options.part](options.first)
