"""What leans on the turn before: answers, corrections, "a bit more", "undo that", yes and no."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from ..home import Entities, Home, Phrase, Target
from ..home.kinds import READINGS
from ..language.values import Clock, Value, When
from ..meaning import Request, Setting
from ..plan import Problem, Step, Unmet, answer
from ..situation import Situation
from .planner import plan_request
from .table import INTENTS, Results, intent

_OPPOSITE = {"increase": "decrease", "decrease": "increase"}
_ADJUSTABLE = ("set", "turn_on", *_OPPOSITE)
# No fragment can lean on these.
_CLOSED = ("agree", "call_off", "undo", "remark", "also", "instead", "tool", "sentence")
_AT_AN_HOUR = ("alarm_set", "remind", "event_add")
_ABOUT_A_TEXT = ("add", "remove", "complete", "play", "spell", "timer_start")


@intent("agree", topic="talk")
def agree(request: Request, situation: Situation) -> Results:
    """Take the steps that were asked about."""
    if question := situation.memory.question:
        return [*([question.problem] if question.problem else question.steps), *question.later]
    if situation.memory.reply.endswith("?"):  # It has lapsed, and "okay" would sound like a deed.
        raise Unmet("not_understood")
    return [answer(request, situation.say("okay"))]


@intent("call_off", topic="talk")
def call_off(request: Request, situation: Situation) -> Results:
    """Drop the open question, or what the last turn has left for later."""
    memory = situation.memory
    if memory.waiting and not memory.question:
        return [step for step in memory.undo if step.is_first]
    # After a deed or a list of what waits, a bare "okay" would pass for a cancellation.
    is_listed = any(r.intent == "schedule_list" for r in memory.requests)
    is_open = memory.question or memory.retraction or is_listed
    return [answer(request, situation.say("declined" if is_open else "okay"))]


@intent("undo", topic="device")
def undo(request: Request, situation: Situation) -> Results:
    """Take back what the last command has changed."""
    return situation.memory.undo or [Problem("nothing_to_undo", request)]


@intent("more", "less", topic="device")
def nudge(request: Request, situation: Situation) -> Results:
    """Go on in the last direction, or against it."""
    last = situation.memory.requests
    if request.intent == "more" and last and last[-1].intent in ("next", "previous"):
        yield from plan_request(last[-1], situation)
        return
    if not (adjusted := [r for r in last if r.intent in _ADJUSTABLE]):
        raise Unmet("not_understood")
    for before in adjusted:
        onward = before.intent if before.intent in _OPPOSITE else "increase"
        name = onward if request.intent == "more" else _OPPOSITE[onward]
        yield from plan_request(Request(name, before.target), situation)


@intent("also", "instead", topic="device")
def fragment(request: Request, situation: Situation) -> Results:
    """Put a fragment into the request that was asked about, or into the last one."""
    memory, question = situation.memory, situation.memory.question
    if question and question.problem:
        yield from plan_request(_answered(question.problem, request, situation.home), situation)
        yield from question.later
        return
    earlier = [step.request for step in question.steps] if question else memory.requests
    if not earlier or earlier[-1].intent in _CLOSED or earlier[-1].intent not in INTENTS:
        raise Unmet("not_understood")
    before = earlier[-1]
    after = _amended(before, request, situation.home)
    is_talk = INTENTS[before.intent].topic == "talk"
    if request.intent == "instead" and after == before and not (question or is_talk):
        raise Unmet("not_understood")
    is_added = before.intent == "event_add" and before.target.among and not question
    if request.intent == "instead" and is_added:  # It can't be taken out of the calendar.
        raise Unmet("cannot_do")
    results = list(plan_request(after, situation))
    is_another = after.target != before.target or after.texts != before.texts
    is_replacing = is_another or memory.waiting or after.when or "timer" in before.intent
    is_possible = any(isinstance(result, Step) or result.asks == "target" for result in results)
    if question:  # The rest of what was asked about still waits for its yes.
        rest = (step for step in question.steps if step.changes and step.request is not before)
        results = [*(replace(step, is_grave=True) for step in rest), *results, *question.later]
    elif request.intent == "instead" and is_replacing and is_possible:
        yield from _without_what_stays(memory.retraction, results)
    yield from results


def _without_what_stays(undo: tuple[Step, ...], results: list[Step | Problem]) -> Iterator[Step]:
    """Yield what takes the last turn back, but for the devices that are still meant."""
    meant = {
        r.action.entity_id for r in results if isinstance(r, Step) and r.action and not r.moment
    }
    for step in undo:
        is_a_device = step.action and step.request.intent not in _ABOUT_A_TEXT
        if not (is_a_device and step.action and step.action.entity_id in meant):
            yield step


def _answered(problem: Problem, reply: Request, home: Home) -> Request:
    """Return a request with what the agent has asked for."""
    request, options = problem.request, problem.entities
    if problem.asks == "text":
        return replace(request, texts=reply.texts or (reply.words,), ordinal=reply.ordinal)
    if problem.asks != "target" or not options:
        merged = _amended(request, reply, home)
        return replace(merged, target=Target.of(options)) if options else merged
    said = _said(reply, home)
    is_all = said.is_all or any("plural" in phrase.flags for phrase in request.target.things)
    if said.terms and set(options) & set(home.having(said.terms)):
        known = (replace(phrase, unknown=frozenset()) for phrase in said.things)
        among = replace(Target.of(options, every=is_all), things=tuple(known))
    elif reply.ordinal and abs(reply.ordinal) <= len(options):
        among = Target.of((options[reply.ordinal - (reply.ordinal > 0)],))
    elif said.is_all:
        among = Target.of(options)
    else:
        return _amended(request, reply, home)
    timing = Request("", when=reply.when, length=reply.length, unreadable=reply.unreadable)
    excepted = (*request.target.excepted, *reply.target.excepted)
    target = replace(among, kind=request.kind, excepted=excepted)
    return replace(_amended(request, timing, home), target=target, ordinal=request.ordinal)


def _amended(before: Request, new: Request, home: Home) -> Request:
    """Return a request with the slots of a fragment in place of its own."""
    if INTENTS[before.intent].topic == "talk":
        return before
    if before.intent in _ABOUT_A_TEXT and not new.texts and not (new.length or new.values):
        is_a_holder = new.target.terms and not any(p.unknown for p in new.target.things)
        if new.target.words and (not is_a_holder or new.kind not in ("list", "media", "")):
            new = replace(new, texts=tuple(p.words for p in new.target.things), target=Target())
    elif new.texts and not before.texts and not new.target.is_said and before.target.is_said:
        new = replace(new, texts=(), target=_said(new, home))
    new = _in_the_same_unit(before, new)
    length = new.length or (new.when.seconds if new.when and "timer" in before.intent else 0)
    is_a_level = new.values and before.intent in (*_ADJUSTABLE, "turn_off", "check")
    return replace(
        before,
        intent="set" if is_a_level else before.intent,
        target=_retargeted(before, new.target, home),
        values=new.values or before.values,
        texts=new.texts or before.texts,
        expression=new.expression if new.texts else before.expression,
        when=_rescheduled(before.when, new.when),
        length=length or before.length,
        ordinal=new.ordinal,
        unreadable=(before.unreadable - {"time" if new.when else ""} | new.unreadable)
        - {"length" if length else ""},
    )


def _in_the_same_unit(before: Request, new: Request) -> Request:
    """Let the bare figure of "no, twelve" be the length, the delay or the hour that it corrects."""
    figure = next((s.figure for s in new.values if not (s.value and s.value.unit)), None)
    is_a_timer, when = "timer" in before.intent, before.when or When()
    if new.when and (clock := new.when.clock) and new.when == When(Clock(clock.hour)):
        if is_a_timer:
            figure, new = Fraction(clock.hour), replace(new, when=None)
        elif new.intent == "instead" and before.values and not (when or new.values):
            level = Setting(str(clock.hour), Value(clock.hour), Fraction(clock.hour))
            return replace(new, when=None, values=(level,))
    if figure and before.values and not before.length:
        return replace(new, unreadable=new.unreadable - {"length"})
    if not figure or before.values or (new.target.is_said and not is_a_timer):
        return new
    bare, old = replace(new, values=()), before.length or when.seconds
    seconds = round(figure * 60) if old % 60 == 0 and old < 3600 else 0
    if is_a_timer or before.length:
        return replace(bare, length=seconds, unreadable=frozenset(() if seconds else {"length"}))
    if when.seconds and seconds and not when.sun:
        return replace(bare, when=When(seconds=seconds))
    if (when.clock or before.intent in _AT_AN_HOUR) and figure in range(24):
        return replace(bare, when=When(Clock(int(figure))))
    is_timed = when or before.intent in _AT_AN_HOUR
    return replace(bare, unreadable=frozenset({"time"})) if is_timed else new


def _said(reply: Request, home: Home) -> Target:
    """Return a fragment's target, be it tagged as one or as free text."""
    if reply.target.things or not reply.texts:
        return reply.target
    terms = home.terms(reply.text)
    return Target((Phrase(reply.text, terms & home.vocabulary, unknown=terms - home.vocabulary),))


