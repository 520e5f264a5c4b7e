"""Reading calls, in whichever spelling a model chose."""

import ast
import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from .request import Call, Tool

_BETWEEN = re.compile(r"(?:[\s;,\[\]]|</?tool_call>|`{3}\w*|`|\.(?=\s|\Z)|\b(?:and|then)\s)*")
_OPENING = re.compile(r"([\w.-]+)\(")
_KEYWORD = re.compile(r"""\s*(?:(["']?)([\w .-]+?)\1\s*=|([a-z_]+):(?=\s))?\s*""")
_AFTER_ARGUMENT = re.compile(r"\s*(?:(,?\s*\))|,)")
_EMPTY = re.compile(r"\s*\)")
_SINGLE_QUOTED = re.compile(r"'(.*?)'(?=\s*[,)])")
_PYTHON_COLLECTION = re.compile(r"\[[^\[\]]*\]|\{[^{}]*\}")
_BARE = re.compile(r"""[^,()"'\[\]{}\n]+""")
_WORDS = {"True": True, "False": False, "None": None}
_JSON = json.JSONDecoder(strict=False, parse_constant=str)


class Unreadable(ValueError):
    """The text begins a call and does not finish it."""


def read_calls(text: str, tools: Mapping[str, Tool]) -> tuple[list[Call], str]:
    """Return the calls that `text` starts with, and what follows the last of them."""
    calls: list[Call] = []
    position = 0
    try:
        while True:
            start = _match(_BETWEEN, text, position).end()
            if opening := _OPENING.match(text, start):
                call, position = _read_compact(text, opening, tools.get(opening[1]))
            elif text.startswith("{", start):
                body, position = _JSON.raw_decode(text, start)
                call = _from_json(body)
            else:
                return calls, text[position:]
            # Half a character or an endless number could not be sent on.
            json.dumps([call.name, call.arguments], ensure_ascii=False, allow_nan=False).encode()
            calls.append(call)
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError) as error:
        raise Unreadable from error


def _match(pattern: re.Pattern[str], text: str, position: int) -> re.Match[str]:
    if found := pattern.match(text, position):
        return found
    raise Unreadable


def _from_json(body: Any) -> Call:
    match body:
        case {"function": dict(inner)}:
            return _from_json(inner)
        case {"name": str(name)} | {"function": str(name)} | {"tool": str(name)}:
            given = (body[key] for key in ("arguments", "parameters", "args") if key in body)
            arguments = next(given, None) or {}
            if isinstance(arguments, str):
                arguments = json.loads(arguments)
            if isinstance(arguments, dict):
                return Call(name, arguments)
    raise Unreadable


def _read_compact(text: str, opening: re.Match[str], tool: Tool | None) -> tuple[Call, int]:
    name, position = opening[1], opening.end()
    if empty := _EMPTY.match(text, position):
        return Call(name, {}), empty.end()
    positional: list[Any] = []
    named: dict[str, Any] = {}
    while True:
        keyword = _match(_KEYWORD, text, position)
        value, position = _read_value(text, keyword.end())
        if key := keyword[2] or keyword[3]:
            named[key] = value
        else:
            positional.append(value)
        after = _match(_AFTER_ARGUMENT, text, position)
        position = after.end()
        if after[1]:
            break
    free = (key for key in _positions(tool) if key not in named)
    return Call(name, dict(zip(free, positional, strict=False)) | named), position


def _positions(tool: Tool | None) -> Iterator[str]:
    """Name every position, so that the client sees surplus arguments and can refuse them."""
    known = tool.positions if tool else []
    yield from known
    number = len(known)
    while True:
        number += 1
        yield f"arg{number}"


def _read_value(text: str, position: int) -> tuple[Any, int]:
    try:
        value, end = _JSON.raw_decode(text, position)
    except ValueError:
        pass
    else:
        if _AFTER_ARGUMENT.match(text, end):
            return value, end
    if quoted := _SINGLE_QUOTED.match(text, position):
        return quoted[1].replace("\\'", "'"), quoted.end()
    if collection := _PYTHON_COLLECTION.match(text, position):
        return ast.literal_eval(collection[0].replace("\\", "\\\\")), collection.end()
    bare = _match(_BARE, text, position)
    word = bare[0].strip()
    return _WORDS.get(word, word), bare.end()
