"""Text to speech, sent piece by piece while the text is still being written."""

import asyncio
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..common.errors import BadRequest, TooLarge
from ..families.base import Voice, VoiceFamily
from ..families.registry import voice_family
from ..hosting.runner import Runner
from ..workers.messages.tts import Speak
from .admission import Admission
from .sentences import pieces_of, quick_start
from .spoken import ELLIPSIS, speakable
from .voices import Voices

MAX_CHARACTERS = 10_000
_PAUSE_SECONDS = 0.3
_SAME_LANGUAGE = {"nb": "no", "nn": "no", "iw": "he"}


@dataclass(frozen=True, kw_only=True)
class VoiceSettings:
    """A voice on disk, and how it is to speak."""

    path: str
    language: str
    locale: str
    """The language with the listener's region, which decides what a date in figures means."""
    sample_rate: int
    speaker: int
    speed: float


def check_text_length(length: int) -> None:
    """Refuse a text of `length` characters if it is past the limit."""
    if length > MAX_CHARACTERS:
        raise TooLarge(f"The text is over the limit of {MAX_CHARACTERS:,} characters.")


class Synthesizer:
    """Chooses voices, and feeds the synthesis worker one speakable piece at a time."""

    def __init__(self, runner: Runner[object], voices: Voices) -> None:
        self._runner = runner
        self._voices = voices
        self._first_audio_time: float | None = None
        self.admit = Admission("Speech synthesis")

    @property
    def family(self) -> VoiceFamily:
        """The kind of model whose voices can be chosen."""
        return voice_family(self._runner.spec.family if self._runner.spec else None)

    def metrics(self) -> dict[str, Any]:
        """Return the wait from the last reply's first complete piece to its first sound."""
        return {"first_audio_time": self._first_audio_time}

    async def voices(self) -> list[Voice]:
        """Return every voice, in the order of preference: the configured one comes first."""
        voices = await self._voices.catalogue(self.family)
        voices.sort(key=lambda voice: not voice.installed)
        if (spec := self._runner.spec) is None:
            return voices
        own = _read_voice(self.family, spec.path)[0]
        return [own, *(voice for voice in voices if voice.id != own.id)]

    async def choose(
        self,
        *,
        voice: str | None = None,
        language: str | None = None,
        speaker: str | None = None,
        speed: float = 1,
    ) -> VoiceSettings:
        """Return the voice that is named, else the best for the language, fetching it if new."""
        await self._runner.wait_ready()
        assert self._runner.spec
        family, path = self.family, self._runner.spec.path
        own = _read_voice(family, path)[0]
        voice, _, named_speaker = (voice or "").strip().partition(":")
        if not voice and language and _base(language) != _base(own.language):
            voice = _best_for(language, await self.voices()).id
        if voice and voice != own.id:
            path = str(await self._voices.fetch(family, voice))
        chosen, sample_rate = _read_voice(family, path)
        local = language and "-" in _tag(language) and _base(language) == _base(chosen.language)
        return VoiceSettings(
            path=path,
            language=_base(chosen.language),
            locale=_tag(language if language and local else chosen.language),
            sample_rate=sample_rate,
            speaker=_speaker_number(chosen, speaker or named_speaker),
            speed=speed,
        )

    async def speak(
        self, fragments: asyncio.Queue[str | None], settings: VoiceSettings, *, file: bool = False
    ) -> AsyncGenerator[bytes]:
        """Yield PCM for the text in `fragments`, which None ends; for a `file`, always some."""
        first = True
        async for piece in pieces_of(fragments, settings.language):
            began = time.monotonic()
            if ELLIPSIS.match(piece):
                yield bytes(2 * int(_PAUSE_SECONDS * settings.sample_rate))
            if not (text := speakable(piece, settings.locale)):
                continue
            for part in quick_start(text) if first else [text]:
                async with aclosing(self._say(part, settings)) as sounds:
                    async for sound in sounds:
                        if first:
                            first, self._first_audio_time = False, time.monotonic() - began
                        yield sound
        if first and file:
            # Players take a file with no sound in it for a broken one.
            yield bytes(settings.sample_rate // 10 * 2)

    async def _say(self, text: str, settings: VoiceSettings) -> AsyncGenerator[bytes]:
        """Buffer the worker's sound, so that a slow listener never holds the worker."""
        sounds: asyncio.Queue[bytes | None] = asyncio.Queue()
        request = Speak(text, settings.path, settings.speaker, settings.speed)
        call = asyncio.create_task(self._runner.call(request, sounds.put_nowait))
        call.add_done_callback(lambda _: sounds.put_nowait(None))
        try:
            while (sound := await sounds.get()) is not None:
                yield sound
            await call
        finally:
            call.cancel()


@lru_cache(maxsize=16)
def _read_voice(family: VoiceFamily, folder: str) -> tuple[Voice, int]:
    return family.read_voice(Path(folder))


def _tag(language: str) -> str:
    return language.strip().lower().replace("_", "-")


def _base(language: str) -> str:
    base = _tag(language).partition("-")[0]
    return _SAME_LANGUAGE.get(base, base)


def _best_for(language: str, voices: list[Voice]) -> Voice:
    """Return the first voice of the language, of its region if there is one."""
    base = _base(language)
    if not (fitting := [voice for voice in voices if _base(voice.language) == base]):
        raise BadRequest(f"language: there is no voice for {language!r}.", param="language")
    return min(fitting, key=lambda voice: _tag(voice.language) != _tag(language))


def _speaker_number(voice: Voice, speaker: str) -> int:
    """Find a speaker by name, or else by number."""
    count = max(1, len(voice.speakers))
    numbers = {"": 0} | {str(number): number for number in range(count)}
    numbers |= {name.casefold(): number for number, name in enumerate(voice.speakers)}
    if (number := numbers.get(speaker.strip().casefold())) is None:
        known = ", ".join(voice.speakers[:20]) or "only one"
        raise BadRequest(
            f"speaker: {voice.id} has no {speaker!r}. It has {known}.", param="speaker"
        )
    return number
