# Model-labelled.
tests:
  - context_device: salon
    sentences:
      - Comment on fait pour déverrouiller la porte d'entrée
      - C'est la voisine qui a ouvert le portail ce matin
      - N'ouvre surtout pas le portail
      - Pas la peine de déverrouiller la porte, j'ai mes clés
      - Déverrouille la porte d'entrée quand les enfants rentrent
      - [Tu m'ouvres le portail deux secondes s'te plaît, "Non, laisse tomber"]
      - Allume la pompe de la piscine
      - Faudrait qu'on change la box internet un de ces jours
      - Quand j'étais petit, mon père coupait le chauffage la nuit
      - Il est joli ce lampadaire
      - Raconte-moi une blague
