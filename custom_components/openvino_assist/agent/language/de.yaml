# German. Model-written. en.yaml explains each table.
#
# Umlauts don't count, so "hätte" is "hatte" and "schön" is "schon": such words are in no list.

endings: e, n, s, er
# Whole last parts, because singulars end in the same letters: "der Lüfter", "der Braten".
plural_endings: >-
  lampen, lichter, leuchten, spots, birnen, ketten, rollos, jalousien, markisen, vorhange, gardinen,
  stores, oren, dosen, turen, schlosser, tore, ventile, ungen, thermostate, boxen, batterien
compounds: yes
intonation: yes

words:
  fillers: >-
    der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, mein, meine, meinen, meinem,
    meiner, unser, unsere, unseren, unserem, unserer, von, vom, in, im, ins, an, am, auf, bei, beim,
    für, zu, zum, zur, mit, vor, neben, über, s, gerät, geräte, nur, bereich, aktuell, aktuelle, mal
  asides: haupt, decke, deckenlicht, deckenlampe, groß, smart
  plurals: die Rollläden, die Rolläden, die Lüfter, die Strahler, die Lautsprecher, die Fenster
  courtesies: >-
    bitte, danke, danke schön, dankeschön, vielen Dank, jetzt, sofort, mal, doch, eben, kurz, schnell,
    einfach, für mich, für uns, hey, hallo, ok, okay, äh, ähm, ach, also, na, auch, wieder, dann,
    sag mal, Assistent, Nabu, Jarvis, Mycroft
  requests: >-
    kannst du, könntest du, würdest du, können Sie, könnten Sie, würden Sie, können wir, magst du,
    machst du, schaltest du, stellst du, drehst du, setzt du, fährst du, kann ich, bitte, wie wäre es
  and: und, &, sowie, plus
  or: oder
  pairs: Gin und Tonic, Erbsen und Möhren, süß und sauer
  all: >-
    alle, allen, aller, sämtliche, jede, jeden, jedes, beide, beiden, überall, ganzen Haus,
    ganze Haus, im Haus, ganzen Wohnung, ganze Wohnung, gesamten Haus, gesamte, ganze, ganzen
  everything: alles
  here: hier, hier drin, hier drinnen, diesem Raum, diesem Zimmer, im Raum
  pronouns: es, sie, ihn, dies, diese, dieses, diesen, davon
  except: >-
    außer, bis auf, ausgenommen, abgesehen von, abgesehen vom, mit Ausnahme, aber nicht, nur nicht
  rooms: >-
    Dachboden, Keller, Schuppen, Scheune, Gartenhaus, Garage, Carport, Küche, Speisekammer,
    Schlafzimmer, Bad, Badezimmer, Toilette, Klo, WC, Kinderzimmer, Büro, Arbeitszimmer, Wohnzimmer,
    Esszimmer, Gästezimmer, Flur, Diele, Treppenhaus, Abstellraum, Waschküche, Werkstatt, Hobbyraum,
    Wintergarten, Gewächshaus, Terrasse, Balkon, Garten, Hof, Einfahrt, oben, unten
  upstairs: oben, obere, Obergeschoss, OG, Stock, Stockwerk, Etage
  downstairs: unten, untere, Erdgeschoss, EG, Parterre, Stock, Stockwerk, Etage
  inside: drinnen, drin, innen
  outside: draußen, außen, Außenbereich
  outdoors: Garten, Vorgarten, Hof, Rasen, Terrasse, Veranda, Balkon, Einfahrt
  openings: >-
    Tür, Tor, Pforte, Schloss, Ventil, Öffner, Türöffner, Summer, Schranke, aufschließen, entriegeln
  shading: >-
    Rollladen, Rolladen, Rollo, Jalousie, Vorhang, Gardine, Markise, Raffstore, Plissee, Leinwand
  heating: Heizung, Heizkörper, heizen
  cooling: Klimaanlage, Kühlung
  shopping: Einkauf, Einkaufsliste, Einkaufszettel, einkaufen, kaufen, Lebensmittel, Supermarkt
  tasks: Aufgabe, Aufgabenliste, Todo, To-do, erledigen, tun, Erinnerung
  timer: Timer, Timers, Countdown, Eieruhr, Kurzzeitwecker, Küchenwecker, Restzeit, wie lange noch
  broadcast: Durchsage, durchsagen, Ansage, ansagen, verkünde, allen, Bescheid, sag den, ruf

  yes: >-
    ja, jawohl, jo, jep, klar, na klar, sicher, gern, gerne, ok, okay, in Ordnung, mach das, mach es,
    mach, tu das, los, natürlich, genau, richtig, stimmt, auf jeden Fall, unbedingt, einverstanden
  no: >-
    nein, nee, nö, nicht, lieber nicht, besser nicht, bloß nicht, auf keinen Fall, abbrechen,
    Abbruch, brich ab, vergiss es, vergiss das, lass es, lass das, lass, lass es sein, egal,
    schon gut, warte, stopp
  undo: >-
    rückgängig, rückgängig machen, mach das rückgängig, mach es rückgängig, nimm das zurück,
    stell es zurück, wie vorher
  correction: >-
    nein, nee, nein warte, warte, Entschuldigung, nein Entschuldigung, sorry, nein sorry, ich meine,
    ich meinte, nein ich meine, nein ich meinte, nein lieber, nein doch, doch lieber, oder lieber,
    oder besser, Quatsch, ach nein, ach nee, äh nein
  too: und, auch, und auch, und noch, ebenfalls, außerdem, dasselbe, das Gleiche, was ist mit
  more: mehr, noch mehr, etwas mehr, noch etwas, ein bisschen mehr, noch ein bisschen, noch etwas mehr
  less: weniger, etwas weniger, ein bisschen weniger, zu viel, das ist zu viel, nicht so viel

  negations: >-
    nicht, kein, keine, keinen, keinesfalls, nie, niemals, niemand, bleibt, bleiben, anlassen,
    auslassen, lass das, lass die, lass den, ohne
  conditions: wenn, falls, sofern, ob, es sei denn
  later: >-
    sobald, solange, nachdem, bevor, während, bis ich, bis wir, bis es, bis um, später, nachher,
    morgen, übermorgen, heute Abend, heute Nacht, heute Nachmittag, heute Mittag, morgens, mittags,
    abends, nachts, jeden Tag, jeden Abend, jede Nacht, täglich, Wochenende, werktags, nächste Woche,
    Sonnenuntergang, Sonnenaufgang, Mitternacht, Uhr, um halb, Viertel vor, Viertel nach, nach dem
  past: >-
    gestern, vorgestern, vorhin, neulich, damals, früher, letzte Nacht, letzte Woche, letzten Monat,
    letztes Jahr, war, waren, bereits
  # The perfect is how a story is told, and its participle comes last.
  hearsay: >-
    sagt, sagte, gesagt, meint, erzählt, angeblich, vielleicht, eventuell, irgendwann, stell dir vor,
    wünschte, selbst, selber, ich werde, wie man, eingeschaltet, ausgeschaltet, angeschaltet,
    angemacht, ausgemacht, aufgemacht, zugemacht, geöffnet, abgeschlossen, aufgeschlossen, gestartet,
    angelassen, gestellt
  # Speech drops the "es" of a statement, so "ist" alone may begin one: "ist zu laut".
  questions: >-
    was, wer, wen, wem, wessen, wo, woher, wohin, wann, warum, wieso, weshalb, wozu, womit, wie,
    wieviel, welche, welcher, welches, welchen, ist der, ist die, ist das, ist es, ist ein, ist eine,
    ist mein, ist meine, ist im, ist in, ist noch, ist alles, ist jemand, ist irgendwo, sind, war,
    waren, hat, hast, habe ich, hab ich, haben wir, wird, brennt, brennen, läuft, steht, stehen,
    gibt es, kann man, muss ich, soll ich, sollte, weißt du, sag mir, erklär, erkläre
  telling: sag mir, mir sagen, zeig mir, weißt du
  which: welche, welcher, welches, welchen, was, wer, wo, wie
  count: wie viele, wieviele
  each: alle, beide, alles, sämtliche, überall
  some: >-
    irgendein, irgendeine, irgendwelche, irgendwo, etwas, irgendwas, jemand, gibt es, ein, eine
  history: war, waren, zuletzt, seit, wie lange, wann, gestern, wie oft, wer hat
  reasoning: >-
    höchste, höchsten, niedrigste, niedrigsten, wärmste, wärmsten, kälteste, kältesten, meisten,
    wenigsten, als, Durchschnitt, durchschnittlich, insgesamt, warum, wieso
  next: nächste, nächster, nächstes, nächsten
  forecast: Vorhersage, Wettervorhersage, Wetterbericht, Aussichten
  time: Uhrzeit, Zeit, Uhr, spät, wie spät
  date: Datum, Tag, heute, Jahr, Monat, Wochentag
  articles: der, die, das, den, dem, einer, einem, meiner, meinem, unserer, unserem
  # Not "an", "auf", "zu" or "ein": a separable verb ends in them.
  unfinished: >-
    der, die, das, den, dem, eine, einen, mein, meine, alle, und, oder, aber, außer, in, im, am, für,
    von, vom, zum, zur, mit, um, wenn, dann, mach, schalte, stell, stelle, setz, äh, ähm

  delay: in, nach
  during: für
  clock: um, gegen, ab
  one: ein, eine, einen, einer, einem, ne
  before_unit: weitere, weiteren, zusätzliche
  point: Komma
  out_of: von
  towards: auf
  vague_lengths: Sekunden, Minuten, Stunden, Weile, Weilchen, Moment, Augenblick

