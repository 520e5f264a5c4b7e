"""The prefixes of all requests. They list no devices, so they are the same in every room."""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ....client.chat import Call, Message, calls_message, user_message
from ...language import Language, read_data
from ...tools import Toolbox, function

CALLS, TALK = "calls", "talk"
# How each one's name in the sidecar ends.
PROMPTS = {CALLS: "", TALK: "-talk"}

_PROMPT = read_data(Path(__file__).with_suffix(".yaml"))
SIGNATURES: Mapping[str, str] = _PROMPT["signatures"]


@dataclass(frozen=True)
class Prefix:
    """What stays the same from one request to the next."""

    messages: list[Message]
    tools: list[dict[str, Any]]


def build_prefixes(
    instructions: str, guidance: str, toolbox: Toolbox, language: Language, *, has_home: bool
) -> dict[str, Prefix]:
    """Return the prefix for calls, if there is anything to call, and the one for talk."""
    talk = Prefix([_system(instructions, language.data["talk"])], [])
    if has_home:
        messages = [_system(instructions, _PROMPT["rules"], guidance), *_examples()]
        return {CALLS: Prefix(messages, [*map(_tool, SIGNATURES), *toolbox.schemas]), TALK: talk}
    if toolbox.schemas:
        return {CALLS: Prefix([_system(instructions, guidance)], toolbox.schemas)}
    return {TALK: talk}


def slots_of(intent: str) -> list[str]:
    """Return the parameters of an intent's function, in their order."""
    return SIGNATURES.get(intent, "").replace("?", "").split()


def _system(*parts: str) -> Message:
    return {"role": "system", "content": "\n".join(filter(None, map(str.strip, parts)))}


def _tool(intent: str) -> dict[str, Any]:
    required = [slot for slot in SIGNATURES[intent].split() if not slot.endswith("?")]
    types = {"value": ["string", "number"]}
    properties = {slot: {"type": types.get(slot, "string")} for slot in slots_of(intent)}
    return function(intent, {"type": "object", "properties": properties, "required": required})


def _examples() -> Iterator[Message]:
    for sentence, spelled in _PROMPT["examples"]:
        nodes = (node for node in ast.walk(ast.parse(spelled)) if isinstance(node, ast.Call))
        yield from (user_message(sentence), calls_message(map(_call, nodes)))


def _call(node: ast.Call) -> Call:
    intent = ast.unparse(node.func)
    return Call(intent, dict(zip(slots_of(intent), map(ast.literal_eval, node.args), strict=False)))
