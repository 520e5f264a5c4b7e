"""How Home Assistant finds the sidecar: through the Supervisor for an app, else by zeroconf."""

import asyncio
import ipaddress
import logging
import os
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp
import psutil

from .. import API_VERSION
from .identity import Identity

_LOGGER = logging.getLogger(__name__)

SUPERVISOR_URL = "http://supervisor"
RETRY_SECONDS = 30.0
_SERVICE = "openvino_assist"
_ZEROCONF_TYPE = "_ovassist._tcp.local."
_WYOMING_TYPE = "_wyoming._tcp.local."
_CONTAINER_INTERFACES = ("docker", "br-", "veth", "virbr", "hassio", "podman")

_Address = ipaddress.IPv4Address | ipaddress.IPv6Address


async def announce(
    identity: Identity, name: str, host: str, port: int, wyoming_port: int | None = None
) -> None:
    """Make the sidecar known until cancelled; a failure costs nothing but the announcement."""
    if token := os.environ.get("SUPERVISOR_TOKEN"):
        # An app's host name is how Home Assistant reaches it on the Supervisor's network.
        app = socket.gethostname()
        await _tell_supervisor(token, _SERVICE, host=app, port=port, token=identity.token)
        if wyoming_port:
            await _tell_supervisor(token, "wyoming", uri=f"tcp://{app}:{wyoming_port}")
        return
    ports = {_ZEROCONF_TYPE: port} | ({_WYOMING_TYPE: wyoming_port} if wyoming_port else {})
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    bound = [ipaddress.ip_address(info[4][0]) for info in found]
    if all(address.is_loopback for address in bound):
        return
    # A lease may come after the start, and may change.
    while True:
        addresses = _reachable(bound)
        async with _advertised(identity.id, name, addresses, ports):
            while _reachable(bound) == addresses:  # noqa: ASYNC110
                await asyncio.sleep(RETRY_SECONDS)


async def _tell_supervisor(token: str, service: str, /, **config: object) -> None:
    while True:
        try:
            async with aiohttp.request(
                "POST",
                f"{SUPERVISOR_URL}/discovery",
                json={"service": service, "config": config},
                headers={"Authorization": f"Bearer {token}"},
                timeout=aiohttp.ClientTimeout(total=30),
                raise_for_status=True,
            ):
                _LOGGER.info("Announced to Home Assistant; see Settings > Devices & services")
                return
        except (aiohttp.ClientError, TimeoutError) as error:
            _LOGGER.warning("The Supervisor did not take the announcement; will retry: %s", error)
        await asyncio.sleep(RETRY_SECONDS)


def _reachable(bound: list[_Address]) -> list[str]:
    """Return the addresses at which other machines reach a server that is bound to these."""
    if wildcards := [address for address in bound if address.is_unspecified]:
        dual = any(address.version == 6 for address in wildcards)
        bound = [
            ipaddress.ip_address(entry.address)
            for interface, entries in psutil.net_if_addrs().items()
            for entry in entries
            if not interface.startswith(_CONTAINER_INTERFACES)
            and (entry.family == socket.AF_INET or (dual and entry.family == socket.AF_INET6))
        ]
    return [str(each) for each in bound if not (each.is_loopback or each.is_link_local)]


@asynccontextmanager
async def _advertised(
    sidecar_id: str, name: str, addresses: list[str], ports: dict[str, int]
) -> AsyncIterator[None]:
    # Imported here, since an app and a sidecar on loopback never need it in memory.
    import zeroconf.asyncio

    # The id keeps two machines of one name apart, and leaves the machine's own name to its owner.
    label = f"ovassist-{sidecar_id[:8]}"
    services = [
        zeroconf.ServiceInfo(
            kind,
            f"{label}.{kind}",
            port,
            properties={"id": sidecar_id, "name": name, "api_version": str(API_VERSION)},
            server=f"{label}.local.",
            parsed_addresses=addresses,
        )
        for kind, port in ports.items()
    ]
    async with AsyncExitStack() as stack:
        try:
            if addresses:
                responder = zeroconf.asyncio.AsyncZeroconf(interfaces=addresses)
                await stack.enter_async_context(responder)
                for service in services:
                    await responder.async_register_service(service, allow_name_change=True)
        except (OSError, RuntimeError, zeroconf.Error) as error:
            _LOGGER.warning("No zeroconf (%s); add the integration by its address instead", error)
        yield
