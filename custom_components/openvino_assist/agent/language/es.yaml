# Spanish. Model-written. en.yaml explains each table.
#
# Accents don't count, so "está" is "esta" and "apagó" is "apago". A phrase never has to agree with
# a name, whose gender is unknown.

endings: s, a, e, o
plural_endings: s
compounds: no
intonation: yes

words:
  fillers: >-
    el, la, los, las, lo, un, una, unos, unas, mi, mis, tu, nuestro, nuestra, nuestros, nuestras, de,
    del, a, al, en, para, por, con, sobre, junto, º, ª, dispositivo, dispositivos, aparato, solo,
    solamente, zona, actual, me
  asides: principal, techo, grande, inteligente
  courtesies: >-
    por favor, porfa, gracias, muchas gracias, ahora, ahora mismo, ahorita, ya, rápido, oye, hola, ok,
    eh, pues, bueno, anda, venga, a ver, también, otra vez, asistente, Nabu, Jarvis, Mycroft
  # A request is commonly a question in the present tense.
  requests: >-
    puedes, podés, podrías, puede, podría, podemos, te importa, te importaría, por favor, porfa,
    enciendes, prendes, apagas, pones, subes, me bajas, cierras, me abres, añades, apuntas, me haces
  and: y, e, &, además de
  or: o, u
  pairs: sal y vinagre, mitad y mitad
  all: >-
    todos, todas, todo el, toda la, cada, ambos, ambas, los dos, las dos, toda la casa, la casa,
    todas partes
  everything: todo
  here: aquí, acá, aquí dentro, esta habitación, este cuarto
  # A pronoun is written onto its verb.
  pronouns: >-
    eso, esto, ese, esa, este, esta, enciéndelo, enciéndela, enciéndelos, enciéndelas, préndelo,
    préndela, apágalo, apágala, apágalos, apágalas, ponlo, ponla, ponlos, ponlas, súbelo, súbela,
    súbelos, súbelas, súbele, bájalo, bájala, bájalos, bájalas, bájale, ábrelo, ábrela, ábrelos,
    ábrelas, ciérralo, ciérrala, ciérralos, ciérralas, páralo, párala, déjalo, déjala, apagarlo,
    apagarla, encenderlo, encenderla
  except: excepto, salvo, menos el, menos la, menos los, menos las, menos en, aparte de, pero no, pero deja
  rooms: >-
    ático, desván, buhardilla, sótano, bodega, cobertizo, caseta, trastero, garaje, cochera, cocina,
    despensa, dormitorio, recámara, baño, aseo, despacho, oficina, estudio, salón, sala, comedor,
    pasillo, recibidor, escalera, vestidor, lavadero, taller, gimnasio, invernadero, porche, patio,
    terraza, balcón, jardín, invitados
  upstairs: arriba, alta, superior, planta, piso
  downstairs: abajo, inferior, planta, piso
  inside: dentro, adentro, interior, interiores
  outside: fuera, afuera, exterior, exteriores
  outdoors: jardín, patio, césped, terraza, porche, balcón, huerto, piscina
  openings: puerta, portón, verja, cancela, portal, cerradura, cerrojo, válvula, barrera, abrir, portero
  shading: persiana, cortina, estor, estores, toldo, contraventana, pantalla
  heating: calefacción, radiador
  cooling: aire, acondicionado
  shopping: compra, comprar, súper, supermercado, mandado
  tasks: tarea, pendiente, quehacer, recado, recordatorio
  timer: temporizador, temporizadores, cuenta atrás, cuenta regresiva, cronómetro, cuánto queda, cuánto falta
  broadcast: anuncia, anuncio, anunciar, avisa, a todos, di que, diles, dile

  yes: >-
    sí, vale, ok, okay, claro, claro que sí, de acuerdo, adelante, hazlo, dale, venga, por supuesto,
    desde luego, eso es, exacto, correcto, confirmo, está bien, perfecto
  no: >-
    no, mejor no, ahora no, no lo hagas, qué va, ni hablar, para nada, cancela, cancelar, cancélalo,
    déjalo, olvídalo, da igual, nada, espera
  undo: deshaz, deshazlo, deshaz eso, deshacer, déjalo como estaba, ponlo como estaba, como antes
  correction: >-
    no, perdón, perdona, no perdón, no perdona, espera, no espera, digo, quiero decir, quería decir,
    no quería decir, me refiero a, me refería a, no me refería a, no mejor, o mejor, mejor dicho
  too: y, también, y también, además, lo mismo, haz lo mismo, igual
  more: más, un poco más, un poquito más, algo más, aún más, todavía más, otro poco
  less: menos, un poco menos, algo menos, demasiado, es demasiado, no tanto

  negations: no, nunca, jamás, ni, nadie, tampoco, sin, mantén
  conditions: si, a menos que, a no ser que, en caso de, siempre que
  later: >-
    cuando, en cuanto, hasta que, hasta las, después, antes de, mientras, luego, más tarde, mañana,
    esta noche, esta tarde, todos los días, todas las noches, todas las mañanas, cada día, cada noche,
    a diario, fin de semana, entre semana, semana que viene, al anochecer, al atardecer, al amanecer,
    mediodía, medianoche, en punto, de la tarde, por la tarde, por la noche
  past: >-
    ayer, anoche, anteayer, semana pasada, mes pasado, año pasado, el otro día, hace un rato, antes,
    estaba, estaban, estuvo
  hearsay: >-
    dijo, dice, dicen, ha dicho, quizá, quizás, tal vez, a lo mejor, algún día, imagina, ojalá,
    yo mismo, yo misma, voy a encender, voy a apagar, voy a abrir, acabo de,
    he encendido, he apagado, he abierto, he cerrado, he dejado,
    ha encendido, ha apagado, ha abierto, ha cerrado, ha dejado, encendí, encendió, abrí, abrió,
    cerré, cerró, cómo se
  # "Qué" also begins "qué frío" and "que se apague", and "está" begins "está muy oscuro".
  questions: >-
    qué es, qué hay, qué tengo, qué tal, qué hora, qué día, qué tiempo, qué temperatura, qué luces,
    qué pasa, cuál, cuáles, quién, quiénes, dónde, por qué, para qué, cuándo, cómo, cuánto, cuánta,
    cuántos, cuántas, a qué, a cuánto, hay alguna, hay algún, hay alguien, está encendido,
    está encendida, está apagado, está apagada, está abierto, está abierta, está cerrado,
    está cerrada, están, sigue, siguen, se puede, sabes, dime, explica, explícame
  telling: dime, decirme, me dices, sabes
  which: qué, cuál, cuáles, quién, quiénes, dónde, cómo
  count: cuántos, cuántas
  each: todos, todas, todo, ambos, ambas
  some: algún, alguna, alguno, algo, alguien, hay
  history: estaba, estuvo, última vez, desde, cuánto tiempo, cuándo, ayer, cuántas veces, quién abrió
  reasoning: más alta, más baja, más calor, más frío, más fría, más caliente, promedio, total, por qué
  next: próximo, próxima, siguiente
  forecast: previsión, pronóstico
  time: hora, reloj
  date: fecha, día, hoy, año, mes
  # No word for a state is also a preposition.
  articles: ""
  unfinished: >-
    el, la, los, las, un, una, mi, mis, todos, todas, y, o, pero, excepto, salvo, a, al, en, de, del,
    por, con, que, enciende, apaga, pon, eh

  delay: en, dentro de, tras, pasados
  during: durante, por
  clock: a las, a la, sobre las, hacia las
  one: un, una, otro, otra
  before_unit: de
  point: coma, punto, con
  out_of: sobre
  towards: a, al, hasta, hasta el, hasta los
  vague_lengths: segundos, minutos, horas, rato, ratito, momento

