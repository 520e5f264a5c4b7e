"""Commands as audio. Each is synthesised once, so that every side and run hears the same take."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from homeassistant.util import slugify

from benchmarks.speech.ours import as_pcm
from benchmarks.speech.peers import VOICE
from devkit.models import MODEL_CACHE, model_path
from devkit.sidecar import running_sidecar

RATE = 16000
# A satellite opens its microphone a moment before the person speaks.
LEAD_SECONDS = 0.3
TAIL_SECONDS = 4

_FOLDER = MODEL_CACHE.parent / "spoken-commands"
_FRAME = RATE // 100
# A word has ended once it is 35 dB below the loudest moment. The room is 60 dB below full scale.
_AUDIBLE = 10 ** (-35 / 20)
_ROOM = 32


@dataclass(frozen=True)
class Recording:
    """What a microphone picks up, and the seconds into it at which the last word ends."""

    pcm: bytes
    last_word: float


def record(texts: Iterable[str]) -> dict[str, Recording]:
    """Return a recording of each text."""
    files = {text: _FOLDER / f"{slugify(text)}.wav" for text in texts}
    if missing := [text for text, file in files.items() if not file.exists()]:
        _FOLDER.mkdir(parents=True, exist_ok=True)
        with running_sidecar(tts=model_path(VOICE)) as sidecar:
            for text in missing:
                request = {"input": text, "response_format": "wav"}
                files[text].write_bytes(sidecar.send("POST", "/v1/audio/speech", request))
    return {text: _in_a_room(file) for text, file in files.items()}


def _in_a_room(file: Path) -> Recording:
    speech = np.frombuffer(as_pcm(file), "<i2").astype(float)
    loudness = speech[: len(speech) // _FRAME * _FRAME].reshape(-1, _FRAME).std(axis=1)
    last_frame = int(np.flatnonzero(loudness > loudness.max() * _AUDIBLE)[-1])
    samples = np.pad(speech, (round(LEAD_SECONDS * RATE), TAIL_SECONDS * RATE))
    samples += np.random.default_rng(0).normal(0, _ROOM, len(samples))
    pcm = samples.clip(-32768, 32767).astype("<i2").tobytes()
    return Recording(pcm, LEAD_SECONDS + (last_frame + 1) * _FRAME / RATE)
