# A small villa in Italy.
language: it
country: IT
time_zone: Europe/Rome
floors:
  - {id: terra, name: Piano terra, aliases: [di sotto]}
  - {id: primo, name: Primo piano, aliases: [di sopra]}
areas:
  - {id: soggiorno, name: Soggiorno, floor: terra, aliases: [Salotto]}
  - {id: cucina, name: Cucina, floor: terra}
  - {id: ingresso, name: Ingresso, floor: terra}
  - {id: camera, name: Camera da letto, floor: primo, aliases: [Camera]}
  - {id: studio, name: Studio, floor: primo}
  - {id: bagno, name: Bagno, floor: primo}
  - {id: giardino, name: Giardino}
devices:
  - {id: soggiorno, name: Assistente soggiorno, area: soggiorno}
  - {id: studio, name: Assistente studio, area: studio}
entities:
  - {id: assist_satellite.soggiorno, name: Assistente soggiorno, device: soggiorno}
  - {id: assist_satellite.studio, name: Assistente studio, device: studio}
  - {id: light.lampadario, name: Lampadario, area: soggiorno, state: "on", attributes: &dim {supported_color_modes: [brightness], brightness: 255}}
  - {id: light.piantana, name: Piantana, area: soggiorno, state: "off", attributes: {supported_color_modes: [rgb], brightness: 255, rgb_color: [255, 255, 255]}}
  - {id: light.faretti, name: Faretti, area: cucina, state: "off", attributes: *dim}
  - {id: light.abat_jour, name: Abat-jour, area: camera, state: "on", attributes: *dim}
  - {id: light.scrivania, name: Lampada della scrivania, area: studio, state: "off", attributes: *dim}
  - {id: light.bagno, name: Luce bagno, area: bagno, state: "on"}
  - {id: light.lampioni, name: Lampioni, area: giardino, state: "off"}
  - {id: switch.caffe, name: Macchina del caffè, area: cucina, state: "off"}
  - {id: switch.scaldabagno, name: Scaldabagno, area: bagno, state: "on"}
  - {id: switch.modem, name: Modem, area: ingresso, state: "on"}
  - {id: fan.ventilatore, name: Ventilatore, area: studio, state: "off", attributes: {supported_features: 1}}
  - {id: cover.tapparella_camera, name: Tapparella camera, area: camera, state: open, attributes: &shutter {device_class: shutter, supported_features: 15}}
  - {id: cover.tapparella_cucina, name: Tapparella cucina, area: cucina, state: closed, attributes: *shutter}
  - {id: cover.cancello, name: Cancello, area: giardino, state: closed, attributes: {device_class: gate, supported_features: 3}}
  - {id: lock.portone, name: Portone, area: ingresso, state: locked}
  - {id: valve.irrigazione, name: Irrigazione, area: giardino, state: closed}
  - {id: climate.termostato, name: Termostato, aliases: [Riscaldamento], area: soggiorno, state: heat, attributes: {current_temperature: 18, temperature: 19}}
  - {id: media_player.tv, name: Televisore, aliases: [TV], area: soggiorno, state: "off", attributes: {device_class: tv, supported_features: 21949}}
  - {id: media_player.stereo, name: Stereo, area: studio, state: playing, attributes: {device_class: speaker, volume_level: 0.5, supported_features: 21949}}
  - {id: vacuum.robot, name: Robot aspirapolvere, area: ingresso, state: docked, attributes: {supported_features: 12316}}
  - {id: sensor.camera, name: Temperatura camera, area: camera, state: "16", attributes: {device_class: temperature, unit_of_measurement: °C}}
  - {id: sensor.fotovoltaico, name: Produzione fotovoltaico, state: "820", attributes: {device_class: power, unit_of_measurement: W}}
  - {id: binary_sensor.finestra, name: Finestra bagno, area: bagno, state: "on", attributes: {device_class: window}}
  - {id: todo.spesa, name: Lista della spesa}
