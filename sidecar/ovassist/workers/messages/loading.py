"""What every worker is asked before it serves."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Never, Self

from ..protocol import Message, Request

Properties = Mapping[str, str | int | float | bool]


@dataclass(frozen=True, kw_only=True)
class LoadPlan(Message):
    """One attempt at running a model. A family with settings of its own extends this."""

    path: str
    device: str
    cache_dir: str | None = None
    results_dir: str | None = None
    """Where the worker may leave what it has computed, for the next one."""

    properties: Properties = field(default_factory=dict)

    def models(self) -> list[tuple[str, str]]:
        """Return the folder and the device of each model that the worker loads."""
        return [(self.path, self.device)]

    def with_devices(self, rename: Callable[[str], str]) -> Self:
        """Return the plan with its devices under other names."""
        return replace(self, device=rename(self.device))

    def with_properties(self, **properties: str) -> Self:
        """Return the plan with these OpenVINO properties too."""
        return replace(self, properties={**self.properties, **properties})


class Probe(Request[dict[str, Any], Never]):
    """List the devices that the process can see."""

    has_user_text = False


@dataclass(frozen=True)
class Load(Request[Mapping[str, object], Never]):
    """Make the engine, named as `module:Class`, and return its description."""

    has_user_text = False
    engine: str
    plan: LoadPlan


class SelfTest(Request[None, Never]):
    """Provoke the known faults of the device."""

    has_user_text = False


class TimeCommand(Request[float, Never]):
    """Return the seconds that the engine's share of a typical command takes."""

    has_user_text = False
