"""The verbs that the model is offered, and the Assist tools behind them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from .home import Device

ON, OFF = "HassTurnOn", "HassTurnOff"
SEARCH, PLAY = "media_player__search_media", "media_player__play_media"
STATES, CLOCK = "GetLiveContext", "GetDateTime"
ITEMS, EVENTS = "todo__get_items", "calendar__get_events"
CLEAN_AREA, CANCEL_ALL, TIMERS = "HassVacuumCleanArea", "HassCancelAllTimers", "HassTimerStatus"
HUMIDIFIER_MODE = "HassHumidifierMode"

_SWITCHED = (
    "light switch fan media_player climate humidifier input_boolean siren remote automation "
    "water_heater camera group"
)
_RELAYS = "switch input_boolean button input_button script"
_LEVELS = {
    "light": "HassLightSet",
    "cover": "HassSetPosition",
    "valve": "HassSetPosition",
    "media_player": "HassSetVolume",
    "fan": "HassFanSetSpeed",
    "climate": "HassClimateSetTemperature",
    "humidifier": "HassHumidifierSetpoint",
}
_START = {"vacuum": "HassVacuumStart", "lawn_mower": "HassLawnMowerStartMowing"}
_DOCK = {"vacuum": "HassVacuumReturnToBase", "lawn_mower": "HassLawnMowerDock"}
_UNPAUSE, _PAUSE = {"media_player": "HassMediaUnpause"}, {"media_player": "HassMediaPause"}
_PLAYERS = ("media_player",)


def _each(domains: str, tool: str) -> dict[str, str]:
    return dict.fromkeys(domains.split(), tool)


@dataclass(frozen=True)
class Verb:
    """Something that the model can ask for."""

    name: str
    tools: Mapping[str, str] = field(default_factory=dict)  # By domain; "" needs no device.
    signature: str = "target"
    description: str = ""
    usual: tuple[str, ...] = ()  # What is meant when no kind is named, the likeliest first.
    borrowed: frozenset[str] = frozenset()  # Domains that have a better verb of their own.
    state: str | None = None  # Of several devices, one in this state is meant.
    opens: bool = False

    def admits(self, device: Device) -> bool:
        """Tell whether the verb is plain enough for a device of a domain that it covers."""
        if self.name in ("open", "unlock", "close") and device.domain in _RELAYS.split():
            return device.guarded
        is_door = device.domain == "cover" and device.guarded
        return not (is_door and self.name in ("turn_on", "start", "toggle"))

    def schema(self) -> dict[str, Any]:
        """Return the verb as an OpenAI tool."""
        names = self.signature.split()
        properties = {
            name.rstrip("?"): {"type": ["number", "string"] if name == "value" else "string"}
            for name in names
        }
        required = [name for name in names if not name.endswith("?")]
        parameters = {"type": "object", "properties": properties, "required": required}
        function = {"name": self.name, "description": self.description, "parameters": parameters}
        return {"type": "function", "function": function}


_ON = _each(f"{_SWITCHED} scene script button input_button valve cover", ON) | _START
_OFF = _each(f"{_SWITCHED} script valve cover", OFF) | _DOCK
_MOVING = frozenset({"cover", "vacuum", "lawn_mower"})
_ADJUSTED = ("media_player", "light")

_VERBS = (
    Verb("turn_on", _ON, usual=("light",), borrowed=_MOVING, opens=True),
    Verb("turn_off", _OFF, usual=("light",), borrowed=_MOVING, state="playing"),
    Verb("toggle", _each(_SWITCHED, ON), usual=("light",), opens=True),
    Verb(
        "open",
        _each(f"cover valve {_RELAYS}", ON) | {"lock": OFF},
        usual=("cover", "valve"),
        borrowed=frozenset({"lock", *_RELAYS.split()}),
        opens=True,
    ),
    Verb(
        "close",
        _each("cover valve switch input_boolean", OFF) | {"lock": ON},
        usual=("cover", "valve"),
        borrowed=frozenset({"lock", "switch", "input_boolean"}),
    ),
    Verb("lock", {"lock": ON}, usual=("lock",)),
    Verb("unlock", {"lock": OFF}, usual=("lock",), opens=True),
    Verb(
        "set",
        _LEVELS | {"scene": ON},
        "target value",
        "brightness, color, temperature, volume, position or speed",
        usual=("light", "climate"),
        state="playing",
        opens=True,
    ),
    Verb("turn_up", _LEVELS, "target by?", usual=_ADJUSTED, state="playing", opens=True),
    Verb("turn_down", _LEVELS, "target by?", usual=_ADJUSTED, state="playing"),
    Verb("play", _UNPAUSE, "target search?", usual=_PLAYERS, state="paused"),
    Verb("pause", _PAUSE, usual=_PLAYERS, state="playing"),
    Verb("next", {"media_player": "HassMediaNext"}, usual=_PLAYERS, state="playing"),
    Verb("previous", {"media_player": "HassMediaPrevious"}, usual=_PLAYERS, state="playing"),
    Verb("mute", {"media_player": "HassMediaPlayerMute"}, usual=_PLAYERS, state="playing"),
    Verb("unmute", {"media_player": "HassMediaPlayerUnmute"}, usual=_PLAYERS, state="playing"),
    Verb("start", _ON | _UNPAUSE, usual=("vacuum",), state="paused", opens=True),
    Verb("stop", _OFF | _PAUSE | {"cover": "HassStopMoving"}, usual=_PLAYERS, state="playing"),
    Verb("clean", {"vacuum": _START["vacuum"]}, usual=("vacuum",)),
    Verb("dock", _DOCK, usual=("vacuum", "lawn_mower")),
    Verb("add", {"todo": "HassListAddItem"}, "item target", usual=("todo",)),
    Verb("complete", {"todo": "HassListCompleteItem"}, "item target", usual=("todo",)),
    Verb("remove", {"todo": "HassListRemoveItem"}, "item target", usual=("todo",)),
    Verb("set_timer", {"": "HassStartTimer"}, "duration name?"),
    Verb("extend_timer", {"": "HassIncreaseTimer"}, "duration name?"),
    Verb("shorten_timer", {"": "HassDecreaseTimer"}, "duration name?"),
    Verb("cancel_timer", {"": "HassCancelTimer"}, "name?"),
    Verb("pause_timer", {"": "HassPauseTimer"}, "name?"),
    Verb("resume_timer", {"": "HassUnpauseTimer"}, "name?"),
    Verb("broadcast", {"": "HassBroadcast"}, "message"),
    Verb("wait", {}, "duration", "delays the calls after it"),
    Verb("check", {}, "target", "reads devices, lists, calendars, weather, timers or time"),
)
VERBS = {verb.name: verb for verb in _VERBS}

# The tools that verbs stand in for. Any other is passed through to the model.
COVERED = frozenset(tool for verb in _VERBS for tool in verb.tools.values()) | {
    *(SEARCH, PLAY, STATES, CLOCK, ITEMS, EVENTS),
    *(CLEAN_AREA, CANCEL_ALL, TIMERS, HUMIDIFIER_MODE),
    *("HassSetVolumeRelative", "HassMediaSearchAndPlay", "intent__schedule_command"),
}
