# Spanish values. Written by a language model; ../en/values.yaml explains the format.
decimal_mark: ","
clocks:
  m: <h> (<oclock>) (y|con) <m>, las <h> horas (y|con) (<m>), <digits> horas
  -m: <h> (<oclock>) menos <m>, <m> para la|las <h>
words:
  articles: un, una
  and: y, con
  point: coma, punto
  minus: menos
  suffixes: º, er, ro, do
  final: últim*
  out_of: de, sobre
  links: de, del, la, el, más, unos, unas, aproximadamente
  vague: pocos, pocas, poco, varios, varias, algunos, algunas, entre, excepto, salvo, finales
  idioms: por ciento|cien, al|lo|o menos, buenas noches|tardes, más tarde
  unsure: par, diario, diaria
  oclock: en punto, h
  at: las, a la
  "on": el, del, día, al
  for: durante
  in: en, dentro de
  back: hace
  ago: atrás
  hence: más tarde, a-partir-de|desde ahora|hoy
  before: antes
  after: después
  through: a, al, hasta (el)
  also_morning: mañana
tables:
  numbers: {2: un par, 12: docena, 100: ciento, 1e6: millón|millones}
  ordinals: {11: undécim*, 12: duodécim*}
  fractions: {1/2: medio|media|mitad, 1/3: tercio*, 1/4: cuarto|cuartos}
  levels: {100: máxim*|tope|alto|alta|completo, 25: bajo|baja, 1: mínim*}
  durations: {1: segundo|segundos|seg, 60: minutos, 3600: horas, 86400: días, 604800: semanas}
  lengths: {60: minuto, 3600: hora, 86400: día, 604800: semana}
  hours: {12: [mediodía, medio día, doce|12 de la mañana], 24: medianoche|media-noche}
  halves: {am: [am|a.m, de la madrugada], pm: pm|p.m, noon: del día}
  months: {1: enero, 2: febrero, 3: marzo, 4: abril, 5: mayo, 6: junio, 7: julio, 8: agosto,
    9: septiembre|setiembre, 10: octubre, 11: noviembre, 12: diciembre}
  moments: {now: ahora, 0: hoy, 1: mañana, 2: pasado mañana, -1: ayer, -1 night: anoche,
    -2: [anteayer|antier, antes de ayer], morning: [la mañana, mañanas|madrugada|temprano],
    afternoon: tarde|tardes, night: noche|noches, this: este|esta, every: cada|todos-los|todas-las,
    next: [próxim*|siguiente*, que viene], last: pasad*|últim*, week: semana|semanas,
    weekend: [fin de semana, finde], month: mes|meses, year: año|años,
    daily: [diari*|diariamente, cada|todos-los día*], weekends: fines de semana,
    weekdays: [entre semana, (todos-los|cada) día* laborable*|hábil*|de-semana|de-diario],
    every week: semanal|semanalmente, every month: mensual|mensualmente,
    every year: anual|anualmente, mon: lunes, tue: martes, wed: miércoles, thu: jueves,
    fri: viernes, sat: sábado, sun: domingo, every mon: los lunes, every tue: los martes,
    every wed: los miércoles, every thu: los jueves, every fri: los viernes, every sat: sábados,
    every sun: domingos, sunrise: [amanecer|amanezca|alba, salida|salga|sale del|el sol],
    sunset: [atardecer|anochecer|anochezca|ocaso, puesta|ponga|pone de|del|el sol],
    12-24: Nochebuena, 12-25: Navidad, 12-31: [Nochevieja, fin de año], 1-1: Año Nuevo,
    1-6: Reyes, 2-14: San Valentín, 10-31: Halloween}
  whites: {1900: vela, 2700: cálid*, 4000: neutr*|frío|fría|frías, 6500: luz de|del día}
  colors: {white: blanc*, red: roj*, darkred: [rojo oscuro, granate], orange: naranja*|ámbar,
    yellow: amarill*, gold: dorad*, green: verde*, lightgreen: verde claro, darkgreen: verde oscuro,
    lime: (verde) lima, turquoise: turquesa, cyan: cian, blue: azul*, purple: morad*|púrpura,
    lightblue: [azul claro, celeste], darkblue: azul oscuro|marino, violet: violeta*|lila,
    lavender: lavanda, magenta: fucsia, pink: rosa*, brown: marrón*, gray: gris*}
  modes: {heat: calor|calefacción, cool: frío|refrigeración|enfriar, heat_cool: calor (y) frío,
    auto: automátic*, dry: seco|deshumidifica*, fan_only: ventila*, eco: ahorro|económico,
    away: ausente|fuera, comfort: confort, home: casa, sleep: noche|dormir|sueño|nocturno,
    low: bajo|baja|lent*, medium: medio|media, high: alto|alta|rápid*, "off": apagad*}
  units: {"%": [por ciento|cien, porciento], °: grado*, °C: centígrado*, mm: milímetro*, m: metro*,
    in: pulgada*, ft: pie|pies, yd: yarda*, mi: milla*, mg: miligramo*, oz: onza*, lb: libra*,
    mL: mililitro*, L: litro*, m³: metro* cúbico*, gal: galón*, pt: pinta*, cup: taza*,
    fl. oz.: onza* líquida*, tbsp: cucharada*, tsp: cucharadita*, km/h: kilómetro* por hora,
    mph: milla* por hora, m/s: metro* por segundo, kn: nudo*, m²: metro* cuadrado*,
    ft²: pie* cuadrado*, W: vatio*, kW: kilovatio*, kWh: kilovatio* hora, kcal: caloría*,
    A: amperio*}
  operations: {plus: más|y, minus: menos, times: (multiplicado) por, power: elevado a|al,
    over: [entre, dividido (por|entre)], percent: por ciento, percent_of: "%|por-ciento de",
    percent_off: "%|por-ciento de descuento en|sobre|de", squared: (elevado) al cuadrado,
    cubed: (elevado) al cubo, root: raíz (cuadrada) (de), double: doble de, half: mitad de,
    third: (un) tercio de, quarter: (un) cuarto de, unknown: [raíz cúbica, seno|coseno|logaritmo]}
