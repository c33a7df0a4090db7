"""All of one server's rooms: who may open one, who gets a seat, and when it closes."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass

from game.net.protocol import messages as m
from game.net.protocol.limits import Allowance, Limits
from game.net.protocol.problems import Problem
from game.net.server.peer import Peer
from game.net.server.quotas import FailedJoins, Tally
from game.net.server.room import Note, Room
from game.rules.refusal import RefusedError
from game.rules.side import Side
from game.store.names import clean_name

_FAILED_JOINS = {
    Problem.NO_SUCH_ROOM, Problem.ROOM_FULL, Problem.WRONG_SECRET, Problem.OTHER_GAME,
    Problem.HOST_BUSY, Problem.CODE_TAKEN,
}  # fmt: skip


@dataclass(eq=False)
class _Lobby:
    """A room whose host has accepted nobody yet."""

    host: Peer
    offer: m.Host
    active_at: float
    guest: tuple[Peer, m.Join] | None = None
    knocks: int = 0


@dataclass(slots=True)
class _Visit:
    allowance: Allowance
    place: _Lobby | Room | None = None
    side: Side = Side.RED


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
        # By charter and not by code, so that a made-up charter leads to a room of its own.
        self.rooms: dict[m.RoomInfo, Room] = {}
        self._by_code: dict[str, _Lobby | Room] = {}
        self._owners: dict[_Lobby | Room, str] = {}
        self._owned: dict[str, list[_Lobby | Room]] = {}
        self._visits: dict[Peer, _Visit] = {}
        self._connections, self._failures = Tally(), FailedJoins(limits)

    @property
    def counts(self) -> dict[str, int]:
        return {"rooms": len(self._owners), "connections": len(self._visits)}

    def connect(self, peer: Peer) -> None:
        limits = self.limits
        self._visits[peer] = _Visit(
            Allowance(limits.burst, limits.messages_a_second, self._clock())
        )
        self._connections[peer.address] += 1
        if self._connections[peer.address] > limits.connections:
            self.refuse(peer, Problem.TOO_MANY_CONNECTIONS)

    def receive(self, peer: Peer, data: bytes) -> None:
        if not peer.is_open:
            return
        visit, now = self._visits[peer], self._clock()
        try:
            if not visit.allowance.take(now):
                raise RefusedError(Problem.TOO_FAST)
            if not visit.place:
                self._greet(peer, m.read_hello(data), now)
                return
            match visit.place, m.read_from_game(data):
                case Room() as room, m.PlayWord() as play:
                    room.play(visit.side, play, now)
                case Room() as room, m.Emote() as emote:
                    room.emote(visit.side, emote)
                case _Lobby() as lobby, m.Answer() as answer if peer is lobby.host:
                    self._answer(lobby, answer, now)
                case Room(), m.Answer():
                    pass  # Sent twice.
                case _:
                    raise RefusedError(Problem.MALFORMED)
        except RefusedError as error:
            self.refuse(peer, Problem(error.reason))

    def refuse(self, peer: Peer, problem: Problem) -> None:
        if problem in _FAILED_JOINS:
            self._failures.add(peer.address, self._clock())
        self._note("refused", room=peer.code, address=peer.address, why=problem.value)
        peer.refuse(problem)
        self._leave(peer)

    def disconnect(self, peer: Peer) -> None:
        peer.is_open = False
        self._leave(peer)
        del self._visits[peer]
        self._connections.drop(peer.address)

    def sweep(self) -> None:
        now = self._clock()
        self._failures.sweep(now)
        for place in [p for p in self._owners if now - p.active_at > self.limits.idle_seconds]:
            self._close(place, Problem.IDLE)

    def _greet(self, peer: Peer, hello: m.Hello, now: float) -> None:
        place = self._by_code.get(peer.code)
        if isinstance(hello, m.Rejoin):
            self._rejoin(peer, hello.info, hello.secret, hello.testimony, now)
        elif isinstance(place, Room) and place.info.side_of(hello.secret):
            # The connection was lost just as the match began.
            self._rejoin(peer, place.info, hello.secret, m.Testimony(0), now)
        elif self._failures.are_too_many(peer.address, now):
            raise RefusedError(Problem.TOO_MANY_TRIES)
        elif isinstance(hello, m.Host):
            self._host(peer, hello, place, now)
        elif isinstance(place, _Lobby):
            self._knock(peer, hello, place)
        else:
            raise RefusedError(Problem.ROOM_FULL if place else Problem.NO_SUCH_ROOM)

    def _host(self, peer: Peer, hello: m.Host, place: _Lobby | Room | None, now: float) -> None:
        name = _checked(hello.look).name
        if isinstance(place, _Lobby) and place.offer.secret == hello.secret:
            self._close(place, Problem.REPLACED)
        elif place or not peer.code:
            raise RefusedError(Problem.CODE_TAKEN)
        self._make_space(peer.address)
        self._open(lobby := _Lobby(peer, hello, now), peer.code, peer.address)
        self._visits[peer].place = lobby
        self._note("opened", room=peer.code, address=peer.address, name=name)
        peer.send(m.Waiting())

    def _knock(self, peer: Peer, hello: m.Join, lobby: _Lobby) -> None:
        look = _checked(hello.look)
        if hello.race != (lobby.offer.options.game == "race"):
            raise RefusedError(Problem.OTHER_GAME)
        if lobby.guest and lobby.guest[1].secret == hello.secret:
            self.refuse(lobby.guest[0], Problem.REPLACED)
        if lobby.guest or hello.secret == lobby.offer.secret:
            raise RefusedError(Problem.HOST_BUSY)
        lobby.guest, lobby.knocks = (peer, hello), lobby.knocks + 1
        self._visits[peer].place = lobby
        self._note("knocked", room=peer.code, address=peer.address, name=look.name)
        peer.send(m.Waiting())
        lobby.host.send(m.Knock(lobby.knocks, look))

    def _answer(self, lobby: _Lobby, answer: m.Answer, now: float) -> None:
        """It names its knock, so that it cannot let in someone who has come since."""
        if not lobby.guest or answer.knock != lobby.knocks:
            return
        (guest, join), host, offer = lobby.guest, lobby.host, lobby.offer
        if not answer.accept:
            self.refuse(guest, Problem.DECLINED)
            return
        looks = (_checked(offer.look), _checked(join.look))
        keys = (m.key_of(offer.secret), m.key_of(join.secret))
        self._forget(lobby)
        info = m.RoomInfo(host.code, offer.options, secrets.token_hex(16), looks, keys)
        room = self._new_room(info, host.address, now)
        for side, peer in zip(Side, (host, guest), strict=True):
            self._visits[peer].place, self._visits[peer].side = room, side
        self._note("began", room=host.code, game=offer.options.game)
        room.begin(host, guest)

    def _rejoin(
        self, peer: Peer, info: m.RoomInfo, secret: str, told: m.Testimony, now: float
    ) -> None:
        if info.code != peer.code:
            raise RefusedError(Problem.NO_SUCH_ROOM)
        if not (side := info.side_of(secret)):
            raise RefusedError(Problem.WRONG_SECRET)
        name = _checked(info.look(side)).name
        if not (room := self.rooms.get(info)):
            self._make_space(peer.address)
            room = self._new_room(info, peer.address, now)
        self._visits[peer].place, self._visits[peer].side = room, side
        self._note("rejoined", room=peer.code, side=side.value, address=peer.address, name=name)
        room.seat(side, peer, told, now)

    def _leave(self, peer: Peer) -> None:
        visit = self._visits[peer]
        place, visit.place = visit.place, None
        if place not in self._owners:
            return
        if isinstance(place, Room):
            self._note("left", room=peer.code, side=visit.side.value)
            place.unseat(visit.side, peer, self._clock())
        elif peer is place.host:
            self._close(place, Problem.NO_SUCH_ROOM)
        else:  # Declined or not, it counts, or a guest could ring the host's bell for ever.
            self._failures.add(peer.address, self._clock())
            place.guest = None
            place.host.send(m.Waiting())

    def _make_space(self, address: str) -> None:
        """An empty room gives way, since its players can have it rebuilt."""
        owned = self._owned.get(address, [])
        if len(owned) >= self.limits.rooms:
            if not (empty := [each for each in owned if isinstance(each, Room) and not each.peers]):
                raise RefusedError(Problem.TOO_MANY_ROOMS)
            self._close(empty[0], Problem.IDLE)
        if len(self._owners) >= self.limits.all_rooms:
            raise RefusedError(Problem.SERVER_FULL)

    def _new_room(self, info: m.RoomInfo, address: str, now: float) -> Room:
        room = self.rooms[info] = Room(info, self.limits.claim_seconds, self._note, now)
        self._open(room, info.code, address)
        return room

    def _open(self, place: _Lobby | Room, code: str, address: str) -> None:
        self._by_code.setdefault(code, place)
        self._owners[place] = address
        self._owned.setdefault(address, []).append(place)

    def _close(self, place: _Lobby | Room, problem: Problem) -> None:
        self._note("closed", room=self._forget(place), idle=problem is Problem.IDLE)
        if isinstance(place, Room):
            peers = list(place.peers.values())
        else:
            peers = [place.host, *(place.guest or ())[:1]]
        for peer in peers:
            peer.refuse(problem)

    def _forget(self, place: _Lobby | Room) -> str:
        """Returns its code."""
        code = place.info.code if isinstance(place, Room) else place.host.code
        if isinstance(place, Room):
            del self.rooms[place.info]
        if self._by_code.get(code) is place:
            del self._by_code[code]
        self._owned[address := self._owners.pop(place)].remove(place)
        if not self._owned[address]:
            del self._owned[address]
        return code
