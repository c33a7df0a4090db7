"""Plays seeded matches while players, servers and the database are killed at random moments.

`uv run -m tools.soak.net_kills --matches 200`. Everything stays on loopback, and it needs Linux.
A player is a task here. Killing one cuts its socket, and leaves it nothing but its secret.
"""

import argparse
import asyncio
import json
import sqlite3
import ssl
import time
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from game.net.protocol.addresses import CODE_LENGTH, CODE_LETTERS
from game.net.protocol.messages import VERSION
from game.net.protocol.options import choices
from tools.harness.haproxy import Haproxy
from tools.harness.postgres import Postgres
from tools.harness.processes import ServerProcess

_AT_ONCE = 40
_MATCH_SECONDS = 300
_THINKING_SECONDS = 0.02
_DEATHS_A_MESSAGE = 0.03
_MOVES_BETWEEN_FAULTS = (10, 300)
Message = dict[str, Any]


class Site:
    """The servers that the players may call, and the ways to hurt them."""

    def __init__(self, store: str, count: int, rng: Random, *flags: str) -> None:
        self._flags, self._rng = ("--store", store, *flags), rng
        self.servers = [ServerProcess(*self._flags) for _ in range(count)]
        self.faults: dict[str, Callable[[], object]] = {"server": self._kill_a_server}
        self.proxy: Haproxy | None = None
        self.moves, self.kills = 0, Counter[str]()
        self._dead_logs: list[str] = []

    @property
    def events(self) -> list[Message]:
        """Anything but JSON in a log, such as a traceback, fails here."""
        logs = [*self._dead_logs, *(server.log for server in self.servers)]
        lines = [line for log in logs for line in log.split("\n")[:-1]]  # A kill may cut the last.
        assert not (others := [line for line in lines if not line.startswith("{")]), others
        return [json.loads(line) for line in lines]

    def dial(self, code: str, source: str) -> connect:
        urls = [self.proxy.url] if self.proxy else [server.url for server in self.servers]
        if not urls:
            raise ConnectionRefusedError
        trust = ssl.create_default_context(cafile=self.proxy.certificate) if self.proxy else None
        url = f"{self._rng.choice(urls)}/room/{code}"
        return connect(url, ssl=trust, local_addr=(source, 0), proxy=None)

    def stop_a_server(self) -> None:
        victim = self.servers.pop(self._rng.randrange(len(self.servers)))
        victim.process.kill()
        victim.process.wait()
        self._dead_logs.append(victim.log)
        victim.close()

    def _kill_a_server(self) -> None:
        self.stop_a_server()
        self.servers.append(ServerProcess(*self._flags))

    def close(self) -> None:
        for server in self.servers:
            server.close()


class Player:
    def __init__(self, site: Site, code: str, source: str, hello: Message, rng: Random) -> None:
        self._site, self._code, self._source, self._rng = site, code, source, rng
        look, secret = {"name": hello["type"]}, rng.randbytes(16).hex()
        self._hello = {**hello, "version": VERSION, "secret": secret, "look": look, "log": True}
        self.is_seated = asyncio.Event()
        self.confirmed: list[list[str]] = []  # For the checks only. The player never reads it.

    async def play(self) -> Message:
        """Gives the view that decides the match. The caller bounds the time."""
        while True:
            with suppress(OSError, WebSocketException):
                async with self._site.dial(self._code, self._source) as line:
                    if view := await self._sit(line):
                        return view
            await asyncio.sleep(0.3)

    async def _sit(self, line: ClientConnection) -> Message | None:
        await line.send(json.dumps(self._hello))
        log: list[list[str]] = []
        side = None
        while True:
            message = json.loads(await line.recv())
            answer = None
            match message["type"]:
                case "refused":
                    assert message["problem"] in ("store down", "too fast"), message
                    return None
                case "room":
                    self.is_seated.set()
                    side, knock = message["you"], message["knock"]
                    if knock and side == "R":
                        answer = {"type": "answer", "knock": knock["number"], "accept": True}
                case "commands":
                    assert message["start"] == len(log), "a command was skipped or repeated"
                    log += message["entries"]
                case "view":
                    assert log[: len(self.confirmed)] == self.confirmed, "a confirmed move is lost"
                    self.confirmed = [*log]
                    if message["winner"]:
                        return {**message, "events": None, "clocks": None}
                    answer = await self._answer(message, side)
            if answer:
                await line.send(json.dumps(answer))
            if self._rng.random() < _DEATHS_A_MESSAGE:
                self._site.kills["player"] += 1
                line.transport.abort()
                return None

    async def _answer(self, view: Message, side: str | None) -> Message | None:
        if view["turn"] == side:
            await asyncio.sleep(self._rng.uniform(0, _THINKING_SECONDS))
            self._site.moves += 1
            move = self._rng.choice(view["moves"])
            return {"type": "play", "number": view["number"], "move": move}
        if view["result"] and side not in view["ready"]:
            return {"type": "act", "round": view["round"], "action": "next"}
        return None


