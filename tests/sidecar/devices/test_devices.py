"""Finding devices, naming them, and hiding them."""

import pytest

from ovassist.common.errors import BadRequest
from ovassist.common.roles import Role
from ovassist.devices.placement import check_device, resolve, targets_for
from ovassist.devices.visibility import environment_for
from ovassist.hosting.inventory import Inventory

from ..specs import FAMILIES
from . import machines
from .machines import ARC, IGPU, LAPTOP, NVIDIA, devices_of


def test_a_real_laptops_properties():
    assert [
        (device.id, device.name, device.vendor, device.discrete, device.execution_units)
        for device in devices_of(LAPTOP)
    ] == [
        ("CPU", "12th Gen Intel Core i9-12900H", "Intel", False, None),
        (IGPU, "Intel Iris Xe Graphics", "Intel", False, 96),
        (ARC, "Intel Arc A770 Graphics", "Intel", True, 512),
    ]


async def test_discovery_asks_the_real_openvino():
    inventory = await Inventory.discover()

    assert inventory.devices[0].id == "CPU"
    assert inventory.openvino.startswith("20")


async def test_a_driver_that_crashes_the_probe_leaves_the_cpu(machine, root):
    machine.set(devices=LAPTOP)
    machine.inject("probe", how="SIGSEGV", gpus=True)

    inventory = await Inventory.discover(root)

    assert [device.id for device in inventory.devices] == ["CPU"]
    assert [problem["kind"] for problem in inventory.problems()] == ["discovery_failed"]


@pytest.mark.parametrize(
    ("text", "target"),
    [
        (" cpu ", "CPU"),
        ("GPU", ARC),
        ("gpu.0", IGPU),
        ("31:00.0", ARC),
        (ARC, ARC),
        ("arc a770", ARC),
        ("Intel(R) Iris(R) Xe Graphics (iGPU)", IGPU),
        ("hetero:GPU.1, CPU", f"HETERO:{ARC},CPU"),
        ("HETERO:GPU.1,GPU.7", None),
        ("HETERO:", None),
        ("A77", None),
        ("NPU", None),
        ("", None),
    ],
)
def test_devices_are_found_as_people_name_them(text, target):
    assert resolve(text, devices_of(LAPTOP)) == target


def test_an_unknown_device_is_refused_with_the_choices():
    check_device("Auto", devices_of(LAPTOP))
    with pytest.raises(BadRequest, match=rf"draft_device: .*'B580'.*{ARC} \(Intel Arc A770"):
        check_device("B580", devices_of(LAPTOP), "draft_device")


@pytest.mark.parametrize(
    ("machine", "role", "text", "targets"),
    [
        (machines.WITH_NPU, Role.LLM, "auto", (ARC, IGPU, "CPU")),
        (machines.WITH_NPU, Role.STT, "NPU", ("NPU", ARC, IGPU, "CPU")),
        (LAPTOP, Role.TTS, "auto", ("CPU",)),
        (LAPTOP, Role.LLM, "CPU", ("CPU",)),
        (LAPTOP, Role.LLM, "Iris", (IGPU, ARC, "CPU")),
        (LAPTOP, Role.LLM, "HETERO:CPU", ("HETERO:CPU", "CPU")),
        (machines.WITH_NVIDIA, Role.LLM, "auto", ("CPU",)),
        (machines.WITH_NVIDIA, Role.LLM, "GPU", (NVIDIA, "CPU")),
    ],
)
def test_the_order_of_devices(machine, role, text, targets):
    assert targets_for(FAMILIES[role].suits, text, devices_of(machine)) == targets


@pytest.mark.parametrize(
    ("inherited", "mask"),
    [
        ({}, "1"),
        ({"ZE_AFFINITY_MASK": "3,2"}, "2"),
        ({"ZE_AFFINITY_MASK": "2,3", "ZE_ENABLE_PCI_ID_DEVICE_ORDER": "1"}, "3"),
    ],
)
def test_a_workers_mask_stays_within_the_users(inherited, mask):
    assert environment_for({ARC}, devices_of(LAPTOP), inherited)["ZE_AFFINITY_MASK"] == mask
