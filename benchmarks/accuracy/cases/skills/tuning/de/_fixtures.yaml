# A small flat in Germany, on Monday 11 May 2026 at 14:20.
language: de
now: 2026-05-11 14:20
time_zone: Europe/Berlin
areas: [{id: wohnzimmer, name: Wohnzimmer}]
devices: [{id: satellit, name: Sprachassistent, area: wohnzimmer}]
entities:
  - {id: assist_satellite.satellit, name: Sprachassistent, device: satellit}
  - {id: light.stehlampe, name: Stehlampe, area: wohnzimmer, state: "on"}
  - {id: climate.klimaanlage, name: Klimaanlage, area: wohnzimmer, state: heat, attributes: {current_temperature: 24, temperature: 21}}
  - id: binary_sensor.balkontuer
    name: Balkontür
    area: wohnzimmer
    state: "off"
    attributes: {device_class: door}
    history: {2026-05-01 00:00: "off", 2026-05-11 10:25: "on", 2026-05-11 10:50: "off"}
