"""What a server does with each message: who may open a room, and who gets a seat."""

import hashlib
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from game.net.protocol import messages as m
from game.net.protocol import wire
from game.net.protocol.addresses import WATCH_LENGTH, new_code, read_code
from game.net.protocol.limits import Allowance, Limits
from game.net.protocol.problems import Problem, Rejection
from game.net.server.peer import Peer
from game.net.server.quotas import Tally
from game.net.server.room import Room, RoomData, Seat, key_of, new_room
from game.net.server.rooms import LiveRoom, Note, Rooms
from game.net.server.store import RoomStore, StoreError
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
        self.is_stopping = False
        self._note, self._clock = note, clock
        self._allowances: dict[Peer, Allowance] = {}
        self._tries: dict[str, Allowance] = {}  # Of the addresses that have failed to join.
        self._connections = Tally()

    @property
    def counts(self) -> dict[str, int]:
        return {"rooms": len(self.rooms.live), "connections": len(self._allowances)}

    def connect(self, peer: Peer) -> None:
        limits = self.limits
        self._allowances[peer] = Allowance(limits.burst, limits.messages_a_second, time.monotonic())
        self._connections[peer.address] += 1
        if self._connections[peer.address] > limits.connections:
            self.refuse(peer, Problem.TOO_MANY_CONNECTIONS)

    async def receive(self, peer: Peer, data: bytes) -> None:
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
            self._count_failure(peer)
        self._note("refused", address=peer.address, why=problem.value)
        peer.refuse(problem, detail)

    async def disconnect(self, peer: Peer) -> None:
        peer.is_open = False
        del self._allowances[peer]
        self._connections.drop(peer.address)
        if not peer.is_in_room:
            return
        if peer.side is Side.YELLOW and peer.seen and not peer.seen.data.yellow:
            self._count_failure(peer)  # Or a guest could ring the host's bell for ever.
        live = self.rooms.live[peer.code]
        live.peers.remove(peer)
        if peer.side and not self.is_stopping:  # A server that stops has cut its players off.
            self._note("left", room=peer.code, side=peer.side.value)
            live.gone.add(peer.link)
        with suppress(StoreError):  # The upkeep tries again.
            async with self.rooms.held(peer.code):
                await self.rooms.settle(live)

    def forget_old_tries(self) -> None:
        now, most = time.monotonic(), self.limits.failed_joins
        self._tries = {key: tries for key, tries in self._tries.items() if tries.left(now) < most}

    def _count_failure(self, peer: Peer) -> None:
        most, now = self.limits.failed_joins, time.monotonic()
        self._tries.setdefault(peer.address, Allowance(most, most / 60, now)).take(now)

    async def _greet(self, peer: Peer, hello: m.Hello) -> None:
        tries, code = self._tries.get(peer.address), read_code(peer.code) or self.only
        is_barred = tries and tries.left(time.monotonic()) < 1
        key = key_of(hello.secret) if isinstance(hello, m.Host | m.Join | m.Rejoin) else ""
        if isinstance(hello, m.Watch):
            code = await self.rooms.store.code_watched_by(peer.code.upper())
        if not code or self.only not in (None, code):
            raise RefusedError(Problem.TOO_MANY_TRIES if is_barred else Problem.NO_SUCH_ROOM)
        async with self.rooms.held(code) as live:
            if live.room and live.room.side_of(key):  # A right secret always gets in.
                await self.rooms.change(live, lambda room, now: self._return(room, peer, key, now))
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
            elif isinstance(hello, m.Rejoin):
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
        owner = hashlib.sha256(peer.address.encode()).hexdigest()[:16]
        await self._make_space(owner)
        watch = new_code(WATCH_LENGTH) if options.spectators else None
        data = RoomData(options, secrets.token_hex(16), watch, seat, seat.since)
        if not await self.rooms.save(live, new_room(live.code, owner, data)):
            raise RefusedError(Problem.CODE_TAKEN)
        self._note("opened", room=live.code, address=peer.address, name=seat.look.name)

    async def _make_space(self, owner: str) -> None:
        """An empty room that is decided, or has no guest, gives way. No open match ever does."""
        store = self.rooms.store
        if len(codes := await store.codes_of(owner)) >= self.limits.rooms:
            for code in codes:
                room = await store.load(code)
                is_idle = room and (room.match.is_over or not room.match.rounds)
                if room and is_idle and not self.rooms.presence.present(room, self._clock()):
                    await store.delete(code)
                    break
            else:
                raise RefusedError(Problem.TOO_MANY_ROOMS)
        if await store.count() >= self.limits.all_rooms:
            raise RefusedError(Problem.SERVER_FULL)

    async def _knock(self, live: LiveRoom, peer: Peer, hello: m.Join) -> None:
        def knock(room: Room, now: float) -> Room:
            asking = room.data.asking
            is_gone = asking and self.rooms.presence.away_since(asking, now) is not None
            return (room.changed(asking=None) if is_gone else room).knocked(seat)

        seat = self._seat(peer, hello)
        await self.rooms.change(live, knock)
        self._note("knocked", room=live.code, address=peer.address, name=seat.look.name)

    def _return(self, room: Room, peer: Peer, key: str, now: float) -> Room:
        presence = self.rooms.presence
        if not (side := room.side_of(key)) or not (seat := room.seat(side)):
            raise RefusedError(Problem.DECLINED)
        if room.match.is_live and room.match.state.turn is side:
            room = room.changed(runs_from=room.data.runs_from + presence.outage(room, now))
        self._note("rejoined", room=room.code, side=side.value, address=peer.address)
        return room.with_seat(
            side, replace(seat, server=presence.server, link=peer.link, since=now)
        )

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
                    await self.rooms.close_if_done(live)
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
            claim_at = self.rooms.presence.claim_at(room, peer.side, now)
            return room.acted(peer.side, message, now, claim_at)
        if peer.side is not Side.RED:
            raise RefusedError(Rejection.NOT_THE_HOST)
        return room.answered(message, now)
