"""Makes a voice assistant out of an entry's entities, and keeps it answering without them."""

from typing import Any

from homeassistant.components import assist_pipeline, stt, tts
from homeassistant.components.assist_pipeline import Pipeline
from homeassistant.components.conversation import HOME_ASSISTANT_AGENT
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_RESTORED, MATCH_ALL, Platform
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component

from ..client.status import Role
from ..const import CONF_ASSISTANT, CONF_EARLIER_ASSISTANT, DOMAIN
from ..coordinator import OpenVinoConfigEntry

# In a disabled agent's registry entry: the ids of the assistants that it has left.
_LEFT = "assistants"


async def async_preferred_assistant(hass: HomeAssistant) -> str:
    """Return the id of the preferred assistant."""
    await async_setup_component(hass, assist_pipeline.DOMAIN, {})
    return assist_pipeline.async_get_pipeline(hass).id


async def async_create_assistant(hass: HomeAssistant, entry: OpenVinoConfigEntry) -> bool:
    """Create an assistant; fail if speech lacks the home's language."""
    engines = _engines(hass, entry)
    pipeline = await assist_pipeline.async_create_default_pipeline(
        hass,
        # None is accepted where the home has no such engine at all.
        engines.get(Platform.STT) or stt.async_default_engine(hass),  # type: ignore[arg-type]
        engines.get(Platform.TTS) or tts.async_default_engine(hass),  # type: ignore[arg-type]
        entry.title,
    )
    if pipeline is None:
        return False
    options = {**entry.options, CONF_ASSISTANT: pipeline.id}
    hass.config_entries.async_update_entry(entry, options=options)
    await assist_pipeline.async_update_pipeline(
        hass,
        pipeline,
        conversation_engine=engines[Platform.CONVERSATION],
        conversation_language=MATCH_ALL,
        # Naming no voice leaves the choice with the sidecar, where the options change it.
        tts_voice=None if Platform.TTS in engines else pipeline.tts_voice,
        # The agent tries Home Assistant's own sentences itself, and its guard must see them.
        prefer_local_intents=False,
    )
    # Take the place only of the assistant that a new home starts with, or of ours without a model.
    preferred = assist_pipeline.async_get_pipeline(hass)
    other_ears = preferred.stt_engine not in (None, engines.get(Platform.STT))
    if preferred.conversation_engine in _agents_without_a_model(hass) and not other_ears:
        store = (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_store
        store.async_set_preferred_item(pipeline.id)
    return True


async def async_retire_assistants(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Delete set-up's own assistant, keep the others answering, and prefer the earlier one."""
    if not (assistants := _assistants(hass)):
        return
    store = (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_store
    registry = er.async_get(hass)
    deleted = (e.entity_id for e in registry.deleted_entities.values() if e.platform == DOMAIN)
    gone = _entity_ids(hass, entry) | {e for e in deleted if not registry.async_is_registered(e)}
    own = next((a for a in assistants if a.id == entry.options.get(CONF_ASSISTANT)), None)
    if own and not {*_engines_of(own).values()} <= {*gone, HOME_ASSISTANT_AGENT, None}:
        own = None  # The user has built on it.
    living = [a.id for a in assistants if a is not own and a.conversation_engine not in gone]
    if living and store.async_get_preferred_item() not in living:
        earlier = entry.options.get(CONF_EARLIER_ASSISTANT)
        store.async_set_preferred_item(earlier if earlier in living else living[0])
    for assistant in assistants:
        if assistant is own and assistant.id != store.async_get_preferred_item():
            await store.async_delete_item(assistant.id)
        elif assistant is own or assistant.conversation_engine in gone:
            lost = (field for field, engine in _engines_of(assistant).items() if engine in gone)
            changes: dict[str, Any] = dict.fromkeys(lost) | _built_in_agent(assistant)
            await assist_pipeline.async_update_pipeline(hass, assistant, **changes)


async def async_stand_in(hass: HomeAssistant, agent_id: str) -> None:
    """Let Home Assistant's own agent answer for one of ours that is deleted or disabled."""
    orphans = [each for each in _assistants(hass) if each.conversation_engine == agent_id]
    for assistant in orphans:
        await assist_pipeline.async_update_pipeline(hass, assistant, **_built_in_agent(assistant))
    if orphans and (registry := er.async_get(hass)).async_is_registered(agent_id):
        registry.async_update_entity_options(agent_id, DOMAIN, {_LEFT: [a.id for a in orphans]})


async def async_take_back(hass: HomeAssistant, agent_id: str) -> None:
    """Give an agent that is enabled again the assistants which still have its stand-in."""
    registry = er.async_get(hass)
    options = registry.entities[agent_id].options.get(DOMAIN)
    if not options or not (left := options.get(_LEFT)):
        return
    registry.async_update_entity_options(agent_id, DOMAIN, None)
    for assistant in _assistants(hass):
        if assistant.id in left and assistant.conversation_engine == HOME_ASSISTANT_AGENT:
            await assist_pipeline.async_update_pipeline(
                hass, assistant, conversation_engine=agent_id, conversation_language=MATCH_ALL
            )


@callback
def async_follow_entity_ids(hass: HomeAssistant) -> None:
    """Keep the assistants pointing at our entities when those get new ids."""

    @callback
    def is_ours_renamed(data: er.EventEntityRegistryUpdatedData) -> bool:
        entity = er.async_get(hass).async_get(data["entity_id"])
        return "old_entity_id" in data and entity is not None and entity.platform == DOMAIN

    async def follow(event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        old, new = event.data.get("old_entity_id"), event.data["entity_id"]
        for assistant in _assistants(hass):
            changes: dict[str, Any] = {
                field: new for field, engine in _engines_of(assistant).items() if engine == old
            }
            if changes:
                await assist_pipeline.async_update_pipeline(hass, assistant, **changes)

    hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, follow, is_ours_renamed)


def assistants_using(hass: HomeAssistant, entry: ConfigEntry) -> list[Pipeline]:
    """Return the assistants that hear, answer or speak with one of an entry's entities."""
    own = _entity_ids(hass, entry)
    return [each for each in _assistants(hass) if not own.isdisjoint(_engines_of(each).values())]


def _assistants(hass: HomeAssistant) -> list[Pipeline]:
    has_any = assist_pipeline.DOMAIN in hass.config.components
    return assist_pipeline.async_get_pipelines(hass) if has_any else []


def _engines_of(assistant: Pipeline) -> dict[str, str | None]:
    fields = ("conversation_engine", "stt_engine", "tts_engine")
    return {field: getattr(assistant, field) for field in fields}


def _built_in_agent(assistant: Pipeline) -> dict[str, Any]:
    return {
        "conversation_engine": HOME_ASSISTANT_AGENT,
        "conversation_language": assistant.language,
    }


def _entity_ids(hass: HomeAssistant, entry: ConfigEntry) -> set[str]:
    entities = er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
    return {entity.entity_id for entity in entities}


def _agents_without_a_model(hass: HomeAssistant) -> set[str]:
    return {HOME_ASSISTANT_AGENT} | {
        entity.entity_id
        for entry in hass.config_entries.async_loaded_entries(DOMAIN)
        if Role.LLM not in entry.runtime_data.roles
        for entity in er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
    }


def _engines(hass: HomeAssistant, entry: OpenVinoConfigEntry) -> dict[str, str]:
    """Return an entity per platform: the entry's own, or else another sidecar's."""
    engines: dict[str, str] = {}
    for source in (*hass.config_entries.async_loaded_entries(DOMAIN), entry):
        for entity in er.async_entries_for_config_entry(er.async_get(hass), source.entry_id):
            state = hass.states.get(entity.entity_id)
            if state is None or ATTR_RESTORED in state.attributes:
                continue
            # An agent with no language model gives way to any other.
            lesser = (
                entity.domain == Platform.CONVERSATION and Role.LLM not in source.runtime_data.roles
            )
            if not lesser or entity.domain not in engines:
                engines[entity.domain] = entity.entity_id
    return engines
