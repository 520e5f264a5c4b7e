"""Carries out a job whose time has come, with nobody there to ask."""

import asyncio
from dataclasses import replace

from homeassistant.core import Context, HomeAssistant

from ...const import DOMAIN, LOGGER
from ..home import Entity
from ..options.ask_first import async_ask_first
from ..options.settings import Settings
from ..plan import Action
from .job import Job, present
from .results import async_has_arrived
from .rights import async_rights
from .ringing import async_ring
from .services import async_begin, async_perform, is_reachable

_ARMING = "alarm_control_panel.alarm_arm_"


async def async_may_start(hass: HomeAssistant, job: Job) -> bool:
    """Tell whether a job is as harmless, and as much its user's right, as when it was left."""
    moved, listed = job.moved(hass), set[str]()
    for entry in hass.config_entries.async_entries(DOMAIN):
        if agent := entry.subentries.get(job.caller.agent):
            if entry.disabled_by:
                return False
            listed |= async_ask_first(hass, Settings.of(agent.data).ask_first)
    if job.triggers and any(listed.intersection(Entity(hass, key, ()).moved) for key in moved):
        return False
    if not job.opens and any(_weakens_a_panel(hass, action) for action in job.actions):
        return False
    if job.closings and not any(is_reachable(hass, key) for key in moved):
        return False
    return job.rings or (await async_rights(hass, job.caller.user_id)).may_control(moved)


async def async_run(hass: HomeAssistant, job: Job, context: Context) -> tuple[Action, ...]:
    """Take a job's actions, those of each entity in order, and return the ones that failed."""
    lanes: dict[str | None, list[Action]] = {}
    for action in job.actions:
        lanes.setdefault(action.entity_id, []).append(action)

    async def run_lane(actions: list[Action]) -> list[Action]:
        return [action for action in actions if not await _succeeds(hass, action, job, context)]

    failed = await asyncio.gather(*await async_begin(hass, map(run_lane, lanes.values())))
    return tuple(action for lane in failed for action in lane)


async def _succeeds(hass: HomeAssistant, action: Action, job: Job, context: Context) -> bool:
    if action.entity_id:
        action = replace(action, entity_id=present(hass, action.entity_id))
    try:
        if action.kind == "ring":
            await async_ring(hass, action, job.caller)
        else:
            await async_perform(hass, action, job.caller, context, hidden_too=job.is_closing)
            await async_has_arrived(hass, action, job.caller)
    except Exception as err:  # A service is any integration's code.
        LOGGER.warning("%s failed for %s: %r", action.name, action.entity_id, err)
        return False
    return True


def _weakens_a_panel(hass: HomeAssistant, action: Action) -> bool:
    """Tell whether it arms a lesser mode, which switches off sensors that are watching now."""
    mode = action.name.partition(_ARMING)[2]
    panel = hass.states.get(present(hass, action.entity_id or ""))
    is_armed_otherwise = panel is not None and panel.state not in ("disarmed", f"armed_{mode}")
    return is_armed_otherwise and mode not in ("", "away")
