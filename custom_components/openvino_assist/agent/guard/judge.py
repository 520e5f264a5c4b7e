"""The verdict on a plan."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..home import Entity, near_miss
from ..home.verbs import WIDE
from ..meaning import PLAUSIBLE, SURE, Meaning, Source
from ..plan import TALK, Plan, Problem, Step
from ..situation import Situation

_NEVER_MOVED = ("person", "sensor", "binary_sensor", "weather", "calendar", "todo")
_OF_THE_ROOM = (*WIDE, "climate")


@dataclass(frozen=True)
class Verdict:
    """What is left of a plan, and why."""

    steps: tuple[Step, ...]
    problems: tuple[Problem, ...]
    reason: str
    later: tuple[Problem, ...] = ()  # The questions that wait for their turn.


class Allow(Verdict):
    """These steps run, and the problems are said."""


class Ask(Verdict):
    """Nothing runs. The steps wait for a yes; with none, the last problem is the question."""


class Refuse(Verdict):
    """Nothing runs, and the problems say why."""


def judge(plan: Plan, meaning: Meaning, situation: Situation) -> Verdict:
    """Return what may be done of a plan."""
    home, question = situation.home, situation.memory.question
    intents = [request.intent for request in meaning.requests]
    steps = [s for s in plan.steps if all(e.entity_id in home.by_id for e in s.entities)]
    if intents == ["agree"] and question and question.steps:
        steps = [step for step in steps if step in question.steps]
        doubts = [] if meaning.is_exact else ["no plain yes"]
        return _verdict(steps, list(plan.problems), doubts, "confirmed")
    if meaning.confidence < PLAUSIBLE:
        return Refuse((), (), "not understood")
    if "overheard" in intents:
        return _verdict([s for s in steps if s.request.intent == "overheard"], [], [], "overheard")
    talk = [step for step in steps if step.effect == TALK]
    if talk and meaning.source is Source.MODEL and any(m.entities for m in meaning.unused):
        # With no parser, only its names show that a sentence is about the home.
        return _verdict([], [Problem("cannot_tell", talk[0].request)], [], "")
    made_up = [step for step in steps if _is_made_up(step, situation)]
    steps = [step for step in steps if step not in made_up]
    problems = [problem for problem in plan.problems if not problem.request.is_made_up]
    if made_up or len(problems) < len(plan.problems):
        return Refuse((), (), "not said")
    doubts = list(_doubts(steps, meaning, situation))
    if "agree" in intents and question and question.steps:
        doubts.append("no plain yes")
    calls = [step for step in steps if step.effect == "help" and meaning.confidence >= SURE]
    if calls and doubts:  # Help waits for no answer.
        rest = [Problem("say_the_rest", step.request) for step in steps if step not in calls]
        return _verdict(calls, rest[:1], [], "borne out")
    return _verdict(steps, problems, doubts, "whole sentence" if meaning.is_exact else "borne out")


def _is_made_up(step: Step, situation: Situation) -> bool:
    """Tell a step of the model's that neither the words, the room nor the last turn bear out."""
    if not step.request.is_made_up:
        return False
    return bool(step.request.values or step.request.texts or not step.entities) or not all(
        entity.entity_id in situation.memory.recent
        or (entity.domain in _OF_THE_ROOM and entity.area is situation.area)
        for entity in step.entities
    )


def _doubts(steps: Sequence[Step], meaning: Meaning, situation: Situation) -> Iterator[str]:
    """Yield the reasons to ask first, the weightiest first."""
    changing = [step for step in steps if step.changes]
    openings = [step for step in changing if step.opens]
    exact = {request.words for request in meaning.requests if meaning.is_exact}
    if openings[1:] or any(step.moment or step.request.words not in exact for step in openings):
        yield "opening"
    if any(step.moves(situation.ask_first) for step in steps):
        yield "ask first"
    if any(step.is_grave for step in steps):
        yield "needs a yes"
    home = situation.home
    if any(
        near_miss(s.request.target, e, home, is_moved=s.changes) for s in steps for e in s.entities
    ):
        yield "near match"
    if not changing:
        return
    moved = {entity for step in changing for entity in step.entities}
    spared = {key for r in meaning.requests if r.intent == "dont" for key in r.target.among or ()}
    if any(entity.entity_id in spared for entity in moved):
        yield "to be left alone"
    if any(step.action or step.request.intent == "tool" for step in changing):
        yield from _dropped(meaning, changing)
    if meaning.confidence < SURE or any(step.request.is_made_up for step in changing):
        yield "unsure"


def _dropped(meaning: Meaning, steps: Sequence[Step]) -> Iterator[str]:
    """Yield a reason for each time, figure or thing that was said and plays no part."""
    moved: dict[int, set[Entity]] = {}
    for step in (step for step in steps if step.entities):
        moved.setdefault(id(step.request), set()).update(step.entities)
    for mention in meaning.unused:
        if mention.kind in ("time", "length"):
            yield "unused time"
        elif mention.kind == "number":
            yield "unused number"
        elif (things := {e for e in mention.entities if e.domain not in _NEVER_MOVED}) and moved:
            # One of several that a request moves may have been named as an exception.
            yield from ["unused name"] * (not any(each <= things for each in moved.values()))


def _verdict(
    steps: list[Step], problems: list[Problem], doubts: list[str], grounds: str
) -> Verdict:
    # One question at a time, and last, so that the microphone stays open for its answer.
    questions = tuple(problem for problem in problems if problem.asks)
    refusals = tuple(problem for problem in problems if not problem.asks)
    if doubts and steps:
        return Ask(tuple(steps), refusals, doubts[0], questions)
    if steps:
        return Allow(tuple(steps), (*refusals, *questions[:1]), grounds, questions[1:])
    if questions:
        return Ask((), (*refusals, questions[0]), questions[0].reason, questions[1:])
    return Refuse((), refusals, refusals[0].reason if refusals else "not understood")
