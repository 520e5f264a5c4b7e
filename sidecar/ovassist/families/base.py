"""What hosting needs to know of a kind of model. The server imports this, so no OpenVINO."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from ..common.roles import Role
from ..devices.device import Device
from ..models.catalogue import Entry, Source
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

    light = False
    """Whether it takes so little memory that it may load while another model does."""

    language_codes: Mapping[str, str] = {}
    """Its own codes for languages, where BCP 47 has others."""

    def entry_for(self, name: str, models_dir: Path) -> Entry | None:
        """Return where to get a model that is named in the family's own way, if this one is."""
        return None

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


@dataclass(frozen=True)
class Voice:
    """A voice; `language` is like "en_US", and a voice with one speaker names none."""

    id: str
    language: str
    name: str
    quality: str
    speakers: tuple[str, ...]
    installed: bool


class VoiceFamily(Family, ABC):
    """A kind of text-to-speech model. One worker speaks with any voice of its family."""

    role = Role.TTS
    name: str
    index: Source
    """The one file on the hub that lists its voices, under a name that no other family's has."""

    @abstractmethod
    def read_index(self, file: Path) -> dict[str, list[str]]:
        """Return the speakers of each voice in the hub's list."""

    @abstractmethod
    def read_voice(self, folder: Path) -> tuple[Voice, int]:
        """Return the voice in a folder, and its sample rate."""

    @abstractmethod
    def offered(
        self, listed: Mapping[str, Sequence[str]], installed: Collection[str]
    ) -> list[Voice]:
        """Return the voices that can speak, in the order of preference."""

    def check(self, voice: str) -> None:
        """Raise BadRequest for a voice that cannot speak here."""
