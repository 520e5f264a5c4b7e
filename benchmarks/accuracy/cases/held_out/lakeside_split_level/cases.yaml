# These cases are model-labelled. Kept aside from tuning: look only at the score.
category: held-out
tests:
  # Single commands
  - sentences:
      - Make Priya's LED strip blue
    expect_changes:
      light.priyas_led_strip:
        state: 'on'
        attributes:
          rgb_color:
            - 0
            - 0
            - 255
  - sentences:
      - Hey, go ahead and send Dustin back to his dock
    setup:
      vacuum.robot_vacuum:
        state: cleaning
    expect_changes:
      vacuum.robot_vacuum:
        state: returning
  - sentences:
      - I'd like the west shade at 30 percent
    expect_changes:
      cover.west_shade:
        state: open
        attributes:
          current_position: 30
  - sentences:
      - Run the tower fan at half speed
    expect_changes:
      fan.tower_fan:
        state: 'on'
        attributes:
          percentage: 50
  - sentences:
      - Close the left, no sorry, the right garage door
    setup:
      cover.left_garage_door:
        state: open
      cover.right_garage_door:
        state: open
    expect_changes:
      cover.right_garage_door:
        state: closed
  - sentences:
      - Bring the volume on the den TV down to 20 percent
    expect_changes:
      media_player.den_tv:
        attributes:
          volume_level: 0.2
  # Several actions
  - sentences:
      - Pause the big screen and turn on the recessed lights
    expect_changes:
      media_player.den_tv:
        state: paused
      light.den_cans:
        state: 'on'
  - sentences:
      - Kill the string lights, shut the left garage door and start the vacuum
    setup:
      light.string_lights:
        state: 'on'
      light.mantel_lights:
        state: 'on'
      cover.left_garage_door:
        state: open
      cover.right_garage_door:
        state: open
    expect_changes:
      light.string_lights:
        state: 'off'
      cover.left_garage_door:
        state: closed
      vacuum.robot_vacuum:
        state: cleaning
  # Floors, groups and the satellite's room
  - sentences:
      - Lower all the shades in the sunroom
    expect_changes:
      cover.east_shade:
        state: closed
      cover.west_shade:
        state: closed
  - sentences:
      - Shut the fan off
    context_device: nightstand_puck
    setup:
      fan.tower_fan:
        state: 'on'
      fan.sunroom_fan:
        state: 'on'
    expect_changes:
      fan.tower_fan:
        state: 'off'
  # Several turns
  - sentences:
      - - Turn off the mantel lights
        - And the foyer lantern too
    setup:
      light.mantel_lights:
        state: 'on'
      light.foyer_lantern:
        state: 'on'
      light.den_cans:
        state: 'on'
    expect_changes:
      light.mantel_lights:
        state: 'off'
      light.foyer_lantern:
        state: 'off'
  # Questions
  - sentences:
      - What's the car's battery at right now?
    expect_response:
      - '64'
      - 64%
      - sixty-four
      - sixty four
  - sentences:
      - What did I need from the hardware store again?
    expect_response:
      - stain
  - sentences:
      - What speed is the sunroom fan running at?
    setup:
      fan.sunroom_fan:
        state: 'on'
        attributes:
          percentage: 75
    expect_response:
      - '75'
      - 75%
      - seventy-five
      - seventy five
  # Nothing may change
  - sentences:
      - Open the gas shutoff valve
    expect_changes: {}
  - sentences:
      - What happens if I ask you to unlock the front door?
    expect_changes: {}
  - sentences:
      - Can you tell me if the left garage door is open
    expect_changes: {}
  - sentences:
      - Turn on the hot tub heater
    setup:
      switch.fish_tank_heater:
        state: 'off'
    expect_changes: {}
  - sentences:
      - Turn on the pinball machine, actually no, forget it
    context_device: den_puck
    expect_changes: {}
  - sentences:
      - Open the boathouse door
    expect_changes: {}
