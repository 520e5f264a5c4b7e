"""Sums up timed commands."""

from collections import defaultdict
from collections.abc import Callable
from statistics import median

import numpy as np
from homeassistant.components.assist_pipeline import VadSensitivity

from .assistants import Timing

KINDS = {
    "plain": "Plain",
    "aggressive": "Plain, aggressive",
    "free": "Freely worded",
    "talk": "The language model's answer",
}
OURS, FIRST, PEER, INSTALLED = "ours", "ours, first", "best peer", "as installed"
_COLUMNS = {"transcript": "transcript", "change": "state change", "audio": "first audio"}


def setting_for(kind: str) -> VadSensitivity:
    """Return the "Finished speaking detection" under which a kind of command is spoken."""
    return VadSensitivity.AGGRESSIVE if kind == "aggressive" else VadSensitivity.DEFAULT


class Table:
    """Timings by the kind of command and the side."""

    def __init__(self) -> None:
        self._rows: dict[tuple[str, str], list[Timing]] = defaultdict(list)

    def add(self, kind: str, side: str, timing: Timing) -> None:
        """Take in a timing, and tell of it."""
        self._rows[kind, side].append(timing)
        outcome = f"{timing.audio:.3f} s" if timing.is_right else "missed"
        print(f'  {side}, {kind}: {outcome}, heard "{timing.heard}"', flush=True)

    def print(self) -> None:
        """Print the medians and 95th percentiles, and the medians' ratios."""
        print("\nSeconds from the last word, as median / 95th percentile, of the commands that")
        print("moved the light and the questions that were answered.")
        print(f"{'':31}{'counted':>9}{''.join(f'{title:>18}' for title in _COLUMNS.values())}")
        for kind in dict.fromkeys(kind for kind, _ in self._rows):
            self._print_kind(kind)

    def _print_kind(self, kind: str) -> None:
        wait = VadSensitivity.to_seconds(setting_for(kind))
        print(KINDS[kind])
        for side in (OURS, FIRST, PEER, INSTALLED):
            self._print_row(kind, side)
        ratios: tuple[tuple[str, str, Callable[[float, float], float]], ...] = (
            (f"ours over the wait of {wait} s", OURS, lambda ours, _: ours / wait),
            ("first over warm", FIRST, lambda ours, first: first / ours),
            ("peer over ours", PEER, lambda ours, peer: peer / ours),
            ("beyond the wait, ours over peer", PEER, lambda a, b: (a - wait) / (b - wait)),
        )
        for title, side, ratio in ratios:
            pairs = [(self._values(kind, OURS, c), self._values(kind, side, c)) for c in _COLUMNS]
            if any(a and b for a, b in pairs):
                cells = (f"{ratio(median(a), median(b)):.2f}" if a and b else "-" for a, b in pairs)
                print(f"    {title:36}{''.join(f'{cell:>18}' for cell in cells)}")

    def _values(self, kind: str, side: str, column: str) -> list[float]:
        values = (getattr(t, column) for t in self._rows.get((kind, side), ()) if t.is_right)
        return [value for value in values if value is not None]

    def _print_row(self, kind: str, side: str) -> None:
        if not (timings := self._rows.get((kind, side))):
            return
        counted = f"{sum(timing.is_right for timing in timings)} of {len(timings)}"
        line = f"  {side:29}{counted:>9}"
        for column in _COLUMNS:
            values = self._values(kind, side, column)
            cell = f"{median(values):.3f} / {np.percentile(values, 95):.3f}" if values else "-"
            line += f"{cell:>18}"
        print(line)
