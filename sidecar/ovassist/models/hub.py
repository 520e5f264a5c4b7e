"""The process that downloads: `python -m ovassist.models.hub REPOSITORY REVISION FOLDER [FILE...]`.

It prints one JSON object a line. Transfers are our own because huggingface_hub starts a file
over after a restart, and a model is mostly one file of gigabytes.
"""

import hashlib
import json
import re
import shutil
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from huggingface_hub import HfApi, constants, get_hf_file_metadata, get_session, hf_hub_url
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.utils import build_hf_headers, hf_raise_for_status  # type: ignore[attr-defined]

from .progress import FetchFailed, Interrupted, Unreachable, size_text

_TIMEOUT = max(30, constants.HF_HUB_ETAG_TIMEOUT)
_STALL_TIMEOUT = max(60, constants.HF_HUB_DOWNLOAD_TIMEOUT)
_TRIES_WITHOUT_PROGRESS = 3
_REPORT_SECONDS = 0.25
# Data only: no Python and no pickle ever reaches the disk.
_TEXT = re.compile(r"\w[\w.-]*\.(json|txt|jinja|model)")
_WEIGHTS = (
    re.compile(r"openvino_\w+\.(xml|bin)"),
    re.compile(r"model(-\d+-of-\d+)?\.safetensors"),
    re.compile(r"\w[\w.-]*\.onnx"),
)


@dataclass(frozen=True)
class _File:
    url: str
    size: int
    etag: str
    path: Path

    @property
    def part(self) -> Path:
        return self.path.with_name(f"{self.path.name}.part")

    @property
    def arrived(self) -> int:
        return next((path.stat().st_size for path in (self.path, self.part) if path.exists()), 0)


def wanted(names: Sequence[str]) -> list[str]:
    """Return the files that make up the model, preferring weights that are converted already."""
    for pattern in _WEIGHTS:
        if weights := [name for name in names if pattern.fullmatch(name)]:
            return [name for name in names if _TEXT.fullmatch(name)] + weights
    raise FetchFailed("it holds no OpenVINO model, safetensors weights or ONNX network")


def _plan(repository: str, revision: str, folder: Path, names: Sequence[str]) -> list[_File]:
    info = HfApi().model_info(repository, revision=revision, timeout=_TIMEOUT)
    if not re.fullmatch(r"\w+", revision := info.sha or ""):
        raise FetchFailed("the hub names no revision for it")
    (folder / revision).mkdir(parents=True, exist_ok=True)
    for other in folder.iterdir():
        if other.name != revision:
            shutil.rmtree(other)
    files = []
    for name in names or wanted([sibling.rfilename for sibling in info.siblings or ()]):
        url = hf_hub_url(repository, name, revision=revision)
        facts = get_hf_file_metadata(url, timeout=_TIMEOUT)
        path = folder / revision / PurePosixPath(name).name
        files.append(_File(url, facts.size or 0, facts.etag or "", path))
    return files


def _transfer(file: _File) -> Iterator[None]:
    """Append what is missing to the part file, yielding after each chunk."""
    with file.part.open("ab") as part:
        if part.tell() >= file.size > 0:
            return
        headers = build_hf_headers() | {"Accept-Encoding": "identity"}
        if part.tell():
            headers["Range"] = f"bytes={part.tell()}-"
        with get_session().stream(
            "GET", file.url, headers=headers, follow_redirects=True, timeout=_STALL_TIMEOUT
        ) as response:
            hf_raise_for_status(response)
            if response.status_code != 206:
                part.truncate(0)
            for chunk in response.iter_bytes():
                part.write(chunk)
                yield


def _fetch(file: _File) -> Iterator[None]:
    failures = 0
    while True:
        before = file.arrived
        try:
            yield from _transfer(file)
            break
        except Exception as error:
            if _is_final(error):
                raise
            failures = 0 if file.arrived > before else failures + 1
            if failures >= _TRIES_WITHOUT_PROGRESS:
                raise Interrupted(f"the download broke off ({error}); it will resume") from error
            time.sleep(failures)
    if not _is_whole(file):
        file.part.unlink()
        raise Interrupted(f"{file.path.name} arrived damaged; it will be downloaded again")
    file.part.replace(file.path)


def _is_whole(file: _File) -> bool:
    # A large file's etag is its SHA-256.
    if re.fullmatch(r"[0-9a-f]{64}", file.etag):
        with file.part.open("rb") as part:
            return hashlib.file_digest(part, "sha256").hexdigest() == file.etag
    return file.size in (0, file.arrived)


def _is_final(error: Exception) -> bool:
    """Whether the hub or the disk said no, as opposed to the network failing."""
    if isinstance(error, HfHubHTTPError):
        return error.response.status_code < 500 and error.response.status_code != 429
    return isinstance(error, OSError) and not isinstance(error, ConnectionError | TimeoutError)


def _download(repository: str, revision: str, folder: Path, names: Sequence[str]) -> Path:
    files = _plan(repository, revision, folder, names)
    total = sum(file.size for file in files)
    missing, free = total - sum(file.arrived for file in files), shutil.disk_usage(folder).free
    if missing > free:
        raise FetchFailed(
            f"it needs {size_text(missing)} more disk space and {size_text(free)} is free"
        )
    due = 0.0
    for file in files:
        for _ in () if file.path.exists() else _fetch(file):
            if time.monotonic() >= due:
                due = time.monotonic() + _REPORT_SECONDS
                _say(done=sum(file.arrived for file in files), total=total)
    _say(done=total, total=total)
    return files[0].path.parent


def _explain(error: Exception) -> FetchFailed:
    if isinstance(error, FetchFailed):
        return error
    if not _is_final(error):
        return Unreachable(f"the hub cannot be reached ({' '.join(str(error).split())})")
    if isinstance(error, HfHubHTTPError):
        return FetchFailed(
            f"the hub answered {error.response.status_code}; "
            "check the name, or set HF_TOKEN if the repository is private or gated"
        )
    return FetchFailed(f"it cannot be written to the disk ({error})")


def _say(**message: object) -> None:
    print(json.dumps(message), flush=True)


if __name__ == "__main__":
    try:
        _say(folder=str(_download(sys.argv[1], sys.argv[2], Path(sys.argv[3]), sys.argv[4:])))
    except Exception as failure:
        explained = _explain(failure)
        _say(error=type(explained).__name__, message=explained.message[:500])
