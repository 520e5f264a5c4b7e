"""The kinds of model, one package each."""
