# A farmhouse with numbered rooms and floors, and many things that open.
floors:
  - {name: Ground Floor, id: ground_floor}
  - {name: First Floor, id: first_floor}
areas:
  - {name: Kitchen, id: kitchen, floor: ground_floor}
  - {name: Mud Room, id: mud_room, floor: ground_floor}
  - {name: Bedroom 1, id: bedroom_1, floor: first_floor}
  - {name: Bedroom 2, id: bedroom_2, floor: first_floor}
  - {name: Workshop, id: workshop}
  - {name: Driveway, id: driveway}
  - {name: Orchard, id: orchard}
devices:
  - {name: Bedroom 2 Satellite, id: bedroom_2_satellite, area: bedroom_2}
entities:
  - name: Kitchen Spots
    id: light.kitchen_spots
    area: kitchen
    state: 'off'
    attributes:
      supported_color_modes: [brightness]
      brightness: 255
  - {name: Mud Room Light, id: light.mud_room_light, area: mud_room, state: 'off'}
  - name: Bedroom 1 Light
    id: light.bedroom_1_light
    area: bedroom_1
    state: 'off'
    attributes:
      supported_color_modes: [brightness]
      brightness: 255
  - name: Bedroom 2 Light
    id: light.bedroom_2_light
    area: bedroom_2
    state: 'off'
    attributes:
      supported_color_modes: [brightness]
      brightness: 255
  - {name: Workshop Door, id: light.workshop_door, area: workshop, state: 'off'}
  - name: Workshop Door
    id: cover.workshop_door
    area: workshop
    state: closed
    attributes:
      device_class: garage
      supported_features: [cover.CoverEntityFeature.OPEN, cover.CoverEntityFeature.CLOSE, cover.CoverEntityFeature.STOP]
  - name: Main Gate
    id: cover.main_gate
    area: driveway
    state: closed
    attributes:
      device_class: gate
      supported_features: [cover.CoverEntityFeature.OPEN, cover.CoverEntityFeature.CLOSE, cover.CoverEntityFeature.STOP]
  - {name: Floodlight, id: light.floodlight, area: driveway, state: 'off'}
  - {name: Front Door Lock, id: lock.front_door_lock, area: kitchen, state: locked}
  - {name: Rear Door Lock, id: lock.rear_door_lock, area: mud_room, state: locked}
  - name: Drip Irrigation
    id: valve.drip_irrigation
    area: orchard
    state: closed
    attributes:
      device_class: water
      reports_position: true
      supported_features: [valve.ValveEntityFeature.OPEN, valve.ValveEntityFeature.CLOSE, valve.ValveEntityFeature.SET_POSITION]
  - name: Gas Valve
    id: valve.gas_valve
    area: workshop
    state: closed
    attributes: {device_class: gas}
  - name: Billy
    id: lawn_mower.billy
    area: orchard
    state: docked
    attributes:
      supported_features: [lawn_mower.LawnMowerEntityFeature.START_MOWING, lawn_mower.LawnMowerEntityFeature.DOCK]
  - name: Dusty
    id: vacuum.dusty
    area: kitchen
    state: docked
    attributes:
      supported_features: [vacuum.VacuumEntityFeature.START, vacuum.VacuumEntityFeature.RETURN_HOME, vacuum.VacuumEntityFeature.STATE]
  - name: Bedroom 2 Fan
    id: fan.bedroom_2_fan
    area: bedroom_2
    state: 'off'
    attributes:
      supported_features: [fan.FanEntityFeature.SET_SPEED]
  - name: Well Level
    id: sensor.well_level
    area: orchard
    state: '72'
    attributes: {native_unit_of_measurement: '%'}
  - {name: Farm Jobs, id: todo.farm_jobs}
  - {name: Bookings, id: calendar.bookings}
  - {name: Bedroom 2 Satellite, id: assist_satellite.bedroom_2_satellite, device: bedroom_2_satellite}