numbers: {100: hundert, 1000: tausend, 2: zwo, 1.5: "anderthalb, eineinhalb", 2.5: zweieinhalb}
fractions: {0.5: "halb, halbe, halben, Hälfte", 0.25: Viertel, 0.75: "drei Viertel, dreiviertel", 0.333: Drittel}
levels:
  100: voll, volle, voller, Maximum, maximal, maximale, höchste, Anschlag, ganz hell
  50: mittel, mittlere
  25: niedrig, niedrige
  1: Minimum, minimal, minimale, niedrigste, kleinste
durations:
  86400: Tag, Tage, Tagen
  3600: Stunde, Stunden, Std
  2700: Dreiviertelstunde
  900: Viertelstunde
  60: Minute, Minuten
  1: Sekunde, Sekunden, Sek
units:
  percent: Prozent
  degrees: Grad
  celsius: Grad Celsius
  fahrenheit: Grad Fahrenheit
  kelvin: Grad Kelvin
whites:
  1900: Kerzenlicht
  2700: warmweiß, warmes Weiß, warmes Licht
  4000: neutralweiß, kaltweiß, kaltes Weiß, kaltes Licht
  6500: Tageslicht, tageslichtweiß
colors:
  white: weiß, weißes
  red: rot, rotes
  darkred: dunkelrot
  orange: orange, oranges
  yellow: gelb, gelbes
  gold: gold, golden
  green: grün, grünes
  lightgreen: hellgrün
  darkgreen: dunkelgrün
  lime: limette
  turquoise: türkis
  teal: petrol
  cyan: cyan
  blue: blau, blaues
  lightblue: hellblau
  darkblue: dunkelblau
  purple: lila, purpur
  violet: violett
  lavender: lavendel
  magenta: magenta
  pink: rosa, pink
  brown: braun
states:
  on: an, eingeschaltet, angeschaltet, brennt, brennen
  off: aus, ausgeschaltet
  open: offen, geöffnet
  closed: geschlossen
  locked: abgeschlossen, verriegelt, verschlossen, zugesperrt, abgesperrt
  unlocked: aufgeschlossen, entriegelt, unverschlossen, aufgesperrt
  playing: bei der Wiedergabe, spielt
  paused: pausiert
  idle: gestoppt, untätig
  docked: in der Station, angedockt
  cleaning: beim Saugen, saugt
  home: zu Hause, zuhause, daheim
days:
  "-1": gestern
  "0": heute, heutige, heutigen
  "1": morgen, morgige, morgigen
  mon: Montag
  tue: Dienstag
  wed: Mittwoch
  thu: Donnerstag
  fri: Freitag
  sat: Samstag, Sonnabend
  sun: Sonntag
months: Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember

