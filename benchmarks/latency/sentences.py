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
    "I think we need the {name} {state} now",
    "Do me a favour and get the {name} {state}",
)
QUESTIONS = ("What is {}?", "Tell me something about {}.", "What do you know about {}?")
SUBJECTS = "a volcano, gravity, the Roman Empire, a rainbow, jazz, a glacier, chess, an octopus"
SUBJECTS += ", the Milky Way, photosynthesis, a hurricane"


@dataclass(frozen=True)
class Sentence:
    """What is said, and the state that a light must have afterwards, if it is about one."""

    text: str
    entity_id: str = ""
    name: str = ""
    state: str = ""
    is_question: bool = False
    answer: str = ""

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
    """Yield freely worded commands for all of a home's lights, each wording in turn."""
    wordings = [list(_for_each_light(home, [hint])) for hint in HINTS]
    for number in range(len(wordings) * len(wordings[0])):
        same = wordings[number % len(wordings)]
        yield same[number % len(same)]


def questions(home: Inventory) -> Iterator[Sentence]:
    """Yield questions of general knowledge."""
    return (Sentence(form.format(it)) for form in QUESTIONS for it in SUBJECTS.split(", "))


def _for_each_light(home: Inventory, phrasings: Iterable[str]) -> Iterator[Sentence]:
    lights = [entity for entity in home["entities"] if entity["id"].startswith("light.")]
    random.Random(0).shuffle(lights)
    for phrasing in phrasings:
        for state in ("on", "off"):
            for light in lights:
                text = phrasing.format(state=state, name=light["name"].lower())
                yield Sentence(text, light["id"], light["name"], state)
