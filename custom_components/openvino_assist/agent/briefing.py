"""Builds an agent's prefix from its settings and the home, with or without a turn."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from homeassistant.components import conversation
from homeassistant.const import CONF_LLM_HASS_API, CONF_PROMPT
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import llm, template
from homeassistant.util import dt as dt_util

from ..const import CONF_CALL_FORMAT, DEFAULT_CALL_FORMAT, DOMAIN
from .home import Home, Place, async_area_of, async_get_home
from .prompt import LISTED_CHARACTERS, Prefix, build_prefix, split_instructions
from .tools import Toolbox


@dataclass(frozen=True)
class Briefing:
    """All that the model is told ahead of the conversation, and what stands behind it."""

    toolbox: Toolbox
    home: Home
    prefix: Prefix

    def area_of(
        self, hass: HomeAssistant, device_id: str | None, satellite_id: str | None
    ) -> Place | None:
        """Return the room of a satellite, which may differ from its device's."""
        entry = er.async_get(hass).async_get(satellite_id) if satellite_id else None
        area_id = (entry.area_id or async_area_of(hass, entry.device_id)) if entry else None
        area_id = area_id or async_area_of(hass, device_id)
        return next((area for area in self.home.areas if area.id == area_id), None)


class Briefer:
    """Holds one agent's settings."""

    def __init__(self, hass: HomeAssistant, settings: Mapping[str, Any]) -> None:
        self._hass = hass
        apis = settings.get(CONF_LLM_HASS_API) or []
        self.apis: list[str] = [apis] if isinstance(apis, str) else list(apis)
        self.call_format: str = settings.get(CONF_CALL_FORMAT, DEFAULT_CALL_FORMAT)
        self.prompt: str = settings.get(CONF_PROMPT) or llm.DEFAULT_INSTRUCTIONS_PROMPT
        self.characters = LISTED_CHARACTERS
        self._fixed, self._changing = split_instructions(hass, self.prompt)

    async def brief(self, api: llm.APIInstance | None) -> Briefing:
        """Return the briefing for a turn that has an API instance."""
        toolbox = Toolbox(api)
        home = async_get_home(self._hass, conversation.DOMAIN) if toolbox.has_home else Home()
        # The Assist API's own prompt is what the verbs and the device list replace.
        guidance = [
            (await llm.async_get_api(self._hass, other, self._nobody())).api_prompt
            if api is None or len(self.apis) > 1
            else api.api_prompt
            for other in self.apis
            if other != llm.LLM_API_ASSIST
        ]
        prefix = build_prefix(self._fixed, "\n".join(guidance), toolbox, home, self.characters)
        return Briefing(toolbox, home, prefix)

    async def brief_ahead(self) -> Briefing:
        """Return the briefing that the next turn will have."""
        api = await llm.async_get_api(self._hass, self.apis, self._nobody()) if self.apis else None
        return await self.brief(api)

    async def notes(
        self, context: llm.LLMContext, extra: str | None, *, has_clock: bool
    ) -> list[str]:
        """Return what changes from turn to turn, and so goes into the user's message."""
        notes = [extra or ""]
        if self._changing:
            user_id = context.context.user_id if context.context else None
            user = await self._hass.auth.async_get_user(user_id) if user_id else None
            variables = {
                "ha_name": self._hass.config.location_name,
                "user_name": user.name if user else None,
                "llm_context": context,
            }
            source = template.Template(self._changing, self._hass)
            notes.append(source.async_render(variables, parse_result=False))
        if not has_clock:
            notes.append(f"It is {dt_util.now():%A %Y-%m-%d %H:%M}")
        return [note.strip() for note in notes if note.strip()]

    def _nobody(self) -> llm.LLMContext:
        language = self._hass.config.language
        return llm.LLMContext(DOMAIN, Context(), language, conversation.DOMAIN, None)
