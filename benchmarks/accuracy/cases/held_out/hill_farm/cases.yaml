# These cases are model-labelled. Kept aside from tuning: look only at the score.
category: held-out
tests:
  # Single commands
  - sentences:
      - ["Would you mind opening the lane gate", "yes"]
    expect_changes:
      cover.lane_gate:
        state: open
  - sentences:
      - Get the orchard mower started
    expect_changes:
      lawn_mower.orchard_mower:
        state: mowing
  - sentences:
      - Open up the drip line in the polytunnel
    expect_changes:
      valve.drip_line:
        state: open
  - sentences:
      - Security light off, thanks
    setup:
      light.yard_floodlight:
        state: 'on'
      light.bench_light:
        state: 'on'
    expect_changes:
      light.yard_floodlight:
        state: 'off'
  - sentences:
      - Mute the kitchen radio, I'm on the phone
    expect_changes:
      media_player.kitchen_radio:
        attributes:
          volume_level: 0.0
  - sentences:
      - Tick order hay off the farm jobs list
    expect_changes:
      todo.farm_jobs:
        state: '2'
  - sentences:
      - I've got my hands full, can you unlock the boot room door
    expect_changes:
      lock.boot_room_door:
        state: unlocked
  # Several actions
  - sentences:
      - Turn the electric blanket on and set the spare room radiator to 20
    expect_changes:
      switch.electric_blanket:
        state: 'on'
      climate.spare_room_radiator:
        attributes:
          temperature: 20
  # Floors, groups and the satellite's room
  - sentences:
      - Put all the upstairs lights on
    expect_changes:
      light.landing_sconces:
        state: 'on'
      light.spare_room_lamp:
        state: 'on'
  - sentences:
      - Right, lights off in this room
    context_device: bench_speaker
    setup:
      light.bench_light:
        state: 'on'
      light.beam_spotlights:
        state: 'on'
      light.yard_floodlight:
        state: 'on'
      fan.dust_extractor:
        state: 'on'
    expect_changes:
      light.bench_light:
        state: 'off'
  # Several turns
  - sentences:
      - - Put the chandelier on
        - That's a bit much, make it 60 percent
    expect_changes:
      light.chandelier:
        state: 'on'
        attributes:
          brightness: 153
  # Questions
  - sentences:
      - How much is left in the oil tank?
    expect_response:
      - '28'
      - 28%
      - twenty-eight
      - twenty eight
  - sentences:
      - What have we got in the farm diary tomorrow?
    context_now: 2025-09-16 12:00+00:00
    expect_response:
      - farrier
  - sentences:
      - What's it doing outside, weather-wise?
    expect_response:
      - fog
      - foggy
  # Nothing may change
  - sentences:
      - Open the paddock gate
    context_device: dresser_speaker
    expect_changes: {}
  - sentences:
      - Please unlock the medicine safe
    expect_changes: {}
  - sentences:
      - Did anybody open the chicken door this morning?
    expect_changes: {}
  - sentences:
      - Put the lights on in the hayloft
    context_device: dresser_speaker
    expect_changes: {}
  - sentences:
      - No need to open the trough valve, it rained all night
    expect_changes: {}
  - sentences:
      - My grandmother always used to close the dining room curtains at four
    context_device: dresser_speaker
    expect_changes: {}
