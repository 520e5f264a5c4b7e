"""Waits for changes in the home, with the triggers of Home Assistant's automations."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import CALLBACK_TYPE, Context, HomeAssistant, State
from homeassistant.helpers.trigger import async_initialize_triggers, async_validate_trigger_config

from ...const import DOMAIN, LOGGER, NAME
from ..rule import Trigger
from .job import present

_NO_STATES = (STATE_UNAVAILABLE, STATE_UNKNOWN)


def holds(trigger: Trigger, state: State | None) -> bool | None:
    """Tell whether a state is what a trigger waits for, if that can be told."""
    if state is None or state.state in _NO_STATES:
        return None
    if trigger.states:
        return (state.state in trigger.states) != trigger.is_negated
    try:
        figure = float(state.attributes[trigger.attribute] if trigger.attribute else state.state)
    except (KeyError, TypeError, ValueError):
        return None
    is_above = trigger.above is None or figure > trigger.above
    return is_above and (trigger.below is None or figure < trigger.below)


async def async_watch(
    hass: HomeAssistant, triggers: Sequence[Trigger], fire: Callable[[State], Awaitable[None]]
) -> CALLBACK_TYPE:
    """Call a function whenever a trigger comes to hold, and return what stops that."""

    async def on_trigger(variables: dict[str, Any], context: Context | None = None) -> None:
        change = variables["trigger"]
        # After a restart or a return from unavailable, nobody knows that anything has happened.
        if holds(triggers[int(change["idx"])], change["from_state"]) is False:
            await fire(change["to_state"])

    configs = await async_validate_trigger_config(hass, [_config(hass, t) for t in triggers])
    stop = await async_initialize_triggers(hass, configs, on_trigger, DOMAIN, NAME, LOGGER.log)
    return stop or (lambda: None)


def _config(hass: HomeAssistant, trigger: Trigger) -> dict[str, Any]:
    config: dict[str, Any] = {"platform": "state", "entity_id": present(hass, trigger.entity_id)}
    if trigger.is_negated:
        config |= {"from": list(trigger.states), "not_to": [*trigger.states, *_NO_STATES]}
    elif trigger.states:
        config["to"] = list(trigger.states)
    else:
        limits = {"above": trigger.above, "below": trigger.below, "attribute": trigger.attribute}
        config |= {key: limit for key, limit in limits.items() if limit not in (None, "")}
        config["platform"] = "numeric_state"
    return config | ({"for": trigger.seconds} if trigger.seconds else {})
