"""Text-to-speech, by Piper's voices in the sidecar."""

import io
import wave
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import AsyncExitStack
from typing import Any, override

from homeassistant.components import tts
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.restore_state import RestoredExtraData
from homeassistant.util import language as language_util

from .client.errors import SidecarError, SidecarRefusal
from .client.speech import PiperVoice, Speech, by_nearness, list_voices, synthesize
from .client.status import Role
from .const import LOGGER, TTS_CACHE_KEY
from .coordinator import OpenVinoConfigEntry, SidecarCoordinator
from .entity import ServingEntity

PARALLEL_UPDATES = 0

ATTR_SPEAKER = "speaker"
ATTR_SPEED = "speed"
# A voice with more speakers would swamp the picker; the option `speaker` reaches them all.
_MAX_LISTED_SPEAKERS = 20
_VOICE_MISSING = ("fetch_failed", "not_found")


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
        self._last_good: dict[str, str] = {}
        self._substitutions = 0

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        if stored := await self.async_get_last_extra_data():
            self._last_good = stored.as_dict()["last_good"]
            self._substitutions = stored.as_dict()["substitutions"]
        await self._async_list_voices()

    @property
    @override
    def extra_restore_state_data(self) -> RestoredExtraData:
        """Keep each language's last good voice, and the cache's key, over a restart."""
        stored = {"last_good": self._last_good, "substitutions": self._substitutions}
        return RestoredExtraData(stored)

    @property
    def _default_voice(self) -> str | None:
        model = self.coordinator.data.models.get(Role.TTS)
        return model.name if model else None

    @property
    @override
    def default_options(self) -> dict[str, Any]:
        """Keep out of the cache what an earlier default voice, or a substitute, has said."""
        return {TTS_CACHE_KEY: f"{self._default_voice} {self._substitutions}"}

    @callback
    @override
    def _handle_coordinator_update(self) -> None:
        if self._listed_for != self._model_key():
            self.coordinator.config_entry.async_create_task(self.hass, self._async_list_voices())
        super()._handle_coordinator_update()

    def _model_key(self) -> object:
        """Return a value that changes whenever the list of voices may have."""
        return (self.available, self._default_voice)

    async def _async_list_voices(self) -> None:
        self._listed_for = self._model_key()
        try:
            self._voices = await list_voices(self.coordinator.client)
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
        voices = {voice.id: voice for voice in self._voices if voice.language in tags}
        ids = list(voices)
        listed = []
        for voice_id in (*ids[:1], *by_nearness(ids[1:], language, self.hass.config.country)):
            voice = voices[voice_id]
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
        options.pop(TTS_CACHE_KEY, None)
        async with AsyncExitStack() as stack:

            async def begin(options: dict[str, Any]) -> Speech:
                speech = synthesize(self.coordinator.client, request.message_gen, options)
                return await stack.enter_async_context(speech)

            sample_rate, sounds = await self._with_a_voice(begin, options)
            yield _wav_header(sample_rate)
            async for sound in sounds:
                yield sound

    async def _with_a_voice(
        self, begin: Callable[[dict[str, Any]], Awaitable[Speech]], options: dict[str, Any]
    ) -> Speech:
        """Begin in the voice that is asked for, or else in the last one that could be had."""
        language = options["language"]
        try:
            speech = await begin(options)
        except SidecarRefusal as err:
            substitute = self._last_good.get(language)
            if substitute in (None, options.get(tts.ATTR_VOICE)):
                substitute = self._default_voice
            if err.code not in _VOICE_MISSING or substitute is None:
                raise
            offered = (voice.voice_id for voice in self.async_get_supported_voices(language))
            missing = options.get(tts.ATTR_VOICE) or next(offered, language)
            self.coordinator.async_raise_problem(
                f"voice_{language}", "missing_voice", voice=missing, message=err.message
            )
            self._substitutions += 1
            options.pop(ATTR_SPEAKER, None)
            return await begin(options | {tts.ATTR_VOICE: substitute})
        self.coordinator.async_clear_problem(f"voice_{language}")
        if voice := options.get(tts.ATTR_VOICE):
            self._last_good[language] = voice
        else:
            self._last_good.pop(language, None)
        return speech


def _wav_header(sample_rate: int) -> bytes:
    """Return a header of length zero, which Home Assistant reads as a stream."""
    with io.BytesIO() as buffer:
        with wave.open(buffer, "wb") as file:
            file.setparams((1, 2, sample_rate, 0, "NONE", ""))
        return buffer.getvalue()
