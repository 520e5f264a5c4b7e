#!/usr/bin/env python
"""The image's `ovassist` command, which turns an app's options into OVASSIST_* variables."""

import json
import os
import sys
from pathlib import Path

from ovassist.cli import main

file = Path(os.environ["OVASSIST_DATA_DIR"], "options.json")
try:
    options = dict(json.loads(file.read_bytes())) if file.exists() else {}
except (ValueError, TypeError) as error:
    sys.exit(f"ovassist: {file} is damaged ({error}). Save the app's configuration again.")
os.environ |= {f"OVASSIST_{name.upper()}": str(value) for name, value in options.items() if value}
sys.exit(main())
