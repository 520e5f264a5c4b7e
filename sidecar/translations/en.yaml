configuration:
  llm:
    name: Language model
    description: >-
      auto, none, a catalogue name such as qwen3-4b, or a Hugging Face repository. Models can
      also be changed from the integration, with no restart; the later change wins.
  stt:
    name: Speech-to-text model
    description: auto, none, parakeet-0.6b, or a Whisper model such as whisper-small.
  tts:
    name: Voice
    description: auto, none, or a Piper voice such as de_DE-thorsten-medium.
  parser:
    name: Parser
    description: >-
      auto or none. It understands freely worded commands in milliseconds, with no language model.
  token:
    name: Token
    description: >-
      Only needed for clients other than this Home Assistant, which is given the token unasked.
  wyoming_port:
    name: Wyoming port
    description: >-
      Enter 10300 to offer speech to Home Assistant's Wyoming integration too. That protocol has
      no token, so whoever reaches the port can use it.
  log_level:
    name: Log level
    description: How much the app writes to its log.
network:
  10870/tcp: The HTTP API, for other machines. This Home Assistant needs no port.
  10300/tcp: Wyoming, for other machines, if the Wyoming port is set to 10300.
