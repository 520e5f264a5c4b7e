# Dutch values. Written by a language model; ../en/values.yaml explains the format.
decimal_mark: ","
clocks:
  m: <h> (<oclock>) (en) <m>, <m> over|na <h>
  -m: <m> voor <h>
  m-30: half <h>, <m> over|na half <h>
  -m-30: <m> voor half <h>
words:
  articles: een
  and: en
  point: komma, punt
  minus: min, minus
  suffixes: e, de, ste
  final: laatste
  out_of: van (de), op (de)
  links: extra, ongeveer, zo'n, van, de, het
  vague: paar, enkele, aantal, beetje, tussen, behalve, niet, eind, einde, om de, maanden, jaren
  idioms: goede morgen|middag|avond|nacht
  unsure: dagelijks*
  oclock: uur, u
  at: om, rond, tegen
  "on": op, de
  for: gedurende
  in: over, binnen, in, na
  ago: geleden
  hence: later, vanaf nu|vandaag
  before: voor, eerder, van tevoren
  after: na
  through: tot (en-met), t/m
  also_morning: morgen
tables:
  numbers: {0.5: enhalf|eneenhalf, 1.5: anderhalf|anderhalve, 12: dozijn, 1e6: miljoen,
    1e9: miljard}
  fractions: {1/2: half|halve|helft, 1/4: kwart, 3/4: driekwart}
  levels: {100: vol|volle|voluit|volledig|maxim*|max|hoog*, 50: midden|gemiddeld*|halverwege,
    33: (een) derde, 25: laag|lage, 1: minim*|laagst*}
  durations: {1: seconde|seconden|secondes, 60: minuten|minuutjes, 900: kwartieren,
    3600: uur|uren|u, 86400: dagen, 604800: weken}
  lengths: {60: minuut|minuutje, 900: kwartier|kwartiertje, 3600: uur|uurtje, 86400: dag,
    604800: week}
  hours: {12: tussen de middag, 24: middernacht}
  halves: {am: am|a.m, pm: pm|p.m}
  months: {1: januari, 2: februari, 3: maart, 4: april, 5: mei, 6: juni, 7: juli, 8: augustus,
    9: september, 10: oktober, 11: november, 12: december}
  moments: {now: nu|meteen, 0: vandaag, 1: morgen, 2: overmorgen, -1: gisteren|gister,
    -2: eergisteren, 0 morning: vanochtend|vanmorgen, 0 afternoon: vanmiddag, 0 evening: vanavond,
    0 night: vannacht, morning: [ochtend*|sochtends|smorgens|morgens|vroeg|voormiddag, de morgen],
    this: deze|dit,
    afternoon: middag*|smiddags|namiddag, evening: avond*|savonds, night: nacht*|snachts,
    every: elk|elke|ieder|iedere|alle,
    next: volgend*|komend*|aanstaande, last: vorig*|afgelopen|laatste, week: week, month: maand,
    weekend: weekend|weekeinde, year: jaar, daily: [dagelijks*, elke|iedere|alle dag|dagen],
    weekdays: [doordeweeks*|werkdag*|weekdag*, door de week], weekends: weekenden|weekends,
    every week: wekelijks*, every month: maandelijks*, every year: jaarlijks*, mon: maandag,
    tue: dinsdag, wed: woensdag, thu: donderdag, fri: vrijdag, sat: zaterdag, sun: zondag,
    every mon: maandags|maandagen, every tue: dinsdags|dinsdagen, every wed: woensdags|woensdagen,
    every thu: donderdags|donderdagen, every fri: vrijdags|vrijdagen, every sun: zondags|zondagen,
    every sat: zaterdags|zaterdagen, sunrise: [zonsopgang|zonsopkomst, zon opkomt],
    sunset: [zonsondergang, zon ondergaat], 12-24: kerstavond, 12-26: tweede kerstdag,
    12-25: [kerst|kerstmis, (eerste) kerstdag], 12-31: oudjaar|oudejaarsavond|oudejaarsdag,
    1-1: nieuwjaar*, 12-5: sinterklaas|pakjesavond, 2-14: valentijnsdag, 10-31: Halloween}
  whites: {1900: kaarslicht, 2700: warm*, 4000: neutra*|koel*|koud*, 6500: daglicht}
  colors: {white: wit|witte, red: rood|rode, darkred: donkerrood|donkerrode, orange: oranje,
    yellow: geel|gele, gold: goud*, green: groen*, lightgreen: lichtgroen*, darkgreen: donkergroen*,
    lime: limoen, turquoise: turkoois, cyan: cyaan, blue: blauw*, lightblue: lichtblauw*,
    darkblue: donkerblauw*, purple: paars*, violet: lila, lavender: lavendel, pink: roze,
    brown: bruin*, gray: grijs|grijze}
  modes: {heat: verwarm*, cool: koel*, heat_cool: verwarmen (en) koelen, auto: automatisch*,
    dry: droog|drogen|ontvochtig*, fan_only: ventil*|ventilator, eco: zuinig, away: afwezig|weg,
    home: thuis, sleep: slaap|slapen|slaapstand|nacht|nachtstand, low: laag|lage|langzaam,
    medium: midden|gemiddeld*, high: hoog|hoge|snel, "off": uit}
  units: {"%": procent, °: graad|graden, ft: voet, mi: mijl*, m³: kubieke meter*, cup: kop|kopje*,
    tbsp: eetlepel*, tsp: theelepel*, km/h: kilometer* per uur, mph: mijl* per uur, kn: knopen,
    m/s: meter* per seconde, m²: vierkante meter*, ft²: vierkante voet, kWh: kilowattuur}
  operations: {plus: en, minus: min, times: [keer|maal, vermenigvuldigd met], over: gedeeld door,
    power: tot de macht, percent: procent, percent_of: "%|procent van", squared: (in-het) kwadraat,
    percent_off: "%|procent korting op", root: wortel|vierkantswortel (van|uit),
    double: dubbele van, half: helft van, third: (een) derde van, quarter: (een) kwart van,
    unknown: derdemachtswortel|faculteit|sinus|cosinus|logaritme}
