"""Real processes and real models: no stand-ins here."""

import asyncio
from contextlib import suppress

import pytest
from aiohttp import ClientError

from devkit.instance.client import connect
from devkit.instance.process import ROOT, running_home_assistant
from devkit.models import model_path
from devkit.release import NoHistory, unpack_release
from devkit.sidecar import free_port, running_sidecar

MODELS = ("smollm2-135m", "whisper-base", "en_US-ljspeech-medium")
PYTHONS = {"oldest": ROOT / ".venv/ha/bin/python", "newest": ROOT / ".venv/demo/bin/python"}


async def until(check):
    """Return the first true result of a check, which may fail while Home Assistant restarts."""
    async with asyncio.timeout(300):
        while True:
            with suppress(ClientError, ValueError):
                if found := await check():
                    return found
            await asyncio.sleep(0.5)


@pytest.fixture(scope="session")
def released_source(tmp_path_factory):
    try:
        return unpack_release(tmp_path_factory.mktemp("release"))
    except NoHistory as reason:
        pytest.skip(str(reason))


@pytest.fixture(scope="session")
def wyoming_port():
    return free_port()


@pytest.fixture(scope="session")
def sidecar(wyoming_port):
    """Start a sidecar whose models load while Home Assistant starts."""
    options = [f"--wyoming-port={wyoming_port}"]
    with running_sidecar(*map(model_path, MODELS), options=options, ready=False) as running:
        yield running


@pytest.fixture
def release():
    return "newest"


@pytest.fixture
def instance(release, sidecar, tmp_path):
    """Start a Home Assistant that has a home, but not yet our integration."""
    with running_home_assistant(tmp_path / "config", PYTHONS[release]) as running:
        yield running
    for prefix in sidecar.request("GET", "/api/status")["cache"]["prefixes"]:
        sidecar.request("DELETE", f"/api/prefixes/{prefix['name']}")


@pytest.fixture
async def client(instance):
    async with connect(instance) as connected:
        yield connected
