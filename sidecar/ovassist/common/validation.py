"""Validation whose errors name the field."""

from typing import Any

import voluptuous as vol

from .errors import BadRequest


def validate(schema: vol.Schema, data: object) -> Any:
    """Return `data` as the schema cleans it, or raise BadRequest naming the field."""
    try:
        return schema(data)
    except vol.Invalid as error:
        field = "".join(
            f"[{part}]" if isinstance(part, int) else f".{part}" for part in error.path
        ).removeprefix(".")[:200]
        message = f"{field}: {error.msg}" if field else error.msg
        raise BadRequest(message, param=field or None) from None
