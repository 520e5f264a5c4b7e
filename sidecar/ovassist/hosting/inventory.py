"""The machine's devices, found by a short-lived worker because a bad driver can crash it."""

import asyncio
import logging
from collections.abc import Iterable, Sequence
from pathlib import Path
from time import monotonic
from typing import Any, Self

from ..devices import sensors, traps
from ..devices.device import CPU, Device, parse_devices
from ..devices.drm import clients_of
from ..devices.placement import members
from ..devices.problem import Problem
from ..devices.visibility import environment_for
from ..workers.faults import Fault
from ..workers.messages.loading import Probe
from ..workers.process import Worker
from ..workers.watchdog import HangLimits

_LOGGER = logging.getLogger(__name__)

PROBE_LIMITS = HangLimits(idle=20, working=90)
SAMPLE_SECONDS = 1.0
# Merely listing a GPU makes its driver allocate a little on it.
STRAY_BYTES = 64 * 2**20
# A container sees every card in /sys, and leaving one out may be just what the user wants.
DELIBERATE = ("not_passed_in", "no_kernel_driver")


class Inventory:
    """The devices, their sensors and their troubles, shared by all models."""

    def __init__(
        self,
        devices: Sequence[Device] = (CPU,),
        openvino: str | None = None,
        root: Path = Path("/"),
    ) -> None:
        self.devices = tuple(devices)
        self.openvino = openvino
        self.loading = asyncio.Lock()
        self.small_bars: set[str] = set()
        self.root = root
        self._probe_fault: Fault | None = None
        self._unusable: list[Problem] = []
        self._samples: dict[str, tuple[sensors.Sample, dict[str, Any]]] = {}

    @classmethod
    async def discover(cls, root: Path = Path("/")) -> Self:
        """Ask OpenVINO what it can use."""
        inventory = cls(root=root)
        await inventory.refresh()
        return inventory

    async def refresh(self) -> None:
        """Ask again; if a GPU driver kills the probe, once more without GPUs."""
        self._probe_fault = None
        for environment in ({}, environment_for((), ())):
            worker = await Worker.start(environment)
            try:
                report = await worker.request(Probe(), PROBE_LIMITS)
            except Fault as fault:
                _LOGGER.warning("Looking for devices failed: %s", fault.message)
                self._probe_fault = fault
            else:
                self.devices, self.openvino = parse_devices(report), report["openvino"]
                break
            finally:
                await worker.kill()
                self.small_bars |= worker.small_bars
        self._unusable = list(traps.unusable_devices(self.devices, self.root))

    def name_of(self, target: str) -> str:
        """Return a target as a person would name it."""
        names = {device.id: device.name for device in self.devices}
        return " + ".join(names.get(member, member) for member in members(target))

    def gpus_used_by(self, pid: int) -> set[str]:
        """Return the GPUs on which a process really holds memory."""
        clients = clients_of([pid], self.root)
        return {client.gpu for client in clients if (client.resident("") or 0) > STRAY_BYTES}

    def status(self, pids: Iterable[int | None] = ()) -> list[dict[str, Any]]:
        """Return the devices of /api/status; load and memory are those of these workers."""
        workers = [pid for pid in pids if pid]
        return [
            {
                "id": device.id,
                "kind": device.kind,
                "name": device.name,
                "vendor": device.vendor,
                "discrete": device.discrete,
                "sensors": self._read(device, workers),
            }
            for device in self.devices
        ]

    def findings(self) -> list[Problem]:
        """Return all that is amiss with the machine, on purpose or not."""
        found = [*self._unusable, *traps.handicaps(self.devices, self.small_bars, self.root)]
        if fault := self._probe_fault:
            message = f"Looking for devices failed, so GPUs are not used. {fault.message}"
            remedy = "Reinstall the GPU driver and the sidecar, then restart the sidecar."
            found.append(Problem("discovery_failed", "discovery_failed", message, remedy))
        return found

    def problems(self) -> list[dict[str, Any]]:
        """Return the findings that are worth a repair issue."""
        return [found.as_json() for found in self.findings() if found.kind not in DELIBERATE]

    def _read(self, device: Device, pids: list[int]) -> dict[str, Any]:
        now = monotonic()
        before, values = self._samples.get(device.id, (None, {}))
        if before is None or now - before.time >= SAMPLE_SECONDS:
            after = sensors.sample(device, pids, self.root, now)
            values = sensors.readings(before, after)
            self._samples[device.id] = after, values
        return values
