"""Our parser: a multilingual encoder from the hub, and what we trained on top of it."""

from collections.abc import Mapping
from typing import Any

from ...common.roles import Role
from ...models.catalogue import PARSER_ROOM
from ...models.recipe import Recipe
from ..base import Family
from .base_files import CONFIG, LAYERS, PIECES, WORDS

_BASE = {"model_type": "bert", "hidden_size": 384, "num_hidden_layers": 12, "vocab_size": 250037}


class Parser(Family):
    """Multilingual MiniLM. Its folder holds only the base; our weights are in this package."""

    role = Role.PARSER
    engine = f"{__name__}.engine:ParserEngine"
    files = (LAYERS, WORDS, PIECES, CONFIG)
    light = True

    def recipe(self, config: Mapping[str, Any], precision: tuple[str, ...]) -> Recipe | None:
        """Export the one encoder that our weights fit, with the sidecar's own packages."""
        if any(config.get(key) != value for key, value in _BASE.items()):
            return None
        return Recipe(program=("-m", f"{__name__}.export"), tools=(), room=PARSER_ROOM, light=True)


FAMILY = Parser()
