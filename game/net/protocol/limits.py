"""What a server allows. docs/network.md lists these."""

from dataclasses import dataclass

MESSAGE_BYTES = 4096
NESTING = 4
LONGEST_LOG = 240  # Of a round, which has three words at most beside its moves.
LONGEST_GAME = 1000  # Of a variant, written out. With the longest log, it fits in a message.
LONGEST_TIMED_GAME = 100  # With a clock the log holds times too, and leaves less room.
FALL_SECONDS = 0.5  # After a move no clock runs for so long, while it is shown.
MOST_PENDING = 4  # Two drops of an Extra Turn, a resignation, and one to spare.
UNSENT_BYTES = 65_536  # A peer that lets more than this pile up has stopped reading.


@dataclass(frozen=True)
class Limits:
    messages_a_second: float = 20
    burst: float = 60
    connections: float = 32  # This and the next two are for each address.
    rooms: float = 16
    failed_joins: float = 10  # In a minute.
    all_rooms: float = 10_000
    hello_seconds: float = 5
    idle_seconds: float = 1800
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
