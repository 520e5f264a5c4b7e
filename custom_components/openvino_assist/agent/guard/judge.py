"""The verdict on a plan."""

from dataclasses import dataclass, replace

from ..plan import QUESTIONS, Plan, Problem, Step
from ..proposal import Proposal, Source
from ..situation import Situation
from .evidence import Evidence


@dataclass(frozen=True)
class Allow:
    """These steps run, and the problems are said."""

    steps: tuple[Step, ...]
    problems: tuple[Problem, ...] = ()
    reason: str = "borne out"


@dataclass(frozen=True)
class Ask:
    """Nothing runs. The steps wait for a yes; with none, the first problem is the question."""

    steps: tuple[Step, ...]
    problems: tuple[Problem, ...]
    reason: str


@dataclass(frozen=True)
class Refuse:
    """Nothing runs, and the problems say why."""

    steps: tuple[Step, ...]
    problems: tuple[Problem, ...]
    reason: str


type Verdict = Allow | Ask | Refuse


def judge(plan: Plan, proposal: Proposal, situation: Situation) -> Verdict:
    """Return what may be done of a plan."""
    home, question = situation.home, situation.memory.question
    steps = [s for s in plan.steps if all(e.entity_id in home.by_id for e in s.entities)]
    if proposal.is_yes:
        asked = set(map(id, question.steps if question else ()))
        return _verdict([step for step in steps if id(step) in asked], [], [], "confirmed")
    evidence = Evidence(proposal, situation)
    problems, doubts = list(plan.problems), []
    if proposal.source is Source.MODEL:
        to_wishes = {id(step.wish): evidence.objection(step) for step in _joined(steps)}
        objections = [(step, to_wishes[id(step.wish)] or evidence.stray(step)) for step in steps]
        steps = [step for step, objection in objections if objection is None]
        if not steps:
            problems += [objection for _, objection in objections if objection]
        problems = [evidence.vetted(problem) for problem in problems]
        joined = _joined(steps)
        doubts = [doubt for step in joined if (doubt := evidence.doubt(step, joined))]
    if any(is_listed(step, situation) for step in steps):
        doubts.insert(0, "ask first")
    if any(step.opens for step in steps) and (not proposal.is_whole or evidence.may_be_a_question):
        doubts.insert(0, "opening")
    return _verdict(steps, problems, doubts, "whole sentence" if proposal.is_whole else "borne out")


def is_listed(step: Step, situation: Situation) -> bool:
    """Tell whether a step moves something that the user wants to be asked about first."""
    moved = {key for entity in step.entities for key in entity.moved}
    return step.effect != "check" and not moved.isdisjoint(situation.ask_first)


def _joined(steps: list[Step]) -> list[Step]:
    """Return one step for each wish, so that a sentence is weighed once for a thousand lights."""
    groups: dict[int, list[Step]] = {}
    for step in steps:
        groups.setdefault(id(step.wish), []).append(step)
    return [
        replace(group[0], entities=tuple(entity for step in group for entity in step.entities))
        for group in groups.values()
    ]


def _verdict(
    steps: list[Step], problems: list[Problem], doubts: list[str], grounds: str
) -> Verdict:
    # One question at a time, and last, so that the microphone stays open for its answer.
    questions = [problem for problem in problems if problem.reason in QUESTIONS][:1]
    refusals = tuple(problem for problem in problems if problem.reason not in QUESTIONS)
    if doubts:
        return Ask(tuple(steps), refusals, doubts[0])
    if steps:
        return Allow(tuple(steps), (*refusals, *questions), grounds)
    if questions:
        return Ask((), (*refusals, *questions), questions[0].reason)
    return Refuse((), refusals, refusals[0].reason if refusals else "no call")
