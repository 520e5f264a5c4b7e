"""Turns what a failing worker said into a named fault that quotes no user's text."""

import re
import signal
import textwrap
from datetime import UTC, datetime

from .causes import CAUSES, Cause

DETAIL_LIMIT = 240

_SOURCE_LINE = re.compile(r"\b\w+\.[ch]pp:\d+")
_SMALL_BAR = re.compile(r"Resizable BAR not detected for device ([0-9a-f]{4}:[0-9a-f:]{5}\.\d)")


class Fault(Exception):
    """Why a worker could not go on."""

    def __init__(self, kind: str, detail: str = "", time: str | None = None) -> None:
        self.cause: Cause = CAUSES[kind]
        self.kind = kind
        self.detail = detail
        self.time = time or datetime.now(UTC).isoformat(timespec="seconds")
        self.message = self.cause.explanation + (f" ({detail})" if detail else "")
        super().__init__(f"{self.message} {self.cause.advice}")


def from_exception(origin: str, text: str, *, private: bool) -> Fault:
    """Name an engine's exception. A `private` text may hold a prompt, and is never quoted."""
    # OpenVINO raises nothing else; any other exception would happen on every device.
    from_device = origin.startswith("RuntimeError")
    return _recognise("error" if from_device else "bug", origin, text, private)


def from_exit(status: int | None, output: str, *, private: bool) -> Fault:
    """Name a worker's death from its exit status and its last output."""
    if status == -signal.SIGKILL:
        return Fault("killed")
    if status is not None and status < 0:
        return _recognise("crash", signal.strsignal(-status) or "a signal", output, private)
    return _recognise("crash", f"exit status {status}", output, private)


def cards_without_resizable_bar(output: str) -> set[str]:
    """Return the PCI addresses that the driver warned about."""
    return set(_SMALL_BAR.findall(output))


def _recognise(otherwise: str, origin: str, text: str, private: bool) -> Fault:
    causes = [cause for cause in CAUSES.values() if not (private and cause.final)]
    kind, sign = next(
        ((cause.kind, sign) for cause in causes for sign in cause.signs if sign in origin + text),
        (otherwise, ""),
    )
    if private:
        detail = " ".join([sign, *_SOURCE_LINE.findall(text)[-1:]]).strip()
    else:
        # OpenVINO lists the layers that an exception passed through, and ends with the reason.
        detail = textwrap.shorten(text.strip().rpartition("\n")[2], DETAIL_LIMIT)
    return Fault(kind, f"{origin}: {detail}" if detail else origin)
