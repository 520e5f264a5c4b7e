"""Starts a worker on one rung: checks memory, confirms the devices, loads and self-tests."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass

from ..common.errors import BadRequest
from ..devices import memory
from ..devices.device import Device, parse_devices
from ..devices.placement import members, openvino_name
from ..devices.visibility import environment_for
from ..workers.faults import Fault
from ..workers.messages.loading import Load, LoadPlan, Probe, SelfTest, TimeCommand
from ..workers.process import Worker
from .footprint import check_memory
from .inventory import Inventory
from .ladder import Ladder, Rung
from .timing import Timing


@dataclass(frozen=True)
class Loaded:
    """A worker that is ready for calls."""

    worker: Worker
    plan: LoadPlan
    info: Mapping[str, object]
    given: frozenset[str]
    """The ids of the devices that it may use."""


async def launch(
    ladder: Ladder,
    rung: Rung,
    inventory: Inventory,
    timing: Timing,
    on_test: Callable[[], None] | None,
) -> Loaded:
    """Return a loaded worker or raise a Fault. The self-test runs if `on_test` is given."""
    family, plan = ladder.spec.family, ladder.plan(rung)
    given = frozenset(member for _, target in plan.models() for member in members(target))
    hide = "show_all_gpus" not in rung.remedies
    worker = None
    try:
        # Each load peaks far above what it keeps, so they take turns.
        async with nullcontext() if family.light else inventory.loading:
            await asyncio.to_thread(
                check_memory, family, plan, inventory.devices, memory.available_memory()
            )
            worker = await _start(environment_for(given, inventory.devices) if hide else {})
            if given - {"CPU", "NPU"}:
                report = await worker.request(Probe(), timing.load)
                plan = _as_seen(plan, given, parse_devices(report))
            info = await worker.request(Load(family.engine, plan), timing.load)
        if on_test:
            on_test()
            await worker.request(SelfTest(), timing.self_test)
    except BaseException as error:
        if worker:
            await worker.kill()
        if isinstance(error, BadRequest):
            raise Fault("bad_model", error.message) from None
        raise
    finally:
        if worker:
            inventory.small_bars |= worker.small_bars
    return Loaded(worker, plan, info, given)


async def time_and_end(loaded: Loaded, inventory: Inventory, timing: Timing) -> float:
    """Return the seconds that a worker takes for a typical command, and kill it."""
    try:
        # Another model's load would slow one side only.
        async with inventory.loading:
            return await loaded.worker.request(TimeCommand(), timing.self_test)
    finally:
        await loaded.worker.kill()


async def _start(environment: dict[str, str]) -> Worker:
    try:
        return await Worker.start(environment)
    except OSError as error:
        raise Fault("error", f"no process could be started: {error}") from None


def _as_seen(plan: LoadPlan, given: frozenset[str], seen: tuple[Device, ...]) -> LoadPlan:
    """Swap ids for the names that the devices have inside the worker."""
    names = {device.id: device.openvino_name for device in seen}
    if missing := given - set(names):
        raise Fault("wrong_device", f"{', '.join(sorted(missing))} is not among {', '.join(names)}")
    return plan.with_devices(lambda target: openvino_name(target, names))
