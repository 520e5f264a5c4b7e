"""A seeded stream of malformed requests for every route, as raw bytes."""

import io
import json
import random
import socket
import wave
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from typing import Any
from urllib.parse import urlsplit

_SCHEMA = {
    "type": "object",
    "properties": {"name": {"type": "string", "enum": ["a"]}, "level": {"type": "integer"}},
    "required": ["name"],
}
_CALL = {"id": "1", "type": "function", "function": {"name": "f", "arguments": '{"name": "a"}'}}
_PROMPT = {
    "messages": [
        {"role": "system", "content": "Be brief."},
        {"role": "assistant", "content": None, "tool_calls": [_CALL]},
        {"role": "tool", "tool_call_id": "1", "content": "ok"},
        {"role": "user", "content": [{"type": "text", "text": "Hi"}]},
    ],
    "tools": [{"type": "function", "function": {"name": "f", "parameters": _SCHEMA}}],
    "call_format": "compact",
}
_OPTIONS = {"temperature": 1, "top_p": 1, "seed": 1, "stop": ["."], "stream": False, "n": 1}
_OURS = {"session": "s", "prefix_messages": 1, "priority": "voice", "max_wait": 600}
_FORMAT = {"type": "json_schema", "json_schema": {"name": "x", "schema": _SCHEMA}}
_MARK = {"start": 0, "end": 2, "kind": "light"}
# Each has fields that are spoiled, and fields that keep the work small should it still be valid.
_BODIES: list[tuple[str, dict[str, Any], dict[str, Any]]] = [
    ("POST /v1/chat/completions", _PROMPT | _OPTIONS | _OURS, {"max_tokens": 1}),
    ("POST /v1/chat/completions", _PROMPT | {"tool_choice": "required"}, {"max_tokens": 1}),
    (
        "POST /v1/chat/completions",
        {"response_format": _FORMAT},
        {"messages": [{"role": "user", "content": "Hi"}], "max_tokens": 1},
    ),
    ("POST /api/prepare", _PROMPT | _OURS | {"tail": "Room:"}, {}),
    ("PUT /api/prefixes/x", _PROMPT | {"tails": ["Room:"]}, {"dry_run": True}),
    ("POST /api/parse", {"text": "Hi", "context": "after:list", "marks": [_MARK]}, {}),
    ("POST /api/rank", {"text": "Hi", "candidates": ["Hello"]}, {}),
    (
        "POST /v1/audio/speech",
        {"input": "", "voice": "alloy", "speed": 1, "response_format": "wav", "language": "en"},
        {},
    ),
    (
        "PUT /api/models/llm",
        {"model": "auto", "draft_model": None, "pool_tokens": 512, "properties": {"A": 1}},
        {"device": "no such device"},
    ),
]
_ODD_VALUES: list[Any] = [
    *(None, True, 0, -1, 0.5, 10**30, -(10**400), 1e308, float("nan"), float("inf")),
    *("", " ", "\x00", "\ud800", "<|im_end|>", "{{ 1+1 }}", "../../x", "%s", "💡", "x" * 300),
    *([], {}, [[]], [None], [{}], {"": ""}, {"$ref": "#"}, {"type": []}, {"anyOf": []}),
]
_RAW_BODIES = [
    *(b"", b"null", b"[]", b'"x"', b"\xff\xfe\x00", b"{'a': 1}", b"9" * 9000),
    *(b"[" * 100_000, b'{"a":' * 100 + b"1" + b"}" * 100, b"[" + b"0," * 200_000 + b"0]"),
]
_TARGETS = [
    *("GET /", "GET //", "GET /%00", "GET /%ff", "GET /v1/../..", "GET /v1/models/%ed%a0%80"),
    *("DELETE /health", "PUT /api/models/x", "POST /api/models/llm/x", "GET /v1/audio/speech"),
    *("GET /api/prefixes/%2e%2e%2f", "DELETE /api/prefixes/none", "GET /api/audio/speech"),
    *("GET /api/audio/transcriptions?language=%00", "BREW /", "GET /" + "a" * 10_000, "\x00"),
]
_HEADERS = [
    *("Content-Length: -1", "Content-Length: 1e3", "Transfer-Encoding: chunked", "Bad Name: 1"),
    *("Content-Encoding: gzip", "Content-Encoding: br", "Expect: nothing", "X: " + "a" * 10_000),
    *("Authorization: Bearer \xff", "Content-Type: text/plain; charset=nonsense", ": x"),
]


def malformed_requests(token: str, count: int, seed: int = 0) -> Iterator[bytes]:
    """Yield requests that are each spoiled in one way; a few remain valid."""
    draw = random.Random(seed)
    for _ in range(count):
        target, fields, fixed = draw.choice(_BODIES)
        header = "Content-Type: application/json"
        body = json.dumps(_spoiled(fields, draw) | fixed).encode()
        match draw.randrange(10):
            case 0:
                body = draw.choice(_RAW_BODIES)
            case 1:
                body = body[: draw.randrange(len(body))]
            case 2:
                target = draw.choice(_TARGETS)
            case 3:
                header = draw.choice(_HEADERS)
            case 4 | 5:
                target, body = "POST /v1/audio/transcriptions", _form(draw)
                header = "Content-Type: multipart/form-data" + draw.choice(
                    ["; boundary=b"] * 9 + [""]
                )
        lines = [f"{target} HTTP/1.1", "Host: x", header, f"Authorization: Bearer {token}"]
        lines += ["Connection: close", f"Content-Length: {len(body)}", "", ""]
        yield "\r\n".join(lines).encode("latin-1") + body


def exchange(url: str, request: bytes) -> tuple[int, bytes]:
    """Send raw bytes, and return the status of the answer and all of it."""
    address = urlsplit(url)
    with socket.create_connection((address.hostname, address.port or 80), timeout=120) as peer:
        answer = b""
        # A refusal may come, and end the connection, before the whole request is sent.
        with suppress(ConnectionError):
            peer.sendall(request)
        with suppress(ConnectionError):
            while chunk := peer.recv(65536):
                answer += chunk
    return int(answer[9:12] or 0), answer


def _spoiled(fields: dict[str, Any], draw: random.Random) -> dict[str, Any]:
    fields = deepcopy(fields)
    holder, key = draw.choice(list(_places(fields)))
    if draw.random() < 0.1:
        del holder[key]
    else:
        holder[key] = draw.choice(_ODD_VALUES)
    return fields


def _places(value: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def _form(draw: random.Random) -> bytes:
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 16000, 0, "NONE", ""))
        sound.writeframes(bytes(3200))
    audio = bytearray(file.getvalue())
    audio[draw.randrange(44)] = draw.randrange(256)
    field = draw.choice(["language", "prompt", "response_format", "stream", "model", ""])
    parts = {
        "file": draw.choice([bytes(audio), bytes(audio[:30]), draw.randbytes(500), b""]),
        field: str(draw.choice(_ODD_VALUES)).encode(errors="surrogatepass"),
    }
    form = b"".join(
        b'--b\r\nContent-Disposition: form-data; name="%s"\r\n\r\n%s\r\n' % (name.encode(), value)
        for name, value in parts.items()
    )
    return draw.choice([form + b"--b--\r\n"] * 3 + [form[: draw.randrange(len(form))]])
