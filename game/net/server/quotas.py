"""What each address has used of the server's limits."""

import ipaddress
import time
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


class _Rates:
    """For each address, so many in a minute."""

    def __init__(self, most: float) -> None:
        self._most = most
        self._used: dict[str, Allowance] = {}

    def take(self, address: str) -> bool:
        now = time.monotonic()
        return self._used.setdefault(address, Allowance(self._most, self._most / 60, now)).take(now)

    def is_spent(self, address: str) -> bool:
        return address in self._used and self._used[address].left(time.monotonic()) < 1

    def forget_the_quiet(self) -> None:
        now = time.monotonic()
        self._used = {key: each for key, each in self._used.items() if each.left(now) < self._most}


class Gate:
    """The counts outlast a connection, so coming again evades none of them."""

    def __init__(self, limits: Limits) -> None:
        self.connections = Tally()
        self.hellos, self.failed_joins = _Rates(limits.hellos), _Rates(limits.failed_joins)

    def forget_the_quiet(self) -> None:
        self.hellos.forget_the_quiet()
        self.failed_joins.forget_the_quiet()
