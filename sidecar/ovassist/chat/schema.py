"""OpenAI's request format with our additions, checked and turned into a ChatRequest."""

import json
import random
from typing import Any

import voluptuous as vol

from ..common.errors import BadRequest
from ..common.validation import validate
from ..workers.messages.llm import Decoding
from .pictures import MAX_PICTURES, PictureFile
from .request import Call, ChatRequest, Message, Tool

MAX_MESSAGES = 2000
MAX_TOOLS = 256
# A prompt is copied several times as it is built, and one emoji makes each character four bytes.
MAX_CHARACTERS = 800_000
MAX_SCHEMA_DEPTH = 32
MAX_USER_STARTS = 64
# Characters. A longer prediction is as valid, and only its start is used.
MAX_PREDICTED = 8000


def _object(fields: dict[Any, Any]) -> vol.All:
    """Match an object as OpenAI does: null means absent, and unknown fields are ignored."""

    def without_nulls(value: object) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise vol.Invalid("expected an object")
        return {key: item for key, item in value.items() if item is not None}

    return vol.All(without_nulls, vol.Schema(fields, extra=vol.REMOVE_EXTRA))


def _list(item: object, limit: int, at_least: int = 0) -> vol.All:
    return vol.All(list, vol.Length(min=at_least, max=limit), [item])


def _number(low: float, high: float) -> vol.All:
    return vol.All(vol.Any(int, float, msg="expected a number"), vol.Range(low, high))


def _parts(content: object) -> list[str | PictureFile]:
    if isinstance(content, str):
        return [content]
    if not isinstance(content, list):
        raise vol.Invalid("expected text or a list of parts")
    parts: list[str | PictureFile] = []
    for index, part in enumerate(content):
        match part:
            case {"type": "text", "text": str(text)} | {"type": "refusal", "refusal": str(text)}:
                parts.append(text)
            case {"type": "image_url", "image_url": {"url": str(url)} | str(url)}:
                try:
                    parts.append(PictureFile.from_url(url))
                except vol.Invalid as error:
                    raise vol.Invalid(error.msg, [index]) from None
            case _:
                raise vol.Invalid("expected a text part, or an image_url part with a url", [index])
    return parts


def _text(parts: list[str | PictureFile]) -> str:
    return "\n".join(part if isinstance(part, str) else part.tag for part in parts)


def _arguments(value: object) -> dict[str, Any]:
    """Read the arguments of an earlier call; a broken one must not end the conversation."""
    if isinstance(value, str):
        try:
            value = json.loads(value)
            json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
        except (ValueError, RecursionError):
            return {}
    return value if isinstance(value, dict) and _depth(value) <= MAX_SCHEMA_DEPTH else {}


def _depth(value: object) -> int:
    depth, level = 0, [value]
    while level := [item for item in level if isinstance(item, dict | list)]:
        depth += 1
        level = [
            child for item in level for child in (item.values() if isinstance(item, dict) else item)
        ]
    return depth


def _characters(value: object) -> int:
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return sum(map(_characters, value))
    return len(value) if isinstance(value, str) else 0


