"""Frames between the sidecar and a worker: two lengths, a JSON object, then raw bytes.

The sidecar sends `call` and `cancel`. A worker answers a call with any number of `event` and
`progress` frames, and then one `result`, `refusal` or `error`.
"""

import json
import struct
from typing import Any

HEADER = struct.Struct("!II")

Message = dict[str, Any]


def encode(message: Message, data: bytes = b"") -> bytes:
    """Return one whole frame."""
    body = json.dumps(message, separators=(",", ":")).encode()
    return HEADER.pack(len(body), len(data)) + body + data


def decode(header: bytes, payload: bytes) -> tuple[Message, bytes]:
    """Split what followed a header into the message and its bytes."""
    length = HEADER.unpack(header)[0]
    return json.loads(payload[:length]), payload[length:]


def payload_size(header: bytes) -> int:
    """Return how many bytes follow a header."""
    return sum(HEADER.unpack(header))
