"""Downloads as the server sees them: a child process and its reports."""

import json
import sys
from pathlib import Path

from .catalogue import Source
from .process import child, give_way
from .progress import FetchFailed, Interrupted, Progress, Report, Unreachable

_ERRORS = {error.__name__: error for error in (FetchFailed, Unreachable, Interrupted)}
_LONG_DOWNLOAD = 500 * 10**6


async def download(source: Source, staging: Path, report: Report) -> Path:
    """Download a source, or the rest of it, into a folder in `staging` named for its revision."""
    detail = f"Downloading {source.repository}"
    report(Progress("downloading", detail))
    command = (sys.executable, "-P", "-m", "ovassist.models.hub", source.repository)
    async with child(*command, source.revision, staging, *source.files) as process:
        assert process.stdout is not None
        async for line in process.stdout:
            match json.loads(line):
                case {"done": done, "total": total}:
                    if total and total > _LONG_DOWNLOAD:
                        give_way(process)
                    report(Progress("downloading", detail, done, total))
                case {"folder": folder}:
                    return Path(folder)
                case {"error": error, "message": message}:
                    raise _ERRORS[error](f"{source.repository}: {message}.")
    raise Interrupted(f"{source.repository}: the download was ended from outside; it will resume.")
