"""The guard for an AI task, which has nobody to ask."""

from collections.abc import Sequence

from homeassistant.core import HomeAssistant, callback

from ..chat import Call
from ..const import DOMAIN
from .home import Entities, HomeWatcher
from .intents.tools import Unknowable, reach
from .language import load_language
from .settings import Settings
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
        if opens or async_asked_first(hass, entities):
            return False
    return True


@callback
def async_asked_first(hass: HomeAssistant, entities: Entities) -> bool:
    """Tell whether any agent lists one of some entities under "Ask first"."""
    listed = {
        entity_id
        for entry in hass.config_entries.async_entries(DOMAIN)
        for subentry in entry.subentries.values()
        for entity_id in Settings.of(subentry.data).ask_first
    }
    return any(listed.intersection(e.moved) for e in entities)
