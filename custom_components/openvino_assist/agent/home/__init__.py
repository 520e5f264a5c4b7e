"""What is exposed, and which of it some words mean. It knows words, but no grammar."""

from .entities import Entities, Entity, Place
from .index import Home
from .phrases import Phrase, read_phrase
from .snapshot import HomeWatcher, async_area_of
from .targets import Scope, Selection, Target, select
from .verbs import VERBS, Verb

__all__ = [
    "VERBS",
    "Entities",
    "Entity",
    "Home",
    "HomeWatcher",
    "Phrase",
    "Place",
    "Scope",
    "Selection",
    "Target",
    "Verb",
    "async_area_of",
    "read_phrase",
    "select",
]
