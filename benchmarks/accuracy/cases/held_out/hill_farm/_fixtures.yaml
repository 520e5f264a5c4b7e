# These cases are model-labelled. Kept aside from tuning: look only at the score.
# A farmhouse with a yard and outbuildings.
floors:
  - name: Ground Floor
    id: ground_floor
    aliases:
      - Downstairs
  - name: First Floor
    id: first_floor
    aliases:
      - Upstairs
areas:
  - name: Boot Room
    id: boot_room
    floor: ground_floor
    aliases:
      - Mud room
  - name: Farmhouse Kitchen
    id: farmhouse_kitchen
    floor: ground_floor
    aliases:
      - Kitchen
  - name: Dining Room
    id: dining_room
    floor: ground_floor
  - name: Landing
    id: landing
    floor: first_floor
  - name: Spare Room
    id: spare_room
    floor: first_floor
    aliases:
      - Guest room
  - name: Workshop
    id: workshop
  - name: Yard
    id: yard
  - name: Polytunnel
    id: polytunnel
  - name: Orchard
    id: orchard
devices:
  - name: Dresser Speaker
    id: dresser_speaker
    area: farmhouse_kitchen
  - name: Bench Speaker
    id: bench_speaker
    area: workshop
entities:
  - name: Boot Room Bulkhead
    id: light.boot_room_bulkhead
    area: boot_room
    state: 'off'
  - name: Boot Room Door
    id: lock.boot_room_door
    area: boot_room
    state: locked
  - name: Medicine Safe
    id: lock.medicine_safe
    area: boot_room
    exposed: false
    state: locked
  - name: Beam Spotlights
    id: light.beam_spotlights
    area: farmhouse_kitchen
    state: 'off'
    attributes:
      supported_color_modes:
        - brightness
      brightness: 255
  - name: Kitchen Radio
    id: media_player.kitchen_radio
    area: farmhouse_kitchen
    state: playing
    attributes:
      device_class: speaker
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
  - name: Chandelier
    id: light.chandelier
    area: dining_room
    state: 'off'
    attributes:
      supported_color_modes:
        - brightness
      brightness: 255
  - name: Dining Room Curtains
    id: cover.dining_room_curtains
    area: dining_room
    state: open
    attributes:
      device_class: curtain
      supported_features:
        - cover.CoverEntityFeature.OPEN
        - cover.CoverEntityFeature.CLOSE
        - cover.CoverEntityFeature.STOP
        - cover.CoverEntityFeature.SET_POSITION
  - name: Landing Sconces
    id: light.landing_sconces
    area: landing
    state: 'off'
    attributes:
      supported_color_modes:
        - brightness
      brightness: 255
  - name: Spare Room Lamp
    id: light.spare_room_lamp
    area: spare_room
    state: 'off'
    attributes:
      supported_color_modes:
        - brightness
      brightness: 255
  - name: Electric Blanket
    id: switch.electric_blanket
    area: spare_room
    state: 'off'
  - name: Spare Room Radiator
    id: climate.spare_room_radiator
    area: spare_room
    state: heat
    attributes:
      current_temperature: 14
      temperature: 17
  - name: Bench Light
    id: light.bench_light
    area: workshop
    state: 'off'
  - name: Dust Extractor
    id: fan.dust_extractor
    area: workshop
    state: 'off'
    attributes:
      supported_features:
        - fan.FanEntityFeature.SET_SPEED
  - name: Workshop Door
    id: lock.workshop_door
    area: workshop
    state: locked
  - name: Yard Floodlight
    id: light.yard_floodlight
    area: yard
    aliases:
      - security light
    state: 'off'
  - name: Lane Gate
    id: cover.lane_gate
    area: yard
    aliases:
      - main gate
    state: closed
    attributes:
      device_class: gate
      supported_features:
        - cover.CoverEntityFeature.OPEN
        - cover.CoverEntityFeature.CLOSE
        - cover.CoverEntityFeature.STOP
  - name: Coop Hatch
    id: cover.coop_hatch
    area: yard
    aliases:
      - chicken door
    state: closed
    attributes:
      device_class: door
      supported_features:
        - cover.CoverEntityFeature.OPEN
        - cover.CoverEntityFeature.CLOSE
        - cover.CoverEntityFeature.STOP
  - name: Oil Tank Level
    id: sensor.oil_tank_level
    area: yard
    state: '28'
    attributes:
      native_unit_of_measurement: '%'
  - name: Drip Line
    id: valve.drip_line
    area: polytunnel
    aliases:
      - tomato watering
    state: closed
    attributes:
      device_class: water
  - name: Trough Valve
    id: valve.trough_valve
    area: yard
    state: closed
    attributes:
      device_class: water
  - name: Orchard Mower
    id: lawn_mower.orchard_mower
    area: orchard
    aliases:
      - Shaun
    state: docked
    attributes:
      supported_features:
        - lawn_mower.LawnMowerEntityFeature.START_MOWING
        - lawn_mower.LawnMowerEntityFeature.DOCK
  - name: Hill Weather
    id: weather.hill_weather
    state: fog
    attributes:
      native_temperature: 6
      native_temperature_unit: °C
      humidity: 94
  - name: Farm Jobs
    id: todo.farm_jobs
    attributes:
      todo_items:
        - Order hay
        - Mend the stile
        - Sharpen the chainsaw
  - name: Farm Diary
    id: calendar.farm_diary
    attributes:
      events:
        - summary: Farrier
          start: 2025-09-17 11:00+00:00
          end: 2025-09-17 12:00+00:00
        - summary: Livestock auction
          start: 2025-09-27 11:00+00:00
          end: 2025-09-27 13:00+00:00
