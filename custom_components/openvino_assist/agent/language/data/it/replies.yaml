# Model-written; the English file explains the keys.
templates:
  agree: ["(sì|si|ok|okay|certo|certamente|va
    bene|d'accordo|esatto|giusto|assolutamente|volentieri|perfetto) [certo|vai|fallo|procedi|dai]",
    "(vai [pure]|fallo|fai pure|procedi|dai|confermo)"]
  call_off: ["no [annulla|lascia stare|lascia perdere]", "(meglio di no|non ora|non
    farlo|annulla|lascia (stare|perdere)|non importa|[fa] niente)"]
  open: ["(apri|apra|aprite|aprire|aprimi|alza) {target} [per {length}]"]
  unlock: ["(sblocca|sblocchi|sbloccate|sbloccare) {target} [per {length}]"]
  turn_on: ["(accendi|accenda|accendere|attiva|attivare|avvia|avviare|fai partire|annaffia|irriga)
    {target} [per {length}]"]
  disarm: ["(disinserisci|disinserisca|disinserire|disarma|disarmare) {target}"]
talk: Sei un assistente vocale. Rispondi in italiano, con una o due brevi frasi parlate.
days: lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica
months: gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre,
  novembre, dicembre
phrases: {}
