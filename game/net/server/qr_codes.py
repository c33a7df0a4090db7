"""The QR code that the page shows for a room's link."""

import io
import re
from http import HTTPStatus
from urllib.parse import parse_qs

import segno
from websockets.http11 import Request, Response

from game.net.protocol.addresses import CODE, LONGEST_ADDRESS
from game.net.server.pages import answer, path_of

_LINK = re.compile(rf"https?://(?P<host>[\w.:\[\]-]+)(/[\w.~-]+)*/room/{CODE}", re.ASCII)


def qr_code_for(request: Request, host: str) -> Response | None:
    """Only for a room on `host`, so that nobody can show another site's link as this server's."""
    if not path_of(request).endswith("/web/qr.svg"):
        return None
    link = parse_qs(request.path.partition("?")[2]).get("link", [""])[0]
    found = len(link) <= LONGEST_ADDRESS and _LINK.fullmatch(link)
    if not found or found["host"] != host:
        return None
    picture = io.BytesIO()
    code = segno.make_qr(link, mask=2)  # Choosing the best mask would take most of the time.
    code.save(picture, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return answer(HTTPStatus.OK, picture.getvalue(), "image/svg+xml")
