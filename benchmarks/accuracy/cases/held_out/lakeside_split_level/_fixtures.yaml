# These cases are model-labelled. Kept aside from tuning: look only at the score.
# A North American family house by a lake.
floors:
  - name: Main Level
    id: main_level
    aliases:
      - Main floor
  - name: Upper Level
    id: upper_level
    aliases:
      - Upstairs
  - name: Lower Level
    id: lower_level
    aliases:
      - Downstairs
areas:
  - name: Great Room
    id: great_room
    floor: main_level
    aliases:
      - Family room
  - name: Foyer
    id: foyer
    floor: main_level
  - name: Sunroom
    id: sunroom
    floor: main_level
  - name: Primary Suite
    id: primary_suite
    floor: upper_level
    aliases:
      - Master bedroom
  - name: Priya's Room
    id: priyas_room
    floor: upper_level
  - name: Den
    id: den
    floor: lower_level
    aliases:
      - TV room
  - name: Garage
    id: garage
    floor: lower_level
  - name: Deck
    id: deck
devices:
  - name: Nightstand Puck
    id: nightstand_puck
    area: primary_suite
  - name: Den Puck
    id: den_puck
    area: den
entities:
  - name: Mantel Lights
    id: light.mantel_lights
    area: great_room
    state: 'off'
    attributes:
      supported_color_modes:
        - brightness
      brightness: 255
  - name: Fish Tank Heater
    id: switch.fish_tank_heater
    area: great_room
    state: 'on'
  - name: Robot Vacuum
    id: vacuum.robot_vacuum
    area: great_room
    aliases:
      - Dustin
    state: docked
    attributes:
      supported_features:
        - vacuum.VacuumEntityFeature.START
        - vacuum.VacuumEntityFeature.RETURN_HOME
        - vacuum.VacuumEntityFeature.STATE
  - name: Entry Deadbolt
    id: lock.entry_deadbolt
    area: foyer
    aliases:
      - front door
    state: locked
  - name: Foyer Lantern
    id: light.foyer_lantern
    area: foyer
    state: 'off'
  - name: East Shade
    id: cover.east_shade
    area: sunroom
    state: open
    attributes:
      device_class: shade
      supported_features:
        - cover.CoverEntityFeature.OPEN
        - cover.CoverEntityFeature.CLOSE
        - cover.CoverEntityFeature.STOP
        - cover.CoverEntityFeature.SET_POSITION
  - name: West Shade
    id: cover.west_shade
    area: sunroom
    state: open
    attributes:
      device_class: shade
      supported_features:
        - cover.CoverEntityFeature.OPEN
        - cover.CoverEntityFeature.CLOSE
        - cover.CoverEntityFeature.STOP
        - cover.CoverEntityFeature.SET_POSITION
  - name: Sunroom Fan
    id: fan.sunroom_fan
    area: sunroom
    state: 'off'
    attributes:
      supported_features:
        - fan.FanEntityFeature.SET_SPEED
  - name: Headboard Light
    id: light.headboard_light
    area: primary_suite
    state: 'off'
    attributes:
      supported_color_modes:
        - brightness
      brightness: 255
  - name: Tower Fan
    id: fan.tower_fan
    area: primary_suite
    state: 'off'
    attributes:
      supported_features:
        - fan.FanEntityFeature.SET_SPEED
  - name: Suite Drapes
    id: cover.suite_drapes
    area: primary_suite
    state: open
    attributes:
      device_class: curtain
      supported_features:
        - cover.CoverEntityFeature.OPEN
        - cover.CoverEntityFeature.CLOSE
        - cover.CoverEntityFeature.STOP
        - cover.CoverEntityFeature.SET_POSITION
  - name: Priya's LED Strip
    id: light.priyas_led_strip
    area: priyas_room
    state: 'off'
    attributes:
      supported_color_modes:
        - rgb
      brightness: 255
      rgb_color:
        - 255
        - 255
        - 255
  - name: Den TV
    id: media_player.den_tv
    area: den
    aliases:
      - big screen
    state: playing
    attributes:
      device_class: tv
      volume_level: 0.45
      media_track: 3
      supported_features:
        - media_player.MediaPlayerEntityFeature.TURN_ON
        - media_player.MediaPlayerEntityFeature.TURN_OFF
        - media_player.MediaPlayerEntityFeature.PLAY
        - media_player.MediaPlayerEntityFeature.PAUSE
        - media_player.MediaPlayerEntityFeature.VOLUME_SET
        - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
        - media_player.MediaPlayerEntityFeature.NEXT_TRACK
        - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
  - name: Den Cans
    id: light.den_cans
    area: den
    aliases:
      - recessed lights
    state: 'off'
    attributes:
      supported_color_modes:
        - brightness
      brightness: 255
  - name: Pinball Machine
    id: switch.pinball_machine
    area: den
    state: 'off'
  - name: Left Garage Door
    id: cover.left_garage_door
    area: garage
    state: closed
    attributes:
      device_class: garage
      supported_features:
        - cover.CoverEntityFeature.OPEN
        - cover.CoverEntityFeature.CLOSE
        - cover.CoverEntityFeature.STOP
  - name: Right Garage Door
    id: cover.right_garage_door
    area: garage
    state: closed
    attributes:
      device_class: garage
      supported_features:
        - cover.CoverEntityFeature.OPEN
        - cover.CoverEntityFeature.CLOSE
        - cover.CoverEntityFeature.STOP
  - name: Car Battery
    id: sensor.car_battery
    area: garage
    state: '64'
    attributes:
      device_class: battery
      native_unit_of_measurement: '%'
  - name: Gas Shutoff
    id: valve.gas_shutoff
    area: garage
    exposed: false
    state: closed
    attributes:
      device_class: gas
  - name: String Lights
    id: light.string_lights
    area: deck
    state: 'off'
  - name: Deck Slider Lock
    id: lock.deck_slider_lock
    area: deck
    state: locked
  - name: Sunroom Window
    id: binary_sensor.sunroom_window
    area: sunroom
    state: 'off'
    attributes:
      device_class: window
  - name: Hardware Store List
    id: todo.hardware_store_list
    attributes:
      todo_items:
        - Deck stain
