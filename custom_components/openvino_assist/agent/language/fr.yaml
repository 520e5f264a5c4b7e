# French. Model-written. en.yaml explains each table.
#
# Accents don't count, so "allumé" is "allume" and "où" is "ou". A phrase never has to agree with
# a name, whose gender is unknown.

endings: s, x, e
plural_endings: s, aux
compounds: no
intonation: yes

words:
  fillers: >-
    le, la, les, l, un, une, des, du, de, d, mon, ma, mes, notre, nos, ton, ta, tes, à, au, aux, en,
    dans, sur, pour, avec, près, chez, côté, er, ère, ème, appareil, appareils, seulement, juste,
    zone, actuel, actuelle, moi, nous
  asides: principal, principale, plafond, grand, grande, connecté
  courtesies: >-
    s'il te plaît, s'il vous plaît, stp, svp, merci, merci beaucoup, maintenant, tout de suite,
    pour moi, vite, hé, salut, ok, euh, bon, ben, alors, donc, aussi, puis, dis, assistant, Nabu,
    Jarvis, Mycroft
  requests: >-
    peux-tu, tu peux, pourrais-tu, tu pourrais, pouvez-vous, vous pouvez, pourriez-vous, veux-tu,
    tu veux bien, on peut, je peux avoir, tu allumes, tu éteins, tu fermes, tu mets, tu baisses,
    tu montes, tu me mets, tu m'allumes, s'il te plaît, s'il vous plaît, stp
  and: et, &, ainsi que
  or: ou
  pairs: sel et vinaigre, petits pois et carottes
  all: >-
    tous, toutes, tout le, toute la, chaque, les deux, partout, toute la maison, la maison,
    tout l'appartement
  everything: tout
  here: ici, cette pièce, la pièce
  # "Le", "la" and "les" are fillers, which leave the last target standing as well.
  pronouns: >-
    ça, cela, ce, cette, celui-ci, celle-ci, celui-là, celle-là, ceux-là, celles-là, il, elle, ils,
    elles
  except: sauf, à part, excepté, hormis, à l'exception, mais pas, mais laisse
  rooms: >-
    grenier, combles, cave, sous-sol, cabane, cabanon, abri, grange, garage, cuisine, cellier,
    chambre, salle de bain, salle de bains, toilettes, WC, bureau, salon, séjour, salle à manger,
    entrée, couloir, palier, escalier, dressing, buanderie, atelier, véranda, serre, terrasse,
    balcon, jardin, cour, étage
  upstairs: étage, haut
  downstairs: rez-de-chaussée, RDC, bas
  inside: intérieur, dedans
  outside: extérieur, dehors
  outdoors: jardin, cour, pelouse, terrasse, balcon, patio, potager, verger
  openings: porte, portail, portillon, serrure, verrou, gâche, vanne, barrière, déverrouiller, ouverture
  shading: volet, store, rideau, persienne, voilage, banne, écran
  heating: chauffage, radiateur
  cooling: clim, climatisation, climatiseur
  shopping: courses, commissions, achats, acheter, supermarché
  tasks: tâche, à faire, corvée, rappel
  timer: minuteur, minuteurs, minuterie, compte à rebours, chrono, temps restant, temps reste
  broadcast: annonce, annoncer, diffuse, préviens, tout le monde, dis aux, dis à

  yes: >-
    oui, ouais, ok, okay, d'accord, vas-y, allez-y, allez, fais-le, bien sûr, volontiers, absolument,
    tout à fait, exactement, c'est ça, je confirme, je veux bien, ça marche, parfait
  no: >-
    non, nan, surtout pas, pas maintenant, pas la peine, annule, annuler, annule ça, laisse,
    laisse tomber, oublie, oublie ça, attends, stop, finalement, en fait
  undo: annule ça, défais ça, reviens en arrière, remets comme avant, comme avant, annule la dernière action
  correction: >-
    non, pardon, non pardon, attends, non attends, je veux dire, je voulais dire, non je veux dire,
    non je voulais dire, non plutôt, ou plutôt, enfin non, en fait
  too: et, aussi, et aussi, également, pareil, pareil pour, idem, la même chose, fais pareil
  more: plus, encore, encore plus, un peu plus, encore un peu, encore un peu plus, davantage
  less: moins, un peu moins, trop, c'est trop, pas autant

  # Speech drops the "ne", and "on n'y voit rien" is a request.
  negations: >-
    pas, jamais, ne, n'allume, n'éteins, n'ouvre, n'ajoute, n'arrête, n'active, inutile, personne,
    laisse, garde, sans
  conditions: si, s'ils, s'il fait, s'il y a, s'il est, s'il pleut, à moins, au cas où, à condition
  later: >-
    quand, lorsque, lorsqu, dès que, dès qu, une fois que, jusqu'à ce, après, avant de, avant que,
    pendant que, tant que, plus tard, tout à l'heure, demain, ce soir, cette nuit, tous les jours,
    tous les matins, tous les soirs, chaque jour, chaque matin, chaque soir, le matin, le soir,
    week-end, semaine prochaine, coucher du soleil, lever du soleil, midi, minuit, du matin, du soir
  past: >-
    hier, tantôt, la nuit dernière, semaine dernière, mois dernier, année dernière, l'autre jour,
    était, étaient, avait, avais, déjà
  hearsay: >-
    a dit, dit que, dit qu, disait, paraît, peut-être, un jour, imagine, suppose, moi-même,
    je vais allumer, je vais éteindre, je vais ouvrir,
    ai allumé, ai éteint, ai ouvert, ai fermé, ai verrouillé, ai déverrouillé, ai lancé, ai laissé,
    a allumé, a éteint, a ouvert, a fermé, a laissé, viens de, viens d, comment
  questions: >-
    qu'est-ce, que, qu'y, quel, quelle, quels, quelles, qui, quoi, où, pourquoi, quand, comment,
    combien, à quelle, à combien, c'est quoi, est-ce que, est-ce qu, y a-t-il, ai-je, fait-il,
    faut-il, dois-je, sais-tu, tu sais, dis-moi, explique
  telling: dis-moi, me dire, montre-moi, sais-tu, tu sais
  which: quel, quelle, quels, quelles, lesquels, lesquelles, qu'est-ce, qui, où, comment
  count: combien de, combien d
  each: tous, toutes, tout, les deux
  some: un, une, des, quelque, quelqu'un, y a
  history: était, étaient, dernière fois, depuis, combien de temps, quand, hier, combien de fois, qui a
  reasoning: le plus, la plus, le moins, la moins, plus chaud, plus froid, moyenne, total, pourquoi
  next: prochain, prochaine
  forecast: prévision, prévisions
  time: heure, horloge
  date: date, jour, aujourd'hui, année, mois
  # No word for a state is also a preposition.
  articles: ""
  unfinished: >-
    un, une, des, du, de, mon, ma, mes, tous, toutes, et, ou, mais, sauf, à, au, aux, en, dans, sur,
    pour, avec, si, puis, allume, mets, règle, euh

  delay: dans, d'ici, au bout de, au bout d
  during: pendant, pour, durant
  clock: à, vers, dès, à partir de
  one: un, une
  before_unit: de, d, petite, petites, autres
  point: virgule
  out_of: sur
  towards: à, au, sur
  vague_lengths: secondes, minutes, heures, moment, instant

