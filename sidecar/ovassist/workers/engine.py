"""What a worker process expects of the engine that it hosts."""

from typing import Any, Protocol


class Job(Protocol):
    """An engine's line to the sidecar during one call."""

    def emit(self, event: dict[str, Any], data: bytes = b"") -> None:
        """Send part of the result now; this also counts as progress."""

    def progress(self) -> None:
        """Show that the work is moving, which resets the deadline for a hang."""

    @property
    def cancelled(self) -> bool:
        """Whether the caller has hung up; the engine stops where that is safe."""


class WrongOutput(Exception):
    """The device ran without an error and computed something else than it should."""


class Engine(Protocol):
    """One loaded model, made from a LoadPlan.

    BadRequest from `handle` goes back to the caller. Any other exception is a device fault.
    """

    def describe(self) -> dict[str, Any]:
        """Return facts about the loaded model, as JSON values."""

    def self_test(self, job: Job) -> None:
        """Provoke the known faults of a device, and raise if one shows."""

    def handle(self, op: str, args: dict[str, Any], data: bytes, job: Job) -> dict[str, Any]:
        """Run one operation to its end."""
