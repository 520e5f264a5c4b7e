"""What is exposed, and which of it some words mean. It knows words, but no grammar."""

from .entities import Entities, Entity, Place, Terms
from .index import Home
from .search import Scope, best, prefer
from .selection import apart, near_miss, select
from .snapshot import HomeWatcher, async_area_of
from .target import Phrase, Target
from .verbs import VERBS

__all__ = [
    "VERBS",
    "Entities",
    "Entity",
    "Home",
    "HomeWatcher",
    "Phrase",
    "Place",
    "Scope",
    "Target",
    "Terms",
    "apart",
    "async_area_of",
    "best",
    "near_miss",
    "prefer",
    "select",
]
