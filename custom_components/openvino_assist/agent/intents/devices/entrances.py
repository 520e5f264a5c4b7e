"""What opens and shuts: covers, valves, locks and the alarm panel."""

from dataclasses import replace
from typing import ClassVar, override

from homeassistant.components.alarm_control_panel.const import AlarmControlPanelEntityFeature
from homeassistant.components.cover import CoverEntityFeature as Moves

from ...language.values import Value
from ...plan import Unmet
from .device import Call, Device, Ways, switching, way

_TRAVELS = Moves.OPEN | Moves.CLOSE | Moves.SET_POSITION
_ARMING = {
    mode: AlarmControlPanelEntityFeature[f"ARM_{mode.upper()}"]
    for mode in ("away", "home", "night", "vacation")
}


def _moving(domain: str) -> Ways:
    """Return the ways to either end. A valve's features are numbered as a cover's."""
    ends = {"open": (Moves.OPEN, 100), "close": (Moves.CLOSE, 0)}
    ways = {
        verb: way(verb, f"{verb}_{domain}", needs)
        + way(verb, f"set_{domain}_position", Moves.SET_POSITION, position=position)
        + way(verb, f"{verb}_cover_tilt", Moves[f"{verb.upper()}_TILT"])
        for verb, (needs, position) in ends.items()
    }
    return switching(ways["open"], ways["close"]) | ways


class Valve(Device):
    """Stopping a valve stops what flows through it."""

    ways = _moving("valve")
    has_dial = True

    @override
    def at(self, level: float) -> Call:
        if level in (0, 100):
            return self.do("open" if level else "close")
        service = f"set_{self.entity.domain}_position"
        return self.setting(service, level, Moves.SET_POSITION, position=round(level))

    @override
    def undoing(self, call: Call) -> Call | None:
        level = self.entity.level
        is_ajar = self.is_now and level not in (None, 0, 100) and not self.request.length
        if call.effect == "set" or (is_ajar and call.effect in ("open", "close")):
            return None if level is None else self.at(level)
        return super().undoing(call)

    @override
    def opens(self, call: Call) -> bool:
        is_ajar = call.data.get("position") or call.data.get("tilt_position")
        return bool(is_ajar) or call.service.startswith("open")


class Cover(Valve):
    """A blind, a window or a gate. One that has only slats opens and closes those."""

    ways: ClassVar[Ways] = {
        **_moving("cover"),
        **dict.fromkeys(
            ("stop", "pause"),
            way("stop", "stop_cover", Moves.STOP) + way("stop", "stop_cover_tilt", Moves.STOP_TILT),
        ),
        "lock": _moving("cover")["close"],
        "unlock": _moving("cover")["open"],
        "resume": (),
    }

    @override
    def calls(self) -> list[Call]:
        if self.request.intent != "tilt":
            return super().calls()
        value, state = next((s.value for s in self.request.values), None), self.request.state
        level = self.within_limits(self.amount(value)) if value else 100
        call = self._tilted(round(100 - level if state == "closed" else level))
        if not value and state not in ("open", "closed"):
            raise Unmet("no_value", asks="value")
        return [call]

    @override
    def at(self, level: float) -> Call:
        has_only_slats = not self.attributes.get("supported_features", 0) & _TRAVELS
        return self._tilted(level) if has_only_slats else super().at(level)

    @override
    def shift(self, sign: int, by: Value | None) -> Call:
        if self.request.values:
            return super().shift(sign, by)
        return self.do("open" if sign > 0 else "close")

    def _tilted(self, level: float) -> Call:
        calls = way("tilt", "set_cover_tilt_position", Moves.SET_TILT_POSITION, tilt_position=level)
        if end := {0: "close", 100: "open"}.get(round(level)):
            calls += way("tilt", f"{end}_cover_tilt", Moves[f"{end.upper()}_TILT"])
        return replace(self.first(calls), details={"value": self.spoken(level)})

    @override
    def undoing(self, call: Call) -> Call | None:
        if call.effect != "tilt":
            return super().undoing(call)
        level = self.present("tilt_position")
        return None if level is None else self._tilted(level)


class Lock(Device):
    """A lock, which is also a door that is opened and closed."""

    ways: ClassVar[Ways] = {
        **dict.fromkeys(("lock", "close"), way("lock")),
        **dict.fromkeys(("unlock", "open"), way("unlock")),
    }

    @override
    def do(self, verb: str) -> Call:
        if verb == "toggle" and self.is_now:
            verb = "unlock" if self.entity.is_("locked") else "lock"
        return super().do(verb)


class Panel(Device):
    """An alarm panel. One that wants a code is never worked."""

    @override
    def calls(self) -> list[Call]:
        return [self.do(self.request.intent)]

    @override
    def do(self, verb: str) -> Call:
        if verb in ("disarm", "turn_off", "stop", "unlock"):
            if self.attributes.get("code_format"):
                raise Unmet("needs_code")
            return Call("disarm", "alarm_disarm")
        if verb not in ("arm", "turn_on", "lock", "set"):
            raise Unmet("unsupported")
        said = {self.request.form, *(setting.mode for setting in self.request.values)}
        modes = [mode for mode in _ARMING if mode in said or (mode == "night" and "sleep" in said)]
        if self.request.values and not modes:
            raise Unmet("unsupported")
        return self.first(map(self._arming, modes or _ARMING))

    def _arming(self, mode: str) -> Call:
        if self.attributes.get("code_arm_required"):
            raise Unmet("needs_code")
        details = {"mode": self.say.word("armed", mode)}
        return Call("arm", f"alarm_arm_{mode}", _ARMING[mode], details=details)

    @override
    def undoing(self, call: Call) -> Call | None:
        if (mode := self.state.removeprefix("armed_")) in _ARMING:
            return self._arming(mode)
        return self.do("disarm") if call.effect == "arm" else None

    @override
    def opens(self, call: Call) -> bool:
        """Arming a lesser mode switches off sensors that are watching now."""
        mode = call.service.removeprefix("alarm_arm_")
        is_weaker = mode != "away" and self.state not in ("disarmed", f"armed_{mode}")
        return call.effect == "disarm" or is_weaker
