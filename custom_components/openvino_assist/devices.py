"""The devices of an entry: the sidecar, its models and its processors."""

from collections.abc import Collection

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from .client.status import Processor, Role, Status
from .const import DOMAIN, NAME


def identifier(entry: ConfigEntry, part: str | None = None) -> tuple[str, str]:
    """Identify the sidecar's device, or that of a role or of a processor's id."""
    return DOMAIN, f"{entry.entry_id}_{part}" if part else entry.entry_id


@callback
def async_register_devices(hass: HomeAssistant, entry: ConfigEntry, status: Status) -> None:
    """Bring the registry in line with the status; it writes only what has changed."""
    registry = dr.async_get(hass)
    sidecar = registry.async_get_or_create(
        config_entry_id=entry.entry_id,
        identifiers={identifier(entry)},
        name=entry.title,
        manufacturer=NAME,
        model=f"Sidecar on {status.name}",
        sw_version=f"{status.version} (OpenVINO {status.openvino})",
        entry_type=dr.DeviceEntryType.SERVICE,
    )
    for role, model in status.models.items():
        registry.async_get_or_create(
            config_entry_id=entry.entry_id,
            identifiers={identifier(entry, role)},
            translation_key=role,
            translation_placeholders={"sidecar": entry.title},
            model=model.name,
            entry_type=dr.DeviceEntryType.SERVICE,
            via_device_id=sidecar.id,
        )
    for processor in status.processors:
        registry.async_get_or_create(
            config_entry_id=entry.entry_id,
            identifiers={identifier(entry, processor.id)},
            name=f"{entry.title} {short_name(processor, status)}",
            manufacturer=processor.vendor,
            model=processor.name,
            via_device_id=sidecar.id,
        )


def registered_roles(hass: HomeAssistant, entry: ConfigEntry) -> list[Role]:
    """Return the roles that have a device."""
    registry = dr.async_get(hass)
    return [
        role
        for role in Role
        if registry.async_get_device_by_identifier(identifier(entry, role), entry.entry_id)
    ]


@callback
def async_remove_unused_models(
    hass: HomeAssistant, entry: ConfigEntry, used: Collection[Role]
) -> None:
    """Remove the devices and speech entities of the roles that were turned off."""
    devices, entities = dr.async_get(hass), er.async_get(hass)
    for role in set(Role).difference(used):
        key = identifier(entry, role)
        if device := devices.async_get_device_by_identifier(key, entry.entry_id):
            devices.async_remove_device(device.id)
        if entity_id := entities.async_get_entity_id(role, DOMAIN, f"{entry.entry_id}_{role}"):
            entities.async_remove(entity_id)


def is_present(entry: ConfigEntry, status: Status, device: dr.DeviceEntry) -> bool:
    """Return whether the sidecar or a subentry still has what a device stands for."""
    parts = (None, *status.models, *(processor.id for processor in status.processors))
    present = {identifier(entry, part) for part in parts}
    present |= {(DOMAIN, subentry) for subentry in entry.subentries}
    return bool(present & device.identifiers)


def short_name(processor: Processor, status: Status) -> str:
    """Name a processor by its kind where that is enough, so that dashboards can be shared."""
    alone = sum(other.kind == processor.kind for other in status.processors) == 1
    return processor.kind.upper() if alone else f"{processor.kind.upper()} {processor.id}"
