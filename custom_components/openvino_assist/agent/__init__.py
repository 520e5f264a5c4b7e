"""The conversation agent: a model proposes, and code checks against the user's words and the home.

`turn` runs one exchange. `english` and `foreign` read what was said into `clauses`, `guard` joins
those with the model's calls, `targets` and `actions` turn them into steps, and `replies`,
`facts` and `answers` say what really happened.
"""
