"""Speech-to-text, by Parakeet or Whisper in the sidecar."""

from collections.abc import AsyncIterable
from dataclasses import replace
from typing import override

from homeassistant.components import stt
from homeassistant.const import MAJOR_VERSION, MINOR_VERSION
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .client import speech as speech_client
from .client.errors import SidecarError
from .client.status import Role
from .const import CONF_END_UTTERANCES, LOGGER
from .coordinator import OpenVinoConfigEntry
from .entity import ServingEntity
from .utterance.listener import Listener
from .utterance.run import Run
from .utterance.vocabulary import async_recognition_prompt

PARALLEL_UPDATES = 0
# Earlier releases never tell a satellite that an engine has found the end, so it listens on.
ENGINES_MAY_END = (MAJOR_VERSION, MINOR_VERSION) >= (2026, 12)

# The codes that pipelines use for a language, where Whisper's own is not the only one.
_PIPELINE_CODES = {
    "de": ["de", "de-CH", "de-DE"],
    "en": ["en", "en-GB", "en-US"],
    "es": ["es", "es-419"],
    "jw": ["jv"],
    "no": ["nb", "no"],
    "pt": ["pt", "pt-BR"],
    "sr": ["sr", "sr-Latn"],
    "tl": ["fil", "tl"],
    "zh": ["zh", "zh-CN", "zh-HK", "zh-Hans", "zh-Hant", "zh-TW"],
}


async def async_setup_entry(
    hass: HomeAssistant,
    entry: OpenVinoConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the entity, if this sidecar recognises speech."""
    if Role.STT in entry.runtime_data.roles:
        async_add_entities([OpenVinoSttEntity(entry.runtime_data, Role.STT)])


class OpenVinoSttEntity(ServingEntity, stt.SpeechToTextEntity):
    """Streams audio to the sidecar, with the words of this home as hints."""

    _languages: tuple[str, ...] = ()

    @property
    @override
    def supported_languages(self) -> list[str]:
        """Return the model's languages, which stay known while its worker restarts."""
        if (model := self.coordinator.data.models.get(Role.STT)) and model.info.get("languages"):
            self._languages = tuple(model.info["languages"])
        languages = self._languages or (self.hass.config.language.partition("-")[0],)
        return [
            code for language in languages for code in _PIPELINE_CODES.get(language, [language])
        ]

    @property
    @override
    def supported_formats(self) -> list[stt.AudioFormats]:
        return [stt.AudioFormats.WAV]

    @property
    @override
    def supported_codecs(self) -> list[stt.AudioCodecs]:
        return [stt.AudioCodecs.PCM]

    @property
    @override
    def supported_bit_rates(self) -> list[stt.AudioBitRates]:
        return [stt.AudioBitRates.BITRATE_16]

    @property
    @override
    def supported_sample_rates(self) -> list[stt.AudioSampleRates]:
        return [stt.AudioSampleRates.SAMPLERATE_16000]

    @property
    @override
    def supported_channels(self) -> list[stt.AudioChannels]:
        return [stt.AudioChannels.CHANNEL_MONO]

    @property
    @override
    def audio_processing(self) -> stt.SpeechAudioProcessing:
        """Find the end of an utterance ourselves, if the user and Home Assistant allow it."""
        options = self.coordinator.config_entry.options
        ends = ENGINES_MAY_END and options.get(CONF_END_UTTERANCES, True)
        return replace(super().audio_processing, requires_external_vad=not ends)

    @override
    async def async_process_audio_stream(
        self, metadata: stt.SpeechMetadata, stream: AsyncIterable[bytes]
    ) -> stt.SpeechResult:
        """Return the words of the utterance; empty if it held no speech."""
        ends, at_pause = not self.audio_processing.requires_external_vad, None
        if run := await Run.async_current(self.hass):
            listener = Listener(self.hass, run, ends)
            stream, at_pause = listener.bounded(stream), listener.async_at_pause
        prompt = await async_recognition_prompt(self.hass, metadata.language)
        try:
            text = await speech_client.transcribe(
                self.coordinator.client, stream, metadata.language, prompt, at_pause
            )
        except SidecarError as err:
            LOGGER.error("Speech could not be recognised: %s", err)
            return stt.SpeechResult(None, stt.SpeechResultState.ERROR)
        return stt.SpeechResult(text, stt.SpeechResultState.SUCCESS)
