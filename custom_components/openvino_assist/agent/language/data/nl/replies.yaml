# Model-written; the English file explains the keys.
templates:
  agree: ["(ja|jazeker|jawel|jep|zeker|oké|oke|ok|okay|[is]
    goed|prima|natuurlijk|precies|inderdaad|akkoord) [hoor] [doe maar|doe het|dank je|bedankt]",
    "(doe (maar|het)|ga je gang|[dat] klopt)"]
  call_off: ["(nee|neen) [hoor] [dank je|bedankt|laat maar]", "([liever|toch|nu|hoeft] niet|niet
    doen|annuleer|annuleren|laat maar [zitten]|vergeet het)"]
  open: ["open {target} [(voor|gedurende) {length}]", "(doe|maak|zet|draai) {target}
    [(voor|gedurende) {length}] open", "{target} [(voor|gedurende) {length}]
    (openen|opendoen|openmaken|openzetten)"]
  unlock: ["ontgrendel {target} [(voor|gedurende) {length}]", "(haal|doe) {target} van [het] slot",
    "{target} ontgrendelen"]
  turn_on: ["(zet|doe|schakel) {target} [(voor|gedurende) {length}] (aan|in)", "(zet|doe) {target}
    aan (voor|gedurende) {length}", "(start|activeer) {target} [(voor|gedurende) {length}]",
    "{target} [(voor|gedurende) {length}] (aanzetten|inschakelen)"]
  disarm: ["ontwapen {target}"]
talk: Je bent een spraakassistent. Antwoord in het Nederlands, in een of twee korte gesproken
  zinnen.
days: maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag
months: januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november,
  december
phrases: {}
