"""What all devices share: plain verbs, a dial, lists of options, and how a call is undone."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from ...home import Entity
from ...language.values import Value
from ...meaning import Request, Setting
from ...plan import Unmet
from ...situation import Situation
from .options import Choice, Options

type Ways = Mapping[str, tuple[Call, ...]]

_PAIRS = {"turn_on": "turn_off", "open": "close", "lock": "unlock", "resume": "pause"}
_PAIRS |= {"mute": "unmute", "next": "previous", "turn_up": "turn_down", "toggle": "toggle"}
_OPPOSITES = _PAIRS | {second: first for first, second in _PAIRS.items()}
_OPPOSITES |= {"start": "turn_off", "clean": "dock", "dock": "turn_on", "play": "pause"}
# The verbs that lead to a state, as in "set the blind to closed".
_STATES = {"on": "turn_on", "off": "turn_off", "open": "open", "closed": "close", "locked": "lock"}
_SIGNS = {"increase": 1, "open": 1, "decrease": -1, "close": -1}
_IN_THE_STATE = ("hvac_mode", "option", "value")


@dataclass(frozen=True)
class Call:
    """A service, the features that it needs, and the effect that it is told as."""

    effect: str
    service: str  # With its domain, where that is not the entity's.
    needs: int = 0
    data: Mapping[str, Any] = field(default_factory=dict)
    details: Mapping[str, str] = field(default_factory=dict)


def way(effect: str, service: str = "", needs: int = 0, **data: Any) -> tuple[Call, ...]:
    """Return one way to have an effect. Of several that are added up, the first is preferred."""
    return (Call(effect, service or effect, needs, data),)


def switching(on: tuple[Call, ...], off: tuple[Call, ...]) -> dict[str, tuple[Call, ...]]:
    """Return the ways of something that is on or off."""
    return {"turn_on": on, "resume": on, "turn_off": off, "stop": off}


class Device:
    """One entity, as one request sees it. What it can't do raises Unmet."""

    ways: ClassVar[Ways] = switching(way("turn_on"), way("turn_off"))
    choices: ClassVar[tuple[Choice, ...]] = ()
    has_dial: ClassVar[bool] = False
    starts_when_set: ClassVar[bool] = False
    stride: ClassVar[float] = 25  # How far "a bit" is.

    def __init__(self, entity: Entity, request: Request, situation: Situation) -> None:
        self.entity, self.request, self.situation = entity, request, situation
        self.say, self.state, self.attributes = situation.say, entity.state.state, entity.attributes
        self.is_now = not (request.when or request.triggers)
        self.options = Options(entity, self.choices, request.form, situation)

    def calls(self) -> list[Call]:
        """Return the calls that the request comes to."""
        verb, settings = self.request.intent, self.request.values
        value = settings[0].value if settings else None
        if not settings and verb not in ("set", "increase", "decrease"):
            return [self.do(verb)]
        if verb in _SIGNS and not value:  # "A bit" is no level.
            return [self.shift(_SIGNS[verb], None)]
        if verb in ("increase", "decrease") and value and value.level is not None:
            return [self.shift(_SIGNS[verb], value)]
        if verb == "turn_off":
            return [self.choose(*self.options.way_out(settings[0]))]
        if verb == "close" and value and value.level is not None:
            return [self.at(100 - self.within_limits(self.amount(value)))]
        if verb not in ("set", "turn_on", "resume", *_SIGNS):
            raise Unmet("unsupported")
        calls = self.set(settings)
        return (
            self.woken(calls) if self.state == "off" and calls[-1].effect != "turn_off" else calls
        )

    def is_called_for(self) -> bool:
        """Tell whether the request's value is an option of its own, and no level."""
        setting, form = self.request.values[0], self.request.form
        is_level = setting.value and (setting.figure or not setting.mode or self.request.kind)
        return bool(form or not is_level) and bool(self.options.find(setting, plainly=not form))

    def do(self, verb: str) -> Call:
        """Return the call for a verb that has no value."""
        if verb == "toggle" and self.is_now:
            return self.do("turn_off" if self.entity.is_("on") else "turn_on")
        if verb == "toggle" and self.ways == Device.ways:
            return Call("toggle", "toggle")
        return self.first(self.ways.get(verb, ()))

    def first(self, calls: Iterable[Call]) -> Call:
        """Return the first of some calls that the entity has the features for."""
        if call := next((call for call in calls if self.entity.supports(call.needs)), None):
            return call
        raise Unmet("unsupported")

    def set(self, settings: Sequence[Setting]) -> list[Call]:
        """Return the calls that bring it to some values."""
        if not settings:
            raise Unmet("no_value", asks="value")
        return [self._one(setting) for setting in settings]

    def _one(self, setting: Setting) -> Call:
        reads_as_level = self.has_dial and self.is_level(setting)
        if chosen := self.options.find(setting, plainly=reads_as_level):
            return self.choose(*chosen)
        if reads_as_level and not self.options.is_named:
            return self.adjust(setting)
        for state, verb in _STATES.items():
            if not self.options.is_named and self.options.means(setting, state):
                return self.do(verb)
        if offered := self.options.offered():
            raise Unmet("offers", options=offered)
        if self.has_dial and not setting.value:
            raise Unmet("no_value", asks="value")
        raise Unmet("unsupported")

    def choose(self, choice: Choice, option: str) -> Call:
        """Return the call that picks an option."""
        details = {"value": self.options.spoken(choice, option)}
        details |= {"aspect": self.say.word("aspects", choice.form)} if choice.form else {}
        effect = "set_aspect" if choice.form else "set"
        return Call(effect, choice.service, choice.needs, {choice.field: option}, details)

    def is_level(self, setting: Setting) -> bool:
        """Tell whether a value is one for its dial."""
        return setting.value is not None

    @property
    def limits(self) -> tuple[float, float]:
        """Return the ends of its dial."""
        return 0, 100

    def spoken(self, level: float) -> str:
        """Return a level with its unit."""
        return self.say.measure(level, "%", 0)

    def amount(self, value: Value | None, *, is_change: bool = False) -> float:
        """Return a value in the unit of its dial."""
        if not value or value.level is None or value.color or value.unit not in ("", "percent"):
            raise Unmet("unsupported")
        return value.level

    def within_limits(self, level: float) -> float:
        """Return a level, if the dial has it."""
        low, high = self.limits
        if not low <= level <= high:
            raise Unmet("limits", low=self.spoken(low), high=self.spoken(high))
        return level

    def adjust(self, setting: Setting) -> Call:
        """Return the call that sets its dial."""
        return self.at(self.within_limits(self.amount(setting.value)))

    def at(self, level: float) -> Call:
        """Return the call for a level that is within its limits."""
        raise Unmet("unsupported")

    def setting(self, service: str, level: float, needs: int = 0, **data: Any) -> Call:
        """Return a call that is told as setting a level."""
        return self.first([Call("set", service, needs, data, {"value": self.spoken(level)})])

    def change(self, sign: int, by: Value | None) -> float:
        """Return how far a step up or down goes."""
        return sign * (abs(self.amount(by, is_change=True)) if by else self.stride)

    def shift(self, sign: int, by: Value | None) -> Call:
        """Return the call that turns it up or down, at most to the end of its dial."""
        if (level := self.entity.level) is None:
            raise Unmet("unsupported")
        low, high = self.limits
        return self.at(min(max(level + self.change(sign, by), low), high))

    def woken(self, calls: list[Call]) -> list[Call]:
        """Return the settings of something that is off, with what starts it if that is wanted."""
        is_started = any(call.service == "turn_on" or "hvac_mode" in call.data for call in calls)
        is_wanted = self.starts_when_set or self.request.intent == "turn_on"
        return [*calls, self.do("turn_on")] if is_wanted and not is_started else calls

    def undoing(self, call: Call) -> Call | None:
        """Return the opposite of a call, or what brings its settings back to what they are now."""
        if verb := _OPPOSITES.get(call.effect):
            return self.do(verb)
        data = {key: self.present(key) for key in call.data}
        is_known = data and not any(value in (None, "unknown") for value in data.values())
        return Call("restore", call.service, call.needs, data) if is_known else None

    def present(self, key: str) -> Any:
        """Return what a field of a service is set to now."""
        if key in _IN_THE_STATE:
            return self.state
        return self.attributes.get(key, self.attributes.get(f"current_{key}"))

    def opens(self, call: Call) -> bool:
        """Tell whether a call is one that would let in, if the entity is a way in."""
        return call.effect in ("turn_on", "toggle", "start", "press", "open", "unlock")
