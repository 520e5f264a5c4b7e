"""Robots, and what is only switched, pressed or given a number."""

from typing import Any, ClassVar, override

from homeassistant.components.lawn_mower.const import LawnMowerEntityFeature as Mows
from homeassistant.components.siren.const import SirenEntityFeature
from homeassistant.components.vacuum.const import VacuumEntityFeature as Cleans
from homeassistant.helpers import entity_registry as er

from ...home import Place
from ...language.values import Value
from ...plan import Unmet
from .device import Call, Device, Ways, switching, way
from .options import Choice

_SYMBOLS = {"percent": "%", "degrees": "°", "celsius": "°C", "fahrenheit": "°F"}


def _robot(start: tuple[Call, ...], dock: tuple[Call, ...], features: Any) -> Ways:
    """Return a robot's ways. "Stop" sends it home, and "pause" halts it where it is."""
    stop, pause = way("stop", needs=features.STOP), way("pause", needs=features.PAUSE)
    return switching(start, dock + stop + pause) | {"dock": dock, "pause": pause + stop}


class Mower(Device):
    """A robot mower."""

    ways = _robot(way("start", "start_mowing", Mows.START_MOWING), way("dock", "", Mows.DOCK), Mows)


class Vacuum(Device):
    """A robot vacuum. It cleans the rooms that are said, if its map has them all."""

    ways = _robot(
        way("start", "", Cleans.START), way("dock", "return_to_base", Cleans.RETURN_HOME), Cleans
    )
    choices = (Choice("fan_speed_list", "set_fan_speed", "fan_speed", Cleans.FAN_SPEED),)

    @override
    def calls(self) -> list[Call]:
        is_sent = self.request.intent == "turn_on" and self.request.values
        return [*super().calls(), *([self.do("turn_on")] if is_sent else [])]

    @override
    def do(self, verb: str) -> Call:
        entry = er.async_get(self.entity.hass).async_get(self.entity.entity_id)
        options = entry and entry.options.get("vacuum")
        mapped = options.get("area_mapping", {}) if options else {}
        rooms = (
            self._rooms() if verb == "turn_on" and self.entity.supports(Cleans.CLEAN_AREA) else []
        )
        if not rooms or any(room.id not in mapped for room in rooms):
            return super().do(verb)
        data = {"cleaning_area_id": [room.id for room in rooms]}
        value = self.say.joined(room.names[0] for room in rooms)
        return Call("clean", "clean_area", Cleans.CLEAN_AREA, data, {"value": value})

    def _rooms(self) -> list[Place]:
        """Return the areas that are said, but not as a part of its name or of another's."""
        home, things = self.situation.home, self.request.target.things
        if self.situation.area and any("here" in phrase.flags for phrase in things):
            return [self.situation.area]
        said = home.terms(self.request.target.words)
        said = said.difference(*(n for n in home.described[self.entity].names if n <= said))
        names = {n: p for p in home.places for n in map(home.terms, p.names) if n and n <= said}
        places = {p for name, p in names.items() if not any(name < other for other in names)}
        return [area for area in home.areas if places & {area, area.floor}]


class Relay(Device):
    """A switch. One that works a gate is opened and closed too."""

    @override
    def do(self, verb: str) -> Call:
        return super().do({"open": "turn_on", "close": "turn_off"}.get(verb, verb))


class Scene(Device):
    """What is set off, and has no other state."""

    ways: ClassVar[Ways] = dict.fromkeys(("turn_on", "open", "set"), way("turn_on"))

    @override
    def calls(self) -> list[Call]:
        return [self.do(self.request.intent)]


class Script(Relay):
    """A script, which can be stopped while it runs."""

    ways = switching(way("start", "turn_on"), way("stop", "turn_off"))


class Button(Relay):
    """A button."""

    ways: ClassVar[Ways] = {"turn_on": way("press")}


class Siren(Device):
    """A siren."""

    ways = switching(
        way("turn_on", needs=SirenEntityFeature.TURN_ON),
        way("turn_off", needs=SirenEntityFeature.TURN_OFF),
    )


class Select(Device):
    """One of a list of options."""

    ways: ClassVar[Ways] = {}
    choices = (Choice("options", "select_option", "option"),)


class Number(Device):
    """A number, such as a charger's current."""

    ways: ClassVar[Ways] = {}
    has_dial = True

    @property
    def _unit(self) -> str:
        return self.attributes.get("unit_of_measurement") or ""

    @property
    @override
    def limits(self) -> tuple[float, float]:
        return self.attributes.get("min", 0), self.attributes.get("max", 100)

    @override
    def spoken(self, level: float) -> str:
        return self.say.measure(level, self._unit, 6)

    @override
    def amount(self, value: Value | None, *, is_change: bool = False) -> float:
        # A bare figure in the thousands is read as a white.
        if not value or (level := value.kelvin if value.level is None else value.level) is None:
            raise Unmet("unsupported")
        if value.unit == "percent" and self._unit != "%" and not is_change:
            ends = dict(zip((1, 100), self.limits, strict=True))  # "Minimum" and "maximum".
            if not any(setting.figure for setting in self.request.values) and level in ends:
                return ends[round(level)]
        said = _SYMBOLS.get(value.unit, value.unit)
        if said and self._unit and self._unit not in (said, f"{said}C", f"{said}F"):
            raise Unmet("other_unit", unit=self._unit)
        return level

    @override
    def change(self, sign: int, by: Value | None) -> float:
        return super().change(sign, by) if by else sign * float(self.attributes.get("step", 1))

    @override
    def at(self, level: float) -> Call:
        return self.setting("set_value", level, value=round(level, 6))
