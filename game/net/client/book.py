"""Keeps a `Place` in the save, together with the results that follow from it."""

from msgspec import MsgspecError, json
from msgspec.structs import replace

from game.match.series import Player
from game.net.client.seat import Place
from game.net.protocol.addresses import read_address
from game.net.protocol.messages import key_of
from game.store.names import GUEST, Drawable, shown_name
from game.store.rooms import Score, StoredRooms


class Book:
    def __init__(self, rooms: StoredRooms, race: bool, can_draw: Drawable) -> None:
        self._rooms, self.race, self._can_draw = rooms, race, can_draw

    def name(self, remote: str) -> str:
        """It goes through the checks of a name that is typed here."""
        return shown_name(remote, self._can_draw) or GUEST

    def rival(self, place: Place) -> Player:
        return Player(friend=self.name(place.charter.look(place.side.other).name))

    def load(self) -> Place | None:
        if not (text := self._rooms.saved(self.race)):
            return None
        try:
            place = json.decode(text, type=Place)
            # Each of these raises for a place that makes no sense.
            is_whole = read_address(place.address) and place.side and place.rounds
            if is_whole and (place.charter.options.game == "race") == self.race:
                return place
        except (MsgspecError, ValueError, RecursionError):
            pass
        self._rooms.set_aside(self.race)
        return None

    def keep(self, place: Place) -> None:
        # The ids come from this game's own secret, so a server cannot aim at an older round.
        own, first = key_of(place.secret)[:16], place.rounds[0].number
        # A result counts once a server has it, since the opponent may have claimed the round first.
        scored = replace(place, pending=()) if place.current.outcome else place
        score = Score(
            round_id=f"{own} {place.round}",
            match_id=f"{own} {first}",
            side=place.side,
            rival=self.rival(place),
            state=scored.current.match.state,
            match_winner=scored.winner,
        )
        self._rooms.save(json.encode(place).decode(), score)

    def forget(self) -> None:
        self._rooms.forget(self.race)
