"""Messages as bytes. Neither end trusts the other."""

import re
from itertools import accumulate
from typing import TypeVar

from msgspec import DecodeError, Struct, json

from game.net.protocol.limits import MESSAGE_BYTES, NESTING, SERVER_MESSAGE_BYTES
from game.net.protocol.messages import VERSION, Hello, ToClient, ToServer
from game.net.protocol.problems import Problem
from game.rules.refusal import RefusedError


class _Versioned(Struct):
    version: int = VERSION


encode = json.Encoder().encode
_TO_SERVER: json.Decoder[ToServer] = json.Decoder(ToServer)
_TO_CLIENT: json.Decoder[ToClient] = json.Decoder(ToClient)
_VERSIONED = json.Decoder(_Versioned)
_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_T = TypeVar("_T")


def malformed(detail: str) -> RefusedError:
    return RefusedError(Problem.MALFORMED, detail=detail[:200])


def read_hello(data: bytes) -> Hello:
    """The version is read first, since another version's hello may have any other fields."""
    version = _read(_VERSIONED, data, MESSAGE_BYTES).version
    if version != VERSION:
        raise RefusedError(Problem.OLD_GAME if version < VERSION else Problem.NEW_GAME)
    if not isinstance(hello := read_from_client(data), Hello):
        raise malformed("The first message is a hello - at `$.type`")
    return hello


def read_from_client(data: bytes) -> ToServer:
    return _read(_TO_SERVER, data, MESSAGE_BYTES)


def read_from_server(data: bytes) -> ToClient:
    return _read(_TO_CLIENT, data, SERVER_MESSAGE_BYTES)


def _read(decoder: json.Decoder[_T], data: bytes, most_bytes: int) -> _T:
    if len(data) > most_bytes or _is_too_deep(data):
        raise malformed(f"A message has at most {most_bytes} bytes, nested {NESTING} deep")
    try:
        return decoder.decode(data)
    except (DecodeError, UnicodeError) as error:
        raise malformed(str(error)) from None


def _is_too_deep(data: bytes) -> bool:
    if data.count(b"[") + data.count(b"{") <= NESTING:
        return False
    steps = ((byte in b"[{") - (byte in b"]}") for byte in _STRING.sub(b"", data))
    return any(depth > NESTING for depth in accumulate(steps))
