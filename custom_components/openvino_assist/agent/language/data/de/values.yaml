# German values. Written by a language model; ../en/values.yaml explains the format.
decimal_mark: ","
clocks:
  m: <h> (<oclock>) (und) <m>, <m> nach <h>
  -m: <m> vor <h>
  m-30: halb <h>, <m> nach halb <h>
  -m-30: <m> vor halb <h>
  m-45: viertel <h>
  m-15: dreiviertel|drei-viertel <h>
words:
  articles: ein, eine, einen, einer, einem, eines, ne
  and: und
  point: Komma, Punkt
  minus: minus
  suffixes: te, ten, ter, ste, sten
  final: letzt*
  out_of: von
  links: weitere*, zusätzliche*, ganze*, etwa, ungefähr, circa, ca, genau, dem, der, des, einer
  vague: paar, einige*, mehrere*, bisschen, zwischen, außer, nicht, Ende, übernächst*, vorletzt*,
    Monate, Monaten, Jahre, Jahren
  idioms: gute|guten Morgen|Abend|Nacht
  unsure: täglich, Mittag
  oclock: Uhr, h
  at: um, gegen, bis
  "on": am, den, dem, zum, vom, jeden
  in: in, nach, innerhalb (von)
  back: vor
  ago: her
  hence: später, ab|von jetzt|heute
  before: vor, vorher, zuvor, bevor, früher
  after: nach, danach
  through: bis (zum)
  also_morning: morgen
tables:
  numbers: {0.5: einhalb|undeinhalb, 1.5: anderthalb, 2: zwo, 12: Dutzend, 100: hundert,
    1000: tausend, 1e6: Million|Millionen, 1e9: Milliarde|Milliarden}
  fractions: {1/2: halb|halbe|halben|halbes|halber|Hälfte, 1/3: Drittel, 1/4: Viertel,
    3/4: dreiviertel}
  levels: {100: [voll*|max|Maximum|maximal*|höchst*|Anschlag|hoch, ganz hell|laut|auf],
    50: mittel|mittler*, 25: niedrig*, 1: Minimum|minimal*|niedrigst*|kleinst*}
  durations: {1: Sekunde|Sekunden|Sek, 60: Minuten|minütig*, 3600: Stunden|Std|stündig*,
    86400: Tage|Tagen, 604800: Wochen}
  lengths: {60: Minute, 3600: Stunde, 86400: Tag, 604800: Woche}
  hours: {12: Mittag|mittags, 24: Mitternacht}
  halves: {am: a.m, pm: pm|p.m}
  months: {1: Januar|Jänner, 2: Februar, 3: März, 4: April, 5: Mai, 6: Juni, 7: Juli, 8: August,
    9: September, 10: Oktober, 11: November, 12: Dezember}
  moments: {now: jetzt|sofort, 0: heute|heut|heutig*, 1: morgen|morgig*, 2: übermorgen,
    -1: gestern|gestrig*, -2: vorgestern, -1 night: über Nacht, evening: Abend|abends,
    morning: [früh|Frühe|morgens|Vormittag*, am|den Morgen], afternoon: Nachmittag*,
    night: Nacht|nachts, this: diese*, every: jede|jeden|jedes|jeder|jedem|immer|alle,
    next: nächst*|kommend*, last: letzt*|vergangen*|vorig*, week: Woche, weekend: Wochenende,
    month: Monat|Monats, year: Jahr|Jahres, daily: [täglich*, jeden|alle Tag|Tage],
    weekdays: [Werktag*|wochentags|Wochentagen|Arbeitstag*, unter der Woche, jeden Wochentag],
    weekends: Wochenenden, every week: wöchentlich*, every month: monatlich*, every year: jährlich*,
    mon: Montag, tue: Dienstag, wed: Mittwoch, thu: Donnerstag, fri: Freitag, sun: Sonntag,
    sat: Samstag|Sonnabend, every mon: montags, every tue: dienstags, every wed: mittwochs,
    every thu: donnerstags, every fri: freitags, every sat: samstags, every sun: sonntags,
    sunrise: [Sonnenaufgang|Morgengrauen, Sonne aufgeht], 12-24: [Heiligabend, heilig* Abend],
    sunset: [Sonnenuntergang, Sonne untergeht], 12-25: Weihnachten, 12-31: Silvester, 1-1: Neujahr,
    2-14: Valentinstag, 10-31: Halloween}
  whites: {1900: Kerzenlicht, 2700: warm*|warmweiß*, 6500: Tageslicht|tageslichtweiß*,
    4000: neutral*|neutralweiß*|kalt*|kaltweiß*|kühl*}
  colors: {white: weiß*, red: rot*, darkred: dunkelrot*|dunkel-rot*, orange: orange*, yellow: gelb*,
    gold: gold*, green: grün*, lightgreen: hellgrün*|hell-grün*, lime: limette, teal: petrol,
    darkgreen: dunkelgrün*|dunkel-grün*, turquoise: türkis*, blue: blau*, purple: lila*|purpur*,
    lightblue: hellblau*|hell-blau*, darkblue: dunkelblau*|dunkel-blau*, violet: violett*,
    lavender: lavendel, pink: rosa*|pink*, brown: braun*, gray: grau*}
  modes: {heat: heiz*|Heizmodus|Heizbetrieb, cool: kühl*|Kühlmodus|Kühlbetrieb,
    heat_cool: heizen (und) kühlen, auto: automati*, dry: trock*|entfeucht*, eco: Öko|Sparmodus,
    fan_only: lüft*|Ventilator, away: abwesend*, comfort: Komfort*, home: zuhause|Hause|anwesend,
    sleep: schlaf*|Schlafmodus|Nacht|Nachtmodus, low: niedrig*|langsam, medium: mittel|mittler*,
    high: hoch|hohe*|schnell, "off": aus}
  units: {"%": Prozent, °: Grad, cm: Zentimeter*, in: Zoll, ft: Fuß, mi: Meile*, oz: Unze*,
    lb: englisch* Pfund, m³: Kubikmeter*, cup: Tasse*, fl. oz.: Flüssigunze*, tbsp: Esslöffel*,
    tsp: Teelöffel*, km/h: [Kilometer* pro Stunde, Stundenkilometer*], mph: Meile* pro Stunde,
    m/s: Meter* pro Sekunde, kn: Knoten, m²: Quadratmeter*, ft²: Quadratfuß, ha: Hektar,
    kWh: Kilowattstunde*, kcal: Kalorie*|Kilokalorie*}
  operations: {plus: und, minus: weniger, times: [mal, multipliziert mit], power: hoch,
    over: (geteilt|dividiert) durch, percent: Prozent, percent_of: "%|Prozent von",
    percent_off: "%|Prozent Rabatt auf", squared: (zum|im) Quadrat, double: Doppelte (von),
    root: Wurzel|Quadratwurzel (aus|von), half: Hälfte von, third: (ein) Drittel von,
    quarter: (ein) Viertel von, unknown: [Kubikwurzel|Fakultät|Sinus|Kosinus, dritte Wurzel]}
