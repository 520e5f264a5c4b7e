"""Commands as audio. Each is synthesised once, so that every side and run hears the same take."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from homeassistant.util import slugify
from numpy.typing import NDArray

from benchmarks.speech.ours import as_pcm
from benchmarks.speech.peers import VOICE
from devkit.models import MODEL_CACHE, model_path
from devkit.sidecar import running_sidecar

RATE = 16000
# A satellite opens its microphone a moment before the person speaks.
LEAD_SECONDS = 0.3
TAIL_SECONDS = 4
FRAME = RATE // 100

_FOLDER = MODEL_CACHE.parent / "spoken-commands"
# 60 dB below full scale.
_ROOM = 32

type Samples = NDArray[np.float64]


@dataclass(frozen=True)
class Recording:
    """What a microphone picks up, and the seconds into it at which the last word ends."""

    pcm: bytes
    last_word: float


def record(texts: Iterable[str]) -> dict[str, Recording]:
    """Return a recording of each text."""
    return {text: in_a_room(speech) for text, speech in spoken(texts).items()}


def spoken(texts: Iterable[str]) -> dict[str, Samples]:
    """Return each text as the voice says it."""
    files = {text: _FOLDER / f"{slugify(text)}.wav" for text in texts}
    if missing := [text for text, file in files.items() if not file.exists()]:
        _FOLDER.mkdir(parents=True, exist_ok=True)
        with running_sidecar(tts=model_path(VOICE)) as sidecar:
            for text in missing:
                request = {"input": text, "response_format": "wav"}
                files[text].write_bytes(sidecar.send("POST", "/v1/audio/speech", request))
    return {text: np.frombuffer(as_pcm(file), "<i2").astype(float) for text, file in files.items()}


def audible(speech: Samples, decibels: float = 35) -> slice:
    """Return the stretch outside which all is that much quieter than the loudest moment."""
    loudness = speech[: len(speech) // FRAME * FRAME].reshape(-1, FRAME).std(axis=1)
    frames = np.flatnonzero(loudness > loudness.max() * 10 ** (-decibels / 20))
    return slice(int(frames[0]) * FRAME, (int(frames[-1]) + 1) * FRAME)


def in_a_room(speech: Samples) -> Recording:
    """Return speech with time before and after it, and a faint hiss throughout."""
    samples = np.pad(speech, (round(LEAD_SECONDS * RATE), TAIL_SECONDS * RATE))
    samples += np.random.default_rng(0).normal(0, _ROOM, len(samples))
    pcm = samples.clip(-32768, 32767).astype("<i2").tobytes()
    return Recording(pcm, LEAD_SECONDS + audible(speech).stop / RATE)
