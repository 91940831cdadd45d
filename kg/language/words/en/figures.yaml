# The words around a number, by what they do to it. A phrase is spelt as its tokens, in lower case
# and with a space between each: n/a is `n / a`.

before:
  about: ["+ / -", about, abt, an estimate of, an estimated, app, appr, approx, approximately,
    apprx, appx, aprox, apx, around, c, ca, cca, circa, est, est at, estimate, estimate of,
    estimated, estimated at, estimated to be, estimates, in the neighborhood of,
    in the neighbourhood of, in the order of, in the range of, in the region of, in the vicinity of,
    likely, maybe, more or less, most likely, of the order of, on the order of, perhaps, possibly,
    presumably, probably, roughly, round about, some, something like, somewhere, somewhere around,
    "~", "±"]
  nearly: [a bit less than, a bit under, a little fewer than, a little less than, a little under,
    almost, approaching, close on, close to, just below, just fewer than, just less than,
    just short of, just shy of, just under, nearly, nigh on, not quite, slightly below,
    slightly fewer than, slightly less than, slightly under, very nearly]
  at_least: [">", "> =", a bit more than, a bit over, a little more than, a little over,
    a minimum of, above, as few as, as little as, as low as, at a minimum, at least, at minimum,
    at the least, at the very least, atleast, considerably more than, exceeded, exceeding, exceeds,
    far more than, greater than, higher than, in excess of, just above, just more than, just over,
    little over, many more than, min, minimum, minimum of, more than, much more than, no fewer than,
    no less than, not fewer than, not less than, not under, over, significantly more than,
    slightly above, slightly more than, slightly over, somewhat more than, somewhat over, upward of,
    upwards of, well above, well in excess of, well over, "≥"]
  at_most: ["<", "< =", a maximum of, as high as, as large as, as many as, as much as, at maximum,
    at most, at the most, at the very most, below, considerably less than, far fewer than,
    far less than, fewer than, less than, lower than, max, maximum, maximum of, much less than,
    no greater than, no higher than, no more than, not above, not exceeding, not more than,
    not over, somewhat fewer than, somewhat less than, under, up to, upto, well below, well under,
    "≤"]
  at_best: [at best]
  neutral: ["=", a further, a mere, a total of, allegedly, altogether, an additional, an average of,
    another, anywhere, claimed, confirmed, exactly, fully, in all, in total, initially, just,
    literally, merely, official, officially, on average, only, overall, precisely, range, ranges,
    ranging, reported, reportedly, supposedly, total, total of, totaling, totalling, varies,
    variously, vary, varying]

after:
  about: ["- ish", "- odd", "- some", "?", about, approx, approx total, approximate,
    approximate figure, approximate total, approximated, approximately, appx, aprox, at a guess, ca,
    circa, est, est total, estimate, estimated, estimated figure, estimated total, give or take,
    ish, more or less, odd, or so, or thereabouts, rough estimate, roughly, thereabouts, "~"]
  at_least: ["+", "+ +", "- plus", and above, and beyond, and climbing, and counting, and more,
    and others, and over, and rising, and up, and upwards, at a minimum, at least, at minimum,
    at the least, at the very least, if not more, likely higher, likely many more, likely more,
    likely much higher, lower bound, lower limit, maybe more, min, minimum, minimum estimate,
    or above, or greater, or higher, or more, or over, or upwards, perhaps more, plus,
    possibly higher, possibly many more, possibly more, probably higher, probably many more,
    probably more, probably much higher]
  at_most: [and below, and under, at maximum, at most, at the most, at the outside,
    at the very most, if not fewer, if not less, max, maximum, maximum estimate, or below, or fewer,
    or less, or lower, or under, tops, upper bound, upper limit]
  at_best: [at best]

# Each with what it divides by.
rates: {daily: day, weekly: week, monthly: month, hourly: hour, nightly: night, yearly: year,
  annual: year, daily average: day, weekly average: week, monthly average: month,
  hourly average: hour, nightly average: night, yearly average: year, annual average: year,
  annually: year, per annum: year, per capita: person, per head: person, on each side: side,
  each side: side, a side: side}
currencies: {"$": dollars, "£": pounds sterling, "€": euros, "₹": rupees, "us $": US dollars,
  usd: US dollars}
