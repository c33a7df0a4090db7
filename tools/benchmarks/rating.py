"""Model players try the stream of puzzles: how soon their ratings settle, and what they solve."""

from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import mean, median, stdev
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.modes.puzzles.rating import Rating
from game.modes.puzzles.stream import StreamSource
from game.store.store import Store
from tools.bots.puzzle_players import solves

STRENGTHS = (0.85, 2.7, 7.0)  # None is in the panel that rated the puzzles.
SEEDS, SETTLING, LATER = 30, 30, 100


class Career(NamedTuple):
    ratings: list[Rating]  # After each try.
    solved: list[bool]

    @property
    def settled(self) -> Rating:
        return self.ratings[SETTLING - 1]

    @property
    def later_rating(self) -> float:
        return mean(rating.mean for rating in self.ratings[SETTLING:])

    @property
    def later_share(self) -> float:
        return sum(self.solved[SETTLING:]) / len(self.solved[SETTLING:])


def career(store: Store, strength: float, seed: int) -> Career:
    """A new profile plays each puzzle that it is served, move by move."""
    name = f"{strength} {seed}"
    account, rng = store.account(store.profiles.named(name)), Random(f"career {name}")
    stream, played = StreamSource(account.tries, account.puzzles), Career([], [])
    for _ in range(SETTLING + LATER):
        stream.settle(solved := solves(stream.puzzle, strength, rng))
        played.solved.append(solved)
        played.ratings.append(account.tries.rating())
        stream.go_to(stream.following())
    return played


def _report(strength: float, careers: list[Career]) -> None:
    settled = [each.settled.mean for each in careers]
    gaps = [each.later_rating - each.settled.mean for each in careers]
    shares = [each.later_share for each in careers]
    provisional = max(sum(rating.is_provisional for rating in each.ratings) for each in careers)
    print(
        f"strength {strength}: provisional for at most {provisional} tries",
        f"rated {mean(settled):.0f} ± {stdev(settled):.0f} after {SETTLING}",
        f"and {mean(each.later_rating for each in careers):.0f} over the next {LATER}",
        f"a median gap of {median(map(abs, gaps)):.0f}",
        f"then solves {mean(shares):.1%} ({min(shares):.0%} to {max(shares):.0%})",
        sep=", ",
        flush=True,
    )


def main() -> None:
    players = []
    with TemporaryDirectory() as folder, Store(Path(folder)) as store:
        store.database.read("PRAGMA synchronous = OFF")  # Nothing here needs to survive a crash.
        for strength in STRENGTHS:
            players.append([career(store, strength, seed) for seed in range(SEEDS)])
            _report(strength, players[-1])
    in_order = sum(
        all(weaker.settled.mean < stronger.settled.mean for weaker, stronger in pairwise(three))
        for three in zip(*players, strict=True)
    )
    print(f"in the right order after {SETTLING} puzzles with {in_order} of {SEEDS} seeds")
