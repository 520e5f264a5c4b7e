# What things and places are called. Model-written; the English file explains the keys.
endings: e, n, s, er
plural_endings: lampen, lichter, leuchten, spots, birnen, ketten, rollos, jalousien, markisen,
  vorhange, gardinen, stores, oren, dosen, turen, schlosser, tore, ventile, ungen, thermostate,
  boxen, batterien
compounds: yes
words:
  fillers: der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, mein, meine, meinen,
    meinem, meiner, unser, unsere, unseren, unserem, unserer, von, vom, in, im, ins, an, am, auf,
    bei, beim, für, zu, zum, zur, mit, vor, neben, über, s, gerät, geräte, nur, bereich, aktuell,
    aktuelle, mal, dein, Seite,
    einige, irgendein, irgendeine, irgendwelche
  asides: haupt, decke, deckenlicht, deckenlampe, groß, smart, intelligent, elektrisch
  and: und, &, sowie, plus
  all: alle, allen, aller, sämtliche, jede, jeden, jedes, beide, beiden, überall, ganzen Haus, ganze
    Haus, im Haus, ganzen Wohnung, ganze Wohnung, gesamten Haus, gesamte, ganze, ganzen
  everything: alles
  here: hier, hier drin, hier drinnen, diesem Raum, diesem Zimmer, im Raum
  pronouns: es, sie, ihn, dies, diese, dieses, diesen, davon
  other: andere, anderen, anderes, anderer, übrigen, restlichen
  theirs: sein, seine, seinen, seinem, seiner, ihr, ihre, ihren, ihrem, ihrer
  bulbs: Lampe, Leuchte
  then: dann, danach, und, außerdem, anschließend, zuletzt, zum Schluss
  plurals: die Rollläden, die Rolläden, die Lüfter, die Strahler, die Lautsprecher, die Fenster
  rooms: Dachboden, Keller, Schuppen, Scheune, Gartenhaus, Garage, Carport, Küche, Speisekammer,
    Schlafzimmer, Bad, Badezimmer, Toilette, Klo, WC, Kinderzimmer, Büro, Arbeitszimmer, Wohnzimmer,
    Esszimmer, Gästezimmer, Flur, Diele, Treppenhaus, Abstellraum, Waschküche, Werkstatt, Hobbyraum,
    Wintergarten, Gewächshaus, Terrasse, Balkon, Garten, Hof, Einfahrt, oben, unten
  upstairs: oben, obere, Obergeschoss, OG, Stock, Stockwerk, Etage
  downstairs: unten, untere, Erdgeschoss, EG, Parterre, Stock, Stockwerk, Etage
  inside: drinnen, drin, innen
  outside: draußen, außen, Außenbereich
  outdoors: Garten, Vorgarten, Hof, Rasen, Terrasse, Veranda, Balkon, Einfahrt
  openings: Tür, Tor, Pforte, Schloss, Ventil, Öffner, Türöffner, Summer, Schranke, aufschließen,
    entriegeln
  shading: Rollladen, Rolladen, Rollo, Jalousie, Vorhang, Gardine, Markise, Raffstore, Plissee,
    Leinwand
  heating: Heizung, Heizkörper, heizen
  cooling: Klimaanlage, Kühlung
  shopping: Einkauf, Einkaufsliste, Einkaufszettel, einkaufen, kaufen, Lebensmittel, Supermarkt
  tasks: Aufgabe, Aufgabenliste, Todo, To-do, erledigen, tun, Erinnerung
