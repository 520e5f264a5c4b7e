"""Giving memory back, which glibc does not do by itself."""

import ctypes


def trim_heap() -> None:
    """Return freed memory to the system, where the C library can."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
