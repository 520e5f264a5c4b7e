# Portuguese values. Written by a language model; ../en/values.yaml explains the format.
decimal_mark: ","
clocks:
  m: <h> (<oclock>) (e) <m>
  -m: <h> (<oclock>) menos <m>, <m> para|pra|pras (as|a|o) <h>
  unclear: das <m> para|pra|pras (as|a|o) <h>
words:
  articles: um, uma
  and: e
  point: vírgula, ponto
  minus: menos
  suffixes: º
  final: últim*
  out_of: de, em
  links: de, do, da, o, mais, uns, umas, cerca de
  vague: alguns, algumas, poucos, poucas, pouco, vários, entre, exceto, não, final do, fim do
  idioms: por cento, pelo|ao|ou menos, boa noite|tarde, mais tarde
  unsure: segunda, quarta, quinta, sexta, diário, diária
  oclock: hora, horas, h, hs, em ponto
  at: às, à, das, pelas
  "on": dia
  for: durante, por
  in: em, daqui (a), dentro de, após
  back: há, faz
  ago: atrás
  hence: mais tarde, a partir de agora|hoje
  before: antes
  after: depois, após
  through: a, até (a|ao), ao
tables:
  numbers: {12: dúzia, 14: quatorze, 100: cento, 1e6: milhão|milhões, 1e9: bilhão|bilhões}
  fractions: {1/2: meio|meia|metade, 1/3: terço|terços, 1/4: quarto|quartos}
  levels: {100: máxim*|alto|alta|total, 50: médio|média, 25: baix*, 1: mínim*}
  durations: {1: segundo|segundos|seg, 60: minutos|minutinhos, 3600: horas, 86400: dias,
    604800: semanas}
  lengths: {60: minuto, 3600: hora, 86400: dia, 604800: semana}
  hours: {12: meio-dia, 24: meia-noite}
  halves: {am: [am|a.m, da madrugada], pm: pm|p.m}
  months: {1: janeiro, 2: fevereiro, 3: março, 4: abril, 5: maio, 6: junho, 7: julho, 8: agosto,
    9: setembro, 10: outubro, 11: novembro, 12: dezembro}
  moments: {now: agora, 0: hoje, 1: amanhã, 2: depois de amanhã, -1: ontem, -2: anteontem,
    morning: manhã|manhãs|madrugada|cedo, afternoon: tarde|tardes, night: noite|noites,
    this: este|esta|neste|nesta|deste|desta|esse|essa|nesse|nessa, week: semana|semanas,
    every: cada|todo|toda|todos-os|todas-as, next: [próxim*|seguinte*, que vem],
    last: passad*|últim*, weekend: fim|final de semana, month: mês|meses, year: ano|anos,
    daily: [diári*|diariamente, cada|todo|todos-os dia*], weekends: fins|finais de semana,
    weekdays: (todo|todos-os) dia* útil|úteis|de-semana|da-semana, every week: semanal|semanalmente,
    every month: mensal|mensalmente, every year: anual|anualmente, mon: segunda (feira),
    tue: terça (feira), wed: quarta (feira), thu: quinta (feira), fri: sexta (feira), sat: sábado,
    sun: domingo, every mon: segundas (feiras), every tue: terças (feiras), every sat: sábados,
    every wed: quartas (feiras), every thu: quintas (feiras), every fri: sextas (feiras),
    every sun: domingos, sunrise: [nascer do sol, amanhecer, sol nascer],
    sunset: [pôr do sol, anoitecer|entardecer, sol se pôr|puser], 12-24: véspera de Natal,
    12-25: Natal, 12-31: [passagem|véspera de ano (novo), réveillon], 1-1: Ano Novo,
    2-14: São Valentim, 10-31: Halloween}
  whites: {1900: vela, 2700: quente*, 4000: neutr*|frio|fria|frias, 6500: luz do dia}
  colors: {white: branc*, red: vermelh*|encarnad*, darkred: vermelho escuro, orange: laranja*,
    yellow: amarel*, gold: dourad*, green: verde*, lightgreen: verde claro, darkgreen: verde escuro,
    lime: (verde) lima|limão, turquoise: turquesa, cyan: ciano, blue: azul|azuis, purple: rox*,
    lightblue: azul claro, darkblue: azul escuro|marinho, violet: violeta|lilás, pink: rosa*,
    lavender: lavanda, brown: castanh*|marrom, gray: cinz*}
  modes: {heat: calor|quente|aquec*|aquecimento, cool: frio|arrefecimento|refrigeração|resfriar,
    heat_cool: quente (e) frio, auto: automátic*, dry: seco|secar|desumidifica*, fan_only: ventila*,
    eco: económic*|economia, away: ausente|fora, comfort: conforto, home: casa,
    sleep: noite|dormir|sono|noturno, low: baix*|lent*, medium: médio|média,
    high: alto|alta|rápid*, "off": desligad*}
  units: {"%": [por cento, porcento], °: grau|graus, °C: centígrado*, mm: milímetro*, m: metro*,
    km: quilómetro*, in: polegada*, ft: pé|pés, yd: jarda*, mi: milha*, mg: miligrama*, oz: onça*,
    kg: quilo|quilos|quilograma*, lb: libra*, mL: mililitro*, L: litro*, m³: metro* cúbico*,
    gal: galão|galões, cup: chávena*|xícara*, fl. oz.: onça* líquida*, tbsp: colher* de sopa,
    tsp: colher* de chá, km/h: quilómetro* por hora, mph: milha* por hora, kn: nós,
    m/s: metro* por segundo, m²: metro* quadrado*, ft²: pé* quadrado*, kW: quilowatt*,
    kWh: quilowatt* hora, kcal: caloria*}
  operations: {plus: mais|e, minus: menos, times: [vezes, multiplicado por], power: elevado a,
    over: dividido|a-dividir por, percent: por cento, percent_of: "%|por-cento de",
    percent_off: "%|por-cento de desconto em|sobre", squared: (elevado) ao quadrado,
    cubed: (elevado) ao cubo, root: raiz (quadrada) (de), double: dobro de, half: metade de,
    third: (um) terço de, quarter: (um) quarto de, unknown: [raiz cúbica, seno|cosseno|logaritmo]}
