"""What would be done, to which entities. Nothing in it has been allowed yet."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from .home import Entities
from .meaning import Request
from .rule import Moment

# The effects that change nothing: an answer of ours, a tool's result, and the model's own talk.
ANSWER, LOOKUP, TALK = "answer", "lookup", "talk"


@dataclass(frozen=True)
class Action:
    """A call into Home Assistant, as data that can be stored."""

    kind: Literal["service", "intent", "ring"]
    name: str
    data: Mapping[str, Any] = field(default_factory=dict)
    entity_id: str | None = None


@dataclass(frozen=True, eq=False)
class Step:
    """One thing to do: an action, or a function that does it, or else only a reply."""

    effect: str  # Its key in the language's `effects`, which `details` and the names fill in.
    request: Request
    entities: Entities = ()
    action: Action | None = None
    run: Callable[[], Awaitable[str]] | None = None  # What it returns is said in place of `effect`.
    reply: str = ""  # Said in place of `effect`.
    details: Mapping[str, str] = field(default_factory=dict)
    opens: bool = False
    is_grave: bool = False  # It can't be undone, or is only on offer, so it waits for a yes.
    reverse: "Step | None" = None  # What undoes it.
    is_so_already: bool = False  # Then undoing it does nothing.
    moment: Moment | None = None  # When it is to happen, unless that is now.
    length: int = 0  # The seconds after which the action of `reverse` ends it.
    is_first: bool = False  # It takes back a turn, so it is done before the steps beside it.
    jobs: tuple[str, ...] = ()  # The ids of what `run` leaves in the schedule.

    @property
    def changes(self) -> bool:
        """Tell whether it does anything but speak."""
        return self.effect not in (ANSWER, LOOKUP, TALK)

    def moves(self, entity_ids: frozenset[str]) -> bool:
        """Tell whether it moves one of some entities, be that as the member of a group."""
        return self.changes and any(entity_ids.intersection(e.moved) for e in self.entities)


@dataclass(frozen=True)
class Problem:
    """Why a request can't be carried out as it stands: the key of the phrase that says so."""

    reason: str
    request: Request
    entities: Entities = ()
    details: Mapping[str, object] = field(default_factory=dict)
    asks: str = ""  # If it is a question: "target", "time", "length", "value" or "text".


class Unmet(Exception):
    """Ends the planning of a request with a problem. `request` is what an answer is to complete."""

    def __init__(
        self,
        reason: str,
        entities: Entities = (),
        *,
        asks: str = "",
        request: Request | None = None,
        **details: object,
    ) -> None:
        super().__init__(reason)
        self._parts, self._request = (entities, details, asks), request

    def problem(self, request: Request) -> Problem:
        """Return it as a part of a plan."""
        return Problem(str(self), self._request or request, *self._parts)


@dataclass(frozen=True)
class Plan:
    """The steps for a meaning, and the problems of those requests that have none."""

    steps: tuple[Step, ...] = ()
    problems: tuple[Problem, ...] = ()


def answer(request: Request, reply: str, entities: Entities = ()) -> Step:
    """Return the step that only says something. Its entities are what "it" means afterwards."""
    return Step(ANSWER, request, entities, reply=reply)
