"""One exchange: ask the model, let the guard decide, act, and say what happened."""

from collections.abc import Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from typing import Any

from ..client import SidecarClient
from . import passthrough
from .clauses import Call, Mood
from .guard import Plan
from .history import Memory
from .house import House
from .lookup import Lookup
from .model import Ending, calls_message, generate, result_message, words_message
from .prompt import Prefix
from .reader import Reading
from .replies import Outcome, Replies
from .speech import Speech
from .targets import Trouble
from .tools import Toolbox, result_text
from .verbs import VERBS
from .voice import Voice

MOST_ROUNDS = 5
CALL_TOKENS, ANSWER_TOKENS, CHAT_TOKENS = 192, 160, 768
_OPEN_TROUBLES = (Trouble.AMBIGUOUS, Trouble.UNSURE, Trouble.NO_VALUE)


@dataclass
class Turn:
    """Runs once. A plain command takes one generation, and its confirmation none."""

    client: SidecarClient
    options: Mapping[str, Any]
    prefix: Prefix
    toolbox: Toolbox
    reading: Reading
    memory: Memory
    house: House
    lookup: Lookup
    replies: Replies
    voice: Voice
    outcomes: list[Outcome] = field(default_factory=list)
    _made: list[tuple[str, Mapping[str, Any]]] = field(default_factory=list)

    async def run(self) -> None:
        """Reply to the last message in memory."""
        pending, self.memory.pending = self.memory.pending, None
        delayed, self.memory.delayed = self.memory.delayed, self.house.delayed
        if self.reading.retracts and self.house.call_off(delayed):
            self._say_and_remember(self.replies.phrase("called_off"))
            if not self.reading.commands:
                return
        if resumed := self.reading.resume(pending):
            assert pending is not None
            call = Call(pending.clause.verb or "", {"target": pending.clause.target.label})
            await self._carry_out(resumed, [call])
            return
        reading, has_home = self.reading, self.toolbox.has_home
        is_for_us = has_home and (reading.commands or reading.asks_for_state or reading.forbids)
        calls = await self._ask("auto", speak=not is_for_us)
        if not calls and has_home and reading.commands:
            calls = await self._ask("required", speak=False)
        if calls or is_for_us:
            await self._rounds(calls)
        if not self.voice.said:
            self._say_and_remember(self.replies.phrase("nothing_done"))

    async def _rounds(self, calls: Sequence[Call]) -> None:
        for number in range(MOST_ROUNDS):
            fresh = [
                call for call in _distinct(calls) if (call.name, call.arguments) not in self._made
            ]
            if calls and not fresh:
                break
            self._made += [(call.name, call.arguments) for call in fresh]
            choice = await self._carry_out(self._plan(fresh, is_first=not number), fresh)
            if choice is None or not (calls := await self._ask(choice, speak=True, is_later=True)):
                return
        self._say_and_remember(self.replies.phrase("stuck"))

    def _plan(self, calls: Sequence[Call], *, is_first: bool) -> Plan:
        reading = self.reading
        passed = []
        for call in calls:
            if tool := self.toolbox.passed.get(call.name):
                step = passthrough.check(call, tool, reading, is_first=is_first)
                passed += [step] if step and passthrough.is_valid(step, tool) else []
        verbs = [call for call in calls if call.name in VERBS and self.toolbox.has_home]
        plan = reading.plan(verbs) if verbs or (is_first and not passed) else Plan()
        if passed:
            # What names no device was meant for the other tool.
            plan.problems = [p for p in plan.problems if p.trouble is not Trouble.MISSING]
        done = [outcome.step for outcome in self.outcomes]
        plan.steps = [step for step in (*plan.steps, *passed) if step not in done]
        return plan

    async def _carry_out(self, plan: Plan, calls: Sequence[Call]) -> str | None:
        """Act and speak; return the tool choice for another round, if one is needed."""
        outcomes = await self.house.run(plan.steps)
        self.outcomes += outcomes
        open_ended = [outcome for outcome in outcomes if self._has_news(outcome)]
        sentences = self.replies.outcomes([o for o in outcomes if o not in open_ended])
        facts = [result_text(outcome.data) for outcome in open_ended]
        self._remember(plan, outcomes)
        situation = replace(self.reading.situation, recent=self.memory.recent)
        for question in plan.questions:
            found = await self.lookup.find(question, situation)
            self.memory.recent = frozenset(d.entity_id for d in found.devices) or self.memory.recent
            if found.answer and not plan.undecided:
                sentences.append(found.answer)
            else:
                facts += found.lines
        problems = sorted(plan.problems, key=lambda problem: problem is self.memory.pending)
        sentences += [self.replies.problem(problem) for problem in problems]
        if plan.declined and not sentences and not facts:
            sentences.append(self.replies.phrase("declined"))
        for sentence in dict.fromkeys(sentences):
            self.voice.say(sentence)
        return self._record(plan, calls, sentences, list(dict.fromkeys(facts)))

    def _has_news(self, outcome: Outcome) -> bool:
        """Tell whether a passed-through tool has returned something for the model to read."""
        is_passed = outcome.step.tool in self.toolbox.passed and not outcome.failure
        return is_passed and any(value not in (None, {}, []) for value in outcome.data.values())

    def _remember(self, plan: Plan, outcomes: Sequence[Outcome]) -> None:
        memory = self.memory
        touched = frozenset(o.step.device.entity_id for o in outcomes if o.step.device)
        # After a refusal "it" must not fall back on a device from further up.
        memory.recent = touched or (frozenset() if plan.problems else memory.recent)
        memory.pending = next((p for p in plan.problems if p.trouble in _OPEN_TROUBLES), None)
        repeatable = (Mood.COMMAND, Mood.QUESTION)
        memory.clause = next(
            (c for c in reversed(self.reading.clauses) if c.mood in repeatable), None
        )

    def _record(
        self, plan: Plan, calls: Sequence[Call], sentences: Sequence[str], facts: Sequence[str]
    ) -> str | None:
        messages = self.memory.messages
        if not sentences and not facts:
            if self.reading.commands or self.voice.said:
                return None
            if self.reading.remarks:
                self._say_and_remember(self.replies.phrase("noted"))
            return None if self.voice.said else "none"
        if not calls and not facts:
            messages.append(words_message(" ".join(sentences)))
            return None
        calls = calls or [Call("check", {"target": plan.questions[0].target.label})]
        messages.append(calls_message(calls))
        if facts:
            messages.append(result_message(calls[-1], "\n".join([*facts, self.reading.text])))
            if plan.undecided:
                open_clauses = [
                    replace(c, condition=None, mood=Mood.UNCLEAR) for c in plan.undecided
                ]
                self.reading = replace(self.reading, clauses=open_clauses)
            is_finished = self.reading.language.is_english or self.reading.only_asks
            return "none" if is_finished and plan.questions and not plan.undecided else "auto"
        if plan.problems or plan.questions or any(outcome.failure for outcome in self.outcomes):
            messages.append(result_message(calls[-1], " ".join(sentences)))
        return None

    async def _ask(self, choice: str, *, speak: bool, is_later: bool = False) -> list[Call]:
        """Generate once, and return the calls that name a known tool."""
        has_acted = any(
            self._has_news(o) and not self.toolbox.passed[o.step.tool].annotations.read_only
            for o in self.outcomes
        )
        is_answer = self.reading.only_asks or (
            is_later and self.memory.messages[-1]["role"] == "tool"
        )
        speech = Speech(self.reading.language, may_claim=has_acted, is_answer=is_answer)
        # Words may yet be followed by a call, so only the reply to a question streams.
        streams = speak and (self.reading.only_asks or not self.prefix.tools)
        before, held, written = len(self.voice.said), "", ""
        ending = Ending((), is_cut_off=False)
        async with aclosing(generate(self.client, self._body(choice, speak, is_later))) as reply:
            async for part in reply:
                if isinstance(part, Ending):
                    ending = part
                elif not speak and choice == "auto" and self.options["call_format"] != "native":
                    break
                else:
                    written += part
                    held += speech.add(part)
                    held = self._speak(held, before) if streams else held
        known = {tool["function"]["name"] for tool in self.prefix.tools}
        if ending.calls and choice != "none":
            return list(ending.calls) if all(call.name in known for call in ending.calls) else []
        held += speech.finish()
        if speak and not (speech.withheld and not streams):
            self._speak(held, before)
        if said := self.voice.said[before:].strip():
            self.memory.messages.append(words_message(written if said == written.strip() else said))
        return []

    def _speak(self, text: str, before: int) -> str:
        if text and len(self.voice.said) == before:
            self.voice.say(text.lstrip())
        else:
            self.voice.stream(text)
        return ""

    def _body(self, choice: str, speak: bool, is_later: bool) -> dict[str, Any]:
        body = {
            **self.options,
            "messages": [*self.prefix.messages, *self.memory.messages],
            "max_tokens": ANSWER_TOKENS if is_later else CHAT_TOKENS if speak else CALL_TOKENS,
        }
        if not self.prefix.tools:
            return body
        # English words carry a second command by themselves, and a forced model tends to ramble.
        is_forced = choice == "required" and self.reading.language.is_english
        several = not (is_forced or self.reading.is_one_command)
        return body | {
            "tools": self.prefix.tools,
            "tool_choice": choice,
            "parallel_tool_calls": several,
        }

    def _say_and_remember(self, sentence: str) -> None:
        self.voice.say(sentence)
        self.memory.messages.append(words_message(sentence))


def _distinct(calls: Sequence[Call]) -> list[Call]:
    return list({repr((call.name, call.arguments)): call for call in calls}.values())
