"""Room codes and server addresses, as a player types them."""

import ipaddress
import re
import secrets
from urllib.parse import urlsplit

from game.language.writing import plain_code
from game.net.protocol.problems import Problem
from game.rules.refusal import RefusedError

CODE_LETTERS = "ACDEFHJKMNPQRTUWXY3479"  # No two look alike, in either case.
CODE_LENGTH = 6
CODE = f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}"
WATCH_LENGTH = 10
WATCH_CODE = f"[{CODE_LETTERS}]{{{WATCH_LENGTH}}}"
PORT = 21421
LOOPBACK = "127.0.0.1"
LONGEST_ADDRESS = 200
# The internet routes none of these. Tailscale's tunnels use 100.64.0.0/10.
_PRIVATE = [
    ipaddress.ip_network(network)
    for network in (
        *("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "fc00::/7"),
        *("169.254.0.0/16", "fe80::/10", "127.0.0.0/8", "::1", "0.0.0.0", "::"),
    )
]

# A Cyrillic keyboard has letters that look the same.
_AS_LATIN = str.maketrans("АСЕНКМРТУХасенкмртух", "ACEHKMPTYX" * 2)
_PUNCTUATION = "()<>«»「」*#.,!"  # Around a code or an address, in a sentence or in bold type.
_WIDE_DOT = "\N{IDEOGRAPHIC FULL STOP}"

_URL = re.compile(
    r"wss?://(\[[0-9a-f:.]+\]|[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*\.?)(:[0-9]{1,5})?(/[\w.~-]+)*",
    re.ASCII | re.IGNORECASE,
)
# A link may stand among other words, in brackets, or before a full stop.
_LINK = re.compile(
    r"""(?P<place>(?:(?:http|ws)s?://|(?<![^\s<("'“‘«`*]))(?:\[[0-9a-f:.]+\]|[\w.-]+)[\w.:/~-]*?)
    /(?P<kind>room|watch)/(?P<code>[a-z0-9]*)""",
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def read_code(text: str) -> str | None:
    code = re.sub(r"[\s-]", "", text).strip(_PUNCTUATION).upper()
    return code if re.fullmatch(CODE, code) else None


def read_address(text: str) -> str:
    """A server's URL. A bare host is taken for a game at home, on the usual port."""
    if link := _LINK.search(text[:LONGEST_ADDRESS]):
        text = link["place"]
        if "://" not in text and not re.search(r":[0-9]+(/|$)", text):
            text = f"wss://{text}"  # A browser hides the scheme, and a link from home has a port.
    text = re.sub("(?i)^http(?=s?://)", "ws", text.strip().strip(_PUNCTUATION).rstrip("/"))
    url = text if "://" in text else f"ws://{text}"
    try:
        if len(url) > LONGEST_ADDRESS or not _URL.fullmatch(url) or urlsplit(url).port == 0:
            raise ValueError(url)
    except ValueError:
        raise RefusedError(Problem.NOT_AN_ADDRESS) from None
    parts = urlsplit(url)
    port = "" if "://" in text or parts.port else f":{PORT}"
    return f"{parts.scheme}://{parts.netloc.lower()}{port}{parts.path}"


def tidied(typed: str) -> str:
    """Without what an input method or a chat program adds to a code or an address."""
    return " ".join(plain_code(typed).replace(_WIDE_DOT, ".").split())


def read_invitation(text: str) -> tuple[str | None, str]:
    """The address and the code in what was typed. Either may be left out."""
    text = tidied(text)
    if code := read_code(text.translate(_AS_LATIN)):
        return None, code
    if link := _LINK.search(text[:LONGEST_ADDRESS]):
        is_watch = link["kind"].lower() == "watch"
        if is_watch or not (code := read_code(link["code"])):
            raise RefusedError(Problem.WATCH_LINK if is_watch else Problem.NOT_A_CODE)
        return read_address(link[0]), code
    place, _, rest = text.partition(" ")
    code = read_code(rest.translate(_AS_LATIN))
    if (rest and not code) or not re.search(r"[.:]|^localhost$", place, re.IGNORECASE):
        raise RefusedError(Problem.NOT_A_CODE)
    return read_address(place), code or ""


def is_loopback(url: str) -> bool:
    """By the address as written, since looking a name up would itself leave the machine."""
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_private(host: str) -> bool:
    """Whether plain text to this IP address stays off the internet."""
    address = ipaddress.ip_address(host)
    address = getattr(address, "ipv4_mapped", None) or address
    return any(address in network for network in _PRIVATE)


def url_of(host: str, port: int) -> str:
    return f"ws://[{host}]:{port}" if ":" in host else f"ws://{host}:{port}"


def page_link(address: str, kind: str, code: str) -> str:
    """Where a browser finds a `room`, or a `watch`."""
    return f"http{address.removeprefix('ws')}/{kind}/{code}"


def short(url: str) -> str:
    """As `read_address` would take it."""
    return url.removeprefix("ws://").removesuffix(f":{PORT}") if urlsplit(url).port else url