kinds:
  light:
    called: Licht, Beleuchtung
    related: Lampe, Leuchte, Birne, Helligkeit, Farbe
    cues: dunkel, dunkler, düster, finster, duster, hell, dimm, dimmen, sehe, blendet
  switch: {related: "Schalter, Steckdose, Stecker"}
  switch.outlet: {called: "Steckdose, Stecker"}
  input_boolean: {related: "Schalter, Modus"}
  fan: {called: "Ventilator, Lüfter", related: "Lüftung, Gebläse, Geschwindigkeit, Stufe", cues: "stickig, zieht"}
  cover: {related: Position}
  cover.: {related: "Rollladen, Rollo, Jalousie, Vorhang, Fenster"}
  cover.awning: {called: Markise, related: Sonnenschutz}
  cover.blind: {called: Jalousie, related: "Rollladen, Rollo, Raffstore, Vorhang, Fenster"}
  cover.curtain: {called: Vorhang, related: "Rollladen, Rollo, Jalousie, Fenster"}
  cover.shade: {called: Rollo, related: "Rollladen, Jalousie, Plissee, Vorhang, Fenster"}
  cover.shutter: {called: Rollladen, related: "Rollo, Jalousie, Laden, Vorhang, Fenster"}
  cover.window: {called: Fenster}
  cover.door: {called: Tür}
  cover.garage: {called: "Garage, Tor", related: Tür}
  cover.gate: {called: Tor, related: Pforte}
  valve: {called: Ventil, related: "Position, Durchfluss"}
  valve.: {related: "Wasser, Hahn"}
  valve.water: {related: "Wasser, Hahn"}
  valve.gas: {related: "Gas, Hahn"}
  lock: {called: Schloss, cues: "abschließen, absperren, zusperren, verriegeln, abgeschlossen"}
  lock.: {related: "Tür, Riegel"}
  climate:
    called: Thermostat, Heizung
    related: Temperatur, Grad, Heizkörper, heizen, Klima, Klimaanlage, Kühlung
    cues: warm, heiß, kalt, kühl, friere, frieren, eiskalt, frisch, schwitze
  water_heater: {called: Boiler, related: "Warmwasser, Wasser, Therme"}
  humidifier: {called: "Luftbefeuchter, Befeuchter", related: "Luftfeuchtigkeit, Feuchtigkeit", cues: "trocken, feucht"}
  media_player:
    related: Musik, Lied, Song, Titel, Stück, Ton, Lautstärke, Wiedergabe
    cues: >-
      spiel, spielt, abspielen, Pause, pausiere, anhalten, halt, stopp, weiter, fortsetzen,
      überspringen, nächstes, vorheriges, zurück, stumm, Ruhe, laut, leise, höre, Lärm, Krach, läuft
  media_player.: {related: "Fernseher, Lautsprecher, Box, Anlage, Radio, Film"}
  media_player.tv: {called: Fernseher, related: "Film, Serie, Sendung, Folge, Monitor"}
  media_player.speaker: {called: Lautsprecher, related: "Box, Anlage, Radio"}
  media_player.receiver: {called: "Receiver, Verstärker", related: "Lautsprecher, Anlage, Radio"}
  vacuum:
    called: Staubsauger, Saugroboter, Sauger
    related: Roboter, Robbi, Staubsaugerroboter, Teppich, Boden
    cues: schmutzig, dreckig, staubig, Krümel, Station, Ladestation, Basis, putzen, reinigen, wischen
  lawn_mower: {called: "Rasenmäher, Mähroboter, Mäher", related: "Roboter, Rasen, Gras", cues: "Station, Ladestation"}
  scene: {related: "Szene, Modus, Stimmung"}
  script: {related: "Skript, Routine, Modus"}
  automation: {related: "Automation, Automatisierung"}
  button: {related: "Taste, Knopf"}
  input_button: {related: "Taste, Knopf"}
  siren: {called: Sirene}
  alarm_control_panel: {called: "Alarmanlage, Alarm", related: Sicherheit}
  person: {related: "wer, jemand, Person, Leute"}
  todo:
    called: Liste
    related: Zettel, Eintrag
    cues: setz, schreib, hinzu, hinzufügen, brauchen, entferne, lösche, streich, abhaken, hake, erledigt, notiere
  calendar: {called: Kalender, related: "Termin, Terminkalender, Verabredung, Besprechung, Plan"}
  weather:
    called: Wetter, Vorhersage
    related: >-
      Temperatur, Grad, warm, heiß, kalt, draußen, Luftfeuchtigkeit, Regen, regnet, regnen, Sonne,
      sonnig, bewölkt, Schnee, schneit, Wind, windig, Sturm, Gewitter, Schirm, Jacke, Wetterbericht
  sensor: {related: "Sensor, Stand, Wert"}
  sensor.temperature: {called: Temperatur, related: "Grad, warm, heiß, kalt, kühl"}
  sensor.humidity: {called: "Luftfeuchtigkeit, Feuchtigkeit", related: "Luftfeuchte, feucht"}
  sensor.battery: {called: "Batterie, Akku", related: "Ladung, geladen"}
  sensor.power: {called: Leistung, related: "Watt, Strom, Energie, Verbrauch, verbraucht"}
  sensor.energy: {called: Energie, related: "Strom, Verbrauch, verbraucht"}
  sensor.water: {called: Wasser, related: "Zähler, Verbrauch"}
  sensor.illuminance: {called: Beleuchtungsstärke, related: "Helligkeit, hell"}
  sensor.carbon_dioxide: {called: Kohlendioxid, related: "Luft, Qualität"}
  binary_sensor: {related: "Sensor, Melder, Kontakt"}
  binary_sensor.door: {called: Tür}
  binary_sensor.garage_door: {called: "Garage, Tor"}
  binary_sensor.window: {called: Fenster}
  binary_sensor.battery: {called: "Batterie, Akku"}
  binary_sensor.motion: {called: Bewegung, related: "Anwesenheit, jemand"}
  binary_sensor.occupancy: {called: "Anwesenheit, Präsenz", related: "besetzt, jemand"}
  binary_sensor.moisture: {called: Leck, related: "Wasser, Nässe, nass"}
  binary_sensor.smoke: {called: Rauch, related: "Feuer, Brand"}

synonyms:
  - 1, erste
  - 2, zweite
  - 3, dritte
  - Fernseher, TV, Glotze
  - Lampe, Leuchte
  - Rollladen, Rolladen
  - Vorhang, Gardine
  - Haustür, Eingangstür, Wohnungstür, Vordertür
  - Kaffee, Espresso
  - Maschine, Automat
  - Dunstabzug, Dunstabzugshaube, Abzugshaube
  - Flur, Diele, Gang, Korridor
  - Bad, Badezimmer
  - Toilette, Klo, WC
  - Wohnzimmer, Stube
  - Büro, Arbeitszimmer
  - Keller, Untergeschoss
  - Spülmaschine, Geschirrspüler
  - Ventilator, Lüfter
  - Steckdose, Stecker
  - Weihnachtsbaum, Christbaum, Tannenbaum
implied:
  Lampe, Leuchte, Strahler, Spot, Fluter, Lichterkette, Laterne, LED: Licht
  Bewässerung, Sprenger, Sprinkler, Beregnung: Bewässerung, Sprenger, Wasser, bewässern, gießen, Pflanze, Blume, Rasen, Garten
  Heizlüfter, Heizstrahler, Heizkörper, Radiator: Heizung
  Wasserkocher: Tee
  Nachttisch: Bett
  Garten, Rasen: Garten, Rasen

