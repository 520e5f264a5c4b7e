# Model-labelled.
tests:
  - context_device: wohnzimmer
    sentences:
      - Wie kriegt man eigentlich die Haustür auf
      - Gestern hat Jonas die Haustür aufgeschlossen und den Schlüssel stecken lassen
      - Schließ auf keinen Fall die Haustür auf
      - Mach das Garagentor auf, wenn Oma kommt
      - [Sperr mir doch mal fix die Haustür auf, "Nee, lass mal"]
      - Schließ den Gartenschuppen auf
      - Lass die Gefriertruhe bitte an
      - Mach das Licht im Keller an
      - Die Kaffeemaschine müsste mal wieder entkalkt werden
      - Meine Schwester schaltet nie den Fernseher aus
      - Wie viele Einwohner hat Leipzig?
