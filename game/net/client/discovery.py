"""Announces an open room on the local network, and lists the rooms of others, by mDNS."""

import asyncio
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Interface
from typing import NamedTuple

import ifaddr
from msgspec import ValidationError, convert
from zeroconf import Error, IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from game.net.client.background import Background
from game.net.protocol.addresses import read_code
from game.net.protocol.messages import Look, Options

SERVICE = "_neon-parlor._tcp.local."
MOST_LISTED = 24
_LOOKUP_MILLISECONDS = 3000
_LIFE_SECONDS = 30  # How long a game that was killed stays in others' lists.


class Nearby(NamedTuple):
    code: str
    address: str
    look: Look
    options: Options


def own_interfaces() -> list[IPv4Interface]:
    addresses = (ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    found = (IPv4Interface(f"{ip.ip}/{ip.network_prefix}") for ip in addresses)
    # A home router's addresses come first, before those of tunnels and containers.
    return sorted((each for each in found if not each.is_loopback), reverse=True, key=_is_homely)


def _is_homely(interface: IPv4Interface) -> bool:
    return str(interface).startswith("192.168.")


class Announcer:
    """Where multicast fails it does nothing, and the guest types the address."""

    def __init__(self, code: str, port: int, look: Look, options: Options) -> None:
        details = {"name": look.name, "face": look.face}
        self._info = AsyncServiceInfo(
            SERVICE,
            f"{code}.{SERVICE}",
            port=port,
            properties=details | {"game": options.game, "best_of": str(options.best_of)},
            server=f"neon-parlor-{code}.local.",
            addresses=[each.ip.packed for each in own_interfaces()],
            host_ttl=_LIFE_SECONDS,
            other_ttl=_LIFE_SECONDS,
        )
        self.close = Background(self._run).close

    async def _run(self, stop: asyncio.Event) -> None:
        with suppress(OSError, RuntimeError, Error):
            async with AsyncZeroconf(ip_version=IPVersion.V4Only) as mdns:
                # The code is random, so the second and a half of probing for a clash is skipped.
                await mdns.async_register_service(self._info, cooperating_responders=True)
                await stop.wait()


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
        with suppress(OSError, RuntimeError, Error):
            async with (
                AsyncZeroconf(ip_version=IPVersion.V4Only) as mdns,
                AsyncServiceBrowser(mdns.zeroconf, SERVICE, [self._on_change]),
            ):
                await stop.wait()

    def _on_change(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        if earlier := self._lookups.pop(name, None):
            earlier.cancel()
        if state_change is ServiceStateChange.Removed:
            self._found.pop(name, None)
        elif len(self._lookups) < MOST_LISTED:
            self._lookups[name] = asyncio.create_task(self._look_up(zeroconf, name))

    async def _look_up(self, zeroconf: Zeroconf, name: str) -> None:
        with suppress(Error):
            info = AsyncServiceInfo(SERVICE, name)
            answered = await info.async_request(zeroconf, _LOOKUP_MILLISECONDS)
            if answered and (game := read_announcement(info, own_interfaces())):
                self._found[name] = game


def read_announcement(info: AsyncServiceInfo, own: list[IPv4Interface]) -> Nearby | None:
    """Anyone may announce anything, so an address outside this network is not followed."""
    said, code = info.decoded_properties, read_code(info.name.partition(".")[0])
    hosts = map(IPv4Address, info.parsed_addresses(IPVersion.V4Only))
    host = next((host for host in hosts if any(host in each.network for each in own)), None)
    if not code or not host or not info.port:
        return None
    try:
        look = convert({key: said.get(key) for key in ("name", "face")}, Look)
        options = convert(
            {key: said.get(key) for key in ("game", "best_of")}, Options, strict=False
        )
    except ValidationError:
        return None
    return Nearby(code, f"ws://{host}:{info.port}", look, options)
