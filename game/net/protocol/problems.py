"""What can go wrong in network play. `game.text.network` has the sentences."""

from enum import Enum


class Problem(Enum):
    # What a server may say.
    OLD_GAME = "old game"
    NEW_GAME = "new game"
    MALFORMED = "malformed"
    TOO_FAST = "too fast"
    TOO_SLOW = "too slow"
    TOO_MANY_CONNECTIONS = "too many connections"
    TOO_MANY_ROOMS = "too many rooms"
    TOO_MANY_TRIES = "too many tries"
    SERVER_FULL = "server full"
    BAD_NAME = "bad name"
    CODE_TAKEN = "code taken"
    NO_SUCH_ROOM = "no such room"
    ROOM_FULL = "room full"
    HOST_BUSY = "host busy"
    DECLINED = "declined"
    WRONG_SECRET = "wrong secret"
    REPLACED = "replaced"
    TOO_MANY_SPECTATORS = "too many spectators"
    UNFIT_RULES = "unfit rules"
    STORE_DOWN = "store down"
    # What the game finds by itself.
    UNREACHABLE = "unreachable"
    CERTIFICATE = "certificate"
    BAD_SERVER = "bad server"
    BROKEN = "broken"
    LOOPBACK_ONLY = "loopback only"
    CANNOT_LISTEN = "cannot listen"
    NOT_A_CODE = "not a code"
    NOT_AN_ADDRESS = "not an address"
    WATCH_LINK = "watch link"
    NOT_ENCRYPTED = "not encrypted"
    CANNOT_STORE = "cannot store"
    ROOM_GONE = "room gone"

    @property
    def may_pass(self) -> bool:
        """Whether a player who has a seat should go on trying."""
        return self in _PASSING


class Rejection(Enum):
    """Why a message has changed nothing, besides what the rules forbid."""

    SPECTATOR = "spectator"
    NOT_THE_HOST = "not the host"
    TOO_EARLY = "too early"
    TOO_LONG = "too long"
    SEAT_LEFT = "seat left"


_PASSING = {
    Problem.UNREACHABLE,
    Problem.CERTIFICATE,
    Problem.TOO_FAST,
    Problem.TOO_SLOW,
    Problem.TOO_MANY_CONNECTIONS,
    Problem.TOO_MANY_ROOMS,
    Problem.SERVER_FULL,
    Problem.STORE_DOWN,
    Problem.NO_SUCH_ROOM,  # The host's game may have another room on that port just now.
}
