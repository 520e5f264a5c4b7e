"""Speech recognition with Parakeet on OpenVINO."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Never

import numpy as np
from tokenizers import Tokenizer

from ...audio.loudness import boost
from ...audio.pcm import BYTES_PER_SECOND, Samples, to_samples
from ...audio.samples import WORDS, sample
from ...workers.engine import Engine, Job, WrongOutput
from ...workers.heap import trim_heap
from ...workers.messages.loading import LoadPlan
from ...workers.messages.stt import Heard, SttInfo, Transcribe
from ..hearing_test import Ear, check_hearing
from . import lead_ins
from .decoding import Decoder, Token
from .features import FRAME_SECONDS, WINDOW_SECONDS
from .names import Names
from .networks import Networks
from .scripts import LANGUAGES

_SEGMENT_GAP = round(1 / FRAME_SECONDS)
_LONGEST_SEGMENT = round(10 / FRAME_SECONDS)
# A longer clip shows its language by itself.
_SHORT_BYTES = 4 * BYTES_PER_SECOND


class ParakeetEngine(Engine[Transcribe, Heard]):
    """Hears a clip of any length up to its window, in a time that grows with that length."""

    def __init__(self, plan: LoadPlan) -> None:
        if plan.device.startswith("NPU"):
            raise RuntimeError("Parakeet takes audio of any length, which an NPU cannot")
        self._plan, folder = plan, Path(plan.path)
        config = json.loads((folder / "config.json").read_bytes())
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        pieces = [tokenizer.id_to_token(number) or "" for number in range(config["vocab_size"])]
        # The releases that know only English have a vocabulary without the other scripts.
        self._languages = sorted(LANGUAGES) if "я" in pieces else ["en"]
        cache = {"CACHE_DIR": plan.cache_dir} if plan.cache_dir else {}
        self._networks = Networks(folder, plan.device, {**cache, **plan.properties})
        self._decoder = Decoder(self._networks, pieces, config["durations"])
        # A doubtful transcript is asked for again without its prompt, which needs no encoding.
        self._frames = lru_cache(2)(self._encode_pcm)
        # The first call compiles kernels and rearranges weights, which nobody should wait for.
        self._ear(sample(WORDS[0]), "")
        trim_heap()

    def describe(self) -> SttInfo:
        """Return the languages, and the longest clip."""
        return {"languages": self._languages, "window_seconds": WINDOW_SECONDS}

    def self_test(self, job: Job[Never]) -> None:
        """Hear known samples, and compare any that fails with what the CPU hears."""

        def ear(audio: Samples, prompt: str) -> str:
            job.progress()
            return self._ear(audio, prompt)

        def on_cpu() -> Ear:
            plan = replace(self._plan, device="CPU", cache_dir=None, properties={})
            return ParakeetEngine(plan)._ear

        check_hearing(ear, None if self._plan.device == "CPU" else on_cpu)

    def handle(self, request: Transcribe, job: Job[Never]) -> Heard:
        """Transcribe at most one window of 16 kHz audio."""
        frames = self._frames(request.audio, None)
        job.progress()
        if job.cancelled:
            return Heard("", request.language)
        script = LANGUAGES.get(request.language or "")
        tokens = self._decoder.decode(frames, script, request.prompt)
        if _may_have_drifted(request, _text(tokens)) and not job.cancelled:
            frames = self._frames(request.audio, request.language)
            tokens = self._decoder.decode(frames, script, request.prompt) or tokens
        segments = tuple(
            (part[0].start * FRAME_SECONDS, _end(part) * FRAME_SECONDS, _text(part))
            for part in (_sentences(tokens) if request.timestamps else ())
        )
        return Heard(_text(tokens), request.language, segments)

    def _encode_pcm(self, pcm: bytes, language: str | None) -> Samples:
        return self._encode(to_samples(pcm), language)

    def _encode(self, audio: Samples, language: str | None = None) -> Samples:
        """Return a clip's frames; with a language, as they sound after a sentence in it."""
        before = lead_ins.lead_in(language) if language else audio[:0]
        audio = audio * np.float32(boost(float(np.abs(audio).max())))
        frames = self._networks.encode(np.append(before, audio))[len(before) // lead_ins.FRAME :]
        if not np.isfinite(frames).all():
            raise WrongOutput("The device computed an encoding that is not a number")
        return frames

    def _ear(self, audio: Samples, prompt: str) -> str:
        return _text(self._decoder.decode(self._encode(audio), LANGUAGES["en"], prompt))


def _may_have_drifted(request: Transcribe, text: str) -> bool:
    """Tell whether a short clip gave words, but none of those expected in its language."""
    return (
        request.language in lead_ins.SENTENCES
        and len(request.audio) <= _SHORT_BYTES
        and bool(text)
        and not Names(request.prompt, None).occur_in(text)
    )


def _text(tokens: Sequence[Token]) -> str:
    return " ".join("".join(token.text for token in tokens).split())


def _end(tokens: Sequence[Token]) -> int:
    """Return where the last word ends. A full stop may come only when the next sentence begins."""
    spoken = [token for token in tokens if any(map(str.isalnum, token.text))]
    return (spoken or tokens)[-1].end


def _sentences(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """Cut before a word that follows a sentence's end or a pause, or would make too long a line."""
    first = 0
    for place, token in enumerate(tokens[1:], 1):
        before = tokens[place - 1]
        if token.text.startswith(" ") and (
            before.text.endswith((".", "?", "!"))
            or token.start - before.end >= _SEGMENT_GAP
            or token.end - tokens[first].start > _LONGEST_SEGMENT
        ):
            yield tokens[first:place]
            first = place
    if tokens:
        yield tokens[first:]
