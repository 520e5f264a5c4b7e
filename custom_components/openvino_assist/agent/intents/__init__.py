"""What each intent's slots come to in this home, and how its result is said.

Each module here enters its intents into the table as it is imported. None reads a sentence.
"""

import importlib
import pkgutil

from .planner import resolve
from .table import INTENTS, VERSION, Intent, intent

__all__ = ["INTENTS", "VERSION", "Intent", "intent", "resolve"]

for _module in pkgutil.walk_packages(__path__, f"{__name__}."):
    importlib.import_module(_module.name)
