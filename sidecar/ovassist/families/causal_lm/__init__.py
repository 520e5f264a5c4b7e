"""Text-only language models: tokens in, tokens out."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ...common.roles import Role
from ...devices.device import Device
from ...devices.placement import members
from ...models.recipe import INT4, Recipe
from ...workers.messages.loading import LoadPlan
from ..base import Draft, Family
from .plan import REMEDIES, LlmPlan

TEXT_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json")


class CausalLM(Family):
    """A decoder with a chat template, as optimum-intel exports it."""

    role = Role.LLM
    engine = f"{__name__}.engine:LlmEngine"
    files: tuple[str, ...] = ("openvino_model.xml", "openvino_model.bin", *TEXT_FILES)
    remedies = {**Family.remedies, **REMEDIES}  # noqa: RUF012

    def recipe(self, config: Mapping[str, Any], precision: tuple[str, ...]) -> Recipe | None:
        """Export to 4 bits, in groups that fit any width, unless the catalogue says otherwise."""
        is_decoder = "".join(config["architectures"]).endswith(("ForCausalLM", "LMHeadModel"))
        if not is_decoder or "vision_config" in config:
            return None
        precision = precision or (*INT4, "--group-size-fallback", "adjust")
        return Recipe(("--task", "text-generation-with-past", *precision))

    def suits(self, gpu: Device) -> bool:
        """Take any GPU."""
        return True

    def plan(self, plan: LoadPlan, draft: Draft | None, tuning: Mapping[str, Any]) -> LlmPlan:
        """Use paged attention, and with it a draft, wherever OpenVINO has it."""
        parts = members(plan.device)
        path, device = draft or (None, None)
        paged = LlmPlan(**vars(plan), **tuning, draft_path=path, draft_device=device)
        stateful = "NPU" in parts or ("CPU" in parts and len(parts) > 1)
        return paged.stateful() if stateful else paged

    def cache_bytes(self, plan: LlmPlan, folder: Path, device: str) -> int:
        """Count the KV cache, which holds a byte a value on the CPU, and two elsewhere."""
        try:
            config = json.loads((folder / "config.json").read_bytes())
            config = config.get("text_config", config)
            heads = config["num_attention_heads"]
            width = config.get("head_dim") or config["hidden_size"] // heads
            layer = 2 * (config.get("num_key_value_heads") or heads) * width
            values = int(layer * config["num_hidden_layers"])
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return 0
        return plan.pool_tokens * values * (1 if device == "CPU" else 2)


FAMILY = CausalLM()
