"""How wrong the heads are. Where several labels may be right, their probabilities add up."""

import torch
from torch.nn import functional

from training.batches import Batch, Batches, members
from training.dataset import UNKNOWN_TRAIT

_SMOOTHING = {"intent": 0.05, "tag": 0.01, "trait": 0.02}
_TRAIT_WEIGHT = 0.4

Judged = tuple[torch.Tensor, torch.Tensor, torch.Tensor]
"""A head's logits, which of them are right, and which entries count."""


class Losses:
    """The losses over one dataset."""

    def __init__(self, batches: Batches) -> None:
        index = batches.dataset.index
        self._traits = list(index["labels"]["traits"])
        self._intents = _sets(index["intents"], len(index["labels"]["intents"])).to(batches.device)
        self._tags = _sets(index["tags"], 1 + 2 * len(index["labels"]["slots"])).to(batches.device)

    def judged(self, scores: Batch, batch: Batch) -> dict[str, Judged]:
        """Return the heads that choose among labels. Unfinished rows don't count."""
        finished = batch["finished"][:, None] > 0
        words = members(batch["length"], 0, batch["pieces"].shape[1])
        mean = words / batch["length"].clamp(min=1)[..., None]
        requests = batch["is_requests"] & finished
        heads = {
            "tag": (scores["tag"], self._tags[batch["tags"]], batch["is_words"] & finished),
            "intent": (mean @ scores["intent"], self._intents[batch["intents"]], requests),
        }
        for trait in self._traits:
            values = torch.arange(scores[trait].shape[-1], device=mean.device)
            is_known = requests & (batch[trait] != UNKNOWN_TRAIT)
            heads[trait] = (mean @ scores[trait], batch[trait][..., None] == values, is_known)
        return heads

    def total(self, scores: Batch, batch: Batch) -> torch.Tensor:
        """Return the sum of all losses over a batch's rows."""
        heads = self.judged(scores, batch)
        total = choice_loss(heads["intent"], _SMOOTHING["intent"])
        total += 0.4 * choice_loss(heads["tag"], _SMOOTHING["tag"])
        for trait in self._traits:
            total += _TRAIT_WEIGHT * choice_loss(heads[trait], _SMOOTHING["trait"])
        firsts = batch["length"].cumsum(1) - batch["length"]
        places = torch.arange(batch["pieces"].shape[1], device=firsts.device)
        starts = (firsts[..., None] == places).any(1)
        total += 0.6 * (_binary_loss(scores["start"], starts) * heads["tag"][2]).sum()
        return total + 0.5 * _binary_loss(scores["finished"], batch["finished"]).sum()


def choice_loss(judged: Judged, smoothing: float = 0) -> torch.Tensor:
    """Return the summed negative log-likelihood that a label is one of the right ones."""
    logits, is_right, counts = judged
    logs = logits.log_softmax(-1)
    right = logs.masked_fill(~is_right, -1e4).logsumexp(-1)
    return -(((1 - smoothing) * right + smoothing * logs.mean(-1)) * counts).sum()


def _binary_loss(logits: torch.Tensor, truths: torch.Tensor) -> torch.Tensor:
    return functional.binary_cross_entropy_with_logits(
        logits[..., 0], truths.float(), reduction="none"
    )


def _sets(sets: list[list[int]], size: int) -> torch.Tensor:
    return torch.tensor([[label in each for label in range(size)] for each in sets])
