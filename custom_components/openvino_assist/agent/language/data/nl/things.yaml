# What things and places are called. Model-written; the English file explains the keys.
endings: e, en, s, je, tje
plural_endings: lampen, lichten, spots, jes, gordijnen, luiken, jaloezieen, schermen, screens,
  ramen, deuren, sloten, toren, tors, ers, contacten, kranen
compounds: yes
words:
  fillers: de, het, t, een, mijn, m, n, onze, ons, je, van, in, op, aan, bij, voor, naar, met,
    naast, s, e, ste, apparaat, apparaten, alleen, ruimte, huidige, even, eens, maar, deze, die,
    dit, dat, kant,
    enkele, sommige, enige
  asides: hoofd, plafond, grote, slimme, slim, elektrische
  and: en, &, plus
  all: alle, elke, iedere, beide, allebei, allemaal, overal, hele huis, heel het huis, in huis, hele
  everything: alles
  here: hier, hierbinnen, deze kamer, deze ruimte
  pronouns: hem, ze, die, dat, deze, dit
  other: andere, ander, overige, rest
  theirs: zijn, haar, hun
  bulbs: lamp
  then: dan, daarna, en, ook, vervolgens, ten slotte, tot slot
  rooms: zolder, kelder, schuur, tuinhuis, berging, garage, keuken, bijkeuken, slaapkamer, badkamer,
    toilet, wc, kinderkamer, babykamer, kantoor, werkkamer, studeerkamer, woonkamer, huiskamer,
    eetkamer, logeerkamer, gang, hal, overloop, trap, washok, werkplaats, serre, veranda, terras,
    balkon, tuin, oprit, boven, beneden
  upstairs: boven, bovenverdieping, verdieping, etage
  downstairs: beneden, benedenverdieping, begane grond, gelijkvloers, verdieping, etage
  inside: binnen, binnenshuis
  outside: buiten, buitenshuis
  outdoors: tuin, achtertuin, voortuin, gazon, terras, veranda, balkon, oprit, erf
  openings: deur, poort, hek, slot, klep, kraan, opener, slagboom, ontgrendel
  shading: rolluik, luik, gordijn, jaloezie, luxaflex, zonwering, scherm, screen, lamellen, markies
  heating: verwarming, kachel, radiator
  cooling: airco, koeling
  shopping: boodschappen, boodschappenlijst, kopen, winkel, supermarkt
  tasks: taak, taken, takenlijst, to-do, doen, klus, klusjes, herinnering
kinds: {light: "licht, verlichting | lamp, helderheid, kleur", switch: "| schakelaar, stekker,
  stopcontact", switch.outlet: "stekker, stopcontact", input_boolean: "| schakelaar, modus",
  fan: "ventilator | ventilatie, afzuiging, snelheid, stand", cover: "| positie",
  cover.: "| rolluik, gordijn, jaloezie, zonwering, raam", cover.awning: "zonnescherm, luifel
  | zonwering, markies", cover.blind: "jaloezie | luxaflex, lamellen, rolluik, gordijn, zonwering,
  raam", cover.curtain: "gordijn | rolluik, jaloezie, raam", cover.shade: "rolgordijn | gordijn,
  rolluik, jaloezie, zonwering, raam", cover.shutter: "rolluik | luik, gordijn, jaloezie, zonwering,
  raam", cover.window: raam, cover.door: deur, cover.garage: "garage, deur | poort",
  cover.gate: "poort, hek", valve: "klep, kraan | positie", valve.: "| water",
  valve.water: "| water", valve.gas: "| gas", lock: slot, lock.: "| deur", climate: "thermostaat,
  verwarming | temperatuur, graad, graden, kachel, radiator, airco, koeling", water_heater: "boiler
  | ketel, water", humidifier: "luchtbevochtiger, bevochtiger | luchtvochtigheid",
  media_player: "| muziek, nummer, lied, geluid, volume, speler, radio", media_player.: "| tv,
  luidspreker, radio, film", media_player.tv: "tv | film, serie, programma, aflevering",
  media_player.speaker: "luidspreker | box, radio", media_player.receiver: "versterker
  | luidspreker, radio", vacuum: "stofzuiger | robot, robotstofzuiger, vloer, tapijt, kleed",
  lawn_mower: "grasmaaier, maaier | robot, gras, gazon", scene: "| scène, sfeer, modus",
  script: "| script, routine, modus", automation: "| automatisering", button: "| knop",
  input_button: "| knop", siren: sirene, alarm_control_panel: "alarm | beveiliging, systeem",
  todo: "lijst | item", calendar: "agenda, kalender | planning", weather: "weer, weerbericht
  | temperatuur, graden, buiten, luchtvochtigheid, wind", sensor: "| sensor, niveau, waarde",
  sensor.temperature: "temperatuur | graden", sensor.humidity: "luchtvochtigheid, vochtigheid",
  sensor.battery: "batterij, accu | opgeladen", sensor.power: "vermogen | stroom, energie,
  verbruik", sensor.energy: "energie | stroom, verbruik", sensor.water: "water | meter, verbruik",
  sensor.illuminance: "lichtsterkte | helderheid", sensor.carbon_dioxide: "co2 | lucht, kwaliteit",
  binary_sensor: "| sensor, melder", binary_sensor.door: deur, binary_sensor.garage_door: "garage,
  deur", binary_sensor.window: "raam, ramen", binary_sensor.battery: "batterij, accu",
  binary_sensor.motion: "beweging | aanwezigheid, iemand", binary_sensor.occupancy: "aanwezigheid
  | bezet, iemand", binary_sensor.moisture: "lek, lekkage | water, nat", binary_sensor.smoke: "rook
  | vuur, brand"}
appliances: {coffee: koffie, washer: wasmachine, dryer: "droger, wasdroger", dishwasher: vaatwasser,
  car: "auto, laadpaal", valve: "sproeier, beregening", tv: televisie}
synonyms: ["1, eerste", "2, tweede", "3, derde", "tv, televisie, teevee", "luidspreker, speaker",
  "raam, ramen", "kraan, kranen", "woonkamer, huiskamer, zitkamer, living", "kantoor, werkkamer,
  studeerkamer", "gang, hal, entree", "toilet, wc", "koffiezetapparaat, koffiemachine,
  koffieapparaat, espressomachine", "koelkast, ijskast, frigo", "vaatwasser, afwasmachine",
  "stekker, stopcontact", "stofzuiger, roomba", "droger, wasdroger, droogkast", "raam, venster",
  "verwarming, cv, chauffage", "alarm, huisalarm, inbraakalarm"]
implied:
  lamp, spot, kroonluchter, lantaarn, schijnwerper, led: licht
  sproeier, beregening, irrigatie: sproeier, sproei, water, plant, gras, gazon, tuin
  kachel, radiator: verwarming
  koffiezetapparaat, koffiemachine, koffieapparaat: koffie
  waterkoker: thee
  tuin, gazon: tuin, gazon, gras
definitions:
  - (?:als|wanneer) ik (?P<name>[^,:]+) zeg[,:](?:\sdan\b)?(?P<meaning>.*)
  - met (?P<name>.+?) bedoel ik\b(?P<meaning>.*)
  - (?P<name>.+?) (?:betekent|is|zijn)\b(?P<meaning>.*)
