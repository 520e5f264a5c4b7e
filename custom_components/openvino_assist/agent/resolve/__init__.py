"""Turns a proposal into a plan: which entities, and which actions for them."""

from .planner import resolve

__all__ = ["resolve"]
