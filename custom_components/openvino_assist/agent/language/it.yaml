# Italian. Model-written. en.yaml explains each table.
#
# Accents don't count, so "è" is "e" and "sì" is "si". A phrase never has to agree with a name,
# whose gender is unknown.

endings: a, e, i, o, h
# Whole last parts, because singulars end in the same vowels: "la luce", "le lampade".
plural_endings: >-
  luci, lampade, lampadine, faretti, lampadari, piantane, tapparelle, tende, persiane, serrande,
  veneziane, finestre, porte, serrature, prese, tori, termosifoni, termostati, valvole, casse
compounds: no
intonation: yes

words:
  fillers: >-
    il, lo, la, i, gli, le, l, un, uno, una, mio, mia, miei, mie, nostro, nostra, nostri, nostre, di,
    d, del, dello, della, dell, dei, degli, delle, a, ad, al, allo, alla, all, ai, agli, alle, da, dal,
    dalla, dall, in, nel, nello, nella, nell, nei, nelle, su, sul, sullo, sulla, sull, per, con,
    vicino, dispositivo, dispositivi, solo, soltanto, zona, attuale, mi
  asides: principale, soffitto, grande, smart
  courtesies: >-
    per favore, per piacere, per cortesia, grazie, grazie mille, adesso, ora, subito, per me, pure,
    ehi, ciao, ok, ehm, beh, allora, dai, senti, anche, di nuovo, poi, assistente, Nabu, Jarvis,
    Mycroft
  # A request is commonly a question in the present tense.
  requests: >-
    puoi, potresti, può, potrebbe, possiamo, riesci a, ti dispiace, ti va di, per favore, per piacere,
    per cortesia, accendi, spegni, metti, alzi, abbassi, chiudi, mi apri, aggiungi, mi fai, imposti
  and: e, ed, &
  or: o, oppure
  pairs: aglio e olio, cacio e pepe
  all: tutti, tutte, tutto il, tutta la, ogni, entrambi, entrambe, ovunque, dappertutto, tutta la casa, tutta casa
  everything: tutto, tutto quanto
  here: qui, qua, qui dentro, qua dentro, questa stanza
  # A pronoun is written onto its verb.
  pronouns: >-
    questo, questa, quello, quella, quelli, quelle, accendilo, accendila, accendili, accendile,
    spegnilo, spegnila, spegnili, spegnile, mettilo, mettila, mettili, mettile, alzalo, alzala, alzale,
    abbassalo, abbassala, abbassale, aprilo, aprila, aprile, chiudilo, chiudila, chiudile, fermalo,
    fermala, portala, impostalo, impostala, fallo, falla, spegnerlo, spegnerla, accenderlo, accenderla
  except: tranne, tranne che, eccetto, salvo, a parte, fuorché, ad eccezione, ma non, ma lascia
  rooms: >-
    soffitta, mansarda, cantina, taverna, seminterrato, capanno, rimessa, garage, cucina, dispensa,
    camera, cameretta, bagno, studio, ufficio, soggiorno, salotto, sala, ingresso, corridoio,
    pianerottolo, scale, ripostiglio, lavanderia, officina, palestra, veranda, serra, portico,
    terrazzo, balcone, giardino, cortile, vialetto, ospiti
  upstairs: sopra, superiore, piano
  downstairs: sotto, terra, pianterreno, inferiore, piano
  inside: dentro, interno
  outside: fuori, esterno
  outdoors: giardino, cortile, prato, terrazzo, portico, balcone, vialetto, orto
  openings: porta, portone, portoncino, cancello, cancelletto, serratura, valvola, sbarra, apri, apriporta, basculante
  shading: tapparella, tenda, persiana, veneziana, avvolgibile, schermo
  heating: riscaldamento, termosifone
  cooling: condizionatore, climatizzatore, condizionata
  shopping: spesa, acquisti, comprare, supermercato
  tasks: attività, da fare, faccende, compiti, promemoria
  timer: timer, conto alla rovescia, contaminuti, quanto manca, tempo rimasto
  broadcast: annuncia, annuncio, annunciare, avvisa, avverti, a tutti, di' ai, di' che

  yes: >-
    sì, ok, okay, certo, certamente, va bene, d'accordo, vai, vai pure, fallo, fai pure, procedi, dai,
    esatto, giusto, confermo, assolutamente, volentieri, perfetto
  no: >-
    no, meglio di no, non ora, non farlo, annulla, lascia stare, lascia perdere, non importa,
    fa niente, niente, aspetta, fermo, stop
  undo: annulla l'ultima azione, annullalo, torna com'era, rimetti com'era, rimetti come prima, come prima
  correction: >-
    no, scusa, no scusa, aspetta, no aspetta, anzi, no anzi, anzi no, cioè, intendo, intendevo,
    no intendevo, volevo dire, no volevo dire, o meglio
  too: e, anche, e anche, pure, lo stesso, fai lo stesso, stessa cosa, idem
  more: di più, ancora, ancora di più, un po' di più, ancora un po', un altro po'
  less: meno, di meno, un po' meno, un po' di meno, troppo, è troppo, non così tanto

  negations: non, mai, nessuno, senza, inutile, evita, lascia, tieni
  conditions: se, a meno che, nel caso, purché, qualora
  later: >-
    quando, appena, finché, fino alle, dopo, prima di, prima che, mentre, più tardi, domani,
    dopodomani, domattina, stasera, stanotte, questa sera, pomeriggio, ogni giorno, ogni mattina,
    ogni sera, ogni notte, tutti i giorni, tutte le sere, tutte le mattine, fine settimana, weekend,
    settimana prossima, al tramonto, all'alba, mezzogiorno, mezzanotte, in punto, di sera, di mattina
  past: ieri, scorsa, scorso, l'altro giorno, poco fa, stamattina, era, erano, avevo, già
  hearsay: >-
    ha detto, dice, dicono, forse, un giorno, prima o poi, immagina, supponi, da solo, da sola,
    ho acceso, ho spento, ho aperto, ho chiuso, ho lasciato, ho messo, ha acceso, ha spento,
    ha aperto, ha chiuso, ha lasciato, come si
  # "Che" also begins "che buio", and "è" begins "è troppo alto".
  questions: >-
    cosa, cos, che cosa, che cos, che ore, che ora, che giorno, che tempo, che temperatura, qual,
    quale, quali, chi, dove, dov, perché, quando, come, com, quanto, quanta, quanti, quante, a che,
    a quanto, ci sono, c'è qualche, c'è qualcuno, è acceso, è accesa, è spento, è spenta, è aperto,
    è aperta, è chiuso, è chiusa, sono accese, sono spente, sono aperte, sono chiuse, si può, sai,
    dimmi, spiega, spiegami
  telling: dimmi, dirmi, mi dici, sai
  which: quale, quali, qual, che, cosa, chi, dove, come, com
  count: quanti, quante
  each: tutti, tutte, tutto, entrambi, entrambe
  some: qualche, qualcosa, qualcuno, c'è, ci sono
  history: era, erano, ultima volta, da quanto, da quando, quando, ieri, quante volte, chi ha
  reasoning: più alta, più bassa, più caldo, più calda, più freddo, più fredda, media, totale, perché
  next: prossimo, prossima
  forecast: previsioni, previsione
  time: ora, ore, orario, orologio
  date: data, giorno, oggi, anno, mese
  # No word for a state is also a preposition.
  articles: ""
  unfinished: >-
    il, lo, la, i, gli, le, un, una, mio, mia, tutti, tutte, e, o, ma, tranne, di, del, della, a, al,
    alla, in, nel, nella, per, con, da, se, poi, accendi, spegni, metti, imposta, ehm

  delay: tra, fra
  during: per
  clock: alle, all, dalle, verso le
  one: un, uno, una, un altro, un'altra
  before_unit: di, d
  point: virgola
  out_of: su
  towards: a, al, all, su
  vague_lengths: secondi, minuti, ore, attimo, momento

