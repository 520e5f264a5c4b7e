"""Commands with a pause of a known length inside them."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.speech.ours import as_pcm, room_tone

from ..pipeline.recordings import FRAME, RATE, TAIL_SECONDS, Recording, audible, in_a_room, spoken

PAUSES = (0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 1.2)
RECORDINGS = Path(__file__).with_name("recordings")
# In half of them, what comes before the pause is a command by itself.
SPLIT_COMMANDS = (
    "Turn off the lights | in the office",
    "Turn on the lights | in the bedroom",
    "Turn off everything | except the floor lamp",
    "Turn off the ceiling fan | in ten minutes",
    "Turn on the towel heater | for half an hour",
    "Turn on the desk lamp | and the printer",
    "Turn on the floor lamp | at fifty percent",
    "Switch off the kitchen light | and the coffee maker",
    "Set a timer for one hour | and ten minutes",
    "Pause the television | and turn on the floor lamp",
    "Open the garage door | in five minutes",
    "Unlock the front door | no, the back door",
    "Turn on the | desk lamp",
    "Switch off the | patio light",
    "Set the thermostat to | twenty one degrees",
    "Set a timer for | eight minutes",
    "Dim the floor lamp to | thirty percent",
    "Turn off the printer and | the desk lamp",
    "What is the temperature in | the bedroom",
    "Add milk to my | shopping list",
    "Could you | close the bedroom blind",
    "Is the front door | locked",
    "Set the bedside lamp | to red",
    "Add apples | to the shopping list",
)
_LEAST_WORDS = 3


@dataclass(frozen=True)
class Take:
    """A command, and the seconds of the pause that was put into it."""

    recording: Recording
    pause: float


def synthetic_takes() -> Iterator[Take]:
    """Yield each command with each pause. A comma keeps the voice up before it."""
    parts = [command.replace(" |", ",|").split("| ") for command in SPLIT_COMMANDS]
    sounds = spoken(part for pair in parts for part in pair)
    for pair in parts:
        before, after = (sounds[part][audible(sounds[part])] for part in pair)
        for pause in PAUSES:
            gap = np.zeros(round(pause * RATE))
            yield Take(in_a_room(np.concatenate([before, gap, after])), pause)


def recorded_takes(folder: Path) -> Iterator[Take]:
    """Yield a folder's longer commands, each with its room's tone put in at a quiet moment."""
    for file in sorted([*folder.glob("*.wav"), *folder.glob("*.flac")]):
        if len(file.stem.split()) < _LEAST_WORDS:
            continue
        pcm = as_pcm(file)
        samples = np.frombuffer(pcm, "<i2").astype(float)
        speech = audible(samples, decibels=20)
        third = (speech.stop - speech.start) // 3
        cut = 2 * min(
            range(speech.start + third, speech.stop - third, FRAME),
            key=lambda at: float(samples[at - 2 * FRAME : at + 2 * FRAME].std()),
        )
        for pause in PAUSES:
            gap, tail = (room_tone(pcm, round(100 * seconds)) for seconds in (pause, TAIL_SECONDS))
            recording = Recording(pcm[:cut] + gap + pcm[cut:] + tail, speech.stop / RATE + pause)
            yield Take(recording, pause)
