"""Decides whether a plan may run. It takes steps away, and never makes or changes one."""

from .judge import Allow, Ask, Refuse, Verdict, is_listed, judge

__all__ = ["Allow", "Ask", "Refuse", "Verdict", "is_listed", "judge"]
