"""Whose turn it is at the model."""

import asyncio
import bisect
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import IntEnum

from ..common.errors import Busy

MAX_WAITING = 16


class Priority(IntEnum):
    """The kinds of work, most urgent first."""

    VOICE = 0
    PREPARE = 1
    TASK = 2
    WARM_UP = 3


@dataclass(eq=False)
class Ticket:
    """A place in the queue, held for a whole request and checked between its steps."""

    priority: Priority
    first: asyncio.Event = field(default_factory=asyncio.Event)


class Queue:
    """Orders work by priority, then by arrival."""

    def __init__(self) -> None:
        self._tickets: list[Ticket] = []

    @contextmanager
    def ticket(self, priority: Priority) -> Iterator[Ticket]:
        """Hold a place. Each priority has its own limit, so that tasks cannot shut voice out."""
        if sum(ticket.priority == priority for ticket in self._tickets) >= MAX_WAITING:
            raise Busy(
                f"{MAX_WAITING} requests are already waiting for the model. Try again later."
            )
        ticket = Ticket(priority)
        bisect.insort(self._tickets, ticket, key=lambda other: other.priority)
        self._call_first()
        try:
            yield ticket
        finally:
            self._tickets.remove(ticket)
            self._call_first()

    def _call_first(self) -> None:
        for ticket in self._tickets[1:]:
            ticket.first.clear()
        if self._tickets:
            self._tickets[0].first.set()
