# Model-written.
de: [ja, nein, stopp, weiter, Licht an, mach das Licht aus, wie spät ist es, schließ den Rollladen,
  stell einen Timer auf fünf Minuten, ist die Haustür abgeschlossen]
es: [sí, "no", para, siguiente, enciende la luz, apaga el ventilador, qué hora es, sube el volumen,
  pon un temporizador de cinco minutos, está cerrada la puerta]
fr: [oui, non, arrête, suivant, allume la lumière, ferme les volets, quelle heure est-il, monte le son,
  mets un minuteur de cinq minutes, la porte est-elle fermée]
it: [sì, "no", basta, avanti, accendi la luce, spegni il ventilatore, che ore sono, alza il volume,
  imposta un timer di cinque minuti, la porta è chiusa]
nl: [ja, nee, stop, volgende, licht aan, doe de lamp uit, hoe laat is het, sluit de gordijnen,
  zet een timer voor vijf minuten, is de voordeur op slot]
pl: [tak, nie, stop, dalej, włącz światło, wyłącz wentylator, która godzina, zamknij rolety,
  ustaw minutnik na pięć minut, czy drzwi są zamknięte]
pt: [sim, não, pare, próxima, acende a luz, desliga o ventilador, que horas são, aumenta o volume,
  põe um temporizador de cinco minutos, a porta está fechada]
ru: [да, нет, стоп, дальше, включи свет, выключи вентилятор, который час, закрой шторы,
  поставь таймер на пять минут, дверь закрыта]
sv: [ja, nej, stopp, nästa, tänd lampan, stäng av fläkten, vad är klockan, höj volymen,
  sätt en timer på fem minuter, är dörren låst]
