"""The last release, taken from the repository's history. Standard library only."""

import io
import subprocess
import tarfile
from pathlib import Path

COMMIT = "cb360d9"


class NoHistory(Exception):
    """This copy of the project lacks the released commit, as a shallow clone does."""


def unpack_release(folder: Path) -> Path:
    """Write the release's `sidecar` and `custom_components` into a folder, and return it."""
    command = ["git", "archive", COMMIT, "sidecar", "custom_components"]
    try:
        archive = subprocess.check_output(command, cwd=Path(__file__).parents[1])
    except (OSError, subprocess.CalledProcessError) as error:
        raise NoHistory(
            f"Commit {COMMIT} is not in this copy: run git fetch --unshallow"
        ) from error
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
    return folder