numbers: {80: quatre-vingt, 1000000: million}
fractions: {0.5: "demi, demie, moitié, mi-hauteur", 0.25: quart, 0.75: trois quarts, 0.333: tiers}
levels:
  100: à fond, max, maximum, maximale, pleine puissance
  50: moyen, moyenne
  25: faible
  1: minimum, minimale
durations:
  86400: jour, jours
  3600: heure, heures
  60: minute, minutes, mn
  1: seconde, secondes
units:
  percent: pour cent, pourcent, pourcents
  degrees: degré, degrés
  celsius: degrés Celsius
  fahrenheit: degrés Fahrenheit
  kelvin: kelvins
whites:
  1900: lueur de bougie
  2700: blanc chaud, lumière chaude
  4000: blanc neutre, blanc froid, lumière froide
  6500: lumière du jour
colors:
  white: blanc, blanche
  red: rouge
  darkred: rouge foncé, bordeaux
  orange: orange, ambre
  yellow: jaune
  gold: doré, dorée
  green: vert, verte
  lightgreen: vert clair
  darkgreen: vert foncé
  lime: vert citron
  turquoise: turquoise
  teal: bleu canard
  cyan: cyan
  blue: bleu, bleue
  lightblue: bleu clair, bleu ciel
  darkblue: bleu foncé, bleu marine
  purple: violet, violette, pourpre
  violet: mauve
  lavender: lavande
  magenta: magenta, fuchsia
  pink: rose
  brown: marron, brun
states:
  on: allumé, allumée, allumés, allumées, en marche, tourne
  off: éteint, éteinte, éteints, éteintes
  open: ouvert, ouverte, ouverts, ouvertes
  closed: fermé, fermée, fermés, fermées
  locked: verrouillé, verrouillée, verrouillés, verrouillées, à clé, à clef
  unlocked: déverrouillé, déverrouillée, déverrouillés, déverrouillées
  playing: en lecture
  paused: en pause
  idle: à l'arrêt
  docked: sur sa base, à sa base
  cleaning: en nettoyage
  home: à la maison, rentré, rentrée
days:
  "-1": hier
  "0": aujourd'hui, ce soir
  "1": demain
  mon: lundi
  tue: mardi
  wed: mercredi
  thu: jeudi
  fri: vendredi
  sat: samedi
  sun: dimanche
months: janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre

