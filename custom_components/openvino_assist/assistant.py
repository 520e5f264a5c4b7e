"""Makes a voice assistant out of an entry's entities, and takes it away with them."""

from homeassistant.components import assist_pipeline, stt, tts
from homeassistant.components.assist_pipeline import Pipeline
from homeassistant.components.conversation import HOME_ASSISTANT_AGENT
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_RESTORED, MATCH_ALL, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component

from .const import CONF_EARLIER_ASSISTANT, DOMAIN
from .coordinator import OpenVinoConfigEntry
from .status import Role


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
    """Prefer the earlier assistant to one that goes with this entry, and delete set-up's own."""
    if assist_pipeline.DOMAIN not in hass.config.components:
        return
    store = (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_store
    registry = er.async_get(hass)
    gone = {e.entity_id for e in er.async_entries_for_config_entry(registry, entry.entry_id)}
    deleted = (e.entity_id for e in registry.deleted_entities.values() if e.platform == DOMAIN)
    gone |= {entity_id for entity_id in deleted if not registry.async_is_registered(entity_id)}

    def is_ours_alone(pipeline: Pipeline) -> bool:
        engines = {pipeline.conversation_engine, pipeline.stt_engine, pipeline.tts_engine}
        made_here = pipeline.name == entry.title and not engines.isdisjoint(gone)
        return made_here and engines <= {*gone, HOME_ASSISTANT_AGENT, None}

    pipelines = assist_pipeline.async_get_pipelines(hass)
    ours = [pipeline.id for pipeline in pipelines if is_ours_alone(pipeline)]
    living = [p.id for p in pipelines if p.id not in ours and p.conversation_engine not in gone]
    if store.async_get_preferred_item() not in living:
        if not living:
            await _async_use_built_in_agent(hass, assist_pipeline.async_get_pipeline(hass), gone)
        elif (earlier := entry.options.get(CONF_EARLIER_ASSISTANT)) in living:
            store.async_set_preferred_item(earlier)
        else:
            store.async_set_preferred_item(living[0])
    for pipeline_id in ours:
        if pipeline_id != store.async_get_preferred_item():
            await store.async_delete_item(pipeline_id)


async def _async_use_built_in_agent(
    hass: HomeAssistant, pipeline: Pipeline, gone: set[str]
) -> None:
    """Keep the last assistant of a home answering."""
    await assist_pipeline.async_update_pipeline(
        hass,
        pipeline,
        conversation_engine=HOME_ASSISTANT_AGENT,
        conversation_language=pipeline.language,
        stt_engine=None if pipeline.stt_engine in gone else pipeline.stt_engine,
        tts_engine=None if pipeline.tts_engine in gone else pipeline.tts_engine,
    )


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