numbers: {100: ciento, 1000000: millón}
# "Cuarto" alone is a room.
fractions: {0.5: "medio, media, mitad", 0.25: cuarta parte, 0.75: tres cuartos, 0.333: tercio}
levels:
  100: máximo, máxima, a tope
  50: intermedio, intermedia
  25: flojo, floja
  1: mínimo, mínima
durations:
  86400: día, días
  3600: hora, horas
  900: cuarto de hora, cuartos de hora
  60: minuto, minutos, minutito, minutitos
  1: segundo, segundos
units:
  percent: por ciento, porciento, por cien
  degrees: grado, grados
  celsius: centígrados, grados centígrados, grados Celsius
  fahrenheit: grados Fahrenheit
  kelvin: grados Kelvin
whites:
  1900: luz de vela
  2700: blanco cálido, cálido, cálida
  4000: blanco neutro, blanco frío, luz fría
  6500: luz de día, luz del día
colors:
  white: blanco, blanca
  red: rojo, roja
  darkred: rojo oscuro, granate
  orange: naranja, anaranjado, ámbar
  yellow: amarillo, amarilla
  gold: dorado, dorada
  green: verde
  lightgreen: verde claro
  darkgreen: verde oscuro
  lime: verde lima
  turquoise: turquesa
  teal: verde azulado
  cyan: cian
  blue: azul
  lightblue: azul claro, celeste
  darkblue: azul oscuro, azul marino
  purple: morado, morada, púrpura
  violet: violeta, lila
  lavender: lavanda
  magenta: magenta, fucsia
  pink: rosa, rosado, rosada
  brown: marrón
states:
  on: encendido, encendida, encendidos, encendidas, prendido, prendida, prendidas, en marcha, funcionando
  off: apagado, apagada, apagados, apagadas
  open: abierto, abierta, abiertos, abiertas
  closed: cerrado, cerrada, cerrados, cerradas
  locked: cerrado con llave, con llave, bloqueado, bloqueada
  unlocked: sin llave, desbloqueado, desbloqueada
  playing: reproduciendo, sonando
  paused: en pausa, pausado, pausada
  idle: en reposo, parado, parada
  docked: en la base, en su base
  cleaning: limpiando
  home: en casa
days:
  "-1": ayer
  "0": hoy, esta noche, esta tarde, esta mañana
  "1": mañana
  mon: lunes
  tue: martes
  wed: miércoles
  thu: jueves
  fri: viernes
  sat: sábado
  sun: domingo
months: enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre

