"""From a choice to a loaded model: fetch it, and for `auto` walk down the list."""

import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..common.errors import BadRequest, SidecarError, Unavailable
from ..common.roles import Role
from ..devices.memory import available_memory
from ..devices.placement import members, targets_for
from ..families.base import Draft
from ..models.catalogue import CATALOGUE, advise
from ..models.progress import Interrupted, Progress, Unreachable, size_text
from .choices import Selection
from .inventory import Inventory
from .ladder import ModelSpec
from .library import Library, Model
from .runner import Runner
from .settings import AUTO, NONE, Choice, tuning_of

_LOGGER = logging.getLogger(__name__)

# Called with the model's name, and with no progress once its files are there.
Watcher = Callable[[str, Progress | None], None]


@dataclass(frozen=True)
class Loader:
    """What the three kinds of model share on their way into a worker."""

    library: Library
    inventory: Inventory
    options: Mapping[Role, Choice]

    def check(self, role: Role, choice: Choice) -> None:
        """Refuse a choice that names something which cannot work."""
        model = None if choice.model in (AUTO, NONE) else choice.model
        for field, name in (("model", model), ("draft_model", choice.draft_model)):
            try:
                if name is not None:
                    self.library.check(name, role, trusted=self._is_option(role, name))
            except BadRequest as error:
                error.param = field
                raise

    def advice(self, role: Role, device: str) -> tuple[str, ...]:
        """Return the models that `auto` tries on a device, best first."""
        devices = self.inventory.devices
        first = members(targets_for(lambda gpu: True, device, devices)[0])
        return advise(role, [each for each in devices if each.id in first])

    async def load(
        self, role: Role, runner: Runner[Any], selection: Selection, watch: Watcher
    ) -> Selection:
        """Load what is selected, and return the selection with the model that it came to."""
        choice = selection.choice
        draft = None
        if choice.draft_model:
            draft = await self._fetch(role, choice.draft_model, {}, watch)

        async def attempt(name: str) -> Selection:
            model = await self._fetch(role, name, selection.origin, watch)
            await runner.load(_spec(choice, model, draft))
            return Selection(choice, model.name, model.origin)

        async def candidate(name: str) -> Selection:
            _check_fit(name)
            try:
                return await attempt(name)
            except SidecarError:
                # Its runner would keep trying, in the way of the next candidate.
                if runner.spec and runner.spec.name == name and not runner.ready:
                    await runner.unload()
                raise

        if choice.model != AUTO:
            return await attempt(choice.model)
        if selection.model is not None:
            return await attempt(selection.model)
        return await _first_that_works(self.advice(role, choice.device), candidate)

    async def _fetch(
        self, role: Role, name: str, origin: Mapping[str, str], watch: Watcher
    ) -> Model:
        model = await self.library.fetch(
            name,
            role,
            lambda progress: watch(name, progress),
            trusted=self._is_option(role, name),
            origin=origin,
        )
        watch(model.name, None)
        return model

    def _is_option(self, role: Role, name: str) -> bool:
        """Whether the name was given by whoever started the sidecar, not over the network."""
        return name in (self.options[role].model, self.options[role].draft_model)


async def _first_that_works(
    names: Sequence[str], attempt: Callable[[str], Awaitable[Selection]]
) -> Selection:
    failures: dict[str, SidecarError] = {}
    for name in names:
        try:
            return await attempt(name)
        except Interrupted:
            # A bad minute on the network must not settle the choice on a lesser model.
            raise
        except SidecarError as failure:
            _LOGGER.warning("Passing over %s. %s", name, failure)
            failures[name] = failure
    offline = any(isinstance(failure, Unreachable) for failure in failures.values())
    reasons = " ".join(f"{name}: {failure}" for name, failure in failures.items())
    raise (Unreachable if offline else Unavailable)(f"No model worked. {reasons}")


def _check_fit(name: str) -> None:
    """Spare the download of a model that cannot load; the runner makes the exact check."""
    needed = CATALOGUE[name].size if name in CATALOGUE else 0
    if needed > (free := available_memory()):
        raise Unavailable(f"It needs {size_text(needed)} of memory and {size_text(free)} is free.")


def _spec(choice: Choice, model: Model, draft: Model | None) -> ModelSpec:
    return ModelSpec(
        family=model.family,
        name=model.name,
        path=str(model.path),
        device=choice.device,
        draft=Draft(str(draft.path), choice.draft_device) if draft else None,
        tuning=tuning_of(model.family.role, choice),
        properties=choice.properties,
    )
