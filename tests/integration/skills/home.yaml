# A family house in England, on Monday 11 May 2026 at 14:20.
now: 2026-05-11 14:20
time_zone: Europe/London
country: GB
latitude: 52.2
longitude: 0.12
areas:
  - {id: lounge, name: Lounge}
  - {id: kitchen, name: Kitchen}
  - {id: hall, name: Hall}
  - {id: bedroom, name: Bedroom}
  - {id: study, name: Study}
  - {id: garage, name: Garage}
  - {id: garden, name: Garden}
devices:
  - {id: kitchen_satellite, name: Kitchen Satellite, area: kitchen}
  - {id: bedroom_satellite, name: Bedroom Satellite, area: bedroom}
entities:
  - {id: assist_satellite.kitchen_satellite, name: Kitchen Satellite, device: kitchen_satellite}
  - {id: assist_satellite.bedroom_satellite, name: Bedroom Satellite, device: bedroom_satellite}
  - {id: sun.sun, name: Sun}
  - {id: light.lounge, name: Lounge Light, area: lounge, state: "on"}
  - {id: light.kitchen, name: Kitchen Light, area: kitchen, state: "on"}
  - {id: light.desk, name: Desk Lamp, area: study, state: "on"}
  - {id: light.bedside, name: Bedside Lamp, area: bedroom, state: "off"}
  - {id: light.porch, name: Porch Light, area: garden, state: "off"}
  - id: switch.heater
    name: Heater
    area: study
    state: "on"
    history: {2026-05-01 00:00: "off", 2026-05-11 09:15: "on"}
  - id: switch.dehumidifier
    name: Dehumidifier
    area: garage
    state: "off"
    history:
      2026-05-01 00:00: "off"
      2026-05-10 10:00: "on"
      2026-05-10 14:00: "off"
      2026-05-11 06:00: "on"
      2026-05-11 08:00: "off"
      2026-05-11 11:00: "on"
      2026-05-11 12:00: "off"
  - id: binary_sensor.front_door
    name: Front Door
    area: hall
    state: "off"
    attributes: {device_class: door}
    history:
      2026-05-01 00:00: "off"
      2026-05-11 07:48: "on"
      2026-05-11 07:49: "off"
      2026-05-11 11:35: "on"
      2026-05-11 11:37: "off"
  - id: lock.back_door
    name: Back Door
    area: kitchen
    state: locked
    history: {2026-05-01 00:00: locked, 2026-05-11 10:05: unlocked, 2026-05-11 10:40: locked}
  - id: binary_sensor.safe
    name: Safe
    area: study
    exposed: false
    state: "off"
    attributes: {device_class: door}
    history: {2026-05-01 00:00: "off", 2026-05-11 09:52: "on", 2026-05-11 09:54: "off"}
  - id: sensor.outside
    name: Outside Temperature
    area: garden
    state: "17"
    attributes: {device_class: temperature, unit_of_measurement: °C}
    history:
      2026-05-09 00:00: 9
      2026-05-10 09:00: 14
      2026-05-10 14:30: 23
      2026-05-10 17:30: 15
      2026-05-10 23:00: 8
      2026-05-11 03:30: 4
      2026-05-11 05:30: 7
      2026-05-11 10:00: 13
      2026-05-11 13:40: 17
  - id: sensor.electricity
    name: Electricity Meter
    state: 8421
    attributes: {device_class: energy, unit_of_measurement: kWh}
    energy: {source: grid, days: {2026-05-09: 9, 2026-05-10: 12.4, 2026-05-11: 7}}
  - id: sensor.solar
    name: Solar Panels
    state: 3310
    attributes: {device_class: energy, unit_of_measurement: kWh}
    energy: {source: solar, days: {2026-05-09: 15, 2026-05-10: 18, 2026-05-11: 6}}
  - {id: binary_sensor.study_window, name: Study Window, area: study, state: "on", attributes: {device_class: window}}
  - {id: binary_sensor.bedroom_window, name: Bedroom Window, area: bedroom, state: "on", attributes: {device_class: window}}
  - {id: binary_sensor.kitchen_window, name: Kitchen Window, area: kitchen, state: "off", attributes: {device_class: window}}
  - {id: person.priya, name: Priya, state: home}
  - {id: person.owen, name: Owen, state: not_home}
  - {id: person.tess, name: Tess, state: home}
  - {id: alarm_control_panel.house, name: House Alarm, area: hall, state: disarmed}
  - id: climate.thermostat
    name: Thermostat
    area: lounge
    state: heat
    attributes:
      current_temperature: 19
      temperature: 20
      preset_modes: [none, eco, comfort, away]
      preset_mode: none
      fan_modes: [auto, low, high]
      fan_mode: auto
  - {id: cover.study, name: Study Blind, area: study, state: open, attributes: {device_class: blind, supported_features: 255, current_tilt_position: 100}}
  - {id: select.dishwasher, name: Dishwasher Programme, area: kitchen, state: Normal, attributes: {options: [Normal, Quick, Intensive, Glass]}}
  - {id: number.charger, name: Car Charger Current, area: garage, state: 10, attributes: {min: 6, max: 32, step: 1, unit_of_measurement: A}}
  - {id: media_player.tv, name: TV, area: lounge, state: "on", attributes: {device_class: tv, supported_features: 21949, source_list: [Live TV, HDMI 1, HDMI 2, Netflix], source: Live TV}}
  - {id: vacuum.robot, name: Vacuum, area: hall, state: cleaning, attributes: {supported_features: 12312}}
  - id: calendar.family
    name: Family Calendar
    attributes:
      events:
        - {summary: Swimming lesson, start: 2026-05-12 16:30, end: 2026-05-12 17:15}
        - {summary: Boiler service, start: 2026-05-14 09:45, end: 2026-05-14 11:00}
        - {summary: Wedding in Leeds, start: 2026-06-20, end: 2026-06-21}
