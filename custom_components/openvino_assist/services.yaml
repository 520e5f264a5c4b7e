explain:
  fields:
    text:
      required: true
      example: turn on the lights
      selector:
        text:
    satellite:
      selector:
        entity:
          domain: assist_satellite
    agent: &agent
      selector:
        entity:
          integration: openvino_assist
          domain: conversation
    language: &language
      selector:
        language:
score:
  fields:
    agent: *agent
    language: *language
    limit:
      default: 40
      selector:
        number:
          min: 1
          max: 500
          mode: box
