import psutil
import pytest

from ovassist.common.roles import Role
from ovassist.hosting.inventory import Inventory
from ovassist.hosting.runner import Runner
from ovassist.hosting.timing import Timing

from ..devices.machines import devices_of
from ..specs import spec


@pytest.fixture
async def start(machine, tmp_path):
    """Return a function that loads a model under a new runner, kept as its `.last`."""
    runners = []

    async def start(role=Role.LLM, timing=None, path=tmp_path / "model", **settings):
        devices = devices_of(machine.script["devices"])
        start.inventory = inventory = Inventory(
            devices, machine.script["openvino"], tmp_path / "root"
        )
        timing = Timing(**{"first_delay": 0.01, **(timing or {})})
        start.last = Runner(role, tmp_path / "state", inventory, timing)
        runners.append(start.last)
        await start.last.load(spec(path, role, **settings))
        return start.last

    yield start
    for runner in runners:
        await runner.unload()
    assert not [load for load in machine.events("load") if psutil.pid_exists(load["pid"])]
    assert not machine.events("unload")
