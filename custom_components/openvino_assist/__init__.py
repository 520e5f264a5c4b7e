"""OpenVINO Assist: a local voice assistant whose models run in a sidecar."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import device_registry as dr

from .const import DOMAIN, NAME
from .coordinator import OpenVinoConfigEntry, SidecarCoordinator

PLATFORMS = [Platform.AI_TASK, Platform.CONVERSATION, Platform.STT, Platform.TTS]


async def async_setup_entry(hass: HomeAssistant, entry: OpenVinoConfigEntry) -> bool:
    """Connect to a sidecar."""
    coordinator = entry.runtime_data = SidecarCoordinator(hass, entry)
    await coordinator.async_config_entry_first_refresh()
    dr.async_get(hass).async_get_or_create(
        config_entry_id=entry.entry_id,
        identifiers={(DOMAIN, entry.entry_id)},
        name=entry.title,
        manufacturer=NAME,
    )
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    entry.async_on_unload(entry.add_update_listener(_async_reload))
    return True


async def async_unload_entry(hass: HomeAssistant, entry: OpenVinoConfigEntry) -> bool:
    """Disconnect from a sidecar."""
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def _async_reload(hass: HomeAssistant, entry: OpenVinoConfigEntry) -> None:
    hass.config_entries.async_schedule_reload(entry.entry_id)
