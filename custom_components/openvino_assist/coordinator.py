"""Polls the sidecar's status."""

from datetime import timedelta
from typing import override

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ConfigEntryAuthFailed
from homeassistant.helpers.update_coordinator import DataUpdateCoordinator, UpdateFailed

from .client import SidecarClient
from .const import DOMAIN, LOGGER
from .errors import SidecarAuthError, SidecarError
from .status import Status

# Faults must show within seconds, and the sidecar answers from memory.
UPDATE_INTERVAL = timedelta(seconds=3)

type OpenVinoConfigEntry = ConfigEntry[SidecarCoordinator]


class SidecarCoordinator(DataUpdateCoordinator[Status]):
    """Holds the client and the latest status of one sidecar."""

    config_entry: OpenVinoConfigEntry

    def __init__(self, hass: HomeAssistant, entry: OpenVinoConfigEntry) -> None:
        super().__init__(
            hass,
            LOGGER,
            config_entry=entry,
            name=entry.title,
            update_interval=UPDATE_INTERVAL,
            always_update=False,
        )
        self.client = SidecarClient.of(hass, entry.data)

    @override
    async def _async_update_data(self) -> Status:
        try:
            return await self.client.status()
        except SidecarAuthError as err:
            raise ConfigEntryAuthFailed(
                translation_domain=DOMAIN, translation_key=err.translation_key
            ) from err
        except SidecarError as err:
            raise UpdateFailed(
                translation_domain=DOMAIN,
                translation_key=err.translation_key,
                translation_placeholders=err.translation_placeholders,
            ) from err
