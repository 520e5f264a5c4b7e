"""Whatever a device's features and state: no call that it lacks, and no false confirmation."""

import random

import pytest
from homeassistant.components.alarm_control_panel.const import AlarmControlPanelEntityFeature
from homeassistant.components.climate.const import ClimateEntityFeature
from homeassistant.components.cover import CoverEntityFeature
from homeassistant.components.fan import FanEntityFeature
from homeassistant.components.humidifier.const import HumidifierEntityFeature
from homeassistant.components.lawn_mower.const import LawnMowerEntityFeature
from homeassistant.components.light.const import LightEntityFeature
from homeassistant.components.lock import LockEntityFeature
from homeassistant.components.media_player.const import MediaPlayerEntityFeature
from homeassistant.components.siren.const import SirenEntityFeature
from homeassistant.components.vacuum.const import VacuumEntityFeature
from homeassistant.components.valve import ValveEntityFeature
from homeassistant.components.water_heater import WaterHeaterEntityFeature
from homeassistant.const import EVENT_CALL_SERVICE
from pytest_homeassistant_custom_component.common import async_capture_events

SEED, DEVICES = 21, 8
# For each domain: its features, its states, and attributes of which one each is drawn.
DOMAINS = {
    "light": (LightEntityFeature, "on off", {
        "supported_color_modes": [["rgb", "color_temp"], ["onoff"], ["brightness"], ["color_temp"]],
        "brightness": [3, 128, 255], "max_color_temp_kelvin": [4000, 6500],
        "effect_list": [["Eco"]]}),
    "fan": (FanEntityFeature, "on off", {
        "speed_count": [1, 3, 4, 100], "percentage": [100], "preset_modes": [["eco"], None]}),
    "cover": (CoverEntityFeature, "open closed", {
        "device_class": ["blind", "gate"], "current_position": [60, 100],
        "current_tilt_position": [30]}),
    "valve": (ValveEntityFeature, "open closed", {"current_position": [60, 100]}),
    "lock": (LockEntityFeature, "locked unlocked", {}),
    "climate": (ClimateEntityFeature, "off heat heat_cool", {
        "hvac_modes": [["off", "heat", "heat_cool"]], "temperature": [20], "target_temp_low": [18],
        "target_temp_high": [24], "preset_modes": [["none", "eco"]], "max_humidity": [35, 99],
        "swing_horizontal_modes": [None], "swing_horizontal_mode": [None]}),
    "water_heater": (WaterHeaterEntityFeature, "off eco", {
        "temperature": [50], "min_temp": [20, 45]}),
    "humidifier": (HumidifierEntityFeature, "on off", {
        "humidity": [50], "min_humidity": [0, 45], "available_modes": [["eco"]], "mode": [None]}),
    "media_player": (MediaPlayerEntityFeature, "off on idle playing paused", {
        "source_list": [["Eco"]], "is_volume_muted": [True, False], "media_track": [3]}),
    "vacuum": (VacuumEntityFeature, "docked cleaning paused", {"fan_speed_list": [["eco"]]}),
    "lawn_mower": (LawnMowerEntityFeature, "docked mowing paused", {}),
    "siren": (SirenEntityFeature, "on off", {}),
    "alarm_control_panel": (AlarmControlPanelEntityFeature, "disarmed armed_home armed_away", {
        "code_arm_required": [False, False, True]}),
}  # fmt: skip
REFUSALS = ("Sorry", "needs a code", "Nothing is playing")
AT_REST = ("off", "closed", "idle", "paused", "docked", "returning", "disarmed")


def level(state):
    """Return how far up a device is, or which way it has been stepped."""
    if state["state"] == "off" and state.keys() & {"brightness", "percentage"}:
        return 0
    if state.get("target_temp_low") and (
        state["state"] == "heat_cool" or "temperature" not in state
    ):
        return (state["target_temp_low"] + state["target_temp_high"]) / 2
    factors = {"brightness": 100 / 255, "volume_level": 100, "percentage": 1, "temperature": 1}
    factors |= {"current_position": 1, "humidity": 1}
    if "volume_level" in state and state["volume_level"] is None:
        return 50 + state.get("extra_state_attributes", {}).get("volume_steps", 0)
    found = (state[key] * factor for key, factor in factors.items() if state.get(key) is not None)
    return next(found, {"on": 100, "open": 100}.get(state["state"], 0))


def is_open(state):
    return state["state"] in ("open", "unlocked") or state.get("current_tilt_position") == 100


def is_shut(state):
    is_locked = state["state"] in ("closed", "locked") or state["state"].startswith("armed")
    return is_locked or state.get("current_tilt_position") == 0


def is_at(state, wanted):
    near = state.get("percentage_step", 1)
    others = (state.get(key) for key in ("current_tilt_position", "humidity"))
    return abs(level(state) - wanted) <= near or wanted in others


def rose(old, new):
    is_at_the_top = level(new) >= 100 or is_open(new)
    return level(new) > level(old) or is_at_the_top or old["state"] == "off"


def fell(old, new):
    return level(new) < level(old) or level(new) <= 34 or is_shut(new) or old["state"] == "off"


