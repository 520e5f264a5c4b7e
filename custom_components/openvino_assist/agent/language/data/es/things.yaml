# What things and places are called. Model-written; the English file explains the keys.
endings: s, a, e, o
plural_endings: s
compounds: no
words:
  fillers: el, la, los, las, lo, un, una, unos, unas, mi, mis, tu, nuestro, nuestra, nuestros,
    nuestras, de, del, a, al, en, para, por, con, sobre, junto, º, ª, dispositivo, dispositivos,
    aparato, solo, solamente, zona, actual, me, este, esta, ese, esa, lado,
    algún, alguna, algunos, algunas
  asides: principal, techo, grande, inteligente, eléctrico
  and: y, e, &, además de
  all: todos, todas, todo el, toda la, cada, ambos, ambas, los dos, las dos, toda la casa, la casa,
    todas partes
  everything: todo
  here: aquí, acá, aquí dentro, esta habitación, este cuarto
  pronouns: eso, esto, ese, esa, este, esta, enciéndelo, enciéndela, enciéndelos, enciéndelas,
    préndelo, préndela, apágalo, apágala, apágalos, apágalas, ponlo, ponla, ponlos, ponlas, súbelo,
    súbela, súbelos, súbelas, súbele, bájalo, bájala, bájalos, bájalas, bájale, ábrelo, ábrela,
    ábrelos, ábrelas, ciérralo, ciérrala, ciérralos, ciérralas, páralo, párala, déjalo, déjala,
    apagarlo, apagarla, encenderlo, encenderla
  other: otro, otra, otros, otras, demás, resto
  theirs: su, sus
  bulbs: bombilla, foco
  then: luego, después, y, entonces, también, a continuación, por último
  rooms: ático, desván, buhardilla, sótano, bodega, cobertizo, caseta, trastero, garaje, cochera,
    cocina, despensa, dormitorio, recámara, baño, aseo, despacho, oficina, estudio, salón, sala,
    comedor, pasillo, recibidor, escalera, vestidor, lavadero, taller, gimnasio, invernadero,
    porche, patio, terraza, balcón, jardín, invitados
  upstairs: arriba, alta, superior, planta, piso
  downstairs: abajo, inferior, planta, piso
  inside: dentro, adentro, interior, interiores
  outside: fuera, afuera, exterior, exteriores
  outdoors: jardín, patio, césped, terraza, porche, balcón, huerto, piscina
  openings: puerta, portón, verja, cancela, portal, cerradura, cerrojo, válvula, barrera, abrir,
    portero
  shading: persiana, cortina, estor, estores, toldo, contraventana, pantalla
  heating: calefacción, radiador
  cooling: aire, acondicionado
  shopping: compra, comprar, súper, supermercado, mandado
  tasks: tarea, pendiente, quehacer, recado, recordatorio
