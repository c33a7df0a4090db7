"""Who is in a room, given that any server may die without a word."""

import math
import secrets

from game.match.clock import SLOW
from game.net.protocol.limits import DAY
from game.net.server.room import Room, Seat
from game.rules.side import Side

BEAT_SECONDS = 2
_SILENT_SECONDS = 3 * BEAT_SECONDS


class Presence:
    def __init__(self, claim_seconds: float) -> None:
        self.server = secrets.token_hex(8)  # A new one at every start.
        self.seen: dict[str, float] = {}  # When each server last said that it lives.
        self._claim_seconds = claim_seconds

    def away_since(self, seat: Seat, now: float) -> float | None:
        if not seat.server:
            return seat.since
        seen = max(self.seen.get(seat.server, 0), seat.since)
        return None if seat.server == self.server or now - seen < _SILENT_SECONDS else seen

    def present(self, room: Room, now: float) -> set[Side]:
        seats = ((side, room.seat(side)) for side in Side)
        return {side for side, seat in seats if seat and self.away_since(seat, now) is None}

    def claim_at(self, room: Room, side: Side, now: float) -> float:
        """The wait counts only while the claimant is there. A slow match has its clock instead."""
        own, other, match = room.seat(side), room.data.yellow and room.seat(side.other), room.match
        if not own or not other or match.is_over:
            return math.inf
        if room.data.options.is_slow:
            waits = match.state.turn is not side if match.is_live else side in room.ready
            is_untimed = room.deadline == math.inf
            return room.data.active + SLOW.days * DAY if waits and is_untimed else math.inf
        away = self.away_since(other, now)
        return math.inf if away is None else max(away, own.since) + self._claim_seconds

    def outage(self, room: Room, now: float) -> float:
        """For how long the mover's server has been down, which its clock forgives."""
        if room.deadline == math.inf or room.data.options.is_slow:
            return 0
        seat = room.seat(room.match.state.turn)
        if not seat or seat.server in ("", self.server):
            return 0
        silent = now - max(self.seen.get(seat.server, 0), seat.since, room.data.runs_from)
        return silent if silent > BEAT_SECONDS else 0
