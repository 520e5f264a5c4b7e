"""The kept prefixes' blocks on disk, so that a new worker need not compute them again."""

import hashlib
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

CHECK_BYTES = 4


class Shelf:
    """One file a block, named after all that its contents depend on.

    It is only a cache: a file that is damaged, or cannot be written, counts as absent.
    """

    def __init__(self, folder: Path, origin: str, block_tokens: int) -> None:
        self._folder = folder
        self._origin = origin.encode()
        self._size = block_tokens
        self._present = {path.name for path in folder.glob("*")}

    def blocks(self, tokens: Sequence[int], skip: int) -> Iterator[bytes]:
        """Yield a sequence's stored blocks after the first `skip`, up to the first gap."""
        for name in self._names(tokens)[skip:]:
            if name not in self._present:
                return
            content = b""
            with suppress(OSError):
                content = (self._folder / name).read_bytes()
            data = content[CHECK_BYTES:]
            if content[:CHECK_BYTES] != _check(name, data):
                self._present.remove(name)
                return
            yield data

    def store(
        self, prefixes: Sequence[tuple[Sequence[int], list[int]]], read: Callable[[int], bytes]
    ) -> None:
        """Hold these prefixes and nothing else, given the slots of each that are computed."""
        wanted = {name for tokens, _ in prefixes for name in self._names(tokens)}
        slots = {
            name: slot
            for tokens, computed in prefixes
            for name, slot in zip(self._names(tokens), computed, strict=False)
        }
        with suppress(OSError):
            for name in self._present - wanted:
                (self._folder / name).unlink(missing_ok=True)
                self._present.remove(name)
            for name, slot in slots.items():
                if name not in self._present:
                    self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                    # Noted first, so that half a file is deleted in its time too.
                    self._present.add(name)
                    data = read(slot)
                    (self._folder / name).write_bytes(_check(name, data) + data)

    def _names(self, tokens: Sequence[int]) -> list[str]:
        digest, names = hashlib.sha256(self._origin), []
        for end in range(self._size, len(tokens) + 1, self._size):
            digest.update(repr(list(tokens[end - self._size : end])).encode())
            names.append(digest.hexdigest()[:32])
        return names


def _check(name: str, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(name.encode())).to_bytes(CHECK_BYTES)
