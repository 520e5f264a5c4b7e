# Model-labelled. The people are made up.
# A house near Galway: Orla, Femi, Tunde (15), Bea (6) and Grandad Colm. Day 1 is Tuesday 10 November 2026.
language: en
now: '2026-11-10 17:20'
time_zone: Europe/Dublin
country: IE
latitude: 53.3
longitude: -9.0
floors:
  - {id: down, name: Downstairs}
  - {id: up, name: Upstairs}
areas:
  - {id: kitchen, name: Kitchen, floor: down}
  - {id: sitting, name: Sitting Room, floor: down, aliases: [Front room]}
  - {id: hall, name: Hall, floor: down}
  - {id: back, name: Back Kitchen, floor: down, aliases: [Utility]}
  - {id: colm, name: Grandad's Room, floor: down}
  - {id: bed, name: Main Bedroom, floor: up}
  - {id: bea, name: Bea's Room, floor: up}
  - {id: tunde, name: Tunde's Room, floor: up}
  - {id: bath, name: Bathroom, floor: up}
  - {id: study, name: Study, floor: up}
  - {id: yard, name: Yard, aliases: [Garden]}
  - {id: shed, name: Shed}
devices:
  - {id: kitchen_sat, name: Home Assistant Voice 4c5cdd, area: kitchen}
  - {id: sitting_sat, name: Home Assistant Voice 59ea0a, area: sitting}
  - {id: bed_sat, name: Home Assistant Voice ce83aa, area: bed}
  - {id: bea_sat, name: Home Assistant Voice a47725, area: bea}
  - {id: colm_sat, name: Home Assistant Voice 251ea6, area: colm}
entities:
  - {id: assist_satellite.kitchen, name: Home Assistant Voice 4c5cdd Assist satellite, device: kitchen_sat}
  - {id: assist_satellite.sitting, name: Home Assistant Voice 59ea0a Assist satellite, device: sitting_sat}
  - {id: assist_satellite.bed, name: Home Assistant Voice ce83aa Assist satellite, device: bed_sat}
  - {id: assist_satellite.bea, name: Home Assistant Voice a47725 Assist satellite, device: bea_sat}
  - {id: assist_satellite.colm, name: Home Assistant Voice 251ea6 Assist satellite, device: colm_sat}
  - {id: light.kitchen, name: Kitchen Downlights, area: kitchen, state: 'on', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.table, name: innr RB 285 Table Pendant, area: kitchen, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.sitting, name: Sitting Room Ceiling, area: sitting, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.arc, name: Arc Lamp (Zigbee), area: sitting, state: 'on', attributes: {supported_color_modes: [rgb], brightness: 153, rgb_color: [255, 255, 255]}}
  - {id: light.hall, name: Sonoff ZBMINI Hall Light, area: hall, state: 'on'}
  - {id: light.back, name: Back Kitchen Light, area: back, state: 'off'}
  - {id: light.colm, name: Colm Reading Lamp, area: colm, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.bed, name: Main Bedroom Light, area: bed, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.bea, name: Moon Lamp, area: bea, state: 'on', attributes: {supported_color_modes: [rgb], brightness: 153, rgb_color: [255, 255, 255]}}
  - {id: light.tunde, name: Govee H6159 LED Strip, area: tunde, state: 'on', attributes: {supported_color_modes: [rgb], brightness: 153, rgb_color: [255, 255, 255]}}
  - {id: light.bath, name: Bathroom Mirror Light, area: bath, state: 'on'}
  - {id: light.study, name: Study Anglepoise, area: study, state: 'off', attributes: {supported_color_modes: [brightness], brightness: 153}}
  - {id: light.flood, name: Yard Floodlight, area: yard, state: 'off'}
  - {id: light.shed, name: Shed Light 2, area: shed, state: 'off'}
  - {id: switch.immersion, name: Shelly Plus 1PM Immersion, area: bath, aliases: [hot water], state: 'off'}
  - {id: switch.iron, name: Kasa KP115 Iron, area: back, state: 'on', attributes: {device_class: outlet}}
  - {id: switch.xbox, name: Xbox Plug, area: tunde, state: 'on', attributes: {device_class: outlet}}
  - {id: switch.heater, name: Oil Heater Socket, area: colm, state: 'off', attributes: {device_class: outlet}}
  - {id: switch.router, name: Router Plug, area: study, state: 'on', exposed: false}
  - {id: fan.hood, name: Cooker Hood Fan, area: kitchen, state: 'off', attributes: {supported_features: 1}}
  - {id: fan.bed, name: Dreo Tower Fan, area: bed, state: 'off', attributes: {supported_features: 1}}
  - {id: humidifier.bea, name: Levoit Humidifier, area: bea, state: 'off', attributes: {humidity: 45}}
  - {id: climate.house, name: Hive Thermostat, area: hall, state: heat, attributes: {current_temperature: 18.5, temperature: 19, preset_modes: [none, eco, comfort, boost], preset_mode: none}}
  - {id: media_player.tv, name: Samsung Q60 Series (55) TV, area: sitting, state: 'off', attributes: {device_class: tv, volume_level: 0.3, supported_features: 21949, source_list: [Saorview, Netflix, YouTube, RTE Player], source: Saorview}}
  - {id: media_player.kitchen, name: Kitchen SYMFONISK, area: kitchen, state: paused, attributes: {device_class: speaker, volume_level: 0.3, media_title: Linger, media_artist: The Cranberries, supported_features: 4215357}}
  - {id: media_player.tunde, name: Tunde Speaker, area: tunde, state: playing, attributes: {device_class: speaker, volume_level: 0.3, media_title: Sprinter, media_artist: Dave, supported_features: 4215357}}
  - {id: cover.sitting, name: Bay Curtains, area: sitting, state: open, attributes: {device_class: curtain, supported_features: 15}}
  - {id: cover.bed, name: Bedroom Roller Blind, area: bed, state: open, attributes: {device_class: blind, supported_features: 15}}
  - {id: cover.bea, name: Bea Blackout Blind, area: bea, state: open, attributes: {device_class: blind, supported_features: 15}}
  - {id: cover.gate, name: Driveway Gate, area: yard, state: closed, attributes: {device_class: gate, supported_features: 11}}
  - {id: lock.front, name: Yale Conexis Front Door, area: hall, state: locked}
  - {id: lock.patio, name: Patio Door Lock, area: kitchen, state: unlocked}
  - {id: valve.tap, name: LinkTap Polytunnel Water, area: yard, state: closed, attributes: {device_class: water}}
  - {id: binary_sensor.shed, name: Shed Door Contact, area: shed, state: 'off', attributes: {device_class: door}, history: {'2026-11-08 00:00': 'off', '2026-11-10 14:12': 'on', '2026-11-10 14:40': 'off'}}
  - {id: binary_sensor.study, name: Study Window, area: study, state: 'on', attributes: {device_class: window}}
  - {id: binary_sensor.bed, name: Bedroom Window, area: bed, state: 'off', attributes: {device_class: window}}
  - {id: sensor.colm, name: SNZB-02 Grandad Temperature, area: colm, state: '17.3', attributes: {device_class: temperature, unit_of_measurement: °C}}
  - {id: sensor.oil, name: Oil Tank Level, area: yard, state: '34', attributes: {unit_of_measurement: '%'}}
  - {id: sensor.bath, name: Bathroom Humidity, area: bath, state: '81', attributes: {device_class: humidity, unit_of_measurement: '%'}}
  - {id: sensor.grid, name: ESB Meter Import, state: 5120, attributes: {device_class: energy, unit_of_measurement: kWh}, energy: {source: grid, days: {'2026-11-08': 12, '2026-11-09': 17, '2026-11-10': 9}}}
  - {id: vacuum.eufy, name: Eufy RoboVac, area: hall, aliases: [Dusty], state: docked, attributes: {supported_features: 12316}}
  - {id: lawn_mower.mower, name: Automower 305, area: yard, state: docked, attributes: {supported_features: 5}}
  - {id: alarm_control_panel.house, name: House Alarm, area: hall, state: disarmed}
  - {id: person.orla, name: Orla, state: home}
  - {id: person.femi, name: Femi, state: Hospital}
  - {id: person.tunde, name: Tunde, state: home}
  - {id: sun.sun, name: Sun}
  - {id: weather.home, name: Met Éireann Home, state: cloudy, attributes: {native_temperature: 8, native_temperature_unit: °C, humidity: 70, forecast: [{condition: cloudy, native_temperature: 10, native_templow: 4}, {condition: rainy, native_temperature: 11, native_templow: 6}, {condition: sunny, native_temperature: 7, native_templow: 1}]}}
  - {id: todo.shopping, name: Shopping List, attributes: {todo_items: [Teabags, Rashers, Porridge]}}
  - {id: todo.diy, name: DIY List, attributes: {todo_items: [Fix gutter]}}
  - {id: calendar.family, name: Family Calendar, attributes: {events: [{summary: Bea gymnastics, start: '2026-11-11 16:00', end: '2026-11-11 17:00'}, {summary: Colm chiropodist, start: '2026-11-13 11:15', end: '2026-11-13 12:00'}, {summary: Hurling final, start: '2026-11-14 14:00', end: '2026-11-14 16:00'}]}}
  - {id: scene.cosy, name: Cosy Evening, area: sitting, attributes: {entities: {light.arc: {state: 'on', attributes: {brightness: 51}}, cover.sitting: {state: closed}}}}
