"""Runs the steps that were allowed, now or later. It decides nothing."""

from .actor import Actor, Outcome
from .later import Job, Schedule, async_get_schedule

__all__ = ["Actor", "Job", "Outcome", "Schedule", "async_get_schedule"]
