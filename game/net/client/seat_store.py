"""Keeps a `SavedSeat` in the save, as an open match and its room."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from msgspec import convert, json, structs

from game.match.log import Begin
from game.match.match import Match
from game.match.setup import Player
from game.modes.network import words_of
from game.net.client.seat import Route, SavedSeat, match_id
from game.net.protocol.addresses import read_address
from game.net.protocol.messages import Count, Entries, Hex, Pending, RoomInfo
from game.rules.side import Side
from game.store.names import GUEST, Drawable, shown_name
from game.store.rooms import RoomRow, StoredRooms


class SeatStore:
    def __init__(self, rooms: StoredRooms, race: bool, can_draw: Drawable) -> None:
        self._rooms, self.race, self._can_draw = rooms, race, can_draw

    def name(self, remote: str) -> str:
        """It goes through the checks of a name that is typed here."""
        return shown_name(remote, self._can_draw) or GUEST

    def new_match(self, info: RoomInfo, secret: str) -> Match[Any]:
        red, yellow = (
            Player(profile=self._rooms.profile)
            if side is info.side_of(secret)
            else Player(friend=self.name(info.look(side).name))
            for side in Side
        )
        setup = structs.replace(info.options.setup(), red=red, yellow=yellow)
        return Match(setup, match_id(secret, 0))

    def load(self, match: Match[Any]) -> SavedSeat | None:
        begins = [n for n, entry in enumerate(match.log) if isinstance(entry.command, Begin)]
        earlier, words = (
            Match[Any](match.setup, match.id).replayed(match.log[: begins[-1]]),
            words_of(match.log),
        )
        if room := self._rooms.load(match.id):
            with suppress(ValueError):
                confirmed = len(words) - room.unconfirmed
                seat = SavedSeat(
                    room.address,
                    convert(room.route, Route),
                    convert(room.secret, Hex),
                    json.decode(room.info, type=RoomInfo),
                    earlier,
                    convert(room.round, Count),
                    convert(words[:confirmed], Entries),
                    convert(words[confirmed:], Pending),
                    room.seen,
                )
                # Each of these raises for a place that makes no sense.
                if read_address(seat.address) and seat.side and seat.match.log == match.log:
                    return seat
        self._rooms.set_aside(match.id)
        return None

    def keep(self, seat: SavedSeat) -> None:
        info = json.encode(seat.info).decode()
        room = RoomRow(
            seat.address,
            seat.route,
            seat.secret,
            info,
            seat.round,
            len(seat.pending),
            seat.seen,
        )
        # A result counts once a server has it, since the opponent may have claimed the round first.
        self._rooms.save(seat.match, room, confirmed=replace(seat, pending=()).match)

    def forget(self, seat: SavedSeat) -> None:
        self._rooms.forget(seat.earlier.id)
