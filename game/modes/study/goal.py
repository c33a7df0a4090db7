"""A goal watches a table from outside: it judges a move, answers it, and may take it back."""

from enum import Enum, auto

from game.match.match import Match
from game.match.mode import MatchStore, Mode
from game.match.seats import Person, Seat
from game.match.setup import Ends, Setup
from game.match.table import Table
from game.rules.commands import Pick, Rewind
from game.rules.events import Event
from game.rules.fourdrop.moves import Line, Moved
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.round import Aids, Round


def study_table(
    position: Position, opponent: Seat, store: MatchStore | None = None
) -> Table[Round]:
    """A person plays the side to move. Nothing in it is paid for."""
    aids = Aids(rewinds=True)
    setup = Setup("study", position.variant, ends=Ends.AFTER_ONE_ROUND, aids=aids, resumes=False)
    table = Match(setup, rounds=(Round(Line(position), aids, outcome=position.outcome),))
    seats = {position.turn: Person(), position.turn.other: opponent}
    return Table(table, lambda _, side: seats[side], Mode(), store or MatchStore())


def take_back(table: Table[Round], moves: int) -> None:
    """Take back every move after the first `moves`."""
    table.submit(table.state.turn, Rewind(moves))


class GoalPhase(Enum):
    TO_MOVE = auto()
    JUDGING = auto()
    ANSWERING = auto()
    REFUTING = auto()
    MET = auto()


class Goal(MatchStore):
    """It is its table's store, so that `append` can save progress before a move is shown."""

    def __init__(self, position: Position) -> None:
        self.table = study_table(position, Seat(), self)
        self.phase = GoalPhase.TO_MOVE
        self.table.listeners.append(self._on_event)

    @property
    def awaits_input(self) -> bool:
        return self.phase in (GoalPhase.TO_MOVE, GoalPhase.MET) and self.table.awaits_input

    @property
    def pending(self) -> bool:
        return self.table.playing_out or self.phase not in (GoalPhase.TO_MOVE, GoalPhase.MET)

    def pick(self, column: int) -> None:
        if self.awaits_input:
            self.table.play(Pick(column))

    def judge(self) -> None:
        """Called once the player has moved. A goal starts judging the move here."""

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Moved) and self.phase is GoalPhase.TO_MOVE:
            self.phase = GoalPhase.JUDGING
            self.judge()
