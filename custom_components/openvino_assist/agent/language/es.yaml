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
    yo mismo, yo misma, voy a, acabo de, he encendido, he apagado, he abierto, he cerrado, he dejado,
    ha encendido, ha apagado, ha abierto, ha cerrado, ha dejado, encendí, encendió, abrí, abrió,
    cerré, cerró, cómo se
  # "Qué" also begins "qué frío" and "que se apague", and "está" begins "está muy oscuro".
  questions: >-
    qué es, qué hay, qué tengo, qué tal, qué hora, qué día, qué tiempo, qué temperatura, qué luces,
    qué pasa, cuál, cuáles, quién, quiénes, dónde, por qué, para qué, cuándo, cómo, cuánto, cuánta,
    cuántos, cuántas, a qué, a cuánto, hay alguna, hay algún, hay alguien, está encendido,
    está encendida, está apagado, está apagada, está abierto, está abierta, está cerrado,
    está cerrada, están, sigue, siguen, se puede, sabes, dime, explica, explícame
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
  mon: el lunes, lunes
  tue: el martes, martes
  wed: el miércoles, miércoles
  thu: el jueves, jueves
  fri: el viernes, viernes
  sat: el sábado, sábado
  sun: el domingo, domingo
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
  sensor.power: {called: potencia, related: "vatio, electricidad, energía, consumo"}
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
  no_events: En {name} no hay eventos {day}.
  this_week: en los próximos siete días
  event: "{summary} {day}"
  at_time: "{day} a las {time}"
  at_place: "{event} en {place}"
  date: el {day} de {month_name}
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
  - ["¿Quién escribió La Regenta?", chat()]
  - [apaga la tostadora y baja los estores del desván, 'turn_off("tostadora"); close("estores del desván")']
  - ["¿Está cerrada la claraboya?", 'check("claraboya")']
  - [Atenúa todas las luces del desván al 30 %, 'set("todas las luces del desván", 30)']
  - [Ayer encendí la estufa, chat()]
  - [esta canción me deja sordo, 'decrease("volumen")']
  - [Apunta arroz y té en mi lista, 'add("arroz", "lista"); add("té", "lista")']
  - [resérvame una mesa para dos, chat(), "Lo siento, no puedo hacer eso."]
  - [cierra el taller con llave, 'lock("taller")']
  - ["¿Cuándo tengo el veterinario?", 'check("calendario")']
  - [Aquí estamos a oscuras, 'increase("luz")']
  - [no recojas el toldo, chat()]
  - [ponme algo de Albéniz, 'play("Albéniz")']
  - [que Pancho vuelva a su estación, 'dock("Pancho")']
  - [tres grados menos en el desván, 'decrease("temperatura del desván", 3)']
  - [qué bonito es ese ventilador viejo, chat(), Me alegra que te guste.]
  - [sáltate esta en la radio del taller, 'next("radio del taller")']
  - ["temporizador para los huevos, 4 minutos", 'timer("4 minutos", "huevos")']
  - [tacha el arroz, 'complete("arroz", "lista")']
  - ["¿me apagas la bomba dentro de 20 minutos?", 'turn_off("bomba")']
  - ["¿cómo se limpia el horno?", chat()]
  - [estoy tiritando, 'increase("temperatura")']
  - ["¿hay mucha humedad en el desván?", 'check("humedad del desván")']
  - [pon la vitrina de color verde, 'set("vitrina", "verde")']
