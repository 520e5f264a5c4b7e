"""What would be done, to which entities. Nothing in it has been allowed yet."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from .action import Action
from .home import Entities
from .proposal import Wish

# The problems that an answer can settle.
QUESTIONS = ("ambiguous", "no_value", "no_duration", "asked")


@dataclass(frozen=True)
class Step:
    """One action. `effect` names what it does, as the language's `actions` have it."""

    effect: str
    action: Action
    wish: Wish
    entities: Entities = ()
    opens: bool = False
    closing: Action | None = None  # What ends it after the wish's duration.
    reverse: Wish | None = None  # What would undo it.
    description: str = ""  # What a tool says of itself.


@dataclass(frozen=True)
class Problem:
    """Why a wish can't be carried out as it stands: the name of the phrase that says so."""

    reason: str
    wish: Wish
    entities: Entities = ()
    about: str = ""


@dataclass(frozen=True)
class Plan:
    """The steps for a proposal, and the problems of those wishes that have none."""

    steps: tuple[Step, ...] = ()
    problems: tuple[Problem, ...] = ()


def by_wish(steps: Iterable[Step]) -> list[Step]:
    """Return the first step of each wish, with the entities of all its steps."""
    groups: dict[int, list[Step]] = {}
    for step in steps:
        groups.setdefault(id(step.wish), []).append(step)
    return [
        replace(group[0], entities=tuple(entity for step in group for entity in step.entities))
        for group in groups.values()
    ]
