"""Decides whether a plan may run. It takes steps away, and never makes or changes one."""

from .judge import Allow, Ask, Refuse, Verdict, judge

__all__ = ["Allow", "Ask", "Refuse", "Verdict", "judge"]
