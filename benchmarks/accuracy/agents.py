"""The agents under test. No other module of the benchmark knows how they work."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, override

from homeassistant.components import conversation
from homeassistant.components.conversation import trace
from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.const import CONF_PROMPT
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.util import dt as dt_util

from custom_components.openvino_assist.agent.act import Schedule, async_get_schedule
from custom_components.openvino_assist.agent.stored.notes import async_get_notes
from custom_components.openvino_assist.client.connection import SidecarClient
from devkit.core import add_agent, remove_agent, wait_until_warm
from devkit.home import Inventory

SOURCES = ("sentences", "parser", "model")


@dataclass(frozen=True)
class Queued:
    """Something that waits for its time: a command, or else an alarm or a reminder."""

    due: datetime
    is_command: bool
    opens: bool = False


class Agent:
    """Home Assistant's own agent, whose delayed commands are timers."""

    has_model = False

    def __init__(self, hass: HomeAssistant) -> None:
        self.hass = hass
        self.entity_id = conversation.HOME_ASSISTANT_AGENT

    def details(self) -> Mapping[str, Any]:
        """Return the `source`, `proposal`, `plan`, `verdict` and `timings` of the last turn."""
        return {"source": "sentences"}

    async def passes(self) -> int:
        """Return how many forward passes the language model has made so far."""
        return 0

    def queued(self) -> list[Queued]:
        """Return all that waits for its time, but for kitchen timers."""
        return [
            Queued(dt_util.now() + timedelta(seconds=timer.seconds_left), is_command=True)
            for timer in self.hass.data[TIMER_DATA].timers.values()
            if timer.conversation_command
        ]

    def timers(self) -> list[int]:
        """Return the whole length of each kitchen timer, with what was added or taken off."""
        timers = self.hass.data[TIMER_DATA].timers.values()
        return [timer.seconds for timer in timers if not timer.conversation_command]

    async def forget(self) -> None:
        """Drop all that a case has left behind."""
        timers = self.hass.data[TIMER_DATA]
        for timer in list(timers.timers):
            timers.cancel_timer(timer)


class OurAgent(Agent):
    """The agent of OpenVINO Assist."""

    def __init__(
        self,
        hass: HomeAssistant,
        entity_id: str,
        client: SidecarClient,
        schedule: Schedule,
        *,
        has_model: bool,
    ) -> None:
        super().__init__(hass)
        self.entity_id, self._client, self.has_model = entity_id, client, has_model
        self._schedule = schedule

    @override
    def details(self) -> Mapping[str, Any]:
        # The public `as_dict` would copy the whole chat log, tools and all.
        events = trace.async_get_traces()[-1]._events
        return next((e.data for e in events if e.data and "verdict" in e.data), {})

    @override
    def queued(self) -> list[Queued]:
        jobs = self._schedule.jobs.values()
        return [
            Queued(job.due, is_command=not job.rings, opens=job.opens) for job in jobs if job.due
        ]

    @override
    async def forget(self) -> None:
        await super().forget()
        await self._schedule.async_abandon(lambda _: True)
        self._schedule.rung.clear()
        notes = await async_get_notes(self.hass)
        await notes.texts.async_change(remove=notes.texts.items)
        await notes.phrases.async_change(remove=notes.phrases.items)

    @override
    async def passes(self) -> int:
        if not self.has_model:
            return 0
        model = (await self._client.request("GET", "/api/status"))["models"]["llm"]
        return int(model["metrics"].get("passes") or 0)


@asynccontextmanager
async def built_in_agent(hass: HomeAssistant, home: Inventory) -> AsyncIterator[Agent]:
    """Yield Home Assistant's own agent."""
    yield Agent(hass)


@asynccontextmanager
async def our_agent(
    hass: HomeAssistant, home: Inventory, *, url: str, token: str, sources: Sequence[str] | None
) -> AsyncIterator[Agent]:
    """Add our agent with the options that a home's fixtures give it, and yield it warm."""
    client = SidecarClient(async_get_clientsession(hass), url, token)
    models = (await client.request("GET", "/api/status"))["models"]
    has_model = "llm" in models and "model" in (sources or SOURCES)
    options = {
        CONF_PROMPT: home.get("instructions"),
        "ask_first": home.get("ask_first"),
        "sources": sources,
    }
    try:
        entity_id = await add_agent(hass, url, token, **{k: v for k, v in options.items() if v})
        if has_model:
            await wait_until_warm(hass)
        yield OurAgent(hass, entity_id, client, await async_get_schedule(hass), has_model=has_model)
    finally:
        await remove_agent(hass)
