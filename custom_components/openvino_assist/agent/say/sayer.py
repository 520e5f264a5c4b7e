"""Puts a verdict and its outcomes into words."""

from collections.abc import Sequence

from ..act import Outcome
from ..guard import Ask, Verdict
from ..tools import result_text
from .answers import answer, facts
from .confirmations import confirmations
from .questions import described, problem_sentence
from .wording import Wording, sentence


class Sayer:
    """Builds the sentences of one turn."""

    def __init__(self, wording: Wording, ask_first: frozenset[str]) -> None:
        self.wording, self._ask_first = wording, ask_first

    async def reply(
        self, verdict: Verdict, outcomes: Sequence[Outcome], question: str
    ) -> list[str]:
        """Return what was done, what was found, what could not be done, and last any question."""
        wording, done, read, promised = self.wording, [], [], []
        for outcome in outcomes:
            if not outcome.failure and outcome.step.action.kind == "read":
                read.append(outcome)
            elif not outcome.failure and outcome.step.wish.timing:
                promised.append(outcome.step)
            else:
                done.append(outcome)
        await wording.async_load("entity_component", [outcome.step for outcome in read])
        sentences = list(confirmations(done, wording))
        if promised:
            sentences.append(wording.phrase("promise", action=described(promised, wording)))
        sentences += [answer(outcome, question, wording) for outcome in read]
        sentences += [problem_sentence(p, wording) for p in verdict.problems if p.reason != "chat"]
        if isinstance(verdict, Ask) and verdict.steps:
            await wording.async_load("services", () if wording.language.has_file else verdict.steps)
            action = described(verdict.steps, wording, self._ask_first)
            sentences.append(sentence(wording.phrase("confirm", action=action)))
        return list(dict.fromkeys(filter(None, sentences)))

    async def facts(self, outcomes: Sequence[Outcome], question: str) -> list[str]:
        """Return what was found, for the model to read."""
        await self.wording.async_load("entity_component", [outcome.step for outcome in outcomes])
        lines = []
        for outcome in outcomes:
            if outcome.step.action.kind == "read":
                lines += facts(outcome, question, self.wording)
            else:
                lines.append(result_text(outcome.data))
        return lines
