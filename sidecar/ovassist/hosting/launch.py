"""Starts a worker on one rung: checks memory, confirms the devices, loads and self-tests."""

import asyncio
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from typing import Any

from ..common.errors import BadRequest
from ..devices import memory
from ..devices.device import Device, parse_devices
from ..devices.placement import members, openvino_name
from ..devices.visibility import environment_for
from ..workers.faults import Fault
from ..workers.plan import LoadPlan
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
    info: dict[str, Any]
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
    plan = ladder.plan(rung)
    given = frozenset(members(plan.device) + members(plan.draft_device or plan.device))
    hide = "show_all_gpus" not in rung.remedies
    worker = None
    try:
        # Each load peaks far above what it keeps, so they take turns.
        async with inventory.loading:
            await asyncio.to_thread(
                check_memory, plan, inventory.devices, memory.available_memory()
            )
            worker = await _start(environment_for(given, inventory.devices) if hide else {})
            if given - {"CPU", "NPU"}:
                report = await worker.request("worker.probe", {}, timing.load)
                plan = _as_seen(plan, given, parse_devices(report))
            info = await worker.request("worker.load", asdict(plan), timing.load)
        if on_test:
            on_test()
            info = await worker.request("worker.self_test", {}, timing.self_test)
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
    return replace(
        plan,
        device=openvino_name(plan.device, names),
        draft_device=plan.draft_device and openvino_name(plan.draft_device, names),
    )
