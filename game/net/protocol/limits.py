"""What a server allows. docs/server.md lists these."""

from dataclasses import dataclass

MESSAGE_BYTES = 4096
SERVER_MESSAGE_BYTES = 32_768
NESTING = 8
COMMANDS_A_MESSAGE = 200
MOST_COMMANDS = 4000  # A longer match has no further round. Only many draws could lead there.
FALL_SECONDS = 0.5  # After a move no clock runs for so long, while it is shown.
UNSENT_BYTES = 262_144  # A peer that lets more than this pile up has stopped reading.
DAY = 86_400


@dataclass(frozen=True)
class Limits:
    messages_a_second: float = 20
    burst: float = 60
    connections: float = 32  # This and the next three are for each address.
    rooms: float = 16
    hellos: float = 240  # In a minute. Each may cost a replay of a whole match.
    failed_joins: float = 10  # In a minute.
    all_rooms: float = 10_000
    spectators: float = 20  # Of one room, on one server.
    hello_seconds: float = 5
    idle_seconds: float = 1800  # A room that has no guest yet is kept for so long,
    keep_seconds: float = 7 * DAY  # a match for so long after its last change,
    keep_slow_seconds: float = 30 * DAY  # and a slow one, with or without a guest, for so long.
    claim_seconds: float = 60


class Allowance:
    """A token bucket."""

    __slots__ = ("_at", "_left", "_most", "_rate")

    def __init__(self, most: float, a_second: float, now: float) -> None:
        self._most, self._rate, self._left, self._at = most, a_second, most, now

    def left(self, now: float) -> float:
        return min(self._left + (now - self._at) * self._rate, self._most)

    def take(self, now: float) -> bool:
        """Says whether there was one to take."""
        left = self.left(now)
        self._left, self._at = left - (left >= 1), now
        return left >= 1
