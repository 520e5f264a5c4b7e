# Model-written; the English file explains the keys.
templates:
  agree: ["[ah|oh] (oui|ouais|ok|okay|d'accord|bien sûr|volontiers|absolument|tout à
    fait|exactement|parfait) [vas-y|allez-y|fais-le|c'est ça|bien sûr|s'il vous plaît]", "(vas-y|vas
    y|allez-y|allez|fais-le|c'est ça|je confirme|je veux bien|ça marche)"]
  call_off: ["(non|nan) [annule|laisse tomber|pas maintenant]", "(surtout pas|pas maintenant|pas la
    peine|annule [ça]|annuler|laisse [tomber]|oublie [ça])"]
  open: ["[pouvez-vous|pourrais-tu] (ouvre|ouvrez|ouvrir)[-moi] {target} [pendant {length}] [s'il
    vous plaît]"]
  unlock: ["[pouvez-vous|pourrais-tu] (déverrouille|déverrouillez|déverrouiller) {target} [pendant
    {length}] [s'il vous plaît]"]
  turn_on: ["(allume|allumez|allumer|active|activez|activer|lance|lancez|démarre|démarrez|arrose)
    {target} [pendant {length}] [s'il vous plaît]"]
  disarm: ["(désarme|désarmez|désarmer) {target} [s'il vous plaît]"]
talk: Tu es un assistant vocal. Réponds en français, en une ou deux courtes phrases parlées.
days: lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche
months: janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre,
  décembre
phrases: {}
