"""OpenVINO Assist: a local voice assistant whose models run in a sidecar."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.llm import async_register_api
from homeassistant.helpers.typing import ConfigType

from .agent.act import async_get_schedule
from .agent.options.ask_first import async_follow_renamings
from .agent.propose.model import async_forget
from .agent.stored.notes import async_get_notes
from .assistants.language import async_check_language, async_follow_language
from .assistants.pipelines import async_follow_entity_ids, async_retire_assistants
from .client.connection import SidecarClient
from .const import DOMAIN, NAME, SUBENTRY_AGENT
from .coordinator import OpenVinoConfigEntry, SidecarCoordinator, is_working
from .devices import async_register_devices, async_remove_unused_models, is_present
from .issues import async_sync_issues
from .llm import SkillsAPI
from .migration import async_add_missing_agent, async_note_assistant, async_unexpose_sensors
from .services import async_setup_services

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = [
    Platform.AI_TASK,
    Platform.BINARY_SENSOR,
    Platform.BUTTON,
    Platform.CALENDAR,
    Platform.CONVERSATION,
    Platform.SENSOR,
    Platform.STT,
    Platform.TTS,
]


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Set up what all entries share: the actions, the skills and what those have stored."""
    await async_get_schedule(hass)
    await async_get_notes(hass)
    async_register_api(hass, SkillsAPI(hass=hass, id=DOMAIN, name=f"{NAME} skills"))
    async_setup_services(hass)
    async_follow_renamings(hass)
    async_follow_entity_ids(hass)
    async_follow_language(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: OpenVinoConfigEntry) -> bool:
    """Connect to a sidecar. The entry loads without one, since its agent must exist."""
    coordinator = entry.runtime_data = SidecarCoordinator(hass, entry)
    await coordinator.async_refresh()
    roles, settings = coordinator.roles, _settings(entry)

    async def follow_settings(hass: HomeAssistant, entry: OpenVinoConfigEntry) -> None:
        if settings != _settings(entry):
            hass.config_entries.async_schedule_reload(entry.entry_id)

    @callback
    def follow_status() -> None:
        nonlocal roles
        async_sync_issues(hass, entry, coordinator.problems, are_all=coordinator.has_answered)
        if coordinator.has_answered:
            async_register_devices(hass, entry, coordinator.data)
        if roles != coordinator.roles:
            roles = coordinator.roles
            hass.config_entries.async_schedule_reload(entry.entry_id)

    follow_status()
    async_remove_unused_models(hass, entry, roles)
    # Listening before the platforms do means that a device exists before its entities.
    entry.async_on_unload(coordinator.async_add_listener(follow_status))
    entry.async_on_unload(entry.add_update_listener(follow_settings))
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    async_check_language(hass)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: OpenVinoConfigEntry) -> bool:
    """Disconnect from a sidecar. Its issues outlast a reload, so that ignored ones stay ignored."""
    async_sync_issues(hass, entry, [], are_all=entry.disabled_by is not None)
    async_check_language(hass)
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_migrate_entry(hass: HomeAssistant, entry: OpenVinoConfigEntry) -> bool:
    """Bring a stored entry up to date."""
    if entry.minor_version < 2:
        async_add_missing_agent(hass, entry)
        hass.config_entries.async_update_entry(entry, minor_version=2)
    if entry.minor_version < 3:
        async_unexpose_sensors(hass, entry)
        hass.config_entries.async_update_entry(entry, minor_version=3)
    if entry.minor_version < 4:
        async_note_assistant(hass, entry)
        hass.config_entries.async_update_entry(entry, minor_version=4)
    return True


async def async_remove_entry(hass: HomeAssistant, entry: OpenVinoConfigEntry) -> None:
    """Hand Assist back, end what waits for later, and let the sidecar drop the warm prompts."""
    await async_retire_assistants(hass, entry)
    async_check_language(hass)
    async_sync_issues(hass, entry, [], are_all=True)
    is_last = all(other is entry for other in hass.config_entries.async_entries(DOMAIN))
    schedule = await async_get_schedule(hass)
    await schedule.async_abandon(lambda job: is_last or job.caller.agent in entry.subentries)
    client = SidecarClient.of(hass, entry.data)
    for subentry in entry.subentries.values():
        if subentry.subentry_type == SUBENTRY_AGENT:
            await async_forget(client, subentry.subentry_id)


async def async_remove_config_entry_device(
    hass: HomeAssistant, entry: OpenVinoConfigEntry, device: dr.DeviceEntry
) -> bool:
    """Let the user delete a processor that is gone, which may be for a driver's fault alone."""
    return is_working(entry) and not is_present(entry, entry.runtime_data.data, device)


def _settings(entry: OpenVinoConfigEntry) -> object:
    """Return what the entities are built from. The options are read as they are needed."""
    return entry.title, entry.data, [subentry.as_dict() for subentry in entry.subentries.values()]
