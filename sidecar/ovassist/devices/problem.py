"""Something that the user should know about and can mend."""

from dataclasses import asdict, dataclass
from typing import Any


@dataclass(frozen=True)
class Problem:
    """Its id stays the same for as long as it lasts."""

    id: str
    kind: str
    message: str
    remedy: str
    model: str | None = None

    def as_json(self) -> dict[str, Any]:
        """Return the form that /api/status uses."""
        return asdict(self)
