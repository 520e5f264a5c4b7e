# Model-labelled. The people are made up.
# A house near Angers: Maëlle, Karim, Noé (9) and Mamie Odette. Day 1 is Thursday 4 June 2026.
language: fr
now: '2026-06-04 18:30'
time_zone: Europe/Paris
country: FR
latitude: 47.5
longitude: -0.55
floors:
  - {id: rdc, name: Rez-de-chaussée}
  - {id: etage, name: Étage}
areas:
  - {id: cuisine, name: Cuisine, floor: rdc}
  - {id: salon, name: Salon, floor: rdc, aliases: [Séjour]}
  - {id: entree, name: Entrée, floor: rdc}
  - {id: mamie, name: Chambre de Mamie, floor: rdc}
  - {id: parents, name: Chambre parentale, floor: etage}
  - {id: noe, name: Chambre de Noé, floor: etage}
  - {id: sdb, name: Salle de bain, floor: etage}
  - {id: bureau, name: Bureau, floor: etage}
  - {id: jardin, name: Jardin}
  - {id: cave, name: Cave}
devices:
  - {id: cuisine_sat, name: Home Assistant Voice 2af150, area: cuisine}
  - {id: salon_sat, name: Home Assistant Voice 72cc6e, area: salon}
  - {id: parents_sat, name: Home Assistant Voice afc051, area: parents}
  - {id: noe_sat, name: Home Assistant Voice 338808, area: noe}
  - {id: mamie_sat, name: Home Assistant Voice e8f1b4, area: mamie}
entities:
  - {id: assist_satellite.cuisine, name: Home Assistant Voice 2af150 Assist satellite, device: cuisine_sat}
  - {id: assist_satellite.salon, name: Home Assistant Voice 72cc6e Assist satellite, device: salon_sat}
  - {id: assist_satellite.parents, name: Home Assistant Voice afc051 Assist satellite, device: parents_sat}
  - {id: assist_satellite.noe, name: Home Assistant Voice 338808 Assist satellite, device: noe_sat}
  - {id: assist_satellite.mamie, name: Home Assistant Voice e8f1b4 Assist satellite, device: mamie_sat}
  - {id: light.cuisine, name: Spots Cuisine, area: cuisine, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.salon, name: Legrand Plafonnier Salon, area: salon, state: 'on', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.lampadaire, name: Lampadaire Hue 2, area: salon, state: 'off', attributes: {supported_color_modes: [rgb], brightness: 153, rgb_color: [255, 255, 255]}}
  - {id: light.entree, name: NodOn Lumière Entrée, area: entree, state: 'on'}
  - {id: light.mamie, name: Lampe de chevet Odette, area: mamie, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.parents, name: Suspension Chambre, area: parents, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.noe, name: Veilleuse Dino, area: noe, state: 'on', attributes: {supported_color_modes: [rgb], brightness: 153, rgb_color: [255, 255, 255]}}
  - {id: light.sdb, name: Lumière SdB, area: sdb, state: 'on'}
  - {id: light.bureau, name: Lampe Bureau TRADFRI, area: bureau, state: 'on', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.cave, name: Lumière Cave, area: cave, state: 'off'}
  - {id: light.guirlande, name: Guirlande Terrasse Lidl, area: jardin, state: 'off'}
  - {id: switch.cafe, name: Prise Cafetière, area: cuisine, state: 'off', attributes: {device_class: outlet}}
  - {id: switch.seche, name: Atlantic Sèche-serviettes, area: sdb, state: 'on'}
  - {id: switch.piscine, name: Shelly Pompe Piscine, area: jardin, state: 'off'}
  - {id: fan.salon, name: Ventilateur Rowenta, area: salon, state: 'off', attributes: {supported_features: 1}}
  - {id: climate.maison, name: Netatmo Thermostat, area: salon, state: heat, attributes: {current_temperature: 20.5, temperature: 19, preset_modes: [none, eco, comfort, boost], preset_mode: none}}
  - {id: cover.salon, name: Somfy Volet Salon, area: salon, state: open, attributes: {device_class: shutter, supported_features: 15}}
  - {id: cover.noe, name: Volet Noé io, area: noe, state: open, attributes: {device_class: shutter, supported_features: 15}}
  - {id: cover.mamie, name: Volet Mamie, area: mamie, state: open, attributes: {device_class: shutter, supported_features: 15}}
  - {id: cover.parents, name: Volet Parents, area: parents, state: closed, attributes: {device_class: shutter, supported_features: 15}}
  - {id: cover.portail, name: Portail Nice Robus, area: jardin, state: closed, attributes: {device_class: gate, supported_features: 11}}
  - {id: lock.entree, name: Serrure Porte d'entrée, area: entree, state: unlocked}
  - {id: valve.potager, name: Arrosage Potager, area: jardin, state: closed, attributes: {device_class: water}}
  - {id: media_player.tv, name: TV Sony Bravia KD-49, area: salon, aliases: [télé], state: 'on', attributes: {device_class: tv, volume_level: 0.3, supported_features: 21949, source_list: [TNT, Netflix, YouTube], source: TNT}}
  - {id: media_player.cuisine, name: Enceinte Cuisine Bose, area: cuisine, state: paused, attributes: {device_class: speaker, volume_level: 0.3, media_title: Alors on danse, media_artist: Stromae, supported_features: 4215357}}
  - {id: vacuum.robot, name: Aspirateur Roomba i7, area: entree, state: docked, attributes: {supported_features: 12316}}
  - {id: alarm_control_panel.maison, name: Alarme Maison, area: entree, state: disarmed}
  - {id: binary_sensor.bureau, name: Fenêtre Bureau Ouverture, area: bureau, state: 'on', attributes: {device_class: window}}
  - {id: binary_sensor.cuisine, name: Fenêtre Cuisine Ouverture, area: cuisine, state: 'off', attributes: {device_class: window}}
  - {id: sensor.piscine, name: iopool Température Piscine, area: jardin, state: '24.5', attributes: {device_class: temperature, unit_of_measurement: °C}}
  - {id: sensor.linky, name: Linky Consommation, state: 7310, attributes: {device_class: energy, unit_of_measurement: kWh}, energy: {source: grid, days: {'2026-06-02': 9, '2026-06-03': 13, '2026-06-04': 6}}}
  - {id: person.maelle, name: Maëlle, state: home}
  - {id: person.karim, name: Karim, state: Gymnase}
  - {id: sun.sun, name: Soleil}
  - {id: weather.home, name: Météo-France Angers, state: sunny, attributes: {native_temperature: 24, native_temperature_unit: °C, humidity: 70, forecast: [{condition: sunny, native_temperature: 26, native_templow: 13}, {condition: rainy, native_temperature: 19, native_templow: 12}, {condition: cloudy, native_temperature: 21, native_templow: 11}]}}
  - {id: todo.courses, name: Liste de courses, attributes: {todo_items: [Beurre, Lessive, Cornichons]}}
  - {id: calendar.famille, name: Agenda famille, attributes: {events: [{summary: Orthophoniste Noé, start: '2026-06-05 17:00', end: '2026-06-05 17:45'}, {summary: Kermesse, start: '2026-06-06 14:00', end: '2026-06-06 18:00'}]}}
