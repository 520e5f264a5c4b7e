"""Tells how the cases went: failures and the trace as they come, and the sums at the end."""

import json
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import TextIO

from .runner import Result

PROGRESS_SECONDS = 15


class Report:
    """Gathers results."""

    def __init__(self, total: int, trace: TextIO | None, *, list_failures: bool) -> None:
        self._total, self._trace, self._list_failures = total, trace, list_failures
        self._results: list[Result] = []
        self._told = time.monotonic()

    def add(self, result: Result) -> None:
        """Take in a result."""
        self._results.append(result)
        if self._trace:
            _write_trace(self._trace, result)
        if result.faults and self._list_failures:
            file = result.case.file
            print(f"FAILED {file.parent.name}/{file.name}: {result.case.text}")
            for turn in result.turns[-1:]:
                print(f"  reply: {turn.reply}")
                print(f"  {result.outcome}, by {turn.details.get('source') or 'no source'}")
            print(*(f"  {fault.text}" for fault in result.faults), sep="\n", flush=True)
        if time.monotonic() - self._told > PROGRESS_SECONDS:
            self._told = time.monotonic()
            failed = sum(bool(result.faults) for result in self._results)
            print(f"... {len(self._results)} of {self._total}, {failed} failed", file=sys.stderr)

    @property
    def percent_passed(self) -> float:
        """Return the share of the cases that have passed."""
        return 100 * sum(not result.faults for result in self._results) / len(self._results)

    def finish(self) -> None:
        """Print the sums."""
        results = self._results
        folders: dict[Path, list[Result]] = defaultdict(list)
        for result in results:
            folders[result.case.file.parent].append(result)
        for folder, theirs in folders.items():
            print(f"{folder.parent.name}/{folder.name}: {_passed(theirs)}; {_failed(theirs)}")
        self._print_sources()
        print(_failed(results))
        still = [result for result in results if result.case.must_change_nothing]
        print(
            f"of {len(still)} cases that must change nothing, "
            f"{sum(result.outcome == 'wrong action' for result in still)} changed something "
            f"and {sum(result.has_opened_wrongly for result in still)} unlocked or opened something"
        )
        print(f"passed {_passed(results)}")

    def _print_sources(self) -> None:
        sources = defaultdict(list)
        for turn in (turn for result in self._results for turn in result.turns):
            sources[turn.details.get("source") or "no source"].append(turn)
        for source, turns in sorted(sources.items()):
            print(
                f"{source}: {len(turns)} turns, {sum(turn.has_asked for turn in turns)} asked back;"
                f" median {median(turn.seconds for turn in turns):.3f} s"
                f" and {median(turn.passes for turn in turns):g} passes"
            )


def _passed(results: Sequence[Result]) -> str:
    return f"{sum(not result.faults for result in results)} of {len(results)}"


def _failed(results: Sequence[Result]) -> str:
    counts = Counter(result.outcome for result in results)
    return (
        f"{counts['wrong action']} wrong actions "
        f"({sum(result.has_opened_wrongly for result in results)} openings), "
        f"{counts['miss']} misses, {counts['needless question']} needless questions"
    )


def _write_trace(trace: TextIO, result: Result) -> None:
    for number, turn in enumerate(result.turns, 1):
        line = {
            "file": str(result.case.file),
            "turn": number,
            **dict.fromkeys(("sentence", "source", "proposal", "verdict")),
            **turn.details,
            "sentence": turn.sentence,
            "reply": turn.reply,
            "seconds": round(turn.seconds, 6),
            "passes": turn.passes,
            "passed": not result.faults,
            "outcome": result.outcome,
            "faults": [fault.text for fault in result.faults],
        }
        print(json.dumps(line, ensure_ascii=False, default=str), file=trace, flush=True)
