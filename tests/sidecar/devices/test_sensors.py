"""Sensors, read from file trees like the kernel's."""

import os

import pytest

from ovassist.devices.memory import available_memory
from ovassist.hosting import inventory as inventory_module
from ovassist.hosting.inventory import Inventory

from . import trees
from .machines import ARC, IGPU, WITH_NPU, devices_of
from .trees import CARD, PID, fdinfo, write


@pytest.fixture
def read(root, monkeypatch):
    """Return a function that reads all sensors, two seconds after the last time."""
    inventory = Inventory(devices_of(WITH_NPU), root=root)
    clock = [0]
    monkeypatch.setattr(inventory_module, "monotonic", lambda: clock[0])

    def read():
        clock[0] += 2
        return {device["id"]: device["sensors"] for device in inventory.status([PID, None])}

    return read


def test_an_arc_card_under_i915(root, read):
    trees.card(
        root,
        {
            "drm/card1/gt/gt0/rps_act_freq_mhz": 2400,
            "drm/card1/gt/gt0/throttle_reason_status": 0,
            "hwmon/hwmon3/temp1_input": 61000,
            "hwmon/hwmon3/energy1_input": 1_000_000,
        },
    )

    def use(nanoseconds):
        for descriptor in (5, 6):
            counters = {"engine_compute": f"{nanoseconds} ns", "engine_capacity_compute": 4}
            fdinfo(root, descriptor, ARC, 7, resident_local0="2048 MiB", **counters)
        fdinfo(root, 8, ARC, 9, resident_local0="1024 KiB", resident_system0="5 MiB")

    use(0)
    assert not {"load", "power"} & set(read()[ARC])
    use(6 * 10**9)
    write(root / CARD, {"hwmon/hwmon3/energy1_input": 301_000_000})

    assert read()[ARC] == {
        "load": 75,
        "memory": 2049 * 2**20,
        "temperature": 61,
        "power": 150,
        "frequency": 2400,
        "throttled": False,
        "pcie_link": "PCIe 4.0 x8",
        "resizable_bar": True,
    }


def test_an_arc_card_under_xe(root, read):
    files = {
        "tile0/gt0/freq0/act_freq": 2850,
        "tile0/gt0/freq0/throttle/status": 1,
        "hwmon/hwmon2/temp2_input": 83500,
        "hwmon/hwmon2/temp3_input": 70000,
        "hwmon/hwmon2/energy2_input": 0,
    }
    trees.card(root, files, bar=256 * 2**20)
    fdinfo(root, 5, ARC, 7, cycles_ccs=100, total_cycles_ccs=1000)
    read()
    fdinfo(root, 5, ARC, 7, cycles_ccs=500, total_cycles_ccs=2000, resident_vram0="512 KiB")
    write(root / CARD, {"hwmon/hwmon2/energy2_input": 80_000_000})

    assert read()[ARC] == {
        "load": 40,
        "memory": 512 * 1024,
        "temperature": 83.5,
        "power": 40,
        "frequency": 2850,
        "throttled": True,
        "pcie_link": "PCIe 4.0 x8",
        "resizable_bar": False,
    }


def test_an_integrated_gpu_shares_the_packages_temperature_and_has_no_link(root, read):
    trees.gpu(root, trees.ON_BOARD, {"drm/card0/gt/gt0/rps_act_freq_mhz": 0})
    write(root / "sys/class/hwmon", {"hwmon0/name": "nvme", "hwmon0/temp1_input": 30000})
    write(root / "sys/class/hwmon", {"hwmon1/name": "coretemp", "hwmon1/temp1_input": 55000})
    fdinfo(root, 5, IGPU, 1, resident_system0=4096)

    assert read()[IGPU] == {"memory": 4096, "frequency": 0, "temperature": 55}


def test_an_npu(root, read):
    folder = root / "sys/class/accel/accel0/device"
    write(folder, {"npu_busy_time_us": 0, "npu_memory_utilization": 10**9})
    read()
    write(folder, {"npu_busy_time_us": 500_000, "npu_current_frequency_mhz": 1400})

    assert read()["NPU"] == {"load": 25, "memory": 10**9, "frequency": 1400}


def test_what_cannot_be_read_is_absent_and_never_zero(root, read):
    junk = {"hwmon/hwmon1/temp1_input": "", "current_link_speed": "Unknown", "resource": "?"}
    trees.gpu(root, CARD, junk | {"tile0/gt0/freq0/act_freq/a-folder": 1})
    read()

    assert {key: value for key, value in read().items() if key != "CPU"} == {
        IGPU: {},
        ARC: {},
        "NPU": {},
    }


def test_counters_that_start_again_give_no_wild_value(root, read):
    trees.card(root, {"hwmon/hwmon1/energy1_input": 10**12})
    fdinfo(root, 5, ARC, 7, engine_render="9000000000 ns")
    read()
    write(root / CARD, {"hwmon/hwmon1/energy1_input": 5})
    fdinfo(root, 5, ARC, 8, engine_render="1000 ns")

    assert not {"load", "power"} & set(read()[ARC])


def test_the_cpu_reports_this_services_share(root, read):
    read()
    until = os.times().user + 0.1
    while os.times().user < until:
        pass
    sensors = read()["CPU"]

    assert 0 < sensors["load"] <= 100
    assert sensors["memory"] > 10**7


@pytest.mark.parametrize(
    ("membership", "files", "expected"),
    [
        ("0::/", {"memory.max": "max"}, 8_192_000),
        ("0::/", {"memory.max": 4000, "memory.current": 3000}, 1000),
        (
            "0::/a/b",
            {
                "a/b/memory.max": "max",
                "a/memory.max": 4000,
                "a/memory.current": 3000,
                "a/memory.stat": "anon 1\ninactive_file 500\nactive_file 700",
            },
            2200,
        ),
        (
            "4:memory:/docker/x",
            {
                "memory/memory.limit_in_bytes": 4000,
                "memory/memory.usage_in_bytes": 3000,
                "memory/memory.stat": "total_inactive_file 500",
            },
            1500,
        ),
    ],
    ids=["no limit", "container", "parent's limit", "cgroup v1"],
)
def test_free_memory_is_the_least_of_the_hosts_and_each_cgroups(root, membership, files, expected):
    write(
        root,
        {"proc/meminfo": "MemTotal: 9 kB\nMemAvailable: 8000 kB", "proc/self/cgroup": membership},
    )
    write(root / "sys/fs/cgroup", files)

    assert available_memory(root) == expected
