"""Compares the turns of one position, ever deeper, as far as a node budget reaches."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from game.ai.engine import search
from game.ai.engine.style import DIRECTIONS, Style
from game.ai.exact.solver import UNLIMITED
from game.ai.exact.bitboard import CENTRE_FIRST
from game.rules.fourdrop.duel import DUEL_POWERS, DuelPosition, legal_moves
from game.rules.fourdrop.moves import Move, play
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.powers import Power, powers_in
from game.system.jobs import STOP, StoppedError

COMPILED: bool = search.COMPILED
WON: int = search.WIN_SCORE
DECIDED: int = search.DECIDED_SCORE

_MOST_UNCOMPILED_NODES = 12_000

# The mover's discs, all discs, the chips, the mover's purse, the other purse, and the ice.
State = tuple[int, int, int, int, int, int | None]


@dataclass
class Turn:
    moves: tuple[Move, ...]
    after: State
    score: int | None  # If the turn ends the round.
    bias: int = 0  # Counts while the round is undecided.

    @property
    def power(self) -> Power | None:
        return next(iter(powers_in(self.moves[0])), None)


@dataclass(frozen=True)
class Choice:
    """The best of some turns. An `exact` score is that of a search to the end of the round."""

    turn: Turn
    score: int
    exact: bool

    @property
    def plies(self) -> int | None:
        """A proven win or loss takes no more turns than this."""
        return WON - abs(self.score) if abs(self.score) > DECIDED else None


def as_duel(position: Position) -> DuelPosition:
    """Plain Connect Four is a Duel with nothing to buy."""
    if isinstance(position, DuelPosition):
        return position
    return DuelPosition(position.red, position.yellow, position.turn, wares=())


def turns_of(position: DuelPosition) -> Iterator[Turn]:
    """Every legal turn: plain drops first, and from the centre outwards."""
    moves = legal_moves(position)
    for move in sorted(moves, key=lambda m: (len(powers_in(m)), CENTRE_FIRST.index(m.column))):
        after = play(position, move)
        assert isinstance(after, DuelPosition)
        if after.second_drop:
            yield from (Turn((move, *t.moves), t.after, t.score) for t in turns_of(after))
            continue
        purses = after.purse(after.turn), after.purse(position.turn)
        result = after.result
        score = None if not result else WON - 1 if result.winner else 0
        yield Turn((move,), (after.mine, after.taken, after.chips, *purses, after.ice), score)


class Engine:
    def __init__(self, stop: bytearray = STOP) -> None:
        self._search = search.DuelSearch(stop)
        self._stop = stop
        self._budget, self._skims = 0, False

    @property
    def nodes(self) -> int:
        return int(self._search.nodes)

    def begin(
        self,
        position: DuelPosition,
        style: Style,
        overlooks: Collection[str] = (),
        thorough: bool = False,
    ) -> "Engine":
        """Start from an empty table. A `thorough` search skims nothing, so it misses no win."""
        self._skims = style.selective and not thorough
        own_wares = [power for power in position.wares if power.value in style.buys]
        self._search.begin(
            [sum(2 << DUEL_POWERS.index(p) for p in w) for w in (own_wares, position.wares)],
            [direction not in overlooks for direction in DIRECTIONS],
            style.weights,
            style.selective,
            self._skims,
        )
        self._budget = style.nodes if COMPILED else min(style.nodes, _MOST_UNCOMPILED_NODES)
        return self

    def deepen(self, turns: Sequence[Turn], sight: int) -> Choice:
        """The best turn at the greatest depth that the budget allows."""
        order = list(turns)
        choice, finished = self.compare(order, 1)
        assert choice
        for depth in range(2, sight + 1):
            # A search that skims must look well past an end to be fairly sure of the quickest.
            horizon = depth // 2 if self._skims else depth + 1
            if not finished or choice.exact or (choice.plies and choice.plies <= horizon):
                break
            order.insert(0, order.pop(order.index(choice.turn)))
            found, finished = self.compare(order, depth)
            # Half a search still counts, since it began with the best turn so far.
            if found and (finished or found.score > -DECIDED):
                keeps_win = choice.score > max(DECIDED, found.score)
                choice = choice if keeps_win else found
        return choice

    def compare(self, turns: Sequence[Turn], depth: int) -> tuple[Choice | None, bool]:
        """The best turn, and whether the budget lasted for all. At depth 1 it always does."""
        self._search.node_limit = self._budget if depth > 1 else UNLIMITED
        guesses = self._search.guesses
        best: Choice | None = None
        to_beat = -WON
        for turn in turns:
            alpha = to_beat if abs(to_beat) > DECIDED else to_beat - turn.bias
            score = self._score(turn, depth, alpha, alpha + 1 if best else WON)
            if best and score is not None and score > alpha:
                score = self._score(turn, depth, alpha, WON)
            if score is None:
                return best, False
            if score > alpha:
                best = Choice(turn, score, exact=False)
                to_beat = score if abs(score) > DECIDED else score + turn.bias
        return best and replace(best, exact=self._search.guesses == guesses), True

    def _score(self, turn: Turn, depth: int, alpha: int, beta: int) -> int | None:
        if turn.score is not None:
            return turn.score
        reply = self._search.reply(turn.after, depth - 1, -beta, -alpha)
        if self._stop[0]:
            raise StoppedError
        return None if reply is None else -reply


@cache
def shared_engine() -> Engine:
    """The one that this process's jobs use, since its table is large."""
    return Engine()
