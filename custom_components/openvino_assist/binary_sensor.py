"""Binary sensors for the sidecar, the models and the processors."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import override

from homeassistant.components.binary_sensor import (
    BinarySensorDeviceClass,
    BinarySensorEntity,
    BinarySensorEntityDescription,
)
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .client.status import Model, Role, Status
from .coordinator import OpenVinoConfigEntry
from .entity import ModelEntity, ProcessorEntity, SidecarEntity, async_add_readings

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class ModelFlagDescription(BinarySensorEntityDescription):
    """Says how to read a flag."""

    roles: tuple[Role, ...] = tuple(Role)
    value_fn: Callable[[Model, Status], bool]


MODEL_FLAGS = (
    ModelFlagDescription(key="fallback", value_fn=lambda model, _: model.fallback),
    ModelFlagDescription(
        key="cache_warm",
        roles=(Role.LLM,),
        value_fn=lambda _, status: status.cache is not None and status.cache.warm,
    ),
)

PROCESSOR_FLAGS = (
    BinarySensorEntityDescription(key="throttled"),
    BinarySensorEntityDescription(key="resizable_bar", entity_category=EntityCategory.DIAGNOSTIC),
)


async def async_setup_entry(
    hass: HomeAssistant,
    entry: OpenVinoConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the binary sensors."""
    coordinator = entry.runtime_data
    async_add_entities(
        [ConnectedFlag(coordinator, "connected"), ProblemFlag(coordinator, "problem")]
    )
    async_add_entities(
        ModelFlag(coordinator, role, description)
        for role in coordinator.roles
        for description in MODEL_FLAGS
        if role in description.roles
    )
    async_add_readings(coordinator, async_add_entities, ProcessorFlag, PROCESSOR_FLAGS)


class SidecarFlag(SidecarEntity, BinarySensorEntity):
    """A flag about the sidecar itself, which matters most while that is away."""

    @property
    @override
    def available(self) -> bool:
        return True


class ConnectedFlag(SidecarFlag):
    """On while the sidecar answers."""

    _attr_device_class = BinarySensorDeviceClass.CONNECTIVITY
    _attr_translation_key = "connected"

    @property
    @override
    def is_on(self) -> bool:
        return self.coordinator.last_update_success


class ProblemFlag(SidecarFlag):
    """On while the sidecar has a repair issue: one trigger for a notification."""

    _attr_device_class = BinarySensorDeviceClass.PROBLEM

    @property
    @override
    def is_on(self) -> bool:
        return bool(self.coordinator.problems)


class ModelFlag(ModelEntity, BinarySensorEntity):
    """A flag about a model."""

    entity_description: ModelFlagDescription

    @property
    @override
    def is_on(self) -> bool:
        return self.entity_description.value_fn(self.model, self.coordinator.data)


class ProcessorFlag(ProcessorEntity, BinarySensorEntity):
    """A processor's reading."""

    @property
    @override
    def is_on(self) -> bool:
        return bool(self.reading)
