"""Finds the entities for each wish, and has the steps for them worked out."""

from collections.abc import Iterator
from dataclasses import replace

from ..action import Action
from ..home import VERBS, Entities, Home, Scope, read_phrase, select
from ..home.targets import prefer
from ..language.amounts import Value
from ..plan import Plan, Problem, Step
from ..proposal import UNREADABLE, Condition, Proposal, Source, Test, Wish
from ..situation import Situation
from ..tools import Toolbox
from .devices import step_for
from .lists import list_step
from .skills import skill_steps
from .timers import TIMER_VERBS, timer_step
from .tools import tool_step

LONGEST_WAIT = 7 * 24 * 3600

_LISTS = ("add", "complete", "remove")
_CLOCKS = {"time": "HassGetCurrentTime", "date": "HassGetCurrentDate"}
_ADJUSTING = ("increase", "decrease")


def resolve(proposal: Proposal, situation: Situation, toolbox: Toolbox) -> Plan:
    """Return the plan for a proposal. It reads states, and changes none."""
    memory, home = situation.memory, situation.home
    if proposal.is_yes and memory.question:
        return Plan(memory.question.steps)
    scope = situation.scope
    steps: dict[object, Step] = {}
    problems: list[Problem] = []
    if proposal.source is Source.MODEL:
        # A model tends to drop the room; with several calls, whose room it was can't be told.
        said = read_phrase(home.language.tokens(proposal.sentence), home)
        is_single = len({wish.target for wish in proposal.wishes}) == 1
        scope = replace(scope, hints=said.terms if is_single else frozenset(), loosely=True)
    for wish in proposal.wishes:
        results = list(_resolve(wish, home, scope, toolbox, situation))
        taken = [result for result in results if isinstance(result, Step)]
        errand = wish.errand and (wish.errand.run, wish.errand.reply)
        for step in taken:  # The same step twice is taken once.
            sort = (repr(step.action), step.entities, wish.delay, wish.query, errand)
            steps.setdefault(sort, step)
        problems += [result for result in results if isinstance(result, Problem)]
        if about := frozenset(entity.entity_id for step in taken for entity in step.entities):
            scope = replace(scope, recent=about)
    return Plan(tuple(steps.values()), tuple(problems))


def _resolve(
    wish: Wish, home: Home, scope: Scope, toolbox: Toolbox, situation: Situation
) -> Iterator[Step | Problem]:
    if wish.condition:
        if (verdict := _holds(wish.condition, home, scope)) is not True:
            yield Problem("cannot_tell" if verdict is None else "declined", wish)
            return
        subjects = select(wish.condition.tests[0].target, "check", home, scope).entities
        scope = replace(scope, recent=frozenset(entity.entity_id for entity in subjects))
    if max(0 if wish.timing else wish.delay, wish.duration) > LONGEST_WAIT:
        yield Problem("not_then", wish)
    elif wish.errand or wish.verb in situation.skills or (wish.timing and wish.timing.question):
        yield from skill_steps(wish)
    elif UNREADABLE in (wish.delay, wish.duration):
        yield Problem("no_duration", wish)
    elif wish.verb in _CLOCKS:
        yield Step("check", Action("intent", _CLOCKS[wish.verb]), wish)
    elif wish.verb in VERBS:
        yield from _for_entities(wish, home, scope)
    elif wish.verb in TIMER_VERBS:
        yield timer_step(wish)
    elif wish.verb == "announce" and wish.text:
        yield Step("announce", Action("intent", "HassBroadcast", {"message": wish.text}), wish)
    elif wish.verb == "tool":
        yield tool_step(wish, toolbox, home)
    elif wish.verb == "sentence":
        named = tuple(home.by_id[entity_id] for entity_id in wish.target.among or ())
        yield Step("run", Action("sentence", wish.text), wish, named)
    elif wish.verb == "call_off":
        yield Step("call_off", Action("call_off", "", {"jobs": situation.memory.waiting}), wish)
    else:
        yield Problem(wish.verb, wish)


def _for_entities(wish: Wish, home: Home, scope: Scope) -> Iterator[Step | Problem]:
    selection = select(wish.target, wish.verb, home, replace(scope, state=wish.query.state))
    entities = selection.entities
    if wish.verb in _LISTS and entities and selection.trouble in ("", "ambiguous"):
        yield list_step(wish, entities, home)
    elif selection.trouble == "ambiguous" and not home.of(*VERBS[wish.verb].services):
        yield Problem("cannot_tell" if wish.verb == "check" else "cannot_do", wish)
    elif selection.trouble:
        yield Problem(selection.trouble, wish, entities, wish.target.words)
    elif wish.verb == "check":
        yield Step("check", Action("read", ""), wish, entities)
    else:
        if wish.verb in _ADJUSTING:
            entities = prefer(entities, lambda entity: entity.is_("on"))
        results = [step_for(wish, entity, home) for entity in entities]
        if wish.verb == "set" and all(isinstance(result, Step) for result in results):
            # Unlike a light or a fan, a humidifier stays off when it is set.
            idle = (e for e in entities if e.domain == "humidifier" and e.is_("off"))
            results += [
                step_for(replace(wish, verb="turn_on", value=Value()), e, home) for e in idle
            ]
        # In a group, the lamp that can't turn blue is no reason to complain.
        yield from [result for result in results if isinstance(result, Step)] or results


def _holds(condition: Condition, home: Home, scope: Scope) -> bool | None:
    """Tell whether a condition is met, if the states can say."""
    verdicts = set()
    for test in condition.tests:
        subjects = select(test.target, "check", home, replace(scope, state=test.state)).entities
        verdicts.add(_passes(test, subjects, home))
    if condition.either in verdicts:
        return condition.either
    return None if None in verdicts else not condition.either


def _passes(test: Test, subjects: Entities, home: Home) -> bool | None:
    if not subjects or any(e.state.state in ("unavailable", "unknown") for e in subjects):
        return None
    if test.state:
        is_each = home.language.has("each", home.language.tokens(test.target.words))
        return (all if is_each else any)(e.is_(test.state) for e in subjects) != test.negated
    if len(subjects) > 1 or (reading := subjects[0].reading) is None:
        return None
    is_above = test.above is None or reading > test.above
    return (is_above and (test.below is None or reading < test.below)) != test.negated
