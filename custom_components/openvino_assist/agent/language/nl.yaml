# Dutch. Model-written. en.yaml explains each table.
#
# Accents don't count, so "één" is "een".

endings: e, en, s, je, tje
# Whole last parts, because singulars end in the same letters: "de keuken", "de oven".
plural_endings: >-
  lampen, lichten, spots, jes, gordijnen, luiken, jaloezieen, schermen, screens, ramen, deuren, sloten,
  toren, tors, ers, contacten, kranen
compounds: yes
intonation: no

words:
  fillers: >-
    de, het, t, een, mijn, m, n, onze, ons, je, van, in, op, aan, bij, voor, naar, met, naast, s, e,
    ste, apparaat, apparaten, alleen, ruimte, huidige, even, eens, maar
  asides: hoofd, plafond, grote, slimme
  courtesies: >-
    alsjeblieft, alstublieft, aub, graag, bedankt, dank je, dank je wel, dankjewel, nu, meteen, even,
    effe, eens, maar, snel, gewoon, voor mij, voor me, hé, hoi, hallo, oké, ok, eh, nou, dus, ook, dan,
    hoor, assistent, Nabu, Jarvis, Mycroft
  requests: >-
    kun je, kan je, kun jij, kan jij, kunt u, wil je, wil jij, wilt u, zou je, zou u, kunnen we, mag,
    mogen, doe je, doe jij, zet je, zet jij, alsjeblieft, alstublieft
  and: en, &, plus
  all: alle, elke, iedere, beide, allebei, allemaal, overal, hele huis, heel het huis, in huis, hele
  everything: alles
  here: hier, hierbinnen, deze kamer, deze ruimte
  pronouns: hem, ze, die, dat, deze, dit
  except: behalve, uitgezonderd, met uitzondering van, maar niet, alleen niet, maar laat
  rooms: >-
    zolder, kelder, schuur, tuinhuis, berging, garage, keuken, bijkeuken, slaapkamer, badkamer, toilet,
    wc, kinderkamer, babykamer, kantoor, werkkamer, studeerkamer, woonkamer, huiskamer, eetkamer,
    logeerkamer, gang, hal, overloop, trap, washok, werkplaats, serre, veranda, terras, balkon, tuin,
    oprit, boven, beneden
  upstairs: boven, bovenverdieping, verdieping, etage
  downstairs: beneden, benedenverdieping, begane grond, gelijkvloers, verdieping, etage
  inside: binnen, binnenshuis
  outside: buiten, buitenshuis
  outdoors: tuin, achtertuin, voortuin, gazon, terras, veranda, balkon, oprit, erf
  openings: deur, poort, hek, slot, klep, kraan, opener, slagboom, ontgrendel
  shading: rolluik, luik, gordijn, jaloezie, luxaflex, zonwering, scherm, screen, lamellen, markies
  shopping: boodschappen, boodschappenlijst, kopen, winkel, supermarkt
  tasks: taak, taken, takenlijst, to-do, doen, klus, klusjes, herinnering
  timer: timer, timers, kookwekker, eierwekker, aftellen, hoe lang nog, resterende tijd
  broadcast: omroepen, roep, kondig, mededeling, iedereen, zeg tegen, laat weten

  yes: >-
    ja, jazeker, jawel, jep, zeker, oké, ok, okay, goed, is goed, prima, graag, doe maar, doe het,
    ga je gang, natuurlijk, klopt, dat klopt, precies, inderdaad, akkoord
  no: >-
    nee, neen, niet, niet doen, liever niet, toch niet, nu niet, hoeft niet, annuleer, annuleren,
    laat maar, laat maar zitten, vergeet het, wacht, stop
  undo: ongedaan maken, maak ongedaan, maak dat ongedaan, draai dat terug, zet het terug, zoals het was
  correction: >-
    nee, sorry, nee sorry, wacht, nee wacht, ik bedoel, ik bedoelde, nee ik bedoel, nee ik bedoelde,
    nee toch, of nee, of liever, nee liever
  too: en, ook, en ook, en nog, hetzelfde, doe hetzelfde, hoe zit het met
  more: meer, nog meer, iets meer, nog iets, nog wat, een beetje meer, nog een beetje, nog iets meer
  less: minder, iets minder, een beetje minder, te veel, dat is te veel, niet zo veel

  negations: niet, geen, nooit, niemand, zonder, blijft, blijven, laat de, laat het, hou, houd
  conditions: als, indien, tenzij, mits, voor het geval
  later: >-
    wanneer, zodra, zolang, totdat, nadat, voordat, terwijl, later, straks, morgen, overmorgen,
    morgenochtend, morgenavond, vanavond, vannacht, vanmiddag, ochtends, middags, avonds, nachts,
    elke dag, elke ochtend, elke avond, iedere dag, dagelijks, weekend, doordeweeks, volgende week,
    zonsondergang, zonsopgang, middernacht, om half, kwart over, kwart voor
  past: >-
    gisteren, gisteravond, eergisteren, vorige week, vorige maand, vorig jaar, geleden, daarnet,
    zojuist, vroeger, vanochtend, was, waren
  # The perfect is how a story is told, and its participle comes last.
  hearsay: >-
    zei, zegt, gezegd, vertelde, misschien, ooit, stel je voor, stel dat, zelf, ik zal, hoe je,
    aangezet, uitgezet, aangedaan, uitgedaan, opengedaan, dichtgedaan, geopend, gedaan, gezet, gelaten,
    ontgrendeld, gestart
  questions: >-
    wat is, wat zijn, wat staat, wat voor, wat heb, wat moet, wat doet, wat wordt, wat speelt, welk,
    welke, wie, waar, waarom, wanneer, hoe, hoeveel, is, zijn, was, waren, heb ik, heeft, hebben we,
    staat, staan, zit, brandt, branden, draait, wordt, gaat het, moet ik, weet je, vertel, leg uit
  which: welk, welke, wat, wie, waar, hoe
  count: hoeveel
  each: alle, alles, allemaal, beide, allebei
  some: een, ergens, iets, iemand, er
  history: was, waren, laatst, sinds, hoe lang, wanneer, gisteren, hoe vaak, wie heeft
  reasoning: >-
    hoogste, laagste, warmst, warmste, koudst, koudste, meeste, minste, warmer dan, kouder dan,
    gemiddeld, gemiddelde, totaal, waarom
  next: volgende, eerstvolgende
  forecast: verwachting, weersverwachting, weerbericht, voorspelling
  time: tijd, klok, uur, hoe laat
  date: datum, dag, vandaag, jaar, maand
  articles: de, het, een, mijn, onze
  # Not "aan", "uit" or "op": a separable verb ends in them.
  unfinished: de, een, mijn, onze, alle, en, of, behalve, van, naar, met, voor, bij, om, als, zet, doe, eh

  delay: over, na, binnen
  during: voor, gedurende
  clock: om, rond, tegen, vanaf
  one: een
  before_unit: extra
  point: komma
  vague_lengths: seconden, minuten, uren, tijdje, poosje, moment

