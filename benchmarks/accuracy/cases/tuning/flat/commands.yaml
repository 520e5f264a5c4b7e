# Model-labelled.
tests:
  - sentences:
      - turn on the ceiling light in the guest bedroom
    expect_changes:
      light.guest_ceiling:
        state: 'on'
  - sentences:
      - ceiling light on
      - lights on please
    context_device: master_bedroom_satellite
    expect_changes:
      light.master_ceiling:
        state: 'on'
  - sentences:
      - - turn on the ceiling light
        - the one in the lounge
    expect_changes:
      light.lounge_ceiling:
        state: 'on'
  - sentences:
      - set Mias lamp to blue
    expect_changes:
      light.mia_s_lamp:
        state: 'on'
        attributes:
          rgb_color:
            - 0
            - 0
            - 255
  - sentences:
      - turn on the balcony lights
      - fairy lights on
    expect_changes:
      switch.fairy_lights:
        state: 'on'
  - sentences:
      - put the kettle on
    expect_changes:
      switch.kettle:
        state: 'on'
  - sentences:
      - stop the music
      - pause
    expect_changes:
      media_player.sonos:
        state: paused
  - sentences:
      - a little louder please
      - turn the music up
    expect_changes:
      media_player.sonos:
        attributes:
          volume_level: 0.5
  - sentences:
      - play the next song
      - skip this one
    expect_changes:
      media_player.sonos:
        attributes:
          media_track: 1
  - sentences:
      - switch the telly on and raise the shades
    expect_changes:
      media_player.big_screen:
        state: 'on'
      cover.shades:
        state: open
  - sentences:
      - unlock the front door
    expect_changes:
      lock.nuki:
        state: unlocked
  - sentences:
      - set the AC to 22
    expect_changes:
      climate.air_conditioner:
        attributes:
          temperature: 22
  - sentences:
      - turn on the fan in the kitchen
    expect_changes:
      fan.extractor:
        state: 'on'
  - sentences:
      - take lemons off the shopping list
      - tick off the milk
    expect_changes:
      todo.groceries:
        state: '1'
  - sentences:
      - kitchen lights to 40 percent
    expect_changes:
      light.island_pendants:
        state: 'on'
        attributes:
          brightness: 102
