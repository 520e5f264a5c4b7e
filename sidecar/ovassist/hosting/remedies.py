"""The changes to a load plan that can get round a fault."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..common.roles import Role
from ..devices.placement import members
from ..workers.plan import LoadPlan

MIN_CHUNK_TOKENS = 64
MIN_POOL_TOKENS = 2048


@dataclass(frozen=True)
class Remedy:
    """A change that is worth trying for as long as it changes the plan."""

    description: str
    change: Callable[[LoadPlan], LoadPlan] | None = None
    """None for what is done outside the plan, which is tried once."""

    applies: Callable[[LoadPlan], bool] = lambda plan: plan.role is Role.LLM


def _halved(value: int, floor: int) -> int:
    return min(value, max(floor, value // 2))


def _without_draft(plan: LoadPlan) -> LoadPlan:
    return replace(plan, draft_path=None, draft_device=None)


def _with_properties(plan: LoadPlan, **properties: str | int) -> LoadPlan:
    return replace(plan, properties={**plan.properties, **properties})


def _full_precision(plan: LoadPlan) -> LoadPlan:
    if plan.role is Role.LLM:
        return _with_properties(plan, KV_CACHE_PRECISION="f16", DYNAMIC_QUANTIZATION_GROUP_SIZE="0")
    return _with_properties(plan, INFERENCE_PRECISION_HINT="f32")


def _is_paged(plan: LoadPlan) -> bool:
    return plan.role is Role.LLM and plan.attention == "paged"


REMEDIES = {
    "sdpa": Remedy(
        "SDPA in place of paged attention",
        lambda plan: replace(_without_draft(plan), attention="sdpa"),
        _is_paged,
    ),
    "smaller_chunks": Remedy(
        "prompts computed in smaller steps",
        lambda plan: replace(plan, chunk_tokens=_halved(plan.chunk_tokens, MIN_CHUNK_TOKENS)),
    ),
    "smaller_pool": Remedy(
        "a smaller cache",
        lambda plan: replace(plan, pool_tokens=_halved(plan.pool_tokens, MIN_POOL_TOKENS)),
    ),
    "u8_cache": Remedy(
        "an 8-bit cache", lambda plan: _with_properties(plan, KV_CACHE_PRECISION="u8"), _is_paged
    ),
    "full_precision": Remedy(
        "higher precision", _full_precision, lambda plan: plan.device != "NPU"
    ),
    "no_prefix_caching": Remedy(
        "no prefix caching", lambda plan: replace(plan, prefix_caching=False), _is_paged
    ),
    "draft_on_same_device": Remedy(
        "the draft model on the same device",
        lambda plan: replace(plan, draft_device=members(plan.device)[0]),
        lambda plan: plan.draft_path is not None,
    ),
    "no_draft": Remedy("no draft model", _without_draft),
    "fresh_cache": Remedy("the model compiled afresh", None, lambda plan: bool(plan.cache_dir)),
    "show_all_gpus": Remedy("every GPU visible to the worker", None, lambda plan: True),
}