numbers: {1.5: "anderhalf, anderhalve", 1000000: miljoen}
fractions: {0.5: "half, halve, helft, halverwege", 0.25: kwart, 0.75: "driekwart, drie kwart"}
levels:
  100: vol, volle, voluit, maximaal, maximum, hoogste
  50: gemiddeld, middelste
  25: lage
  1: minimaal, minimum, laagste
durations:
  86400: dag, dagen
  3600: uur, uren, uurtje, uurtjes
  1800: halfuur, halfuurtje
  900: kwartier, kwartiertje
  60: minuut, minuten, minuutje, minuutjes
  1: seconde, seconden
units:
  percent: procent
  degrees: graad, graden, graadje
  celsius: graden Celsius
  fahrenheit: graden Fahrenheit
  kelvin: graden Kelvin
whites:
  1900: kaarslicht
  2700: warm wit, warmwit
  4000: neutraal wit, koel wit, koud wit, koelwit
  6500: daglicht
colors:
  white: wit, witte
  red: rood, rode
  darkred: donkerrood
  orange: oranje
  yellow: geel, gele
  gold: goud
  green: groen, groene
  lightgreen: lichtgroen
  darkgreen: donkergroen
  lime: limoengroen
  turquoise: turquoise, turkoois
  teal: blauwgroen
  cyan: cyaan
  blue: blauw, blauwe
  lightblue: lichtblauw
  darkblue: donkerblauw
  purple: paars, paarse
  violet: violet, lila
  lavender: lavendel
  magenta: magenta
  pink: roze
  brown: bruin
states:
  on: aan, ingeschakeld, brandt, branden
  off: uit, uitgeschakeld
  open: open, geopend
  closed: dicht, gesloten
  locked: op slot, vergrendeld
  unlocked: van het slot, ontgrendeld
  playing: aan het afspelen, speelt
  paused: gepauzeerd
  idle: gestopt, inactief
  docked: op het laadstation
  cleaning: aan het schoonmaken
  home: thuis
days:
  "-1": gisteren
  "0": vandaag, vanavond, vanmiddag
  "1": morgen
  mon: maandag
  tue: dinsdag
  wed: woensdag
  thu: donderdag
  fri: vrijdag
  sat: zaterdag
  sun: zondag
