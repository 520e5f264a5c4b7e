"""Reminders, which are said on the satellite that set them."""

from typing import override

from ..agent.act import Job
from ..agent.action import Action
from ..agent.language.amounts import duration_at
from ..agent.skill import Errand
from .appointments import Appointments
from .base import Reading
from .moments import Unclear, settle
from .security import refusal_of_a_code
from .words import take_time

LONGEST_REMINDER = 300


class Reminders(Appointments):
    """Says the person's own words back at a time."""

    key = "remind"
    description = "Sets, lists, changes, snoozes or cancels a reminder for a time"
    refines = ("timer", "set", "add", "check", "stop", "call_off", "remove", "alarm", "remember")

    @override
    def create(self, said: Reading) -> Errand | None:
        # What stands before "remind me" is a time, or else something that may change its meaning.
        start = min(said.taken, default=0)
        when = take_time(said, is_expected=True, has_text=True)
        if not when and not said.request.is_chosen:
            return None  # It may be meant for a list.
        text = said.quote(said.words["before"], said.words["after"], start)
        if not text and said.request.answer and not said.timed & set(said.answered):
            text = said.written(said.answered)
            said.taken.update(said.answered)
        if duration_at(said.language.tokens(text), 0, said.language):
            return said.refuse("not_understood")  # "An hour before the match" is no known time.
        if refusal := refusal_of_a_code(said):
            return refusal
        if len(text) > LONGEST_REMINDER:
            return said.refuse("too_long", count=LONGEST_REMINDER)
        try:
            moment = settle(self.hass, when, self.habit, said.say)
        except Unclear as err:
            return err.question(said)
        if not text and not when.seconds:
            return said.ask("what")
        text = text or said.say.duration(when.seconds)
        data = {"message": said.say("ring", text=text), "title": said.say("title")}
        job = Job(
            moment.first, Action("ring", self.key, data), self.caller, rule=moment.rule, text=text
        )
        return self.add(said, job)
