"""The skills as an LLM API, which other agents can be given. Ours has them anyway."""

from typing import override

import probatio
from homeassistant.components.llm import LLMTools
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers import llm

from .agent.act.services import Caller, async_perform
from .agent.home import HomeWatcher, Scope, async_area_of
from .agent.language import load_language
from .agent.skill import Request
from .agent.unattended import async_asked_first
from .const import DOMAIN, NAME
from .skills import skills_for
from .skills.base import BaseSkill

LONGEST_REQUEST = 1000

_REQUEST = probatio.Required("request", description="The user's request, word for word")


class SkillTool(llm.Tool):
    """A skill. It reads the times and the numbers in a request by itself."""

    integration = DOMAIN
    parameters = probatio.Schema(
        {_REQUEST: probatio.All(str, probatio.Length(max=LONGEST_REQUEST))}
    )

    def __init__(self, skill: BaseSkill) -> None:
        self._skill = skill
        self.name, self.description = f"{DOMAIN}__{skill.key}", skill.description
        self.annotations = llm.ToolAnnotations(
            read_only=skill.is_read_only, destructive=not skill.is_read_only, open_world=False
        )

    @override
    async def async_call(
        self, hass: HomeAssistant, tool_input: llm.ToolInput, llm_context: llm.LLMContext
    ) -> llm.ToolResult:
        """Do what needs no confirmation: no guard stands before this."""
        text, caller = self.parameters(tool_input.tool_args)["request"], self._skill.caller
        language = await hass.async_add_executor_job(load_language, caller.language)
        home = await HomeWatcher(hass).get(language)
        area_id = async_area_of(hass, None, caller.device_id)
        scope = Scope(next((area for area in home.areas if area.id == area_id), None))
        errand = self._skill.read(Request(text, home, scope, is_chosen=True))
        if errand is None or (errand.deed and errand.unread):
            return llm.ToolResult({"error": "Say it in fewer and plainer words"}, error=True)
        if errand.opens or (errand.deed and async_asked_first(hass, errand.entities)):
            return llm.ToolResult({"error": f"Only the agent of {NAME} may do that"}, error=True)
        for action in errand.actions:
            await async_perform(hass, action, caller, llm_context.context or Context())
        speech = await errand.run() if errand.run else errand.reply
        return llm.ToolResult({"speech": speech}, error=errand.is_refusal)


class SkillsAPI(llm.API):
    """The skills that the home can use."""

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
    code = llm_context.language if llm_context.language != "*" else None
    user_id = llm_context.context.user_id if llm_context.context else None
    caller = Caller("", code or hass.config.language, llm_context.device_id, None, user_id)
    return LLMTools([SkillTool(skill) for skill in skills_for(hass, caller) if skill.is_usable()])
