"""What a person wants, as one source has understood it. Nothing in it has met the home's states."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import Any

from .home import Entities, Target
from .language.values import Value, When

# From this confidence on a reading is acted on, and from the second on it is asked about.
SURE, PLAUSIBLE = 0.7, 0.3


class Source(StrEnum):
    """Who can speak for a sentence, in the order in which they are asked."""

    SENTENCES = "sentences"
    PARSER = "parser"
    MODEL = "model"


@dataclass(frozen=True)
class Mention:
    """Something that code has found in a sentence: a name, a place, a number, a length, a time."""

    kind: str
    start: int
    end: int
    entities: Entities = ()  # Those that have the name, or are in the place.


@dataclass(frozen=True)
class Setting:
    """A value as it was said, in each way that it can be read. The device decides which counts."""

    words: str = ""
    value: Value | None = None  # A level or a colour.
    figure: Fraction | None = None
    mode: str | None = None  # Home Assistant's name for it.


@dataclass(frozen=True)
class Request:
    """One intent with its slots, which `training/intents.yaml` explains."""

    intent: str
    target: Target = field(default_factory=Target)
    values: tuple[Setting, ...] = ()
    texts: tuple[str, ...] = ()
    when: When | None = None
    length: int = 0  # In seconds.
    until: When | None = None
    was: When | None = None
    state: str = ""
    form: str = ""
    ordinal: int | None = None  # "The second" in a target or a text; -1 is the last.
    expression: tuple[Fraction | str, ...] = ()
    unit: str = ""
    into: str = ""
    command: str = ""
    unreadable: frozenset[str] = frozenset()  # The slots that were said, and can't be read.
    arguments: Mapping[str, Any] = field(default_factory=dict)  # Of a tool's call.
    conditions: tuple["Request", ...] = ()  # Its `if` clauses.
    triggers: tuple["Request", ...] = ()  # Its `when` and `whenever` clauses.
    words: str = ""  # All of it, only ever to be said back or shown.
    is_made_up: bool = False  # A model has given it a target or a value that was not said.

    @property
    def kind(self) -> str:
        """Return the kind of thing that it is about."""
        return self.target.kind

    @property
    def text(self) -> str:
        """Return its free text as one."""
        return " ".join(self.texts)


@dataclass(frozen=True)
class Meaning:
    """All that one source makes of one sentence."""

    source: Source
    requests: tuple[Request, ...] = ()
    confidence: float = 1
    unused: tuple[Mention, ...] = ()  # What no slot has taken.
    is_exact: bool = False  # A template has matched the whole sentence.
    is_finished: bool = True
