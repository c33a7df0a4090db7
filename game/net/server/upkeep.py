"""What a server does unasked: it calls time, hears of other servers, and lets old rooms go."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress

from game.net.background import spawn
from game.net.protocol import messages as m
from game.net.protocol.limits import DAY
from game.net.protocol.wire import read_from_server
from game.net.server.presence import BEAT_SECONDS
from game.net.server.registry import RoomRegistry
from game.net.server.rooms import LiveRoom
from game.net.server.store import StoreError
from game.rules.refusal import RefusedError

_TICK_SECONDS = 0.25  # How late the players may hear that a clock has run out.
_CLEANING_SECONDS = 60
_ROOMS_AT_ONCE = 100  # It lets moves through after looking at so many.


async def _repeat(job: Callable[[], Awaitable[None]], seconds: float, stop: asyncio.Event) -> None:
    while not stop.is_set():
        await job()
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), seconds)


class Upkeep:
    def __init__(self, registry: RoomRegistry) -> None:
        self._registry, self._rooms, self._clock = registry, registry.rooms, registry.rooms.clock
        self._looked = self._cleaned = -math.inf
        self._tasks: set[asyncio.Task[None]] = set()
        self._rooms.store.on_news, self._rooms.store.on_gap = self._hear, self._doubt_all

    async def run(self, stop: asyncio.Event) -> None:
        """Beats wait for nothing else, or a busy server would be taken for a dead one."""
        await asyncio.gather(
            _repeat(self.beat, BEAT_SECONDS, stop), _repeat(self._tick, _TICK_SECONDS, stop)
        )

    async def _tick(self) -> None:
        now, limits = self._clock(), self._registry.limits
        if is_beat := abs(now - self._looked) >= BEAT_SECONDS:
            self._looked = now
        if self._registry.has_store:
            await self._look_round(is_beat)
            shortest = min(limits.idle_seconds, limits.keep_seconds, limits.keep_slow_seconds)
            if abs(now - self._cleaned) >= min(_CLEANING_SECONDS, shortest):
                with suppress(StoreError):  # The next tick tries again.
                    await self._clean(now)
                    self._cleaned = now

    async def beat(self) -> None:
        """The log says when the store goes down, and when it is back."""
        registry = self._registry
        try:
            await self._rooms.presence.beat(self._clock())
        except StoreError as error:
            if registry.has_store:
                self._rooms.note("store down", why=str(error))
            registry.has_store = False
        else:
            if not registry.has_store:
                self._rooms.note("store up")
            registry.has_store = True

    async def _look_round(self, is_beat: bool) -> None:
        for count, live in enumerate([*self._rooms.live.values()], 1):
            if not live.users and self._is_due(live, is_beat):
                self._look_at(live.code)
            if not count % _ROOMS_AT_ONCE:
                await asyncio.sleep(0)

    def _is_due(self, live: LiveRoom, is_beat: bool) -> bool:
        room, now, presence = live.room, self._clock(), self._rooms.presence
        if live.is_stale or not live.is_settled:
            return True
        if not room or not (now >= room.deadline or (is_beat and presence.is_elsewhere(room))):
            return False
        return presence.kept_up(room, live.links, now) is not room

    async def _clean(self, now: float) -> None:
        self._registry.gate.forget_the_quiet()
        for code in await self._rooms.store.expire(now, now - 30 * DAY):
            self._rooms.note("closed", room=code, idle=True)
            self._rooms.doubt(code)
        for code in await self._rooms.store.out_of_time(now):
            self._look_at(code)

    def _hear(self, code: str, message: str) -> None:
        if not (live := self._rooms.live.get(code)):
            return
        if not message:
            self._rooms.doubt(code)
            self._look_at(code)
            return
        with suppress(RefusedError):  # A later release may pass on what this one cannot read.
            if isinstance(emote := read_from_server(message.encode()), m.Emote):
                self._rooms.pass_on(live, emote)

    def _doubt_all(self) -> None:
        for code in self._rooms.live:
            self._rooms.doubt(code)

    def _look_at(self, code: str) -> None:
        self._tasks.add(task := spawn(self._rooms.settle(code)))
        task.add_done_callback(self._tasks.discard)
