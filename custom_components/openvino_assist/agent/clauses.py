"""What the user asked for, as far as the words tell."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from .home import Terms


class Mood(Enum):
    """What a clause does."""

    COMMAND = auto()
    UNCLEAR = auto()  # Perhaps a command, in words that only the model understands.
    WISH = auto()  # A complaint with one usual remedy: "it's dark in here".
    STATEMENT = auto()
    NEGATED = auto()
    SCHEDULED = auto()  # A command for a time or an event that the agent can't wait for.
    QUESTION = auto()


@dataclass(frozen=True)
class Phrase:
    """The words that point at devices."""

    label: str = ""
    words: Terms = frozenset()  # Those that the home knows.
    required: Terms = frozenset()  # A device must answer to all of these, known or not.
    doubtful: Terms = frozenset()  # Unknown, and perhaps no part of a name.
    plurals: Terms = frozenset()
    names: frozenset[tuple[str, ...]] = frozenset()  # Whole names, said word for word.
    every: bool = False
    here: bool = False
    pronoun: bool = False


@dataclass(frozen=True)
class Setting:
    """The values in a clause."""

    level: float | None = None
    relative: bool = False
    color: str | None = None
    kelvin: int | None = None
    mode: str | None = None

    def __bool__(self) -> bool:
        return self.level is not None or bool(self.color or self.kelvin or self.mode)


@dataclass(frozen=True)
class Clause:
    """One command, question or remark."""

    mood: Mood
    said: str = ""
    verb: str | None = None
    target: Phrase = Phrase()
    kind: str | None = None  # The domain that the verb implies, as in "dim" or "louder".
    setting: Setting = Setting()
    texts: tuple[str, ...] = ()  # Items, a message, a search or a timer's name.
    duration: int | None = None  # Of a timer, or of "for ten minutes".
    delay: int = 0
    excepted: tuple[Phrase, ...] = ()
    condition: "Clause | None" = None  # On a condition, it is the part that was said before.
    either: bool = False  # One part of a condition is enough.
    seconded: bool = False  # The model, too, took it for a wish to open something.


@dataclass(frozen=True)
class Call:
    """A call by the model."""

    name: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
    id: str = ""

    def text(self, name: str) -> str:
        """Return an argument as text, also if the model wrapped it in a list."""
        value = self.arguments.get(name)
        values = value if isinstance(value, list) else [value]
        return " and ".join(str(item).strip() for item in values if item not in (None, ""))
