"""The environment that hides from a worker every GPU that it was not given."""

import os
from collections.abc import Collection, Mapping, Sequence

from .device import INTEL, Device

NO_SUCH_INDEX = "255"


def environment_for(
    given: Collection[str], devices: Sequence[Device], inherited: Mapping[str, str] = os.environ
) -> dict[str, str]:
    """Return the variables to add, within any mask that the sidecar was started with."""
    gpus = sorted((device for device in devices if device.kind == "gpu"), key=lambda gpu: gpu.id)
    if not any(gpu.id in given for gpu in gpus):
        # With no drivers to load, OpenCL touches no card at all.
        return {"OCL_ICD_VENDORS": "/nonexistent", "OCL_ICD_FILENAMES": ""}
    return {
        **_intel([gpu for gpu in gpus if gpu.vendor == INTEL], given, inherited),
        **_nvidia([gpu for gpu in gpus if gpu.vendor == "NVIDIA"], given, inherited),
    }


def _intel(
    gpus: list[Device], given: Collection[str], inherited: Mapping[str, str]
) -> dict[str, str]:
    if not (mask := inherited.get("ZE_AFFINITY_MASK")):
        indices = [str(index) for index in range(len(gpus))]
        order = {"ZE_ENABLE_PCI_ID_DEVICE_ORDER": "1"}
    else:
        indices, order = sorted(mask.replace(" ", "").split(",")), {}
        if inherited.get("ZE_ENABLE_PCI_ID_DEVICE_ORDER") != "1":
            gpus = sorted(gpus, key=lambda gpu: not gpu.discrete)
    # Every driver applies the one mask to its own list, so another's GPU may stay in sight.
    picked = set()
    for gpu in (gpu for gpu in gpus if gpu.id in given):
        listed = [other for other in gpus if set(gpu.platforms[:1]) <= set(other.platforms)]
        picked.add(_pick(indices, listed, {gpu.id}))
    return {**order, "ZE_AFFINITY_MASK": ",".join(sorted(picked - {""})) or NO_SUCH_INDEX}


def _nvidia(
    gpus: list[Device], given: Collection[str], inherited: Mapping[str, str]
) -> dict[str, str]:
    if "CUDA_VISIBLE_DEVICES" in inherited and any(gpu.id in given for gpu in gpus):
        return {}
    indices = [str(index) for index in range(len(gpus))]
    return {"CUDA_DEVICE_ORDER": "PCI_BUS_ID", "CUDA_VISIBLE_DEVICES": _pick(indices, gpus, given)}


def _pick(indices: list[str], gpus: list[Device], given: Collection[str]) -> str:
    return ",".join(index for index, gpu in zip(indices, gpus, strict=False) if gpu.id in given)
