# A family house with 40 entities, one of them not exposed, and two voice satellites.
floors:
  - name: Downstairs
    id: downstairs
    aliases: [Ground floor]
  - {name: Upstairs, id: upstairs}
areas:
  - {name: Kitchen, id: kitchen, floor: downstairs}
  - name: Living Room
    id: living_room
    floor: downstairs
    aliases: [Lounge]
  - {name: Hallway, id: hallway, floor: downstairs}
  - {name: Garage, id: garage, floor: downstairs}
  - {name: Office, id: office, floor: upstairs}
  - {name: Bedroom, id: bedroom, floor: upstairs}
  - {name: Bathroom, id: bathroom, floor: upstairs}
  - {name: Garden, id: garden}
devices:
  - {name: Kitchen Satellite, id: kitchen_satellite, area: kitchen}
  - {name: Office Satellite, id: office_satellite, area: office}
entities:
  - name: Kitchen Light
    id: light.kitchen_light
    area: kitchen
    state: 'off'
    attributes:
      supported_color_modes: [brightness]
      brightness: 255
  - name: Counter Strip
    id: light.counter_strip
    area: kitchen
    state: 'off'
    attributes:
      supported_color_modes: [rgb]
      brightness: 255
      rgb_color: [255, 255, 255]
  - {name: Coffee Maker, id: switch.coffee_maker, area: kitchen, state: 'off'}
  - name: Kitchen Speaker
    id: media_player.kitchen_speaker
    area: kitchen
    state: paused
    attributes:
      device_class: speaker
      volume_level: 0.4
      supported_features: [media_player.MediaPlayerEntityFeature.TURN_ON, media_player.MediaPlayerEntityFeature.TURN_OFF,
        media_player.MediaPlayerEntityFeature.PLAY, media_player.MediaPlayerEntityFeature.PAUSE, media_player.MediaPlayerEntityFeature.VOLUME_SET,
        media_player.MediaPlayerEntityFeature.VOLUME_MUTE, media_player.MediaPlayerEntityFeature.NEXT_TRACK,
        media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK, media_player.MediaPlayerEntityFeature.SEARCH_MEDIA,
        media_player.MediaPlayerEntityFeature.PLAY_MEDIA]
  - name: Kitchen Window
    id: binary_sensor.kitchen_window
    area: kitchen
    state: 'off'
    attributes: {device_class: window}
  - name: Living Room Light
    id: light.living_room_light
    area: living_room
    state: 'off'
    attributes:
      supported_color_modes: [brightness]
      brightness: 255
  - name: Floor Lamp
    id: light.floor_lamp
    area: living_room
    state: 'off'
    attributes:
      supported_color_modes: [rgb]
      brightness: 255
      rgb_color: [255, 255, 255]
  - name: Television
    id: media_player.television
    area: living_room
    state: 'off'
    attributes:
      device_class: tv
      volume_level: 0.4
      supported_features: [media_player.MediaPlayerEntityFeature.TURN_ON, media_player.MediaPlayerEntityFeature.TURN_OFF,
        media_player.MediaPlayerEntityFeature.PLAY, media_player.MediaPlayerEntityFeature.PAUSE, media_player.MediaPlayerEntityFeature.VOLUME_SET,
        media_player.MediaPlayerEntityFeature.VOLUME_MUTE, media_player.MediaPlayerEntityFeature.NEXT_TRACK,
        media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK]
  - name: Living Room Curtains
    id: cover.living_room_curtains
    area: living_room
    state: open
    attributes:
      device_class: curtain
      supported_features: [cover.CoverEntityFeature.OPEN, cover.CoverEntityFeature.CLOSE, cover.CoverEntityFeature.STOP,
        cover.CoverEntityFeature.SET_POSITION]
  - name: Thermostat
    id: climate.thermostat
    area: living_room
    state: heat
    attributes: {current_temperature: 20.5, temperature: 21}
  - name: Robot Vacuum
    id: vacuum.robot_vacuum
    area: living_room
    state: docked
    attributes:
      supported_features: [vacuum.VacuumEntityFeature.START, vacuum.VacuumEntityFeature.RETURN_HOME, vacuum.VacuumEntityFeature.STATE]
  - name: Movie Night
    id: scene.movie_night
    area: living_room
    attributes:
      entities:
        light.floor_lamp:
          state: 'on'
          attributes: {brightness: 51}
  - {name: Hallway Light, id: light.hallway_light, area: hallway, state: 'off'}
  - {name: Front Door, id: lock.front_door, area: hallway, state: locked}
  - name: Hallway Motion
    id: binary_sensor.hallway_motion
    area: hallway
    state: 'off'
    attributes: {device_class: motion}
  - name: Garage Door
    id: cover.garage_door
    area: garage
    state: closed
    attributes:
      device_class: garage
      supported_features: [cover.CoverEntityFeature.OPEN, cover.CoverEntityFeature.CLOSE, cover.CoverEntityFeature.STOP]
  - {name: Garage Light, id: light.garage_light, area: garage, state: 'off'}
  - {name: Freezer, id: switch.freezer, area: garage, exposed: false, state: 'on'}
  - name: Washing Machine Power
    id: sensor.washing_machine_power
    area: garage
    state: '412'
    attributes: {device_class: power, native_unit_of_measurement: W}
  - name: Office Light
    id: light.office_light
    area: office
    state: 'off'
    attributes:
      supported_color_modes: [brightness]
      brightness: 255
  - name: Desk Lamp
    id: light.desk_lamp
    area: office
    aliases: [reading light]
    state: 'off'
    attributes:
      supported_color_modes: [brightness]
      brightness: 255
  - {name: Printer, id: switch.printer, area: office, state: 'off'}
  - name: Office Blind
    id: cover.office_blind
    area: office
    state: open
    attributes:
      device_class: blind
      supported_features: [cover.CoverEntityFeature.OPEN, cover.CoverEntityFeature.CLOSE, cover.CoverEntityFeature.STOP,
        cover.CoverEntityFeature.SET_POSITION]
  - name: Office Temperature
    id: sensor.office_temperature
    area: office
    state: '22.4'
    attributes: {device_class: temperature, native_unit_of_measurement: °C}
  - name: Bedroom Light
    id: light.bedroom_light
    area: bedroom
    state: 'off'
    attributes:
      supported_color_modes: [brightness]
      brightness: 255
  - name: Bedside Lamp
    id: light.bedside_lamp
    area: bedroom
    state: 'off'
    attributes:
      supported_color_modes: [rgb]
      brightness: 255
      rgb_color: [255, 255, 255]
  - name: Ceiling Fan
    id: fan.ceiling_fan
    area: bedroom
    state: 'off'
    attributes:
      supported_features: [fan.FanEntityFeature.SET_SPEED]
  - name: Bedroom Blind
    id: cover.bedroom_blind
    area: bedroom
    state: closed
    attributes:
      device_class: blind
      supported_features: [cover.CoverEntityFeature.OPEN, cover.CoverEntityFeature.CLOSE, cover.CoverEntityFeature.STOP,
        cover.CoverEntityFeature.SET_POSITION]
  - name: Bedroom Temperature
    id: sensor.bedroom_temperature
    area: bedroom
    state: '18.9'
    attributes: {device_class: temperature, native_unit_of_measurement: °C}
  - name: Humidifier
    id: humidifier.humidifier
    area: bedroom
    state: 'off'
    attributes: {humidity: 45}
  - {name: Bathroom Light, id: light.bathroom_light, area: bathroom, state: 'off'}
  - {name: Towel Heater, id: switch.towel_heater, area: bathroom, state: 'off'}
  - name: Bathroom Humidity
    id: sensor.bathroom_humidity
    area: bathroom
    state: '63'
    attributes: {device_class: humidity, native_unit_of_measurement: '%'}
  - {name: Patio Light, id: light.patio_light, area: garden, state: 'off'}
  - name: Sprinkler
    id: valve.sprinkler
    area: garden
    state: closed
    attributes: {device_class: water}
  - {name: Back Door, id: lock.back_door, area: garden, state: locked}
  - name: Home Weather
    id: weather.home_weather
    state: cloudy
    attributes:
      native_temperature: 14
      native_temperature_unit: °C
      humidity: 71
      forecast:
        - {condition: cloudy, native_temperature: 16, native_templow: 9}
        - {condition: rainy, native_temperature: 12, native_templow: 7}
  - {name: Shopping List, id: todo.shopping_list}
  - {name: Chores, id: todo.chores}
  - {name: Family Calendar, id: calendar.family_calendar}
  - {name: Kitchen Satellite, id: assist_satellite.kitchen_satellite, device: kitchen_satellite}
  - {name: Office Satellite, id: assist_satellite.office_satellite, device: office_satellite}
