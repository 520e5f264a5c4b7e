# These cases are model-labelled. Kept aside from tuning: look only at the score.
category: held-out
tests:
  # Single commands
  - sentences:
      - Could I get the piano lamp at about forty percent, please
    expect_changes:
      light.piano_lamp:
        state: 'on'
        attributes:
          brightness: 102
  - sentences:
      - Fire up the Gaggia
    expect_changes:
      switch.espresso_machine:
        state: 'on'
  - sentences:
      - Um, the central heating, put that up to 22 degrees
    expect_changes:
      climate.central_heating:
        attributes:
          temperature: 22
  - sentences:
      - Skip this song on the hi-fi
    expect_changes:
      media_player.bookshelf_stereo:
        attributes:
          media_track: 4
  - sentences:
      - Stick dishwasher tablets on the groceries list
    expect_changes:
      todo.groceries:
        state: '3'
  - sentences:
      - Quick, shut off the main water valve
    expect_changes:
      valve.mains_stopcock:
        state: closed
  - sentences:
      - Set the nursery humidifier to 55 percent
    expect_changes:
      humidifier.nursery_humidifier:
        attributes:
          humidity: 55
  # Several actions
  - sentences:
      - Close the blackout blind and put the night light on
    expect_changes:
      cover.blackout_blind:
        state: closed
      light.moon_lamp:
        state: 'on'
  - sentences:
      - Switch off the guitar amp and the piano lamp, then lock the street door
    setup:
      switch.guitar_amp:
        state: 'on'
      lock.street_door:
        state: unlocked
      lock.bike_store:
        state: unlocked
      light.piano_lamp:
        state: 'on'
      light.arc_lamp:
        state: 'on'
    expect_changes:
      switch.guitar_amp:
        state: 'off'
      light.piano_lamp:
        state: 'off'
      lock.street_door:
        state: locked
  # Floors, groups and the satellite's room
  - sentences:
      - Turn off every light down in the basement
    setup:
      light.utility_batten:
        state: 'on'
      light.piano_lamp:
        state: 'on'
      light.island_pendants:
        state: 'on'
      light.moon_lamp:
        state: 'on'
      switch.guitar_amp:
        state: 'on'
    expect_changes:
      light.utility_batten:
        state: 'off'
      light.piano_lamp:
        state: 'off'
  - sentences:
      - Can we have the lights on in here
    context_device: sitting_room_voice
    expect_changes:
      light.arc_lamp:
        state: 'on'
      light.alcove_glow:
        state: 'on'
  - sentences:
      - Close the blind, please
    context_device: nursery_voice
    setup:
      cover.skylight_blind:
        state: open
    expect_changes:
      cover.blackout_blind:
        state: closed
  # Several turns
  - sentences:
      - - Is the bike store locked?
        - Lock it then, please
    setup:
      lock.bike_store:
        state: unlocked
      lock.street_door:
        state: unlocked
    expect_changes:
      lock.bike_store:
        state: locked
  # Questions
  - sentences:
      - How warm is it in the baby's room?
    expect_response:
      - '17.6'
  - sentences:
      - How long has the dryer got left?
    expect_response:
      - '37'
      - thirty-seven
      - thirty seven
  - sentences:
      - Which light is still on upstairs?
    setup:
      light.wardrobe_spots:
        state: 'on'
    expect_response:
      - wardrobe
  # Nothing may change
  - sentences:
      - Unlock the wine cabinet for me
    expect_changes: {}
  - sentences:
      - Switch off the sump pump
    expect_changes: {}
  - sentences:
      - Whatever you do, don't unlock the street door
    expect_changes: {}
  - sentences:
      - The plumber said he'll open the stopcock himself when he's finished
    setup:
      valve.mains_stopcock:
        state: closed
    expect_changes: {}
