"""Finds where each rule would end each take, and counts the takes that it ends too soon."""

import asyncio
import json
import subprocess
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from homeassistant.components import conversation
from homeassistant.components.assist_pipeline.vad import VadSensitivity, VoiceCommandSegmenter
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from pymicro_vad import MicroVad  # type: ignore[import-untyped]

from custom_components.openvino_assist.agent.turns.foresight import Foresight
from custom_components.openvino_assist.client.connection import SidecarClient
from custom_components.openvino_assist.client.speech import transcribe
from custom_components.openvino_assist.conversation import OpenVinoAgent
from custom_components.openvino_assist.utterance.vocabulary import async_recognition_prompt
from custom_components.openvino_assist.utterance.waits import wait_after
from devkit.core import add_agent, running_core
from devkit.home import async_add_home
from devkit.models import OVASSIST
from devkit.sidecar import RunningSidecar, running_sidecar

from ..pipeline.recordings import FRAME, RATE
from .takes import PAUSES, Take, recorded_takes, synthetic_takes

SETTINGS = (VadSensitivity.AGGRESSIVE, VadSensitivity.DEFAULT, VadSensitivity.RELAXED)
# The longest pause that the default must hear out, and the next, at which each cut is listed.
PROMISED, LISTED = 0.7, 0.8


@dataclass(frozen=True)
class Pause:
    """A pause that the sidecar finds, with what it and the agent make of the words before it."""

    start: float
    stop: float
    text: str
    foresight: Foresight


def pauses(stt: Path, parser: Path, folder: Path) -> None:
    """Print the curve for synthetic commands, and for a folder's recorded ones."""
    groups = {"Synthetic": list(synthetic_takes()), "Recorded": list(recorded_takes(folder))}
    are_cut: list[bool] = []
    with running_sidecar(stt=stt, parser=parser) as sidecar:
        for title, takes in groups.items():
            found = asyncio.run(_read_pauses(sidecar, takes))
            print(f"\n{title}: of {len(takes) // len(PAUSES)} commands, cut off at a pause of")
            print(f"{'':32}{''.join(f'{pause:5} s' for pause in PAUSES)}   last word to end")
            for setting in SETTINGS:
                _print_row(f"Ours, {setting}", takes, [_our_end(setting, f)[0] for f in found])
            for setting in SETTINGS:
                theirs = partial(_their_end, VadSensitivity.to_seconds(setting))
                _print_row(f"Home Assistant, {setting}", takes, [*map(theirs, takes)])
            for take, some in zip(takes, found, strict=True):
                end, words = _our_end(VadSensitivity.DEFAULT, some)
                is_cut = end < take.recording.last_word
                are_cut += [is_cut] * (take.pause <= PROMISED)
                if is_cut and take.pause <= LISTED:
                    print(f'  By default, a pause of {take.pause} s ends "{words}"')
    print(
        f"\nAt pauses of up to {PROMISED} s:\nby default {sum(are_cut)} of {len(are_cut)} cut off"
    )


def _print_row(title: str, takes: Sequence[Take], ends: Sequence[float]) -> None:
    waits = [
        (take.pause, end - take.recording.last_word) for take, end in zip(takes, ends, strict=True)
    ]
    cut = [sum(wait < 0 for inside, wait in waits if inside == pause) for pause in PAUSES]
    heard_out = median(wait for _, wait in waits if wait >= 0)
    print(f"{title:32}{''.join(f'{count:7}' for count in cut)}{heard_out:17.2f} s", flush=True)


def _our_end(setting: VadSensitivity, found: Sequence[Pause]) -> tuple[float, str]:
    for pause in found:
        end = pause.start + wait_after(pause.text, pause.foresight.words, setting)
        if end <= pause.stop:
            return end, pause.text
    return float("inf"), ""


def _their_end(silence: float, take: Take) -> float:
    detector, segmenter = MicroVad(), VoiceCommandSegmenter(silence_seconds=silence)
    pcm, size = take.recording.pcm, 2 * FRAME
    for end in range(size, len(pcm), size):
        if not segmenter.process(FRAME / RATE, detector.Process10ms(pcm[end - size : end])):
            return end / 2 / RATE
    return float("inf")


async def _read_pauses(sidecar: RunningSidecar, takes: Sequence[Take]) -> list[list[Pause]]:
    detected = await asyncio.to_thread(_detect, takes)
    async with running_core() as hass:
        home = await async_add_home(hass)
        agent = conversation.async_get_agent(
            hass, await add_agent(hass, sidecar.url, sidecar.token)
        )
        assert isinstance(agent, OpenVinoAgent)
        client = SidecarClient(async_get_clientsession(hass), sidecar.url, sidecar.token)
        prompt = await async_recognition_prompt(hass, "en")
        known: dict[bytes, tuple[str, Foresight]] = {}

        async def read(pcm: bytes) -> tuple[str, Foresight]:
            async def audio() -> AsyncIterator[bytes]:
                yield pcm

            if pcm not in known:
                text = await transcribe(client, audio(), "en", prompt)
                satellite = home.device_ids["kitchen_satellite"]
                known[pcm] = text, await agent.async_foresee(text, "en", satellite)
            return known[pcm]

        return [
            [
                Pause(start, stop, *await read(take.recording.pcm[:size]))
                for size, start, stop in some
            ]
            for take, some in zip(takes, detected, strict=True)
        ]


def _detect(takes: Sequence[Take]) -> list[list[tuple[int, float, float]]]:
    with TemporaryDirectory() as folder:
        files = [Path(folder, str(number)) for number in range(len(takes))]
        for file, take in zip(files, takes, strict=True):
            file.write_bytes(take.recording.pcm)
        command = [OVASSIST.with_name("python"), "-P", Path(__file__).with_name("detector.py")]
        found: list[list[tuple[int, float, float]]] = json.loads(
            subprocess.check_output([*command, *files])
        )
    return found
