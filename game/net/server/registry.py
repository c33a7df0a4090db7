"""What a server does with each message: who may open a room, and who gets a seat."""

import asyncio
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakValueDictionary

from msgspec.structs import replace

from game.net.protocol import messages as m
from game.net.protocol import wire
from game.net.protocol.addresses import WATCH_CODE, WATCH_LENGTH, new_code, read_code
from game.net.protocol.limits import Allowance, Limits
from game.net.protocol.problems import Problem, Rejection
from game.net.server import audience
from game.net.server.peer import Peer
from game.net.server.presence import SILENT_SECONDS, claim_at
from game.net.server.quotas import Gate
from game.net.server.room import Room, RoomData, Seat, key_of, new_room
from game.net.server.rooms import LiveRoom, Note, Rooms
from game.net.server.store import DamagedRoomError, RoomStore, StoreError
from game.rules.refusal import RefusedError
from game.rules.side import Side
from game.store.names import clean_name

_FAILED_JOINS = {
    Problem.NO_SUCH_ROOM, Problem.ROOM_FULL, Problem.WRONG_SECRET, Problem.HOST_BUSY,
    Problem.CODE_TAKEN,
}  # fmt: skip


def _checked(look: m.PlayerLook) -> m.PlayerLook:
    """The server has no fonts, so each client checks the glyphs."""
    try:
        return m.PlayerLook(clean_name(look.name, lambda _: True), look.face)
    except RefusedError:
        raise RefusedError(Problem.BAD_NAME) from None


