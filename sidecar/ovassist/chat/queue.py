"""Whose turn it is at the model."""

import asyncio
import bisect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import IntEnum

from ..common.errors import Busy

MAX_WAITING = 16


class Priority(IntEnum):
    """The kinds of work, most urgent first."""

    VOICE = 0
    PREPARE = 1
    LONG_REPLY = 2
    TASK = 3
    WARM_UP = 4


class Ticket:
    """A place in the queue, held for a whole request and checked between its steps."""

    def __init__(self, kind: Priority, line_up: Callable[["Ticket"], None]) -> None:
        self.kind = self.priority = kind
        self.first = asyncio.Event()
        self._line_up = line_up

    def give_way(self, *, again: bool) -> None:
        """Put a spoken reply that has grown long behind commands and other long replies."""
        if self.priority is Priority.VOICE or (again and self.priority is Priority.LONG_REPLY):
            self.priority = Priority.LONG_REPLY
            self._line_up(self)


class Queue:
    """Orders work by priority, then by arrival."""

    def __init__(self) -> None:
        self._tickets: list[Ticket] = []

    @contextmanager
    def ticket(self, kind: Priority) -> Iterator[Ticket]:
        """Hold a place. Each kind has its own limit, so that tasks cannot shut voice out."""
        if sum(ticket.kind == kind for ticket in self._tickets) >= MAX_WAITING:
            raise Busy(
                f"{MAX_WAITING} requests are already waiting for the model. Try again later."
            )
        ticket = Ticket(kind, self._line_up)
        self._line_up(ticket)
        try:
            yield ticket
        finally:
            self._tickets.remove(ticket)
            self._call_first()

    def _line_up(self, ticket: Ticket) -> None:
        if ticket in self._tickets:
            self._tickets.remove(ticket)
        bisect.insort(self._tickets, ticket, key=lambda other: other.priority)
        self._call_first()

    def _call_first(self) -> None:
        for ticket in self._tickets[1:]:
            ticket.first.clear()
        if self._tickets:
            self._tickets[0].first.set()
