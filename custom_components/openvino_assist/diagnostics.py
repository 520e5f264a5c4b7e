"""Diagnostics, without the token, the host's name or anything that a person wrote or said."""

from dataclasses import asdict, replace
from typing import Any

from homeassistant.components.diagnostics import REDACTED, async_redact_data
from homeassistant.const import CONF_PROMPT, CONF_TOKEN, CONF_URL
from homeassistant.core import HomeAssistant

from .coordinator import OpenVinoConfigEntry

TO_REDACT = {CONF_PROMPT, CONF_TOKEN, CONF_URL}


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: OpenVinoConfigEntry
) -> dict[str, Any]:
    """Return the entry and, if the sidecar has ever answered, its last status and check-up."""
    coordinator = getattr(entry, "runtime_data", None)
    status = coordinator.data if coordinator and coordinator.has_answered else None
    doctor = None
    if coordinator and coordinator.last_update_success:
        doctor = await coordinator.client.request("GET", "/api/doctor")
    report = {
        "entry": dict(entry.data),
        "subentries": [
            {"type": subentry.subentry_type, "data": dict(subentry.data)}
            for subentry in entry.subentries.values()
        ],
        "reachable": bool(coordinator and coordinator.last_update_success),
        "status": status and asdict(replace(status, name=REDACTED)),
        "doctor": doctor,
    }
    return async_redact_data(report, TO_REDACT)
