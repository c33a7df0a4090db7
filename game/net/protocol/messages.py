"""All that a client and a server say to each other, as typed JSON. docs/protocol.md explains it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.match.setup import Setup
from game.net.protocol.addresses import CODE, WATCH_CODE
from game.net.protocol.options import RoomOptions
from game.net.protocol.problems import Problem
from game.rules.outcome import Ending
from game.rules.power import POWER_LETTERS, Power
from game.rules.side import Side

VERSION = 2

Word = Annotated[str, Meta(pattern=rf"^[{''.join(POWER_LETTERS)}]?[1-9]\Z")]
Code = Annotated[str, Meta(pattern=rf"^{CODE}\Z")]
WatchCode = Annotated[str, Meta(pattern=rf"^{WATCH_CODE}\Z")]
Hex = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Milliseconds = Annotated[int, Meta(ge=0, le=10**10)]
Feeling = Literal["hello", "nice", "oops", "think", "thanks", "again"]
Action = Literal["resign", "leave", "claim", "next", "draw", "decline"]


class _Part(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    pass


class WireMessage(_Part, frozen=True, tag=str.lower):
    pass


class PlayerLook(_Part, frozen=True):
    name: Annotated[str, Meta(max_length=80)]
    face: Annotated[str, Meta(pattern=r"^[a-z_-]{1,24}\Z")] = "robot"


# What a client says. Its first message is one of the first six.


class Peek(WireMessage, frozen=True):
    """Asks what a room is for, without taking a seat."""

    version: int


class Watch(WireMessage, frozen=True):
    version: int


class Host(WireMessage, frozen=True):
    version: int
    secret: Hex
    look: PlayerLook
    options: RoomOptions
    log: bool = False  # Whether it wants `Commands`, as a client that keeps the match does.


class Join(WireMessage, frozen=True):
    version: int
    secret: Hex
    look: PlayerLook
    log: bool = False


class Rejoin(WireMessage, frozen=True):
    version: int
    secret: Hex
    log: bool = False


class Glance(WireMessage, frozen=True):
    """Asks once for what `Rejoin` with `log` would be told, and leaves the seat as it is."""

    version: int
    secret: Hex


class Answer(WireMessage, frozen=True):
    knock: Count
    accept: bool


class Play(WireMessage, frozen=True):
    number: Count  # Of the view that it answers.
    move: Word


class Act(WireMessage, frozen=True):
    round: Count  # Of the view. It may cross the opponent's move, so it names no number.
    action: Action


class Emote(WireMessage, frozen=True):
    feeling: Feeling
    side: Side | None = None  # The server adds it.


class Ping(WireMessage, frozen=True):
    """It is sent back. A page cannot see WebSocket pings, and tests its line with this."""


# What a server says.


class Invitation(WireMessage, frozen=True):
    code: Code
    host: PlayerLook
    options: RoomOptions
    is_open: bool  # Whether the second seat is free.


class Sitter(_Part, frozen=True):
    look: PlayerLook
    present: bool
    has_left: bool  # For good, so that there will be no rematch.


class Knock(_Part, frozen=True):
    number: Count
    look: PlayerLook


class RoomState(WireMessage, frozen=True, tag="room"):
    """Who is there. Until there is a `yellow`, a guest waits for the host's answer."""

    you: Side | None  # None for a spectator.
    code: Code | None  # A spectator is not told.
    watch: WatchCode | None
    options: RoomOptions
    red: Sitter
    yellow: Sitter | None
    knock: Knock | None
    draw_offer: Side | None
    claim_in: Milliseconds | None  # How soon this player may claim, if the other is away.


class ClocksView(_Part, frozen=True, rename={"red": "R", "yellow": "Y"}):
    red: Milliseconds
    yellow: Milliseconds
    running: Side | None
    starts_in: Milliseconds  # While the last move is being shown.


class PowerView(_Part, frozen=True):
    power: Power
    letter: str
    price: int


class BoardView(_Part, frozen=True):
    size: tuple[int, int]
    line: int  # So many in a line win.
    cells: str
    chips: list[str]
    ice: list[int]
    purses: dict[Side, int] | None
    powers: dict[Side, list[PowerView]]
    second_drop: bool


class RaceView(_Part, frozen=True):
    total: int
    target: int  # Whoever lands on it loses.
    steps: list[int]


class MoveView(_Part, frozen=True):
    """`effect` is `add` in a race, and otherwise that of the move's power, or `drop`."""

    side: Side
    move: Word
    effect: str
    hole: str | None = None
    power: Power | None = None
    gain: int = 0


class ResultView(_Part, frozen=True):
    winner: Side | None
    ending: Ending
    holes: list[str]  # Of the winning line.


class View(WireMessage, frozen=True):
    """All that a client needs to show a match and to play it."""

    number: Count  # It grows with every command, through all of a room's matches.
    round: Count  # So does this, with every round.
    turn: Side | None
    moves: list[Word]  # The legal ones.
    board: BoardView | None
    race: RaceView | None
    clocks: ClocksView | None
    last: MoveView | None  # The round's last move.
    events: list[Literal["began", "moved", "ended", "decided"]]  # Since the view before.
    result: ResultView | None
    wins: dict[Side, int]
    winner: Side | None  # Of the match.
    walked_out: Side | None
    ready: list[Side]  # Who has asked for the next round.


class Commands(WireMessage, frozen=True):
    """A part of the match in its saved form. All parts come before the view that they lead to."""

    match: Count  # It counts a room's rematches.
    setup: Setup | None  # With the first part.
    start: Count
    entries: list[tuple[Side, Annotated[str, Meta(max_length=200)]]]


class Rejected(WireMessage, frozen=True):
    """A `Play`, an `Act` or an `Answer` has changed nothing."""

    reason: Annotated[str, Meta(max_length=40)]


class Refusal(WireMessage, frozen=True, tag="refused", omit_defaults=True):
    """The last message on a connection. Without `detail`, every version can read it."""

    problem: Problem
    detail: Annotated[str, Meta(max_length=200)] = ""  # Which field is malformed, and how.


Hello = Peek | Watch | Host | Join | Rejoin | Glance
ToServer = Hello | Answer | Play | Act | Emote | Ping
ToClient = Invitation | RoomState | View | Commands | Rejected | Emote | Ping | Refusal
