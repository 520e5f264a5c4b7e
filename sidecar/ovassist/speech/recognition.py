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
from ..common.errors import BadRequest, TooLarge
from ..hosting.runner import Runner
from ..workers.messages.stt import SttInfo, Transcribe
from .activity import FRAME_BYTES, FRAME_SECONDS, Activity, Span
from .admission import Admission
from .precedence import Precedence

MAX_SECONDS = 600
_COMMAND_SECONDS = 9
_LONG_STREAM_SECONDS = 30
# Whisper's own codes, where Home Assistant and BCP 47 have others.
_WHISPER_CODES = {"nb": "no", "jv": "jw", "iw": "he", "fil": "tl", "gsw": "de"}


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

    async def close(self) -> None:
        """Do nothing: all work belongs to a request, and ends with it."""

    async def transcribe(self, audio: bytes, hints: Hints) -> Transcript:
        """Return the words of a whole recording."""
        began = time.monotonic()
        long = len(audio) > _COMMAND_SECONDS * BYTES_PER_SECOND
        hints = replace(hints, language=await self._language(hints), long=long)
        with nullcontext() if long else self._precedence.command():
            activity = Activity()
            await activity.follow(audio)
            spans = activity.spans()
            if spans and not long:
                # A command fits the window whole, so it is enough to know that there is speech.
                spans = [Span(spans[0].start, -(-len(audio) // FRAME_BYTES))]
            if spans:
                transcript = await self._hear(audio, spans, hints)
            else:
                transcript = await self._hear_doubtful(audio, activity.possible_word(), hints)
        self._recognition_time = time.monotonic() - began
        return transcript

    async def listen(self, chunks: AsyncIterable[bytes], hints: Hints) -> Transcript:
        """Return the words once `chunks` end, having begun on them at the speaker's last pause."""
        hints = replace(hints, language=await self._language(hints))
        audio, activity = bytearray(), Activity()
        early: asyncio.Task[Transcript] | None = None
        early_spans: list[Span] = []
        with ExitStack() as claim, ExitStack() as ending:
            claim.enter_context(self._precedence.command())
            ending.callback(lambda: _abandon(early))
            async for chunk in chunks:
                audio += chunk
                if len(audio) > _LONG_STREAM_SECONDS * BYTES_PER_SECOND:
                    claim.close()
                    hints = replace(hints, long=True)
                await activity.follow(audio)
                if early and not activity.paused:
                    _abandon(early)
                    early = None
                elif not early and activity.paused and len(spans := activity.spans()) == 1:
                    early = asyncio.create_task(self._hear(audio, spans, hints))
                    early_spans = spans
            ended = time.monotonic()
            spans = activity.spans()
            if not spans:
                transcript = await self._hear_doubtful(audio, activity.possible_word(), hints)
            elif early and spans == early_spans:
                transcript = await early
            else:
                _abandon(early)
                transcript = await self._hear(audio, spans, hints)
        self._recognition_time = time.monotonic() - ended
        return transcript

    async def _language(self, hints: Hints) -> str | None:
        """Return the model's code for a tag such as `pt-BR`, or None to detect the language."""
        await self._runner.wait_ready()
        code = re.split(r"[-_]", (hints.language or "").strip().lower())[0]
        if code in ("", "auto"):
            return None
        code = _WHISPER_CODES.get(code, code)
        if code not in (known := self._runner.info["languages"]):
            raise BadRequest(
                f"language: the model does not know {hints.language!r}. "
                f"It knows {', '.join(known)}.",
                param="language",
            )
        return code

    async def _hear(self, audio: bytes | bytearray, spans: list[Span], hints: Hints) -> Transcript:
        """Return the words in the spans, unless the model has only recited its prompt."""
        heard = await self._ask(audio, spans, hints)
        words = words_of(heard.text)
        if len(words) > 1 and quotes(words, hints.prompt):
            unprompted = await self._ask(audio, spans, replace(hints, prompt=""))
            if not sounds_alike(heard.text, unprompted.text):
                return Transcript([], heard.language)
        return heard

    async def _hear_doubtful(
        self, audio: bytes | bytearray, span: Span | None, hints: Hints
    ) -> Transcript:
        """Believe only expected words that are also heard unprompted, as noise never gives."""
        if span and hints.prompt:
            heard = await self._ask(audio, [span], hints)
            words = words_of(heard.text)
            if quotes(words, hints.prompt) and any(len(word) > 3 for word in words):
                unprompted = await self._ask(audio, [span], replace(hints, prompt=""))
                if quotes(words, unprompted.text):
                    return heard
        return Transcript([], hints.language)

    async def _ask(self, audio: bytes | bytearray, spans: list[Span], hints: Hints) -> Transcript:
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
                # In some scripts a window holds more tokens than Whisper can write at once.
                waiting[:0] = span.halves(audio)
                continue
            for start, end, text in heard.segments or [(0, length, heard.text)]:
                if words_of(text):
                    stop = max(0, offset + (end if start < end < length else length))
                    segments.append(Segment(min(max(0, offset + start), stop), stop, text))
        return Transcript(segments, language)


def _abandon(task: asyncio.Task[Transcript] | None) -> None:
    """Drop a guess, along with any error that it has already met."""
    if task and not task.cancel() and not task.cancelled():
        task.exception()
