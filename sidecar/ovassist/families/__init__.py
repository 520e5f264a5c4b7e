"""The kinds of model. Each package here is one, and its `FAMILY` describes it."""
