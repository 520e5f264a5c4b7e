"""How Home Assistant finds the sidecar: through the Supervisor for an app, else by zeroconf."""

import asyncio
import ipaddress
import logging
import os
import socket

import aiohttp
import psutil

from . import API_VERSION
from .identity import Identity

_LOGGER = logging.getLogger(__name__)

SUPERVISOR_URL = "http://supervisor"
RETRY_SECONDS = 30.0
_SERVICE = "openvino_assist"
_ZEROCONF_TYPE = "_ovassist._tcp.local."
_CONTAINER_INTERFACES = ("docker", "br-", "veth", "virbr", "hassio", "podman")


async def announce(identity: Identity, name: str, host: str, port: int) -> None:
    """Make the sidecar known until cancelled; a failure costs nothing but the announcement."""
    if token := os.environ.get("SUPERVISOR_TOKEN"):
        await _tell_supervisor(token, identity, port)
    elif addresses := await _reachable_addresses(host):
        await _advertise(identity.id, name, addresses, port)


async def _tell_supervisor(token: str, identity: Identity, port: int) -> None:
    # An app's host name is how Home Assistant reaches it on the Supervisor's network.
    config = {"host": socket.gethostname(), "port": port, "token": identity.token}
    while True:
        try:
            async with aiohttp.request(
                "POST",
                f"{SUPERVISOR_URL}/discovery",
                json={"service": _SERVICE, "config": config},
                headers={"Authorization": f"Bearer {token}"},
                timeout=aiohttp.ClientTimeout(total=30),
                raise_for_status=True,
            ):
                _LOGGER.info("Announced to Home Assistant; see Settings > Devices & services")
                return
        except (aiohttp.ClientError, TimeoutError) as error:
            _LOGGER.warning("The Supervisor did not take the announcement; will retry: %s", error)
        await asyncio.sleep(RETRY_SECONDS)


async def _reachable_addresses(host: str) -> list[str]:
    """Return the addresses at which other machines reach a server that listens on `host`."""
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    addresses = [ipaddress.ip_address(info[4][0]) for info in found]
    if any(address.is_unspecified for address in addresses):
        addresses = [
            ipaddress.ip_address(entry.address)
            for interface, entries in psutil.net_if_addrs().items()
            for entry in entries
            if not interface.startswith(_CONTAINER_INTERFACES)
            and (entry.family == socket.AF_INET or (host, entry.family) == ("::", socket.AF_INET6))
        ]
    return [str(each) for each in addresses if not (each.is_loopback or each.is_link_local)]


async def _advertise(sidecar_id: str, name: str, addresses: list[str], port: int) -> None:
    # Imported here, since an app and a sidecar on loopback never need it in memory.
    import zeroconf.asyncio

    # The id keeps two machines of one name apart, and leaves the machine's own name to its owner.
    label = f"ovassist-{sidecar_id[:8]}"
    service = zeroconf.ServiceInfo(
        _ZEROCONF_TYPE,
        f"{label}.{_ZEROCONF_TYPE}",
        port,
        properties={"id": sidecar_id, "name": name, "api_version": str(API_VERSION)},
        server=f"{label}.local.",
        parsed_addresses=addresses,
    )
    try:
        async with zeroconf.asyncio.AsyncZeroconf(interfaces=addresses) as responder:
            await responder.async_register_service(service, allow_name_change=True)
            await asyncio.Event().wait()
    except (OSError, RuntimeError, zeroconf.Error) as error:
        _LOGGER.warning("No zeroconf (%s); add the integration by its address instead", error)
