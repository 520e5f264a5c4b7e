"""Sums up timed commands."""

from collections import defaultdict
from statistics import median

import numpy as np

from .assistants import Timing

KINDS = {"plain": "Plain", "model": "Model-decided"}
WARM, FIRST, OTHER_ROOM, TYPED = "warm", "first", "other room", "typed"
_COLUMNS = {
    "transcript": "transcript",
    "change": "state change",
    "audio": "first audio",
    "agent": "agent alone",
}


class Table:
    """Timings by the kind of command, the occasion and the side."""

    def __init__(self) -> None:
        self._rows: dict[tuple[str, str, str], list[Timing]] = defaultdict(list)

    def add(self, kind: str, occasion: str, side: str, timing: Timing) -> None:
        """Take in a timing, and tell of it."""
        self._rows[kind, occasion, side].append(timing)
        outcome = "missed" if timing.change is None else f"{timing.change:.2f} s"
        path = "by the model" if timing.by_model else "without the model"
        print(f'  {side} {kind}, {occasion}: {outcome} {path}, heard "{timing.heard}"', flush=True)

    def print(self) -> None:
        """Print the medians and 95th percentiles, and their ratios."""
        print("\nSeconds from the last word, as median / 95th percentile, of the commands that")
        print("moved the light and took the path of their kind. Our agent begins in the pause,")
        print("so its time alone is that of other, typed commands.")
        print(
            f"{'':31}{'counted':>9}{''.join(f'{title:>18}' for title in _COLUMNS.values())} passes"
        )
        for kind, title in KINDS.items():
            ours = (kind, WARM, "ours")
            self._print_row(f"{title}, ours", ours)
            self._print_row(f"{title}, peer", (kind, WARM, "peer"))
            self._print_ratio("peer over ours", (kind, WARM, "peer"), ours)
            for occasion in (FIRST, OTHER_ROOM):
                self._print_row(f"{title}, {occasion}", (kind, occasion, "ours"))
                self._print_ratio("over warm", (kind, occasion, "ours"), ours)
        self._print_ratio(
            "model-decided over plain", ("model", WARM, "ours"), ("plain", WARM, "ours")
        )

    def _values(self, row: tuple[str, str, str], column: str) -> list[float]:
        if column == "agent" and row[2] == "ours":
            return self._measured((row[0], TYPED, "ours"), column) if row[1] == WARM else []
        return self._measured(row, column)

    def _measured(self, row: tuple[str, str, str], column: str) -> list[float]:
        return [
            value
            for timing in self._rows[row]
            if timing.change is not None
            and timing.by_model == (row[0] == "model")
            and (value := getattr(timing, column)) is not None
        ]

    def _print_row(self, title: str, row: tuple[str, str, str]) -> None:
        if not self._rows[row]:
            return
        passes = self._values(row, "passes")
        line = f"{title:31}{f'{len(passes)} of {len(self._rows[row])}':>9}"
        for column in _COLUMNS:
            values = self._values(row, column)
            cell = f"{median(values):.3f} / {np.percentile(values, 95):.3f}" if values else "-"
            line += f"{cell:>18}"
        print(f"{line}{f'{median(passes):g}' if passes else '-':>7}")

    def _print_ratio(
        self, title: str, above: tuple[str, str, str], below: tuple[str, str, str]
    ) -> None:
        pairs = [(self._values(above, column), self._values(below, column)) for column in _COLUMNS]
        if any(a and b for a, b in pairs):
            cells = (f"{median(a) / median(b):.2f}" if a and b else "-" for a, b in pairs)
            print(f"  {title:38}{''.join(f'{cell:>18}' for cell in cells)}")
