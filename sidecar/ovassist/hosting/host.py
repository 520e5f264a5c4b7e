"""The one owner of a role's life: which model fills it, and every start, change and restart."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ..common.errors import BadRequest, Busy, SidecarError, Unavailable
from ..common.roles import Role
from ..devices.memory import held_by
from ..devices.placement import members, resolve
from ..devices.problem import Problem
from ..families.base import Draft
from ..models.catalogue import MEASURED
from ..models.progress import NoRoom, Progress, Unreachable
from . import auto
from .choices import Choices, Selection
from .inventory import Inventory
from .ladder import ModelSpec
from .library import Library, Model
from .runner import Runner
from .settings import AUTO, NONE, Choice, tuning_of

_LOGGER = logging.getLogger(__name__)

_FIRST_RETRY_SECONDS = 15.0
_LAST_RETRY_SECONDS = 900.0
_GIVE_WAY_SECONDS = 30.0


class Change(NamedTuple):
    """How the last change went."""

    state: Literal["running", "done", "failed"]
    error: str | None = None
    param: str | None = None
    """The field that is to blame, where one is."""


class ModelHost:
    """Fetches a role's model and has its runner serve it. Nothing else loads or unloads one.

    It does one thing at a time: a new wish cancels those before it, and waits for their end.
    """

    def __init__(
        self, role: Role, state_dir: Path, library: Library, inventory: Inventory, choices: Choices
    ) -> None:
        self.role = role
        self.runner: Runner[Any] = Runner(role, state_dir, inventory)
        self.option = choices.options[role]
        """What whoever started the sidecar asked for, which is trusted as the network is not."""

        self.selection = choices.recall(role)
        self.audition: Callable[[], Awaitable[None]] | None = None
        """Raises if the loaded model is not good enough for `auto` to settle on."""

        self._library = library
        self._inventory = inventory
        self._choices = choices
        self._name = self.selection.model or self.selection.choice.model
        self._progress: Progress | None = None
        self._working: ModelSpec | None = None
        self._failure: str | None = None
        self._change: Change | None = None
        self._refused: str | None = None
        """The model that the last change could not bring in, and why."""

        self._tasks: set[asyncio.Task[None]] = set()
        self._turn = asyncio.Lock()
        self._under_way = asyncio.Event()
        """Set once the first load has ended, or has turned out to need a download."""

        self._tried = asyncio.Event()
        """Set once the first load or the latest change has ended, download and all."""

        self._after: Sequence[ModelHost] = ()

        self.runner.subscribe(self._notice_late_success)

    @property
    def configured(self) -> bool:
        """Whether the user wants a model in this role, and `auto` has not found that none fits."""
        return NONE not in (self.selection.choice.model, self.selection.model)

    @property
    def ready(self) -> bool:
        """Whether the selected model has loaded and passed its checks."""
        return self._working is not None and self.runner.ready

    def candidates(self, choice: Choice) -> tuple[str, ...]:
        """Return the models that `auto` would try, best first."""
        return auto.candidates(self.role, choice.device, self._inventory.devices, choice.language)

    def check(self, choice: Choice) -> None:
        """Refuse a choice that names something which cannot work."""
        for field, name in (("model", choice.model), ("draft_model", choice.draft_model)):
            try:
                if name and (field, name) not in (("model", AUTO), ("model", NONE)):
                    self._library.check(name, self.role, trusted=self._trusts(name))
            except BadRequest as error:
                error.param = field
                raise

    def start(self, after: Sequence["ModelHost"] = ()) -> None:
        """Begin to load the selected model, once these others have loaded theirs from the disk.

        If `auto` has yet to choose, it waits for their downloads too, and takes what they leave.
        """
        self._after = after

        async def bring_up() -> None:
            with suppress(TimeoutError):
                async with asyncio.timeout(_GIVE_WAY_SECONDS):
                    for other in after:
                        await other._under_way.wait()
            await self._bring_up()

        self._do(bring_up)

    def change(self, fields: Mapping[str, Any]) -> None:
        """Begin a change, in place of any under way; if it fails the present model stays."""
        selection = self.selection.with_fields(fields)
        self.check(selection.choice)
        self._change = Change("running")
        self._tried.clear()
        self._do(partial(self._change_to, selection))

    def restart(self, *, preferred: bool) -> None:
        """Begin a restart of the worker, on the preferred device if asked."""
        if not self.configured:
            raise Unavailable(f"There is no {self.role} model to restart.", code="not_configured")
        if self._progress is not None or self._change == Change("running"):
            raise Busy(f"The {self.role} model is being fetched or changed. Wait for that to end.")
        self._do(partial(self._restart, preferred))

    async def close(self) -> None:
        """Stop whatever is under way, and the worker."""
        self._cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.runner.unload()

    def status(self) -> dict[str, Any]:
        """Return the model's part of /api/status."""
        status = {"progress": None, "detail": None, **self.runner.status()}
        if self._working is not None:
            return status | {"name": (self.runner.spec or self._working).name}
        status |= {"name": self._name, "requested_device": self.selection.choice.device}
        if self._failure is not None:
            return status | {"state": "failed", "detail": self._failure}
        if self._progress is not None:
            return status | {"state": self._progress.state, **self._progress_status()}
        return status if status["state"] == "testing" else status | {"state": "loading"}

    def change_status(self) -> dict[str, Any] | None:
        """Return how the last change is going."""
        if self._change is None:
            return None
        progress = self._progress_status() if self._change.state == "running" else {}
        return self._change._asdict() | progress

    def problems(self) -> list[dict[str, Any]]:
        """Return what the user should be told about this model."""
        problems = self.runner.problems()
        if self._failure is not None and not problems:
            kind, message = "failed", self._failure
            remedy = "Mend the cause and restart the model, or choose another one."
        elif self._refused and self._working is not None:
            kind, message = "change_failed", f"{self._working.name} runs instead of {self._refused}"
            remedy = "Choose a model again. To keep this one, restart it."
        else:
            return problems
        problem = Problem(f"{self.role}_{kind}", kind, message, remedy, self.role)
        return [*problems, problem.as_json()]

    def _do(self, work: Callable[[], Awaitable[None]]) -> None:
        async def run() -> None:
            try:
                async with self._turn, self._library.converter.kept():
                    await work()
            except Exception as error:
                _LOGGER.error("%s: %s", self.role, _explain(error))
            finally:
                self._under_way.set()

        self._failure = self._refused = None
        self._cancel()
        self._tasks.add(task := asyncio.create_task(run()))
        task.add_done_callback(self._tasks.discard)

    def _cancel(self) -> None:
        for task in self._tasks:
            # A second cancel would cut its cleaning up short.
            if not task.cancelling():
                task.cancel()

    async def _restart(self, preferred: bool) -> None:
        if self._working is not None and not self.runner.failed:
            await (self.runner.retry_preferred() if preferred else self.runner.restart())
            return
        # Begin at the model's files, which may be what is wrong.
        self._working = None
        if preferred:
            await self.runner.forget()
        await self._bring_up()

    async def _bring_up(self) -> None:
        delay = _FIRST_RETRY_SECONDS
        while True:
            try:
                self.selection = await self._load(self.selection)
                break
            except Exception as error:
                self._failure = _explain(error)
                _LOGGER.error("%s: %s", self.role, self._failure)
                self._tried.set()
                if not isinstance(error, Unreachable) or self.runner.spec is not None:
                    return
            # After a power failure this machine is often up before the network is.
            await asyncio.sleep(delay)
            delay = min(delay * 2, _LAST_RETRY_SECONDS)
        self._working = self.runner.spec
        self._tried.set()
        self._choices.remember(self.role, self.selection)

    async def _change_to(self, selection: Selection) -> None:
        try:
            selection = await self._load(selection)
            self._choices.remember(self.role, selection)
        except Exception as error:
            param = error.param if isinstance(error, SidecarError) else None
            failed = Change("failed", _explain(error), param)
            _LOGGER.error("%s: the change failed and is undone. %s", self.role, failed.error)
            try:
                await self.runner.go_back_to(self._working)
            except Unavailable as second:
                _LOGGER.error("%s: %s", self.role, second)
            self._change = failed
            self._tried.set()
            if selection.choice.model != self.selection.choice.model:
                self._refused = f"{selection.choice.model}. {failed.error}"
            if self._working is None:
                await self._bring_up()
        else:
            self.selection, self._change = selection, Change("done")
            self._working = self.runner.spec
            self._tried.set()

    async def _load(self, selection: Selection) -> Selection:
        """Load what is selected, and return the selection with the model that it came to."""
        self._failure, choice = None, selection.choice
        if choice.model == NONE:
            await self.runner.unload()
            return selection
        on_npu = "NPU" in members(resolve(choice.device, self._inventory.devices) or "")
        draft = None
        if choice.draft_model:
            try:
                fetched = await self._fetch(choice.draft_model, {})
            except SidecarError as error:
                error.param = "draft_model"
                raise
            draft = Draft(str(fetched.path), choice.draft_device)

        async def attempt(name: str) -> Selection:
            model = await self._fetch(name, selection.origin, on_npu=on_npu)
            tuning = tuning_of(self.role, choice)
            where = (str(model.path), choice.device, choice.properties)
            await self.runner.load(ModelSpec(model.family, model.name, *where, draft, tuning))
            _LOGGER.info("%s: %s is ready on %s", self.role, model.name, self.status()["device"])
            return Selection(choice, model.name, model.origin)

        async def candidate(name: str) -> Selection:
            if self.selection.model == NONE:  # There is more memory than at the last start.
                self.selection = Selection(self.selection.choice)
            is_own = self.runner.ready and self.runner.spec and self.runner.spec.name == name
            try:
                taken = await attempt(name)
                if self.audition and name not in MEASURED and not is_own:
                    await self.audition()
            except SidecarError:
                # The runner would keep it, or keep trying it, in the way of the next candidate.
                is_serving = is_own and self.runner.ready
                if self.runner.spec and self.runner.spec.name == name and not is_serving:
                    await self.runner.unload()
                raise
            return taken

        if (name := selection.model if choice.model == AUTO else choice.model) and name != NONE:
            return await attempt(name)
        for other in self._after:
            await other._tried.wait()
        is_optional = self.role is Role.LLM
        freed = held_by(self.runner.pid) - auto.SPARE_BYTES * is_optional
        try:
            return await auto.first_that_works(self.candidates(choice), candidate, freed)
        except NoRoom:
            if not is_optional:
                raise
        _LOGGER.info("%s: none fits this machine's memory; commands work without one", self.role)
        await self.runner.unload()
        return Selection(choice, NONE)

    async def _fetch(self, name: str, origin: Mapping[str, str], *, on_npu: bool = False) -> Model:
        def report(progress: Progress) -> None:
            if progress.detail != (self._progress and self._progress.detail):
                _LOGGER.info("%s: %s", self.role, progress.detail)
            self._name, self._progress = name, progress
            self._under_way.set()

        try:
            model = await self._library.fetch(
                name, self.role, report, trusted=self._trusts(name), origin=origin, on_npu=on_npu
            )
        finally:
            self._progress = None
        self._name = model.name
        return model

    def _trusts(self, name: str) -> bool:
        return name in (self.option.model, self.option.draft_model)

    def _notice_late_success(self) -> None:
        """Take up a model that failed at first; its runner has kept trying."""
        if self._failure is not None and self.runner.ready:
            self._failure, self._working = None, self.runner.spec

    def _progress_status(self) -> dict[str, Any]:
        progress = self._progress
        return {"progress": progress and progress.fraction, "detail": progress and progress.detail}


def _explain(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"The data folder cannot be written: {error}"
    if not isinstance(error, SidecarError):
        _LOGGER.error("Unexpected error; please report it", exc_info=error)
    return str(error)
