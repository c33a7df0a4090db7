"""All of one server's rooms: who may open one, who gets a seat, and when it closes."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass

from game.net.protocol import messages as m
from game.net.protocol.limits import Allowance, Limits
from game.net.protocol.problems import Problem
from game.net.server.peer import Peer
from game.net.server.quotas import Tally
from game.net.server.room import Note, Room
from game.rules.refusal import RefusedError
from game.rules.side import Side
from game.store.names import clean_name

_FAILED_JOINS = {
    Problem.NO_SUCH_ROOM, Problem.ROOM_FULL, Problem.WRONG_SECRET, Problem.OTHER_GAME,
    Problem.HOST_BUSY, Problem.CODE_TAKEN,
}  # fmt: skip
_HOST, _GUEST = Side


@dataclass(eq=False)
class _Lobby:
    """A room whose host has accepted nobody yet."""

    code: str
    offer: m.Host
    peers: dict[Side, Peer]
    active_at: float
    request: m.Join | None = None  # Of the guest who is asking.
    knocks: int = 0


def _checked(look: m.PlayerLook) -> m.PlayerLook:
    """The server has no fonts, so each game checks the glyphs."""
    try:
        return m.PlayerLook(clean_name(look.name, lambda _: True), look.face)
    except RefusedError:
        raise RefusedError(Problem.BAD_NAME) from None


class RoomRegistry:
    def __init__(
        self, limits: Limits, note: Note, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.limits, self._note, self._clock = limits, note, clock
        # By the whole info and not by code, so that a made-up one leads to a room of its own.
        self.rooms: dict[m.RoomInfo, Room] = {}
        self._by_code: dict[str, _Lobby | Room] = {}
        self._owners: dict[_Lobby | Room, str] = {}  # The address that opened each.
        self._allowances: dict[Peer, Allowance] = {}
        self._seats: dict[Peer, tuple[_Lobby | Room, Side]] = {}
        self._tries: dict[str, Allowance] = {}  # Of the addresses that have failed to join.
        self._connections = Tally()

    @property
    def counts(self) -> dict[str, int]:
        return {"rooms": len(self._owners), "connections": len(self._allowances)}

    def connect(self, peer: Peer) -> None:
        limits = self.limits
        self._allowances[peer] = Allowance(limits.burst, limits.messages_a_second, self._clock())
        self._connections[peer.address] += 1
        if self._connections[peer.address] > limits.connections:
            self.refuse(peer, Problem.TOO_MANY_CONNECTIONS)

    def receive(self, peer: Peer, data: bytes) -> None:
        if not peer.is_open:
            return
        now = self._clock()
        try:
            if not self._allowances[peer].take(now):
                raise RefusedError(Problem.TOO_FAST)
            if peer not in self._seats:
                self._greet(peer, m.read_hello(data), now)
                return
            room, side = self._seats[peer]
            match room, m.read_from_game(data):
                case Room() as room, m.PlayWord() as play:
                    room.play(side, play, now)
                case Room() as room, m.Emote() as emote:
                    room.tell(side.other, emote)
                case _Lobby() as lobby, m.Answer() as answer if side is _HOST:
                    self._answer(lobby, answer, now)
                case Room(), m.Answer():
                    pass  # Sent twice.
                case _:
                    raise RefusedError(Problem.MALFORMED)
        except RefusedError as error:
            self.refuse(peer, Problem(error.reason))

    def refuse(self, peer: Peer, problem: Problem) -> None:
        if problem in _FAILED_JOINS:
            self._count_failure(peer)
        self._note("refused", room=peer.code, address=peer.address, why=problem.value)
        peer.refuse(problem)
        self._leave(peer)

    def disconnect(self, peer: Peer) -> None:
        peer.is_open = False
        self._leave(peer)
        del self._allowances[peer]
        self._connections.drop(peer.address)

    def sweep(self) -> None:
        now, most = self._clock(), self.limits.failed_joins
        self._tries = {key: tries for key, tries in self._tries.items() if tries.left(now) < most}
        for room in [r for r in self._owners if now - r.active_at > self.limits.idle_seconds]:
            self._close(room, Problem.IDLE)
        for room in self.rooms.values():
            room.call_time(now)

    def _count_failure(self, peer: Peer) -> None:
        most, now = self.limits.failed_joins, self._clock()
        self._tries.setdefault(peer.address, Allowance(most, most / 60, now)).take(now)

    def _greet(self, peer: Peer, hello: m.Hello, now: float) -> None:
        room = self._by_code.get(peer.code)
        if isinstance(hello, m.Rejoin):
            self._rejoin(peer, hello, now)
        elif isinstance(room, Room) and room.info.side_of(hello.secret):
            # The connection was lost just as the match began.
            self._rejoin(peer, m.Rejoin(m.VERSION, hello.secret, room.info, m.Testimony(0)), now)
        elif peer.address in self._tries and self._tries[peer.address].left(now) < 1:
            raise RefusedError(Problem.TOO_MANY_TRIES)
        elif isinstance(hello, m.Host):
            self._host(peer, hello, room, now)
        elif isinstance(room, _Lobby):
            self._knock(peer, hello, room)
        else:
            raise RefusedError(Problem.ROOM_FULL if room else Problem.NO_SUCH_ROOM)

    def _host(self, peer: Peer, hello: m.Host, earlier: _Lobby | Room | None, now: float) -> None:
        name = _checked(hello.look).name
        if isinstance(earlier, _Lobby) and earlier.offer.secret == hello.secret:
            self._close(earlier, Problem.REPLACED)
        elif earlier or not peer.code:
            raise RefusedError(Problem.CODE_TAKEN)
        self._make_space(peer.address)
        self._open(lobby := _Lobby(peer.code, hello, {_HOST: peer}, now), peer.address)
        self._seats[peer] = (lobby, _HOST)
        self._note("opened", room=peer.code, address=peer.address, name=name)
        peer.send(m.Waiting())

    def _knock(self, peer: Peer, hello: m.Join, lobby: _Lobby) -> None:
        look = _checked(hello.look)
        if hello.race != lobby.offer.options.is_race:
            raise RefusedError(Problem.OTHER_GAME)
        if lobby.request and lobby.request.secret == hello.secret:
            self.refuse(lobby.peers[_GUEST], Problem.REPLACED)
        if lobby.request or hello.secret == lobby.offer.secret:
            raise RefusedError(Problem.HOST_BUSY)
        lobby.peers[_GUEST], lobby.request, lobby.knocks = peer, hello, lobby.knocks + 1
        self._seats[peer] = (lobby, _GUEST)
        self._note("knocked", room=peer.code, address=peer.address, name=look.name)
        peer.send(m.Waiting())
        lobby.peers[_HOST].send(m.Knock(lobby.knocks, look))

    def _answer(self, lobby: _Lobby, answer: m.Answer, now: float) -> None:
        """It names its knock, so that it cannot let in someone who has come since."""
        if not lobby.request or answer.knock != lobby.knocks:
            return
        if not answer.accept:
            self.refuse(lobby.peers[_GUEST], Problem.DECLINED)
            return
        offer, request = lobby.offer, lobby.request
        looks = (_checked(offer.look), _checked(request.look))
        keys = (m.key_of(offer.secret), m.key_of(request.secret))
        info = m.RoomInfo(lobby.code, offer.options, secrets.token_hex(16), looks, keys)
        self._forget(lobby)
        room = self._new_room(info, lobby.peers[_HOST].address, now)
        self._seats |= {peer: (room, side) for side, peer in lobby.peers.items()}
        self._note("began", room=room.code, game=offer.options.game)
        room.begin(lobby.peers, now)

    def _rejoin(self, peer: Peer, hello: m.Rejoin, now: float) -> None:
        if hello.info.code != peer.code:
            raise RefusedError(Problem.NO_SUCH_ROOM)
        if not (side := hello.info.side_of(hello.secret)):
            raise RefusedError(Problem.WRONG_SECRET)
        name = _checked(hello.info.looks[side is Side.YELLOW]).name
        if not (room := self.rooms.get(hello.info)):
            self._make_space(peer.address)
            room = self._new_room(hello.info, peer.address, now)
        self._seats[peer] = (room, side)
        self._note("rejoined", room=peer.code, side=side.value, address=peer.address, name=name)
        room.seat(side, peer, hello.testimony, now)

    def _leave(self, peer: Peer) -> None:
        room, side = self._seats.pop(peer, (None, _HOST))
        if room not in self._owners:
            return
        if isinstance(room, Room):
            self._note("left", room=peer.code, side=side.value)
            room.unseat(side, peer, self._clock())
        elif side is _HOST:
            self._close(room, Problem.NO_SUCH_ROOM)
        else:  # Declined or not, it counts, or a guest could ring the host's bell for ever.
            self._count_failure(room.peers.pop(_GUEST))
            room.request = None
            room.peers[_HOST].send(m.Waiting())

    def _make_space(self, address: str) -> None:
        """An empty room gives way, since its players can have it rebuilt."""
        owned = [room for room, owner in self._owners.items() if owner == address]
        if len(owned) >= self.limits.rooms:
            if not (empty := [room for room in owned if not room.peers]):
                raise RefusedError(Problem.TOO_MANY_ROOMS)
            self._close(empty[0], Problem.IDLE)
        if len(self._owners) >= self.limits.all_rooms:
            raise RefusedError(Problem.SERVER_FULL)

    def _new_room(self, info: m.RoomInfo, address: str, now: float) -> Room:
        room = self.rooms[info] = Room(info, self.limits.claim_seconds, self._note, now)
        self._open(room, address)
        return room

    def _open(self, room: _Lobby | Room, address: str) -> None:
        self._by_code.setdefault(room.code, room)
        self._owners[room] = address

    def _close(self, room: _Lobby | Room, problem: Problem) -> None:
        self._forget(room)
        self._note("closed", room=room.code, idle=problem is Problem.IDLE)
        for peer in room.peers.values():
            peer.refuse(problem)

    def _forget(self, room: _Lobby | Room) -> None:
        del self._owners[room]
        if isinstance(room, Room):
            del self.rooms[room.info]
        if self._by_code.get(room.code) is room:
            del self._by_code[room.code]
