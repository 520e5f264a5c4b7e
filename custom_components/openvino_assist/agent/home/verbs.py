"""What can be done to which kind of entity, and by which of Home Assistant's actions."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .entities import DIALS
from .index import RELAYS

# What "everything" means, and what a room may stand for.
WIDE = ("light", "fan", "media_player")
LISTING = ("add", "complete", "remove")


def _each(domains: str, service: str) -> dict[str, str]:
    return dict.fromkeys(domains.split(), service)


@dataclass(frozen=True)
class Verb:
    """Something that a person can want done."""

    services: Mapping[str, str] = field(default_factory=dict)  # By domain.
    usual: tuple[str, ...] = ()  # What is meant when no kind is named, the likeliest first.
    borrowed: tuple[str, ...] = ()  # Domains that have a better verb of their own.
    state: str | None = None  # Of several entities, one in this state is meant.
    opens: bool = False


_SWITCHED = (
    "light switch fan media_player climate humidifier input_boolean siren remote automation "
    "water_heater camera group"
)
_PRESSED = _each("button input_button", "press") | _each("scene script", "turn_on")
_OPEN = {"cover": "open_cover", "valve": "open_valve"}
_CLOSE = {"cover": "close_cover", "valve": "close_valve"}
_START = {"vacuum": "start", "lawn_mower": "start_mowing"}
_DOCK = {"vacuum": "return_to_base", "lawn_mower": "dock"}
_ON = _each(_SWITCHED, "turn_on") | _PRESSED | _OPEN | _START
_OFF = _each(f"{_SWITCHED} script", "turn_off") | _CLOSE | _DOCK
_LEVELS = {domain: dial.service for domain, dial in DIALS.items()}
_MOVING = ("cover", "vacuum", "lawn_mower")
_ADJUSTED = ("media_player", "light")


def _media(service: str, state: str = "playing") -> Verb:
    return Verb({"media_player": service}, ("media_player",), state=state)


VERBS: Mapping[str, Verb] = {
    "turn_on": Verb(_ON, ("light",), _MOVING, opens=True),
    "turn_off": Verb(_OFF, ("light",), _MOVING, "on"),
    "toggle": Verb(_each(_SWITCHED, "toggle"), ("light",), opens=True),
    "open": Verb(
        {domain: _ON[domain] for domain in RELAYS} | _OPEN | {"lock": "unlock"},
        borrowed=("lock", *RELAYS),
        opens=True,
    ),
    "close": Verb(
        _CLOSE | _each("switch input_boolean", "turn_off") | {"lock": "lock"},
        borrowed=("lock", *RELAYS),
        state="open",
    ),
    "lock": Verb({"lock": "lock"}, ("lock",), state="unlocked"),
    "unlock": Verb({"lock": "unlock"}, opens=True),
    "set": Verb(_LEVELS | {"scene": "turn_on"}, ("light", "climate"), state="on", opens=True),
    "increase": Verb(_LEVELS, _ADJUSTED, state="on", opens=True),
    "decrease": Verb(_LEVELS, _ADJUSTED, state="on"),
    "start": Verb(_ON | {"media_player": "media_play"}, (), ("cover",), "paused", opens=True),
    "stop": Verb(
        _OFF | {"media_player": "media_pause", "cover": "stop_cover"}, ("media_player",), state="on"
    ),
    "clean": Verb({"vacuum": "start"}, ("vacuum",)),
    "dock": Verb(_DOCK, ("vacuum", "lawn_mower"), state="on"),
    "play": _media("play_media"),
    "resume": Verb({"media_player": "media_play"} | _START, ("media_player",), state="paused"),
    "pause": _media("media_pause"),
    "next": _media("media_next_track"),
    "previous": _media("media_previous_track"),
    "mute": _media("volume_mute"),
    "unmute": _media("volume_mute"),
    "add": Verb({"todo": "add_item"}, ("todo",)),
    "complete": Verb({"todo": "update_item"}, ("todo",)),
    "remove": Verb({"todo": "remove_item"}, ("todo",)),
    "check": Verb(),
}
