"""A device's health, from files that need no root. What cannot be read is left out."""

import contextlib
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import psutil

from . import pci
from .device import INTEL, Device
from .drm import Client, clients_of
from .files import read_int, read_text

# Patterns below a GPU's PCI folder: i915's first, then xe's.
FREQUENCY = ("drm/card*/gt/gt0/rps_act_freq_mhz", "tile0/gt0/freq0/act_freq")
THROTTLED = ("drm/card*/gt/gt0/throttle_reason_status", "tile0/gt0/freq0/throttle/status")
TEMPERATURE = ("hwmon/hwmon*/temp1_input", "hwmon/hwmon*/temp2_input")
ENERGY = ("hwmon/hwmon*/energy1_input", "hwmon/hwmon*/energy2_input")
CPU_THERMOMETERS = ("coretemp", "k10temp")


@dataclass(frozen=True)
class Sample:
    """One look at a device."""

    values: Mapping[str, Any]
    busy: Mapping[tuple[str, str], tuple[float, float]] = field(default_factory=dict)
    """By engine and user: a counter of busy time, and a clock in the same unit."""

    joules: float | None = None
    time: float = 0.0


def sample(device: Device, pids: Sequence[int], root: Path, now: float) -> Sample:
    """Look at a device, as used by these processes."""
    if device.kind == "gpu":
        clients = [client for client in clients_of(pids, root) if client.gpu == device.id]
        return _gpu(device, clients, root, now)
    return _npu(root, now) if device.kind == "npu" else _cpu(pids, root, now)


def readings(before: Sample | None, after: Sample) -> dict[str, Any]:
    """Return a sample's values, and the rates since the one before."""
    values = dict(after.values)
    if before:
        values["load"] = _load(before, after)
        if before.joules is not None and after.joules is not None and after.joules >= before.joules:
            values["power"] = round((after.joules - before.joules) / (after.time - before.time), 1)
    return {name: value for name, value in values.items() if value is not None}


def _load(before: Sample, after: Sample) -> float | None:
    """Return the share of time that the busiest engine worked."""
    engines: dict[str, float] = {}
    for key, (busy, clock) in after.busy.items():
        old_busy, old_clock = before.busy.get(key, (busy, clock))
        if clock > old_clock:
            share = max(0, busy - old_busy) / (clock - old_clock)
            engines[key[0]] = engines.get(key[0], 0) + share
    return round(100 * min(1.0, max(engines.values())), 1) if engines else None


def _gpu(device: Device, clients: list[Client], root: Path, now: float) -> Sample:
    folder = pci.folder_of(device.id, root)
    regions = ("local", "vram") if device.discrete else ("system", "gtt")
    held = [size for client in clients if (size := client.resident(*regions)) is not None]
    throttled, energy = _first(folder, THROTTLED), _first(folder, ENERGY)
    values: dict[str, Any] = {
        "memory": sum(held) if held else None,
        "frequency": _first(folder, FREQUENCY),
        "throttled": None if throttled is None else bool(throttled),
    }
    if device.discrete:
        values["temperature"] = _celsius(_first(folder, TEMPERATURE))
        values["pcie_link"] = pci.link(folder)
        values["resizable_bar"] = pci.has_resizable_bar(folder) if device.vendor == INTEL else None
    else:
        values["temperature"] = _package_temperature(root)
    return Sample(values, _engines(clients, now), None if energy is None else energy / 1e6, now)


def _engines(clients: list[Client], now: float) -> dict[tuple[str, str], tuple[float, float]]:
    busy = {}
    for client in clients:
        for prefix, engine in (
            ("engine", "render"),
            ("engine", "compute"),
            ("cycles", "rcs"),
            ("cycles", "ccs"),
        ):
            count = client.counters.get(f"{prefix}-{engine}")
            total = client.counters.get(f"total-cycles-{engine}")
            clock = now * 1e9 if prefix == "engine" else total
            if count is not None and clock is not None:
                capacity = client.counters.get(f"engine-capacity-{engine}") or 1
                busy[engine, client.id] = (count / capacity, clock)
    return busy


def _npu(root: Path, now: float) -> Sample:
    folder = root / "sys/class/accel/accel0/device"
    busy = read_int(folder / "npu_busy_time_us")
    values = {
        "memory": read_int(folder / "npu_memory_utilization"),
        "frequency": read_int(folder / "npu_current_frequency_mhz"),
    }
    return Sample(values, {} if busy is None else {("npu", ""): (busy, now * 1e6)}, time=now)


def _cpu(pids: Sequence[int], root: Path, now: float) -> Sample:
    cores = len(os.sched_getaffinity(0))
    busy, memory = {}, 0
    for pid in (os.getpid(), *pids):
        with contextlib.suppress(psutil.Error):
            process = psutil.Process(pid)
            busy["cpu", str(pid)] = (sum(process.cpu_times()[:2]) / cores, now)
            memory += process.memory_info().rss
    values = {"memory": memory or None, "temperature": _package_temperature(root)}
    return Sample(values, busy, time=now)


def _package_temperature(root: Path) -> float | None:
    for monitor in sorted(root.glob("sys/class/hwmon/hwmon*")):
        if read_text(monitor / "name") in CPU_THERMOMETERS:
            return _celsius(read_int(monitor / "temp1_input"))
    return None


def _first(folder: Path, patterns: tuple[str, ...]) -> int | None:
    return read_int(*(path for pattern in patterns for path in sorted(folder.glob(pattern))))


def _celsius(thousandths: int | None) -> float | None:
    return round(thousandths / 1000, 1) if thousandths else None
