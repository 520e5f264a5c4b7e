"""Commands that wait for their time.

Home Assistant's timers hand the sentence to the built-in agent when they end, past the guard.
These hold the checked call instead, and work from any device.
"""

from collections.abc import Iterable
from datetime import datetime

import probatio
from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import llm
from homeassistant.helpers.event import async_call_later
from homeassistant.helpers.singleton import singleton

from ..const import DOMAIN, LOGGER


class Delays:
    """The waiting calls. Like timers, they outlive a reload but not a restart."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._waiting: dict[str, tuple[str | None, CALLBACK_TYPE]] = {}

    def add(self, seconds: int, api: llm.APIInstance, call: llm.ToolInput) -> None:
        """Make a call later, in the name of whoever asked."""

        async def run(_: datetime) -> None:
            del self._waiting[call.id]
            try:
                await api.async_call_tool(call)
            except (HomeAssistantError, probatio.Invalid) as err:
                LOGGER.warning("The delayed call of %s failed: %s", call.tool_name, err)

        cancel = async_call_later(self._hass, seconds, HassJob(run, cancel_on_shutdown=True))
        self._waiting[call.id] = (api.llm_context.device_id, cancel)

    def cancel(self, device_id: str | None) -> int:
        """Drop the calls that a device asked for, and return their number."""
        return self.drop([key for key, (by, _) in self._waiting.items() if by == device_id])

    def drop(self, calls: Iterable[str]) -> int:
        """Drop calls by their ids, and return the number that were still waiting."""
        keys = self._waiting.keys() & calls
        for key in keys:
            self._waiting.pop(key)[1]()
        return len(keys)


@callback
@singleton(f"{DOMAIN}_delays")
def async_get_delays(hass: HomeAssistant) -> Delays:
    """Return the delays of all agents."""
    return Delays(hass)
