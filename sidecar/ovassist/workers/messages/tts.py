"""What is asked of a text-to-speech model."""

from dataclasses import dataclass

from ..protocol import Request


@dataclass(frozen=True)
class Speak(Request[None, bytes]):
    """Say a short text with the voice in the folder `path`; the events are its sound."""

    text: str
    path: str
    speaker: int = 0
    speed: float = 1
