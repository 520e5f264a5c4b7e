"""The one reader of numbers, levels, colours, lengths, times, units and sums."""

from .amounts import Value
from .reader import ValueReader
from .when import DAY, Clock, Period, When, at

__all__ = ["DAY", "Clock", "Period", "Value", "ValueReader", "When", "at"]
