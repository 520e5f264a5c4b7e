"""Which tokens each slot of the KV cache holds, and which slot is given up next."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from ...common.tokens import shared_length


@dataclass(eq=False)
class _Block:
    slot: int
    tokens: Sequence[int]
    parent: "_Block | None"
    children: list["_Block"] = field(default_factory=list)


class BlockPool:
    """A tree of blocks, in which sequences share what they start with, to the token.

    A block in the tree is never written to. A sequence that goes on from the middle of one does
    so in a copy, so work that is given up half way spoils nothing.
    """

    def __init__(self, slots: int, block_tokens: int, copy: Callable[[int, int], None]) -> None:
        self.kept: Sequence[Sequence[int]] = ()
        self._size = block_tokens
        self._copy = copy
        self._root = _Block(-1, (), None)
        self._free = list(reversed(range(slots)))
        # The least recently used first, and so every block ahead of its parent.
        self._by_age: dict[_Block, None] = {}

    def cached(self, tokens: Sequence[int]) -> int:
        """Return how many leading tokens are in the cache."""
        return sum(shared for _, shared in self._path(tokens))

    def slots(self, tokens: Sequence[int]) -> list[int]:
        """Return the slots of the whole blocks that a sequence starts with."""
        return [block.slot for block, shared in self._path(tokens) if shared == self._size]

    def lease(self, known: Sequence[int]) -> list[int]:
        """Return slots that hold these cached tokens, and may be written to after them."""
        path, slots = list(self._path(known)), self.slots(known)
        if len(path) > len(slots):
            source = path[-1][0].slot
            self.grow(slots, len(known))
            # Even a block that was evicted just now still has its contents.
            self._copy(source, slots[-1])
        return slots

    def grow(self, slots: list[int], tokens: int) -> None:
        """Add to leased slots until they have room for so many tokens."""
        while len(slots) * self._size < tokens:
            if not self._free:
                self._evict(set(slots))
            slots.append(self._free.pop())

    def release(self, slots: Sequence[int], computed: Sequence[int]) -> None:
        """End a lease, and remember the tokens that were computed in its slots."""
        path = [self._root]
        for index, slot in enumerate(slots):
            if tokens := list(computed[index * self._size : (index + 1) * self._size]):
                path.append(self._adopt(path[-1], slot, tokens))
            else:
                self._free.append(slot)
        for block in reversed(path[1:]):
            self._by_age.pop(block, None)
            self._by_age[block] = None

    def _adopt(self, parent: _Block, slot: int, tokens: list[int]) -> _Block:
        """Return the block with these tokens, so that no sibling holds only a part of another."""
        for sibling in list(parent.children):
            shared = shared_length(sibling.tokens, tokens)
            if shared == len(tokens):
                if sibling.slot != slot:
                    self._free.append(slot)
                return sibling
            if shared == len(sibling.tokens):
                self._remove(sibling)
        parent.children.append(_Block(slot, tokens, parent))
        return parent.children[-1]

    def _path(self, tokens: Sequence[int]) -> Iterator[tuple[_Block, int]]:
        """Yield the blocks along a sequence, each with the number of tokens that it shares."""
        block = self._root
        for start in range(0, len(tokens), self._size):
            part = tokens[start : start + self._size]
            matches = [(child, shared_length(child.tokens, part)) for child in block.children]
            block, shared = max(matches, key=lambda match: match[1], default=(block, 0))
            if shared:
                yield block, shared
            if shared < self._size:
                return

    def _evict(self, leased: set[int]) -> None:
        kept = {block.slot for prefix in self.kept for block, _ in self._path(prefix)}
        leaves = (b for b in self._by_age if not b.children and b.slot not in leased)
        self._remove(min(leaves, key=lambda block: block.slot in kept))

    def _remove(self, block: _Block) -> None:
        assert block.parent
        block.parent.children.remove(block)
        del self._by_age[block]
        self._free.append(block.slot)
