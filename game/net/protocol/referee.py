"""One round of a room: it turns the entries of the log into commands for a `Match`."""

from copy import copy
from random import Random
from typing import Any

from game.match.match import Match
from game.match.seats import Seat
from game.net.protocol.messages import CLAIM, NEXT, RESIGN, Charter
from game.rules.commands import Add, Buy, Command, Concede, Pick
from game.rules.fourdrop.duel import duel_start, random_chips
from game.rules.fourdrop.duel_rules import DUEL_RULES
from game.rules.fourdrop.position import Position, Side
from game.rules.fourdrop.powers import Power
from game.rules.fourdrop.round import PLAIN_RULES, Round
from game.rules.outcome import Ending, Outcome
from game.rules.race.round import RACE_RULES, Race
from game.rules.refusal import Illegal, RefusedError

_POWERS = {"F": Power.FREEZE, "E": Power.EXTRA_TURN, "P": Power.POP, "S": Power.STEAL}
_SIDES = {side.value: side for side in Side}
_NOBODY = dict.fromkeys(Side, Seat())


def entry_of(side: Side, word: str) -> str:
    return f"{side.value} {word}"


def side_of(entry: str) -> Side:
    return _SIDES[entry[0]]


def word_of(entry: str) -> str:
    return entry[2:]


def is_word_of(side: Side, entry: str) -> bool:
    """Whether that player saved it before sending it. A claim is a server's word."""
    return side_of(entry) is side and word_of(entry) != CLAIM


def new_match(charter: Charter, number: int, seats: dict[Side, Seat] = _NOBODY) -> Match[Any]:
    """Round `number`, counted from 0 through every rematch. The starts alternate."""
    first = Side.YELLOW if number % 2 else Side.RED
    if charter.options.game == "race":
        return Match(RACE_RULES, Race(first), seats)
    if charter.options.game == "classic":
        return Match(PLAIN_RULES, Round.at(Position(turn=first)), seats)
    chips = random_chips(Random(f"{charter.seed} {number}"))
    return Match(DUEL_RULES, Round.at(duel_start(first, chips)), seats)


def commands_of(entry: str, state: Round | Race) -> list[tuple[Side, Command]]:
    """A power and its column are one entry, so arming and cancelling never lengthen a log."""
    side, word = side_of(entry), word_of(entry)
    if word == NEXT:
        return []
    if word == RESIGN:
        return [(side, Concede())]
    if word == CLAIM:
        return [(side.other, Concede(Ending.LEFT))]
    number = int(word[-1])
    move = Add(number) if isinstance(state, Race) else Pick(number - 1)
    return [*((side, Buy(_POWERS[letter])) for letter in word[:-1]), (side, move)]


def word_for(command: Command, before: Round | Race) -> str | None:
    """What a player's command is on the wire. Arming a power is nothing yet."""
    match command, before:
        case Add(step), _:
            return str(step)
        case Pick(column), Round() as state:
            armed = state.powers(state.turn)
            return "".join(key for key in _POWERS if _POWERS[key] in armed) + str(column + 1)
        case Concede(), _:
            return RESIGN
    return None


class Referee:
    __slots__ = ("log", "match", "number")

    def __init__(self, charter: Charter, number: int) -> None:
        self.number, self.match = number, new_match(charter, number)
        self.log: tuple[str, ...] = ()

    @property
    def outcome(self) -> Outcome | None:
        outcome: Outcome | None = self.match.state.outcome
        return outcome

    def play(self, entry: str) -> None:
        """All of it, or a RefusedError and nothing."""
        match = self.match
        if word_of(entry) == NEXT and (not self.outcome or entry in self.log):
            raise RefusedError(Illegal.NOT_IN_THESE_RULES)
        commands = commands_of(entry, match.state)
        if len(commands) > 1:
            self._check(commands)
        for side, command in commands:
            if not match.submit(side, command):
                self._check(commands)
        self.log = (*self.log, entry)

    def fork(self) -> "Referee":
        """One that can be played on without changing this one."""
        other = copy(self)
        other.match = copy(self.match)
        return other

    def attempt(self, entry: str) -> bool:
        try:
            self.play(entry)
        except RefusedError:
            return False
        return True

    def _check(self, commands: list[tuple[Side, Command]]) -> None:
        state = self.match.state
        for side, command in commands:
            state, _events = self.match.rules.apply(state, side, command)


def both_go_on(log: tuple[str, ...]) -> bool:
    return len(log) > 1 and word_of(log[-1]) == word_of(log[-2]) == NEXT
