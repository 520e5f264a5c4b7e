# What things and places are called. Model-written; the English file explains the keys.
# A compound loses more of "lås", "kran" or "larm" than the word does, so those are listed whole.
endings: a, e, n, s, m, et, ar, er, or
plural_endings: lampor, orna, arna, erna, gardiner, persienner, markiser, dorrar, portar, flaktar,
  slingor, fonstren, lasen, ljusen, uttagen, elementen, spotlights
compounds: yes
words:
  fillers: en, ett, den, det, de, min, mitt, mina, vår, vårt, våra, i, på, till, för, från, av, vid,
    med, hos, över, under, bredvid, där, n, s, a, e, enhet, enheten, enheter, bara, sida, sidan,
    nummer, aktuell, aktuella,
    någon, något, några
  asides: huvud, tak, stor, smart
  and: och, &, samt, plus
  all: alla, all, samtliga, varje, båda, bägge, överallt, hela, hela huset, i huset, hela hemmet,
    hela lägenheten, alla rum
  everything: allt, allting, alltihop
  here: här, här inne, härinne, det här rummet, detta rum, i rummet
  pronouns: den, det, dem, dom, denna, detta, dessa, den här, det här, de här
  other: den andra, det andra, de andra, övriga, resten
  theirs: hans, hennes, deras
  bulbs: lampa
  then: sedan, sen, och, därefter, efter det, också, till sist, slutligen
  rooms: källare, förråd, skjul, garage, carport, kök, skafferi, sovrum, badrum, toalett, barnrum,
    gästrum, kontor, arbetsrum, vardagsrum, allrum, matsal, hall, korridor, trappa, tvättstuga,
    gillestuga, verkstad, bastu, uterum, växthus, veranda, altan, uteplats, balkong, trädgård,
    uppfart
  upstairs: uppe, övre, övervåning, ovanvåning, våning, plan
  downstairs: nere, nedre, nedervåning, undervåning, bottenvåning, våning, plan
  inside: inne, inomhus
  outside: ute, utomhus, utanför
  outdoors: trädgård, gård, gräsmatta, altan, uteplats, terrass, veranda, balkong, uppfart, fasad
  openings: dörr, port, grind, lås, dörrlås, portlås, grindlås, ellås, kodlås, ventil, kran,
    huvudkran, vattenkran, utekran, öppnare, bom
  shading: persienn, gardin, rullgardin, markis, jalusi, solskydd, duk
  heating: värme, element, radiator
  cooling: ac, luftkonditionering, kyla
  shopping: inköp, inköpslista, handla, handlingslista, köpa, matvaror
  tasks: uppgift, att göra, sysslor, påminnelse
kinds: {light: "ljus, belysning, lyse | lampa, glödlampa, ljusstyrka, färg", switch: "| brytare,
  strömbrytare, uttag, kontakt", switch.outlet: "uttag, kontakt", input_boolean: "| brytare, läge",
  fan: "fläkt | ventilation, hastighet", cover: "| position", cover.: "| persienn, gardin,
  rullgardin, jalusi, fönster", cover.awning: "markis | solskydd", cover.blind: "persienn
  | rullgardin, gardin, jalusi, solskydd, fönster", cover.curtain: "gardin | persienn, rullgardin,
  draperi, fönster", cover.shade: "rullgardin | gardin, persienn, solskydd, fönster",
  cover.shutter: "jalusi | persienn, rullgardin, gardin, fönster", cover.window: "fönster,
  fönstret", cover.door: dörr, cover.garage: "garage, port | dörr", cover.gate: "grind | port",
  valve: "ventil | kran, huvudkran, vattenkran, flöde", valve.: "| vatten", valve.water: "| vatten",
  valve.gas: "| gas", lock: "lås | dörrlås", lock.: "| dörr", climate: "termostat, värme
  | temperatur, grader, element, värmepump, uppvärmning, kyla, klimat, ac, luftkonditionering",
  water_heater: "varmvattenberedare, beredare | varmvatten, panna", humidifier: "luftfuktare
  | luftfuktighet", media_player: "| musik, låt, spår, ljud, volym, spelare, uppspelning, radio",
  media_player.: "| tv, högtalare, stereo, film", media_player.tv: "tv | film, serie, avsnitt",
  media_player.speaker: "högtalare | stereo", media_player.receiver: "förstärkare | högtalare,
  stereo", vacuum: "dammsugare | robot, städrobot, städare, städning, golv, matta",
  lawn_mower: "gräsklippare, klippare | robot, gräs, gräsmatta", scene: "| scen, läge",
  script: "| skript, rutin, läge", automation: "| automatisering", button: "| knapp", siren: siren,
  alarm_control_panel: "larm | huslarm, hemlarm, inbrottslarm, säkerhet, system, hus", todo: lista,
  calendar: "kalender | schema, almanacka", weather: "väder, vädret, prognos | temperatur, ute,
  luftfuktighet", sensor: "| sensor, givare, nivå", sensor.temperature: "temperatur | grader",
  sensor.humidity: "luftfuktighet, fuktighet | fukt", sensor.battery: "batteri | laddning",
  sensor.power: "effekt | el, ström, energi, förbrukning", sensor.energy: "energi | el, ström,
  förbrukning", sensor.water: "vatten | mätare, förbrukning", sensor.carbon_dioxide: "koldioxid
  | luft, kvalitet", binary_sensor: "| sensor, givare", binary_sensor.door: dörr,
  binary_sensor.garage_door: "garage, port", binary_sensor.window: "fönster, fönstret",
  binary_sensor.motion: "rörelse | närvaro", binary_sensor.occupancy: närvaro,
  binary_sensor.moisture: "läcka, läckage | vatten", binary_sensor.smoke: "rök | brand,
  brandvarnare"}
appliances: {coffee: "kaffe, bryggare", washer: tvättmaskin, dryer: "torktumlare, torkskåp",
  dishwasher: diskmaskin, car: "bil, elbil, laddbox", valve: "bevattning, vattenspridare", tv: teve}
synonyms: ["1, första", "2, andra", "3, tredje", "tv, tvn, teve, dumburk", "ljus, belysning, lyse",
  "uttag, eluttag, kontakt, stickkontakt, plugg", "spot, spottar, spotlight", "element, radiator",
  "ac, luftkonditionering", "dammsugare, roomba", "kaffebryggare, kaffemaskin, kaffekokare,
  bryggare, espressomaskin", "torktumlare, tumlare", "bil, elbil", "ytterdörr, entrédörr, framdörr",
  "hall, entré, farstu, korridor", "toalett, toa, toan, wc", "kontor, arbetsrum", "altan, uteplats,
  terrass, veranda", "fönster, fönstret", "liten, lilla", "vänster, vänstra", "höger, högra"]
implied:
  lampa, spot, spottar, slinga, plafond, ljusstake, kristallkrona, julstjärna, strålkastare, led:
    ljus, belysning, lyse, lampa
  bevattning, vattenspridare, sprinkler: bevattning, vattenspridare, vatten, gräsmatta, trädgård
  element, radiator, värmepump: värme
  kaffebryggare, kaffemaskin: kaffe
definitions:
  - (?:när|om) jag säger (?P<name>[^,:]+)[,:](?:\sså\b)?(?P<meaning>.*)
  - med (?P<name>.+?) menar jag\b(?P<meaning>.*)
  - (?P<name>.+?) (?:betyder|innebär|är)\b(?P<meaning>.*)
