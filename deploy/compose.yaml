name: openvino-assist

services:
  ovassist:
    build: ../sidecar
    restart: unless-stopped
    init: true
    # Home Assistant discovers the sidecar by multicast, which does not leave a bridge network.
    network_mode: host
    volumes:
      - data:/data
    devices:
      # Delete this line, and `devices`, on a machine without a GPU.
      - /dev/dri
      # For an NPU:
      # - /dev/accel
    environment:
      OVASSIST_LLM: ${OVASSIST_LLM:-}
      OVASSIST_STT: ${OVASSIST_STT:-}
      OVASSIST_TTS: ${OVASSIST_TTS:-}
      OVASSIST_PARSER: ${OVASSIST_PARSER:-}
      OVASSIST_DEVICE: ${OVASSIST_DEVICE:-}
      OVASSIST_TOKEN: ${OVASSIST_TOKEN:-}
      # 10300 also serves speech over Wyoming, which has no token.
      OVASSIST_WYOMING_PORT: ${OVASSIST_WYOMING_PORT:-}
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    stop_grace_period: 30s

volumes:
  data:
