"""Announces an open room on the local network, and lists the rooms of others, by mDNS."""

import asyncio
import logging
import textwrap
from contextlib import suppress
from ipaddress import IPv4Interface, IPv6Interface, ip_address, ip_interface
from typing import NamedTuple

import ifaddr
from msgspec import ValidationError, convert
from zeroconf import BadTypeInNameException, IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from game.match.clock import CLOCKS
from game.net.background import Background, spawn
from game.net.client.probe import first_to_answer
from game.net.protocol.addresses import read_code
from game.net.protocol.messages import PlayerLook, RoomOptions

SERVICE = "_neon-parlor._tcp.local."
MOST_LISTED = 24
_MOST_ADDRESSES = 12
_LOOKUP_MILLISECONDS = 3000
_LIFE_SECONDS = 30
_PROBES, _PROBE_PAUSE_SECONDS = 5000, 2  # Some three hours.
# A record's value holds some 250 bytes, so a variant that is written out takes several.
_GAME_KEYS, _LONGEST_VALUE = ("game", "game2", "game3", "game4", "game5"), 200

Interface = IPv4Interface | IPv6Interface


class Nearby(NamedTuple):
    code: str
    hosts: list[str]  # The likeliest first.
    port: int
    look: PlayerLook
    options: RoomOptions
    address: str = ""  # One at which the room has just answered.


def own_interfaces() -> list[Interface]:
    """Without IPv6's link-local addresses, which mean nothing unless an adapter is named too."""
    found = (
        ip_interface(f"{ip.ip if ip.is_IPv4 else ip.ip[0]}/{ip.network_prefix}")
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    )
    usable = (each for each in found if each.version == 4 or not each.is_link_local)
    # A home router's addresses come first, before those of tunnels and containers.
    return sorted((each for each in usable if not each.ip.is_loopback), key=_strangeness)


def _strangeness(interface: Interface) -> tuple[bool, bool]:
    return not str(interface).startswith("192.168."), interface.is_link_local


def _open_mdns() -> AsyncZeroconf | None:
    """Where the system refuses multicast there is none, and the guest types the address."""
    try:
        return AsyncZeroconf(ip_version=IPVersion.V4Only)
    except OSError as error:
        logging.getLogger(__name__).warning("Rooms cannot be announced or listed: %s", error)
        return None


def announcement(
    code: str, port: int, look: PlayerLook, options: RoomOptions, own: list[Interface]
) -> AsyncServiceInfo:
    said = {"name": look.name, "face": look.face, "best_of": str(options.best_of)}
    said |= {"clock": str(options.clock)} if options.clock else {}
    said |= zip(_GAME_KEYS, textwrap.wrap(options.game, _LONGEST_VALUE), strict=False)
    return AsyncServiceInfo(
        SERVICE,
        f"{code}.{SERVICE}",
        port=port,
        properties=said,
        server=f"neon-parlor-{code}.local.",
        addresses=[each.ip.packed for each in own],
        host_ttl=_LIFE_SECONDS,
        other_ttl=_LIFE_SECONDS,
    )


def announce(info: AsyncServiceInfo) -> Background:
    async def run(stop: asyncio.Event) -> None:
        if mdns := _open_mdns():
            async with mdns:
                # The code is random, so the second and a half of probing for a clash is skipped.
                await mdns.async_register_service(info, cooperating_responders=True)
                await stop.wait()

    return Background(run)


class Browser:
    def __init__(self) -> None:
        self._found: dict[str, Nearby] = {}
        self._lookups: dict[str, asyncio.Task[None]] = {}
        self.close = Background(self._run).close

    @property
    def games(self) -> list[Nearby]:
        """One for each code, however many spellings of it are announced."""
        return list({game.code: game for game in self._found.copy().values()}.values())

    async def _run(self, stop: asyncio.Event) -> None:
        if mdns := _open_mdns():
            async with mdns, AsyncServiceBrowser(mdns.zeroconf, SERVICE, [self._on_change]):
                await stop.wait()
                for lookup in self._lookups.values():
                    lookup.cancel()

    def _on_change(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        if earlier := self._lookups.pop(name, None):
            earlier.cancel()
        if state_change is ServiceStateChange.Removed:
            self._found.pop(name, None)
        elif len(self._lookups) < MOST_LISTED:
            self._lookups[name] = spawn(self._look_up(zeroconf, name))

    async def _look_up(self, zeroconf: Zeroconf, name: str) -> None:
        with suppress(BadTypeInNameException):
            info = AsyncServiceInfo(SERVICE, name)
            answered = await info.async_request(zeroconf, _LOOKUP_MILLISECONDS)
            if answered and (room := read_announcement(info, own_interfaces())):
                await self._watch(name, room)
        self._found.pop(name, None)

    async def _watch(self, name: str, room: Nearby) -> None:
        """A killed game's announcement lives on for 19 minutes, so only an answer counts."""
        for _ in range(_PROBES):
            if address := await first_to_answer(room.hosts, room.port, room.code):
                self._found[name] = room._replace(address=address)
            else:
                self._found.pop(name, None)
            await asyncio.sleep(_PROBE_PAUSE_SECONDS)


def read_announcement(info: AsyncServiceInfo, own: list[Interface]) -> Nearby | None:
    """Anyone may announce anything, so an address outside this network is not followed."""
    said, code = info.decoded_properties, read_code(info.name.partition(".")[0])
    announced = map(ip_address, info.parsed_addresses())
    hosts = [host for host in announced if any(host in each.network for each in own)]
    # Docker and VirtualBox give every machine the same address, which here leads back to this one.
    hosts.sort(key=lambda host: any(host == each.ip for each in own))
    if not code or not hosts or not info.port:
        return None
    try:
        look = convert({key: said.get(key) for key in ("name", "face")}, PlayerLook)
        game = "".join(said.get(key) or "" for key in _GAME_KEYS)
        clock = next((each for each in CLOCKS if str(each) == said.get("clock")), None)
        offered = {"game": game, "best_of": said.get("best_of"), "clock": clock}
        options = convert(offered, RoomOptions, strict=False)
    except ValidationError:
        return None
    return Nearby(code, [*map(str, hosts[:_MOST_ADDRESSES])], info.port, look, options)
