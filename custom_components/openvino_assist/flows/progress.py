"""Progress steps that follow the sidecar's status."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from typing import Any

from homeassistant.config_entries import ConfigEntryBaseFlow, ConfigFlowContext, ConfigFlowResult
from homeassistant.data_entry_flow import FlowContext, FlowHandler, FlowResult

from ..client.errors import SidecarConnectionError, SidecarError
from ..client.status import Model, ModelState

POLL_INTERVAL = 1.0
# A busy or restarting sidecar may miss some polls in the course of a long download.
MISSED_POLLS = 15
NOTHING = "—"


async def watch[T](fetch: Callable[[], Awaitable[T]]) -> AsyncIterator[T]:
    """Yield the sidecar's answer again and again."""
    missed = 0
    while True:
        try:
            yield await fetch()
            missed = 0
        except SidecarConnectionError:
            if (missed := missed + 1) == MISSED_POLLS:
                raise
        await asyncio.sleep(POLL_INTERVAL)


def describe(model: Model | None) -> str:
    """Return a line that says how far a model has come."""
    if model is None:
        return NOTHING
    if model.state is ModelState.READY:
        return f"{model.name} ({model.device_name or model.device})"
    percent = "" if model.progress is None else f" ({model.progress:.0%})"
    return f"{model.name or NOTHING}: {model.detail or model.state}{percent}"


class WaitingFlow[C: FlowContext, R: FlowResult[Any, Any]](FlowHandler[C, R, str]):
    """A flow of any kind with steps that wait for the sidecar."""

    failure: SidecarError | None = None
    _work: asyncio.Task[None] | None = None
    _ended: asyncio.Task[None] | None = None
    _shown: dict[str, str] | None = None

    def run_step(
        self, step_id: str, work: Callable[[], Coroutine[Any, Any, None]], *, then: str
    ) -> R:
        """Show progress until `work` ends, leaving its error in `failure`."""
        if self._work is None:
            self.failure = None
            self._work = self.hass.async_create_background_task(
                self._keep_failure(work), f"{self.handler} {step_id}", eager_start=False
            )
            self._work.add_done_callback(self._note_end)
        if self._work is self._ended:
            work_done, self._work = self._work, None
            work_done.result()
            return self.async_show_progress_done(next_step_id=then)
        return self.async_show_progress(
            step_id=step_id,
            progress_action=step_id,
            description_placeholders=self._shown,
            progress_task=self._work,
        )

    def report(self, progress: float | None = None, **placeholders: str) -> None:
        """Set what the progress step shows."""
        changed, self._shown = placeholders != (self._shown or {}), placeholders
        if changed and self._work is not None:
            self.async_notify_flow_changed()
        if progress is not None:
            self.async_update_progress(progress)

    def _note_end(self, work: asyncio.Task[None]) -> None:
        """Run just before Home Assistant advances the flow, so that no client does so first."""
        self._ended = work

    async def _keep_failure(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        try:
            await work()
        except SidecarError as err:
            self.failure = err


class ProgressFlow(WaitingFlow[ConfigFlowContext, ConfigFlowResult], ConfigEntryBaseFlow):
    """Such a flow of a config entry."""
