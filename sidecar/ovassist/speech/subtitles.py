"""Transcripts in the shapes that OpenAI's clients ask for."""

from typing import Any

from babel import Locale

from .recognition import Transcript


def as_verbose_json(transcript: Transcript, duration: float) -> dict[str, Any]:
    """Return the text with its language, by English name, and its segments."""
    code = transcript.language or ""
    return {
        "task": "transcribe",
        "language": Locale("en").languages.get(code, code).lower(),
        "duration": duration,
        "text": transcript.text,
        "segments": [
            {"id": number, "start": round(s.start, 3), "end": round(s.end, 3), "text": s.text}
            for number, s in enumerate(transcript.segments)
        ],
    }


def as_srt(transcript: Transcript) -> str:
    """Return SubRip subtitles."""
    return "".join(f"{number}\n{cue}" for number, cue in enumerate(_cues(transcript, ","), 1))


def as_vtt(transcript: Transcript) -> str:
    """Return WebVTT subtitles."""
    return "WEBVTT\n\n" + "".join(_cues(transcript, "."))


def _cues(transcript: Transcript, decimal: str) -> list[str]:
    def clock(seconds: float) -> str:
        minutes, milliseconds = divmod(round(seconds * 1000), 60_000)
        return f"{minutes // 60:02}:{minutes % 60:02}:{milliseconds / 1000:06.3f}".replace(
            ".", decimal
        )

    return [f"{clock(s.start)} --> {clock(s.end)}\n{s.text}\n\n" for s in transcript.segments]
