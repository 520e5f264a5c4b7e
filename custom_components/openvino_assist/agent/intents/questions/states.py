"""An entity's state in words, and whether it is the one that a question asks for."""

from collections.abc import Iterable
from typing import Any

from homeassistant.const import STATE_NOT_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from ...home import Entities, Entity, Target
from ...plan import Unmet
from ...situation import Situation
from ...wording import Wording, plain, sentence

NO_STATES = (STATE_UNAVAILABLE, STATE_UNKNOWN)
PEOPLE = ("person", "device_tracker")

# These are neither the one thing nor the other, and so never count as safe.
_UNSETTLED = {*NO_STATES, "jammed", "error", "locking", "unlocking", "closing"}
_UNSETTLED |= {"arming", "disarming", "pending", "triggered"}
_ARMED = {"armed": True, "on": True, "disarmed": False, "off": False}
_LOW_BATTERY = 20
_NOT_IN_PERCENT = ("climate", "water_heater", "number", "input_number")
_AT_WORK = ("cleaning", "mowing", "returning")


def readable(entities: Entities, situation: Situation) -> Entities:
    """Return some entities, or raise Unmet if the speaker may not know of them all."""
    if not situation.rights.may_read(entity.entity_id for entity in entities):
        raise Unmet("not_allowed")
    return entities


def translation_key(entity: Entity) -> str:
    """Return what an entity's integration calls its sort."""
    entry = er.async_get(entity.hass).async_get(entity.entity_id)
    return (entry and entry.translation_key) or ""


def is_in(entity: Entity, asked: str) -> bool | None:
    """Tell whether it is in a state as people use the word, if that can be told."""
    state, domain = entity.state.state, entity.domain
    if state in _UNSETTLED or (domain, state) == ("lock", "opening") or not fits(entity, asked):
        return None
    if domain == "alarm_control_panel":
        return state.startswith("armed") == _ARMED[asked]
    if asked == "below":
        return state == "on" if entity.reading is None else entity.reading <= _LOW_BATTERY
    if domain in ("vacuum", "lawn_mower") and asked in ("on", "off"):
        return (state in _AT_WORK) == (asked == "on")
    if domain == "binary_sensor":
        return (state == "on") == (asked in ("on", "open", "unlocked"))
    return state != "home" if asked == "away" else entity.is_(asked)


def fits(entity: Entity, asked: str) -> bool:
    """Tell whether a state is one that such a thing shows."""
    if entity.domain == "alarm_control_panel":
        return asked in _ARMED
    if entity.domain in PEOPLE:
        return asked in ("home", "away")
    if asked == "below":
        return entity.device_class == "battery"
    if entity.domain == "binary_sensor" and not entity.can_be(asked):
        return asked in (("locked", "unlocked") if entity.device_class == "lock" else ("on", "off"))
    return entity.can_be(asked)


def state_word(entity: Entity, state: str, say: Wording, attribute: str = "") -> str:
    """Return a state, or an attribute's value, as Home Assistant shows it for an entity."""
    domain, own = entity.domain, say.language.data.get("states", {})
    is_classed = domain == "binary_sensor" and entity.device_class not in ("", "power")
    if state in own and (state in NO_STATES or not is_classed):
        return str(own[state])
    leaf = f"state_attributes.{attribute}.state.{state}" if attribute else f"state.{state}"
    keys = [f"{domain}.entity_component.{sort}.{leaf}" for sort in (entity.device_class, "_")]
    if entry := er.async_get(entity.hass).async_get(entity.entity_id):
        keys.insert(0, f"{entry.platform}.entity.{domain}.{entry.translation_key}.{leaf}")
    if not (shown := say.translated(*keys)):
        return plain(state.replace("_", " "))
    return shown if shown.isupper() else shown[:1].lower() + shown[1:]


def asked_word(entity: Entity, asked: str, say: Wording) -> str:
    """Return the state that is asked for, as it is said of an entity."""
    if asked == "below":
        return say("low")
    if entity.domain == "binary_sensor":
        asked = "on" if asked in ("on", "open", "unlocked") else "off"
    return state_word(entity, STATE_NOT_HOME if asked == "away" else asked, say)


