"""What a turn is taken in: the home, the room, and what the conversation remembers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from .home import Home, Place, Scope
from .language import Language
from .plan import Problem, Step
from .proposal import Proposal, Wish
from .skill import Skill


@dataclass(frozen=True)
class Question:
    """What the agent has asked: whether to take some steps, or what settles a problem."""

    proposal: Proposal
    steps: tuple[Step, ...] = ()
    problem: Problem | None = None
    asked_at: float = 0


@dataclass(frozen=True)
class Memory:
    """What a conversation remembers. A turn takes one and returns the next."""

    messages: tuple[Mapping[str, Any], ...] = ()  # As the model sees them; they only grow.
    notes: frozenset[str] = frozenset()  # What the model has been told on the side.
    recent: frozenset[str] = frozenset()  # The entities that "it" means.
    wishes: tuple[Wish, ...] = ()  # Those of the last turn that did something.
    undo: tuple[Wish, ...] = ()
    waiting: tuple[str, ...] = ()  # The jobs that the last turn left for later.
    question: Question | None = None  # It lasts for one turn.
    offer: str = ""  # What someone else has just asked in this conversation.
    seen: int = 1  # How much of the chat log it has taken in; the first entry is the prompt.


@dataclass(frozen=True)
class Situation:
    """All that the steps before acting may look at."""

    home: Home
    area: Place | None = None
    memory: Memory = field(default_factory=Memory)
    ask_first: frozenset[str] = frozenset()
    instructions: str = ""
    skills: Mapping[str, Skill] = field(default_factory=dict)

    @property
    def language(self) -> Language:
        """Return the conversation's language."""
        return self.home.language

    @property
    def scope(self) -> Scope:
        """Return what settles a target that is left open."""
        return Scope(self.area, self.memory.recent)
