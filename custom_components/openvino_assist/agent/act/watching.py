"""Waits for changes in the home, with the triggers of Home Assistant's automations."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta
from functools import partial
from typing import Any

from homeassistant.const import ATTR_DEVICE_CLASS, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import CALLBACK_TYPE, Context, HomeAssistant, State
from homeassistant.helpers.event import async_track_same_state
from homeassistant.helpers.trigger import async_initialize_triggers, async_validate_trigger_config
from homeassistant.util import dt as dt_util

from ...const import DOMAIN, LOGGER, NAME
from ..rule import Trigger
from .job import present

_NO_STATES = (STATE_UNAVAILABLE, STATE_UNKNOWN)


def are_met(hass: HomeAssistant, triggers: Sequence[Trigger]) -> bool | None:
    """Tell whether one trigger of each group holds now, if that can be told."""
    groups: dict[int, set[bool | None]] = {}
    for trigger in triggers:
        state = hass.states.get(present(hass, trigger.entity_id))
        is_so = _holds(trigger, state)
        if is_so and state and trigger.is_condition:
            is_so = (dt_util.utcnow() - state.last_changed).total_seconds() >= trigger.seconds
        groups.setdefault(trigger.group, set()).add(is_so)
    failing = [found for found in groups.values() if True not in found]
    return None if failing and {False} not in failing else not failing


async def async_watch(
    hass: HomeAssistant,
    triggers: Sequence[Trigger],
    fire: Callable[[State], Awaitable[None]],
    counts_now: bool,
) -> CALLBACK_TYPE:
    """Call a function whenever some triggers come to hold, and return what stops that."""
    waking = [trigger for trigger in triggers if not trigger.is_condition]
    counts: dict[Trigger, CALLBACK_TYPE] = {}

    async def notice(trigger: Trigger) -> None:
        state = hass.states.get(present(hass, trigger.entity_id))
        if state and are_met(hass, [other for other in triggers if other.group != trigger.group]):
            await fire(state)

    async def on_trigger(variables: dict[str, Any], context: Context | None = None) -> None:
        trigger, old = waking[int(variables["trigger"]["idx"])], variables["trigger"]["from_state"]
        # After a restart or a return from unavailable, nobody knows that anything has happened.
        if _holds(trigger, old) is not False:
            return
        if trigger.seconds:
            outlast(trigger)
        else:
            await notice(trigger)

    def outlast(trigger: Trigger) -> None:
        """Count from now. A trigger's own `for` would start over between "opening" and "open"."""
        counts.pop(trigger, lambda: None)()
        counts[trigger] = async_track_same_state(
            hass,
            timedelta(seconds=trigger.seconds),
            partial(notice, trigger),
            lambda _, __, state: bool(_holds(trigger, state)),
            present(hass, trigger.entity_id),
        )

    configs = await async_validate_trigger_config(hass, [_config(hass, t) for t in waking])
    stop = await async_initialize_triggers(hass, configs, on_trigger, DOMAIN, NAME, LOGGER.log)
    for trigger in waking:
        if counts_now and trigger.seconds and _has_begun(hass, trigger):
            outlast(trigger)

    def stop_all() -> None:
        for each in filter(None, (stop, *counts.values())):
            each()

    return stop_all


def _has_begun(hass: HomeAssistant, trigger: Trigger) -> bool:
    """Tell whether it holds already. An appliance that draws no power has not just finished."""
    state = hass.states.get(present(hass, trigger.entity_id))
    is_a_meter = state and state.attributes.get(ATTR_DEVICE_CLASS) == "power"
    return bool(_holds(trigger, state)) and not (is_a_meter and trigger.below is not None)


def _holds(trigger: Trigger, state: State | None) -> bool | None:
    """Tell whether a state is what a trigger waits for, if that can be told."""
    if state is None or state.state == STATE_UNAVAILABLE:
        return None
    if trigger.is_event:
        return False
    if state.state == STATE_UNKNOWN:
        return None
    if trigger.states:
        return (state.state in trigger.states) != trigger.is_negated
    try:
        figure = float(state.attributes[trigger.attribute] if trigger.attribute else state.state)
    except (KeyError, TypeError, ValueError):
        return None
    is_above = trigger.above is None or figure > trigger.above
    return is_above and (trigger.below is None or figure < trigger.below)


def _config(hass: HomeAssistant, trigger: Trigger) -> dict[str, Any]:
    config: dict[str, Any] = {"platform": "state", "entity_id": present(hass, trigger.entity_id)}
    if trigger.is_event:
        config["not_to"] = list(_NO_STATES)
    elif trigger.is_negated:
        config |= {"from": list(trigger.states), "not_to": [*trigger.states, *_NO_STATES]}
    elif trigger.states:
        config["to"] = list(trigger.states)
    else:
        limits = {"above": trigger.above, "below": trigger.below, "attribute": trigger.attribute}
        config |= {key: limit for key, limit in limits.items() if limit not in (None, "")}
        config["platform"] = "numeric_state"
    return config