def subject(entity: Entity, say: Wording, target: Target | None = None) -> str:
    """Return an entity's name, without the state that a sensor may have in it: "Dryer Running"."""
    name = say.name(entity, target)
    if entity.domain != "binary_sensor":
        return name
    ending = f" {state_word(entity, 'on', say)}".lower()
    return name[: -len(ending)] if name.lower().endswith(ending) else name


def figure(entity: Entity, value: Any, say: Wording, unit: str = "") -> str:
    """Return one of an entity's readings with its unit."""
    attributes = entity.attributes
    unit = unit or attributes.get("unit_of_measurement") or attributes.get("temperature_unit") or ""
    unit = unit or "°" * (entity.domain in ("climate", "water_heater"))
    return say.measure(float(value), unit, 1 if unit.startswith("°") else 2).strip()


def describe(entity: Entity, say: Wording, target: Target | None = None) -> str:
    """Return an entity's state with its level or its readings, as a sentence without its stop."""
    attributes, name = entity.attributes, subject(entity, say, target)
    if entity.state.state in NO_STATES:
        return briefly((entity,), say, target)
    state = _shown(entity, say)
    if (current := attributes.get("current_temperature")) is not None:
        ends = (attributes.get(k) for k in ("temperature", "target_temp_low", "target_temp_high"))
        aims = [figure(entity, end, say) for end in ends if end is not None and entity.is_("on")]
        aim = say("at_level", state=state, level="–".join(aims[-2:])) if aims else state
        return say("thermostat", names=name, state=aim, current=figure(entity, current, say))
    if entity.is_("playing") and (title := title_of(entity, say)):
        playing = say("is_playing", names=name, title=title)
        volume = entity.level and say.measure(entity.level, "%", 0)
        return say("at_level", state=playing, level=volume) if volume else playing
    is_part_way = (
        entity.domain not in _NOT_IN_PERCENT and entity.is_("on") and entity.level is not None
    )
    if is_part_way and (level := round(entity.level or 0)) < 100:
        state = say("at_level", state=state, level=say.measure(level, "%"))
    return say("is", names=name, state=state, count=1)


def briefly(entities: Iterable[Entity], say: Wording, target: Target | None = None) -> str:
    """Return the bare states of some entities, in a sentence for each state."""
    groups: dict[str, list[Entity]] = {}
    for entity in entities:
        is_unknown = entity.state.state == STATE_UNKNOWN
        groups.setdefault("" if is_unknown else _shown(entity, say), []).append(entity)
    first, *rest = [
        say(
            "is" if state else "no_news",
            names=say.names(alike, target=target) if alike[1:] else subject(alike[0], say, target),
            state=state,
            count=len(alike),
        )
        for state, alike in groups.items()
    ] or [""]
    return f"{first}. {sentences(*rest)}" if rest else first


def title_of(player: Entity, say: Wording) -> str:
    """Return what a player says that it has on."""
    keys = ("media_title", "media_series_title", "media_channel", "app_name", "source")
    title = next(filter(None, map(player.attributes.get, keys)), "")
    artist = player.attributes.get("media_artist")
    return say("by", title=plain(title), artist=plain(artist)) if title and artist else plain(title)


def sentences(*parts: str) -> str:
    """Return the parts that there are, each as a sentence."""
    return " ".join(sentence(part) for part in parts if part)


def _shown(entity: Entity, say: Wording) -> str:
    state = entity.state.state
    if entity.domain in PEOPLE and state not in ("home", STATE_NOT_HOME, *NO_STATES):
        return say("at_zone", zone=plain(state))
    if entity.domain in ("sensor", "number", "input_number") and entity.reading is not None:
        return figure(entity, entity.reading, say)
    if "T" in state and (moment := dt_util.parse_datetime(state)):
        return say.moment(moment)
    return state_word(entity, state, say)
