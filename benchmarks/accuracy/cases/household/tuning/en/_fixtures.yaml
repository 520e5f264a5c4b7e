# Model-labelled. The people are made up.
# A house in Leicester: Priya, Owen and Milo (10). It is Tuesday 17 November 2026.
language: en
now: '2026-11-17 16:30'
time_zone: Europe/London
country: GB
latitude: 52.6
longitude: -1.1
areas:
  - {id: kitchen, name: Kitchen}
  - {id: living, name: Living Room}
  - {id: bed, name: Bedroom}
  - {id: kid, name: Nursery}
  - {id: bath, name: Bathroom}
  - {id: utility, name: Laundry}
  - {id: garage, name: Garage}
  - {id: out, name: Porch}
  - {id: hall, name: Hallway}
devices:
  - {id: kitchen_sat, name: Home Assistant Voice 2fd138, area: kitchen}
  - {id: living_sat, name: Home Assistant Voice e7f9c4, area: living}
  - {id: bed_sat, name: Home Assistant Voice b7fd3e, area: bed}
  - {id: kid_sat, name: Home Assistant Voice d389bd, area: kid}
  - {id: bath_sat, name: Home Assistant Voice 4a163c, area: bath}
  - {id: laundry, name: Bosch Washing Machine, area: utility}
  - {id: dishwasher, name: Dishwasher, area: kitchen}
  - {id: car, name: Leaf Car, area: garage}
entities:
  - {id: assist_satellite.kitchen, name: Home Assistant Voice 2fd138 Assist satellite, device: kitchen_sat}
  - {id: assist_satellite.living, name: Home Assistant Voice e7f9c4 Assist satellite, device: living_sat}
  - {id: assist_satellite.bed, name: Home Assistant Voice b7fd3e Assist satellite, device: bed_sat}
  - {id: assist_satellite.kid, name: Home Assistant Voice d389bd Assist satellite, device: kid_sat}
  - {id: assist_satellite.bath, name: Home Assistant Voice 4a163c Assist satellite, device: bath_sat}
  - {id: light.kitchen, name: Kitchen Ceiling, area: kitchen, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.living, name: Living Room Light, area: living, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.lamp, name: Corner Lamp, area: living, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.bed, name: Bedroom Light, area: bed, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.outside, name: Porch Light, area: out, state: 'off'}
  - {id: light.hall, name: Hallway Light, area: hall, state: 'off'}
  - {id: media_player.tv, name: Toshiba TV, area: living, state: 'off', attributes: {device_class: tv, volume_level: 0.3, supported_features: 21949, source_list: [HDMI 1, Netflix], source: HDMI 1}}
  - {id: media_player.kitchen, name: Kitchen Speaker, area: kitchen, state: paused, attributes: {device_class: speaker, volume_level: 0.3, media_title: Valerie, media_artist: Amy Winehouse, supported_features: 5034557, shuffle: false, repeat: 'off'}}
  - {id: media_player.second, name: Living Room Speaker, area: living, state: idle, attributes: {device_class: speaker, volume_level: 0.3, supported_features: 5034557, shuffle: false, repeat: 'off'}}
  - {id: cover.garage, name: Meross Garage Door, area: garage, state: closed, attributes: {device_class: garage, supported_features: 11}}
  - {id: lock.door, name: Front Door, area: hall, state: locked}
  - {id: binary_sensor.window, name: Bathroom Window, area: bath, state: 'off', attributes: {device_class: window}}
  - {id: fan.room, name: Bedroom Fan, area: bed, state: 'off', attributes: {supported_features: 1}}
  - {id: sensor.temperature, name: Nursery Temperature, area: kid, state: '19.5', attributes: {device_class: temperature, unit_of_measurement: °C}}
  - {id: sensor.washer, name: Bosch Washing Machine Operation state, device: laundry, state: run, attributes: {device_class: enum, options: [ready, run, pause, finished]}}
  - {id: sensor.washer_left, name: Bosch Washing Machine Remaining time, device: laundry, state: '37', attributes: {device_class: duration, unit_of_measurement: min}}
  - {id: sensor.washer_power, name: Bosch Washing Machine Power, device: laundry, state: '640', attributes: {device_class: power, unit_of_measurement: W}}
  - {id: sensor.dishwasher, name: Dishwasher Status, device: dishwasher, state: running}
  - {id: sensor.dishwasher_left, name: Dishwasher Time left, device: dishwasher, state: '18', attributes: {device_class: duration, unit_of_measurement: min}}
  - {id: sensor.car_battery, name: Leaf Car Battery level, device: car, state: '58', attributes: {device_class: battery, unit_of_measurement: '%'}}
  - {id: sensor.car_range, name: Leaf Car Range, device: car, state: '233', attributes: {device_class: distance, unit_of_measurement: km}}
  - {id: person.priya, name: Priya, state: home}
  - {id: person.owen, name: Owen, state: not_home}
  - {id: weather.home, name: Met.no, state: rainy, attributes: {native_temperature: 9, native_temperature_unit: °C, humidity: 70, forecast: [{condition: rainy, native_temperature: 12, native_templow: 5}, {condition: sunny, native_temperature: 14, native_templow: 4}]}}
  - {id: sun.sun, name: Sun}
  - {id: todo.shopping, name: Shopping List, attributes: {todo_items: [Rice]}}
  - {id: calendar.family, name: Family Calendar, attributes: {events: [{summary: Piano lesson, start: '2026-11-17 18:00', end: '2026-11-17 19:00'}]}}
