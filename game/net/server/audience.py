"""Tells a room's peers what is new to each of them."""

import math
from collections.abc import Iterable

from game.net.protocol.problems import Problem
from game.net.protocol.wire import encode
from game.net.server import views
from game.net.server.peer import Peer
from game.net.server.presence import claim_at
from game.net.server.room import Room


def show(room: Room | None, peers: Iterable[Peer], claim_seconds: float, now: float) -> None:
    """It also sees off those whose seat or room has gone."""
    encoded: dict[int | None, bytes] = {}  # Views, by the version that a peer last saw.
    for peer in peers:
        if problem := _dismissal(room, peer):
            peer.refuse(problem)
        if not room or not peer.is_open:
            continue
        data = room.data
        claim = claim_at(room, peer.side, claim_seconds) if peer.side else math.inf
        state = (data.red, data.yellow, data.asking, data.draw_offer, claim)
        if state != peer.told:
            peer.send(views.room_state(room, peer.side, claim - now))
        was, peer.told, peer.seen = peer.seen, state, room
        if room.match.rounds and (not was or _differs(was, room)):
            for part in views.commands(room, was) if peer.wants_log else ():
                peer.send(part)
            if (version := was.version if was else None) not in encoded:
                encoded[version] = encode(views.view(room, was, now))
            peer.send_bytes(encoded[version])


def tell_once(room: Room, peer: Peer, key: str, claim_seconds: float, now: float) -> None:
    """All that a seat's holder would be told on coming back."""
    side = room.side_of(key)
    assert side
    peer.send(views.room_state(room, side, claim_at(room, side, claim_seconds) - now))
    if room.match.rounds:
        for message in (*views.commands(room, None), views.view(room, None, now)):
            peer.send(message)


def _dismissal(room: Room | None, peer: Peer) -> Problem | None:
    if not room or (peer.seen and peer.seen.data.seed != room.data.seed):
        return Problem.NO_SUCH_ROOM  # Even if a new room has its code.
    if not peer.side:
        return None
    if not (seat := room.seat(peer.side)) or seat.key != peer.key:
        return Problem.DECLINED
    return None if seat.link == peer.link else Problem.REPLACED


def _differs(was: Room, room: Room) -> bool:
    return was.number != room.number or was.data.runs_from != room.data.runs_from
