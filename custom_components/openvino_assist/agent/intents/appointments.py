"""What alarms, reminders, scheduled commands and wishes share: being listed, cancelled, moved."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import takewhile

from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..act import ALARM, COMMAND, REMINDER, WISH, Job
from ..language.values import DAY, Clock, When
from ..meaning import Request
from ..plan import Step, Unmet, answer
from ..rule import Moment
from ..situation import Situation
from .moments import Habit, settle, spoken
from .table import Results, intent
from .timers import calling_off, cancel_timers, timers_named

_HABITS = {ALARM: Habit.WAKING, REMINDER: Habit.DAYTIME, COMMAND: Habit.NONE}
_KINDS = (*_HABITS, WISH)
_SORTS = "alarms, reminders, scheduled commands or standing wishes"
_SLOTS = f"kind={'|'.join(_KINDS)} time text"
_NEW_TIME = "to"  # The argument that holds it while the agent asks which one is to be moved.
# Until this hour, "tomorrow" is when a person who has not yet slept gets up.
NIGHT_ENDS = 4
_NEVER = datetime.max.replace(tzinfo=dt_util.UTC)


@intent("schedule_list", topic="alarm", tool=f"Lists {_SORTS}", slots=_SLOTS, is_read_only=True)
def schedule_list(request: Request, situation: Situation) -> Results:
    """Say what waits."""
    request = _by_night(request, situation)
    jobs = _meant(request, request.when, situation)
    yield answer(request, situation.say("waiting", item=_entries(jobs, situation), count=len(jobs)))


@intent("schedule_cancel", topic="alarm", tool=f"Cancels {_SORTS}", slots=f"{_SLOTS} form=all")
def schedule_cancel(request: Request, situation: Situation) -> Results:
    """Call some off. Of what repeats, only the days that are named."""
    if not request.when and timers_named(request, situation) and not _named(request, situation):
        return cancel_timers(request, situation)
    request = _by_night(request, situation)
    jobs = _meant(request, request.when, situation)
    if jobs[1:] and request.form != "all" and not request.target.is_all:
        raise Unmet("which", asks="time", names=_entries(jobs, situation, "or"))
    steps = [calling_off(job, request, situation) for job in jobs if job.is_closing]
    if jobs := [job for job in jobs if not job.is_closing]:
        parts = [_split(job, request.when, situation) for job in jobs]
        item = _entries([each for gone, _ in parts for each in gone], situation)
        rests = [rest for _, rest in parts if rest]
        steps.append(change("cancel", request, situation, rests, jobs, item))
    return steps


@intent("timer_cancel", topic="timer")
def timer_cancel(request: Request, situation: Situation) -> Results:
    """Cancel timers, or else whatever has the name that is said."""
    if not timers_named(request, situation) and _named(request, situation):
        return schedule_cancel(request, situation)
    return cancel_timers(request, situation)


@intent(
    "schedule_move",
    topic="alarm",
    tool="Moves an alarm, reminder or scheduled command to a new time, or by a length of time",
    slots=f"{_SLOTS} was length form=earlier|later",
)
def schedule_move(request: Request, situation: Situation) -> Results:
    """Give one a new time. Of what repeats, only the day that is named."""
    if _NEW_TIME in request.arguments:
        request = replace(
            request, was=request.when, when=request.arguments[_NEW_TIME], arguments={}
        )
    if "was" in request.unreadable:
        raise Unmet("no_such")
    request = _by_night(request, situation)
    job, *others = jobs = _meant(replace(request, unreadable=frozenset()), request.was, situation)
    if others:
        asked = replace(request, when=request.was, arguments={_NEW_TIME: request.when})
        raise Unmet("which", asks="time", request=asked, names=_entries(jobs, situation, "or"))
    if job.due is None or job.is_closing:
        raise Unmet("cannot_do")
    said = request.was if _has_a_day(request.was) else request.when
    day = said and _has_a_day(said) and not said.repeats and replace(said, clock=None)
    if day and not occurrences(job, day, situation):
        day = When(dated=dt_util.as_local(job.due).timetuple()[:3])
    olds, rest = _split(job, day or None, situation)
    news = []
    for old in olds:
        moment, key = _moved(old, request, situation), ulid_now() if rest else job.id
        news.append(replace(old, due=moment.first, rule=moment.rule, id=key))
    item = _entries(news, situation)
    yield change("move", request, situation, [*news, rest] if rest else news, [job], item)


def change(
    effect: str,
    request: Request,
    situation: Situation,
    add: Sequence[Job],
    drop: Sequence[Job],
    item: str,
) -> Step:
    """Return the step that stores jobs in place of others. They are then the speaker's."""
    hass, user_id = situation.hass, situation.caller.user_id
    for job in (*add, *drop):
        if not situation.rights.may_control(job.moved(hass) or _satellite(job, user_id)):
            raise Unmet("not_allowed")

    def step(effect: str, new: Sequence[Job], old: Sequence[Job], *, adds: bool) -> Step:
        async def run() -> str:
            mine = (replace(job, caller=replace(job.caller, user_id=user_id)) for job in new)
            await situation.schedule.async_change(mine, old)
            return ""

        keys = [key for job in new if adds for key in job.moved(hass)]
        moved = tuple(filter(None, map(situation.home.by_id.get, keys)))
        opens = adds and any(job.opens for job in new)
        return Step(effect, request, moved, run=run, details={"item": item}, opens=opens)

    onward = step(effect, add, drop, adds=effect == "move")
    back = replace(step("put_back", drop, add, adds=True), is_first=True)
    return replace(onward, reverse=back, jobs=tuple(job.id for job in add))


