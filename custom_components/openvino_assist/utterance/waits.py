"""How long a pause may last. docs/benchmarks.md has what these waits cut off."""

from homeassistant.components.assist_pipeline import VadSensitivity

from ..agent.turns.foresight import Words

_SETTINGS = (VadSensitivity.AGGRESSIVE, VadSensitivity.DEFAULT, VadSensitivity.RELAXED)
_WAITS = {
    Words.HUSH: (0.25, 0.25, 1.25),
    Words.SLIGHT: (0.25, 0.7, 1.25),
    Words.WEIGHTY: (0.25, 0.85, 1.25),
    Words.UNKNOWN: (0.7, 0.9, 1.25),
    # So that "... in ten minutes" or "... no, the other one" is heard, whatever the setting.
    Words.OPENING: (1.2, 1.2, 1.25),
    Words.UNFINISHED: (1.6, 1.6, 1.6),
}
# A chime or a cough is no command, and the person may still be thinking.
WORDLESS_WAIT = 6.0


def wait_after(text: str, words: Words | None, setting: VadSensitivity) -> float:
    """Return the seconds of silence that end an utterance. Unread words may open something."""
    if not text:
        return WORDLESS_WAIT
    return _WAITS[words or Words.OPENING][_SETTINGS.index(setting)]
