"""The facts about a machine that a bug report needs, and the traps outside its GPUs."""

import os
import platform
import re
import shutil
from collections.abc import Iterator
from functools import cache
from importlib import metadata
from pathlib import Path

from .. import __version__
from ..devices import pci
from ..devices.device import INTEL
from ..devices.files import read_text
from ..devices.memory import available_memory
from ..devices.problem import Problem
from .inventory import Inventory

PACKAGES = ("openvino", "openvino-genai", "openvino-tokenizers")
VARIABLES = ("ZE_", "OCL_ICD_", "NEO_", "CUDA_VISIBLE_")
INSTRUCTIONS = ("avx2", "avx_vnni", "avx512f", "avx512_vnni", "amx_int8")
LITTLE_MEMORY = 10**9


def system_lines(data_dir: Path, root: Path) -> list[str]:
    """Describe the software, processor, memory and disk."""
    release = re.search(r'PRETTY_NAME="?([^"\n]+)', read_text(root / "etc/os-release") or "")
    contained = any((root / mark).exists() for mark in (".dockerenv", "run/.containerenv"))
    existing = next(folder for folder in (data_dir, *data_dir.parents) if folder.exists())
    flags = [flag for flag in INSTRUCTIONS if flag in _cpu_flags(root)]
    return [
        f"ovassist {__version__}, Python {platform.python_version()}",
        ", ".join(f"{name} {version}" for name, version in _versions().items()),
        f"{release[1] if release else 'Linux'}, kernel {platform.release()}, {platform.machine()}"
        + (", in a container" if contained else ""),
        f"Cores: {' '.join([str(len(os.sched_getaffinity(0))), *flags])}",
        f"Free memory: {available_memory(root) / 1e9:.1f} GB, within any cgroup limit",
        f"Free space for models: {shutil.disk_usage(existing).free / 1e9:.1f} GB",
        f"User {os.getuid()}, groups {sorted({os.getgid(), *os.getgroups()})}",
        *(f"{name}={value}" for name, value in os.environ.items() if name.startswith(VARIABLES)),
    ]


def device_lines(inventory: Inventory, root: Path) -> list[str]:
    """Describe each device, and each node through which one is reached."""
    lines = []
    for device, status in zip(inventory.devices, inventory.status(), strict=True):
        kernel_driver = pci.folder_of(device.id, root) / "driver"
        foreign = device.kind == "gpu" and device.vendor != INTEL
        facts = [
            device.name,
            device.memory and f"{device.memory / 1e9:.1f} GB",
            device.execution_units and f"{device.execution_units} execution units",
            kernel_driver.exists() and kernel_driver.resolve().name,
            device.driver and f"driver {device.driver}",
            *(f"{key} {value}" for key, value in status["sensors"].items() if key != "memory"),
            foreign and "not made by Intel, so used only when asked for",
        ]
        lines.append(f"{device.id}: {', '.join(str(fact) for fact in facts if fact)}")
    for node in sorted([*root.glob("dev/dri/renderD*"), *root.glob("dev/accel/accel*")]):
        access = "can be opened" if os.access(node, os.R_OK | os.W_OK) else "cannot be opened"
        lines.append(f"/{node.relative_to(root)}: group {node.stat().st_gid}, {access}")
    drivers = sorted(file.name for file in root.glob("etc/OpenCL/vendors/*.icd"))
    return [*lines, f"OpenCL drivers: {', '.join(drivers) or 'none'}"]


def machine_problems(root: Path, held: int = 0) -> Iterator[Problem]:
    """Find what makes every model slow or unloadable; the models have `held` bytes already."""
    if len({tuple(version.split(".")[:3]) for version in _versions().values()}) > 1:
        yield Problem(
            "mixed_versions",
            "mixed_versions",
            "The three OpenVINO packages are of different releases, and fail together.",
            "Reinstall the sidecar into an empty environment.",
        )
    if (flags := _cpu_flags(root)) and "avx2" not in flags:
        yield Problem(
            "no_avx2",
            "no_avx2",
            "The processor offers no AVX2, so models on it are several times slower.",
            "In a virtual machine, set the CPU type to `host`.",
        )
    if (free := available_memory(root) + held) < LITTLE_MEMORY:
        yield Problem(
            "little_memory",
            "little_memory",
            f"Only {free / 1e9:.1f} GB of memory is free for the models.",
            "Give the machine or the container more, or choose smaller models.",
        )


@cache
def _versions() -> dict[str, str]:
    return {
        name: next((found.version for found in metadata.distributions(name=name)), "missing")
        for name in PACKAGES
    }


@cache
def _cpu_flags(root: Path) -> list[str]:
    """Return an x86 processor's flags; other processors have none under this name."""
    match = re.search(r"^flags\s*:(.*)", read_text(root / "proc/cpuinfo") or "", re.MULTILINE)
    return match[1].split() if match else []
