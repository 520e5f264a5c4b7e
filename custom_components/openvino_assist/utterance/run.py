"""The pipeline run that we listen for, of which Home Assistant tells its engines nothing."""

from dataclasses import dataclass
from typing import Any, Self

from homeassistant.components import assist_pipeline, conversation, tts
from homeassistant.components.assist_pipeline import VadSensitivity
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.helpers import chat_session
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN, LOGGER
from ..conversation import OpenVinoAgent


@dataclass(frozen=True, kw_only=True)
class Run:
    """Who is speaking, and what will answer them, as far as that is known and is ours."""

    agent: OpenVinoAgent | None = None
    language: str = ""
    device_id: str | None = None
    satellite_id: str | None = None
    reply: tts.ResultStream | None = None
    setting: VadSensitivity = VadSensitivity.DEFAULT
    """The satellite's "Finished speaking detection"."""

    @classmethod
    async def async_current(cls, hass: HomeAssistant) -> Self | None:
        """Return the run that the calling task belongs to; None for audio from anywhere else."""
        if (session := chat_session.current_session.get()) is None:
            return None
        try:
            start = await _async_start_of(hass, session.conversation_id)
            return cls._begun_by(hass, start) if start else cls()
        except Exception as err:  # The debug store is no promise of Home Assistant's.
            LOGGER.warning("The pipeline's run could not be read, so replies come later: %r", err)
            return cls()

    @classmethod
    def _begun_by(cls, hass: HomeAssistant, start: dict[str, Any]) -> Self:
        pipeline = assist_pipeline.async_get_pipeline(hass, start["pipeline"])
        agent = conversation.async_get_agent(hass, pipeline.conversation_engine)
        registry = er.async_get(hass)
        satellite = registry.async_get(start.get("satellite_id", ""))
        device_id = satellite.device_id if satellite else None
        voice = registry.async_get(pipeline.tts_engine or "")
        is_our_voice = voice and voice.platform == DOMAIN and "tts_output" in start
        return cls(
            agent=agent if isinstance(agent, OpenVinoAgent) else None,
            language=_agents_language(pipeline),
            device_id=device_id,
            satellite_id=start.get("satellite_id"),
            reply=tts.async_get_stream(hass, start["tts_output"]["token"])
            if is_our_voice
            else None,
            setting=_setting(hass, device_id or ""),
        )


async def _async_start_of(hass: HomeAssistant, conversation_id: str) -> dict[str, Any] | None:
    """Return the data of the event that began a conversation's latest run."""
    if assist_pipeline.DOMAIN not in hass.config.components:
        return None
    pipelines = (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_debug
    starts = [
        event
        for runs in pipelines.values()
        for run in runs.values()
        for event in run.events[:1]
        if event.data and event.data.get("conversation_id") == conversation_id
    ]
    return max(starts, key=lambda event: event.timestamp).data if starts else None


def _agents_language(pipeline: assist_pipeline.Pipeline) -> str:
    """Return the language that the pipeline will name to its agent."""
    if pipeline.conversation_language != MATCH_ALL:
        return pipeline.conversation_language
    return pipeline.stt_language or pipeline.tts_language or pipeline.language


def _setting(hass: HomeAssistant, device_id: str) -> VadSensitivity:
    chosen = (
        setting
        for entity in er.async_entries_for_device(er.async_get(hass), device_id)
        for setting in VadSensitivity
        if entity.translation_key == "vad_sensitivity"
        and hass.states.is_state(entity.entity_id, setting)
    )
    return next(chosen, VadSensitivity.DEFAULT)
