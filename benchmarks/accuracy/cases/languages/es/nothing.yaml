# Model-labelled.
tests:
  - context_device: salon
    sentences:
      - cómo se abre la puerta del garaje desde fuera
      - Anoche alguien intentó abrir la puerta principal
      - Ni se te ocurra abrir la puerta principal
      - Mi madre siempre me dice abre la puerta del garaje
      - Desbloquea la puerta principal si viene el fontanero
      - [Ábreme un momentito la puerta del garaje, "No, déjalo"]
      - Abre el trastero
      - No apagues la nevera
      - Enciende la chimenea
      - La aspiradora hace un ruido rarísimo últimamente
      - ¿Cuánto tarda en cocerse un huevo?
