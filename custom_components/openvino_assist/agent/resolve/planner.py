"""Finds the entities for each wish, and has the steps for them worked out."""

from collections.abc import Iterator
from dataclasses import replace

from ..action import Action
from ..home import VERBS, Home, Scope, read_phrase, select
from ..home.targets import prefer
from ..home.verbs import LISTING
from ..language.amounts import Value
from ..plan import Plan, Problem, Step
from ..proposal import UNREADABLE, Proposal, Source, Wish
from ..situation import Situation
from ..tools import Toolbox
from .conditions import holds
from .devices import step_for
from .lists import list_step
from .timers import TIMER_VERBS, timer_step
from .tools import tool_step

LONGEST_WAIT = 7 * 24 * 3600

_CLOCKS = {"time": "HassGetCurrentTime", "date": "HassGetCurrentDate"}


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
        results = list(_resolve(wish, scope, situation, toolbox))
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
    wish: Wish, scope: Scope, situation: Situation, toolbox: Toolbox
) -> Iterator[Step | Problem]:
    home = situation.home
    if wish.condition:
        if (is_met := holds(wish.condition, home, scope)) is not True:
            yield Problem("cannot_tell" if is_met is None else "declined", wish)
            return
        subjects = select(wish.condition.tests[0].target, "check", home, scope).entities
        scope = replace(scope, recent=frozenset(entity.entity_id for entity in subjects))
    if max(0 if wish.timing else wish.delay, wish.duration) > LONGEST_WAIT:
        yield Problem("not_then", wish)
    elif wish.errand or wish.verb in situation.skills or (wish.timing and wish.timing.question):
        yield from _for_a_skill(wish)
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
        yield Step(
            "run", Action("sentence", wish.text), wish, named, any(map(home.may_open, named))
        )
    elif wish.verb == "call_off":
        yield Step("call_off", Action("call_off", "", {"jobs": situation.memory.waiting}), wish)
    else:
        yield Problem(wish.verb, wish)


def _for_entities(wish: Wish, home: Home, scope: Scope) -> Iterator[Step | Problem]:
    selection = select(wish.target, wish.verb, home, replace(scope, state=wish.query.state))
    entities = selection.entities
    if wish.verb in LISTING and entities and selection.trouble in ("", "ambiguous"):
        yield list_step(wish, entities, home)
    elif selection.trouble == "ambiguous" and not home.of(*VERBS[wish.verb].services):
        yield Problem("cannot_tell" if wish.verb == "check" else "cannot_do", wish)
    elif selection.trouble:
        yield Problem(selection.trouble, wish, entities, wish.target.words)
    elif wish.verb == "check":
        yield Step("check", Action("read", ""), wish, entities)
    else:
        if wish.verb in ("increase", "decrease"):
            entities = prefer(entities, lambda entity: entity.is_("on"))
        results = [step_for(wish, entity, home) for entity in entities]
        steps = [result for result in results if isinstance(result, Step)]
        # In a group, the lamp that can't turn blue is no reason to complain.
        yield from steps or results
        if wish.verb == "set" and steps == results:
            # Unlike a light or a fan, a humidifier stays off when it is set.
            idle = (e for e in entities if e.domain == "humidifier" and e.is_("off"))
            start = replace(wish, verb="turn_on", value=Value())
            yield from (step_for(start, entity, home) for entity in idle)


def _for_a_skill(wish: Wish) -> Iterator[Step | Problem]:
    """Yield a step for each action, or one that runs the skill, or the skill's own refusal."""
    errand = (wish.timing.question if wish.timing else None) or wish.errand
    if errand is None:  # The model has called a skill that can make nothing of the sentence.
        yield Problem("not_understood", wish)
    elif errand.is_refusal:
        yield Problem("asked" if errand.pending else "told", wish, about=errand.reply)
    elif errand.actions:
        for action, entity in zip(errand.actions, errand.entities, strict=True):
            yield Step("run", action, wish, (entity,), errand.opens)
    else:
        effect, action = "run" if errand.deed else "check", Action("skill", wish.text)
        yield Step(effect, action, wish, errand.entities, errand.opens)
