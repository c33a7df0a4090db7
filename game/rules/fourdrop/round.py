"""Four Drop's rule sets: whose turn it is, what is armed, and how a round ends."""

from dataclasses import dataclass, field, replace
from typing import ClassVar

from game.rules.commands import (
    Buy,
    Cancel,
    Command,
    Concede,
    Pick,
    Rewind,
    ShowHint,
    ShowThreats,
    TimeUp,
)
from game.rules.events import Bought, Ended, Event, Hinted, Moved, Refunded, Rewound
from game.rules.fourdrop.moves import Kind, Line, Move, legal_columns
from game.rules.fourdrop.position import Position, Side
from game.rules.fourdrop.powers import KINDS, Power, move_with, powers_in
from game.rules.outcome import Outcome, outcome_on
from game.rules.refusal import Illegal, RefusedError

FREEZE_SECONDS = 4.0
# The powers that act on a disc already played, and why one may have no target.
_NO_TARGET = {Power.POP: Illegal.NOTHING_TO_POP, Power.STEAL: Illegal.NOTHING_TO_STEAL}


@dataclass(frozen=True)
class Round:
    line: Line = field(default_factory=Line)
    armed: tuple[tuple[Side, Power], ...] = ()  # Paid for and not yet used, oldest first.
    frozen: frozenset[Side] = frozenset()
    hinted: frozenset[int] | None = None  # The columns shown in this turn, if it has a hint.
    undone: tuple[Move, ...] = ()  # What Redo would play, first move first.
    used_hints: bool = False
    used_undo: bool = False
    outcome: Outcome | None = None

    @classmethod
    def at(cls, position: Position) -> "Round":
        return cls(Line(position), outcome=outcome_on(position))

    @property
    def position(self) -> Position:
        return self.line.end

    @property
    def turn(self) -> Side:
        return self.position.turn

    @property
    def countdown(self) -> float:
        return FREEZE_SECONDS if self.turn in self.frozen else 0.0

    @property
    def whole_line(self) -> Line:
        return Line(self.line.start, self.line.moves + self.undone)

    @property
    def kind(self) -> Kind:
        """What picking a column would do."""
        return move_with(self.powers(self.turn), 0).kind

    @property
    def wants_hint(self) -> bool:
        return self.hinted is not None or Power.HINT in self.powers(self.turn)

    def powers(self, side: Side) -> list[Power]:
        return [power for owner, power in self.armed if owner is side]


Applied = tuple[Round, list[Event]]


@dataclass(frozen=True)
class RuleSet:
    name: str
    wares: tuple[Power, ...]
    rewinds: bool
    refunds_idle_powers: ClassVar[bool] = True

    @property
    def hints(self) -> bool:
        return Power.HINT in self.wares

    def apply(self, state: Round, side: Side, command: Command) -> Applied:
        match command:
            case Pick(column):
                return _pick(state, side, column, self.refunds_idle_powers)
            case Buy(power) if power in self.wares:
                return _buy(state, side, power)
            case Buy():
                raise RefusedError(Illegal.NOT_SOLD)
            case Cancel(power) if power in state.powers(side):
                return _refund(state, [(side, power)])
            case Cancel(power):
                raise RefusedError(Illegal.NOT_ARMED, power=power)
            case ShowHint(column) if self.hints and side is state.turn and not state.outcome:
                return _show_hint(state, column)
            case ShowThreats() if self.rewinds and not state.outcome:
                return replace(state, used_hints=True), []
            case Rewind(moves) if self.rewinds and 0 <= moves <= len(state.whole_line.moves):
                return _rewind(state, moves)
            case TimeUp() if side is state.turn and state.countdown:
                return replace(state, frozen=state.frozen - {side}), []
            case Concede(reason) if not state.outcome:
                return _end(state, Outcome(side.other, reason))
        raise RefusedError(Illegal.NOT_IN_THESE_RULES)


POWER_RULES = RuleSet("powers", wares=tuple(Power), rewinds=False)
CLASSIC_RULES = RuleSet("classic", wares=(Power.HINT,), rewinds=True)
PLAIN_RULES = RuleSet("plain", wares=(), rewinds=False)  # A match by Classic rules.
STUDY_RULES = RuleSet("study", wares=tuple(Power), rewinds=True)  # Puzzles, Retry and Try moves.


