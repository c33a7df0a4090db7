"""Finds out at which of its addresses, if any, an announced room answers."""

import asyncio
from contextlib import closing

from msgspec import Struct, json

from game.net.client.link import HEAD_START_SECONDS
from game.net.protocol.limits import MESSAGE_BYTES

_ANSWER_SECONDS = 4


class _Health(Struct):
    protocol: int
    room: str | None = None


async def first_to_answer(hosts: list[str], port: int, code: str) -> str | None:
    """The server's URL. Each address has a head start on the next, and none waits for another."""
    asking = [
        asyncio.create_task(_ask(host, port, code, after=index * HEAD_START_SECONDS))
        for index, host in enumerate(hosts)
    ]
    try:
        for answer in asyncio.as_completed(asking):
            if url := await answer:
                return url
        return None
    finally:
        for task in asking:
            task.cancel()


async def _ask(host: str, port: int, code: str, after: float) -> str | None:
    await asyncio.sleep(after)
    place = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    try:
        async with asyncio.timeout(_ANSWER_SECONDS):
            reader, writer = await asyncio.open_connection(host, port, limit=MESSAGE_BYTES)
            with closing(writer):
                writer.write(f"GET /health HTTP/1.1\r\nHost: {place}\r\n\r\n".encode())
                await reader.readuntil(b"\r\n\r\n")
                health = json.decode(await reader.readuntil(b"}"), type=_Health)
    except (OSError, EOFError, asyncio.LimitOverrunError, ValueError, RecursionError):
        return None
    # The host's game may have been started again, with another room on the same port.
    return f"ws://{place}" if health.room in (None, code) else None
