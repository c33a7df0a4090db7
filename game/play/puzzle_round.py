"""A puzzle being solved."""

from enum import Enum, auto
from functools import partial

from game.ai import referee
from game.ai.jobs import Thinker, Ticket
from game.ai.referee import Ruling
from game.play import pace
from game.play.events import Event, Moved, Refused, Rewound
from game.rules.moves import Kind, Line, Move, objection, touched_row
from game.rules.puzzle import Aim, Puzzle

_REPLY_DELAY = 0.3
_TAKE_BACK_DELAY = 1.5


class Phase(Enum):
    TO_MOVE = auto()
    JUDGING = auto()
    DEFENDING = auto()
    REFUTING = auto()
    SOLVED = auto()


class PuzzleRound:
    def __init__(self, puzzle: Puzzle, thinker: Thinker) -> None:
        self.puzzle = puzzle
        self.line = Line(puzzle.position)
        self.phase = Phase.TO_MOVE
        self.gravity = pace.GRAVITY
        self.refutation: Ruling | None = None  # Of the last try, if it was wrong.
        self.shows_solution = False
        self._thinker = thinker
        self._good_moves = 0
        self._wait = 0.0
        self._replies: list[Move] = []
        self._ruling: Ticket[Ruling] | None = None
        self._answer: Ticket[Move] | None = None

    @property
    def kind(self) -> Kind:
        """A puzzle's power is used on its first move."""
        return Kind.DROP if self.line.moves else self.puzzle.first_move.kind

    @property
    def accepts_moves(self) -> bool:
        return self.phase is Phase.TO_MOVE and self._wait <= 0 and not self.shows_solution

    @property
    def pending(self) -> bool:
        return self.phase is not Phase.SOLVED and not self.accepts_moves

    @property
    def nudged(self) -> Move | None:
        return self._answer.answer if self._answer else None

    def pick(self, column: int) -> list[Event]:
        move = Move(column, self.kind)
        if not self.accepts_moves:
            return []
        reason = objection(self.line.end, move)
        return [Refused(reason, column)] if reason else self._try(move)

    def nudge(self) -> None:
        if self.phase is Phase.TO_MOVE and not self._answer:
            job = partial(referee.next_move, self.puzzle, self.line)
            self._answer = self._thinker.submit(job, urgent=True)

    def close(self) -> None:
        self._thinker.cancel(self._ruling)
        self._thinker.cancel(self._answer)
        self._ruling = self._answer = None

    def update(self, dt: float) -> list[Event]:
        self._wait -= dt
        if self._wait > 0:
            return []
        if self.phase is Phase.TO_MOVE and self.shows_solution:
            self.nudge()
            return self._try(self.nudged) if self.nudged else []
        if self.phase is Phase.JUDGING and self._ruling and (ruling := self._ruling.answer):
            self._replies = list(ruling.replies)
            self.phase = Phase.DEFENDING if ruling.meets_goal else Phase.REFUTING
            self.refutation = None if ruling.meets_goal else ruling
            if ruling.meets_goal and (self.puzzle.aim is Aim.SAVE or self.line.end.result):
                self.phase = Phase.SOLVED
        return self._reply() if self.phase in (Phase.DEFENDING, Phase.REFUTING) else []

    def _try(self, move: Move) -> list[Event]:
        self.close()
        self._good_moves, self.phase, self.refutation = len(self.line.moves), Phase.JUDGING, None
        events = self._make(move)
        self._ruling = self._thinker.submit(
            partial(referee.rule_on, self.puzzle, self.line), urgent=True
        )
        return events

    def _reply(self) -> list[Event]:
        refuting = self.phase is Phase.REFUTING
        if self._replies:
            events = self._make(self._replies.pop(0), by_bot=True)
            if not self._replies:
                self._wait += _TAKE_BACK_DELAY if refuting else -_REPLY_DELAY
            return events
        self.phase = Phase.TO_MOVE
        if refuting:
            self.line = self.line.first(self._good_moves)
        return [Rewound()] if refuting else []

    def _make(self, move: Move, by_bot: bool = False) -> list[Event]:
        before, self.line = self.line.end, self.line.then(move)
        self._wait = (
            pace.move_seconds(move.kind, touched_row(before, move), self.gravity) + _REPLY_DELAY
        )
        return [Moved(move, before, self.line.end, by_bot)]
