"""What a user asks to run, and the exact settings that a worker is given for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from ..common.roles import Role


@dataclass(frozen=True, kw_only=True)
class ModelSpec:
    """A model on disk and where the user wants it to run."""

    role: Role
    name: str
    path: str
    device: str = "auto"
    draft_path: str | None = None
    draft_device: str | None = None
    draft_tokens: int = 4
    pool_tokens: int = 10240
    properties: Mapping[str, str | int | float | bool] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class LoadPlan:
    """One attempt at running a model; device names are OpenVINO's, as the worker sees them."""

    role: Role
    path: str
    device: str
    cache_dir: str | None = None
    attention: Literal["paged", "sdpa"] = "paged"
    prefix_caching: bool = True
    chunk_tokens: int = 256
    pool_tokens: int = 10240
    draft_path: str | None = None
    draft_device: str | None = None
    draft_tokens: int = 4
    properties: Mapping[str, str | int | float | bool] = field(default_factory=dict)
