# Italian values. Written by a language model; ../en/values.yaml explains the format.
decimal_mark: ","
clocks:
  m: <h> (<oclock>) (e) <m>
  -m: <h> meno <m>, <m> alle|all|a <h>
  unclear: dalle <m> alle|all|a <h>
words:
  articles: un, uno, una
  and: e
  point: virgola, punto
  minus: meno
  suffixes: º
  final: ultim*
  out_of: su
  links: di, d, del, dell, della, il, l, altri, altre, circa
  vague: qualche, alcuni, alcune, pochi, poche, po, tranne, eccetto, non, fine, tutti gli altri
  idioms: per cento, o meno, buona notte|sera
  unsure: sei, paio, alba
  oclock: in punto
  at: alle, all, ore, dalle, verso le, per le, l
  "on": il, del, dal, al, giorno
  for: per
  in: tra, fra, in, entro, dopo
  ago: fa
  hence: da adesso|ora|oggi, più tardi
  before: prima
  after: dopo
  through: a, al, alla, fino a|al
tables:
  numbers: {2: un paio, 12: dozzina, 100: cent, 1000: mila, 1e6: milion*, 1e9: miliard*}
  fractions: {1/2: mezzo|mezza|mezz|metà, 1/3: terzi, 1/4: quarto|quarti}
  levels: {100: massim*|alto|alta|pien*, 50: medio|media, 33: (un) terzo, 25: bass*, 1: minim*}
  durations: {1: secondo|secondi, 60: minuti, 3600: ora|ore|oretta, 86400: giorni,
    604800: settimane}
  lengths: {60: minuto, 1800: mezzora|mezzoretta, 86400: giorno, 604800: settimana}
  hours: {12: mezzogiorno, 24: mezzanotte}
  halves: {am: am|a.m, pm: pm|p.m}
  months: {1: gennaio, 2: febbraio, 3: marzo, 4: aprile, 5: maggio, 6: giugno, 7: luglio,
    8: agosto, 9: settembre, 10: ottobre, 11: novembre, 12: dicembre}
  moments: {now: adesso|subito|ora, 0: oggi|odiern*, 1: domani, 1 morning: domattina,
    2: dopodomani|dopo-domani, -1: ieri, -2: [altro ieri, altroieri], 0 morning: stamattina|stamani,
    0 evening: stasera, 0 night: stanotte, morning: mattin*, afternoon: pomerigg*,
    evening: sera|sere|serata, night: notte|notti, this: quest*, every: ogni|tutti-i|tutte-le,
    next: prossim*, last: scors*|ultim*|passat*, week: settimana|settimane, month: mese|mesi,
    weekend: [fine settimana, weekend|week-end], year: anno|anni,
    daily: [quotidian*|quotidianamente|giornalier*, ogni|tutti-i giorn*],
    weekdays: (ogni|tutti-i) giorn* ferial*|lavorativ*, every week: settimanal*|settimanalmente,
    every month: mensil*|mensilmente, every year: annual*|annualmente, mon: lunedì, tue: martedì,
    wed: mercoledì, thu: giovedì, fri: venerdì, sat: sabato, sun: domenica, every sat: sabati,
    every sun: domeniche, sunrise: [alba, sorge* del|il sole], sunset: tramont*,
    12-24: vigilia di Natale, 12-25: Natale, 12-31: San Silvestro, 1-1: Capodanno,
    8-15: Ferragosto, 2-14: San Valentino, 10-31: Halloween}
  whites: {1900: candela, 2700: cald*, 4000: neutr*|fredd*, 6500: luce diurna|del-giorno}
  colors: {white: bianc*, red: ross*, darkred: [rosso scuro, bordeaux], orange: aranci*|ambra,
    yellow: giall*, gold: oro|dorat*, green: verd*, lightgreen: verde chiaro, turquoise: turchese,
    darkgreen: verde scuro, cyan: ciano, blue: blu, lightblue: [azzurr*|celest*, blu chiaro],
    darkblue: blu scuro|notte, purple: viola|porpora, violet: violett*|lilla, lavender: lavanda,
    magenta: fucsia, pink: rosa, brown: marron*, gray: grigi*}
  modes: {heat: caldo|riscaldamento, cool: freddo|raffreddamento|raffrescamento,
    heat_cool: caldo (e) freddo, auto: automatic*, dry: secco|deumidifica*|deumidificazione,
    fan_only: ventola|ventilazione|ventilatore, eco: risparmio, away: assente|fuori, home: casa,
    sleep: notte|sonno|notturn*, low: bass*|lent*, medium: medio|media, high: alto|alta|veloce,
    "off": spent*}
  units: {"%": [per cento, percento], °: grado|gradi, °C: centigrad*, m: metro|metri,
    km: chilometr*, in: pollic*, ft: pied*, yd: iard*, mi: miglia|miglio, oz: oncia|once,
    kg: chilogramm*|chilo|chili, lb: libbr*, L: litr*, m³: metr* cub*, pt: pint*, cup: tazz*,
    fl. oz.: onc* liquid*, tbsp: cucchiai|cucchiaio, tsp: cucchiain*, kn: nodo|nodi,
    km/h: chilometr* orari|all'ora, mph: miglia orarie|all'ora, m/s: metr* al secondo,
    m²: metr* quadr*, ft²: pied* quadr*, ha: ettar*, kW: chilowatt, kWh: chilowattora|kilowattora}
  operations: {plus: più|e, minus: meno, times: (moltiplicato) per, over: diviso (per),
    power: elevato a|alla, percent: per-cento|percento, percent_of: "%|per-cento|percento di",
    percent_off: "%|per-cento di sconto su", squared: (elevato) al quadrato, double: doppio di,
    cubed: (elevato) al cubo, root: radice (quadrata) (di), half: metà di, third: (un) terzo di,
    quarter: (un) quarto di, unknown: [radice cubica, seno|coseno|logaritmo|fattoriale]}
