"""A language model's settings, and the changes to them that can get round a fault."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, Self

from ...devices.placement import members
from ...workers.messages.llm import DRAFT_TOKENS, POOL_TOKENS
from ...workers.messages.loading import LoadPlan
from ..base import Remedy

MIN_CHUNK_TOKENS = 64
# A remedy must leave room for a home's prompt, though a user may ask for less.
MIN_HALVED_POOL_TOKENS = 2048


@dataclass(frozen=True, kw_only=True)
class LlmPlan(LoadPlan):
    """How a language model attends, caches and drafts."""

    attention: Literal["paged", "sdpa"] = "paged"
    prefix_caching: bool = True
    chunk_tokens: int = 256
    pool_tokens: int = POOL_TOKENS
    draft_path: str | None = None
    draft_device: str | None = None
    draft_tokens: int = DRAFT_TOKENS

    def models(self) -> list[tuple[str, str]]:
        """Return the model and its draft."""
        draft = [(self.draft_path, self.draft_device or self.device)] if self.draft_path else []
        return super().models() + draft

    def with_devices(self, rename: Callable[[str], str]) -> Self:
        """Rename the draft's device too."""
        draft_device = self.draft_device and rename(self.draft_device)
        return replace(super().with_devices(rename), draft_device=draft_device)

    def without_draft(self) -> Self:
        """Return the plan for the main model alone."""
        return replace(self, draft_path=None, draft_device=None)

    def stateful(self) -> Self:
        """Return the plan with SDPA, which takes no draft."""
        return replace(self.without_draft(), attention="sdpa")


def _halved(value: int, floor: int) -> int:
    return min(value, max(floor, value // 2))


def _is_paged(plan: LlmPlan) -> bool:
    return plan.attention == "paged"


REMEDIES: dict[str, Remedy[LlmPlan]] = {
    "sdpa": Remedy("SDPA in place of paged attention", LlmPlan.stateful),
    "smaller_chunks": Remedy(
        "prompts computed in smaller steps",
        lambda plan: replace(plan, chunk_tokens=_halved(plan.chunk_tokens, MIN_CHUNK_TOKENS)),
        repeats=True,
    ),
    "smaller_pool": Remedy(
        "a smaller cache",
        lambda plan: replace(plan, pool_tokens=_halved(plan.pool_tokens, MIN_HALVED_POOL_TOKENS)),
        repeats=True,
    ),
    "u8_cache": Remedy(
        "an 8-bit cache", lambda plan: plan.with_properties(KV_CACHE_PRECISION="u8"), _is_paged
    ),
    "full_precision": Remedy(
        "higher precision",
        lambda plan: plan.with_properties(
            KV_CACHE_PRECISION="f16", DYNAMIC_QUANTIZATION_GROUP_SIZE="0"
        ),
        lambda plan: plan.device != "NPU",
    ),
    "no_prefix_caching": Remedy(
        "no prefix caching", lambda plan: replace(plan, prefix_caching=False), _is_paged
    ),
    "draft_on_same_device": Remedy(
        "the draft model on the same device",
        lambda plan: replace(plan, draft_device=plan.draft_path and members(plan.device)[0]),
    ),
    "no_draft": Remedy("no draft model", LlmPlan.without_draft),
}
