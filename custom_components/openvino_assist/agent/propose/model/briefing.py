"""What the model is told ahead of the conversation, and on the side."""

from dataclasses import dataclass

from homeassistant.components import conversation
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers import llm, template
from homeassistant.util import dt as dt_util

from ....const import DOMAIN
from ...language import Language
from ...options.instructions import split_instructions
from ...options.settings import Settings
from ...tools import Toolbox
from .prompt import Prefix, build_prefixes


@dataclass(frozen=True)
class Briefing:
    """The prefix of each prompt, and the tools behind them."""

    toolbox: Toolbox
    prefixes: dict[str, Prefix]


class Briefer:
    """Builds briefings from one agent's settings."""

    def __init__(self, hass: HomeAssistant, settings: Settings) -> None:
        self._hass, self.settings = hass, settings
        self.fixed, self._changing = split_instructions(hass, settings.instructions)
        self._kept: dict[Language, Briefing] = {}

    @callback
    def forget(self) -> None:
        """Drop the briefings that were built from the home as it was."""
        self._kept = {}

    async def brief(self, language: Language, context: llm.LLMContext | None = None) -> Briefing:
        """Return the briefing for whoever speaks, or for a satellite that will."""
        kept, has_home = self._kept, self.settings.has_home
        if language in kept:
            return kept[language]
        # Building the Assist API walks the whole home. Another API may change without a sign.
        is_lasting = set(self.settings.apis) <= {llm.LLM_API_ASSIST}
        if context is None or is_lasting:
            context = llm.LLMContext(DOMAIN, Context(), language.code, conversation.DOMAIN, None)
        ids = await self._permitted(context)
        api = await llm.async_get_api(self._hass, ids, context) if ids else None
        # The Assist API's own prompt is what the verbs replace.
        guidance = [
            (api if api and len(ids) == 1 else await llm.async_get_api(self._hass, other, context))
            for other in ids
            if other != llm.LLM_API_ASSIST
        ]
        toolbox = Toolbox(api, beside_verbs=has_home)
        text = "\n".join(other.api_prompt for other in guidance)
        briefing = Briefing(
            toolbox, build_prefixes(self.fixed, text, toolbox, language, has_home=has_home)
        )
        if is_lasting:
            kept[language] = briefing
        return briefing

    async def notes(self, context: llm.LLMContext, extra: str | None) -> list[str]:
        """Return what changes from turn to turn, and so goes into the user's message."""
        notes = [extra or "", await async_render(self._hass, self._changing, context)]
        if not self.settings.has_home:
            notes.append(f"It is {dt_util.now():%A %Y-%m-%d %H:%M}")
        return [note.strip() for note in notes if note.strip()]

    async def _permitted(self, context: llm.LLMContext) -> list[str]:
        """Return the chosen APIs, less those for administrators if none is speaking."""
        user = await self._hass.auth.async_get_user(_user_id(context))
        # Home Assistant has had such APIs since 2026.12.
        apis = llm.async_get_apis(self._hass)
        reserved = {api.id for api in apis if getattr(api, "requires_admin", False)}
        return [
            api for api in self.settings.apis if api not in reserved or (user and user.is_admin)
        ]


async def async_render(hass: HomeAssistant, source: str, context: llm.LLMContext) -> str:
    """Return the part of the instructions that is a template."""
    user = await hass.auth.async_get_user(_user_id(context))
    variables = {
        "ha_name": hass.config.location_name,
        "user_name": user.name if user else None,
        "llm_context": context,
    }
    return str(template.Template(source, hass).async_render(variables, parse_result=False))


def _user_id(context: llm.LLMContext) -> str:
    return (context.context and context.context.user_id) or ""
