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
  sensor.power: {called: potenza, related: "corrente, elettricità, energia, consumo"}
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
  event: "{summary} {day}"
  at_time: "{day} alle {time}"
  at_place: "{event} presso {place}"
  date: il {day} {month_name}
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
  - ["Chi ha scritto Pinocchio?", chat()]
  - [spegni il tostapane e tira giù le veneziane in mansarda, 'turn_off("tostapane"); close("veneziane in mansarda")']
  - ["Il lucernario è chiuso?", 'check("lucernario")']
  - [Abbassa tutte le luci della mansarda al 30%, 'set("tutte le luci della mansarda", 30)']
  - [Ieri ho acceso la stufetta, chat()]
  - [questo pezzo è assordante, 'decrease("volume")']
  - [Segna riso e tè sulla mia lista, 'add("riso", "lista"); add("tè", "lista")']
  - [prenotami un tavolo per due, chat(), "Mi dispiace, non posso farlo."]
  - [chiudi a chiave l'officina, 'lock("officina")']
  - ["Quando ho il veterinario?", 'check("calendario")']
  - [Qui siamo al buio, 'increase("luce")']
  - [non chiudere le persiane, chat()]
  - [mettimi qualcosa di Vivaldi, 'play("Vivaldi")']
  - [fai tornare Gigetto alla sua stazione, 'dock("Gigetto")']
  - [tre gradi in meno in mansarda, 'decrease("temperatura in mansarda", 3)']
  - [che bello quel vecchio ventilatore, chat(), Mi fa piacere che ti piaccia.]
  - [salta questa sulla radio in mansarda, 'next("radio in mansarda")']
  - ["timer per le uova, 4 minuti", 'timer("4 minuti", "uova")']
  - [spunta il riso, 'complete("riso", "lista")']
  - ["mi spegni la pompa tra 20 minuti?", 'turn_off("pompa")']
  - ["come si pulisce il forno?", chat()]
  - [ho i brividi, 'increase("temperatura")']
  - ["quanto è umido in mansarda?", 'check("umidità in mansarda")']
  - [colora di verde la vetrina, 'set("vetrina", "verde")']