months: januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november, december

kinds:
  light:
    called: licht, verlichting
    related: lamp, helderheid, kleur
    cues: donker, donkerder, schemerig, dim, dimmen, fel, feller, lichter, helder, helderder, zie
  switch: {related: "schakelaar, stekker, stopcontact"}
  switch.outlet: {called: "stekker, stopcontact"}
  input_boolean: {related: "schakelaar, modus"}
  fan: {called: ventilator, related: "ventilatie, afzuiging, snelheid, stand", cues: "benauwd, muf, lucht, tocht"}
  cover: {related: positie}
  cover.: {related: "rolluik, gordijn, jaloezie, zonwering, raam"}
  cover.awning: {called: "zonnescherm, luifel", related: "zonwering, markies"}
  cover.blind: {called: jaloezie, related: "luxaflex, lamellen, rolluik, gordijn, zonwering, raam"}
  cover.curtain: {called: gordijn, related: "rolluik, jaloezie, raam"}
  cover.shade: {called: rolgordijn, related: "gordijn, rolluik, jaloezie, zonwering, raam"}
  cover.shutter: {called: rolluik, related: "luik, gordijn, jaloezie, zonwering, raam"}
  cover.window: {called: raam}
  cover.door: {called: deur}
  cover.garage: {called: "garage, deur", related: poort}
  cover.gate: {called: "poort, hek"}
  valve: {called: "klep, kraan", related: positie}
  valve.: {related: water}
  valve.water: {related: water}
  valve.gas: {related: gas}
  lock: {called: slot, cues: "vergrendel, afsluiten"}
  lock.: {related: deur}
  climate:
    called: thermostaat, verwarming
    related: temperatuur, graad, graden, kachel, radiator, airco, koeling
    cues: warm, warmer, heet, koud, kouder, koel, koeler, fris, ijskoud, bevries
  water_heater: {called: boiler, related: "ketel, water"}
  humidifier: {called: "luchtbevochtiger, bevochtiger", related: luchtvochtigheid, cues: "droog, vochtig"}
  media_player:
    related: muziek, nummer, lied, geluid, volume
    cues: >-
      speel, speelt, afspelen, pauze, pauzeer, hervat, verder, stop, overslaan, volgende, vorige, demp,
      stil, stiller, hard, harder, zacht, zachter, luider, hoor, luisteren, herrie, lawaai
  media_player.: {related: "tv, luidspreker, radio, film"}
  media_player.tv: {called: tv, related: "film, serie, programma, aflevering"}
  media_player.speaker: {called: luidspreker, related: "box, radio"}
  media_player.receiver: {called: versterker, related: "luidspreker, radio"}
  vacuum:
    called: stofzuiger
    related: robot, robotstofzuiger, vloer, tapijt, kleed
    cues: stofzuig, stofzuigen, schoonmaken, schoon, vies, stoffig, kruimels, laadstation, basis
  lawn_mower: {called: "grasmaaier, maaier", related: "robot, gras, gazon", cues: "maai, laadstation"}
  scene: {related: "scène, sfeer, modus"}
  script: {related: "script, routine, modus"}
  automation: {related: automatisering}
  button: {related: knop}
  input_button: {related: knop}
  siren: {called: sirene}
  alarm_control_panel: {called: alarm, related: "beveiliging, systeem"}
  person: {related: "wie, iemand, iedereen"}
  todo: {called: lijst, related: item, cues: "voeg, toevoegen, schrijf, noteer, nodig, haal, verwijder, streep, vink"}
  calendar: {called: "agenda, kalender", related: "afspraak, afspraken, planning, vergadering"}
  weather:
    called: weer, weerbericht
    related: >-
      temperatuur, graden, warm, heet, koud, buiten, luchtvochtigheid, regen, regent, zon, zonnig,
      bewolkt, sneeuw, wind, waait, storm, onweer, paraplu, jas
  sensor: {related: "sensor, niveau, waarde"}
  sensor.temperature: {called: temperatuur, related: "graden, warm, heet, koud"}
  sensor.humidity: {called: "luchtvochtigheid, vochtigheid", related: vochtig}
  sensor.battery: {called: "batterij, accu", related: opgeladen}
  sensor.power: {called: vermogen, related: "stroom, energie, verbruik"}
  sensor.energy: {called: energie, related: "stroom, verbruik"}
  sensor.water: {called: water, related: "meter, verbruik"}
  sensor.illuminance: {called: lichtsterkte, related: helderheid}
  sensor.carbon_dioxide: {called: co2, related: "lucht, kwaliteit"}
  binary_sensor: {related: "sensor, melder"}
  binary_sensor.door: {called: deur}
  binary_sensor.garage_door: {called: "garage, deur"}
  binary_sensor.window: {called: "raam, ramen"}
  binary_sensor.battery: {called: "batterij, accu"}
  binary_sensor.motion: {called: beweging, related: "aanwezigheid, iemand"}
  binary_sensor.occupancy: {called: aanwezigheid, related: "bezet, iemand"}
  binary_sensor.moisture: {called: "lek, lekkage", related: "water, nat"}
  binary_sensor.smoke: {called: rook, related: "vuur, brand"}

