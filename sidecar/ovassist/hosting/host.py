"""The place of one role: filled at start, and changed without being lost."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from ..common.errors import Busy, SidecarError, Unavailable
from ..common.roles import Role
from ..models.progress import Progress, Unreachable
from .choices import Choices, Selection
from .ladder import ModelSpec
from .loader import Loader
from .runner import Runner
from .settings import NONE

_LOGGER = logging.getLogger(__name__)

_FIRST_RETRY_SECONDS = 15.0
_LAST_RETRY_SECONDS = 900.0


@dataclass(frozen=True)
class Change:
    """How the last change of a host went."""

    state: Literal["running", "done", "failed"]
    error: str | None = None


class ModelHost:
    """Keeps a runner loaded with the selected model."""

    def __init__(self, role: Role, runner: Runner[Any], loader: Loader, choices: Choices) -> None:
        self.role = role
        self.runner = runner
        self.selection = choices.recall(role)
        self._loader = loader
        self._choices = choices
        self._name = self.selection.model or self.selection.choice.model
        self._progress: Progress | None = None
        self._working: ModelSpec | None = None
        self._failure: str | None = None
        self._change: Change | None = None
        self._task: asyncio.Task[None] | None = None
        runner.subscribe(self._notice_late_success)

    @property
    def configured(self) -> bool:
        """Whether the user wants a model of this role."""
        return self.selection.choice.model != NONE

    @property
    def ready(self) -> bool:
        """Whether the selected model has loaded and passed its checks."""
        return self._working is not None and self.runner.ready

    def start(self) -> None:
        """Begin to load the selected model."""
        self._do(self._bring_up)

    def change(self, fields: Mapping[str, Any]) -> None:
        """Begin a change, in place of any under way; if it fails the present model stays."""
        selection = self.selection.with_fields(fields)
        self._loader.check(self.role, selection.choice)
        self._change = Change("running")
        self._do(lambda: self._change_to(selection))

    def restart(self, *, preferred: bool) -> None:
        """Begin a restart of the worker, on the preferred device if asked."""
        if not self.configured:
            raise Unavailable(f"There is no {self.role} model to restart.", code="not_configured")
        if self._progress is not None or self._change == Change("running"):
            raise Busy(f"The {self.role} model is being fetched or changed. Wait for that to end.")
        if self._working is None or self.runner.failed:
            self._do(lambda: self._start_over(preferred=preferred))
        else:
            self._do(self.runner.retry_preferred if preferred else self.runner.restart)

    async def close(self) -> None:
        """Stop whatever is under way, and the worker."""
        await _stop(self._task)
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
        return {"state": self._change.state, "error": self._change.error, **progress}

    def problems(self) -> list[dict[str, Any]]:
        """Return what the user should be told about this model."""
        problems = self.runner.problems()
        if problems or self._failure is None:
            return problems
        return [
            {
                "id": f"{self.role}_failed",
                "kind": "failed",
                "model": self.role,
                "message": self._failure,
                "remedy": "Mend the cause and restart the model, or choose another one.",
            }
        ]

    def _do(self, work: Callable[[], Awaitable[None]]) -> None:
        """Run `work` in the background, after stopping the work before it."""

        async def run(previous: asyncio.Task[None] | None) -> None:
            await _stop(previous)
            try:
                async with self._loader.library.converter.kept():
                    await work()
            except Exception as error:
                _LOGGER.error("%s: %s", self.role, _explain(error))

        self._failure = None
        if self._task is not None and not self._task.cancelling():
            self._task.cancel()
        self._task = asyncio.create_task(run(self._task))

    async def _start_over(self, *, preferred: bool) -> None:
        """Begin at the model's files, which may be what is wrong."""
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
                if not isinstance(error, Unreachable) or self.runner.spec is not None:
                    return
            # After a power failure this machine is often up before the network is.
            await asyncio.sleep(delay)
            delay = min(delay * 2, _LAST_RETRY_SECONDS)
        self._working = self.runner.spec
        self._choices.remember(self.role, self.selection)

    async def _change_to(self, selection: Selection) -> None:
        try:
            selection = await self._load(selection)
            self._choices.remember(self.role, selection)
        except Exception as error:
            failed = Change("failed", _explain(error))
            _LOGGER.error("%s: the change failed and is undone. %s", self.role, failed.error)
            try:
                await self._restore()
            except Unavailable as second:
                _LOGGER.error("%s: %s", self.role, second)
            self._change = failed
            if self._working is None:
                await self._bring_up()
        else:
            self.selection, self._change = selection, Change("done")
            self._working = self.runner.spec

    async def _restore(self) -> None:
        if self._working is None:
            await self.runner.unload()
        elif self.runner.spec != self._working or not self.runner.ready:
            await self.runner.load(self._working)

    async def _load(self, selection: Selection) -> Selection:
        self._failure = None
        if selection.choice.model == NONE:
            await self.runner.unload()
            return selection
        try:
            selection = await self._loader.load(self.role, self.runner, selection, self._watch)
        finally:
            self._progress = None
        device = self.runner.status()["device"]
        _LOGGER.info("%s: %s is ready on %s", self.role, selection.model, device)
        return selection

    def _notice_late_success(self) -> None:
        """Take up a model that failed at first; its runner has kept trying."""
        if self._failure is not None and self.runner.ready:
            self._failure, self._working = None, self.runner.spec

    def _watch(self, name: str, progress: Progress | None) -> None:
        if progress and progress.detail != (self._progress and self._progress.detail):
            _LOGGER.info("%s: %s", self.role, progress.detail)
        self._name, self._progress = name, progress

    def _progress_status(self) -> dict[str, Any]:
        if self._progress is None:
            return {"progress": None, "detail": None}
        return {"progress": self._progress.fraction, "detail": self._progress.detail}


async def _stop(task: asyncio.Task[None] | None) -> None:
    if task is not None:
        if not task.cancelling():
            task.cancel()
        await asyncio.wait([task])


def _explain(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"The data folder cannot be written: {error}"
    if not isinstance(error, SidecarError):
        _LOGGER.error("Unexpected error; please report it", exc_info=error)
    return str(error)