kinds:
  light:
    called: luz, luces, iluminación
    related: lámpara, bombilla, foco, brillo, intensidad, color
    cues: oscuro, oscuridad, atenúa, atenuar, ilumina, alumbra, brillante, veo, ve, deslumbra
  switch: {related: "interruptor, enchufe"}
  switch.outlet: {called: "enchufe, toma"}
  input_boolean: {related: "interruptor, modo"}
  fan: {called: "ventilador, ventiladores", related: "ventilación, velocidad, abanico", cues: "aire, bochorno, ventila"}
  cover: {related: posición}
  cover.: {related: "persiana, cortina, estor, ventana"}
  cover.awning: {called: toldo}
  cover.blind: {called: persiana, related: "estor, cortina, ventana"}
  cover.curtain: {called: cortina, related: "persiana, estor, ventana"}
  cover.shade: {called: estor, related: "persiana, cortina, ventana"}
  cover.shutter: {called: persiana, related: "contraventana, estor, cortina, ventana"}
  cover.window: {called: ventana}
  cover.door: {called: puerta}
  cover.garage: {called: "garaje, puerta", related: portón}
  cover.gate: {called: "portón, verja", related: "cancela, reja, puerta"}
  valve: {called: válvula, related: "posición, caudal, llave, paso"}
  valve.: {related: "agua, grifo"}
  valve.water: {related: "agua, grifo"}
  valve.gas: {related: gas}
  lock: {called: cerradura, cues: "llave, bloquea, bloquear"}
  lock.: {related: "puerta, cerrojo, pestillo, seguro"}
  climate:
    called: termostato, calefacción
    related: temperatura, grado, radiador, clima, climatización, aire, acondicionado
    cues: calor, caliente, calienta, frío, fresco, enfría, helado, congelo, congelando
  water_heater: {called: "termo, calentador", related: "caldera, agua, caliente"}
  humidifier: {called: humidificador, related: humedad, cues: "seco, húmedo"}
  media_player:
    related: música, canción, canciones, tema, pista, sonido, audio, volumen, reproducción, reproductor
    cues: >-
      reproduce, pausa, reanuda, continúa, sigue, detén, salta, pasa, siguiente, anterior, silencia,
      silencio, alto, fuerte, bajito, oigo, oye, escuchar, ruido, suena, sonando
  media_player.: {related: "tele, altavoz, equipo, radio, película"}
  media_player.tv: {called: tele, related: "película, peli, serie, programa, capítulo"}
  media_player.speaker: {called: altavoz, related: "equipo, radio"}
  media_player.receiver: {called: "receptor, amplificador", related: "altavoz, equipo, radio"}
  vacuum:
    called: aspiradora
    related: robot, limpieza, alfombra, suelo
    cues: aspira, aspirar, limpia, limpiar, barre, sucio, polvo, migas, base, cargar
  lawn_mower: {called: cortacésped, related: "robot, césped, hierba, pasto", cues: base}
  scene: {related: "escena, ambiente, modo"}
  script: {related: "script, rutina, modo"}
  automation: {related: automatización}
  button: {related: botón}
  input_button: {related: botón}
  siren: {called: sirena}
  alarm_control_panel: {called: alarma, related: "seguridad, sistema"}
  person: {related: "quién, alguien, gente"}
  todo:
    called: lista
    related: artículo
    cues: añade, agrega, apunta, anota, falta, necesito, necesitamos, quita, borra, elimina, tacha, marca
  calendar: {called: "calendario, agenda", related: "cita, evento, reunión, plan, planes"}
  weather:
    called: tiempo, previsión, pronóstico
    related: >-
      clima, temperatura, grado, calor, frío, fuera, calle, humedad, lluvia, llueve, llover, lloviendo,
      sol, nublado, nieve, viento, tormenta, paraguas, abrigo
  sensor: {related: "sensor, nivel, lectura"}
  sensor.temperature: {called: temperatura, related: "grado, calor, frío"}
  sensor.humidity: {called: humedad, related: húmedo}
  sensor.battery: {called: batería, related: "pila, carga"}
  sensor.power: {called: potencia, related: "vatio, electricidad, energía, consumo, consume, consumiendo, gasta, gastando"}
  sensor.energy: {called: energía, related: "electricidad, consumo"}
  sensor.water: {called: agua, related: "contador, consumo"}
  sensor.illuminance: {called: iluminancia, related: luminosidad}
  sensor.carbon_dioxide: {called: co2, related: "aire, calidad"}
  binary_sensor: {related: "sensor, detector"}
  binary_sensor.door: {called: puerta}
  binary_sensor.garage_door: {called: "garaje, puerta"}
  binary_sensor.window: {called: ventana}
  binary_sensor.battery: {called: "batería, pila"}
  binary_sensor.motion: {called: movimiento, related: "presencia, alguien"}
  binary_sensor.occupancy: {called: presencia, related: "ocupado, alguien"}
  binary_sensor.moisture: {called: fuga, related: "agua, inundación"}
  binary_sensor.smoke: {called: humo, related: "fuego, incendio"}

synonyms:
  - 1, primer
  - 2, segundo
  - 3, tercer
  - luz, luces
  - tele, televisión, televisor, TV
  - altavoz, altavoces, bocina, parlante
  - salón, sala, living
  - dormitorio, habitación, cuarto, recámara
  - baño, aseo, lavabo
  - despacho, oficina, estudio
  - entrada, recibidor, vestíbulo
  - garaje, cochera
  - trasera, atrás, detrás
  - delantera, delante
  - niños, infantil, peques
  - mesita, mesilla
  - nevera, frigorífico, refrigerador
  - campana, extractor
  - ordenador, computadora
implied:
  lámpara, lamparita, flexo, plafón, aplique, foco, bombilla, guirnalda, LED: luz, luces
  lamparita, flexo, plafón, aplique: lámpara
  plafón: techo
  cafetera: café, máquina
  riego, aspersor: riego, riega, regar, aspersor, agua, césped, jardín
  radiador, estufa, calefactor: calefacción
  entrada: principal, calle
  jardín, césped: jardín, césped

definitions:
  - (?:cuando|si) (?:yo )?(?:digo|diga) (?P<name>[^,:]+)[,:] (?P<meaning>.+)
  - (?P<name>.+?) (?:significa|quiere decir|es|son|=) (?P<meaning>.+)

