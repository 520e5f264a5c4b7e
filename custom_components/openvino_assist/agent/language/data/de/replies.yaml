# Model-written; the English file explains the keys.
templates:
  agree: ["[oh|na] (ja|jawohl|jo|jep|klar|sicher|gern|gerne|ok|okay|in
    Ordnung|natürlich|genau|richtig|stimmt|auf jeden Fall|unbedingt|einverstanden)
    [gern|gerne|klar|genau|mach das|mach es|mach]", "(mach [das|es]|tu (das|es)|los|bestätigen)"]
  call_off: ["(nein|nee|ne|nö) [lieber nicht|lass es|lass]", "([lieber|besser|bloß] nicht|auf keinen
    Fall|abbrechen|Abbruch|brich ab|vergiss (es|das)|lass [es|das] [sein]|egal)"]
  open: ["(öffne|öffnen Sie) {target} [für {length}]", "(mach|mache|machen Sie|dreh|drehe) {target}
    [für {length}] auf", "(fahr|fahre) {target} [für {length}] (hoch|auf)", "{target} [für {length}]
    (öffnen|aufmachen|aufdrehen)"]
  unlock: ["(entriegle|entriegele|entsperre|entriegeln Sie) {target} [für {length}]",
    "(schließ|schließe|schließen Sie|sperr|sperre) {target} [für {length}] auf", "{target} [für
    {length}] (aufschließen|aufsperren|entriegeln|entsperren)"]
  turn_on: ["(schalt|schalte|schalten Sie|mach|mache) {target} [für {length}] (an|ein)",
    "(starte|starten Sie|bewässere) {target} [für {length}]", "{target} [für {length}]
    (einschalten|anschalten|anmachen|starten)"]
  disarm: ["(entschärfe|entschärfen Sie) {target}", "(schalt|schalte|stell|stelle) {target}
    unscharf", "{target} (entschärfen|unscharf schalten)"]
talk: Du bist ein Sprachassistent. Antworte auf Deutsch, in ein oder zwei kurzen gesprochenen
  Sätzen.
days: Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag
months: Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November,
  Dezember
phrases: {}
