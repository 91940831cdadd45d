# The words in which tables are headed, in lower case. Measures and parties have their own files.
# A word only suggests what a column is. Its values must bear that out.

# These say nothing of what is counted.
filler: [aggregate, all, amount, approx, approximate, approximately, bound, count, counts, data,
  est, estimate, estimated, estimates, figure, figures, freq, frequency, human, men, "n", no, num,
  number, numbers, numeric, obs, overall, people, personnel, persons, quantity, range, soldiers,
  sum, the, tot, total, totals, val, value, values]
total: [aggregate, all, combined, overall, subtotal, sum, total, totals]
prepositions: [after, among, at, before, by, due, during, for, from, in, of, on, to, with, without]

short forms: {bat: battle, bd: battle deaths, bdead: battle deaths, bdeaths: battle deaths,
  cas: casualties, civ: civilian, civs: civilians, fat: fatalities, inj: injured,
  ncumul: cumulative, nkill: killed, nwound: wounded, pop: population, popn: population,
  popul: population, ppl: people, str: strength}

# Beside words for dates, counts and names, a program may glue these on: countyid, totdeaths.
glued: [abb, abbr, all, ccode, civilian, code, estimate, final, fip, id, military, num, number,
  population, range, rate, today, tot, total, version]
glued measures: [dead, deaths, fatal, killed]

bounds:
  low: [bot, lb, lci, lcl, lo, low, lower, lowest, lwr, min, minimum]
  high: [hi, hig, high, higher, highest, max, maximum, ub, uci, ucl, upper, uppr, upr]
  best: [bes, best, central, likely, mean, median, mid, middle, midpoint]

# Whether each figure takes in the earlier ones.
running:
  "yes": [accumulated, cum, cumul, cumulative, running total, so far, to date]
  "no": [annual, daily, in month, in week, in year, monthly, new, weekly, yearly]
# These are counted at a date, so they may rise for ever and be no running total.
stocks: [population, populations, pop, inhabitants, residents, strength, troops, forces, stock,
  inhabitant, resident, troop, force, active, current, currently]

# Beside a measure, these make another measure; they name no party.
qualifiers: [accidental, actual, annual, battle, claimed, combat, confirmed, critical, cumulative,
  daily, direct, disease, dow, economic, effective, excess, expected, fatally, final, financial,
  indirect, initial, insured, irrecoverable, material, minor, monthly, mortally, new, non,
  nonbattle, noncombat, other, peak, presumed, probable, property, reported, serious, seriously,
  severe, severely, slight, slightly, suspected, unconfirmed, unknown, weekly, yearly]
estimate: [claim, count, est, estimate, figure]
estimators: [government, media, official, organiser, organisers, organizer, organizers, police,
  press, un, unofficial]
# Whoever gives a count, and is never counted.
reporters: [official, unofficial]

# From here on, words are in the singular.

# What is counted, beside the measures and nouns of the other files.
counted: [aboard, accident, admission, affected, applicant, arrest, arrival, arson, assault, birth,
  burglary, case, confirmed, crash, crashe, crime, discharged, disembarked, displacement, divorce,
  drowning, embarked, emigrant, event, execution, homicide, hospitalised, hospitalization,
  hospitalized, idp, immigrant, incident, infection, inneed, kill, killing, larceny, lynching,
  marriage, murder, occurrence, offence, offense, kidnapping, overdose, patient, positive, rape,
  reached, recovered, recoverie, robbery, seeker, shooting, stateless, suicide, target, targeted,
  test, theft, toll, vaccinated, vaccination, victim]
# Beside the causes of death in prose, a table of one of these has only some of a place's dead.
causes: [cancer, covid, dengue, drowning, ebola, homicide, measles, murder, overdose, suicide,
  terrorism, traffic, tuberculosis]
# What else a column may measure.
quantities: [capita, consumption, density, emission, expectancy, expenditure, export, gdp, growth,
  import, incidence, income, index, life, mortality, output, prevalence, price, production,
  revenue, sale, score, spending, temperature, wage, weight, yield]
