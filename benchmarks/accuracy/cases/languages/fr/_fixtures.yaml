# A detached house in France.
language: fr
country: FR
time_zone: Europe/Paris
floors:
  - {id: rdc, name: Rez-de-chaussée, aliases: [en bas]}
  - {id: etage, name: Étage, aliases: [en haut]}
areas:
  - {id: salon, name: Salon, floor: rdc, aliases: [Séjour]}
  - {id: cuisine, name: Cuisine, floor: rdc}
  - {id: entree, name: Entrée, floor: rdc}
  - {id: chambre, name: Chambre, floor: etage}
  - {id: bureau, name: Bureau, floor: etage}
  - {id: sdb, name: Salle de bain, floor: etage}
  - {id: terrasse, name: Terrasse}
  - {id: jardin, name: Jardin}
devices:
  - {id: salon, name: Assistant du salon, area: salon}
  - {id: chambre, name: Assistant de la chambre, area: chambre}
entities:
  - {id: assist_satellite.salon, name: Assistant du salon, device: salon}
  - {id: assist_satellite.chambre, name: Assistant de la chambre, device: chambre}
  - {id: light.lustre, name: Lustre, area: salon, state: "on", attributes: &dim {supported_color_modes: [brightness], brightness: 255}}
  - {id: light.lampadaire, name: Lampadaire, area: salon, state: "on", attributes: *dim}
  - {id: light.plafonnier, name: Plafonnier, area: cuisine, state: "off", attributes: *dim}
  - {id: light.applique, name: Applique, area: entree, state: "on"}
  - {id: light.chevet, name: Lampe de chevet, area: chambre, state: "off", attributes: *dim}
  - {id: light.bureau, name: Lampe du bureau, area: bureau, state: "off", attributes: *dim}
  - {id: light.guirlande, name: Guirlande, area: terrasse, state: "off", attributes: {supported_color_modes: [rgb], brightness: 255, rgb_color: [255, 255, 255]}}
  - {id: switch.bouilloire, name: Bouilloire, area: cuisine, state: "off"}
  - {id: switch.seche_serviettes, name: Sèche-serviettes, area: sdb, state: "on"}
  - {id: switch.box, name: Box internet, area: entree, state: "on"}
  - {id: fan.ventilateur, name: Ventilateur, area: bureau, state: "on", attributes: {supported_features: 1}}
  - {id: cover.volet_salon, name: Volet du salon, area: salon, state: open, attributes: &shutter {device_class: shutter, supported_features: 15}}
  - {id: cover.volet_chambre, name: Volet de la chambre, area: chambre, state: closed, attributes: *shutter}
  - {id: cover.portail, name: Portail, area: jardin, state: closed, attributes: {device_class: gate, supported_features: 3}}
  - {id: lock.porte, name: Porte d'entrée, area: entree, state: locked}
  - {id: valve.arrosage, name: Arrosage, area: jardin, state: closed}
  - {id: climate.chauffage, name: Chauffage, area: salon, state: heat, attributes: {current_temperature: 18, temperature: 21}}
  - {id: media_player.tele, name: Télé, aliases: [Télévision], area: salon, state: "off", attributes: {device_class: tv, supported_features: 21949}}
  - {id: media_player.enceinte, name: Enceinte, area: salon, state: playing, attributes: {device_class: speaker, volume_level: 0.6, supported_features: 21949}}
  - {id: vacuum.aspirateur, name: Aspirateur, area: cuisine, state: cleaning, attributes: {supported_features: 12316}}
  - {id: sensor.chambre, name: Température de la chambre, area: chambre, state: "17", attributes: {device_class: temperature, unit_of_measurement: °C}}
  - {id: sensor.voiture, name: Batterie de la voiture, state: "74", attributes: {device_class: battery, unit_of_measurement: "%"}}
  - {id: binary_sensor.fenetre, name: Fenêtre de la cuisine, area: cuisine, state: "on", attributes: {device_class: window}}
  - {id: todo.courses, name: Liste de courses}
