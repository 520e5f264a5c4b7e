"""Tries an agent's instructions before they are saved."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from homeassistant.components import conversation
from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import llm

from ..agent.agent import Agent
from ..agent.home import HomeWatcher
from ..agent.options.instructions import definitions, nicknames, split_instructions
from ..agent.propose.model.briefing import async_render
from ..agent.propose.routines import read_routine
from ..agent.situation import Memory
from ..const import DOMAIN, SUBENTRY_AGENT
from ..coordinator import SidecarCoordinator


async def async_try_template(hass: HomeAssistant, instructions: str) -> None:
    """Raise TemplateError if the instructions would fail in a turn."""
    context = llm.LLMContext(DOMAIN, Context(), hass.config.language, conversation.DOMAIN, None)
    await async_render(hass, split_instructions(hass, instructions)[1], context)


async def async_readings(
    coordinator: SidecarCoordinator, data: Mapping[str, Any]
) -> dict[str, str]:
    """Return the nicknames, the routines and what is only partly understood, as lists."""
    hass = coordinator.hass
    subentry = ConfigSubentry(
        data=MappingProxyType(data), subentry_type=SUBENTRY_AGENT, title="", unique_id=None
    )
    speaker = conversation.ConversationInput(
        "", Context(), None, None, None, hass.config.language, ""
    )
    agent = Agent(coordinator, subentry)
    turn = await agent.turn(speaker, conversation.ChatLog(hass, ""), Memory())
    instructions, language = agent.settings.instructions, turn.situation.language
    home = await HomeWatcher(hass).get(language)
    named = list(nicknames(home, instructions))
    found = {
        "nicknames": [f"{name} → {entity.name}" for name, entity in named],
        "routines": [],
        "unclear": [],
    }
    for definition in definitions(instructions, language):
        if not any(name in (definition.name, *definition.parts) for name, _ in named):
            routine = await read_routine(definition, turn.proposer.read_command)
            parts = routine.failed or [part for part, _ in routine.understood]
            if routine.understood:
                key = "unclear" if routine.failed else "routines"
                found[key].append(f"{definition.name} → {'; '.join(parts)}")
    if not any(found.values()):
        return {}
    return {
        key: "\n".join(f"- `{line.replace('`', '')}`" for line in lines) or "–"
        for key, lines in found.items()
    }
