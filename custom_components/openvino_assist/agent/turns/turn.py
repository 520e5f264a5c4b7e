"""One turn, from the sentence to the reply: read and propose, resolve, judge, act, say."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from homeassistant.exceptions import HomeAssistantError

from ...client.errors import SidecarError, SidecarRefusal
from ..act import Outcome, async_act
from ..guard import Allow, Verdict, judge
from ..intents import resolve
from ..meaning import Meaning, Source
from ..plan import TALK, Plan
from ..propose import Proposer
from ..propose.model import NoModel
from ..say import Speech, Voice, replies
from ..situation import Situation
from .stopwatch import Stopwatch

MOST_ROUNDS = 5
# What we can't do or know, a script or another API's tool may.
_FOR_TOOLS = ("live", "outside", "missing", "cannot_do", "cannot_tell", "not understood")


@dataclass(frozen=True)
class Decision:
    """All that is settled before anything moves."""

    meaning: Meaning
    plan: Plan
    verdict: Verdict


class Turn:
    """Takes one sentence through the steps, and keeps what each of them gave."""

    def __init__(self, situation: Situation, proposer: Proposer, voice: Voice) -> None:
        self.situation, self.proposer, self.voice = situation, proposer, voice
        self._model = proposer.model
        self.decisions: list[Decision] = []
        self.outcomes: list[Outcome] = []
        self.stopwatch = Stopwatch()
        self.has_failed = False

    async def take(self, sentence: str) -> None:
        """Do and say what a sentence calls for."""
        try:
            await self._carry_out(await self.consider(sentence))
        except HomeAssistantError as err:
            self.has_failed = True
            self.voice.fail(self.reason(err))

    async def consider(self, sentence: str) -> Decision:
        """Return what would be done about a sentence. Nothing moves."""
        with self.stopwatch("propose"):
            meaning = await self.proposer.propose(sentence)
        decision = await self.decide(meaning)
        is_open = decision.verdict.reason in _FOR_TOOLS or _is_talk(decision.verdict)
        if is_open and meaning.source is Source.PARSER:
            with self.stopwatch("propose"):
                called = await self.proposer.by_tools(meaning)
            if called:
                self.decisions.clear()
                return await self.decide(called)
        return decision

    async def decide(self, meaning: Meaning) -> Decision:
        """Return the plan for a meaning, and the verdict on it."""
        situation = self.situation
        if any(request.intent == "tool" for request in meaning.requests):
            situation = replace(situation, toolbox=(await self._model.briefing()).toolbox)
        with self.stopwatch("resolve"):
            plan = resolve(meaning, situation)
        with self.stopwatch("judge"):
            verdict = judge(plan, meaning, situation)
        self.decisions.append(Decision(meaning, plan, verdict))
        return self.decisions[-1]

    def reason(self, error: HomeAssistantError) -> str:
        """Return why the model could not be asked."""
        say = self.situation.say
        if isinstance(error, SidecarRefusal) and error.code == "warming_up":
            return say("warming_up")
        if isinstance(error, NoModel | SidecarError) and not isinstance(error, SidecarRefusal):
            return say("no_model" if isinstance(error, NoModel) else "model_down")
        return f"{str(error).rstrip('.')}."

    async def _carry_out(self, decision: Decision) -> None:
        situation, verdict = self.situation, decision.verdict
        outcomes: list[Outcome] = []
        if isinstance(verdict, Allow):
            with self.stopwatch("act"):
                outcomes = await async_act(
                    situation.hass, verdict.steps, situation.caller, situation.context
                )
            self.voice.record(outcomes)
            self.outcomes += outcomes
        results = [o for o in outcomes if o.step.request.intent == "tool" and o.reply]
        own = [o for o in outcomes if o not in results and o.step.effect != TALK]
        if own or not outcomes or verdict.problems:
            with self.stopwatch("say"):
                for sentence in replies(verdict, own, situation):
                    self.voice.say(sentence)
        if results and decision.meaning.source is not Source.MODEL:
            self.voice.say(situation.say("done"))  # The model's turn ended with the question.
        elif results:
            await self._follow(results)
        elif _is_talk(verdict):
            await self._talk()

    async def _talk(self) -> None:
        """Let the model answer in its own words."""
        utterance = self.proposer.utterance
        speech = Speech(utterance.text, self.voice.stream)
        with self.stopwatch("talk"):
            await self._model.talk(utterance, speech.add_eagerly)
        speech.finish()
        if not speech.has_spoken:
            self.voice.say(self.situation.say("cannot_tell"))

    async def _follow(self, results: Sequence[Outcome]) -> None:
        """Let the model speak from its tools' results, or call further ones."""
        utterance, say = self.proposer.utterance, self.situation.say
        speech = Speech(utterance.text, self.voice.stream)
        with self.stopwatch("propose"):
            meaning = await self._model.follow(utterance, [o.reply for o in results], speech.add)
        speech.finish()
        if not meaning.requests:
            if not speech.has_spoken:
                has_acted = any(o.step.changes and not o.failure for o in self.outcomes)
                self.voice.say(say("done" if has_acted else "cannot_tell"))
        elif len(self.decisions) == MOST_ROUNDS or any(
            meaning.requests == decision.meaning.requests for decision in self.decisions
        ):
            self.voice.say(say("stuck"))
        else:
            await self._carry_out(await self.decide(meaning))


def _is_talk(verdict: Verdict) -> bool:
    return isinstance(verdict, Allow) and any(step.effect == TALK for step in verdict.steps)
