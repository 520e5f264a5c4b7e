"""The sidecar's chat API: messages in, words and calls out."""

import json
from collections.abc import AsyncGenerator, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from .connection import SidecarClient
from .errors import SidecarConnectionError, SidecarRefusal, SidecarReplyError

type Message = dict[str, Any]


@dataclass(frozen=True)
class Call:
    """A call as the model made it."""

    name: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
    id: str = ""


@dataclass(frozen=True)
class Ending:
    """The last part of a reply."""

    calls: tuple[Call, ...]
    is_cut_off: bool


async def generate(client: SidecarClient, body: Mapping[str, Any]) -> AsyncGenerator[str | Ending]:
    """Yield a reply's words as they come, and then its calls. Closing it stops the model."""
    parts: dict[int, dict[str, str]] = {}
    finish = None
    request = {"model": "default", "stream": True, **body}
    async with client.stream("POST", "/v1/chat/completions", json=request) as response:
        async for line in response.content:
            payload = line.removeprefix(b"data:").strip()
            if not line.startswith(b"data:") or payload == b"[DONE]":
                continue
            try:
                event = json.loads(payload)
                if error := event.get("error"):
                    raise SidecarRefusal(error.get("code"), error["message"])
                choice: dict[str, Any] = next(iter(event["choices"]), {})
                finish = choice.get("finish_reason") or finish
                _collect(parts, choice.get("delta", {}).get("tool_calls") or ())
            except (ValueError, KeyError, TypeError, AttributeError) as err:
                raise SidecarReplyError(client.url) from err
            if words := choice.get("delta", {}).get("content"):
                yield words
    if finish is None:
        raise SidecarConnectionError(client.url)
    calls = [_call(part) for part in parts.values()]
    # Half of a command is worse than none.
    is_cut_off = finish == "length" or None in calls
    yield Ending(() if is_cut_off else tuple(filter(None, calls)), is_cut_off)


def user_message(text: str) -> Message:
    """Return a message from the user."""
    return {"role": "user", "content": text}


def words_message(text: str) -> Message:
    """Return a reply in words."""
    return {"role": "assistant", "content": text}


def calls_message(calls: Iterable[Call]) -> Message:
    """Return a reply that makes calls."""
    return {
        "role": "assistant",
        "content": None,
        "tool_calls": [
            {
                "id": call.id or "call",
                "type": "function",
                "function": {"name": call.name, "arguments": json.dumps(call.arguments)},
            }
            for call in calls
        ],
    }


def result_message(call: Call, text: str) -> Message:
    """Return what came of a call."""
    return {"role": "tool", "tool_call_id": call.id or "call", "content": text}


def _collect(parts: dict[int, dict[str, str]], deltas: Iterable[Mapping[str, Any]]) -> None:
    for delta in deltas:
        part = parts.setdefault(delta.get("index", 0), {"id": "", "name": "", "arguments": ""})
        for key, value in {"id": delta.get("id"), **delta.get("function", {})}.items():
            part[key] += value or ""


def _call(part: Mapping[str, str]) -> Call | None:
    try:
        arguments = json.loads(part["arguments"] or "{}")
    except ValueError:
        return None
    return Call(part["name"], arguments, part["id"]) if isinstance(arguments, dict) else None