kinds: {light: "luz, luces, iluminación | lámpara, bombilla, foco, brillo, intensidad, color",
  switch: "| interruptor, enchufe", switch.outlet: "enchufe, toma | corriente",
  input_boolean: "| interruptor, modo", fan: "ventilador, ventiladores | ventilación, velocidad,
  abanico", cover: "| posición", cover.: "| persiana, cortina, estor, ventana", cover.awning: toldo,
  cover.blind: "persiana | estor, cortina, ventana", cover.curtain: "cortina | persiana, estor,
  ventana", cover.shade: "estor | persiana, cortina, ventana", cover.shutter: "persiana
  | contraventana, estor, cortina, ventana", cover.window: ventana, cover.door: puerta,
  cover.garage: "garaje, puerta | portón", cover.gate: "portón, verja | cancela, reja, puerta",
  valve: "válvula | posición, caudal, llave, paso", valve.: "| agua, grifo", valve.water: "| agua,
  grifo", valve.gas: "| gas", lock: cerradura, lock.: "| puerta, cerrojo, pestillo, seguro",
  climate: "termostato, calefacción | temperatura, grado, radiador, clima, climatización, aire,
  acondicionado", water_heater: "termo, calentador | caldera, agua, caliente",
  humidifier: "humidificador | humedad", media_player: "| música, canción, canciones, tema, pista,
  sonido, audio, volumen, reproducción, reproductor", media_player.: "| tele, altavoz, equipo,
  radio, película", media_player.tv: "tele | película, peli, serie, programa, capítulo",
  media_player.speaker: "altavoz | equipo, radio", media_player.receiver: "receptor, amplificador
  | altavoz, equipo, radio", vacuum: "aspiradora | robot, limpieza, alfombra, suelo",
  lawn_mower: "cortacésped | robot, césped, hierba, pasto", scene: "| escena, ambiente, modo",
  script: "| script, rutina, modo", automation: "| automatización", button: "| botón",
  input_button: "| botón", siren: sirena, alarm_control_panel: "alarma | seguridad, sistema",
  todo: "lista | artículo", calendar: "calendario, agenda", weather: "tiempo, previsión, pronóstico
  | clima, temperatura, grado, fuera, calle, humedad, viento", sensor: "| sensor, nivel, lectura",
  sensor.temperature: "temperatura | grado", sensor.humidity: humedad, sensor.battery: "batería
  | pila, carga", sensor.power: "potencia | vatio, electricidad, energía, consumo",
  sensor.energy: "energía | electricidad, consumo", sensor.water: "agua | contador, consumo",
  sensor.illuminance: "iluminancia | luminosidad", sensor.carbon_dioxide: "co2 | aire, calidad",
  binary_sensor: "| sensor, detector", binary_sensor.door: puerta,
  binary_sensor.garage_door: "garaje, puerta", binary_sensor.window: ventana,
  binary_sensor.battery: "batería, pila", binary_sensor.motion: "movimiento | presencia, alguien",
  binary_sensor.occupancy: "presencia | ocupado, alguien", binary_sensor.moisture: "fuga | agua,
  inundación", binary_sensor.smoke: "humo | fuego, incendio"}
appliances: {coffee: "café, cafetera", washer: "lavadora, lavarropas", dryer: secadora,
  dishwasher: "lavavajillas, lavaplatos", car: "coche, carro, auto", valve: "riego, aspersor",
  tv: tele}
synonyms: ["1, primer", "2, segundo", "3, tercer", "luz, luces", "tele, televisión, televisor, TV",
  "altavoz, altavoces, bocina, parlante", "salón, sala, living", "dormitorio, habitación, cuarto,
  recámara", "baño, aseo, lavabo", "despacho, oficina, estudio", "entrada, recibidor, vestíbulo",
  "garaje, cochera", "trasera, atrás, detrás", "delantera, delante", "niños, infantil, peques",
  "mesita, mesilla", "nevera, frigorífico, refrigerador", "campana, extractor", "ordenador,
  computadora", "aspiradora, roomba", "lavavajillas, lavaplatos, lavatrastes", "lavadora,
  lavarropas", "bombilla, foco, ampolleta", "dormitorio, alcoba, pieza", "calefacción, calefa",
  "cortacésped, podadora", "coche, carro, auto"]
implied:
  lámpara, lamparita, flexo, plafón, aplique, foco, bombilla, guirnalda, LED: luz, luces
  lamparita, flexo, plafón, aplique: lámpara
  plafón: techo
  cafetera: café, máquina
  riego, aspersor: riego, riega, regar, aspersor, agua, césped, jardín
  radiador, estufa, calefactor: calefacción
  entrada: principal, calle
  jardín, césped: jardín, césped
  salón, sala: estar
definitions:
  - (?:cuando|si) (?:yo )?(?:digo|diga) (?P<name>[^,:]+)[,:](?P<meaning>.*)
  - (?P<name>.+?) (?:significa|quiere decir|es|son)\b(?P<meaning>.*)
