"""Prepares the call of a tool that has no verb, and finds the entities that it may touch."""

from collections.abc import Iterator, Mapping
from typing import Any

import probatio
from homeassistant.const import Platform
from homeassistant.core import valid_entity_id
from homeassistant.helpers import intent, llm, selector

from ..action import Action
from ..home import Entities, Entity, Home
from ..language.amounts import durations
from ..plan import Problem, Step
from ..proposal import Wish
from ..tools import Toolbox, unwrapped

_DOMAINS = {*Platform, "script", "automation", "input_boolean", "input_button", "group"}
_PLACES = ("area", "area_id", "floor", "floor_id")
_UNKNOWABLE = ("device_id", "label_id")
_SHUTS = {"lock": intent.INTENT_TURN_ON}  # Anything else shuts by turning off.


class Unknowable(Exception):
    """An argument names something that is not exposed, or that can't be checked."""


def tool_step(wish: Wish, toolbox: Toolbox, home: Home) -> Step | Problem:
    """Return the step for a call, with its arguments in the form that their fields take."""
    tool = toolbox.tools[wish.text]
    fields = tool.parameters.schema if isinstance(tool.parameters.schema, dict) else {}
    validators = {str(key): validator for key, validator in fields.items()}
    try:
        arguments = {
            name: _repaired(value, validators.get(name), home)
            for name, value in wish.arguments.items()
            if value not in (None, "") and (name in validators or not validators)
        }
        if tool.integration == "script":
            tool.parameters(dict(arguments))  # Home Assistant would run it regardless.
        entities, opens = reach(tool, arguments, home)
    except (Unknowable, probatio.Invalid):
        return Problem("not_understood", wish)
    effect = "check" if tool.annotations.read_only else "run"
    action = Action("tool", tool.name, arguments)
    return Step(effect, action, wish, entities, opens, description=_description(tool))


def reach(tool: llm.Tool, arguments: Mapping[str, Any], home: Home) -> tuple[Entities, bool]:
    """Return the entities that a call may move, and whether it may open something."""
    inner = unwrapped(tool)
    if tool.annotations.read_only:
        return (), False
    if isinstance(inner, llm.IntentTool):
        entities = _matched(arguments, home) if "Timer" not in inner.intent_type else ()
        return entities, any(
            home.may_open(e) and inner.intent_type != _SHUTS.get(e.domain, intent.INTENT_TURN_OFF)
            for e in entities
        )
    script = home.by_id.get(f"script.{inner.name.partition('__')[2].lstrip('_')}")
    own = [script] if script and tool.integration == "script" else []
    entities = tuple(dict.fromkeys([*own, *_mentioned("", arguments, home)]))
    words = home.language.terms(_description(tool))
    return entities, bool(words & home.listed("openings")) or any(map(home.may_open, entities))


def _description(tool: llm.Tool) -> str:
    name = unwrapped(tool).name.rpartition("__")[2]
    return " ".join(filter(None, (name, tool.title, tool.description)))


def _matched(slots: Mapping[str, Any], home: Home) -> Entities:
    """Return what an intent's slots leave, erring on the side of more."""
    found = home.entities
    for key in ("name", "area", "floor"):
        if slots.get(key) != "all" and not intent.is_blank_slot_value(slots.get(key)):
            meant = set(_mentioned(key, slots[key], home))
            found = tuple(entity for entity in found if entity in meant)
    domains = () if intent.is_blank_slot_value(slots.get("domain")) else slots["domain"]
    return tuple(entity for entity in found if not domains or entity.domain in domains)


def _mentioned(key: str, value: Any, home: Home) -> Iterator[Entity]:
    """Yield the entities that a value names, at any depth, by id, name or place."""
    if isinstance(value, dict | list):
        pairs = value.items() if isinstance(value, dict) else ((key, item) for item in value)
        for inner_key, item in pairs:
            yield from _mentioned(str(inner_key), item, home)
    elif key in _UNKNOWABLE:
        raise Unknowable
    elif key in _PLACES:
        said = home.language.terms(str(value))
        places = {p for p in home.places if said in map(home.terms, (p.id, *p.names))}
        yield from (e for e in home.entities if e.area in places or e.floor in places)
    elif isinstance(value, str) and valid_entity_id(value) and value.split(".")[0] in _DOMAINS:
        yield _entity(value, home)
    elif isinstance(value, str):
        yield from home.named(home.language.tokens(value))


def _repaired(value: Any, validator: object, home: Home) -> Any:
    """Bring a value into the form that its field takes, where there is one way to."""
    values = value if isinstance(value, list) else [value]
    if isinstance(validator, selector.TargetSelector) and not isinstance(value, dict):
        return {"entity_id": [_entity(str(item), home).entity_id for item in values]}
    is_free_form = isinstance(validator, selector.ObjectSelector)
    if is_free_form or not isinstance(validator, selector.Selector):
        return value
    if validator.config.get("multiple"):
        single = type(validator)({**validator.config, "multiple": False})
        return [_repaired(item, single, home) for item in values]
    value = values[0] if len(values) == 1 else value
    if isinstance(validator, selector.EntitySelector):
        return _entity(str(value), home).entity_id
    if isinstance(validator, selector.DurationSelector) and isinstance(value, str):
        lengths = durations(home.language.tokens(value), home.language)
        return next(({"seconds": seconds} for _, _, seconds in lengths), value)
    return validator(value) if isinstance(validator, selector.NumberSelector) else value


def _entity(name: str, home: Home) -> Entity:
    found = (home.by_id[name],) if name in home.by_id else home.named(home.language.tokens(name))
    if len(found) != 1:
        raise Unknowable
    return found[0]
