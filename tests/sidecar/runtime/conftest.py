import psutil
import pytest

from ovassist.devices.inventory import Inventory
from ovassist.runtime.plan import Kind, ModelSpec
from ovassist.runtime.supervisor import Supervisor
from ovassist.runtime.timing import Timing

from ..devices.machines import devices_of
from .machine import Machine


@pytest.fixture
def machine(tmp_path, monkeypatch):
    machine = Machine(tmp_path / "machine")
    for name, value in machine.env.items():
        monkeypatch.setenv(name, value)
    return machine


@pytest.fixture
async def start(machine, tmp_path):
    """Return a function that loads a model under a new supervisor, kept as its `.last`."""
    supervisors = []

    async def start(kind=Kind.LLM, timing=None, **spec):
        devices = devices_of(machine.script["devices"])
        start.inventory = inventory = Inventory(
            devices, machine.script["openvino"], tmp_path / "root"
        )
        timing = Timing(**{"first_delay": 0.01, **(timing or {})})
        start.last = Supervisor(kind, tmp_path / "state", inventory, timing)
        supervisors.append(start.last)
        spec = {"name": "Model", "path": str(tmp_path / "model"), **spec}
        await start.last.load(ModelSpec(kind=kind, **spec))
        return start.last

    yield start
    for supervisor in supervisors:
        await supervisor.unload()
    assert not [load for load in machine.events("load") if psutil.pid_exists(load["pid"])]
    assert not machine.events("unload")
