views:
  - title: Voice health
    type: sections
    max_columns: 3
    sections:
      - type: grid
        cards:
          - type: heading
            heading: Speed
            icon: mdi:speedometer
          - type: tile
            entity: sensor.openvino_assist_speech_recognition_time_to_transcript
            name: Transcript
          - type: tile
            entity: sensor.openvino_assist_language_model_time_to_first_token
            name: First token
            visibility: &with_a_language_model
              - condition: state
                entity: sensor.openvino_assist_language_model_state
                state_not: [unknown, unavailable]
          - type: tile
            entity: sensor.openvino_assist_language_model_speed
            name: Generation
            visibility: *with_a_language_model
          - type: tile
            entity: sensor.openvino_assist_voice_time_to_first_audio
            name: First audio
          - type: history-graph
            hours_to_show: 1
            entities:
              - entity: sensor.openvino_assist_speech_recognition_time_to_transcript
                name: Transcript
              - entity: sensor.openvino_assist_language_model_time_to_first_token
                name: First token
              - entity: sensor.openvino_assist_voice_time_to_first_audio
                name: First audio

      - type: grid
        cards:
          - type: heading
            heading: Cache
            icon: mdi:cached
            visibility: *with_a_language_model
          - type: tile
            entity: binary_sensor.openvino_assist_language_model_cache_warm
            name: Warm
            visibility: *with_a_language_model
          - type: tile
            entity: sensor.openvino_assist_language_model_sessions
            name: Sessions
            visibility: *with_a_language_model
          - type: gauge
            entity: sensor.openvino_assist_language_model_cache_reuse
            name: Prompt reused
            severity: {red: 0, yellow: 50, green: 85}
            grid_options: {columns: 12}
            visibility:
              - condition: numeric_state
                entity: sensor.openvino_assist_language_model_cache_reuse
                above: -1
          - type: heading
            heading: Processors
            icon: mdi:chip
          # Lists whatever readings this machine's processors have.
          - type: markdown
            content: |
              {% set own = integration_entities('openvino_assist') | select('has_value') | list %}
              {% for device in own | map('device_id') | select | unique
                   if not device_attr(device, 'entry_type') %}
              **{{ device_attr(device, 'model') }}**
              {% for entity in device_entities(device) if entity in own %}
              {{ state_attr(entity, 'friendly_name') | replace(device_name(device), '') | trim }}:
              {{- ' ' ~ states(entity, rounded=true, with_unit=true) }}
              {%- endfor %}
              {% endfor %}

      - type: grid
        cards:
          - type: heading
            heading: Health
            icon: mdi:heart-pulse
          - type: tile
            entity: binary_sensor.openvino_assist_sidecar
            name: Sidecar
            grid_options: {columns: 12}
          - type: tile
            entity: sensor.openvino_assist_language_model_state
            name: Language model
            state_content: [state, model]
            grid_options: {columns: 12}
            visibility: *with_a_language_model
          - type: tile
            entity: sensor.openvino_assist_language_model_device
            name: Runs on
            grid_options: {columns: 12}
            visibility: *with_a_language_model
          - type: tile
            entity: binary_sensor.openvino_assist_language_model_running_on_a_fallback
            name: Fallback
            visibility: *with_a_language_model
          - type: tile
            entity: sensor.openvino_assist_language_model_restarts
            name: Restarts
            visibility: *with_a_language_model
          - type: tile
            entity: button.openvino_assist_language_model_retry_preferred_device
            name: Retry preferred device
            hide_state: true
            grid_options: {columns: 12}
            visibility:
              - condition: state
                entity: binary_sensor.openvino_assist_language_model_running_on_a_fallback
                state: "on"
          - type: tile
            entity: sensor.openvino_assist_parser_state
            name: Parser
            icon: mdi:text-recognition
            state_content: [state, model]
            grid_options: {columns: 12}
          - type: tile
            entity: sensor.openvino_assist_speech_recognition_state
            name: Speech recognition
            icon: mdi:microphone
            state_content: [state, model]
            grid_options: {columns: 12}
          - type: tile
            entity: sensor.openvino_assist_voice_state
            name: Voice
            icon: mdi:account-voice
            state_content: [state, model]
            grid_options: {columns: 12}
          - type: tile
            entity: binary_sensor.openvino_assist_problem
            name: Problems
            grid_options: {columns: 12}
