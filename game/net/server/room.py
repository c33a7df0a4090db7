"""Two seats and their round, on the server."""

import math
from collections.abc import Callable

from msgspec.structs import replace

from game.match.log import with_spent
from game.modes.network import CLAIM, NEXT, RESIGN, TIME
from game.net.protocol import messages as m
from game.net.protocol.limits import FALL_SECONDS, MOST_PENDING
from game.net.protocol.problems import Problem
from game.net.protocol.referee import Referee, both_go_on, entry_of, word_of
from game.net.server.peer import Peer
from game.net.server.rebuild import Testimonies, rebuild
from game.rules.refusal import RefusedError
from game.rules.side import Side

Note = Callable[..., None]  # Takes an event's name and its details, for the log.
_REDIAL_GAP_SECONDS = 5  # A player who is alone connects afresh now and then.


class Room:
    def __init__(self, info: m.RoomInfo, claim_seconds: float, note: Note, now: float) -> None:
        self.info, self.code, self.active_at = info, info.code, now
        self.peers: dict[Side, Peer] = {}
        self.referee: Referee | None = None  # None until there are two logs to rebuild from.
        self._claim_seconds, self._note = claim_seconds, note
        self._left_at = dict.fromkeys(Side, math.inf)  # For those whom this room saw leave.
        self._told: Testimonies = {}  # Of those who know more than the room, and have to wait.
        self._runs_from = math.inf  # When the clock of the side to move starts, if one does.

    def begin(self, peers: dict[Side, Peer], now: float) -> None:
        self.peers = peers
        self._resume(Referee(self.info, 0), now)

    def seat(self, side: Side, peer: Peer, testimony: m.Testimony, now: float) -> None:
        if earlier := self.peers.get(side):
            earlier.refuse(Problem.REPLACED)
        elif now - self._left_at[side] > _REDIAL_GAP_SECONDS:
            # While nobody was here, the other player may have been waiting for the server too.
            self._left_at[side.other] = max(self._left_at[side.other], now)
        self.peers[side] = peer
        if len(self.peers) == 2:
            self.active_at = now
        self._told.pop(side, None)
        if self._knows(testimony) and not self._told:
            self._send_state(side, now)
            self.tell(side.other, m.Presence(True))
            return
        self._told[side] = testimony
        if len(self.peers) == 2:
            self._rebuild(now)
        else:
            peer.send(m.Waiting())

    def unseat(self, side: Side, peer: Peer, now: float) -> None:
        if self.peers.get(side) is not peer:
            return
        del self.peers[side]
        self._told.pop(side, None)
        self._left_at[side] = math.inf if peer.may_be_waiting else now
        if peer.may_be_waiting and self.referee and side.other in self.peers:
            # The room cannot say who left, so the other waits as if it had been forgotten.
            self._told[side.other] = m.Testimony(self.referee.number, self.referee.log)
            self._runs_from = math.inf
            self.tell(side.other, m.Waiting())
        else:
            self.tell(side.other, m.Presence(False))

    def tell(self, side: Side, message: m.WireMessage) -> None:
        if peer := self.peers.get(side):
            peer.send(message)

    def play(self, side: Side, play: m.PlayWord, now: float) -> None:
        if side in self._told or not (referee := self.referee):
            self._hold(side, play)
            return
        self.call_time(now)
        if reason := self._objection(referee, side, play, now):
            self.peers[side].send(m.Rejected(play, reason))
            self._note("rejected", room=self.code, side=side.value, why=reason)
            return
        self._announce(referee, now)

    def call_time(self, now: float) -> None:
        """Ends the round if a clock has run out, whether or not its player is here."""
        referee = self.referee
        if self._told or not referee or not (clocks := referee.match.clocks):
            return
        if clocks.running and clocks.after(self._spent(now)).has_run_out:
            referee.play(entry_of(clocks.running, TIME))
            self._announce(referee, now)

    def _spent(self, now: float) -> int:
        clocks = self.referee and self.referee.match.clocks
        return round(1000 * max(now - self._runs_from, 0)) if clocks and clocks.running else 0

    def _announce(self, referee: Referee, now: float) -> None:
        self.active_at, self._runs_from = now, now + FALL_SECONDS
        for peer in self.peers.values():
            peer.send(m.Played(referee.number, len(referee.log) - 1, referee.log[-1]))
        if (outcome := referee.outcome) and word_of(referee.log[-1]) != NEXT:
            result = {"result": outcome.result.value, "by": outcome.reason.value}
            self._note("ended", room=self.code, round=referee.number, **result)
        elif both_go_on(referee.log):
            self.referee = Referee(self.info, referee.number + 1)

    def _objection(self, referee: Referee, side: Side, play: m.PlayWord, now: float) -> str | None:
        """With none, the entry has been played."""
        # A resignation may cross the opponent's move, so only a move must name the very next place.
        late = play.number < len(referee.log) and play.word not in (RESIGN, NEXT)
        if play.round != referee.number or play.number > len(referee.log) or late:
            return "out of date"
        waited = side.other not in self.peers and now - self._left_at[side.other]
        if play.word == CLAIM and waited < self._claim_seconds:
            return "too early"
        try:
            referee.play(with_spent(entry_of(side, play.word), self._spent(now)))
        except RefusedError as error:
            return error.reason.name.lower().replace("_", " ")
        return None

    def _hold(self, side: Side, play: m.PlayWord) -> None:
        """While a player waits for the other's log, what they do joins their testimony."""
        told = self._told[side]
        follows = (play.round, play.number) == (told.round, len(told.log + told.pending))
        if follows and len(told.pending) < MOST_PENDING:
            self._told[side] = replace(told, pending=(*told.pending, entry_of(side, play.word)))
        self.peers[side].send(m.Waiting())

    def _knows(self, testimony: m.Testimony) -> bool:
        if not (referee := self.referee) or testimony.round > referee.number:
            return False
        log = testimony.log
        return testimony.round < referee.number or referee.log[: len(log)] == log

    def _rebuild(self, now: float) -> None:
        """What this room has itself seen stands, unless both players have been elsewhere since."""
        told, own = self._told, self.referee
        in_step = [side for side in Side if side not in told or self._knows(told[side])]
        if own:
            for side in in_step:
                known = told.get(side, m.Testimony(own.number))
                is_current = (known.round, known.log) == (own.number, own.log)
                told[side] = known if is_current else m.Testimony(own.number, own.log)
        rebuilt = rebuild(self.info, told, self._claim_seconds) or (own if in_step else None)
        self._note("rebuilt" if rebuilt else "voided", room=self.code)
        following = max(each.round for each in told.values()) + 1
        if rebuilt and both_go_on(rebuilt.log):
            rebuilt = Referee(self.info, rebuilt.number + 1)
        self._resume(rebuilt or Referee(self.info, following), now)

    def _resume(self, referee: Referee, now: float) -> None:
        """A turn that this room has not been timing begins again."""
        own = self.referee
        is_same = own and (own.number, own.log) == (referee.number, referee.log)
        self._runs_from = min(self._runs_from, now) if is_same else now
        self.referee, self._told = referee, {}
        for side in Side:
            self._send_state(side, now)

    def _send_state(self, side: Side, now: float) -> None:
        assert self.referee
        present = side.other in self.peers
        number, log = self.referee.number, self.referee.log
        self.tell(side, m.RoomState(self.info, number, log, present, self._spent(now)))
