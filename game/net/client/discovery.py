"""Announces an open room on the local network, and lists the rooms of others, by mDNS."""

import asyncio
import logging
from asyncio.staggered import staggered_race
from contextlib import suppress
from functools import partial
from ipaddress import IPv4Interface, IPv6Interface, ip_address, ip_interface
from typing import NamedTuple

import ifaddr
from zeroconf import BadTypeInNameException, IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from game.net.background import Background, spawn
from game.net.client.link import HEAD_START_SECONDS, OPEN_SECONDS, dial
from game.net.protocol import messages as m
from game.net.protocol.addresses import is_private, read_code, url_of
from game.net.protocol.wire import encode, read_from_server

SERVICE = "_neon-parlor._tcp.local."
MOST_LISTED = 24
_MOST_ADDRESSES = 12
_LOOKUP_MILLISECONDS = 3000
_LIFE_SECONDS = 30
_PROBES, _PROBE_PAUSE_SECONDS = 5000, 2  # Some three hours.

Interface = IPv4Interface | IPv6Interface


class Nearby(NamedTuple):
    code: str
    address: str  # One at which the room has just answered.
    invitation: m.Invitation


def own_interfaces() -> list[Interface]:
    """Without IPv6's link-local addresses, which mean nothing unless an adapter is named too."""
    found = (
        ip_interface(f"{ip.ip if ip.is_IPv4 else ip.ip[0]}/{ip.network_prefix}")
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    )
    usable = (each for each in found if each.version == 4 or not each.is_link_local)
    return sorted((each for each in usable if not each.ip.is_loopback), key=_strangeness)


def _strangeness(interface: Interface) -> tuple[bool, ...]:
    """The first is the likeliest to be reached by a phone in the same room."""
    address = str(interface.ip)
    return (
        interface.version == 6,
        interface.is_link_local,
        not is_private(address),
        address.endswith(".1"),  # This machine is the gateway, as it is for its own containers.
        address.startswith("100.") or interface.network.num_addresses == 1,  # A tunnel.
        not address.startswith("192.168."),
    )


def _open_mdns() -> AsyncZeroconf | None:
    """Where the system refuses multicast there is none, and the guest types the address."""
    try:
        return AsyncZeroconf(ip_version=IPVersion.V4Only)
    except OSError as error:
        logging.getLogger(__name__).warning("Rooms cannot be announced or listed: %s", error)
        return None


def announce(code: str, port: int) -> Background:
    """It says only where the room is. A guest asks the room itself for the rest."""
    info = AsyncServiceInfo(
        SERVICE,
        f"{code}.{SERVICE}",
        port=port,
        server=f"neon-parlor-{code}.local.",
        addresses=[each.ip.packed for each in own_interfaces()],
        host_ttl=_LIFE_SECONDS,
        other_ttl=_LIFE_SECONDS,
    )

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
            code = read_code(name.partition(".")[0])
            if answered and code and (places := places_in(info, own_interfaces())):
                await self._watch(name, code, places)
        self._found.pop(name, None)

    async def _watch(self, name: str, code: str, places: list[str]) -> None:
        """A killed game's announcement lives on for 19 minutes, so only an answer counts."""
        for _ in range(_PROBES):
            asking = [partial(_peek, place, code) for place in places]
            answer, index, _errors = await staggered_race(asking, HEAD_START_SECONDS)
            if index is None:
                self._found.pop(name, None)
            elif isinstance(answer, m.Invitation) and answer.is_open and answer.code == code:
                self._found[name] = Nearby(code, places[index], answer)
            else:  # Asking again would use up the failed joins that the host's game allows.
                return
            await asyncio.sleep(_PROBE_PAUSE_SECONDS)


async def _peek(address: str, code: str) -> m.ToClient:
    async with asyncio.timeout(OPEN_SECONDS), await dial(f"{address}/room/{code}") as connection:
        await connection.send(encode(m.Peek(m.VERSION)), text=True)
        return read_from_server(await connection.recv(decode=False))


def places_in(info: AsyncServiceInfo, own: list[Interface]) -> list[str]:
    """Anyone may announce anything, so an address outside this network is not followed."""
    announced = map(ip_address, info.parsed_addresses())
    hosts = [host for host in announced if any(host in each.network for each in own)]
    # Docker and VirtualBox give every machine the same address, which here leads back to this one.
    hosts.sort(key=lambda host: any(host == each.ip for each in own))
    return [url_of(str(host), info.port) for host in hosts[:_MOST_ADDRESSES] if info.port]
