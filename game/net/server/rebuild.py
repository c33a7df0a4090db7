"""Puts a round together again from what its two players have saved.

A game saves each of its own entries before it sends it. So an honest player's testimony holds
every entry that is truly theirs, and one that it lacks was made up by the other.
"""

from game.net.protocol.messages import CLAIM, NEXT, Charter, Testimony
from game.net.protocol.referee import Referee, entry_of, side_of
from game.rules.fourdrop.position import Side

Testimonies = dict[Side, Testimony]


def rebuild(charter: Charter, told: Testimonies, claim_seconds: float) -> Referee | None:
    """None if the two contradict each other."""
    number = max(each.round for each in told.values())
    told = {side: _caught_up(each, side, number) for side, each in told.items()}
    if any(each.round != number for each in told.values()):
        return None
    ahead = max(Side, key=lambda side: len(told[side].log))
    log, other = told[ahead].log, told[ahead.other]
    if log[: len(other.log)] != other.log:
        return None
    unsent = {side: each.pending for side, each in told.items()}
    ascribed = tuple(entry for entry in log[len(other.log) :] if side_of(entry) is not ahead)
    if other.pending[: len(ascribed)] != ascribed:
        return None
    unsent[ahead.other] = other.pending[len(ascribed) :]
    # The two games notice a loss at different moments, so half the time is enough.
    long_enough = claim_seconds / 2
    if entry_of(ahead, CLAIM) in log[len(other.log) :] and other.away < long_enough:
        return None
    referee = Referee(charter, number)
    if not all(map(referee.attempt, log)):
        return None
    # Other unsent entries are simply sent again. A claim cannot be: its opponent is back by then.
    # It does not stand against someone who was only waiting for the server, as the claimant was.
    claimants = [side for side in Side if entry_of(side, CLAIM) in unsent[side]]
    claimants = [side for side in claimants if told[side.other].closed >= long_enough]
    if len(claimants) == 2:
        return None
    for side in claimants:
        for entry in unsent[side]:
            if side_of(entry) is side:
                referee.attempt(entry)
    return referee


def _caught_up(testimony: Testimony, side: Side, number: int) -> Testimony:
    """A player who asked for the next round may not have heard that it began."""
    asked = entry_of(side, NEXT) in testimony.log + testimony.pending
    if asked and testimony.round == number - 1:
        return Testimony(number, away=testimony.away, closed=testimony.closed)
    return testimony
