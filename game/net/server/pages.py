"""The guest's page over plain HTTP: a fixed table of files, so that no request names a path.

The page stands at `room/CODE` and `watch/CODE`, and at `room/` as the form for hosting. From each
of these its files are at `../web/NAME`, under whatever prefix a proxy gives the server.
"""

import gzip
import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from http import HTTPStatus
from pathlib import Path, PurePosixPath

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from game.net.server.derived import derived_files
from game.system.paths import DATA

WEB = DATA / "web"
_PAGE = "index.html"
_TEXT = "text/plain; charset=utf-8"
# Python's own table is the system's, and Windows may call a script plain text.
_KINDS = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
    ".ttf": "font/ttf",
    ".txt": _TEXT,
}
_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",  # No string can become markup, so a name stays text.
)
_GUARDS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "X-Robots-Tag": "noindex",
    "Cache-Control": "no-cache",  # A browser keeps each file, and asks whether it has changed.
    "Connection": "close",
}
ROOM_PATH = re.compile(r".*/(room|watch)/(?P<code>[^/]*)")
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)


@dataclass(frozen=True)
class _File:
    kind: str
    plain: bytes
    packed: bytes
    tag: str


def answer(status: HTTPStatus, body: bytes = b"", kind: str = _TEXT, **headers: str) -> Response:
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    if status is not HTTPStatus.NOT_MODIFIED:
        named |= {"Content-Type": kind, "Content-Length": str(len(body))}
    return Response(status.value, status.phrase, Headers(_GUARDS | named), body)


def path_of(request: Request) -> str:
    """Chat programs add a query to a link."""
    return request.path.partition("?")[0]


def _read(folder: Path) -> dict[str, bytes]:
    files = (file for file in folder.rglob("*") if file.suffix in _KINDS)
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


@cache
def _table() -> Mapping[str, _File]:
    return {
        name: _File(
            _KINDS[PurePosixPath(name).suffix],
            content,
            gzip.compress(content, mtime=0),
            f'W/"{hashlib.sha256(content).hexdigest()[:20]}"',
        )
        for name, content in (_read(WEB) | derived_files()).items()
    }


def _send(name: str, asked: Headers) -> Response | None:
    if not (file := _table().get(name)):
        return None
    headers = {"ETag": file.tag, "Vary": "Accept-Encoding"}
    if any(file.tag in tags for tags in asked.get_all("If-None-Match")):
        return answer(HTTPStatus.NOT_MODIFIED, b"", file.kind, **headers)
    if _TAKES_GZIP.search(",".join(asked.get_all("Accept-Encoding"))):
        return answer(HTTPStatus.OK, file.packed, file.kind, Content_Encoding="gzip", **headers)
    return answer(HTTPStatus.OK, file.plain, file.kind, **headers)


def page_for(request: Request, offers_hosting: bool) -> Response | None:
    path = path_of(request)
    if room := ROOM_PATH.fullmatch(path):
        is_form = offers_hosting and path.endswith("/room/")
        return _send(_PAGE, request.headers) if room["code"] or is_form else None
    _, in_web, name = path.rpartition("/web/")
    if in_web:
        return None if name == _PAGE else _send(name, request.headers)
    if path.endswith("/") and offers_hosting and "/room/" not in path and "/watch/" not in path:
        return answer(HTTPStatus.FOUND, Location="room/")
    return None
