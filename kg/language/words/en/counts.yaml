# The words around a figure in an infobox, in lower case. The words for measures are in
# measures.yaml, and those for who or what is counted in nouns.yaml.

# Each says whose figure it is: `Japanese claim`, `according to Ash`.
authority:
  after: [account, accounts, assessment, claim, claimed, claims, consensus, count, data, est,
    estimate, estimates, estimation, estimations, figure, figures, historians, historiography,
    intelligence, book, record, records, report, reports, research, source, sources, statement,
    statistics, study, version, admits, admitted, acknowledged, says, survey, tally, scholars,
    researchers]
  before: [according to, acc. to, acc., as per, per, claimed by, estimated by, reported by,
    confirmed by, "source:", as claimed by, as reported by, as estimated by, as stated by]
  # After the name of an enemy, or beside others who count, each is an authority too.
  speakers: [army, navy, air force, military, government, police, command, rebels, opposition]
  governments: [government, authorities, officials, organisers, organizers, activists, media]
  # A body with one of these in its name has men of its own to lose.
  armed: [defence, defense, interior, internal]
  # A label with one of these names one who counts, not one who is counted.
  bodies: [agency, amnesty, commission, committee, ministry, observatory, ocha, ohchr, sohr,
    united nations, red cross, human rights, official, officially, unofficial, modern, ancient,
    university, institute, bbc, cnn, reuters, news, appian, arrian, ctesias, diodorus, froissart,
    herodotus, josephus, livy, orosius, plutarch, polybius, procopius, tacitus, thucydides,
    xenophon, chronicle, chronicles, chroniclers, tradition, contemporary, medieval, traditional]

total: [total, totals, in total, in all, overall, altogether, combined, all causes, entire force,
  entire army, entire garrison, whole force, whole army, entire siege, entire campaign,
  entire battle, entire war, whole campaign, whole war]
grand total: [grand total, both sides]
both sides: [both sides, either side, each side]
only: [only, alone]
# Each adds nothing to what a figure counts.
neutral: [a, an, and, the, of, or, were, was, are, is, been, had, have, to, from, between, vary,
  varies, confirmed, reported, estimated, estimate, estimates, est, approx, approximately, about,
  around, c, ca, number, numbers, human, strong, in action, some, with, respectively, suffered,
  lost, range, ranges, ranging, another, be, believed, thought, said, reportedly, allegedly, only,
  plus, found, counted, known, verified, documented, recorded, identified, totaling, totalling,
  numbering, it, all, taken, being, officially, also, so]
# Each has this meaning at the end of a figure's words.
short for: {taken: captured, fatal: dead, suicides: committed suicide}
articles: [a, an, the]
# Each counts all who were there.
everyone: [men, man, troops, personnel, people, persons, person, manpower, all ranks, effectives,
  combatants, forces, individuals, lives, force, all arms]
# Each counts all, unless others are counted beside them.
most: [soldiers, soldier, military, servicemen, warriors, fighters, militants, victims, insurgents,
  rebels, military personnel]
# Each names a measure, or only says who was killed.
those who: [prisoner, prisoners, prisoners of war, pow, pows, captives, refugees, deserters,
  evacuees]
civilians: [civilian, civilians, non-combatants, noncombatants]
# As a heading, each lies within the party of the heading above it.
arms of service: [army, navy, air force, marines, marine corps, coast guard, national guard, ground,
  land, naval, air, infantry, cavalry, artillery, police, militia, regulars, sailors, officers]
# A heading with one of these has no people under it.
material: [material, materiel, matériel, equipment]
fates of things: [destroyed, damaged, sunk, sank, shot down, downed, scuttled, disabled, burned,
  burnt, knocked out, wrecked, grounded, beached, abandoned, written off, crippled, operational,
  recovered, crashed, collapsed, demolished, flooded]
# These are measured, not counted.
dimensions: [km, kilometres, kilometers, mi, miles, sq, square, percent]
# With one of these in a field, its fighters may be aircraft.
aircraft: [aircraft, bombers, bomber, planes, airplanes, aeroplanes, helicopters]
# What is counted is named before any of these.
prepositions: [in, on, at, from, of, by, with, during, for, under, aboard, including, near]
# As a preposition does, each opens words that say where, when or how.
circumstances: [after, before, while, due, because, outside, inside, within, among, against, across,
  throughout, until, since, off, along, through, following, as, without]
causes: [from, of, by, due, because]
# Two figures that differ in one of these are rivals.
certainties: [confirmed, estimated, reported, verified, documented, counted, claimed]
# After `90 wounded,` each counts more of the wounded.
degrees: [serious, seriously, severe, severely, critical, critically, slight, slightly, minor,
  suspected, unconfirmed, probable, possible]
