"""Runs in the conversion environment: optimum's export, and the settings for pictures.

Without torchvision, optimum leaves those behind, and GenAI would go by another model's.
"""

import shutil
import subprocess
import sys
from pathlib import Path

if __name__ == "__main__":
    model, *_, target = sys.argv[1:]
    export = ("-m", "optimum.commands.optimum_cli", "export", "openvino")
    subprocess.run([sys.executable, *export, *sys.argv[1:]], check=True)
    for settings in Path(model.removeprefix("--model=")).glob("*processor_config.json"):
        shutil.copyfile(settings, Path(target, settings.name))
