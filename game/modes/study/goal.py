"""A goal watches a match from outside: it judges a move, answers it, and may take it back."""

from enum import Enum, auto

from game.match.match import Match
from game.match.seats import Person, Seat
from game.rules.commands import Pick, Rewind
from game.rules.events import Event, Moved
from game.rules.fourdrop.duel import DuelPosition
from game.rules.fourdrop.duel_rules import DUEL_STUDY_RULES
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.round import STUDY_RULES, Round


def study_match(position: Position, opponent: Seat) -> Match[Round]:
    """A person plays the side to move. Nothing in it is saved or paid for."""
    seats = {position.turn: Person(), position.turn.other: opponent}
    rules = DUEL_STUDY_RULES if isinstance(position, DuelPosition) else STUDY_RULES
    return Match(rules, Round.at(position), seats)


def take_back(match: Match[Round], moves: int) -> None:
    """Take back every move after the first `moves`."""
    match.submit(match.state.turn, Rewind(moves))


class GoalPhase(Enum):
    TO_MOVE = auto()
    JUDGING = auto()
    ANSWERING = auto()
    REFUTING = auto()
    MET = auto()


class Goal:
    def __init__(self, position: Position) -> None:
        self.match = study_match(position, Seat())
        self.phase = GoalPhase.TO_MOVE
        self.match.listeners.append(self._on_event)

    @property
    def awaits_input(self) -> bool:
        return self.phase in (GoalPhase.TO_MOVE, GoalPhase.MET) and self.match.awaits_input

    @property
    def pending(self) -> bool:
        return self.match.playing_out or self.phase not in (GoalPhase.TO_MOVE, GoalPhase.MET)

    def pick(self, column: int) -> None:
        if self.awaits_input:
            self.match.play(Pick(column))

    def judge(self) -> None:
        """Called once the player has moved. A goal starts judging the move here."""

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Moved) and self.phase is GoalPhase.TO_MOVE:
            self.phase = GoalPhase.JUDGING
            self.judge()