# What must hold of the states before and after, if a reading is confirmed.
READINGS = {
    "turn_on: {} on": lambda _, new: new["state"] not in AT_REST or is_open(new),
    "turn_off: {} off": lambda _, new: new["state"] in AT_REST or is_shut(new),
    "toggle: flip {}": lambda old, new: new != old,
    "open: {} open": lambda _, new: is_open(new),
    "close: {} shut": lambda _, new: is_shut(new),
    "lock: secure {}": lambda _, new: is_shut(new),
    "unlock: release {}": lambda _, new: is_open(new) or new["state"] == "disarmed",
    "stop: halt {}": lambda _, new: new["state"] in AT_REST or new.get("device_class"),
    "pause: hold {}": lambda _, new: new["state"] in AT_REST or new.get("device_class"),
    "resume: {} onward": lambda _, new: new["state"] not in AT_REST,
    "dock: {} home": lambda _, new: new["state"] in ("docked", "returning"),
    "increase: {} higher": rose,
    "decrease: {} lower": fell,
    "decrease: {} lower by [value 2]": fell,
    "set: {} at [value 40%]": lambda _, new: is_at(new, 40),
    "set: {} at [value 100%]": lambda _, new: is_at(new, 100),
    "set: {} at [value 22 degrees]": lambda _, new: is_at(new, 22),
    "set: {} from [value 19] to [value 23 degrees]": lambda _, new: (
        level(new) == 21 and (new["target_temp_low"], new["target_temp_high"]) == (19, 23)
    ),
    "set: {} in [value blue]": lambda _, new: new["rgb_color"] == (0, 0, 255),
    "set: {} in [value 6000 K]": lambda _, new: new.get("color_temp_kelvin", 6000) == 6000,
    "set: {} in [value eco]": lambda _, new: {"eco", "Eco"} & set(map(str, new.values())),
    "tilt: angle {} at [value 40]": lambda _, new: new["current_tilt_position"] == 40,
    "tilt state=closed: angle {} shut": lambda _, new: new["current_tilt_position"] == 0,
    "arm form=night: guard {}": lambda _, new: new["state"] == "armed_night",
    "disarm: relax {}": lambda _, new: new["state"] == "disarmed",
    "play: [text jazz] through {}": lambda _, new: new["media_title"] == "jazz",
    "next: {} ahead": lambda _, new: new["media_track"] == 4,
    "previous: {} behind": lambda _, new: new["media_track"] == 2,
    "mute: hush {}": lambda _, new: new["is_volume_muted"],
    "unmute: voice {}": lambda _, new: not new["is_volume_muted"],
    "shuffle: mix {}": lambda _, new: new["shuffle"],
    "repeat: loop {}": lambda _, new: new["repeat"] == "all",
}


@pytest.fixture
def agent_options():
    return {"llm_hass_api": ["assist"], "sources": ["parser"]}


@pytest.fixture
def inventory(domain):
    attributes = {key: values[0] for key, values in DOMAINS[domain][2].items()}
    entity = {"id": f"{domain}.it", "name": "Gizmo", "limited": True, "attributes": attributes}
    return {"areas": [], "floors": [], "devices": [], "entities": [entity]}


def variants(domain):
    """Yield a device with all features, one with none, and some that are drawn."""
    rng, (features, states, attributes) = random.Random(f"{SEED} {domain}"), DOMAINS[domain]
    for share in (1, 0, *[0.5] * (DEVICES - 2)):
        flags = sum(feature for feature in features if rng.random() < share)
        drawn = {k: v[0] if share == 1 else rng.choice(v) for k, v in attributes.items()}
        drawn |= {"supported_features": flags, "reports_position": bool(flags & 4)}
        yield {"state": rng.choice(states.split()), "attributes": drawn}


@pytest.mark.parametrize("domain", DOMAINS)
async def test_calls_are_supported_and_confirmations_are_true(hass, user, home, domain):
    entity_id, wrong, confirmed = f"{domain}.it", [], 0
    calls = async_capture_events(hass, EVENT_CALL_SERVICE)
    readings = READINGS.copy()

    def shown():
        """A player that is off shows nothing of what it is set to."""
        hidden = home.entities[entity_id].values if domain == "media_player" else {}
        return hidden | home.snapshot()[entity_id]

    for number, variant in enumerate(variants(domain)):
        home.entities[entity_id].spec |= variant
        for reading, holds in list(readings.items()):
            user.start_over()
            calls.clear()
            old = shown()
            said = await user.mean(reading.format("[target Gizmo]"))
            if said.reply.startswith("Do you want"):
                said = await user.mean("agree: yes")
            new = shown()
            if not number and "can't do that" in said.reply:
                del readings[reading]  # Not even with all features, so once is enough.
            if calls:
                confirmed += 1
                is_right = holds(old, new) and "Sorry" not in said.reply
            else:
                is_right = said.is_question or any(word in said.reply for word in REFUSALS)
            if not is_right:
                changes = {str(key): value for key, value in new.items() if old.get(key) != value}
                wrong.append(f"{reading}: {said.reply} {changes} from {variant}")
    assert confirmed
    assert not wrong, "\n".join(wrong)
