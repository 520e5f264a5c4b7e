"""A home of the `demo` integration's entities and our limited ones, which can be put back."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from copy import copy
from typing import Any
from unittest.mock import patch

from homeassistant.components import demo
from homeassistant.components.demo import lock, valve
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import async_get_platforms
from homeassistant.setup import async_setup_component

from devkit.home import SimulatedHome, async_add_home, load_inventory
from devkit.home.inventory import LIMITED_HOME

from .sentences import ITEM

_DOMAINS = "binary_sensor button climate cover fan humidifier light lock media_player number select"
_DOMAINS += " sensor siren switch vacuum valve water_heater weather"
_LIST = {"id": "todo.errands", "name": "Errands", "attributes": {"todo_items": [ITEM]}}


class MixedHome:
    """The two kinds of entity, as they were at the start."""

    def __init__(self, hass: HomeAssistant, simulated: SimulatedHome) -> None:
        self.hass, self.simulated = hass, simulated
        platforms = async_get_platforms(hass, demo.DOMAIN)
        self._demo = [
            (entity, _copied(vars(entity))) for p in platforms for entity in p.entities.values()
        ]
        for entity, _ in self._demo:
            async_expose_entity(hass, "conversation", entity.entity_id, True)
        ours = [key for key in simulated.entities if not key.startswith("assist_satellite")]
        self.entity_ids = [*ours, *(entity.entity_id for entity, _ in self._demo)]

    def snapshot(self) -> dict[str, dict[str, Any]]:
        """Return each entity's state and attributes, without what only tells the time."""
        states = filter(None, map(self.hass.states.get, self.entity_ids))
        return {
            state.entity_id: {"state": "" if state.domain in ("scene", "button") else state.state}
            | {k: v for k, v in state.attributes.items() if not k.startswith("media_position")}
            for state in states
        }

    async def reset(self) -> None:
        """Halt what moves, and put everything back."""
        for entity, saved in self._demo:
            for name in ("async_stop_cover", "async_stop_cover_tilt"):
                if halt := getattr(entity, name, None):
                    await halt()
            vars(entity).clear()
            vars(entity).update(_copied(saved))
            entity.async_write_ha_state()
        self.simulated.reset()
        await self.hass.async_block_till_done()


def _copied(values: dict[str, Any]) -> dict[str, Any]:
    return {k: copy(v) if isinstance(v, dict | list) else v for k, v in values.items()}


@asynccontextmanager
async def mixed_home(hass: HomeAssistant) -> AsyncIterator[MixedHome]:
    """Yield the home, whose locks and valves take no time."""
    with (
        patch.object(demo, "COMPONENTS_WITH_CONFIG_ENTRY_DEMO_PLATFORM", _DOMAINS.split()),
        patch.object(lock, "LOCK_UNLOCK_DELAY", 0),
        patch.object(valve, "OPEN_CLOSE_DELAY", 0),
    ):
        inventory = load_inventory(LIMITED_HOME)
        inventory["entities"].append(_LIST)
        simulated = await async_add_home(hass, inventory)
        if not await async_setup_component(hass, demo.DOMAIN, {}):
            raise RuntimeError("Home Assistant could not set up its demo")
        await hass.async_block_till_done()
        yield MixedHome(hass, simulated)
