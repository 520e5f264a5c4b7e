"""Notices that the home's language has changed, and moves the assistants to the new one."""

from typing import Any

from homeassistant.components import assist_pipeline, conversation, stt, tts
from homeassistant.components.assist_pipeline import Pipeline
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_LANGUAGE, EVENT_CORE_CONFIG_UPDATE, MATCH_ALL
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_when_setup
from homeassistant.util import language as language_util

from ..const import DOMAIN
from .pipelines import assistants_using

ISSUE = "language_changed"


class Unsupported(Exception):
    """One of an assistant's engines lacks the home's language."""

    def __init__(self, engine: str) -> None:
        self.engine = engine


@callback
def async_follow_language(hass: HomeAssistant) -> None:
    """Check whenever the home's settings or an assistant change."""

    async def check(_: object) -> None:
        async_check_language(hass)

    async def follow_assistants(hass: HomeAssistant, domain: str) -> None:
        store = (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_store
        store.async_add_change_set_listener(check)

    hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, check)
    async_when_setup(hass, assist_pipeline.DOMAIN, follow_assistants)


@callback
def async_check_language(hass: HomeAssistant) -> None:
    """Keep a repair issue while an assistant is left behind; note the language once none is."""
    entries = hass.config_entries.async_entries(
        DOMAIN, include_ignore=False, include_disabled=False
    )
    behind = [entry for entry in entries if left_behind(hass, entry)]
    for entry in entries:
        if entry not in behind:
            options = {**entry.options, CONF_LANGUAGE: hass.config.language}
            hass.config_entries.async_update_entry(entry, options=options)
    if behind:
        ir.async_create_issue(
            hass,
            DOMAIN,
            ISSUE,
            is_fixable=True,
            severity=ir.IssueSeverity.WARNING,
            translation_key=ISSUE,
        )
    else:
        ir.async_delete_issue(hass, DOMAIN, ISSUE)


def left_behind(hass: HomeAssistant, entry: ConfigEntry) -> list[Pipeline]:
    """Return an entry's assistants in the home's earlier language. Any other was chosen."""
    earlier = entry.options.get(CONF_LANGUAGE)
    if earlier in (None, hass.config.language):
        return []
    return [
        each
        for each in assistants_using(hass, entry)
        if _is_alike(each.language, earlier) and each.language != hass.config.language
    ]


def in_home_language(hass: HomeAssistant, assistant: Pipeline) -> dict[str, Any]:
    """Return the settings with which an assistant's engines use the home's language."""

    def nearest(engine: str, supported: Any) -> str:
        if supported == MATCH_ALL:
            return MATCH_ALL
        if found := language_util.matches(hass.config.language, supported, hass.config.country):
            return found[0]
        raise Unsupported(engine)

    agent = conversation.async_get_agent(hass, assistant.conversation_engine)
    settings: dict[str, Any] = {
        "language": hass.config.language,
        "conversation_language": nearest(
            assistant.conversation_engine, agent.supported_languages if agent else ()
        ),
    }
    if engine := assistant.stt_engine:
        ears = stt.async_get_speech_to_text_engine(hass, engine)
        settings["stt_language"] = nearest(engine, ears.supported_languages if ears else ())
    if engine := assistant.tts_engine:
        mouth = tts.get_engine_instance(hass, engine)
        language = nearest(engine, (mouth and mouth.supported_languages) or ())
        voices = mouth and mouth.async_get_supported_voices(language)
        entity = er.async_get(hass).async_get(engine)
        # Naming no voice leaves the choice with the sidecar.
        is_ours = entity is not None and entity.platform == DOMAIN
        settings["tts_language"] = language
        settings["tts_voice"] = voices[0].voice_id if voices and not is_ours else None
    return settings


def _is_alike(assistant: str, home: str) -> bool:
    """Return whether an assistant has a home's language, which its editor stores without region."""
    return assistant in (home, home.partition("-")[0])
