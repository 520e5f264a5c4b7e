"""Request bodies, read within limits of size, time and depth."""

import asyncio
import json
import math
import re
from itertools import islice
from typing import Any

from aiohttp import web

from ..common.errors import BadRequest, SidecarError, TooLarge

MAX_JSON_BYTES = 2 * 1024 * 1024
MAX_JSON_DEPTH = 64
MAX_JSON_VALUES = 100_000
BODY_SECONDS = 30.0
_VALUE = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[\[{]|[\w.+-]++', re.DOTALL)
_HALF_CHARACTER = re.compile(r"[\ud800-\udfff]")


class TooSlow(SidecarError):
    """The client did not finish its request in time."""

    status = 408
    code = "request_timeout"


async def read_json(request: web.Request) -> Any:
    """Return the body as JSON, refusing it as soon as it passes its size or its deadline."""
    too_large = f"The request body is over the limit of {MAX_JSON_BYTES:,} bytes."
    if (request.content_length or 0) > MAX_JSON_BYTES:
        raise TooLarge(too_large)
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.content.iter_any():
                body += chunk
                if len(body) > MAX_JSON_BYTES:
                    raise TooLarge(too_large)
    except TimeoutError:
        raise TooSlow(f"The request body did not arrive within {BODY_SECONDS:g} s.") from None
    return parse_json(body)


def parse_json(raw: bytes | bytearray | str) -> Any:
    """Parse JSON, refusing deep nesting, half characters and numbers that are not finite."""
    too_deep = f"The JSON is nested deeper than the limit of {MAX_JSON_DEPTH} levels."
    _check_count(raw)
    try:
        document = json.loads(raw)
    except RecursionError:
        raise BadRequest(too_deep) from None
    except ValueError as error:
        raise BadRequest(f"The request is not valid JSON: {error}", code="invalid_json") from None
    level = [document]
    for _ in range(MAX_JSON_DEPTH + 1):
        level = [child for value in level for child in _checked_children(value)]
        if not level:
            return document
    raise BadRequest(too_deep)


def _check_count(raw: bytes | bytearray | str) -> None:
    """Count values and keys before they are built, each at up to fifty times its spelling."""
    values = _VALUE.finditer(raw.encode() if isinstance(raw, str) else raw)
    if next(islice(values, MAX_JSON_VALUES, None), None):
        raise TooLarge(f"The JSON is over the limit of {MAX_JSON_VALUES:,} values.")


def _checked_children(value: object) -> list[Any]:
    match value:
        case dict():
            return [*value, *value.values()]
        case list():
            return value
        case float() if not math.isfinite(value):
            raise BadRequest("The JSON holds a number that is not finite.", code="invalid_json")
        case str() if not value.isascii() and _HALF_CHARACTER.search(value):
            raise BadRequest("The JSON holds invalid Unicode.", code="invalid_json")
    return []
