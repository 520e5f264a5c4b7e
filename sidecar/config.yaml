name: OpenVINO Assist
slug: openvino_assist
version: 0.2.0
description: Hears, acts and answers on your own CPU, Intel GPU or NPU
url: https://github.com/OWNER/openvino-assist
arch:
  - amd64
homeassistant: 2026.10.0
discovery:
  - openvino_assist
  - wyoming
video: true
devices:
  - /dev/accel/accel0
ports:
  10870/tcp: null
  10300/tcp: null
watchdog: http://[HOST]:[PORT:10870]/health
timeout: 30
backup_exclude:
  - "*/models"
  - "*/state"
options:
  llm: auto
  stt: auto
  tts: auto
  parser: auto
schema:
  llm: str
  stt: str
  tts: str
  parser: list(auto|none)
  token: password?
  wyoming_port: port?
  log_level: list(debug|info|warning|error)?
