"""A goal watches a table from outside: it judges a move, answers it, and may take it back."""

from collections.abc import Iterable
from enum import Enum, auto

from game.match.match import Match
from game.match.mode import MatchStore, Mode
from game.match.seats import Person, Seat
from game.match.setup import Ends, Setup
from game.match.table import Table
from game.rules.commands import Buy, Pick, Rewind
from game.rules.events import Event
from game.rules.fourdrop.moves import Line, Move, Moved
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.round import Aids, Round

REPLY_DELAY = 0.3
_TAKE_BACK_DELAY = 1.8


class GoalPhase(Enum):
    TO_MOVE = auto()
    JUDGING = auto()
    ANSWERING = auto()
    REFUTING = auto()
    MET = auto()


class Goal(MatchStore):
    """It is its table's store, so that `append` can save progress before a move is shown."""

    plays_on = False  # Whether the player may go on moving once it is met.
    is_met = False

    def __init__(self, position: Position) -> None:
        """A person plays the side to move. Nothing in it is paid for."""
        aids, ends = Aids(rewinds=True), Ends.AFTER_ONE_ROUND
        setup = Setup("study", position.variant, ends=ends, aids=aids, resumes=False)
        match = Match(setup, rounds=(Round(Line(position), aids, outcome=position.outcome),))
        seats = {position.turn: Person(), position.turn.other: Seat()}
        self.table = Table(match, lambda _, side: seats[side], Mode(), self)
        self.table.listeners.append(self._on_event)
        self.phase = GoalPhase.MET if self.is_met else GoalPhase.TO_MOVE
        self._answers: list[Move] = []
        self._right_moves = 0
        self._wait = 0.0  # Between one move's landing and the next thing that the goal does.

    @property
    def line(self) -> Line:
        return self.table.state.line

    @property
    def awaits_input(self) -> bool:
        plays_on = self.plays_on and self.phase is GoalPhase.MET
        return (self.phase is GoalPhase.TO_MOVE or plays_on) and self.table.awaits_input

    @property
    def pending(self) -> bool:
        is_busy = self.table.pending if self.plays_on else self.table.playing_out
        return is_busy or self.phase not in (GoalPhase.TO_MOVE, GoalPhase.MET)

    def pick(self, column: int) -> None:
        if self.awaits_input:
            self.table.play(Pick(column))

    def judge(self) -> None:
        """Called once the player has moved. A goal starts judging the move here."""

    def answer(self, moves: Iterable[Move], refutes: bool = False) -> None:
        """Play these moves, for either side. If they refute a try, all is then taken back."""
        self._answers += moves
        self.phase = GoalPhase.REFUTING if refutes else GoalPhase.ANSWERING
        self._wait += _TAKE_BACK_DELAY if refutes and not self._answers else 0.0

    def take_back(self, moves: int) -> None:
        """Take back every move after the first `moves`."""
        self.table.submit(self.line.end.turn, Rewind(moves))

    def update(self, dt: float) -> None:
        self._wait = max(self._wait - self.table.spare(dt), 0.0)
        self.table.update(dt)
        if not self.table.playing_out and not self._wait:
            self.go_on()

    def go_on(self) -> None:
        """Called whenever the board is at rest."""
        refutes, side = self.phase is GoalPhase.REFUTING, self.line.end.turn
        if self._answers:
            move = self._answers.pop(0)
            for power in move.powers:
                self.table.submit(side, Buy(power))
            self.table.submit(side, Pick(move.column))
            self._wait = REPLY_DELAY if self._answers else _TAKE_BACK_DELAY * refutes
        elif refutes:
            self.phase = GoalPhase.TO_MOVE
            self.take_back(self._right_moves)
        elif self.phase is GoalPhase.ANSWERING:
            self.phase = GoalPhase.MET if self.is_met else GoalPhase.TO_MOVE

    def close(self) -> None:
        self.table.close()

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Moved) and self.phase is GoalPhase.TO_MOVE:
            self.phase, self._wait = GoalPhase.JUDGING, REPLY_DELAY
            self._right_moves = len(self.line.moves) - 1
            self.judge()
