# German. Model-written. en.yaml explains each table.
#
# Umlauts don't count, so "hätte" is "hatte" and "schön" is "schon": such words are in no list.

endings: e, n, s, er
# Whole last parts, because singulars end in the same letters: "der Lüfter", "der Braten".
plural_endings: >-
  lampen, lichter, leuchten, spots, birnen, ketten, rollos, jalousien, markisen, vorhange, gardinen,
  stores, oren, dosen, turen, schlosser, tore, ventile, ungen, thermostate, boxen, batterien
compounds: yes
intonation: no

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
    oder besser, Quatsch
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
  questions: >-
    was, wer, wen, wem, wessen, wo, woher, wohin, wann, warum, wieso, weshalb, wozu, womit, wie,
    wieviel, welche, welcher, welches, welchen, ist, sind, war, waren, hat, hast, habe ich, hab ich,
    haben wir, wird, brennt, brennen, läuft, steht, stehen, gibt es, kann man, muss ich, soll ich,
    sollte, weißt du, sag mir, erklär, erkläre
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
  mon: am Montag, Montag
  tue: am Dienstag, Dienstag
  wed: am Mittwoch, Mittwoch
  thu: am Donnerstag, Donnerstag
  fri: am Freitag, Freitag
  sat: am Samstag, Samstag, Sonnabend
  sun: am Sonntag, Sonntag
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
  event: "{summary} {day}"
  at_time: "{day} um {time} Uhr"
  at_place: "{event}, Ort: {place}"
  date: am {day}. {month_name}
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
  - ["Wer hat den Faust geschrieben?", chat()]
  - [Toaster aus und die Rollos im Atelier runter, 'turn_off("Toaster"); close("Rollos im Atelier")']
  - ["Ist die Dachluke zu?", 'check("Dachluke")']
  - [Dimm alle Lichter im Atelier auf 30 %, 'set("alle Lichter im Atelier", 30)']
  - [Ich habe gestern den Heizlüfter angemacht, chat()]
  - [das Lied dröhnt ja furchtbar, 'decrease("Lautstärke")']
  - [Schreib Reis und Tee auf meine Liste, 'add("Reis", "Liste"); add("Tee", "Liste")']
  - [reservier mir einen Tisch für zwei, chat(), Das kann ich leider nicht.]
  - [sperr die Werkstatt ab, 'lock("Werkstatt")']
  - ["Wann muss ich zum Tierarzt?", 'check("Kalender")']
  - [Ganz schön finster hier, 'increase("Licht")']
  - [mach die Markise nicht zu, chat()]
  - [leg was von Bach auf, 'play("Bach")']
  - [Fridolin soll zurück an seine Station, 'dock("Fridolin")']
  - [drei Grad kühler im Atelier, 'decrease("Temperatur im Atelier", 3)']
  - [der alte Ventilator sieht hübsch aus, chat(), "Schön, dass er dir gefällt."]
  - [überspring das auf dem Werkstattradio, 'next("Werkstattradio")']
  - ["Timer für die Eier, 4 Minuten", 'timer("4 Minuten", "Eier")']
  - [hak den Reis ab, 'complete("Reis", "Liste")']
  - ["kannst du in 20 Minuten die Pumpe abstellen?", 'turn_off("Pumpe")']
  - ["wie reinigt man den Backofen?", chat()]
  - [ich zittere vor Kälte, 'increase("Temperatur")']
  - ["wie feucht ist es im Atelier?", 'check("Luftfeuchtigkeit im Atelier")']
  - [färb die Vitrine grün, 'set("Vitrine", "grün")']
