"""The places that a model can fill."""

from enum import StrEnum


class Role(StrEnum):
    """A job that one model at a time does."""

    LLM = "llm"
    STT = "stt"
    TTS = "tts"
    PARSER = "parser"

    @property
    def noun(self) -> str:
        """What a person calls the model in this role."""
        return f"{_NOUNS[self]} model"

    @property
    def own_settings(self) -> tuple[str, ...]:
        """What can be set for this role, besides what can for every model."""
        return _OWN_SETTINGS.get(self, ())


_NOUNS = {
    Role.LLM: "language",
    Role.STT: "speech-to-text",
    Role.TTS: "text-to-speech",
    Role.PARSER: "parser",
}
_OWN_SETTINGS = {Role.LLM: ("draft_model", "draft_device", "draft_tokens", "pool_tokens")}