numbers: {1000: mila, 1000000: milione, 2: paio}
fractions: {0.5: "mezzo, mezza, mezz, metà", 0.25: quarto, 0.75: tre quarti, 0.333: terzo}
levels:
  100: massimo, massima, a palla
  50: medio, media
  25: tenue
  1: minimo, minima
durations:
  86400: giorno, giorni
  3600: ora, ore, oretta
  60: minuto, minuti
  1: secondo, secondi
units:
  percent: per cento, percento
  degrees: grado, gradi
  celsius: centigradi, gradi centigradi, gradi Celsius
  fahrenheit: gradi Fahrenheit
  kelvin: gradi Kelvin
whites:
  1900: lume di candela
  2700: bianco caldo, luce calda
  4000: bianco neutro, bianco freddo, luce fredda
  6500: luce diurna, luce del giorno
colors:
  white: bianco, bianca, bianche
  red: rosso, rossa, rosse
  darkred: rosso scuro, bordeaux
  orange: arancione, arancio, ambra
  yellow: giallo, gialla, gialle
  gold: oro, dorato, dorata
  green: verde, verdi
  lightgreen: verde chiaro
  darkgreen: verde scuro
  lime: verde lime
  turquoise: turchese
  teal: verde acqua
  cyan: ciano
  blue: blu
  lightblue: azzurro, azzurra, celeste
  darkblue: blu scuro, blu notte
  purple: viola, porpora
  violet: violetto, lilla
  lavender: lavanda
  magenta: magenta, fucsia
  pink: rosa
  brown: marrone
states:
  on: acceso, accesa, accesi, accese, in funzione
  off: spento, spenta, spenti, spente
  open: aperto, aperta, aperti, aperte
  closed: chiuso, chiusa, chiusi, chiuse
  locked: chiuso a chiave, a chiave, bloccato, bloccata
  unlocked: sbloccato, sbloccata, sbloccate
  playing: in riproduzione
  paused: in pausa
  idle: fermo, inattivo
  docked: alla base, in carica
  cleaning: in pulizia
  home: a casa, in casa
days:
  "-1": ieri
  "0": oggi, stasera
  "1": domani, domattina
  mon: lunedì
  tue: martedì
  wed: mercoledì
  thu: giovedì
  fri: venerdì
  sat: sabato
  sun: domenica
months: gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre

