"""The devices of an entry: the sidecar, its models and its processors."""

from homeassistant.core import callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from .const import DOMAIN, NAME
from .coordinator import SidecarCoordinator
from .status import Device, Kind, Status


def identifier(coordinator: SidecarCoordinator, part: str | None = None) -> tuple[str, str]:
    """Identify the sidecar's device, or that of a kind of model or a processor's id."""
    entry_id = coordinator.config_entry.entry_id
    return DOMAIN, f"{entry_id}_{part}" if part else entry_id


@callback
def async_register_devices(coordinator: SidecarCoordinator) -> None:
    """Bring the registry in line with the status; it writes only what has changed."""
    registry = dr.async_get(coordinator.hass)
    entry, status = coordinator.config_entry, coordinator.data
    sidecar = registry.async_get_or_create(
        config_entry_id=entry.entry_id,
        identifiers={identifier(coordinator)},
        name=entry.title,
        manufacturer=NAME,
        model=f"Sidecar on {status.name}",
        sw_version=f"{status.version} (OpenVINO {status.openvino})",
        entry_type=dr.DeviceEntryType.SERVICE,
    )
    for kind, model in status.models.items():
        registry.async_get_or_create(
            config_entry_id=entry.entry_id,
            identifiers={identifier(coordinator, kind)},
            translation_key=kind,
            translation_placeholders={"sidecar": entry.title},
            model=model.name,
            entry_type=dr.DeviceEntryType.SERVICE,
            via_device_id=sidecar.id,
        )
    for device in status.devices:
        registry.async_get_or_create(
            config_entry_id=entry.entry_id,
            identifiers={identifier(coordinator, device.id)},
            name=f"{entry.title} {_short_name(device, status)}",
            manufacturer=device.vendor,
            model=device.name,
            via_device_id=sidecar.id,
        )


@callback
def async_remove_unused_models(coordinator: SidecarCoordinator) -> None:
    """Remove the devices and speech entities of the kinds of model that were turned off."""
    devices, entities = dr.async_get(coordinator.hass), er.async_get(coordinator.hass)
    entry_id = coordinator.config_entry.entry_id
    for kind in set(Kind) - coordinator.data.models.keys():
        key = identifier(coordinator, kind)
        if device := devices.async_get_device_by_identifier(key, entry_id):
            devices.async_remove_device(device.id)
        if entity_id := entities.async_get_entity_id(kind, DOMAIN, f"{entry_id}_{kind}"):
            entities.async_remove(entity_id)


def is_present(coordinator: SidecarCoordinator, device: dr.DeviceEntry) -> bool:
    """Return whether the sidecar or a subentry still has what a device stands for."""
    status = coordinator.data
    parts = (None, *status.models, *(processor.id for processor in status.devices))
    present = {identifier(coordinator, part) for part in parts}
    present |= {(DOMAIN, subentry) for subentry in coordinator.config_entry.subentries}
    return bool(present & device.identifiers)


def _short_name(device: Device, status: Status) -> str:
    """Name a processor by its kind where that is enough, so that dashboards can be shared."""
    alone = sum(other.kind == device.kind for other in status.devices) == 1
    return device.kind.upper() if alone else f"{device.kind.upper()} {device.id}"
