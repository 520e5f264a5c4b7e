"""Cuts a dataset into padded batches of rows of about one length."""

from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
import torch

from training.dataset import LEVELS, Array, Dataset

Batch: TypeAlias = dict[str, torch.Tensor]
"""The dataset's arrays for some rows, padded with 0, and `is_<level>` for what is no padding."""


class Batches:
    """A dataset on the device that trains."""

    def __init__(self, dataset: Dataset) -> None:
        self.dataset = dataset
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self._arrays = {name: self._put(array) for name, array in dataset.arrays.items()}
        self._offsets = {level: self._put(array) for level, array in dataset.offsets.items()}

    def plan(self, rows: Array, tokens: int, rng: np.random.Generator) -> list[Array]:
        """Part rows into groups of at most so many tokens with their padding, in a random order."""
        # Without some jitter a group would hold only short answers, or only one sort of command.
        lengths = self.dataset.arrays["tokens"][rows].astype(np.int64)
        order = np.argsort(lengths + rng.uniform(0, 3, len(rows)))
        rows, widths = rows[order], np.maximum.accumulate(lengths[order])
        groups, start = [], 0
        while start < len(rows):
            ahead = widths[start : start + tokens]
            count = max(1, int((ahead * np.arange(1, len(ahead) + 1) <= tokens).sum()))
            groups.append(rows[start : start + count])
            start += count
        return [groups[at] for at in rng.permutation(len(groups))]

    def load(self, groups: list[Array]) -> Iterator[Batch]:
        """Yield each group's batch. One copy serves all, so that the device is never waited for."""
        on_device = self._put(np.concatenate(groups)).split([len(group) for group in groups])
        for group, rows in zip(groups, on_device, strict=True):
            batch = {name: self._arrays[name][rows] for name in LEVELS["rows"]}
            for level, offsets in self._offsets.items():
                width = int(self.dataset.arrays[level][group].max())
                steps = torch.arange(width, device=self.device)
                batch[f"is_{level}"] = is_real = steps < batch[level][:, None]
                places = (offsets[rows][:, None] + steps) * is_real
                batch |= {name: self._arrays[name][places] * is_real for name in LEVELS[level]}
            yield batch

    def _put(self, array: Array) -> torch.Tensor:
        return torch.from_numpy(array.astype(np.int64)).to(self.device)


def members(counts: torch.Tensor, first: int, width: int) -> torch.Tensor:
    """Return which of `width` places belong to each of a row's runs, which begin at `first`."""
    ends = counts.cumsum(1)[..., None] + first
    places = torch.arange(width, device=counts.device)
    return ((places >= ends - counts[..., None]) & (places < ends)).float()
