"""What a release is made of: its version, its address, and a package that holds the parser."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from uv import find_uv_bin

import ovassist
from devkit.models import PARSER, model_path
from devkit.sidecar import running_sidecar

ROOT = Path(__file__).parent.parent
MANIFEST = "custom_components/openvino_assist/manifest.json"
PARTS = ("sidecar", "custom_components", "scripts", "pyproject.toml", "README.md", "LICENSE")


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True)


def app(root):
    return yaml.safe_load((root / "sidecar/config.yaml").read_text())


def manifest(root):
    return json.loads((root / MANIFEST).read_text())


@pytest.fixture
def clone(tmp_path):
    """Give a repository of the files that git does not ignore, as they are now."""
    clone = tmp_path / "clone"
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard", *PARTS]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).splitlines():
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, clone / name)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    for command in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "All"]):
        run("git", *command, cwd=clone)
    return clone


def test_both_halves_the_app_and_the_changelog_have_one_version():
    assert manifest(ROOT)["version"] == app(ROOT)["version"] == ovassist.__version__
    assert f"\n## {ovassist.__version__}\n" in (ROOT / "CHANGELOG.md").read_text()


def test_one_command_sets_the_version_and_another_the_address(clone):
    for arguments in ("version 9.8.7", "address Some/one", "address Ann/Voice"):
        run(sys.executable, "scripts/release.py", *arguments.split(), cwd=clone)

    assert manifest(clone)["version"] == app(clone)["version"] == "9.8.7"
    assert '"9.8.7"' in (clone / "sidecar/ovassist/__init__.py").read_text()
    assert manifest(clone)["issue_tracker"] == "https://github.com/Ann/Voice/issues"
    assert app(clone)["url"] == "https://github.com/Ann/Voice"
    assert app(clone)["image"] == "ghcr.io/ann/voice"


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_sidecar_parses_a_command(clone, tmp_path, source):
    uv, site = find_uv_bin(), tmp_path / "site"
    package = f"git+{clone.as_uri()}"
    if source == "wheel":
        run(uv, "build", "--quiet", "--out-dir", tmp_path, cwd=clone)
        (package,) = tmp_path.glob("*.whl")
    # Its dependencies are this environment's. On the path, it comes before the checkout.
    install = [uv, "pip", "install", "--quiet", "--no-deps", "--python", sys.executable]
    run(*install, "--target", site, package, cwd=tmp_path)
    assert (site / "ovassist/families/parser/weights.safetensors").exists()

    env, program = {"PYTHONPATH": str(site)}, site / "bin/ovassist"
    with running_sidecar(parser=model_path(PARSER), env=env, program=program) as sidecar:
        parse = sidecar.request("POST", "/api/parse", {"text": "Please turn on the lamp."})

    assert [request["intent"] for request in parse["requests"]] == ["turn_on"]
