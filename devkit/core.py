"""A real Home Assistant core in this process, with a simulated home and our agent."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from tempfile import TemporaryDirectory
from types import MappingProxyType
from typing import Any

from homeassistant import auth, bootstrap, config_entries, loader
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CoreState, HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import recorder
from homeassistant.setup import async_setup_component

from custom_components.openvino_assist.client.connection import SidecarClient
from custom_components.openvino_assist.const import DOMAIN

RECORDER = {"auto_purge": False, "commit_interval": 0}
POLL_SECONDS = 0.2
# An agent that has registered no prompt by then has none, or none that fits.
REGISTER_SECONDS = 60


@asynccontextmanager
async def running_core(*, with_recorder: bool = False) -> AsyncIterator[HomeAssistant]:
    """Run an empty Home Assistant that listens on no port and keeps nothing."""
    with TemporaryDirectory() as folder:
        hass = HomeAssistant(folder)
        hass.config.skip_pip = True
        loader.async_setup(hass)
        hass.config_entries = config_entries.ConfigEntries(hass, {})
        await bootstrap.async_load_base_functionality(hass)
        hass.auth = await auth.auth_manager_from_config(hass, [], [])
        domains = ["homeassistant", "conversation", "llm"]
        if with_recorder:
            recorder.async_initialize_recorder(hass)
            domains.insert(0, "recorder")
        for domain in domains:
            if not await async_setup_component(hass, domain, {"recorder": RECORDER}):
                raise RuntimeError(f"Home Assistant could not set up {domain}")
        hass.set_state(CoreState.running)  # A real start would open the web server's port.
        hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
        try:
            yield hass
        finally:
            await hass.async_stop(force=True)


async def add_agent(hass: HomeAssistant, url: str, token: str, **options: Any) -> str:
    """Add our integration with one agent for the Assist API, and return the agent's id."""
    return await add_entry(hass, DOMAIN, "Sidecar", {"url": url, "token": token}, **options)


async def add_entry(
    hass: HomeAssistant, domain: str, title: str, data: dict[str, Any], **options: Any
) -> str:
    """Add any integration whose agents are subentries, and return its agent's id."""
    agent = config_entries.ConfigSubentryData(
        subentry_type="conversation",
        title="Agent",
        data={"llm_hass_api": ["assist"], **options},
        unique_id=None,
    )
    entry: config_entries.ConfigEntry = config_entries.ConfigEntry(
        domain=domain,
        title=title,
        data=data,
        subentries_data=[agent],
        source=config_entries.SOURCE_USER,
        options={},
        discovery_keys=MappingProxyType({}),
        unique_id=None,
        version=1,
        minor_version=1,
    )
    await hass.config_entries.async_add(entry)
    await hass.async_block_till_done()
    for entity in er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id):
        if entity.domain == "conversation":
            return entity.entity_id
    raise RuntimeError(f"{title} gave no agent: {entry.reason or 'it has no language model'}")


async def wait_until_warm(hass: HomeAssistant, timeout: float = 1800) -> None:
    """Wait until the sidecar holds the prompt that the agent of `add_agent` has registered."""
    (entry,) = hass.config_entries.async_entries(DOMAIN)
    client = SidecarClient.of(hass, entry.data)
    deadline = time.monotonic() + REGISTER_SECONDS
    async with asyncio.timeout(timeout):
        while True:
            status = await client.request("GET", "/api/status")
            prefixes = (status.get("cache") or {}).get("prefixes", ())
            ours = [p for p in prefixes if any(key in p["name"] for key in entry.subentries)]
            if ours and all(prefix["warm"] for prefix in ours):
                return
            if not ours and time.monotonic() > deadline:
                raise RuntimeError("The agent registered no prompt with the sidecar")
            await asyncio.sleep(POLL_SECONDS)


async def remove_agent(hass: HomeAssistant) -> None:
    """Remove the integration, so that the sidecar stops keeping this home's prompt warm."""
    for entry in hass.config_entries.async_entries(DOMAIN):
        await hass.config_entries.async_remove(entry.entry_id)
