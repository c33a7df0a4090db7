"""The rooms that this server's peers are in. A change is stored before anybody hears of it."""

import asyncio
import math
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from msgspec.structs import replace

from game.net.protocol import messages as m
from game.net.protocol.limits import Limits
from game.net.protocol.problems import Problem
from game.net.protocol.wire import encode
from game.net.server import views
from game.net.server.peer import Peer
from game.net.server.presence import Presence
from game.net.server.room import Room
from game.net.server.store import RoomStore, StoreError
from game.rules.refusal import RefusedError
from game.rules.side import Side

Note = Callable[..., None]  # Takes an event's name and its details, for the log.
_TRIES = 5  # Each failure means that another server has changed the room.


class LiveRoom:
    def __init__(self, code: str) -> None:
        self.code, self.lock = code, asyncio.Lock()
        self.room: Room | None = None
        self.is_stale = True  # The store may hold a later version.
        self.has_news = False  # Word of a change has come since the last load began.
        self.peers: list[Peer] = []
        self.gone: set[int] = set()  # The links of players whose going is not stored yet.
        self.users = 0


class Rooms:
    def __init__(
        self, store: RoomStore, limits: Limits, note: Note, clock: Callable[[], float]
    ) -> None:
        self.store, self.presence = store, Presence(limits.claim_seconds)
        self.live: dict[str, LiveRoom] = {}
        self._limits, self.note, self._clock = limits, note, clock

    @asynccontextmanager
    async def held(self, code: str) -> AsyncIterator[LiveRoom]:
        """The room, up to date and to this task alone. It stays in memory while it has peers."""
        live = self.live.get(code) or self.live.setdefault(code, LiveRoom(code))
        live.users += 1
        try:
            async with live.lock:
                await self._refresh(live)
                yield live
        finally:
            self.release(live)

    def release(self, live: LiveRoom) -> None:
        live.users -= 1
        if not (live.users or live.peers or live.gone):
            del self.live[live.code]

    async def settle(self, live: LiveRoom) -> None:
        """Store who has gone away, and call time on a clock that has run out."""

        def without_the_gone(room: Room, now: float) -> Room:
            for side in Side:
                seat = room.seat(side)
                if seat and seat.server == self.presence.server and seat.link in gone:
                    is_asking = seat is room.data.asking
                    away = replace(seat, server="", link=0, since=now)
                    room = room.with_seat(side, None if is_asking else away)
            return room

        gone = set(live.gone)
        with suppress(RefusedError):  # The room has gone too.
            await self.change(live, without_the_gone)
        live.gone -= gone

    async def close_if_done(self, live: LiveRoom) -> None:
        if live.room and live.room.is_closed:
            await self.store.delete(live.code)
            self.note("closed", room=live.code, idle=False)
            live.room = None
            self.show(live)

    async def emote(self, live: LiveRoom, emote: m.Emote) -> None:
        self.pass_on(live, emote)
        await self.store.tell(live.code, encode(emote).decode())

    async def change(self, live: LiveRoom, step: Callable[[Room, float], Room]) -> None:
        """A clock that has run out is dealt with first."""
        for _ in range(_TRIES):
            await self._refresh(live)
            if not (room := live.room):
                raise RefusedError(Problem.NO_SUCH_ROOM)
            now = self._clock()
            is_late = now >= room.deadline + self.presence.outage(room, now)
            after = room.timed_out(now) if is_late else step(room, now)
            if after is room or (await self.save(live, after) and not is_late):
                return
        raise StoreError("the room keeps changing")

    async def save(self, live: LiveRoom, room: Room) -> bool:
        before, data, limits = live.room, room.data, self._limits
        room = replace(room, version=room.version + 1)
        kept = limits.keep_seconds if data.yellow else limits.idle_seconds
        kept = limits.keep_slow_seconds if data.options.is_slow else kept
        live.is_stale = True  # If the commit fails, nobody knows whether it took effect.
        if not await self.store.save(before, room, data.active + kept):
            return False
        live.room, live.is_stale = room, live.has_news
        self._log(before, room)
        self.show(live)
        return True

    def show(self, live: LiveRoom) -> None:
        """Bring every peer up to date, and see off those whose seat or room has gone."""
        room, now = live.room, self._clock()
        present = self.presence.present(room, now) if room else set()
        encoded: dict[int | None, bytes] = {}  # Views, by the version that a peer last saw.
        for peer in live.peers:
            if problem := self._dismissal(room, peer):
                peer.refuse(problem)
            if not room or not peer.is_open:
                continue
            claim_at = self.presence.claim_at(room, peer.side, now) if peer.side else math.inf
            state = (views.room_state(room, peer.side, present), claim_at)
            if state != peer.told:
                peer.send(views.room_state(room, peer.side, present, claim_at - now))
            was, peer.told, peer.seen = peer.seen, state, room
            if room.match.rounds and (not was or _differs(was, room)):
                for part in views.commands(room, was) if peer.wants_log else ():
                    peer.send(part)
                if (version := was.version if was else None) not in encoded:
                    encoded[version] = encode(views.view(room, was, now))
                peer.send_bytes(encoded[version])

    def pass_on(self, live: LiveRoom, emote: m.Emote) -> None:
        for peer in live.peers:
            if peer.side is not emote.side:
                peer.send(emote)

    def _dismissal(self, room: Room | None, peer: Peer) -> Problem | None:
        if not room:
            return Problem.NO_SUCH_ROOM
        if not peer.side:
            return None
        if not (seat := room.seat(peer.side)) or seat.key != peer.key:
            return Problem.DECLINED
        is_own = (seat.server, seat.link) == (self.presence.server, peer.link)
        return None if is_own else Problem.REPLACED

    async def _refresh(self, live: LiveRoom) -> None:
        if live.is_stale:
            live.has_news = False
            live.room = await self.store.load(live.code)
            live.is_stale = live.has_news
            self.show(live)

    def _log(self, before: Room | None, room: Room) -> None:
        match, was = room.match, before.match if before else None
        if match.rounds and not (
            before and was and was.rounds and before.data.matches == room.data.matches
        ):
            self.note("began", room=room.code, rules=room.data.options.rules)
        if was and was.is_live and not match.is_live:
            outcome = match.state.outcome
            result = {"result": outcome.result.value, "by": outcome.reason.value}
            self.note("ended", room=room.code, round=room.round, **result)
        if was and match.winner and not was.winner:
            names = {s.value: seat.look.name for s in Side if (seat := room.seat(s))}
            wins = {side.value: match.wins(side) for side in Side}
            self.note("decided", room=room.code, winner=match.winner.value, names=names, wins=wins)


def _differs(was: Room, room: Room) -> bool:
    return (was.number, was.data.runs_from) != (room.number, room.data.runs_from)
