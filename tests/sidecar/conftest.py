import pytest

from .hosting.machine import Machine


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """Scripted devices and faults, which every worker that the test starts will meet."""
    machine = Machine(tmp_path / "machine")
    for name, value in machine.env.items():
        monkeypatch.setenv(name, value)
    return machine
