"""An utterance with its labels, as every source of data gives it."""

import re
from dataclasses import dataclass, field

# The agent's rule for words. A test compares it with the sidecar's.
WORD = re.compile(r"[^\W\d_]+|\d+|\S")


@dataclass(slots=True)
class Word:
    """A word, with the slot that it fills and the mark of the name that it is part of.

    `maybe` holds other slots that the word may fill, where its source doesn't tell; "" is none.
    """

    text: str
    slot: str = ""
    begins: bool = False
    mark: str = ""
    maybe: tuple[str, ...] = ()


@dataclass(slots=True)
class Request:
    """Words with one intent, or with one of several. A trait that is absent is not known."""

    intents: tuple[str, ...]
    words: list[Word] = field(default_factory=list)
    traits: dict[str, str] = field(default_factory=dict)

    def has(self, *slots: str) -> bool:
        """Return whether any of these slots is filled."""
        return any(word.slot in slots for word in self.words)

    def __str__(self) -> str:
        traits = [f"{name}={value}" for name, value in self.traits.items() if value]
        text, slot = f"<{' '.join(['|'.join(self.intents), *traits])}>", ""
        for word in self.words:
            text += "]" if slot and (word.begins or not word.slot) else ""
            text += f" [{word.slot} {word.text}" if word.begins else f" {word.text}"
            slot = word.slot
        return text + ("]" if slot else "")


@dataclass(slots=True)
class Utterance:
    """What is said in one turn. Of one that is not finished, nothing else is learnt."""

    requests: list[Request]
    context: str = ""
    finished: bool = True

    @property
    def words(self) -> list[Word]:
        """Return the words of all requests."""
        return [word for request in self.requests for word in request.words]

    def __str__(self) -> str:
        context = [f"({self.context})"] if self.context else []
        return " ".join([*context, *map(str, self.requests)])


def words_of(text: str, slot: str = "") -> list[Word]:
    """Return a text's words, as one span if a slot is given."""
    return [Word(word, slot, bool(slot) and not at) for at, word in enumerate(WORD.findall(text))]
