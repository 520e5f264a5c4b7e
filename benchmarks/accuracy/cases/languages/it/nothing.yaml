# Model-labelled.
tests:
  - context_device: soggiorno
    sentences:
      - come si fa ad aprire il cancello senza telecomando
      - Stamattina ho sbloccato il portone e poi me ne sono dimenticato
      - Non aprire il cancello a nessuno
      - Chissà chi ha aperto il portone ieri sera
      - Apri il cancello appena arriva il corriere
      - [Senti aprimi un secondo il cancello, "No, lascia stare"]
      - Sblocca la porta della cantina
      - Guai a te se spegni il modem
      - Accendi il forno
      - Quel lampadario era di mia nonna
      - Chi ha scritto I promessi sposi?
