"""Compares the turns of one position, ever deeper, as far as a node budget reaches."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from msgspec import structs

from game.ai.engine import search
from game.ai.engine.style import Style
from game.ai.exact.solver import UNLIMITED
from game.rules.fourdrop.moves import Move, legal_moves, play
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import Then
from game.rules.power import Power
from game.rules.refusal import RefusedError
from game.system.jobs import STOP, StoppedError, kept_while_busy

WON: int = search.WIN_SCORE
DECIDED: int = search.DECIDED_SCORE

# The first depth is always finished, but free powers could force turns for ever.
_SPARE_NODES = 100_000


@dataclass
class Turn:
    moves: tuple[Move, ...]
    after: Position
    score: int | None  # If the turn ends the round.
    bias: int = 0  # Counts while the round is undecided.

    @property
    def power(self) -> Power | None:
        return next(iter(self.moves[0].powers), None)


@dataclass(frozen=True)
class ScoredTurn:
    """The best of some turns. An `exact` score is that of a search to the end of the round."""

    turn: Turn
    score: int
    exact: bool

    @property
    def plies(self) -> int | None:
        """A proven win or loss takes no more turns than this."""
        return WON - abs(self.score) if abs(self.score) > DECIDED else None


def moves_in_order(position: Position) -> list[Move]:
    """Every legal move: plain drops first, and from the centre outwards."""

    def rank(move: Move) -> tuple[int, ...]:
        place = position.grid.centre_first.index(move.column)
        return len(move.specs), place, move.then is Then.NOTHING, move.drops

    return sorted(legal_moves(position), key=rank)


def turns_of(position: Position) -> Iterator[Turn]:
    for move in moves_in_order(position):
        after = play(position, move)
        if after.second_drop:
            yield from (Turn((move, *t.moves), t.after, t.score) for t in turns_of(after))
        else:
            scores = {position.turn: WON - 1, position.turn.other: 1 - WON, None: 0}
            yield Turn((move,), after, scores[result.winner] if (result := after.result) else None)


class TurnSearcher:
    def __init__(self, stop: bytearray = STOP) -> None:
        self._search = search.AlphaBeta(stop)
        self._stop = stop
        self._budget, self._skims = 0, False

    @property
    def nodes(self) -> int:
        return int(self._search.nodes)

    def begin(
        self,
        position: Position,
        style: Style,
        overlooks: Collection[str] = (),
        thorough: bool = False,
    ) -> "TurnSearcher":
        """Start from an empty table. A `thorough` search skims nothing, so it misses no win."""
        self._search.begin(position, style.buys, overlooks, structs.asdict(style))
        self._search.reduces = self._skims = style.selective and not thorough
        self._search.extends_until = style.nodes + _SPARE_NODES if style.selective else 0
        self._budget = style.nodes
        return self

    def deepen(self, turns: Sequence[Turn], sight: int) -> ScoredTurn:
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

    def compare(self, turns: Sequence[Turn], depth: int) -> tuple[ScoredTurn | None, bool]:
        """The best turn, and whether the budget lasted for all. At depth 1 it always does."""
        self._search.node_limit = self._budget if depth > 1 else UNLIMITED
        guesses = self._search.guesses
        best: ScoredTurn | None = None
        to_beat = -WON
        for turn in turns:
            alpha = to_beat if abs(to_beat) > DECIDED else to_beat - turn.bias
            score = self._score(turn, depth, alpha, alpha + 1 if best else WON)
            if best and score is not None and score > alpha:
                score = self._score(turn, depth, alpha, WON)
            if score is None:
                return best, False
            if score > alpha:
                best = ScoredTurn(turn, score, exact=False)
                to_beat = score if abs(score) > DECIDED else score + turn.bias
        return best and replace(best, exact=self._search.guesses == guesses), True

    def glance(
        self, position: Position, style: Style, overlooks: Collection[str], bias: Callable[[], int]
    ) -> tuple[Move, ...]:
        """The best turn at the style's sight, with no step in Python. Near the end, none."""
        if not self.begin(position, style)._search.is_open(position):
            return ()
        if overlooks:
            self.begin(position, style, overlooks)
        self._search.node_limit = style.nodes
        if not (found := self._search.choose(position, style.sight, bias)):
            return ()
        spec, (column, *second) = found
        moves = (Move(column, (spec,) if spec else ()), *map(Move, second))
        try:
            reduce(play, moves, position)
        except RefusedError:  # A power would have finished a shape that was overlooked.
            return ()
        return moves

    def is_won_within(self, position: Position, plies: int) -> bool:
        """Whether the side that has the last of so many turns can force a win by then."""
        before = structs.replace(position, turn=position.turn.other, turns=position.turns - 1)
        self.begin(before, Style(selective=False))
        self._search.node_limit = UNLIMITED
        turn, quick = Turn((), position, None), WON - 1 - plies
        if plies % 2:
            return (self._score(turn, plies, -quick, 1 - quick) or 0) <= -quick
        return (self._score(turn, plies, quick - 1, quick) or 0) >= quick

    def _score(self, turn: Turn, depth: int, alpha: int, beta: int) -> int | None:
        if turn.score is not None:
            return turn.score
        reply = self._search.reply(turn.after, depth - 1, -beta, -alpha)
        if self._stop[0]:
            raise StoppedError
        return None if reply is None else -reply


@kept_while_busy
def shared_engine() -> TurnSearcher:
    """The one that this process's jobs use, since its table is large."""
    return TurnSearcher()
