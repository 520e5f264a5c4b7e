"""Text-to-speech, by Piper's voices in the sidecar."""

import io
import wave
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import override

from homeassistant.components import tts
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import language as language_util

from . import speech_client
from .const import LOGGER
from .coordinator import OpenVinoConfigEntry, SidecarCoordinator
from .entity import ServingEntity
from .errors import SidecarError
from .speech_client import PiperVoice
from .status import Role

PARALLEL_UPDATES = 0

ATTR_SPEAKER = "speaker"
ATTR_SPEED = "speed"
# A voice with more speakers would swamp the picker; the option `speaker` reaches them all.
_MAX_LISTED_SPEAKERS = 20


async def async_setup_entry(
    hass: HomeAssistant,
    entry: OpenVinoConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the entity, if this sidecar speaks."""
    if Role.TTS in entry.runtime_data.roles:
        async_add_entities([OpenVinoTtsEntity(entry.runtime_data)])


class OpenVinoTtsEntity(ServingEntity, tts.TextToSpeechEntity):
    """Streams text to the sidecar, and its audio back."""

    def __init__(self, coordinator: SidecarCoordinator) -> None:
        super().__init__(coordinator, Role.TTS)
        self._attr_supported_options = [tts.ATTR_VOICE, ATTR_SPEAKER, ATTR_SPEED]
        self._voices: list[PiperVoice] = []
        self._listed_for: object = None

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        await self._async_list_voices()

    @callback
    @override
    def _handle_coordinator_update(self) -> None:
        if self._listed_for != self._model_key():
            self.coordinator.config_entry.async_create_task(self.hass, self._async_list_voices())
        super()._handle_coordinator_update()

    def _model_key(self) -> object:
        """Return a value that changes whenever the list of voices may have."""
        model = self.coordinator.data.models.get(Role.TTS)
        return (self.available, model and model.name)

    async def _async_list_voices(self) -> None:
        self._listed_for = self._model_key()
        try:
            self._voices = await speech_client.list_voices(self.coordinator.client)
        except SidecarError as err:
            LOGGER.debug("The voices could not be listed: %s", err)
            self._listed_for = None

    @property
    @override
    def supported_languages(self) -> list[str]:
        """Return each voice's language with and without its region, as callers write it."""
        tags = {voice.language for voice in self._voices} or {self.hass.config.language}
        tags |= {tag.partition("-")[0] for tag in tags}
        return sorted(tags | {"nb"} if "no" in tags else tags)

    @property
    @override
    def default_language(self) -> str:
        """Return Home Assistant's language, or the sidecar's own if no voice speaks it."""
        config = self.hass.config
        matches = language_util.matches(config.language, self.supported_languages, config.country)
        return matches[0] if matches else self._voices[0].language

    @callback
    @override
    def async_get_supported_voices(self, language: str) -> list[tts.Voice]:
        """Return the voices of a language in any region; the first is the default."""
        tags = language_util.matches(language, {voice.language for voice in self._voices})
        listed = []
        for voice in self._voices:
            if voice.language in tags:
                listed.append(tts.Voice(voice.id, voice.label))
                if 1 < len(voice.speakers) <= _MAX_LISTED_SPEAKERS:
                    listed += [
                        tts.Voice(f"{voice.id}:{speaker}", f"{voice.label}: {speaker}")
                        for speaker in voice.speakers
                    ]
        return listed

    @override
    async def async_stream_tts_audio(self, request: tts.TTSAudioRequest) -> tts.TTSAudioResponse:
        """Return a WAV stream that begins before the text has ended."""
        return tts.TTSAudioResponse("wav", self._wav_stream(request))

    async def _wav_stream(self, request: tts.TTSAudioRequest) -> AsyncGenerator[bytes]:
        options = {**request.options, "language": request.language}
        replies = speech_client.synthesize(self.coordinator.client, request.message_gen, options)
        async with aclosing(replies):
            async for reply in replies:
                yield _wav_header(reply) if isinstance(reply, int) else reply


def _wav_header(sample_rate: int) -> bytes:
    """Return a header of length zero, which Home Assistant reads as a stream."""
    with io.BytesIO() as buffer:
        with wave.open(buffer, "wb") as file:
            file.setparams((1, 2, sample_rate, 0, "NONE", ""))
        return buffer.getvalue()
