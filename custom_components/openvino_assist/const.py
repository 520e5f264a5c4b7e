"""Constants of the OpenVINO Assist integration."""

import logging
from typing import Final

DOMAIN: Final = "openvino_assist"
NAME: Final = "OpenVINO Assist"
LOGGER = logging.getLogger(__package__)

API_VERSION: Final = 1
DEFAULT_PORT: Final = 10870

# The entry's one option: the assistant that was preferred when set-up made its own.
CONF_EARLIER_ASSISTANT: Final = "earlier_assistant"

SUBENTRY_AGENT: Final = "conversation"
SUBENTRY_TASK: Final = "ai_task_data"

CONF_ASK_FIRST: Final = "ask_first"
CONF_CALL_FORMAT: Final = "call_format"
DEFAULT_CALL_FORMAT: Final = "auto"
CALL_FORMATS: Final = ("auto", "compact", "native")
