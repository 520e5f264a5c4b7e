"""Parses texts."""

import time
from typing import Any

from ..common.errors import BadRequest
from ..hosting.runner import Runner
from ..workers.messages.parser import TOO_LONG, Parse, ParserInfo

# Far more than the parser's pieces can spell; it spares the worker the cutting up of megabytes.
MAX_CHARACTERS = 8192


class ParseService:
    """Has the parser read texts, and times it."""

    def __init__(self, runner: Runner[ParserInfo]) -> None:
        self._runner = runner
        self._parse_time: float | None = None

    def metrics(self) -> dict[str, Any]:
        """Return the wait for the last parse."""
        return {"parse_time": self._parse_time}

    async def parse(self, request: Parse) -> dict[str, Any]:
        """Return a text's requests."""
        if len(request.text) > MAX_CHARACTERS:
            message = f"The text is over the parser's limit of {MAX_CHARACTERS:,} characters."
            raise BadRequest(message, code=TOO_LONG, param="text")
        began = time.monotonic()
        reply = await self._runner.call(request)
        self._parse_time = round(time.monotonic() - began, 4)
        return reply
