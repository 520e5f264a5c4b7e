"""What the agent knows of a skill. The skills themselves are in `../skills`."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol

from .action import Action
from .home import Entities, Home, Scope
from .rule import Rule


@dataclass(frozen=True)
class Request:
    """A sentence for a skill to read."""

    text: str
    home: Home
    scope: Scope = field(default_factory=Scope)
    answer: str = ""  # To the question that the skill has asked about the text.
    waiting: tuple[str, ...] = ()  # The jobs that the turn before has left for later.
    is_chosen: bool = False  # Whether a model has called this very skill.


@dataclass(frozen=True)
class Errand:
    """What a skill makes of a request: actions and a reply, or a function that gives the reply."""

    reply: str = ""
    actions: tuple[Action, ...] = ()  # One for each of the entities.
    run: Callable[[], Awaitable[str]] | None = None
    entities: Entities = ()
    deed: str = ""  # What it would do, for a question. Without one it changes nothing.
    opens: bool = False
    is_guess: bool = False  # Only the model says that the sentence is for this skill.
    job: str | None = None  # The id of what it leaves for later.
    is_refusal: bool = False
    pending: str = ""  # Where the reply is a question: the words that its answer completes.
    unread: str = ""  # The words that it does not account for.


@dataclass(frozen=True)
class Timing:
    """The time on the clock for which a command is meant, or else the question about it."""

    command: str  # The sentence without the time.
    first: datetime | None = None
    rule: Rule | None = None
    spoken: str = ""
    question: Errand | None = None


class Skill(Protocol):
    """Reads the person's own words, and says its own result. Reading changes nothing."""

    key: str  # Its section in a language file, and the model's verb if that has examples.
    refines: tuple[str, ...]  # The model's other verbs that may be meant for it.

    def read(self, request: Request) -> Errand | None:
        """Return what a request comes to, if it is one for this skill."""

    def timing(self, request: Request) -> Timing | None:
        """Return the time that a command is for, if this skill reads one."""
