"""The names of the base encoder's files, once it is converted."""

LAYERS = "openvino_parser_layers.bin"
"""Safetensors: every weight but the words', in 16 bits, so that ours can be added at each load."""

WORDS = "openvino_parser_words.bin"
"""A NumPy array with a record for each token: `row`, its embedding in 8 bits, and its `scale`."""

PIECES = "sentencepiece.bpe.model"
CONFIG = "config.json"
