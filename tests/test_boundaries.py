"""Imports point one way."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SIDECAR = ROOT / "sidecar" / "ovassist"
INTEGRATION = ROOT / "custom_components" / "openvino_assist"
OPENVINO = {"openvino", "openvino_genai", "openvino_tokenizers"}


def imported_packages(path):
    # Not `ast`: the sidecar's Python may be too old for the integration's syntax.
    return set(re.findall(r"^\s*(?:from|import) (\w+)", path.read_text(), re.MULTILINE))


def importers(folder, packages):
    """Return the top-level files and folders that import one of the packages."""
    paths = list(folder.rglob("*.py"))
    assert paths
    return {p.relative_to(folder).parts[0] for p in paths if packages & imported_packages(p)}


def test_only_the_engines_import_openvino():
    assert importers(SIDECAR, OPENVINO) == {"families", "workers"}
    assert not importers(INTEGRATION, OPENVINO)


@pytest.mark.parametrize(
    ("half", "other"),
    [(SIDECAR, {"custom_components", "homeassistant"}), (INTEGRATION, {"ovassist"})],
)
def test_neither_half_imports_the_other(half, other):
    assert not importers(half, other | {"benchmarks", "demo", "devkit", "tests"})


@pytest.mark.parametrize(
    ("folder", "above"),
    [
        ("devkit", {"benchmarks", "demo", "tests"}),
        ("demo", {"benchmarks", "tests"}),
        ("benchmarks", {"demo", "tests"}),
    ],
)
def test_the_tools_around_the_product_form_no_ring(folder, above):
    assert not importers(ROOT / folder, above)


def test_the_server_does_not_reach_openvino_through_an_engine():
    code = "import sys, ovassist.cli, ovassist.api.sidecar, ovassist.api.app; print(*sys.modules)"
    assert not OPENVINO & set(
        subprocess.check_output([sys.executable, "-c", code], text=True).split()
    )
