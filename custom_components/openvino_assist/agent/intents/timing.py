"""Puts a request's time, and how long it is to last, on its steps."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from datetime import timedelta

from homeassistant.util import dt as dt_util

from ..act import ALARM, can_sound, is_needless, outlets
from ..meaning import Request
from ..plan import Action, Problem, Step, Unmet
from ..rule import Moment
from ..situation import Situation
from ..wording import sentence
from .effects import intention, sort_of
from .moments import Habit, settle

LONGEST = timedelta(days=7)


def timed(
    results: Sequence[Step | Problem], request: Request, situation: Situation
) -> Sequence[Step | Problem]:
    """Return some results as they are to happen: now or later, for good or for a while."""
    if not any(isinstance(result, Step) and result.changes for result in results):
        return results
    if not request.when and "time" not in request.unreadable:
        return waiting(results, request, situation, None)
    if request.conditions:  # It would be tested now, and is meant for then.
        raise Unmet("cannot_test_later")
    moment = settle(request, situation, Habit.NONE)
    if request.when and not moment.rule:
        length = situation.say.length(request.when.seconds)
        moment = replace(moment, spoken=situation.say("in_length", length=length))
    return waiting(results, request, situation, moment)


def waiting(
    results: Sequence[Step | Problem], request: Request, situation: Situation, moment: Moment | None
) -> Sequence[Step | Problem]:
    """Return some results with the request's length, and waiting for a moment."""
    length = _length(request, situation, moment)
    if not (length or moment):
        return results
    steps = [result for result in results if isinstance(result, Step) and result.changes]
    rest = [result for result in results if isinstance(result, Problem) or not result.changes]
    if idle := [step for step in steps if not step.action]:
        raise Unmet("cannot_wait", idle[0].entities)
    if length:
        steps = [_limited(step, length, situation, is_now=not moment) for step in steps]
    if moment:
        moment = replace(moment, title=_title(steps, situation))
        steps = [replace(step, moment=moment, reply="") for step in steps]
    return [*steps, *rest]


def promised(
    results: Sequence[Step | Problem], situation: Situation, remark: str = ""
) -> Sequence[Step | Problem]:
    """Return some results with a promise that also says where they ring, if not where asked."""
    say, steps = situation.say, [r for r in results if isinstance(r, Step) and r.moment]
    remarks = [_outlet(steps[0].action, situation) if steps else "", remark]
    if not any(remarks):
        return results
    promise = sentence(say("promise", action=_title(steps, situation)))
    reply = " ".join(filter(None, (promise, *remarks)))
    return [replace(r, reply=reply) if isinstance(r, Step) and r.moment else r for r in results]


def _outlet(action: Action | None, situation: Situation) -> str:
    hass, caller = situation.hass, situation.caller
    if not action or action.kind != "ring" or (action.name == ALARM and can_sound(hass, caller)):
        return ""
    if (outlet := next(outlets(hass, caller), None)) is None:
        return situation.say("only_shown")
    return "" if outlet.is_satellite else situation.say("rings_on", name=outlet.name)


def _length(request: Request, situation: Situation, moment: Moment | None) -> int:
    """Return the seconds for which something is to last."""
    if "length" in request.unreadable:
        raise Unmet("no_length", asks="length")
    length = request.length
    if not length and (request.until or "until" in request.unreadable):
        length = _until(request, situation, moment)
    if length > LONGEST.total_seconds():
        raise Unmet("too_lengthy", count=LONGEST.days)
    return length


def _until(request: Request, situation: Situation, moment: Moment | None) -> int:
    """Return the seconds from a start to the first time after it that the clock shows an end."""
    until, start = request.until, moment.first if moment else dt_util.utcnow()
    try:
        ends = [settle(Request("", when=until), situation, Habit.DAYTIME).first]
    except Unmet:
        ends = []
    if until and start and ends and moment and not (until.sun or until.day(start.date())):
        midnight = dt_util.start_of_local_day(dt_util.as_local(start))
        ends = [midnight + timedelta(days) + time for days in (0, 1) for time in until.times()]
    if not start or not (later := [end for end in ends if end and end > start]):
        raise Unmet("no_length", asks="length")
    return max(1, round((min(later) - start).total_seconds()))


def _limited(step: Step, length: int, situation: Situation, *, is_now: bool) -> Step:
    if is_now and step.action and is_needless(situation.hass, step.action):
        return step
    if not (step.reverse and step.reverse.action) or step.reverse.opens:
        raise Unmet("cannot_wait", step.entities)
    return replace(step, length=length)


def _title(steps: Sequence[Step], situation: Situation) -> str:
    groups: dict[Hashable, list[Step]] = {}
    for step in steps:
        groups.setdefault(sort_of(step), []).append(step)
    return situation.say.joined(intention(group, situation) for group in groups.values())
