"""Kills, aborts and freezes a real worker under traffic, and checks what clients see."""
