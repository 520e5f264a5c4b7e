"""The sidecar's status, checked at the boundary and typed from there on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any

import probatio
from homeassistant.helpers import config_validation as cv


class Role(StrEnum):
    """A place in the sidecar that one model fills."""

    LLM = "llm"
    STT = "stt"
    TTS = "tts"
    PARSER = "parser"


class ModelState(StrEnum):
    """Where a model is in its life."""

    DOWNLOADING = "downloading"
    CONVERTING = "converting"
    LOADING = "loading"
    TESTING = "testing"
    READY = "ready"
    RECOVERING = "recovering"
    FAILED = "failed"


@dataclass(frozen=True, kw_only=True)
class Processor:
    """A CPU, GPU or NPU, which the API calls a device."""

    id: str
    kind: str
    name: str
    vendor: str | None
    sensors: Mapping[str, Any]


@dataclass(frozen=True, kw_only=True)
class Fault:
    """Why a worker was last replaced."""

    kind: str
    message: str
    remedy: str | None
    time: datetime


@dataclass(frozen=True, kw_only=True)
class Timing:
    """What a typical command took on one processor, when the sidecar chose between two."""

    device_name: str
    seconds: float


@dataclass(frozen=True, kw_only=True)
class Model:
    """One of the sidecar's models."""

    name: str | None
    state: ModelState
    progress: float | None
    detail: str | None
    requested_device: str | None
    device: str | None
    device_name: str | None
    fallback: bool
    timings: list[Timing] | None
    restarts: int
    last_fault: Fault | None
    info: Mapping[str, Any]
    metrics: Mapping[str, float | None]

    @property
    def serving(self) -> bool:
        """Return whether it takes requests; the sidecar holds them through a recovery."""
        return self.state in (ModelState.READY, ModelState.RECOVERING)


@dataclass(frozen=True, kw_only=True)
class Change:
    """The last change of a role's model, which goes on beside the old one."""

    state: str
    progress: float | None
    detail: str | None
    error: str | None


@dataclass(frozen=True, kw_only=True)
class Cache:
    """The language model's prompt cache."""

    warm: bool
    progress: float | None
    prefixes: list[Mapping[str, Any]]


@dataclass(frozen=True, kw_only=True)
class Problem:
    """Something that the user should know and can act on."""

    id: str
    kind: str
    role: str | None = None
    message: str = ""
    remedy: str | None = None
    details: Mapping[str, str] = field(default_factory=dict)  # For the texts of our own kinds.


@dataclass(frozen=True, kw_only=True)
class Status:
    """The answer to `GET /api/status`."""

    id: str
    name: str
    version: str
    features: list[str] | None
    openvino: str | None
    ready: bool
    processors: list[Processor]
    models: Mapping[Role, Model]
    changes: Mapping[str, Change] | None
    cache: Cache | None
    sessions: int
    problems: list[Problem]

    @property
    def offered_roles(self) -> list[Role]:
        """Return the roles that this release of the sidecar can fill."""
        has_parser = "parser" in (self.features or ())
        return [role for role in Role if has_parser or role is not Role.PARSER]


NO_STATUS = Status(
    id="",
    name="",
    version="",
    features=None,
    openvino=None,
    ready=False,
    processors=[],
    models={},
    changes=None,
    cache=None,
    sessions=0,
    problems=[],
)
# The fields whose names in the API would mean something else in Home Assistant.
_RENAMED = {"devices": "processors", "model": "role"}


def _record(factory: Callable[..., object], required: dict[str, Any], **optional: Any) -> Any:
    """Return a validator that builds `factory`, ignoring what a later sidecar adds."""
    schema = probatio.Schema(
        {probatio.Required(key): check for key, check in required.items()}
        | {probatio.Optional(key): probatio.Maybe(check) for key, check in optional.items()},
        extra=probatio.REMOVE_EXTRA,
    )

    def build(value: object) -> object:
        fields = dict.fromkeys(optional) | schema(value)
        return factory(**{_RENAMED.get(key, key): each for key, each in fields.items()})

    return build


_NUMBER = probatio.Coerce(float)
_PROCESSOR = _record(Processor, {"id": str, "kind": str, "name": str, "sensors": dict}, vendor=str)
_FAULT = _record(Fault, {"kind": str, "message": str, "time": cv.datetime}, remedy=str)
_MODEL = _record(
    Model,
    {
        "state": probatio.Coerce(ModelState),
        "fallback": bool,
        "restarts": int,
        "info": lambda info: info or {},
        "metrics": dict,
    },
    name=str,
    progress=_NUMBER,
    detail=str,
    requested_device=str,
    device=str,
    device_name=str,
    timings=[_record(Timing, {"device_name": str, "seconds": _NUMBER})],
    last_fault=_FAULT,
)
_CHANGE = _record(Change, {"state": str}, progress=_NUMBER, detail=str, error=str)
_CACHE = _record(Cache, {"warm": bool, "prefixes": [dict]}, progress=_NUMBER)
_PROBLEM = _record(Problem, {"id": str, "kind": str, "message": str}, model=str, remedy=str)


def _models(models: dict[str, Any]) -> dict[Role, Model]:
    return {role: _MODEL(models[role]) for role in Role if role in models}


parse_status: Callable[[object], Status] = _record(
    Status,
    {
        "id": str,
        "name": str,
        "version": str,
        "ready": bool,
        "devices": [_PROCESSOR],
        "models": probatio.All(dict, _models),
        "sessions": probatio.All(list, len),
        "problems": [_PROBLEM],
    },
    features=[str],
    openvino=str,
    changes={str: _CHANGE},
    cache=_CACHE,
)
