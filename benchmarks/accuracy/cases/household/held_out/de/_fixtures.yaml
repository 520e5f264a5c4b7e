# Model-labelled. The people are made up.
# A house in Graz: Theresa, Florian and Oma Resi. It is Wednesday 7 October 2026.
language: de
now: '2026-10-07 16:30'
time_zone: Europe/Vienna
country: AT
latitude: 47.1
longitude: 15.4
areas:
  - {id: kitchen, name: Küche}
  - {id: living, name: Stube}
  - {id: bed, name: Gästezimmer}
  - {id: kid, name: Spielzimmer}
  - {id: bath, name: Dusche}
  - {id: utility, name: Keller}
  - {id: garage, name: Carport}
  - {id: out, name: Hof}
  - {id: hall, name: Vorraum}
devices:
  - {id: kitchen_sat, name: Home Assistant Voice f217ac, area: kitchen}
  - {id: living_sat, name: Home Assistant Voice 760a61, area: living}
  - {id: bed_sat, name: Home Assistant Voice e8efbc, area: bed}
  - {id: kid_sat, name: Home Assistant Voice 8c9b3f, area: kid}
  - {id: bath_sat, name: Home Assistant Voice 01ab22, area: bath}
  - {id: laundry, name: AEG Trockner, area: utility}
  - {id: dishwasher, name: Siemens Geschirrspüler, area: kitchen}
  - {id: car, name: Enyaq Auto, area: garage}
entities:
  - {id: assist_satellite.kitchen, name: Home Assistant Voice f217ac Assist satellite, device: kitchen_sat}
  - {id: assist_satellite.living, name: Home Assistant Voice 760a61 Assist satellite, device: living_sat}
  - {id: assist_satellite.bed, name: Home Assistant Voice e8efbc Assist satellite, device: bed_sat}
  - {id: assist_satellite.kid, name: Home Assistant Voice 8c9b3f Assist satellite, device: kid_sat}
  - {id: assist_satellite.bath, name: Home Assistant Voice 01ab22 Assist satellite, device: bath_sat}
  - {id: light.kitchen, name: Küche Spots, area: kitchen, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.living, name: Stube Luster, area: living, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.lamp, name: Leselampe Hue, area: living, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.bed, name: Gästezimmer Lampe, area: bed, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.outside, name: Hoflicht, area: out, state: 'off'}
  - {id: light.hall, name: Vorraum Licht, area: hall, state: 'off'}
  - {id: media_player.tv, name: Grundig TV, area: living, state: 'off', attributes: {device_class: tv, volume_level: 0.3, supported_features: 21949, source_list: [HDMI 1, Netflix], source: HDMI 1}}
  - {id: media_player.kitchen, name: Sonos Küche, area: kitchen, state: paused, attributes: {device_class: speaker, volume_level: 0.3, media_title: Der Kommissar, media_artist: Falco, supported_features: 5034557, shuffle: false, repeat: 'off'}}
  - {id: media_player.second, name: Sonos Gästezimmer, area: bed, state: idle, attributes: {device_class: speaker, volume_level: 0.3, supported_features: 5034557, shuffle: false, repeat: 'off'}}
  - {id: cover.gate, name: Hoftor, area: out, state: closed, attributes: {device_class: gate, supported_features: 11}}
  - {id: lock.door, name: Eingangstür, area: hall, state: locked}
  - {id: binary_sensor.window, name: Spielzimmer Fenster, area: kid, state: 'off', attributes: {device_class: window}}
  - {id: fan.room, name: Deckenventilator, area: bed, state: 'off', attributes: {supported_features: 1}}
  - {id: sensor.temperature, name: Spielzimmer Temperatur, area: kid, state: '19.5', attributes: {device_class: temperature, unit_of_measurement: °C}}
  - {id: binary_sensor.dryer, name: AEG Trockner Betrieb, device: laundry, state: 'on', attributes: {device_class: running}}
  - {id: sensor.dryer_left, name: AEG Trockner Restlaufzeit, device: laundry, state: '52', attributes: {device_class: duration, unit_of_measurement: min}}
  - {id: sensor.dryer_power, name: AEG Trockner Verbrauch, device: laundry, state: '640', attributes: {device_class: power, unit_of_measurement: W}}
  - {id: sensor.dishwasher, name: Siemens Geschirrspüler Zustand, device: dishwasher, state: running}
  - {id: sensor.dishwasher_left, name: Siemens Geschirrspüler Verbleibende Zeit, device: dishwasher, state: '26', attributes: {device_class: duration, unit_of_measurement: min}}
  - {id: sensor.car_battery, name: Enyaq Auto Akku, device: car, state: '41', attributes: {device_class: battery, unit_of_measurement: '%'}}
  - {id: sensor.car_range, name: Enyaq Auto Restreichweite, device: car, state: '164', attributes: {device_class: distance, unit_of_measurement: km}}
  - {id: person.theresa, name: Theresa, state: not_home}
  - {id: person.florian, name: Florian, state: home}
  - {id: weather.home, name: Met.no, state: rainy, attributes: {native_temperature: 9, native_temperature_unit: °C, humidity: 70, forecast: [{condition: rainy, native_temperature: 12, native_templow: 5}, {condition: sunny, native_temperature: 14, native_templow: 4}]}}
  - {id: sun.sun, name: Sun}
  - {id: todo.shopping, name: Einkauf, attributes: {todo_items: [Topfen]}}
  - {id: calendar.family, name: Termine, attributes: {events: [{summary: Physiotherapie, start: '2026-10-07 18:00', end: '2026-10-07 19:00'}]}}
