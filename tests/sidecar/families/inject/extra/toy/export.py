import sys
from pathlib import Path

original, target = Path(sys.argv[1].removeprefix("--model=")), Path(sys.argv[2])
target.mkdir()
(target / "openvino_toy.xml").write_text((original / "model.safetensors").read_text().upper())
