# The phrases for each measure, in lower case. They are for reading tables and texts; the names that
# a claim file may use are the aliases in ontology/measures.yaml, which this file does not add to.
#
#   names         Each says the measure wherever it stands.
#   kinds         Each counts only some of it: the drowned are not all the dead.
#   in sentences  Each says it only in the right sentence: 300 fell.
#
# Each may be a plain list. English ones are parted by where they stand in a sentence:
#
#   nouns         After the figure or before it: 300 deaths, the toll was 300.
#   fates         After it: 300 were slain.
#   either        Both a noun and a fate.
#   deeds         Verbs that take those counted as their object: killing 40.
#   headings      In no sentence, where they would mean something else.

# Between measures that are counted together.
joiners: ["&", "+", ",", "/", and, and/or, or, plus]

measures:
  killed:
    names:
      either: [kia, killed, slain]
      nouns: [battle deaths, combat deaths]
      fates: [fallen, killed in action, killed in battle, killed in combat, killed outright]
    kinds:
      nouns: [executions, killings]
      fates: [beheaded, executed, hanged, massacred, murdered, put to death, put to the sword,
        shot dead, slaughtered]
    in sentences:
      fates: [cut down, fell]
      deeds: [executed, executing, kill, killed, killing, kills, massacred, massacring, murdered,
        murdering, shot dead, slaughtered, slaughtering, slaying, slew]
  died otherwise:
    names:
      nouns: [non-battle deaths, non-combat deaths]
      headings: [died otherwise, other deaths]
  dead:
    names:
      either: [dead, died]
      nouns: [death, death count, death toll, death tolls, deaths, fatal cases, fatal casualties,
        fatalities, fatality, loss of life]
      fates: [deceased, did not survive, lives lost, lost their lives, perished]
      headings: [fatal injuries, total dead, total deaths]
    kinds:
      nouns: [bodies, body count, burials, corpses, drownings]
      fates: [burned to death, committed suicide, crushed to death, died of wounds, drowned,
        electrocuted, fatally injured, fatally wounded, froze to death, mortally wounded, starved,
        suffocated, swept to their deaths]
      headings: [dow]
    in sentences:
      nouns: [life, lives, mortality, toll]
      fates: [among the dead, buried, die, drowning, dying, fatal, lives were lost,
        losing their lives, lost her life, lost his life, met their deaths, perish, perishing,
        succumbed]
      deeds: [buried, carried off, drowned, drowning, fatal to, lives of, wiped out, wiping out]
  wounded:
    names:
      either: [injured, wia, wounded]
      nouns: [injuries, injury]
      fates: [hurt, wounded in action]
    kinds:
      fates: [maimed, treated for injuries]
    in sentences:
      fates: [received injuries, suffered injuries, suffered wounds, sustained injuries]
      deeds: [hurting, injure, injured, injures, injuring, wound, wounded, wounding]
  missing:
    names:
      either: [mia, missing]
      nouns: [disappearances]
      fates: [disappeared, missing in action, unaccounted for, vanished]
    kinds:
      fates: [never found]
  captured:
    names:
      either: [captured, pow, pows, prisoner, prisoners, prisoners of war]
      nouns: [captives]
      fates: [became prisoners, capitulated, carried off as captives, fell into enemy hands,
        laid down their arms, made prisoner, made prisoners, marched into captivity, surrendered,
        taken alive, taken as prisoners, taken captive, taken into captivity, taken prisoner,
        taken prisoners]
    kinds:
      fates: [taken for ransom, taken hostage]
    in sentences:
      fates: [surrender, surrendering, taken]
      deeds: [capture, capture of, captured, capturing, surrender of, surrendered, took prisoner]
  casualties:
    names:
      either: [casualties]
      nouns: [casualty, loss, losses]
      headings: [total casualties, total losses, physical casualties]
    in sentences:
      fates: [became casualties, lost]
      deeds: [cost of, lose, loses, losing, lost]
  psychiatric cases:
    names:
      either: [psychiatric]
      nouns: [psychiatric cases, psychiatric casualties]
  casualties including psychiatric:
    names:
      headings: [casualties including psychiatric, casualties including psychiatric cases,
        casualties with psychiatric cases]
  strength:
    names:
      nouns: [manpower, strength]
      fates: [engaged, under arms]
      headings: [troops, forces, forces engaged, garrison, total strength]
    kinds:
      fates: [deployed, mobilised, mobilized]
    in sentences:
      fates: [fought, participated, served, strong, took part]
      deeds: [assembled, commanded, defended by, deployed, fielded, fielding, garrisoned by,
        held by, joined by, led, manned by, mobilised, mobilized, mustered, reinforced by,
        reinforced with, strengthened by]
  homeless:
    names:
      either: [homeless]
      fates: [lost their homes, without homes, without shelter]
  displaced:
    names:
      either: [displaced]
      fates: [internally displaced, uprooted]
    kinds:
      nouns: [refugees]
    in sentences:
      fates: [fled, flee]
      deeds: [displaced, displacement of, displacing]
  evacuated:
    names:
      nouns: [evacuees]
      fates: [evacuated]
    in sentences:
      fates: [evacuate]
      deeds: [evacuate, evacuated, evacuating, evacuation of]
  affected:
    names:
      fates: [affected, impacted]
    in sentences:
      deeds: [affected, affecting]
  infected:
    names:
      either: [infected]
      nouns: [infections]
      fates: [fell ill, fell sick, sickened]
    in sentences:
      nouns: [cases]
      fates: [contracted]
      deeds: [infected, infecting, sickened, sickening]
  sick:
    names:
      fates: [sick]
    in sentences:
      fates: [ill]
  hospitalised:
    names:
      nouns: [hospitalisations, hospitalizations]
      fates: [hospitalised, hospitalized]
  rescued:
    names:
      fates: [rescued]
    in sentences:
      deeds: [rescued, rescuing]
  deserted:
    names:
      nouns: [deserters, desertions]
      fates: [deserted]
    in sentences:
      fates: [desert]
  emigrated:
    names:
      nouns: [emigrants, emigration]
      fates: [emigrated]
    in sentences:
      fates: [emigrate]
  deported:
    names:
      fates: [deported]
    kinds:
      fates: [expelled]
    in sentences:
      deeds: [deported, deporting, expelled]
  arrested:
    names:
      nouns: [arrests]
      fates: [arrested]
    kinds:
      fates: [detained, imprisoned, interned]
    in sentences:
      deeds: [arrested, arresting]
  survivors:
    names:
      nouns: [survivors]
      fates: [survived]
  population:
    names:
      nouns: [population, populations]
    in sentences:
      nouns: [inhabitants]
  escaped:
    names:
      headings: [escaped]
