"""Checks calls of tools that have no verb: scripts, MCP servers and other APIs."""

import re
from collections.abc import Sequence
from typing import Any

import probatio
from homeassistant.const import Platform
from homeassistant.core import valid_entity_id
from homeassistant.helpers import llm, selector

from .actions import Step
from .answers import holds
from .clauses import Call, Clause, Mood
from .home import Device, Home
from .kinds import OPENINGS
from .reader import Reading
from .text import duration, number, terms
from .tools import unwrapped

_DOMAINS = {*Platform, "script", "automation", "input_boolean", "input_button"}
_VAGUE = terms("script alias turn set get run is it this that you me what please off home")
_OPEN_QUESTION = re.compile(r"(what|when|who|where|which|how (?!do|to|can)|tell|show|check|list)")
_ABOUT_A_TOOL = re.compile(r"what (does|would|will) .* do$|what (happens|if)\b")


class Refused(Exception):
    """A call names an entity that the user didn't, or can't, name."""


def check(call: Call, tool: llm.Tool, reading: Reading, *, is_first: bool) -> Step | None:
    """Return the step for a call that the user's words bear out."""
    text, home = reading.text, reading.situation.home
    clauses = [
        c for c in reading.clauses if not c.condition or holds(c.condition, reading.situation)
    ]
    if not tool.annotations.read_only and not _is_wanted(tool, text, clauses, is_first=is_first):
        return None
    fields = tool.parameters.schema if isinstance(tool.parameters.schema, dict) else {}
    validators = {str(key): validator for key, validator in fields.items()}
    try:
        arguments = {
            name: _repair(value, validators.get(name), text, home)
            for name, value in call.arguments.items()
            if value not in (None, "") and (name in validators or not validators)
        }
    except Refused:
        return None
    delay = next((clause.delay for clause in clauses if clause.delay), 0)
    return Step(tool.name, arguments, delay=0 if tool.annotations.read_only else delay)


def _is_wanted(tool: llm.Tool, text: str, clauses: Sequence[Clause], *, is_first: bool) -> bool:
    name = terms(f"{unwrapped(tool).name.rpartition('__')[2]} {tool.title or ''}") - _VAGUE
    said = terms(text)
    if not any(_asks_for_something(clause) for clause in clauses):
        return False
    words = name | terms(tool.description or "") - _VAGUE
    unlocks = any(word.startswith("unlock") for word in words)
    if name & OPENINGS or unlocks:
        is_plain = all(clause.mood in (Mood.COMMAND, Mood.UNCLEAR) for clause in clauses)
        is_opposed = (unlocks or any(word.startswith("open") for word in words)) and any(
            clause.verb in ("lock", "close") and clause.verb not in name for clause in clauses
        )
        return is_plain and name <= said and not is_opposed
    is_named = any(word[:5] == other[:5] for word in words for other in said)
    # A result may hold anyone's text, so a later call needs the user's words too.
    return is_named or (is_first and tool.integration != "script")


def _asks_for_something(clause: Clause) -> bool:
    if clause.mood is Mood.QUESTION and not _ABOUT_A_TOOL.match(clause.said):
        return bool(_OPEN_QUESTION.match(clause.said)) or not clause.said.isascii()
    return clause.mood not in (Mood.NEGATED, Mood.SCHEDULED, Mood.QUESTION)


def _repair(value: Any, validator: object, text: str, home: Home) -> Any:
    """Bring a value into the form that its field takes, where there is one way to."""
    if isinstance(validator, selector.Selector) and validator.config.get("multiple"):
        single = type(validator)({**validator.config, "multiple": False})
        values = value if isinstance(value, list) else [value]
        return [_repair(item, single, text, home) for item in values]
    if isinstance(validator, selector.TargetSelector):
        named = value.get("entity_id", []) if isinstance(value, dict) else value
        if isinstance(value, dict) and value.keys() - {"entity_id"}:
            return _checked(value, text, home)
        values = named if isinstance(named, list) else [named]
        return {"entity_id": [_entity(str(item), text, home).entity_id for item in values]}
    if isinstance(validator, selector.Selector) and isinstance(value, list) and len(value) == 1:
        value = value if isinstance(validator, selector.ObjectSelector) else value[0]
    if isinstance(validator, selector.EntitySelector):
        return _entity(str(value), text, home).entity_id
    if isinstance(validator, selector.DurationSelector) and isinstance(value, str):
        return {"seconds": length} if (length := duration(value)) else value
    if isinstance(validator, selector.NumberSelector) and isinstance(value, str):
        return value if (parsed := number(value.strip(" %"))) is None else parsed
    return _checked(value, text, home)


def _checked(value: Any, text: str, home: Home) -> Any:
    """Refuse entity ids anywhere in a value unless they are exposed and were named."""
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            _checked(item, text, home)
    elif isinstance(value, str) and valid_entity_id(value) and value.partition(".")[0] in _DOMAINS:
        _entity(value, text, home)
    return value


def _entity(name: str, text: str, home: Home) -> Device:
    said = terms(text)
    found = [
        device
        for device in home.devices
        if (name == device.entity_id or terms(name) in map(terms, device.names))
        and any(terms(own) <= said if device.guarded else terms(own) & said for own in device.names)
    ]
    if len(found) != 1:
        raise Refused
    return found[0]


def is_valid(step: Step, tool: llm.Tool) -> bool:
    """Tell whether a script gets what it asks for; Home Assistant would run it regardless."""
    if tool.integration != "script":
        return True
    try:
        tool.parameters(dict(step.arguments))
    except probatio.Invalid:
        return False
    return True
