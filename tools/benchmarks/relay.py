"""The least that a WebSocket server can do for two players: pass each message to the other."""

import asyncio
import json
import socket

from websockets.asyncio.server import ServerConnection, serve

_LIFE_SECONDS = 600
_rooms: dict[str, list[ServerConnection]] = {}


async def _attend(connection: ServerConnection) -> None:
    assert connection.request
    (room := _rooms.setdefault(connection.request.path, [])).append(connection)
    async for message in connection:
        await room[room[0] is connection].send(message)


async def _run() -> None:
    """It pings as often as the room server does."""
    listener = socket.create_server(("127.0.0.1", 0))
    async with serve(_attend, sock=listener, compression=None, ping_interval=10):
        print(json.dumps({"url": f"ws://127.0.0.1:{listener.getsockname()[1]}"}), flush=True)
        await asyncio.sleep(_LIFE_SECONDS)


if __name__ == "__main__":
    asyncio.run(_run())
