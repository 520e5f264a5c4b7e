# These cases are model-labelled. Kept aside from tuning: look only at the score.
# A narrow town house on three floors.
floors:
  - name: Basement
    id: basement
    aliases:
      - Cellar
  - name: Street Level
    id: street_level
  - name: Top Floor
    id: top_floor
    aliases:
      - Upstairs
areas:
  - name: Utility Room
    id: utility_room
    floor: basement
    aliases:
      - Laundry
  - name: Music Room
    id: music_room
    floor: basement
  - name: Entrance
    id: entrance
    floor: street_level
  - name: Kitchen
    id: kitchen
    floor: street_level
  - name: Sitting Room
    id: sitting_room
    floor: street_level
    aliases:
      - Front room
  - name: Main Bedroom
    id: main_bedroom
    floor: top_floor
  - name: Nursery
    id: nursery
    floor: top_floor
    aliases:
      - Baby's room
  - name: Courtyard
    id: courtyard
devices:
  - name: Sitting Room Voice
    id: sitting_room_voice
    area: sitting_room
  - name: Nursery Voice
    id: nursery_voice
    area: nursery
entities:
  - name: Utility Batten
    id: light.utility_batten
    area: utility_room
    state: 'off'
  - name: Mains Stopcock
    id: valve.mains_stopcock
    area: utility_room
    aliases:
      - main water valve
    state: open
    attributes:
      device_class: water
  - name: Sump Pump
    id: switch.sump_pump
    area: utility_room
    exposed: false
    state: 'on'
  - name: Dryer Time Remaining
    id: sensor.dryer_time_remaining
    area: utility_room
    state: '37'
    attributes:
      device_class: duration
      native_unit_of_measurement: min
  - name: Piano Lamp
    id: light.piano_lamp
    area: music_room
    state: 'off'
    attributes:
      supported_color_modes:
        - brightness
      brightness: 255
  - name: Guitar Amp
    id: switch.guitar_amp
    area: music_room
    state: 'off'
  - name: Street Door
    id: lock.street_door
    area: entrance
    aliases:
      - front door
    state: locked
  - name: Island Pendants
    id: light.island_pendants
    area: kitchen
    state: 'off'
    attributes:
      supported_color_modes:
        - brightness
      brightness: 255
  - name: Cooker Hood
    id: fan.cooker_hood
    area: kitchen
    state: 'off'
    attributes:
      supported_features:
        - fan.FanEntityFeature.SET_SPEED
  - name: Espresso Machine
    id: switch.espresso_machine
    area: kitchen
    aliases:
      - Gaggia
    state: 'off'
  - name: Arc Lamp
    id: light.arc_lamp
    area: sitting_room
    state: 'off'
    attributes:
      supported_color_modes:
        - brightness
      brightness: 255
  - name: Alcove Glow
    id: light.alcove_glow
    area: sitting_room
    state: 'off'
    attributes:
      supported_color_modes:
        - rgb
      brightness: 255
      rgb_color:
        - 255
        - 255
        - 255
  - name: Bay Shutters
    id: cover.bay_shutters
    area: sitting_room
    state: open
    attributes:
      device_class: shutter
      supported_features:
        - cover.CoverEntityFeature.OPEN
        - cover.CoverEntityFeature.CLOSE
        - cover.CoverEntityFeature.STOP
        - cover.CoverEntityFeature.SET_POSITION
  - name: Bookshelf Stereo
    id: media_player.bookshelf_stereo
    area: sitting_room
    aliases:
      - hi-fi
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
  - name: Central Heating
    id: climate.central_heating
    area: sitting_room
    aliases:
      - thermostat
    state: heat
    attributes:
      current_temperature: 18.5
      temperature: 19
  - name: Wardrobe Spots
    id: light.wardrobe_spots
    area: main_bedroom
    state: 'off'
    attributes:
      supported_color_modes:
        - brightness
      brightness: 255
  - name: Skylight Blind
    id: cover.skylight_blind
    area: main_bedroom
    state: closed
    attributes:
      device_class: blind
      supported_features:
        - cover.CoverEntityFeature.OPEN
        - cover.CoverEntityFeature.CLOSE
        - cover.CoverEntityFeature.STOP
        - cover.CoverEntityFeature.SET_POSITION
  - name: Moon Lamp
    id: light.moon_lamp
    area: nursery
    aliases:
      - night light
    state: 'off'
    attributes:
      supported_color_modes:
        - brightness
      brightness: 255
  - name: Blackout Blind
    id: cover.blackout_blind
    area: nursery
    state: open
    attributes:
      device_class: blind
      supported_features:
        - cover.CoverEntityFeature.OPEN
        - cover.CoverEntityFeature.CLOSE
        - cover.CoverEntityFeature.STOP
        - cover.CoverEntityFeature.SET_POSITION
  - name: Nursery Humidifier
    id: humidifier.nursery_humidifier
    area: nursery
    state: 'on'
    attributes:
      humidity: 40
  - name: Nursery Temperature
    id: sensor.nursery_temperature
    area: nursery
    state: '17.6'
    attributes:
      device_class: temperature
      native_unit_of_measurement: °C
  - name: Bike Store
    id: lock.bike_store
    area: courtyard
    state: locked
  - name: Groceries
    id: todo.groceries
    attributes:
      todo_items:
        - Leeks
        - Rye bread
