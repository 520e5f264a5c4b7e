"""What becomes of the voice assistants when the entry or its agent is renamed or goes away."""

import pytest
from homeassistant.components import assist_pipeline
from homeassistant.components.assist_pipeline import async_get_pipeline, async_update_pipeline
from homeassistant.components.conversation import HOME_ASSISTANT_AGENT
from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.helpers.entity_registry import RegistryEntryDisabler
from homeassistant.setup import async_setup_component

from custom_components.openvino_assist import PLATFORMS

from .test_setup import connect, submit

AGENT = "conversation.openvino_conversation"


@pytest.fixture
def platforms():
    return PLATFORMS


@pytest.fixture
async def store(hass):
    """Give a home two assistants, of which it prefers the second."""
    await async_setup_component(hass, "assist_pipeline", {})
    store = (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_store
    second = await assist_pipeline.async_create_default_pipeline(hass, None, None, "Kitchen")
    store.async_set_preferred_item(second.id)
    return store


@pytest.fixture
async def entry(hass, sidecar, store):
    result = await submit(hass, await connect(hass, sidecar.url), {})
    hass.config_entries.flow.async_abort(result["next_flow"][1])
    assert async_get_pipeline(hass).name == "OpenVINO Assist"
    return result["result"]


def names(hass):
    return [pipeline.name for pipeline in assist_pipeline.async_get_pipelines(hass)]


async def test_the_earlier_assistant_is_preferred_again(hass, entry):
    await hass.config_entries.async_remove(entry.entry_id)
    assert async_get_pipeline(hass).name == "Kitchen"
    assert names(hass) == ["Home Assistant", "Kitchen"]


async def test_another_stands_in_for_an_earlier_one_that_is_gone(hass, entry, store):
    await store.async_delete_item(entry.options["earlier_assistant"])
    await hass.config_entries.async_remove(entry.entry_id)
    assert async_get_pipeline(hass).name == "Home Assistant"


async def test_an_assistant_with_another_agent_is_left_alone(hass, entry):
    await async_update_pipeline(
        hass, async_get_pipeline(hass), conversation_engine="conversation.x"
    )
    changed = async_get_pipeline(hass)
    await hass.config_entries.async_remove(entry.entry_id)
    assert async_get_pipeline(hass) == changed


async def test_one_with_another_voice_is_kept_and_answers_but_is_not_preferred(hass, entry):
    await async_update_pipeline(hass, async_get_pipeline(hass), tts_engine="tts.elsewhere")
    await hass.config_entries.async_remove(entry.entry_id)
    assert async_get_pipeline(hass).name == "Kitchen"
    kept = async_get_pipeline(hass, entry.options["assistant"])
    assert (kept.conversation_engine, kept.tts_engine) == (HOME_ASSISTANT_AGENT, "tts.elsewhere")


async def test_the_only_assistant_gets_the_built_in_agent(hass, entry, store):
    for pipeline in assist_pipeline.async_get_pipelines(hass)[:2]:
        await store.async_delete_item(pipeline.id)
    await hass.config_entries.async_remove(entry.entry_id)
    last = async_get_pipeline(hass)
    assert last.conversation_engine == HOME_ASSISTANT_AGENT
    assert (last.stt_engine, last.tts_engine) == (None, None)


async def test_one_whose_agent_was_deleted_before_goes_too(hass, entry):
    for subentry_id in list(entry.subentries):
        hass.config_entries.async_remove_subentry(entry, subentry_id)
    await hass.async_block_till_done()
    await hass.config_entries.async_remove(entry.entry_id)
    assert async_get_pipeline(hass).name == "Kitchen"


async def test_our_assistant_is_known_under_any_name(hass, entry):
    await async_update_pipeline(hass, async_get_pipeline(hass), name="Jeeves")
    hass.config_entries.async_update_entry(entry, title="Cellar")
    await hass.async_block_till_done()
    await hass.config_entries.async_remove(entry.entry_id)
    assert names(hass) == ["Home Assistant", "Kitchen"]


async def test_the_built_in_agent_stands_in_while_the_entry_is_disabled(hass, entry):
    ours = async_get_pipeline(hass)
    await hass.config_entries.async_set_disabled_by(entry.entry_id, ConfigEntryDisabler.USER)
    assert async_get_pipeline(hass).conversation_engine == HOME_ASSISTANT_AGENT
    await hass.config_entries.async_set_disabled_by(entry.entry_id, None)
    await hass.async_block_till_done()
    assert async_get_pipeline(hass) == ours


async def test_an_agent_that_was_chosen_meanwhile_stays(hass, entry, entity_registry):
    entity_registry.async_update_entity(AGENT, disabled_by=RegistryEntryDisabler.USER)
    await hass.async_block_till_done()
    assert async_get_pipeline(hass).conversation_engine == HOME_ASSISTANT_AGENT
    await async_update_pipeline(
        hass, async_get_pipeline(hass), conversation_engine="conversation.x"
    )
    entity_registry.async_update_entity(AGENT, disabled_by=None)
    await hass.config_entries.async_reload(entry.entry_id)
    assert async_get_pipeline(hass).conversation_engine == "conversation.x"


async def test_the_built_in_agent_takes_over_from_a_deleted_one(hass, entry, entity_registry):
    subentry_id = entity_registry.async_get(AGENT).config_subentry_id
    hass.config_entries.async_remove_subentry(entry, subentry_id)
    await hass.async_block_till_done()
    assistant = async_get_pipeline(hass)
    assert assistant.conversation_engine == HOME_ASSISTANT_AGENT
    assert assistant.stt_engine == "stt.openvino_assist_speech_to_text"


@pytest.mark.parametrize("platform", ["conversation", "stt", "tts"])
async def test_the_assistant_follows_a_new_entity_id(hass, entry, entity_registry, platform):
    old = getattr(async_get_pipeline(hass), f"{platform}_engine")
    entity_registry.async_update_entity(old, new_entity_id=f"{platform}.jeeves")
    await hass.async_block_till_done()
    assert getattr(async_get_pipeline(hass), f"{platform}_engine") == f"{platform}.jeeves"