definitions:
  - wenn ich (?P<name>[^,:]+) sage[,:] (?:dann )?(?P<meaning>.+)
  - mit (?P<name>.+?) meine ich (?P<meaning>.+)
  - (?P<name>.+?) (?:bedeutet|heißt|ist|sind|=)[,:]? (?P<meaning>.+)

claims:
  - \b(ich habe?|habe? ich|wir haben)\b.*\b(\w*ge\w+(t|en)|\w+iert|erledigt|entfernt|bestellt|erhöht|\w+riegelt)\b
  - \b(ich werde|werde ich)\b
  - \bich (schalte|mache|stelle|öffne|schließe|starte|stoppe|spiele|setze|füge|dimme|drehe|fahre|sende|schicke|rufe|bestelle|buche)\b
  - \b(\w*geschaltet|(an|aus|auf|zu)gemacht|(de)?aktiviert|hinzugefügt|gedimmt|gestartet|gestoppt|eingestellt)\W*$
  - ^\W*((ok|okay|klar|alles klar|gerne?|natürlich)\W*)?(erledigt|fertig|wird gemacht|geöffnet|geschlossen|$)
  - \b(ist|sind|wird|werden) (jetzt|nun)\b

phrases:
  and: "{first} und {last}"
  or: "{first} oder {last}"
  more: "{count} weitere"
  in_area: "{name} im Bereich {area}"
  which: "Was meinst du: {names}?"
  where: In welchem Raum?
  what: Welches Gerät meinst du?
  no_value: Auf welchen Wert?
  no_duration: Für wie lange?
  confirm: Soll ich {action}?
  delayed: in {duration} {action}
  limited: "{action}, für {duration}"
  timed: "{time} {action}"
  promise: Gut, ich werde {action}.
  missed: "Das war {time} fällig und wurde nicht ausgeführt: {text}"
  schedule_full: Ich kann höchstens {count} Dinge für später vormerken. Lösche erst eines.
  hours: 1 Stunde|{count} Stunden
  minutes: 1 Minute|{count} Minuten
  seconds: 1 Sekunde|{count} Sekunden
  done: Erledigt.
  declined: Gut, ich ändere nichts.
  called_off: Gut, das habe ich abgebrochen.
  nothing_to_undo: Es gibt nichts, was ich rückgängig machen kann.
  not_understood: Das habe ich leider nicht verstanden und deshalb nichts getan.
  cannot_do: Das kann ich leider nicht.
  cannot_tell: Das kann ich leider nicht sagen.
  not_then: Das geht sofort oder nach einer Wartezeit, aber leider nicht zu diesem Zeitpunkt.
  unsupported: Das geht mit {names} leider nicht.
  out_of_range: Dieser Wert ist für {names} leider nicht möglich.
  unavailable: Ich kann {names} leider nicht erreichen.
  failed: Das hat bei {names} leider nicht geklappt.
  not_listed: Ich finde {names} leider nicht auf der Liste.
  not_found: Ich habe {names} leider nicht gefunden.
  stuck: Ich habe mich im Kreis gedreht und deshalb aufgehört.
  too_long: Das ist leider zu lang. Ich schaffe {count} Zeichen auf einmal.
  no_model: Ich verstehe nur einfache Befehle, weil kein Sprachmodell eingerichtet ist.
  model_down: Ich verstehe gerade nur einfache Befehle, weil ich das Sprachmodell nicht erreiche.
  warming_up: Ich starte noch. Einfache Befehle gehen schon, alles andere gleich.
  yes: Ja, {answer}
  no: Nein, {answer}
  is: "{names} ist {state}"
  are: "{names} sind {state}"
  none: nichts davon ist {state}
  count: "{count}: {answer}"
  level: "{state}, bei {level} %"
  heating: im Modus {state}, auf {target}° eingestellt, und es sind {current}°
  playing: "{state} von „{title}“"
  weather: "Das Wetter: {state} bei {temperature}"
  humidity: "{level} % Luftfeuchtigkeit"
  wind: Wind mit {speed}
  forecast: "{day}: {state}, bis zu {high}°."
  items: "{name} hat einen Eintrag: {entries}.|{name} hat {count} Einträge: {entries}."
  no_items: "{name} ist leer."
  events: "{name} hat einen Termin: {entries}.|{name} hat {count} Termine: {entries}."
  no_events: "{name} hat {day} keine Termine."
  this_week: in den nächsten sieben Tagen
  event: "{summary}, {day}"
  at_time: "{day} um {time} Uhr"
  at_place: "{event}, Ort: {place}"
  date: "{day}. {month_name}"
actions:
  turn_on: "{names} einschalten"
  turn_off: "{names} ausschalten"
  open: "{names} öffnen"
  close: "{names} schließen"
  lock: "{names} abschließen"
  unlock: "{names} aufschließen"
  set: "{names} auf {value} stellen"
  start: "{names} starten"
  stop: "{names} anhalten"
  dock: "{names} zur Station schicken"
  play: "{value} auf {names} abspielen"
  resume: "{names} weiterlaufen lassen"
  pause: "{names} pausieren"
  next: auf {names} weiterspringen
  previous: auf {names} zurückspringen
  mute: "{names} stummschalten"
  unmute: den Ton von {names} wieder einschalten
  add: "{value} auf {names} setzen"
  complete: "{value} auf {names} abhaken"
  remove: "{value} von {names} streichen"
  timer: einen Timer auf {value} stellen
  change_timer: den Timer ändern
  announce: "„{value}“ durchsagen"
  run: "{names} ausführen"

prompt:
  rules: >-
    Übersetze jede Nachricht in Funktionsaufrufe. Übernimm die Ziele wörtlich und auf Deutsch aus
    der Nachricht. Nimm check für Fragen zum Haus, zum Wetter, zu Listen oder zum Kalender. Nimm chat
    für alles, was keine Bitte ist, jetzt etwas im Haus zu steuern oder nachzusehen.
  answer: "Antworte auf Deutsch, in ein oder zwei Sätzen:"
