"""Alarms, which ring on the satellite that set them."""

from dataclasses import replace
from typing import override

from homeassistant.util import dt as dt_util

from ..agent.act import Job
from ..agent.action import Action
from ..agent.skill import Errand
from .appointments import Appointments
from .base import Reading
from .moments import Habit, Unclear, settle
from .words import take_time

# Until this hour, "tomorrow" is when a person who has not yet slept gets up.
_NIGHT_ENDS = 4


class Alarms(Appointments):
    """Wakes people."""

    key = "alarm"
    description = "Sets, lists, changes, snoozes or cancels a wake-up alarm"
    refines = ("timer", "set", "check", "stop", "turn_off", "call_off", "remove", "remind")
    habit = Habit.WAKING

    @override
    def create(self, said: Reading) -> Errand | None:
        when = take_time(said, is_expected=True)
        said.take(said.words["called"])
        said.take_opening(said.words["verbs"])
        if (
            not when
            and said.home.of("alarm_control_panel")
            and not said.has_said(said.words["ask"])
        ):
            return said.ask("what_time") if said.request.is_chosen else None
        if when.days == 1 and (when.clock or when.sun) and dt_util.now().hour < _NIGHT_ENDS:
            when = replace(when, days=None)
        try:
            moment = settle(self.hass, when, self.habit, said.say)
        except Unclear as err:
            return err.question(said)
        title = said.say("title")
        action = Action(
            "ring", self.key, {"message": said.say("ring"), "title": title, "insists": True}
        )
        return self.add(said, Job(moment.first, action, self.caller, rule=moment.rule, text=title))
