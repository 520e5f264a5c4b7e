# Model-labelled. The people are made up.
# A house in Bremen: Svenja, Malte and Ida (5). It is Tuesday 17 November 2026.
language: de
now: '2026-11-17 16:30'
time_zone: Europe/Berlin
country: DE
latitude: 53.1
longitude: 8.8
areas:
  - {id: kitchen, name: Küche}
  - {id: living, name: Wohnzimmer}
  - {id: bed, name: Schlafzimmer}
  - {id: kid, name: Kinderzimmer}
  - {id: bath, name: Badezimmer, aliases: [Bad]}
  - {id: utility, name: Waschküche}
  - {id: garage, name: Garage}
  - {id: out, name: Garten}
  - {id: hall, name: Flur}
devices:
  - {id: kitchen_sat, name: Home Assistant Voice a72562, area: kitchen}
  - {id: living_sat, name: Home Assistant Voice 647823, area: living}
  - {id: bed_sat, name: Home Assistant Voice dbda73, area: bed}
  - {id: kid_sat, name: Home Assistant Voice bfaef0, area: kid}
  - {id: bath_sat, name: Home Assistant Voice 454736, area: bath}
  - {id: laundry, name: Miele Waschmaschine, area: utility}
  - {id: dishwasher, name: Spülmaschine, area: kitchen}
  - {id: car, name: Auto ID.3, area: garage}
entities:
  - {id: assist_satellite.kitchen, name: Home Assistant Voice a72562 Assist satellite, device: kitchen_sat}
  - {id: assist_satellite.living, name: Home Assistant Voice 647823 Assist satellite, device: living_sat}
  - {id: assist_satellite.bed, name: Home Assistant Voice dbda73 Assist satellite, device: bed_sat}
  - {id: assist_satellite.kid, name: Home Assistant Voice bfaef0 Assist satellite, device: kid_sat}
  - {id: assist_satellite.bath, name: Home Assistant Voice 454736 Assist satellite, device: bath_sat}
  - {id: light.kitchen, name: Küchenlicht, area: kitchen, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.living, name: Wohnzimmer Deckenlicht, area: living, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.lamp, name: Stehlampe, area: living, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.bed, name: Schlafzimmerlicht, area: bed, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.outside, name: Außenlicht, area: out, state: 'off'}
  - {id: light.hall, name: Flurlicht, area: hall, state: 'off'}
  - {id: media_player.tv, name: Fernseher, area: living, state: 'off', attributes: {device_class: tv, volume_level: 0.3, supported_features: 21949, source_list: [HDMI 1, Netflix], source: HDMI 1}}
  - {id: media_player.kitchen, name: Lautsprecher Küche, area: kitchen, state: paused, attributes: {device_class: speaker, volume_level: 0.3, media_title: 99 Luftballons, media_artist: Nena, supported_features: 5034557, shuffle: false, repeat: 'off'}}
  - {id: media_player.second, name: Lautsprecher Wohnzimmer, area: living, state: idle, attributes: {device_class: speaker, volume_level: 0.3, supported_features: 5034557, shuffle: false, repeat: 'off'}}
  - {id: cover.garage, name: Garagentor, area: garage, state: closed, attributes: {device_class: garage, supported_features: 11}}
  - {id: lock.door, name: Haustür, area: hall, state: locked}
  - {id: binary_sensor.window, name: Badfenster, area: bath, state: 'off', attributes: {device_class: window}}
  - {id: fan.room, name: Ventilator, area: bed, state: 'off', attributes: {supported_features: 1}}
  - {id: sensor.temperature, name: Kinderzimmer Temperatur, area: kid, state: '19.5', attributes: {device_class: temperature, unit_of_measurement: °C}}
  - {id: sensor.washer, name: Miele Waschmaschine Status, device: laundry, state: run, attributes: {device_class: enum, options: [ready, run, pause, finished]}}
  - {id: sensor.washer_left, name: Miele Waschmaschine Restzeit, device: laundry, state: '37', attributes: {device_class: duration, unit_of_measurement: min}}
  - {id: sensor.washer_power, name: Miele Waschmaschine Leistung, device: laundry, state: '640', attributes: {device_class: power, unit_of_measurement: W}}
  - {id: sensor.dishwasher, name: Spülmaschine Betriebszustand, device: dishwasher, state: running}
  - {id: sensor.dishwasher_left, name: Spülmaschine Restzeit, device: dishwasher, state: '18', attributes: {device_class: duration, unit_of_measurement: min}}
  - {id: sensor.car_battery, name: Auto ID.3 Ladestand, device: car, state: '58', attributes: {device_class: battery, unit_of_measurement: '%'}}
  - {id: sensor.car_range, name: Auto ID.3 Reichweite, device: car, state: '233', attributes: {device_class: distance, unit_of_measurement: km}}
  - {id: person.svenja, name: Svenja, state: home}
  - {id: person.malte, name: Malte, state: not_home}
  - {id: weather.home, name: Met.no, state: rainy, attributes: {native_temperature: 9, native_temperature_unit: °C, humidity: 70, forecast: [{condition: rainy, native_temperature: 12, native_templow: 5}, {condition: sunny, native_temperature: 14, native_templow: 4}]}}
  - {id: sun.sun, name: Sun}
  - {id: todo.shopping, name: Einkaufsliste, attributes: {todo_items: [Mehl]}}
  - {id: calendar.family, name: Familienkalender, attributes: {events: [{summary: Chorprobe, start: '2026-11-17 18:00', end: '2026-11-17 19:00'}]}}
