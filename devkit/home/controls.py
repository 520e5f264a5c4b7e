"""Simulated selects, numbers and alarm panels."""

from collections.abc import Mapping
from typing import Any, ClassVar

from homeassistant.components import alarm_control_panel as alarm
from homeassistant.components import number, select
from homeassistant.exceptions import ServiceValidationError

from .entity import SimulatedEntity

Values = Mapping[str, Any]


class Select(SimulatedEntity, select.SelectEntity):
    """A choice among `options`."""

    def settle(self, state: str | None, given: Values) -> None:
        """Take on an option."""
        self.assign(current_option=state or self.values.get("current_option"))

    async def async_select_option(self, option: str) -> None:
        """Choose an option."""
        self.change(current_option=option)


class Number(SimulatedEntity, number.NumberEntity):
    """A number between `min` and `max`."""

    renamed: ClassVar[Mapping[str, str]] = {
        "min": "native_min_value",
        "max": "native_max_value",
        "step": "native_step",
        "unit_of_measurement": "native_unit_of_measurement",
    }

    def settle(self, state: str | None, given: Values) -> None:
        """Take on a value."""
        if state is not None:
            self.assign(native_value=float(state))

    async def async_set_native_value(self, value: float) -> None:
        """Set the value."""
        self.change(native_value=value)


class AlarmPanel(SimulatedEntity, alarm.AlarmControlPanelEntity):
    """An alarm panel. With a `code` it wants that to disarm, and to arm if `code_arm_required`."""

    defaults: ClassVar[Values] = {
        "alarm_state": "disarmed",
        "code_arm_required": False,
        "supported_features": alarm.AlarmControlPanelEntityFeature(7),
    }
    features = alarm.AlarmControlPanelEntityFeature

    def settle(self, state: str | None, given: Values) -> None:
        """Take on a state."""
        self.assign(code_format=alarm.CodeFormat.NUMBER if "code" in self.values else None)
        if state is not None:
            self.assign(alarm_state=state)

    async def async_alarm_disarm(self, code: str | None = None) -> None:
        """Disarm."""
        self._check(code)
        self.change(alarm_state="disarmed")

    async def async_alarm_arm_home(self, code: str | None = None) -> None:
        """Arm for people at home."""
        self._arm("armed_home", code)

    async def async_alarm_arm_away(self, code: str | None = None) -> None:
        """Arm for an empty home."""
        self._arm("armed_away", code)

    async def async_alarm_arm_night(self, code: str | None = None) -> None:
        """Arm for the night."""
        self._arm("armed_night", code)

    async def async_alarm_arm_vacation(self, code: str | None = None) -> None:
        """Arm for a long absence."""
        self._arm("armed_vacation", code)

    def _arm(self, state: str, code: str | None) -> None:
        if self.code_arm_required:
            self._check(code)
        self.change(alarm_state=state)

    def _check(self, code: str | None) -> None:
        if "code" in self.values and code != str(self.values["code"]):
            raise ServiceValidationError("Invalid alarm code provided")
