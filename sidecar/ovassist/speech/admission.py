"""A bound on the requests that one speech model has in hand."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..common.errors import Busy

MAX_REQUESTS = 16


class Admission:
    """Counts requests, and refuses the one too many."""

    def __init__(self, work: str) -> None:
        self._work = work
        self._requests = 0

    @contextmanager
    def __call__(self) -> Iterator[None]:
        """Hold a place for the length of a request."""
        if self._requests >= MAX_REQUESTS:
            raise Busy(f"{self._work} has {MAX_REQUESTS} requests already. Try again shortly.")
        self._requests += 1
        try:
            yield
        finally:
            self._requests -= 1
