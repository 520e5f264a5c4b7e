"""Fans, humidifiers, thermostats and water heaters."""

import math
from collections.abc import Sequence
from typing import ClassVar, override

from homeassistant.components.climate.const import ClimateEntityFeature as Climate
from homeassistant.components.fan import FanEntityFeature
from homeassistant.components.humidifier.const import HumidifierEntityFeature
from homeassistant.components.water_heater import WaterHeaterEntityFeature as Boiler
from homeassistant.const import UnitOfTemperature
from homeassistant.util.unit_conversion import TemperatureConverter, TemperatureDeltaConverter

from ...language.values import Value
from ...meaning import Setting
from ...plan import Unmet
from .device import Call, Device, switching, way
from .options import Choice

_SCALES = {"celsius": UnitOfTemperature.CELSIUS, "fahrenheit": UnitOfTemperature.FAHRENHEIT}
_MOST_SPEEDS = 12
_SIDES = {"heat": "heating", "cool": "cooling"}
_ENDS = ("target_temp_low", "target_temp_high")


class Fan(Device):
    """A fan with few speeds counts them, and has no percentage between two of them."""

    ways = switching(
        way("turn_on", needs=FanEntityFeature.TURN_ON)
        + way("turn_on", "set_percentage", FanEntityFeature.SET_SPEED, percentage=100),
        way("turn_off", needs=FanEntityFeature.TURN_OFF)
        + way("turn_off", "set_percentage", FanEntityFeature.SET_SPEED, percentage=0),
    )
    choices = (Choice("preset_modes", "set_preset_mode", "preset_mode"),)
    has_dial = True

    @property
    def _speeds(self) -> int:
        count = round(100 / (self.attributes.get("percentage_step") or 1))
        return count if count <= _MOST_SPEEDS else 0

    @override
    def amount(self, value: Value | None, *, is_change: bool = False) -> float:
        level = super().amount(value)
        if not value or value.unit or not self._speeds or level > _MOST_SPEEDS:
            return level
        if level > self._speeds and not is_change:
            raise Unmet("limits", low=self.say.number(1), high=self.say.number(self._speeds))
        return level * 100 // self._speeds

    @override
    def spoken(self, level: float) -> str:
        if not self._speeds or level in (0, 100):
            return super().spoken(level)
        return self.say("speed", number=math.ceil(level * self._speeds / 100))

    @override
    def at(self, level: float) -> Call:
        if not level or (level == 100 and not self.entity.supports(FanEntityFeature.SET_SPEED)):
            return self.do("turn_on" if level else "turn_off")
        if not self.entity.supports(FanEntityFeature.SET_SPEED):
            presets = self.options.offered()
            raise Unmet("offers" if presets else "only_switches", options=presets)
        speeds = self._speeds or 100
        percent = math.ceil(level * speeds / 100) * 100 // speeds
        # Not every fan that is off starts when its speed is set.
        starts = self.state == "off" and self.entity.supports(FanEntityFeature.TURN_ON)
        service = "turn_on" if starts else "set_percentage"
        return self.setting(service, percent, FanEntityFeature.SET_SPEED, percentage=percent)

    @override
    def shift(self, sign: int, by: Value | None) -> Call:
        if self.state == "off" and (
            sign < 0 or not self.entity.supports(FanEntityFeature.SET_SPEED)
        ):
            return self.do("turn_on" if sign > 0 else "turn_off")
        if not self.entity.supports(FanEntityFeature.SET_SPEED):
            raise Unmet("unsupported")
        if self._speeds == 1 and sign < 0:
            raise Unmet("only_switches")
        level, speeds = (self.state != "off" and self.entity.level) or 0, self._speeds or 100
        steps = round(self.change(sign, by) * speeds / 100) if by or speeds == 100 else 0
        speed = min(max(round(level * speeds / 100) + (steps or sign), 1), speeds)
        return self.at(speed * 100 // speeds)

    @override
    def woken(self, calls: list[Call]) -> list[Call]:
        return super().woken(calls) if "preset_mode" in calls[-1].data else calls

    @override
    def undoing(self, call: Call) -> Call | None:
        is_started = self.state == "off" and call.effect == "set"
        return self.do("turn_off") if is_started else super().undoing(call)


class Humidifier(Device):
    """A humidifier is started when it is set, as by Home Assistant's own intents."""

    choices = (Choice("available_modes", "set_mode", "mode", HumidifierEntityFeature.MODES),)
    has_dial, starts_when_set, stride = True, True, 5

    @property
    @override
    def limits(self) -> tuple[float, float]:
        return self.attributes.get("min_humidity", 0), self.attributes.get("max_humidity", 100)

    @override
    def at(self, level: float) -> Call:
        return self.setting("set_humidity", level, humidity=round(level))


class WaterHeater(Device):
    """Something with a target temperature. One without a switch is switched by its modes."""

    ways = switching(way("turn_on", needs=Boiler.ON_OFF), way("turn_off", needs=Boiler.ON_OFF))
    choices: ClassVar[tuple[Choice, ...]] = (
        Choice("operation_list", "set_operation_mode", "operation_mode", Boiler.OPERATION_MODE),
    )
    has_dial, stride = True, 1

    @override
    def do(self, verb: str) -> Call:
        if not (calls := self.ways.get(verb)):
            return super().do(verb)
        choice, effect = self.choices[0], calls[0].effect
        listed = self.attributes.get(choice.attribute) or ()
        modes = [mode for mode in listed if (mode == "off") == (effect == "turn_off")]
        # Turning on what is on already may change its mode.
        kept = [self.state] if self.state in modes and self.is_now else []
        by_mode = [
            Call(effect, choice.service, choice.needs, {choice.field: m}) for m in kept or modes
        ]
        return self.first([*by_mode, *calls] if kept else [*calls, *by_mode])

    @property
    @override
    def limits(self) -> tuple[float, float]:
        return self.attributes.get("min_temp", 0), self.attributes.get("max_temp", 100)

    @override
    def spoken(self, level: float) -> str:
        return self.say.measure(level, "°", 1)

    @override
    def amount(self, value: Value | None, *, is_change: bool = False) -> float:
        if not value or value.level is None or value.unit not in ("", "degrees", *_SCALES):
            raise Unmet("unsupported")
        own = self.entity.hass.config.units.temperature_unit
        if (scale := _SCALES.get(value.unit, own)) == own:
            return value.level
        converter = TemperatureDeltaConverter if is_change else TemperatureConverter
        return self._on_a_step(converter.convert(value.level, scale, own))

    def _on_a_step(self, level: float) -> float:
        is_coarse = self.entity.hass.config.units.temperature_unit == UnitOfTemperature.FAHRENHEIT
        step = max(self.attributes.get("target_temp_step") or 0, 1 if is_coarse else 0.5)
        return float(round(level / step) * step)

    @override
    def at(self, level: float) -> Call:
        return self.setting("set_temperature", level, Boiler.TARGET_TEMPERATURE, temperature=level)


class Thermostat(WaterHeater):
    """In `heat_cool` a thermostat keeps a range, of which both ends are always sent."""

    ways = switching(way("turn_on", needs=Climate.TURN_ON), way("turn_off", needs=Climate.TURN_OFF))
    choices = (
        Choice("hvac_modes", "set_hvac_mode", "hvac_mode"),
        Choice("preset_modes", "set_preset_mode", "preset_mode", Climate.PRESET_MODE),
        Choice("fan_modes", "set_fan_mode", "fan_mode", Climate.FAN_MODE, "fan"),
        Choice("swing_modes", "set_swing_mode", "swing_mode", Climate.SWING_MODE, "swing"),
    )

    @property
    def _range(self) -> tuple[float, float] | None:
        low, high = map(self.attributes.get, _ENDS)
        is_kept = self.state == "heat_cool" or self.entity.level is None
        return (low, high) if is_kept and low is not None and high is not None else None

    @override
    def calls(self) -> list[Call]:
        """Let "the heat" and "the AC" be those modes where it has both, and is called neither."""
        home, request = self.situation.home, self.request
        is_starting = request.intent == "turn_on" and not request.values
        has_both = set(_SIDES) <= set(self.attributes.get("hvac_modes") or ())
        if not (is_starting and has_both) or self.state in ("heat_cool", "auto"):
            return super().calls()
        own = (p.terms for p in request.target.things if self.entity in home.having(p.terms))
        said = {term for terms in own for term in terms} - home.terms(*self.entity.names)
        meant = [mode for mode, words in _SIDES.items() if said & home.listed(words)]
        return [self.choose(self.choices[0], meant[0])] if len(meant) == 1 else super().calls()

    @override
    def is_level(self, setting: Setting) -> bool:
        value = setting.value  # "Cool" is a white too, and "high" a percentage.
        return bool(value and value.level is not None and (setting.figure or not setting.mode))

    @override
    def set(self, settings: Sequence[Setting]) -> list[Call]:
        if len(settings) != 2 or not all(map(self.is_level, settings)):
            return super().set(settings)
        unit = max(setting.value.unit for setting in settings if setting.value)
        values = (Value(setting.value.level, unit) for setting in settings if setting.value)
        call = self._between(*sorted(self.within_limits(self.amount(value)) for value in values))
        if self._range or "heat_cool" not in self.attributes["hvac_modes"]:
            return [call]
        return [self.choose(self.choices[0], "heat_cool"), call]

    @override
    def adjust(self, setting: Setting) -> Call:
        value = setting.value or Value()
        if value.unit != "percent" or not self.entity.supports(Climate.TARGET_HUMIDITY):
            return super().adjust(setting)
        return Humidifier(self.entity, self.request, self.situation).adjust(setting)

    @override
    def at(self, level: float) -> Call:
        if not (ends := self._range):
            return super().at(level)
        (low, high), width = self.limits, ends[1] - ends[0]
        start = min(max(ends[0] + self._on_a_step(level - sum(ends) / 2), low), high - width)
        return self._between(start, start + width)

    @override
    def shift(self, sign: int, by: Value | None) -> Call:
        ends = self._range
        return self.at(sum(ends) / 2 + self.change(sign, by)) if ends else super().shift(sign, by)

    def _between(self, low: float, high: float) -> Call:
        data = dict(zip(_ENDS, (low, high), strict=True))
        details = {"value": self.say("between", low=self.spoken(low), high=self.spoken(high))}
        needs = Climate.TARGET_TEMPERATURE_RANGE
        return self.first([Call("set", "set_temperature", needs, data, details)])
