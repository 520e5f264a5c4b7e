"""Home Assistant starts with what each release of the integration stored."""

import json
from pathlib import Path

import pytest
from homeassistant import bootstrap
from homeassistant.components import assist_pipeline
from homeassistant.config_entries import ConfigEntryState
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component

from custom_components.openvino_assist.const import DOMAIN

from .helpers import pass_time

RELEASED = Path(__file__).parents[1] / "released"


@pytest.fixture
def load_registries():
    return False


@pytest.fixture(params=["759da7d", "cb360d9"])
def stored(request, hass_storage, sidecar):
    files = (RELEASED / request.param / "storage").glob("*.json")
    samples = {file.stem: json.loads(file.read_text()) for file in files}
    for entry in samples["core.config_entries"]["data"]["entries"]:
        entry["data"]["url"] = sidecar.url
    hass_storage.update(json.loads(json.dumps(samples)))
    return {name: sample["data"] for name, sample in samples.items()}


@pytest.fixture(autouse=True)
async def core(hass, stored, enable_custom_integrations, mock_async_zeroconf):
    await bootstrap.async_load_base_functionality(hass)
    assert await async_setup_component(hass, "homeassistant", {})


@pytest.fixture
async def entries(hass, sidecar, loading):
    sidecar.status["devices"][0]["sensors"] = {"load": 1.0, "memory": 10**9}
    sidecar.reply("GET", "/api/audio/voices", {"voices": []})
    assert await async_setup_component(hass, "assist_pipeline", {})
    assert await async_setup_component(hass, DOMAIN, {})
    await hass.async_block_till_done()
    return hass.config_entries.async_entries(DOMAIN)


async def test_every_entity_device_and_agent_comes_back_under_its_id(hass, stored, entries):
    assert {entry.state for entry in entries} == {ConfigEntryState.LOADED}
    for old in stored["core.entity_registry"]["entities"]:
        now = er.async_get(hass).async_get(old["entity_id"])
        assert (now.unique_id, now.device_id) == (old["unique_id"], old["device_id"])
        assert hass.states.get(old["entity_id"]).state != "unavailable", old["entity_id"]
        assert dr.async_get(hass).async_get(old["device_id"])
    old_agents = stored["core.config_entries"]["entries"][0]["subentries"]
    assert [each.as_dict() for each in entries[0].subentries.values()] == old_agents


@pytest.mark.parametrize("stored", ["759da7d"], indirect=True)
async def test_an_entry_that_had_no_language_model_gains_an_agent(entries):
    kinds = [each.subentry_type for each in entries[1].subentries.values()]
    assert kinds == ["conversation", "ai_task_data"]


async def test_removal_hands_assist_back_and_deletes_our_assistant(hass, entries):
    assert assist_pipeline.async_get_pipeline(hass).id == entries[0].options["assistant"]

    await hass.config_entries.async_remove(entries[0].entry_id)
    # The device registry cleans up after a delay, and then rests for another.
    await pass_time(hass, 11)
    await pass_time(hass, 11)

    preferred = assist_pipeline.async_get_pipeline(hass)
    assert preferred.conversation_engine == "conversation.home_assistant"
    assert assist_pipeline.async_get_pipelines(hass) == [preferred]
