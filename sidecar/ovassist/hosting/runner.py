"""Keeps the model that its host gave it in service, whatever happens to its worker."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar, cast

from ..common.errors import BadRequest, DeviceFault, Unavailable
from ..common.roles import Role
from ..workers.faults import Fault
from ..workers.messages.loading import LoadPlan
from ..workers.protocol import EventT, Request, ResultT
from . import report
from .drift import DriftWatch
from .inventory import Inventory
from .ladder import ModelSpec
from .launch import Loaded
from .recovery import MAX_TRIES, Recovery, WorkerRecord
from .timing import Timing

_LOGGER = logging.getLogger(__name__)

InfoT = TypeVar("InfoT")
State = Literal["loading", "testing", "ready", "recovering", "failed"]


class Runner(Generic[InfoT]):
    """A role's worker, through any number of faults. Services only call it; its host steers it."""

    def __init__(
        self, role: Role, state_dir: Path, inventory: Inventory, timing: Timing | None = None
    ) -> None:
        self.role = role
        self.spec: ModelSpec | None = None
        self.plan: LoadPlan | None = None
        self.info = cast(InfoT, {})
        self._state_dir = state_dir
        self._inventory = inventory
        self._timing = timing or Timing()
        self._state: State = "loading"
        self._restarts = 0
        self._recovery: Recovery | None = None
        self._loaded: Loaded | None = None
        self._keeper: asyncio.Task[None] | None = None
        self._subscribers: list[Callable[[], None]] = []
        self._settled = asyncio.Event()
        self._settled.set()
        self._wait_until = 0.0
        self._wake = asyncio.Event()
        self._turn = asyncio.Lock()
        self._changing = asyncio.Lock()
        self._drift = DriftWatch()
        self._mend = False
        self._answers = 0
        self._last_call = 0.0

    @property
    def ready(self) -> bool:
        """Whether a call would run now."""
        return self._state == "ready"

    @property
    def failed(self) -> bool:
        """Whether no way to run the model is left, for now."""
        return self._state == "failed"

    @property
    def pid(self) -> int | None:
        """The process id of the worker in service."""
        return self._loaded.worker.pid if self._loaded else None

    def subscribe(self, callback: Callable[[], None]) -> None:
        """Call back on every change of `ready`; a new worker starts with an empty cache."""
        self._subscribers.append(callback)

    async def load(self, spec: ModelSpec) -> None:
        """Replace any model, and return once this one is loaded and tested."""
        await self._replace(spec, "loading")

    async def restart(self) -> None:
        """Replace the worker, keeping its device and settings."""
        spec = self._require_spec()
        self._restarts += 1
        await self._replace(spec, "recovering", self._recovery if self.ready else None)

    async def retry_preferred(self) -> None:
        """Replace the worker, starting from the preferred device and settings."""
        spec = self._require_spec()
        await self.forget()
        await self._replace(spec, "recovering")

    async def forget(self) -> None:
        """Let the next load start at the top, on the devices that are there now."""
        if self._recovery:
            await asyncio.to_thread(self._recovery.forget)
        await self._inventory.refresh()

    async def unload(self) -> None:
        """Kill the worker and stay without a model."""
        await self._replace(None, "loading")

    async def go_back_to(self, spec: ModelSpec | None) -> None:
        """Serve this model again, or none, unless it has been serving all along."""
        if spec is None or spec != self.spec or not self.ready or self._changing.locked():
            await self._replace(spec, "loading")

    async def wait_ready(self) -> None:
        """Return when the model is ready, waiting through a recovery or a restart.

        All callers share one deadline, or those in a queue would each wait it out in turn.
        """
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(self._wait_until - time.monotonic()):
                while not self._settled.is_set():
                    await self._settled.wait()
        if not self.ready:
            raise Unavailable(report.why_unavailable(self.role, self._state, self._recovery))

    async def call(
        self,
        request: Request[ResultT, EventT],
        on_event: Callable[[EventT], None] | None = None,
        retry: bool = True,
    ) -> ResultT:
        """Run a request in its turn; after a fault, again, unless an event was delivered.

        Without `retry` the call is one step of a reply, which `note_answer` concludes.
        """
        tries = MAX_TRIES if retry else 1

        def deliver(event: EventT) -> None:
            nonlocal tries
            if on_event:
                tries = 0
                on_event(event)

        await self.wait_ready()
        async with self._turn:
            while True:
                await self.wait_ready()
                assert self._loaded
                limits = self._timing.for_call(self._loaded.given)
                try:
                    result = await self._loaded.worker.request(request, limits, deliver)
                except Fault as fault:
                    if fault.cause.refusal:
                        raise BadRequest(str(fault), code=fault.cause.refusal) from None
                    tries -= 1
                    if tries <= 0:
                        raise DeviceFault(f"{fault.message} The model is restarting.") from None
                else:
                    if retry:
                        self.note_answer()
                    return result
                finally:
                    self._last_call = time.monotonic()

    def note_answer(self) -> None:
        """Count a whole request as evidence that the worker is sound."""
        self._answers += 1
        self._wake.set()

    def note_speed(self, context_tokens: int, tokens_per_second: float) -> None:
        """Feed the drift watch. Each lasting fall earns one restart, once the model is idle."""
        had_fallen = self._drift.fall is not None
        self._drift.note(context_tokens, tokens_per_second)
        if had_fallen != (self._drift.fall is not None):
            self._mend = not had_fallen
            self._wake.set()

    def status(self) -> dict[str, Any]:
        """Return the model's part of /api/status."""
        return {
            "state": self._state,
            "requested_device": self.spec and self.spec.device,
            "restarts": self._restarts,
            "info": self.info,
            **report.placement(self._recovery, self._inventory, running=self.ready),
        }

    def problems(self) -> list[dict[str, Any]]:
        """Return what the user should know about this model now."""
        if self._recovery is None:
            return []
        return report.problems(
            self._recovery, self._inventory, self._state, self._loaded, self._drift.fall
        )

    def _require_spec(self) -> ModelSpec:
        if self.spec is None:
            raise Unavailable(report.why_unavailable(self.role, self._state, None))
        return self.spec

    def _enter(self, state: State) -> None:
        was_ready, self._state = self.ready, state
        if state == "recovering" or (was_ready and state == "loading"):
            if self._settled.is_set():
                self._wait_until = time.monotonic() + self._timing.wait_for_recovery
            self._settled.clear()
        elif state in ("ready", "failed"):
            self._settled.set()
        if was_ready != self.ready:
            for callback in self._subscribers:
                try:
                    callback()
                except Exception:
                    _LOGGER.exception("A subscriber to the %s model failed", self.role)

    async def _replace(
        self, spec: ModelSpec | None, state: State, recovery: Recovery | None = None
    ) -> None:
        outcome = asyncio.Event()
        # Given up half-way, a swap would leave the role with no worker, or with two.
        if (keeper := await asyncio.shield(self._swap(spec, state, recovery, outcome))) is None:
            return
        await outcome.wait()
        if keeper is not self._keeper or self.failed:
            fault = self._recovery.last_fault if self._recovery else None
            reason = report.why_unavailable(self.role, self._state, self._recovery)
            blamed = fault and fault.cause.about_properties and spec and spec.properties
            raise Unavailable(reason, param="properties" if blamed else None)

    async def _swap(
        self, spec: ModelSpec | None, state: State, recovery: Recovery | None, done: asyncio.Event
    ) -> asyncio.Task[None] | None:
        """End the present worker, and return the task that keeps the next one."""
        async with self._changing:
            if spec and not recovery:
                recovery = await asyncio.to_thread(
                    Recovery, spec, self._state_dir, self._inventory, self._timing
                )
            self._enter(state)
            if spec and self._loaded:
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._loaded.worker.finished(), self._timing.finish_call)
            if keeper := self._keeper:
                self._keeper = None
                keeper.cancel()
                await asyncio.wait([keeper])
            self.spec, self._recovery, self._drift, self._mend = spec, recovery, DriftWatch(), False
            if recovery:
                self._keeper = asyncio.create_task(self._keep(recovery, done))
                self._keeper.add_done_callback(lambda _: done.set())
            else:
                self.plan = None
                self._settled.set()
            return self._keeper

    async def _keep(self, recovery: Recovery, outcome: asyncio.Event) -> None:
        """Bring a worker up, wait for its end, and do so again until cancelled."""
        while True:
            try:
                loaded = await recovery.climb_down(self._on_test)
                outcome.set()
                pause = await self._serve_to_the_end(loaded, recovery)
            except Exception as error:
                if not isinstance(error, Fault):
                    _LOGGER.exception("Keeping the %s model in service failed", self.role)
                    recovery.last_fault = Fault("bug", f"{type(error).__name__}: {error}")
                self._enter("failed")
                outcome.set()
                if isinstance(error, Fault) and error.cause.final:
                    return
                pause = recovery.pause_after_failure()
            await asyncio.sleep(pause)

    async def _serve_to_the_end(self, loaded: Loaded, recovery: Recovery) -> float:
        """Serve until a fault, choose the rung that follows, and return the pause before it."""
        started, rung = time.monotonic(), recovery.rung
        fault = await self._serve(loaded, recovery)
        self._restarts += 1
        record = WorkerRecord(self._answers, time.monotonic() - started, loaded.worker.interrupted)
        pause = await recovery.after(fault, record)
        if recovery.rung != rung:
            self._drift = DriftWatch()
        if pause > self._timing.worth_waiting:
            self._enter("failed")
        return pause

    def _on_test(self) -> None:
        if self._state == "loading":
            self._enter("testing")

    async def _serve(self, loaded: Loaded, recovery: Recovery) -> Fault:
        """Keep a worker in service, and return what ended that."""

        def on_fault() -> None:
            if self.ready:
                self._enter("recovering")
            self._wake.set()

        worker = loaded.worker
        worker.on_fault = on_fault
        self._loaded, self.plan, self._answers = loaded, loaded.plan, 0
        self.info = cast(InfoT, loaded.info)
        try:
            self._enter("ready")
            await asyncio.to_thread(recovery.drop_other_caches)
            while not worker.fault:
                if recovery.on_trial and self._answers:
                    await recovery.confirm()
                    continue
                quiet = self._timing.idle_before_mending
                idle = not worker.busy and time.monotonic() - self._last_call >= quiet
                if self._mend and idle:
                    self._mend = False
                    return Fault("slowdown", report.speeds(self._drift.fall))
                self._wake.clear()
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(quiet / 4 if self._mend else None):
                        await self._wake.wait()
            return worker.fault
        finally:
            on_fault()
            self._loaded = None
            await worker.kill()
