"""Base classes: which device an entity belongs to, and when it is available."""

from asyncio import Semaphore
from collections.abc import Callable, Sequence
from typing import Any, override

from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback, EntityPlatform
from homeassistant.helpers.translation import async_get_cached_translations
from homeassistant.helpers.update_coordinator import CoordinatorEntity
from homeassistant.util import slugify

from .client.status import Model, Role
from .const import DOMAIN, NAME
from .coordinator import SidecarCoordinator
from .devices import identifier, short_name


class SidecarEntity(CoordinatorEntity[SidecarCoordinator]):
    """An entity of the sidecar's own device, available while the sidecar answers."""

    _attr_has_entity_name = True

    def __init__(self, coordinator: SidecarCoordinator, key: str) -> None:
        super().__init__(coordinator)
        self._attr_unique_id = f"{coordinator.config_entry.entry_id}_{key}"
        entry = coordinator.config_entry
        self._attr_device_info = DeviceInfo(identifiers={identifier(entry)}, name=entry.title)

    @override
    @callback
    def add_to_platform_start(
        self, hass: HomeAssistant, platform: EntityPlatform, parallel_updates: Semaphore | None
    ) -> None:
        """Suggest the English id in every language, since the dashboard and the docs name it."""
        super().add_to_platform_start(hass, platform, parallel_updates)
        name = self._english("entity", f"{platform.domain}.{self.translation_key}")
        if name and not self.entity_id:
            self.entity_id = f"{platform.domain}.{slugify(f'{self._device_name()} {name}')}"

    def _device_name(self) -> str:
        """Return its device's name in English."""
        return self.coordinator.config_entry.title

    def _english(self, category: str, key: str) -> str:
        texts = async_get_cached_translations(self.hass, "en", category, DOMAIN)
        return texts.get(f"component.{DOMAIN}.{category}.{key}.name", "")


class ServingEntity(SidecarEntity):
    """An entity that works through a model, and is available while that takes requests."""

    def __init__(self, coordinator: SidecarCoordinator, role: Role) -> None:
        super().__init__(coordinator, role)
        self._role = role
        self._attr_translation_key = role.value

    @property
    @override
    def available(self) -> bool:
        return self.coordinator.serves(self._role)


class SubentryEntity(SidecarEntity):
    """An agent or AI task: the one entity of a device that is named after its subentry."""

    _attr_name = None

    def __init__(self, coordinator: SidecarCoordinator, subentry: ConfigSubentry) -> None:
        super().__init__(coordinator, subentry.subentry_id)
        self.subentry = subentry
        self._attr_translation_key = subentry.subentry_type
        self._attr_unique_id = subentry.subentry_id
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, subentry.subentry_id)},
            name=subentry.title,
            manufacturer=NAME,
            entry_type=DeviceEntryType.SERVICE,
        )

    @property
    @override
    def available(self) -> bool:
        """Return True: a voice assistant needs its agent, which does plain commands by itself."""
        return True


class PartEntity(SidecarEntity):
    """An entity of the device that stands for a model or a processor."""

    def __init__(
        self, coordinator: SidecarCoordinator, part: str, description: EntityDescription
    ) -> None:
        super().__init__(coordinator, f"{part}_{description.key}")
        self.entity_description = description
        self._part = part
        self._attr_translation_key = description.key
        self._attr_device_info = DeviceInfo(
            identifiers={identifier(coordinator.config_entry, part)}
        )


class ModelEntity(PartEntity):
    """Reports on a model, whatever state that is in."""

    @property
    def model(self) -> Model:
        """Return the model's latest status."""
        return self.coordinator.data.models[Role(self._part)]

    @property
    @override
    def available(self) -> bool:
        return super().available and self._part in self.coordinator.data.models

    @override
    def _device_name(self) -> str:
        return self._english("device", self._part).format(sidecar=super()._device_name())


class ProcessorEntity(PartEntity):
    """Shows one of a processor's readings, and is unavailable while that can't be read."""

    @property
    def reading(self) -> Any:
        """Return the latest reading, if there is one."""
        processor = next((p for p in self.coordinator.data.processors if p.id == self._part), None)
        return processor and processor.sensors.get(self.entity_description.key)

    @property
    @override
    def available(self) -> bool:
        return super().available and self.reading is not None

    @override
    def _device_name(self) -> str:
        status = self.coordinator.data
        processor = next(each for each in status.processors if each.id == self._part)
        return f"{super()._device_name()} {short_name(processor, status)}"


@callback
def async_add_readings(
    coordinator: SidecarCoordinator,
    async_add_entities: AddConfigEntryEntitiesCallback,
    factory: Callable[[SidecarCoordinator, str, EntityDescription], ProcessorEntity],
    descriptions: Sequence[EntityDescription],
) -> None:
    """Give each reading its entity when it first has a value; load takes two samples."""
    added: set[tuple[str, str]] = set()
    registry, entry = dr.async_get(coordinator.hass), coordinator.config_entry

    def is_deleted(part: str) -> bool:
        key = identifier(entry, part)
        return registry.async_get_device_by_identifier(key, entry.entry_id) is None

    @callback
    def add_new() -> None:
        added.difference_update([(part, key) for part, key in added if is_deleted(part)])
        new = {
            (processor.id, description.key): factory(coordinator, processor.id, description)
            for processor in coordinator.data.processors
            for description in descriptions
            if processor.sensors.get(description.key) is not None
            and (processor.id, description.key) not in added
        }
        added.update(new)
        if new:
            async_add_entities(new.values())

    add_new()
    entry.async_on_unload(coordinator.async_add_listener(add_new))