money: [cost, damage]
# Measured on a scale, and never counted.
dimensions: [area, depth, distance, duration, elevation, height, hour, hr, km, length, mag,
  magnitude, mile, minute, mn, pressure, sec, second, speed, width, wind, hrs, kms, yrs]
# Worked out from the column beside them.
derived: [average, avg, change, diff, difference, error, increase, ma, rolling, rounded, sd, se,
  smoothed, std, stderr, variance]
# Numbers that name, place or class a row.
codes: [accuracy, age, category, ccode, cd, class, code, coordinate, decimal, description, eventid,
  exist, fid, fip, fips, flag, geoid, gid, grade, gwno, gwnoa, gwnob, gwnoloc, id, ids, iso, iso2,
  iso3, iso3c, key, lat, latitude, level, lng, loc, lon, long, longitude, objectid, order, page,
  pcode, prec, precision, rank, ranking, ref, rowname, seq, source, status, type, uid, version, zip]
numbering: [index, item, no, nr, num, number, row]

subject: [accident, action, attack, battle, campaign, case, conflict, engagement, entity, event,
  incident, massacre, name, operation, ship, siege, subject, title, war]
disasters: [avalanche, cyclone, disaster, drought, earthquake, epidemic, eruption, famine, flood,
  hurricane, landslide, outbreak, pandemic, storm, tornado, tsunami, typhoon, volcano, wildfire]
party: [allegiance, belligerent, combatant, faction, nationality, party, side]
roles: [actor, attacker, defender, loser, perpetrator, victor, winner]
# Whom the row's side fought. The figures are not theirs.
foes: [adversary, enemy, opponent]
party or place: [army, branch, country, force, group, nation, power, regiment, service, state, unit]
# Beside a battle or a war, one of these is who fought, and its dead are not all the dead.
forces: [army, battalion, branch, brigade, corp, division, fleet, force, regiment, service, ship,
  squadron, unit]
places:
  local: [adm2, adm3, admin2, admin3, area, borough, city, commune, county, district, hamlet,
    locality, location, municipality, parish, place, placename, settlement, subdistrict, town,
    village, ward, zone]
  state: [adm1, admin1, canton, department, geography, governorate, oblast, prefecture, province,
    state, territory]
  country: [adm0, countrie, country, geo, nation]
  region: [continent, region, subregion]
# Where people came from or went, and not where they were counted. A coo is a country of origin.
origins: [birth, citizenship, contributing, coo, origin, sending]
other places: [destination, parent]
# One of these, with a row for each date, is what its figures are about.
institutions: [camp, clinic, corp, division, facility, hospital, mine, prison, school, site,
  station]
# Each value of such a column takes only a part of a count.
breakdowns: [age, caste, cause, disease, ethnic, ethnicity, gender, manner, race, racial, severity,
  sex]
subgroups: [female, females, fmle, male, males, men, mle, rural, sex_fmle, sex_mle, urban, women]
# Before a measure in a title, these say who is counted. The police of "police deaths" may be killers.
statuses: [civilian, military]
titled parts: [adolescent, adult, child, children, cyclist, elderly, firefighter, indigenous,
  infant, journalist, maternal, migrant, neonatal, pedestrian, prison, refugee, slave, worker, youth]
# Beside a country's figure for a year, so does each value of one of these.
kinds: [crime, half, hazard, intent, mechanism, offence, offense, pathogen, religion, residence,
  season, topic, victim, violence, weapon]
# Such a column sorts rows, and does not name them.
sorts: [category, class, classification, cluster, kind, sector, status, subtype, type]
# In a column, these make each figure a part of its count.
certainty: [confirmed, possible, presumed, probable, suspected, unconfirmed]
# Where such a column varies, the figures beside it are not all of one kind.
conditions: [coverage, frequency, multiplier, period, projection, scenario, variant]
# Beside a cell with one of these, a figure is not the plain count for its date.
other counts: [forecast, incomplete, partial, projected, projection, rolling, ytd]

