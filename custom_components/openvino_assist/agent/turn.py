"""One turn, from the sentence to the reply: propose, resolve, judge, act, say."""

from collections.abc import Sequence
from dataclasses import dataclass

from homeassistant.exceptions import HomeAssistantError

from ..errors import SidecarError, SidecarRefusal
from .act import Actor, Outcome
from .guard import Allow, Verdict, judge
from .plan import Plan
from .proposal import Proposal, Source
from .propose import Proposer
from .propose.model import NoModel
from .resolve import resolve
from .say import Sayer, Speech, Voice
from .situation import Situation
from .stopwatch import Stopwatch
from .tools import Toolbox

MOST_ROUNDS = 5


@dataclass(frozen=True)
class Decision:
    """All that is settled before anything moves."""

    proposal: Proposal
    plan: Plan
    verdict: Verdict


class Turn:
    """Takes one sentence through the five steps, and keeps what each of them gave."""

    def __init__(
        self, situation: Situation, proposer: Proposer, actor: Actor, sayer: Sayer, voice: Voice
    ) -> None:
        self.situation, self.proposer, self.sayer, self.voice = situation, proposer, sayer, voice
        self._actor, self._model = actor, proposer.model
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
            self.voice.say(self.reason(err))

    async def consider(self, sentence: str) -> Decision:
        """Return what would be done about a sentence. Nothing moves."""
        with self.stopwatch("propose"):
            proposal = await self.proposer.propose(sentence)
        return await self.decide(proposal)

    async def decide(self, proposal: Proposal) -> Decision:
        """Return the plan for a proposal, and the verdict on it."""
        with self.stopwatch("resolve"):
            plan = resolve(proposal, self.situation, await self._toolbox(proposal))
        with self.stopwatch("judge"):
            verdict = judge(plan, proposal, self.situation)
        self.decisions.append(Decision(proposal, plan, verdict))
        return self.decisions[-1]

    async def _carry_out(self, decision: Decision) -> None:
        proposal, verdict = decision.proposal, decision.verdict
        outcomes: list[Outcome] = []
        if isinstance(verdict, Allow):
            with self.stopwatch("act"):
                outcomes = await self._actor.run(verdict.steps, await self._toolbox(proposal))
            self.outcomes += outcomes
        for_model = [outcome for outcome in outcomes if self._needs_the_model(outcome, proposal)]
        with self.stopwatch("say"):
            told = [o for o in outcomes if not any(o is other for other in for_model)]
            for sentence in await self.sayer.reply(verdict, told, proposal.sentence):
                self.voice.say(sentence)
        if for_model or verdict.reason == "chat":
            await self._hear_the_model(proposal, for_model)
        elif not self.voice.said:
            self.voice.say(self.sayer.wording.phrase("not_understood"))

    async def _hear_the_model(self, proposal: Proposal, outcomes: Sequence[Outcome]) -> None:
        """Let the model answer in its own words, or go on from what was looked up."""
        has_acted = any(o.step.effect != "check" and not o.failure for o in self.outcomes)
        speech = Speech(
            self.situation.home,
            proposal.sentence,
            self.voice.stream,
            has_facts=bool(outcomes),
            has_acted=has_acted,
        )
        following = None
        if words := "".join(wish.text for wish in proposal.wishes if wish.verb == "chat"):
            speech.add(words)
        else:
            facts = await self.sayer.facts(outcomes, proposal.sentence)
            has_tools = any(outcome.step.action.kind == "tool" for outcome in outcomes)
            may_call = has_tools or (bool(outcomes) and self._has("conditions", proposal))
            with self.stopwatch("propose"):
                following = await self._model.follow(proposal, facts, speech.add, may_call=may_call)
        speech.finish()
        if following and following.wishes:
            is_repeated = any(following.wishes == d.proposal.wishes for d in self.decisions)
            if is_repeated or following.round == MOST_ROUNDS:
                self.voice.say(self.sayer.wording.phrase("stuck"))
            else:
                await self._carry_out(await self.decide(following))
        elif not speech.has_spoken:
            is_question = outcomes or self.situation.language.asks(proposal.sentence)
            key = "done" if has_acted else "cannot_tell" if is_question else "not_understood"
            self.voice.say(self.sayer.wording.phrase(key))

    def _needs_the_model(self, outcome: Outcome, proposal: Proposal) -> bool:
        """Tell a result that only the model can word, or that it has asked for to go on."""
        kind = outcome.step.action.kind
        if outcome.failure or proposal.source is not Source.MODEL or proposal.is_yes:
            return False
        if kind == "tool":
            is_empty = outcome.step.effect != "check" and outcome.data.get("result") == {}
            return "speech" not in outcome.data and not is_empty
        needs_thought = self._has("reasoning", proposal) or self._has("conditions", proposal)
        return kind == "read" and needs_thought

    def _has(self, words: str, proposal: Proposal) -> bool:
        language = self.situation.language
        return language.has(words, language.tokens(proposal.sentence))

    async def _toolbox(self, proposal: Proposal) -> Toolbox:
        has_tool = any(wish.verb == "tool" for wish in proposal.wishes)
        return (await self._model.briefing()).toolbox if has_tool else Toolbox()

    def reason(self, error: HomeAssistantError) -> str:
        """Return why the model could not be asked."""
        if isinstance(error, SidecarRefusal) and error.code == "warming_up":
            return self.sayer.wording.phrase("warming_up")
        if isinstance(error, NoModel | SidecarError) and not isinstance(error, SidecarRefusal):
            return self.sayer.wording.phrase(
                "no_model" if isinstance(error, NoModel) else "model_down"
            )
        return f"{str(error).rstrip('.')}."
