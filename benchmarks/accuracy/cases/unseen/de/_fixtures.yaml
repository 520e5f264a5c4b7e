# Model-labelled. The people are made up.
# A house near Kassel: Maren, Yusuf, Leni (7) and Opa Horst. Day 1 is Wednesday 16 September 2026.
language: de
now: '2026-09-16 18:05'
time_zone: Europe/Berlin
country: DE
latitude: 51.3
longitude: 9.5
floors:
  - {id: eg, name: Erdgeschoss}
  - {id: og, name: Obergeschoss}
areas:
  - {id: kueche, name: Küche, floor: eg}
  - {id: wohn, name: Wohnzimmer, floor: eg, aliases: [Stube]}
  - {id: flur, name: Flur, floor: eg}
  - {id: opa, name: Opas Zimmer, floor: eg}
  - {id: schlaf, name: Schlafzimmer, floor: og}
  - {id: kind, name: Kinderzimmer, floor: og, aliases: [Lenis Zimmer]}
  - {id: bad, name: Bad, floor: og}
  - {id: buero, name: Arbeitszimmer, floor: og, aliases: [Büro]}
  - {id: garten, name: Garten}
  - {id: garage, name: Garage}
  - {id: keller, name: Keller}
devices:
  - {id: kueche_sat, name: Home Assistant Voice cc9ae3, area: kueche}
  - {id: wohn_sat, name: Home Assistant Voice eb7532, area: wohn}
  - {id: schlaf_sat, name: Home Assistant Voice 140d24, area: schlaf}
  - {id: kind_sat, name: Home Assistant Voice 26af3f, area: kind}
  - {id: opa_sat, name: Home Assistant Voice f69400, area: opa}
