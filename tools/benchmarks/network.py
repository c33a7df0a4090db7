"""A room server under load, beside a bare WebSocket relay that gets the same messages.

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
from websockets.asyncio.client import ClientConnection, connect

from game.cli.serve import allow_many_sockets
from game.modes.network import NEXT
from game.net.protocol import messages as m
from game.net.protocol.addresses import CODE_LENGTH, CODE_LETTERS
from game.net.protocol.referee import Referee, entry_of
from game.rules.side import Side
from tools.benchmarks.figures import percentile
from tools.harness.friend import MOVES
from tools.harness.processes import GAME, ServerProcess

RELAY = (sys.executable, str(Path(__file__).with_name("relay.py")))
SECONDS_A_MOVE, MOVES_A_ROOM = 2.0, 15
_LOOK, _OPTIONS = m.PlayerLook("Ada", "cat"), m.RoomOptions("duel", 3)

Pair = dict[Side, ClientConnection]
Script = list[tuple[Side, bytes]]


class Figures(NamedTuple):
    microseconds: float  # Of the server's processor time, for a move.
    kilobytes: float  # Of its resident memory, for a room.
    median: float  # The milliseconds from sending a move until the opponent has it.
    p99: float


def _script(info: m.RoomInfo, rng: Random) -> Script:
    referee, script = Referee(info, 0), Script()
    while len(script) < MOVES_A_ROOM:
        side, number = referee.match.state.turn, len(referee.log)
        if referee.outcome:
            turns = zip(Side, (number, number + 1), strict=True)
            script += [(each, m.encode(m.PlayWord(referee.number, at, NEXT))) for each, at in turns]
            referee = Referee(info, referee.number + 1)
            continue
        word = next(w for w in rng.sample(MOVES, len(MOVES)) if referee.attempt(entry_of(side, w)))
        script.append((side, m.encode(m.PlayWord(referee.number, number, word))))
    return script[:MOVES_A_ROOM]


async def _open_room(url: str, index: int, code: str, is_relay: bool) -> tuple[Pair, Script]:
    source = (f"127.1.{index // 250}.{index % 250 + 1}", 0)
    host, guest = [
        await connect(
            f"{url}/room/{code}",
            local_addr=source,
            proxy=None,
            compression=None,
            ping_interval=None,
        )
        for _ in Side
    ]
    info = m.RoomInfo(code, _OPTIONS, "0" * 32, (_LOOK, _LOOK), ("0" * 32, "1" * 32))
    if not is_relay:
        await host.send(m.encode(m.Host(m.VERSION, secrets.token_hex(16), _LOOK, _OPTIONS)))
        await host.recv()
        await guest.send(m.encode(m.Join(m.VERSION, secrets.token_hex(16), _LOOK, False)))
        await guest.recv(), await host.recv()
        await host.send(m.encode(m.Answer(1, True)))
        await guest.recv()
        state = m.read_from_server(await host.recv(decode=False))
        assert isinstance(state, m.RoomState)
        info = state.info
    return dict(zip(Side, (host, guest), strict=True)), _script(info, Random(index))


async def _play(pair: Pair, script: Script, start: float, is_relay: bool) -> list[float]:
    delays = []
    for number, (side, message) in enumerate(script):
        await asyncio.sleep(start + number * SECONDS_A_MOVE - time.monotonic())
        sent = time.monotonic()
        await pair[side].send(message, text=True)
        await pair[side.other].recv()
        delays.append(1000 * (time.monotonic() - sent))
        assert is_relay or b'"played"' in await pair[side].recv(decode=False)
    return delays


async def _measure(server: ServerProcess, count: int, is_relay: bool) -> Figures:
    process = psutil.Process(server.process.pid)
    empty = process.memory_info().rss
    codes = map("".join, islice(product(CODE_LETTERS, repeat=CODE_LENGTH), count))
    rooms, waiting = [], enumerate(codes)
    while batch := [_open_room(server.url, *each, is_relay) for each in islice(waiting, 40)]:
        rooms += await asyncio.gather(*batch)
    gc.freeze()  # Or this process's own collections would count as the server's delay.
    start, before = time.monotonic() + 0.5, sum(process.cpu_times()[:2])
    plays = (
        _play(*room, start + SECONDS_A_MOVE * index / count, is_relay)
        for index, room in enumerate(rooms)
    )
    delays = [delay for room in await asyncio.gather(*plays) for delay in room]
    spent, grown = sum(process.cpu_times()[:2]) - before, process.memory_info().rss - empty
    server.process.kill()
    await asyncio.gather(*(each.close() for pair, _ in rooms for each in pair.values()))
    gc.unfreeze()
    middle, p99 = percentile(delays, 0.5), percentile(delays, 0.99)
    return Figures(1e6 * spent / len(delays), grown / 1000 / count, middle, p99)


def main() -> None:
    allow_many_sockets()
    for count in (200, 2000):
        found = {}
        for name, command in (("relay", RELAY), ("server", GAME)):
            with closing(ServerProcess(command=command)) as server:
                found[name] = each = asyncio.run(_measure(server, count, command is RELAY))
            print(
                f"{name}, {count} rooms: {each.microseconds:.0f} µs a move, "
                f"{each.kilobytes:.1f} KB a room, {each.median:.2f} ms, p99 {each.p99:.1f} ms"
            )
        print(f"  server / relay: {found['server'].microseconds / found['relay'].microseconds:.2f}")
