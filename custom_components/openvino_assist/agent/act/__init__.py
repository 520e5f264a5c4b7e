"""Runs the steps that were allowed, now or later. It decides nothing."""

from .actor import Outcome, async_act
from .job import Job, is_needless
from .rights import Rights, async_rights
from .schedule import Schedule, async_get_schedule
from .services import Caller, Failure, async_ask, async_perform
from .watching import holds

__all__ = [
    "Caller",
    "Failure",
    "Job",
    "Outcome",
    "Rights",
    "Schedule",
    "async_act",
    "async_ask",
    "async_get_schedule",
    "async_perform",
    "async_rights",
    "holds",
    "is_needless",
]
