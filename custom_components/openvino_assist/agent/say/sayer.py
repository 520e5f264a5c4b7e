"""Puts a verdict and its outcomes into words."""

from collections.abc import Sequence

from ..act import Outcome
from ..guard import Ask, Verdict
from ..tools import result_text
from .answers import answer, facts
from .confirmations import confirmations
from .questions import confirmation_question, described, problem_sentence
from .wording import Wording


class Sayer:
    """Builds the sentences of one turn."""

    def __init__(self, wording: Wording) -> None:
        self.wording = wording

    async def reply(
        self, verdict: Verdict, outcomes: Sequence[Outcome], question: str
    ) -> list[str]:
        """Return what was done, what was found, what could not be done, and last any question."""
        wording = self.wording
        read = [o for o in outcomes if o.step.action.kind == "read" and not o.failure]
        await self._load_states(read)
        timed = [o for o in outcomes if o.step.wish.timing and not o.failure]
        promised = [described([o.step for o in timed], wording)] if timed else []
        sentences = [
            *confirmations(
                [o for o in outcomes if not any(o is x for x in (*read, *timed))], wording
            ),
            *(wording.phrase("promise", action=action) for action in promised),
            *(answer(outcome, question, wording) for outcome in read),
            *(problem_sentence(p, wording) for p in verdict.problems if p.reason != "chat"),
        ]
        if isinstance(verdict, Ask) and verdict.steps:
            if not wording.language.has_file:
                domains = {entity.domain for step in verdict.steps for entity in step.entities}
                await wording.async_load("services", domains)
            sentences.append(confirmation_question(verdict.steps, wording))
        return list(dict.fromkeys(filter(None, sentences)))

    async def facts(self, outcomes: Sequence[Outcome], question: str) -> list[str]:
        """Return what was found, for the model to read."""
        await self._load_states(outcomes)
        lines = []
        for outcome in outcomes:
            if outcome.step.action.kind == "read":
                lines += facts(outcome, question, self.wording)
            else:
                lines.append(result_text(outcome.data))
        return lines

    async def _load_states(self, outcomes: Sequence[Outcome]) -> None:
        if domains := {entity.domain for outcome in outcomes for entity in outcome.step.entities}:
            await self.wording.async_load("entity_component", domains)
