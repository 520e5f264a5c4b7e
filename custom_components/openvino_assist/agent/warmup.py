"""Keeps the sidecar's copy of an agent's prefix current, with no user having to wait for it."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from typing import Any

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_listen_entity_updates
from homeassistant.const import EVENT_SERVICE_REGISTERED, EVENT_STATE_CHANGED
from homeassistant.core import CALLBACK_TYPE, CoreState, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.start import async_at_started
from homeassistant.util.event_type import EventType

from ..client import SidecarClient
from ..const import LOGGER
from ..coordinator import SidecarCoordinator
from ..errors import SidecarError
from ..status import Role
from .briefing import Briefer
from .prompt import LISTED_CHARACTERS, Prefix, tail

SATELLITES = "assist_satellite"
QUIET_SECONDS = 5
# Other APIs may change their tools without any event.
RECHECK_INTERVAL = timedelta(minutes=10)
_MOST_TAILS = 64
_EVENTS: tuple[EventType[Any] | str, ...] = (
    ar.EVENT_AREA_REGISTRY_UPDATED,
    dr.EVENT_DEVICE_REGISTRY_UPDATED,
    er.EVENT_ENTITY_REGISTRY_UPDATED,
    fr.EVENT_FLOOR_REGISTRY_UPDATED,
    EVENT_SERVICE_REGISTERED,
)


class Warmer:
    """Registers the prefix whenever it has changed, or the sidecar has lost it."""

    def __init__(
        self, hass: HomeAssistant, coordinator: SidecarCoordinator, name: str, briefer: Briefer
    ) -> None:
        self._hass, self._coordinator, self._name, self._briefer = hass, coordinator, name, briefer
        self._path = f"/api/prefixes/{name}"
        self._sent: dict[str, Any] | None = None
        self._fits = True
        self._model: str | None = None
        self._debouncer = Debouncer(
            hass, LOGGER, cooldown=QUIET_SECONDS, immediate=False, function=self._refresh
        )

    @callback
    def start(self) -> list[CALLBACK_TYPE]:
        """Begin to watch the home, and return what stops it."""
        hass = self._hass
        return [
            *(hass.bus.async_listen(event, self._schedule) for event in _EVENTS),
            hass.bus.async_listen(EVENT_STATE_CHANGED, self._schedule, _changes_a_name),
            async_listen_entity_updates(hass, conversation.DOMAIN, self._schedule),
            async_track_time_interval(hass, self._schedule, RECHECK_INTERVAL),
            self._coordinator.async_add_listener(self._on_status),
            async_at_started(hass, self._refresh),
            self._debouncer.async_shutdown,
        ]

    @callback
    def notice(self, prefix: Prefix) -> None:
        """Catch up with a prefix that a turn has used."""
        if not self._sent or Prefix(self._sent["messages"], self._sent["tools"]) != prefix:
            self._schedule()

    @callback
    def _schedule(self, *_: object) -> None:
        # While Home Assistant starts, the home is incomplete and would push out the right prefix.
        if self._hass.state is CoreState.running:
            self._debouncer.async_schedule_call()

    @callback
    def _on_status(self) -> None:
        status = self._coordinator.data
        model = status.models.get(Role.LLM)
        known = [prefix["name"] for prefix in status.cache.prefixes] if status.cache else []
        if (self._fits and self._name not in known) or (model and model.name != self._model):
            self._sent = None
            self._schedule()

    async def _refresh(self, *_: object) -> None:
        model = self._coordinator.data.models.get(Role.LLM)
        if model is None or not model.serving:
            return
        try:
            if await self._body() != self._sent:
                await self._register()
                self._model = model.name
        except HomeAssistantError as err:
            LOGGER.debug("The prefix is not registered yet: %s", err)
            self._hass.loop.call_soon(self._schedule)

    async def _register(self) -> None:
        """List fewer devices until the prefix is within the model's budget."""
        client = self._coordinator.client
        self._briefer.characters = LISTED_CHARACTERS
        while True:
            body = await self._body()
            size = await client.request("PUT", self._path, body | {"dry_run": True})
            if size["tokens"] <= size["budget"] or not self._briefer.characters:
                break
            self._briefer.characters //= 4
        self._fits = size["tokens"] <= size["budget"]
        if not self._fits:
            LOGGER.warning(
                "The agent's instructions and tools take %s tokens, and the model has room for %s. "
                "Shorten the instructions, or expose fewer scripts and tools",
                size["tokens"],
                size["budget"],
            )
        else:
            await client.request("PUT", self._path, body)
        self._sent = body

    async def _body(self) -> dict[str, Any]:
        briefing = await self._briefer.brief_ahead()
        satellites = self._hass.states.async_entity_ids(SATELLITES) if briefing.home.devices else []
        tails = {tail(briefing.area_of(self._hass, None, satellite)) for satellite in satellites}
        return {
            "messages": briefing.prefix.messages,
            "tools": briefing.prefix.tools,
            "call_format": self._briefer.call_format,
            "tails": sorted(filter(None, tails))[:_MOST_TAILS],
        }


async def async_forget(client: SidecarClient, name: str) -> None:
    """Let the sidecar drop the prefix of an agent that is gone."""
    with suppress(SidecarError):
        await client.request("DELETE", f"/api/prefixes/{name}")


@callback
def _changes_a_name(data: Mapping[str, Any]) -> bool:
    old, new = data["old_state"], data["new_state"]
    return old is None or new is None or old.name != new.name
