#!/usr/bin/env python3
"""Sets the version or the repository's address, in every file that must spell it out."""

import argparse
import json
import re
import subprocess
from pathlib import Path

MANIFEST = Path("custom_components/openvino_assist/manifest.json")
APP = Path("sidecar/config.yaml")
VERSIONS = {
    Path("sidecar/ovassist/__init__.py"): r'(?<=^__version__ = ")[^"]+',
    MANIFEST: r'(?<="version": ")[^"]+',
    APP: r"(?<=^version: ).+",
}


def set_version(root: Path, version: str) -> None:
    """Give the sidecar, the integration and the app one version."""
    for path, pattern in VERSIONS.items():
        _replace(root / path, pattern, version)


def set_address(root: Path, repository: str) -> None:
    """Point every link at a repository on GitHub, and the app at the image published there."""
    old = json.loads((root / MANIFEST).read_text())["documentation"]
    search = ["git", "grep", "-lIF", old, "--", ".", ":!tests/released"]
    for name in subprocess.check_output(search, cwd=root, text=True).splitlines():
        _replace(root / name, re.escape(old), f"https://github.com/{repository}")
    owner = repository.partition("/")[0]
    _replace(root / MANIFEST, r'(?<="codeowners": )\[\]', f'["@{owner}"]')
    _replace(root / APP, r"^(image: .*\n)?arch:", f"image: ghcr.io/{repository.lower()}\narch:")


def _replace(path: Path, pattern: str, new: str) -> None:
    path.write_text(re.sub(pattern, new, path.read_text(), flags=re.MULTILINE))


def main() -> None:
    """Set what the command line names."""
    forms = {
        "version": (r"\d+\.\d+\.\d+", "1.2.3", set_version),
        "address": (r"[\w-]+/[\w.-]+", "OWNER/NAME", set_address),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=forms)
    parser.add_argument("value", help="a version such as 1.2.3, or OWNER/NAME on GitHub")
    args = parser.parse_args()
    pattern, example, apply = forms[args.what]
    if not re.fullmatch(pattern, args.value):
        parser.error(f"write the {args.what} as {example}")
    apply(Path(__file__).resolve().parents[1], args.value)


if __name__ == "__main__":
    main()
