"""What a server does unasked: it calls time, hears of other servers, and lets old rooms go."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from game.net.background import spawn
from game.net.protocol import messages as m
from game.net.protocol.limits import DAY
from game.net.protocol.wire import read_from_server
from game.net.server.presence import BEAT_SECONDS
from game.net.server.registry import RoomRegistry
from game.net.server.store import StoreError
from game.rules.refusal import RefusedError

TICK_SECONDS = 0.25  # How late the players may hear that a clock has run out.
_CLEANING_SECONDS = 60


class Upkeep:
    def __init__(self, registry: RoomRegistry, clock: Callable[[], float]) -> None:
        self._registry, self._rooms, self._clock = registry, registry.rooms, clock
        self._beaten = self._cleaned = 0.0
        self._tasks: set[asyncio.Task[None]] = set()
        self._rooms.store.on_news, self._rooms.store.on_gap = self._hear, self._doubt_all

    async def tick(self) -> None:
        now = self._clock()
        with suppress(StoreError):  # The next tick tries again.
            if abs(now - self._beaten) >= BEAT_SECONDS:
                await self.beat()
            for live in self._rooms.live.values():
                is_due = live.is_stale or live.gone or (live.room and now >= live.room.deadline)
                if is_due and not live.users:
                    self._look_at(live.code)
            if abs(now - self._cleaned) >= min(
                _CLEANING_SECONDS, self._registry.limits.idle_seconds
            ):
                self._cleaned = now
                await self._clean(now)

    async def beat(self) -> None:
        presence, now = self._rooms.presence, self._clock()
        presence.seen, self._beaten = await self._rooms.store.beat(presence.server, now), now
        for live in self._rooms.live.values():
            seats = (live.room.data.red, live.room.data.yellow) if live.room else ()
            if any(seat and seat.server not in ("", presence.server) for seat in seats):
                self._rooms.show(live)

    async def _clean(self, now: float) -> None:
        self._registry.forget_old_tries()
        for code in await self._rooms.store.expire(now, now - 30 * DAY):
            self._rooms.note("closed", room=code, idle=True)
            await self._rooms.store.tell(code, "")
            self._hear(code, "")
        for code in await self._rooms.store.out_of_time(now):
            self._look_at(code)

    def _hear(self, code: str, message: str) -> None:
        if not (live := self._rooms.live.get(code)):
            return
        if not message:
            live.is_stale = live.has_news = True
            self._look_at(code)
        elif isinstance(emote := read_from_server(message.encode()), m.Emote):
            self._rooms.pass_on(live, emote)

    def _doubt_all(self) -> None:
        for live in self._rooms.live.values():
            live.is_stale = live.has_news = True

    def _look_at(self, code: str) -> None:
        async def look() -> None:
            with suppress(StoreError, RefusedError):
                async with self._rooms.held(code) as live:
                    await self._rooms.settle(live)

        self._tasks.add(task := spawn(look()))
        task.add_done_callback(self._tasks.discard)
