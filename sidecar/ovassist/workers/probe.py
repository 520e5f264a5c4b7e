"""Lists the devices that this process can see."""

import contextlib
import ctypes
import platform
from collections.abc import Callable
from typing import Any

import openvino

PROPERTIES = (
    "FULL_DEVICE_NAME",
    "DEVICE_TYPE",
    "DEVICE_ARCHITECTURE",
    "DEVICE_PCI_INFO",
    "GPU_DEVICE_TOTAL_MEM_SIZE",
    "GPU_EXECUTION_UNITS_COUNT",
    "NPU_DRIVER_VERSION",
)
CL_DEVICE_TYPE_GPU = 4
CL_DEVICE_NAME = 0x102B
CL_DRIVER_VERSION = 0x102D


def probe() -> dict[str, Any]:
    """Return OpenVINO's version, and the properties and driver of each device."""
    core = openvino.Core()
    devices = {name: _properties(core, name) for name in core.available_devices}
    drivers = _opencl_drivers()
    for name, properties in devices.items():
        full_name = properties.get("FULL_DEVICE_NAME", "")
        listing = {number: version for number, gpu, version in drivers if full_name.startswith(gpu)}
        version = properties.get("NPU_DRIVER_VERSION") or next(iter(listing.values()), "unknown")
        if name != "CPU":
            properties["platforms"] = list(listing)
            properties["driver"] = f"{version} on Linux {platform.release()}"
    return {"openvino": openvino.get_version().split("-")[0], "devices": devices}


def _properties(core: Any, device: str) -> dict[str, Any]:
    found = {}
    for name in PROPERTIES:
        with contextlib.suppress(RuntimeError, TypeError):
            value = core.get_property(device, name)
            found[name] = value if type(value) is int else str(value)
    return found


def _opencl_drivers() -> list[tuple[int, str, str]]:
    """Return each GPU's platform, name and driver version, which OpenVINO does not report."""
    try:
        opencl = ctypes.CDLL("libOpenCL.so.1")
    except OSError:
        return []

    def text(device: ctypes.c_void_p, field: int) -> str:
        buffer = ctypes.create_string_buffer(256)
        opencl.clGetDeviceInfo(device, field, ctypes.c_size_t(len(buffer)), buffer, None)
        return buffer.value.decode(errors="replace")

    return [
        (number, text(device, CL_DEVICE_NAME), text(device, CL_DRIVER_VERSION))
        for number, vendor in enumerate(_handles(opencl.clGetPlatformIDs))
        for device in _handles(opencl.clGetDeviceIDs, vendor, ctypes.c_uint64(CL_DEVICE_TYPE_GPU))
    ]


def _handles(function: Callable[..., int], *arguments: object) -> list[ctypes.c_void_p]:
    handles, count = (ctypes.c_void_p * 32)(), ctypes.c_uint()
    if function(*arguments, len(handles), handles, ctypes.byref(count)) != 0:
        return []
    return [ctypes.c_void_p(handle) for handle in handles[: count.value]]