synonyms:
  - 1, eerste
  - 2, tweede
  - 3, derde
  - tv, televisie, teevee
  - luidspreker, speaker
  - raam, ramen
  - kraan, kranen
  - woonkamer, huiskamer, zitkamer, living
  - kantoor, werkkamer, studeerkamer
  - gang, hal, entree
  - toilet, wc
  - koffiezetapparaat, koffiemachine, koffieapparaat, espressomachine
  - koelkast, ijskast, frigo
  - vaatwasser, afwasmachine
  - stekker, stopcontact
implied:
  lamp, spot, kroonluchter, lantaarn, schijnwerper, led: licht
  sproeier, beregening, irrigatie: sproeier, sproei, water, plant, gras, gazon, tuin
  kachel, radiator: verwarming
  koffiezetapparaat, koffiemachine, koffieapparaat: koffie
  waterkoker: thee
  tuin, gazon: tuin, gazon, gras

definitions:
  - (?:als|wanneer) ik (?P<name>[^,:]+) zeg[,:] (?:dan )?(?P<meaning>.+)
  - met (?P<name>.+?) bedoel ik (?P<meaning>.+)
  - (?P<name>.+?) (?:betekent|is|zijn|=):? (?P<meaning>.+)

claims:
  - \b(ik heb|heb ik|we hebben)\b.*\b(\w*ge\w+([dt]|daan|sloten)|\w+grendeld|verwijderd|besteld|verstuurd)\b
  - \b(ik zal|zal ik|ik ga)\b
  - \bik (zet|doe|schakel|open|sluit|start|stop|speel|voeg|dim|stuur|bel|bestel|reserveer|ontgrendel|vergrendel)\b
  - \b((aan|uit)ge(zet|daan)|\w*geschakeld|toegevoegd|ingesteld|gedimd|gestart|geactiveerd)\W*$
  - ^\W*((ok|oké|prima|natuurlijk|zeker)\W*)?(gedaan|klaar|geregeld|komt goed|geopend|gesloten|$)
  - \b(is|zijn|staat|staan|wordt|worden) nu\b

phrases:
  and: "{first} en {last}"
  or: "{first} of {last}"
  more: nog {count}
  in_area: "{name} in {area}"
  which: Bedoel je {names}?
  where: In welke kamer?
  what: Welk apparaat bedoel je?
  no_value: Op welke waarde?
  no_duration: Voor hoe lang?
  confirm: Zal ik {action}?
  delayed: over {duration} {action}
  limited: "{action} voor {duration}"
  hours: 1 uur|{count} uur
  minutes: 1 minuut|{count} minuten
  seconds: 1 seconde|{count} seconden
  done: Gedaan.
  declined: Oké, ik verander niets.
  called_off: Oké, dat heb ik geannuleerd.
  nothing_to_undo: Er is niets wat ik ongedaan kan maken.
  not_understood: Sorry, dat begreep ik niet, dus ik heb niets gedaan.
  cannot_do: Sorry, dat kan ik niet.
  cannot_tell: Sorry, dat kan ik niet zeggen.
  not_then: Sorry, dat kan nu of na een wachttijd, maar niet op dat moment.
  unsupported: Sorry, dat kan niet met {names}.
  out_of_range: Sorry, die waarde valt buiten het bereik van {names}.
  unavailable: Sorry, ik kan {names} niet bereiken.
  failed: Sorry, dat is bij {names} niet gelukt.
  not_listed: Sorry, ik zie {names} niet op de lijst.
  not_found: Sorry, ik kon {names} niet vinden.
  stuck: Sorry, ik bleef mezelf herhalen, dus ik ben gestopt.
  too_long: Sorry, dat is te lang. Ik kan {count} tekens tegelijk aan.
  no_model: Sorry, ik begrijp alleen eenvoudige opdrachten, want er is geen taalmodel ingesteld.
  model_down: Sorry, ik begrijp nu alleen eenvoudige opdrachten, want ik kan het taalmodel niet bereiken.
  warming_up: Ik ben nog aan het opstarten. Eenvoudige opdrachten werken al, de rest zo meteen.
  yes: Ja, {answer}
  no: Nee, {answer}
  is: "{names} is {state}"
  are: "{names} zijn {state}"
  none: er is niets {state}
  count: "{count}: {answer}"
  level: "{state}, op {level}%"
  heating: ingesteld op {state} met als doel {target}°, en het is {current}°
  playing: '{state}: "{title}"'
  weather: "Het weer: {state}, bij {temperature}"
  humidity: "{level}% luchtvochtigheid"
  wind: wind van {speed}
  forecast: "{day}: {state}, maximaal {high}°."
  items: "Op {name} staat één item: {entries}.|Op {name} staan {count} items: {entries}."
  no_items: "{name} is leeg."
  events: "In {name} staat één afspraak: {entries}.|In {name} staan {count} afspraken: {entries}."
  no_events: In {name} staan {day} geen afspraken.
  this_week: de komende zeven dagen
  event: "{summary} {day}"
  at_time: "{day} om {time}"
  at_place: "{event} bij {place}"
  date: "{day} {month_name}"