def _retargeted(before: Request, new: Target, home: Home) -> Target:
    """Return another target. "And the office" is the office's lights, if lights were meant."""
    old: Entities = tuple(filter(None, map(home.by_id.get, before.target.among or ())))
    if any("other" in phrase.flags for phrase in new.things) and old and not new.terms:
        peers = home.having(before.target.terms) if before.target.terms else home.entities
        alike = (e for e in peers if e not in old and e.domain == old[0].domain)
        near = [e for e in alike if before.target.terms or e.area is old[0].area]
        return Target.of(tuple(near), every=False)
    excepted = (*before.target.excepted, *new.excepted)
    if before.intent == "check" and new.kind in READINGS and new.terms <= home.only_kinds:
        gone = home.only_kinds if before.kind in READINGS else frozenset()
        same = (replace(p, terms=p.terms - gone, named=()) for p in before.target.things)
        return Target(tuple(same), excepted, new.kind)  # "And the humidity?"
    if not new.is_said:
        return replace(before.target, excepted=excepted)
    if not new.terms <= home.only_places or any(phrase.named for phrase in new.things):
        return replace(new, kind=before.kind if before.intent == "check" else new.kind)
    kinds = frozenset.intersection(*(home.described[e].kinds for e in old)) if old else frozenset()
    things = before.target.terms & home.only_kinds
    flags = {"plural"} & {flag for phrase in before.target.things for flag in phrase.flags}
    places = (replace(p, terms=p.terms | things, flags=p.flags | flags) for p in new.things)
    return Target(tuple(places), excepted, before.kind or min(kinds, default=""))


def _rescheduled(old: When | None, new: When | None) -> When | None:
    """Return a new time, with the day or the clock of the old one where it says none."""
    if not old or not new or new.seconds or old.seconds:
        return new or old
    has_day = new.days is not None or new.dated or new.facts - {new.part, new.sun}
    clock = new.clock or (None if new.sun else old.clock)
    if clock and old.clock and not clock.half and not new.part:
        clock = replace(clock, half=old.clock.half.replace("24", ""))
    if has_day:
        new = replace(new, every=new.every or ("" if old.dated else old.every))
        kept = {old.part, old.sun} - {""} if not (new.clock or new.part or new.sun) else set()
        return replace(new, clock=clock, facts=new.facts | kept if clock or old.sun else new.facts)
    replaced = {old.sun, old.part if new.part else ""}
    return replace(old, clock=clock, facts=old.facts - replaced | new.facts)
