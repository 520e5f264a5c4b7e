"""What hosting needs to know of a kind of model. The server imports this, so no OpenVINO."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from ..common.roles import Role
from ..devices.device import Device
from ..models.recipe import Recipe
from ..workers.messages.loading import LoadPlan

PlanT = TypeVar("PlanT", bound=LoadPlan)


class Draft(NamedTuple):
    """A small model that guesses ahead of the main one, in the same worker."""

    path: str
    device: str | None = None


@dataclass(frozen=True)
class Remedy(Generic[PlanT]):
    """A way round a fault, tried where it applies and changes the plan."""

    description: str
    change: Callable[[PlanT], PlanT] | None = None
    """None for what is done outside the plan."""

    applies: Callable[[PlanT], bool] = lambda plan: True
    repeats: bool = False
    """Whether it may be used again on one device; most could undo each other for ever."""


class Family:
    """A kind of model. The defaults suit one that runs on the CPU and is never converted."""

    role: Role
    engine: str
    """The class that a worker makes from the plan, as `module:Class`."""

    files: tuple[str, ...]
    """What a model's folder must hold; the first pattern tells the family."""

    remedies: Mapping[str, Remedy[Any]] = {
        "full_precision": Remedy(
            "higher precision",
            lambda plan: plan.with_properties(INFERENCE_PRECISION_HINT="f32"),
            lambda plan: plan.device != "NPU",
        ),
        "fresh_cache": Remedy("the model compiled afresh", None, lambda plan: bool(plan.cache_dir)),
        "show_all_gpus": Remedy("every GPU visible to the worker"),
    }
    """Those that it has, of the remedies that `workers.causes` names."""

    def recipe(self, config: Mapping[str, Any], precision: tuple[str, ...]) -> Recipe | None:
        """Return how to convert the weights that this config.json describes, if they are ours."""
        return None

    def suits(self, gpu: Device) -> bool:
        """Tell whether it should run on this Intel GPU without being asked to."""
        return False

    def plan(self, plan: LoadPlan, draft: Draft | None, tuning: Mapping[str, Any]) -> LoadPlan:
        """Return the plan with the family's own settings."""
        return plan

    def cache_bytes(self, plan: Any, folder: Path, device: str) -> int:
        """Return the memory that one of the plan's models holds besides its weights."""
        return 0
