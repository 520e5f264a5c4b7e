# French values. Written by a language model; ../en/values.yaml explains the format.
decimal_mark: ","
clocks:
  m: <h> (<oclock>) (et) <m>
  -m: <h> (<oclock>) moins (le) <m>
words:
  articles: un, une
  and: et
  point: virgule, point
  minus: moins
  suffixes: er, re, ère, e, ème
  final: dernier, dernière
  out_of: sur
  links: de, d, du, le, la, l, petit*, bonne*, autres, environ, à peu près
  vague: quelques, plusieurs, peu, entre, sauf, pas, fin
  idioms: pour cent, au moins, plus ou moins, bonne nuit|soirée|matinée
  unsure: neuf, quotidien*
  oclock: heure, heures, h, pile, précises
  at: à, vers
  "on": le, du, au, les, chaque
  for: pendant, durant, depuis
  in: dans, d'ici, au bout de|d
  back: il y a
  hence: plus tard, à partir de|d maintenant|aujourd'hui
  before: avant, plus tôt
  after: après
  through: à, au, jusqu'à|jusqu'au
tables:
  numbers: {80: quatre-vingt, 12: douzaine, 100: cents, 1000: milles, 1e6: million*, 1e9: milliard*}
  ordinals: {2: second|seconde}
  fractions: {1/2: demi|demie|moitié, 1/3: tiers, 1/4: quart|quarts}
  levels: {100: [fond|max|maxim*|fort|forte, pleine puissance], 50: moyen*|mi-hauteur,
    25: faible|bas|basse, 1: minim*}
  durations: {1: seconde*, 60: mn, 3600: heures, 86400: jours, 604800: semaines}
  lengths: {60: minute, 3600: heure, 86400: jour, 604800: semaine}
  hours: {12: midi, 24: minuit}
  halves: {am: am|a.m|du-mat, pm: pm|p.m}
  months: {1: janvier, 2: février, 3: mars, 4: avril, 5: mai, 6: juin, 7: juillet, 8: août,
    9: septembre, 10: octobre, 11: novembre, 12: décembre}
  moments: {now: [maintenant, tout de suite], 0: [aujourd'hui, du jour, la|ma|cette journée],
    1: demain, 2: après-demain, -1: hier, -2: avant-hier, morning: matin|matinée|matins,
    afternoon: après-midi*|aprem, evening: soir|soirée|soirs, night: nuit|nuits,
    this: ce|cet|cette, every: [chaque, tous|toutes les], next: prochain*|suivant*,
    last: dernier*|passé*, week: semaine|semaines, weekend: week-end|weekend, month: mois,
    year: an|ans|année*, daily: [quotidien*|quotidiennement, chaque|tous-les jour*],
    weekdays: [en semaine, (tous-les|chaque) jour* de (la) semaine, jour* ouvr*|ouvrable*],
    weekends: week-ends|weekends, every week: hebdomadaire*, every month: mensuel*,
    every year: annuel*, mon: lundi, tue: mardi, wed: mercredi, thu: jeudi, fri: vendredi,
    sat: samedi, sun: dimanche, every mon: lundis, every tue: mardis, every wed: mercredis,
    every thu: jeudis, every fri: vendredis, every sat: samedis, every sun: dimanches,
    sunrise: [lever du|de soleil|jour, aube, soleil se lève], 12-24: réveillon|veille de Noël,
    sunset: [coucher du|de soleil, tombée de la nuit, crépuscule, soleil se couche], 12-25: Noël,
    12-31: Saint-Sylvestre, 1-1: [Nouvel An, jour de l'An], 2-14: Saint-Valentin, 10-31: Halloween}
  whites: {1900: bougie, 2700: chaud*|chaleureu*, 4000: neutre|froid*, 6500: lumière du jour}
  colors: {white: blanc*, red: rouge*, darkred: [rouge foncé, bordeaux], orange: orang*|ambre,
    yellow: jaune*, gold: doré*, green: vert*, lightgreen: vert clair, darkgreen: vert foncé,
    lime: vert citron, teal: bleu canard, blue: bleu*, lightblue: bleu clair|ciel, violet: mauve*,
    darkblue: bleu foncé|marine, purple: violet*|pourpre, lavender: lavande, pink: rose*,
    brown: marron|brun*, gray: gris*}
  modes: {heat: chauffage|chaud, cool: clim|climatisation|froid|refroidissement,
    heat_cool: chaud (et) froid, auto: automatique, dry: sec|déshumidification,
    fan_only: ventilat*, eco: économi*, away: absen*, comfort: confort, home: maison|présen*,
    sleep: nuit|sommeil, low: faible|bas|basse|lent*, medium: moyen*, high: fort*|élevé*|rapide,
    "off": arrêt|éteint*}
  units: {"%": [pour cent, pourcent*], °: degré*, in: pouce*, ft: pied*, oz: once*, lb: livre*,
    m³: mètre* cube*, pt: pinte*, cup: tasse*, fl. oz.: once* liquide*, tbsp: cuill* à soupe,
    tsp: cuill* à café, km/h: kilomètre* (par|à-l) heure, mph: mile* par|à-l heure,
    m/s: mètre* par seconde, kn: nœud*|noeud*, m²: mètre* carré*, ft²: pied* carré*,
    kWh: kilowattheure*|kilowatt-heure*}
  operations: {plus: plus|et, minus: moins, times: [fois, multiplié par], over: [divisé par, sur],
    power: puissance|exposant, percent: pour-cent|pourcent, squared: au carré, cubed: au cube,
    percent_of: "%|pour-cent|pourcent de", percent_off: "%|pour-cent de réduction|remise sur",
    root: racine (carrée) (de), double: double de, half: moitié de, third: (un) tiers de,
    quarter: (un) quart de, unknown: [racine cubique, factorielle|sinus|cosinus]}
