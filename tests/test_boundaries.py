"""What the import contracts in pyproject.toml cannot see, and that they do see a ring."""

import graphlib
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import grimp

ROOT = Path(__file__).parent.parent
PACKAGES = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"][
    "root_packages"
]
OPENVINO = {"openvino", "openvino_genai", "openvino_tokenizers"}


def test_no_module_is_in_a_ring_not_even_with_its_own_package():
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "ovassist.cli" in set(graphlib.TopologicalSorter(imports).static_order())


def test_no_familys_description_brings_openvino_into_the_server():
    code = "import sys, ovassist.cli, ovassist.api.serving; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "ovassist.families.whisper" in loaded
    assert not OPENVINO & loaded


def test_a_ring_of_type_only_imports_fails_the_lint(tmp_path):
    for folder in (
        "sidecar/ovassist",
        "custom_components",
        "devkit",
        "demo",
        "benchmarks",
        "tests",
    ):
        shutil.copytree(ROOT / folder, tmp_path / Path(folder).name)
    for here, there in (("whisper", "piper"), ("piper", "whisper")):
        ring = f"import typing\nif typing.TYPE_CHECKING:\n    from ..{there} import FAMILY\n"
        (tmp_path / "ovassist/families" / here / "ring.py").write_text(ring)

    command = [Path(sys.executable).with_name("lint-imports"), "--config", ROOT / "pyproject.toml"]
    lint = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    assert lint.returncode == 1
    assert "No cycles are allowed in ovassist.families" in lint.stdout
