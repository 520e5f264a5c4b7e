"""A device, read from the properties that OpenVINO reports."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

INTEL = "Intel"
VENDORS = {"0x8086": INTEL, "0x10de": "NVIDIA", "0x1002": "AMD"}
LARGE_IGPU_UNITS = 80

_PCI_INFO = re.compile(r"domain: (\w+) bus: (\w+) device: (\w+) function: (\w+)")
_DECORATION = re.compile(r"\((R|TM|[id]GPU)\)")


@dataclass(frozen=True, kw_only=True)
class Device:
    """A GPU's id is its PCI address, which unlike `GPU.1` is the same in every process."""

    id: str
    kind: Literal["cpu", "gpu", "npu"]
    name: str
    openvino_name: str
    vendor: str | None = None
    discrete: bool = False
    memory: int | None = None
    execution_units: int | None = None
    driver: str | None = None
    platforms: tuple[int, ...] = ()
    """The OpenCL drivers that list it. Each numbers its own GPUs from zero."""

    @property
    def powerful(self) -> bool:
        """Whether it is a card, or an integrated GPU with room for more than a small model."""
        return self.discrete or (self.execution_units or 0) >= LARGE_IGPU_UNITS


CPU = Device(id="CPU", kind="cpu", name="CPU", openvino_name="CPU")


def parse_devices(report: Mapping[str, Any]) -> tuple[Device, ...]:
    """Return the devices in a probe's report, each once even if two drivers list it."""
    devices = {"CPU": CPU} if "CPU" not in report["devices"] else {}
    for name, properties in report["devices"].items():
        if name.startswith(("CPU", "GPU", "NPU")):
            device = _parse(name, properties)
            devices.setdefault(device.id, device)
    return tuple(devices.values())


def _parse(openvino_name: str, properties: Mapping[str, Any]) -> Device:
    plugin = openvino_name[:3]
    name = " ".join(_DECORATION.sub("", properties.get("FULL_DEVICE_NAME", plugin)).split())
    clues = f"{properties.get('DEVICE_ARCHITECTURE')} {name}"
    vendor = next((known for key, known in VENDORS.items() if key in clues or known in name), None)
    is_gpu = plugin == "GPU"
    return Device(
        id=(_pci_address(properties) or openvino_name) if is_gpu else plugin,
        kind="gpu" if is_gpu else "npu" if plugin == "NPU" else "cpu",
        name=name,
        openvino_name=openvino_name,
        vendor=vendor,
        discrete=is_gpu and "DISCRETE" in properties.get("DEVICE_TYPE", ""),
        memory=properties.get("GPU_DEVICE_TOTAL_MEM_SIZE"),
        execution_units=properties.get("GPU_EXECUTION_UNITS_COUNT"),
        driver=properties.get("driver"),
        platforms=tuple(properties.get("platforms", ())),
    )


def _pci_address(properties: Mapping[str, Any]) -> str | None:
    """OpenVINO prints the bus in decimal and the device in hexadecimal, and zeros if unknown."""
    match = _PCI_INFO.search(properties.get("DEVICE_PCI_INFO", ""))
    parts = [int(part, 0) for part in match.groups()] if match else []
    return "{:04x}:{:02x}:{:02x}.{:x}".format(*parts) if any(parts) else None
