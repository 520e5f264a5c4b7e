"""Converts Whisper for faster-whisper. Arguments: the peers' packages, the model, the target."""

import sys

# torch and transformers are this environment's; only CTranslate2 is borrowed.
sys.path.append(sys.argv[1])

from ctranslate2.converters import TransformersConverter  # type: ignore[import-not-found]

converter = TransformersConverter(sys.argv[2], copy_files=["tokenizer.json"])
converter.convert(sys.argv[3], quantization="int8", force=True)
