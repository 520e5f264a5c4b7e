"""An utterance with its labels, as every source of data gives it."""

from dataclasses import dataclass, field
from functools import lru_cache

from ovassist.families.parser.encoding import split_words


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

    @property
    def continues(self) -> bool:
        """Return whether it is in a span, and not the first word of it."""
        return bool(self.slot) and not self.begins


@dataclass(slots=True)
class Request:
    """Words with one intent, or with one of several. A trait that is absent is not known."""

    intents: tuple[str, ...]
    words: list[Word] = field(default_factory=list)
    traits: dict[str, str] = field(default_factory=dict)

    @property
    def intent(self) -> str:
        """Return the first of its intents."""
        return self.intents[0]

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


@lru_cache(maxsize=1 << 18)
def split(text: str) -> tuple[str, ...]:
    """Return a text's words, as the sidecar parts them."""
    return tuple(text[start:end] for start, end in split_words(text))


def words_of(text: str) -> list[Word]:
    """Return a text's words, outside any span."""
    return [Word(word) for word in split(text)]


def as_span(words: list[Word], slot: str) -> list[Word]:
    """Make one span of these words, and return them."""
    for at, word in enumerate(words):
        word.slot, word.begins = slot, not at
    return words
