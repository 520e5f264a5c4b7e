"""Fixtures for the integration's tests."""

from contextlib import ExitStack
from functools import cache
from unittest.mock import patch

import pytest
from homeassistant.const import CONF_LLM_HASS_API, CONF_TOKEN, CONF_URL
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components import openvino_assist
from custom_components.openvino_assist.const import DOMAIN, NAME
from devkit.sidecar import running_sidecar

from .fake_sidecar import FakeSidecar


@pytest.fixture(autouse=True)
async def core(hass, enable_custom_integrations, mock_async_zeroconf):
    """Set up what every real Home Assistant has, and keep multicast off the network."""
    assert await async_setup_component(hass, "homeassistant", {})


@pytest.fixture
async def sidecar(socket_enabled):
    """Run a fake sidecar. Override this fixture to add routes."""
    fake = FakeSidecar()
    await fake.start()
    yield fake
    await fake.stop()


@pytest.fixture(scope="session")
def real_parser():
    """Return a function that gives a sidecar with the real parser, started once."""
    with ExitStack() as stack:
        yield cache(lambda: stack.enter_context(running_sidecar()))


@pytest.fixture
def platforms():
    """Name the platforms to load. Override this fixture to load fewer."""
    return openvino_assist.PLATFORMS


@pytest.fixture
def agent_options():
    """Give the data of the conversation subentry."""
    return {CONF_LLM_HASS_API: ["assist"]}


@pytest.fixture
async def loading(hass, sidecar, platforms):
    """Load the chosen platforms, and unload every entry before the sidecar stops."""
    with patch.object(openvino_assist, "PLATFORMS", platforms):
        yield
        await hass.async_block_till_done()
        for entry in hass.config_entries.async_entries(DOMAIN):
            await hass.config_entries.async_unload(entry.entry_id)
        await hass.async_block_till_done()


@pytest.fixture
async def config_entry(hass, sidecar, loading, agent_options):
    """Add an entry with an agent and an AI task, without setting it up."""
    subentries = {
        "conversation": ("OpenVINO conversation", agent_options),
        "ai_task_data": ("OpenVINO AI task", {}),
    }
    entry = MockConfigEntry(
        domain=DOMAIN,
        title=NAME,
        minor_version=2,
        unique_id=sidecar.status["id"],
        data={CONF_URL: sidecar.url, CONF_TOKEN: sidecar.token},
        subentries_data=[
            {"subentry_type": kind, "title": title, "data": data, "unique_id": None}
            for kind, (title, data) in subentries.items()
        ],
    )
    entry.add_to_hass(hass)
    return entry


@pytest.fixture
async def entry(hass, config_entry):
    """Set the entry up."""
    assert await hass.config_entries.async_setup(config_entry.entry_id)
    await hass.async_block_till_done()
    return config_entry
