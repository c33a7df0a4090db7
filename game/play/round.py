"""A round of Four Drop in progress: whose turn it is, and every countdown."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from random import Random

from game.ai import bots
from game.ai.jobs import Thinker, Ticket
from game.ai.levels import Level
from game.play import pace
from game.play.events import Event, Moved, Refused
from game.rules.board import Position, Side
from game.rules.moves import Kind, Line, Move, objection, touched_row

BOT_DELAY = 0.45
FREEZE_SECONDS = 4.0


class Lock(Enum):
    """Why no human may move just now."""

    OVER = auto()
    MOVING = auto()
    FROZEN = auto()
    THINKING = auto()


@dataclass(frozen=True)
class Bot:
    level: Level
    side: Side = Side.YELLOW


class Round:
    def __init__(self, line: Line, bot: Bot | None, thinker: Thinker, rng: Random) -> None:
        self.line = line
        self.bot = bot
        self.lowest_level: Level | None = None  # Of the bots that have moved in this round.
        self.gravity = pace.GRAVITY
        self.frozen: dict[Side, float] = {}  # Seconds, counted down on that side's own turn.
        self._thinker = thinker
        self._rng = rng
        self._moving = 0.0
        self._delay = BOT_DELAY
        self._ticket: Ticket[int] | None = None

    @property
    def position(self) -> Position:
        return self.line.end

    @property
    def bots_turn(self) -> bool:
        return self.bot is not None and self.bot.side is self.position.turn

    @property
    def moving(self) -> bool:
        """Whether the last move is still playing out."""
        return self._moving > 0

    @property
    def lock(self) -> Lock | None:
        if self.position.result:
            return Lock.OVER
        if self.moving:
            return Lock.MOVING
        if self.position.turn in self.frozen:
            return Lock.FROZEN
        return Lock.THINKING if self.bots_turn else None

    @property
    def pending(self) -> bool:
        """Whether time alone will change something."""
        return self.moving or self.lock in (Lock.FROZEN, Lock.THINKING)

    def play(self, move: Move) -> list[Event]:
        """A human's move. While input is locked it is dropped."""
        if self.lock:
            return []
        if reason := objection(self.position, move):
            return [Refused(reason, move.column)]
        return self._make(move)

    def set_level(self, level: Level) -> None:
        if self.bot:
            self.bot = Bot(level, self.bot.side)
            self.stop_thinking()

    def rewind(self, line: Line) -> None:
        """Jump to another point of the round, with nothing left in motion."""
        self.stop_thinking()
        self.line, self.frozen = line, {}
        self._moving, self._delay = 0.0, BOT_DELAY

    def stop_thinking(self) -> None:
        self._thinker.cancel(self._ticket)
        self._ticket = None

    def update(self, dt: float) -> list[Event]:
        lock, turn = self.lock, self.position.turn
        self._moving = max(0.0, self._moving - dt)
        if lock is Lock.FROZEN:
            self.frozen[turn] -= dt
            if self.frozen[turn] <= 0:
                del self.frozen[turn]
        if not self.bot or not self.bots_turn or lock is Lock.OVER:
            return []
        # The bot starts on its answer while the disc before it is still falling.
        self._ticket = self._ticket or self._ask(self.bot.level)
        if lock is Lock.THINKING:
            self._delay -= dt
        if self._delay > 0 or self._ticket.answer is None:
            return []
        played = [self.bot.level, self.lowest_level or self.bot.level]
        self.lowest_level = min(played, key=lambda level: level.rank)
        return self._make(Move(self._ticket.answer), by_bot=True)

    def _ask(self, level: Level) -> Ticket[int]:
        last = self.line.moves[-1] if self.line.moves else None
        popped = last.column if last and last.kind is Kind.POP else None
        job = partial(bots.choose_column, self.position, level, self._rng.getrandbits(32), popped)
        return self._thinker.submit(job, urgent=True)

    def _make(self, move: Move, by_bot: bool = False) -> list[Event]:
        before = self.position
        self.line = self.line.then(move)
        self._moving = pace.move_seconds(move.kind, touched_row(before, move), self.gravity)
        self._delay, self._ticket = BOT_DELAY, None
        if self.position.result:
            self.frozen.clear()
        elif move.freezes:
            self.frozen[before.turn.other] = FREEZE_SECONDS
        return [Moved(move, before, self.position, by_bot)]
