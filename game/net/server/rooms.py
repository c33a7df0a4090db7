"""The rooms that this server's peers are in. A change is stored before anybody hears of it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from msgspec.structs import replace

from game.net.protocol import messages as m
from game.net.protocol.limits import Limits
from game.net.protocol.problems import Problem
from game.net.protocol.wire import encode
from game.net.server import audience
from game.net.server.peer import Peer
from game.net.server.presence import Presence
from game.net.server.room import Room
from game.net.server.store import DamagedRoomError, RoomStore, StoreError
from game.rules.refusal import RefusedError
from game.rules.side import Side

Note = Callable[..., None]  # Takes an event's name and its details, for the log.
_TRIES = 10  # Each failure means that another server has changed the room.


class LiveRoom:
    def __init__(self, code: str) -> None:
        self.code, self.lock = code, asyncio.Lock()
        self.room: Room | None = None
        self.is_stale = True  # The store may hold a later version.
        self.is_settled = True  # Otherwise the store may show a player here who has gone.
        self.in_doubt: Room | None = None  # A change whose commit failed, yet may have been made.
        self.peers: list[Peer] = []
        self.users = 0  # The tasks that hold it, or wait to.

    @property
    def links(self) -> list[int]:
        return [peer.link for peer in self.peers]


class Rooms:
    def __init__(
        self, store: RoomStore, limits: Limits, note: Note, clock: Callable[[], float]
    ) -> None:
        self.store, self.presence = store, Presence(store, clock())
        self.live: dict[str, LiveRoom] = {}
        self._limits, self.note, self.clock = limits, note, clock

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
            live.users -= 1
            if live.is_settled and not (live.users or live.peers):
                del self.live[code]

    def doubt(self, code: str) -> None:
        """The room is read from the store again before it is next used."""
        if live := self.live.get(code):
            live.is_stale = True

    async def settle(self, code: str) -> None:
        """Store who has gone away, and call time on a clock that has run out."""
        with suppress(StoreError):  # The upkeep tries again.
            async with self.held(code) as live:
                live.is_settled = True
                with suppress(RefusedError):  # The room has gone too.
                    await self.change(live, lambda room, _now: room)

    async def change(self, live: LiveRoom, step: Callable[[Room, float], Room]) -> None:
        """What has happened unasked is stored first, so it stands even if the step is refused."""
        try:
            for _ in range(_TRIES):
                await self._refresh(live)
                if not (room := live.room):
                    raise RefusedError(Problem.NO_SUCH_ROOM)
                now = self.clock()
                if (due := self.presence.kept_up(room, live.links, now)) is not room:
                    await self.save(live, due)
                elif (after := step(room, now)) is room or await self.save(live, after):
                    return
            raise StoreError("the room keeps changing")
        except StoreError:
            live.is_settled = False
            raise

    async def save(self, live: LiveRoom, room: Room) -> bool:
        """Says whether it was stored, which it is not if another server was quicker."""
        before, room = live.room, replace(room, version=room.version + 1)
        begun = self.clock()
        self.presence.wake(begun)
        try:
            is_stored = await self.store.save(before, room, self._expiry(room))
        except StoreError:
            live.is_stale, live.is_settled, live.in_doubt = True, False, room
            raise
        if is_stored:
            live.room = room
            self.presence.note_commit(begun)
            self._log(before, room)
            self.show(live)
        live.is_stale |= not is_stored
        return is_stored

    async def close(self, room: Room) -> bool:
        """Says whether it was deleted, which it is not if it has changed meanwhile."""
        if is_deleted := await self.store.delete(room.code, room.version):
            self.note("closed", room=room.code, idle=False)
            self.doubt(room.code)
        return is_deleted

    def show(self, live: LiveRoom) -> None:
        audience.show(live.room, live.peers, self._limits.claim_seconds, self.clock())

    async def emote(self, live: LiveRoom, emote: m.Emote) -> None:
        self.pass_on(live, emote)
        with suppress(StoreError):  # It is not worth a player's connection.
            await self.store.tell(live.code, encode(emote).decode())

    def pass_on(self, live: LiveRoom, emote: m.Emote) -> None:
        for peer in live.peers:
            if peer.side is not emote.side:
                peer.send(emote)

    def _expiry(self, room: Room) -> float:
        data, limits = room.data, self._limits
        if room.is_closed:
            return 0
        if data.options.is_slow:
            return data.active + limits.keep_slow_seconds
        return data.active + (limits.keep_seconds if data.yellow else limits.idle_seconds)

    async def _refresh(self, live: LiveRoom) -> None:
        if not live.is_stale:
            return
        before, live.is_stale = live.room, False  # News that comes meanwhile makes it stale again.
        try:
            live.room = await self.store.load(live.code, before)
        except DamagedRoomError as error:
            live.room = None
            self.note("damaged", room=live.code, why=str(error))
        except StoreError:
            live.is_stale = True
            raise
        if live.in_doubt and live.room and live.room.number == live.in_doubt.number:
            self._log(before, live.room)
        live.in_doubt = None
        self.show(live)

    def _log(self, before: Room | None, room: Room) -> None:
        if not before or before.number == room.number:
            return
        match, was = room.match, before.match
        if not was.rounds or not before.has_match_of(room.data):
            self.note("began", room=room.code, rules=room.data.options.rules)
        if match.is_live:
            return
        outcome = match.state.outcome
        if was.is_live:
            result = {"result": outcome.result.value, "by": outcome.reason.value}
            self.note("ended", room=room.code, round=room.round, **result)
        if match.winner and not was.winner:
            names = {s.value: seat.look.name for s in Side if (seat := room.seat(s))}
            wins = {side.value: match.wins(side) for side in Side}
            self.note("decided", room=room.code, winner=match.winner.value, names=names, wins=wins)
