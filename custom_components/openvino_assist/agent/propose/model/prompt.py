"""The prefix of every request. It lists no devices, so it is the same in every room and home."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ....chat import Call, Message, calls_message, result_message, user_message, words_message
from ...language import Language
from ...tools import Toolbox, function

# The verbs that the model is shown, with their parameters. No two that mean different things
# begin with the same token, because a retry under the grammar keeps the first.
SIGNATURES = {
    **dict.fromkeys(("turn_on", "turn_off", "open", "close", "lock", "unlock"), "target"),
    "set": "target value",
    **dict.fromkeys(("increase", "decrease"), "target amount?"),
    **dict.fromkeys(("start", "stop"), "target"),
    "play": "title target?",
    **dict.fromkeys(("pause", "resume", "next", "previous", "mute", "dock"), "target"),
    **dict.fromkeys(("add", "remove", "complete"), "item list?"),
    "timer": "duration name?",
    "cancel": "target",
    "announce": "message",
    "check": "target",
    "chat": "",
}


@dataclass(frozen=True)
class Prefix:
    """What stays the same from one request to the next."""

    messages: list[Message]
    tools: list[dict[str, Any]]


def build_prefix(
    instructions: str, guidance: str, toolbox: Toolbox, language: Language, *, has_home: bool
) -> Prefix:
    """Return the prefix. Without a home it is that of a plain chat."""
    rules = language.data["prompt"]["rules"] if has_home else ""
    system = "\n".join(filter(None, (instructions.strip(), rules, guidance.strip())))
    messages: list[Message] = [{"role": "system", "content": system}]
    if not has_home:
        return Prefix(messages, toolbox.schemas)
    skills = {
        k: s["examples"] for k, s in language.data.get("skills", {}).items() if "examples" in s
    }
    examples = [*(row for rows in skills.values() for row in rows), *language.data["examples"]]
    verbs = map(_verb, (*SIGNATURES, *skills))
    return Prefix([*messages, *_examples(examples, language)], [*verbs, *toolbox.schemas])


def call_of(verb: str, *values: object) -> Call:
    """Return the call of a verb with values by position."""
    names = SIGNATURES.get(verb, "").replace("?", "").split()
    return Call(verb, dict(zip(names, values, strict=False)))


def _verb(name: str) -> dict[str, Any]:
    parameters = SIGNATURES.get(name, "").split()
    types = {"value": ["string", "number"], "amount": "number"}
    properties = {p.rstrip("?"): {"type": types.get(p.rstrip("?"), "string")} for p in parameters}
    required = [parameter for parameter in parameters if not parameter.endswith("?")]
    return function(name, {"type": "object", "properties": properties, "required": required})


def _examples(examples: list[list[str]], language: Language) -> Iterator[Message]:
    for sentence, spelled, *words in examples:
        calls = list(_calls(spelled))
        yield from (user_message(sentence), calls_message(calls))
        if words:
            yield result_message(calls[0], language.data["prompt"]["answer"])
            yield words_message(words[0])


def _calls(spelled: str) -> Iterator[Call]:
    """Read the calls of an example, which are written as in Python."""
    for node in ast.walk(ast.parse(spelled)):
        if isinstance(node, ast.Call):
            yield call_of(ast.unparse(node.func), *map(ast.literal_eval, node.args))
