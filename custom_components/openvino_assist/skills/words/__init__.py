"""How skills read and speak. The words themselves are in the language files, under `skills`."""

from .sentence import Sentence
from .targets import Found, take_target
from .times import take_earlier_clock, take_earlier_day, take_time
from .vocabulary import vocabulary
from .when import Clock, When
from .wording import Wording

__all__ = [
    "Clock",
    "Found",
    "Sentence",
    "When",
    "Wording",
    "take_earlier_clock",
    "take_earlier_day",
    "take_target",
    "take_time",
    "vocabulary",
]