dates:
  whole: [date, datetime, period, season, time, timepoint, timestamp, when]
  year: [decade, iyear, year, yr, yyyy]
  quarter: [qtr, quarter]
  month: [imonth, mo, mm, mnth, mon, month]
  week: [week, wk]
  day: [day, dd, dy, iday]
fiscal: [fiscal, fy]
# Years that are so headed are not those of the common calendar.
other calendars: [ago, ah, bp, bs, buddhist, hijri, islamic, jalali, persian, regnal]
ends of periods:
  start: [beg, began, begin, beginning, commencing, from, st, start, started, starting, strt]
  end: [end, ended, ending, finish, through, thru, to, until]
weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
# With no start beside it, such a date is that of a total so far.
up to: [last, latest, through, thru, to, until]
counted on: [asof, update, updated]
# Beside a word for a date, these say that it is the figures' own.
own dates: [approx, approximate, calendar, census, century, data, estimate, estimated, financial,
  fiscal, fought, frame, full, gregorian, label, local, lost, main, occurred, occurrence, onset,
  range, record, recorded, reference, report, reported, reporting, span, stamp, struck, sunk, survey]
other dates: [accessed, independence, birth, born, built, created, creation, downloaded, edition,
  entered, entry, exported, extracted, founded, generated, made, modified, publication, published,
  release, retrieved, source, submitted, version]

fields:
  source: [author, authority, citation, datasource, historian, ref, reference, researcher, scholar,
    source, sourcename]
  note: [comment, note, remark]
  unit: [unit]
  locator: [locator, page]
  measure: [indicator, indicatorname, measure, measurename, metric, serie, seriesname, statistic,
    subjectdescriptor, variable]

# After the measure in a title or a file's name, these leave it as it is.
of the table: [according, across, and, as, at, backup, between, breakdown, census, censuses, chart,
  clean, cleaned, combined, compared, complete, copy, csv, current, data, database, dataset,
  development, each, every, evolution, export, file, final, formatted, full, global, historic,
  historical, history, incurred, input, interpolated, latest, list, long, merged, milestone, narrow,
  national, occurring, output, processed, raw, recorded, registered, report, reported, sample,
  selected, serie, sheet, since, size, stat, statistic, suffered, summary, sustained, table, tidy,
  timeline, timeserie, toll, trend, updated, version, wide, wiki, wikipedia, world, worldwide]

# A file whose name starts so was never given one.
unnamed: [book, pasted, untitled]

# In a cell.
not given: [not known, not specified, not stated, unknown, unspecified]
ditto: ["\"", ditto, do., ibid, ibid., idem, "“", "”", "〃"]
ongoing: ["-7", continuing, current, now, ongoing, present]
yes or no: ["yes", "no", "true", "false", "y", "n"]
no value: ["#n/a", ":", n.a., n/a, na, nan, "null"]
short qualifiers: {more: more than, less: less than, fewer: fewer than, "+": at least,
  min: at least, minimum: at least, max: at most, maximum: at most, estimate: about, best guess: about,
  best estimate: about, lower bound: at least, upper bound: at most,
  estimated: about, approximate: about, exact: "", exactly: "", "=": ""}

# The letters that flag a figure, where A is a normal one; Eurostat's and the OECD's codes for units.
observation flags: {a: "", b: break in series, c: confidential, d: definition differs,
  e: estimated, f: forecast, i: imputed, "n": not significant, p: provisional, r: revised,
  s: estimated, u: low reliability, z: not applicable}
unit codes: {NR: number, PER: persons, THS: thousands, THS_PER: thousands, PC: "%", RT: rate,
  P_THAB: "per 1,000 inhabitants", P_HTHAB: "per 100,000 inhabitants",
  P_MHAB: per million inhabitants, NBR: number, THND_PER: thousands, MLN_PER: millions,
  100000PER: "per 100,000 persons", 1000HAB: "per 1,000 inhabitants",
  100000HAB: "per 100,000 inhabitants", 1000000HAB: per million inhabitants}

# In brackets, these are the unit of a column.
units: [pounds, kilograms, tons, tonnes, feet, metres, kilometres, miles, hectares, acres, minutes,
  hours, days, weeks, months, years, ships]
