# What things and places are called. Model-written; the English file explains the keys.
endings: s, x, e
plural_endings: s, aux
compounds: no
words:
  fillers: le, la, les, l, un, une, des, du, de, d, mon, ma, mes, notre, nos, ton, ta, tes, à, au,
    aux, en, dans, sur, pour, avec, près, chez, côté, er, ère, ème, appareil, appareils, seulement,
    juste, zone, actuel, actuelle, moi, nous, ce, cet, cette, ces, votre, vos,
    celui, celle, ceux, celles,
    certains, certaines, quelques
  asides: principal, principale, plafond, grand, grande, connecté, intelligent, électrique
  and: et, &, ainsi que
  all: tous, toutes, tout le, toute la, chaque, les deux, partout, toute la maison, la maison, tout
    l'appartement
  everything: tout
  here: ici, cette pièce, la pièce
  pronouns: ça, cela, ce, cette, celui-ci, celle-ci, celui-là, celle-là, ceux-là, celles-là, il,
    elle, ils, elles
  other: autre, autres
  theirs: sa, ses, leur, leurs
  bulbs: lampe, ampoule
  then: puis, ensuite, et, aussi, après ça, enfin
  rooms: grenier, combles, cave, sous-sol, cabane, cabanon, abri, grange, garage, cuisine, cellier,
    chambre, salle de bain, salle de bains, toilettes, WC, bureau, salon, séjour, salle à manger,
    entrée, couloir, palier, escalier, dressing, buanderie, atelier, véranda, serre, terrasse,
    balcon, jardin, cour, étage
  upstairs: étage, haut
  downstairs: rez-de-chaussée, RDC, bas
  inside: intérieur, dedans
  outside: extérieur, dehors
  outdoors: jardin, cour, pelouse, terrasse, balcon, patio, potager, verger
  openings: porte, portail, portillon, serrure, verrou, gâche, vanne, barrière, déverrouiller,
    ouverture
  shading: volet, store, rideau, persienne, voilage, banne, écran
  heating: chauffage, radiateur
  cooling: clim, climatisation, climatiseur
  shopping: courses, commissions, achats, acheter, supermarché
  tasks: tâche, à faire, corvée, rappel
kinds: {light: "lumière, éclairage | lampe, ampoule, loupiote, luminosité, intensité, couleur",
  switch: "| interrupteur, prise", switch.outlet: "prise | courant, fiche",
  input_boolean: "| interrupteur, mode", fan: "ventilateur, ventilo | ventilation, vitesse, VMC",
  cover: "| position", cover.: "| volet, roulant, store, rideau, fenêtre", cover.awning: "store,
  banne | auvent", cover.blind: "store | volet, rideau, fenêtre", cover.curtain: "rideau | store,
  volet, voilage, fenêtre", cover.shade: "store | volet, rideau, fenêtre", cover.shutter: "volet
  | roulant, persienne, store, rideau, fenêtre", cover.window: "fenêtre | Velux", cover.door: porte,
  cover.garage: "garage, porte", cover.gate: "portail | portillon, grille", valve: "vanne
  | position, débit, arrivée", valve.: "| eau, robinet", valve.water: "| eau, robinet",
  valve.gas: "| gaz", lock: serrure, lock.: "| porte, verrou", climate: "thermostat, chauffage
  | température, degré, radiateur, clim, climatisation, consigne", water_heater: "chauffe-eau
  | ballon, chaudière, eau, chaude", humidifier: "humidificateur | humidité",
  media_player: "| musique, chanson, morceau, titre, piste, son, volume, lecture, lecteur",
  media_player.: "| télé, enceinte, chaîne, radio, film", media_player.tv: "télé | film, série,
  émission, épisode", media_player.speaker: "enceinte | haut-parleur, chaîne, radio",
  media_player.receiver: "ampli, amplificateur | enceinte, chaîne, radio", vacuum: "aspirateur, aspi
  | robot, ménage, nettoyage, tapis, sol", lawn_mower: "tondeuse | robot, pelouse, gazon, herbe,
  tonte", scene: "| scène, ambiance, mode", script: "| script, routine, mode",
  automation: "| automatisation", button: "| bouton", input_button: "| bouton", siren: sirène,
  alarm_control_panel: "alarme | sécurité, système", todo: "liste | article", calendar: "calendrier,
  agenda | programme, planning", weather: "météo, prévisions | temps, température, degré, dehors,
  humidité, vent", sensor: "| capteur, sonde, niveau, taux", sensor.temperature: "température
  | degré", sensor.humidity: "humidité | hygrométrie", sensor.battery: "batterie | pile, charge",
  sensor.power: "puissance | électricité, énergie, consommation", sensor.energy: "énergie
  | électricité, consommation", sensor.water: "eau | compteur, consommation",
  sensor.illuminance: "éclairement | luminosité", sensor.carbon_dioxide: "co2 | air, qualité",
  binary_sensor: "| capteur, détecteur", binary_sensor.door: porte,
  binary_sensor.garage_door: "garage, porte", binary_sensor.window: fenêtre,
  binary_sensor.battery: "batterie, pile", binary_sensor.motion: "mouvement | présence, quelqu'un",
  binary_sensor.occupancy: "présence | occupé, quelqu'un", binary_sensor.moisture: "fuite | eau,
  inondation", binary_sensor.smoke: "fumée | feu, incendie"}
appliances: {coffee: "café, cafetière, expresso", washer: "lave-linge, laver, laveuse",
  dryer: "sèche-linge, sécheuse", dishwasher: vaisselle, car: "voiture, véhicule, borne",
  valve: "arrosage, arroseur", tv: télé}
synonyms: ["1, premier", "2, deuxième", "3, troisième", "télé, télévision, téléviseur, TV", "salon,
  séjour, living", "toilettes, WC", "entrée, hall, vestibule", "couloir, corridor", "arrière,
  derrière", "avant, devant", "enfant, gamin", "parents, parental", "clim, climatisation,
  climatiseur", "frigo, réfrigérateur", "ventilateur, ventilo", "aspirateur, roomba", "bain,
  douche", "télé, téloche"]
implied:
  ? lampe, lampadaire, plafonnier, lustre, applique, suspension, spot, projecteur, veilleuse,
    guirlande, LED
  : lumière
  lampadaire, plafonnier, lustre, applique, suspension, veilleuse: lampe
  plafonnier: plafond
  chevet: lit
  cafetière: café, machine
  café: cafetière
  bouilloire: thé
  hotte: aspiration, ventilation
  arrosage, arroseur, irrigation: arrosage, arrose, arroser, eau, plante, pelouse, gazon, jardin
  radiateur, convecteur, poêle: chauffage
  jardin, pelouse, gazon: jardin, pelouse, gazon
  laver, laveuse: machine
definitions:
  - (?:quand|si|lorsque) je dis (?P<name>[^,:]+?)\s*[,:](?P<meaning>.*)
  - (?P<name>.+?),? (?:veut dire|signifie|désigne|c['’]est|est|sont)\b(?P<meaning>.*)
