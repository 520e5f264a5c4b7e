"""The base encoder's embeddings. Those of the words stay on the disk, as few are ever needed."""

import mmap
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ...audio.pcm import Samples
from ..layers import Layers


class Embeddings:
    """Gives what goes into the encoder for a row of tokens."""

    def __init__(self, words: Path, checkpoint: Layers) -> None:
        header = np.load(words, mmap_mode="r")
        with words.open("rb") as file:
            self._map = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._words = np.frombuffer(self._map, header.dtype, len(header), header.offset)
        layers = checkpoint / "embeddings"
        first_type = layers["token_type_embeddings.weight"][0]
        self._places = layers["position_embeddings.weight"] + first_type

    def __call__(self, tokens: Sequence[int]) -> Samples:
        """Return the sum of each token's embeddings of word, position and type."""
        words = self._words[list(tokens)]
        # The pages stay in the system's cache, but do not pile up in this process.
        self._map.madvise(mmap.MADV_DONTNEED)
        embedded: Samples = words["row"] * words["scale"] + self._places[: len(tokens)]
        return embedded
