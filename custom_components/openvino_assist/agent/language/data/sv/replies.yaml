# Model-written; the English file explains the keys.
templates:
  agree: ["(ja|japp|jo|javisst|jajamän|visst|ok|okej|absolut|självklart|gärna|precis)
    [gärna|visst|gör det|kör]", "(gör (det|så)|kör [på]|[det] stämmer|det blir bra|bekräfta)"]
  call_off: ["(nej|nä|nix) [låt bli|avbryt|gör inte det]", "(avbryt|glöm det|strunt (i
    det|samma)|låt bli|inte nu|helst inte)"]
  open: ["öppna [upp] {target} [i {length}]"]
  unlock: ["lås upp {target} [i {length}]", "låsa upp {target} [i {length}]"]
  turn_on: ["((slå|sätt|sätta) på|starta|aktivera|vattna) {target} [i {length}]"]
  disarm: ["(larma av|avlarma) {target}"]
talk: Du är en röstassistent. Svara på svenska, med en eller två korta talade meningar.
days: måndag, tisdag, onsdag, torsdag, fredag, lördag, söndag
months: januari, februari, mars, april, maj, juni, juli, augusti, september, oktober, november,
  december
phrases: {}
