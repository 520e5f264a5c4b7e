# Swedish values. Written by a language model; ../en/values.yaml explains the format.
decimal_mark: ","
clocks:
  m: <h> (och) <m>, <m> över <h>
  -m: <m> i <h>
  m-30: halv <h>, <m> över halv <h>
  -m-30: <m> i halv <h>
words:
  articles: en, ett
  and: och
  point: komma, punkt
  minus: minus
  suffixes: a, e
  final: sista, siste
  out_of: av
  links: extra, ytterligare, cirka, ungefär, typ, på
  vague: några, flera, lite, mellan, utom, förutom, inte, varannan, slutet, nästnästa, månader
  idioms: god morgon|kväll|natt|middag
  unsure: par, daglig*
  oclock: tiden, prick
  at: klockan, kl, vid
  "on": den
  in: om, inom, efter
  ago: sedan, sen
  hence: senare, från nu|idag, framåt
  before: före, innan
  after: efter
  through: till (och-med)
tables:
  numbers: {2: ett par, 12: dussin, 100: hundra, 1000: tusen, 1e6: miljon*, 1e9: miljard*}
  fractions: {1/2: halv|halva|halvt|hälften, 1/3: tredjedel*, 1/4: kvart|kvarts|fjärdedel*}
  levels: {100: full*|max*|hög*|helt, 50: mellan|medel|halvvägs, 25: låg*, 1: minim*|lägst*}
  durations: {1: sekund*|sek, 60: minuter*, 3600: timmar*|timmes|tim, 86400: dagar*,
    604800: veckor*}
  lengths: {60: minut|minuten, 900: kvart, 2700: trekvart, 3600: timme|timma|timmen,
    86400: dag|dygn|dygnet, 604800: vecka}
  hours: {12: mitt på dagen, 24: midnatt}
  halves: {am: fm|f.m|am|a.m, pm: em|e.m|pm|p.m, noon: på dagen}
  months: {1: januari, 2: februari, 3: mars, 4: april, 5: maj, 6: juni, 7: juli, 8: augusti,
    9: september, 10: oktober, 11: november, 12: december}
  moments: {now: nu, 0: idag|i-dag|dagens, 1: imorgon|i-morgon|imorn|imorron|morgondag*,
    2: övermorgon, -1: igår|i-går|gårdag*, -2: förrgår, 0 morning: imorse|i-morse,
    0 evening: ikväll|i-kväll|kvällens, 0 night: inatt|i-natt, 0 afternoon: i eftermiddag*,
    morning: morgon|morgonen|morse|bitti|förmiddag*, afternoon: eftermiddag*, night: natt|natten,
    evening: kväll|kvällen, this: [denna|detta, den|det här], every: varje|alla,
    next: nästa|kommande, last: förra|senaste|föregående, week: vecka|veckan|veckans,
    weekend: helg|helgen|helgens, month: månad|månaden|månadens, year: år|året,
    daily: [daglig*, varje|alla dag|dagar], weekdays: vardag*|veckodagar*|arbetsdag*,
    weekends: helger*, daily morning: morgnar*, daily evening: kvällar*, every week: veckovis,
    every month: månadsvis|månatlig*, every year: årlig*, mon: måndag|måndags|måndagen*,
    tue: tisdag|tisdags|tisdagen*, wed: onsdag|onsdags|onsdagen*, fri: fredag|fredags|fredagen*,
    thu: torsdag|torsdags|torsdagen*, sat: lördag|lördags|lördagen*,
    sun: söndag|söndags|söndagen*, last mon: i måndags, last tue: i tisdags, last wed: i onsdags,
    last thu: i torsdags, last fri: i fredags, last sat: i lördags, last sun: i söndags,
    every mon: måndagar*, every tue: tisdagar*, every wed: onsdagar*, every thu: torsdagar*,
    every fri: fredagar*, every sat: lördagar*, every sun: söndagar*, 12-24: jul|julafton,
    sunrise: [soluppgång*|gryning*, solen går upp], sunset: [solnedgång*|skymning*, solen går ner],
    12-25: juldagen, 12-31: nyår|nyårsafton, 1-1: nyårsdagen, 2-14: alla hjärtans dag,
    10-31: Halloween}
  whites: {1900: levande ljus, 2700: varm*, 4000: neutral*|kall*|sval*, 6500: dagsljus}
  colors: {white: vit|vitt|vita, red: röd|rött|röda, darkred: mörkrö*, yellow: gul|gult|gula,
    gold: guld|gyllene, green: grön*, lightgreen: ljusgrön*, darkgreen: mörkgrön*, pink: rosa,
    turquoise: turkos*, blue: blå|blått|blåa, lightblue: ljusblå*, darkblue: mörkblå*, purple: lila,
    violet: violett*, lavender: lavendel, brown: brun*, gray: grå|grått}
  modes: {heat: värme*, cool: kyl*, heat_cool: värme (och) kyla, auto: automatisk*|autoläge,
    dry: torr*|avfukt*, fan_only: fläkt*, eco: eko*|sparläge, away: borta*, comfort: komfort*,
    home: hemma*, sleep: sömn*|natt*|sova, low: låg*, medium: mellan|medel, high: hög*, "off": av}
  units: {"%": procent, °: grad|grader, in: tum, ft: fot, oz: uns, lb: pund, m³: kubikmeter,
    cup: kopp*, tbsp: matsked*|msk, tsp: tesked*|tsk, km/h: kilometer i|per timme*, kn: knop,
    mph: miles i|per timme*, m/s: meter i|per sekund*, m²: kvadratmeter, ft²: kvadratfot,
    ha: hektar, kWh: kilowattimm*, kcal: kalori*}
  operations: {plus: och, times: [gånger, multiplicerat med], over: delat|dividerat med|på,
    power: upphöjt till|i, percent: procent, percent_of: "%|procent av", squared: i kvadrat,
    percent_off: "%|procent rabatt på", cubed: i kubik, root: roten|kvadratroten (ur|av),
    double: dubbla|dubbelt (av), half: hälften av, third: (en) tredjedel av,
    quarter: (en) fjärdedel av, unknown: kubikroten|fakultet|sinus|cosinus|logaritm*}
