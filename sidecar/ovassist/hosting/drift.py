"""Notices when a model has become lastingly slower than it was."""

from collections import deque
from statistics import median

SIMILAR_CONTEXT = 1.5
# Shorter contexts all decode at much the same speed.
SHORT_CONTEXT = 256
SLOW, SLOW_RUN = 0.5, 3
COLLAPSED, COLLAPSED_RUN = 0.2, 2


class DriftWatch:
    """Compares each speed with earlier ones at a similar context length."""

    def __init__(self) -> None:
        self.fall: tuple[float, float] | None = None
        """The usual and the latest tokens a second, while the fall lasts."""

        self._usual: deque[tuple[int, float]] = deque(maxlen=200)
        self._slow_run = 0

    def note(self, context_tokens: int, speed: float) -> None:
        """Take one request's speed into account."""
        context = max(context_tokens, SHORT_CONTEXT)
        similar = [
            earlier
            for length, earlier in self._usual
            if 1 / SIMILAR_CONTEXT <= length / context <= SIMILAR_CONTEXT
        ]
        if not similar:
            # A speed measured during a fall is no baseline.
            if not self._slow_run:
                self._usual.append((context, speed))
            return
        usual = median(similar)
        if speed >= SLOW * usual:
            self._usual.append((context, speed))
            self._slow_run, self.fall = 0, None
            return
        self._slow_run += 1
        if self._slow_run >= (COLLAPSED_RUN if speed < COLLAPSED * usual else SLOW_RUN):
            self.fall = (usual, speed)
