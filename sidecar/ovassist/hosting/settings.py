"""What the user asks of the sidecar, checked."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import voluptuous as vol

from ..common.errors import BadRequest
from ..common.roles import Role
from ..common.validation import validate
from ..workers.messages.llm import DRAFT_TOKENS, POOL_TOKENS
from ..workers.messages.loading import Properties

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 10870
AUTO = "auto"
NONE = "none"

_LANGUAGE_TAG = re.compile(r"([A-Za-z]{2,3})(?:[-_][\w.-]{1,32})?")


@dataclass(frozen=True, kw_only=True)
class Choice:
    """The model that the user wants for one job, and where it should run."""

    model: str = AUTO
    device: str = AUTO
    language: str | None = None
    """The home's, which only `auto` asks about."""

    draft_model: str | None = None
    draft_device: str | None = None
    draft_tokens: int = DRAFT_TOKENS
    pool_tokens: int = POOL_TOKENS
    properties: Properties = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The options of one start."""

    host: str = DEFAULT_HOST
    port: int = DEFAULT_PORT
    wyoming_port: int | None = None
    data_dir: Path
    token: str | None = field(default=None, repr=False)
    choices: Mapping[Role, Choice]


def from_environment(option: str) -> str | None:
    """Return an option's OVASSIST_ variable; a blank one counts as not set."""
    return os.environ.get(f"OVASSIST_{option.upper()}", "").strip() or None


def default_data_dir() -> Path:
    """Return the data folder for a user who names none."""
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "ovassist"


def whole_number(low: int, high: int) -> vol.All:
    """Accept a whole number in a range, also as text or as the float that a form sends."""

    def convert(value: object) -> int:
        if type(value) in (str, int, float) and (number := float(str(value))).is_integer():
            return int(number)
        raise ValueError

    message = f"expected a whole number from {low} to {high}"
    return vol.All(convert, vol.Range(low, high), msg=message)


def _name(value: object) -> str:
    if not isinstance(value, str) or not 0 < len(value.strip()) <= 1024:
        raise vol.Invalid("expected a name of 1 to 1024 characters")
    name = value.strip()
    if not name.isprintable():
        raise vol.Invalid("expected a name without control characters")
    return name.lower() if name.lower() in (AUTO, NONE) else name


def _optional_name(value: object) -> str | None:
    if value is None or (isinstance(value, str) and value.strip().lower() in ("", NONE)):
        return None
    return _name(value)


def _language(value: object) -> str | None:
    """Return the language alone, of a tag such as `pt-BR` or `de_DE.UTF-8`."""
    if value is None or value == "":
        return None
    if not isinstance(value, str) or not (tag := _LANGUAGE_TAG.fullmatch(value.strip())):
        raise vol.Invalid("expected a language code, such as de or pt-BR")
    return tag[1].lower()


_ANY_MODEL = {
    "model": _name,
    "device": _name,
    "language": _language,
    "properties": vol.All(
        {vol.Match(r"\w{1,100}\Z"): vol.Any(bool, int, float, vol.All(str, vol.Length(max=1024)))},
        vol.Length(max=64),
    ),
}
_DRAFT = {"draft_model": _optional_name, "draft_device": _optional_name}
# A smaller pool would hold neither the self-test nor a prompt with room for its reply.
_TUNING = {"draft_tokens": whole_number(1, 32), "pool_tokens": whole_number(512, 1 << 20)}
_CHOICE_SCHEMAS = {
    role: vol.Schema(_ANY_MODEL | {name: (_DRAFT | _TUNING)[name] for name in role.own_settings})
    for role in Role
}


def choice_fields(role: Role, data: object) -> dict[str, Any]:
    """Return the fields of a Choice that `data` gives, checked."""
    fields: dict[str, Any] = validate(_CHOICE_SCHEMAS[role], data)
    return fields


def choice_as_json(role: Role, choice: Choice) -> dict[str, Any]:
    """Return the fields that apply to this role."""
    return {name: getattr(choice, name) for name in _CHOICE_SCHEMAS[role].schema}


def tuning_of(role: Role, choice: Choice) -> dict[str, Any]:
    """Return the fields that only the model's family reads."""
    return {name: value for name, value in choice_as_json(role, choice).items() if name in _TUNING}


def environment_token() -> str | None:
    """Return OVASSIST_TOKEN, if it is set and can travel in a header."""
    token = from_environment("token")
    if token is not None and not (token.isascii() and token.isprintable()):
        raise BadRequest("OVASSIST_TOKEN: use ASCII letters, digits and punctuation only")
    return token
