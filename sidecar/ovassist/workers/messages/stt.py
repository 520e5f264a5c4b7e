"""What is asked of a speech-to-text model."""

from dataclasses import dataclass
from typing import Never, TypedDict

from ..protocol import Message, Request


class SttInfo(TypedDict):
    """A loaded model's languages, and the window that commands are heard through."""

    languages: list[str]
    window_seconds: int


@dataclass(frozen=True)
class Heard(Message):
    """The words, timed if asked; `finished` if the model came to an end by itself."""

    text: str
    language: str | None
    segments: tuple[tuple[float, float, str], ...] = ()
    finished: bool = True


@dataclass(frozen=True)
class Transcribe(Request[Heard, Never]):
    """Hear up to 30 s of 16 kHz audio. `prompt` has words to expect, favoured as a family can."""

    audio: bytes
    language: str | None = None
    prompt: str = ""
    timestamps: bool = False
