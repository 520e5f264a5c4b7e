"""Speech to text, from a whole recording or from audio that is still being spoken."""

import asyncio
import re
import time
from collections.abc import AsyncIterable
from contextlib import ExitStack, nullcontext
from dataclasses import dataclass, replace
from typing import Any

from ..audio.pcm import BYTES_PER_SECOND
from ..audio.repetition import quotes, sounds_alike, words_of
from ..common.errors import BadRequest, SidecarError, TooLarge
from ..hosting.runner import Runner
from ..workers.messages.stt import SttInfo, Transcribe
from .activity import FRAME_BYTES, FRAME_SECONDS, Activity, Span
from .admission import Admission
from .pauses import Pauses
from .precedence import Precedence

_Audio = bytes | bytearray

MAX_SECONDS = 600
_COMMAND_SECONDS = 9
_LONG_STREAM_SECONDS = 30
# An old code, and a dialect that is written in the standard language.
_HEARD_AS = {"iw": "he", "gsw": "de"}


@dataclass(frozen=True, kw_only=True)
class Hints:
    """What is known before listening. The end of a prompt counts most, and is what is kept."""

    language: str | None = None
    prompt: str = ""
    timestamps: bool = False
    long: bool = False
    """Whether this is a long recording, which gives way to commands."""


@dataclass(frozen=True)
class Segment:
    """Words, and when they were said."""

    start: float
    end: float
    text: str


@dataclass(frozen=True)
class Transcript:
    """What was said; no segments if nothing was."""

    segments: list[Segment]
    language: str | None

    @property
    def text(self) -> str:
        """All the words."""
        return " ".join(segment.text for segment in self.segments)


@dataclass(frozen=True)
class _Speech:
    """What there is to hear in a stream so far."""

    spans: list[Span]
    possible_word: Span | None

    @classmethod
    def of(cls, activity: Activity) -> "_Speech":
        spans = activity.spans()
        return cls(spans, None if spans else activity.possible_word())


@dataclass(frozen=True)
class _Guess:
    """Recognition that began at a pause, and stands if nothing more is said."""

    pause: int
    speech: _Speech
    words: asyncio.Task[Transcript]


def check_length(size: int) -> None:
    """Refuse audio of `size` bytes if it is past the limit."""
    if size > MAX_SECONDS * BYTES_PER_SECOND:
        raise TooLarge(
            f"The audio is over the limit of {MAX_SECONDS // 60} minutes. Send it in parts.",
            code="audio_too_long",
        )


