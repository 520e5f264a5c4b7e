"""The parser in torch: the base with a low-rank adapter, and the heads."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from training.base import WORD_EMBEDDINGS, quantised, restored
from training.batches import Batch, members
from training.dataset import Array

_LAYERS, _HEADS, _WIDTH = 12, 12, 384
_ATTENTION = ("attention.self.query", "attention.self.key", "attention.self.value")
_LINEARS = (*_ATTENTION, "attention.output.dense", "intermediate.dense", "output.dense")
_NORMS = ("attention.output.LayerNorm", "output.LayerNorm")
_ALL = "encoder.layer.*."


def first_weights(
    base: Mapping[str, Array], labels: Mapping[str, Any], rank: int
) -> dict[str, Array]:
    """Return weights that leave the base as it is, named as in the file that we ship."""
    weights = {
        name: tensor for name, tensor in base.items() if "LayerNorm" in name or "bias" in name
    }
    for layer in range(_LAYERS):
        for linear in _LINEARS:
            name = f"encoder.layer.{layer}.{linear}"
            outputs, inputs = base[f"{name}.weight"].shape
            weights[f"{name}.lora_a"] = (torch.randn(rank, inputs) * (3 * inputs) ** -0.5).numpy()
            weights[f"{name}.lora_b"] = np.zeros((outputs, rank), np.float32)
    for name in ("marks", "contexts"):
        weights[name] = np.zeros((len(labels[name]), _WIDTH), np.float32)
    sizes = {"start": 1, "finished": 1, "tag": 1 + 2 * len(labels["slots"])}
    sizes["intent"] = len(labels["intents"])
    sizes |= {trait: len(values) for trait, values in labels["traits"].items()}
    for head, size in sizes.items():
        weights[f"head.{head}.weight"] = (torch.randn(size, _WIDTH) * 0.02).numpy()
        weights[f"head.{head}.bias"] = np.zeros(size, np.float32)
    return weights


class Network:
    """The encoder. Each tensor is stacked over the layers, which spares a GPU many small steps."""

    def __init__(
        self, base: Mapping[str, Array], weights: Mapping[str, Array], device: torch.device
    ) -> None:
        self.weights = _stacked(restored(dict(weights)), device)
        self._base = _stacked(base, device)
        # Without instructions for it, bfloat16 is slower than float32.
        has_bfloat16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
        self._is_halved = device.type == "cuda" or has_bfloat16

    def stored(self) -> dict[str, Array]:
        """Return the weights as we ship them: the adapter in 8 bits, and the rest in 16."""
        tensors: dict[str, Array] = {}
        for pattern, stack in self.weights.items():
            arrays = stack.detach().cpu().numpy()
            for layer, array in enumerate(arrays if pattern.startswith(_ALL) else [arrays]):
                name = pattern.replace("*", str(layer))
                is_adapter = ".lora_" in name
                tensors |= quantised(name, array) if is_adapter else {name: array.astype("f2")}
        return tensors

    def scores(self, batch: Batch, dropout: float = 0, word_dropout: float = 0) -> Batch:
        """Return each head's logits: of `finished` for each row, of the others for each word."""
        pieces = members(batch["pieces"], 1, batch["token"].shape[1])
        with torch.autocast(pieces.device.type, torch.bfloat16, enabled=self._is_halved):
            hidden = self._encode(self._embed(batch, pieces, word_dropout), batch, dropout)
        hidden = functional.dropout(hidden.float(), dropout)
        words = pieces @ hidden / batch["pieces"].clamp(min=1)[..., None]
        return {
            head: functional.linear(
                hidden[:, 0] if head == "finished" else words,
                self.weights[f"head.{head}.weight"],
                self.weights[f"head.{head}.bias"],
            )
            for head in ("start", "tag", "intent", "kind", "state", "form", "finished")
        }

    def _embed(self, batch: Batch, pieces: torch.Tensor, word_dropout: float) -> torch.Tensor:
        base, ours = self._base, self.weights
        is_dropped = torch.rand_like(pieces[..., :1]) < word_dropout
        kept = 1 - (pieces * is_dropped).sum(1)
        marks = (pieces * batch["mark"][..., None]).sum(1).long()
        summed = (
            base[WORD_EMBEDDINGS][batch["token"]] * kept[..., None]
            + base["embeddings.position_embeddings.weight"][: kept.shape[1]]
            + base["embeddings.token_type_embeddings.weight"][0]
            + _look_up(ours["marks"], marks)
            + _look_up(ours["contexts"], batch["context"])[:, None]
        )
        return _normalised(summed, ours, "embeddings.LayerNorm")

    def _encode(self, hidden: torch.Tensor, batch: Batch, dropout: float) -> torch.Tensor:
        rows, length, _ = hidden.shape
        hidden = functional.dropout(hidden, dropout)
        visible = batch["is_tokens"][:, None, None]
        for layer in self._layers(torch.bfloat16 if self._is_halved else torch.float32):
            mixed = _linear(hidden, layer, "attention").view(rows, length, 3, _HEADS, -1)
            query, key, value = (part.transpose(1, 2) for part in mixed.unbind(2))
            seen = functional.scaled_dot_product_attention(query, key, value, visible)
            seen = seen.transpose(1, 2).reshape(rows, length, _WIDTH)
            added = functional.dropout(_linear(seen, layer, "attention.output.dense"), dropout)
            hidden = _normalised(hidden + added, layer, "attention.output.LayerNorm")
            inner = functional.gelu(_linear(hidden, layer, "intermediate.dense"))
            added = functional.dropout(_linear(inner, layer, "output.dense"), dropout)
            hidden = _normalised(hidden + added, layer, "output.LayerNorm")
        return hidden

    def _layers(self, dtype: torch.dtype) -> list[Batch]:
        """Return each layer's tensors, with the adapter added to the base's."""
        ours, stacks = self.weights, {}
        for name in _LINEARS:
            down, up = ours[f"{_ALL}{name}.lora_a"], ours[f"{_ALL}{name}.lora_b"]
            stacks[f"{name}.weight"] = (self._base[f"{_ALL}{name}.weight"] + up @ down).to(dtype)
            stacks[f"{name}.bias"] = ours[f"{_ALL}{name}.bias"].to(dtype)
        for part in ("weight", "bias"):
            three = [stacks.pop(f"{name}.{part}") for name in _ATTENTION]
            stacks[f"attention.{part}"] = torch.cat(three, 1)
            stacks |= {f"{name}.{part}": ours[f"{_ALL}{name}.{part}"] for name in _NORMS}
        layers = zip(*(stack.unbind() for stack in stacks.values()), strict=True)
        return [dict(zip(stacks, layer, strict=True)) for layer in layers]


def _stacked(tensors: Mapping[str, Array], device: torch.device) -> Batch:
    arrays = {name: array for name, array in tensors.items() if not name.startswith("encoder")}
    for name in tensors:
        if (rest := name.removeprefix("encoder.layer.0.")) != name:
            layers = [tensors[f"encoder.layer.{layer}.{rest}"] for layer in range(_LAYERS)]
            arrays[_ALL + rest] = np.stack(layers)
    return {name: torch.tensor(array, device=device) for name, array in arrays.items()}


def _look_up(table: torch.Tensor, ids: torch.Tensor) -> torch.Tensor:
    """Index by a product, whose gradient is quick even when most ids are the same."""
    return (ids[..., None] == torch.arange(len(table), device=ids.device)).float() @ table


def _linear(hidden: torch.Tensor, tensors: Batch, name: str) -> torch.Tensor:
    return functional.linear(hidden, tensors[f"{name}.weight"], tensors[f"{name}.bias"])


def _normalised(hidden: torch.Tensor, tensors: Batch, name: str) -> torch.Tensor:
    weight, bias = tensors[f"{name}.weight"], tensors[f"{name}.bias"]
    return functional.layer_norm(hidden, (_WIDTH,), weight, bias, 1e-12)
