"""The places that a model can fill."""

from enum import StrEnum


class Role(StrEnum):
    """A job that one model at a time does."""

    LLM = "llm"
    STT = "stt"
    TTS = "tts"

    @property
    def noun(self) -> str:
        """What a person calls the model in this role."""
        return {"llm": "language", "stt": "speech-to-text", "tts": "text-to-speech"}[
            self
        ] + " model"
