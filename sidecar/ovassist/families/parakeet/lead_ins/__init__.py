"""A sentence in each language. Parakeet can't be told one, but keeps to the one that it just heard.

The clips are 16 kHz, from `espeak-ng -s 160 -v LANGUAGE+m7`, and Swedish from its plain voice.
A sentence will do if Parakeet hears it in its language, and it asks for nothing.
"""

from pathlib import Path

import numpy as np

from ....audio.pcm import SAMPLE_RATE, Samples, read_wav
from ..features import FRAME_SECONDS

SENTENCES = {
    "de": "Ich möchte etwas sagen.",
    "es": "Quiero decir una cosa.",
    "fr": "J'ai une petite question.",
    "it": "Vorrei dire una cosa.",
    "nl": "Ik wil graag iets zeggen.",
    "pl": "Mam jeszcze jedno pytanie.",
    "pt": "Eu quero dizer uma coisa.",
    "ru": "Это очень хорошая идея.",
    "sv": "Jag har en fråga till dig.",
}
FRAME = round(FRAME_SECONDS * SAMPLE_RATE)


def lead_in(language: str) -> Samples:
    """Return a language's sentence, in whole frames of the encoder."""
    audio = read_wav(Path(__file__).with_name(f"{language}.wav"))
    return np.pad(audio, (0, -len(audio) % FRAME))
