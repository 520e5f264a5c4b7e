# Polish values. Written by a language model; ../en/values.yaml explains the format.
decimal_mark: ","
hour_endings: ej, a
clocks:
  m: <h> (i) <m>, <m> po <h>
  -m: za <m> <h>, <m> przed <h>
  m-30: wpół|pół do <h>, <m> po wpół do <h>
  -m-30: za <m> wpół do <h>
words:
  and: i
  point: przecinek, kropka
  minus: minus
  suffixes: ej, tej, mej, go, ego, szy, gi, ci, ty
  final: ostatni*
  out_of: na, z
  links: około, jakieś, dodatkow*, kolejn*
  vague: kilk*, parę, paru, trochę, między, pomiędzy, oprócz, nie, koniec, wpół, lat, lata
  idioms: dzień dobry, dobry wieczór
  unsure: codzienn*
  at: o, godzinie, około
  "on": dnia
  for: przez
  in: za, w ciągu
  ago: temu
  hence: później, od teraz
  before: przed, wcześniej
  after: po
  through: do
tables:
  numbers: {1.5: półtora|półtorej, 1000: tysiąc*|tysięcy, 1e6: milion*, 1e9: miliard*}
  ordinals: {1: pierwsz*, 2: drug*, 3: trzeci*, 4: czwart*, 5: piąty|piąta|piąte|piątej|piątego,
    6: szóst*, 7: siódm*, 8: ósm*, 9: dziewiąt*, 10: dziesiąt*, 11: jedenast*, 12: dwunast*,
    13: trzynast*, 14: czternast*, 15: piętnast*, 16: szesnast*, 17: siedemnast*, 18: osiemnast*,
    19: dziewiętnast*, 20: dwudziest*, 30: trzydziest*}
  fractions: {1/2: pół|połowa|połowę|połowy, 1/4: ćwierć}
  levels: {100: maks*|maksymaln*|pełn*|najwyższ*|wysok*|full, 50: średni*, 25: nisk*,
    1: minim*|najniższ*}
  durations: {1: sekund*|sek, 60: minut*, 900: kwadrans*, 3600: godzin|godziny|godzinach|godz,
    86400: dni|dnia|dniach, 604800: tygodni*}
  lengths: {60: minutę|minutkę, 900: kwadrans, 3600: godzinę|godzinkę|godziny,
    86400: dzień|doba|dobę, 604800: tydzień}
  hours: {12: południe, 24: północ*}
  halves: {am: [am|a.m, nad ranem], pm: pm|p.m}
  months: {1: styczeń|styczni*, 2: luty|lutego|lutym, 3: marzec|marca|marcu, 4: kwiecień|kwietni*,
    5: maj|maja|maju, 6: czerwiec|czerwca|czerwcu, 7: lipiec|lipca|lipcu, 8: sierpień|sierpni*,
    9: wrzesień|wrześni*, 10: październik*, 11: listopad*, 12: grudzień|grudni*}
  moments: {now: teraz, 0: dziś|dzisiaj|dzisiejsz*, 1: jutro|jutra|jutrzejsz*, 2: pojutrze,
    -1: wczoraj|wczorajsz*, -2: przedwczoraj, evening: wieczór*, night: noc|nocy|nocą,
    morning: [rano|rana|ranek|ranka|rankiem|porank*|poranek|przedpołudni*, przed południem],
    afternoon: [popołudni*, po południu], this: ten|tym|tego|tej|tę, every: co|każd*,
    next: następn*|przyszł*|najbliższ*|nadchodząc*, last: zeszł*|ostatni*|poprzedni*|ubiegł*,
    week: tydzień|tygodniu|tygodnia, weekend: weekend|weekendu, month: miesiąc*, year: rok|roku,
    daily: [codzien*, co|każd* dzień|dnia], weekends: weekendy, every week: cotygodniow*,
    weekdays: (każdy) dni|dzień|dniach robocz*|powszedni*, every month: comiesięczn*,
    every year: coroczn*,
    mon: poniedziałek|poniedziałku, tue: wtorek|wtorku, wed: środa|środę, thu: czwartek|czwartku,
    fri: piątek|piątku, sat: sobota|sobotę, sun: niedziela|niedzielę|niedzieli,
    every mon: poniedziałki, every tue: wtorki, every wed: środy, every thu: czwartki,
    every fri: piątki, every sat: soboty, sunrise: [wsch* słońca, wschodzie słońca, świt|świcie],
    sunset: [zach* słońca, zachodzie|zachodem słońca, zmierzch*|zmrok*], 12-24: wigili*,
    12-25: Boż* Narodzeni*, 12-31: sylwest*, 1-1: Now* Rok*, 2-14: walentyn*, 10-31: Halloween}
  whites: {1900: świec*, 2700: ciepł*|cieplejsz*, 6500: dzienn*,
    4000: neutraln*|zimn*|zimniejsz*|chłodn*|chłodniejsz*}
  colors: {white: biał*|biel, red: czerwon*|czerwień, darkred: ciemnoczerwon*|bordow*, gold: złot*,
    orange: pomarańcz*, yellow: żółt*, green: zielon*|zieleń, lightgreen: jasnozielon*,
    darkgreen: ciemnozielon*, lime: limonkow*, turquoise: turkus*, blue: niebiesk*,
    pink: różow*|róż,
    lightblue: jasnoniebiesk*|błękit*, darkblue: ciemnoniebiesk*|granatow*, brown: brąz*,
    purple: fiolet*|purpur*, lavender: lawend*, gray: szar*}
  modes: {heat: grza*|ogrzewani*, cool: chłodzeni*, heat_cool: grzani* (i) chłodzeni*,
    auto: automatyczn*, dry: osuszani*, fan_only: wentyla*|nawiew*, eco: eko|oszczędn*,
    away: [poza domem, nieobecn*], comfort: komfort*, home: dom*, sleep: sen|snu|noc*,
    low: nisk*|woln*, medium: średni*, high: wysok*|szybk*, "off": wyłącz*}
  units: {"%": procent*, °: stopień|stopni*, °C: Celsjusz*, °F: Fahrenheit*, K: kelwin*, m: metr*,
    mm: milimetr*, cm: centymetr*, km: kilometr*, in: cal|cale|cali|calach, yd: jard*,
    ft: stopa|stopy|stóp|stopach, mi: mila|mile|mil|milach, mg: miligram*, oz: uncj*, lb: funt*,
    mL: mililitr*, L: litr*, m³: metr* sześcienn*, gal: galon*, cup: szklan*, tsp: łyżecz*,
    tbsp: łyżk*|łyżek, km/h: kilometr* na godzinę, mph: mil* na godzinę, kn: węzł*|węzeł,
    m/s: metr* na sekundę, m²: metr* kwadratow*, ha: hektar*, W: wat|waty|watów|watach,
    kW: kilowat*, kWh: kilowatogodzin*, kcal: kalori*, A: amper*, V: wolt*}
  operations: {plus: dodać|i, minus: odjąć, times: [razy, pomnożon*|pomnożyć przez],
    over: [(podzielon*|podzielić|dzielon*) przez, podzielić na], power: do potęgi,
    percent: procent*, percent_of: "%|procent* z|ze|od", percent_off: "%|procent* zniżki|rabatu od",
    squared: do kwadratu, cubed: do sześcianu, root: pierwiastek (kwadratowy) (z|ze),
    half: połow* (z|ze), unknown: [pierwiastek sześcienny|trzeciego, silnia|sinus|logarytm]}
