"""Changes to the config entries that earlier releases stored."""

from datetime import timedelta
from types import MappingProxyType

from homeassistant.components.homeassistant.exposed_entities import (
    KNOWN_ASSISTANTS,
    async_expose_entity,
)
from homeassistant.components.sensor import SensorDeviceClass
from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from .assistants.pipelines import assistants_using
from .client.status import Role
from .const import CONF_ASSISTANT, DOMAIN
from .devices import identifier
from .flows.subentries import default_subentries

_LONGEST_SET_UP = timedelta(minutes=1)


@callback
def async_add_missing_agent(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Give an agent and a task to an entry that got none for want of a language model."""
    if entry.subentries or _began_with_llm(hass, entry) or _has_lost_an_agent(hass, entry):
        return
    for new in default_subentries():
        subentry = ConfigSubentry(
            data=MappingProxyType(dict(new["data"])),
            subentry_type=new["subentry_type"],
            title=new["title"],
            unique_id=None,
        )
        hass.config_entries.async_add_subentry(entry, subentry)


def _began_with_llm(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Return whether set-up found a language model, and so made an agent."""
    key = identifier(entry, Role.LLM)
    device = dr.async_get(hass).async_get_device_by_identifier(key, entry.entry_id)
    return device is not None and device.created_at - entry.created_at < _LONGEST_SET_UP


def _has_lost_an_agent(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Return whether the registry recalls a deleted agent that may have been this entry's."""
    return any(
        (deleted.domain, deleted.platform) == (Platform.CONVERSATION, DOMAIN)
        and deleted.created_at >= entry.created_at
        for deleted in er.async_get(hass).deleted_entities.values()
    )


@callback
def async_unexpose_sensors(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Hide the processors' temperatures, which Home Assistant has exposed as a room's would be."""
    for entity in er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id):
        if entity.original_device_class == SensorDeviceClass.TEMPERATURE:
            for assistant in KNOWN_ASSISTANTS:
                async_expose_entity(hass, assistant, entity.entity_id, False)


@callback
def async_note_assistant(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Store the id of the assistant that set-up made, which was known by its name."""
    for assistant in assistants_using(hass, entry):
        if assistant.name == entry.title:
            options = {**entry.options, CONF_ASSISTANT: assistant.id}
            hass.config_entries.async_update_entry(entry, options=options)
            return
