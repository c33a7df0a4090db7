"""All that is needed to start a match. It is saved with the match, as JSON."""

from enum import Enum
from typing import Annotated, Literal, get_args

from msgspec import Meta, convert
from msgspec.structs import replace

from game.match.clock import TimeControl
from game.match.handicap import Favour, Handicap
from game.rules.fourdrop.grid import Value
from game.rules.fourdrop.round import Aids
from game.rules.fourdrop.variant import Variant
from game.rules.race.course import Course
from game.rules.side import Side

Length = Literal[1, 3, 5]
LENGTHS = get_args(Length)
Wins = Annotated[int, Meta(ge=0, le=9999)]


class Player(Value, frozen=True):
    """A profile, a bot, a friend on the network, or else a guest, for whom nothing is kept."""

    profile: str | None = None
    bot: str | None = None
    friend: str | None = None  # Their name.
    skill: str | None = None  # Another bot's way of playing, which this one takes on.

    def __str__(self) -> str:
        kind = "profile" if self.profile else "friend" if self.friend else "bot"
        name = self.profile or self.friend or self.bot
        return f"{kind} {name}" if name else "guest"

    @classmethod
    def parse(cls, text: str) -> "Player":
        kind, _, name = text.partition(" ")
        return convert({} if text == "guest" else {kind: name}, cls)


class Ends(Enum):
    """When a match is over."""

    AFTER_ONE_ROUND = "after one round"  # Even a drawn one. It is a round, and counts as no match.
    BY_WINS = "by wins"
    WHEN_RED_WINS = "when red wins"
    NEVER = "never"


class Setup(Value, frozen=True):
    mode: str
    rules: Variant | Course
    red: Player = Player()
    yellow: Player = Player()
    first: Side = Side.RED
    ends: Ends = Ends.BY_WINS
    best_of: Length = 1
    aids: Aids = Aids()
    score: tuple[Wins, Wins] = (0, 0)  # The wins that Red and Yellow begin with.
    stage: str = ""  # Which of its mode's stages it is, if the mode has any.
    resumes: bool = True  # Otherwise only its result is saved.
    clock: TimeControl | None = None
    handicap: Handicap | None = None  # The rules hold its disc or its purse already.
    start: str = ""  # The code of a position that was set up, from which each round begins.

    def handicapped(self, handicap: Handicap | None) -> "Setup":
        rules = handicap.applied_to(self.variant) if handicap else self.rules
        return replace(self, rules=rules, handicap=handicap)

    @property
    def fixed_starter(self) -> Side | None:
        """The side that starts every round, if the starts do not alternate."""
        if self.start:
            return self.first
        handicap = self.handicap
        return handicap.side if handicap and handicap.favour is Favour.STARTS else None

    @property
    def wins_needed(self) -> int:
        return self.best_of // 2 + 1

    @property
    def variant(self) -> Variant:
        assert isinstance(self.rules, Variant)
        return self.rules

    @property
    def is_race(self) -> bool:
        return isinstance(self.rules, Course)
