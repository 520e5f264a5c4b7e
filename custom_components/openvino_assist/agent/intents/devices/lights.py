"""Lights: brightness, colours, whites and effects."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, override

from homeassistant.components import light

from ...language.values import Value
from ...meaning import Setting
from ...plan import Unmet
from .device import Call, Device
from .options import Choice

_DIMMEST, _DIMMED = 5, 50
_WHITES, _PLAIN_WHITE = (1000, 12_000), 4000
# How far beyond its range a light will do for a figure, and for a name such as "daylight".
_SLACK, _SLACK_OF_A_NAME = 1.02, 1.25


class Light(Device):
    """Home Assistant silently drops what a light can't do, so it is checked here."""

    choices = (
        Choice("effect_list", "turn_on", "effect", light.LightEntityFeature.EFFECT, "effect"),
    )
    has_dial = True

    @property
    def _modes(self) -> list[light.ColorMode]:
        return list(self.attributes.get("supported_color_modes") or ())

    @override
    def set(self, settings: Sequence[Setting]) -> list[Call]:
        first, *rest = calls = super().set(settings)
        if not rest or any(call.effect != "set" for call in calls):
            return calls
        data = {key: value for call in calls for key, value in call.data.items()}
        value = self.say.joined(call.details["value"] for call in calls)
        return [replace(first, data=data, details={"value": value})]

    @override
    def adjust(self, setting: Setting) -> Call:
        value = setting.value or Value()
        if not (value.color or value.kelvin):
            return super().adjust(setting)
        data: dict[str, Any]
        if value.color and light.color_supported(self._modes):
            data, name = {"color_name": value.color}, value.color
        elif value.color not in ("", "white") and light.color_temp_supported(self._modes):
            raise Unmet("only_white")
        else:
            kelvin = self._white(value.kelvin or _PLAIN_WHITE, setting)
            data, name = {"color_temp_kelvin": kelvin}, self.say.measure(kelvin, "K")
        if value.level is not None:
            dimming = self.at(self.within_limits(value.level))
            if not value.level:
                return dimming
            data |= dimming.data
        is_as_said = value.kelvin is None or data["color_temp_kelvin"] == value.kelvin
        return Call("set", "turn_on", 0, data, {"value": (is_as_said and setting.words) or name})

    def _white(self, kelvin: int, setting: Setting) -> int:
        if light.color_temp_supported(self._modes):
            low, high = (self.attributes[f"{end}_color_temp_kelvin"] for end in ("min", "max"))
        elif light.color_supported(self._modes):
            low, high = _WHITES
        else:
            raise Unmet("only_dims" if light.brightness_supported(self._modes) else "only_switches")
        slack = _SLACK_OF_A_NAME if setting.words and not setting.figure else _SLACK
        if not low / slack <= kelvin <= high * slack:
            raise Unmet("limits", low=self.say.number(low), high=self.say.measure(high, "K"))
        return int(min(max(kelvin, low), high))

    @override
    def at(self, level: float) -> Call:
        if level and light.brightness_supported(self._modes):
            percent = max(round(level), 1)
            return self.setting("turn_on", percent, brightness_pct=percent)
        if level not in (0, 100):
            raise Unmet("only_switches")
        return self.do("turn_on" if level else "turn_off")

    @override
    def shift(self, sign: int, by: Value | None) -> Call:
        level, dims = self.entity.level, light.brightness_supported(self._modes)
        if sign > 0 and self.state == "off":
            return self.at(min(self.change(1, by), 100)) if by and dims else self.do("turn_on")
        if level is None:
            return self.at(_DIMMED)
        # Dimming never switches a light off.
        return self.at(min(max(level + self.change(sign, by), min(level, _DIMMEST), 1), 100))

    @override
    def undoing(self, call: Call) -> Call | None:
        if not call.data:
            return super().undoing(call)
        if self.state == "off":
            return self.do("turn_off")
        tint = "color_temp_kelvin" if self.attributes.get("color_temp_kelvin") else "rgb_color"
        keys = {"brightness_pct": "brightness", "effect": "effect"}
        data = {key: self.attributes.get(key) for key in (keys.get(f, tint) for f in call.data)}
        return None if None in data.values() else Call("restore", "turn_on", 0, data)
