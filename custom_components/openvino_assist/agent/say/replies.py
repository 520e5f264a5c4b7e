"""Puts a verdict and its outcomes into words."""

from collections.abc import Sequence

from ..act import Outcome
from ..guard import Ask, Verdict
from ..situation import Situation
from ..wording import sentence
from .confirmations import confirmations
from .questions import problem_sentence, question


def replies(verdict: Verdict, outcomes: Sequence[Outcome], situation: Situation) -> list[str]:
    """Return what was done and found, what could not be done, and last any question."""
    found = list(confirmations(outcomes, situation))
    found += [problem_sentence(problem, situation.say) for problem in verdict.problems]
    if isinstance(verdict, Ask) and verdict.steps:
        found.append(question(verdict, situation))
    if not outcomes and not found:
        found.append(situation.say("not_understood"))
    return list(dict.fromkeys(sentence(text) for text in found if text))
