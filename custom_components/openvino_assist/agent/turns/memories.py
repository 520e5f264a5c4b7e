"""What each conversation remembers from one turn to the next."""

import time
from collections.abc import Sequence
from dataclasses import replace

from homeassistant.components import conversation
from homeassistant.helpers import chat_session, llm

from ..guard import Ask
from ..home import Target
from ..language.text import compose
from ..meaning import Request
from ..plan import Step
from ..situation import Memory, Messages, Question
from .turn import Turn

# A satellite keeps its conversation for minutes, and a yes that late may mean another thing.
QUESTION_SECONDS = 120
# Far more than fits a context, and far less than the sidecar accepts.
_MOST_MESSAGES = 600
# These leave all as it was, so that what follows can still lean on the turn before them.
_IN_PASSING = {"thanks", "overheard", "say_again"}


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
    before = turn.situation.memory
    if not turn.decisions:
        return replace(before, question=None, offer="")
    meaning, verdict = turn.decisions[-1].meaning, turn.decisions[-1].verdict
    intents = {request.intent for request in meaning.requests}
    if intents == {"say_again"}:  # A question that is repeated is open again.
        return before
    if intents and intents <= _IN_PASSING | (set() if before.question else {"agree"}):
        return replace(before, question=None, offer="")
    done = [outcome for outcome in turn.outcomes if not outcome.failure]
    changed = [outcome for outcome in done if outcome.step.changes]
    problem = next((problem for problem in verdict.problems if problem.asks), None)
    asked = verdict.steps if isinstance(verdict, Ask) else ()
    steps = [*asked, *(outcome.step for outcome in turn.outcomes)]
    # Some chat templates refuse a user's message that got no reply.
    said = {prompt: new for prompt, new in turn.proposer.model.messages.items() if new[1:]}
    undo = tuple(filter(None, (outcome.undo for outcome in reversed(changed))))
    last = (o.undo for o in reversed(changed) if o.step.request is steps[-1].request)
    question = Question(asked, problem, time.monotonic(), verdict.later)
    return Memory(
        requests=_pinned(steps) or tuple(problem.request for problem in verdict.problems),
        recent=frozenset(entity.entity_id for step in steps for entity in step.entities),
        undo=undo if changed or intents & {"undo", "call_off"} else before.undo,
        retraction=tuple(filter(None, last)),
        waiting=tuple(job for outcome in done for job in outcome.jobs),
        reply=turn.voice.said,
        question=question if asked or problem else None,
        messages={
            prompt: _bounded((*before.messages.get(prompt, ()), *said.get(prompt, ())))
            for prompt in {*before.messages, *said}
        },
    )


def _pinned(steps: Sequence[Step]) -> tuple[Request, ...]:
    """Return the requests behind some steps, for the very entities that each has reached."""
    groups: dict[int, list[Step]] = {}
    for step in steps:
        groups.setdefault(id(step.request), []).append(step)
    found = []
    for group in groups.values():
        request = replace(group[0].request, conditions=())
        if entities := tuple(e for step in group if step.changes for e in step.entities):
            among = replace(request.target, things=(), among=Target.of(entities).among, every=True)
            request = replace(request, target=replace(among, said=request.target.terms))
        found.append(request)
    return tuple(found)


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
    return Memory(recent=frozenset(recent), offer=compose(offer or ""), messages=memory.messages)


def _bounded(messages: Messages) -> Messages:
    """Drop the older half of a very long conversation at once, so that the rest stays cached."""
    starts = [spot for spot, message in enumerate(messages) if message["role"] == "user"]
    return messages[starts[len(starts) // 2] if len(messages) > _MOST_MESSAGES else 0 :]