kinds: {light: "Licht, Beleuchtung | Lampe, Leuchte, Birne, Helligkeit, Farbe", switch: "| Schalter,
  Steckdose, Stecker", switch.outlet: "Steckdose, Stecker", input_boolean: "| Schalter, Modus",
  fan: "Ventilator, Lüfter | Lüftung, Gebläse, Geschwindigkeit, Stufe", cover: "| Position",
  cover.: "| Rollladen, Rollo, Jalousie, Vorhang, Fenster", cover.awning: "Markise | Sonnenschutz",
  cover.blind: "Jalousie | Rollladen, Rollo, Raffstore, Vorhang, Fenster", cover.curtain: "Vorhang
  | Rollladen, Rollo, Jalousie, Fenster", cover.shade: "Rollo | Rollladen, Jalousie, Plissee,
  Vorhang, Fenster", cover.shutter: "Rollladen | Rollo, Jalousie, Laden, Vorhang, Fenster",
  cover.window: Fenster, cover.door: Tür, cover.garage: "Garage, Tor | Tür", cover.gate: "Tor
  | Pforte", valve: "Ventil | Position, Durchfluss", valve.: "| Wasser, Hahn",
  valve.water: "| Wasser, Hahn", valve.gas: "| Gas, Hahn", lock: Schloss, lock.: "| Tür, Riegel",
  climate: "Thermostat, Heizung | Temperatur, Grad, Heizkörper, heizen, Klima, Klimaanlage,
  Kühlung", water_heater: "Boiler | Warmwasser, Wasser, Therme", humidifier: "Luftbefeuchter,
  Befeuchter | Luftfeuchtigkeit, Feuchtigkeit", media_player: "| Musik, Lied, Song, Titel, Stück,
  Ton, Lautstärke, Wiedergabe, Spieler, Radio, Hörbuch", media_player.: "| Fernseher, Lautsprecher,
  Box, Anlage, Radio, Film", media_player.tv: "Fernseher | Film, Serie, Sendung, Folge, Monitor",
  media_player.speaker: "Lautsprecher | Box, Anlage, Radio", media_player.receiver: "Receiver,
  Verstärker | Lautsprecher, Anlage, Radio", vacuum: "Staubsauger, Saugroboter, Sauger | Roboter,
  Robbi, Staubsaugerroboter, Teppich, Boden", lawn_mower: "Rasenmäher, Mähroboter, Mäher | Roboter,
  Rasen, Gras", scene: "| Szene, Modus, Stimmung", script: "| Skript, Routine, Modus",
  automation: "| Automation, Automatisierung", button: "| Taste, Knopf", input_button: "| Taste,
  Knopf", siren: Sirene, alarm_control_panel: "Alarmanlage, Alarm | Sicherheit, System, Haus",
  todo: "Liste | Zettel, Eintrag", calendar: "Kalender | Terminkalender, Plan", weather: "Wetter,
  Vorhersage | Temperatur, Grad, draußen, Luftfeuchtigkeit, Wind, Wetterbericht", sensor: "| Sensor,
  Stand, Wert", sensor.temperature: "Temperatur | Grad", sensor.humidity: "Luftfeuchtigkeit,
  Feuchtigkeit | Luftfeuchte", sensor.battery: "Batterie, Akku | Ladung, geladen",
  sensor.power: "Leistung | Watt, Strom, Energie, Verbrauch", sensor.energy: "Energie | Strom,
  Verbrauch", sensor.water: "Wasser | Zähler, Verbrauch", sensor.illuminance: "Beleuchtungsstärke
  | Helligkeit", sensor.carbon_dioxide: "Kohlendioxid | Luft, Qualität", binary_sensor: "| Sensor,
  Melder, Kontakt", binary_sensor.door: Tür, binary_sensor.garage_door: "Garage, Tor",
  binary_sensor.window: Fenster, binary_sensor.battery: "Batterie, Akku",
  binary_sensor.motion: "Bewegung | Anwesenheit, jemand", binary_sensor.occupancy: "Anwesenheit,
  Präsenz | besetzt, jemand", binary_sensor.moisture: "Leck | Wasser, Nässe, nass",
  binary_sensor.smoke: "Rauch | Feuer, Brand"}
appliances: {coffee: "Kaffee, Kaffeevollautomat", washer: Waschmaschine, dryer: "Trockner,
  Wäschetrockner", dishwasher: Spülmaschine, car: "Auto, Ladestation", valve: "Bewässerung,
  Sprenger", tv: Fernseher}
synonyms: ["1, erste", "2, zweite", "3, dritte", "Fernseher, TV, Glotze", "Lampe, Leuchte",
  "Rollladen, Rolladen", "Vorhang, Gardine", "Haustür, Eingangstür, Wohnungstür, Vordertür",
  "Kaffee, Espresso", "Maschine, Automat", "Dunstabzug, Dunstabzugshaube, Abzugshaube", "Flur,
  Diele, Gang, Korridor", "Bad, Badezimmer", "Toilette, Klo, WC", "Wohnzimmer, Stube", "Büro,
  Arbeitszimmer", "Keller, Untergeschoss", "Spülmaschine, Geschirrspüler", "Ventilator, Lüfter",
  "Steckdose, Stecker", "Weihnachtsbaum, Christbaum, Tannenbaum", "Trockner, Wäschetrockner",
  "Staubsauger, Roomba", "Klimaanlage, Klima, Klimagerät", "Spülmaschine, Geschirrspülmaschine",
  "Beamer, Projektor"]
implied:
  Lampe, Leuchte, Strahler, Spot, Fluter, Lichterkette, Laterne, LED: Licht
  Bewässerung, Sprenger, Sprinkler, Beregnung: Bewässerung, Sprenger, Wasser, bewässern, gießen,
    Pflanze, Blume, Rasen, Garten
  Heizlüfter, Heizstrahler, Heizkörper, Radiator: Heizung
  Wasserkocher: Tee
  Nachttisch: Bett
  Garten, Rasen: Garten, Rasen
definitions:
  - wenn ich (?P<name>[^,:]+) sage[,:](?:\sdann\b)?(?P<meaning>.*)
  - mit (?P<name>.+?) meine ich\b(?P<meaning>.*)
  - (?P<name>.+?) (?:bedeutet|heißt|ist|sind)\b(?P<meaning>.*)
