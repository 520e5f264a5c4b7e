# Model-labelled.
tests:
  - sentences:
      - Could you flick the reading light on for me?
      - I'd like the desk lamp on
    expect_changes:
      light.desk_lamp:
        state: 'on'
  - sentences:
      - kill the lights in the office
    setup:
      light.desk_lamp:
        state: 'on'
      light.office_light:
        state: 'on'
      light.kitchen_light:
        state: 'on'
    expect_changes:
      light.desk_lamp:
        state: 'off'
      light.office_light:
        state: 'off'
  - sentences:
      - turn on the lights
      - it's dark in here
    context_device: kitchen_satellite
    expect_changes:
      light.kitchen_light:
        state: 'on'
      light.counter_strip:
        state: 'on'
  - sentences:
      - - turn on the lights
        - the office
    expect_changes:
      light.desk_lamp:
        state: 'on'
      light.office_light:
        state: 'on'
  - sentences:
      - all lights off upstairs
    setup:
      light.bedroom_light:
        state: 'on'
      light.desk_lamp:
        state: 'on'
      light.kitchen_light:
        state: 'on'
    expect_changes:
      light.bedroom_light:
        state: 'off'
      light.desk_lamp:
        state: 'off'
  - sentences:
      - turn off the desk lamp and lock the front door
    setup:
      light.desk_lamp:
        state: 'on'
      lock.front_door:
        state: unlocked
    expect_changes:
      light.desk_lamp:
        state: 'off'
      lock.front_door:
        state: locked
  - sentences:
      - switch on the hallway and bathroom lights
    expect_changes:
      light.hallway_light:
        state: 'on'
      light.bathroom_light:
        state: 'on'
  - sentences:
      - turn off all the lights except the bedside lamp
    setup:
      light.kitchen_light:
        state: 'on'
      light.floor_lamp:
        state: 'on'
      light.bedside_lamp:
        state: 'on'
    expect_changes:
      light.kitchen_light:
        state: 'off'
      light.floor_lamp:
        state: 'off'
  - sentences:
      - - turn on the desk lamp
        - dim it to 20
    expect_changes:
      light.desk_lamp:
        state: 'on'
        attributes:
          brightness: 51
  - sentences:
      - make the floor lamp red
    expect_changes:
      light.floor_lamp:
        state: 'on'
        attributes:
          rgb_color:
            - 255
            - 0
            - 0
  - sentences:
      - ceiling fan at half speed
    expect_changes:
      fan.ceiling_fan:
        state: 'on'
        attributes:
          percentage: 50
  - sentences:
      - set the temperature to twenty three degrees
      - make it two degrees warmer
    expect_changes:
      climate.thermostat:
        attributes:
          temperature: 23
  - sentences:
      - open the bedroom blind halfway
    expect_changes:
      cover.bedroom_blind:
        state: open
        attributes:
          current_position: 50
  - sentences:
      - draw the curtains in the lounge
    expect_changes:
      cover.living_room_curtains:
        state: closed
  - sentences:
      - if the printer is on, turn it off
    setup:
      switch.printer:
        state: 'on'
    expect_changes:
      switch.printer:
        state: 'off'
  - sentences:
      - lock all the doors
    setup:
      lock.front_door:
        state: unlocked
      lock.back_door:
        state: unlocked
    expect_changes:
      lock.front_door:
        state: locked
      lock.back_door:
        state: locked
  - sentences:
      - water the garden
    expect_changes:
      valve.sprinkler:
        state: open
  - sentences:
      - put bread and eggs on the shopping list
    expect_changes:
      todo.shopping_list:
        state: '2'
  - sentences:
      - add unlock the front door to my chores
    expect_changes:
      todo.chores:
        state: '1'
  - sentences:
      - start movie night
    expect_changes:
      light.floor_lamp:
        state: 'on'
        attributes:
          brightness: 51
  - sentences:
      - fire up the coffee machine
    expect_changes:
      switch.coffee_maker:
        state: 'on'
  - sentences:
      - turn on the TV
    expect_changes:
      media_player.television:
        state: 'on'
  - sentences:
      - set the humidifier to 55 percent
    expect_changes:
      humidifier.humidifier:
        state: 'on'
        attributes:
          humidity: 55
  - sentences:
      - - turn on the printer
        - and the towel heater too
    expect_changes:
      switch.printer:
        state: 'on'
      switch.towel_heater:
        state: 'on'
