"""Commands with a known right outcome, all different."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from devkit.home import Inventory

PHRASINGS = (
    "Turn {state} the {name}",
    "Switch {state} the {name}",
    "Turn the {name} {state}",
    "Switch the {name} {state}",
    "Please turn {state} the {name}",
    "Please switch {state} the {name}",
    "Can you turn {state} the {name}?",
    "Could you switch {state} the {name}?",
    "Turn {state} the {name}, please",
    "Switch the {name} {state}, please",
    "Now turn {state} the {name}",
    "Now switch the {name} {state}",
)
# Wishes that no fixed sentence covers. None has a negation, which the guard would ask about.
HINTS = (
    "I could do with the {name} {state}",
    "It would help to have the {name} {state}",
    "It would be better with the {name} {state}",
)


@dataclass(frozen=True)
class Sentence:
    """What is said, and the state that a light must have afterwards."""

    text: str
    entity_id: str
    name: str
    state: str
    is_question: bool = False

    def follow_up(self) -> "Sentence":
        """Return the command that undoes this one."""
        state = opposite(self.state)
        return Sentence(f"Now turn it {state} again", self.entity_id, self.name, state)

    def question(self) -> "Sentence":
        """Return a question about this command's light."""
        return Sentence(f"Is the {self.name.lower()} on?", self.entity_id, self.name, "on", True)


def opposite(state: str) -> str:
    """Return `off` for `on`, and the reverse."""
    return "off" if state == "on" else "on"


def commands(home: Inventory) -> Iterator[Sentence]:
    """Yield commands for all of a home's lights, the plainest wording first."""
    return _for_each_light(home, PHRASINGS)


def hints(home: Inventory) -> Iterator[Sentence]:
    """Yield commands for all of a home's lights that take a language model to understand."""
    return _for_each_light(home, HINTS)


def _for_each_light(home: Inventory, phrasings: Iterable[str]) -> Iterator[Sentence]:
    lights = [entity for entity in home["entities"] if entity["id"].startswith("light.")]
    random.Random(0).shuffle(lights)
    for phrasing in phrasings:
        for state in ("on", "off"):
            for light in lights:
                text = phrasing.format(state=state, name=light["name"].lower())
                yield Sentence(text, light["id"], light["name"], state)
