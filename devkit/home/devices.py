"""Simulated devices that move, switch or play."""

import math
from collections.abc import Mapping
from typing import Any, ClassVar

from homeassistant.components import (
    climate,
    cover,
    fan,
    humidifier,
    lawn_mower,
    light,
    lock,
    siren,
    switch,
    vacuum,
    valve,
    water_heater,
)
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er

from .entity import SimulatedEntity, Switchable

Values = Mapping[str, Any]


class Switch(Switchable, switch.SwitchEntity):
    """A switch."""


class Siren(Switchable, siren.SirenEntity):
    """A siren."""

    defaults: ClassVar[Values] = {"is_on": False, "supported_features": siren.SirenEntityFeature(3)}
    features = siren.SirenEntityFeature


class Light(Switchable, light.LightEntity):
    """A light that remembers its brightness and colour."""

    defaults: ClassVar[Values] = {
        "is_on": False,
        "supported_color_modes": ["onoff"],
        "min_color_temp_kelvin": 2000,
        "max_color_temp_kelvin": 6500,
    }
    features = light.LightEntityFeature

    def settle(self, state: str | None, given: Values) -> None:
        """Take on a state and a colour mode that the light supports."""
        super().settle(state, given)
        self.offer(light.LightEntityFeature.EFFECT, when="effect_list")
        modes = light.filter_supported_color_modes(
            light.ColorMode(mode) for mode in self.values["supported_color_modes"]
        )
        mode = self.values.get("color_mode")
        known = next((known for known in modes if known == mode), min(modes))
        self.assign(supported_color_modes=modes, color_mode=known)

    async def async_turn_on(self, **kwargs: Any) -> None:
        """Turn on, with any brightness or colour."""
        for mode in self.values["supported_color_modes"]:
            if f"{mode}_color" in kwargs or f"{mode}_kelvin" in kwargs:
                self.assign(color_mode=mode)
        self.change(is_on=True, **kwargs)