claims:
  - \b(he|hemos) (\w+[ai]do|puesto|abierto|hecho)\b(?<!entendido)|\b(acabo de|voy a)\b
  - \b(enciendo|encendí|apago|apagué|abro|abrí|cierro|cerré|pongo|puse|añado|añadí|agregué|subo|envío|reservo)\b
  - \b(encendiendo|apagando|abriendo|cerrando|poniendo|añadiendo|reproduciendo|ajustando|bloqueando|desbloqueando)\b
  - ^\W*((ok|vale|claro|de acuerdo|por supuesto)\W*)?(hecho|listo|ya está|$)
  - ^(\S+ ){0,4}(encendid|apagad|abiert|cerrad|(des)?bloquead|(des)?activad|añadid|ajustad)[oa]s?\W*$
  - \bahora están?\b|\bestán? ahora\b|\b(se han?|han? sido) (encendid|apagad|abiert|cerrad|añadid|ajustad|enviad|(des)?activad)

phrases:
  and: "{first} y {last}"
  or: "{first} o {last}"
  more: "{count} más"
  in_area: "{name} ({area})"
  which: "¿Te refieres a {names}?"
  where: ¿En qué habitación?
  what: ¿A qué dispositivo te refieres?
  no_value: ¿A qué valor?
  no_duration: ¿Durante cuánto tiempo?
  confirm: ¿Debo {action}?
  delayed: "{action} dentro de {duration}"
  limited: "{action} durante {duration}"
  timed: "{action} {time}"
  promise: De acuerdo, voy a {action}.
  missed: "Esto tocaba {time} y no se ha hecho: {text}"
  schedule_full: Lo siento, puedo guardar {count} cosas para más tarde como mucho. Cancela antes una.
  hours: una hora|{count} horas
  minutes: un minuto|{count} minutos
  seconds: un segundo|{count} segundos
  done: Hecho.
  declined: De acuerdo, no cambio nada.
  called_off: De acuerdo, lo he cancelado.
  nothing_to_undo: No hay nada que pueda deshacer.
  not_understood: Lo siento, no lo he entendido, así que no he hecho nada.
  cannot_do: Lo siento, no puedo hacer eso.
  cannot_tell: Lo siento, no puedo saberlo.
  not_then: Lo siento, puedo hacerlo ahora o tras una espera, pero no en ese momento.
  unsupported: Lo siento, no puedo hacer eso con {names}.
  out_of_range: Lo siento, ese valor está fuera de rango para {names}.
  unavailable: Lo siento, no consigo conectar con {names}.
  failed: Lo siento, no ha funcionado con {names}.
  not_listed: Lo siento, no encuentro {names} en la lista.
  not_found: Lo siento, no he encontrado {names}.
  stuck: Lo siento, me estaba repitiendo y he parado.
  too_long: Lo siento, es demasiado largo. Admito {count} caracteres cada vez.
  no_model: Lo siento, solo entiendo órdenes sencillas, porque no hay un modelo de lenguaje configurado.
  model_down: Lo siento, ahora solo entiendo órdenes sencillas, porque el modelo de lenguaje no responde.
  warming_up: Todavía estoy arrancando. Las órdenes sencillas ya funcionan, y el resto en un momento.
  yes: Sí, {answer}
  no: No, {answer}
  is: "{names}: {state}"
  are: "{names}: {state}"
  none: no hay nada {state}
  count: "{count}. {answer}"
  level: "{state}, al {level} %"
  heating: modo {state}, con objetivo de {target}°, y la temperatura es de {current}°
  playing: "{state} «{title}»"
  weather: "El tiempo: {state}, con {temperature}"
  humidity: un {level} % de humedad
  wind: viento de {speed}
  forecast: "{day}: {state}, con una máxima de {high}°."
  items: "En {name} hay un elemento: {entries}.|En {name} hay {count} elementos: {entries}."
  no_items: No hay nada en {name}.
  events: "En {name} hay un evento: {entries}.|En {name} hay {count} eventos: {entries}."
  no_events: "{day}: no hay eventos en {name}."
  this_week: en los próximos siete días
  event: "{summary}, {day}"
  at_time: "{day} a las {time}"
  at_place: "{event} en {place}"
  date: "{day} de {month_name}"
actions:
  turn_on: encender {names}
  turn_off: apagar {names}
  open: abrir {names}
  close: cerrar {names}
  lock: cerrar con llave {names}
  unlock: desbloquear {names}
  set: poner {names} a {value}
  start: poner en marcha {names}
  stop: parar {names}
  dock: mandar {names} a su base
  play: reproducir {value} en {names}
  resume: reanudar {names}
  pause: pausar {names}
  next: pasar a lo siguiente en {names}
  previous: volver a lo anterior en {names}
  mute: silenciar {names}
  unmute: devolver el sonido a {names}
  add: añadir {value} a {names}
  complete: tachar {value} en {names}
  remove: quitar {value} de {names}
  timer: poner un temporizador de {value}
  change_timer: cambiar el temporizador
  announce: anunciar «{value}»
  run: ejecutar {names}

prompt:
  rules: >-
    Traduce cada mensaje a llamadas de función. Copia los objetivos palabra por palabra, en español.
    Usa check para preguntas sobre la casa, el tiempo, las listas o el calendario. Usa chat para todo
    lo que no sea una petición de controlar o consultar la casa ahora.
  answer: "Responde en español, en una o dos frases:"
