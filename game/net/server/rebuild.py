"""Puts a round together again from what its two players have saved.

A game saves each of its own entries before it sends it. So an honest player's testimony holds
every entry that is truly theirs, and one that it lacks was made up by the other.
"""

from game.modes.network import CLAIM, NEXT, TIME
from game.net.protocol.messages import RoomInfo, Testimony
from game.net.protocol.referee import Referee, entry_of, is_word_of, untimed
from game.rules.side import Side

Testimonies = dict[Side, Testimony]


def rebuild(info: RoomInfo, told: Testimonies, claim_seconds: float) -> Referee | None:
    """None if the two contradict each other."""
    number = max(each.round for each in told.values())
    told = {side: _caught_up(each, side, number) for side, each in told.items()}
    if any(each.round != number for each in told.values()):
        return None
    ahead = max(Side, key=lambda side: len(told[side].log))
    log, other = told[ahead].log, told[ahead.other]
    if log[: len(other.log)] != other.log:
        return None
    further = [untimed(entry) for entry in log[len(other.log) :]]
    ascribed = tuple(entry for entry in further if is_word_of(ahead.other, entry))
    if other.pending[: len(ascribed)] != ascribed:
        return None
    # The server that granted a claim or called time is gone, so the loser has to bear it out. The
    # two games notice a loss at different moments, so half the time is enough.
    awarded = (entry_of(ahead, CLAIM), entry_of(ahead.other, TIME))
    if any(entry in further for entry in awarded) and other.away < claim_seconds / 2:
        return None
    referee = Referee(info, number)
    return referee if all(map(referee.attempt, log)) else None


def _caught_up(testimony: Testimony, side: Side, number: int) -> Testimony:
    """A player who asked for the next round may not have heard that it began."""
    asked = entry_of(side, NEXT) in testimony.log + testimony.pending
    if asked and testimony.round == number - 1:
        return Testimony(number, away=testimony.away)
    return testimony
