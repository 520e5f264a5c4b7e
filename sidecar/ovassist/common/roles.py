"""The places that a model can fill."""

from enum import StrEnum


class Role(StrEnum):
    """A job that one model at a time does."""

    LLM = "llm"
    STT = "stt"
    TTS = "tts"
