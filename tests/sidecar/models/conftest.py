import pytest

from devkit.hub import running_hub
from ovassist.hosting.library import Library


@pytest.fixture
def hub(monkeypatch):
    with running_hub() as hub:
        for name, value in hub.env.items():
            monkeypatch.setenv(name, value)
        yield hub


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "data")
