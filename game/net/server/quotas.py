"""What each address has used of the server's limits."""

import ipaddress
from collections import Counter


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