# Each narrows a figure, and does nothing else to it.
qualifiers: [direct, directly, indirect, indirectly, seriously, serious, severely, severe, slightly,
  slight, lightly, minor, critically, critical, gravely, badly, mortally, non-fatal, nonfatal,
  battle, non-battle, combat, non-combat, noncombat, operational, irrecoverable, irretrievable,
  sanitary, other, others, more, further, additional, afterwards, subsequently, eventually,
  originally, immediate, immediately, suspected, probable, possible, presumed, feared, unspecified,
  unidentified, alone, present, available, effective, active, involved, committed, fought, fighting,
  served, mounted, dismounted, armed, unarmed, foreign, local, allied, friendly, regular, irregular,
  average, maximum, minimum, height, start, end, nominal, actual, disease, illness, accident,
  accidents, accidental, friendly fire, wounds, suicide, paroled, released, exchanged, first,
  second, third, last, merchant, serviceable, observed, supported, projected, crossed, took part,
  participated, lab-confirmed, enlisted, actually, on paper, paper, mobilized, mobilised, deployed,
  unconfirmed]
# Beside the forces of nouns.yaml, each may be in the name of all that a side brought.
formations: [fleet, squadron, front, group]
# An army brings these, and its men are counted with it.
train: [guns, cannons, artillery, pieces, howitzers, mortars, machineguns, wagons, elephants, horses,
  camels, towers, catapults]
# Soldiers who are listed beside these are not all the men, since these have crews.
ships: [ships, warships, vessels, frigates, galleys, galleons, triremes, sloops, brigs, schooners,
  corvettes, gunboats, ironclads, battleships, cruisers, destroyers, carriers]
# A word that ends in one of these is for people.
last parts of people: [men, eers, ists, knechts]
# In the field of an attack's dead, these are no aircraft.
attackers: [bomber, bombers]
phases: [initial, initially, phase, peak, first day, second day, third day, at the start,
  at the time, at start, beginning, offensive, final, later, attempt, stage, finally, onset, outset,
  invasion, start of, end of, outbreak]

# Between two figures.
and: [and, plus, "&", "+", as well as, in addition to, along with]
or: [or, possibly, perhaps]
then: [rising to, increasing to, increased to, growing to, later, reinforced to, reduced to,
  falling to, reinforced by, then]
# After `and`, each opens a count that has no number.
other quantities: [many, several, some, numerous, more, others, a few, a number, a similar number,
  a large number, an unknown number, unknown, as many, dozens, scores, hundreds, thousands]
# A line that opens with one of these is a figure in words, and no heading.
shares: [most, all, almost, nearly, entire, the entire, whole, half, many, several, some, numerous,
  various, few, a few, hundreds, thousands, heavy, unknown, the rest, remainder]
out of: [out of, of, from a total of, of the, out of the, out of some, of a total of,
  out of a total of, from a force of, of a force of]
including: [including, incl, inc, includes, included, of which, of whom, of these, of them,
  among them, comprising, consisting of, made up of, with, inclusive of, carrying]
# After a figure, each makes it some of the one before.
of them: [of them, of these, of which, of whom]
excluding: [excluding, excl, excludes, not including, not counting, exclusive of]
remarks: [mostly, mainly, chiefly, most of them, see, many of them, primarily, largely, but,
  although, though, present for duty, fit for duty, much, significantly, considerably, not all,
  half of them, combined with, together with, oob, order of battle]
as of: [as of]
# In brackets, neither kind makes a part of the figure.
comments: [deadliest, costliest, bloodiest, is, are, outnumbering, outnumbered, was, were]
of the whole: [all, all aboard, all on board, presumed, presumed dead, later released,
  later exchanged, later paroled, disputed, unconfirmed, unverified, exaggerated,
  probably exaggerated, likely exaggerated, alleged, uncertain, doubtful, debated, incomplete,
  confirmed by name, by name]
# Each is the title of a list, and says nothing of its figures.
contents: [details, breakdown, full list, see list, summary, more, show, expand, see more,
  more details, list]
ages: [age, aged, ages]
before a year: [a, the, in, since, by, until, till, during, early, late, mid, before, after, spring,
  summer, autumn, winter, post, pre]
# With one of these left over, a figure may not be the count that it seems.
doubtful: [each, per, every, daily, times, than, fewer, less, percent, not, never, half, ratio,
  all but, as many, except, twice, ci, confidence interval, margin]
none: [no, without]
denials: [not, never, than]
# Those to whom this happened may be no casualties.
other fates: [fled, hiding, flee, remaining, left, escaped]

# In a list of combatants, those after these are not on the field.
supporters: [supported by, support, diplomatic support, material support, arms suppliers,
  alleged support, co-belligerent, co-belligerents]
