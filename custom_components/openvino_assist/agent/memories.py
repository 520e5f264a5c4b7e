"""What each conversation remembers from one turn to the next."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from homeassistant.components import conversation
from homeassistant.helpers import chat_session, llm

from ..chat import Call, calls_message, user_message, words_message
from .guard import Allow, Ask
from .plan import QUESTIONS, Step, by_wish
from .proposal import Wish
from .propose.model.prompt import SIGNATURES, call_of
from .situation import Memory, Question
from .turn import Turn

# A satellite keeps its conversation for minutes, and a yes that late may mean another thing.
QUESTION_SECONDS = 120
# Far more than fits a context, and far less than the sidecar accepts.
_MOST_MESSAGES = 600
_MOST_CALLS = 3


class Memories:
    """The memories of an agent's conversations. Each lasts as long as its chat session."""

    def __init__(self) -> None:
        self._kept: dict[str, Memory] = {}

    def peek(self, conversation_id: str | None) -> Memory:
        """Return a conversation's memory, and leave it as it is."""
        memory = self._kept.get(conversation_id or "", Memory())
        age = time.monotonic() - memory.question.asked_at if memory.question else 0
        return replace(memory, question=None) if age > QUESTION_SECONDS else memory

    def take(self, log: conversation.ChatLog) -> Memory:
        """Return the memory for a turn. Its question is spent now, however the turn ends."""
        key = log.conversation_id
        if key not in self._kept and (session := chat_session.current_session.get()):
            session.async_on_cleanup(lambda: self._forget(key))
        memory = self.peek(key)
        if missed := log.content[memory.seen : -1]:
            memory = _caught_up(memory, missed)
        self._kept[key] = replace(memory, question=None, offer="", seen=len(log.content) - 1)
        return memory

    def keep(self, log: conversation.ChatLog, turn: Turn) -> None:
        """Remember a turn that has ended."""
        self._kept[log.conversation_id] = replace(_after(turn), seen=len(log.content))

    def _forget(self, key: str) -> None:
        self._kept.pop(key, None)


def _after(turn: Turn) -> Memory:
    before, model = turn.situation.memory, turn.proposer.model
    if not turn.decisions:
        return replace(before, question=None, offer="")
    proposal, verdict = turn.decisions[-1].proposal, turn.decisions[-1].verdict
    done = [outcome for outcome in turn.outcomes if not outcome.failure]
    problem = next((p for p in verdict.problems if p.reason in QUESTIONS), None)
    steps = verdict.steps if isinstance(verdict, Ask) else ()
    question = Question(proposal, steps, problem, time.monotonic()) if steps or problem else None
    wishes = tuple(map(_pinned, by_wish(outcome.step for outcome in done)))
    messages, calls = model.messages, [_call(w, turn) for w in wishes if w.verb in SIGNATURES]
    if calls and not messages:
        messages = [user_message(proposal.sentence), calls_message(calls[:_MOST_CALLS])]
    if turn.has_failed and not done:
        messages = []
    moved = [o.step for o in done if o.step.effect != "check" and not o.step.wish.delay]
    about = [*steps, *(outcome.step for outcome in turn.outcomes)]
    is_aside = isinstance(verdict, Allow) and not moved and not any(o.job for o in done)
    return Memory(
        messages=_bounded([*before.messages, *messages]),
        notes=model.notes if messages else before.notes,
        recent=frozenset(e.entity_id for step in about for e in step.entities),
        wishes=wishes,
        undo=before.undo if is_aside else tuple(s.reverse for s in reversed(moved) if s.reverse),
        waiting=tuple(outcome.job for outcome in done if outcome.job),
        question=question,
    )


def _pinned(step: Step) -> Wish:
    """Return a wish that was carried out, for the very entities that it reached."""
    target = replace(step.wish.target, among=tuple(e.entity_id for e in step.entities), every=True)
    return replace(step.wish, target=target, condition=None)


def _call(wish: Wish, turn: Turn) -> Call:
    """Return the call that the model would have made, so that it can follow up on it."""
    entity = turn.situation.home.by_id.get(next(iter(wish.target.among or ()), ""))
    target = wish.target.words or (entity.name if entity else "")
    if wish.verb == "timer":
        return call_of("timer", turn.sayer.wording.length(wish.duration))
    value = wish.value.color or wish.value.kelvin or wish.value.level
    value = round(value) if isinstance(value, float) and value.is_integer() else value
    parts = (part for part in (wish.text, target, value) if part not in ("", None))
    return call_of(wish.verb, *parts)


def _caught_up(memory: Memory, missed: Sequence[conversation.Content]) -> Memory:
    """Take in the turns that another agent has answered. They end whatever was left open."""
    recent: list[str] = []
    for content in missed:
        match content:
            case conversation.UserContent():
                recent = []
            case conversation.ToolResultContent(
                result=llm.ToolResult(data={"data": {"success": [*targets]}})
            ):
                recent += (str(t.get("id")) for t in targets if isinstance(t, dict))
    last = missed[-1]
    offer = last.content if isinstance(last, conversation.AssistantContent) and not recent else ""
    messages = [*memory.messages, words_message(offer)] if offer else memory.messages
    return Memory(_bounded(messages), memory.notes, frozenset(recent), offer=offer or "")


def _bounded(messages: Sequence[Any]) -> tuple[Any, ...]:
    """Drop the older half of a very long conversation at once, so that the rest stays cached."""
    starts = [spot for spot, message in enumerate(messages) if message["role"] == "user"]
    return tuple(messages[starts[len(starts) // 2] if len(messages) > _MOST_MESSAGES else 0 :])