# The basic reading lacks these. ¥ is the yen or the yuan, so it stays a unit of its own.
more currencies: {"¥": "¥", "₽": roubles, "₩": won, "₺": Turkish lira, "₴": hryvnias, "₦": naira,
  "₪": shekels, zł: zlotys, chf: CHF, rs: rupees}
# These show a sum of money, but give a figure no unit. Yuan is also a dynasty, and CAD a disease.
currency names: [cny, dollar, dollars, eur, euro, euros, gbp, inr, jpy, nzd, pesos, php, rmb,
  roubles, rupee, rupees, yen, "₱"]
plus or minus: ["+ / -", give or take, plus or minus, "±"]
range openers: [between, between the two extremes of, from]
range links: ["-", "- -", "- to -", ". .", ". . .", through, to, "~", "…"]

# What a source calls the interval around its best estimate, and that interval's ends.
interval names: [bounds, ci, confidence interval, confidence limits, credibility interval,
  credible interval, cri, estimated range, hdi, hpd, interquartile range, interval, iqr,
  likely range, pi, plausible range, prediction interval, range, ranging, ui, uncertainty,
  uncertainty bounds, uncertainty interval, uncertainty range]
interval ends: [high, high estimate, low, low estimate, lower, lower bound, max, maximum, min,
  minimum, upper, upper bound]

# A measure with one of these in its name can be negative, as can any in one of these units.
signed measures: [altitude, anomaly, balance, change, changes, correlation, deficit, deviation,
  difference, earnings, effect, elevation, excess, gain, growth, increase, inflation, latitude,
  longitude, margin, net, profit, profits, return, surplus, swing, temperature, trend]
signed units: [degrees, degrees celsius, degrees fahrenheit, dollars, euros, percent,
  percentage points, pounds sterling, rupees, US dollars]

unknown: ["# n / a", "-", "- -", "- - -", ". .", ". . .", "?", an undetermined, an unknown,
  an unspecified, disputed, incomplete, indeterminate, n / a, n / d, n / k, na, nan, nd, no data,
  no estimate, no estimates, no exact figures, no figure, no figures, no information, no record,
  no records, no reliable data, no reliable estimates, no reliable figures, no report,
  not applicable, not available, not counted, not determined, not disclosed, not given, not known,
  not recorded, not reported, not specified, not stated, not yet determined, not yet known, null,
  see above, see aftermath, see article, see below, see casualties, see note, see notes, see text,
  tba, tbc, tbd, to be determined, unavailable, uncertain, unclear, unconfirmed, uncounted,
  undetermined, undisclosed, undocumented, unk, unkn, unknown, unrecorded, unreported, unspecified,
  unstated, "~ unknown", "…"]

# What a statistical office prints for a number that it will not give. The basic reading lacks these.
withheld: [confidential, redacted, suppressed, unreliable, withheld]

# A subject and a state, perhaps after a word for exact: precise figures unavailable.
unknown in parts:
  exact: [exact, precise, total]
  subjects: [number, numbers, figure, figures, data, total, toll, casualties, losses]
  states: [unknown, not known, unavailable, not available, uncertain, unclear]

# Quantities with no bounds.
vague: [a considerable, a good many, a great, a great many, a high, a huge, a large, a lot,
  a majority, a minority, a number, a significant, a small, a substantial, a vast, all, almost no,
  almost none, annihilated, catastrophic, considerable, countless, devastating, enormous, entire,
  extensive, few, few if any, few or none, few to none, fewer, great, hardly any, heavier, heavy,
  high, higher, huge, innumerable, insignificant, large, larger, light, lighter, limited, little,
  little to none, lots, low, lower, majority, many, massive, medium, minimal, minor, moderate, most,
  multiple, nearly none, negligible, next to none, none or few, not many, numerous, plenty,
  practically none, serious, severe, significant, slight, small, smaller, some, substantial,
  the entire, the majority, the whole, total annihilation, untold, vast, virtually no,
  virtually none, whole]
degrees: [apparently, comparatively, extremely, fairly, far, likely, much, possibly, presumably,
  presumed, probably, quite, rather, relatively, reportedly, somewhat, very]

