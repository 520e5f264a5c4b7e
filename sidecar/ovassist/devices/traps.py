"""Known mistakes in a machine's set-up, each with its remedy."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from . import pci
from .device import INTEL, Device
from .files import read_text
from .problem import Problem

DISPLAY_CLASS = "0x03"
MULTI_GPU_FIX = (26, 18)
IN_THE_APP = "An app brings its own drivers, so update it instead."


def unusable_devices(devices: Sequence[Device], root: Path) -> Iterator[Problem]:
    """Find Intel GPUs and NPUs that the machine has and OpenVINO does not list."""
    listed = {device.id for device in devices}
    for folder in sorted(root.glob("sys/bus/pci/devices/*")):
        is_gpu = (read_text(folder / "class") or "").startswith(DISPLAY_CLASS)
        if is_gpu and read_text(folder / "vendor") == pci.INTEL_ID and folder.name not in listed:
            nodes = [root / "dev/dri" / node.name for node in folder.glob("drm/renderD*")]
            driver = (
                "Install ocl-icd-libopencl1 and intel-opencl-icd 26.18 or later "
                "(intel-opencl-icd-legacy1 for Gen8 to Gen11), and check ZE_AFFINITY_MASK."
            )
            yield _unusable(folder.name, f"The Intel GPU at {folder.name}", nodes, driver, root)
    for folder in root.glob("sys/class/accel/accel0"):
        if "NPU" not in listed and read_text(folder / "device/vendor") == pci.INTEL_ID:
            driver = "Install intel-level-zero-npu, intel-driver-compiler-npu and libze1."
            yield _unusable("NPU", "The NPU", [root / "dev/accel/accel0"], driver, root)


def _unusable(id: str, subject: str, nodes: list[Path], driver: str, root: Path) -> Problem:
    node = f"/{nodes[0].relative_to(root)}" if nodes else None
    if not nodes:
        kind, why = "no_kernel_driver", "no kernel driver has taken it"
        remedy = (
            "Use a newer kernel and firmware, or update Home Assistant OS. "
            "The xe driver also needs Resizable BAR."
        )
    elif not nodes[0].exists():
        kind, why = "not_passed_in", f"{node} is not in this container"
        remedy = f"To use it, pass it in: docker run --device {node}. For an app, restart it."
    elif not os.access(nodes[0], os.R_OK | os.W_OK):
        kind, why = "no_permission", f"this user may not open {node}"
        group = nodes[0].stat().st_gid
        remedy = (
            f"Add the user to group {group} (render); in Docker, --group-add {group}. "
            "For an app, restart it."
        )
    else:
        kind, why = "no_driver", "OpenVINO finds no driver for it"
        remedy = f"{driver} {IN_THE_APP}"
    return Problem(f"{kind}_{id}", kind, f"{subject} cannot be used: {why}.", remedy)


def handicaps(
    devices: Sequence[Device], small_bars: Collection[str], root: Path
) -> Iterator[Problem]:
    """Find Intel GPUs that work, but worse than they could."""
    gpus = [device for device in devices if device.kind == "gpu" and device.vendor == INTEL]
    for gpu in gpus:
        resizable = pci.has_resizable_bar(pci.folder_of(gpu.id, root)) if gpu.discrete else None
        if resizable is False or gpu.id in small_bars:
            yield Problem(
                f"no_resizable_bar_{gpu.id}",
                "no_resizable_bar",
                f"Resizable BAR is off for {gpu.name}, which makes it slow and less stable.",
                "Turn on Above 4G Decoding and Resizable BAR in the firmware, and turn off CSM.",
            )
    old = [gpu for gpu in gpus if gpu.discrete and () < _version(gpu) < MULTI_GPU_FIX]
    if len(gpus) > 1 and old:
        yield Problem(
            "old_driver",
            "old_driver",
            f"The driver of {old[0].name}, {old[0].driver}, is known to abort with several GPUs.",
            f"Install compute-runtime 26.18 or later. {IN_THE_APP}",
        )


def _version(gpu: Device) -> tuple[int, ...]:
    match = re.match(r"(\d+)\.(\d+)", gpu.driver or "")
    return tuple(map(int, match.groups())) if match else ()
