# German words for who and what is counted. The keys are those of ../en/nouns.yaml.

people:
  others: [mann, soldaten, zivilisten, menschen, personen, offiziere, reiter, infanterie,
    kavallerie, matrosen, kämpfer, infanteristen, kinder, frauen, polizisten, täter, attentäter,
    söldner, ritter, milizionäre, freiwillige, krieger, generäle, passagiere, zivilist, soldat,
    fußvolk, fußsoldaten, berittene, landsknechte, gewappnete, knechte, bauern, legionäre, hopliten,
    husaren, dragoner, kosaken, seeleute, rebellen, aufständische, partisanen, einwohner,
    unteroffiziere, mannschaften, offizier, miliz, milizen, artilleristen, kavalleristen]
equipment: [panzer, flugzeuge, geschütze, kanonen, schiffe, zerstörer, kreuzer, schlachtschiffe,
  schlachtschiff, flugzeugträger, u-boote, fahrzeuge, pferde, divisionen, brigaden, bataillone,
  armeen, sturmgeschütze, linienschiffe, fregatten, fahnen, standarten, galeeren, regimenter,
  schwadronen, korps, mörser, häuser, legion, legionen, kohorten, maschinengewehre]