def _json_schema(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise vol.Invalid("expected a JSON schema")
    if _depth(value) > MAX_SCHEMA_DEPTH:
        raise vol.Invalid(f"is nested deeper than the limit of {MAX_SCHEMA_DEPTH} levels")
    _object({"properties": dict, "required": [str]})(value)
    return value


_NAME = vol.All(str, vol.Match(r"[\w.-]{1,128}\Z", msg="expected letters, digits, _, . or -"))
_CALL = _object(
    {vol.Required("function"): _object({vol.Required("name"): str, "arguments": _arguments})}
)
_MESSAGE = _object(
    {
        vol.Required("role"): vol.In(["system", "developer", "user", "assistant", "tool"]),
        "content": _parts,
        "tool_calls": _list(_CALL, MAX_TOOLS),
    }
)
_TOOL = _object(
    {
        "type": vol.In(["function"]),
        vol.Required("function"): _object(
            {vol.Required("name"): _NAME, "description": str, "parameters": _json_schema}
        ),
    }
)
_PROMPT = {
    vol.Required("messages"): _list(_MESSAGE, MAX_MESSAGES, at_least=1),
    "tools": _list(_TOOL, MAX_TOOLS),
    "call_format": vol.In(["auto", "compact", "native"]),
}
_TOKENS = vol.All(int, vol.Range(min=1))
_SAMPLING = {
    "temperature": _number(0, 2),
    "top_p": _number(0, 1),
    "frequency_penalty": _number(-2, 2),
    "presence_penalty": _number(-2, 2),
    "seed": int,
}
_CHAT = _PROMPT | {
    **_SAMPLING,
    "model": str,
    "n": vol.In([1]),
    "stream": bool,
    "logprobs": bool,
    "prediction": _object({"type": vol.In(["content"]), vol.Required("content"): _parts}),
    "stream_options": _object({"include_usage": bool}),
    "max_tokens": _TOKENS,
    "max_completion_tokens": _TOKENS,
    "stop": vol.All(lambda stop: [stop] if isinstance(stop, str) else stop, _list(str, 16)),
    "tool_choice": vol.Any(
        vol.In(["auto", "none", "required"]),
        _object({vol.Required("function"): _object({vol.Required("name"): str})}),
    ),
    "parallel_tool_calls": bool,
    "response_format": _object(
        {
            vol.Required("type"): vol.In(["text", "json_object", "json_schema"]),
            "json_schema": _object({vol.Required("schema"): _json_schema}),
        }
    ),
    "session": vol.All(str, vol.Length(min=1, max=256)),
    "prefix_messages": vol.All(int, vol.Range(min=0)),
    "priority": vol.In(["voice", "task"]),
    "max_wait": _number(0, 3600),
}
_USER_START = vol.All(str, vol.Length(max=4000))

CHAT = vol.Schema(_object(_CHAT))
PREPARE = vol.Schema(_object(_CHAT | {"tail": _USER_START}))
PREFIX = vol.Schema(
    _object(_PROMPT | {"tails": _list(_USER_START, MAX_USER_STARTS), "dry_run": bool})
)


def read(schema: vol.Schema, data: object) -> tuple[ChatRequest, dict[str, Any]]:
    """Return the request in `data`, and its checked fields for what only the caller needs."""
    body: dict[str, Any] = validate(schema, data)
    if _characters([body["messages"], body.get("tools")]) > MAX_CHARACTERS:
        message = f"The messages and tools are over the limit of {MAX_CHARACTERS:,} characters."
        raise BadRequest(message, code="context_length_exceeded", param="messages")
    messages = tuple(map(_message, body["messages"]))
    if body.get("prefix_messages", 0) > len(messages):
        raise BadRequest("prefix_messages: there are fewer messages", param="prefix_messages")
    tools = _tools(body.get("tools", []))
    same_name = ("call_format", "prefix_messages", "session", "priority", "max_wait", "max_tokens")
    options = {key: body[key] for key in same_name if key in body}
    if "max_completion_tokens" in body:
        options["max_tokens"] = body["max_completion_tokens"]
    choice = body.get("tool_choice", "auto")
    request = ChatRequest(
        messages=messages,
        tools=tools,
        must_call=_must_call(choice, tools),
        may_call=choice != "none",
        parallel_calls=body.get("parallel_tool_calls", True),
        reply_schema=_reply_schema(body.get("response_format", {"type": "text"})),
        stop=tuple(filter(None, body.get("stop", ()))),
        logprobs=body.get("logprobs", False),
        prediction=_text(body.get("prediction", {}).get("content", []))[:MAX_PREDICTED],
        sampling=_sampling(body),
        **options,
    )
    if len(request.pictures) > (most := MAX_PICTURES if schema is not PREFIX else 0):
        raise BadRequest(f"messages: over the limit of {most} pictures", param="messages")
    return request, body


def _message(body: dict[str, Any]) -> Message:
    functions = [call["function"] for call in body.get("tool_calls", ())]
    parts = body.get("content", [])
    return Message(
        "system" if body["role"] == "developer" else body["role"],
        _text(parts),
        tuple(Call(function["name"], function.get("arguments", {})) for function in functions),
        tuple(part for part in parts if isinstance(part, PictureFile)),
    )


def _tools(bodies: list[dict[str, Any]]) -> tuple[Tool, ...]:
    tools = tuple(
        Tool(function["name"], function.get("description", ""), function.get("parameters", {}))
        for function in (body["function"] for body in bodies)
    )
    if len({tool.name for tool in tools}) < len(tools):
        raise BadRequest("tools: two have the same name", param="tools")
    return tools


def _must_call(choice: str | dict[str, Any], tools: tuple[Tool, ...]) -> tuple[Tool, ...]:
    if isinstance(choice, dict):
        tools = tuple(tool for tool in tools if tool.name == choice["function"]["name"])
    elif choice != "required":
        return ()
    if not tools:
        raise BadRequest("tool_choice: there is no such tool in tools", param="tool_choice")
    return tools


def _reply_schema(body: dict[str, Any]) -> dict[str, Any] | None:
    match body:
        case {"type": "json_schema", "json_schema": {"schema": dict(schema)}}:
            return schema
        case {"type": "json_schema"}:
            field = "response_format.json_schema"
            raise BadRequest(f"{field}: required key not provided", param=field)
        case {"type": "json_object"}:
            return {"type": "object"}
    return None


def _sampling(body: dict[str, Any]) -> Decoding:
    sampling: dict[str, Any] = {
        key: float(body[key]) for key in _SAMPLING if key in body and key != "seed"
    }
    # The runtime overflows on a temperature near zero and rejects a top_p of zero.
    if sampling.get("temperature", 0) < 0.01 or sampling.get("top_p", 1) < 0.001:
        sampling["temperature"] = 0.0
    return Decoding(**sampling, seed=body.get("seed", random.getrandbits(31)) % 2**31)
