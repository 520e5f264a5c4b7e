"""Buttons that restart a model, where it is or on the device that was asked for."""

from typing import override

from homeassistant.components.button import ButtonDeviceClass, ButtonEntity, ButtonEntityDescription
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .coordinator import OpenVinoConfigEntry
from .entity import ModelEntity

PARALLEL_UPDATES = 1

# Each key is also the last part of its route.
BUTTONS = (
    ButtonEntityDescription(
        key="restart", device_class=ButtonDeviceClass.RESTART, entity_category=EntityCategory.CONFIG
    ),
    ButtonEntityDescription(key="retry", entity_category=EntityCategory.CONFIG),
)


async def async_setup_entry(
    hass: HomeAssistant,
    entry: OpenVinoConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the buttons."""
    coordinator = entry.runtime_data
    async_add_entities(
        ModelButton(coordinator, role, description)
        for role in coordinator.roles
        for description in BUTTONS
    )


class ModelButton(ModelEntity, ButtonEntity):
    """Asks the sidecar to replace a model's worker."""

    @override
    async def async_press(self) -> None:
        path = f"/api/models/{self._part}/{self.entity_description.key}"
        await self.coordinator.client.request("POST", path)
        await self.coordinator.async_request_refresh()
