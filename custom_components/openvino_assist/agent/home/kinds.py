"""The parser's kinds of thing, in Home Assistant's domains and device classes."""

from collections.abc import Mapping

_SHADES = "cover.awning cover.blind cover.curtain cover.shade cover.shutter"
_DOORS = "cover.door cover.garage cover.gate lock binary_sensor.door binary_sensor.garage_door"
_KINDS = {
    "light": "light",
    "switch": "switch input_boolean",
    "fan": "fan",
    "blind": _SHADES,
    "door": _DOORS,
    "window": "cover.window binary_sensor.window",
    "valve": "valve",
    "lock": "lock",
    "climate": "climate",
    "humidifier": "humidifier",
    "media": "media_player",
    "tv": "media_player.tv",
    "vacuum": "vacuum",
    "mower": "lawn_mower",
    "scene": "scene script",
    "panel": "alarm_control_panel",
    "temperature": "sensor.temperature climate weather",
    "humidity": "sensor.humidity humidifier weather",
    "battery": "sensor.battery binary_sensor.battery",
    "power": "sensor.power",
    "person": "person",
    "list": "todo",
    "calendar": "calendar",
}

# These are known by their names alone, and a home seldom has two of one.
APPLIANCES = frozenset({"coffee", "washer", "dryer", "dishwasher", "car"})
# What a question can ask of a thing, beside its state.
READINGS = frozenset({"temperature", "humidity", "battery", "power"})
# The kinds that tell some entities from the rest. "Device" and "sensor" don't.
KINDS = APPLIANCES.union(_KINDS)
KINDS_OF: Mapping[str, tuple[str, ...]] = {
    key: tuple(kind for kind, keys in _KINDS.items() if key in keys.split())
    for key in " ".join(_KINDS.values()).split()
}

RUNNING, DONE, IDLE = "running", "done", "idle"
# The states and translation keys of Home Connect, LG ThinQ, SmartThings, Miele and Whirlpool.
_STATES = {
    RUNNING: "run running in_use detecting prewash washing soaking rinsing spinning drying cooling "
    "cool_down refreshing steam_softening preheating cooking_in_progress running_maincycle "
    "cycle_filling cycle_sensing cycle_soaking cycle_washing cycle_rinsing cycle_spinning",
    DONE: "finish finished end done complete completed program_ended running_end cook_complete",
    IDLE: "inactive ready stop stopped idle standby initial power_off sleep",
}
PHASES = {state: phase for phase, states in _STATES.items() for state in states.split()}
