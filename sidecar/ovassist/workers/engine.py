"""What a worker process expects of the engine that it hosts."""

from collections.abc import Mapping
from typing import Any, Protocol, TypeVar

_EventT_contra = TypeVar("_EventT_contra", contravariant=True)
_RequestT_contra = TypeVar("_RequestT_contra", contravariant=True)
_ResultT_co = TypeVar("_ResultT_co", covariant=True)


class Job(Protocol[_EventT_contra]):
    """An engine's line to the sidecar during one call."""

    def emit(self, event: _EventT_contra) -> None:
        """Send part of the result now; this also counts as progress."""

    def progress(self) -> None:
        """Show that the work is moving, which resets the deadline for a hang."""

    @property
    def cancelled(self) -> bool:
        """Whether the caller has hung up; the engine stops where that is safe."""


class WrongOutput(Exception):
    """The device ran without an error and computed something else than it should."""


class Engine(Protocol[_RequestT_contra, _ResultT_co]):
    """One loaded model, made from a LoadPlan.

    BadRequest and Unavailable from `handle` go back to the caller. Any other is a device fault.
    """

    def describe(self) -> Mapping[str, object]:
        """Return facts about the loaded model, as JSON values."""

    def self_test(self, job: Job[Any]) -> None:
        """Provoke the known faults of a device, and raise if one shows."""

    def rehearse(self, job: Job[Any]) -> None:
        """Do work like that of a typical command, the same on any device, to be timed."""
        self.self_test(job)

    def handle(self, request: _RequestT_contra, job: Job[Any]) -> _ResultT_co:
        """Run one request of its role to its end."""
