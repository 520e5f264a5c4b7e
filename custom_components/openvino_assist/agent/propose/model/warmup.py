"""Keeps the sidecar's copies of an agent's prefixes current, with no user having to wait for it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta

from homeassistant.const import EVENT_SERVICE_REGISTERED
from homeassistant.core import CALLBACK_TYPE, CoreState, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.start import async_at_started

from ....client.connection import SidecarClient
from ....client.errors import SidecarError
from ....client.status import Role
from ....const import LOGGER
from ....coordinator import SidecarCoordinator
from ...language import Language
from .briefing import Briefer
from .prompt import PROMPTS, Prefix

QUIET_SECONDS = 5
# Other APIs may change their tools without any event.
RECHECK_INTERVAL = timedelta(minutes=10)


class Warmer:
    """Registers the prefix whenever it has changed, or the sidecar has lost it."""

    def __init__(
        self,
        coordinator: SidecarCoordinator,
        name: str,
        briefer: Briefer,
        get_ready: Callable[[], Awaitable[Language]],
    ) -> None:
        self._hass: HomeAssistant = coordinator.hass
        self._coordinator, self._name, self._briefer = coordinator, name, briefer
        self._get_ready = get_ready
        self._sent: dict[str, Prefix] = {}
        self._too_large: set[str] = set()
        self._is_started = False  # The agent that a form tries its instructions on never is.
        self._sending = asyncio.Lock()
        self._model: str | None = None
        self._debouncer = Debouncer(
            self._hass, LOGGER, cooldown=QUIET_SECONDS, immediate=False, function=self._refresh
        )

    @callback
    def start(self) -> list[CALLBACK_TYPE]:
        """Begin to watch the sidecar and the tools, and return what stops it."""
        self._is_started = True
        return [
            self._hass.bus.async_listen(EVENT_SERVICE_REGISTERED, self.reconsider),
            async_track_time_interval(self._hass, self.reconsider, RECHECK_INTERVAL),
            self._coordinator.async_add_listener(self._on_status),
            async_at_started(self._hass, self._refresh),
            self._debouncer.async_shutdown,
        ]

    async def async_stop(self) -> None:
        """Register nothing more, and wait for what is on its way."""
        self._is_started = False
        async with self._sending:
            pass

    @callback
    def reconsider(self, *_: object) -> None:
        """Build the prefix anew: what it was built from has changed."""
        self._briefer.forget()
        self.schedule()

    @callback
    def schedule(self) -> None:
        """See to the prefix, once all has been quiet for a moment."""
        # While Home Assistant starts, the tools are incomplete and would push out the right prefix.
        if self._is_started and self._hass.state is CoreState.running:
            self._debouncer.async_schedule_call()

    @callback
    def _on_status(self) -> None:
        status = self._coordinator.data
        model = status.models.get(Role.LLM)
        known = [prefix["name"] for prefix in status.cache.prefixes] if status.cache else []
        is_lost = not self._sent or not self._sent.keys() <= {*known, *self._too_large}
        if model and (is_lost or model.name != self._model):
            self._sent = {}
            self.schedule()

    async def _refresh(self, *_: object) -> None:
        language = await self._get_ready()
        model = self._coordinator.data.models.get(Role.LLM)
        if model is None or not model.serving:
            return
        try:
            prefixes = (await self._briefer.brief(language)).prefixes
            async with self._sending:
                for prompt, prefix in prefixes.items():
                    name = f"{self._name}{PROMPTS[prompt]}"
                    if prefix != self._sent.get(name) and self._is_started:
                        await self._register(name, prefix)
                        self._sent[name], self._model = prefix, model.name
        except HomeAssistantError as err:
            LOGGER.debug("The prefix is not registered yet: %s", err)
            self._hass.loop.call_soon(self.schedule)

    async def _register(self, name: str, prefix: Prefix) -> None:
        client, path = self._coordinator.client, f"/api/prefixes/{name}"
        body = vars(prefix) | {"call_format": self._briefer.settings.call_format}
        size = await client.request("PUT", path, body | {"dry_run": True})
        if size["tokens"] <= size["budget"]:
            self._too_large.discard(name)
            await client.request("PUT", path, body)
        else:
            self._too_large.add(name)
            LOGGER.warning(
                "The agent's instructions and tools take %s tokens, and the model has room for %s. "
                "Shorten the instructions, or expose fewer scripts and tools",
                size["tokens"],
                size["budget"],
            )


async def async_forget(client: SidecarClient, name: str) -> None:
    """Let the sidecar drop the prefixes of an agent that is gone."""
    for ending in PROMPTS.values():
        with suppress(SidecarError):
            await client.request("DELETE", f"/api/prefixes/{name}{ending}")
