"""Calls the tools that have no intent of ours, and finds the entities that they may touch."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import probatio
from homeassistant.components import conversation
from homeassistant.const import Platform
from homeassistant.core import valid_entity_id
from homeassistant.helpers import intent as intents
from homeassistant.helpers import llm, selector

from ...const import DOMAIN
from ..act import Failure
from ..home import Entities, Entity, Home
from ..meaning import Request
from ..plan import LOOKUP, Step, Unmet
from ..situation import Situation
from ..tools import description_of, result_text, unwrapped
from ..wording import plain, sentence
from .table import Results, intent

_DOMAINS = {*Platform, "script", "automation", "input_boolean", "input_button", "group"}
_PLACES = ("area", "area_id", "floor", "floor_id")
_UNKNOWABLE = ("device_id", "label_id")
_SHUTS = {"lock": intents.INTENT_TURN_ON}  # Anything else shuts by turning off.


class Unknowable(Exception):
    """An argument names something that is not exposed, or that can't be checked."""


@intent("tool")
def tool_call(request: Request, situation: Situation) -> Results:
    """Call a tool, with its arguments in the form that their fields take."""
    tool, home = situation.toolbox.tools[request.text], situation.home
    fields = tool.parameters.schema if isinstance(tool.parameters.schema, dict) else {}
    validators = {str(key): validator for key, validator in fields.items()}
    try:
        arguments = {
            name: _repaired(value, validators.get(name), home)
            for name, value in request.arguments.items()
            if value not in (None, "") and (name in validators or not validators)
        }
        if tool.integration == "script":
            tool.parameters(dict(arguments))  # Home Assistant would run it regardless.
        entities, opens = reach(tool, arguments, home)
    except (Unknowable, probatio.Invalid):
        raise Unmet("not_understood") from None
    name = plain(unwrapped(tool).name.rpartition("__")[2].replace("_", " "))
    yield Step(
        LOOKUP if tool.annotations.read_only else "run",
        request,
        entities,
        run=partial(_call, llm.ToolInput(tool.name, arguments), situation),
        details={"names": name},
        opens=opens,
    )


@intent("sentence", topic="device")
def built_in_sentence(request: Request, situation: Situation) -> Results:
    """Let Home Assistant handle a sentence of an intent that we don't have."""
    home = situation.home
    named = tuple(home.by_id[entity_id] for entity_id in request.target.among or ())
    yield Step(
        "run",
        request,
        named,
        run=partial(_hand_over, request.words, situation),
        details={} if named else {"names": plain(request.words)},
        opens=any(map(home.may_open, named)),
    )


async def _call(call: llm.ToolInput, situation: Situation) -> str:
    """Return a tool's result, which only the model can put into words."""
    assert situation.toolbox.api is not None
    context = _speaker("", situation).as_llm_context(DOMAIN)
    result = await replace(situation.toolbox.api, llm_context=context).async_call_tool(call)
    if result.error:
        raise Failure("failed")
    return "" if result.data.get("result") == {} else result_text(result.data)


async def _hand_over(words: str, situation: Situation) -> str:
    hass = situation.hass
    log = conversation.ChatLog(hass, "")
    response = await conversation.async_handle_intents(hass, _speaker(words, situation), log)
    if response is None or response.response_type is intents.IntentResponseType.ERROR:
        raise Failure("handle_error")
    return sentence(response.speech.get("plain", {}).get("speech") or situation.say("done"))


def _speaker(words: str, situation: Situation) -> conversation.ConversationInput:
    caller = situation.caller
    return conversation.ConversationInput(
        words,
        situation.context,
        None,
        caller.device_id,
        caller.satellite_id,
        caller.language,
        conversation.HOME_ASSISTANT_AGENT,
    )


def reach(tool: llm.Tool, arguments: Mapping[str, Any], home: Home) -> tuple[Entities, bool]:
    """Return the entities that a call may move, and whether it may open something."""
    inner = unwrapped(tool)
    if tool.annotations.read_only:
        return (), False
    if isinstance(inner, llm.IntentTool):
        entities = _matched(arguments, home) if "Timer" not in inner.intent_type else ()
        return entities, any(
            home.may_open(e) and inner.intent_type != _SHUTS.get(e.domain, intents.INTENT_TURN_OFF)
            for e in entities
        )
    script = home.by_id.get(f"script.{inner.name.partition('__')[2].lstrip('_')}")
    own = [script] if script and tool.integration == "script" else []
    entities = tuple(dict.fromkeys([*own, *_mentioned("", arguments, home)]))
    words = home.language.terms(description_of(tool))
    return entities, bool(words & home.listed("openings")) or any(map(home.may_open, entities))


def _matched(slots: Mapping[str, Any], home: Home) -> Entities:
    """Return what an intent's slots leave, erring on the side of more."""
    found = home.entities
    for key in ("name", "area", "floor"):
        if slots.get(key) != "all" and not intents.is_blank_slot_value(slots.get(key)):
            meant = set(_mentioned(key, slots[key], home))
            found = tuple(entity for entity in found if entity in meant)
    domains = () if intents.is_blank_slot_value(slots.get("domain")) else slots["domain"]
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
        seconds = home.language.values.length(home.language.tokens(value))
        return {"seconds": seconds} if seconds else value
    return validator(value) if isinstance(validator, selector.NumberSelector) else value


def _entity(name: str, home: Home) -> Entity:
    found = (home.by_id[name],) if name in home.by_id else home.named(home.language.tokens(name))
    if len(found) != 1:
        raise Unknowable
    return found[0]
