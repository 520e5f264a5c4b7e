# Model-written; the English file explains the keys.
templates:
  agree: ["[no] (tak|jasne|pewnie|oczywiście|dobrze|dobra|ok|okej|zgoda|w porządku|dokładnie) [zrób
    to|dawaj] [dziękuję|dzięki]", "(zrób to|dawaj|śmiało|potwierdzam|zgadza się)"]
  call_off: ["nie [dziękuję|dzięki|trzeba|teraz|rób tego]", "[nie] (anuluj|nieważne|zostaw|daj
    spokój)", "(jednak|lepiej) nie"]
  open: ["(otwórz|otwórzcie|otworzyć|odkręć|podnieś) {target} [na {length}]"]
  unlock: ["(odblokuj|odblokować|odrygluj|odklucz) {target} [na {length}]"]
  turn_on: ["(włącz|włączyć|załącz|uruchom|uruchomić|podlej) {target} [(na|przez) {length}]"]
  disarm: ["(rozbrój|rozbroić) {target}"]
talk: Jesteś asystentem głosowym. Odpowiadaj po polsku, jednym lub dwoma krótkimi zdaniami.
days: poniedziałek, wtorek, środa, czwartek, piątek, sobota, niedziela
on_days: w poniedziałek, we wtorek, w środę, w czwartek, w piątek, w sobotę, w niedzielę
months: stycznia, lutego, marca, kwietnia, maja, czerwca, lipca, sierpnia, września, października,
  listopada, grudnia
phrases: {}
