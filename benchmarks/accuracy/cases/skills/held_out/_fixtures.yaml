# A bungalow in New Zealand, on Wednesday 14 October 2026 at 15:20.
now: 2026-10-14 15:20
time_zone: Pacific/Auckland
country: NZ
latitude: -43.53
longitude: 172.63
areas:
  - {id: living, name: Living Room}
  - {id: laundry, name: Laundry}
  - {id: nursery, name: Nursery}
  - {id: main, name: Main Bedroom}
  - {id: workshop, name: Workshop}
  - {id: deck, name: Deck}
devices:
  - {id: living, name: Living Room Voice, area: living}
  - {id: main, name: Bedroom Voice, area: main}
entities:
  - {id: assist_satellite.living, name: Living Room Voice, device: living}
  - {id: assist_satellite.main, name: Bedroom Voice, device: main}
  - {id: sun.sun, name: Sun}
  - {id: light.pendant, name: Pendant, area: living, state: "on"}
  - {id: light.night, name: Night Light, area: nursery, state: "off"}
  - {id: light.festoon, name: Festoon Lights, area: deck, state: "off"}
  - {id: switch.blanket, name: Electric Blanket, area: main, state: "off"}
  - id: switch.spa
    name: Spa Pump
    area: deck
    state: "off"
    history:
      2026-10-01 00:00: "off"
      2026-10-13 09:00: "on"
      2026-10-13 12:00: "off"
      2026-10-13 16:00: "on"
      2026-10-13 18:00: "off"
  - id: cover.roller
    name: Roller Door
    area: workshop
    state: closed
    attributes: {device_class: garage, supported_features: 3}
    history: {2026-10-01 00:00: closed, 2026-10-14 08:12: open, 2026-10-14 08:26: closed}
  - id: binary_sensor.motion
    name: Workshop Motion
    area: workshop
    state: "off"
    attributes: {device_class: motion}
    history: {2026-10-01 00:00: "off", 2026-10-14 10:43: "on", 2026-10-14 10:44: "off"}
  - id: sensor.nursery
    name: Nursery Temperature
    area: nursery
    state: "21"
    attributes: {device_class: temperature, unit_of_measurement: °C}
    history:
      2026-10-12 00:00: 20
      2026-10-13 23:30: 18
      2026-10-14 04:10: 16
      2026-10-14 05:40: 19
      2026-10-14 12:30: 25
      2026-10-14 14:50: 21
  - id: sensor.power
    name: Power Meter
    state: 20455
    attributes: {device_class: energy, unit_of_measurement: kWh}
    energy: {source: grid, days: {2026-10-12: 22, 2026-10-13: 27.5, 2026-10-14: 11}}
  - {id: fan.nursery, name: Nursery Fan, area: nursery, state: "on", attributes: {supported_features: 1}}
  - {id: fan.laundry, name: Extractor Fan, area: laundry, state: "on", attributes: {supported_features: 1}}
  - {id: fan.workshop, name: Workshop Fan, area: workshop, state: "off", attributes: {supported_features: 1}}
  - {id: person.aroha, name: Aroha, state: not_home}
  - {id: person.finn, name: Finn, state: home}
  - {id: alarm_control_panel.security, name: Security System, state: disarmed}
  - id: climate.heat_pump
    name: Heat Pump
    area: living
    state: cool
    attributes:
      hvac_modes: ["off", heat, cool, dry, fan_only]
      current_temperature: 22
      temperature: 21
      preset_modes: [none, boost, sleep]
      preset_mode: none
  - {id: cover.louvres, name: Louvres, area: deck, state: open, attributes: {device_class: shutter, supported_features: 255, current_tilt_position: 10}}
  - {id: select.washer, name: Washer Cycle, area: laundry, state: Cotton, attributes: {options: [Cotton, Wool, Delicates, Rinse]}}
  - {id: number.feeder, name: Cat Feeder Portion, area: laundry, state: 30, attributes: {min: 10, max: 100, step: 5, unit_of_measurement: g}}
  - {id: media_player.amp, name: Amplifier, area: living, state: "on", attributes: {device_class: receiver, supported_features: 21949, source_list: [Radio, Turntable, Bluetooth], source: Radio}}
  - id: calendar.household
    name: Household
    attributes:
      events:
        - {summary: Vet check, start: 2026-10-15 10:00, end: 2026-10-15 10:30}
        - {summary: Netball final, start: 2026-10-17 13:00, end: 2026-10-17 15:00}
