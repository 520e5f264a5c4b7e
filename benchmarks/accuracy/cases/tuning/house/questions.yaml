# Model-labelled.
tests:
  - sentences:
      - is the front door unlocked?
    expect_changes: {}
    expect_response:
      - 'no'
  - sentences:
      - did I leave the garage door open
    setup:
      cover.garage_door:
        state: open
    expect_changes: {}
    expect_response:
      - 'yes'
  - sentences:
      - how warm is it in the office?
    expect_changes: {}
    expect_response:
      - '22.4'
  - sentences:
      - what's the thermostat set to?
    expect_changes: {}
    expect_response:
      - '21'
  - sentences:
      - which lights are on upstairs?
    setup:
      light.bedside_lamp:
        state: 'on'
      light.kitchen_light:
        state: 'on'
    expect_changes: {}
    expect_response:
      - bedside lamp
  - sentences:
      - are any windows open?
    expect_changes: {}
    expect_response:
      - 'no'
  - sentences:
      - will it rain tomorrow?
    expect_changes: {}
    expect_response:
      - 'yes'
      - rainy
  - sentences:
      - how much power is the washing machine using?
    expect_changes: {}
    expect_response:
      - '412'
  - sentences:
      - when is my dentist appointment?
    context_now: 2026-03-10 08:00+01:00
    setup:
      calendar.family_calendar:
        attributes:
          events:
            - summary: Football practice
              start: 2026-03-10 17:00+01:00
              end: 2026-03-10 18:00+01:00
            - summary: Dentist
              start: 2026-03-12 14:30+01:00
              end: 2026-03-12 15:00+01:00
    expect_changes: {}
    expect_response:
      - Thursday
