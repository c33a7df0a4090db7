"""Who is in a room and whose time is up, given that any server may die without a word."""

import math
import secrets
from collections.abc import Container

from msgspec.structs import replace

from game.match.clock import SLOW
from game.net.protocol.limits import DAY
from game.net.server.room import Room, Seat
from game.net.server.store import RoomStore
from game.rules.side import Side

BEAT_SECONDS = 1
SILENT_SECONDS = 4


class Presence:
    """A server that has been cut off from its store, or asleep, goes on under a new name.

    So one rule covers every outage: a player whose server has died gets the lost time back.
    """

    def __init__(self, store: RoomStore, now: float) -> None:
        self.server = secrets.token_hex(8)
        self.beaten = now  # When the store last took a beat.
        self._store, self._alive = store, now
        self._former: set[str] = set()
        self._seen: dict[str, float] = {}  # When each server had last beaten, by then.

    async def beat(self, now: float) -> None:
        self.wake(now)
        self._seen, self.beaten = await self._store.beat(self.server, now), now

    def note_commit(self, begun: float) -> None:
        """A server whose beats are late only because it is busy has had no outage."""
        self._alive = max(self._alive, begun)

    def is_elsewhere(self, room: Room) -> bool:
        """Whether somebody in it depends on another server."""
        data, plain = room.data, ("", self.server)
        guest = data.yellow or data.asking
        return data.red.server not in plain or bool(guest and guest.server not in plain)

    def kept_up(self, room: Room, links: Container[int], now: float) -> Room:
        """With all that has happened unasked, or the same room. `links` are connected here."""
        self.wake(now)
        for side in Side:
            if not (seat := room.seat(side)):
                continue
            is_here, is_ours = seat.link in links, seat.server == self.server
            is_cut_off = not is_ours and self._is_cut_off(seat)
            if is_cut_off:
                room = room.forgiven(side, self._last_word(seat), now)
            if is_here and not is_ours:
                room = room.with_seat(side, replace(seat, server=self.server, since=now))
            elif not is_here and (is_ours or is_cut_off):
                away = None if seat is room.data.asking else replace(seat, server="", since=now)
                room = room.with_seat(side, away)
        if now < room.deadline:
            return room
        # The mover's own server calls time, unless it turns out to have died.
        mover = room.seat(room.match.state.turn)
        return room.timed_out(now) if mover and mover.server in ("", self.server) else room

    def wake(self, now: float) -> None:
        """Takes a new name if there has been an outage."""
        if now - max(self.beaten, self._alive) > SILENT_SECONDS:
            self._former.add(self.server)
            self.server, self._alive = secrets.token_hex(8), now

    def _last_word(self, seat: Seat) -> float:
        return max(self._seen.get(seat.server, 0), seat.since)

    def _is_cut_off(self, seat: Seat) -> bool:
        if not seat.server:
            return False
        is_gone = seat.server in self._former or not self._store.is_shared
        return is_gone or self.beaten - self._last_word(seat) > SILENT_SECONDS


def claim_at(room: Room, side: Side, wait: float) -> float:
    """The wait counts only while the claimant is there. A slow match has its clock instead."""
    own, other, match = room.seat(side), room.data.yellow and room.seat(side.other), room.match
    is_slow = room.data.options.is_slow
    if not own or not other or (other.server and not is_slow) or match.is_over:
        return math.inf
    if is_slow:
        waits = match.state.turn is not side if match.is_live else side in room.ready
        is_untimed = room.deadline == math.inf
        return room.data.active + SLOW.days * DAY if waits and is_untimed else math.inf
    return max(other.since, own.since) + wait
