# What things and places are called. Model-written; the English file explains the keys.
endings: a, e, i, o, u, y, ów, om, em, ami, ach, ego, ej, ym, im, ych, ich, c, t, z, nk, nc, ark,
  arc
compounds: no
words:
  fillers: w, we, na, do, z, ze, od, przy, nad, pod, przed, obok, koło, u, dla, po, mój, moja, moje,
    moją, mojej, mojego, moim, moich, nasz, nasza, nasze, naszej, naszym, naszego, ten, ta, tę, tą,
    te, tego, tej, tym, mi, nam, urządzenie, urządzenia, tylko, numer, nr, aktualna, strony, stronie,
    jakiś, jakaś, jakieś, niektóre
  asides: główny, górny, sufit, duży, inteligentny, smart, automatyczny, elektryczny
  and: i, oraz, &, a także, plus
  all: wszystkie, wszystkich, każdy, każde, każdą, każdym, oba, obie, obu, obydwa, obydwie, cały,
    całe, całą, całym, całej, wszędzie, cały dom, całym domu, całego domu, całe mieszkanie, całym
    mieszkaniu
  everything: wszystko, cokolwiek, coś
  here: tu, tutaj, tym pokoju, ten pokój, tym pomieszczeniu, u mnie
  pronouns: to, go, ją, je, jego, jej, ich, nim, niej, ten, tę, te, tamten, tamto, tamtą, tam
  other: inny, inna, inne, inną, pozostałe, pozostałych, reszta, resztę
  bulbs: lampa, żarówka
  then: potem, następnie, później, i, a potem, oraz, także, na koniec
  plurals: światła, świateł, światełka, lampy, lamp, lampki, lampek, żarówki, ledy, halogeny,
    kinkiety, rolety, rolet, żaluzje, zasłony, zasłon, firanki, okiennice, okna, okien, zamki,
    bramy, gniazdka, wentylatory, grzejniki, kaloryfery, termostaty, głośniki, telewizory, zawory,
    zraszacze
  rooms: strych, poddasze, piwnica, szopa, garaż, kuchnia, spiżarnia, sypialnia, łazienka, toaleta,
    biuro, gabinet, salon, jadalnia, przedpokój, korytarz, hol, wiatrołap, schody, garderoba,
    pralnia, kotłownia, warsztat, siłownia, ganek, ganku, weranda, taras, balkon, ogród, podjazd,
    gościnny
  upstairs: góra, piętro
  downstairs: dół, dole, parter
  inside: wewnątrz, środku, wewnętrzny, dom, mieszkanie
  outside: zewnątrz, zewnętrzny, dwór
  outdoors: ogród, ogródek, podwórko, trawnik, taras, patio, balkon, ganek, weranda, podjazd
  openings: drzwi, brama, furtka, zamek, zawór, szlaban, rygiel, elektrozaczep, domofon, otwórz
  shading: roleta, żaluzja, zasłona, firanka, kotara, markiza, plisa, okiennica, ekran
  heating: ogrzewanie, grzanie, grzejnik, kaloryfer
  cooling: klimatyzacja, klimatyzator, klima
  shopping: zakupy, kupić, kupienia, sklep, spożywcze
  tasks: zadania, zrobienia, obowiązki, sprawy, przypomnienia
