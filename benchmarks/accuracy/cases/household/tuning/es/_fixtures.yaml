# Model-labelled. The people are made up.
# A house in Zaragoza: Nuria, Andrés and abuela Pilar. It is Tuesday 17 November 2026.
language: es
now: '2026-11-17 16:30'
time_zone: Europe/Madrid
country: ES
latitude: 41.6
longitude: -0.9
areas:
  - {id: kitchen, name: Cocina}
  - {id: living, name: Salón}
  - {id: bed, name: Dormitorio}
  - {id: kid, name: Cuarto del bebé}
  - {id: bath, name: Baño}
  - {id: utility, name: Lavadero}
  - {id: garage, name: Garaje}
  - {id: out, name: Porche}
  - {id: hall, name: Pasillo}
devices:
  - {id: kitchen_sat, name: Home Assistant Voice 03ae18, area: kitchen}
  - {id: living_sat, name: Home Assistant Voice f474bb, area: living}
  - {id: bed_sat, name: Home Assistant Voice ea99e7, area: bed}
  - {id: kid_sat, name: Home Assistant Voice 8eed64, area: kid}
  - {id: bath_sat, name: Home Assistant Voice 6f2128, area: bath}
  - {id: laundry, name: Lavadora Balay, area: utility}
  - {id: dishwasher, name: Lavavajillas, area: kitchen}
  - {id: car, name: Coche Zoe, area: garage}
entities:
  - {id: assist_satellite.kitchen, name: Home Assistant Voice 03ae18 Assist satellite, device: kitchen_sat}
  - {id: assist_satellite.living, name: Home Assistant Voice f474bb Assist satellite, device: living_sat}
  - {id: assist_satellite.bed, name: Home Assistant Voice ea99e7 Assist satellite, device: bed_sat}
  - {id: assist_satellite.kid, name: Home Assistant Voice 8eed64 Assist satellite, device: kid_sat}
  - {id: assist_satellite.bath, name: Home Assistant Voice 6f2128 Assist satellite, device: bath_sat}
  - {id: light.kitchen, name: Luz de la cocina, area: kitchen, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.living, name: Luz del salón, area: living, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.lamp, name: Lámpara de pie, area: living, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.bed, name: Luz del dormitorio, area: bed, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.outside, name: Luz del porche, area: out, state: 'off'}
  - {id: light.hall, name: Luz del pasillo, area: hall, state: 'off'}
  - {id: media_player.tv, name: Televisor LG, area: living, aliases: [tele], state: 'off', attributes: {device_class: tv, volume_level: 0.3, supported_features: 21949, source_list: [HDMI 1, Netflix], source: HDMI 1}}
  - {id: media_player.kitchen, name: Altavoz cocina, area: kitchen, state: paused, attributes: {device_class: speaker, volume_level: 0.3, media_title: Mediterráneo, media_artist: Joan Manuel Serrat, supported_features: 5034557, shuffle: false, repeat: 'off'}}
  - {id: media_player.second, name: Altavoz salón, area: living, state: idle, attributes: {device_class: speaker, volume_level: 0.3, supported_features: 5034557, shuffle: false, repeat: 'off'}}
  - {id: cover.garage, name: Puerta del garaje, area: garage, state: closed, attributes: {device_class: garage, supported_features: 11}}
  - {id: lock.door, name: Puerta principal, area: hall, state: locked}
  - {id: binary_sensor.window, name: Ventana del baño, area: bath, state: 'off', attributes: {device_class: window}}
  - {id: fan.room, name: Ventilador, area: bed, state: 'off', attributes: {supported_features: 1}}
  - {id: sensor.temperature, name: Temperatura cuarto del bebé, area: kid, state: '19.5', attributes: {device_class: temperature, unit_of_measurement: °C}}
  - {id: sensor.washer, name: Lavadora Balay Estado, device: laundry, state: run, attributes: {device_class: enum, options: [ready, run, pause, finished]}}
  - {id: sensor.washer_left, name: Lavadora Balay Tiempo restante, device: laundry, state: '37', attributes: {device_class: duration, unit_of_measurement: min}}
  - {id: sensor.washer_power, name: Lavadora Balay Potencia, device: laundry, state: '640', attributes: {device_class: power, unit_of_measurement: W}}
  - {id: sensor.dishwasher, name: Lavavajillas Estado, device: dishwasher, state: running}
  - {id: sensor.dishwasher_left, name: Lavavajillas Tiempo restante, device: dishwasher, state: '18', attributes: {device_class: duration, unit_of_measurement: min}}
  - {id: sensor.car_battery, name: Coche Zoe Batería, device: car, state: '58', attributes: {device_class: battery, unit_of_measurement: '%'}}
  - {id: sensor.car_range, name: Coche Zoe Autonomía, device: car, state: '233', attributes: {device_class: distance, unit_of_measurement: km}}
  - {id: person.nuria, name: Nuria, state: home}
  - {id: person.andres, name: Andrés, state: not_home}
  - {id: weather.home, name: Met.no, state: rainy, attributes: {native_temperature: 9, native_temperature_unit: °C, humidity: 70, forecast: [{condition: rainy, native_temperature: 12, native_templow: 5}, {condition: sunny, native_temperature: 14, native_templow: 4}]}}
  - {id: sun.sun, name: Sun}
  - {id: todo.shopping, name: Lista de la compra, attributes: {todo_items: [Garbanzos]}}
  - {id: calendar.family, name: Calendario familiar, attributes: {events: [{summary: Pediatra, start: '2026-11-17 18:00', end: '2026-11-17 19:00'}]}}