async def _match(site: Site, index: int, seed: int, places: asyncio.Semaphore) -> tuple[str, str]:
    """Gives its code and its winner. Each has an address of its own, so the usual limits hold."""
    rng = Random(f"{seed} {index}")
    code = "".join(rng.choices(CODE_LETTERS, k=CODE_LENGTH))
    source, rules = f"127.1.{index // 250}.{index % 250 + 1}", rng.choice(choices("")["rules"])
    clock = rng.choice([None, *choices(rules)["clock"][-2:]])
    options = {"rules": rules, "clock": clock, "best_of": rng.choice([1, 1, 3])}
    host = Player(site, code, source, {"type": "host", "options": options}, Random(rng.random()))
    guest = Player(site, code, source, {"type": "join"}, Random(rng.random()))

    async def join() -> Message:
        await host.is_seated.wait()
        return await guest.play()

    async with places, asyncio.timeout(_MATCH_SECONDS):
        ours, theirs = await asyncio.gather(host.play(), join())
    assert ours == theirs and host.confirmed == guest.confirmed, f"the players of {code} differ"
    assert ours["result"]["ending"] not in ("time", "left"), f"a fault decided {code}"
    return code, ours["winner"]


async def _play_all(site: Site, matches: int, seed: int) -> None:
    rng, places = Random(seed), asyncio.Semaphore(_AT_ONCE)
    playing = asyncio.gather(*(_match(site, index, seed, places) for index in range(matches)))
    soonest = _MOVES_BETWEEN_FAULTS[0]  # Even a short run gets one fault of each kind.
    due, kinds = soonest, list[str]()
    while not playing.done():
        await asyncio.sleep(0.003)
        if site.moves >= due and site.faults:
            kinds = kinds or rng.sample(sorted(site.faults), len(site.faults))
            site.kills[kind := kinds.pop()] += 1
            await asyncio.to_thread(site.faults[kind])
            has_had_all = all(site.kills[each] for each in site.faults)
            due = site.moves + (rng.randint(*_MOVES_BETWEEN_FAULTS) if has_had_all else soonest)
    winners = dict(await playing)
    # A server that is killed between a commit and its line of the log leaves that line out.
    logged = [(each["room"], each["winner"]) for each in site.events if each["event"] == "decided"]
    assert len(logged) == len(set(logged)) and set(logged) <= winners.items(), "a second result"


def on_sqlite(matches: int, seed: int) -> Counter[str]:
    """A file has no connection to kill, so another program locks it for longer than is borne."""

    def lock() -> None:
        with closing(sqlite3.connect(path, timeout=30)) as database:
            database.execute("BEGIN IMMEDIATE")
            time.sleep(1.5)

    with TemporaryDirectory() as folder:
        path = str(Path(folder) / "rooms.db")
        with closing(Site(path, 1, Random(seed))) as site:
            site.faults["lock"] = lock
            asyncio.run(_play_all(site, matches, seed))
    return site.kills


def on_postgres(postgres: Postgres, matches: int, seed: int) -> Counter[str]:
    """Each connection goes to either of two servers."""

    def crash() -> None:
        postgres.crash()
        postgres.start()

    with closing(Site(postgres.new_database(), 2, Random(seed))) as site:
        site.faults |= {"connections": postgres.cut_connections, "database": crash}
        asyncio.run(_play_all(site, matches, seed))
    return site.kills


def behind_haproxy(postgres: Postgres, matches: int, seed: int) -> Counter[str]:
    """One of two servers is killed in mid-play, and stays dead."""

    def stop_one() -> None:
        assert all('"opened"' in each.log or '"knocked"' in each.log for each in site.servers)
        site.faults.clear()
        site.stop_a_server()

    with ExitStack() as stack:
        site = Site(postgres.new_database(), 2, Random(seed), "--behind-proxy")
        stack.callback(site.close)
        site.proxy = stack.enter_context(closing(Haproxy([each.port for each in site.servers])))
        site.faults = {"server": stop_one}
        asyncio.run(_play_all(site, matches, seed))
    return site.kills


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()

    def report(where: str, matches: int, kills: Counter[str]) -> None:
        print(f"{where}: {matches} matches, one result each. Faults: {dict(kills)}", flush=True)

    report("SQLite", given.matches, on_sqlite(given.matches, given.seed))
    with closing(Postgres()) as postgres:
        report("PostgreSQL", given.matches, on_postgres(postgres, given.matches, given.seed))
        report("HAProxy", _AT_ONCE, behind_haproxy(postgres, _AT_ONCE, given.seed))


if __name__ == "__main__":
    main()