def _without(state: Round, gone: list[tuple[Side, Power]]) -> Round:
    return replace(state, armed=tuple(held for held in state.armed if held not in gone))


def _refund(state: Round, unused: list[tuple[Side, Power]]) -> Applied:
    refunds: list[Event] = [Refunded(held[1]) for held in unused if held in state.armed]
    return _without(state, unused), refunds


def _end(state: Round, outcome: Outcome) -> Applied:
    state, refunds = _refund(state, list(state.armed))
    return replace(state, frozen=frozenset(), outcome=outcome), [*refunds, Ended(outcome)]


def _without_idle_powers(line: Line) -> tuple[Line, list[Power]]:
    """A finished line, less what its last turn bought for a next one that never came."""
    moves, side = list(line.moves), line.positions[-2].turn
    idle = []
    if moves[-1].kind is Kind.EXTRA:
        moves[-1] = replace(moves[-1], kind=Kind.DROP)
        idle.append(Power.EXTRA_TURN)
    for index in reversed(range(len(moves))):
        if line.positions[index].turn is not side:
            break
        if moves[index].freezes:
            moves[index] = replace(moves[index], freezes=False)
            idle.append(Power.FREEZE)
    return Line(line.start, tuple(moves)) if idle else line, idle


def _pick(state: Round, side: Side, column: int, refunds_idle_powers: bool) -> Applied:
    if state.outcome:
        raise RefusedError(Illegal.ROUND_OVER)
    if side is not state.turn or state.countdown:
        raise RefusedError(Illegal.NOT_YOUR_TURN)
    move = move_with(state.powers(side), column)
    line = state.line.then(move)
    outcome = outcome_on(line.end)
    line, idle = _without_idle_powers(line) if outcome and refunds_idle_powers else (line, [])
    after = replace(
        _without(state, [(side, power) for power in powers_in(move)]),
        line=line,
        frozen=state.frozen | {side.other} if move.freezes else state.frozen,
        hinted=None,
        undone=(),
    )
    # A hint that had not arrived yet is refunded.
    after, events = _end(after, outcome) if outcome else _refund(after, [(side, Power.HINT)])
    return after, [Moved(line.moves[-1], state.position, line.end), *map(Refunded, idle), *events]


def _buy(state: Round, side: Side, power: Power) -> Applied:
    armed = state.powers(side)
    if state.outcome:
        raise RefusedError(Illegal.SHOP_SHUT_FOR_GOOD)
    if side is not state.turn or state.countdown:
        raise RefusedError(Illegal.SHOP_SHUT)
    if power is Power.HINT and state.wants_hint:
        raise RefusedError(Illegal.HINT_SHOWING)
    if power in armed:
        raise RefusedError(Illegal.ALREADY_ARMED, power=power)
    if power in _NO_TARGET and (rivals := [other for other in armed if other in _NO_TARGET]):
        raise RefusedError(Illegal.CANCEL_FIRST, power=rivals[0])
    if power in _NO_TARGET and not legal_columns(state.position, KINDS[power]):
        raise RefusedError(_NO_TARGET[power])
    return replace(state, armed=(*state.armed, (side, power))), [Bought(power)]


def _show_hint(state: Round, column: int | None) -> Applied:
    """Arming Extra Turn can change the best column, so a turn's hint may show several."""
    if column is not None and column not in state.position.open_columns:
        raise RefusedError(Illegal.NO_SUCH_COLUMN, number=column + 1)
    hinted = (state.hinted or frozenset()).union([] if column is None else [column])
    state = _without(state, [(state.turn, Power.HINT)])
    return replace(state, hinted=hinted, used_hints=True), [Hinted()]


def _rewind(state: Round, moves: int) -> Applied:
    whole, (state, refunds) = state.whole_line, _refund(state, list(state.armed))
    line = whole.first(moves)
    after = Round(
        line,
        undone=whole.moves[moves:],
        used_hints=state.used_hints,
        used_undo=True,
        outcome=outcome_on(line.end),
    )
    return after, [Rewound(), *refunds]
