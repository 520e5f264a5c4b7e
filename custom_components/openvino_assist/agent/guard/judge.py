"""The verdict on a plan."""

from dataclasses import dataclass

from ..plan import QUESTIONS, Plan, Problem, Step, by_wish
from ..proposal import Proposal, Source
from ..situation import Situation
from .doubts import doubt
from .evidence import Evidence
from .objections import objection, stray, vetted


@dataclass(frozen=True)
class Verdict:
    """What is left of a plan, and why."""

    steps: tuple[Step, ...]
    problems: tuple[Problem, ...]
    reason: str


class Allow(Verdict):
    """These steps run, and the problems are said."""


class Ask(Verdict):
    """Nothing runs. The steps wait for a yes; with none, the last problem is the question."""


class Refuse(Verdict):
    """Nothing runs, and the problems say why."""


def judge(plan: Plan, proposal: Proposal, situation: Situation) -> Verdict:
    """Return what may be done of a plan."""
    home, question = situation.home, situation.memory.question
    steps = [s for s in plan.steps if all(e.entity_id in home.by_id for e in s.entities)]
    if proposal.is_yes:
        asked = set(map(id, question.steps if question else ()))
        return _verdict([step for step in steps if id(step) in asked], [], [], "confirmed")
    said = Evidence(proposal, situation)
    problems, doubts = list(plan.problems), []
    if proposal.source is Source.MODEL:
        # The sentence is weighed once for each wish, be that for a thousand lights.
        to_wishes = {id(step.wish): objection(step, said) for step in by_wish(steps)}
        objections = [to_wishes[id(step.wish)] or stray(step, said) for step in steps]
        steps = [step for step, found in zip(steps, objections, strict=True) if not found]
        if not steps:
            problems += filter(None, objections)
        problems = [vetted(problem, said) for problem in problems]
        joined = by_wish(steps)
        doubts = [reason for step in joined if (reason := doubt(step, joined, said))]
    if any(is_listed(step, situation.ask_first) for step in steps):
        doubts.insert(0, "ask first")
    if any(step.opens for step in steps) and (not proposal.is_whole or said.may_be_a_question):
        doubts.insert(0, "opening")
    return _verdict(steps, problems, doubts, "whole sentence" if proposal.is_whole else "borne out")


def is_listed(step: Step, ask_first: frozenset[str]) -> bool:
    """Tell whether a step moves something that the user wants to be asked about first."""
    moved = {key for entity in step.entities for key in entity.moved}
    return step.effect != "check" and not moved.isdisjoint(ask_first)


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
