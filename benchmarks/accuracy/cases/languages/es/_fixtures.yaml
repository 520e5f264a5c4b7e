# A flat in Spain.
language: es
country: ES
time_zone: Europe/Madrid
areas:
  - {id: salon, name: Salón}
  - {id: cocina, name: Cocina}
  - {id: pasillo, name: Pasillo}
  - {id: dormitorio, name: Dormitorio, aliases: [Habitación]}
  - {id: despacho, name: Despacho}
  - {id: bano, name: Baño}
  - {id: terraza, name: Terraza}
  - {id: garaje, name: Garaje}
devices:
  - {id: salon, name: Asistente del salón, area: salon}
  - {id: cocina, name: Asistente de la cocina, area: cocina}
entities:
  - {id: assist_satellite.salon, name: Asistente del salón, device: salon}
  - {id: assist_satellite.cocina, name: Asistente de la cocina, device: cocina}
  - {id: light.pie, name: Lámpara de pie, area: salon, state: "off", attributes: &dim {supported_color_modes: [brightness], brightness: 255}}
  - {id: light.cocina, name: Luz de la cocina, area: cocina, state: "on", attributes: *dim}
  - {id: light.pasillo, name: Luz del pasillo, area: pasillo, state: "on"}
  - {id: light.mesilla, name: Lámpara de la mesilla, area: dormitorio, state: "off", attributes: *dim}
  - {id: light.flexo, name: Flexo, area: despacho, state: "on", attributes: *dim}
  - {id: light.bano, name: Luz del baño, area: bano, state: "off"}
  - {id: light.tira, name: Tira LED, area: terraza, state: "off", attributes: {supported_color_modes: [rgb], brightness: 255, rgb_color: [255, 255, 255]}}
  - {id: switch.cafetera, name: Cafetera, area: cocina, state: "off"}
  - {id: switch.termo, name: Termo, area: bano, state: "on"}
  - {id: switch.nevera, name: Nevera, area: cocina, state: "on"}
  - {id: fan.techo, name: Ventilador de techo, area: dormitorio, state: "off", attributes: {supported_features: 1}}
  - {id: cover.persiana_salon, name: Persiana del salón, area: salon, state: open, attributes: &shutter {device_class: shutter, supported_features: 15}}
  - {id: cover.persiana_dormitorio, name: Persiana del dormitorio, area: dormitorio, state: closed, attributes: *shutter}
  - {id: cover.garaje, name: Puerta del garaje, area: garaje, state: closed, attributes: {device_class: garage, supported_features: 3}}
  - {id: lock.principal, name: Puerta principal, area: pasillo, state: locked}
  - {id: valve.riego, name: Riego, area: terraza, state: open}
  - {id: climate.aire, name: Aire acondicionado, area: salon, state: cool, attributes: {current_temperature: 28, temperature: 26}}
  - {id: media_player.tele, name: Televisión, aliases: [Tele], area: salon, state: "on", attributes: {device_class: tv, volume_level: 0.5, supported_features: 21949}}
  - {id: media_player.altavoz, name: Altavoz, area: cocina, state: paused, attributes: {device_class: speaker, volume_level: 0.3, supported_features: 21949}}
  - {id: vacuum.aspiradora, name: Aspiradora, area: pasillo, state: docked, attributes: {supported_features: 12316}}
  - {id: sensor.terraza, name: Temperatura de la terraza, area: terraza, state: "34", attributes: {device_class: temperature, unit_of_measurement: °C}}
  - {id: sensor.lavadora, name: Consumo de la lavadora, area: cocina, state: "450", attributes: {device_class: power, unit_of_measurement: W}}
  - {id: binary_sensor.ventana, name: Ventana del despacho, area: despacho, state: "off", attributes: {device_class: window}}
  - {id: todo.compra, name: Lista de la compra}