kinds:
  light:
    called: lumière, éclairage
    related: lampe, ampoule, loupiote, luminosité, intensité, couleur
    cues: sombre, noir, nuit, clair, lumineux, tamise, tamiser, éclaire, éclairer, voit, vois, éblouit
  switch: {related: "interrupteur, prise"}
  switch.outlet: {called: prise}
  input_boolean: {related: "interrupteur, mode"}
  fan: {called: "ventilateur, ventilo", related: "ventilation, vitesse, VMC", cues: "étouffe, air, aère"}
  cover: {related: position}
  cover.: {related: "volet, roulant, store, rideau, fenêtre"}
  cover.awning: {called: "store, banne", related: auvent}
  cover.blind: {called: store, related: "volet, rideau, fenêtre"}
  cover.curtain: {called: rideau, related: "store, volet, voilage, fenêtre"}
  cover.shade: {called: store, related: "volet, rideau, fenêtre"}
  cover.shutter: {called: volet, related: "roulant, persienne, store, rideau, fenêtre"}
  cover.window: {called: fenêtre, related: Velux}
  cover.door: {called: porte}
  cover.garage: {called: "garage, porte"}
  cover.gate: {called: portail, related: "portillon, grille"}
  valve: {called: vanne, related: "position, débit, arrivée"}
  valve.: {related: "eau, robinet"}
  valve.water: {related: "eau, robinet"}
  valve.gas: {related: gaz}
  lock: {called: serrure, cues: "verrouille, verrouiller, clé, clef"}
  lock.: {related: "porte, verrou"}
  climate:
    called: thermostat, chauffage
    related: température, degré, radiateur, clim, climatisation, consigne
    cues: chaud, chaleur, froid, frais, gèle, caille, glacial, chauffe, réchauffe, rafraîchis
  water_heater: {called: chauffe-eau, related: "ballon, chaudière, eau, chaude"}
  humidifier: {called: humidificateur, related: humidité, cues: "sec, humide"}
  media_player:
    related: musique, chanson, morceau, titre, piste, son, volume, lecture, lecteur
    cues: >-
      joue, jouer, pause, reprends, reprendre, relance, stop, arrête, passe, suivant, précédent,
      sourdine, muet, silence, fort, doucement, entends, entend, écouter, bruit
  media_player.: {related: "télé, enceinte, chaîne, radio, film"}
  media_player.tv: {called: télé, related: "film, série, émission, épisode"}
  media_player.speaker: {called: enceinte, related: "haut-parleur, chaîne, radio"}
  media_player.receiver: {called: "ampli, amplificateur", related: "enceinte, chaîne, radio"}
  vacuum:
    called: aspirateur, aspi
    related: robot, ménage, nettoyage, tapis, sol
    cues: aspire, aspirer, nettoie, nettoyer, poussière, miettes, base, station, recharger
  lawn_mower: {called: tondeuse, related: "robot, pelouse, gazon, herbe, tonte", cues: "tonds, tondre, base"}
  scene: {related: "scène, ambiance, mode"}
  script: {related: "script, routine, mode"}
  automation: {related: automatisation}
  button: {related: bouton}
  input_button: {related: bouton}
  siren: {called: sirène}
  alarm_control_panel: {called: alarme, related: "sécurité, système"}
  person: {related: "qui, quelqu'un, monde"}
  todo:
    called: liste
    related: article
    cues: ajoute, rajoute, ajouter, note, faut, besoin, enlève, retire, supprime, raye, coche
  calendar: {called: "calendrier, agenda", related: "rendez-vous, programme, planning, réunion, événement, prévu"}
  weather:
    called: météo, prévisions
    related: >-
      temps, température, degré, chaud, froid, beau, dehors, humidité, pluie, pleut, pleuvoir, soleil,
      nuage, neige, vent, orage, parapluie, manteau
  sensor: {related: "capteur, sonde, niveau, taux"}
  sensor.temperature: {called: température, related: "degré, chaud, froid", cues: fait}
  sensor.humidity: {called: humidité, related: "humide, hygrométrie"}
  sensor.battery: {called: batterie, related: "pile, charge"}
  sensor.power: {called: puissance, related: "électricité, énergie, consommation, consomme"}
  sensor.energy: {called: énergie, related: "électricité, consommation, consomme"}
  sensor.water: {called: eau, related: "compteur, consommation"}
  sensor.illuminance: {called: éclairement, related: luminosité}
  sensor.carbon_dioxide: {called: co2, related: "air, qualité"}
  binary_sensor: {related: "capteur, détecteur"}
  binary_sensor.door: {called: porte}
  binary_sensor.garage_door: {called: "garage, porte"}
  binary_sensor.window: {called: fenêtre}
  binary_sensor.battery: {called: "batterie, pile"}
  binary_sensor.motion: {called: mouvement, related: "présence, quelqu'un"}
  binary_sensor.occupancy: {called: présence, related: "occupé, quelqu'un"}
  binary_sensor.moisture: {called: fuite, related: "eau, inondation"}
  binary_sensor.smoke: {called: fumée, related: "feu, incendie"}

synonyms:
  - 1, premier
  - 2, deuxième
  - 3, troisième
  - télé, télévision, téléviseur, TV
  - salon, séjour, living
  - toilettes, WC
  - entrée, hall, vestibule
  - couloir, corridor
  - arrière, derrière
  - avant, devant
  - enfant, gamin
  - parents, parental
  - clim, climatisation, climatiseur
  - frigo, réfrigérateur
  - ventilateur, ventilo
implied:
  lampe, lampadaire, plafonnier, lustre, applique, suspension, spot, projecteur, veilleuse, guirlande, LED: lumière
  lampadaire, plafonnier, lustre, applique, suspension, veilleuse: lampe
  plafonnier: plafond
  chevet: lit
  cafetière: café, machine
  café: cafetière
  bouilloire: thé
  hotte: aspiration, ventilation
  arrosage, arroseur, irrigation: arrosage, arrose, arroser, eau, plante, pelouse, gazon, jardin
  radiateur, convecteur, poêle: chauffage
  jardin, pelouse, gazon: jardin, pelouse, gazon

