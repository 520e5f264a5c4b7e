"""The conversation agent."""

import asyncio
from contextlib import suppress
from typing import Any, Literal, override

from homeassistant.components import conversation
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import chat_session, intent
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .agent.briefing import Briefer, Briefing
from .agent.history import Memory
from .agent.house import House
from .agent.language import Language, load_language
from .agent.lookup import Lookup
from .agent.model import user_message
from .agent.prompt import tail
from .agent.reader import Reading
from .agent.replies import Replies
from .agent.targets import Situation
from .agent.turn import Turn
from .agent.voice import Voice
from .agent.warmup import SATELLITES, Warmer, async_forget
from .const import DOMAIN, SUBENTRY_AGENT
from .coordinator import OpenVinoConfigEntry, SidecarCoordinator
from .entity import SubentryEntity
from .errors import SidecarError, SidecarRefusal

PARALLEL_UPDATES = 0
# Someone who stands by a satellite would rather hear "not yet" than silence.
SATELLITE_WAIT = 20


async def async_setup_entry(
    hass: HomeAssistant, entry: OpenVinoConfigEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add an entity for each agent."""
    for subentry in entry.subentries.values():
        if subentry.subentry_type == SUBENTRY_AGENT:
            agent = OpenVinoAgent(entry.runtime_data, subentry)
            add_entities([agent], config_subentry_id=subentry.subentry_id)


class OpenVinoAgent(SubentryEntity, conversation.ConversationEntity):
    """Acts and answers with the sidecar's language model."""

    _attr_supports_streaming = True

    def __init__(self, coordinator: SidecarCoordinator, subentry: ConfigSubentry) -> None:
        super().__init__(coordinator, subentry)
        self._briefer = Briefer(coordinator.hass, subentry.data)
        self._warmer = Warmer(coordinator.hass, coordinator, subentry.subentry_id, self._briefer)
        self._memories: dict[str, Memory] = {}
        self._conversations: dict[str, str] = {}  # The last one of each satellite.
        if self._briefer.apis:
            self._attr_supported_features = conversation.ConversationEntityFeature.CONTROL

    @property
    @override
    def supported_languages(self) -> Literal["*"]:
        return MATCH_ALL

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        for stop in self._warmer.start():
            self.async_on_remove(stop)

    @override
    async def async_will_remove_from_hass(self) -> None:
        await super().async_will_remove_from_hass()
        if self.subentry.subentry_id not in self.coordinator.config_entry.subentries:
            await async_forget(self.coordinator.client, self.subentry.subentry_id)

    @override
    async def async_prepare(self, language: str | None = None) -> None:
        """Ready the session of each satellite that is listening, while the person speaks."""
        await self._language(language)
        await asyncio.sleep(0)  # The satellite's state follows the pipeline's first event.
        listening = [
            s.entity_id for s in self.hass.states.async_all(SATELLITES) if s.state == "listening"
        ]
        for satellite in listening:
            with suppress(HomeAssistantError):
                briefing = await self._briefer.brief_ahead()
                session = self._conversations.get(satellite, "")
                memory = self._memories.get(session)
                body = self._options(briefing, session if memory else None) | {
                    "messages": [*briefing.prefix.messages, *(memory.messages if memory else ())],
                    "tools": briefing.prefix.tools,
                    "tail": (memory or Memory()).opening(
                        tail(briefing.area_of(self.hass, None, satellite)), ()
                    ),
                }
                await self.coordinator.client.request("POST", "/api/prepare", body)

    @override
    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        try:
            await chat_log.async_provide_llm_data(
                user_input.as_llm_context(DOMAIN),
                self._briefer.apis,
                self._briefer.prompt,
                user_input.extra_system_prompt,
            )
        except conversation.ConverseError as err:
            return err.as_conversation_result()
        turn = await self._begin(user_input, chat_log)
        response = intent.IntentResponse(user_input.language)
        start = len(turn.memory.messages) - 1
        try:
            await turn.run()
        except SidecarError as err:
            turn.voice.say(_explain(err))
            response.async_set_error(intent.IntentResponseErrorCode.UNKNOWN, turn.voice.said)
            if not turn.outcomes:
                del turn.memory.messages[start:]
                turn.memory.tail, turn.memory.notes = "", frozenset()
        else:
            response.async_set_speech(turn.voice.said)
            response.async_set_results(_targets(turn, failed=False), _targets(turn, failed=True))
        turn.voice.finish()
        turn.memory.seen = chat_log.content[-1]
        return conversation.ConversationResult(
            response, chat_log.conversation_id, chat_log.continue_conversation
        )

    async def _begin(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> Turn:
        """Gather what a turn needs, and add the user's message to the conversation's memory."""
        hass, session = self.hass, chat_log.conversation_id
        language = await self._language(user_input.language)
        briefing = await self._briefer.brief(chat_log.llm_api)
        self._warmer.notice(briefing.prefix)
        area = briefing.area_of(hass, user_input.device_id, user_input.satellite_id)
        notes = await self._briefer.notes(
            user_input.as_llm_context(DOMAIN),
            chat_log.extra_system_prompt,
            has_clock=briefing.toolbox.has_home,
        )
        memory = self._memory(session)
        memory.catch_up(chat_log.content[:-1], briefing.home)
        situation = Situation(briefing.home, area, memory.recent)
        reading = Reading.of(user_input.text, situation, language, memory)
        opening = memory.opening(tail(area), notes)
        memory.messages.append(user_message(f"{opening} {reading.for_model}".strip()))
        memory.tail, memory.notes, memory.seen = tail(area), frozenset(notes), chat_log.content[-1]
        options = self._options(briefing, session)
        if user_input.satellite_id:
            self._conversations[user_input.satellite_id] = session
            options["max_wait"] = SATELLITE_WAIT
        house = House(hass, chat_log, self.entity_id, briefing.toolbox)
        replies = Replies(hass, language)
        return Turn(
            client=self.coordinator.client,
            options=options,
            prefix=briefing.prefix,
            toolbox=briefing.toolbox,
            reading=reading,
            memory=memory,
            house=house,
            lookup=Lookup(hass, house, replies, user_input.context, language.is_english),
            replies=replies,
            voice=Voice(chat_log, self.entity_id),
        )

    def _memory(self, session: str) -> Memory:
        """Return a conversation's memory, which lasts as long as its chat session."""
        if session not in self._memories:
            self._memories[session] = Memory()

            def forget() -> None:
                del self._memories[session]

            if current := chat_session.current_session.get():
                current.async_on_cleanup(forget)
        return self._memories[session]

    def _options(self, briefing: Briefing, session: str | None) -> dict[str, Any]:
        return {
            "call_format": self._briefer.call_format,
            "priority": "voice",
            "prefix_messages": len(briefing.prefix.messages),
        } | ({"session": session} if session else {})

    async def _language(self, code: str | None) -> Language:
        code = self.hass.config.language if code in (None, MATCH_ALL) else code
        return await self.hass.async_add_executor_job(load_language, code)


def _explain(error: SidecarError) -> str:
    if isinstance(error, SidecarRefusal) and error.code == "warming_up":
        return "I'm still warming up. Please try again in a moment."
    return f"{str(error).rstrip('.')}."


def _targets(turn: Turn, *, failed: bool) -> list[intent.IntentResponseTarget]:
    return [
        intent.IntentResponseTarget(
            device.name, intent.IntentResponseTargetType.ENTITY, device.entity_id
        )
        for outcome in turn.outcomes
        if (device := outcome.step.device)
        and bool(outcome.failure) == failed
        and not outcome.step.delay
    ]
