"""A form with one file, read within limits of size and time."""

import asyncio

from aiohttp import BodyPartReader, web

from ..common.errors import BadRequest, TooLarge
from .body import TooSlow

MAX_UPLOAD_BYTES = 25 * 1024 * 1024
UPLOAD_SECONDS = 120
_MAX_FIELDS = 32
_TOO_LARGE = (
    f"The upload is over the limit of {MAX_UPLOAD_BYTES // 2**20} MB. Compress or split it."
)


async def read_upload(request: web.Request) -> tuple[bytes, dict[str, str]]:
    """Return the field `file`, and those of the other fields that are not blank."""
    if request.content_type != "multipart/form-data":
        raise BadRequest("Send multipart/form-data with the audio in the field 'file'.")
    if (request.content_length or 0) > MAX_UPLOAD_BYTES:
        raise TooLarge(_TOO_LARGE)
    try:
        async with asyncio.timeout(UPLOAD_SECONDS):
            parts = await _read_parts(request)
        file = parts.pop("file", b"")
        fields = {name: value.decode() for name, value in parts.items() if value.strip()}
    except TimeoutError:
        raise TooSlow(f"The upload did not arrive within {UPLOAD_SECONDS} s.") from None
    except (AssertionError, RuntimeError, ValueError):
        # These are all ways in which aiohttp reports a broken form.
        raise BadRequest("The form is cut off or wrongly encoded.") from None
    if not file:
        raise BadRequest("file: the audio is missing or empty.", param="file")
    return file, fields


async def _read_parts(request: web.Request) -> dict[str, bytes]:
    reader, size = await request.multipart(), 0
    parts: dict[str, bytes] = {}
    for _ in range(_MAX_FIELDS + 1):
        if (part := await reader.next()) is None:
            return parts
        if not isinstance(part, BodyPartReader) or not part.name:
            raise BadRequest("Each part of the form must be a plain field with a name.")
        chunks = []
        while not part.at_eof():
            chunks.append(await part.read_chunk(2**16))
            if (size := size + len(chunks[-1])) > MAX_UPLOAD_BYTES:
                raise TooLarge(_TOO_LARGE)
        if part.name.endswith("[]") and part.name in parts:
            chunks[:0] = [parts[part.name], b","]
        parts[part.name] = b"".join(chunks)
    raise BadRequest(f"The form is over the limit of {_MAX_FIELDS} fields.")