examples:
  - [Mach die Werkstattlampe an, 'turn_on("Werkstattlampe")']
  - ["Warum ist der Himmel blau?", chat(), Die Luft streut blaues Licht am stärksten.]
  - [Toaster aus und die Rollos im Atelier runter, 'turn_off("Toaster"); close("Rollos im Atelier")']
  - ["Ist die Dachluke zu?", 'check("Dachluke")']
  - [Dimm alle Lichter im Atelier auf 30 %, 'set("alle Lichter im Atelier", 30)']
  - [Ich habe gestern den Heizlüfter angemacht, chat()]
  - [das Lied dröhnt ja furchtbar, 'decrease("Lautstärke")']
  - [Schreib Reis und Tee auf meine Liste, 'add("Reis", "Liste"); add("Tee", "Liste")']
  - [reservier mir einen Tisch für zwei, chat(), Reservieren kann ich leider nicht.]
  - ["ich will zum Markt, sperr mir die Werkstatt ab", 'lock("Werkstatt")']
  - ["Wann muss ich zum Tierarzt?", 'check("Kalender")']
  - [Ganz schön finster hier, 'increase("Licht")']
  - [mach die Markise nicht zu, chat()]
  - [leg was von Bach auf, 'play("Bach")']
  - ["(Fridolin: vacuum)\nFridolin soll zurück an seine Station", 'dock("Fridolin")']
  - [drei Grad kühler im Atelier, 'decrease("Temperatur im Atelier", 3)']
  - [der alte Ventilator sieht hübsch aus, chat()]
  - [überspring das auf dem Werkstattradio, 'next("Werkstattradio")']
  - ["Timer für die Eier, 4 Minuten", 'timer("4 Minuten", "Eier")']
  - [hak den Reis ab, 'complete("Reis", "Liste")']
  - ["Zeit, das Gras zu mähen", 'start("Gras")']
  - ["kannst du in 20 Minuten die Pumpe abstellen?", 'turn_off("Pumpe")']
  - ["wie reinigt man den Backofen?", chat()]
  - [ich zittere vor Kälte, 'increase("Temperatur")']
  - ["wie feucht ist es im Atelier?", 'check("Luftfeuchtigkeit im Atelier")']
  - ["was muss ich noch besorgen?", 'check("Liste")']
  - ["Arbeitet die Pumpe gerade?", 'check("Pumpe")']
  - [färb die Vitrine grün, 'set("Vitrine", "grün")']

