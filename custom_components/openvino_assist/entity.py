"""Base classes: which device an entity belongs to, and when it is available."""

from typing import override

from homeassistant.config_entries import ConfigSubentry
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.update_coordinator import CoordinatorEntity

from .const import DOMAIN, NAME
from .coordinator import SidecarCoordinator
from .status import Kind


class SidecarEntity(CoordinatorEntity[SidecarCoordinator]):
    """An entity of the sidecar's own device, available while the sidecar answers."""

    _attr_has_entity_name = True

    def __init__(self, coordinator: SidecarCoordinator, key: str) -> None:
        super().__init__(coordinator)
        entry_id = coordinator.config_entry.entry_id
        self._attr_unique_id = f"{entry_id}_{key}"
        self._attr_device_info = DeviceInfo(identifiers={(DOMAIN, entry_id)})


class ServingEntity(SidecarEntity):
    """An entity that works through a model, and is available while that takes requests."""

    def __init__(self, coordinator: SidecarCoordinator, kind: Kind) -> None:
        super().__init__(coordinator, kind)
        self._kind = kind
        self._attr_translation_key = kind.value

    @property
    @override
    def available(self) -> bool:
        model = self.coordinator.data.models.get(self._kind)
        return super().available and model is not None and model.serving


class SubentryEntity(ServingEntity):
    """An agent or AI task: the one entity of a device that is named after its subentry."""

    _attr_name = None

    def __init__(self, coordinator: SidecarCoordinator, subentry: ConfigSubentry) -> None:
        super().__init__(coordinator, Kind.LLM)
        self.subentry = subentry
        self._attr_translation_key = subentry.subentry_type
        self._attr_unique_id = subentry.subentry_id
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, subentry.subentry_id)},
            name=subentry.title,
            manufacturer=NAME,
            entry_type=DeviceEntryType.SERVICE,
        )
