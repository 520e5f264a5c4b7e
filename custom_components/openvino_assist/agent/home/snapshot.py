"""Keeps an indexed home for each language, until something that it was built from changes."""

import asyncio
from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import Any

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import (
    async_listen_entity_updates,
    async_should_expose,
)
from homeassistant.const import ATTR_DEVICE_CLASS, EVENT_STATE_CHANGED
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, State, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import intent
from homeassistant.util.event_type import EventType

from ..language import Language
from .entities import Entity, Place
from .index import Home

_BETWEEN_PAUSES = 200
_EVENTS: tuple[EventType[Any], ...] = (
    ar.EVENT_AREA_REGISTRY_UPDATED,
    dr.EVENT_DEVICE_REGISTRY_UPDATED,
    er.EVENT_ENTITY_REGISTRY_UPDATED,
    fr.EVENT_FLOOR_REGISTRY_UPDATED,
)


class HomeWatcher:
    """Gives out the home as the assistants may see it, after `amend` has been at it."""

    def __init__(
        self,
        hass: HomeAssistant,
        amend: Callable[[Home], Home] = lambda x: x,
        assistant: str = conversation.DOMAIN,
    ) -> None:
        self._hass, self._amend, self._assistant = hass, amend, assistant
        self._homes: dict[Language, Home] = {}

    @callback
    def start(self, on_change: Callable[[], None]) -> list[CALLBACK_TYPE]:
        """Begin to watch, and return what stops it."""

        @callback
        def changed(*_: object) -> None:
            self._homes = {}
            on_change()

        return [
            *(self._hass.bus.async_listen(event, changed) for event in _EVENTS),
            self._hass.bus.async_listen(EVENT_STATE_CHANGED, changed, _changes_a_description),
            async_listen_entity_updates(self._hass, self._assistant, changed),
        ]

    async def get(self, language: Language) -> Home:
        """Return the home, with its words in a language."""
        homes = self._homes  # A change meanwhile replaces this, and so drops what is built here.
        if language not in homes:
            parts = await self._collect()
            homes[language] = await self._hass.async_add_executor_job(
                lambda: self._amend(Home(language, *parts))
            )
        return homes[language]

    async def _collect(self) -> tuple[list[Entity], list[Place], list[Place]]:
        hass = self._hass
        floors = {
            floor.floor_id: Place(floor.floor_id, (floor.name, *sorted(floor.aliases)), floor.level)
            for floor in fr.async_get(hass).async_list_floors()
        }
        areas = {
            area.id: Place(
                area.id, (area.name, *sorted(area.aliases)), floor=floors.get(area.floor_id or "")
            )
            for area in ar.async_get(hass).async_list_areas()
        }
        entities = []
        states = sorted(hass.states.async_all(), key=attrgetter("entity_id"))
        for count, state in enumerate(states, 1):
            if count % _BETWEEN_PAUSES == 0:
                await asyncio.sleep(0)
            if async_should_expose(hass, self._assistant, state.entity_id):
                entry = er.async_get(hass).async_get(state.entity_id)
                aliases = intent.async_get_entity_aliases(hass, entry, state=state)
                names = tuple(dict.fromkeys(filter(None, (state.name, *aliases))))
                area = areas.get(async_area_of(hass, state.entity_id) or "")
                device = entry.device_id if entry else None
                entities.append(
                    Entity(hass, state.entity_id, names, _class_of(state), area, device)
                )
        return entities, list(areas.values()), list(floors.values())


@callback
def async_area_of(
    hass: HomeAssistant, entity_id: str | None, device_id: str | None = None
) -> str | None:
    """Return the id of an entity's area, or else of its device's or of another device's."""
    entry = er.async_get(hass).async_get(entity_id) if entity_id else None
    if entry and entry.area_id:
        return entry.area_id
    device = dr.async_get(hass).async_get((entry and entry.device_id) or device_id or "")
    return dr.async_get_effective_area_id(hass, device) if device else None


def _class_of(state: State) -> str:
    return str(state.attributes.get(ATTR_DEVICE_CLASS) or "")


@callback
def _changes_a_description(data: Mapping[str, Any]) -> bool:
    old, new = data["old_state"], data["new_state"]
    return old is None or new is None or (old.name, _class_of(old)) != (new.name, _class_of(new))
