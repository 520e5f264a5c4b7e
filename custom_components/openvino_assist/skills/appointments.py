"""What alarms, reminders and scheduled commands share: being listed, moved, snoozed, cancelled."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import override

from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..agent.act.later import MOST_JOBS, SCHEDULE, Job, Schedule
from ..agent.language.amounts import durations
from ..agent.skill import Errand
from .base import BaseSkill, Reading
from .moments import Habit, Moment, Unclear, settle
from .words import Clock, When, take_earlier_clock, take_earlier_day, take_time
from .words.when import WEEKDAYS

SNOOZE = timedelta(minutes=9)
# For how long after it rang "snooze" and "stop" are about that one.
JUST_RUNG = timedelta(minutes=15)


class Appointments(BaseSkill):
    """A sort of job that waits for its time."""

    habit = Habit.DAYTIME

    @property
    def schedule(self) -> Schedule:
        """Return the schedule."""
        return self.hass.data[SCHEDULE]

    @abstractmethod
    def create(self, said: Reading) -> Errand | None:
        """Read the request for a new one."""

    def is_ours(self, job: Job) -> bool:
        """Tell whether a job is of this sort."""
        return job.action.kind == "ring" and job.action.name == self.key

    @override
    def understand(self, said: Reading) -> Errand | None:
        words, is_question = said.words, said.is_question
        is_asked_for = not is_question and said.take_first(words["ask"]) is not None
        if is_asked_for and not said.take_opening(words["cancel"]):
            return self.create(said)
        called = said.take_first(words["called"])
        verb = "cancel" if is_asked_for else said.take_first(words["verbs"])
        is_called = bool(
            is_asked_for or called or (verb in ("change", "cancel") and self._last(said))
        )
        if verb == "snooze" and (is_called or self._rung()):
            return self._snooze(said)
        if not is_called:
            errand = self.create(said) if said.request.is_chosen and not is_question else None
            return errand and replace(errand, is_guess=True)
        if verb == "stop" and self._means_the_rung(said):
            return self._silence(said)
        if verb in ("set", None) and not is_question:
            return self.create(said)
        # "The alarm" may be a panel or a siren.
        is_a_thing = said.home.having(said.home.terms(said.written(said.spots_of(words["called"]))))
        if called and is_a_thing and not self._jobs() and not said.has_said(words["several"]):
            return None
        if verb == "list" or is_question:
            return self._list(said)
        return self._change(said) if verb == "change" else self._cancel(said)

    def add(
        self,
        said: Reading,
        job: Job,
        replaced: Sequence[Job] = (),
        phrase: str = "done",
        beside: Sequence[Job] = (),
    ) -> Errand:
        """End with a job being stored. One that is there already is not stored twice."""
        schedule = self.schedule
        twins = [other for other in schedule.jobs.values() if replace(other, id=job.id) == job]
        gone = {other.id for other in (*replaced, *twins)}
        if len(schedule.jobs) + len(beside) - len(gone) >= MOST_JOBS:
            return said.refuse("schedule_full", count=MOST_JOBS)
        values = {
            "time": Moment(job.due, job.rule).spoken(said.say),
            "text": job.text,
            "next": said.say.moment(job.due),
        }

        async def run() -> str:
            await schedule.async_add([job, *beside])
            await schedule.async_call_off(lambda other: other.id in gone)
            return said.say(phrase, **values)

        return Errand(run=run, deed=said.say("deed", **values), job=None if replaced else job.id)

    def _jobs(self) -> list[Job]:
        return sorted(filter(self.is_ours, self.schedule.jobs.values()), key=lambda job: job.due)

    def _last(self, said: Reading) -> list[Job]:
        return [job for job in self._jobs() if job.id in said.request.waiting]

    def _rung(self) -> Job | None:
        """Return what has just rung here, or else in another room."""
        since, rung = dt_util.utcnow() - JUST_RUNG, self.schedule.rung.values()
        return max(
            (job for job in rung if self.is_ours(job) and job.due > since),
            key=lambda job: (job.caller.device_id == self.caller.device_id, job.due),
            default=None,
        )

    def _means_the_rung(self, said: Reading) -> bool:
        """Tell whether one has just rung and no other time is said. If so, take its time."""
        job, taken = self._rung(), set(said.taken)
        if job and _is_at(replace(job, rule=None), take_time(said, is_expected=True)):
            return True
        said.taken = taken
        return False

    def _rests(self, jobs: Sequence[Job], when: When) -> list[Job] | None:
        """Return the repeats that go on after the one day that is said, if that is their next."""
        rests = []
        for job in jobs:
            if job.rule and job.rule.weekdays and _is_one_day(when):
                if not _is_at(
                    replace(job, rule=None),
                    replace(when, clock=None, facts=when.facts - {when.part}),
                ):
                    return None
                rule = job.rule.after(self.hass, job.due)
                rests.append(replace(job, due=rule.first(self.hass), rule=rule, id=ulid_now()))
        return sorted(rests, key=lambda job: job.due)

    def _entries(self, said: Reading, jobs: Sequence[Job], joint: str = "and") -> str:
        times = (Moment(job.due, job.rule).spoken(said.say) for job in jobs)
        entries = [said.say("entry", time=t, text=j.text) for t, j in zip(times, jobs, strict=True)]
        return said.say.joined(entries, joint)

    def _matching(self, said: Reading, when: When) -> list[Job]:
        """Return the jobs at a time, and of those the ones that have the words that are left."""
        meant = self._jobs() if said.has_said(said.words["called"]) else self._last(said)
        jobs = [job for job in meant or self._jobs() if _is_at(job, when)]
        said.finish(said.words["glue"])
        terms = {spot: said.language.term(said.tokens[spot]) for spot in said.left}
        found = [job for job in jobs if said.home.terms(job.text).issuperset(terms.values())]
        said.taken.update(terms if found else ())
        return found

    def _list(self, said: Reading) -> Errand | None:
        when = take_time(said, is_expected=True)
        said.take(said.words["asked"])
        if not (jobs := self._matching(said, replace(when, clock=None))):
            return None if said.left else Errand(said.say("no_match" if self._jobs() else "empty"))
        return Errand(said.say("listed", count=len(jobs), entries=self._entries(said, jobs)))

    def _cancel(self, said: Reading) -> Errand:
        is_all = said.take(said.language.words["all"]) or said.has_said(said.words["several"])
        when = take_time(said, is_expected=True)
        if not (jobs := self._matching(said, when)):
            return said.refuse("no_match" if self._jobs() else "empty")
        if jobs[1:] and not is_all:
            return said.ask("which", names=self._entries(said, jobs, "or"))
        if (rests := self._rests(jobs, when)) is None:
            return said.refuse("next_only")
        if rests:  # "Cancel tomorrow's alarm" leaves the days after it.
            return self.add(said, rests[0], jobs, "skipped", rests[1:])
        return self._call_off(said, jobs)

    def _call_off(self, said: Reading, jobs: Sequence[Job]) -> Errand:
        values = {"count": len(jobs), "entries": self._entries(said, jobs)}

        async def run() -> str:
            await self.schedule.async_call_off(jobs.__contains__)
            return said.say("cancelled", **values)

        return Errand(run=run, deed=said.say("cancel_deed", **values))

    def _change(self, said: Reading) -> Errand:
        earlier = When(take_earlier_clock(said), take_earlier_day(said))
        shift, when = _take_shift(said), take_time(said, is_expected=True)
        if not (jobs := self._matching(said, earlier)):
            return said.refuse("no_match" if self._jobs() else "empty")
        if jobs[1:]:
            return said.refuse("name_one", entries=self._entries(said, jobs, "or"))
        (job,) = jobs
        if (rests := self._rests(jobs, when)) is None:
            return said.refuse("next_only")
        if shift and not when:
            due, repeats = dt_util.as_local(job.due + shift), job.rule and job.rule.weekdays
            day = None if repeats else (due.year, due.month, due.day)
            when = When(Clock(due.hour, due.minute, "24"), dated=day)
        try:
            moment = settle(self.hass, _inheriting(when, job), self.habit, said.say)
        except Unclear as err:
            return err.question(said)
        errand = self.add(
            said,
            replace(job, due=moment.first, rule=moment.rule, id=ulid_now()),
            jobs,
            beside=rests,
        )
        moved = tuple(filter(None, [said.home.by_id.get(job.action.entity_id or "")]))
        return replace(errand, entities=moved, opens=job.opens)

    def _snooze(self, said: Reading) -> Errand:
        length = SNOOZE
        for start, end, seconds in durations(said.free, said.language):
            said.taken.update(range(start, end))
            length = timedelta(seconds=min(seconds, 86400))
        if not (job := self._rung()):
            return said.refuse("not_ringing")
        due = dt_util.utcnow() + length
        return self.add(said, replace(job, due=due, rule=None, id=ulid_now(), is_snoozed=True))

    def _silence(self, said: Reading) -> Errand:
        """End what has just rung, so that it does not come back after a snooze."""
        caller = rung.caller if (rung := self._rung()) else None
        snoozed = [job for job in self._jobs() if job.is_snoozed and job.caller == caller]
        return self._call_off(said, snoozed) if snoozed else Errand(said.say("okay"))


def _take_shift(said: Reading) -> timedelta:
    """Take "ten minutes later" or "back by an hour"."""
    if not said.has(said.words["shifts"]):
        return timedelta()
    for start, end, seconds in durations(said.free, said.language):
        said.taken.update(range(start, end))
        sign = -1 if "earlier" in said.take(said.words["shifts"]) else 1
        return timedelta(seconds=sign * min(seconds, 86400))
    return timedelta()


def _is_one_day(when: When) -> bool:
    return not when.repeats and (when.days is not None or bool(when.dated or when.weekdays))


def _is_at(job: Job, when: When) -> bool:
    """Tell whether a job fits all that was said of a time."""
    due, repeats = dt_util.as_local(job.due), job.rule.weekdays if job.rule else ()
    minutes = {time.total_seconds() // 60 % (24 * 60) for time in when.times()}
    if when.clock and due.hour * 60 + due.minute not in minutes:
        return False
    if when.part and not when.clock and (when.part == "morning") != (due.hour < 12):
        return False
    if when.repeats or "weekend" in when.facts:
        return bool(set(when.repeats or (5, 6)) & set(repeats or (due.weekday(),)))
    try:
        day = when.day(dt_util.now().date())
    except ValueError:
        return False
    return day in (None, due.date()) or (day is not None and day.weekday() in repeats)


def _inheriting(when: When, job: Job) -> When:
    """Return a new time, with the days or the clock of the old one where it says none."""
    due = dt_util.as_local(job.due)
    if when.seconds or not when:
        return when
    if not (when.clock or when.sun):
        return replace(when, clock=Clock(due.hour, due.minute, "24"))
    if when.clock and len(times := when.times()) == 2:  # The half that is nearer to the old time.
        is_later = abs(times[1].seconds / 3600 - due.hour) < abs(times[0].seconds / 3600 - due.hour)
        when = replace(when, clock=replace(when.clock, half="pm" if is_later else "am"))
    if _is_one_day(when) or when.repeats:
        return when
    if job.rule and job.rule.weekdays:
        return replace(
            when, facts=when.facts.union(["every"], (WEEKDAYS[d] for d in job.rule.weekdays))
        )
    return replace(when, dated=(due.year, due.month, due.day))
