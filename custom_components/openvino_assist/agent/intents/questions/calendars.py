"""Reads the calendars, and adds events to them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial

from homeassistant.components.calendar.const import CalendarEntityFeature
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.util import dt as dt_util

from ...act import async_ask
from ...home import Entities
from ...language.values import DAY, Period, When
from ...meaning import Request
from ...plan import ANSWER, Action, Step, Unmet
from ...situation import Situation
from ...wording import Wording, plain
from ..moments import Habit, settle, settle_day
from ..table import Results, intent
from .periods import INSTANT, period_of, whole_day
from .states import briefly, readable, sentences
from .titles import closest, holders, open_items

LONGEST_SUMMARY = 200
_USUAL_LENGTH = timedelta(hours=1)
_WEEK, _YEAR = 8 * DAY, 366 * DAY
_MOST_FOUND = 3


@dataclass(frozen=True)
class _Event:
    summary: str
    start: datetime
    is_all_day: bool
    place: str
    note: str


@intent(
    "agenda",
    tool="Reads the calendar's events of any day or period, or finds one by its words",
    slots="time text target form=next|count",
    is_read_only=True,
)
def agenda(request: Request, situation: Situation) -> Results:
    """Tell what is planned, or when and where an event is."""
    if not (calendars := readable(holders(request, situation, "calendar"), situation)):
        raise Unmet("no_calendar")
    run = partial(_report, calendars, request, period_of(request, ahead=True), situation)
    yield Step(ANSWER, request, calendars, run=run)


@intent("event_add", tool="Adds an event to a calendar", slots="text time length target")
def event_add(request: Request, situation: Situation) -> Results:
    """Add one event: of an hour if it has a time, and else of a whole day."""
    calendars, summary = holders(request, situation, "calendar"), plain(request.text)
    if not calendars:
        raise Unmet("no_calendar")
    writable = tuple(c for c in calendars if c.supports(CalendarEntityFeature.CREATE_EVENT))
    if not writable:
        raise Unmet("unsupported", calendars)
    if not summary:
        raise Unmet("what_event", asks="text")
    if len(summary) > LONGEST_SUMMARY:
        raise Unmet("too_long", count=LONGEST_SUMMARY)
    span, time = _span(request, situation)
    if writable[1:]:
        raise Unmet("which", writable, asks="target")
    data = {"summary": summary, **span}
    action = Action("service", "calendar.create_event", data, writable[0].entity_id)
    yield Step("event_add", request, writable, action, details={"item": summary, "time": time})


async def async_search(request: Request, situation: Situation) -> str:
    """Return the coming events that a request's words fit, or nothing."""
    now, may_read = dt_util.now(), situation.rights.may_read
    calendars = tuple(c for c in situation.home.of("calendar") if may_read([c.entity_id]))
    events = await _events(calendars, (now, now + _WEEK), situation)
    return _found(closest(request.text, events, _words, situation.home), situation.say)


def _span(request: Request, situation: Situation) -> tuple[dict[str, str], str]:
    """Return an event's start and end as the action takes them, and as they are said."""
    when, length = request.when or When(), min(timedelta(seconds=request.length), _YEAR)
    if when.repeats or when.every:
        raise Unmet("only_once", asks="time", request=replace(request, when=None))
    if "length" in request.unreadable:
        raise Unmet("no_length", asks="length")
    if not (when.times() or when.sun or request.unreadable) and (day := settle_day(request)):
        last = day + max(length, DAY)
        return {"start_date": day.isoformat(), "end_date": last.isoformat()}, situation.say.day(day)
    moment = settle(request, situation, Habit.DAYTIME)
    assert moment.first is not None
    start = dt_util.as_local(moment.first)
    end = start + (length or _USUAL_LENGTH)
    return {"start_date_time": start.isoformat(), "end_date_time": end.isoformat()}, moment.spoken


async def _report(
    calendars: Entities, request: Request, period: Period | None, situation: Situation
) -> str:
    say, home, now = situation.say, situation.home, dt_util.now()
    lost = briefly((c for c in calendars if c.state.state == STATE_UNAVAILABLE), say)
    if all(calendar.state.state == STATE_UNAVAILABLE for calendar in calendars):
        return sentences(lost)
    if period and period[1] - period[0] <= INSTANT:
        period = whole_day(period[0].date())
    reach = _YEAR if request.texts or request.form == "next" else _WEEK
    start, end = period or (now, whole_day(now.date())[0] + reach)
    events = await _events(calendars, (start, end), situation)
    meant = closest(request.text, events, _words, home) if request.texts else events
    if request.form == "next" and (coming := [event for event in meant if event.start > now]):
        return sentences(_found(coming[:1], say), lost)
    if request.texts and meant and request.form != "count":
        return sentences(_found(meant if period else meant[:_MOST_FOUND], say), lost)
    missed = say("no_such_event", item=plain(request.text)) if request.texts and not meant else ""
    if missed and (listed := open_items(request, home.of("todo"), situation)):
        return sentences(listed)
    if missed and not period:
        return sentences(missed, lost)
    when = say.period(*period) if period else say("coming_up")
    is_one_day = bool(period) and start.date() == (end - INSTANT).date()
    entries = say.joined(_entry(e, say, is_dated=not is_one_day) for e in meant or events)
    told = say("events", count=len(meant or events), period=when, entries=entries)
    return sentences(missed, told if events else say("no_events", period=when), lost)


async def _events(calendars: Entities, period: Period, situation: Situation) -> list[_Event]:
    data, found = {"start_date_time": period[0], "end_date_time": period[1]}, []
    for calendar in (c for c in calendars if c.state.state != STATE_UNAVAILABLE):
        asked = ("calendar.get_events", calendar.entity_id, data, situation.context)
        for event in (await async_ask(situation.hass, *asked))["events"]:
            day = dt_util.parse_date(event["start"])
            start = whole_day(day)[0] if day else datetime.fromisoformat(event["start"])
            place, note = (plain(event.get(key) or "") for key in ("location", "description"))
            found.append(
                _Event(plain(event["summary"]), dt_util.as_local(start), bool(day), place, note)
            )
    return sorted(found, key=lambda event: event.start)


def _words(event: _Event) -> str:
    return event.summary


def _found(events: Sequence[_Event], say: Wording) -> str:
    told = say.joined(_entry(event, say, is_dated=True, key="event_is") for event in events)
    return sentences(told, events[0].note if len(events) == 1 else "")


def _entry(event: _Event, say: Wording, *, is_dated: bool, key: str = "event") -> str:
    text = event.summary
    if is_dated:
        time = say.day(event.start.date()) if event.is_all_day else say.moment(event.start)
        text = say(key, summary=text, time=time)
    elif not event.is_all_day:
        text = say("at_time", day=text, time=say.clock(event.start), count=event.start.hour)
    return say("at_place", event=text, place=event.place) if event.place else text
