"""A language model in a worker: tokens in, tokens out."""

from .engine import LlmEngine

__all__ = ["LlmEngine"]
