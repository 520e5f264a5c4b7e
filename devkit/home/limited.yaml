# A home of devices that are as limited as real ones.
floors:
  - {id: downstairs, name: Downstairs}
areas:
  - {id: den, name: Den, floor: downstairs}
  - {id: kitchen, name: Kitchen, floor: downstairs}
  - {id: hall, name: Hall, floor: downstairs}
  - {id: study, name: Study}
  - {id: garden, name: Garden}
devices:
  - {id: kitchen_satellite, name: Kitchen Satellite, area: kitchen}
  - {id: study_satellite, name: Study Satellite, area: study}
entities:
  - {id: assist_satellite.kitchen_satellite, name: Kitchen Satellite, device: kitchen_satellite}
  - {id: assist_satellite.study_satellite, name: Study Satellite, device: study_satellite}
  - {id: light.strip, name: Strip, area: den, state: "on", attributes: {supported_color_modes: [rgb], brightness: 128, rgb_color: [255, 255, 255], effect_list: [Rainbow, Candle, "off"], effect: "off"}}
  - {id: light.globe, name: Globe, area: den, state: "on", attributes: {supported_color_modes: [color_temp], brightness: 255, color_temp_kelvin: 3000, min_color_temp_kelvin: 2200, max_color_temp_kelvin: 4000}}
  - {id: light.desk, name: Desk Lamp, area: study, state: "off", attributes: {supported_color_modes: [brightness], brightness: 255}}
  - {id: light.lantern, name: Lantern, area: garden, state: "off"}
  - {id: number.desk, name: Desk Lamp Transition, area: study, state: 1, attributes: {min: 0, max: 60, unit_of_measurement: s}}
  - {id: number.charger, name: Charger, area: garden, state: 10, attributes: {min: 6, max: 32, step: 1, unit_of_measurement: A}}
  - {id: select.dishwasher, name: Dishwasher Programme, area: kitchen, state: Normal, attributes: {options: [Normal, Quick, Intensive, Glass]}}
  - {id: fan.ceiling, name: Ceiling Fan, area: den, state: "on", attributes: {supported_features: 1, speed_count: 3, percentage: 100}}
  - {id: humidifier.study, name: Humidifier, area: study, state: "off", attributes: {humidity: 45, min_humidity: 30, max_humidity: 70}}
  - id: climate.hall
    name: Thermostat
    area: hall
    state: heat_cool
    attributes: {supported_features: 387, hvac_modes: ["off", heat, cool, heat_cool], target_temp_low: 18, target_temp_high: 24,
      temperature: 20, preset_modes: [none, eco], preset_mode: none, fan_modes: [auto, low, high], fan_mode: auto}
  - {id: water_heater.boiler, name: Boiler, state: eco, attributes: {supported_features: 3, temperature: 50}}
  # Steps and no level, stop and no pause.
  - {id: media_player.tv, name: TV, area: den, state: playing, limited: true, attributes: {device_class: tv, supported_features: 23936, source_list: [Live TV, HDMI 1, HDMI 2, Netflix], source: Live TV}}
  # No switch; it searches, shuffles, repeats and groups.
  - id: media_player.kitchen
    name: Kitchen Speaker
    area: kitchen
    state: idle
    library: {Blue Train: album, Blue Train John Coltrane: album, jazz: track, Nina Simone: artist}
    attributes: &speaker {device_class: speaker, supported_features: 5030461, shuffle: false, repeat: "off", is_volume_muted: false}
  - {id: media_player.study, name: Study Speaker, area: study, state: idle, attributes: *speaker}
  - {id: media_player.hall, name: Hall Speaker, area: hall, state: idle, attributes: *speaker}
  - {id: cover.blind, name: Kitchen Blind, area: kitchen, state: open, attributes: {device_class: blind, supported_features: 255, current_position: 60, current_tilt_position: 100}}
  - {id: cover.gate, name: Gate, area: garden, state: open, limited: true, attributes: {device_class: gate, supported_features: 3}}
  - {id: valve.sprinkler, name: Sprinkler, area: garden, state: closed}
  - {id: lock.front, name: Front Door, area: hall, state: locked}
  - {id: alarm_control_panel.house, name: House Alarm, area: hall, state: disarmed}
  - {id: vacuum.robot, name: Robbie, area: hall, state: docked, rooms: [Kitchen, Study], attributes: {supported_features: 28732, fan_speed_list: [Quiet, Turbo], fan_speed: Quiet}}
  - {id: lawn_mower.robot, name: Mower, area: garden, state: mowing, attributes: {supported_features: 7}}
  - {id: scene.movie, name: Movie Night, attributes: {entities: {light.lantern: {state: "on"}}}}
