"""Adds a sidecar to Home Assistant."""

from homeassistant.config_entries import ConfigFlow

from .const import DOMAIN


class OpenVinoConfigFlow(ConfigFlow, domain=DOMAIN):
    """Connects to a sidecar."""
