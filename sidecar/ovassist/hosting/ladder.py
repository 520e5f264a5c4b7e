"""Which device and settings come next after a fault."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ..devices.placement import HETERO, members
from ..families.base import Draft, Family
from ..workers.causes import Cause
from ..workers.messages.loading import LoadPlan, Properties


@dataclass(frozen=True)
class ModelSpec:
    """A model on disk and how the user wants it to run; only its family reads `tuning`."""

    family: Family
    name: str
    path: str
    device: str = "auto"
    properties: Properties = field(default_factory=dict)
    draft: Draft | None = None
    tuning: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Rung:
    """A device, and the remedies in force on it."""

    target: str
    remedies: tuple[str, ...] = ()


@dataclass(frozen=True)
class Ladder:
    """All the ways to run one model, best first."""

    spec: ModelSpec
    targets: tuple[str, ...]
    draft_target: str | None = None
    cache_dir: str | None = None
    found: bool = True
    """Whether the first target is the one that the user asked for."""

    @property
    def top(self) -> Rung:
        """The preferred way."""
        return Rung(self.targets[0])

    def describe(self, rung: Rung) -> str:
        """Return the words that follow a device's name: its remedies, if there are any."""
        used = (
            self.spec.family.remedies[name].description for name in dict.fromkeys(rung.remedies)
        )
        return f" with {', '.join(used)}" if rung.remedies else ""

    def plan(self, rung: Rung) -> LoadPlan:
        """Return a rung's settings, with devices still under their ids."""
        spec, parts = self.spec, members(rung.target)
        preferred = self.found and rung.target == self.targets[0]
        # An expert's properties are meant for one device, and another may refuse them.
        properties = dict(spec.properties) if preferred else {}
        if rung.target.startswith(HETERO) and len(parts) > 1:
            properties.setdefault("MODEL_DISTRIBUTION_POLICY", "PIPELINE_PARALLEL")
        cache = None if parts == ("CPU",) else self.cache_dir
        plan = LoadPlan(
            path=spec.path,
            device=rung.target,
            cache_dir=cache,
            results_dir=self.cache_dir and f"{self.cache_dir}/results",
            properties=properties,
        )
        draft = spec.draft and Draft(spec.draft.path, (preferred and self.draft_target) or parts[0])
        plan = spec.family.plan(plan, draft, spec.tuning)
        for name in rung.remedies:
            if change := spec.family.remedies[name].change:
                plan = change(plan)
        return plan

    def below(self, rung: Rung, cause: Cause) -> Rung | None:
        """Return what to try after a fault, or None when nothing is left."""
        if cause.final:
            return None
        plan = self.plan(rung)
        for name in cause.remedies:
            remedy = self.spec.family.remedies.get(name)
            if not remedy or (name in rung.remedies and not remedy.repeats):
                continue
            if remedy.applies(plan) and (not remedy.change or remedy.change(plan) != plan):
                return replace(rung, remedies=(*rung.remedies, name))
        later = self.targets[self.targets.index(rung.target) + 1 :]
        return Rung(later[0]) if later else None
