"""What each address has used of the server's limits."""

import ipaddress
from collections import Counter

from game.net.protocol.limits import Allowance, Limits


def origin_of(host: str) -> str:
    """An IPv6 customer has a whole /64, which therefore counts as one address."""
    try:
        address = ipaddress.ip_address(host.strip().partition("%")[0])
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))
    return str(address)


class Tally(Counter[str]):
    """It forgets an address whose count is back at 0."""

    def drop(self, address: str) -> None:
        self[address] -= 1
        if self[address] <= 0:
            del self[address]


class FailedJoins:
    def __init__(self, limits: Limits) -> None:
        self._most = limits.failed_joins
        self._left: dict[str, Allowance] = {}

    def add(self, address: str, now: float) -> None:
        self._left.setdefault(address, Allowance(self._most, self._most / 60, now)).take(now)

    def are_too_many(self, address: str, now: float) -> bool:
        return address in self._left and self._left[address].left(now) < 1

    def sweep(self, now: float) -> None:
        self._left = {key: left for key, left in self._left.items() if left.left(now) < self._most}
