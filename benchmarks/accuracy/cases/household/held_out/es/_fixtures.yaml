# Model-labelled. The people are made up.
# A house in Puebla: Ximena, Rafa and Don Chuy. It is Wednesday 7 October 2026.
language: es
now: '2026-10-07 16:30'
time_zone: America/Mexico_City
country: MX
latitude: 19.0
longitude: -98.2
areas:
  - {id: kitchen, name: Cocina}
  - {id: living, name: Sala}
  - {id: bed, name: Recámara}
  - {id: kid, name: Estudio}
  - {id: bath, name: Baño de arriba}
  - {id: utility, name: Cuarto de lavado}
  - {id: garage, name: Cochera}
  - {id: out, name: Patio}
  - {id: hall, name: Entrada}
devices:
  - {id: kitchen_sat, name: Home Assistant Voice da4e52, area: kitchen}
  - {id: living_sat, name: Home Assistant Voice db7b64, area: living}
  - {id: bed_sat, name: Home Assistant Voice b2d9d1, area: bed}
  - {id: kid_sat, name: Home Assistant Voice d6ad52, area: kid}
  - {id: bath_sat, name: Home Assistant Voice ebecf1, area: bath}
  - {id: laundry, name: Secadora Mabe, area: utility}
  - {id: dishwasher, name: Lavavajillas Teka, area: kitchen}
  - {id: car, name: Carro Bolt, area: garage}
entities:
  - {id: assist_satellite.kitchen, name: Home Assistant Voice da4e52 Assist satellite, device: kitchen_sat}
  - {id: assist_satellite.living, name: Home Assistant Voice db7b64 Assist satellite, device: living_sat}
  - {id: assist_satellite.bed, name: Home Assistant Voice b2d9d1 Assist satellite, device: bed_sat}
  - {id: assist_satellite.kid, name: Home Assistant Voice d6ad52 Assist satellite, device: kid_sat}
  - {id: assist_satellite.bath, name: Home Assistant Voice ebecf1 Assist satellite, device: bath_sat}
  - {id: light.kitchen, name: Focos cocina, area: kitchen, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.living, name: Plafón sala, area: living, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.lamp, name: Lámpara del sillón, area: living, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.bed, name: Foco recámara, area: bed, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.outside, name: Luz del patio, area: out, state: 'off'}
  - {id: light.hall, name: Luz de la entrada, area: hall, state: 'off'}
  - {id: media_player.tv, name: Roku TV, area: living, aliases: [tele], state: 'off', attributes: {device_class: tv, volume_level: 0.3, supported_features: 21949, source_list: [HDMI 1, Netflix], source: HDMI 1}}
  - {id: media_player.kitchen, name: Bocina cocina, area: kitchen, state: paused, attributes: {device_class: speaker, volume_level: 0.3, media_title: Hasta la raíz, media_artist: Natalia Lafourcade, supported_features: 5034557, shuffle: false, repeat: 'off'}}
  - {id: media_player.second, name: Bocina recámara, area: bed, state: idle, attributes: {device_class: speaker, volume_level: 0.3, supported_features: 5034557, shuffle: false, repeat: 'off'}}
  - {id: cover.gate, name: Portón, area: out, state: closed, attributes: {device_class: gate, supported_features: 11}}
  - {id: lock.door, name: Cerradura entrada, area: hall, state: locked}
  - {id: binary_sensor.window, name: Ventana del estudio, area: kid, state: 'off', attributes: {device_class: window}}
  - {id: fan.room, name: Ventilador de techo, area: bed, state: 'off', attributes: {supported_features: 1}}
  - {id: sensor.temperature, name: Temperatura estudio, area: kid, state: '19.5', attributes: {device_class: temperature, unit_of_measurement: °C}}
  - {id: binary_sensor.dryer, name: Secadora Mabe En marcha, device: laundry, state: 'on', attributes: {device_class: running}}
  - {id: sensor.dryer_left, name: Secadora Mabe Tiempo restante, device: laundry, state: '52', attributes: {device_class: duration, unit_of_measurement: min}}
  - {id: sensor.dryer_power, name: Secadora Mabe Consumo, device: laundry, state: '640', attributes: {device_class: power, unit_of_measurement: W}}
  - {id: sensor.dishwasher, name: Lavavajillas Teka Estado del ciclo, device: dishwasher, state: running}
  - {id: sensor.dishwasher_left, name: Lavavajillas Teka Minutos restantes, device: dishwasher, state: '26', attributes: {device_class: duration, unit_of_measurement: min}}
  - {id: sensor.car_battery, name: Carro Bolt Nivel de batería, device: car, state: '41', attributes: {device_class: battery, unit_of_measurement: '%'}}
  - {id: sensor.car_range, name: Carro Bolt Autonomía, device: car, state: '164', attributes: {device_class: distance, unit_of_measurement: km}}
  - {id: person.ximena, name: Ximena, state: home}
  - {id: person.rafa, name: Rafa, state: not_home}
  - {id: weather.home, name: Met.no, state: rainy, attributes: {native_temperature: 9, native_temperature_unit: °C, humidity: 70, forecast: [{condition: rainy, native_temperature: 12, native_templow: 5}, {condition: sunny, native_temperature: 14, native_templow: 4}]}}
  - {id: sun.sun, name: Sun}
  - {id: todo.shopping, name: Lista del súper, attributes: {todo_items: [Tortillas]}}
  - {id: calendar.family, name: Agenda, attributes: {events: [{summary: Natación, start: '2026-10-07 18:00', end: '2026-10-07 19:00'}]}}
