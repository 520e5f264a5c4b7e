"""The sidecar of OpenVINO Assist. Its Python modules are private."""

import os

__version__ = "0.2.0"

API_VERSION = 1

# Set here because every process of ours imports this package before anything that phones home.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