class RoomRegistry:
    def __init__(
        self,
        store: RoomStore,
        limits: Limits,
        note: Note,
        clock: Callable[[], float] = time.time,
        only: str | None = None,
    ) -> None:
        """A game's own server has `only` one room, whose code a guest therefore need not know."""
        self.rooms, self.limits, self.only = Rooms(store, limits, note, clock), limits, only
        self.gate, self.is_stopping = Gate(limits), False
        self.has_store = True  # Whether the last beat reached it.
        self._note, self._clock = note, clock
        self._allowances: dict[Peer, Allowance] = {}
        # By address. Otherwise hosts who came at once would all pass the same count of rooms.
        self._opening: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @property
    def is_healthy(self) -> bool:
        return self.has_store and self._clock() - self.rooms.presence.beaten < SILENT_SECONDS

    @property
    def counts(self) -> dict[str, int]:
        return {"rooms": len(self.rooms.live), "connections": len(self._allowances)}

    def connect(self, peer: Peer) -> None:
        limits = self.limits
        self._allowances[peer] = Allowance(limits.burst, limits.messages_a_second, time.monotonic())
        self.gate.connections[peer.address] += 1
        if self.gate.connections[peer.address] > limits.connections:
            self.refuse(peer, Problem.TOO_MANY_CONNECTIONS)

    async def receive(self, peer: Peer, data: bytes) -> None:
        if not peer.is_open:
            return
        try:
            if not self._allowances[peer].take(time.monotonic()):
                raise RefusedError(Problem.TOO_FAST)
            if peer.is_in_room:
                await self._serve(peer, wire.read_from_client(data))
            else:
                await self._greet(peer, wire.read_hello(data))
        except RefusedError as error:
            self.refuse(peer, Problem(error.reason), error.details.get("detail", ""))
        except StoreError as error:
            self._note("store failed", why=str(error))
            self.refuse(peer, Problem.STORE_DOWN)

    def refuse(self, peer: Peer, problem: Problem, detail: str = "") -> None:
        if problem in _FAILED_JOINS:
            self.gate.failed_joins.take(peer.address)
        self._note("refused", address=peer.address, why=problem.value)
        peer.refuse(problem, detail)

    async def disconnect(self, peer: Peer) -> None:
        peer.is_open = False
        del self._allowances[peer]
        self.gate.connections.drop(peer.address)
        if not peer.is_in_room or self.is_stopping:  # A server that stops cuts its players off.
            return
        if peer.side is Side.YELLOW and peer.seen and not peer.seen.data.yellow:
            self.gate.failed_joins.take(peer.address)  # Or a guest could ring the bell for ever.
        live = self.rooms.live[peer.code]
        live.peers.remove(peer)
        if peer.side:
            self._note("left", room=peer.code, side=peer.side.value)
            live.is_settled = False
        await self.rooms.settle(peer.code)

    async def _code_for(self, peer: Peer, hello: m.Hello) -> str | None:
        if not isinstance(hello, m.Watch):
            return read_code(peer.code) or self.only
        is_code = re.fullmatch(WATCH_CODE, watch := peer.code.upper())
        return await self.rooms.store.code_watched_by(watch) if is_code else None

    async def _greet(self, peer: Peer, hello: m.Hello) -> None:
        if not self.gate.hellos.take(peer.address):
            raise RefusedError(Problem.TOO_FAST)
        code = await self._code_for(peer, hello)
        is_barred = self.gate.failed_joins.is_spent(peer.address)
        key = "" if isinstance(hello, m.Peek | m.Watch) else key_of(hello.secret)
        if not code or self.only not in (None, code):
            raise RefusedError(Problem.TOO_MANY_TRIES if is_barred else Problem.NO_SUCH_ROOM)
        self.rooms.doubt(code)  # Another server's news may still be on its way.
        async with self.rooms.held(code) as live:
            if live.room and live.room.data.asking:  # A guest whose server died asks no longer.
                await self.rooms.change(live, lambda room, _now: room)
            if live.room and live.room.side_of(key):  # A right secret gets in though it is barred.
                if isinstance(hello, m.Glance):
                    await self._glance(live, peer, key)
                    return
                await self._return(live, peer, key)
            elif is_barred:
                raise RefusedError(Problem.TOO_MANY_TRIES)
            elif isinstance(hello, m.Host):
                await self._host(live, peer, hello)
            elif not live.room:
                raise RefusedError(Problem.NO_SUCH_ROOM)
            elif isinstance(hello, m.Peek):
                data = live.room.data
                peer.send(m.Invitation(code, data.red.look, data.options, not data.yellow))
                return
            elif isinstance(hello, m.Join):
                await self._knock(live, peer, hello)
            elif isinstance(hello, m.Rejoin | m.Glance):
                raise RefusedError(Problem.WRONG_SECRET)
            elif sum(not each.side for each in live.peers) >= self.limits.spectators:
                raise RefusedError(Problem.TOO_MANY_SPECTATORS)
            assert live.room
            peer.code, peer.key, peer.side = code, key, live.room.side_of(key)
            peer.is_in_room, peer.wants_log = True, getattr(hello, "log", False)
            live.peers.append(peer)
            self.rooms.show(live)

    def _seat(self, peer: Peer, hello: m.Host | m.Join) -> Seat:
        server = self.rooms.presence.server
        return Seat(_checked(hello.look), key_of(hello.secret), self._clock(), server, peer.link)

    async def _host(self, live: LiveRoom, peer: Peer, hello: m.Host) -> None:
        seat, options = self._seat(peer, hello), hello.options
        if live.room:
            raise RefusedError(Problem.CODE_TAKEN)
        if self.only and options.is_slow:
            raise RefusedError(Problem.UNFIT_RULES)
        watch = new_code(WATCH_LENGTH) if options.spectators else None
        data = RoomData(options, secrets.token_hex(16), watch, seat, seat.since)
        async with self._opening.setdefault(peer.address, asyncio.Lock()):
            await self._make_space(peer.address)
            if not await self.rooms.save(live, new_room(live.code, peer.address, data)):
                raise RefusedError(Problem.CODE_TAKEN)
        self._note("opened", room=live.code, address=peer.address, name=seat.look.name)

    async def _make_space(self, owner: str) -> None:
        """An empty room that is decided, or has no guest, gives way. No open match ever does."""
        store = self.rooms.store
        if len(codes := await store.codes_of(owner)) >= self.limits.rooms:
            for code in codes:
                with suppress(DamagedRoomError):
                    room = await store.load(code)
                    if room and self._is_idle(room) and await self.rooms.close(room):
                        break
            else:
                raise RefusedError(Problem.TOO_MANY_ROOMS)
        if await store.count() >= self.limits.all_rooms:
            raise RefusedError(Problem.SERVER_FULL)

    def _is_idle(self, room: Room) -> bool:
        links = live.links if (live := self.rooms.live.get(room.code)) else []
        room = self.rooms.presence.kept_up(room, links, self._clock())
        is_empty = not any(seat and seat.server for seat in map(room.seat, Side))
        return is_empty and (room.match.is_over or not room.match.rounds)

    async def _knock(self, live: LiveRoom, peer: Peer, hello: m.Join) -> None:
        seat = self._seat(peer, hello)
        await self.rooms.change(live, lambda room, _now: room.knocked(seat))
        self._note("knocked", room=live.code, address=peer.address, name=seat.look.name)

    async def _return(self, live: LiveRoom, peer: Peer, key: str) -> None:
        def sit(room: Room, now: float) -> Room:
            if not (side := room.side_of(key)) or not (seat := room.seat(side)):
                raise RefusedError(Problem.WRONG_SECRET)
            server = self.rooms.presence.server
            return room.with_seat(side, replace(seat, server=server, link=peer.link, since=now))

        await self.rooms.change(live, sit)
        self._note("rejoined", room=live.code, address=peer.address)

    async def _glance(self, live: LiveRoom, peer: Peer, key: str) -> None:
        await self.rooms.change(live, lambda room, _now: room)  # It calls time, if that is due.
        assert live.room
        audience.tell_once(live.room, peer, key, self.limits.claim_seconds, self.rooms.clock())
        peer.is_open = False
        peer.hang_up()

    async def _serve(self, peer: Peer, message: m.ToServer) -> None:
        side, live = peer.side, self.rooms.live[peer.code]
        if isinstance(message, m.Ping):
            peer.send(message)
        elif isinstance(message, m.Hello):
            raise wire.malformed("A connection has one hello - at `$.type`")
        elif not side:
            peer.send(m.Rejected(Rejection.SPECTATOR.value))
        elif isinstance(message, m.Emote):
            if live.room and live.room.data.yellow:
                await self.rooms.emote(live, m.Emote(message.feeling, side))
        else:
            try:
                async with live.lock:
                    await self.rooms.change(live, lambda r, now: self._step(r, peer, message, now))
                    if live.room and live.room.is_closed:
                        await self.rooms.close(live.room)
            except RefusedError as error:
                reason = error.reason.name.lower().replace("_", " ")
                self._note("rejected", room=peer.code, side=side.value, why=reason)
                peer.send(m.Rejected(reason))

    def _step(self, room: Room, peer: Peer, message: m.Answer | m.Play | m.Act, now: float) -> Room:
        if not peer.side or not peer.is_open:  # It has lost its seat while it waited its turn.
            raise RefusedError(Rejection.SPECTATOR)
        if isinstance(message, m.Play):
            return room.played(peer.side, message, now)
        if isinstance(message, m.Act):
            claim = claim_at(room, peer.side, self.limits.claim_seconds)
            return room.acted(peer.side, message, now, claim)
        if peer.side is not Side.RED:
            raise RefusedError(Rejection.NOT_THE_HOST)
        return room.answered(message, now)
