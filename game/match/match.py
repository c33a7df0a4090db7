"""A match as a value: its setup, its log, and the rounds that the log leads to."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import takewhile
from typing import Any, Generic, TypeVar, cast

from game.ai.bots.levels import Level, level_of, lowest
from game.match.clock import Clocks
from game.match.log import Begin, Entry, Ready, SeatBot, Waited, WalkOut
from game.match.rewards import new_id
from game.match.setup import Ends, Player, Setup
from game.rules.commands import Concede, Pick
from game.rules.events import Event, Rewound
from game.rules.fourdrop.moves import Line, Move
from game.rules.fourdrop.notation import parse_chips, parse_line
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.round import Round
from game.rules.fourdrop.variant import Variant
from game.rules.outcome import Ending
from game.rules.race.course import Course
from game.rules.race.round import Race
from game.rules.refusal import Illegal, RefusedError
from game.rules.side import Side

S = TypeVar("S", bound=Round | Race)


@dataclass(frozen=True)
class Match(Generic[S]):
    setup: Setup
    id: str = field(default_factory=new_id)
    log: tuple[Entry, ...] = ()
    rounds: tuple[S, ...] = ()  # The last is being played, or has just ended.
    bot: str | None = None  # One that has taken Yellow's place.
    weakest: Level | None = None  # Of the bots that have moved.
    waited: float = 0.0  # How many seconds of the countdown have passed.
    clocks: Clocks | None = None  # As they stood at the last command.
    walked_out: Side | None = None

    @property
    def state(self) -> S:
        return self.rounds[-1]

    @property
    def players(self) -> dict[Side, Player]:
        yellow = Player(bot=self.bot) if self.bot else self.setup.yellow
        return {Side.RED: self.setup.red, Side.YELLOW: yellow}

    @property
    def level(self) -> Level | None:
        """Of the bot in Yellow's seat, if it plays at one."""
        bot, rules = self.players[Side.YELLOW].bot, self.setup.rules
        return level_of(bot, rules) if isinstance(rules, Variant) else Level(bot) if bot else None

    @property
    def credited_level(self) -> Level | None:
        """A result counts against the weakest bot that has moved, and if set up, against none."""
        return None if self.setup.start else self.weakest or self.level

    @property
    def winner(self) -> Side | None:
        if self.walked_out:
            return self.walked_out.other
        ends = self.setup.ends
        sides = [] if ends is Ends.NEVER else [Side.RED] if ends is Ends.WHEN_RED_WINS else Side
        return next((side for side in sides if self.wins(side) >= self.setup.wins_needed), None)

    @property
    def is_over(self) -> bool:
        is_lone = self.setup.ends is Ends.AFTER_ONE_ROUND
        return bool(self.winner or (is_lone and self.rounds and self.state.outcome))

    @property
    def is_live(self) -> bool:
        """Whether a round has begun and has not ended."""
        return bool(self.rounds) and not self.state.outcome

    @property
    def is_kept(self) -> bool:
        """Whether a save holds it as an open match."""
        return bool(self.log) and self.setup.resumes and not self.is_over

    @property
    def is_touched(self) -> bool:
        """Whether a person has done anything in it."""
        given = (each for each in self.log if not isinstance(each.command, Begin))
        return any(not self.players[entry.side].bot for entry in given)

    @property
    def round_number(self) -> int:
        """A drawn round is played again, so it does not count."""
        return 1 + sum(bool(each.outcome and each.outcome.winner) for each in self.rounds[:-1])

    @property
    def next_starter(self) -> Side:
        starters = [entry.side for entry in self.log if isinstance(entry.command, Begin)]
        return self.setup.fixed_starter or (starters[-1].other if starters else self.setup.first)

    def is_ready(self, side: Side) -> bool:
        """Whether the side has asked for another round, where both must."""
        since = takewhile(lambda entry: isinstance(entry.command, Ready), reversed(self.log))
        return any(entry.side is side for entry in since)

    def wins(self, side: Side) -> int:
        won = sum(bool(each.outcome and each.outcome.winner is side) for each in self.rounds)
        return won + self.setup.score[side is Side.YELLOW]

    def replayed(self, log: Iterable[Entry]) -> "Match[S]":
        return reduce(lambda match, entry: match.after(entry)[0], log, self)

    def after(self, entry: Entry) -> "tuple[Match[S], list[Event]]":
        """The match with one more command and what happened, or a RefusedError."""
        logged = replace(self, log=(*self.log, entry), clocks=self._clocks_at(entry))
        match entry.command:
            case Begin() if not self.is_live and not self.is_over:
                opened = opening_state(self.setup, entry.side, entry.command)
                full = Clocks.full(self.setup.clock) if self.setup.clock else None
                return replace(logged, rounds=(*self.rounds, opened), clocks=full), [Rewound()]
            case Ready() if not self.is_live:
                return logged, []
            case SeatBot(bot) if self.is_live:
                return replace(logged, bot=bot), []
            case Waited(seconds) if self.is_live and 0 <= seconds <= self.state.countdown:
                return replace(logged, waited=seconds), []
            case WalkOut() if self.is_live:
                conceded, events = self.after(replace(entry, command=Concede(Ending.LEFT)))
                return replace(conceded, log=logged.log, walked_out=entry.side), events
            case WalkOut() if self.rounds and not self.is_over:
                return replace(logged, walked_out=entry.side), []
            case Begin() | Ready() | SeatBot() | Waited() | WalkOut():
                pass
            case command if self.rounds:
                state, events = cast(Any, self.state).apply(entry.side, command)
                bot_moved = entry.side is Side.YELLOW and isinstance(command, Pick)
                return replace(
                    logged,
                    rounds=(*self.rounds[:-1], state),
                    weakest=lowest(self.weakest, self.level) if bot_moved else self.weakest,
                    waited=self.waited if state.countdown else 0.0,
                    clocks=logged.clocks and _following(logged.clocks, self.state, state),
                ), events
        raise RefusedError(Illegal.NOT_IN_THESE_RULES)

    def _clocks_at(self, entry: Entry) -> Clocks | None:
        """Whoever keeps the time says when it has run out, and from then on nothing else counts."""
        clocks = self.clocks and self.clocks.after(entry.spent)
        if entry.command == Concede(Ending.TIME):
            if not clocks or clocks.running is not entry.side:
                raise RefusedError(Illegal.NOT_IN_THESE_RULES)
            return clocks.after(clocks.left(entry.side))
        if clocks and clocks.has_run_out:
            raise RefusedError(Illegal.ROUND_OVER)
        return clocks


def _following(clocks: Clocks, before: Round | Race, after: Round | Race) -> Clocks:
    if after.outcome:
        return clocks.stopped()
    return clocks if after.turn is before.turn else clocks.passed_to(after.turn)


def opening_state(setup: Setup, first: Side, begin: Begin) -> Any:
    rules = setup.rules
    if isinstance(rules, Course):
        return Race(first, course=rules)
    if setup.start:
        return Round(parse_line(setup.start), setup.aids)
    start = Position.opening(rules, first, parse_chips("".join(begin.chips), rules))
    return Round(reduce(Line.then, map(Move, begin.placed), Line(start)), setup.aids)


@dataclass(frozen=True)
class Step(Generic[S]):
    """A command that the rules have accepted, before it takes effect."""

    before: Match[S]
    after: Match[S]
    events: list[Event]
