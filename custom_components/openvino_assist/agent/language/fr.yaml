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
    a dit, dit que, dit qu, disait, paraît, peut-être, un jour, imagine, suppose, moi-même, je vais,
    ai allumé, ai éteint, ai ouvert, ai fermé, ai verrouillé, ai déverrouillé, ai lancé, ai laissé,
    a allumé, a éteint, a ouvert, a fermé, a laissé, viens de, viens d, comment
  questions: >-
    qu'est-ce, que, qu'y, quel, quelle, quels, quelles, qui, quoi, où, pourquoi, quand, comment,
    combien, à quelle, à combien, c'est quoi, est-ce que, est-ce qu, y a-t-il, ai-je, fait-il,
    faut-il, dois-je, sais-tu, tu sais, dis-moi, explique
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
  event: "{summary} {day}"
  at_time: "{day} à {time}"
  at_place: "{event}, lieu : {place}"
  date: le {day} {month_name}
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
  - ["Qui a écrit Candide ?", chat()]
  - [coupe le grille-pain et descends les stores du grenier, 'turn_off("grille-pain"); close("stores du grenier")']
  - ["La lucarne est fermée ?", 'check("lucarne")']
  - [Tamise toutes les lumières du grenier à 30 %, 'set("toutes les lumières du grenier", 30)']
  - [J'ai allumé le convecteur hier, chat()]
  - [ce morceau me casse les oreilles, 'decrease("volume")']
  - [Note du riz et du thé sur ma liste, 'add("riz", "liste"); add("thé", "liste")']
  - [réserve-moi une table pour deux, chat(), "Désolé, je ne peux pas faire ça."]
  - [ferme l'atelier à clé, 'lock("atelier")']
  - ["C'est quand, le vétérinaire ?", 'check("agenda")']
  - [Qu'est-ce qu'il fait noir ici, 'increase("lumière")']
  - [ne ferme pas les persiennes, chat()]
  - [mets-moi du Ravel, 'play("Ravel")']
  - [que Gaston retourne à sa station, 'dock("Gaston")']
  - [trois degrés de moins au grenier, 'decrease("température du grenier", 3)']
  - [il est joli ce vieux ventilateur, chat(), Tant mieux s'il te plaît.]
  - [saute celle-ci sur la radio du grenier, 'next("radio du grenier")']
  - ["minuteur pour les œufs, 4 minutes", 'timer("4 minutes", "œufs")']
  - [coche le riz, 'complete("riz", "liste")']
  - ["tu peux couper la pompe dans 20 minutes ?", 'turn_off("pompe")']
  - ["comment on nettoie le four ?", chat()]
  - [je grelotte, 'increase("température")']
  - ["il fait humide au grenier ?", 'check("humidité du grenier")']
  - [passe la vitrine en vert, 'set("vitrine", "vert")']
