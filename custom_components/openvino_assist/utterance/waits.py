"""How long a pause may last. docs/benchmarks.md has the curve that these waits are taken from."""

from ..agent.foresight import Completeness, Foresight

WAITS = {
    Completeness.WHOLE: 0.45,
    Completeness.UNKNOWN: 0.9,
    Completeness.UNFINISHED: 1.6,
}
# As long as Home Assistant really waits, so that "... in ten minutes" or "... no" is heard.
OPENING_WAIT = 1.2
# A chime or a cough is no command, and the person may still be thinking.
WORDLESS_WAIT = 6.0


def wait_after(text: str, foresight: Foresight | None, at_least: float = 0) -> float:
    """Return the seconds of silence that end an utterance, given its words so far."""
    if not text:
        return WORDLESS_WAIT
    if foresight is None:  # For all that is known, the words open something.
        return max(OPENING_WAIT, at_least)
    return max(WAITS[foresight.completeness], OPENING_WAIT if foresight.opens else 0, at_least)