def occurrences(job: Job, when: When | None, situation: Situation) -> list[Job]:
    """Return a job as it is due on each day that a time names, or as it is if that names none."""
    if not when or job.due is None:
        return [job] * (not when)
    due, rule = dt_util.as_local(job.due), job.rule
    minutes = {time.total_seconds() // 60 % (24 * 60) for time in when.times()}
    if when.clock and due.hour * 60 + due.minute not in minutes:
        return []
    if when.part and not when.clock and (when.part == "morning") != (due.hour < 12):
        return []
    if when.repeats:
        return [job] * bool(rule and set(when.repeats) & set(rule.weekdays))
    try:
        days = replace(when, facts=when.facts - {when.part}).period(dt_util.now(), ahead=True)
    except (ValueError, OverflowError):
        return []
    if days is None or not (rule and rule.repeats):
        return [job] * (days is None or days[0] <= due < days[1])
    moments = takewhile(
        lambda m: m[1] < days[1], rule.moments(situation.hass, days[0].date() - DAY)
    )
    once = replace(rule, weekdays=(), monthday=0, month=0)
    return [
        replace(job, due=at, rule=replace(once, day=day)) for day, at in moments if at >= days[0]
    ]


def _by_night(request: Request, situation: Situation) -> Request:
    """Let "tomorrow's alarm" be the one that ends this night, if there is one."""
    alarms = (job for job in situation.schedule.jobs.values() if job.kind == ALARM)
    is_night = request.kind == ALARM and dt_util.now().hour < NIGHT_ENDS
    if not (is_night and any(occurrences(job, When(days=0), situation) for job in alarms)):
        return request
    when, was = (
        replace(time, days=0) if time and time.days == 1 else time
        for time in (request.when, request.was)
    )
    return replace(request, when=when, was=was)


def _meant(request: Request, when: When | None, situation: Situation) -> list[Job]:
    """Return the jobs that a request is about, the earliest first, or raise Unmet."""
    hass = situation.hass
    if "time" in request.unreadable:
        raise Unmet("time_unreadable", asks="time")
    jobs = [
        job
        for job in _visible(situation)
        if job.kind in ((request.kind,) if request.kind in _KINDS else _KINDS)
        # A reminder that waits for an arrival is a wish, and a reminder too.
        or (job.triggers and request.kind == job.actions[0].name)
    ]
    # People call a reminder an alarm, and a wish a reminder: a name says more than a kind.
    if namesakes := _named(request, situation):
        jobs = [job for job in namesakes if job in jobs] or namesakes
    if not jobs:
        raise Unmet("none_waiting")
    jobs = [job for job in jobs if occurrences(job, when, situation)]
    terms = _said(request, situation)
    named = [job for job in jobs if terms <= _terms(job, situation)]
    jobs = named or (jobs if request.ordinal else [])
    if not (request.kind or terms or when):
        jobs = [job for job in jobs if job.id in situation.memory.waiting] or jobs
    if request.kind in (ALARM, REMINDER):
        here = situation.caller.room(hass)
        jobs = [job for job in jobs if job.caller.room(hass) == here] or jobs
    if request.ordinal and not (terms and named):
        jobs = jobs[request.ordinal - (request.ordinal > 0) :][:1]
    if not jobs:
        raise Unmet("no_such")
    return jobs


def _visible(situation: Situation) -> list[Job]:
    hass, rights = situation.hass, situation.rights
    return [
        job
        for job in sorted(situation.schedule.jobs.values(), key=lambda job: job.due or _NEVER)
        if rights.may_read(job.moved(hass) + job.watched(hass))
        if not job.rings or rights.owns(job.caller.user_id)
    ]


def _named(request: Request, situation: Situation) -> list[Job]:
    """Return the jobs of any kind that a request's words fit, if those say more than a room."""
    said = _said(request, situation)
    jobs = _visible(situation) if said - situation.home.only_places else []
    return [job for job in jobs if said <= _terms(job, situation)]


def _said(request: Request, situation: Situation) -> frozenset[str]:
    terms = situation.home.terms
    return terms(request.text, request.target.words) - terms(situation.say("timer_words"))


def _terms(job: Job, situation: Situation) -> frozenset[str]:
    home, keys = situation.home, job.moved(situation.hass) + job.watched(situation.hass)
    about = (home.described[home.by_id[key]] for key in keys if key in home.by_id)
    return home.terms(job.title).union(*(each.loose | each.place for each in about))


def _entries(jobs: Sequence[Job], situation: Situation, joint: str = "and") -> str:
    say, hass = situation.say, situation.hass
    areas = {area.id: area.names[0] for area in situation.home.areas if area is not situation.area}

    def entry(job: Job) -> str:
        time = spoken(job.due, job.rule, say) if job.due else job.spoken
        text, area = say("timed", action=job.text, time=time), job.caller.room(hass) or ""
        return say("in_area", name=text, area=areas[area]) if job.rings and area in areas else text

    return say.joined(map(entry, jobs), joint)


def _satellite(job: Job, user_id: str | None) -> list[str]:
    """Return what a job rings on, if it is not the user's own."""
    is_shared = job.caller.user_id != user_id
    return [job.caller.satellite_id] if job.caller.satellite_id and is_shared else []


def _has_a_day(when: When | None) -> bool:
    return bool(
        when and (when.days is not None or when.dated or when.facts - {when.part, when.sun})
    )


def _split(job: Job, when: When | None, situation: Situation) -> tuple[list[Job], Job | None]:
    """Return the part of a job that falls on the days that are named, and the rest of it."""
    hass, rule = situation.hass, job.rule
    if not (when and rule and rule.repeats and _has_a_day(when)):
        return [job], None
    if when.repeats:
        gone = tuple(day for day in rule.weekdays if day in when.repeats)
        kept = tuple(day for day in rule.weekdays if day not in gone)
        rest = job.by(hass, replace(rule, weekdays=kept)) if kept else None
        return [replace(job, rule=replace(rule, weekdays=gone))], rest
    days = occurrences(job, when, situation)
    return days, job.without(hass, *(each.rule.day for each in days if each.rule))


def _moved(job: Job, request: Request, situation: Situation) -> Moment:
    """Return a job's new moment, with the days or the clock of the old one where none is said."""
    assert job.due is not None
    when, rule, due = request.when or When(), job.rule, dt_util.as_local(job.due)
    shift = request.length or (when.seconds if request.form in ("earlier", "later") else 0)
    if "length" in request.unreadable or shift > DAY.total_seconds():
        raise Unmet("no_length", asks="length")
    if shift and not (when.clock or when.sun):
        shift *= -1 if request.form == "earlier" else 1
        if (first := job.due + timedelta(seconds=shift)) <= dt_util.utcnow():
            raise Unmet("time_past", asks="time", request=replace(request, length=0, when=None))
        return Moment(first, rule and replace(rule, seconds=rule.seconds + shift))
    if when and not when.seconds:
        if not (when.clock or when.sun or when.part):
            when = replace(when, clock=Clock(due.hour, due.minute, "24"))
        elif when.clock and len(times := when.times()) == 2:  # The half that is nearer.
            early, late = (abs(time.seconds / 3600 - due.hour) for time in times)
            when = replace(when, clock=replace(when.clock, half="pm" if late < early else "am"))
        if not _has_a_day(when) and rule and rule.repeats:
            daily = settle(Request("", when=when), situation, _HABITS[job.kind]).rule or rule
            later = replace(rule, seconds=daily.seconds, sun=daily.sun)
            if moved := job.by(situation.hass, later.after(situation.hass, dt_util.utcnow())):
                return Moment(moved.due, moved.rule)
        if not _has_a_day(when):
            when = replace(when, dated=due.timetuple()[:3])
    return settle(replace(request, when=when), situation, _HABITS[job.kind])
