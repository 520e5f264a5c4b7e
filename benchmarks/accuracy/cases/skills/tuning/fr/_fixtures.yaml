# A small flat in France, on Monday 11 May 2026 at 14:20.
language: fr
now: 2026-05-11 14:20
time_zone: Europe/Paris
areas: [{id: salon, name: Salon}]
devices: [{id: satellite, name: Assistant, area: salon}]
entities:
  - {id: assist_satellite.satellite, name: Assistant, device: satellite}
  - {id: light.lampadaire, name: Lampadaire, area: salon, state: "on"}
  - {id: person.camille, name: Camille, state: home}
  - {id: person.hugo, name: Hugo, state: not_home}
