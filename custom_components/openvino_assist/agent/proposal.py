"""What a person wants, as a source has understood it. Nothing in it has met the home yet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from .home import Target
from .language.amounts import Value
from .skill import Errand, Timing

# A delay or a duration that was asked for, with no length that could be read.
UNREADABLE = -1


class Source(StrEnum):
    """Who can speak for a sentence, in the order in which they are asked."""

    SENTENCES = "sentences"
    READER = "reader"
    MODEL = "model"


@dataclass(frozen=True)
class Query:
    """What a question wants to know about its target."""

    state: str = ""
    form: str = ""  # One of the word lists "which", "count", "each", "some" and "history".
    day: str = ""  # A key of the language's days.


@dataclass(frozen=True)
class Test:
    """One part of a condition."""

    target: Target
    state: str = ""
    above: float | None = None
    below: float | None = None
    negated: bool = False


@dataclass(frozen=True)
class Condition:
    """Tests that must all hold, or one of which must."""

    tests: tuple[Test, ...]
    either: bool = False


@dataclass(frozen=True)
class Wish:
    """One thing to do. The verb is one of `home.VERBS`, or one that needs no entity."""

    verb: str
    target: Target = field(default_factory=Target)
    value: Value = field(default_factory=Value)
    text: str = ""  # An item, a title, a message, or the name of a timer or a tool.
    delay: int = 0
    duration: int = 0
    condition: Condition | None = None
    query: Query = field(default_factory=Query)
    arguments: Mapping[str, Any] = field(default_factory=dict)
    errand: Errand | None = None  # What a skill has read.
    timing: Timing | None = None  # Where its delay comes from a time on the clock.


@dataclass(frozen=True)
class Proposal:
    """All that one source makes of one sentence."""

    source: Source
    sentence: str
    wishes: tuple[Wish, ...] = ()
    # Whether a quick source has accounted for each word, and left nothing to an earlier turn.
    is_whole: bool = False
    is_yes: bool = False  # It answers the agent's question with a yes.
    invoked: str = ""  # A routine, or an offer that was taken up: it bears out targets too.
    round: int = 0  # How many results the model has read in this turn.
