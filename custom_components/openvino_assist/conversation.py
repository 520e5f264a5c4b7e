"""The conversation agent's entity."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import Literal, override

from homeassistant.components import conversation
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import MATCH_ALL
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import chat_session, intent
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .agent.act import async_get_schedule
from .agent.agent import Agent
from .agent.propose.model import async_forget
from .agent.turns.foresight import Foresight, foresee
from .agent.turns.report import report
from .agent.turns.turn import Turn
from .assistants.pipelines import async_stand_in, async_take_back
from .const import SUBENTRY_AGENT
from .coordinator import OpenVinoConfigEntry, SidecarCoordinator
from .entity import SubentryEntity

PARALLEL_UPDATES = 0
SATELLITES = "assist_satellite"


async def async_setup_entry(
    hass: HomeAssistant, entry: OpenVinoConfigEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add an entity for each agent."""
    for subentry in entry.subentries.values():
        if subentry.subentry_type == SUBENTRY_AGENT:
            agent = OpenVinoAgent(entry.runtime_data, subentry)
            add_entities([agent], config_subentry_id=subentry.subentry_id)


class OpenVinoAgent(SubentryEntity, conversation.ConversationEntity):
    """Understands with the sidecar's parser, and talks with its language model."""

    _attr_supports_streaming = True

    def __init__(self, coordinator: SidecarCoordinator, subentry: ConfigSubentry) -> None:
        super().__init__(coordinator, subentry)
        self.agent = Agent(coordinator, subentry)
        self._conversations: dict[str | None, str] = {}  # The last one of each device.
        self._rehearsals: dict[str | None, Turn] = {}  # At each device's last pause.
        if self.agent.settings.apis:
            self._attr_supported_features = conversation.ConversationEntityFeature.CONTROL

    @property
    @override
    def supported_languages(self) -> Literal["*"]:
        return MATCH_ALL

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        for stop in self.agent.start(self.entity_id):
            self.async_on_remove(stop)
        await async_take_back(self.hass, self.entity_id)

    @override
    async def async_will_remove_from_hass(self) -> None:
        await super().async_will_remove_from_hass()
        await self.agent.async_stop()
        entry, key = self.coordinator.config_entry, self.subentry.subentry_id
        if key not in entry.subentries or entry.disabled_by or not self.enabled:
            await async_stand_in(self.hass, self.entity_id)
            schedule = await async_get_schedule(self.hass)
            is_gone = key not in entry.subentries  # A disabled one keeps what waits.
            await schedule.async_abandon(
                lambda job: job.caller.agent == key and (is_gone or job.is_closing)
            )
            await async_forget(self.coordinator.client, key)

    @override
    async def async_prepare(self, language: str | None = None) -> None:
        """Ready the conversation of each satellite that is listening, while the person speaks."""
        await asyncio.sleep(0)  # The satellite's state follows the pipeline's first event.
        registry = er.async_get(self.hass)
        for state in self.hass.states.async_all(SATELLITES):
            if state.state == "listening" and (entry := registry.async_get(state.entity_id)):
                turn = await self.async_rehearsal(language or MATCH_ALL, entry.device_id)
                with suppress(HomeAssistantError):
                    await turn.proposer.model.prepare()

    async def async_foresee(
        self, text: str, language: str, device_id: str | None, satellite_id: str | None = None
    ) -> Foresight:
        """Tell what a turn would make of words that are still being spoken."""
        turn = await self.async_rehearsal(language, device_id, satellite_id)
        self._rehearsals[device_id] = turn
        return await foresee(turn, text)

    async def async_rehearsal(
        self, language: str, device_id: str | None, satellite_id: str | None = None
    ) -> Turn:
        """Return a turn as a device's next one would be, to be considered but never taken."""
        current = chat_session.current_session.get()  # A pipeline's, while that listens.
        session = current.conversation_id if current else self._conversations.get(device_id)
        speaker = conversation.ConversationInput(
            "", Context(), session, device_id, satellite_id, language, self.entity_id
        )
        log = conversation.ChatLog(self.hass, "")
        return await self.agent.turn(speaker, log, self.agent.memories.peek(session))

    @override
    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        memory = self.agent.memories.take(chat_log)
        if user_input.device_id:
            self._conversations[user_input.device_id] = chat_log.conversation_id
        speaker = replace(user_input, conversation_id=chat_log.conversation_id)
        turn = await self.agent.turn(speaker, chat_log, memory)
        if rehearsal := self._rehearsals.pop(user_input.device_id, None):
            turn.proposer.take_over(rehearsal.proposer)
        await turn.take(user_input.text)
        turn.voice.finish()
        self.agent.memories.keep(chat_log, turn)
        chat_log.async_trace(report(turn, user_input.text))
        return conversation.ConversationResult(
            _response(turn, user_input.language),
            chat_log.conversation_id,
            chat_log.continue_conversation,
        )


def _response(turn: Turn, language: str) -> intent.IntentResponse:
    def targets(*, failed: bool) -> list[intent.IntentResponseTarget]:
        kind = intent.IntentResponseTargetType.ENTITY
        return [
            intent.IntentResponseTarget(entity.name, kind, entity.entity_id)
            for outcome in turn.outcomes
            if outcome.step.action and not outcome.step.moment
            if bool(outcome.failure) == failed
            for entity in outcome.step.entities
        ]

    response = intent.IntentResponse(language)
    if turn.has_failed and not turn.voice.has_streamed:
        response.async_set_error(intent.IntentResponseErrorCode.UNKNOWN, turn.voice.said)
    else:
        response.async_set_speech(turn.voice.said)
        response.async_set_results(targets(failed=False), targets(failed=True))
    return response
