"""Real servers on real sockets and stores, in threads, so that a test can move their clock."""

import asyncio
import socket
import sqlite3
import time
from concurrent.futures import Future
from contextlib import closing
from pathlib import Path

from game.net.background import Background
from game.net.protocol.limits import Limits
from game.net.server.postgres_store import PostgresStore
from game.net.server.presence import BEAT_SECONDS
from game.net.server.registry import RoomRegistry
from game.net.server.sockets import Server
from game.net.server.sqlite_store import SqliteStore
from tools.harness.caller import Caller, Pair

CODE = "ACE347"
_QUICK = {"messages_a_second": 1e6, "burst": 1e6}  # A test is far quicker than a person.


class ThreadServer:
    def __init__(self, stand, limits):
        place = stand.place
        self.store = SqliteStore(place) if isinstance(place, Path) else PostgresStore(place)
        self.registry = RoomRegistry(self.store, limits, stand.note, stand.clock)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self.port}"
        self._opened, self._stopped = Future(), Future()
        self._thread = Background(self._run)
        self._loop = self._opened.result(30)

    async def _run(self, stop):
        await self.store.open()
        self._opened.set_result(asyncio.get_running_loop())
        await Server(self.registry).run(self._listener, stop)
        await self.store.close()
        self._stopped.set_result(None)

    def beat(self, now):
        beat = self.registry.rooms.presence.beat(now)
        asyncio.run_coroutine_threadsafe(beat, self._loop).result(30)

    def close(self):
        self._thread.close()
        self._stopped.result(30)


class Stand:
    """Its time stands still until it is moved, so every clock's reading is exact."""

    def __init__(self, place, keep, postgres=None):
        self.place, self.postgres, self._keep = place, postgres, keep
        self.now, self.events, self.servers = float(int(time.time())), [], []

    def clock(self):
        return self.now

    def note(self, event, **details):
        self.events.append({"event": event, **details})

    def logged(self, event):
        return [each for each in self.events if each["event"] == event]

    @property
    def url(self):
        return (self.servers[-1] if self.servers else self.start()).url

    def start(self, **limits):
        self.servers.append(ThreadServer(self, Limits(**_QUICK | limits)))
        return self.servers[-1]

    def stop(self, server=None):
        (server := server or self.servers[-1]).close()
        self.servers.remove(server)

    def restart(self, after=10):
        self.stop()
        self.now += after
        return self.start().url

    def wait(self, seconds):
        """The servers live through it. Adding to `now` is a time in which they do not."""
        end = self.now + seconds
        while self.now < end:
            self.now = min(self.now + 2 * BEAT_SECONDS, end)
            for server in self.servers:
                server.beat(self.now)

    def call(self, code=CODE, secret="", kind="room", server="", **connection):
        return self._keep(Caller(f"{server or self.url}/{kind}/{code}", secret, **connection))

    def pair(self, *servers, **options):
        return self._keep(Pair(*servers or [self.url], **options))

    def again(self, caller, server=""):
        """The same player on a new connection, once it has its view."""
        other = self.call(caller.url[-len(CODE) :], caller.secret, server=server).hello("rejoin")
        other.hear("view")
        return other

    def sql(self, statement):
        if self.postgres:
            return self.postgres.run(statement, self.place)
        with closing(sqlite3.connect(self.place, isolation_level=None)) as database:
            return database.execute(statement).fetchall()

    def close(self):
        while self.servers:
            self.stop()


def problem(caller):
    return caller.hear("refused")["problem"]


def reason(caller):
    return caller.hear("rejected")["reason"]


def outcome(view):
    return view["result"]["winner"], view["result"]["ending"], view["winner"]
