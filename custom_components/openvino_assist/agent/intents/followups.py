"""What leans on the turn before: answers, corrections, "a bit more", "undo that", yes and no."""

from collections.abc import Iterator
from dataclasses import replace

from ..home import Entities, Home, Phrase, Target
from ..language.values import When
from ..meaning import Request
from ..plan import Problem, Step, Unmet, answer
from ..situation import Situation
from .planner import plan_request
from .table import INTENTS, Results, intent

_OPPOSITE = {"increase": "decrease", "decrease": "increase"}
_ADJUSTABLE = ("set", "turn_on", *_OPPOSITE)
_ABOUT_A_TEXT = ("add", "remove", "complete", "play", "spell", "timer_start")


@intent("agree", topic="talk")
def agree(request: Request, situation: Situation) -> Results:
    """Take the steps that were asked about."""
    question = situation.memory.question
    if question and question.problem:
        return [question.problem]
    return question.steps if question else [answer(request, situation.say("okay"))]


@intent("call_off", topic="talk")
def call_off(request: Request, situation: Situation) -> Results:
    """Drop the open question, or what the last turn has left for later."""
    memory = situation.memory
    if memory.waiting and not memory.question:
        return memory.undo
    return [answer(request, situation.say("declined" if memory.question else "okay"))]


@intent("undo", topic="device")
def undo(request: Request, situation: Situation) -> Results:
    """Take back what the last command has changed."""
    return situation.memory.undo or [Problem("nothing_to_undo", request)]


@intent("more", "less", topic="device")
def nudge(request: Request, situation: Situation) -> Results:
    """Go on in the last direction, or against it."""
    last = situation.memory.requests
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
        return
    earlier = [step.request for step in question.steps] if question else memory.requests
    if not earlier:
        raise Unmet("not_understood")
    before = earlier[-1]
    after = _amended(before, request, situation.home)
    results = list(plan_request(after, situation))
    is_another = after.target != before.target or after.texts != before.texts
    is_replacing = is_another or memory.waiting or after.when or before.intent == "timer_start"
    is_possible = any(isinstance(result, Step) for result in results)
    if request.intent == "instead" and is_replacing and is_possible and not question:
        yield from _without_what_stays(memory.undo, results)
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
    return replace(request, target=replace(among, kind=request.kind))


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
    length = new.length or (_length_of_a_timer(before, new) if "timer" in before.intent else 0)
    return replace(
        before,
        intent="set" if new.values and before.intent in _ADJUSTABLE else before.intent,
        target=_retargeted(before, new.target, home),
        values=new.values or before.values,
        texts=new.texts or before.texts,
        when=_rescheduled(before.when, new.when),
        length=length or before.length,
        ordinal=new.ordinal,
        unreadable=(before.unreadable - {"time" if new.when else ""} | new.unreadable)
        - {"length" if length else ""},
    )


def _length_of_a_timer(before: Request, new: Request) -> int:
    """Return the length that "make it twelve" or "in ten minutes" gives a timer."""
    figure = next((value.figure for value in new.values if value.figure), 0)
    unit = 60 if before.length % 60 == 0 and before.length < 3600 else 0
    return (new.when.seconds if new.when else 0) or round(figure * unit)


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
    if not new.is_said:
        return before.target
    if not new.terms <= home.only_places or any(phrase.named for phrase in new.things):
        return replace(new, kind=before.kind if before.intent == "check" else new.kind)
    kinds = frozenset.intersection(*(home.described[e].kinds for e in old)) if old else frozenset()
    things = before.target.terms & home.only_kinds
    flags = {"plural"} & {flag for phrase in before.target.things for flag in phrase.flags}
    places = (replace(p, terms=p.terms | things, flags=p.flags | flags) for p in new.things)
    return Target(tuple(places), kind=before.kind or min(kinds, default=""))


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
