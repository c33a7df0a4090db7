"""All that a game and a server say to each other, as typed JSON. Neither trusts the other."""

import hashlib
import re
from itertools import accumulate
from typing import Annotated, Literal, TypeVar

from msgspec import DecodeError, Meta, Struct, json, structs

from game.match.clock import CLOCKS, TimeControl
from game.match.setup import Length, Setup
from game.modes.network import CLAIM, NEXT, RESIGN, TIME, most_moves, network_setup
from game.net.protocol.addresses import CODE
from game.net.protocol.limits import (
    LONGEST_GAME,
    LONGEST_LOG,
    LONGEST_TIMED_GAME,
    MESSAGE_BYTES,
    MOST_PENDING,
    NESTING,
)
from game.net.protocol.problems import Problem
from game.rules.fourdrop.variant import Variant
from game.rules.power import POWER_LETTERS
from game.rules.refusal import RefusedError
from game.rules.side import Side

VERSION = 1
_WORD = f"([{''.join(POWER_LETTERS)}]?[1-9]|{RESIGN}|{CLAIM}|{NEXT})"

Word = Annotated[str, Meta(pattern=rf"^{_WORD}\Z")]
OwnEntry = Annotated[str, Meta(pattern=rf"^[RY] {_WORD}\Z")]
Entry = Annotated[str, Meta(pattern=rf"^[RY] ({_WORD}(\+[1-9][0-9]{{0,6}})?|{TIME})\Z")]
Entries = Annotated[tuple[Entry, ...], Meta(max_length=LONGEST_LOG)]
Pending = Annotated[tuple[OwnEntry, ...], Meta(max_length=MOST_PENDING)]
Code = Annotated[str, Meta(pattern=rf"^{CODE}\Z")]
Hex = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Feeling = Literal["hello", "nice", "oops", "think", "thanks", "again"]


class _Part(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    pass


class PlayerLook(_Part, frozen=True):
    name: Annotated[str, Meta(max_length=80)]
    face: Annotated[str, Meta(pattern=r"^[a-z_-]{1,24}\Z")]


def _is_fit(variant: Variant) -> bool:
    """Nobody's tokens count on the network, and every round has to fit in a log."""
    return not variant.paid_in_tokens and most_moves(variant) + 3 <= LONGEST_LOG


class RoomOptions(_Part, frozen=True, omit_defaults=True):
    game: str  # `race`, or what `write_game` gives.
    best_of: Length
    clock: TimeControl | None = None

    def __post_init__(self) -> None:
        longest = LONGEST_TIMED_GAME if self.clock else LONGEST_GAME
        if self.clock and (self.is_race or self.clock not in CLOCKS):
            raise RefusedError(Problem.UNFIT_RULES)
        if len(self.game) > longest or not (self.is_race or _is_fit(self.setup().variant)):
            raise RefusedError(Problem.UNFIT_RULES)

    @property
    def is_race(self) -> bool:
        return self.game == "race"

    def setup(self) -> Setup:
        return structs.replace(network_setup(self.game, self.best_of), clock=self.clock)


class RoomInfo(_Part, frozen=True):
    """All about a room that never changes. It is the room's identity, on any server."""

    code: Code
    options: RoomOptions
    seed: Hex  # Each round's chips follow from it.
    looks: tuple[PlayerLook, PlayerLook]  # Red's, then Yellow's.
    keys: tuple[Hex, Hex]  # The hashes of the seats' secrets.

    def side_of(self, secret: str) -> Side | None:
        return dict(zip(self.keys, Side, strict=True)).get(key_of(secret))


class Testimony(_Part, frozen=True):
    """What one player knows of the round."""

    round: Count
    log: Entries = ()  # As a server confirmed it.
    pending: Pending = ()  # The player's own entries since, saved before they were sent.
    away: Count = 0  # The seconds since the player was last in the room.
    closed: Count = 0  # Part of this protocol's form, though nothing reads it.


class WireMessage(_Part, frozen=True, tag=str.lower, rename={"info": "charter"}):
    pass


class Host(WireMessage, frozen=True):
    version: int
    secret: Hex
    look: PlayerLook
    options: RoomOptions


class Join(WireMessage, frozen=True):
    version: int
    secret: Hex
    look: PlayerLook
    race: bool


class Rejoin(WireMessage, frozen=True):
    version: int
    secret: Hex
    info: RoomInfo
    testimony: Testimony


class Answer(WireMessage, frozen=True):
    knock: Count
    accept: bool


class PlayWord(WireMessage, frozen=True, tag="play"):
    round: Count
    number: Count  # The place that it claims in the round's log.
    word: Word


class Emote(WireMessage, frozen=True):
    feeling: Feeling


class Waiting(WireMessage, frozen=True):
    """For a guest, for the host's answer, or for the other player's log."""


class Knock(WireMessage, frozen=True):
    number: Count
    look: PlayerLook


class RoomState(WireMessage, frozen=True, tag="state", omit_defaults=True):
    info: RoomInfo
    round: Count
    log: Entries
    present: bool  # Whether the opponent is.
    spent: Count = 0  # The milliseconds that the running clock has run since the last entry.


class Played(WireMessage, frozen=True):
    round: Count
    number: Count
    entry: Entry


class Rejected(WireMessage, frozen=True):
    play: PlayWord
    reason: Annotated[str, Meta(max_length=40)]


class Presence(WireMessage, frozen=True):
    present: bool


class Refusal(WireMessage, frozen=True, tag="refused"):
    """The last message on a connection. Every version must keep its form."""

    problem: Problem


class _Versioned(Struct):
    version: int = VERSION


Hello = Host | Join | Rejoin
ToServer = Hello | Answer | PlayWord | Emote
ToGame = Waiting | Knock | RoomState | Played | Rejected | Presence | Emote | Refusal

encode = json.Encoder().encode
_TO_SERVER: json.Decoder[ToServer] = json.Decoder(ToServer)
_TO_GAME: json.Decoder[ToGame] = json.Decoder(ToGame)
_VERSIONED = json.Decoder(_Versioned)
_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_T = TypeVar("_T")


def key_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()[:32]


def read_hello(data: bytes) -> Hello:
    """The version is read first, since another version's hello may have any other fields."""
    version = _read(_VERSIONED, data).version
    if version != VERSION:
        raise RefusedError(Problem.OLD_GAME if version < VERSION else Problem.NEW_GAME)
    if not isinstance(hello := read_from_game(data), Hello):
        raise RefusedError(Problem.MALFORMED)
    return hello


def read_from_game(data: bytes) -> ToServer:
    return _read(_TO_SERVER, data)


def read_from_server(data: bytes) -> ToGame:
    return _read(_TO_GAME, data)


def _read(decoder: json.Decoder[_T], data: bytes) -> _T:
    if len(data) > MESSAGE_BYTES or _is_too_deep(data):
        raise RefusedError(Problem.MALFORMED)
    try:
        return decoder.decode(data)
    except (DecodeError, UnicodeError):
        raise RefusedError(Problem.MALFORMED) from None


def _is_too_deep(data: bytes) -> bool:
    if data.count(b"[") + data.count(b"{") <= NESTING:
        return False
    steps = ((byte in b"[{") - (byte in b"]}") for byte in _STRING.sub(b"", data))
    return any(depth > NESTING for depth in accumulate(steps))