class Fan(SimulatedEntity, fan.FanEntity):
    """A fan, which is on when it has a speed, and has no more than `speed_count` of them."""

    defaults: ClassVar[Values] = {"percentage": 0}
    features = fan.FanEntityFeature

    def settle(self, state: str | None, given: Values) -> None:
        """Take on a state."""
        switching = fan.FanEntityFeature.TURN_ON | fan.FanEntityFeature.TURN_OFF
        if not self.spec.get("limited"):
            self.assign(supported_features=self.supported_features | switching)
        self.offer(fan.FanEntityFeature.PRESET_MODE, when="preset_modes")
        if state is not None:
            self.assign(percentage=(self.percentage or 100) if state == "on" else 0)

    async def async_turn_on(
        self, percentage: int | None = None, preset_mode: str | None = None, **kwargs: Any
    ) -> None:
        """Turn on, at full speed unless told otherwise."""
        await self.async_set_percentage(100 if percentage is None else percentage)

    async def async_turn_off(self, **kwargs: Any) -> None:
        """Turn off."""
        self.change(percentage=0, preset_mode=None)

    async def async_set_percentage(self, percentage: int) -> None:
        """Take the speed that a percentage falls in."""
        speed = math.ceil(percentage * self.speed_count / 100)
        self.change(percentage=speed * 100 // self.speed_count, preset_mode=None)

    async def async_set_preset_mode(self, preset_mode: str) -> None:
        """Set the preset."""
        self.change(preset_mode=preset_mode)


class Positioned(SimulatedEntity):
    """Something that is closed at 0 and open at 100."""

    position_name: ClassVar[str]

    def settle(self, state: str | None, given: Values) -> None:
        """Take on a state, which overrules a position that contradicts it."""
        position = self.values.get(self.position_name) or 0
        if state in ("closed", "off"):
            position = 0
        elif state is not None and not given.get(self.position_name):
            position = 100
        self._place(position)

    def move(self, position: int) -> None:
        """Go to a position."""
        self._place(position)
        self.write()

    def _place(self, position: int) -> None:
        is_set = self.values.get("supported_features", 0) & cover.CoverEntityFeature.SET_POSITION
        shown = position if is_set or not self.spec.get("limited") else None
        self.assign(is_closed=position == 0, **{self.position_name: shown})


class Cover(Positioned, cover.CoverEntity):
    """A blind, curtain, gate or garage door."""

    features = cover.CoverEntityFeature
    position_name = "current_cover_position"
    renamed: ClassVar[Mapping[str, str]] = {
        "current_position": position_name,
        "current_tilt_position": "current_cover_tilt_position",
    }

    async def async_open_cover(self, **kwargs: Any) -> None:
        """Open."""
        self.move(100)

    async def async_close_cover(self, **kwargs: Any) -> None:
        """Close."""
        self.move(0)

    async def async_set_cover_position(self, **kwargs: Any) -> None:
        """Go to a position."""
        self.move(kwargs["position"])

    async def async_stop_cover(self, **kwargs: Any) -> None:
        """Stay put: the cover has already arrived."""

    async def async_open_cover_tilt(self, **kwargs: Any) -> None:
        """Open the slats."""
        self.change(current_cover_tilt_position=100)

    async def async_close_cover_tilt(self, **kwargs: Any) -> None:
        """Close the slats."""
        self.change(current_cover_tilt_position=0)

    async def async_set_cover_tilt_position(self, **kwargs: Any) -> None:
        """Tilt the slats."""
        self.change(current_cover_tilt_position=kwargs["tilt_position"])

    async def async_stop_cover_tilt(self, **kwargs: Any) -> None:
        """Stay put: the slats have already arrived."""


class Valve(Positioned, valve.ValveEntity):
    """A valve."""

    defaults: ClassVar[Values] = {
        "reports_position": False,
        "supported_features": valve.ValveEntityFeature(3),
    }
    features = valve.ValveEntityFeature
    position_name = "current_valve_position"
    renamed: ClassVar[Mapping[str, str]] = {"current_position": position_name}

    async def async_open_valve(self) -> None:
        """Open."""
        self.move(100)

    async def async_close_valve(self) -> None:
        """Close."""
        self.move(0)

    async def async_set_valve_position(self, position: int) -> None:
        """Go to a position."""
        self.move(position)

    async def async_stop_valve(self) -> None:
        """Stay put: the valve has already arrived."""


class Lock(SimulatedEntity, lock.LockEntity):
    """A lock."""

    defaults: ClassVar[Values] = {"is_locked": True}
    features = lock.LockEntityFeature

    def settle(self, state: str | None, given: Values) -> None:
        """Take on a state."""
        if state is not None:
            self.assign(is_locked=state in ("locked", "on"), is_jammed=state == "jammed")

    async def async_lock(self, **kwargs: Any) -> None:
        """Lock."""
        self.change(is_locked=True)

    async def async_unlock(self, **kwargs: Any) -> None:
        """Unlock."""
        self.change(is_locked=False)


class Climate(SimulatedEntity, climate.ClimateEntity):
    """A thermostat."""

    defaults: ClassVar[Values] = {
        "hvac_mode": "off",
        "hvac_modes": ["off", "heat", "cool", "auto"],
        "temperature_unit": "°C",
        "supported_features": climate.ClimateEntityFeature(385),
        **dict.fromkeys(("target_temperature_low", "target_temperature_high"), None),
        **dict.fromkeys(("fan_mode", "preset_mode", "swing_mode"), None),
        **dict.fromkeys(("fan_modes", "preset_modes", "swing_modes"), None),
    }
    features = climate.ClimateEntityFeature
    renamed: ClassVar[Mapping[str, str]] = {
        "temperature": "target_temperature",
        "target_temp_low": "target_temperature_low",
        "target_temp_high": "target_temperature_high",
        "unit_of_measurement": "temperature_unit",
        "target_temp_step": "target_temperature_step",
        "humidity": "target_humidity",
    }

    def property_of(self, name: str) -> str:
        """Put `native_` before the temperatures, from Home Assistant 2026.12 on."""
        return f"native_{name}" if hasattr(climate.ClimateEntity, f"native_{name}") else name

    def settle(self, state: str | None, given: Values) -> None:
        """Take on a mode."""
        self.offer(climate.ClimateEntityFeature.PRESET_MODE, when="preset_modes")
        self.offer(climate.ClimateEntityFeature.FAN_MODE, when="fan_modes")
        self.offer(climate.ClimateEntityFeature.SWING_MODE, when="swing_modes")
        if state is not None:
            self.assign(hvac_mode="heat" if state == "on" else state)

    async def async_set_hvac_mode(self, hvac_mode: climate.HVACMode) -> None:
        """Set the mode."""
        self.change(hvac_mode=hvac_mode)

    async def async_set_preset_mode(self, preset_mode: str) -> None:
        """Set the preset."""
        self.change(preset_mode=preset_mode)

    async def async_set_fan_mode(self, fan_mode: str) -> None:
        """Set the fan's mode."""
        self.change(fan_mode=fan_mode)

    async def async_set_swing_mode(self, swing_mode: str) -> None:
        """Set the swing."""
        self.change(swing_mode=swing_mode)

    async def async_set_temperature(self, **kwargs: Any) -> None:
        """Set the target, which in `heat_cool` is a range if the thermostat has one."""
        has_range = climate.ClimateEntityFeature.TARGET_TEMPERATURE_RANGE in self.supported_features
        if has_range and self.hvac_mode == "heat_cool" and "temperature" in kwargs:
            raise ServiceValidationError("Both ends of the range are needed")
        self.change(**{self.renamed[k]: v for k, v in kwargs.items() if k in self.renamed})

    async def async_set_humidity(self, humidity: int) -> None:
        """Set the target humidity."""
        self.change(target_humidity=humidity)


class WaterHeater(SimulatedEntity, water_heater.WaterHeaterEntity):
    """A water heater."""

    defaults: ClassVar[Values] = {
        "current_operation": "eco",
        "operation_list": ["off", "eco", "performance"],
        "temperature_unit": "°C",
        "supported_features": water_heater.WaterHeaterEntityFeature(11),
    }
    features = water_heater.WaterHeaterEntityFeature
    renamed: ClassVar[Mapping[str, str]] = {"temperature": "target_temperature"}

    def property_of(self, name: str) -> str:
        """Put `native_` before the temperatures, where Home Assistant has that."""
        is_native = hasattr(water_heater.WaterHeaterEntity, f"native_{name}")
        return f"native_{name}" if is_native else name

    def settle(self, state: str | None, given: Values) -> None:
        """Take on a mode."""
        if state is not None:
            self.assign(current_operation=state)

    async def async_turn_on(self, **kwargs: Any) -> None:
        """Turn on."""
        self.change(current_operation="eco")

    async def async_turn_off(self, **kwargs: Any) -> None:
        """Turn off."""
        self.change(current_operation="off")

    async def async_set_operation_mode(self, operation_mode: str) -> None:
        """Set the mode."""
        self.change(current_operation=operation_mode)

    async def async_set_temperature(self, **kwargs: Any) -> None:
        """Set the target."""
        self.change(target_temperature=kwargs["temperature"])


class Humidifier(Switchable, humidifier.HumidifierEntity):
    """A humidifier."""

    features = humidifier.HumidifierEntityFeature
    renamed: ClassVar[Mapping[str, str]] = {"humidity": "target_humidity"}

    def settle(self, state: str | None, given: Values) -> None:
        """Take on a state."""
        super().settle(state, given)
        self.offer(humidifier.HumidifierEntityFeature.MODES, when="available_modes")

    async def async_set_humidity(self, humidity: int) -> None:
        """Set the target."""
        self.change(target_humidity=humidity)

    async def async_set_mode(self, mode: str) -> None:
        """Set the mode."""
        self.change(mode=mode)


class Vacuum(SimulatedEntity, vacuum.StateVacuumEntity):
    """A robot vacuum, whose map has the areas that the fixture names as its `rooms`."""

    defaults: ClassVar[Values] = {"activity": "docked"}
    features = vacuum.VacuumEntityFeature

    def settle(self, state: str | None, given: Values) -> None:
        """Take on an activity; older fixtures say on and off."""
        if state is not None:
            self.assign(activity={"on": "cleaning", "off": "idle"}.get(state, state))

    async def async_added_to_hass(self) -> None:
        """Map each room to a segment of its name."""
        if rooms := self.spec.get("rooms"):
            areas = ar.async_get(self.hass)
            mapping = {areas.async_get_or_create(room).id: [room] for room in rooms}
            er.async_get(self.hass).async_update_entity_options(
                self.entity_id, vacuum.DOMAIN, {"area_mapping": mapping}
            )

    async def async_clean_segments(self, segment_ids: list[str], **kwargs: Any) -> None:
        """Clean some rooms."""
        self.change(activity="cleaning", extra_state_attributes={"rooms": segment_ids})

    async def async_set_fan_speed(self, fan_speed: str, **kwargs: Any) -> None:
        """Set the suction."""
        self.change(fan_speed=fan_speed)

    async def async_start(self) -> None:
        """Start cleaning."""
        self.change(activity="cleaning")

    async def async_pause(self) -> None:
        """Pause."""
        self.change(activity="paused")

    async def async_stop(self, **kwargs: Any) -> None:
        """Stop."""
        self.change(activity="idle")

    async def async_return_to_base(self, **kwargs: Any) -> None:
        """Head for the dock."""
        self.change(activity="returning")


class LawnMower(SimulatedEntity, lawn_mower.LawnMowerEntity):
    """A robot mower."""

    defaults: ClassVar[Values] = {"activity": "docked"}
    features = lawn_mower.LawnMowerEntityFeature

    def settle(self, state: str | None, given: Values) -> None:
        """Take on an activity."""
        if state is not None:
            self.assign(activity=state)

    async def async_start_mowing(self) -> None:
        """Start mowing."""
        self.change(activity="mowing")

    async def async_pause(self) -> None:
        """Pause."""
        self.change(activity="paused")

    async def async_stop(self) -> None:
        """Stop."""
        self.change(activity="idle")

    async def async_dock(self) -> None:
        """Dock."""
        self.change(activity="docked")
