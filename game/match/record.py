"""A round of Four Drop as it is saved: who sits at it, and its log."""

from dataclasses import dataclass, field

from game.ai.bots.levels import Level
from game.match.log import Entry, Log, replay
from game.match.saved import new_id
from game.rules.commands import Buy, Pick, TimeUp
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.position import Position, Side
from game.rules.fourdrop.powers import powers_in
from game.rules.fourdrop.round import POWER_RULES, Round, RuleSet


@dataclass(frozen=True, kw_only=True)
class RoundRecord:
    id: str = field(default_factory=new_id)
    rules: RuleSet = POWER_RULES
    log: Log = ()
    state: Round = field(default_factory=Round)  # What the log leads to.
    level: Level | None = None  # Yellow's, or None with two players.
    lowest_level: Level | None = None  # The weakest bot that has moved gets the credit.
    waited: float = 0.0  # How many seconds of a Freeze have passed.

    @property
    def first(self) -> Side:
        return self.state.line.start.turn

    @property
    def assisted(self) -> bool:
        state = self.state
        return state.used_hints or state.used_undo or any(map(powers_in, state.line.moves))

    @property
    def credited_level(self) -> Level | None:
        return self.lowest_level or self.level


def opening(first: Side) -> Round:
    return Round.at(Position(turn=first))


def record_of(line: Line, level: Level | None = None, rules: RuleSet = POWER_RULES) -> RoundRecord:
    """A new round in which these moves have been played."""
    log = log_of(line)
    state = replay(rules, opening(line.start.turn), log)
    return RoundRecord(rules=rules, log=log, state=state, level=level)


def log_of(line: Line) -> Log:
    """The shortest log that plays these moves."""
    log: list[Entry] = []
    frozen: set[Side] = set()
    for position, move in zip(line.positions, line.moves, strict=False):
        side = position.turn
        log += [Entry(side, TimeUp())] * (side in frozen)
        log += [Entry(side, Buy(power)) for power in powers_in(move)]
        log.append(Entry(side, Pick(move.column)))
        frozen = frozen - {side} | ({side.other} if move.freezes else set())
    return tuple(log)
