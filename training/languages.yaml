# For each language of the corpus: the articles, possessives and prepositions that stand before a name
# and are no part of it, and the sounds of hesitation.
en:
  leading: the a an my our your his her their all any every both of that this those these in on at to from for into by '
  hesitations: um uh er erm hmm ah
de:
  leading: >-
    der die das den dem des ein eine einen einem einer mein meine meinen meinem meiner unser unsere unseren
    unserem unserer alle allen sämtliche beide beiden im in ins auf aufs am an beim bei vom von zum zur zu für aus
  hesitations: äh ähm öh hm also
fr:
  leading: le la les l ' ’ un une des du de d mon ma mes notre nos tous toutes tout ce cette ces dans au aux à en sur pour
  hesitations: euh heu ben bah hum
es:
  leading: el la los las un una mi mis nuestro nuestra nuestros nuestras todos todas este esta ese esa en de del al a para por
  hesitations: eh em pues mmm este
it:
  leading: >-
    il lo la i gli le l ' ’ un uno una mio mia miei mie nostro nostra tutti tutte in nel nello nella nell nei
    di del dello della dell dei delle a al allo alla all ai sul sulla dal dalla per
  hesitations: ehm eh mmm cioè
nl:
  leading: de het ' t een mijn m n onze ons alle al beide die dat deze dit in op van bij naar voor aan uit
  hesitations: eh ehm uh uhm nou
pl:
  leading: w we na do z ze przy u dla mój moja moje moją moim mojej mojego nasz nasza nasze naszą naszym naszej wszystkie ten ta to tę te
  hesitations: yyy eee hmm no
pt:
  leading: o a os as um uma meu minha meus minhas nosso nossa todos todas no na nos nas em do da dos das de ao à para pra
  hesitations: hum ah eh hã tipo
sv:
  leading: en ett den det de min mitt mina vår vårt våra alla båda i på till från vid för ute inne
  hesitations: eh öh ehm hmm alltså
ru:
  leading: в во на у с со из для к по мой моя моё мои мою моей моём моем наш наша наши нашу нашей нашем все весь всю этот эту
  hesitations: э ээ эм ну мм
