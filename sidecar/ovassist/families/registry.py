"""Which family a folder of model files belongs to."""

import importlib
import pkgutil
import sys
from pathlib import Path

from ..common.errors import BadRequest
from ..models.catalogue import DEFAULT_VOICE, Entry
from ..models.folders import original_config
from ..models.recipe import Recipe
from .base import Family, VoiceFamily

FAMILIES: list[Family] = [
    importlib.import_module(f"{__package__}.{module.name}").FAMILY
    for module in pkgutil.iter_modules(sys.modules[__package__].__path__)
    if module.ispkg
]


def entry_for(name: str, models_dir: Path) -> Entry | None:
    """Return where to get a model that is named in some family's own way, such as a voice."""
    return next(filter(None, (family.entry_for(name, models_dir) for family in FAMILIES)), None)


def voice_family(serving: Family | None = None) -> VoiceFamily:
    """Return the family whose voices are offered: the one in service, else the default voice's."""
    defaults = (family for family in FAMILIES if family.entry_for(DEFAULT_VOICE, Path()))
    return next(family for family in (serving, *defaults) if isinstance(family, VoiceFamily))


def family_of(folder: Path, name: str) -> Family:
    """Return the family of a model that is ready to load, or say what the folder lacks."""
    lacking = {
        family: [pattern for pattern in family.files if not any(folder.glob(pattern))]
        for family in FAMILIES
        if any(folder.glob(family.files[0]))
    }
    if not lacking:
        telling = ", ".join(family.files[0] for family in FAMILIES)
        raise BadRequest(f"{name} holds no model: expected {telling} or safetensors weights.")
    family = min(lacking, key=lambda family: (len(lacking[family]), -len(family.files)))
    if missing := lacking[family]:
        raise BadRequest(f"{name} is a {family.role.noun} without {', '.join(missing)}.")
    return family


def recipe_for(folder: Path, name: str, precision: tuple[str, ...]) -> Recipe:
    """Return how to convert a folder of original weights."""
    config = original_config(folder, name)
    for family in FAMILIES:
        if recipe := family.recipe(config, precision):
            return recipe
    raise BadRequest(f"{name} is of a type that cannot be converted: {config['model_type']}.")
