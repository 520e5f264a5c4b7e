"""Finds a rung on which one model works, and finds another when that one fails."""

import asyncio
import logging
import shutil
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from ..devices.placement import is_auto, resolve, targets_for
from ..workers.faults import Fault
from .inventory import Inventory
from .ladder import Ladder, ModelSpec, Rung
from .launch import Loaded, launch, time_and_end
from .timing import Timing
from .verdicts import Verdict, Verdicts, fingerprint

_LOGGER = logging.getLogger(__name__)

# What says nothing about the device, and may well be over by the next start.
PASSING_SHORTAGES = ("low_memory", "killed")
# A worker that answered this often has shown that the fault before it was a passing one.
PROOF_ANSWERS = 3
STRIKES_FOR_FAILURE = 6
# A request is given up after this many faults.
MAX_TRIES = 4


@dataclass(frozen=True)
class WorkerRecord:
    """What a worker did before its end."""

    answers: int
    seconds: float
    interrupted: bool


class Recovery:
    """One model's place on its ladder."""

    def __init__(
        self, spec: ModelSpec, state_dir: Path, inventory: Inventory, timing: Timing
    ) -> None:
        self._timing = timing
        self._strikes = self._interruptions = self._tries = 0
        self._inventory = inventory
        key = fingerprint(spec, inventory)
        self._cache = state_dir / "compiled" / spec.family.role / key
        self._verdicts = Verdicts(state_dir, spec.family.role, key)
        devices = inventory.devices
        wish = spec.draft.device if spec.draft and not is_auto(spec.draft.device) else None
        draft = resolve(wish, devices) if wish else None
        found = is_auto(spec.device) or bool(resolve(spec.device, devices))
        targets = targets_for(spec.family.suits, spec.device, devices)
        self.ladder = Ladder(spec, targets, draft, str(self._cache), found)
        self.seconds = self._verdicts.recall_seconds()
        """What a typical command took on an integrated GPU and on the CPU, if they were timed."""

        self._keep_the_quicker()
        # An expert's properties are meant for the GPU.
        self._untimed = is_auto(spec.device) and not (self.seconds or spec.properties)
        self._passed = self._verdicts.recall(self.ladder)
        self.rung = self._passed.rung if self._passed else self.ladder.top
        self.reason = self._passed.reason if self._passed else None
        """The fault that drove the model from its preferred device or settings."""

        self.last_fault = self.reason
        self.on_trial = False
        """Whether the rung is a guess, which is stored only once it has answered a request."""

        self._lasting = True
        self._missing = (None if draft else wish) if found else spec.device
        if self._missing:
            self.reason = self.last_fault = Fault("device_missing", self._missing)

    @property
    def fallback(self) -> bool:
        """Whether the model runs in another way than it was asked to."""
        remedies = set(self.rung.remedies) - {"fresh_cache"}
        return bool(remedies or self._missing) or self.rung.target != self.ladder.top.target

    def forget(self) -> None:
        """Drop the stored verdict, so that the next load starts at the top and tests again."""
        self._verdicts.remember(None)
        if self.seconds:
            self._verdicts.remember_seconds({})

    async def climb_down(self, on_test: Callable[[], None]) -> Loaded:
        """Return a worker on the first rung that works, or raise the last rung's Fault."""
        loaded = await self._first_that_works(on_test)
        gpu = self.ladder.top.target
        integrated = [d.id for d in self._inventory.devices if d.kind == "gpu" and not d.discrete]
        untimed, self._untimed = self._untimed, False
        if not (untimed and gpu == self.rung.target and gpu in integrated):
            return loaded
        try:
            on_gpu = await time_and_end(loaded, self._inventory, self._timing)
            loaded = await launch(self.ladder, Rung("CPU"), self._inventory, self._timing, None)
            on_cpu = await time_and_end(loaded, self._inventory, self._timing)
        except Fault as fault:
            _LOGGER.warning("%s could not be timed. %s", self.ladder.spec.name, fault.message)
        else:
            self.seconds = {gpu: on_gpu, "CPU": on_cpu}
            _LOGGER.info("A command takes %.2f s on %s and %.2f s on the CPU", on_gpu, gpu, on_cpu)
            await asyncio.to_thread(self._verdicts.remember_seconds, self.seconds)
            if self._keep_the_quicker():
                self.rung, self.reason = self.ladder.top, None
        return await self._first_that_works(on_test)

    def _keep_the_quicker(self) -> bool:
        """Leave only the CPU on the ladder, if it was timed and won."""
        if won := min(self.seconds, key=self.seconds.__getitem__, default=None) == "CPU":
            self.ladder = replace(self.ladder, targets=("CPU",))
        return won

    async def _first_that_works(self, on_test: Callable[[], None]) -> Loaded:
        start = self.rung, self.reason
        second_chance = True
        while True:
            known = self._passed is not None and self._passed.rung == self.rung
            try:
                loaded = await launch(
                    self.ladder,
                    self.rung,
                    self._inventory,
                    self._timing,
                    None if known else on_test,
                )
            except Fault as fault:
                self._note(fault)
                if known and fault.cause.may_pass and second_chance:
                    second_chance = False
                elif not await self._step_down(fault):
                    self.rung, self.reason = start
                    raise
            else:
                if not known:
                    self._passed = Verdict(self.rung, self.reason)
                    try:
                        if not self.on_trial:
                            await self.confirm()
                    except BaseException:
                        # Nobody else holds this worker yet.
                        await loaded.worker.kill()
                        raise
                return loaded

    async def confirm(self) -> None:
        """Store the rung as the one that works, unless what led to it may soon be over."""
        self.on_trial = False
        if self._lasting:
            await asyncio.to_thread(self._verdicts.remember, self._passed)

    async def after(self, fault: Fault, record: WorkerRecord) -> float:
        """Choose the rung that follows a fault in service, and return the pause before it."""
        if fault.cause.refusal:
            return 0
        self._note(fault)
        proof = PROOF_ANSWERS if record.interrupted else 1
        if record.answers >= proof or record.seconds > self._timing.sound_after:
            self._strikes = self._interruptions = 0
        self._strikes += 1
        # The settings are not to blame for the end of a worker that was doing nothing.
        self._interruptions += record.interrupted
        self._tries = (0 if record.answers else self._tries) + record.interrupted
        if record.interrupted and (self._interruptions > 1 or not fault.cause.may_pass):
            # On a CPU, or when nothing helped, the request is as likely to blame as the device.
            doubtful = self.rung.target == "CPU" or self._tries >= MAX_TRIES
            if await self._step_down(fault):
                self.on_trial = fault.cause.may_pass
                self._lasting &= not (self.on_trial and doubtful)
                return 0
        return self._timing.delay(self._strikes)

    def pause_after_failure(self) -> float:
        """Return the pause before a ladder on which nothing worked is tried again."""
        self._strikes = max(self._strikes + 1, STRIKES_FOR_FAILURE)
        return self._timing.delay(self._strikes)

    def _note(self, fault: Fault) -> None:
        self.last_fault = fault
        _LOGGER.warning("%s on %s: %s", self.ladder.spec.name, self.rung.target, fault.message)

    async def _step_down(self, fault: Fault) -> bool:
        """Move to the rung that the fault calls for; False if there is none."""
        rung = self.ladder.below(self.rung, fault.cause)
        if rung is None:
            return False
        if not self.fallback:
            self.reason = fault
        self._lasting &= fault.kind not in PASSING_SHORTAGES
        self.rung = rung
        _LOGGER.info(
            "Trying %s on %s%s", self.ladder.spec.name, rung.target, self.ladder.describe(rung)
        )
        if rung.remedies[-1:] == ("fresh_cache",):
            await asyncio.to_thread(shutil.rmtree, self._cache, ignore_errors=True)
        return True

    def drop_other_caches(self) -> None:
        """Compiled models are as large as their weights, so only the current one is kept."""
        for folder in self._cache.parent.glob("*"):
            if folder != self._cache:
                shutil.rmtree(folder, ignore_errors=True)
