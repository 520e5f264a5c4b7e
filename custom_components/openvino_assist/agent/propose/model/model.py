"""The exchange with the language model during one turn."""

from collections.abc import Callable, Sequence
from typing import Any

from homeassistant.components import conversation
from homeassistant.exceptions import HomeAssistantError

from ....client.chat import (
    Call,
    Message,
    calls_message,
    result_message,
    user_message,
    words_message,
)
from ....client.status import Role
from ....const import DOMAIN
from ....coordinator import SidecarCoordinator
from ...meaning import Meaning, Request, Source
from ...read import Utterance
from ...situation import Situation
from .briefing import Briefer, Briefing
from .calls import meaning_of
from .guesses import Guesses, Reply, complete
from .prompt import CALLS, TALK

# Whoever waits for an answer would rather hear "not yet" than silence.
LONGEST_WARM_UP = 20


class NoModel(HomeAssistantError):
    """No language model is set up."""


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
        self.messages: dict[str, list[Message]] = {}

    @property
    def is_set_up(self) -> bool:
        """Tell whether the sidecar has a language model, or may have one."""
        is_absent = self._coordinator.has_answered and Role.LLM not in self._coordinator.roles
        return not is_absent and Source.MODEL in self._situation.settings.sources

    async def briefing(self) -> Briefing:
        """Return the turn's prefixes and tools."""
        if self._briefing is None:
            self._briefing = await self._briefer.brief(self._situation.language, self._context)
        return self._briefing

    async def propose(self, utterance: Utterance) -> Meaning:
        """Return what the model's calls make of a sentence."""
        if CALLS not in (await self.briefing()).prefixes:
            return Meaning(Source.MODEL, (Request("chat"),))
        body = await self._begin(CALLS, utterance)
        reply = await self._guesses.take(body) or await complete(self._coordinator.client, body)
        return await self._read(reply, utterance, is_first=True)

    async def follow(
        self, utterance: Utterance, results: Sequence[str], on_words: Callable[[str], None]
    ) -> Meaning:
        """Give the model its tools' results, pass on its words, and return its further calls."""
        self.messages[CALLS] += [result_message(c, "\n".join(results)) for c in self._calls[:1]]
        reply = await complete(self._coordinator.client, await self._body(CALLS), on_words)
        meaning = await self._read(reply, utterance, is_first=False)
        return meaning if self._calls else Meaning(Source.MODEL)

    async def talk(self, utterance: Utterance, on_words: Callable[[str], None]) -> None:
        """Pass on the model's own answer to a sentence."""
        if TALK not in (await self.briefing()).prefixes:  # It has answered beside its tools.
            on_words(self.messages[CALLS][-1].get("content") or "")
            return
        body = await self._begin(TALK, utterance)
        guessed = await self._guesses.take(body, on_words)
        words, _ = guessed or await complete(self._coordinator.client, body, on_words)
        self.messages[TALK].append(words_message(words))

    async def guess(self, utterance: Utterance, *, is_talk: bool = False) -> None:
        """Start on the first request for a sentence that is likely to come."""
        briefing = await self.briefing()
        prompt = TALK if is_talk and not briefing.toolbox.tools else CALLS
        if prompt in briefing.prefixes:
            self._guesses.start(await self._begin(prompt, utterance))

    def drop_guesses(self) -> None:
        """Stop working on this conversation's earlier words."""
        for prompt in (CALLS, TALK):
            self._guesses.drop(self._session(prompt))

    async def prepare(self) -> None:
        """Have the conversation so far computed, while the person is still speaking."""
        for prompt in self._situation.memory.messages if self.is_set_up else ():
            await self._coordinator.client.request("POST", "/api/prepare", await self._body(prompt))

    async def _begin(self, prompt: str, utterance: Utterance) -> dict[str, Any]:
        if not self.is_set_up:
            raise NoModel
        told = [str(m["content"]) for m in self._situation.memory.messages.get(prompt, ())]
        notes = await self._briefer.notes(self._context, self._speaker.extra_system_prompt)
        last = next((text for text in reversed(told) if text.startswith("(")), "")
        new = [f"({note})" for note in notes]
        new = [] if all(note in last for note in new) else new
        self.messages[prompt] = [user_message("\n".join((*new, utterance.text)))]
        return await self._body(prompt)

    async def _body(self, prompt: str) -> dict[str, Any]:
        prefix = (await self.briefing()).prefixes[prompt]
        earlier, session = self._situation.memory.messages.get(prompt, ()), self._session(prompt)
        return {
            "messages": [*prefix.messages, *earlier, *self.messages.get(prompt, ())],
            "prefix_messages": len(prefix.messages),
            "call_format": self._situation.settings.call_format,
            "priority": "voice",
            "max_wait": LONGEST_WARM_UP,
            **({"tools": prefix.tools, "tool_choice": "auto"} if prefix.tools else {}),
            **({"session": session} if session else {}),
        }

    def _session(self, prompt: str) -> str | None:
        key = self._speaker.conversation_id
        return key and (key if prompt == CALLS else f"{key}-{prompt}")

    async def _read(self, reply: Reply, utterance: Utterance, *, is_first: bool) -> Meaning:
        words, ending = reply
        self._calls = ending.calls
        if not ending.calls:
            self.messages[CALLS] += [words_message(words)] if words.strip() else []
            requests = (Request("chat"),) if words.strip() else ()
            return Meaning(Source.MODEL, requests, unused=utterance.mentions)
        self.messages[CALLS].append(calls_message(ending.calls))
        toolbox = (await self.briefing()).toolbox
        return meaning_of(ending.calls, utterance, self._situation.home, toolbox, is_first=is_first)
