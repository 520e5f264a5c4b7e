"""The conversation agent. A sentence goes one way, and `turn.py` shows it whole.

sentence ─► propose ─► resolve ─► judge ─► act ─► say
            Proposal   Plan       Verdict  Outcome
"""