definitions:
  - (?:quand|si|lorsque) je dis (?P<name>[^,:]+)[,:] (?P<meaning>.+)
  - (?P<name>.+?),? (?:veut dire|signifie|désigne|c['’]est|est|sont|=) (?P<meaning>.+)

claims:
  - \b(j'ai|nous avons|je l'ai|je les ai)( bien| déjà| tout)? (\w+ée?s?|éteint|ouvert|mis|fait)\b
  - \bje (vais|viens d[e'])(?! bien| très)
  - \b(j'|je )(l'|la |le |les |te |vous )?(allume|éteins|ouvre|ferme|(dé)?verrouille|mets|règle|lance|démarre|arrête|ajoute|baisse|monte|envoie|appelle|commande|réserve)\b
  - ^\W*((ok|d'accord|bien sûr|très bien|voilà)\W*)?(c'est (fait|parti|noté)|fait\W*$|$)
  - ^(\S+ ){0,4}(allumé|éteint|ouvert|fermé|(dé)?verrouillé|(dés)?activé|ajouté|réglé|lancé)e?s?\W*$
  - \b(est|sont) (maintenant|désormais)\b|\b(a|ont) (bien )?été (allum|étein|ouvert|ferm|(dé)?verrouill|ajout|régl|envoy|(dés)?activ)

phrases:
  and: "{first} et {last}"
  or: "{first} ou {last}"
  more: "{count} autres"
  in_area: "{name} ({area})"
  which: "Tu veux dire {names} ?"
  where: Dans quelle pièce ?
  what: De quel appareil parles-tu ?
  no_value: Sur quelle valeur ?
  no_duration: Pour combien de temps ?
  confirm: Dois-je {action} ?
  delayed: "{action} dans {duration}"
  limited: "{action} pour {duration}"
  timed: "{action} {time}"
  promise: D'accord, je vais {action}.
  missed: "C'était prévu {time} et n'a pas été fait : {text}"
  schedule_full: Désolé, je garde {count} choses au plus pour plus tard. Annules-en d'abord une.
  hours: une heure|{count} heures
  minutes: une minute|{count} minutes
  seconds: une seconde|{count} secondes
  done: C'est fait.
  declined: D'accord, je ne change rien.
  called_off: D'accord, c'est annulé.
  nothing_to_undo: Il n'y a rien que je puisse annuler.
  not_understood: Désolé, je n'ai pas compris, donc je n'ai rien fait.
  cannot_do: Désolé, je ne peux pas faire ça.
  cannot_tell: Désolé, je ne peux pas le savoir.
  not_then: Désolé, je peux le faire maintenant ou après un délai, mais pas à ce moment-là.
  unsupported: Désolé, je ne peux pas faire ça avec {names}.
  out_of_range: Désolé, cette valeur est hors limites pour {names}.
  unavailable: Désolé, je n'arrive pas à joindre {names}.
  failed: Désolé, ça n'a pas marché pour {names}.
  not_listed: Désolé, je ne trouve pas {names} sur la liste.
  not_found: Désolé, je n'ai pas trouvé {names}.
  stuck: Désolé, je tournais en rond, alors j'ai arrêté.
  too_long: Désolé, c'est trop long. J'accepte {count} caractères à la fois.
  no_model: Désolé, je ne comprends que les commandes simples, car aucun modèle de langage n'est configuré.
  model_down: Désolé, je ne comprends que les commandes simples pour l'instant, car le modèle de langage ne répond pas.
  warming_up: Je démarre encore. Les commandes simples marchent déjà, le reste dans un instant.
  yes: Oui, {answer}
  no: Non, {answer}
  is: "{names} : {state}"
  are: "{names} : {state}"
  none: rien n'est {state}
  count: "{count}. {answer}"
  level: "{state}, à {level} %"
  heating: mode {state}, consigne à {target}°, et il fait {current}°
  playing: "{state}, « {title} »"
  weather: "Météo : {state}, {temperature}"
  humidity: "{level} % d'humidité"
  wind: un vent de {speed}
  forecast: "{day} : {state}, jusqu'à {high}°."
  items: "{name} contient un élément : {entries}.|{name} contient {count} éléments : {entries}."
  no_items: Il n'y a rien dans {name}.
  events: "{name} contient un événement : {entries}.|{name} contient {count} événements : {entries}."
  no_events: Rien n'est prévu dans {name} {day}.
  this_week: pour les sept prochains jours
  event: "{summary}, {day}"
  at_time: "{day} à {time}"
  at_place: "{event}, lieu : {place}"
  date: "{day} {month_name}"
actions:
  turn_on: allumer {names}
  turn_off: éteindre {names}
  open: ouvrir {names}
  close: fermer {names}
  lock: verrouiller {names}
  unlock: déverrouiller {names}
  set: régler {names} sur {value}
  start: démarrer {names}
  stop: arrêter {names}
  dock: renvoyer {names} à sa base
  play: jouer {value} sur {names}
  resume: relancer {names}
  pause: mettre {names} en pause
  next: passer au titre suivant sur {names}
  previous: revenir au titre précédent sur {names}
  mute: couper le son sur {names}
  unmute: remettre le son sur {names}
  add: ajouter {value} à {names}
  complete: cocher {value} dans {names}
  remove: retirer {value} de {names}
  timer: lancer un minuteur pour {value}
  change_timer: modifier le minuteur
  announce: annoncer « {value} »
  run: lancer {names}

prompt:
  rules: >-
    Traduis chaque message en appels de fonctions. Recopie les cibles mot pour mot, en français.
    Utilise check pour les questions sur la maison, la météo, les listes ou l'agenda. Utilise chat
    pour tout ce qui n'est pas une demande de commander ou de vérifier la maison maintenant.
  answer: "Réponds en français, en une ou deux phrases :"
examples:
  - [Allume la lampe de l'atelier, 'turn_on("lampe de l''atelier")']
  - ["Pourquoi le ciel est bleu ?", chat(), L'air diffuse surtout la lumière bleue.]
  - [coupe le grille-pain et descends les stores du grenier, 'turn_off("grille-pain"); close("stores du grenier")']
  - ["La lucarne est fermée ?", 'check("lucarne")']
  - [Tamise toutes les lumières du grenier à 30 %, 'set("toutes les lumières du grenier", 30)']
  - [J'ai allumé le convecteur hier, chat()]
  - [ce morceau me casse les oreilles, 'decrease("volume")']
  - [Note du riz et du thé sur ma liste, 'add("riz", "liste"); add("thé", "liste")']
  - [réserve-moi une table pour deux, chat(), "Désolé, je ne peux pas réserver."]
  - ["je pars au marché, ferme-moi l'atelier à clé", 'lock("atelier")']
  - ["C'est quand, le vétérinaire ?", 'check("agenda")']
  - [Qu'est-ce qu'il fait noir ici, 'increase("lumière")']
  - [ne ferme pas les persiennes, chat()]
  - [mets-moi du Ravel, 'play("Ravel")']
  - ["(Gaston: vacuum)\nque Gaston retourne à sa station", 'dock("Gaston")']
  - [trois degrés de moins au grenier, 'decrease("température du grenier", 3)']
  - [il est joli ce vieux ventilateur, chat()]
  - [saute celle-ci sur la radio du grenier, 'next("radio du grenier")']
  - ["minuteur pour les œufs, 4 minutes", 'timer("4 minutes", "œufs")']
  - [coche le riz, 'complete("riz", "liste")']
  - ["il est temps de tondre le gazon", 'start("gazon")']
  - ["tu peux couper la pompe dans 20 minutes ?", 'turn_off("pompe")']
  - ["comment on nettoie le four ?", chat()]
  - [je grelotte, 'increase("température")']
  - ["il fait humide au grenier ?", 'check("humidité du grenier")']
  - ["qu'est-ce qu'il me reste à acheter ?", 'check("liste")']
  - [passe la vitrine en vert, 'set("vitrine", "vert")']

skills:
  time:
    clocks:
      "0": "{h} heures, {h} heure, {h} h"
      "15": "{h} heures et quart, {h} heure et quart"
      "30": "{h} heures et demie, {h} heure et demie"
      "-15": "{h} heures moins le quart, {h} heure moins le quart"
      "m": "{h} heures {m}, {h} heure {m}, {h} h {m}"
      "-m": "{h} heures moins {m}, {h} heure moins {m}"
    words:
      at: à, vers
      for: pour, sur
      on: le, la, l, les, ce, cet, en, au, de, du
      sharp: pile, précises
      halves: {am: "du matin, du mat", pm: "du soir, de l'après-midi"}
      ordinal: er
      through: à, au
      past: dernière, dernières, derniers
      ago: il y a
      hence: plus tard
      before: avant, avant le
      after: après, après le
      weeks: semaine, semaines
      moments:
        "2": après-demain
        "-2": avant-hier
        "0": depuis ce matin
        morning: matin, matinée
        afternoon: après-midi
        evening: soir, soirée
        night: nuit
        0 morning: ce matin
        0 afternoon: cet après-midi
        0 evening: ce soir
        0 night: cette nuit
        -1 night: nuit dernière
        "12:00": midi
        "24:00": minuit
        sunrise: lever du soleil, aube, quand le soleil se lève
        sunset: coucher du soleil, tombée de la nuit, quand le soleil se couche
        every: chaque, tous les
        next: prochain
        last: dernier
        next mon: lundi prochain
        next tue: mardi prochain
        next wed: mercredi prochain
        next thu: jeudi prochain
        next fri: vendredi prochain
        next sat: samedi prochain
        next sun: dimanche prochain
        daily: tous les jours, chaque jour
        daily morning: tous les matins, chaque matin
        daily evening: tous les soirs, chaque soir
        daily night: toutes les nuits, chaque nuit
        weekdays: en semaine, jours de semaine, du lundi au vendredi
        weekends: week-ends, tous les week-ends
        every mon: lundis
        every tue: mardis
        every wed: mercredis
        every thu: jeudis
        every fri: vendredis
        every sat: samedis
        every sun: dimanches
        weekend: week-end, weekend
        week: cette semaine
        next week: semaine prochaine
        last week: semaine dernière
        month: ce mois-ci, ce mois
        next month: mois prochain
        last month: mois dernier
        year: cette année
        last year: année dernière, an dernier
        12-24: réveillon de Noël
        12-25: Noël
        12-31: Saint-Sylvestre
        1-1: Nouvel An, jour de l'An
        2-14: Saint-Valentin
        10-31: Halloween
    phrases:
      decimal_mark: ","
      clock: "{hour} h {minute:02}"
      am: du matin
      pm: du soir
      days: un jour|{count} jours
      weeks: une semaine|{count} semaines
      in_year: "{date} {year}"
      on_weekday: "{weekday}"
      on_date: le {date}
      between_dates: du {start} au {end}
      within_day: "{day} entre {start} et {end}"
      across_days: entre {day} {start} et {last_day} {end}
      daily: tous les jours
      weekdays: en semaine
      weekends: tous les week-ends
      every: chaque {weekdays}
      at_sunrise: "{day} au lever du soleil, d'abord {next}"
      at_sunset: "{day} au coucher du soleil, d'abord {next}"
      when: Quand ?
      what_time: À quelle heure ?
      what_day: Quel jour ?
      which_half: "{first} ou {last} ?"
      past: Cette heure est déjà passée. Tu veux dire quand ?
      unreadable: Je ne comprends pas cette heure. Tu veux dire quand ?
      no_such_day: Ce jour n'existe pas.
      no_records: Je n'ai pas d'historique pour {name} sur cette période.
      equals: "{question}, ça fait {result}."
      about: "{question}, ça fait environ {result}."
      too_large: Ce nombre est trop grand pour moi.
      okay: D'accord.
      skipped: Je saute cette fois-là. La prochaine sera {next}.
      name_one: "Précise aussi de quoi tu parles : {entries}."
      next_only: Désolé, je peux seulement sauter la prochaine fois, ou tout annuler.

  alarm:
    examples:
      - [sors-moi du lit à cinq heures, alarm()]
    words:
      ask: réveille-moi, réveille-nous, me réveiller, nous réveiller, me réveille, ne me réveille, me lever
      called: réveil, réveils, alarme, alarmes
      several: réveils, alarmes
      cancel: &dont pas, pas la peine de, pas besoin de, inutile de
      verbs: &verbs
        set: mets, mettre, règle, régler, programme, programmer, crée, créer, ajoute, nouveau, je veux
        cancel: annule, annuler, supprime, supprimer, efface, enlève, retire, désactive
        stop: arrête, arrêter, coupe, éteins, stop
        change: change, changer, modifie, décale, décaler, déplace, repousse
        snooze: répète l'alarme, snooze, laisse-moi dormir
        list: liste, montre, donne-moi, dis-moi
      shifts: &shifts {later: plus tard, earlier: plus tôt}
      asked: &asked >-
        j'ai, ai-je, est-ce que, est, sont, il y a, y a-t-il, quel, quels, quelles, à quelle heure,
        quand, combien, réglé, programmé, programmés, prochain, sonne
      glue: &listing me, plutôt, à la place, je dois
    phrases:
      done: Le réveil sonnera {time}.
      deed: faire sonner un réveil {time}
      entry: "{time}"
      listed: "Tu as un réveil : {entries}.|Tu as {count} réveils : {entries}."
      empty: Tu n'as aucun réveil.
      no_match: Ce réveil n'existe pas.
      cancelled: J'ai annulé le réveil prévu {entries}.|J'ai annulé {count} réveils.
      cancel_deed: annuler le réveil prévu {entries}|annuler {count} réveils
      not_ringing: Aucun réveil ne vient de sonner.
      ring: C'est l'heure du réveil.
      title: Réveil

  remind:
    examples:
      - [fais-moi signe à midi pour la tarte, remind()]
    words:
      ask: rappelle-moi, rappelle-nous, me rappeler, nous rappeler, fais-moi penser, me faire penser
      called: rappel, rappels
      several: rappels
      cancel: *dont
      verbs: *verbs
      before: de, d, que, qu, à, pour
      after: s'il te plaît, s'il vous plaît, stp, merci
      shifts: *shifts
      asked: *asked
      glue: *listing
    phrases:
      done: "Je te le rappellerai {time} : {text}."
      deed: "te rappeler {time} : {text}"
      what: Que dois-je te rappeler ?
      entry: "{text}, {time}"
      listed: "Tu as un rappel : {entries}.|Tu as {count} rappels : {entries}."
      empty: Tu n'as aucun rappel.
      no_match: Ce rappel n'existe pas.
      cancelled: "J'ai annulé le rappel : {entries}.|J'ai annulé {count} rappels."
      cancel_deed: "annuler le rappel : {entries}|annuler {count} rappels"
      not_ringing: Aucun rappel ne vient de sonner.
      ring: "Rappel : {text}."
      title: Rappel

  schedule:
    words:
      called: commande programmée, commandes programmées, action programmée, actions programmées
      several: commandes, actions, tout
      not_then: jusqu, entre, avant, après, depuis, maintenant, était, étaient, hier
      verbs: *verbs
      shifts: *shifts
      asked: *asked
      glue: *listing
    phrases:
      done: "C'est déplacé, {time} : {text}."
      deed: "faire plutôt ceci {time} : {text}"
      entry: "{text}, {time}"
      listed: "Une commande est programmée : {entries}.|{count} commandes sont programmées : {entries}."
      empty: Aucune commande n'est programmée.
      no_match: Cette commande n'est pas programmée.
      cancelled: "J'ai annulé ceci : {entries}.|J'ai annulé {count} commandes."
      cancel_deed: "annuler ceci : {entries}|annuler {count} commandes"
      not_ringing: Désolé, je ne peux pas faire ça.

  remember:
    examples:
      - [garde en tête que Jo aime les figues, remember()]
    words:
      verbs:
        remember: retiens, souviens-toi, rappelle-toi, mémorise, note que, note qu, garde en tête, n'oublie pas que
        forget: oublie, efface la note, supprime la note
        recall: >-
          qu'as-tu retenu, qu'est-ce que tu as retenu, tu te souviens, te souviens-tu,
          qu'est-ce que je t'ai dit, lis mes notes
      everything: tout, toutes les notes, toutes mes notes
      before: que, qu, ceci, bien
      after: s'il te plaît, stp, merci
      glue: que, qu, est, sont, était, je, j, ai, on, a, tu, il, mis, rangé, laissé, où, déjà, c
    phrases:
      kept: "Je retiens : {note}."
      keep_deed: retenir « {note} »
      recalled: "Tu m'as dit : {notes}."
      unknown: Je n'ai aucune note à ce sujet.
      empty: Tu ne m'as rien demandé de retenir.
      forgotten: C'est oublié.|J'ai oublié {count} notes.
      forget_deed: oublier cela
      forget_all: Dois-je oublier ma seule note ?|Dois-je oublier les {count} notes ?
      full: Désolé, je retiens {count} choses au plus. Fais-m'en d'abord oublier une.

  history:
    words:
      past: était, étaient, été, a fait, faisait, resté, restée, dernière fois, pour la dernière fois, depuis
      future: va, sera, fera, prochain, prévisions
      measures:
        last: quand, à quelle heure
        since: depuis quand, depuis combien de temps
        total: combien de temps, pendant combien de temps, combien d'heures, combien de minutes
        times: combien de fois
        low: minimum, minimale, plus basse, plus bas
        high: maximum, maximale, plus haute, plus haut, pic
        mean: moyenne, moyen, en moyenne
        low temperature: plus froid
        high temperature: plus chaud
      changes:
        on: allumé, allumée, tourné, fonctionné, démarré, déclenché
        off: éteint, éteinte, arrêté, arrêtée
        open: ouvert, ouverte
        closed: fermé, fermée
        locked: verrouillé, verrouillée
        unlocked: déverrouillé, déverrouillée
        home: à la maison, rentré, rentrée, arrivé, arrivée
        away: dehors, parti, partie, sorti, sortie
      states: {away: dehors, home: à la maison}
      glue: quel, quelle, est, est-ce que, est-ce qu, s, t, il, elle, on, j'ai, quelqu'un, au total, dis-moi
    phrases:
      lack: Désolé, je ne peux pas remonter le temps, car l'enregistreur de Home Assistant ne tourne pas.
      last: "{name} : {change} pour la dernière fois {moment}."
      since: "{name} : {state} depuis {length}. Ça a commencé {moment}."
      lasted: "{name} : pas {state} en ce moment. La dernière fois, c'était {moment}, pendant {length}."
      always: "{name} : {state} depuis au moins {length}."
      never: "{name} : jamais {state} sur mon historique, qui couvre {length}."
      not_then: "{name} : pas {state} {period}."
      was: "{name} : {state} {period}."
      times: "{name} : {change} une fois {period}.|{name} : {change} {count} fois {period}."
      total: "{name} : {state} pendant {length} {period}."
      low: "{name} : {low} au plus bas {period}."
      high: "{name} : {high} au plus haut {period}."
      mean: "{name} : {mean} en moyenne {period}."
      range: "{name} : entre {low} et {high} {period}."

  energy:
    words:
      asked: combien, consommation, conso, production
      past: consommé, utilisé, produit, était, été
      sources:
        grid: électricité, énergie, courant, kWh, kilowattheures, électrique
        export: injecté, injection, revendu, exporté
        solar: solaire, solaires, panneaux, panneaux solaires, photovoltaïque
        gas: gaz
        water: eau
      glue: quelle, est, est-ce que, on, t, j'ai, ont, avons, maison, au total, litres, réseau, dis-moi
    phrases:
      lack: Désolé, aucun compteur de ce genre ne m'est exposé dans le tableau de bord Énergie.
      no_recorder: Désolé, je ne peux pas remonter le temps, car l'enregistreur de Home Assistant ne tourne pas.
      counted: "{names} : {amount} {period}."

  people:
    words:
      forms: {who: "qui, quelqu'un, combien de personnes", all: tout le monde, where: où}
      places:
        home: à la maison, là, ici, rentré, rentrée, chez nous
        away: absent, absente, sorti, sortie, parti, partie, pas là, pas à la maison
      glue: est, sont, est-ce que, est-ce qu, il, elle, y a, t, se trouve, déjà, encore, en ce moment
    phrases:
      lack: Désolé, je ne peux pas le savoir, car aucune personne ne m'est exposée.
      home: "{names} est à la maison.|{names} sont à la maison."
      away: "{names} n'est pas à la maison.|{names} ne sont pas à la maison."
      zone: "{names} se trouve ici : {zone}."
      unknown: Je ne sais pas où est {names}.
      nobody_home: Il n'y a personne à la maison.
      nobody_away: Tout le monde est à la maison.

  security:
    words:
      verbs: {arm: "arme, armer, armée", disarm: "désarme, désarmer, désarmée"}
      switches:
        arm: active, activer, activée, enclenche, enclenchée, mets, mettre, mise
        disarm: désactive, désactiver, désactivée, coupe, couper, enlève, éteins
      panel: système d'alarme, système de sécurité, centrale d'alarme, alarme de la maison
      alarm: alarme
      modes: {away: "absence, absent, total", home: "présence, maison, partiel", night: nuit, vacation: vacances}
      code: code, avec le code, mot de passe
      asked: est, est-ce que, elle, quel, état, j'ai, ai-je, bien
      glue: mode, passe, marche
    phrases:
      lack: Désolé, aucune centrale d'alarme ne m'est exposée.
      needs_code: "{names} demande un code, et je n'en manipule jamais. Utilise le clavier."
      no_code: Je n'utilise et ne garde jamais le code d'une alarme. Redis-le sans le code.
      done: J'arme {names} en mode {mode}.
      deed: armer {names} en mode {mode}
      disarm_done: J'ai désarmé {names}.
      disarm_deed: désarmer {names}
      disarmed: désarmé
      armed_away: armé en mode absence
      armed_home: armé en mode présence
      armed_night: armé en mode nuit
      armed_vacation: armé en mode vacances
      armed_custom_bypass: armé, sauf certains capteurs
      arming: armement en cours
      disarming: désarmement en cours
      pending: sur le point de sonner
      triggered: en train de sonner

  modes:
    words:
      to: en, sur, à, au
      mode: mode, préréglage, programme, source, réglage
      aspects: {fan: "ventilation, vitesse", swing: oscillation, sound: son, effect: effet}
      asked: quel, quelle, quoi, est, réglé, réglée, il, elle
      options:
        heat: chauffage, chaud
        cool: froid, climatisation, refroidissement
        heat_cool: chaud et froid
        auto: auto, automatique
        dry: déshumidification, sec
        fan_only: ventilation seule, ventilation
        eco: éco, économie
        away: absence, absent
        boost: boost
        comfort: confort
        home: présence
        sleep: sommeil, nuit
        low: faible
        medium: moyen
        high: fort, élevé
      glue: &setting mets, mettre, passe, passer, règle, régler, bascule, change, choisis, sélectionne
    phrases:
      lack: Désolé, aucun de mes appareils n'a cette option.
      done: J'ai réglé {names} sur {value}.
      deed: régler {names} sur {value}
      aspect: "{aspect} {value}"
      current: "{names} est sur {value}."
      offers: Désolé, {names} ne se règle que sur {options}.

  numbers:
    words:
      to: à, sur
      units: {"%": "%, pour cent", °: "°, degré, degrés", A: "ampère, ampères", V: "volt, volts", W: "watt, watts", kW: "kilowatt, kilowatts, kW", s: "seconde, secondes", min: "minute, minutes", h: "heure, heures"}
      glue: mets, mettre, règle, régler, passe, change, limite, monte, baisse, augmente, réduis
    phrases:
      lack: Désolé, aucune valeur numérique ne m'est exposée.
      done: J'ai réglé {names} sur {value}.
      deed: régler {names} sur {value}
      limits: Désolé, {names} va de {low} à {high}.
      other_unit: Désolé, {names} se règle en {unit}.

  tilt:
    words:
      tilt: incline, incliner, inclinaison, oriente, lames, lamelles
      ends: {open: "ouvre, ouvrir", close: "ferme, fermer"}
      glue: *setting
    phrases:
      lack: Désolé, aucun store inclinable ne m'est exposé.
      done: J'ai incliné {names} à {level} %.
      deed: incliner {names} à {level} %

  halt:
    words:
      ways: {pause: "pause, suspends", stop: "immobilise, sur place, là où il est"}
      glue: mets, mettre, arrête, stoppe
    phrases:
      done: J'ai arrêté {names}.
      deed: arrêter {names}

  agenda:
    words:
      add: ajoute, ajouter, mets, note, inscris, crée, programme, planifie
      calendar: calendrier, agenda, planning
      event: rendez-vous, réunion, événement
      before: un, une, le, la, mon, moi, nouveau, nouvel, appelé, intitulé, pour, dans, à
      after: à, au, dans, sur, le, l, mon, notre, s'il te plaît, merci
      asked: >-
        qu'est-ce que j'ai, qu'est-ce qu'on a, qu'ai-je, j'ai quoi, qu'est-ce qui est prévu,
        quelque chose de prévu, suis-je libre, quels rendez-vous, des rendez-vous
      past: était, avais, avait
      glue: qu'est-ce qu, est-ce que, il y a, y a-t-il, j'ai, ai-je, est, prévu, dis-moi
    phrases:
      lack: Désolé, aucun agenda ne m'est exposé.
      read_only: Désolé, je ne peux pas écrire dans cet agenda.
      only_once: Je ne peux ajouter qu'un événement unique. C'est quand ?
      done: J'ai ajouté {summary} à {names}, {time}.
      deed: ajouter {summary} à {names}, {time}
      entries: "Il y a un événement : {entries}.|Il y a {count} événements : {entries}."
      nothing: Il n'y a rien dans l'agenda {period}.

  sums:
    words:
      operations:
        plus: plus
        minus: moins
        times: fois, multiplié par, x
        over: divisé par
        power: puissance, à la puissance, exposant
        percent: "%, pour cent"
        percent_of: "% de, pour cent de"
        percent_off: "% de réduction sur, pour cent de réduction sur"
        squared: au carré
        cubed: au cube
        root: racine carrée de, racine de
        double: double de
        half: moitié de
        third: tiers de, un tiers de
        quarter: quart de, un quart de
      verbs: {plus: "additionne, somme de", minus: "soustrais, retranche", times: "multiplie, produit de", over: "divise, partage"}
      joints: et, à, de, par, entre
      glue: combien, font, fait, ça fait, quel, quelle, est, c'est, calcule, égale, euros, dis-moi
    phrases:
      plus: plus
      minus: moins
      times: fois
      over: divisé par
      power: puissance
      percent: pour cent
      percent_of: pour cent de
      percent_off: pour cent de réduction sur
      squared: au carré
      cubed: au cube
      root: la racine carrée de
      double: le double de
      half: la moitié de
      third: un tiers de
      quarter: un quart de
      (: (
      ): )
      by_zero: On ne peut pas diviser par zéro.
      no_result: Ce calcul n'a pas de résultat.

  conversions:
    words:
      units:
        °C: degrés Celsius, Celsius, ° C
        °F: degrés Fahrenheit, Fahrenheit, ° F
        K: kelvins, kelvin
        mm: millimètres, millimètre, mm
        cm: centimètres, centimètre, cm
        m: mètres, mètre
        km: kilomètres, kilomètre, km
        in: pouces, pouce
        ft: pieds, pied
        yd: yards, yard
        mi: miles, mile
        mg: milligrammes, milligramme, mg
        g: grammes, gramme, g
        kg: kilogrammes, kilogramme, kilos, kilo, kg
        oz: onces, once
        lb: livres, livre
        st: stones, stone
        mL: millilitres, millilitre, ml
        L: litres, litre
        m³: mètres cubes, mètre cube
        gal: gallons, gallon
        pt: pintes, pinte
        cup: tasses, tasse, cups, cup
        fl. oz.: onces liquides, once liquide
        tbsp: cuillères à soupe, cuillère à soupe
        tsp: cuillères à café, cuillère à café
        km/h: kilomètres par heure, kilomètres-heure, km/h
        mph: miles par heure, mph
        m/s: mètres par seconde
        kn: nœuds, nœud, noeuds
        m²: mètres carrés, mètre carré
        ft²: pieds carrés, pied carré
        ac: acres, acre
        ha: hectares, hectare
        s: secondes
        min: minutes, minute
        h: heures, heure
        d: jours, jour
        w: semaines, semaine
        W: watts, watt
        kW: kilowatts, kilowatt, kW
        kWh: kilowattheures, kilowattheure, kWh
        kJ: kilojoules, kilojoule
        kcal: calories, kilocalories, kcal
        bar: bars, bar
        psi: psi
      glue: combien, font, fait, ça fait, c'est, il y a, y a-t-il, vaut, convertis, degrés, dis-moi
    phrases:
      unlike: "Désolé, ces unités ne se convertissent pas : {source} et {wanted}."

  dates:
    words:
      asked:
        days: combien de jours, combien de temps, combien de dodos
        weeks: combien de semaines
        day: quel jour, quel jour de la semaine, quelle date
      direction: {until: "avant, jusqu'à, jusqu'au, d'ici", since: depuis}
      glue: est, c'est, il, reste, t, y a, tombe, sera, était, serons, on, encore
    phrases:
      full_date: "{weekday} {date}"
      until: Encore {length} avant le {date}.
      since: Ça fait {length} depuis le {date}.
      falls_on: C'est le {date}.
      is_today: Nous sommes le {date}.
