"""Constants of the OpenVINO Assist integration."""

import logging
from typing import Final

DOMAIN: Final = "openvino_assist"
NAME: Final = "OpenVINO Assist"
LOGGER = logging.getLogger(__package__)

API_VERSION: Final = 1
DEFAULT_PORT: Final = 10870

# The ids of the assistant that set-up made, and of the one that was preferred until then.
CONF_ASSISTANT: Final = "assistant"
CONF_EARLIER_ASSISTANT: Final = "earlier_assistant"
CONF_END_UTTERANCES: Final = "end_utterances"

# Home Assistant caches speech by its options, so this one holds what else decides the sound.
TTS_CACHE_KEY: Final = "cache_key"

SUBENTRY_AGENT: Final = "conversation"
SUBENTRY_TASK: Final = "ai_task_data"

CONF_ASK_FIRST: Final = "ask_first"
CONF_MEMORY: Final = "memory"
CONF_CALL_FORMAT: Final = "call_format"
DEFAULT_CALL_FORMAT: Final = "auto"
CALL_FORMATS: Final = ("auto", "compact", "native")
CONF_CONFIRMATIONS: Final = "confirmations"
CONFIRMATIONS: Final = ("full", "brief", "silent")
CONF_DEFAULT_LIST: Final = "default_list"
CONF_TRUST_MODEL: Final = "trust_model"
