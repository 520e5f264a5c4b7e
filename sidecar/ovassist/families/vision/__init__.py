"""Language models that also take pictures, and that GenAI loads only as such."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ...models.recipe import INT4, Recipe
from ...workers.messages.loading import LoadPlan
from ..base import Draft
from ..causal_lm import TEXT_FILES, CausalLM
from ..causal_lm.plan import LlmPlan

_NETWORKS = ("language", "text_embeddings", "vision_embeddings")


class VisionLM(CausalLM):
    """A decoder, its embeddings and an encoder of pictures, as optimum-intel exports them."""

    engine = f"{__name__}.engine:VisionEngine"
    files = (
        *(f"openvino_{name}_model.{ending}" for name in _NETWORKS for ending in ("xml", "bin")),
        *TEXT_FILES,
    )

    def recipe(self, config: Mapping[str, Any], precision: tuple[str, ...]) -> Recipe | None:
        """Export whatever has an encoder of pictures, with the decoder in 4 bits."""
        if "vision_config" not in config:
            return None
        precision = precision or (*INT4, "--group-size-fallback", "adjust")
        program = ("-P", str(Path(__file__).with_name("export.py")))
        return Recipe(("--task", "image-text-to-text", *precision), program)

    def plan(self, plan: LoadPlan, draft: Draft | None, tuning: Mapping[str, Any]) -> LlmPlan:
        """Leave out any draft model, which GenAI cannot pair with this kind."""
        return super().plan(plan, None, tuning)


FAMILY = VisionLM()
