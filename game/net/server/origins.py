"""Keeps the pages of other sites away from a server, though they run in its players' browsers."""

import ipaddress
from urllib.parse import urlsplit

from websockets.datastructures import Headers

# Nobody can register a name under these.
_HOME_ENDINGS = (".local", ".localhost", ".internal", ".home.arpa")


def host_of(headers: Headers, behind_proxy: bool) -> str:
    """The name and port by which the client reached the server."""
    forwarded = headers.get_all("X-Forwarded-Host") if behind_proxy else []
    return ",".join(forwarded or headers.get_all("Host")).rpartition(",")[2].strip().lower()


def is_own_page(origin: str, host: str) -> bool:
    return origin.lower() in (f"http://{host}", f"https://{host}")


def is_home_name(host: str) -> bool:
    """A site can point its own name at a home's address, and would then pass as the game's page."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        if "." in name and not name.endswith(_HOME_ENDINGS):
            ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
