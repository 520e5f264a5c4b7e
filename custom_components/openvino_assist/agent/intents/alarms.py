"""Alarms, reminders and warnings, which ring where they were asked for."""

from dataclasses import replace
from datetime import timedelta

from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..act import ALARM, REMINDER, Job
from ..home import Target
from ..language.values import When
from ..meaning import Request
from ..plan import Action, Step, Unmet, answer
from ..rule import Moment
from ..situation import Situation
from ..wording import sentence
from .appointments import NIGHT_ENDS, change, occurrences
from .clauses import OUTER
from .moments import Habit, settle, spoken
from .planner import plan_request
from .table import Results, intent
from .timing import promised

LONGEST_TEXT = 300
SNOOZE, LONGEST_SNOOZE = timedelta(minutes=9), timedelta(days=1)
# For how long after it rang "snooze" and "stop" are about that one.
JUST_RUNG = timedelta(minutes=15)


@intent("alarm_set", topic="alarm", tool="Sets a wake-up alarm", slots="time text")
def alarm_set(request: Request, situation: Situation) -> Results:
    """Wake someone."""
    say, when = situation.say, _time(request)
    if when and when.days == 1 and (when.clock or when.sun) and dt_util.now().hour < NIGHT_ENDS:
        when = replace(when, days=None)
    moment = settle(replace(request, when=when), situation, Habit.WAKING)
    title = _text(request, situation) or say("alarm_title")
    message = " ".join(filter(None, (say("alarm_ring"), sentence(request.text))))
    action = Action("ring", ALARM, {"message": message, "title": title, "insists": True})
    step = Step("wake", request, action=action, moment=replace(moment, title=title))
    return promised([step], situation)


@intent("remind", topic="alarm", tool="Sets a reminder for a time", slots="time text")
def remind(request: Request, situation: Situation) -> Results:
    """Say someone's own words back to them."""
    say, text, when = situation.say, _text(request, situation), _time(request)
    moment: Moment | None = None
    if not request.triggers:
        moment = settle(replace(request, when=when), situation, Habit.DAYTIME)
    if not (text := text or (say.length(when.seconds) if when and when.seconds else "")):
        raise Unmet("remind_what", asks="text")
    action = Action("ring", REMINDER, {"message": sentence(say("reminder_ring", text=text))})
    step = Step("remind", request, action=action, details={"text": text})
    return promised([replace(step, moment=moment and replace(moment, title=text))], situation)


@intent("notify", topic="alarm")
def notify(request: Request, situation: Situation) -> Results:
    """Say that what a wish has waited for has happened."""
    if not request.triggers:
        raise Unmet("cannot_watch")
    action = Action("ring", "notify", {"message": sentence(request.text)})
    yield Step("notify", request, action=action)


@intent("if", "when", "whenever", topic="alarm")
def clause(request: Request, situation: Situation) -> Results:
    """Put a clause that a question has settled back into its request."""
    if OUTER not in request.arguments:
        raise Unmet("not_understood")
    outer, before = request.arguments[OUTER]
    parts = {
        name: tuple(request if each is before else each for each in getattr(outer, name))
        for name in ("conditions", "triggers")
    }
    return plan_request(replace(outer, **parts), situation)


@intent("snooze", topic="alarm", tool="Snoozes what has just rung", slots="length")
def snooze(request: Request, situation: Situation) -> Results:
    """Let what has just rung ring again, once however often that is asked."""
    if not (rung := _rung(situation, ALARM, REMINDER)):
        raise Unmet("not_ringing")
    if "length" in request.unreadable or request.length > LONGEST_SNOOZE.total_seconds():
        raise Unmet("no_length", asks="length")
    due = dt_util.utcnow() + (timedelta(seconds=request.length) or SNOOZE)
    again = replace(rung, due=due, rule=None, id=ulid_now(), is_snoozed=True)
    time = spoken(due, None, situation.say)
    yield change("snooze", request, situation, [again], _snoozed(rung, situation), time)


@intent("alarm_stop", topic="alarm")
def alarm_stop(request: Request, situation: Situation) -> Results:
    """Silence what has just rung, or else disarm the panel, or else cancel the alarm."""
    panels = situation.home.of("alarm_control_panel")
    armed = tuple(p for p in panels if p.state.state not in ("disarmed", "unavailable", "unknown"))
    rung, when = _rung(situation, ALARM), request.when
    is_triggered = any(panel.state.state == "triggered" for panel in armed)
    if rung and not is_triggered and occurrences(replace(rung, rule=None), when, situation):
        if snoozed := _snoozed(rung, situation):
            return [change("call_off", request, situation, [], snoozed, "")]
        return [answer(request, situation.say("okay"))]
    if armed and not when:
        return plan_request(Request("disarm", Target.of(armed, every=False)), situation)
    cancel = replace(request, intent="schedule_cancel", target=Target(kind=ALARM))
    return plan_request(cancel, situation)


def _time(request: Request) -> When | None:
    """Return a request's time. "An alarm for 20 minutes" has a length for one."""
    return request.when or (When(seconds=request.length) if request.length else None)


def _text(request: Request, situation: Situation) -> str:
    if len(request.text) > LONGEST_TEXT:
        raise Unmet("too_long", count=LONGEST_TEXT)
    return request.text


def _rung(situation: Situation, *kinds: str) -> Job | None:
    """Return what has just rung here, or else in another room."""
    since, here = dt_util.utcnow() - JUST_RUNG, situation.caller.room(situation.hass)
    found = [
        ((room == here, job.due), job)
        for (room, kind), job in situation.schedule.rung.items()
        if kind in kinds and job.due and job.due > since
        if situation.rights.owns(job.caller.user_id)
    ]
    return max(found, key=lambda pair: pair[0])[1] if found else None


def _snoozed(rung: Job, situation: Situation) -> list[Job]:
    hass, jobs = situation.hass, situation.schedule.jobs.values()
    twins = (job for job in jobs if job.is_snoozed and job.actions == rung.actions)
    return [job for job in twins if job.caller.room(hass) == rung.caller.room(hass)]
