"""Two players' draft before a Duel with charms."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.match.setup import Setup
from game.modes.after_hours.run import Hand, offer_from
from game.rules.fourdrop.charms import charmed, with_slow_start
from game.rules.fourdrop.house_rules import house_variant
from game.rules.side import Side

CHARMS_EACH = 3
_BY_STARTER = (False, True, True, False, False, True)  # Whoever moves second picks first.


class PairDraft(NamedTuple):
    """Both pick from one row of cards, in which a new card takes the place of each one taken."""

    setup: Setup  # Any charms that it has are put back.
    pool: Hand
    seed: float
    picks: Hand = ()

    @property
    def turn(self) -> Side | None:
        """None once both hands are full."""
        return next(iter(self._order[len(self.picks) :]), None)

    @property
    def offer(self) -> Hand:
        left = [each for each in self.pool if each not in self.picks]
        return offer_from(left, self.hand(self.turn), Random(self.seed)) if self.turn else ()

    @property
    def drafted(self) -> Setup:
        plain = replace(self.setup, rules=house_variant("duel", str(self.setup.variant.grid)))
        base = plain.handicapped(self.setup.handicap).variant
        rules = charmed(self.hand(Side.RED), self.hand(Side.YELLOW), base=base)
        return replace(plain, rules=with_slow_start(rules))

    @property
    def _order(self) -> list[Side]:
        starter = self.setup.fixed_starter or self.setup.first
        return [starter if is_starter else starter.other for is_starter in _BY_STARTER]

    def hand(self, side: Side) -> Hand:
        return tuple(c for c, owner in zip(self.picks, self._order, strict=False) if owner is side)

    def take(self, charm: str) -> "PairDraft":
        return self._replace(picks=(*self.picks, charm))
