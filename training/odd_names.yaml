# What people call their devices in any language, and the syllables of invented names.
brands: >-
  Hue, Ikea, Tradfri, Shelly, Sonoff, Tuya, Aqara, Govee, Nanoleaf, Wiz, Lifx, Tapo, Kasa, Eve, Meross,
  Zigbee, Xiaomi, Philips, Bosch, Samsung, LG, Dyson, Somfy, Velux, Nuki, Yale, Tado, Nest, Daikin,
  Gardena, Miele, Sonos, Denon, Roborock, Dreame, Eufy, Fritz, Osram, Ledvance, Switchbot, Netatmo, WLED, ESP
pets: >-
  Sparky, Bob, Rosie, Dobby, Wall-E, Alfred, Hugo, Berta, Big Bertha, Luna, Fred, Gizmo, Otto, Robbie, R2D2,
  Dusty, Shaun, Nemo, Olaf, Pixel, Moon, Blue Whale, Old Faithful, Kevin, Gustav, Pepe, Zosia, Misha, Greta
models: 1, 2, 3, Pro, Mini, Plus, Max, One, S7, X1, E27, 4K, 300, II
onsets: b, br, d, f, fl, g, gr, h, j, k, kl, l, m, n, p, r, s, sk, st, t, tr, v, z
rhymes: a, e, i, o, u, an, el, ix, or, um, y, ino, ar