# All that follows one of these is about the figure, whatever numbers it holds.
remark openers: [according to, among them, among whom, as of, as per, chiefly, excl, excludes,
  excluding, inc, incl, includes, including, mainly, mostly, not counting, not including, of them,
  of these, of which, of whom]

# In brackets, these bring in another figure for the same thing.
rival openers: ["-", actually, as few as, as high as, as low as, as many as, but, later, likely,
  maybe, or, other sources, others, perhaps, possibly, probably, revised, some say, some sources,
  to, up to]
comparing: [fewer, fold, greater, higher, larger, least, less, lower, max, maximum, min, minimum,
  minus, more, most, negative, smaller, times, upward, upwards]

# Beside a number, these may make it other than it seems.
changing: [about, above, ad, almost, am, apiece, approx, approximately, around, bc, bce, below,
  between, but, ce, ceiling, circa, cubed, decrease, dot, down, drop, each, either, every, extra,
  fall, grand, gross, highest, if, increase, likely, lowest, maybe, myriad, myriads, nd, nearly,
  never, no, nor, not, odd, onward, onwards, over, per, percentage, perhaps, plus, pm, point,
  possibly, probably, rd, rise, roughly, short, something, squared, st, th, than, too, under,
  unless, up, upper, worst]

# Each shows that the number before it is of people. All are in nouns.yaml or measures.yaml too.
of people: [captured, casualties, children, civilians, dead, deaths, died, fatalities, inhabitants,
  injured, injuries, killed, lives, losses, man, marines, men, missing, people, person, personnel,
  persons, pows, prisoners, refugees, residents, sailors, soldier, soldiers, survivors, troops,
  victims, women, wounded]

# These are told from a suffix even with no space before them.
initials: [kia, mia, pow, pows, wia]

# These add to the subgroups of nouns.yaml.
subgroups:
  plurals: {baby: babies, boy: boys, child: children, civilian: civilians, crewman: crewmen,
    doctor: doctors, firefighter: firefighters, foreigner: foreigners, general: generals,
    girl: girls, infant: infants, journalist: journalists, marine: marines, nurse: nurses,
    officer: officers, passenger: passengers, policeman: policemen, sailor: sailors,
    student: students, teenager: teenagers, tourist: tourists, woman: women, worker: workers}
  # The others are a part only where the measure's unit is people: 900 workers are all the laid off.
  of any count: [babies, boys, children, civilians, foreigners, generals, girls, infants, minors,
    officers, teenagers, women]
  # Each noun of a pair is a subgroup, but together they are everyone.
  everyone: [cavalry and infantry, crew and passengers]

# In a subject's kind or name, these tell whether its killed are all of its dead. Fighting outranks
# a disaster, as in Operation Desert Storm.
events:
  disasters: [avalanche, bushfire, cyclone, derailment, drought, earthquake, epidemic, eruption,
    famine, flood, flooding, heatwave, hurricane, landslide, mudslide, pandemic, quake, shipwreck,
    stampede, tornado, tsunami, typhoon, wildfire]
  disasters in names: [accident, blizzard, cholera, collapse, crash, disaster, explosion, fever, fire,
    flu, heat, hunger, influenza, outbreak, plague, smog, storm, wreck]
  fighting: [action, ambush, assault, attack, battle, bombardment, bombing, campaign, combat,
    conflict, engagement, expedition, front, invasion, offensive, operation, raid, rebellion, revolt,
    siege, skirmish, theater, theatre, uprising, war]

# After a number these are known not to scale it, as are the nouns of nouns.yaml, and any word with
# one of the endings.
plain words: [active, adult, alive, allied, among, at, before, by, cases, dead, direct, during,
  elderly, enemy, female, foreign, for, friendly, from, government, heavy, human, ill, in, indirect,
  inside, large, light, local, lost, male, medium, military, naval, new, of, old, on, other,
  outright, own, present, rebel, regular, sick, small, strong, sunk, total, votes, war, were, who,
  with, young]
plain endings: [ed, ing, ly, ments, tions]

# A claim's id rests on the basic reading, which the lists above govern: a word added to them moves
# ids. Add a new word here, in any language, under the English that the reader already knows.
in english:
  lakh: [lac, lacs]
