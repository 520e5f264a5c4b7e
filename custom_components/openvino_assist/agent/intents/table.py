"""The table of intents. The parser's weights are trained on its names and slots."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ..meaning import Request
from ..plan import Problem, Step
from ..situation import Situation

# Of `training/intents.yaml`. It changes when a name or a slot comes to mean something else.
VERSION = 1

type Results = Iterable[Step | Problem]
type Planner = Callable[[Request, Situation], Results]


@dataclass(frozen=True)
class Intent:
    """Something that a person can want. `plan` changes nothing, and may raise Unmet."""

    name: str
    plan: Planner
    topic: str  # The parser's context for the next turn.
    can_wait: bool  # Its steps are actions, so a time, a length or a trigger can be put on them.
    tool: str  # What other agents are told of it. With none, they are not offered it.
    slots: tuple[str, ...]  # That tool's parameters. A trait lists its values: "form=low|high".
    is_read_only: bool


INTENTS: dict[str, Intent] = {}


def intent[P: Planner](
    *names: str,
    topic: str = "question",
    can_wait: bool = False,
    tool: str = "",
    slots: str = "",
    is_read_only: bool = False,
) -> Callable[[P], P]:
    """Enter a function into the table, as the plan for one or more intents."""

    def enter(plan: P) -> P:
        for name in names:
            INTENTS[name] = Intent(
                name, plan, topic, can_wait, tool, tuple(slots.split()), is_read_only
            )
        return plan

    return enter