entities:
  - {id: assist_satellite.kueche, name: Home Assistant Voice cc9ae3 Assist satellite, device: kueche_sat}
  - {id: assist_satellite.wohn, name: Home Assistant Voice eb7532 Assist satellite, device: wohn_sat}
  - {id: assist_satellite.schlaf, name: Home Assistant Voice 140d24 Assist satellite, device: schlaf_sat}
  - {id: assist_satellite.kind, name: Home Assistant Voice 26af3f Assist satellite, device: kind_sat}
  - {id: assist_satellite.opa, name: Home Assistant Voice f69400 Assist satellite, device: opa_sat}
  - {id: light.kueche, name: Küche Deckenlicht, area: kueche, state: 'on', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.zeile, name: Paulmann LED Arbeitsplatte, area: kueche, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.wohn, name: WZ Deckenlampe, area: wohn, state: 'on', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.steh, name: Hue Stehlampe Sofa, area: wohn, state: 'off', attributes: {supported_color_modes: [rgb], brightness: 153, rgb_color: [255, 255, 255]}}
  - {id: light.flur, name: Shelly1 Flurlicht, area: flur, state: 'on'}
  - {id: light.opa, name: Leselampe Horst, area: opa, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.schlaf, name: Schlafzimmer Licht, area: schlaf, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.kind, name: Sternenlampe, area: kind, state: 'on', attributes: {supported_color_modes: [rgb], brightness: 153, rgb_color: [255, 255, 255]}}
  - {id: light.bad, name: Spiegelleuchte Bad, area: bad, state: 'off'}
  - {id: light.keller, name: Kellerlicht Kanal 1, area: keller, state: 'on'}
  - {id: light.terrasse, name: LEDVANCE Terrassenlicht, area: garten, state: 'off'}
  - {id: switch.kaffee, name: FRITZ!DECT 200 Kaffeemaschine, area: kueche, state: 'off', attributes: {device_class: outlet}}
  - {id: switch.buegel, name: Steckdose Bügeleisen, area: keller, state: 'on', attributes: {device_class: outlet}}
  - {id: switch.pumpe, name: Gosund SP111 Teichpumpe, area: garten, state: 'on'}
  - {id: fan.schlaf, name: Xiaomi Standventilator, area: schlaf, state: 'off', attributes: {supported_features: 1}}
  - {id: climate.wohn, name: tado° Heizung Wohnzimmer, area: wohn, state: heat, attributes: {current_temperature: 19.5, temperature: 20, preset_modes: [none, eco, comfort, boost], preset_mode: none}}
  - {id: climate.bad, name: HmIP-eTRV Heizung Bad, area: bad, state: heat, attributes: {current_temperature: 19, temperature: 19, preset_modes: [none, eco, comfort, boost], preset_mode: none}}
  - {id: climate.opa, name: Heizkörper Opa, area: opa, state: heat, attributes: {current_temperature: 20, temperature: 21, preset_modes: [none, eco, comfort, boost], preset_mode: none}}
  - {id: cover.wohn, name: Rollladen Wohnzimmer, area: wohn, state: open, attributes: {device_class: shutter, supported_features: 15}}
  - {id: cover.kind, name: HmIP-BROLL Rollladen Leni, area: kind, state: open, attributes: {device_class: shutter, supported_features: 15}}
  - {id: cover.schlaf, name: Rollladen Schlafzimmer, area: schlaf, state: closed, attributes: {device_class: shutter, supported_features: 15}}
  - {id: cover.garage, name: Hörmann Garagentor, area: garage, state: closed, attributes: {device_class: garage, supported_features: 11}}
  - {id: lock.tuer, name: Nuki Haustür, area: flur, state: unlocked}
  - {id: valve.beet, name: GARDENA Bewässerung Hochbeet, area: garten, state: closed, attributes: {device_class: water}}
  - {id: media_player.tv, name: Philips 55OLED Fernseher, area: wohn, state: 'on', attributes: {device_class: tv, volume_level: 0.3, supported_features: 21949, source_list: [ARD, Netflix, YouTube], source: ARD}}
  - {id: media_player.kueche, name: Teufel Küchenradio, area: kueche, state: paused, attributes: {device_class: speaker, volume_level: 0.3, media_title: Mensch, media_artist: Herbert Grönemeyer, supported_features: 4215357}}
  - {id: vacuum.robo, name: Dreame L10 Saugroboter, area: flur, aliases: [Robbi], state: docked, attributes: {supported_features: 12316}}
  - {id: binary_sensor.bad, name: Fensterkontakt Bad, area: bad, state: 'on', attributes: {device_class: window}}
  - {id: binary_sensor.buero, name: Fensterkontakt Arbeitszimmer, area: buero, state: 'off', attributes: {device_class: window}}
  - {id: binary_sensor.brief, name: Briefkasten Klappe, area: garten, state: 'off', attributes: {device_class: opening}, history: {'2026-09-14 00:00': 'off', '2026-09-16 11:42': 'on', '2026-09-16 11:43': 'off'}}
  - {id: sensor.kind, name: Aqara Kinderzimmer Temperatur, area: kind, state: '21.6', attributes: {device_class: temperature, unit_of_measurement: °C}}
  - {id: person.maren, name: Maren, state: home}
  - {id: person.yusuf, name: Yusuf, state: Werkstatt}
  - {id: sun.sun, name: Sonne}
  - {id: weather.home, name: DWD Kassel, state: sunny, attributes: {native_temperature: 17, native_temperature_unit: °C, humidity: 70, forecast: [{condition: sunny, native_temperature: 21, native_templow: 9}, {condition: rainy, native_temperature: 15, native_templow: 8}, {condition: cloudy, native_temperature: 16, native_templow: 7}]}}
  - {id: todo.einkauf, name: Einkaufsliste, attributes: {todo_items: [Quark, Zwiebeln]}}
  - {id: calendar.familie, name: Familienkalender, attributes: {events: [{summary: Elternabend, start: '2026-09-17 19:30', end: '2026-09-17 21:00'}, {summary: Flohmarkt, start: '2026-09-19 09:00', end: '2026-09-19 13:00'}]}}
