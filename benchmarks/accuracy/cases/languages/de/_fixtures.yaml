# A terraced house in Germany.
language: de
country: DE
time_zone: Europe/Berlin
floors:
  - {id: eg, name: Erdgeschoss, aliases: [unten]}
  - {id: og, name: Obergeschoss, aliases: [oben]}
areas:
  - {id: wohnzimmer, name: Wohnzimmer, floor: eg}
  - {id: kueche, name: Küche, floor: eg}
  - {id: flur, name: Flur, floor: eg}
  - {id: schlafzimmer, name: Schlafzimmer, floor: og}
  - {id: buero, name: Arbeitszimmer, floor: og, aliases: [Büro]}
  - {id: bad, name: Bad, floor: og, aliases: [Badezimmer]}
  - {id: garten, name: Garten}
  - {id: garage, name: Garage}
devices:
  - {id: wohnzimmer, name: Sprachassistent Wohnzimmer, area: wohnzimmer}
  - {id: kueche, name: Sprachassistent Küche, area: kueche}
entities:
  - {id: assist_satellite.wohnzimmer, name: Sprachassistent Wohnzimmer, device: wohnzimmer}
  - {id: assist_satellite.kueche, name: Sprachassistent Küche, device: kueche}
  - {id: light.stehlampe, name: Stehlampe, area: wohnzimmer, state: "on", attributes: &dim {supported_color_modes: [brightness], brightness: 255}}
  - {id: light.lichterkette, name: Lichterkette, area: wohnzimmer, state: "off", attributes: {supported_color_modes: [rgb], brightness: 255, rgb_color: [255, 255, 255]}}
  - {id: light.kuechenlicht, name: Küchenlicht, area: kueche, state: "off", attributes: *dim}
  - {id: light.flurlicht, name: Flurlicht, area: flur, state: "on"}
  - {id: light.nachttischlampe, name: Nachttischlampe, area: schlafzimmer, state: "on", attributes: *dim}
  - {id: light.schreibtischlampe, name: Schreibtischlampe, area: buero, state: "off", attributes: *dim}
  - {id: light.spiegelleuchte, name: Spiegelleuchte, area: bad, state: "on"}
  - {id: switch.kaffeemaschine, name: Kaffeemaschine, area: kueche, state: "off"}
  - {id: switch.drucker, name: Drucker, area: buero, state: "on"}
  - {id: switch.gefriertruhe, name: Gefriertruhe, area: garage, state: "on"}
  - {id: fan.ventilator, name: Ventilator, area: schlafzimmer, state: "off", attributes: {supported_features: 1}}
  - {id: cover.wohnzimmer, name: Rollladen Wohnzimmer, area: wohnzimmer, state: open, attributes: &shutter {device_class: shutter, supported_features: 15}}
  - {id: cover.schlafzimmer, name: Rollladen Schlafzimmer, area: schlafzimmer, state: closed, attributes: *shutter}
  - {id: cover.garagentor, name: Garagentor, area: garage, state: closed, attributes: {device_class: garage, supported_features: 3}}
  - {id: lock.haustuer, name: Haustür, area: flur, state: locked}
  - {id: valve.rasensprenger, name: Rasensprenger, area: garten, state: closed}
  - {id: climate.heizung, name: Heizung, area: wohnzimmer, state: heat, attributes: {current_temperature: 19, temperature: 20}}
  - {id: media_player.fernseher, name: Fernseher, area: wohnzimmer, state: "on", attributes: {device_class: tv, supported_features: 21949}}
  - {id: media_player.radio, name: Küchenradio, area: kueche, state: playing, attributes: {device_class: speaker, volume_level: 0.4, supported_features: 21949}}
  - {id: vacuum.saugroboter, name: Saugroboter, area: flur, state: docked, attributes: {supported_features: 12316}}
  - {id: sensor.aussentemperatur, name: Außentemperatur, area: garten, state: "7", attributes: {device_class: temperature, unit_of_measurement: °C}}
  - {id: sensor.luftfeuchtigkeit, name: Luftfeuchtigkeit Bad, area: bad, state: "68", attributes: {device_class: humidity, unit_of_measurement: "%"}}
  - {id: binary_sensor.badfenster, name: Badfenster, area: bad, state: "on", attributes: {device_class: window}}
  - {id: todo.einkaufsliste, name: Einkaufsliste}
