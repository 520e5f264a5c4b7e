"""The one config entry that the home's devices belong to."""

from typing import Any

from homeassistant.config_entries import ConfigFlow, ConfigFlowResult

from .const import DOMAIN


class SimulatedHomeFlow(ConfigFlow, domain=DOMAIN):
    """Creates the entry for a home configured in YAML."""

    async def async_step_import(self, data: dict[str, Any]) -> ConfigFlowResult:
        """Create the entry."""
        return self.async_create_entry(title="Simulated home", data={})