actions:
  turn_on: "{names} aanzetten"
  turn_off: "{names} uitzetten"
  open: "{names} openen"
  close: "{names} sluiten"
  lock: "{names} op slot doen"
  unlock: "{names} van het slot halen"
  set: "{names} op {value} zetten"
  start: "{names} starten"
  stop: "{names} stoppen"
  dock: "{names} naar het laadstation sturen"
  play: "{value} afspelen op {names}"
  resume: "{names} hervatten"
  pause: "{names} pauzeren"
  next: naar het volgende nummer gaan op {names}
  previous: naar het vorige nummer gaan op {names}
  mute: "{names} dempen"
  unmute: het geluid van {names} weer aanzetten
  add: "{value} op {names} zetten"
  complete: "{value} afvinken op {names}"
  remove: "{value} van {names} halen"
  timer: een timer van {value} zetten
  change_timer: de timer aanpassen
  announce: '"{value}" omroepen'
  run: "{names} uitvoeren"

prompt:
  rules: >-
    Vertaal elk bericht naar functieaanroepen. Neem de doelen letterlijk en in het Nederlands over.
    Gebruik check voor vragen over het huis, het weer, lijsten of de agenda. Gebruik chat voor alles
    wat geen verzoek is om nu iets in huis te bedienen of na te kijken.
  answer: "Antwoord in het Nederlands, in een of twee zinnen:"
examples:
  - [Doe de lamp in de werkplaats aan, 'turn_on("lamp in de werkplaats")']
  - ["Wie schreef Max Havelaar?", chat()]
  - [broodrooster uit en de luiken op zolder omlaag, 'turn_off("broodrooster"); close("luiken op zolder")']
  - ["Zit het dakraam dicht?", 'check("dakraam")']
  - [Dim alle lampen op zolder naar 30%, 'set("alle lampen op zolder", 30)']
  - [Ik heb gisteren de kachel aangezet, chat()]
  - [dit nummer is oorverdovend, 'decrease("volume")']
  - [Schrijf rijst en thee op mijn lijst, 'add("rijst", "lijst"); add("thee", "lijst")']
  - [reserveer een tafel voor twee, chat(), "Sorry, dat kan ik niet."]
  - [doe de werkplaats op slot, 'lock("werkplaats")']
  - ["Wanneer moet ik naar de dierenarts?", 'check("agenda")']
  - [Wat is het hier schemerig, 'increase("licht")']
  - [doe de luifel niet dicht, chat()]
  - [zet eens iets van Bach op, 'play("Bach")']
  - [Sjaak moet terug naar zijn station, 'dock("Sjaak")']
  - [drie graden koeler op zolder, 'decrease("temperatuur op zolder", 3)']
  - [wat een mooie oude ventilator, chat(), Fijn dat je hem mooi vindt.]
  - [sla deze over op de zolderradio, 'next("zolderradio")']
  - ["timer voor de eieren, 4 minuten", 'timer("4 minuten", "eieren")']
  - [vink de rijst af, 'complete("rijst", "lijst")']
  - ["wil je over 20 minuten de pomp uitzetten?", 'turn_off("pomp")']
  - ["hoe maak je de oven schoon?", chat()]
  - [ik zit te rillen, 'increase("temperatuur")']
  - ["hoe vochtig is het op zolder?", 'check("luchtvochtigheid op zolder")']
  - [maak de vitrine groen, 'set("vitrine", "groen")']
