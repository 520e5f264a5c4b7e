"""What the speech routes accept."""

from typing import Any

import voluptuous as vol

from ..speech.synthesis import MAX_CHARACTERS

MAX_PROMPT_CHARACTERS = 10_000
OPENAI_VOICES = frozenset(
    "alloy ash ballad cedar coral default echo fable marin nova onyx sage shimmer verse".split()  # noqa: SIM905
)

_NAME = vol.All(str, vol.Length(max=200))


def lenient(fields: dict[Any, Any]) -> vol.Schema:
    """Return a schema that takes null for absent, and ignores fields that mean nothing here."""
    return vol.Schema(vol.All(dict, _without_nulls, vol.Schema(fields, extra=vol.REMOVE_EXTRA)))


def _without_nulls(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def _one_of(*choices: str) -> vol.All:
    return vol.All(str, vol.Strip, vol.Lower, vol.In(choices))


def _voice(voice: Any) -> str:
    """Take a name or OpenAI's `{"id": name}`; OpenAI's own names mean the default voice."""
    name: str = _NAME(voice.get("id") if isinstance(voice, dict) else voice)
    return "" if name.strip().lower() in OPENAI_VOICES else name


_HINTS = {
    "language": _NAME,
    "prompt": vol.All(str, vol.Length(max=MAX_PROMPT_CHARACTERS)),
}
_VOICE_SETTINGS = {
    "voice": _voice,
    "language": _NAME,
    "speaker": vol.All(vol.Any(str, int), vol.Coerce(str), _NAME),
    "speed": vol.All(
        vol.Any(int, float, str), vol.Coerce(str), vol.Coerce(float), vol.Range(0.25, 4)
    ),
}

HINTS = lenient(_HINTS)
LISTENING = lenient({**_HINTS, vol.Optional("pauses", default=False): bool})
WAIT_MESSAGE = lenient(
    {vol.Required("pause"): int, vol.Required("wait"): vol.All(vol.Any(int, float), vol.Range(0))}
)
VOICE_SETTINGS = lenient(_VOICE_SETTINGS)
TEXT_MESSAGE = lenient({vol.Required("text"): str})
TRANSCRIPTION = lenient(
    {
        **_HINTS,
        vol.Optional("response_format", default="json"): _one_of(
            "json", "text", "srt", "vtt", "verbose_json"
        ),
        vol.Optional("stream", default=False): vol.Boolean(),
        "timestamp_granularities[]": _one_of("segment"),
    }
)
SPEECH = lenient(
    {
        **_VOICE_SETTINGS,
        vol.Required("input"): vol.All(str, vol.Length(min=1, max=MAX_CHARACTERS)),
        vol.Optional("response_format", default="mp3"): _one_of(
            "mp3", "opus", "aac", "flac", "wav", "pcm"
        ),
        vol.Optional("stream_format", default="audio"): _one_of("audio", "sse"),
    }
)
