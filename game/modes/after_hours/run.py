"""A run as a value. All that is left to chance follows from its seed."""

from collections.abc import Collection, Sequence
from datetime import date
from enum import Enum, auto
from random import Random
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.ai.bots.house import house, strength
from game.modes.tour.cast import floors
from game.rules.fourdrop.charms import charmed, charms, table_rules, with_slow_start
from game.rules.fourdrop.position import Position, random_chips
from game.rules.fourdrop.variant import Variant
from game.rules.outcome import Result
from game.rules.refusal import RefusedError
from game.system.data import Record

HEARTS, SLOTS, OFFERED, TABLES_A_FLOOR = 3, 5, 3, 3
Hand = tuple[str, ...]
Feats = tuple[tuple[str, int], ...]  # Each with its count. `feats.py` names them.


class Misstep(Enum):
    """Why a run cannot take a step."""

    NO_DRAFT = auto()
    NOT_OFFERED = auto()
    HAND_FULL = auto()
    NO_TABLE = auto()


class HouseTable(Record, frozen=True):
    opponent: str  # One of the Tour's.
    charms: Hand
    rule: str = ""  # A boss's.


class Attempt(Record, frozen=True):
    table: int
    result: Result
    feats: Feats = ()


class Run(Record, frozen=True):
    """It holds its tables and its offer, so that retuning the data changes no run under way."""

    id: str
    seed: str
    stake: Annotated[int, Meta(ge=1, le=5)]
    pool: Hand  # The charms that can be offered.
    tables: tuple[HouseTable, ...]
    day: date | None = None  # Of a daily run.
    table: Annotated[int, Meta(ge=1)] = 1  # The one to play. Past the last, the run is cleared.
    hearts: Annotated[int, Meta(ge=0, le=HEARTS)] = HEARTS
    hand: Hand = ()
    offer: Hand | None = None  # In a draft.
    attempts: tuple[Attempt, ...] = ()
    counts: bool = True  # Otherwise it is practice or a friend's seed, and opens nothing.
    is_seated: bool = False  # The table's match has begun, so that it must end in a result.
    is_given_up: bool = False
    awards: tuple[str, ...] = ()  # That it has won.
    pay: int = 0  # In tokens, so far.

    @property
    def is_cleared(self) -> bool:
        return self.table > len(self.tables)

    @property
    def is_over(self) -> bool:
        return self.is_cleared or not self.hearts or self.is_given_up

    @property
    def match_id(self) -> str:
        """Of the table to play. It is the same in every window, so no try is played twice."""
        return self.round_id(len(self.attempts))

    @property
    def ahead(self) -> HouseTable:
        """The table to play, or the last one."""
        return self.tables[min(self.table, len(self.tables)) - 1]

    @property
    def floor(self) -> int:
        return (min(self.table, len(self.tables)) - 1) // TABLES_A_FLOOR + 1

    @property
    def variant(self) -> Variant:
        return with_slow_start(charmed(self.hand, self.ahead.charms, self.ahead.rule))

    @property
    def opening(self) -> Position:
        """Each try at a table has chips of its own."""
        tries = sum(attempt.table == self.table for attempt in self.attempts)
        rng = Random(f"{self.seed} chips {self.table} {tries}")
        return Position.opening(self.variant, chips=random_chips(self.variant, rng))

    def awaits(self, match_id: str) -> bool:
        """Whether that match's result is its next step."""
        return match_id == self.match_id and self.offer is None and not self.is_over

    def round_id(self, attempt: int) -> str:
        """In History, of the attempt with this index."""
        return f"{self.id} {attempt}"

    def take(self, charm: str, replacing: str | None = None) -> "Run":
        """With every slot full, the new charm takes the place of the one that it is `replacing`."""
        if charm not in self._draft():
            raise RefusedError(Misstep.NOT_OFFERED)
        if len(self.hand) < SLOTS:
            return replace(self, hand=(*self.hand, charm), offer=None)
        if replacing not in self.hand:
            raise RefusedError(Misstep.HAND_FULL)
        hand = tuple(charm if each == replacing else each for each in self.hand)
        return replace(self, hand=hand, offer=None)

    def skip(self) -> "Run":
        self._draft()
        return replace(self, hearts=min(self.hearts + 1, HEARTS), offer=None)

    def after(self, result: Result, feats: Feats = ()) -> "Run":
        """The player is Red."""
        if self.is_over or self.offer is not None:
            raise RefusedError(Misstep.NO_TABLE)
        attempts = (*self.attempts, Attempt(self.table, result, feats))
        run = replace(self, attempts=attempts, is_seated=False)
        if result is Result.RED:
            return _with_offer(replace(run, table=run.table + 1))
        return replace(run, hearts=run.hearts - (result is Result.YELLOW))

    def _draft(self) -> Hand:
        if self.offer is None:
            raise RefusedError(Misstep.NO_DRAFT)
        return self.offer


def _shuffled(pool: Collection[str], rng: Random) -> list[str]:
    """By their odds. The order of two charms does not depend on what else is in the pool."""
    keys = {name: rng.expovariate(charm.odds) for name, charm in charms().items()}
    return sorted(pool, key=keys.__getitem__)


def offer_from(pool: Collection[str], hand: Hand, rng: Random) -> Hand:
    return tuple(each for each in _shuffled(pool, rng) if charms()[each].fits(hand))[:OFFERED]


def random_hand(size: int, rng: Random, first_of: Sequence[str] = ()) -> Hand:
    hand: Hand = ()
    while len(hand) < size:
        pool = first_of if first_of and not hand else charms()
        hand += (rng.choice([each for each in pool if charms()[each].fits(hand)]),)
    return hand


def _with_offer(run: Run) -> Run:
    rng = Random(f"{run.seed} offer {run.table}")
    return run if run.is_over else replace(run, offer=offer_from(run.pool, run.hand, rng))


def _tables(seed: str, stake: int) -> tuple[HouseTable, ...]:
    rng = Random(f"{seed} tables")
    rivals = [each for floor in floors() for each in rng.sample(floor.opponents, TABLES_A_FLOOR)]
    rules = rng.sample(list(table_rules()), len(floors()))
    tables = []
    for number, rival in enumerate(rivals[: len(house().tables)], 1):
        size = min(strength(stake, number).charms, number)  # No more than the player can have.
        hand = random_hand(size, Random(f"{seed} house {number}"), rival.favours)
        tables.append(HouseTable(rival.id, hand, "" if number % TABLES_A_FLOOR else rules.pop()))
    return tuple(tables)


def new_run(
    run_id: str, seed: str, stake: int, pool: Collection[str], day: date | None = None
) -> Run:
    in_order = tuple(each for each in charms() if each in pool)
    return _with_offer(Run(run_id, seed, stake, in_order, _tables(seed, stake), day))