kinds:
  light:
    called: luce, illuminazione
    related: lampada, lampadina, luminosità, intensità, colore
    cues: buio, scuro, attenua, illumina, luminoso, vedo, vede, abbaglia, soffusa
  switch: {related: "interruttore, presa"}
  switch.outlet: {called: "presa, spina"}
  input_boolean: {related: "interruttore, modalità"}
  fan: {called: "ventilatore, ventola", related: "ventilazione, velocità", cues: "aria, afa, soffoca"}
  cover: {related: posizione}
  cover.: {related: "tapparella, tenda, persiana, serranda, finestra"}
  cover.awning: {called: tenda, related: "sole, tendone"}
  cover.blind: {called: "tapparella, veneziana", related: "tenda, persiana, serranda, finestra"}
  cover.curtain: {called: tenda, related: "tapparella, finestra"}
  cover.shade: {called: tenda, related: "tapparella, veneziana, finestra"}
  cover.shutter: {called: tapparella, related: "persiana, serranda, avvolgibile, tenda, finestra"}
  cover.window: {called: finestra}
  cover.door: {called: porta}
  cover.garage: {called: "garage, porta", related: "portone, basculante, serranda, saracinesca"}
  cover.gate: {called: cancello}
  valve: {called: valvola, related: "posizione, flusso"}
  valve.: {related: "acqua, rubinetto"}
  valve.water: {related: "acqua, rubinetto"}
  valve.gas: {related: gas}
  lock: {called: serratura, cues: "chiave, blocca, bloccare"}
  lock.: {related: "porta, portone"}
  climate:
    called: termostato, riscaldamento
    related: temperatura, gradi, termosifone, clima, climatizzatore, condizionatore, aria, condizionata
    cues: caldo, scalda, riscalda, freddo, fresco, rinfresca, gela, gelando, congelando
  water_heater: {called: "scaldabagno, boiler", related: "caldaia, acqua"}
  humidifier: {called: umidificatore, related: umidità, cues: "secco, umido"}
  media_player:
    related: musica, canzone, brano, pezzo, traccia, audio, suono, volume, riproduzione, lettore
    cues: >-
      riproduci, pausa, riprendi, ripartire, continua, ferma, stop, salta, avanti, successivo,
      prossimo, precedente, indietro, muto, silenzia, silenzio, alto, forte, sento, sente, ascoltare,
      rumore
  media_player.: {related: "TV, cassa, altoparlante, stereo, radio, film"}
  media_player.tv: {called: TV, related: "film, serie, programma, puntata"}
  media_player.speaker: {called: "cassa, altoparlante", related: "stereo, radio"}
  media_player.receiver: {called: amplificatore, related: "cassa, stereo, radio"}
  vacuum:
    called: aspirapolvere
    related: robot, robottino, pulizia, tappeto, pavimento
    cues: aspira, aspirare, pulisci, pulire, sporco, polvere, briciole, base, ricarica
  lawn_mower: {called: "tosaerba, tagliaerba", related: "robot, prato, erba", cues: base}
  scene: {related: "scena, scenario, atmosfera, modalità"}
  script: {related: "script, routine, modalità"}
  automation: {related: automazione}
  button: {related: "pulsante, tasto"}
  input_button: {related: "pulsante, tasto"}
  siren: {called: sirena}
  alarm_control_panel: {called: "allarme, antifurto", related: "sicurezza, sistema"}
  person: {related: "chi, qualcuno"}
  todo:
    called: lista, elenco
    related: voce
    cues: aggiungi, segna, scrivi, serve, manca, togli, rimuovi, cancella, elimina, spunta, depenna
  calendar: {called: "calendario, agenda", related: "appuntamento, impegno, evento, riunione, programma"}
  weather:
    called: meteo, previsioni
    related: >-
      tempo, temperatura, gradi, caldo, freddo, fuori, umidità, pioggia, piove, pioverà, sole,
      nuvoloso, neve, nevica, vento, temporale, ombrello, giacca
  sensor: {related: "sensore, livello, valore"}
  sensor.temperature: {called: temperatura, related: "gradi, caldo, freddo"}
  sensor.humidity: {called: umidità, related: umido}
  sensor.battery: {called: batteria, related: "pila, carica"}
  sensor.power: {called: potenza, related: "corrente, elettricità, energia, consumo, consumando, produce, producendo"}
  sensor.energy: {called: energia, related: "corrente, elettricità, consumo"}
  sensor.water: {called: acqua, related: "contatore, consumo"}
  sensor.illuminance: {called: illuminamento, related: luminosità}
  sensor.carbon_dioxide: {called: co2, related: "aria, qualità"}
  binary_sensor: {related: "sensore, rilevatore"}
  binary_sensor.door: {called: porta}
  binary_sensor.garage_door: {called: "garage, porta"}
  binary_sensor.window: {called: finestra}
  binary_sensor.battery: {called: batteria}
  binary_sensor.motion: {called: movimento, related: "presenza, qualcuno"}
  binary_sensor.occupancy: {called: presenza, related: "occupato, qualcuno"}
  binary_sensor.moisture: {called: perdita, related: "acqua, allagamento"}
  binary_sensor.smoke: {called: fumo, related: "fuoco, incendio"}

synonyms:
  - 1, primo
  - 2, secondo
  - 3, terzo
  - TV, tivù, tele, televisione, televisore
  - cassa, altoparlante, speaker
  - soggiorno, salotto, sala, salone
  - camera, stanza
  - studio, ufficio
  - ingresso, entrata, atrio
  - corridoio, disimpegno
  - garage, box
  - retro, dietro, posteriore
  - bambini, bimbi, ragazzi
  - frigo, frigorifero
  - condizionatore, climatizzatore
  - cappa, aspiratore
  - macchina, macchinetta
implied:
  lampada, lampadario, plafoniera, piantana, applique, faretto, faro, lampione, abat-jour, LED: luce
  lampadario, plafoniera, piantana, applique, abat-jour: lampada
  lampadario, plafoniera: soffitto
  caffettiera, moka: caffè, macchina
  irrigazione, irrigatore: irrigazione, irrigatore, irriga, annaffia, innaffia, acqua, prato, giardino
  termosifone, stufa, stufetta, radiatore: riscaldamento
  ingresso, portone: casa
  giardino, prato: giardino, prato

definitions:
  - (?:quando|se) dico (?P<name>[^,:]+)[,:] (?P<meaning>.+)
  - (?P<name>.+?) (?:significa|vuol dire|è|sono|=) (?P<meaning>.+)

