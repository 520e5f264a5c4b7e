"""Sentences whose reading is beyond doubt, so that a wrong one is the device's fault."""

from collections.abc import Callable
from typing import Any

from ...audio.pcm import Samples
from ...workers.engine import WrongOutput

_INTENTS = {
    "Turn on the kitchen light.": "turn_on",
    "Set a timer for ten minutes.": "timer_start",
    "Schalte das Licht im Wohnzimmer aus.": "turn_off",
    "Quelle heure est-il ?": "time",
}
_TEXT, _NEAR, _FAR = "Where is the key?", "Der Schlüssel liegt im Flur.", "The soup needs salt."


def check_parsing(parse: Callable[[str], dict[str, Any]]) -> None:
    """Raise unless each plain sentence is one request, with its intent."""
    for text, intent in _INTENTS.items():
        if (found := [request["intent"] for request in parse(text)["requests"]]) != [intent]:
            raise WrongOutput(f"{text!r} was read as {found}, not as {intent}")


def check_vectors(vectors: Callable[[list[str]], Samples]) -> None:
    """Raise unless a text is clearly nearer to one on its topic than to another."""
    text, near, far = vectors([_TEXT, _NEAR, _FAR])
    if text @ near < text @ far + 0.2:
        raise WrongOutput(f"{_TEXT!r} came out hardly nearer to {_NEAR!r} than to {_FAR!r}")
