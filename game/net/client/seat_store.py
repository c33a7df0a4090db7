"""Keeps a `SavedSeat` in a profile's save, as an open match and its room."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from msgspec import convert, json, structs

from game.match.log import Begin
from game.match.match import Match
from game.match.setup import Player
from game.modes.network import NETWORK, words_of
from game.net.client.seat import Route, SavedSeat, match_id
from game.net.protocol.addresses import read_address
from game.net.protocol.messages import Count, Hex, RoomInfo
from game.rules.side import Side
from game.store.account import Account
from game.store.names import GUEST, Drawable, shown_name
from game.store.rooms import RoomRow

_CheckedRow = tuple[str, Route, Hex, str, Count, Count, float]


class SeatStore:
    """For one of the two games."""

    def __init__(self, account: Account, race: bool, can_draw: Drawable) -> None:
        self._account, self.race, self._can_draw = account, race, can_draw

    def name(self, remote: str) -> str:
        """It goes through the checks of a name that is typed here."""
        return shown_name(remote, self._can_draw) or GUEST

    def new_match(self, info: RoomInfo, secret: str) -> Match[Any]:
        own, friends = info.side_of(secret), (self.name(look.name) for look in info.looks)
        red, yellow = (
            self._account.player if side is own else Player(friend=name)
            for side, name in zip(Side, friends, strict=True)
        )
        setup = structs.replace(info.options.setup(), red=red, yellow=yellow)
        return Match(setup, match_id(secret, 0))

    def latest(self) -> Match[Any] | None:
        matches = self._account.matches.in_progress(NETWORK)
        return next((match for match in matches if match.setup.is_race == self.race), None)

    def load(self, match_id: str) -> SavedSeat | None:
        """One that makes no sense is set aside."""
        rooms = self._account.rooms
        room, match = rooms.load(match_id), self._account.matches.load(match_id)
        if room != rooms.load(match_id):  # Another window has played on meanwhile.
            return self.load(match_id)
        with suppress(ValueError):
            if match and room and (seat := _seat_in(match, room)).side and seat.match == match:
                return seat
        if match:
            rooms.set_aside(match_id)
        return None

    def keep(self, seat: SavedSeat) -> None:
        info, pending = json.encode(seat.info).decode(), len(seat.pending)
        room = RoomRow(seat.address, seat.route, seat.secret, info, seat.round, pending, seat.seen)
        # A result counts once a server has it, since the opponent may have claimed the round first.
        self._account.rooms.save(seat.match, room, confirmed=replace(seat, pending=()).match)

    def forget(self, seat: SavedSeat) -> None:
        self._account.rooms.forget(seat.earlier.id)


def _seat_in(match: Match[Any], room: RoomRow) -> SavedSeat:
    address, route, secret, info, number, unconfirmed, seen = convert(room, _CheckedRow)
    begin = max(n for n, entry in enumerate(match.log) if isinstance(entry.command, Begin))
    earlier = Match[Any](match.setup, match.id).replayed(match.log[:begin])
    seat = SavedSeat(
        read_address(address), route, secret, json.decode(info, type=RoomInfo), earlier
    )
    confirmed = len(words := words_of(match.log)) - unconfirmed
    return replace(seat, round=number, log=words[:confirmed], pending=words[confirmed:], seen=seen)
