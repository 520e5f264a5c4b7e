import pytest

from ..hosting.conftest import machine

__all__ = ["machine"]


@pytest.fixture
def root(tmp_path):
    (tmp_path / "root").mkdir()
    return tmp_path / "root"
