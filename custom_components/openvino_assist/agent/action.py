"""A call into Home Assistant."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from homeassistant.core import HomeAssistant


@dataclass(frozen=True)
class Action:
    """A call, as data that can be stored."""

    kind: Literal["service", "intent", "tool", "sentence", "call_off", "read", "skill", "ring"]
    name: str
    data: Mapping[str, Any] = field(default_factory=dict)
    entity_id: str | None = None

    def weakens_a_panel(self, hass: HomeAssistant) -> bool:
        """Tell whether it arms a lesser mode, which switches off sensors that are watching now."""
        mode = self.name.partition("alarm_control_panel.alarm_arm_")[2]
        panel = hass.states.get(self.entity_id or "")
        is_armed_otherwise = panel is not None and panel.state not in ("disarmed", f"armed_{mode}")
        return is_armed_otherwise and mode not in ("", "away")
