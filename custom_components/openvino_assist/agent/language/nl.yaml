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
  or: of
  pairs: half en half, doperwten en worteltjes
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
  heating: verwarming, kachel, radiator
  cooling: airco, koeling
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
  telling: vertel me, zeg me, weet je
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
  out_of: van de
  towards: naar, op, tot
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
  timed: "{time} {action}"
  promise: Oké, ik zal {action}.
  missed: "Dit stond gepland voor {time} en is niet gedaan: {text}"
  schedule_full: Sorry, ik kan hooguit {count} dingen voor later bewaren. Annuleer er eerst een.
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
  event: "{summary}, {day}"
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
  - ["Waarom is de lucht blauw?", chat(), Lucht verstrooit blauw licht het sterkst.]
  - [broodrooster uit en de luiken op zolder omlaag, 'turn_off("broodrooster"); close("luiken op zolder")']
  - ["Zit het dakraam dicht?", 'check("dakraam")']
  - [Dim alle lampen op zolder naar 30%, 'set("alle lampen op zolder", 30)']
  - [Ik heb gisteren de kachel aangezet, chat()]
  - [dit nummer is oorverdovend, 'decrease("volume")']
  - [Schrijf rijst en thee op mijn lijst, 'add("rijst", "lijst"); add("thee", "lijst")']
  - [reserveer een tafel voor twee, chat(), "Sorry, reserveren kan ik niet."]
  - ["ik ga naar de markt, doe de werkplaats even op slot", 'lock("werkplaats")']
  - ["Wanneer moet ik naar de dierenarts?", 'check("agenda")']
  - [Wat is het hier schemerig, 'increase("licht")']
  - [doe de luifel niet dicht, chat()]
  - [zet eens iets van Bach op, 'play("Bach")']
  - ["(Sjaak: vacuum)\nSjaak moet terug naar zijn station", 'dock("Sjaak")']
  - [drie graden koeler op zolder, 'decrease("temperatuur op zolder", 3)']
  - [wat een mooie oude ventilator, chat()]
  - [sla deze over op de zolderradio, 'next("zolderradio")']
  - ["timer voor de eieren, 4 minuten", 'timer("4 minuten", "eieren")']
  - [vink de rijst af, 'complete("rijst", "lijst")']
  - ["tijd om het gras te maaien", 'start("gras")']
  - ["wil je over 20 minuten de pomp uitzetten?", 'turn_off("pomp")']
  - ["hoe maak je de oven schoon?", chat()]
  - [ik zit te rillen, 'increase("temperatuur")']
  - ["hoe vochtig is het op zolder?", 'check("luchtvochtigheid op zolder")']
  - ["wat moet ik nog kopen?", 'check("lijst")']
  - [maak de vitrine groen, 'set("vitrine", "groen")']