examples:
  - [Enciende la lámpara del taller, 'turn_on("lámpara del taller")']
  - ["¿Por qué el cielo es azul?", chat(), El aire dispersa sobre todo la luz azul.]
  - [apaga la tostadora y baja los estores del desván, 'turn_off("tostadora"); close("estores del desván")']
  - ["¿Está cerrada la claraboya?", 'check("claraboya")']
  - [Atenúa todas las luces del desván al 30 %, 'set("todas las luces del desván", 30)']
  - [Ayer encendí la estufa, chat()]
  - [esta canción me deja sordo, 'decrease("volumen")']
  - [Apunta arroz y té en mi lista, 'add("arroz", "lista"); add("té", "lista")']
  - [resérvame una mesa para dos, chat(), "Lo siento, no puedo hacer reservas."]
  - ["me voy al mercado, ciérrame el taller con llave", 'lock("taller")']
  - ["¿Cuándo tengo el veterinario?", 'check("calendario")']
  - [Aquí estamos a oscuras, 'increase("luz")']
  - [no recojas el toldo, chat()]
  - [ponme algo de Albéniz, 'play("Albéniz")']
  - ["(Pancho: vacuum)\nque Pancho vuelva a su estación", 'dock("Pancho")']
  - [tres grados menos en el desván, 'decrease("temperatura del desván", 3)']
  - [qué bonito es ese ventilador viejo, chat()]
  - [sáltate esta en la radio del taller, 'next("radio del taller")']
  - ["temporizador para los huevos, 4 minutos", 'timer("4 minutos", "huevos")']
  - [tacha el arroz, 'complete("arroz", "lista")']
  - ["ya toca segar la hierba", 'start("hierba")']
  - ["¿me apagas la bomba dentro de 20 minutos?", 'turn_off("bomba")']
  - ["¿cómo se limpia el horno?", chat()]
  - [estoy tiritando, 'increase("temperatura")']
  - ["¿hay mucha humedad en el desván?", 'check("humedad del desván")']
  - ["¿qué me queda por comprar?", 'check("lista")']
  - [pon la vitrina de color verde, 'set("vitrina", "verde")']

