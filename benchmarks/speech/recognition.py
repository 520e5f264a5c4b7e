"""Our two recognisers and their peers, on the same recordings."""

import asyncio
import wave
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

from custom_components.openvino_assist.client.connection import SidecarClient

from . import noise, ours
from .peers import Peers
from .scoring import word_errors, words

NOISE_DECIBELS = 10
# Thread pools spin for a moment after their work, which would slow whoever is next.
_REST_SECONDS = 0.2

Ear = Callable[[Path], Awaitable[tuple[str, float]]]


async def rested[T](work: Awaitable[T]) -> T:
    """Let the cores fall idle, and then do the work."""
    await asyncio.sleep(_REST_SECONDS)
    return await work


@dataclass(frozen=True)
class Contest:
    """Who listens, and what they are told."""

    sidecars: Mapping[str, SidecarClient]
    language: str
    prompt: str

    def ears(self, base: Peers, small: Peers, parakeet: Peers) -> dict[str, Ear]:
        """Return each way to hear a whole file."""
        whisper = partial(base.recognize, language=self.language)
        return {
            "faster-whisper base": whisper,
            "faster-whisper base, our hints": partial(whisper, initial_prompt=self.prompt),
            "faster-whisper base, greedy": partial(whisper, beam_size=1),
            "faster-whisper small": partial(small.recognize, language=self.language),
            "onnx-asr Parakeet": parakeet.recognize,
        } | {
            f"our {name}": partial(ours.recognize, c, language=self.language, prompt=self.prompt)
            for name, c in self.sidecars.items()
        }

    def live_ears(self) -> dict[str, Ear]:
        """Return ours as a satellite meets them, timed from the end of the stream."""

        async def listen(client: SidecarClient, file: Path) -> tuple[str, float]:
            chunks = ours.as_pipeline_sends(file)
            return await ours.recognize_live(client, chunks, self.language, self.prompt)

        return {f"our {name}, real time": partial(listen, c) for name, c in self.sidecars.items()}

    async def without_speech(self, folder: Path) -> None:
        """Print how many sounds became text, as a file or as a stream."""
        clips, hints = noise.clips(), (self.language, self.prompt)
        for model, client in self.sidecars.items():
            wrong = 0
            for name, pcm in clips.items():
                whole, _ = await ours.recognize(client, _write(folder / "noise.wav", pcm), *hints)
                streamed, _ = await ours.recognize_live(client, [pcm], *hints)
                if text := whole or streamed:
                    print(f"  {name} heard as {text!r}")
                    wrong += 1
            print(f"Clips without speech that gave text, {model}: {wrong} of {len(clips)}")


def copies(files: list[Path], folder: Path, *, noisy: bool) -> list[Path]:
    """Write the recordings in the one format that every listener reads."""
    folder.mkdir()
    sounds = [ours.as_pcm(file) for file in files]
    if noisy:
        sounds = [noise.mixed(pcm, NOISE_DECIBELS, number) for number, pcm in enumerate(sounds)]
    return [_write(folder / file.name, pcm) for file, pcm in zip(files, sounds, strict=True)]


async def compare(title: str, ears: Mapping[str, Ear], files: list[Path], language: str) -> None:
    """Let the ears take turns on each file, and print their times and word errors."""
    seconds: dict[str, list[float]] = defaultdict(list)
    errors: dict[str, int] = defaultdict(int)
    for file in files:
        for name, ear in ears.items():
            text, took = await rested(ear(file))
            seconds[name].append(took)
            if wrong := word_errors(file.stem, text, language):
                print(f"  {name}: {file.stem!r} heard as {text!r}")
            errors[name] += wrong
    total = sum(len(words(file.stem, language)) for file in files)
    print(f"\n{title}: {len(files)} files, {total} words")
    print(f"{'':32}median ms  worst ms  word errors")
    for name, times in seconds.items():
        print(f"{name:32}{1000 * median(times):9.0f}{1000 * max(times):10.0f}{errors[name]:13}")
    print(flush=True)


def _write(file: Path, pcm: bytes) -> Path:
    with wave.open(str(file), "wb") as output:
        output.setparams((1, 2, noise.RATE, 0, "NONE", ""))
        output.writeframes(pcm)
    return file
