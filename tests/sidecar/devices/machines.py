"""What OpenVINO reports on some machines. Only the laptop is real; the others vary it."""

import json
from pathlib import Path

from ovassist.devices.device import parse_devices

LAPTOP = json.loads(Path(__file__).with_name("device-properties.json").read_text())
IGPU, ARC, SECOND_ARC, NVIDIA = "0000:00:02.0", "0000:31:00.0", "0000:41:00.0", "0000:51:00.0"

CPU_ONLY = {"CPU": LAPTOP["CPU"]}
IGPU_ONLY = {**CPU_ONLY, "GPU": LAPTOP["GPU.0"]}
WITH_NPU = {**LAPTOP, "NPU": {"FULL_DEVICE_NAME": "Intel(R) AI Boost", "driver": "1"}}
TWO_CARDS = {
    **CPU_ONLY,
    "GPU.0": LAPTOP["GPU.1"],
    "GPU.1": {
        **LAPTOP["GPU.1"],
        "FULL_DEVICE_NAME": "Intel(R) Arc(TM) A750 Graphics (dGPU)",
        "DEVICE_PCI_INFO": "{domain: 0 bus: 65 device: 0x0 function: 0}",
        "GPU_DEVICE_TOTAL_MEM_SIZE": 8 * 10**9,
    },
}
WITH_NVIDIA = {
    **CPU_ONLY,
    "GPU": {
        "FULL_DEVICE_NAME": "NVIDIA H100 (dGPU)",
        "DEVICE_TYPE": "Type.DISCRETE",
        "DEVICE_ARCHITECTURE": "GPU: vendor=0x10de arch=v9.0.0",
        "DEVICE_PCI_INFO": "{domain: 0 bus: 81 device: 0x0 function: 0}",
        "GPU_DEVICE_TOTAL_MEM_SIZE": 80 * 10**9,
    },
}


def devices_of(machine):
    return parse_devices({"devices": machine})
