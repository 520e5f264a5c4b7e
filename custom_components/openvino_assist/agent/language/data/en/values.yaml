# English numbers, levels, lengths, times, units and sums. Written by a language model.
# Case, accents and punctuation don't count. In a phrase, a|b is either word, (a) may be left out,
# and a* has any ending of up to four letters. Numbers and ordinals add to those of unicode-rbnf.
# Every language also has this file's units, durations, colors, whites, modes and operations.
decimal_mark: .
month_first: "yes" # "June 20" is a date too, so "6/7" is unclear. Others leave this out.
# hour_endings: the endings of the ordinals that name an hour, in a language that has such.

# Patterns by the minutes that they add to the hour. <h> is an hour, <nth> an ordinal one, <m> the
# minutes or a fraction, <minutes> those with their unit, <digits> 7:30 or 0730, and <name> a list
# of `words`. <h> and <digits> are a time by themselves. The longest wins; `unclear` is unreadable.
clocks:
  m: <h> (<oclock>) (and) <m>, <m> past|after <h>, <digits> hours
  m+30: half <h>
  -m: <m> to|till|til|before|of <h>
  unclear: from <m> to|till|til <h>
words:
  articles: a, an, another
  and: and, &
  point: point, dot
  minus: minus, negative
  zero: oh, o
  suffixes: st, nd, rd, th
  final: last, final
  out_of: out of
  links: of, a, an, the, more, extra, further, whole, about, around # May stand before a unit.
  vague: few, several, some, bit, other, between, except, but, not, fortnightly, end of,
    months, years
  idioms: good morning|afternoon|evening|night # No word of these is a number or a time.
  unsure: couple, daily, dawn, dusk # In a whole sentence, these are often something else.
  oclock: o'clock, oclock, sharp
  at: at, around, until, till # Before a clock time.
  "on": on the # Before a number that is a day.
  for: for # Before a length, where that could be taken for a clock time.
  in: in, within, after # Before a length from now; `back` is the same for one ago.
  past: past, previous
  ago: ago, back
  hence: from now|today, time, later
  before: before, earlier, prior to
  after: after, past
  through: to, through, thru, till, until
  # also_morning: a word for tomorrow that means the morning when it follows a day.
