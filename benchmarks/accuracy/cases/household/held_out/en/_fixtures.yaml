# Model-labelled. The people are made up.
# A bungalow in Dunedin: Aroha, Callum and Gran. It is Wednesday 7 October 2026.
language: en
now: '2026-10-07 16:30'
time_zone: Pacific/Auckland
country: NZ
latitude: -45.9
longitude: 170.5
areas:
  - {id: kitchen, name: Kitchen}
  - {id: living, name: Lounge}
  - {id: bed, name: Back Bedroom}
  - {id: kid, name: Playroom}
  - {id: bath, name: Ensuite}
  - {id: utility, name: Wash House}
  - {id: garage, name: Carport}
  - {id: out, name: Deck}
  - {id: hall, name: Entry}
devices:
  - {id: kitchen_sat, name: Home Assistant Voice 294e65, area: kitchen}
  - {id: living_sat, name: Home Assistant Voice 0423f8, area: living}
  - {id: bed_sat, name: Home Assistant Voice 2fa3cb, area: bed}
  - {id: kid_sat, name: Home Assistant Voice 4bd748, area: kid}
  - {id: bath_sat, name: Home Assistant Voice 3688f1, area: bath}
  - {id: laundry, name: Haier Dryer, area: utility}
  - {id: dishwasher, name: F&P Dishwasher, area: kitchen}
  - {id: car, name: BYD Car, area: garage}
entities:
  - {id: assist_satellite.kitchen, name: Home Assistant Voice 294e65 Assist satellite, device: kitchen_sat}
  - {id: assist_satellite.living, name: Home Assistant Voice 0423f8 Assist satellite, device: living_sat}
  - {id: assist_satellite.bed, name: Home Assistant Voice 2fa3cb Assist satellite, device: bed_sat}
  - {id: assist_satellite.kid, name: Home Assistant Voice 4bd748 Assist satellite, device: kid_sat}
  - {id: assist_satellite.bath, name: Home Assistant Voice 3688f1 Assist satellite, device: bath_sat}
  - {id: light.kitchen, name: Bench Lights, area: kitchen, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.living, name: Lounge Downlights, area: living, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.lamp, name: LIFX Sofa Lamp, area: living, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.bed, name: Back Bedroom Pendant, area: bed, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.outside, name: Deck Lights, area: out, state: 'off'}
  - {id: light.hall, name: Entry Light, area: hall, state: 'off'}
  - {id: media_player.tv, name: Panasonic Viera TV, area: living, state: 'off', attributes: {device_class: tv, volume_level: 0.3, supported_features: 21949, source_list: [HDMI 1, Netflix], source: HDMI 1}}
  - {id: media_player.kitchen, name: Kitchen HomePod, area: kitchen, state: paused, attributes: {device_class: speaker, volume_level: 0.3, media_title: Royals, media_artist: Lorde, supported_features: 5034557, shuffle: false, repeat: 'off'}}
  - {id: media_player.second, name: Bedroom WiiM Speaker, area: bed, state: idle, attributes: {device_class: speaker, volume_level: 0.3, supported_features: 5034557, shuffle: false, repeat: 'off'}}
  - {id: cover.gate, name: Side Gate, area: out, state: closed, attributes: {device_class: gate, supported_features: 11}}
  - {id: lock.door, name: Schlage Entry Door, area: hall, state: locked}
  - {id: binary_sensor.window, name: Playroom Window Sensor, area: kid, state: 'off', attributes: {device_class: window}}
  - {id: fan.room, name: Pedestal Fan, area: bed, state: 'off', attributes: {supported_features: 1}}
  - {id: sensor.temperature, name: Playroom Temperature, area: kid, state: '19.5', attributes: {device_class: temperature, unit_of_measurement: °C}}
  - {id: binary_sensor.dryer, name: Haier Dryer Running, device: laundry, state: 'on', attributes: {device_class: running}}
  - {id: sensor.dryer_left, name: Haier Dryer Time remaining, device: laundry, state: '52', attributes: {device_class: duration, unit_of_measurement: min}}
  - {id: sensor.dryer_power, name: Haier Dryer Power draw, device: laundry, state: '640', attributes: {device_class: power, unit_of_measurement: W}}
  - {id: sensor.dishwasher, name: F&P Dishwasher Machine state, device: dishwasher, state: running}
  - {id: sensor.dishwasher_left, name: F&P Dishwasher Remaining, device: dishwasher, state: '26', attributes: {device_class: duration, unit_of_measurement: min}}
  - {id: sensor.car_battery, name: BYD Car State of charge, device: car, state: '41', attributes: {device_class: battery, unit_of_measurement: '%'}}
  - {id: sensor.car_range, name: BYD Car Estimated range, device: car, state: '164', attributes: {device_class: distance, unit_of_measurement: km}}
  - {id: person.aroha, name: Aroha, state: not_home}
  - {id: person.callum, name: Callum, state: home}
  - {id: weather.home, name: Met.no, state: rainy, attributes: {native_temperature: 9, native_temperature_unit: °C, humidity: 70, forecast: [{condition: rainy, native_temperature: 12, native_templow: 5}, {condition: sunny, native_temperature: 14, native_templow: 4}]}}
  - {id: sun.sun, name: Sun}
  - {id: todo.shopping, name: Groceries, attributes: {todo_items: [Kumara]}}
  - {id: calendar.family, name: Household, attributes: {events: [{summary: Netball, start: '2026-10-07 18:00', end: '2026-10-07 19:00'}]}}
