# A small flat in Italy, on Wednesday 14 October 2026 at 15:20.
language: it
now: 2026-10-14 15:20
time_zone: Europe/Rome
areas: [{id: sala, name: Sala}]
entities:
  - {id: switch.stufetta, name: Stufetta, area: sala, state: "on"}
  - {id: cover.veneziana, name: Veneziana, area: sala, state: open, attributes: {device_class: blind, supported_features: 255, current_tilt_position: 100}}