claims:
  - \b(ho|abbiamo)( già| appena)? (\w+at[oaie]|acces[oa]|spent[oa]|apert[oa]|chius[oa]|mess[oa]|aggiunt[oa]|fatto|rimosso|tolto)\b
  - \bsto (?!bene|benissimo)\w+[ae]ndo\b
  - \b(accendo|spengo|apro|chiudo|metto|imposto|aggiungo|alzo|abbasso|avvio|sblocco|chiamo|prenoto|accenderò|spegnerò|aprirò|chiuderò)\b
  - ^\W*((ok|va bene|certo|d'accordo|ecco)\W*)?(fatto|subito\W*$|$)
  - ^(\S+ ){0,4}(acces|spent|apert|chius|s?bloccat|(dis)?attivat|aggiunt|impostat)[oaie]\W*$
  - \b(ora|adesso) (è|sono)\b|\b(è|sono) (ora|adesso)\b|\b(è|sono) stat[oaie] (acces|spent|apert|chius|aggiunt|impostat|inviat|(dis)?attivat)

phrases:
  and: "{first} e {last}"
  or: "{first} o {last}"
  more: altri {count}
  in_area: "{name} ({area})"
  which: Intendi {names}?
  where: In quale stanza?
  what: Quale dispositivo intendi?
  no_value: A quale valore?
  no_duration: Per quanto tempo?
  confirm: Devo {action}?
  delayed: "{action} tra {duration}"
  limited: "{action} per {duration}"
  timed: "{action} {time}"
  promise: Va bene, mi segno di {action}.
  missed: "Questo era previsto {time} e non è stato fatto: {text}"
  schedule_full: Mi dispiace, posso tenere al massimo {count} cose per dopo. Prima annullane una.
  hours: un'ora|{count} ore
  minutes: un minuto|{count} minuti
  seconds: un secondo|{count} secondi
  done: Fatto.
  declined: Va bene, non cambio nulla.
  called_off: Va bene, ho annullato.
  nothing_to_undo: Non c'è niente che io possa annullare.
  not_understood: Mi dispiace, non ho capito, quindi non ho fatto nulla.
  cannot_do: Mi dispiace, non posso farlo.
  cannot_tell: Mi dispiace, non so dirlo.
  not_then: Mi dispiace, posso farlo subito o dopo un'attesa, ma non in quel momento.
  unsupported: Mi dispiace, non posso farlo con {names}.
  out_of_range: Mi dispiace, quel valore è fuori dai limiti per {names}.
  unavailable: Mi dispiace, non riesco a raggiungere {names}.
  failed: Mi dispiace, con {names} non ha funzionato.
  not_listed: Mi dispiace, non trovo {names} nella lista.
  not_found: Mi dispiace, non ho trovato {names}.
  stuck: Mi dispiace, continuavo a ripetermi e ho smesso.
  too_long: Mi dispiace, è troppo lungo. Accetto {count} caratteri alla volta.
  no_model: Mi dispiace, capisco solo i comandi semplici, perché non è configurato un modello linguistico.
  model_down: Mi dispiace, per ora capisco solo i comandi semplici, perché il modello linguistico non risponde.
  warming_up: Mi sto ancora avviando. I comandi semplici funzionano già, il resto tra un momento.
  yes: Sì, {answer}
  no: No, {answer}
  is: "{names}: {state}"
  are: "{names}: {state}"
  none: niente risulta {state}
  count: "{count}. {answer}"
  level: "{state}, al {level}%"
  heating: modalità {state}, con obiettivo {target}°, e la temperatura è di {current}°
  playing: "{state}, «{title}»"
  weather: "Meteo: {state}, con {temperature}"
  humidity: umidità al {level}%
  wind: vento a {speed}
  forecast: "{day}: {state}, con una massima di {high}°."
  items: "In {name} c'è una voce: {entries}.|In {name} ci sono {count} voci: {entries}."
  no_items: In {name} non c'è niente.
  events: "In {name} c'è un evento: {entries}.|In {name} ci sono {count} eventi: {entries}."
  no_events: In {name} non ci sono eventi {day}.
  this_week: nei prossimi sette giorni
  event: "{summary}, {day}"
  at_time: "{day} alle {time}"
  at_place: "{event} presso {place}"
  date: "{day} {month_name}"
actions:
  turn_on: accendere {names}
  turn_off: spegnere {names}
  open: aprire {names}
  close: chiudere {names}
  lock: chiudere a chiave {names}
  unlock: sbloccare {names}
  set: impostare {names} su {value}
  start: avviare {names}
  stop: fermare {names}
  dock: rimandare {names} alla base
  play: riprodurre {value} su {names}
  resume: far ripartire {names}
  pause: mettere in pausa {names}
  next: passare al brano successivo su {names}
  previous: tornare al brano precedente su {names}
  mute: silenziare {names}
  unmute: riattivare l'audio di {names}
  add: aggiungere {value} a {names}
  complete: spuntare {value} in {names}
  remove: togliere {value} da {names}
  timer: impostare un timer di {value}
  change_timer: modificare il timer
  announce: annunciare «{value}»
  run: eseguire {names}

prompt:
  rules: >-
    Traduci ogni messaggio in chiamate di funzione. Copia gli oggetti parola per parola, in italiano.
    Usa check per le domande su casa, meteo, liste o calendario. Usa chat per tutto ciò che non è una
    richiesta di comandare o controllare la casa adesso.
  answer: "Rispondi in italiano, in una o due frasi:"
examples:
  - [Accendi la lampada dell'officina, 'turn_on("lampada dell''officina")']
  - ["Perché il cielo è blu?", chat(), L'aria diffonde soprattutto la luce blu.]
  - [spegni il tostapane e tira giù le veneziane in mansarda, 'turn_off("tostapane"); close("veneziane in mansarda")']
  - ["Il lucernario è chiuso?", 'check("lucernario")']
  - [Abbassa tutte le luci della mansarda al 30%, 'set("tutte le luci della mansarda", 30)']
  - [Ieri ho acceso la stufetta, chat()]
  - [questo pezzo è assordante, 'decrease("volume")']
  - [Segna riso e tè sulla mia lista, 'add("riso", "lista"); add("tè", "lista")']
  - [prenotami un tavolo per due, chat(), "Mi dispiace, non posso prenotare."]
  - ["vado al mercato, chiudimi a chiave l'officina", 'lock("officina")']
  - ["Quando ho il veterinario?", 'check("calendario")']
  - [Qui siamo al buio, 'increase("luce")']
  - [non chiudere le persiane, chat()]
  - [mettimi qualcosa di Vivaldi, 'play("Vivaldi")']
  - ["(Gigetto: vacuum)\nfai tornare Gigetto alla sua stazione", 'dock("Gigetto")']
  - [tre gradi in meno in mansarda, 'decrease("temperatura in mansarda", 3)']
  - [che bello quel vecchio ventilatore, chat()]
  - [salta questa sulla radio in mansarda, 'next("radio in mansarda")']
  - ["timer per le uova, 4 minuti", 'timer("4 minuti", "uova")']
  - [spunta il riso, 'complete("riso", "lista")']
  - ["è ora di tagliare l'erba", 'start("erba")']
  - ["mi spegni la pompa tra 20 minuti?", 'turn_off("pompa")']
  - ["come si pulisce il forno?", chat()]
  - [ho i brividi, 'increase("temperatura")']
  - ["quanto è umido in mansarda?", 'check("umidità in mansarda")']
  - ["cosa mi resta da comprare?", 'check("lista")']
  - [colora di verde la vetrina, 'set("vetrina", "verde")']

skills:
  time:
    clocks:
      "0": "{h} in punto, ore {h}"
      "15": "{h} e un quarto"
      "30": "{h} e mezza, {h} e mezzo"
      "45": "{h} e tre quarti"
      "-15": "{h} meno un quarto, un quarto alle {h}"
      "m": "{h} e {m}, {h} {m}"
      "-m": "{h} meno {m}"
    words:
      at: alle, all, verso le, verso l, per le
      for: per, delle
      on: il, l, la, di, del, della, a, al, in, nel, nelle, questo
      sharp: in punto
      halves: {am: "di mattina, del mattino", pm: "di sera, del pomeriggio"}
      ordinal: º
      through: a, al, alla
      past: ultima, ultime, ultimi
      ago: fa
      hence: da adesso
      before: prima del, prima dell
      after: dopo, dopo il, dopo l
      weeks: settimana, settimane
      moments:
        "2": dopodomani
        "-2": l'altro ieri, altroieri
        "0": finora oggi
        morning: mattina, mattino
        afternoon: pomeriggio
        evening: sera
        night: notte
        0 morning: stamattina, stamani, questa mattina
        1 morning: domattina
        0 afternoon: questo pomeriggio
        0 evening: stasera, questa sera
        0 night: stanotte, questa notte
        -1 night: notte scorsa, scorsa notte
        "12:00": mezzogiorno
        "24:00": mezzanotte
        sunrise: alba, quando sorge il sole
        sunset: tramonto, quando tramonta il sole
        every: ogni, tutti i, tutte le
        next: prossimo, prossima
        last: scorso, scorsa
        next mon: lunedì prossimo
        next tue: martedì prossimo
        next wed: mercoledì prossimo
        next thu: giovedì prossimo
        next fri: venerdì prossimo
        next sat: sabato prossimo
        next sun: domenica prossima
        daily: ogni giorno, tutti i giorni
        daily morning: ogni mattina, tutte le mattine
        daily evening: ogni sera, tutte le sere
        daily night: ogni notte, tutte le notti
        weekdays: nei giorni feriali, giorni lavorativi, dal lunedì al venerdì
        weekends: nei fine settimana, nei weekend
        every mon: tutti i lunedì
        every tue: tutti i martedì
        every wed: tutti i mercoledì
        every thu: tutti i giovedì
        every fri: tutti i venerdì
        every sat: tutti i sabati
        every sun: tutte le domeniche
        weekend: fine settimana, weekend
        week: questa settimana
        next week: settimana prossima, prossima settimana
        last week: settimana scorsa, scorsa settimana
        month: questo mese
        next month: mese prossimo, prossimo mese
        last month: mese scorso, scorso mese
        year: quest'anno
        last year: anno scorso, scorso anno
        12-24: vigilia di Natale
        12-25: Natale
        12-31: San Silvestro
        1-1: Capodanno
        2-14: San Valentino
        8-15: Ferragosto
        10-31: Halloween
    phrases:
      decimal_mark: ","
      clock: "{hour}:{minute:02}"
      am: di mattina
      pm: di sera
      days: un giorno|{count} giorni
      weeks: una settimana|{count} settimane
      in_year: "{date} {year}"
      on_weekday: "{weekday}"
      on_date: il {date}
      between_dates: dal {start} al {end}
      within_day: "{day} tra le {start} e le {end}"
      across_days: tra {day} alle {start} e {last_day} alle {end}
      daily: ogni giorno
      weekdays: nei giorni feriali
      weekends: ogni fine settimana
      every: ogni {weekdays}
      at_sunrise: "{day} all'alba, la prima volta {next}"
      at_sunset: "{day} al tramonto, la prima volta {next}"
      when: Quando?
      what_time: A che ora?
      what_day: Che giorno?
      which_half: "{first} o {last}?"
      past: Quell'ora è già passata. Quando intendi?
      unreadable: Non capisco quell'orario. Quando intendi?
      no_such_day: Quel giorno non esiste.
      no_records: Non ho dati di {name} per quel periodo.
      equals: "{question} fa {result}."
      about: "{question} fa circa {result}."
      too_large: Quel numero è troppo grande per me.
      okay: Va bene.
      skipped: Salto quella volta. La prossima è {next}.
      name_one: "Dimmi anche quale: {entries}."
      next_only: Mi dispiace, posso solo saltare la prossima volta o annullarle tutte.

  alarm:
    examples:
      - [buttami giù dal letto alle cinque, alarm()]
    words:
      ask: svegliami, svegliaci, svegliarmi, mi svegli, alzarmi
      called: sveglia, sveglie
      several: sveglie
      cancel: &dont non, non serve
      verbs: &verbs
        set: metti, mettimi, mettere, imposta, impostare, punta, crea, aggiungi, nuova, nuovo, voglio
        cancel: annulla, annullare, cancella, cancellare, elimina, togli, rimuovi, disattiva
        stop: ferma, spegni, stop, basta
        change: cambia, cambiare, sposta, spostare, modifica, posticipa
        snooze: rimanda, posponi, lasciami dormire
        list: elenca, mostra, mostrami, dimmi
      shifts: &shifts {later: "più tardi, dopo, avanti", earlier: "prima, indietro"}
      asked: &asked >-
        ho, abbiamo, è, sono, c'è, ci sono, che, quale, quali, a che ora, quando, quante, quanti,
        impostata, impostate, puntata, prossima, suona
      glue: &listing invece, piuttosto, devo
    phrases:
      done: La sveglia suonerà {time}.
      deed: mettere una sveglia {time}
      entry: "{time}"
      listed: "Hai una sveglia: {entries}.|Hai {count} sveglie: {entries}."
      empty: Non hai nessuna sveglia.
      no_match: Quella sveglia non c'è.
      cancelled: "Ho annullato la sveglia: {entries}.|Ho annullato {count} sveglie."
      cancel_deed: "annullare la sveglia: {entries}|annullare {count} sveglie"
      not_ringing: Non è appena suonata nessuna sveglia.
      ring: È l'ora della sveglia.
      title: Sveglia

  remind:
    examples:
      - [fammi un fischio a mezzogiorno per la torta, remind()]
    words:
      ask: ricordami, ricordaci, ricordarmi, mi ricordi
      called: promemoria
      several: tutti i promemoria
      cancel: *dont
      verbs: *verbs
      before: di, che, del, della, per
      after: per favore, per piacere, grazie
      shifts: *shifts
      asked: *asked
      glue: *listing
    phrases:
      done: "Te lo ricorderò {time}: {text}."
      deed: "ricordarti {time}: {text}"
      what: Che cosa devo ricordarti?
      entry: "{text}, {time}"
      listed: "Hai un promemoria: {entries}.|Hai {count} promemoria: {entries}."
      empty: Non hai nessun promemoria.
      no_match: Quel promemoria non c'è.
      cancelled: "Ho annullato il promemoria: {entries}.|Ho annullato {count} promemoria."
      cancel_deed: "annullare il promemoria: {entries}|annullare {count} promemoria"
      not_ringing: Non è appena suonato nessun promemoria.
      ring: "Promemoria: {text}."
      title: Promemoria

  schedule:
    words:
      called: comando programmato, comandi programmati, azione programmata, azioni programmate
      several: comandi, azioni, tutto
      not_then: fino, dalle, tra, prima, dopo, adesso, era, erano, ieri
      verbs: *verbs
      shifts: *shifts
      asked: *asked
      glue: *listing
    phrases:
      done: "Ora è per {time}: {text}."
      deed: "spostare questo a {time}: {text}"
      entry: "{text}, {time}"
      listed: "C'è un comando programmato: {entries}.|Ci sono {count} comandi programmati: {entries}."
      empty: Non c'è nessun comando programmato.
      no_match: Quel comando non è programmato.
      cancelled: "Ho annullato questo: {entries}.|Ho annullato {count} comandi."
      cancel_deed: "annullare questo: {entries}|annullare {count} comandi"
      not_ringing: Mi dispiace, non posso farlo.

  remember:
    examples:
      - [tieni presente che a Jo piacciono i fichi, remember()]
    words:
      verbs:
        remember: ricorda, ricordati, memorizza, prendi nota, segnati, tieni presente, tieni a mente
        forget: dimentica, scordati, cancella la nota, elimina la nota
        recall: cosa ricordi, cosa ti ricordi, ti ricordi, cosa ti ho detto, leggi le mie note, leggimi le note
      everything: tutto, tutte le note, tutte le mie note
      before: che, questo, per favore
      after: per favore, grazie
      glue: che, è, sono, era, io, ti, ho, abbiamo, messo, lasciato, dove, dov, si trova
    phrases:
      kept: "Me lo ricorderò: {note}."
      keep_deed: ricordare «{note}»
      recalled: "Mi hai detto: {notes}."
      unknown: Non ho nessuna nota su questo.
      empty: Non mi hai chiesto di ricordare niente.
      forgotten: L'ho dimenticato.|Ho dimenticato {count} note.
      forget_deed: dimenticarlo
      forget_all: Devo dimenticare la mia unica nota?|Devo dimenticare tutte le {count} note?
      full: Mi dispiace, ricordo al massimo {count} cose. Prima fammene dimenticare una.

  history:
    words:
      past: era, erano, stato, stata, rimasto, rimasta, ha fatto, ultima volta, da quanto, da quando
      future: sarà, farà, prossimo, previsioni
      measures:
        last: quando, a che ora, quanto tempo fa
        since: da quando, da quanto, da quanto tempo
        total: quanto tempo, per quanto, per quanto tempo, quante ore, quanti minuti
        times: quante volte
        low: minima, minimo, più bassa
        high: massima, massimo, più alta, picco
        mean: media, in media
        low temperature: quanto freddo
        high temperature: quanto caldo
      changes:
        on: acceso, accesa, partito, partita, usato, usata, scattato
        off: spento, spenta, fermato
        open: aperto, aperta
        closed: chiuso, chiusa
        locked: chiuso a chiave, chiusa a chiave
        unlocked: sbloccato, sbloccata
        home: a casa, tornato, tornata, rientrato, rientrata, arrivato, arrivata
        away: fuori, uscito, uscita
      states: {away: fuori, home: a casa}
      glue: qual, quale, che, è, si, ha, ho, qualcuno, in tutto, dimmi
    phrases:
      lack: Mi dispiace, non posso guardare indietro, perché il registratore di Home Assistant non è attivo.
      last: "{name}: {change} l'ultima volta {moment}."
      since: "{name}: {state} da {length}. È iniziato {moment}."
      lasted: "{name} ora non risulta {state}. L'ultima volta è stata {moment}, per {length}."
      always: "{name}: {state} da almeno {length}."
      never: "{name} non risulta {state} nella mia cronologia, che copre {length}."
      not_then: "{name} non risulta {state} {period}."
      was: "{name}: {state} {period}."
      times: "{name}: {change} una volta {period}.|{name}: {change} {count} volte {period}."
      total: "{name}: {state} per {length} {period}."
      low: "{name}: un minimo di {low} {period}."
      high: "{name}: un massimo di {high} {period}."
      mean: "{name}: in media {mean} {period}."
      range: "{name}: tra {low} e {high} {period}."

  energy:
    words:
      asked: quanto, quanta, quanti, consumo, consumi, produzione
      past: consumato, usato, prodotto, stato, stata, abbiamo
      sources:
        grid: elettricità, energia, corrente, kWh, chilowattora, elettrica
        export: immesso, immessa, ceduto, venduto
        solar: solare, pannelli, pannelli solari, fotovoltaico
        gas: gas
        water: acqua
      glue: qual, è, ho, ha, hanno, casa, finora, in tutto, litri, rete, dimmi
    phrases:
      lack: Mi dispiace, nella plancia Energia non mi è esposto nessun contatore del genere.
      no_recorder: Mi dispiace, non posso guardare indietro, perché il registratore di Home Assistant non è attivo.
      counted: "{names}: {amount} {period}."

  people:
    words:
      forms: {who: "chi, qualcuno, quante persone", all: tutti, where: "dove, dov"}
      places:
        home: a casa, in casa, qui, tornato, tornata, rientrato, rientrata
        away: fuori, fuori casa, via, uscito, uscita, non è a casa
      glue: è, sono, c'è, ci sono, si trova, già, ancora, dimmi
    phrases:
      lack: Mi dispiace, non so dirlo, perché non mi è esposta nessuna persona.
      home: "{names} è a casa.|{names} sono a casa."
      away: "{names} è fuori.|{names} sono fuori."
      zone: "{names} si trova qui: {zone}."
      unknown: Non so dove sia {names}.
      nobody_home: In casa non c'è nessuno.
      nobody_away: Non c'è nessuno fuori.

  security:
    words:
      verbs: {arm: "arma, armare, armato", disarm: "disarma, disarmare, disinserisci, disinserire, disinserito"}
      switches:
        arm: inserisci, inserire, inserito, attiva, attivare, attivo, metti, accendi
        disarm: disattiva, disattivare, disattivato, togli, spegni
      panel: antifurto, sistema di allarme, sistema d'allarme, impianto d'allarme, allarme di casa
      alarm: allarme
      modes: {away: "fuori casa, totale", home: "in casa, parziale", night: notte, vacation: vacanza}
      code: codice, PIN, con il codice, password
      asked: è, com, come, qual, stato, ho, abbiamo
      glue: modalità, imposta
    phrases:
      lack: Mi dispiace, non mi è esposto nessun antifurto.
      needs_code: "{names} richiede un codice, e io non ne tratto mai. Usa il pannello."
      no_code: Non uso e non conservo mai il codice di un antifurto. Ripeti senza il codice.
      done: Inserisco {names} in modalità {mode}.
      deed: inserire {names} in modalità {mode}
      disarm_done: Ho disinserito {names}.
      disarm_deed: disinserire {names}
      disarmed: disinserito
      armed_away: inserito in modalità fuori casa
      armed_home: inserito in modalità in casa
      armed_night: inserito in modalità notte
      armed_vacation: inserito in modalità vacanza
      armed_custom_bypass: inserito, con alcuni sensori esclusi
      arming: inserimento in corso
      disarming: disinserimento in corso
      pending: sta per scattare
      triggered: sta suonando

  modes:
    words:
      to: su, in, a, sulla, sul
      mode: modalità, programma, sorgente, impostazione
      aspects: {fan: "ventola, velocità", swing: oscillazione, sound: audio, effect: effetto}
      asked: che, quale, qual, cosa, è, impostato, impostata
      options:
        heat: caldo, riscaldamento
        cool: freddo, raffreddamento, raffrescamento
        heat_cool: caldo e freddo
        auto: automatico, automatica, auto
        dry: deumidificazione, deumidifica
        fan_only: solo ventola, ventilazione
        eco: eco, risparmio
        away: fuori casa, assente
        boost: turbo
        comfort: comfort
        home: in casa
        sleep: notte, sonno
        low: basso, bassa
        medium: medio, media
        high: alto, alta
      glue: &setting metti, mettere, imposta, impostare, passa, cambia, scegli, seleziona, regola
    phrases:
      lack: Mi dispiace, nessuno dei miei dispositivi ha questa opzione.
      done: Ho impostato {names} su {value}.
      deed: impostare {names} su {value}
      aspect: "{aspect} {value}"
      current: "{names} è su {value}."
      offers: Mi dispiace, {names} si può impostare solo su {options}.

  numbers:
    words:
      to: a, al, su
      units: {"%": "%, per cento", °: "°, grado, gradi", A: ampere, V: volt, W: watt, kW: "chilowatt, kilowatt, kW", s: "secondo, secondi", min: "minuto, minuti", h: "ora, ore"}
      glue: metti, imposta, impostare, porta, cambia, limita, alza, abbassa, aumenta, riduci
    phrases:
      lack: Mi dispiace, non mi è esposto nessun valore numerico.
      done: Ho impostato {names} su {value}.
      deed: impostare {names} su {value}
      limits: Mi dispiace, {names} va da {low} a {high}.
      other_unit: Mi dispiace, {names} si imposta in {unit}.

  tilt:
    words:
      tilt: inclina, inclinare, inclinazione, orienta, lamelle, stecche
      ends: {open: "apri, aprire", close: "chiudi, chiudere"}
      glue: *setting
    phrases:
      lack: Mi dispiace, non mi è esposta nessuna tenda orientabile.
      done: Ho inclinato {names} al {level}%.
      deed: inclinare {names} al {level}%

  halt:
    words:
      ways: {pause: "pausa, sospendi", stop: "blocca, dov'è, dove si trova, sul posto"}
      glue: metti, ferma
    phrases:
      done: Ho fermato {names}.
      deed: fermare {names}

  agenda:
    words:
      add: aggiungi, metti, segna, segnami, inserisci, crea, fissa, scrivi
      calendar: calendario, agenda
      event: appuntamento, riunione, evento, impegno
      before: un, una, il, la, l, mio, nuovo, nuova, chiamato, per, in, nel, al
      after: a, al, all, in, nel, nell, sul, sull, mio, mia, per favore, grazie
      asked: >-
        cosa ho, che cosa ho, cosa abbiamo, che impegni ho, ho impegni, ho qualcosa, sono libero,
        sono libera, che appuntamenti, cosa c'è in programma
      past: avevo, era, c'era
      glue: cosa, che, c'è, ci sono, ho, abbiamo, in programma, da fare, dimmi
    phrases:
      lack: Mi dispiace, non mi è esposto nessun calendario.
      read_only: Mi dispiace, in quel calendario non posso scrivere.
      only_once: Posso aggiungere solo un evento singolo. Quando è?
      done: Ho aggiunto {summary} a {names}, {time}.
      deed: aggiungere {summary} a {names}, {time}
      entries: "C'è un evento: {entries}.|Ci sono {count} eventi: {entries}."
      nothing: In calendario non c'è niente {period}.

  sums:
    words:
      operations:
        plus: più
        minus: meno
        times: per, moltiplicato per, x
        over: diviso, diviso per
        power: elevato a, elevato alla
        percent: "%, per cento"
        percent_of: "% di, per cento di"
        percent_off: "% di sconto su, per cento di sconto su"
        squared: al quadrato
        cubed: al cubo
        root: radice quadrata di, radice di
        double: doppio di
        half: metà di
        third: un terzo di
        quarter: un quarto di
      verbs: {plus: "somma, somma di", minus: sottrai, times: "moltiplica, prodotto di", over: dividi}
      joints: e, a, da, tra, con
      glue: quanto, quant, fa, fanno, qual, è, calcola, euro, dimmi
    phrases:
      plus: più
      minus: meno
      times: per
      over: diviso
      power: elevato a
      percent: per cento
      percent_of: per cento di
      percent_off: per cento di sconto su
      squared: al quadrato
      cubed: al cubo
      root: la radice quadrata di
      double: il doppio di
      half: la metà di
      third: un terzo di
      quarter: un quarto di
      (: (
      ): )
      by_zero: Non si può dividere per zero.
      no_result: Questo non ha un risultato.

  conversions:
    words:
      units:
        °C: gradi Celsius, Celsius, centigradi, gradi centigradi, ° C
        °F: gradi Fahrenheit, Fahrenheit, ° F
        K: kelvin
        mm: millimetri, millimetro, mm
        cm: centimetri, centimetro, cm
        m: metri, metro, m
        km: chilometri, chilometro, km
        in: pollici, pollice
        ft: piedi, piede
        yd: iarde, iarda
        mi: miglia, miglio
        mg: milligrammi, milligrammo, mg
        g: grammi, grammo, g
        kg: chilogrammi, chilogrammo, chili, chilo, kg
        oz: once, oncia
        lb: libbre, libbra
        st: stone
        mL: millilitri, millilitro, ml
        L: litri, litro
        m³: metri cubi, metro cubo
        gal: galloni, gallone
        pt: pinte, pinta
        cup: tazze, tazza, cup
        fl. oz.: once liquide, oncia liquida
        tbsp: cucchiai, cucchiaio
        tsp: cucchiaini, cucchiaino
        km/h: chilometri all'ora, chilometri orari, km/h
        mph: miglia all'ora, miglia orarie, mph
        m/s: metri al secondo
        kn: nodi, nodo
        m²: metri quadrati, metro quadrato, metri quadri
        ft²: piedi quadrati, piede quadrato
        ac: acri, acro
        ha: ettari, ettaro
        s: secondi
        min: minuti, minuto
        h: ore, ora
        d: giorni, giorno
        w: settimane, settimana
        W: watt
        kW: chilowatt, kilowatt, kW
        kWh: chilowattora, kWh
        kJ: kilojoule
        kcal: calorie, chilocalorie, kcal
        bar: bar
        psi: psi
      glue: quanto, quanti, quante, è, sono, ci sono, fa, fanno, converti, corrispondono, gradi, dimmi
    phrases:
      unlike: Mi dispiace, non si possono convertire {source} in {wanted}.

  dates:
    words:
      asked:
        days: quanti giorni, quanto, quanto tempo
        weeks: quante settimane
        day: che giorno, che giorno della settimana, che data
      direction: {until: "fino a, fino al, manca, mancano", since: "passati da, passati dal, passato da, passato dal"}
      glue: è, sono, sarà, era, cade, ancora
    phrases:
      full_date: "{weekday} {date}"
      until: Ancora {length} fino a {date}.
      since: "Da {date}: {length}."
      falls_on: È {date}.
      is_today: Oggi è {date}.
