# A flat whose devices have short names that repeat from room to room.
areas:
  - {name: Lounge, id: lounge}
  - {name: Kitchen, id: kitchen}
  - {name: Master Bedroom, id: master_bedroom}
  - {name: Guest Bedroom, id: guest_bedroom}
  - {name: Entrance, id: entrance}
  - {name: Balcony, id: balcony}
devices:
  - {name: Lounge Satellite, id: lounge_satellite, area: lounge}
  - {name: Master Bedroom Satellite, id: master_bedroom_satellite, area: master_bedroom}
entities:
  - name: Ceiling Light
    id: light.lounge_ceiling
    area: lounge
    state: 'off'
    attributes:
      supported_color_modes: [brightness]
      brightness: 255
  - name: Ceiling Light
    id: light.master_ceiling
    area: master_bedroom
    state: 'off'
    attributes:
      supported_color_modes: [brightness]
      brightness: 255
  - name: Ceiling Light
    id: light.guest_ceiling
    area: guest_bedroom
    state: 'off'
    attributes:
      supported_color_modes: [brightness]
      brightness: 255
  - name: Mia's Lamp
    id: light.mia_s_lamp
    area: guest_bedroom
    state: 'off'
    attributes:
      supported_color_modes: [rgb]
      brightness: 255
      rgb_color: [255, 255, 255]
  - name: Island Pendants
    id: light.island_pendants
    area: kitchen
    state: 'off'
    attributes:
      supported_color_modes: [brightness]
      brightness: 255
  - {name: Fairy Lights, id: switch.fairy_lights, area: balcony, state: 'off'}
  - {name: Kettle, id: switch.kettle, area: kitchen, state: 'off'}
  - name: Sonos
    id: media_player.sonos
    area: kitchen
    state: playing
    attributes:
      device_class: speaker
      volume_level: 0.4
      supported_features: [media_player.MediaPlayerEntityFeature.TURN_ON, media_player.MediaPlayerEntityFeature.TURN_OFF,
        media_player.MediaPlayerEntityFeature.PLAY, media_player.MediaPlayerEntityFeature.PAUSE, media_player.MediaPlayerEntityFeature.VOLUME_SET,
        media_player.MediaPlayerEntityFeature.VOLUME_MUTE, media_player.MediaPlayerEntityFeature.NEXT_TRACK,
        media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK]
  - name: Big Screen
    id: media_player.big_screen
    area: lounge
    state: 'off'
    attributes:
      device_class: tv
      volume_level: 0.4
      supported_features: [media_player.MediaPlayerEntityFeature.TURN_ON, media_player.MediaPlayerEntityFeature.TURN_OFF,
        media_player.MediaPlayerEntityFeature.PLAY, media_player.MediaPlayerEntityFeature.PAUSE, media_player.MediaPlayerEntityFeature.VOLUME_SET,
        media_player.MediaPlayerEntityFeature.VOLUME_MUTE, media_player.MediaPlayerEntityFeature.NEXT_TRACK,
        media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK]
  - name: Shades
    id: cover.shades
    area: lounge
    state: closed
    attributes:
      device_class: shade
      supported_features: [cover.CoverEntityFeature.OPEN, cover.CoverEntityFeature.CLOSE, cover.CoverEntityFeature.STOP,
        cover.CoverEntityFeature.SET_POSITION]
  - name: Awning
    id: cover.awning
    area: balcony
    state: closed
    attributes:
      device_class: awning
      supported_features: [cover.CoverEntityFeature.OPEN, cover.CoverEntityFeature.CLOSE, cover.CoverEntityFeature.STOP,
        cover.CoverEntityFeature.SET_POSITION]
  - {name: Nuki, id: lock.nuki, area: entrance, state: locked}
  - name: Air Conditioner
    id: climate.air_conditioner
    area: master_bedroom
    state: cool
    attributes: {current_temperature: 26, temperature: 24}
  - name: Extractor
    id: fan.extractor
    area: kitchen
    state: 'off'
    attributes:
      supported_features: [fan.FanEntityFeature.SET_SPEED]
  - name: Nuki Battery
    id: sensor.nuki_battery
    area: entrance
    state: '34'
    attributes: {device_class: battery, native_unit_of_measurement: '%'}
  - name: Balcony Door
    id: binary_sensor.balcony_door
    area: balcony
    state: 'on'
    attributes: {device_class: door}
  - name: Groceries
    id: todo.groceries
    attributes:
      todo_items: [Oat milk, Lemons]
  - {name: Lounge Satellite, id: assist_satellite.lounge_satellite, device: lounge_satellite}
  - {name: Master Bedroom Satellite, id: assist_satellite.master_bedroom_satellite, device: master_bedroom_satellite}
