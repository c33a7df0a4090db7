"""A room server under load on each store, beside a bare WebSocket relay that gets the same moves.

Each room plays Duel, a move every two seconds, from addresses of its own in 127.0.0.0/8. So the
server runs with its usual limits, and nothing leaves the machine. It needs Linux.
"""

import asyncio
import gc
import secrets
import sys
import time
from contextlib import closing
from itertools import islice, product
from pathlib import Path
from random import Random
from typing import NamedTuple

import psutil
from msgspec import Struct, json
from websockets.asyncio.client import ClientConnection, connect

from game.cli.serve import allow_many_sockets
from game.net.protocol import messages as m
from game.net.protocol.addresses import CODE_LENGTH, CODE_LETTERS
from game.net.protocol.options import RoomOptions
from game.net.protocol.wire import encode
from game.rules.side import Side
from tools.benchmarks.figures import percentile
from tools.harness.postgres import Postgres
from tools.harness.processes import ServerProcess

RELAY = (sys.executable, str(Path(__file__).with_name("relay.py")))
ROOMS, MOVES_A_ROOM, SECONDS_A_MOVE = 2000, 12, 2.0
_LOOK, _OPTIONS = m.PlayerLook("Ada", "cat"), RoomOptions("duel", clock="10+5", best_of=3)
_LONGEST_SECONDS = 300

Script = list[tuple[Side, bytes]]


class Figures(NamedTuple):
    microseconds: float  # Of the server's processor time, for a move.
    kilobytes: float  # Of its resident memory, for a room.
    median: float  # The milliseconds from sending a move until the opponent has it.
    p99: float


class _Glance(Struct):
    """As much of a message as a player reads, so that the players cost little."""

    type: str
    number: int = 0
    round: int = 0
    turn: Side | None = None
    moves: list[str] = []
    ready: list[Side] = []


_GLANCE = json.Decoder(_Glance)


async def _hear(connection: ClientConnection, kind: str, number: int = 0) -> _Glance:
    while True:
        heard = _GLANCE.decode(data := await connection.recv(decode=False))
        if heard.type == kind and heard.number >= number:
            return heard
        assert heard.type in ("room", "view"), data


class _RelayRoom:
    """It sends what its script says."""

    def __init__(self, index: int, script: Script) -> None:
        self.index, self.script = index, script
        self.lines: dict[Side, ClientConnection] = {}

    async def open(self, url: str) -> None:
        source = (f"127.1.{self.index // 250}.{self.index % 250 + 1}", 0)
        for side in Side:
            self.lines[side] = await connect(
                url, local_addr=source, proxy=None, compression=None, ping_interval=None
            )

    async def move(self, number: int) -> float:
        side, message = self.script[number]
        sent = time.monotonic()
        await self.lines[side].send(message, text=True)
        await self.lines[side.other].recv(decode=False)
        return time.monotonic() - sent


class _ServerRoom(_RelayRoom):
    """It picks among the legal moves, and writes them into the script."""

    async def open(self, url: str) -> None:
        await super().open(url)
        host, guest = self.lines.values()
        await host.send(encode(m.Host(m.VERSION, secrets.token_hex(16), _LOOK, _OPTIONS)))
        await _hear(host, "room")
        await guest.send(encode(m.Join(m.VERSION, secrets.token_hex(16), _LOOK)))
        await _hear(host, "room")
        await host.send(encode(m.Answer(1, True)))
        await _hear(guest, "view")
        self._view, self._rng = await _hear(host, "view"), Random(self.index)

    async def move(self, number: int) -> float:
        view = self._view
        side = view.turn or next(each for each in Side if each not in view.ready)
        move = m.Play(view.number, self._rng.choice(view.moves)) if view.turn else None
        self.script[number:] = [(side, message := encode(move or m.Act(view.round, "next")))]
        sent = time.monotonic()
        await self.lines[side].send(message, text=True)
        self._view = await _hear(self.lines[side.other], "view", view.number + 1)
        delay = time.monotonic() - sent
        await _hear(self.lines[side], "view", view.number + 1)
        return delay


async def _play(room: _RelayRoom, start: float) -> list[float]:
    delays = []
    for number in range(MOVES_A_ROOM):
        await asyncio.sleep(start + number * SECONDS_A_MOVE - time.monotonic())
        delays.append(1000 * await room.move(number))
    return delays


async def _measure(server: ServerProcess, rooms: list[_RelayRoom]) -> Figures:
    process = psutil.Process(server.process.pid)
    empty = process.memory_info().rss
    waiting = zip(rooms, map("".join, product(CODE_LETTERS, repeat=CODE_LENGTH)), strict=False)
    while batch := [room.open(f"{server.url}/room/{code}") for room, code in islice(waiting, 40)]:
        await asyncio.gather(*batch)
    start, before = time.monotonic() + 0.5, sum(process.cpu_times()[:2])
    plays = (_play(room, start + SECONDS_A_MOVE * room.index / len(rooms)) for room in rooms)
    delays = [delay for room in await asyncio.gather(*plays) for delay in room]
    spent, grown = sum(process.cpu_times()[:2]) - before, process.memory_info().rss - empty
    server.process.kill()
    for line in (line for room in rooms for line in room.lines.values()):
        line.transport.abort()
    middle, p99 = percentile(delays, 0.5), percentile(delays, 0.99)
    return Figures(1e6 * spent / len(delays), grown / 1000 / len(rooms), middle, p99)


def _run(server: ServerProcess, rooms: list[_RelayRoom]) -> Figures:
    gc.disable()  # Or this process's own collections would count as the server's delay.
    try:
        with closing(server):
            return asyncio.run(asyncio.wait_for(_measure(server, rooms), _LONGEST_SECONDS))
    finally:
        gc.enable()


def main(count: int = ROOMS) -> None:
    allow_many_sockets()
    scripts: list[Script] = [[] for _ in range(count)]

    def rooms(kind: type[_RelayRoom]) -> list[_RelayRoom]:
        return [kind(*each) for each in enumerate(scripts)]

    found = {"SQLite": _run(ServerProcess(), rooms(_ServerRoom))}
    found["Relay"] = relay = _run(ServerProcess(command=RELAY), rooms(_RelayRoom))
    with closing(Postgres(syncs=True)) as postgres:
        server = ServerProcess("--store", postgres.new_database())
        found["PostgreSQL"] = _run(server, rooms(_ServerRoom))
    for name, each in found.items():
        print(
            f"{name}, {count} rooms: {each.microseconds:.0f} µs a move "
            f"({each.microseconds / relay.microseconds:.1f}×), {each.kilobytes:.0f} KB a room, "
            f"median {each.median:.2f} ms, p99 {each.p99:.1f} ms ({each.p99 / relay.p99:.1f}×)"
        )
