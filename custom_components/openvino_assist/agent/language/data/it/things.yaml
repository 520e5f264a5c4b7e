# What things and places are called. Model-written; the English file explains the keys.
endings: a, e, i, o, h
plural_endings: luci, lampade, lampadine, faretti, lampadari, piantane, tapparelle, tende, persiane,
  serrande, veneziane, finestre, porte, serrature, prese, tori, termosifoni, termostati, valvole,
  casse
compounds: no
words:
  fillers: il, lo, la, i, gli, le, l, un, uno, una, mio, mia, miei, mie, nostro, nostra, nostri,
    nostre, di, d, del, dello, della, dell, dei, degli, delle, a, ad, al, allo, alla, all, ai, agli,
    alle, da, dal, dalla, dall, in, nel, nello, nella, nell, nei, nelle, su, sul, sullo, sulla,
    sull, per, con, vicino, dispositivo, dispositivi, solo, soltanto, zona, attuale, mi, questo,
    questa, quel, quella, accanto, lato,
    qualche, alcuni, alcune
  asides: principale, soffitto, grande, smart, intelligente, elettrico
  and: e, ed, &
  all: tutti, tutte, tutto il, tutta la, ogni, entrambi, entrambe, ovunque, dappertutto, tutta la
    casa, tutta casa
  everything: tutto, tutto quanto
  here: qui, qua, qui dentro, qua dentro, questa stanza
  pronouns: questo, questa, quello, quella, quelli, quelle, accendilo, accendila, accendili,
    accendile, spegnilo, spegnila, spegnili, spegnile, mettilo, mettila, mettili, mettile, alzalo,
    alzala, alzale, abbassalo, abbassala, abbassale, aprilo, aprila, aprile, chiudilo, chiudila,
    chiudile, fermalo, fermala, portala, impostalo, impostala, fallo, falla, spegnerlo, spegnerla,
    accenderlo, accenderla
  other: altro, altra, altri, altre
  theirs: suo, sua, suoi, sue, loro
  bulbs: lampadina
  then: poi, dopo, e, quindi, inoltre, anche, infine
  rooms: soffitta, mansarda, cantina, taverna, seminterrato, capanno, rimessa, garage, cucina,
    dispensa, camera, cameretta, bagno, studio, ufficio, soggiorno, salotto, sala, ingresso,
    corridoio, pianerottolo, scale, ripostiglio, lavanderia, officina, palestra, veranda, serra,
    portico, terrazzo, balcone, giardino, cortile, vialetto, ospiti
  upstairs: sopra, superiore, piano
  downstairs: sotto, terra, pianterreno, inferiore, piano
  inside: dentro, interno
  outside: fuori, esterno
  outdoors: giardino, cortile, prato, terrazzo, portico, balcone, vialetto, orto
  openings: porta, portone, portoncino, cancello, cancelletto, serratura, valvola, sbarra, apri,
    apriporta, basculante
  shading: tapparella, tenda, persiana, veneziana, avvolgibile, schermo
  heating: riscaldamento, termosifone
  cooling: condizionatore, climatizzatore, condizionata
  shopping: spesa, acquisti, comprare, supermercato
  tasks: attività, da fare, faccende, compiti, promemoria
