"""Exact values of positions and columns, as far as a node budget reaches."""

import mmap
import sys
from collections.abc import Callable, Iterable
from copy import copy

from game.ai.exact import search
from game.rules.fourdrop.moves import Move, play
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import CLASSIC, PowerSpec
from game.system.data import Record
from game.system.jobs import STOP, StoppedError, kept_while_busy
from game.system.paths import package_file

CELLS = CLASSIC.grid.size
UNLIMITED = sys.maxsize // 4
WIN, DRAW, LOSS = 1, 0, -1

_FIRST_SHARE = 20_000
# With fewer discs and no help from the book, a proof is rarely within any budget worth waiting for.
_WITHIN_REACH = 13
BOOK_FILE = "bitbully_databases/assets/book_12ply_distances.dat"
BOOK_DISCS = 12  # Six a side. The book would answer for other positions too, and be wrong.


def open_book() -> mmap.mmap:
    """Mapped, not loaded: a search touches only the pages that it needs."""
    with package_file(BOOK_FILE).open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


def leads_into_book(position: Position) -> bool:
    """The book holds only positions in which both sides have six discs."""
    discs = position.taken.bit_count()
    return discs <= BOOK_DISCS and position.mine.bit_count() == discs // 2


class Verdict(Record, frozen=True):
    """For the side to move. `plies` counts to the end of the game; None is not proven."""

    outcome: int | None = None
    plies: int | None = None
    guess: int | None = None  # The engine's estimate of an outcome that is not proven.

    @property
    def proven(self) -> bool:
        return self.outcome is not None

    @property
    def likely(self) -> int:
        """With neither a proof nor a guess, it counts as a draw."""
        return (self.outcome if self.proven else self.guess) or DRAW

    @property
    def exact(self) -> bool:
        return self.outcome == DRAW or self.plies is not None

    def __str__(self) -> str:
        if self.outcome == DRAW:
            return "D"
        return f"{'W' if self.outcome == WIN else 'L'}{self.plies}" if self.exact else "?"


class Bounds:
    """What is known so far of a position's score, for its mover unless `flipped`. See search.py."""

    def __init__(self, position: Position, flipped: bool = False, plies_before: int = 0) -> None:
        self.position, self.flipped, self._plies_before = position, flipped, plies_before
        self._empty = empty = CELLS - position.taken.bit_count()
        self.low, self.high = -(empty // 2), (empty - 1) // 2
        if result := position.result:
            sign = 0 if not result.winner else 1 if result.winner is position.turn else -1
            self.low = self.high = sign * (empty // 2 + 1)
        elif position.winning_columns(position.turn):
            self.low = self.high = (empty + 1) // 2
        if flipped:
            self.low, self.high = -self.high, -self.low

    @classmethod
    def after(cls, position: Position, move: Move) -> "Bounds":
        """As the side that makes the move sees it."""
        following = play(position, move)
        return cls(following, following.turn is not position.turn, plies_before=1)

    @property
    def outcome(self) -> int | None:
        if self.low > 0:
            return WIN
        return LOSS if self.high < 0 else DRAW if self.low == self.high else None

    @property
    def verdict(self) -> Verdict:
        if self.low != self.high or not self.low:
            return Verdict(self.outcome)
        mover_wins = (self.low > 0) != self.flipped
        plies = self._empty - 2 * (abs(self.low) - 1)
        plies = 0 if self.position.result else plies - (plies % 2 != mover_wins)
        return Verdict(self.outcome, plies + self._plies_before)


# Says which bound to test next, or None once enough is known.
Question = Callable[[Bounds], int | None]


def outcome(value: Bounds) -> int | None:
    return None if value.outcome is not None else 1 if value.high > 0 else 0


def exact(value: Bounds) -> int | None:
    """The outcome first, then outwards from a draw: each test tends to settle several scores."""
    if value.outcome is None:
        return outcome(value)
    return None if value.low == value.high else value.low + 1 if value.low > 0 else value.high


def at_least(score: int) -> Question:
    return lambda value: score if value.low < score <= value.high else None


def column_bounds(position: Position, specs: tuple[PowerSpec, ...] = ()) -> dict[int, Bounds]:
    columns = sorted(position.open_columns, key=position.grid.centre_first.index)
    return {column: Bounds.after(position, Move(column, specs)) for column in columns}


def budget_for(position: Position, nodes: int, out_of_reach: int) -> int:
    reachable = leads_into_book(position) or position.taken.bit_count() >= _WITHIN_REACH
    return nodes if reachable else out_of_reach


class Solver:
    def __init__(self, use_book: bool = True, stop: bytearray = STOP) -> None:
        self._search = search.Search(stop, open_book() if use_book else None)
        self._stop = stop
        self._limit = self._most = UNLIMITED

    @property
    def nodes(self) -> int:
        return int(self._search.nodes)

    def within(self, nodes: int) -> "Solver":
        """A solver on the same table, which gives no question more than so many nodes."""
        hurried = copy(self)
        hurried._most = nodes
        return hurried

    def begin(self, nodes: int = UNLIMITED) -> "Solver":
        """Start from an empty table, so that one question always gets one answer."""
        self._search.forget()
        self._limit = min(nodes, self._most)
        return self

    def prove(self, values: Iterable[Bounds], question: Question, nodes: int = UNLIMITED) -> None:
        """Narrow the values until the question is answered, within `nodes` and the whole budget.

        They take turns with growing shares, so that a hard one cannot starve the easy ones.
        """
        limit, share = min(self._limit, self.nodes + nodes), _FIRST_SHARE
        waiting = list(values)
        while (waiting := [v for v in waiting if question(v) is not None]) and self.nodes < limit:
            for value in waiting:
                self._search.node_limit = min(limit, self.nodes + share) if waiting[1:] else limit
                while (guess := question(value)) is not None and self._test(value, guess):
                    pass
            share *= 8

    def _test(self, value: Bounds, guess: int) -> bool:
        position = value.position
        bound = self._search.test(
            position.mine, position.taken, 1 - guess if value.flipped else guess
        )
        if self._stop[0]:
            raise StoppedError
        if bound is not None:
            bound = -bound if value.flipped else bound
            value.low, value.high = (bound, value.high) if bound >= guess else (value.low, bound)
        return bound is not None


@kept_while_busy
def shared_solver() -> Solver:
    """The one that this process's jobs use, since its table is large."""
    return Solver()