skills:
  time:
    clocks:
      "0": "{h} en punto, {h} horas"
      "15": "{h} y cuarto"
      "30": "{h} y media"
      "-15": "{h} menos cuarto, cuarto para las {h}"
      "m": "{h} y {m}, {h} {m}, {h} con {m}"
      "-m": "{h} menos {m}, {m} para las {h}"
    words:
      at: a las, a la, sobre las, hacia las, a eso de las
      for: para las, para la, de las, para
      on: el, la, los, de, del, este, en, al, a, por
      sharp: en punto
      halves: {am: "de la mañana, de la madrugada, am, a m", pm: "de la tarde, pm, p m"}
      ordinal: º
      through: a, al, hasta el
      past: última, últimas, últimos
      ago: hace
      hence: más tarde
      before: antes del, antes de
      after: después del, después de
      weeks: semana, semanas
      moments:
        "2": pasado mañana
        "-2": anteayer, antes de ayer
        "0": en lo que va de día
        morning: por la mañana, de la mañana, en la mañana, temprano
        afternoon: por la tarde, de la tarde, en la tarde
        evening: por la noche, de la noche, en la noche
        night: de madrugada, de noche
        0 morning: esta mañana
        0 afternoon: esta tarde
        0 evening: esta noche
        0 night: esta madrugada
        -1 night: anoche
        "12:00": mediodía
        "24:00": medianoche
        sunrise: amanecer, cuando salga el sol
        sunset: atardecer, anochecer, puesta de sol, cuando se ponga el sol
        every: cada, todos los
        next: próximo
        last: pasado
        daily: todos los días, cada día, a diario
        daily morning: todas las mañanas, cada mañana
        daily evening: todas las noches, cada noche
        daily night: todas las madrugadas
        weekdays: entre semana, días laborables, de lunes a viernes
        weekends: fines de semana
        every mon: los lunes
        every tue: los martes
        every wed: los miércoles
        every thu: los jueves
        every fri: los viernes
        every sat: sábados
        every sun: domingos
        weekend: fin de semana, finde
        week: esta semana
        next week: semana que viene, próxima semana
        last week: semana pasada
        month: este mes
        next month: mes que viene, próximo mes
        last month: mes pasado
        year: este año
        last year: año pasado
        12-24: Nochebuena
        12-25: Navidad
        12-31: Nochevieja, fin de año
        1-1: Año Nuevo
        1-6: Reyes
        2-14: San Valentín
        10-31: Halloween
    phrases:
      decimal_mark: ","
      clock: "{hour}:{minute:02}"
      am: de la mañana
      pm: de la tarde
      days: un día|{count} días
      weeks: una semana|{count} semanas
      in_year: "{date} de {year}"
      on_weekday: el {weekday}
      on_date: el {date}
      between_dates: del {start} al {end}
      within_day: "{day} entre las {start} y las {end}"
      across_days: entre {day} a las {start} y {last_day} a las {end}
      daily: todos los días
      weekdays: de lunes a viernes
      weekends: los fines de semana
      every: cada {weekdays}
      at_sunrise: "{day} al amanecer, empezando {next}"
      at_sunset: "{day} al atardecer, empezando {next}"
      when: ¿Cuándo?
      what_time: ¿A qué hora?
      what_day: ¿Qué día?
      which_half: ¿{first} o {last}?
      past: Esa hora ya ha pasado. ¿Cuándo quieres decir?
      unreadable: No entiendo esa hora. ¿Cuándo quieres decir?
      no_such_day: Ese día no existe.
      no_records: No tengo registros de {name} de ese periodo.
      equals: "{question} da {result}."
      about: "{question} da aproximadamente {result}."
      too_large: Ese número es demasiado grande para mí.
      okay: De acuerdo.
      skipped: Me salto esa vez. La siguiente es {next}.
      name_one: "Dime también cuál: {entries}."
      next_only: Lo siento, solo puedo saltarme la próxima vez o cancelarlas todas.

  alarm:
    examples:
      - [sácame de la cama a las cinco, alarm()]
    words:
      ask: despiértame, despiértanos, despertarme, me despiertas, me despiertes, levantarme
      called: alarma, alarmas, despertador
      several: alarmas
      cancel: &dont no, no hace falta que
      verbs: &verbs
        set: pon, ponme, poner, programa, programar, crea, crear, añade, nueva, nuevo, quiero, necesito
        cancel: cancela, cancelar, borra, borrar, elimina, quita, quitar, anula, desactiva
        stop: detén, apaga, apagar, silencia
        change: cambia, cambiar, mueve, modifica, retrasa
        snooze: pospón, posponer, déjame dormir
        list: muestra, enséñame, dime
      shifts: &shifts {later: "más tarde, después", earlier: "antes, más temprano"}
      asked: &asked >-
        tengo, tenemos, hay, está, es, son, qué, cuál, cuáles, a qué hora, cuándo, cuántas, cuántos,
        alguna, algún, puesta, puestas, programada, próxima, suena
      glue: &listing mejor, tengo que
    phrases:
      done: La alarma sonará {time}.
      deed: poner una alarma {time}
      entry: "{time}"
      listed: "Tienes una alarma: {entries}.|Tienes {count} alarmas: {entries}."
      empty: No tienes ninguna alarma.
      no_match: No tienes esa alarma.
      cancelled: "He cancelado la alarma: {entries}.|He cancelado {count} alarmas."
      cancel_deed: "cancelar la alarma: {entries}|cancelar {count} alarmas"
      not_ringing: No acaba de sonar ninguna alarma.
      ring: Está sonando tu alarma.
      title: Alarma

  remind:
    examples:
      - [dame un toque a mediodía por la tarta, remind()]
    words:
      ask: recuérdame, recuérdanos, recordarme, me recuerdas, me recuerdes, acuérdame
      called: recordatorio, recordatorios
      several: recordatorios
      cancel: *dont
      verbs: *verbs
      before: que, de, lo de, para, por favor
      after: por favor, porfa, gracias
      shifts: *shifts
      asked: *asked
      glue: *listing
    phrases:
      done: "Te lo recordaré {time}: {text}."
      deed: "recordarte {time}: {text}"
      what: ¿Qué quieres que te recuerde?
      entry: "{text}, {time}"
      listed: "Tienes un recordatorio: {entries}.|Tienes {count} recordatorios: {entries}."
      empty: No tienes ningún recordatorio.
      no_match: No tienes ese recordatorio.
      cancelled: "He cancelado el recordatorio: {entries}.|He cancelado {count} recordatorios."
      cancel_deed: "cancelar el recordatorio: {entries}|cancelar {count} recordatorios"
      not_ringing: No acaba de sonar ningún recordatorio.
      ring: "Recordatorio: {text}."
      title: Recordatorio

  schedule:
    words:
      called: orden programada, órdenes programadas, acción programada, acciones programadas
      several: órdenes, acciones, todo
      not_then: hasta, desde, entre, antes, después, ahora, estaba, estaban, ayer
      verbs: *verbs
      shifts: *shifts
      asked: *asked
      glue: *listing
    phrases:
      done: "Ahora será {time}: {text}."
      deed: "dejar esto para {time}: {text}"
      entry: "{text}, {time}"
      listed: "Hay una orden programada: {entries}.|Hay {count} órdenes programadas: {entries}."
      empty: No hay ninguna orden programada.
      no_match: Esa orden no está programada.
      cancelled: "He cancelado esto: {entries}.|He cancelado {count} órdenes."
      cancel_deed: "cancelar esto: {entries}|cancelar {count} órdenes"
      not_ringing: Lo siento, no puedo hacer eso.

  remember:
    examples:
      - [ten presente que a Jo le gustan los higos, remember()]
    words:
      verbs:
        remember: recuerda, acuérdate, memoriza, toma nota, apunta que, anota que, ten presente, no olvides que
        forget: olvida, olvídate, borra la nota, elimina la nota
        recall: qué recuerdas, te acuerdas, recuerdas, qué te dije, qué te he dicho, lee mis notas, léeme mis notas
      everything: todo, todas las notas, todas mis notas
      before: que, de que, esto, por favor
      after: por favor, gracias
      glue: que, es, son, está, están, era, yo, te, he, dejé, dejado, puse, puesto, guardé, dónde
    phrases:
      kept: "Lo recordaré: {note}."
      keep_deed: recordar «{note}»
      recalled: "Me dijiste: {notes}."
      unknown: No tengo ninguna nota sobre eso.
      empty: No me has pedido que recuerde nada.
      forgotten: Lo he olvidado.|He olvidado {count} notas.
      forget_deed: olvidar eso
      forget_all: ¿Debo olvidar mi única nota?|¿Debo olvidar las {count} notas?
      full: Lo siento, puedo recordar {count} cosas como mucho. Pídeme antes que olvide una.

  history:
    words:
      past: estaba, estuvo, ha estado, fue, hizo, se, última vez, por última vez, lleva, desde
      future: va a, será, hará, próximo, previsión
      measures:
        last: cuándo, a qué hora, hace cuánto
        since: desde cuándo, cuánto lleva, cuánto tiempo lleva
        total: cuánto tiempo, cuántas horas, cuántos minutos
        times: cuántas veces
        low: mínima, mínimo, más baja
        high: máxima, máximo, más alta, pico
        mean: media, promedio
        low temperature: cuánto frío
        high temperature: cuánto calor
      changes:
        on: encendido, encendió, activó, funcionó, usó
        off: apagado, apagó
        open: abierto, abrió
        closed: cerrado, cerró
        locked: cerrado con llave, cerró con llave, bloqueó
        unlocked: desbloqueado, desbloqueó
        home: en casa, llegó, llegó a casa, volvió
        away: fuera, salió, salió de casa
      states: {away: fuera, home: en casa}
      glue: qué, cuál, que, es, ha, han, está, alguien, en total, dime
    phrases:
      lack: Lo siento, no puedo mirar atrás, porque el registro de Home Assistant no está en marcha.
      last: "{name}: {change} por última vez {moment}."
      since: "{name}: {state} desde hace {length}. Empezó {moment}."
      lasted: "{name}: ahora no figura como {state}. La última vez fue {moment}, durante {length}."
      always: "{name}: {state} desde hace al menos {length}."
      never: "{name} no figura como {state} en mi historial, que abarca {length}."
      not_then: "{name} no figura como {state} {period}."
      was: "{name}: {state} {period}."
      times: "{name}: {change} una vez {period}.|{name}: {change} {count} veces {period}."
      total: "{name}: {state} durante {length} {period}."
      low: "{name}: un mínimo de {low} {period}."
      high: "{name}: un máximo de {high} {period}."
      mean: "{name}: una media de {mean} {period}."
      range: "{name}: entre {low} y {high} {period}."

  energy:
    words:
      asked: cuánto, cuánta, cuántos, consumo, gasto, producción
      past: gastado, gastamos, consumido, consumimos, producido, produjo, generado, fue, hemos
      sources:
        grid: electricidad, energía, luz, kWh, kilovatios hora, eléctrico
        export: vertido, exportado, vendido, excedentes
        solar: solar, placas, placas solares, paneles, paneles solares, fotovoltaica
        gas: gas
        water: agua
      glue: qué, cuál, es, he, ha, han, se, casa, en total, litros, red, dime
    phrases:
      lack: Lo siento, no tengo expuesto ningún contador así en el panel de energía.
      no_recorder: Lo siento, no puedo mirar atrás, porque el registro de Home Assistant no está en marcha.
      counted: "{names}: {amount} {period}."

  people:
    words:
      forms: {who: "quién, quiénes, alguien, cuánta gente", all: "todos, todo el mundo", where: dónde}
      places:
        home: en casa, aquí, de vuelta, llegado
        away: fuera, fuera de casa, no está en casa, ausente
      glue: está, están, hay, ha, sigue, todavía, aún, anda, dime
    phrases:
      lack: Lo siento, no puedo saberlo, porque no tengo expuesta a ninguna persona.
      home: "{names} está en casa.|{names} están en casa."
      away: "{names} está fuera.|{names} están fuera."
      zone: "{names} está en {zone}."
      unknown: No sé dónde está {names}.
      nobody_home: No hay nadie en casa.
      nobody_away: No hay nadie fuera.

  security:
    words:
      verbs: {arm: "arma, armar, armada", disarm: "desarma, desarmar, desarmada"}
      switches:
        arm: activa, activar, activada, conecta, conectada, pon, puesta, enciende
        disarm: desactiva, desactivar, desactivada, desconecta, desconectada, quita, apaga
      panel: sistema de alarma, sistema de seguridad, panel de alarma, alarma de casa, alarma de la casa
      alarm: alarma
      modes: {away: "ausente, fuera, total", home: "en casa, casa, parcial", night: "noche, nocturno", vacation: vacaciones}
      code: código, PIN, con el código, contraseña
      asked: está, cómo, cuál, es, estado, he, hemos
      glue: modo, cambia
    phrases:
      lack: Lo siento, no tengo expuesto ningún panel de alarma.
      needs_code: "{names} necesita un código, y yo nunca los manejo. Usa el panel."
      no_code: Nunca uso ni guardo el código de una alarma. Dilo sin el código.
      done: Armando {names} en modo {mode}.
      deed: armar {names} en modo {mode}
      disarm_done: He desarmado {names}.
      disarm_deed: desarmar {names}
      disarmed: desarmado
      armed_away: armado en modo ausente
      armed_home: armado en modo casa
      armed_night: armado en modo noche
      armed_vacation: armado en modo vacaciones
      armed_custom_bypass: armado, salvo algunos sensores
      arming: armándose
      disarming: desarmándose
      pending: a punto de sonar
      triggered: sonando

  modes:
    words:
      to: en, a, al
      mode: modo, programa, fuente, ajuste
      aspects: {fan: "ventilador, velocidad", swing: oscilación, sound: sonido, effect: efecto}
      asked: qué, cuál, está, es, puesto, puesta, tiene
      options:
        heat: calor, calefacción
        cool: frío, refrigeración
        heat_cool: frío y calor
        auto: automático, auto
        dry: seco, deshumidificar
        fan_only: solo ventilador, ventilación
        eco: eco, ahorro
        away: ausente
        boost: turbo
        comfort: confort
        home: en casa
        sleep: dormir, noche
        low: bajo
        medium: medio
        high: alto
      glue: &setting pon, ponme, poner, cambia, cambiar, pasa, elige, selecciona, ajusta
    phrases:
      lack: Lo siento, ninguno de mis dispositivos tiene esa opción.
      done: He puesto {names} en {value}.
      deed: poner {names} en {value}
      aspect: "{aspect} {value}"
      current: "{names} está en {value}."
      offers: Lo siento, {names} solo admite {options}.

  numbers:
    words:
      to: a, al, en
      units: {"%": "%, por ciento", °: "°, grado, grados", A: "amperio, amperios", V: "voltio, voltios", W: "vatio, vatios", kW: "kilovatio, kilovatios, kW", s: "segundo, segundos", min: "minuto, minutos", h: "hora, horas"}
      glue: pon, poner, ajusta, cambia, limita, sube, baja, aumenta, reduce
    phrases:
      lack: Lo siento, no tengo expuesto ningún valor numérico.
      done: He puesto {names} a {value}.
      deed: poner {names} a {value}
      limits: Lo siento, {names} va de {low} a {high}.
      other_unit: Lo siento, {names} se ajusta en {unit}.

  tilt:
    words:
      tilt: inclina, inclinar, inclinación, orienta, lamas
      ends: {open: "abre, abrir", close: "cierra, cerrar"}
      glue: *setting
    phrases:
      lack: Lo siento, no tengo expuesta ninguna persiana orientable.
      done: He inclinado {names} al {level} %.
      deed: inclinar {names} al {level} %

  halt:
    words:
      ways: {pause: "pausa, pausar", stop: "detén, donde está, en el sitio"}
      glue: pon, deja
    phrases:
      done: He parado {names}.
      deed: parar {names}

  agenda:
    words:
      add: añade, agrega, pon, ponme, apunta, apúntame, anota, crea, programa
      calendar: calendario, agenda
      event: cita, reunión, evento
      before: un, una, el, la, mi, nuevo, nueva, llamado, llamada, para, en, a, al
      after: a, al, en, el, la, mi, para, por favor, gracias
      asked: qué tengo, qué tenemos, tengo algo, tenemos algo, estoy libre, qué citas, qué planes, alguna cita
      past: tenía, tuve, había, hubo
      glue: qué, hay, tengo, tenemos, previsto, planeado, dime
    phrases:
      lack: Lo siento, no tengo expuesto ningún calendario.
      read_only: Lo siento, no puedo escribir en ese calendario.
      only_once: Solo puedo añadir un evento suelto. ¿Cuándo es?
      done: He añadido {summary} a {names} {time}.
      deed: añadir {summary} a {names} {time}
      entries: "Hay un evento: {entries}.|Hay {count} eventos: {entries}."
      nothing: No hay nada en el calendario {period}.

  sums:
    words:
      operations:
        plus: más
        minus: menos
        times: por, multiplicado por, x
        over: entre, dividido entre, dividido por
        power: elevado a, elevado a la
        percent: "%, por ciento"
        percent_of: "% de, por ciento de"
        percent_off: "% de descuento en, por ciento de descuento en"
        squared: al cuadrado
        cubed: al cubo
        root: raíz cuadrada de, raíz de
        double: doble de
        half: mitad de
        third: un tercio de
        quarter: un cuarto de, cuarta parte de
      verbs: {plus: "suma, suma de", minus: "resta, réstale", times: "multiplica, producto de", over: "divide, reparte"}
      joints: y, a, de, con
      glue: cuánto, cuántos, cuál, es, son, da, calcula, euros, dime
    phrases:
      plus: más
      minus: menos
      times: por
      over: entre
      power: elevado a
      percent: por ciento
      percent_of: por ciento de
      percent_off: por ciento de descuento en
      squared: al cuadrado
      cubed: al cubo
      root: la raíz cuadrada de
      double: el doble de
      half: la mitad de
      third: un tercio de
      quarter: un cuarto de
      (: (
      ): )
      by_zero: No se puede dividir entre cero.
      no_result: Eso no tiene resultado.

  conversions:
    words:
      units:
        °C: grados Celsius, Celsius, centígrados, grados centígrados, ° C
        °F: grados Fahrenheit, Fahrenheit, ° F
        K: kelvin
        mm: milímetros, milímetro, mm
        cm: centímetros, centímetro, cm
        m: metros, metro, m
        km: kilómetros, kilómetro, km
        in: pulgadas, pulgada
        ft: pies, pie
        yd: yardas, yarda
        mi: millas, milla
        mg: miligramos, miligramo, mg
        g: gramos, gramo, g
        kg: kilogramos, kilogramo, kilos, kilo, kg
        oz: onzas, onza
        lb: libras, libra
        st: stones, stone
        mL: mililitros, mililitro, ml
        L: litros, litro, l
        m³: metros cúbicos, metro cúbico
        gal: galones, galón
        pt: pintas, pinta
        cup: tazas, taza
        fl. oz.: onzas líquidas, onza líquida
        tbsp: cucharadas, cucharada
        tsp: cucharaditas, cucharadita
        km/h: kilómetros por hora, km/h
        mph: millas por hora, mph
        m/s: metros por segundo
        kn: nudos, nudo
        m²: metros cuadrados, metro cuadrado
        ft²: pies cuadrados, pie cuadrado
        ac: acres, acre
        ha: hectáreas, hectárea
        s: segundos
        min: minutos, minuto
        h: horas, hora
        d: días, día
        w: semanas, semana
        W: vatios, vatio
        kW: kilovatios, kilovatio, kW
        kWh: kilovatios hora, kilovatio hora, kWh
        kJ: kilojulios, kilojulio
        kcal: calorías, kilocalorías, kcal
        bar: bares, bar
        psi: psi
      glue: cuánto, cuántos, cuántas, es, son, hay, tiene, convierte, pasa, equivale, equivalen, grados, dime
    phrases:
      unlike: Lo siento, no se pueden convertir {source} en {wanted}.

  dates:
    words:
      asked:
        days: cuántos días, cuánto, cuánto tiempo
        weeks: cuántas semanas
        day: qué día, qué día de la semana, qué fecha
      direction: {until: "hasta, falta para, faltan para, queda para, quedan para", since: desde}
      glue: es, será, fue, cae, hay, falta, faltan, quedan, han pasado
    phrases:
      full_date: "{weekday} {date}"
      until: "Hasta el {date}: {length}."
      since: "Desde el {date}: {length}."
      falls_on: Es el {date}.
      is_today: Hoy es {date}.
