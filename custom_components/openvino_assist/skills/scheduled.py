"""Commands for a time on the clock. The agent reads the command, and this skill its time."""

from typing import override

from ..agent.act import Job
from ..agent.skill import Errand, Request, Timing
from .appointments import Appointments
from .base import Reading
from .moments import Habit, Unclear, settle
from .words import take_time


class Scheduled(Appointments):
    """Gives commands their time, and lists and cancels those that wait."""

    key = "schedule"
    description = "Lists or cancels the commands that wait for their time"
    refines = ("check", "stop", "call_off", "remove")
    habit = Habit.NONE

    @override
    def is_ours(self, job: Job) -> bool:
        return job.action.kind != "ring" and not job.is_closing

    @override
    def create(self, said: Reading) -> Errand | None:
        return None

    @override
    def timing(self, request: Request) -> Timing | None:
        if (said := self.reading(request)) is None or said.is_question:
            return None
        when = take_time(said, has_command=True)
        if not ((when.clock and when.clock.is_readable) or when.sun) or said.has(
            said.words["not_then"]
        ):
            return None
        command = said.written(said.left)
        try:
            moment = settle(self.hass, when, self.habit, said.say)
        except Unclear as err:
            return Timing(command, question=err.question(said))
        return Timing(command, moment.first, moment.rule, moment.spoken(said.say))