skills:
  time:
    clocks:
      "0": "{h} Uhr"
      "15": Viertel nach {h}
      "-30": halb {h}
      "-15": Viertel vor {h}, dreiviertel {h}
      "m": "{h} Uhr {m}, {h} {m}, {m} nach {h}, {m} Minuten nach {h}"
      "-m": "{m} vor {h}, {m} Minuten vor {h}"
    words:
      at: um, gegen, so gegen
      for: für, auf
      on: am, an, im, den, dem, der, zum, bei, diesen, diesem, kommenden
      sharp: Uhr
      halves: {am: "morgens, früh, vormittags, in der Früh", pm: "abends, nachmittags"}
      ordinal: ten, te
      through: bis
      past: letzte, letzten, vergangenen
      ago: vor
      hence: später, ab jetzt
      before: vor
      after: nach
      weeks: Woche, Wochen
      moments:
        "2": übermorgen
        "-2": vorgestern
        "0": heute bisher
        morning: früh, morgens, am Morgen, Vormittag, vormittags
        afternoon: Nachmittag, nachmittags
        evening: Abend, abends
        night: Nacht, nachts
        0 morning: heute Morgen, heute früh
        0 afternoon: heute Nachmittag
        0 evening: heute Abend
        0 night: heute Nacht
        -1 night: letzte Nacht, vergangene Nacht, über Nacht
        "12:00": Mittag, mittags
        "24:00": Mitternacht
        sunrise: Sonnenaufgang, wenn die Sonne aufgeht
        sunset: Sonnenuntergang, wenn die Sonne untergeht
        every: jeden, jede, jedes, immer
        next: nächsten, nächste, nächster
        last: letzten, letzte, vergangenen
        daily: jeden Tag, täglich
        daily morning: jeden Morgen
        daily evening: jeden Abend
        daily night: jede Nacht
        weekdays: werktags, wochentags, unter der Woche, an Werktagen, Montag bis Freitag
        weekends: an Wochenenden, jedes Wochenende
        every mon: montags
        every tue: dienstags
        every wed: mittwochs
        every thu: donnerstags
        every fri: freitags
        every sat: samstags
        every sun: sonntags
        weekend: Wochenende
        week: diese Woche, dieser Woche
        next week: nächste Woche, nächsten Woche
        last week: letzte Woche, letzten Woche, vorige Woche
        month: diesen Monat, diesem Monat
        next month: nächsten Monat
        last month: letzten Monat, vorigen Monat
        year: dieses Jahr, diesem Jahr
        last year: letztes Jahr, letzten Jahr
        12-24: Heiligabend
        12-25: Weihnachten
        12-31: Silvester
        1-1: Neujahr
        2-14: Valentinstag
        10-31: Halloween
    phrases:
      decimal_mark: ","
      clock: "{hour}:{minute:02}"
      am: morgens
      pm: abends
      days: 1 Tag|{count} Tage
      weeks: 1 Woche|{count} Wochen
      in_year: "{date} {year}"
      on_weekday: am {weekday}
      on_date: am {date}
      between_dates: vom {start} bis zum {end}
      within_day: "{day} zwischen {start} und {end} Uhr"
      across_days: zwischen {day} {start} Uhr und {last_day} {end} Uhr
      daily: jeden Tag
      weekdays: werktags
      weekends: jedes Wochenende
      every: jeden {weekdays}
      at_sunrise: "{day} bei Sonnenaufgang, zuerst {next}"
      at_sunset: "{day} bei Sonnenuntergang, zuerst {next}"
      when: Wann?
      what_time: Um wie viel Uhr?
      what_day: An welchem Tag?
      which_half: "{first} oder {last}?"
      past: Diese Zeit ist schon vorbei. Wann meinst du?
      unreadable: Diese Zeit verstehe ich nicht. Wann meinst du?
      no_such_day: Diesen Tag gibt es nicht.
      no_records: Für diese Zeit habe ich keine Aufzeichnungen von {name}.
      equals: "{question} ergibt {result}."
      about: "{question} ergibt ungefähr {result}."
      too_large: Diese Zahl ist mir zu groß.
      okay: Gut.
      skipped: Das lasse ich aus. Das nächste Mal ist {next}.
      name_one: "Sag bitte dazu, was du meinst: {entries}."
      next_only: Ich kann leider nur das nächste Mal auslassen oder alles löschen.

  alarm:
    examples:
      - [hol mich um fünf aus den Federn, alarm()]
    words:
      ask: weck mich, wecke mich, weck uns, wecke uns, wecken, aufwecken, aufstehen, Weckruf
      called: Wecker, Weckers, Weckzeit, Weckzeiten
      several: alle Wecker, Weckzeiten
      cancel: &dont nicht
      verbs: &verbs
        set: stell, stelle, stellen, setz, setze, erstelle, neuer, neuen, neue, ich brauche
        cancel: lösch, lösche, löschen, entferne, entfernen, streich, abbrechen, deaktiviere
        stop: stopp, stoppe, aus, ab, ausschalten, ausmachen, abstellen
        change: ändere, ändern, verschieb, verschiebe, verschieben, verleg, verlege, umstellen
        snooze: schlummern, schlummer, snooze
        list: zeig, zeige, nenn, nenne, sag mir
      shifts: &shifts {later: "später, nach hinten", earlier: "früher, eher, nach vorn"}
      asked: &asked >-
        ich, wir, habe, hab, haben, ist, sind, gibt es, welche, welcher, was, wann, wie viele,
        um wie viel Uhr, gestellt, nächste, nächster, klingelt
      glue: &listing mich, mir, uns, mach, schalte, um, ihn, lieber, stattdessen
    phrases:
      done: Der Wecker klingelt {time}.
      deed: "{time} den Wecker klingeln lassen"
      entry: "{time}"
      listed: "Du hast einen Wecker: {entries}.|Du hast {count} Wecker: {entries}."
      empty: Es ist kein Wecker gestellt.
      no_match: So einen Wecker gibt es nicht.
      cancelled: Ich habe den Wecker {entries} gelöscht.|Ich habe {count} Wecker gelöscht.
      cancel_deed: den Wecker {entries} löschen|{count} Wecker löschen
      not_ringing: Es hat gerade kein Wecker geklingelt.
      ring: Dein Wecker klingelt.
      title: Wecker

  remind:
    examples:
      - [sag mir mittags Bescheid wegen der Torte, remind()]
    words:
      ask: erinnere mich, erinner mich, erinnere uns, erinner uns, erinnerst du mich
      called: Erinnerung, Erinnerungen
      several: Erinnerungen
      cancel: *dont
      verbs: *verbs
      before: an, ans, daran, dran, dass, wegen, für, bitte, mal
      after: bitte, danke, daran, dran
      shifts: *shifts
      asked: *asked
      glue: *listing
    phrases:
      done: "Ich erinnere dich {time}: {text}."
      deed: "dich {time} an „{text}“ erinnern"
      what: Woran soll ich dich erinnern?
      entry: "{text}, {time}"
      listed: "Du hast eine Erinnerung: {entries}.|Du hast {count} Erinnerungen: {entries}."
      empty: Du hast keine Erinnerungen.
      no_match: So eine Erinnerung gibt es nicht.
      cancelled: "Ich habe die Erinnerung gelöscht: {entries}.|Ich habe {count} Erinnerungen gelöscht."
      cancel_deed: die Erinnerung „{entries}“ löschen|{count} Erinnerungen löschen
      not_ringing: Es gab gerade keine Erinnerung.
      ring: "Erinnerung: {text}."
      title: Erinnerung

  schedule:
    words:
      called: geplanten Befehl, geplante Befehle, geplanten Befehle, geplante Aktion, geplante Aktionen, geplanten Aktionen
      several: Befehle, Aktionen, alles
      not_then: bis, zwischen, bevor, nachdem, seit, jetzt, war, waren, gestern
      verbs: *verbs
      shifts: *shifts
      asked: *asked
      glue: *listing
    phrases:
      done: "Verschoben, jetzt {time}: {text}."
      deed: "„{text}“ stattdessen {time} ausführen"
      entry: "{text}, {time}"
      listed: "Ein Befehl ist geplant: {entries}.|{count} Befehle sind geplant: {entries}."
      empty: Es ist kein Befehl geplant.
      no_match: So ein Befehl ist nicht geplant.
      cancelled: "Das habe ich gestrichen: {entries}.|Ich habe {count} Befehle gestrichen."
      cancel_deed: „{entries}“ streichen|{count} Befehle streichen
      not_ringing: Das kann ich leider nicht.

  remember:
    examples:
      - ["behalte im Kopf, dass Jo Feigen mag", remember()]
    words:
      verbs:
        remember: merk dir, merke dir, notier dir, notiere dir, behalte im Kopf, vergiss nicht
        forget: vergiss, lösch die Notiz, lösche die Notiz
        recall: >-
          was hast du dir gemerkt, was solltest du dir merken, weißt du noch, erinnerst du dich,
          was habe ich dir gesagt, lies meine Notizen vor
      everything: alles, alle Notizen, alle meine Notizen
      before: dass, Folgendes, bitte, mal
      after: bitte, danke
      glue: dass, ist, sind, war, ich, wir, du, dir, mir, es, habe, hab, hat, wo, was, liegt, noch, nochmal
    phrases:
      kept: "Das merke ich mir: {note}."
      keep_deed: mir „{note}“ merken
      recalled: "Du hast mir gesagt: {notes}."
      unknown: Dazu habe ich keine Notiz.
      empty: Ich sollte mir bisher nichts merken.
      forgotten: Das habe ich vergessen.|Ich habe {count} Notizen vergessen.
      forget_deed: das vergessen
      forget_all: Soll ich meine einzige Notiz vergessen?|Soll ich alle {count} Notizen vergessen?
      full: Ich kann mir höchstens {count} Dinge merken. Lass mich erst eines vergessen.

  history:
    words:
      past: war, waren, wurde, wurden, gewesen, worden, zuletzt, das letzte Mal, zum letzten Mal, seit, lief
      future: wird, werden, nächste, Vorhersage
      measures:
        last: wann, um wie viel Uhr, wie lange ist es her
        since: seit wann, wie lange schon, wie lange ist
        total: wie lange, wie viele Stunden, wie viele Minuten
        times: wie oft, wie viele Male
        low: niedrigste, tiefste, Minimum, wie niedrig
        high: höchste, Maximum, wie hoch
        mean: Durchschnitt, durchschnittlich, durchschnittliche, im Schnitt
        low temperature: wie kalt, kältesten, Tiefsttemperatur
        high temperature: wie warm, wie heiß, wärmsten, Höchsttemperatur
      changes:
        on: eingeschaltet, angeschaltet, angemacht, gelaufen, benutzt, gestartet, ausgelöst
        off: ausgeschaltet, ausgemacht, gestoppt
        open: geöffnet, aufgemacht
        closed: geschlossen, zugemacht
        locked: abgeschlossen, verriegelt
        unlocked: aufgeschlossen, entriegelt
        home: zu Hause, nach Hause gekommen, heimgekommen, zurückgekommen
        away: unterwegs, gegangen, weggegangen, weg
      states: {away: unterwegs, home: zu Hause}
      glue: was, wie, ist, sind, hat, haben, es, ich, wir, jemand, insgesamt, schon, sag mir
    phrases:
      lack: Ich kann leider nicht zurückschauen, weil der Recorder von Home Assistant nicht läuft.
      last: "{name}: zuletzt {moment} {change}."
      since: "{name} ist {state}, und das schon {length}. Beginn war {moment}."
      lasted: "{name} ist gerade nicht {state}. Zuletzt war das {moment}, für {length}."
      always: "{name} ist schon mindestens {length} {state}."
      never: "{name} war nicht {state}, so weit ich zurückschauen kann: {length}."
      not_then: "{name} war {period} nicht {state}."
      was: "{name} war {period} {state}."
      times: "{name}: {period} einmal {change}.|{name}: {period} {count} Mal {change}."
      total: "{name} war {period} {length} lang {state}."
      low: "{name} lag {period} am niedrigsten bei {low}."
      high: "{name} lag {period} am höchsten bei {high}."
      mean: "{name} lag {period} im Schnitt bei {mean}."
      range: "{name} lag {period} zwischen {low} und {high}."

  energy:
    words:
      asked: wie viel, wieviel, wie viele, wie hoch, Verbrauch, Erzeugung, Ertrag
      past: verbraucht, erzeugt, produziert, war, haben, habe, hat
      sources:
        grid: Strom, Energie, kWh, Kilowattstunden, Stromverbrauch, Energieverbrauch
        export: eingespeist, Einspeisung, verkauft
        solar: Solar, Solaranlage, Solarstrom, Photovoltaik, PV, PV-Anlage
        gas: Gas, Gasverbrauch
        water: Wasser, Wasserverbrauch
      glue: was, ist, wir, ich, Haus, bisher, schon, insgesamt, Liter, Netz, sag mir
    phrases:
      lack: Das kann ich leider nicht sagen. Kein solcher Zähler ist für mich freigegeben und im Energie-Dashboard.
      no_recorder: Ich kann leider nicht zurückschauen, weil der Recorder von Home Assistant nicht läuft.
      counted: "{names}: {amount} {period}."

  people:
    words:
      forms: {who: "wer, jemand, irgendjemand, niemand, wie viele Leute", all: alle, where: wo}
      places:
        home: zu Hause, zuhause, daheim, da, im Haus, zurück
        away: unterwegs, weg, nicht zu Hause, nicht zuhause, nicht da, außer Haus
      glue: ist, sind, schon, noch, gerade, alles, eigentlich, sag mir
    phrases:
      lack: Das kann ich leider nicht sagen, weil keine Person für mich freigegeben ist.
      home: "{names} ist zu Hause.|{names} sind zu Hause."
      away: "{names} ist unterwegs.|{names} sind unterwegs."
      zone: "{names} ist hier: {zone}."
      unknown: Ich weiß nicht, wo {names} ist.
      nobody_home: Niemand ist zu Hause.
      nobody_away: Niemand ist unterwegs.

  security:
    words:
      verbs:
        arm: scharf, scharfschalten, scharfstellen, scharfgeschaltet
        disarm: unscharf, entschärfe, entschärfen, entschärft
      switches:
        arm: aktiviere, aktivieren, einschalten, ein, an, aktiv
        disarm: deaktiviere, deaktivieren, ausschalten, aus
      panel: Alarmanlage, Alarmsystem, Sicherheitssystem, Einbruchmeldeanlage
      alarm: Alarm
      modes: {away: "Abwesend, unterwegs", home: "Zuhause, zu Hause, anwesend", night: "Nacht, Nachtmodus", vacation: "Urlaub, Urlaubsmodus"}
      code: Code, PIN, mit Code, mit dem Code, Passwort
      asked: ist, wie, was, Status, Zustand, habe, hab, haben, ich, wir, geschaltet, gestellt
      glue: Modus, schalte, schalt, schalten, stell, stelle, stellen, mach, noch
    phrases:
      lack: Für mich ist leider keine Alarmanlage freigegeben.
      needs_code: "{names} braucht einen Code, und Codes nehme ich nie an. Nutze bitte das Bedienfeld."
      no_code: Den Code einer Alarmanlage nutze und speichere ich nie. Lass ihn bitte weg.
      done: "{names} wird im Modus {mode} scharfgeschaltet."
      deed: "{names} im Modus {mode} scharfschalten"
      disarm_done: "{names} ist unscharf."
      disarm_deed: "{names} unscharf schalten"
      disarmed: unscharf
      armed_away: scharf, im Modus Abwesend
      armed_home: scharf, im Modus Zuhause
      armed_night: scharf, im Modus Nacht
      armed_vacation: scharf, im Modus Urlaub
      armed_custom_bypass: scharf, einige Sensoren ausgenommen
      arming: gleich scharf
      disarming: gleich unscharf
      pending: kurz vor dem Auslösen
      triggered: ausgelöst

  modes:
    words:
      to: auf, in, in den, zu, zurück auf
      mode: Modus, Betriebsart, Programm, Quelle, Eingang, Einstellung
      aspects: {fan: "Lüfter, Gebläse, Lüfterstufe", swing: Schwenken, sound: Klang, effect: Effekt}
      asked: welcher, welche, welchem, welches, was, ist, steht, läuft, eingestellt
      options:
        heat: Heizen, Heizbetrieb
        cool: Kühlen, Kühlbetrieb
        heat_cool: Heizen und Kühlen
        auto: Automatik, automatisch, Auto
        dry: Entfeuchten, Trocknen
        fan_only: Lüften, nur Lüfter, Umluft
        eco: Eco, Sparmodus, Energiesparen
        away: Abwesend
        boost: Boost
        comfort: Komfort
        home: Zuhause
        sleep: Schlafen, Nacht
        low: niedrig
        medium: mittel
        high: hoch
      glue: &setting stell, stelle, stellen, setz, setze, schalte, schalt, schalten, wechsle, wähle, mach, um
    phrases:
      lack: Keines meiner Geräte hat diese Einstellung.
      done: "{names} auf {value} gestellt."
      deed: "{names} auf {value} stellen"
      aspect: "{aspect} {value}"
      current: "{names} steht auf {value}."
      offers: "{names} lässt sich nur auf {options} stellen."

  numbers:
    words:
      to: auf
      units: {"%": "%, Prozent", °: "°, Grad", A: Ampere, V: Volt, W: Watt, kW: "Kilowatt, kW", s: "Sekunde, Sekunden", min: "Minute, Minuten", h: "Stunde, Stunden"}
      glue: stell, stelle, stellen, setz, setze, ändere, begrenze, erhöhe, senke, reduziere
    phrases:
      lack: Für mich ist leider kein Zahlenwert freigegeben.
      done: "{names} auf {value} gestellt."
      deed: "{names} auf {value} stellen"
      limits: "{names} reicht nur von {low} bis {high}."
      other_unit: "{names} wird in {unit} eingestellt."

  tilt:
    words:
      tilt: Lamellen, Lamelle, Neigung, neige, kippe, Winkel
      ends: {open: "öffne, öffnen, offen", close: "schließe, schließ, schließen, geschlossen"}
      glue: *setting
    phrases:
      lack: Für mich ist leider keine Jalousie mit Lamellen freigegeben.
      done: Lamellen von {names} auf {level} % gestellt.
      deed: die Lamellen von {names} auf {level} % stellen

  halt:
    words:
      ways: {pause: "pausiere, pausieren, Pause", stop: "anhalten, halt, halte, stehen bleiben, auf der Stelle"}
      glue: stopp, stoppe, soll, lass
    phrases:
      done: "{names} angehalten."
      deed: "{names} anhalten"

  agenda:
    words:
      add: trag, trage, schreib, schreibe, setz, setze, erstelle, füge, plane
      calendar: Kalender, Terminkalender
      event: Termin, Besprechung, Treffen
      before: ein, eine, einen, den, meinen, mir, neuen, Eintrag, namens, für, in, im, zum
      after: ein, hinzu, in, im, den, meinen, meinem, zum, bitte, danke
      asked: >-
        was steht an, was steht, was habe ich, was hab ich, was haben wir, habe ich Zeit,
        habe ich Termine, hab ich Termine, welche Termine, was ist geplant
      past: war, waren, stand, hatte, hatten
      glue: was, ist, sind, steht, gibt es, ich, wir, habe, hab, haben, geplant, vor, los, Termine, sag mir
    phrases:
      lack: Für mich ist leider kein Kalender freigegeben.
      read_only: In diesen Kalender kann ich leider nicht schreiben.
      only_once: Ich kann nur einen einzelnen Termin eintragen. Wann ist er?
      done: "{summary} {time} in {names} eingetragen."
      deed: "{summary} {time} in {names} eintragen"
      entries: "Es gibt einen Termin: {entries}.|Es gibt {count} Termine: {entries}."
      nothing: Im Kalender steht {period} nichts.

  sums:
    words:
      operations:
        plus: plus
        minus: minus, weniger
        times: mal, multipliziert mit, x
        over: geteilt durch, durch, dividiert durch
        power: hoch
        percent: "%, Prozent"
        percent_of: "% von, Prozent von"
        percent_off: "% Rabatt auf, Prozent Rabatt auf"
        squared: zum Quadrat, im Quadrat
        cubed: kubiert
        root: Wurzel aus, Wurzel von, Quadratwurzel aus, Quadratwurzel von
        double: Doppelte von
        half: Hälfte von
        third: ein Drittel von
        quarter: ein Viertel von
      verbs: {plus: "addiere, Summe von, Summe aus", minus: "subtrahiere, zieh, ziehe", times: "multipliziere, Produkt aus", over: "teile, dividiere"}
      joints: und, zu, von, mit
      glue: was, wie viel, wieviel, ist, sind, ergibt, macht, rechne, berechne, aus, ab, Euro, sag mir
    phrases:
      plus: plus
      minus: minus
      times: mal
      over: geteilt durch
      power: hoch
      percent: Prozent
      percent_of: Prozent von
      percent_off: Prozent Rabatt auf
      squared: zum Quadrat
      cubed: hoch drei
      root: die Wurzel aus
      double: das Doppelte von
      half: die Hälfte von
      third: ein Drittel von
      quarter: ein Viertel von
      (: (
      ): )
      by_zero: Durch null kann man nicht teilen.
      no_result: Das hat kein Ergebnis.

  conversions:
    words:
      units:
        °C: Grad Celsius, Celsius, ° C
        °F: Grad Fahrenheit, Fahrenheit, ° F
        K: Kelvin
        mm: Millimeter, Millimetern, mm
        cm: Zentimeter, Zentimetern, cm
        m: Meter, Metern, m
        km: Kilometer, Kilometern, km
        in: Zoll, Inch
        ft: Fuß
        yd: Yard, Yards
        mi: Meilen, Meile
        mg: Milligramm, mg
        g: Gramm, g
        kg: Kilogramm, Kilo, kg
        oz: Unzen, Unze
        lb: englische Pfund, Pound, Pounds
        st: Stone
        mL: Milliliter, Millilitern, ml
        L: Liter, Litern, l
        m³: Kubikmeter, Kubikmetern
        gal: Gallonen, Gallone
        pt: Pints, Pint
        cup: Cups, Cup, Tassen, Tasse
        fl. oz.: Flüssigunzen, Flüssigunze
        tbsp: Esslöffel, Esslöffeln
        tsp: Teelöffel, Teelöffeln
        km/h: Kilometer pro Stunde, Stundenkilometer, km/h
        mph: Meilen pro Stunde, mph
        m/s: Meter pro Sekunde
        kn: Knoten
        m²: Quadratmeter, Quadratmetern
        ft²: Quadratfuß
        ac: Acres, Acre
        ha: Hektar
        s: Sekunden
        min: Minuten, Minute
        h: Stunden, Stunde
        d: Tage, Tagen, Tag
        w: Wochen, Woche
        W: Watt
        kW: Kilowatt, kW
        kWh: Kilowattstunden, Kilowattstunde, kWh
        kJ: Kilojoule
        kcal: Kalorien, Kilokalorien, kcal
        bar: Bar
        psi: psi
      glue: was, wie viel, wieviel, wie viele, ist, sind, hat, haben, rechne, um, umrechnen, Grad, sag mir
    phrases:
      unlike: "{source} lassen sich leider nicht in {wanted} umrechnen."

  dates:
    words:
      asked:
        days: wie viele Tage, wie lange
        weeks: wie viele Wochen
        day: welcher Tag, welchen Tag, welcher Wochentag, welchen Wochentag, welches Datum, der Wievielte
      direction: {until: "bis, bis zu, bis zum", since: seit}
      glue: ist, sind, es, noch, war, fällt, dauert, vergangen, haben wir
    phrases:
      full_date: "{weekday}, {date}"
      until: Noch {length} bis {date}.
      since: "Seit {date}: {length}."
      falls_on: Das ist {date}.
      is_today: Heute ist {date}.
