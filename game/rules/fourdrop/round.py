"""A round of Four Drop: whose turn it is, what is armed, and how it ends."""

from dataclasses import dataclass, field, replace

from game.rules.commands import (
    AgreeDraw,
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
from game.rules.events import Bought, Ended, Event, Hinted, Refunded, Rewound
from game.rules.fourdrop.grid import Value
from game.rules.fourdrop.moves import Line, Move, Moved, move_with, objection, objection_to_buying
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.variant import Effect, PowerSpec, Then
from game.rules.outcome import Ending, Outcome
from game.rules.power import Power
from game.rules.refusal import Illegal, RefusedError
from game.rules.side import Side

HINT = PowerSpec(Power.HINT, price=5)
_NO_TARGET = {
    (Power.POP, Effect.REMOVE): Illegal.NOTHING_TO_POP,
    (Power.POP, Effect.PULL): Illegal.NOTHING_TO_PULL,
    (Power.STEAL, Effect.CONVERT): Illegal.NOTHING_TO_STEAL,
}


class Aids(Value, frozen=True):
    """The help that a round allows, whatever its variant."""

    hints: bool = False
    rewinds: bool = False


@dataclass(frozen=True)
class Round:
    line: Line = field(default_factory=Line)
    aids: Aids = field(default_factory=Aids)
    armed: tuple[tuple[Side, PowerSpec], ...] = ()  # Chosen and not yet used, oldest first.
    frozen: frozenset[Side] = frozenset()
    hinted: frozenset[int] | None = None  # The columns shown in this turn, if it has a hint.
    undone: tuple[Move, ...] = ()  # What Redo would play, first move first.
    used_hints: bool = False
    used_undo: bool = False
    outcome: Outcome | None = None

    @property
    def position(self) -> Position:
        return self.line.end

    @property
    def turn(self) -> Side:
        return self.position.turn

    @property
    def countdown(self) -> float:
        """The seconds that the side to move must wait, or 0."""
        rivals = self.line.variant.of(self.turn.other).powers
        return max(spec.wait for spec in rivals) if self.turn in self.frozen else 0.0

    @property
    def whole_line(self) -> Line:
        return Line(self.line.start, self.line.moves + self.undone)

    @property
    def wants_hint(self) -> bool:
        return self.hinted is not None or Power.HINT in self.powers(self.turn)

    @property
    def used_powers(self) -> bool:
        """Those from a purse are no help that the other side lacks, and do not count."""
        return self.line.variant.paid_in_tokens and any(move.specs for move in self.line.moves)

    @property
    def is_assisted(self) -> bool:
        return self.used_hints or self.used_undo or self.used_powers

    def powers(self, side: Side) -> list[Power]:
        return [spec.power for owner, spec in self.armed if owner is side]

    def for_sale(self, side: Side) -> list[PowerSpec]:
        specs = [*[HINT] * self.aids.hints, *self.line.variant.of(side).powers]
        return sorted(specs, key=lambda spec: list(Power).index(spec.power))

    def move(self, column: int) -> Move:
        """What picking the column would play."""
        return move_with(self.position, self.powers(self.turn), column)

    def apply(self, side: Side, command: Command) -> "Applied":
        """The next state and what happened, or a RefusedError. It changes nothing."""
        match command:
            case Pick(column):
                return _pick(self, side, column)
            case Buy(power):
                return _buy(self, side, power)
            case Cancel(power) if power in self.powers(side):
                return _refund(self, side, power)
            case Cancel(power):
                raise RefusedError(Illegal.NOT_ARMED, power=power)
            case ShowHint(column) if self.aids.hints and side is self.turn and not self.outcome:
                return _show_hint(self, column)
            case ShowThreats() if self.aids.rewinds and not self.outcome:
                return replace(self, used_hints=True), []
            case Rewind(moves) if self.aids.rewinds and 0 <= moves <= len(self.whole_line.moves):
                return _rewind(self, moves)
            case TimeUp() if side is self.turn and self.countdown:
                return replace(self, frozen=self.frozen - {side}), []
            case AgreeDraw() if not self.outcome:
                return _end(self, Outcome(None, Ending.AGREED))
            case Concede(reason) if not self.outcome:
                return _end(self, Outcome(side.other, reason))
        raise RefusedError(Illegal.NOT_IN_THESE_RULES)


Applied = tuple[Round, list[Event]]


def _refund(state: Round, side: Side | None = None, *powers: Power) -> Applied:
    """These powers of the side, or with no side all that is armed."""
    if not state.armed:
        return state, []
    gone = [
        held for held in state.armed if not side or (held[0] is side and held[1].power in powers)
    ]
    armed = tuple(held for held in state.armed if held not in gone)
    return replace(state, armed=armed), [Refunded(spec.power, spec.price) for _, spec in gone]


def _end(state: Round, outcome: Outcome) -> Applied:
    state, refunds = _refund(state)
    return replace(state, frozen=frozenset(), outcome=outcome), [*refunds, Ended(outcome)]


def _without_idle_powers(line: Line) -> tuple[Line, list[Event]]:
    """A finished line, less what its last turn bought for a next one that never came."""
    moves, side = list(line.moves), line.positions[-2].turn
    refunds: list[Event] = []
    for index in reversed(range(len(moves))):
        if line.positions[index].turn is not side:
            break
        is_last, specs = index == len(moves) - 1, moves[index].specs
        idle = [spec for spec in specs if spec.wait or (is_last and spec.then is Then.TURN)]
        moves[index] = Move(moves[index].column, tuple(s for s in specs if s not in idle))
        refunds += [Refunded(spec.power, spec.price) for spec in reversed(idle)]
    return Line(line.start, tuple(moves)) if refunds else line, refunds


def _pick(state: Round, side: Side, column: int) -> Applied:
    if state.outcome:
        raise RefusedError(Illegal.ROUND_OVER)
    if side is not state.turn or state.countdown:
        raise RefusedError(Illegal.NOT_YOUR_TURN)
    if (move := state.move(column)).drops and not state.position.open_columns:
        raise RefusedError(Illegal.MUST_POP)
    line = state.line.then(move)
    outcome = line.end.outcome
    line, idle = _without_idle_powers(line) if outcome else (line, [])
    after, _used = _refund(state, side, *move.powers)
    frozen = state.frozen | {side.other} if move.freezes else state.frozen
    after = replace(after, line=line, frozen=frozen, hinted=None, undone=())
    # A hint that had not arrived yet is refunded.
    after, events = _end(after, outcome) if outcome else _refund(after, side, Power.HINT)
    return after, [Moved(line.moves[-1], state.position, line.end), *idle, *events]


def _buy(state: Round, side: Side, power: Power) -> Applied:
    spec = next((spec for spec in state.for_sale(side) if spec.power is power), None)
    if not spec:
        raise RefusedError(Illegal.NOT_SOLD, power=power)
    if state.outcome:
        raise RefusedError(Illegal.SHOP_SHUT_FOR_GOOD)
    if side is not state.turn or state.countdown:
        raise RefusedError(Illegal.SHOP_SHUT)
    if spec is HINT and state.wants_hint:
        raise RefusedError(Illegal.HINT_SHOWING)
    if state.line.variant.has_powers and spec is not HINT:  # Only tokens buy two in a turn.
        state = replace(state, armed=tuple(held for held in state.armed if held[1] == HINT))
    if power in state.powers(side):
        raise RefusedError(Illegal.ALREADY_ARMED, power=power)
    if spec is not HINT:
        _check_use(state, spec)
    bought = Bought(power, state.position.price(spec))
    return replace(state, armed=(*state.armed, (side, spec))), [bought]


def _check_use(state: Round, spec: PowerSpec) -> None:
    position = state.position
    if error := objection_to_buying(position, spec):
        raise error
    if spec.effect.fills:
        return
    for side, rival in state.armed:
        if side is state.turn and rival.effect is not Effect.DROP:
            raise RefusedError(Illegal.CANCEL_FIRST, power=rival.power)
    reasons = {
        objection(position, Move(column, (spec,))) for column in range(position.grid.columns)
    }
    if None in reasons:
        return
    if Illegal.GLUED in reasons:
        raise RefusedError(Illegal.ALL_GLUED, power=spec.power)
    if Illegal.POWER_MAKES_FOUR in reasons and spec.effect is Effect.CONVERT:
        raise RefusedError(Illegal.ONLY_STEALS_MAKE_FOUR)
    reason = None if Illegal.ICED in reasons else _NO_TARGET.get((spec.power, spec.effect))
    raise RefusedError(reason or Illegal.NO_COLUMN_LEFT, power=spec.power)


def _show_hint(state: Round, column: int | None) -> Applied:
    """Arming Extra Turn can change the best column, so a turn's hint may show several."""
    if column is not None and column not in state.position.open_columns:
        raise RefusedError(Illegal.NO_SUCH_COLUMN, number=column + 1)
    hinted = (state.hinted or frozenset()).union([] if column is None else [column])
    state, _used = _refund(state, state.turn, Power.HINT)
    return replace(state, hinted=hinted, used_hints=True), [Hinted()]


def _rewind(state: Round, moves: int) -> Applied:
    whole, (state, refunds) = state.whole_line, _refund(state)
    line, undone = whole.first(moves), whole.moves[moves:]
    after = Round(line, state.aids, undone=undone, used_hints=state.used_hints, used_undo=True)
    return replace(after, outcome=line.end.outcome), [Rewound(), *refunds]
