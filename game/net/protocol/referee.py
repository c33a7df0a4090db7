"""One round of a room: it plays the words of the log on a `Match`."""

from typing import Any

from game.match.log import split_spent
from game.match.match import Match
from game.modes.network import CLAIM, NEXT, TIME, entries_of, seeded_opening
from game.net.protocol.messages import RoomInfo
from game.rules.outcome import Outcome
from game.rules.refusal import Illegal, RefusedError
from game.rules.side import Side


def entry_of(side: Side, word: str) -> str:
    return f"{side.value} {word}"


def untimed(entry: str) -> str:
    """As its player sent it. Only a server adds the time that it took."""
    return split_spent(entry)[0]


def word_of(entry: str) -> str:
    return untimed(entry)[2:]


def is_word_of(side: Side, entry: str) -> bool:
    """Whether that player saved it before sending it. A claim and `time` are a server's words."""
    return entry[0] == side.value and word_of(entry) not in (CLAIM, TIME)


class Referee:
    """A shallow copy can be played on without changing the original."""

    __slots__ = ("log", "match", "number")

    def __init__(self, info: RoomInfo, number: int) -> None:
        setup = info.options.setup()
        self.match = Match[Any](setup).replayed([seeded_opening(setup, info.seed, number)])
        self.number, self.log = number, tuple[str, ...]()

    @property
    def outcome(self) -> Outcome | None:
        outcome: Outcome | None = self.match.state.outcome
        return outcome

    def play(self, entry: str) -> None:
        """All of it, or a RefusedError and nothing."""
        if word_of(entry) == NEXT and entry in self.log:
            raise RefusedError(Illegal.NOT_IN_THESE_RULES)
        self.match = self.match.replayed(entries_of(entry, self.match.setup.is_race))
        self.log = (*self.log, entry)

    def attempt(self, entry: str) -> bool:
        try:
            self.play(entry)
        except RefusedError:
            return False
        return True


def both_go_on(log: tuple[str, ...]) -> bool:
    return len(log) > 1 and word_of(log[-1]) == word_of(log[-2]) == NEXT
