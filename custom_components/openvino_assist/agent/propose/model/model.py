"""The exchange with the model during one turn."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from homeassistant.components import conversation
from homeassistant.exceptions import HomeAssistantError

from ....chat import (
    Call,
    Ending,
    Message,
    calls_message,
    generate,
    result_message,
    user_message,
    words_message,
)
from ....client import SidecarClient
from ....const import DOMAIN
from ....coordinator import SidecarCoordinator
from ....status import Role
from ...proposal import Proposal, Source, Wish
from ...situation import Situation
from .briefing import Briefer, Briefing
from .calls import wishes_of
from .targets import hints

type Reply = tuple[str, Ending]

# Whoever waits for an answer would rather hear "not yet" than silence.
LONGEST_WARM_UP = 20


class NoModel(HomeAssistantError):
    """No language model is set up."""


class Guesses:
    """The one request that was started on a likely transcript, before its turn began."""

    def __init__(self, coordinator: SidecarCoordinator) -> None:
        self._coordinator = coordinator
        self._body: dict[str, Any] = {}
        self._task: asyncio.Task[Reply | HomeAssistantError] | None = None

    def start(self, body: dict[str, Any]) -> None:
        """Start a request, in place of the one before it."""
        self._keep_only(body)
        if self._task is None:
            coordinator, self._body = self._coordinator, body
            self._task = coordinator.config_entry.async_create_background_task(
                coordinator.hass, self._try(body), f"{DOMAIN} guess"
            )

    def drop(self, session: str | None) -> None:
        """Free the model of a conversation's request."""
        if self._body.get("session") == session:
            self._keep_only({})

    async def take(self, body: dict[str, Any]) -> Reply | None:
        """Return the reply if the request has stood, and otherwise free the model."""
        self._keep_only(body)
        task, self._task = self._task, None
        if task is None:
            return None
        is_old = task.done()
        try:
            await asyncio.wait([task])  # Unloading cancels the task, but must not cancel the turn.
        finally:
            task.cancel()
        reply = None if task.cancelled() else task.result()
        if not isinstance(reply, HomeAssistantError):
            return reply
        if is_old:
            return None
        raise reply  # The person has waited for this failure, and shall not wait for it again.

    def _keep_only(self, body: dict[str, Any]) -> None:
        if self._task and self._body | {"session": ""} != body | {"session": ""}:
            self._task.cancel()
            self._task = None

    async def _try(self, body: dict[str, Any]) -> Reply | HomeAssistantError:
        try:
            return await _complete(self._coordinator.client, body)
        except HomeAssistantError as err:
            return err


class Model:
    """Asks the model, and collects the messages that the turn adds to the conversation."""

    def __init__(
        self,
        coordinator: SidecarCoordinator,
        briefer: Briefer,
        guesses: Guesses,
        speaker: conversation.ConversationInput,
        situation: Situation,
    ) -> None:
        self._coordinator, self._briefer, self._guesses = coordinator, briefer, guesses
        self._speaker, self._situation = speaker, situation
        self._context = speaker.as_llm_context(DOMAIN)
        self._briefing: Briefing | None = None
        self._calls: tuple[Call, ...] = ()
        self.messages: list[Message] = []
        self.notes = situation.memory.notes

    async def briefing(self) -> Briefing:
        """Return the turn's prefix and tools."""
        if self._briefing is None:
            self._briefing = await self._briefer.brief(self._situation.language, self._context)
        return self._briefing

    async def propose(self, sentence: str, invoked: str) -> Proposal:
        """Return what the model makes of a sentence."""
        body = await self._begin(sentence)
        if "tools" not in body:
            return Proposal(Source.MODEL, sentence, (Wish("chat"),))
        reply = await self._guesses.take(body) or await _complete(self._coordinator.client, body)
        wishes = await self._read(reply, sentence)
        return Proposal(Source.MODEL, sentence, wishes, invoked=invoked)

    async def follow(
        self,
        last: Proposal,
        facts: Sequence[str],
        on_words: Callable[[str], None],
        *,
        may_call: bool,
    ) -> Proposal:
        """Give the model some facts, if there are any, and return what it does next."""
        if not self.messages:  # A quick source has read the sentence, and only the answer is left.
            await self._begin(last.sentence)
            self._calls = (Call("check", {"target": last.wishes[0].target.words}),)
            self.messages.append(calls_message(self._calls))
        cue = () if may_call else (self._situation.language.data["prompt"]["answer"],)
        self.messages += [result_message(c, "\n".join((*facts, *cue))) for c in self._calls[:1]]
        body = await self._body(may_call=may_call)
        words, ending = await _complete(self._coordinator.client, body, on_words)
        wishes = await self._read((words, ending if may_call else Ending((), False)), last.sentence)
        calls = tuple(wish for wish in wishes if wish.verb != "chat")
        return Proposal(
            Source.MODEL, last.sentence, calls, invoked=last.invoked, round=last.round + 1
        )

    async def guess(self, sentence: str) -> None:
        """Start on a sentence that is likely to come."""
        if "tools" in (body := await self._begin(sentence)):
            self._guesses.start(body)

    def drop_guess(self) -> None:
        """Stop working on this conversation's earlier words."""
        self._guesses.drop(self._speaker.conversation_id)

    async def prepare(self) -> None:
        """Have the conversation so far computed, while the person is still speaking."""
        await self._coordinator.client.request("POST", "/api/prepare", await self._body())

    async def _begin(self, sentence: str) -> dict[str, Any]:
        coordinator = self._coordinator
        is_absent = coordinator.has_answered and Role.LLM not in coordinator.roles
        if is_absent or Source.MODEL not in self._briefer.settings.sources:
            raise NoModel
        notes = await self._briefer.notes(self._context, self._speaker.extra_system_prompt)
        new = [f"({note})" for note in notes if note not in self.notes]
        new += [f"({hint})" for hint in hints(sentence, self._situation.home)]
        self.messages, self.notes = [user_message("\n".join((*new, sentence)))], frozenset(notes)
        return await self._body()

    async def _body(self, *, may_call: bool = True) -> dict[str, Any]:
        prefix = (await self.briefing()).prefix
        tools = {"tools": prefix.tools, "tool_choice": "auto" if may_call else "none"}
        session = self._speaker.conversation_id
        return {
            "messages": [*prefix.messages, *self._situation.memory.messages, *self.messages],
            "prefix_messages": len(prefix.messages),
            "call_format": self._briefer.settings.call_format,
            "priority": "voice",
            "max_wait": LONGEST_WARM_UP,
            **(tools if prefix.tools else {}),
            **({"session": session} if session else {}),
        }

    async def _read(self, reply: Reply, sentence: str) -> tuple[Wish, ...]:
        words, ending = reply
        self._calls = ending.calls
        if not ending.calls:
            self.messages += [words_message(words)] if words.strip() else []
            return (Wish("chat", text=words) if words.strip() else Wish("not_understood"),)
        self.messages.append(calls_message(ending.calls))
        return wishes_of(ending.calls, sentence, self._situation, (await self.briefing()).toolbox)


async def _complete(
    client: SidecarClient, body: dict[str, Any], on_words: Callable[[str], None] = lambda _: None
) -> Reply:
    words, ending = "", Ending((), is_cut_off=True)
    async for part in generate(client, body):
        if isinstance(part, str):
            words += part
            on_words(part)
        else:
            ending = part
    return words, ending