skills:
  time:
    clocks:
      "0": "{h} uur"
      "15": kwart over {h}, kwart na {h}
      "-30": half {h}
      "-15": kwart voor {h}
      "m": "{h} uur {m}, {h} {m}, {m} over {h}, {m} minuten over {h}"
      "-m": "{m} voor {h}, {m} minuten voor {h}"
    words:
      at: om, rond, tegen
      for: voor, op, naar
      on: op, de, het, in, bij, van, deze, dit, komende, aanstaande
      sharp: uur, precies
      halves: {am: "'s ochtends, 's morgens", pm: "'s avonds, 's middags"}
      ordinal: e, de, ste
      through: tot, tot en met
      past: afgelopen, laatste
      ago: geleden
      hence: later
      before: voor
      after: na
      weeks: week, weken
      moments:
        "2": overmorgen
        "-2": eergisteren
        "0": vandaag tot nu toe
        morning: ochtend, 's ochtends, 's morgens, vroeg
        afternoon: middag, 's middags
        evening: avond, 's avonds
        night: nacht, 's nachts
        0 morning: vanochtend, vanmorgen
        0 afternoon: vanmiddag
        0 evening: vanavond
        0 night: vannacht
        1 morning: morgenochtend, morgenvroeg
        1 afternoon: morgenmiddag
        1 evening: morgenavond
        -1 evening: gisteravond
        -1 night: afgelopen nacht
        "12:00": tussen de middag
        "24:00": middernacht
        sunrise: zonsopgang, zonsopkomst, als de zon opkomt
        sunset: zonsondergang, als de zon ondergaat
        every: elke, iedere, elk, ieder
        next: volgende
        last: vorige, afgelopen
        daily: elke dag, iedere dag, dagelijks
        daily morning: elke ochtend, iedere ochtend
        daily evening: elke avond, iedere avond
        daily night: elke nacht, iedere nacht
        weekdays: doordeweeks, werkdagen, elke werkdag, maandag tot en met vrijdag
        weekends: weekenden, elk weekend
        every mon: maandags
        every tue: dinsdags
        every wed: woensdags
        every thu: donderdags
        every fri: vrijdags
        every sat: zaterdags
        every sun: zondags
        weekend: weekend
        week: deze week
        next week: volgende week
        last week: vorige week
        month: deze maand
        next month: volgende maand
        last month: vorige maand
        year: dit jaar
        last year: vorig jaar
        12-5: Sinterklaas, pakjesavond
        12-24: kerstavond
        12-25: kerst, Kerstmis
        12-31: oudjaar, oudejaarsavond
        1-1: nieuwjaar, nieuwjaarsdag
        2-14: Valentijnsdag
        10-31: Halloween
    phrases:
      decimal_mark: ","
      clock: "{hour}:{minute:02}"
      am: "'s ochtends"
      pm: "'s avonds"
      days: 1 dag|{count} dagen
      weeks: 1 week|{count} weken
      in_year: "{date} {year}"
      on_weekday: op {weekday}
      on_date: op {date}
      between_dates: van {start} tot en met {end}
      within_day: "{day} tussen {start} en {end}"
      across_days: tussen {day} {start} en {last_day} {end}
      daily: elke dag
      weekdays: elke werkdag
      weekends: elk weekend
      every: elke {weekdays}
      at_sunrise: "{day} bij zonsopgang, voor het eerst {next}"
      at_sunset: "{day} bij zonsondergang, voor het eerst {next}"
      when: Wanneer?
      what_time: Hoe laat?
      what_day: Op welke dag?
      which_half: "{first} of {last}?"
      past: Dat tijdstip is al voorbij. Wanneer bedoel je?
      unreadable: Dat tijdstip begrijp ik niet. Wanneer bedoel je?
      no_such_day: Die dag bestaat niet.
      no_records: Ik heb voor die tijd geen gegevens van {name}.
      equals: "{question} is {result}."
      about: "{question} is ongeveer {result}."
      too_large: Dat getal is me te groot.
      okay: Oké.
      skipped: Die sla ik over. De volgende is {next}.
      name_one: "Zeg er ook bij welke: {entries}."
      next_only: Sorry, ik kan alleen de eerstvolgende overslaan, of ze allemaal annuleren.

  alarm:
    examples:
      - [haal me om vijf uur uit bed, alarm()]
    words:
      ask: wek me, wek mij, wek ons, wekken, wakker, wakker maken, wakker worden, opstaan
      called: wekker, wekkers, alarm
      several: wekkers
      cancel: &dont niet
      verbs: &verbs
        set: zet, zetten, stel, instellen, maak, nieuwe, ik wil
        cancel: annuleer, annuleren, verwijder, verwijderen, wis, schrap, haal
        stop: stop, uit, uitzetten
        change: verzet, verzetten, verander, wijzig, verschuif
        snooze: snooze, sluimer, sluimeren
        list: toon, noem, laat zien
      shifts: &shifts {later: later, earlier: "eerder, vroeger"}
      asked: &asked >-
        ik, we, heb, hebben, is, zijn, er, staat, staan, welke, wat, hoe laat, wanneer, hoeveel,
        gezet, ingesteld, volgende, gaat
      glue: &listing me, mij, ons, maak, hem, weg, toch, liever, ik moet
    phrases:
      done: Je wekker gaat {time}.
      deed: "{time} de wekker laten afgaan"
      entry: "{time}"
      listed: "Je hebt één wekker: {entries}.|Je hebt {count} wekkers: {entries}."
      empty: Je hebt geen wekkers.
      no_match: Die wekker bestaat niet.
      cancelled: Ik heb de wekker van {entries} verwijderd.|Ik heb {count} wekkers verwijderd.
      cancel_deed: de wekker van {entries} verwijderen|{count} wekkers verwijderen
      not_ringing: Er is net geen wekker afgegaan.
      ring: Je wekker gaat.
      title: Wekker

  remind:
    examples:
      - [geef me om twaalf uur een seintje voor de taart, remind()]
    words:
      ask: herinner me, herinner mij, herinner ons, help me herinneren, help me onthouden
      called: herinnering, herinneringen
      several: herinneringen
      cancel: *dont
      verbs: *verbs
      before: aan, eraan, er, dat, om, voor
      after: alsjeblieft, bedankt, eraan
      shifts: *shifts
      asked: *asked
      glue: *listing
    phrases:
      done: "Ik herinner je er {time} aan: {text}."
      deed: je {time} herinneren aan "{text}"
      what: Waar moet ik je aan herinneren?
      entry: "{text}, {time}"
      listed: "Je hebt één herinnering: {entries}.|Je hebt {count} herinneringen: {entries}."
      empty: Je hebt geen herinneringen.
      no_match: Die herinnering bestaat niet.
      cancelled: "Ik heb de herinnering verwijderd: {entries}.|Ik heb {count} herinneringen verwijderd."
      cancel_deed: de herinnering "{entries}" verwijderen|{count} herinneringen verwijderen
      not_ringing: Er was net geen herinnering.
      ring: "Herinnering: {text}."
      title: Herinnering

  schedule:
    words:
      called: geplande opdracht, geplande opdrachten, geplande actie, geplande acties
      several: opdrachten, acties, alles
      not_then: tot, vanaf, tussen, voordat, nadat, nu, was, waren, gisteren
      verbs: *verbs
      shifts: *shifts
      asked: *asked
      glue: *listing
    phrases:
      done: "Verzet naar {time}: {text}."
      deed: '"{text}" verzetten naar {time}'
      entry: "{text}, {time}"
      listed: "Er staat één opdracht gepland: {entries}.|Er staan {count} opdrachten gepland: {entries}."
      empty: Er staat geen opdracht gepland.
      no_match: Die opdracht staat niet gepland.
      cancelled: "Dit heb ik geannuleerd: {entries}.|Ik heb {count} opdrachten geannuleerd."
      cancel_deed: '"{entries}" annuleren|{count} opdrachten annuleren'
      not_ringing: Sorry, dat kan ik niet.

  remember:
    examples:
      - [knoop in je oren dat Jo van vijgen houdt, remember()]
    words:
      verbs:
        remember: onthoud, onthou, noteer dat, knoop in je oren, vergeet niet dat
        forget: vergeet, verwijder de notitie, wis de notitie
        recall: wat heb je onthouden, wat moest je onthouden, weet je nog, wat heb ik je verteld, lees mijn notities voor
      everything: alles, alle notities, al mijn notities
      before: dat, dit, even
      after: alsjeblieft, bedankt
      glue: dat, is, zijn, was, ik, we, je, heb, hebben, ligt, liggen, staat, gelegd, gelaten, waar, wat, ook alweer
    phrases:
      kept: "Ik onthoud het: {note}."
      keep_deed: '"{note}" onthouden'
      recalled: "Je hebt me verteld: {notes}."
      unknown: Daar heb ik geen notitie over.
      empty: Je hebt me niets gevraagd te onthouden.
      forgotten: Dat ben ik vergeten.|Ik ben {count} notities vergeten.
      forget_deed: dat vergeten
      forget_all: Zal ik mijn enige notitie vergeten?|Zal ik alle {count} notities vergeten?
      full: Sorry, ik kan hooguit {count} dingen onthouden. Laat me er eerst een vergeten.

  history:
    words:
      past: was, waren, werd, stond, geweest, gestaan, voor het laatst, laatste keer, sinds, al
      future: wordt, zal, volgende, verwachting
      measures:
        last: wanneer, hoe laat, hoe lang geleden
        since: sinds wanneer, hoe lang al, hoe lang staat, hoe lang is
        total: hoe lang, hoelang, hoeveel uur, hoeveel minuten
        times: hoe vaak, hoeveel keer
        low: laagste, minimum, hoe laag
        high: hoogste, maximum, piek, hoe hoog
        mean: gemiddelde, gemiddeld
        low temperature: hoe koud, koudst
        high temperature: hoe warm, hoe heet, warmst
      changes:
        on: aangezet, aangegaan, gedraaid, gebruikt, gestart, afgegaan
        off: uitgezet, uitgegaan, gestopt
        open: geopend, opengegaan, opengedaan
        closed: gesloten, dichtgegaan, dichtgedaan
        locked: op slot gedaan, vergrendeld
        unlocked: ontgrendeld
        home: thuisgekomen, thuis, teruggekomen
        away: vertrokken, weggegaan, weg
      states: {away: weg, home: thuis}
      glue: wat, is, zijn, heeft, hebben, ik, we, er, iemand, in totaal
    phrases:
      lack: Sorry, ik kan niet terugkijken, want de recorder van Home Assistant draait niet.
      last: "{name} is voor het laatst {moment} {change}."
      since: "{name} is al {length} {state}. Dat begon {moment}."
      lasted: "{name} is nu niet {state}. De laatste keer was {moment}, gedurende {length}."
      always: "{name} is al minstens {length} {state}."
      never: "{name} is niet {state} geweest in de {length} die ik kan terugkijken."
      not_then: "{name} was {period} niet {state}."
      was: "{name} was {period} {state}."
      times: "{name} is {period} één keer {change}.|{name} is {period} {count} keer {change}."
      total: "{name} was {period} {length} {state}."
      low: "{name} was {period} op zijn laagst {low}."
      high: "{name} was {period} op zijn hoogst {high}."
      mean: "{name} was {period} gemiddeld {mean}."
      range: "{name} lag {period} tussen {low} en {high}."

  energy:
    words:
      asked: hoeveel, verbruik, opbrengst, productie
      past: verbruikt, gebruikt, opgewekt, opgeleverd, was, hebben, heb, heeft
      sources:
        grid: stroom, elektriciteit, energie, kWh, kilowattuur, stroomverbruik, energieverbruik
        export: teruggeleverd, teruglevering
        solar: zonnepanelen, panelen, zonnestroom, zonne-energie
        gas: gas, gasverbruik
        water: water, waterverbruik
      glue: wat, is, we, ik, er, huis, al, tot nu toe, in totaal, liter, net
    phrases:
      lack: Sorry, zo'n meter is niet aan mij ontsloten en op het energiedashboard gezet.
      no_recorder: Sorry, ik kan niet terugkijken, want de recorder van Home Assistant draait niet.
      counted: "{names}: {amount} {period}."

  people:
    words:
      forms: {who: "wie, iemand, niemand, hoeveel mensen", all: iedereen, where: waar}
      places:
        home: thuis, in huis, terug, binnen
        away: weg, niet thuis, van huis, de deur uit
      glue: is, zijn, er, al, nog, allemaal, eigenlijk
    phrases:
      lack: Sorry, dat weet ik niet, want er is geen persoon aan mij ontsloten.
      home: "{names} is thuis.|{names} zijn thuis."
      away: "{names} is weg.|{names} zijn weg."
      zone: "{names} is bij {zone}."
      unknown: Ik weet niet waar {names} is.
      nobody_home: Er is niemand thuis.
      nobody_away: Er is niemand weg.

  security:
    words:
      verbs: {arm: "op scherp, bewapen", disarm: "van scherp, ontwapen"}
      switches:
        arm: activeer, activeren, inschakelen, ingeschakeld, aan, aanzetten, erop
        disarm: deactiveer, deactiveren, uitschakelen, uitgeschakeld, uit, uitzetten, eraf
      panel: alarmsysteem, alarminstallatie, inbraakalarm, beveiliging, beveiligingssysteem
      alarm: alarm
      modes: {away: "afwezig, weg", home: thuis, night: "nacht, nachtstand", vacation: vakantie}
      code: code, pincode, met code, met de code, wachtwoord
      asked: is, staat, wat, status, heb, hebben, ik, we, gezet
      glue: modus, stand, zet, zetten, schakel, doe, haal, nog
    phrases:
      lack: Sorry, er is geen alarmsysteem aan mij ontsloten.
      needs_code: "{names} heeft een code nodig, en die neem ik nooit aan. Gebruik het paneel."
      no_code: De code van een alarm gebruik of bewaar ik nooit. Laat die weg.
      done: "{names} wordt ingeschakeld in de stand {mode}."
      deed: "{names} inschakelen in de stand {mode}"
      disarm_done: "{names} is uitgeschakeld."
      disarm_deed: "{names} uitschakelen"
      disarmed: uitgeschakeld
      armed_away: ingeschakeld in de stand afwezig
      armed_home: ingeschakeld in de stand thuis
      armed_night: ingeschakeld in de stand nacht
      armed_vacation: ingeschakeld in de stand vakantie
      armed_custom_bypass: ingeschakeld, op enkele sensoren na
      arming: aan het inschakelen
      disarming: aan het uitschakelen
      pending: op het punt om af te gaan
      triggered: afgegaan

  modes:
    words:
      to: op, naar, in, in de
      mode: modus, stand, programma, bron, ingang, instelling
      aspects: {fan: "ventilator, ventilatorsnelheid", swing: zwenken, sound: geluid, effect: effect}
      asked: welke, welk, wat, waarop, is, staat, ingesteld
      options:
        heat: verwarmen
        cool: koelen
        heat_cool: verwarmen en koelen
        auto: automatisch, auto
        dry: ontvochtigen, drogen
        fan_only: alleen ventileren, ventileren
        eco: eco, zuinig
        away: afwezig
        boost: boost
        comfort: comfort
        home: thuis
        sleep: slapen, nacht
        low: laag
        medium: gemiddeld
        high: hoog
      glue: &setting zet, zetten, stel, schakel, verander, kies, selecteer, doe, over
    phrases:
      lack: Sorry, geen van mijn apparaten heeft die optie.
      done: "{names} is op {value} gezet."
      deed: "{names} op {value} zetten"
      aspect: "{aspect} {value}"
      current: "{names} staat op {value}."
      offers: Sorry, {names} kan alleen op {options}.

  numbers:
    words:
      to: op, naar
      units: {"%": "%, procent", °: "°, graad, graden", A: ampère, V: volt, W: watt, kW: "kilowatt, kW", s: "seconde, seconden", min: "minuut, minuten", h: "uur, uren"}
      glue: zet, zetten, stel, verander, beperk, verhoog, verlaag
    phrases:
      lack: Sorry, er is geen getal aan mij ontsloten.
      done: "{names} is op {value} gezet."
      deed: "{names} op {value} zetten"
      limits: Sorry, {names} loopt van {low} tot {high}.
      other_unit: Sorry, {names} wordt ingesteld in {unit}.

  tilt:
    words:
      tilt: kantel, kantelen, kanteling, lamellen, hoek
      ends: {open: "open, openen", close: "dicht, sluit, sluiten"}
      glue: *setting
    phrases:
      lack: Sorry, er is geen kantelbare jaloezie aan mij ontsloten.
      done: "{names} is naar {level}% gekanteld."
      deed: "{names} naar {level}% kantelen"

  halt:
    words:
      ways: {pause: "pauzeer, pauzeren, pauze", stop: "stil, stilzetten, stilstaan, waar hij is"}
      glue: stop, zet, laat
    phrases:
      done: "{names} is gestopt."
      deed: "{names} stilzetten"

  agenda:
    words:
      add: zet, voeg, plan, maak, schrijf, noteer
      calendar: agenda, kalender
      event: afspraak, vergadering
      before: een, de, het, mijn, nieuwe, genaamd, voor, in, aan
      after: toe, in, aan, de, mijn, onze, voor, alsjeblieft, bedankt
      asked: wat heb ik, wat hebben we, wat staat er gepland, heb ik iets, heb ik afspraken, ben ik vrij, welke afspraken
      past: had, hadden, stond, was
      glue: wat, is, er, staat, heb, hebben, ik, we, gepland, te doen
    phrases:
      lack: Sorry, er is geen agenda aan mij ontsloten.
      read_only: Sorry, in die agenda kan ik niet schrijven.
      only_once: Ik kan alleen een losse afspraak toevoegen. Wanneer is die?
      done: "{summary} staat {time} in {names}."
      deed: "{summary} {time} in {names} zetten"
      entries: "Er is één afspraak: {entries}.|Er zijn {count} afspraken: {entries}."
      nothing: Er staat {period} niets in de agenda.

  sums:
    words:
      operations:
        plus: plus
        minus: min
        times: keer, maal, vermenigvuldigd met, x
        over: gedeeld door
        power: tot de macht
        percent: "%, procent"
        percent_of: "% van, procent van"
        percent_off: "% korting op, procent korting op"
        squared: in het kwadraat, kwadraat
        cubed: tot de derde, tot de derde macht
        root: wortel van, wortel uit, vierkantswortel van
        double: dubbele van
        half: helft van
        third: een derde van
        quarter: een kwart van
      verbs: {plus: "tel, som van", minus: trek, times: "vermenigvuldig, product van", over: "deel, verdeel"}
      joints: en, bij, van, met, door
      glue: wat, hoeveel, is, bereken, reken, uit, af, euro
    phrases:
      plus: plus
      minus: min
      times: keer
      over: gedeeld door
      power: tot de macht
      percent: procent
      percent_of: procent van
      percent_off: procent korting op
      squared: in het kwadraat
      cubed: tot de derde macht
      root: de wortel van
      double: het dubbele van
      half: de helft van
      third: een derde van
      quarter: een kwart van
      (: (
      ): )
      by_zero: Delen door nul kan niet.
      no_result: Dat heeft geen uitkomst.

  conversions:
    words:
      units:
        °C: graden Celsius, Celsius, ° C
        °F: graden Fahrenheit, Fahrenheit, ° F
        K: kelvin
        mm: millimeter, mm
        cm: centimeter, cm
        m: meter, meters
        km: kilometer, km
        in: inch, inches
        ft: voet, feet
        yd: yard, yards
        mi: mijl, mijlen
        mg: milligram, mg
        g: gram, g
        kg: kilogram, kilo, kg
        oz: ounce, ounces
        lb: pound, pounds, Engelse pond
        st: stone
        mL: milliliter, ml
        L: liter, liters, l
        m³: kubieke meter, kuub
        gal: gallon, gallons
        pt: pint, pints
        cup: cups, cup, kopjes, kopje
        fl. oz.: fluid ounce, fluid ounces
        tbsp: eetlepels, eetlepel
        tsp: theelepels, theelepel
        km/h: kilometer per uur, km/u, km/h
        mph: mijl per uur, mph
        m/s: meter per seconde
        kn: knopen, knoop
        m²: vierkante meter
        ft²: vierkante voet
        ac: acre, acres
        ha: hectare
        s: seconden
        min: minuten, minuut
        h: uur, uren
        d: dagen, dag
        w: weken, week
        W: watt
        kW: kilowatt, kW
        kWh: kilowattuur, kWh
        kJ: kilojoule
        kcal: calorieën, kilocalorieën, kcal
        bar: bar
        psi: psi
      glue: wat, hoeveel, is, zijn, er, zit, zitten, gaan, reken, om, omrekenen, graden
    phrases:
      unlike: Sorry, {source} is niet om te rekenen naar {wanted}.

  dates:
    words:
      asked:
        days: hoeveel dagen, hoe lang, hoeveel nachtjes
        weeks: hoeveel weken
        day: welke dag, welke dag van de week, welke datum, de hoeveelste
      direction: {until: tot, since: sinds}
      glue: is, zijn, er, nog, was, valt, duurt, slapen, voorbij
    phrases:
      full_date: "{weekday} {date}"
      until: Nog {length} tot {date}.
      since: Het is {length} sinds {date}.
      falls_on: Dat is {date}.
      is_today: Vandaag is het {date}.
