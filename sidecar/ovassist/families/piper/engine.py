"""Speech synthesis with Piper's voices on OpenVINO."""

import json
import os
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from piper import PhonemeType, PiperConfig, PiperVoice

from ...audio.loudness import Leveller
from ...audio.pcm import Samples, to_pcm
from ...common.errors import BadRequest
from ...workers.engine import Engine, Job, WrongOutput
from ...workers.heap import trim_heap
from ...workers.messages.loading import LoadPlan
from ...workers.messages.tts import Speak
from .letters import in_known_letters
from .network import Network

# Each length of sentence leaves kernels in two caches, at about 3 MB a sentence.
_CACHED_KERNELS = 128
_MAX_PHONEMES = 400
_TEST_TEXT = "la mia, no."


class _Voice:
    """One loaded voice."""

    def __init__(self, folder: Path, plan: LoadPlan) -> None:
        file = min(folder.glob("*.onnx"))
        self.config = PiperConfig.from_dict(json.loads(Path(f"{file}.json").read_bytes()))
        # Piper supplies the phonemes only, so it gets no session of its own.
        self._piper = PiperVoice(session=None, config=self.config, download_dir=folder)
        # In half precision the vocoder hisses and durations overflow.
        properties: dict[str, Any] = {"INFERENCE_PRECISION_HINT": "f32"}
        if plan.device == "CPU":
            # Pinned threads would queue behind the language model's on a small machine.
            properties["ENABLE_CPU_PINNING"] = False
            properties["CPU_RUNTIME_CACHE_CAPACITY"] = _CACHED_KERNELS
        self.network = Network(file, plan.device, {**properties, **plan.properties})
        self.levellers: dict[int, Leveller] = defaultdict(Leveller)
        # The first call compiles kernels, which nobody should wait for.
        list(self.speak(_TEST_TEXT))

    def speak(
        self, text: str, speaker: int = 0, speed: float = 1, variation: float = 1
    ) -> Iterator[Samples]:
        """Yield the raw sound of `text`."""
        config = self.config
        scales = (
            config.noise_scale * variation,
            config.length_scale / speed,
            config.noise_w_scale * variation,
        )
        if config.phoneme_type == PhonemeType.TEXT:
            text = in_known_letters(text, config.espeak_voice, config.phoneme_id_map)
        for phonemes in self._piper.phonemize(text):
            # Piper would log each phoneme that the voice lacks.
            known = [phoneme for phoneme in phonemes if phoneme in config.phoneme_id_map]
            for breath in _breaths(known):
                yield from self.network.speak(self._piper.phonemes_to_ids(breath), scales, speaker)


def _breaths(phonemes: list[str]) -> Iterator[list[str]]:
    """Cut between words what grew too long when read out, as memory grows with its square."""
    while phonemes:
        cut = _MAX_PHONEMES
        if len(phonemes) > cut:
            cut = next((place for place in range(cut, 0, -1) if phonemes[place] == " "), cut)
        yield phonemes[:cut]
        phonemes = phonemes[cut:]


class PiperEngine(Engine[Speak, None]):
    """Speaks with the configured voice, or any other that a call names."""

    def __init__(self, plan: LoadPlan) -> None:
        os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", str(_CACHED_KERNELS))
        self._plan = plan
        voice = _Voice(Path(plan.path), plan)
        self._voices = {plan.path: voice}
        self._info = {"sample_rate": voice.config.sample_rate, "streams": voice.network.streams}

    def describe(self) -> dict[str, Any]:
        """Return facts about the configured voice."""
        return self._info

    def self_test(self, job: Job[bytes]) -> None:
        """Speak the same words before and after others: the sound must be finite and equal."""
        voice = self._voice(self._plan.path)
        takes = []
        for text in (_TEST_TEXT, _TEST_TEXT.replace(".", ", ") * 6, _TEST_TEXT):
            takes.append(np.concatenate([np.zeros(1), *voice.speak(text, variation=0)]))
            job.progress()
        first, _, last = takes
        if not all(np.isfinite(take).all() for take in takes):
            raise WrongOutput("The device computed audio that is not a number")
        if first.shape != last.shape or not np.allclose(first, last, atol=0.01):
            raise WrongOutput("The device spoke the same words in two ways")

    def handle(self, request: Speak, job: Job[bytes]) -> None:
        """Emit the sound of a short text, piece by piece."""
        voice = self._voice(request.path)
        for sound in voice.speak(request.text, request.speaker, request.speed):
            if not np.isfinite(sound).all():
                raise WrongOutput("The device computed audio that is not a number")
            job.emit(to_pcm(voice.levellers[request.speaker](sound)))
            if job.cancelled:
                break
        trim_heap()

    def _voice(self, path: str) -> _Voice:
        """Return a voice, keeping beside it only the one that spoke last."""
        voice = self._voices.pop(path, None)
        if voice is None:
            # A home that speaks another language need not keep the configured voice at all.
            kept = [name for name, other in self._voices.items() if other.levellers][-1:]
            self._voices = {name: self._voices[name] for name in kept}
            try:
                voice = _Voice(Path(path), self._plan)
            except (ImportError, KeyError, OSError, RuntimeError, ValueError) as error:
                # One unusable voice is no reason to give up the device for all of them.
                raise BadRequest(
                    f"voice: {Path(path).name} cannot be loaded ({error}). Choose another.",
                    param="voice",
                ) from error
        self._voices[path] = voice
        return voice
