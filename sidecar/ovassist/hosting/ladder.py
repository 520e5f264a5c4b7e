"""Which device and settings come next after a fault."""

from dataclasses import dataclass, replace

from ..devices.placement import HETERO, members
from ..workers.causes import Cause
from ..workers.plan import LoadPlan, ModelSpec
from .remedies import REMEDIES


@dataclass(frozen=True)
class Rung:
    """A device, and the remedies in force on it."""

    target: str
    remedies: tuple[str, ...] = ()

    def describe(self) -> str:
        """Return the remedies in words."""
        return ", ".join(REMEDIES[name].description for name in dict.fromkeys(self.remedies))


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

    def plan(self, rung: Rung) -> LoadPlan:
        """Return a rung's settings, with devices still under their ids."""
        spec, parts = self.spec, members(rung.target)
        preferred = self.found and rung.target == self.targets[0]
        # An expert's properties are meant for one device, and another may refuse them.
        properties = dict(spec.properties) if preferred else {}
        if rung.target.startswith(HETERO) and len(parts) > 1:
            properties.setdefault("MODEL_DISTRIBUTION_POLICY", "PIPELINE_PARALLEL")
        stateful = "NPU" in parts or ("CPU" in parts and len(parts) > 1)
        draft = None if stateful else spec.draft_path
        plan = LoadPlan(
            role=spec.role,
            path=spec.path,
            device=rung.target,
            cache_dir=None if parts == ("CPU",) else self.cache_dir,
            attention="sdpa" if stateful else "paged",
            pool_tokens=spec.pool_tokens,
            draft_path=draft,
            draft_device=((preferred and self.draft_target) or parts[0]) if draft else None,
            draft_tokens=spec.draft_tokens,
            properties=properties,
        )
        for name in rung.remedies:
            if change := REMEDIES[name].change:
                plan = change(plan)
        return plan

    def below(self, rung: Rung, cause: Cause) -> Rung | None:
        """Return what to try after a fault, or None when nothing is left."""
        if cause.final:
            return None
        plan = self.plan(rung)
        for name in cause.remedies:
            remedy = REMEDIES[name]
            if remedy.applies(plan) and (
                remedy.change(plan) != plan if remedy.change else name not in rung.remedies
            ):
                # Two remedies can undo each other, so only halvings are repeated.
                if name in rung.remedies and not name.startswith("smaller_"):
                    continue
                return replace(rung, remedies=(*rung.remedies, name))
        later = self.targets[self.targets.index(rung.target) + 1 :]
        return Rung(later[0]) if later else None
