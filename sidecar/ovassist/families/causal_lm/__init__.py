"""Text-only language models: tokens in, tokens out."""
