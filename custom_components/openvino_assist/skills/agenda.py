"""Writes to a calendar, and reads any day of it."""

from datetime import date, datetime, timedelta
from functools import partial
from typing import override

from homeassistant.components.calendar.const import CalendarEntityFeature
from homeassistant.core import Context, HomeAssistant
from homeassistant.util import dt as dt_util

from ..agent.act.services import async_ask
from ..agent.home import Entities
from ..agent.language.amounts import duration_at
from ..agent.skill import Errand
from .base import BaseSkill, Reading
from .moments import Habit, Unclear, settle, settle_day
from .security import refusal_of_a_code
from .words import When, Wording, take_time
from .words.when import DAY, Period

LONGEST_SUMMARY = 200
_USUAL_LENGTH = timedelta(hours=1)


class Agenda(BaseSkill):
    """Adds an event, or reads those of a day or a period."""

    key = "agenda"
    description = "Adds an event to a calendar, or reads the events of any day"
    domains = ("calendar",)
    refines = ("add", "check", "chat", "set", "remind")

    @override
    def understand(self, said: Reading) -> Errand | None:
        words, is_question = said.words, said.is_question
        if not is_question and said.take_opening(words["add"]) is not None:
            return self._write(said)
        is_asked = said.take(words["asked"])
        calendars, is_named = _take_calendars(said)
        if not (is_asked or (is_named and is_question)):
            return None
        when = take_time(said)
        try:
            period = when.period(dt_util.now(), ahead=not said.take(words["past"]))
        except ValueError:
            return said.refuse("no_such_day")
        if not period or (is_named and when in (When(days=0), When(days=1))):
            return None  # The agent reads the next days by itself.
        said.finish(words["glue"])
        if not is_named and (said.left or said.has_said(said.language.words["tasks"])):
            return None
        if not calendars:
            return said.refuse("lack")
        return Errand(run=partial(self._report, said.say, calendars, period), entities=calendars)

    def _write(self, said: Reading) -> Errand | None:
        is_event = said.has(said.words["event"])
        calendars, is_named = _take_calendars(said)
        if not is_named and not is_event:
            return None
        length, when = _take_length(said), take_time(said, is_expected=True)
        summary = said.quote(said.words["before"], said.words["after"])
        writable = tuple(c for c in calendars if c.supports(CalendarEntityFeature.CREATE_EVENT))
        if not summary or not (is_named or when):
            return None
        if refusal := refusal_of_a_code(said):
            return refusal
        if not writable:
            return said.refuse("read_only" if calendars else "lack")
        if len(summary) > LONGEST_SUMMARY:
            return said.refuse("too_long", count=LONGEST_SUMMARY)
        if writable[1:]:
            return said.ask("which", names=said.say.names(writable, "or"))
        try:
            span, time = _span(self.hass, said.say, when, length)
        except Unclear as err:
            return err.question(said)
        data = {"summary": summary, **span}
        return said.call(writable, "create_event", data, summary=summary, time=time)

    async def _report(self, say: Wording, calendars: Entities, period: Period) -> str:
        (start, end), events = period, []
        data, context = (
            {"start_date_time": start, "end_date_time": end},
            Context(self.caller.user_id),
        )
        for calendar in calendars:
            found = await async_ask(
                self.hass, "calendar.get_events", calendar.entity_id, data, context
            )
            events += found["events"]
        entries = [
            say("event", summary=event["summary"], day=_start(say, event["start"], start.date()))
            for event in sorted(events, key=lambda event: event["start"])
        ]
        if not entries:
            return say("nothing", period=say.period(start, end))
        return say("entries", count=len(entries), entries=say.joined(entries))


def _start(say: Wording, text: str, first: date) -> str:
    day = dt_util.parse_date(text)
    return say.day(max(day, first)) if day else say.moment(datetime.fromisoformat(text))


def _take_calendars(said: Reading) -> tuple[Entities, bool]:
    """Take the words for a calendar. Return those that may be meant, and whether one was said."""
    calendars, term = said.home.of("calendar"), said.language.term
    spans = [range(start, end) for start, end, _ in said.words["calendar"].spans(said.free)]
    anchors = [spot for span in spans[-1:] for spot in span]
    anchors += range(said.answer_start, len(said.tokens))
    best: tuple[set[int], Entities] = (set(spans[-1] if spans else ()), calendars)
    for calendar in calendars:
        # "The family calendar" is the one that is called "Family".
        own = said.home.terms(*calendar.names)
        near = {spot + step for spot in anchors for step in range(-len(own), len(own) + 1)}
        spots = {spot for spot in said.left if spot in near and term(said.tokens[spot]) in own}
        if len(spots := spots.union(*spans[-1:])) > len(best[0]):
            best = (spots, (calendar,))
    said.taken.update(best[0])
    return best[1], bool(best[0])


def _take_length(said: Reading) -> timedelta | None:
    for start, end, _ in said.language.words["during"].spans(said.free):
        if length := duration_at(said.free, end, said.language):
            said.taken.update(range(start, length[0]))
            return timedelta(seconds=min(length[1], 366 * DAY.total_seconds()))
    return None


def _span(
    hass: HomeAssistant, say: Wording, when: When, length: timedelta | None
) -> tuple[dict[str, str], str]:
    """Return an event's start and end as the action takes them, and as they are said."""
    if when.repeats:
        raise Unclear("only_once", is_dropped=True)
    if when.times() or when.seconds or when.sun:
        start = dt_util.as_local(settle(hass, when, Habit.DAYTIME, say).first)
        end = start + (length or _USUAL_LENGTH)
        span = {"start_date_time": start.isoformat(), "end_date_time": end.isoformat()}
        return span, say.moment(start)
    day = settle_day(when)
    last = day + max(length or DAY, DAY)
    return {"start_date": day.isoformat(), "end_date": last.isoformat()}, say.day(day)
