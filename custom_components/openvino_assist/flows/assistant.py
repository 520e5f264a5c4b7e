"""Makes a voice assistant out of an entry's entities."""

from homeassistant.components import assist_pipeline, stt, tts
from homeassistant.components.assist_pipeline.pipeline import KEY_ASSIST_PIPELINE
from homeassistant.components.conversation import HOME_ASSISTANT_AGENT
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_RESTORED, MATCH_ALL, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component

from ..const import DOMAIN


async def async_create_assistant(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Create a pipeline that prefers local intents; fail if speech lacks the home's language."""
    await async_setup_component(hass, assist_pipeline.DOMAIN, {})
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
    agent = engines.get(Platform.CONVERSATION)
    await assist_pipeline.async_update_pipeline(
        hass,
        pipeline,
        conversation_engine=agent or pipeline.conversation_engine,
        conversation_language=MATCH_ALL if agent else pipeline.conversation_language,
        # Naming no voice leaves the choice with the sidecar, where the options change it.
        tts_voice=None if Platform.TTS in engines else pipeline.tts_voice,
        prefer_local_intents=True,
    )
    store = hass.data[KEY_ASSIST_PIPELINE].pipeline_store
    preferred = store.data[store.async_get_preferred_item()]
    # Take the place only of the assistant that a new home starts with.
    own_speech = preferred.stt_engine not in (None, engines.get(Platform.STT))
    if preferred.conversation_engine == HOME_ASSISTANT_AGENT and not own_speech:
        store.async_set_preferred_item(pipeline.id)
    return True


def _engines(hass: HomeAssistant, entry: ConfigEntry) -> dict[str, str]:
    """Return an entity per platform: the entry's own, or else another sidecar's."""
    others = hass.config_entries.async_loaded_entries(DOMAIN)
    return {
        entity.domain: entity.entity_id
        for source in (*others, entry)
        for entity in er.async_entries_for_config_entry(er.async_get(hass), source.entry_id)
        if (state := hass.states.get(entity.entity_id)) and ATTR_RESTORED not in state.attributes
    }
