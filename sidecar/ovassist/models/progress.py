"""How a fetch tells where it is, and how it fails."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from ..common.errors import Unavailable


@dataclass(frozen=True)
class Progress:
    """One step on a model's way to the disk."""

    state: Literal["downloading", "converting"]
    detail: str
    done: int = 0
    total: int = 0

    @property
    def fraction(self) -> float | None:
        """The share that is done, where that is known."""
        return round(self.done / self.total, 3) if self.total else None


Report = Callable[[Progress], None]


class FetchFailed(Unavailable):
    """The model could not be had."""

    code = "fetch_failed"


class NoRoom(FetchFailed):
    """The machine has too little memory for the model."""


class Unreachable(FetchFailed):
    """The network was down, so the same fetch may work later."""


class Interrupted(Unreachable):
    """A download broke off. What has arrived is kept for the next try."""


def gravest(failures: Sequence[Exception], otherwise: type[Unavailable]) -> type[Unavailable]:
    """Return the kind of error that stands for several: any outage, or no room for the last."""
    if any(isinstance(failure, Unreachable) for failure in failures):
        return Unreachable
    return NoRoom if isinstance(failures[-1], NoRoom) else otherwise


def ignore(progress: Progress) -> None:
    """Report to nobody."""


def size_text(size: float) -> str:
    """Return a number of bytes as people read it."""
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"
