"""The conversation agent. A sentence goes one way, and `turns/turn.py` shows it whole.

text ─► read ─► propose ─► resolve ─► judge ─► act ─► say
        Utterance  Meaning   Plan      Verdict  Outcome
"""
