"""`ovassist doctor`, on machines with the known traps."""

import argparse
import os

import pytest
from aiohttp import web

from ovassist.api.sidecar import Sidecar
from ovassist.cli.doctor import examine
from ovassist.common.roles import Role
from ovassist.hosting.inventory import Inventory
from ovassist.hosting.settings import Choice, Settings

from . import trees
from .machines import LAPTOP
from .trees import write

NODE = {"drm/renderD129/dev": "226:129"}


@pytest.fixture
def doctor(machine, root, tmp_path, capsys, monkeypatch):
    monkeypatch.delenv("OVASSIST_TOKEN", raising=False)
    write(root, {"proc/meminfo": "MemAvailable: 8000000 kB", "proc/cpuinfo": "flags\t: sse avx2"})

    async def doctor(url=None):
        status = await examine(argparse.Namespace(url=url, data_dir=tmp_path / "no/data"), root)
        return status, capsys.readouterr().out

    return doctor


async def test_a_sound_machine(doctor, machine, root):
    machine.set(devices=LAPTOP)
    trees.card(root, NODE)

    status, report = await doctor()

    assert status == 0
    assert "0000:31:00.0: Intel Arc A770 Graphics, 16.2 GB, 512 execution units" in report
    assert "PCIe 4.0 x8" in report
    assert "Problems\n  None" in report


@pytest.mark.parametrize(
    ("in_sysfs", "in_dev", "may_open", "remedy", "is_repair"),
    [
        (False, False, False, "newer kernel", False),
        (True, False, False, "--device /dev/dri/renderD129", False),
        (True, True, False, "--group-add", True),
        (True, True, True, "intel-opencl-icd", True),
    ],
)
async def test_a_card_that_openvino_misses_is_explained(
    in_sysfs, in_dev, may_open, remedy, is_repair, doctor, root, monkeypatch
):
    trees.card(root, NODE if in_sysfs else {})
    write(root, {"dev/dri/renderD129": ""} if in_dev else {})
    # Root may open anything, whatever the file's mode.
    monkeypatch.setattr(os, "access", lambda *_: may_open)

    status, report = await doctor()

    assert status == 1
    assert remedy in report
    assert bool((await Inventory.discover(root)).problems()) == is_repair


async def test_each_trap_comes_with_its_remedy(doctor, machine, root):
    machine.set(devices={**LAPTOP, "GPU.1": LAPTOP["GPU.1"] | {"driver": "25.44.1 on Linux 6.8"}})
    trees.card(root, NODE, bar=256 * 2**20)
    write(root, {"proc/meminfo": "MemAvailable: 500000 kB", "proc/cpuinfo": "flags\t: sse"})
    write(root, {"sys/class/accel/accel0/device/vendor": "0x8086", "dev/accel/accel0": ""})

    _, report = await doctor()

    for remedy in ("Above 4G", "26.18", "CPU type to `host`", "smaller models", "level-zero-npu"):
        assert remedy in report


async def test_a_running_sidecars_faults_are_included_and_its_token_is_not(
    doctor, aiohttp_server, monkeypatch
):
    model = {
        "name": "Model",
        "state": "ready",
        "device_name": "Xeon",
        "requested_device": "GPU",
        "restarts": 2,
        "last_fault": {"time": "noon", "message": "It crashed."},
    }
    problem = {"id": "llm_fallback", "message": "It moved.", "remedy": "Retry."}

    async def status(request):
        return web.json_response({"models": {"llm": model}, "problems": [problem]})

    app = web.Application()
    app.router.add_get("/api/status", status)
    server = await aiohttp_server(app)
    monkeypatch.setenv("OVASSIST_TOKEN", "a-very-secret-token-0123456789")

    _, report = await doctor(str(server.make_url("/")))

    assert "llm: Model, ready on Xeon (asked for GPU; 2 restarts)" in report
    assert "- It moved.\n    Remedy: Retry." in report
    assert "secret" not in report


def test_those_without_a_shell_get_the_findings_over_the_api(root, tmp_path):
    write(root, {"proc/meminfo": "MemAvailable: 500000 kB", "proc/cpuinfo": "flags\t: sse"})
    settings = Settings(data_dir=tmp_path, choices=dict.fromkeys(Role, Choice(model="none")))
    sidecar = Sidecar(settings, Inventory(root=root))

    for report in (sidecar.status(), sidecar.doctor()):
        assert [problem["kind"] for problem in report["problems"]] == ["no_avx2", "little_memory"]
    assert "Free memory: 0.5 GB, within any cgroup limit" in sidecar.doctor()["system"]