kinds: {light: "luce, illuminazione | lampada, lampadina, luminosità, intensità, colore",
  switch: "| interruttore, presa", switch.outlet: "presa, spina", input_boolean: "| interruttore,
  modalità", fan: "ventilatore, ventola | ventilazione, velocità", cover: "| posizione",
  cover.: "| tapparella, tenda, persiana, serranda, finestra", cover.awning: "tenda | sole,
  tendone", cover.blind: "tapparella, veneziana | tenda, persiana, serranda, finestra",
  cover.curtain: "tenda | tapparella, finestra", cover.shade: "tenda | tapparella, veneziana,
  finestra", cover.shutter: "tapparella | persiana, serranda, avvolgibile, tenda, finestra",
  cover.window: finestra, cover.door: porta, cover.garage: "garage, porta | portone, basculante,
  serranda, saracinesca", cover.gate: cancello, valve: "valvola | posizione, flusso",
  valve.: "| acqua, rubinetto", valve.water: "| acqua, rubinetto", valve.gas: "| gas",
  lock: serratura, lock.: "| porta, portone", climate: "termostato, riscaldamento | temperatura,
  gradi, termosifone, clima, climatizzatore, condizionatore, aria, condizionata",
  water_heater: "scaldabagno, boiler | caldaia, acqua", humidifier: "umidificatore | umidità",
  media_player: "| musica, canzone, brano, pezzo, traccia, audio, suono, volume, riproduzione,
  lettore", media_player.: "| TV, cassa, altoparlante, stereo, radio, film", media_player.tv: "TV
  | film, serie, programma, puntata", media_player.speaker: "cassa, altoparlante | stereo, radio",
  media_player.receiver: "amplificatore | cassa, stereo, radio", vacuum: "aspirapolvere | robot,
  robottino, pulizia, tappeto, pavimento", lawn_mower: "tosaerba, tagliaerba | robot, prato, erba",
  scene: "| scena, scenario, atmosfera, modalità", script: "| script, routine, modalità",
  automation: "| automazione", button: "| pulsante, tasto", input_button: "| pulsante, tasto",
  siren: sirena, alarm_control_panel: "allarme, antifurto | sicurezza, sistema", todo: "lista,
  elenco | voce", calendar: "calendario, agenda", weather: "meteo, previsioni | tempo, temperatura,
  gradi, fuori, umidità, vento", sensor: "| sensore, livello, valore",
  sensor.temperature: "temperatura | gradi", sensor.humidity: umidità, sensor.battery: "batteria
  | pila, carica", sensor.power: "potenza | corrente, elettricità, energia, consumo",
  sensor.energy: "energia | corrente, elettricità, consumo", sensor.water: "acqua | contatore,
  consumo", sensor.illuminance: "illuminamento | luminosità", sensor.carbon_dioxide: "co2 | aria,
  qualità", binary_sensor: "| sensore, rilevatore", binary_sensor.door: porta,
  binary_sensor.garage_door: "garage, porta", binary_sensor.window: finestra,
  binary_sensor.battery: batteria, binary_sensor.motion: "movimento | presenza, qualcuno",
  binary_sensor.occupancy: "presenza | occupato, qualcuno", binary_sensor.moisture: "perdita
  | acqua, allagamento", binary_sensor.smoke: "fumo | fuoco, incendio"}
appliances: {coffee: "caffè, caffettiera", washer: lavatrice, dryer: asciugatrice,
  dishwasher: lavastoviglie, car: "auto, colonnina", valve: "irrigazione, irrigatore",
  tv: televisore}
synonyms: ["1, primo", "2, secondo", "3, terzo", "TV, tivù, tele, televisione, televisore", "cassa,
  altoparlante, speaker", "soggiorno, salotto, sala, salone", "camera, stanza", "studio, ufficio",
  "ingresso, entrata, atrio", "corridoio, disimpegno", "garage, box", "retro, dietro, posteriore",
  "bambini, bimbi, ragazzi", "frigo, frigorifero", "condizionatore, climatizzatore", "cappa,
  aspiratore", "macchina, macchinetta", "aspirapolvere, roomba", "tosaerba, rasaerba",
  "lavastoviglie, lavapiatti", "termosifone, calorifero, radiatore"]
implied:
  lampada, lampadario, plafoniera, piantana, applique, faretto, faro, lampione, abat-jour, LED: luce
  lampadario, plafoniera, piantana, applique, abat-jour: lampada
  lampadario, plafoniera: soffitto
  caffettiera, moka: caffè, macchina
  irrigazione, irrigatore: irrigazione, irrigatore, irriga, annaffia, innaffia, acqua, prato,
    giardino
  termosifone, stufa, stufetta, radiatore: riscaldamento
  ingresso, portone: casa
  giardino, prato: giardino, prato
definitions:
  - (?:quando|se) dico (?P<name>[^,:]+)[,:](?P<meaning>.*)
  - (?P<name>.+?) (?:significa|vuol dire|è|sono)\b(?P<meaning>.*)