kinds: {light: "światło, świetle, świateł, oświetlenie | lampa, lampka, lampek, światełko, żarówka,
  jasność, kolor", switch: "| przełącznik, włącznik, gniazdko, wtyczka", switch.outlet: "gniazdko,
  wtyczka", input_boolean: "| przełącznik, tryb", fan: "wentylator | wentylacja, nawiew, prędkość,
  obroty", cover: "| pozycja", cover.: "| roleta, żaluzja, zasłona, okno", cover.awning: markiza,
  cover.blind: "żaluzja | roleta, plisa, zasłona, okno", cover.curtain: "zasłona | roleta, żaluzja,
  okno", cover.shade: "roleta | żaluzja, plisa, zasłona, okno", cover.shutter: "roleta | okiennica,
  żaluzja, zasłona, okno", cover.window: okno, cover.door: drzwi, cover.garage: "garaż, brama
  | drzwi", cover.gate: "brama | wjazdowa", valve: zawór, valve.: "| woda, kran",
  valve.water: "| woda, kran", valve.gas: "| gaz", lock: zamek, lock.: "| drzwi",
  climate: "termostat, ogrzewanie | temperatura, stopnie, grzanie, grzejnik, kaloryfer, klima,
  klimatyzacja, chłodzenie", water_heater: "bojler | podgrzewacz, terma, ciepła, woda",
  humidifier: "nawilżacz | wilgotność, powietrze", media_player: "| muzyka, muzyczny, piosenka,
  utwór, dźwięk, głośność, odtwarzacz, radio", media_player.: "| telewizor, głośnik, wieża, film",
  media_player.tv: "telewizor | film, serial, odcinek", media_player.speaker: "głośnik | wieża",
  media_player.receiver: "amplituner, wzmacniacz | głośnik, wieża", vacuum: "odkurzacz | robot,
  robocik, sprzątający, odkurzający, sprzątanie, podłoga, dywan", lawn_mower: "kosiarka | robot,
  koszący, trawnik, trawa", scene: "| scena, tryb", script: "| skrypt, tryb",
  automation: "| automatyzacja", button: "| przycisk", siren: syrena, alarm_control_panel: "alarm
  | system, ochrona", todo: lista, calendar: "kalendarz | terminarz, plan", weather: "pogoda,
  prognoza | temperatura, dwór, zewnątrz, wilgotność, wiatr", sensor: "| czujnik, poziom",
  sensor.temperature: "temperatura | stopnie", sensor.humidity: wilgotność, sensor.battery: "bateria
  | akumulator", sensor.power: "moc | prąd, energia, zużycie, pobór", sensor.energy: "energia
  | prąd, zużycie", sensor.water: "woda | licznik, zużycie", sensor.carbon_dioxide: "co2
  | powietrze, jakość", binary_sensor: "| czujnik", binary_sensor.door: drzwi,
  binary_sensor.garage_door: "garaż, brama", binary_sensor.window: okno, binary_sensor.motion: "ruch
  | obecność", binary_sensor.occupancy: obecność, binary_sensor.moisture: "zalanie | wyciek, woda",
  binary_sensor.smoke: "dym | pożar"}
appliances: {coffee: "kawa, ekspres", washer: pralka, dryer: suszarka, dishwasher: zmywarka,
  car: "samochód, auto", valve: "zraszacz, nawadnianie, podlewanie", tv: telewizor}
synonyms: ["1, pierwszy", "2, drugi", "3, trzeci", "światło, świetle, świateł, oświetlenie", "lampa,
  lampka, lampce, lampek", "okno, okien, okienko", "zamek, zamka", "gniazdko, gniazdo, wtyczka,
  kontakt", "telewizor, telewizja, tv, telewizorek", "wentylator, wiatrak, wiatraczek", "głośnik,
  głośniczek", "rzutnik, projektor", "zasłona, firanka, kotara", "grzejnik, kaloryfer",
  "klimatyzacja, klimatyzator, klima", "odkurzacz, roomba, rumba", "ekspres, kawa", "pralka,
  pralce", "lodówka, lodówce", "samochód, auto", "kuchnia, kuchenny", "salon, dzienny", "biuro,
  gabinet", "przedpokój, korytarz, hol", "toaleta, ubikacja, wc", "strych, poddasze", "ogród,
  ogródek, ogródku", "ganek, ganku", "podjazd, podjeździe", "stół, stole", "dzieci, dziecka",
  "goście, gościnny", "wejściowe, frontowe, przednie", "tylne, tył", "okap, wyciąg"]
implied:
  lampa, lampka, żyrandol, kinkiet, plafon, halogen, reflektor, led, girlanda, podświetlenie:
    światło, świetle, świateł, oświetlenie
  zraszacz, nawadnianie, podlewanie: zraszacz, nawadnianie, podlewanie, woda, trawnik, ogród
  salon, sypialnia, gościnny: pokój
  grzejnik, kaloryfer, farelka, podłogówka: ogrzewanie
definitions:
  - (?:gdy|kiedy|jeśli|jeżeli|jak) (?:powiem|mówię) (?P<name>[^,:]+)[,:](?:\sto\b)?(?P<meaning>.*)
  - (?P<name>.+?) (?:oznacza|to znaczy|znaczy|to jest|to są|to)\b(?P<meaning>.*)