class Recognizer:
    """Passes speech, and only speech, to the recognition worker."""

    def __init__(self, runner: Runner[SttInfo]) -> None:
        self._runner = runner
        self._recognition_time: float | None = None
        self._precedence = Precedence()
        # Counted apart, so that files cannot take the places of people who are speaking.
        self.admit = Admission("Speech recognition")
        self.admit_file = Admission("Transcription of files")

    def metrics(self) -> dict[str, Any]:
        """Return the wait from the end of the last audio to its transcript."""
        return {"recognition_time": self._recognition_time}

    async def transcribe(self, audio: bytes, hints: Hints) -> Transcript:
        """Return the words of a whole recording."""
        began = time.monotonic()
        long = len(audio) > _COMMAND_SECONDS * BYTES_PER_SECOND
        hints = replace(hints, language=await self._language(hints), long=long)
        with nullcontext() if long else self._precedence.command():
            activity = Activity()
            await activity.follow(audio)
            speech = _Speech.of(activity)
            if speech.spans and not long:
                # A command fits the window whole, so it is enough to know that there is speech.
                speech = _Speech([Span(speech.spans[0].start, -(-len(audio) // FRAME_BYTES))], None)
            transcript = await self._hear_speech(audio, speech, hints)
        self._recognition_time = time.monotonic() - began
        return transcript

    async def listen(
        self, chunks: AsyncIterable[bytes], hints: Hints, pauses: Pauses | None = None
    ) -> Transcript:
        """Return the words once `chunks` or `pauses` end them, having begun at the last pause."""
        hints = replace(hints, language=await self._language(hints))
        audio, activity = bytearray(), Activity()
        guess: _Guess | None = None
        with ExitStack() as claim, ExitStack() as ending:
            claim.enter_context(self._precedence.command())
            ending.callback(lambda: _abandon(guess))
            async for chunk in chunks:
                audio += chunk
                if len(audio) > _LONG_STREAM_SECONDS * BYTES_PER_SECOND:
                    claim.close()
                    hints = replace(hints, long=True)
                await activity.follow(audio)
                pause = activity.pause
                if guess and guess.pause != pause:
                    _abandon(guess)
                    guess = None
                if guess and pauses and pauses.is_over(guess.pause, activity.frames):
                    break
                if not guess and pause is not None and len(activity.spans()) <= 1:
                    guess = self._guess(pause, audio, _Speech.of(activity), hints, pauses)
            else:
                if guess and guess.speech != _Speech.of(activity):
                    _abandon(guess)
                    guess = None
            ended = time.monotonic()
            transcript = await (
                guess.words if guess else self._hear_speech(audio, _Speech.of(activity), hints)
            )
        self._recognition_time = time.monotonic() - ended
        return transcript

    def _guess(
        self, pause: int, audio: bytearray, speech: _Speech, hints: Hints, pauses: Pauses | None
    ) -> _Guess:
        """Begin on the words up to a pause."""

        async def hear() -> Transcript:
            try:
                transcript = await self._hear_speech(audio, speech, hints)
            except SidecarError:
                # The error counts only if no more is said, and the client must not wait for ever.
                await report("")
                raise
            await report(transcript.text)
            return transcript

        async def report(text: str) -> None:
            if pauses:
                await pauses.report(pause, text)

        return _Guess(pause, speech, asyncio.create_task(hear()))

    async def _hear_speech(self, audio: _Audio, speech: _Speech, hints: Hints) -> Transcript:
        if speech.spans:
            return await self._hear(audio, speech.spans, hints)
        return await self._hear_doubtful(audio, speech.possible_word, hints)

    async def _language(self, hints: Hints) -> str | None:
        """Return the model's code for a tag such as `pt-BR`, or None to detect the language."""
        await self._runner.wait_ready()
        code = re.split(r"[-_]", (hints.language or "").strip().lower())[0]
        if code in ("", "auto"):
            return None
        assert self._runner.spec
        code = {**_HEARD_AS, **self._runner.spec.family.language_codes}.get(code, code)
        if code not in (known := self._runner.info["languages"]):
            raise BadRequest(
                f"language: the model does not know {hints.language!r}. "
                f"It knows {', '.join(known)}.",
                param="language",
            )
        return code

    async def _hear(self, audio: _Audio, spans: list[Span], hints: Hints) -> Transcript:
        """Return the words in the spans, unless the model has only recited its prompt."""
        heard = await self._ask(audio, spans, hints)
        words = words_of(heard.text)
        if len(words) > 1 and quotes(words, hints.prompt):
            unprompted = await self._ask(audio, spans, replace(hints, prompt=""))
            if not sounds_alike(heard.text, unprompted.text):
                return Transcript([], heard.language)
        return heard

    async def _hear_doubtful(self, audio: _Audio, span: Span | None, hints: Hints) -> Transcript:
        """Believe only expected words that are also heard unprompted, as noise never gives."""
        if span and hints.prompt:
            heard = await self._ask(audio, [span], hints)
            words = words_of(heard.text)
            if quotes(words, hints.prompt) and any(len(word) > 3 for word in words):
                unprompted = await self._ask(audio, [span], replace(hints, prompt=""))
                if quotes(words, unprompted.text):
                    return heard
        return Transcript([], hints.language)

    async def _ask(self, audio: _Audio, spans: list[Span], hints: Hints) -> Transcript:
        """Make a call of each span, so that a command can get in between those of a long file."""
        segments, language = [], hints.language
        waiting = list(spans)
        while waiting:
            span = waiting.pop(0)
            request = Transcribe(span.of(audio), language, hints.prompt, hints.timestamps)
            async with self._precedence.window() if hints.long else nullcontext():
                heard = await self._runner.call(request)
            language = language or heard.language
            offset, length = span.start * FRAME_SECONDS, len(request.audio) / BYTES_PER_SECOND
            if not heard.finished and length > _COMMAND_SECONDS:
                # In some scripts a window holds more tokens than a model can write at once.
                waiting[:0] = span.halves(audio)
                continue
            for start, end, text in heard.segments or [(0, length, heard.text)]:
                if words_of(text):
                    stop = max(0, offset + (end if start < end < length else length))
                    segments.append(Segment(min(max(0, offset + start), stop), stop, text))
        return Transcript(segments, language)


def _abandon(guess: _Guess | None) -> None:
    """Drop a guess, along with any error that it has already met."""
    if guess and not guess.words.cancel() and not guess.words.cancelled():
        guess.words.exception()