tables:
  numbers: {2: couple, 12: dozen, 100: hundred, 1000: thousand, 1e6: million, 1e9: billion}
  ordinals: {}
  fractions: {1/2: half|halves, 1/3: thirds, 1/4: quarter|quarters}
  levels: {100: [full|fully|max|maximum|highest|high|brightest|loudest, all the way], 25: low,
    50: [medium|middle|halfway|partway, part way], 33: (a|one) third, 1: min|minimum|lowest|dimmest}
  # A unit of time in `durations` needs an amount. One in `lengths` may stand alone.
  durations: {1: second|seconds|sec|secs, 60: minute|minutes|min|mins, 3600: hour|hours|hr|hrs|h,
    86400: day|days, 604800: week|weeks}
  lengths: {60: minute, 3600: hour, 86400: day, 604800: week, 1209600: fortnight}
  hours: {12: noon|midday|mid-day, 24: midnight}
  halves: {am: am|a.m, pm: pm|p.m} # Or `noon`, for the hours around it.
  months: {1: january|jan, 2: february|feb, 3: march, 4: april, 5: may, 6: june, 7: july,
    8: august|aug, 9: september|sept, 10: october|oct, 11: november|nov, 12: december|dec}
  # A key is any of: days from today, month-day, and the facts of a `When`.
  moments: {now: now, 0: today|todays, 1: tomorrow|tomorrows, 2: day after tomorrow, -1: yesterday,
    -2: day before yesterday, 0 night: tonight, -1 night: overnight, morning: morning|am|a.m,
    afternoon: afternoon|pm|p.m, evening: evening, night: night, this: this, every: every|each,
    next: next|following|upcoming, last: last, week: week|week's, weekend: weekend, month: month,
    year: year, daily: [daily|everyday, every|each (single) day], weekends: weekends,
    weekdays: [weekday*|workday*, week|work|working days, every week|work|working day],
    every week: [weekly, once a week], every month: [monthly, once a month],
    every year: yearly|annually, daily morning: mornings, daily afternoon: afternoons,
    daily evening: evenings, daily night: nightly|nights, mon: monday, tue: tuesday, wed: wednesday,
    thu: thursday, fri: friday, sat: saturday, sun: sunday, every mon: mondays, every tue: tuesdays,
    every wed: wednesdays, every thu: thursdays, every fri: fridays, every sat: saturdays,
    every sun: sundays, sunrise: [sunrise|dawn|daybreak, sun rise|rises|up|comes-up],
    sunset: [sunset|sundown|dusk, sun set|sets|down|goes-down], 12-24: christmas eve,
    12-25: christmas (day), 12-31: new year's|years eve, 1-1: new year|year's|years (day),
    2-14: valentine's|valentines (day), 10-31: halloween}
  whites: {1900: candle|candlelight, 2700: [warm|warmer|warmest, soft white],
    4000: neutral|cool|cooler|cold|colder, 6500: [daylight, day light]}
  colors: {orange: amber, gold: golden, red: reddish, blue: bluish} # Beside the names of CSS.
  modes: {heat: heat|heating|warm, cool: cool|cooling|cold, heat_cool: heat (and) cool,
    auto: auto|automatic, dry: dry|drying|dehumidify, fan_only: fan (only), eco: eco|economy,
    away: away, boost: boost|turbo, comfort: comfort, home: home, sleep: sleep|night,
    low: low|slow, medium: medium|middle|mid, high: high|fast, "off": "off"}
  units: {"%": ["%", percent, per cent], °: °|degree|degrees, °C: celsius|centigrade|c,
    °F: fahrenheit|f, K: kelvin*|k, mm: millimet*|mm, cm: centimet*|cm, m: metre*|meter*|m,
    km: kilomet*|km, in: inch|inches, ft: feet|foot|ft, yd: yard|yards, mi: mile|miles,
    mg: milligram*|mg, g: gram*|g, kg: kilogram*|kilo|kilos|kg, oz: ounce*|oz, lb: pound*|lb|lbs,
    st: stone|stones, mL: millilit*|ml, L: litre*|liter*|l, m³: [cubic met*, m³], gal: gallon*,
    pt: pint|pints, cup: cup|cups, fl. oz.: fluid|fl ounce*|oz, tbsp: tablespoon*|tbsp,
    tsp: teaspoon*|tsp, km/h: [kilomet*|km per|an hour, km/h, kph], mph: [mile* per|an hour, mph],
    m/s: [met* per second, m/s], kn: knot|knots, m²: [square met*, m²], ft²: square feet|foot,
    ac: acre|acres, ha: hectare*, W: watt|watts|w, kW: kilowatt*|kw, kWh: [kilowatt hour*, kwh],
    kJ: kilojoule*|kj, kcal: calorie*|kilocalorie*|kcal, bar: bar, psi: psi, A: amp|amps|ampere*|a,
    V: volt*|v}
  operations: {plus: plus|added-to, minus: minus|take-away|less|negative,
    times: [times|x, multiplied by, lots of], power: [to the power (of), raised to (the-power-of)],
    over: [over, divided|split|shared by|between|among], percent: "%|percent|per-cent",
    percent_of: "%|percent|per-cent of|tip-on", percent_off: "%|percent|per-cent off",
    squared: squared, cubed: cubed, root: (square) root (of), double: double|twice, half: half of,
    third: (a|one) third of, quarter: (a|one) quarter of,
    unknown: [cube|cubic root, log|logarithm*|sine|sin|cos|cosine|tangent|factorial|modulo|mod|pi]}
