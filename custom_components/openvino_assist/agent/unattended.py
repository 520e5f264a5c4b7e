"""The guard for an AI task, which has nobody to ask."""

from collections.abc import Sequence

from homeassistant.core import HomeAssistant

from ..client.chat import Call
from .home import HomeWatcher
from .intents.tools import Unknowable, reach
from .language import load_language
from .options.ask_first import async_asked_by_any
from .tools import Toolbox


async def async_may_run(hass: HomeAssistant, calls: Sequence[Call], toolbox: Toolbox) -> bool:
    """Tell whether calls open nothing, and leave alone what any agent must ask about first."""
    assert toolbox.api is not None
    language = await hass.async_add_executor_job(load_language, hass.config.language)
    home = await HomeWatcher(hass, assistant=toolbox.api.llm_context.assistant).get(language)
    for call in (call for call in calls if call.name in toolbox.tools):
        try:
            entities, opens = reach(toolbox.tools[call.name], call.arguments, home)
        except Unknowable:
            return False
        if opens or any(async_asked_by_any(hass).intersection(e.moved) for e in entities):
            return False
    return True
