"""Says what a person wants. Nothing in this package touches the home."""

from .proposer import Proposer

__all__ = ["Proposer"]
