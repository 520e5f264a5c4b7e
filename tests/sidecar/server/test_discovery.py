import asyncio
import socket
from types import SimpleNamespace
from unittest.mock import AsyncMock, MagicMock

import psutil
import pytest
import zeroconf.asyncio
from aiohttp import web

from ovassist.api import discovery
from ovassist.api.identity import Identity

from ..hosting.machine import until

IDENTITY = Identity("0123456789abcdef", "the-token")
INTERFACES = {"lo": ["127.0.0.1"], "eth0": ["192.0.2.7", "2001:db8::7"], "docker0": ["172.17.0.1"]}


@pytest.fixture(autouse=True)
def responder(monkeypatch):
    """Stand in for zeroconf and the machine's interfaces, so that nothing is really sent."""

    def entry(address):
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        return SimpleNamespace(family=family, address=address)

    interfaces = {name: list(map(entry, addresses)) for name, addresses in INTERFACES.items()}
    responder = AsyncMock()
    responder.__aenter__.return_value = responder
    responder.__aexit__.return_value = False
    monkeypatch.setattr(zeroconf.asyncio, "AsyncZeroconf", MagicMock(return_value=responder))
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: interfaces)
    monkeypatch.delenv("SUPERVISOR_TOKEN", raising=False)
    return responder


async def test_an_app_tells_the_supervisor_until_it_listens(
    aiohttp_server, monkeypatch, caplog, responder
):
    posts = []

    async def discover(request):
        posts.append((request.headers["Authorization"], await request.json()))
        return web.json_response({"result": "ok"}, status=200 if len(posts) > 1 else 502)

    app = web.Application()
    app.router.add_post("/discovery", discover)
    supervisor = await aiohttp_server(app)
    monkeypatch.setattr(discovery, "SUPERVISOR_URL", f"http://127.0.0.1:{supervisor.port}")
    monkeypatch.setattr(discovery, "RETRY_SECONDS", 0)
    monkeypatch.setenv("SUPERVISOR_TOKEN", "of-the-app")

    await discovery.announce(IDENTITY, "box", "0.0.0.0", 10870, 10300)

    wyoming = {"service": "wyoming", "config": {"uri": f"tcp://{socket.gethostname()}:10300"}}
    assert posts.pop() == ("Bearer of-the-app", wyoming)
    config = {"host": socket.gethostname(), "port": 10870, "token": "the-token"}
    assert posts == [("Bearer of-the-app", {"service": "openvino_assist", "config": config})] * 2
    assert "502" in caplog.text
    assert "the-token" not in caplog.text
    assert "of-the-app" not in caplog.text
    responder.async_register_service.assert_not_called()


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "::1"])
async def test_a_sidecar_on_loopback_announces_nothing(host):
    await discovery.announce(IDENTITY, "box", host, 10870)
    zeroconf.asyncio.AsyncZeroconf.assert_not_called()


@pytest.mark.parametrize(
    ("host", "addresses"),
    [("0.0.0.0", ["192.0.2.7"]), ("192.0.2.7", ["192.0.2.7"]), ("::", INTERFACES["eth0"])],
)
async def test_zeroconf_gives_the_address_and_never_the_token(responder, host, addresses):
    services = asyncio.Queue()
    responder.async_register_service.side_effect = lambda info, **_: services.put_nowait(info)

    announcing = asyncio.create_task(discovery.announce(IDENTITY, "box", host, 10870))
    service = await services.get()
    announcing.cancel()
    await asyncio.wait([announcing])

    assert (service.type, service.port) == ("_ovassist._tcp.local.", 10870)
    assert service.parsed_addresses() == addresses
    assert service.decoded_properties == {"id": IDENTITY.id, "name": "box", "api_version": "1"}
    responder.__aexit__.assert_awaited_once()


async def test_zeroconf_also_gives_a_wyoming_port(responder):
    ports = {}
    responder.async_register_service.side_effect = lambda s, **_: ports.update({s.type: s.port})
    announcing = asyncio.create_task(discovery.announce(IDENTITY, "box", "0.0.0.0", 10870, 10300))

    await until(lambda: len(ports) == 2)
    announcing.cancel()

    assert ports["_wyoming._tcp.local."] == 10300


async def test_zeroconf_follows_a_lease_that_comes_late_and_changes(responder, monkeypatch):
    interfaces, services = {}, asyncio.Queue()
    responder.async_register_service.side_effect = lambda info, **_: services.put_nowait(info)
    monkeypatch.setattr(psutil, "net_if_addrs", MagicMock(return_value=interfaces))
    monkeypatch.setattr(discovery, "RETRY_SECONDS", 0.01)
    announcing = asyncio.create_task(discovery.announce(IDENTITY, "box", "0.0.0.0", 10870))
    await until(lambda: psutil.net_if_addrs.called)

    for address in ("192.0.2.7", "192.0.2.8"):
        interfaces["eth0"] = [SimpleNamespace(family=socket.AF_INET, address=address)]
        assert (await services.get()).parsed_addresses() == [address]

    responder.__aexit__.assert_awaited_once()
    announcing.cancel()


async def test_a_zeroconf_failure_is_only_a_warning(responder, caplog):
    responder.async_register_service.side_effect = OSError("Address already in use")
    announcing = asyncio.create_task(discovery.announce(IDENTITY, "box", "0.0.0.0", 10870))

    await until(lambda: "add the integration by its address" in caplog.text)

    assert announcing.cancel()
