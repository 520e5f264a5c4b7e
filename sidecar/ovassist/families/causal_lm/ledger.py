"""A model of GenAI's prefix cache, which has no way to ask what it holds."""

from collections import OrderedDict
from collections.abc import Iterable, Sequence


class BlockLedger:
    """The cached blocks, least recently used first.

    Like the runtime, it names a block by its own tokens and all before them. A sequence's last
    block may be partly filled: the next prompt that extends it takes it over.
    """

    def __init__(self, capacity: int, block_size: int) -> None:
        self._capacity = capacity
        self._size = block_size
        self._blocks: OrderedDict[int, None] = OrderedDict()

    def cached(self, tokens: Sequence[int]) -> int:
        """Return how many leading tokens the runtime would find."""
        return self._find(tokens)[1]

    def record(self, prompt: Sequence[int], computed: Sequence[int]) -> None:
        """Note a run that started from `prompt` and left `computed` in the cache."""
        found, count = self._find(prompt)
        if len(computed) == len(prompt) <= len(found) * self._size:
            # Only decoding, or going on into a further block, gives a block a new name.
            computed = prompt[:count]
        elif count % self._size:
            del self._blocks[found[-1]]
        for name in self._names(computed):
            self._blocks[name] = None
            self._blocks.move_to_end(name)
        while len(self._blocks) > self._capacity:
            self._blocks.popitem(last=False)

    def endangered(
        self, prefixes: Iterable[Sequence[int]], prompt: Sequence[int], growth: int
    ) -> bool:
        """Tell whether a run would evict part of a prefix while sparing something else."""
        own = set(self._find(prompt)[0])
        needed = -(-(len(prompt) + growth) // self._size) - len(own)
        evictions = max(0, len(self._blocks) + needed - self._capacity)
        kept = {name for prefix in prefixes for name in self._find(prefix)[0]}
        order = [name for name in self._blocks if name not in own]
        return not kept.isdisjoint(order[:evictions]) and not kept.issuperset(order[evictions:])

    def _names(self, tokens: Sequence[int]) -> list[int]:
        names = [0]
        for start in range(0, len(tokens), self._size):
            names.append(hash((names[-1], *tokens[start : start + self._size])))
        return names[1:]

    def _find(self, tokens: Sequence[int]) -> tuple[list[int], int]:
        found: list[int] = []
        for name in self._names(tokens):
            if name not in self._blocks:
                break
            found.append(name)
        else:
            return found, len(tokens)
        start, parent = len(found) * self._size, found[-1] if found else 0
        # The runtime settles for the shortest partly filled block that matches.
        for end in range(start + 1, min(start + self._size, len(tokens))):
            if (name := hash((parent, *tokens[start:end]))) in self._blocks:
                return [*found, name], end
        return found, start
