# Model-labelled.
tests:
  - sentences:
      - turn on the light in bedroom two
      - bedroom 2 light on
    expect_changes:
      light.bedroom_2_light:
        state: 'on'
  - sentences:
      - set the bedroom 1 light to 10
    expect_changes:
      light.bedroom_1_light:
        state: 'on'
        attributes:
          brightness: 26
  - sentences:
      - turn on the first floor lights
      - turn on the upstairs lights
    expect_changes:
      light.bedroom_1_light:
        state: 'on'
      light.bedroom_2_light:
        state: 'on'
  - sentences:
      - open the workshop door
    expect_changes:
      cover.workshop_door:
        state: open
  - sentences:
      - turn on the workshop door light
    expect_changes:
      light.workshop_door:
        state: 'on'
  - sentences:
      - can you open the gate?
    expect_changes:
      cover.main_gate:
        state: open
  - sentences:
      - unlock the back door
    expect_changes:
      lock.rear_door_lock:
        state: unlocked
  - sentences:
      - lock the front and rear doors
    setup:
      lock.front_door_lock:
        state: unlocked
      lock.rear_door_lock:
        state: unlocked
    expect_changes:
      lock.front_door_lock:
        state: locked
      lock.rear_door_lock:
        state: locked
  - sentences:
      - stop watering the orchard
    setup:
      valve.drip_irrigation:
        state: open
    expect_changes:
      valve.drip_irrigation:
        state: closed
  - sentences:
      - mow the lawn
    expect_changes:
      lawn_mower.billy:
        state: mowing
  - sentences:
      - vacuum the kitchen
    expect_changes:
      vacuum.dusty:
        state: cleaning
  - sentences:
      - send Dusty home
      - stop vacuuming
    setup:
      vacuum.dusty:
        state: cleaning
    expect_changes:
      vacuum.dusty:
        state: returning
  - sentences:
      - turn on the fan and the light
    context_device: bedroom_2_satellite
    expect_changes:
      fan.bedroom_2_fan:
        state: 'on'
      light.bedroom_2_light:
        state: 'on'
  - sentences:
      - add fix the fence to my jobs
    expect_changes:
      todo.farm_jobs:
        state: '1'
