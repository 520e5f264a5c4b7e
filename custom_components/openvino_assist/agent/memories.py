"""What each conversation remembers from one turn to the next."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from homeassistant.components import conversation
from homeassistant.helpers import chat_session

from ..chat import Call, Message, calls_message, user_message, words_message
from .act import Outcome
from .guard import Allow, Ask
from .plan import QUESTIONS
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
        self._kept: dict[str, tuple[Memory, int]] = {}  # With how much of the log it has seen.

    def peek(self, conversation_id: str | None) -> Memory:
        """Return a conversation's memory, and leave it as it is."""
        memory, _ = self._kept.get(conversation_id or "", (Memory(), 0))
        is_stale = (
            memory.question and time.monotonic() - memory.question.asked_at > QUESTION_SECONDS
        )
        return replace(memory, question=None) if is_stale else memory

    def take(self, log: conversation.ChatLog) -> Memory:
        """Return the memory for a turn. Its question is spent now, however the turn ends."""
        key = log.conversation_id
        if key not in self._kept and (session := chat_session.current_session.get()):
            session.async_on_cleanup(lambda: self._forget(key))
        memory, seen = self.peek(key), self._kept.get(key, (None, 1))[1]
        if missed := log.content[seen:-1]:
            memory = _caught_up(memory, missed)
        self._kept[key] = replace(memory, question=None, offer=""), len(log.content) - 1
        return memory

    def keep(self, log: conversation.ChatLog, turn: Turn) -> None:
        """Remember a turn that has ended."""
        self._kept[log.conversation_id] = _after(turn), len(log.content)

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
    wishes = _pinned(done)
    messages = model.messages
    if not messages and (
        calls := [_call(wish, turn) for wish in wishes if wish.verb in SIGNATURES]
    ):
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


def _pinned(outcomes: Sequence[Outcome]) -> tuple[Wish, ...]:
    """Return the wishes that were carried out, each for the very entities that it reached."""
    reached: dict[int, tuple[Wish, list[str]]] = {}
    for step in (outcome.step for outcome in outcomes):
        _, ids = reached.setdefault(id(step.wish), (step.wish, []))
        ids += [entity.entity_id for entity in step.entities]
    return tuple(
        replace(wish, target=replace(wish.target, among=tuple(ids), every=True), condition=None)
        for wish, ids in reached.values()
    )


def _call(wish: Wish, turn: Turn) -> Call:
    """Return the call that the model would have made, so that it can follow up on it."""
    entity = turn.situation.home.by_id.get(next(iter(wish.target.among or ()), ""))
    target = wish.target.words or (entity.name if entity else "")
    if wish.verb == "timer":
        return call_of("timer", turn.sayer.wording.length(wish.duration))
    value = wish.value.color or wish.value.kelvin or wish.value.level
    value = round(value) if isinstance(value, float) and value.is_integer() else value
    return call_of(
        wish.verb, *(part for part in (wish.text, target, value) if part not in ("", None))
    )


def _caught_up(memory: Memory, missed: Sequence[conversation.Content]) -> Memory:
    """Take in the turns that another agent has answered. They end whatever was left open."""
    messages: list[Message] = list(map(dict, memory.messages))
    recent: list[str] = []
    for content in missed:
        if isinstance(content, conversation.ToolResultContent):
            recent += _targets(content.result.data)
        elif isinstance(content, conversation.UserContent):
            recent = []
    last = missed[-1]
    offer = (
        last.content or "" if isinstance(last, conversation.AssistantContent) and not recent else ""
    )
    messages += [words_message(offer)] if offer else []
    return Memory(_bounded(messages), memory.notes, frozenset(recent), offer=offer)


def _targets(result: Any) -> Iterator[str]:
    match result:
        case {"data": {"success": [*targets]}}:
            yield from (str(t.get("id")) for t in targets if isinstance(t, dict))


def _bounded(messages: Sequence[Any]) -> tuple[Any, ...]:
    """Drop the older half of a very long conversation at once, so that the rest stays cached."""
    starts = [spot for spot, message in enumerate(messages) if message["role"] == "user"]
    return tuple(messages[starts[len(starts) // 2] if len(messages) > _MOST_MESSAGES else 0 :])
