# A small flat in Spain, on Wednesday 14 October 2026 at 15:20.
language: es
now: 2026-10-14 15:20
time_zone: Europe/Madrid
areas: [{id: salon, name: Salón}]
devices: [{id: satelite, name: Asistente, area: salon}]
entities:
  - {id: assist_satellite.satelite, name: Asistente, device: satelite}
  - {id: switch.estufa, name: Estufa, area: salon, state: "on"}
