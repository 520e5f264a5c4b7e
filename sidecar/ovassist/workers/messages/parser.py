"""What is asked of the parser."""

from dataclasses import dataclass
from typing import Any, Never, TypedDict

from ..protocol import Request

TOO_LONG = "too_long"
"""The code that refuses a text which the parser cannot take whole."""


class ParserInfo(TypedDict):
    """The version of the table of intents that it was trained on, and its longest text."""

    version: int
    max_pieces: int


@dataclass(frozen=True)
class Parse(Request[dict[str, Any], Never]):
    """Return the reply of `/api/parse`. A mark is a start, an end and a kind."""

    text: str
    context: str = ""
    marks: tuple[tuple[int, int, str], ...] = ()


@dataclass(frozen=True)
class Embed(Request[list[bytes], Never]):
    """Return unit vectors of 32-bit floats for the first texts: one, or what a short step fits."""

    texts: tuple[str, ...]
