"""The entities that move only after a yes, through new ids and "Show as"."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from homeassistant.const import CONF_ENTITY_ID
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ...const import CONF_ASK_FIRST, DOMAIN

_SHOWN_AS = "switch_as_x"


@callback
def async_ask_first(hass: HomeAssistant, listed: Iterable[str]) -> frozenset[str]:
    """Return some entities together with the switches behind them, and what those are shown as."""
    found, registry = set(listed), er.async_get(hass)
    for entry in hass.config_entries.async_entries(_SHOWN_AS) if found else ():
        switch = er.async_resolve_entity_id(registry, entry.options[CONF_ENTITY_ID]) or ""
        shown = er.async_entries_for_config_entry(registry, entry.entry_id)
        if found & (same := {switch, *(entity.entity_id for entity in shown)}):
            found |= same
    return frozenset(found)


@callback
def async_asked_by_any(hass: HomeAssistant) -> frozenset[str]:
    """Return what any of the agents asks about first."""
    entries = hass.config_entries.async_entries(DOMAIN)
    lists = (s.data.get(CONF_ASK_FIRST, ()) for e in entries for s in e.subentries.values())
    return async_ask_first(hass, (entity_id for listed in lists for entity_id in listed))


@callback
def async_follow_renamings(hass: HomeAssistant) -> None:
    """Keep every agent's list true when an entity gets a new id."""
    hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, partial(_rename, hass), _is_a_renaming)


@callback
def _is_a_renaming(data: Mapping[str, Any]) -> bool:
    return "old_entity_id" in data


@callback
def _rename(hass: HomeAssistant, event: Event[Any]) -> None:
    old, new = event.data["old_entity_id"], event.data["entity_id"]
    for entry in hass.config_entries.async_entries(DOMAIN):
        for subentry in list(entry.subentries.values()):
            if old in (listed := subentry.data.get(CONF_ASK_FIRST, ())):
                renamed = [new if entity_id == old else entity_id for entity_id in listed]
                data = {**subentry.data, CONF_ASK_FIRST: renamed}
                hass.config_entries.async_update_subentry(entry, subentry, data=data)
