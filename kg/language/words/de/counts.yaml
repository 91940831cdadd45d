# German words around a figure in an infobox. The keys are those of ../en/counts.yaml.

authority:
  before: [laut, nach angaben, nach, gemäß]
  after: [angaben, angabe, schätzung, schätzungen, quellen]
total: [insgesamt, gesamt]
neutral: [und, oder, von, zwischen, etwa, an, genommen, geraten, wurden, ca]
everyone: [mann, menschen, personen]
most: [soldaten]
fates of things: [zerstört, versenkt, beschädigt, abgeschossen]
prepositions: [aus, bei, mit]
and: [und, sowie]
or: [oder]
including: [davon, darunter, einschließlich]
before a year: [im, seit, ende, anfang]
civilians: [zivilisten, zivilpersonen]
arms of service: [heer, marine, luftwaffe, infanterie, kavallerie]
supporters: [unterstützt von, unterstützt durch, unterstützung]
last parts of things: [schiff, schiffe, boot, boote, flugzeug, flugzeuge, panzer, geschütz,
  geschütze, kreuzer, fahrzeuge, träger, kanonen, divisionen, hubschrauber, geschützen, panzern,
  flugzeugen, schiffen, booten, fahrzeugen]
excluding: [ohne]
qualifiers: [weitere, andere, schwer, leicht, direkt, indirekt, später, einsatzbereit]
circumstances: [am, im, an, auf, durch, während, vor, beim]
last parts of people: [truppen, soldaten, besatzung, besatzungen, männer, leute, infanterie, reiter,
  schützen, kämpfer, mitglieder, isten]
phases: [anfangs, zu beginn, zunächst]
remarks: [überwiegend, hauptsächlich, meist, siehe]
doubtful: [je, pro, hälfte]
formations: [armee, heeresgruppe, korps, flotte]
other quantities: [viele, zahlreiche, mehrere, einige, ebenso viele, unbekannte, hunderte, tausende]
ships: [schiffe, linienschiffe, fregatten, galeeren, kreuzer, zerstörer]
