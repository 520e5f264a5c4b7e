"""The skills as an LLM API, which other agents can be given. Ours has them anyway."""

from typing import Any, override

import probatio
from homeassistant.components.llm import LLMTools
from homeassistant.const import CONF_LLM_HASS_API, MATCH_ALL
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers import llm

from .agent.act import Caller, async_act
from .agent.guard import Allow, Ask, judge
from .agent.home import HomeWatcher
from .agent.intents import INTENTS, Intent, resolve
from .agent.language import load_language
from .agent.meaning import Meaning, Source
from .agent.options.ask_first import async_asked_by_any
from .agent.options.settings import Settings
from .agent.read import Slot, read_request
from .agent.say import replies
from .agent.situation import Memory, async_situation
from .const import CONF_ASK_FIRST, CONF_MEMORY, DOMAIN, NAME, SUBENTRY_AGENT

LONGEST_ARGUMENT = 1000
_SLOTS = {
    "target": "The name of the device, person or list",
    "place": "The room or floor",
    "value": "The level, figure, mode or option, with its unit",
    "time": "The time, day or period in the user's own words, such as 'tomorrow at 7'",
    "length": "The length of time, such as '10 minutes'",
    "was": "The time that it has now",
    "text": "Its text, in the user's own words",
    "unit": "The unit to convert from",
    "into": "The unit to convert into",
}


class SkillTool(llm.Tool):
    """An intent, with its slots and traits as parameters."""

    integration = DOMAIN

    def __init__(self, row: Intent) -> None:
        self._row = row
        self.name, self.description = f"{DOMAIN}__{row.name}", row.tool
        self.parameters = probatio.Schema(dict(map(_parameter, row.slots)))
        self.annotations = llm.ToolAnnotations(
            read_only=row.is_read_only, destructive=not row.is_read_only, open_world=False
        )

    @override
    async def async_call(
        self, hass: HomeAssistant, tool_input: llm.ToolInput, llm_context: llm.LLMContext
    ) -> llm.ToolResult:
        """Do what the guard allows at once: there is nobody for it to ask."""
        arguments, context = self.parameters(tool_input.tool_args), llm_context.context or Context()
        code = llm_context.language if llm_context.language != MATCH_ALL else None
        caller = Caller(
            "", code or hass.config.language, llm_context.device_id, None, context.user_id
        )
        language = await hass.async_add_executor_job(load_language, caller.language)
        home = await HomeWatcher(hass).get(language)
        situation = await async_situation(hass, home, caller, context, _settings(hass), Memory())
        slots = [Slot.of(name, text, home) for name, text in arguments.items() if name in _SLOTS]
        words = " ".join(slot.words for slot in slots)
        meaning = Meaning(
            Source.MODEL, (read_request(self._row.name, slots, arguments, home, words),)
        )
        verdict = judge(resolve(meaning, situation), meaning, situation)
        if isinstance(verdict, Ask) and verdict.steps:
            return llm.ToolResult({"error": f"Only the agent of {NAME} may do that"}, error=True)
        outcomes = await async_act(hass, verdict.steps, caller, context)
        has_failed = not isinstance(verdict, Allow) or any(o.failure for o in outcomes)
        speech = " ".join(replies(verdict, outcomes, situation))
        return llm.ToolResult({"speech": speech}, error=has_failed)


class SkillsAPI(llm.API):
    """The skills."""

    @override
    async def async_get_api_instance(self, llm_context: llm.LLMContext) -> llm.APIInstance:
        found = async_get_tools(self.hass, llm_context, self.id)
        return llm.APIInstance(self, "", llm_context, found.tools if found else [])


@callback
def async_get_tools(
    hass: HomeAssistant, llm_context: llm.LLMContext, api_id: str
) -> LLMTools | None:
    """Return the tools of our own API. In Assist they would lengthen every agent's prompt."""
    if api_id != DOMAIN:
        return None
    return LLMTools([SkillTool(row) for row in INTENTS.values() if row.tool])


def _parameter(slot: str) -> tuple[probatio.Optional, Any]:
    name, _, values = slot.partition("=")
    if values:
        return probatio.Optional(name), probatio.In(values.split("|"))
    text = probatio.All(probatio.Coerce(str), probatio.Length(max=LONGEST_ARGUMENT))
    return probatio.Optional(name, description=_SLOTS[name]), text


def _settings(hass: HomeAssistant) -> Settings:
    """Return the strictest of our agents' settings."""
    agents = [
        Settings.of(subentry.data)
        for entry in hass.config_entries.async_entries(DOMAIN)
        for subentry in entry.subentries.values()
        if subentry.subentry_type == SUBENTRY_AGENT
    ]
    return Settings.of(
        {
            CONF_LLM_HASS_API: llm.LLM_API_ASSIST,
            CONF_ASK_FIRST: async_asked_by_any(hass),
            CONF_MEMORY: all(agent.has_notes for agent in agents),
        }
    )
