# What things and places are called. Model-written; the English file explains the keys.
# Final vowels stay, as "porta" is no "portão".
endings: s, e
plural_endings: s
compounds: no
words:
  fillers: o, a, os, as, um, uma, meu, minha, meus, minhas, nosso, nossa, nossos, nossas, de, do,
    da, dos, das, d, em, no, na, nos, nas, ao, aos, para, pra, pro, pelo, pela, com, sobre, junto,
    perto, lado, lá, aí, este, esta, esse, essa, deste, desta, desse, dessa, me, º, ª, dispositivo,
    dispositivos, aparelho, aparelhos, só, apenas, zona, atual,
    algum, alguma, alguns, algumas
  asides: principal, teto, tecto, grande, inteligente, smart, elétrico, elétrica, eletrônico,
    central
  and: e, &, bem como
  all: todos, todas, todo o, toda a, toda, todo, cada, ambos, ambas, os dois, as duas, toda a casa,
    casa toda, casa inteira, todo o lado, todo lugar, todas as divisões, todos os cômodos
  everything: tudo
  here: aqui, cá, daqui, aqui dentro, nesta divisão, desta divisão, neste cômodo, deste cômodo,
    nesta sala, desta sala, neste quarto, deste quarto
  pronouns: isso, isto, aquilo, ele, ela, eles, elas, dele, dela, lo, este, esta, esse, essa,
    aquele, aquela
  other: outro, outra, outros, outras, restantes, resto
  theirs: seu, sua, seus, suas, deles, delas
  bulbs: lâmpada
  then: depois, e, então, em seguida, a seguir, também, por fim, finalmente
  rooms: sótão, cave, porão, garagem, cozinha, copa, despensa, quarto, suíte, banho, banheiro,
    lavabo, escritório, sala, jantar, corredor, hall, entrada, escada, closet, lavanderia,
    lavandaria, oficina, marquise, alpendre, varanda, sacada, terraço, pátio, jardim, quintal,
    hóspedes
  upstairs: cima, superior, andar, piso
  downstairs: baixo, embaixo, térreo, rés-do-chão, inferior, andar, piso
  inside: dentro, interior, interno, interna, casa, apartamento
  outside: fora, exterior, externo, externa
  outdoors: jardim, quintal, pátio, relvado, gramado, terraço, varanda, sacada, alpendre, horta,
    piscina
  openings: porta, portão, cancela, fechadura, tranca, trinco, válvula, registro, abrir, destrancar
  shading: persiana, estore, cortina, cortinado, toldo, veneziana, portada, blackout, tela
  heating: aquecimento, aquecedor, radiador
  cooling: condicionado, split, ac
  shopping: compras, comprar, mercado, supermercado, feira
  tasks: tarefa, afazeres, fazer, pendências, lembrete
kinds: {light: "luz, iluminação | lâmpada, candeeiro, luminária, luzinha, brilho, luminosidade,
  intensidade, cor", switch: "| interruptor, tomada, ficha", switch.outlet: "tomada, ficha",
  input_boolean: "| interruptor, modo", fan: "ventilador, ventoinha | ventilação, velocidade",
  cover: "| posição", cover.: "| persiana, estore, cortina, janela", cover.awning: toldo,
  cover.blind: "persiana, estore | veneziana, cortina, janela", cover.curtain: "cortina | persiana,
  estore, blackout, janela", cover.shade: "persiana, estore | cortina, blackout, janela",
  cover.shutter: "persiana, estore | portada, veneziana, cortina, janela", cover.window: janela,
  cover.door: porta, cover.garage: "garagem, portão | porta", cover.gate: "portão | cancela",
  valve: "válvula | registro", valve.: "| água, torneira", valve.water: "| água, torneira",
  valve.gas: "| gás", lock: "fechadura | tranca, trinco", lock.: "| porta", climate: "termostato,
  aquecimento | temperatura, grau, aquecedor, radiador, climatização, ar, condicionado",
  water_heater: "termoacumulador, esquentador | caldeira, aquecedor, água, quente",
  humidifier: "humidificador | humidade, umidade", media_player: "| música, canção, faixa, som,
  áudio, volume, leitor, reprodutor, rádio", media_player.: "| tv, coluna, caixa, aparelhagem,
  filme", media_player.tv: "tv | filme, série, episódio", media_player.speaker: "coluna, caixa
  | alto-falante, aparelhagem", media_player.receiver: "amplificador | coluna, caixa, aparelhagem",
  vacuum: "aspirador | robô, robot, robozinho, pó, limpeza, tapete", lawn_mower: "corta-relva,
  cortador | robô, robot, grama, relvado, gramado", scene: "| cena, cenário, ambiente, modo",
  script: "| rotina, modo", automation: "| automação", button: "| botão", siren: sirene,
  alarm_control_panel: "alarme | segurança, sistema", todo: lista, calendar: "calendário, agenda",
  weather: "tempo, previsão | clima, temperatura, fora, humidade, umidade, vento",
  sensor: "| sensor, nível", sensor.temperature: "temperatura | grau", sensor.humidity: humidade,
  sensor.battery: "bateria | pilha, carga", sensor.power: "potência | energia, eletricidade,
  consumo", sensor.energy: "energia | eletricidade, consumo", sensor.water: "água | contador,
  consumo", sensor.carbon_dioxide: "co2 | ar, qualidade", binary_sensor: "| sensor, detetor,
  detector", binary_sensor.door: porta, binary_sensor.garage_door: "garagem, portão",
  binary_sensor.window: janela, binary_sensor.motion: "movimento | presença",
  binary_sensor.occupancy: presença, binary_sensor.moisture: "fuga, vazamento | água, inundação",
  binary_sensor.smoke: "fumo, fumaça | incêndio"}
appliances: {coffee: "café, cafeteira", washer: "lavadora, lavar roupa, lava-roupas",
  dryer: "secadora, secar", dishwasher: "louça, loiça", car: "carro, veículo", valve: "rega,
  irrigação, aspersor", tv: televisão}
synonyms: ["1, primeiro, primeira", "2, segundo, segunda", "3, terceiro, terceira", "tv, televisão,
  televisor, tevê", "candeeiro, abajur, luminária, lâmpada", "tomada, ficha, plugue", "portão,
  portões", "persiana, estore", "cortina, cortinado", "ventilador, ventoinha", "exaustor, coifa",
  "coluna, caixa, caixinha, altifalante", "aspirador, roomba", "humidade, umidade", "humidificador,
  umidificador", "frigorífico, geladeira", "louça, loiça", "banho, banheiro, wc, lavabo", "quarto,
  dormitório", "lavanderia, lavandaria", "cave, porão", "varanda, sacada", "entrada, hall",
  "hóspedes, visitas", "crianças, miúdos", "teto, tecto", "secretária, escrivaninha", "traseira,
  trás, fundos", "esquerdo, esquerda", "direito, direita"]
implied:
  lâmpada, candeeiro, abajur, luminária, lustre, plafon, foco, spot, arandela, refletor, led: luz,
    iluminação
  rega, irrigação, aspersor: rega, irrigação, aspersor, água, relva, grama, jardim
  aquecedor, radiador, caldeira: aquecimento
  cafeteira, café: cafeteira, café, máquina
  entrada, frente: entrada, frente, principal, rua
  sala: estar
  ac, split: ar, condicionado
definitions:
  - (?:quando|se) eu (?:digo|disser|falo|falar) (?P<name>[^,:]+)[,:](?P<meaning>.*)
  - (?P<name>.+?) (?:significa|quer dizer|é|são)\b(?P<meaning>.*)
