"""A match of several rounds: who plays it, on what terms, and how it stands."""

from dataclasses import dataclass, field, replace
from random import Random

from game.match.log import Log
from game.match.saved import new_id
from game.modes.tour import cast
from game.rules.fourdrop.duel import duel_start, random_chips
from game.rules.fourdrop.duel_rules import DUEL_RULES
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.position import Position, Side
from game.rules.fourdrop.round import PLAIN_RULES, Round, RuleSet

RANKS = ("easy", "normal", "hard", "master")  # Of the bots. By Classic rules the last is Perfect.


@dataclass(frozen=True)
class Player:
    """A profile, a bot, a friend on the network, or else a guest, for whom nothing is kept."""

    profile: str | None = None
    bot: str | None = None
    friend: str | None = None  # Their name.

    def __str__(self) -> str:
        if self.profile:
            return f"profile {self.profile}"
        if self.friend:
            return f"friend {self.friend}"
        return f"bot {self.bot}" if self.bot else "guest"


@dataclass(frozen=True, kw_only=True)
class Terms:
    red: Player
    yellow: Player
    duel: bool = True
    best_of: int = 3
    first: Side = Side.RED
    bout: bool = False  # Of the Tour, whose opponent sets the board.

    @property
    def players(self) -> dict[Side, Player]:
        return {Side.RED: self.red, Side.YELLOW: self.yellow}

    @classmethod
    def of_bout(cls, player: Player, opponent: cast.Opponent) -> "Terms":
        rival = Player(bot=opponent.id)
        return cls(
            red=player, yellow=rival, duel=opponent.duel, best_of=cast.BOUT_LENGTH, bout=True
        )

    @property
    def opponent(self) -> cast.Opponent | None:
        """Yellow, if it is one of the Tour's."""
        return cast.cast().get(self.yellow.bot or "")

    @property
    def rules(self) -> RuleSet:
        return DUEL_RULES if self.duel else PLAIN_RULES

    @property
    def wins_needed(self) -> int:
        return self.best_of // 2 + 1

    def opening(self, number: int, rng: Random) -> Line:
        """What round `number`, counted from 0, starts from."""
        first = self.first.other if number % 2 else self.first
        if self.bout and self.opponent:
            return self.opponent.opening(first, rng)
        return Line(duel_start(first, random_chips(rng)) if self.duel else Position(turn=first))


@dataclass(frozen=True)
class SeriesRound:
    opening: Line
    log: Log
    state: Round  # What the log leads to.


@dataclass(frozen=True)
class Series:
    terms: Terms
    rounds: tuple[SeriesRound, ...] = ()  # The last is being played, or has just ended.
    id: str = field(default_factory=new_id)

    @property
    def state(self) -> Round:
        return self.rounds[-1].state

    @property
    def round_number(self) -> int:
        """A drawn round is played again, so it does not count."""
        earlier = (each.state.outcome for each in self.rounds[:-1])
        return 1 + sum(bool(outcome and outcome.winner) for outcome in earlier)

    @property
    def winner(self) -> Side | None:
        return next((side for side in Side if self.wins(side) >= self.terms.wins_needed), None)

    def wins(self, side: Side) -> int:
        outcomes = (each.state.outcome for each in self.rounds)
        return sum(outcome is not None and outcome.winner is side for outcome in outcomes)

    def with_next_round(self, rng: Random) -> "Series":
        opening = self.terms.opening(len(self.rounds), rng)
        return replace(self, rounds=(*self.rounds, SeriesRound(opening, (), Round(opening))))

    def played_to(self, log: Log, state: Round) -> "Series":
        *earlier, current = self.rounds
        return replace(self, rounds=(*earlier, replace(current, log=log, state=state)))

    def rematch(self) -> Terms:
        """The starts go on alternating, except that the player begins every bout."""
        if self.terms.bout:
            return self.terms
        return replace(self.terms, first=self.rounds[-1].opening.start.turn.other)
