"""The kinds of entity that each verb may be meant for. What one can really do, its features say."""

from collections.abc import Mapping
from dataclasses import dataclass

from .index import RELAYS

# What "everything" means, and what a room may stand for.
WIDE = ("light", "fan", "media_player")
# These are mostly the settings of a device, and share its name.
SETTINGS = ("number", "input_number", "select", "input_select")


@dataclass(frozen=True)
class Verb:
    """Something that a person can want done."""

    domains: tuple[str, ...] = ()
    usual: tuple[str, ...] = ()  # What is meant when no kind is named, the likeliest first.
    borrowed: tuple[str, ...] = ()  # Domains that are meant only when no other is.
    state: str | None = None  # Of several entities, one in this state is meant.
    opens: bool = False


_PLAYERS, _ROBOTS, _PANELS = ("media_player",), ("vacuum", "lawn_mower"), ("alarm_control_panel",)
_DIALS = (*WIDE, "climate", "water_heater", "humidifier")
_SWITCHED = (*_DIALS, "switch", "input_boolean", "siren", "remote", "automation", "camera", "group")
_OPENED = ("cover", "valve")
_MOVING = ("cover", *_ROBOTS)
_OFF = (*_SWITCHED, *_OPENED, *_ROBOTS, "script")
_LEVELS = (*_DIALS, *_OPENED, *SETTINGS)
_PLAYING = Verb(_PLAYERS, _PLAYERS, state="playing")

VERBS: Mapping[str, Verb] = {
    "turn_on": Verb((*_OFF, *RELAYS), ("light",), _MOVING, opens=True),
    "turn_off": Verb(_OFF, ("light",), _MOVING, "on"),
    "toggle": Verb((*_SWITCHED, *_OPENED, "lock"), ("light",), opens=True),
    "open": Verb((*_OPENED, "lock", *RELAYS), borrowed=("lock", *RELAYS), opens=True),
    "close": Verb((*_OPENED, "lock", "switch", "input_boolean"), (), ("lock", *RELAYS), "open"),
    "lock": Verb(("lock",), ("lock",), state="unlocked"),
    "unlock": Verb(("lock",), opens=True),
    "set": Verb((*_LEVELS, "scene", "vacuum"), ("light", "climate"), SETTINGS, "on", opens=True),
    "increase": Verb(_LEVELS, (*_PLAYERS, "light"), SETTINGS, "on", opens=True),
    "decrease": Verb(_LEVELS, (*_PLAYERS, "light"), SETTINGS, "on"),
    "tilt": Verb(("cover",), ("cover",), opens=True),
    "stop": Verb(_OFF, _PLAYERS, state="on"),
    "pause": Verb((*_PLAYERS, *_MOVING), (*_PLAYERS, *_ROBOTS), state="playing"),
    "resume": Verb((*_PLAYERS, *_ROBOTS), (*_PLAYERS, *_ROBOTS), state="paused"),
    "dock": Verb(_ROBOTS, _ROBOTS, state="on"),
    "arm": Verb(_PANELS, _PANELS),
    "disarm": Verb(_PANELS, _PANELS, opens=True),
    **dict.fromkeys(("play", "next", "previous", "mute", "unmute", "shuffle", "repeat"), _PLAYING),
    **dict.fromkeys(("add", "complete", "remove"), Verb(("todo",), ("todo",))),
    "check": Verb(),
}
