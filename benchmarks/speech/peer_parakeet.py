"""Parakeet on onnx-asr, in its own environment: a line of JSON in, a line out."""

import json
import sys
import time

import onnx_asr  # type: ignore[import-not-found]
import onnxruntime


def main(folder: str, threads: str) -> None:
    """Answer requests until the input ends. It takes neither a language nor hints."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = int(threads)
    model = onnx_asr.load_model(
        "nemo-conformer-tdt", folder, quantization="int8", sess_options=options
    )
    for line in sys.stdin:
        began = time.perf_counter()
        text = model.recognize(json.loads(line)["file"])
        print(json.dumps({"text": text, "seconds": time.perf_counter() - began}), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
