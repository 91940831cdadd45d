"""What a table's data settles is read rightly, with no flag."""

from calendar import month_name
from datetime import timedelta

import pytest

from tests.tables.samples import DAILY, DAYS, PARTS, SO_FAR, TOWNS, rows, told

SCALED = {
    "(ten thousands)": "560,000",
    "(10,000 persons)": "560,000",
    "(10 000)": "560,000",
    "in tens of thousands": "560,000",
    "in hundreds of thousands": "5,600,000",
    "(100 million)": "5,600,000,000",
    "(100s)": "5,600",
    "(10k)": "560,000",
    "(bn)": "56,000,000,000",
    "(10 billion)": "560,000,000,000",
    "(100 billion)": "5,600,000,000,000",
    "in trillions": "56,000,000,000,000",
}
SCALED_IN_TITLES = {
    "Unit: 10 thousand persons": "560,000",
    "Unit: 1,000 persons": "56,000",
    "Hundreds of thousands of people": "5,600,000",
    "10,000 homes were lost": "56",
    "Hundreds of thousands of people fled": "56",
    "They resulted in tens of thousands of deaths": "56",
}
# Each table, and the claims that its first row must give.
SETTLED = {
    "one scale under a run of years": (
        "Deaths\nTown,2021,2022\n,Thousands,\nAsh,4,5\nElm,6,7",
        ["Ash|dead|4,000|2021", "Ash|dead|5,000|2022"],
    ),
    "one unit under a run of years": (
        "Deaths\nTown,2021,2022\n,Persons,\nAsh,4,5\nElm,6,7",
        ["Ash|dead|4|2021", "Ash|dead|5|2022"],
    ),
    "a minimum that is estimated": (
        "Town,Number Dead,Minimum Estimated Number of Missing\nAsh,2,9",
        ["Ash|dead|2", "Ash|missing|at least 9"],
    ),
    "a sex in a numbered label that never varies": (
        rows(
            "State,Sub_Group,Victims", ["Assam", "Bihar", "Goa", "Delhi"], "2. Female Victims", "6"
        ),
        ["Assam|2. Female Victims|Victims|6"],
    ),
    "a code with noughts before it": (
        "SUMLEV,NAME,POPESTIMATE2018\n040,Ohio,4887871\n040,Utah,737438",
        ["Ohio|population|4887871|2018"],
    ),
    "a series that says what is counted": (
        "Country,Year,Series,Value\nPeru,2005,Thefts reported,60\nPeru,2005,Bribes paid,10",
        ["Peru|Thefts reported|60|2005"],
    ),
    "a place again, with its coordinates": (
        'State,Location,Deaths\nOhio,"Ohio (40.19, -82.67)",4\nUtah,"Utah (39.32, -111.68)",9',
        ["Ohio|dead|4"],
    ),
    "rates in the title, and years in the headers": (
        '"Rates per 100,000"\nTown,Deaths 2012,Deaths 2014\nAsh,4.5,2.3\nElm,5.1,5.2',
        ["Ash|Deaths per 100,000|4.5|2012", "Ash|Deaths per 100,000|2.3|2014"],
    ),
    "an intensity before a toll that equals its total": (
        "Tsunami,Iida,Deaths,Total deaths\nAsh,1.5,5000,5000\nElm,2.5,1200,1200\nOak,1,900,900",
        ["Ash|dead|5000", "Ash|Total deaths (as headed)|5000"],
    ),
    **{
        f"a header with {said}": (f'Town,"Deaths {said}"\nAsh,56\nElm,7', [f"Ash|dead|{figure}"])
        for said, figure in SCALED.items()
    },
    **{
        f"a title with {said}": (
            f'"Floods; {said}"\nTown,Deaths\nAsh,56\nElm,7',
            [f"Ash|dead|{figure}"],
        )
        for said, figure in (SCALED | SCALED_IN_TITLES).items()
    },
    "ten thousand that make a rate": (
        'Town,"Deaths (10,000 population)"\nAsh,56',
        ["Ash|Deaths (10,000 population)|56"],
    ),
    "countries in their formal styles": (
        "Deaths\nYear,Russian Federation,Republic of Moldova,"
        '"Egypt, Arab Rep.",Iran (Islamic Republic of)\n1990,4,5,6,7',
        [
            "Russian Federation|dead|4|1990",
            "Republic of Moldova|dead|5|1990",
            "Egypt, Arab Rep.|dead|6|1990",
            "Iran (Islamic Republic of)|dead|7|1990",
        ],
    ),
    "the firsts of months, over more than a year": (
        rows(
            "Town,Date,Deaths",
            "Ash",
            [f"{(n + 3) % 12 + 1}/1/{1854 + (n + 3) // 12}" for n in range(14)],
            DAILY,
        ),
        [f"Ash|dead|{DAILY[0]}|April 1854"],
    ),
    "a no beside a yes": (
        "Town,Cases,Cases_Travel_Yes,Cases_Travel_No\nAsh,90,20,34\nElm,70,31,7",
        ["Ash|Cases|90", "Ash|Cases Travel Yes|20", "Ash|Cases Travel No|34"],
    ),
    "people, in short": ("Town,min_ppl_killed,max_ppl_killed\nAsh,8,10", ["Ash|killed|8–10"]),
    "an interval of 80%": (
        "Town,deaths,deaths_lo80,deaths_hi80\nAsh,50,40,60",
        ["Ash|dead|50 (80% CI 40 to 60)"],
    ),
    "a population in K": ("Town,population.K\nAsh,50\nElm,7", ["Ash|population|50,000"]),
    "a total population is the population": (
        "Country,Year,Total population\nPeru,1990,22000000",
        ["Peru|population|22000000|1990"],
    ),
    "a level that is too large for a class": (
        "State,income,poverty_level\nOhio,21746,786544\nUtah,29509,64245",
        ["Ohio|income|21746", "Ohio|poverty level|786544"],
    ),
    "kinds of event, beside a header that says what is counted": (
        rows(
            "Name,Individuals affected,Type of breach",
            TOWNS[:6],
            PARTS[0][:6],
            ["Theft", "Loss", "Theft, Loss"] * 2,
        ),
        ["Town A|Individuals affected|100"],
    ),
    "a whole with no rate of its own name": (
        rows(
            "Town,Year,Inmates,Males,Male rate,Females,Female rate",
            "Ash",
            range(1925, 1939),
            [n * 30 for n in DAILY],
            PARTS[0],
            DAILY,
            PARTS[1],
            DAILY[::-1],
        ),
        [f"Ash|{claim}|1925" for claim in ("Inmates|150", "Males|100", "Male rate|5")]
        + [f"Ash|{claim}|1925" for claim in ("Females|50", "Female rate|1")],
    ),
    "a few series that seldom share a date": (
        rows("Gauge,Date,Deaths", ["Ash"] * 7 + ["Elm"] * 7, DAYS[:7] + DAYS[6:13], DAILY),
        ["Ash|dead|5|2021-03-10"],
    ),
    "ids in two runs": (
        rows(
            "PID,County,Population,Density",
            [*range(561, 573), *range(663, 675)],
            TOWNS,
            range(70_000, 94_000, 1000),
            [2.5, 1.5] * 12,
        ),
        ["Town A|Population|70000", "Town A|Density|2.5"],
    ),
    "notes that speak of losses": (
        "Battle,Killed,Notes\nAsh,30,Heavy losses\nElm,12,Few wounded\nYew,14,Losses disputed",
        ["Ash|killed|30"],
    ),
    "namesakes in two towns of one state": (
        "Date,Mine name,City,State,Killed\n1902-01-13,No. 1,Ash,OK,6\n1905-04-30,No. 19,Elm,OK,13\n"
        "1908-08-26,No. 1,Yew,OK,29\n1909-11-13,Cherry,Oak,IL,259",
        ["No. 1, Ash, OK|killed|6|1902-01-13"],
    ),
    "months as twelfths of a year": (
        rows("Town,time,Deaths", "Ash", [f"{1973 + n / 12:.3f}" for n in range(11, 25)], DAILY),
        ["Ash|dead|5|December 1973"],
    ),
    "quarters as fourths of a year": (
        rows("Town,Year,Deaths", "Ash", [1973 + n / 4 for n in range(1, 15)], DAILY),
        ["Ash|dead|5|1973 Q2"],
    ),
    "bands that follow on, under no telling header": (
        rows("Town,x,Deaths", "Ash", ["50-54", "55-59", "60-64", "65-69", "70+"], DAILY[:5]),
        ["Ash|x 50-54|dead|5"],
    ),
    "a class that each place keeps from year to year": (
        rows(
            "Town,Year,Bloc,Population,Fertility",
            TOWNS[:9] * 3,
            sorted([1950, 1955, 1960] * 9),
            [1, 2, 0] * 9,
            range(70_000, 97_000, 1000),
            [n + 0.5 for n in (DAILY * 2)[:27]],
        ),
        ["Town A|Population|70000|1950", "Town A|Fertility|5.5|1950"],
    ),
    "a small number before the parts of a total": (
        rows(
            "Storm,Deaths,Gust,Evacuees,Homeless,Total affected",
            TOWNS[:14],
            DAILY,
            [90 + n for n in DAILY],
            [n * 20_000 for n in DAILY],
            [n * 1000 for n in reversed(DAILY)],
            [a * 20_000 + b * 1000 for a, b in zip(DAILY, reversed(DAILY), strict=True)],
        ),
        [
            "Town A|dead|5",
            "Town A|Evacuees|100000",
            "Town A|Homeless|1000",
            "Town A|Total affected|101000",
        ],
    ),
    "a side in the title": (
        "Union losses in the great battles\nBattle,Killed\nAsh,30\nElm,16",
        ["Ash|Union|killed|30"],
    ),
    "two sides in the title": (
        "Union and Confederate losses\nBattle,Killed\nAsh,30\nElm,16",
        ["Ash|killed|30"],
    ),
    "a people in the name of a war": (
        "Russian Civil War casualties\nBattle,Killed\nAsh,30\nElm,16",
        ["Ash|killed|30"],
    ),
    "months down, under one year": (
        rows("Town,Month,deaths_2021", "Ash", range(1, 6), DAILY[:5]),
        ["Ash|dead|5|January 2021"],
    ),
    "incidents in several towns on a few days": (
        rows("Incident date,Town,Killed", [DAYS[0]] * 4 + [DAYS[3]] * 4, TOWNS[:8], DAILY[:8]),
        ["Town A|killed|5|2021-03-10"],
    ),
    "ends of a range in rows that say more of each": (
        rows(
            "Town,Subgroup,Year,Deaths",
            "Ash",
            ["Adults estimate", "Adults lower estimate", "Adults (upper bound)"],
            "1990",
            [40, 30, 55],
        ),
        ["Ash|Adults|dead|40 (range 30 to 55)|1990"],
    ),
    "months that repeat the year beside them": (
        rows("Town,Year,Month,Deaths", "Ash", "2021", ["Mar 21", "Apr 21", "May 21"], [9, 4, 6]),
        ["Ash|dead|9|March 2021"],
    ),
    "a day that is by chance its year": (
        rows("Town,Year,Month,Deaths", "Ash", "2021", ["Mar 21", "Mar 22", "Mar 23"], [9, 4, 6]),
        ["Ash|dead|9|Mar 21 2021"],
    ),
    "months by name, and by a number that starts at 0": (
        rows(
            "Town,Year,Month no,Month,Deaths", "Ash", "2021", [2, 1, 0], ["Mar", "Feb", "Jan"], "9"
        ),
        ["Ash|dead|9|March 2021"],
    ),
    "a season's year before the calendar's": (
        "Town,SnowYear,Year,Month,Day,Deaths\nAsh,2021,2020,12,9,4\nElm,2021,2021,1,3,2",
        ["Ash|dead|4|2020-12-09"],
    ),
    "a year's total among its quarters": (
        rows("Town,Year,Quarter,Deaths", "Ash", "1990", ["All", "Q1", "Q2"], [13, 9, 4]),
        ["Ash|dead|13|1990"],
    ),
    "kinds beside a row for them all, under any header": (
        rows("Town,Drug,Deaths", "Ash", ["Opium", "Total - all drugs", "Gin"], [9, 13, 4]),
        ["Ash|Opium|dead|9"],
    ),
    "manners of death, most of them all": (
        rows(
            "Town,Manner of death,Deaths",
            ["Ash", "Elm", "Ash"],
            ["All manners"] * 2 + ["Fall"],
            "9",
        ),
        ["Ash|dead|9"],
    ),
    "parts that are one out in a row": (
        "Town,Year,XA,XB,Total deaths\nAsh,1990,9,4,13\nAsh,1991,20,7,27\nAsh,1992,11,8,20",
        ["Ash|XA|dead|9|1990", "Ash|XB|dead|4|1990", "Ash|dead|13|1990"],
    ),
    "weeks down, and years across": (
        rows("Town,Week,Deaths 2015,Deaths 2016", "Ash", range(1, 6), DAILY[:5], DAILY[5:10]),
        ["Ash|dead|5|2014-12-29 to 2015-01-04", "Ash|dead|8|2016-01-04 to 2016-01-10"],
    ),
    "quarters down, and years across with their total": (
        "Town,Quarter,Deaths 2015,Deaths 2016,Total deaths\nAsh,Q1,9,4,13\nAsh,Q2,3,7,10",
        ["Ash|dead|9|2015 Q1", "Ash|dead|4|2016 Q1"],
    ),
    "years down, and quarters across": (
        "Deaths\nTown,Year,Q1,Q2,Q3\nAsh,2015,9,4,6\nAsh,2016,3,7,2",
        ["Ash|dead|9|2015 Q1", "Ash|dead|4|2015 Q2", "Ash|dead|6|2015 Q3"],
    ),
    "months down, and years across": (
        "Town,Month,Deaths 2016,Deaths 2017\nAsh,Jan,297,312\nAsh,Feb,192,213\nAsh,Mar,329,210",
        ["Ash|dead|297|January 2016", "Ash|dead|312|January 2017"],
    ),
    "days down, and years across": (
        "Town,Month,Day,Deaths 2016,Deaths 2017\nAsh,3,9,29,31\nAsh,3,10,19,21\nAsh,3,11,32,20",
        ["Ash|dead|29|9 March 2016", "Ash|dead|31|9 March 2017"],
    ),
    "spans of years in the headers, which could pass for months": (
        "Town,Deaths 1900-04,Deaths 1905-09\nAsh,29,31\nElm,19,21",
        ["Ash|dead|29|1900 to 1904", "Ash|dead|31|1905 to 1909"],
    ),
    "a letter that flags the column beside it": (
        rows("Town,Sex,SexQF,Deaths", "Ash", ["All", "Male", "Female"], ["d", "", ""], [9, 4, 5]),
        ["Ash|dead|9"],
    ),
    "a count beside causes of death": (
        rows("Town,Cause of death,Count", "Ash", ["Fever", "Ague", "Gout"], [9, 4, 5]),
        ["Ash|Fever|dead|9"],
    ),
    "days with nothing between their parts": (
        rows(
            "War,STARTDATE,ENDATE,Deaths",
            TOWNS[:5],
            [f"{day:02}091939" for day in range(9, 14)],
            [f"{day}081945" for day in range(21, 26)],
            DAILY[:5],
        ),
        ["Town A|dead|5|1939-09-09 to 1945-08-21"],
    ),
    "1 January for a day that is not known": (
        "Event,Date,Deaths\nAsh,1570-01-01,30\nElm,1641-01-01,40\nOak,1768-05-10,7\nYew,1800-01-01,9",
        ["Ash|dead|30|1570"],
    ),
    "a comment with an empty line, and a note on each row's source": (
        "# Tolls\n#\n# Columns: year, deaths, source_note\n"
        "town,year,deaths,source_note\nAsh,1971,21,Census\nAsh,1981,24,Survey",
        ["Ash|dead|21|1971"],
    ),
    "confidence in words that are no rating": (
        "Event,Deaths,Confidence\nAsh,30,REPORTED\nElm,40,DISPUTED",
        ["Ash|dead|30"],
    ),
    "villages with a namesake, after their wards": (
        rows(
            "ward,village,Deaths,id",
            ["North"] * 4 + ["South"] * 4,
            [*TOWNS[:7], "Town A"],
            DAILY[:8],
            [f"k{n}" for n in range(8)],
        ),
        ["Town A, North|dead|5"],
    ),
    "an era in a column": (
        "Event,Year,Era,Deaths\nAsh,216,BC,500\nElm,378,AD,200",
        ["Ash|dead|500|216 BC"],
    ),
    "an era in the header": ("Event,Year (BC),Deaths\nAsh,216,500", ["Ash|dead|500|216 BC"]),
    "a year's deaths, in a war of several": (
        "War,Years,Annual deaths\nAsh,1941-1944,1100\nElm,1950-1953,600",
        ["Ash|Annual deaths|1100|1941-1944"],
    ),
    "a day's deaths, beside a year": (
        "Town,Year,Daily deaths\nAsh,2019,110\nElm,2019,60",
        ["Ash|Daily deaths|110|2019"],
    ),
    "years that end in March": (
        "Town,Year ending,Deaths\nAsh,March 2019,670\nAsh,March 2020,595",
        ["Ash|dead|670|April 2018 to March 2019"],
    ),
    "the middle of each month": (
        rows("Town,Date,Deaths", "Ash", [f"2015-0{n}-15" for n in range(1, 6)], DAILY[:5]),
        ["Ash|dead|5|January 2015"],
    ),
    "an end under a word of its own, and namesakes fought by different units": (
        rows(
            "Name,Admin unit,Extinguished,Started,Deaths",
            [*TOWNS[:7], TOWNS[0]],
            [f"Brigade {letter}" for letter in "ABCDEFGH"],
            [*DAYS[2:9], DAYS[4]],
            [*DAYS[:7], DAYS[0]],
            DAILY[:8],
        ),
        ["Town A, Brigade A|dead|5|2021-03-10 to 2021-03-12"],
    ),
    "kinds that split every year's count, with no place": (
        rows(
            "Arm,Severity,Cases,Year",
            ["Foot", "Foot", "Horse", "Horse"] * 3,
            ["Grave", "Light"] * 6,
            [40, 900, 3, 70, 45, 800, 4, 60, 38, 950, 2, 75],
            [year for year in (1911, 1912, 1913) for _ in range(4)],
        ),
        ["Foot|Grave|Cases|40|1911"],
    ),
    "a regime, which splits no year's count": (
        rows(
            "Country,Year,Regime type,Deaths",
            [name for name in ("Peru", "Chile", "Nepal") for _ in range(4)],
            [*range(2010, 2014)] * 3,
            ["Autocracy", "Democracy", "Democracy"] * 4,
            DAILY[:12],
        ),
        ["Peru|dead|5|2010"],
    ),
    "the sex of every gunman": (
        rows(
            "Date,Town,Sex,Killed",
            [DAYS[0] + timedelta(n * n) for n in range(6)],
            TOWNS[:6],
            "Male",
            DAILY[:6],
        ),
        ["Town A|killed|5|2021-03-10"],
    ),
    "soldiers, in a country": ("Country,Soldiers killed\nPeru,40", ["Peru|soldiers|killed|40"]),
    "the strength of a storm": (
        "Storm,Strength,Deaths\nAnn,109,4",
        ["Ann|Strength (as headed)|109", "Ann|dead|4"],
    ),
    "some of the count before": (
        "Town,Deaths,of which children\nAsh,26,6",
        ["Ash|dead|26", "Ash|children|dead|6"],
    ),
    "a multiplier given as its power of ten": (
        "REF_AREA,INDICATOR,REF_DATE,OBS_VALUE,UNIT_MULT\nPeru,Population,2010,29262,3",
        ["Peru|Population|29,262,000|2010"],
    ),
    "the urban part, in every row": (
        rows(
            "Country,Year,Area,Population",
            "Peru",
            range(2010, 2015),
            "Urban",
            range(10**7, 10**7 + 500, 100),
        ),
        ["Peru|Urban|Population|10000000|2010"],
    ),
    "a country's code under a header for towns": (
        "LOCATION,Country,Year,Deaths\nPER,Peru,2010,4\nCHL,Chile,2010,9",
        ["Peru|dead|4|2010"],
    ),
    "victims, and a total with the attackers": (
        "Town,Victims killed,Attackers killed,Total killed\nAsh,14,2,16",
        ["Ash|killed|14", "Ash|Attackers|killed|2", "Ash|Total killed (as headed)|16"],
    ),
    "counts that start with the header of their side": (
        "Battle,Victor,Victor casualties,Defeated,Defeated casualties\nAsh,Reds,40,Blues,900",
        ["Ash|Reds|casualties|40", "Ash|Blues|casualties|900"],
    ),
    "counts that follow their side, under one header": (
        "Battle,Side 1,Killed,Side 2,Killed\nAsh,Reds,40,Blues,900",
        ["Ash|Reds|killed|40", "Ash|Blues|killed|900"],
    ),
    "one regiment of each battle": (
        "Battle,Unit,Killed\nAsh,Vale Guards,40\nElm,Moor Rifles,9",
        ["Ash|Vale Guards|killed|40"],
    ),
    "earthquakes, by their country and year alone": (
        rows(
            "Year,Country,Magnitude,Deaths",
            [1906, 1917, 1939, 1960, 1970],
            ["Peru", "Chile", "Japan", "Nepal", "India"],
            [8.2, 6.5, 7.8, 9.5, 7.9],
            DAILY[:5],
        ),
        ["row 2, Peru|dead|5|1906"],
    ),
    "a total of classes": (
        "Volcano,deaths,injuriesAmountOrderTotal\nAsh,40,3\nElm,900,1",
        ["Ash|dead|40"],
    ),
    "cryptic numbers beside the cases": (
        rows("Town,FF_X,Cases", TOWNS[:6], [4, 310, 25, 90, 2, 700], [5, 9, 2, 7, 8, 1]),
        ["Town A|Cases|5"],
    ),
    "a crime in the singular, with a footnote's mark": (
        "Town,Population,Rape1\nAsh,85670,15\nElm,6544,540",
        ["Ash|Population|85670", "Ash|Rape 1|15"],
    ),
    "the moment at which the file was fetched": (
        rows(
            "Town,start,end,Deaths,fetched_at",
            "Ash",
            ["2000-01-01", "2001-01-01"],
            ["2000-12-31", "2001-12-31"],
            [40, 9],
            "2024-11-19T12:40:02",
        ),
        ["Ash|dead|40|2000-01-01 to 2000-12-31"],
    ),
    "a span in the name, and its first year in a column": (
        "Entity,Year,Deaths\nVale 1915-1918,1915,465\nMoor 1919,1919,200",
        ["Vale 1915-1918|dead|465|1915–1918"],
    ),
    "a year among labelled lines above the table": (
        "Published: 25 June 1998\nTime Frame: 1996\nTown,Deaths\nAsh,4\nElm,9",
        ["Ash|dead|4|1996"],
    ),
    "a crime that is named like a toll": (
        "Town,Year,Robbery,Injury\nAsh,2012,70,586\nElm,2012,65,474",
        ["Ash|Robbery|70|2012", "Ash|Injury (as headed)|586|2012"],
    ),
    "amounts whose scale is a letter in the next column": (
        "Town,Deaths,Damage,DamageExp\nAsh,4,25,K\nElm,9,2.5,M",
        ["Ash|dead|4"],
    ),
    "the kind of an attack, on a day whose year is in the title": (
        "Attacks of 2020\nDate,Type,Dead,Town\n5 January,Shooting,3,Ash\n9 January,Attack,89,Elm",
        ["Ash|dead|3|5 January 2020"],
    ),
    "places within a state, under a foreign header": (
        rows(
            "State,Comuna,Year,Deaths",
            ["Ohio"] * 4 + ["Utah"] * 4,
            [town for town in TOWNS[:4] for _ in range(2)],
            [1911, 1912] * 4,
            [400, 300, 7, 9, 5, 2, 90, 80],
        ),
        ["Town A, Ohio|dead|400|1911"],
    ),
    "wars, with the second year cut short": (
        "War,Years,Deaths\nSalt War,1914-18,900\nTin War,1939-45,70\nCod War,1907-08,4",
        ["Salt War|dead|900|1914 to 1918"],
    ),
    "a second year that could be a month, among spans": (
        "War,Years,Deaths\nCod War,1907-08,4\nSalt War,1846-52,900\nTin War,1860-1,70",
        ["Cod War|dead|4|1907 to 1908"],
    ),
    "prisoners, with no word of war": (
        "State,Year,Prisoners,Murders\nOhio,2001,900,40\nUtah,2001,300,7",
        ["Ohio|Prisoners (as headed)|900|2001", "Ohio|Murders|40|2001"],
    ),
    "prisoners of a battle": ("Battle,Prisoners\nAsh,900\nElm,40", ["Ash|captured|900"]),
    "the kind of an event that has only an id": (
        rows(
            "disaster_id,Name,Type,Year,Deaths",
            [f"D{n}" for n in range(8)],
            ["Storm Ann", "Storm Bea", "Storm Cy", "Storm Di", "Storm Ed", "", "", ""],
            ["Typhoon"] * 5 + ["Flood", "Drought", "Tornado"],
            "1995",
            DAILY[:8],
        ),
        ["Storm Ann|dead|5|1995"],
    ),
    "two events of one town and day, in a long list": (
        rows(
            "Date,Town,Dead,Story",
            [DAYS[0], *(DAYS[0] + timedelta(n * n) for n in range(len(TOWNS)))],
            [TOWNS[0], *TOWNS],
            [*DAILY, *DAILY[:11]],
            [f"{'A long account of what befell the town ' * 3}{town}" for town in ["-", *TOWNS]],
        ),
        ["row 2, Town A|dead|5|2021-03-10"],
    ),
    "months by number, beside a year and a sex": (
        rows(
            f"Town,Measure,Year,Sex,Total,{','.join(map(str, range(1, 13)))}",
            "Ash",
            "dead",
            [1911, 1911, 1912, 1912],
            ["Male", "Female"] * 2,
            [sum(DAILY[:12]) * times for times in (7, 4, 9, 3)],
            *([count * times for times in (7, 4, 9, 3)] for count in DAILY[:12]),
        ),
        [
            "Ash|Male|dead|490|1911",
            *(f"Ash|Male|dead|{7 * n}|{month_name[at]} 1911" for at, n in enumerate(DAILY[:12], 1)),
        ],
    ),
    "parts across, in rows that are parts too": (
        rows(
            "Town,Year,Sex,Deaths,Typhus,Cholera",
            "Ash",
            [1911, 1911, 1912, 1912],
            ["Male", "Female"] * 2,
            [130, 75, 210, 48],
            [100, 50, 170, 31],
            [30, 25, 40, 17],
        ),
        [
            "Ash|Male|dead|130|1911",
            "Ash|Male, Typhus|dead|100|1911",
            "Ash|Male, Cholera|dead|30|1911",
        ],
    ),
    "a run of days that are all under 13": (
        rows("Town,Date,New deaths", "Ash", [f"0{day}-03-1911" for day in (4, 5, 6)], DAILY[:3]),
        ["Ash|dead|5|1911-03-04"],
    ),
    "a kind, and a name of its own in each row": (
        rows("Fleet,Vessel,Deaths", ["Red", "Blue"] * 4, TOWNS[:8], DAILY[:8]),
        ["Red, Town A|dead|5"],
    ),
    "bands of age under a header that says nothing": (
        "Entity,Year,Deaths\n1-4 years,1915,50\n80+ years,1915,9\n1-4 years,1916,7",
        ["table (atlas)|1-4 years|dead|50|1915"],
    ),
    "a row that says when they were counted": (
        "Measure,Number\nDeaths,40\nInjured,90\nDate updated,15 August 1911",
        ["table (atlas)|dead|40|as of 15 August 1911"],
    ),
    "both sexes, as T": ("Country,Sex,Deaths\nPeru,T,9\nPeru,M,4", ["Peru|dead|9"]),
    "losses of equipment": ("Equipment,Losses\nTanks,71", ["Tanks|equipment losses|71"]),
    "numbered disasters whose tolls happen to rise": (
        rows(
            "Dis No,Town,Date,Deaths", [f"7-{n}X" for n in DAILY[:5]], "Ash", DAYS[:5], SO_FAR[:5]
        ),
        ["Ash|dead|5|2021-03-10"],
    ),
    "one kind of violence in every row of a tally": (
        "Country,Year,Violence,Deaths\nPeru,1990,one-sided,4\nMali,1990,one-sided,9",
        ["Peru|one-sided|dead|4|1990"],
    ),
    "an indicator that narrows the measure in the header": (
        "Country,Indicator,Deaths\nPeru,Neonatal,4\nMali,Neonatal,9",
        ["Peru|Neonatal|dead|4"],
    ),
    "a quarter glued to its year": ("Town,Date,Deaths\nAsh,2001Q1,4", ["Ash|dead|4|2001 Q1"]),
    "a share that only its sign tells from a count": (
        "Town,Wounded,Killed (%),Median deaths\nAsh,40,12,7",
        ["Ash|wounded|40", "Ash|Killed (%)|12", "Ash|Median deaths|7"],
    ),
    "words that only look like a side, a class or a day's count": (
        'Town,Year,Guinea worm cases,"Deaths, all types",Number of new wars\nAsh,1990,4,9000,2',
        [
            f"Ash|{said}|1990"
            for said in ("Guinea worm cases|4", "Deaths, all types|9000", "Number of new wars|2")
        ],
    ),
    "a long header that ends in a word for a class": (
        "Town,Murders in the population - Sex: all - All ages\nAsh,4",
        ["Ash|Murders in the population - Sex: all - All ages|4"],
    ),
    "towns, and the zones that they lie in": (
        "Town,zone_name,Deaths\nAsh,Fen,4\nElm,Moor,9",
        ["Ash|dead|4"],
    ),
    "crimes down a column, under years": (
        "Town,Offence,1901,1902\nAsh,Homicide,4,5\nAsh,Robbery,70,90",
        ["Ash|Homicide|4|1901", "Ash|Homicide|5|1902"],
    ),
    "a first and a last year": (
        "Band,Deaths,first_year,last_year\nReds,40,1995,2017",
        ["Reds|dead|40|1995 to 2017"],
    ),
    "ages with a row for them all, on a day": (
        "Country,Date,Age,New deaths\nPeru,1911-05-13,Over 60,4\nMali,1911-06-14,All ages,9",
        ["Peru|Over 60|dead|4|1911-05-13"],
    ),
    "the cause of a whole event": (
        "Town,Year,Cause of tsunami,Deaths\nAsh,1952,Earthquake,4\nElm,1960,Landslide,9",
        ["Ash|dead|4|1952"],
    ),
    "an id with a word for a count in its header": (
        "Town,event_id_no,Deaths\nAsh,1786,4\nElm,52,9",
        ["Ash|dead|4"],
    ),
    "a rate of a running total": (
        rows("Town,Date,cases,cases_per_1000", "Ash", DAYS, SO_FAR, [n / 8 for n in SO_FAR]),
        ["Ash|cases|5|as of 2021-03-10", "Ash|cases per 1000|0.625|as of 2021-03-10"],
    ),
    "a remark after a date": (
        "Event,Date,Deaths\nPlague,1665–1666 (possibly up to 1670),9\nFire,1666,4",
        ["Plague|dead|9|1665–1666"],
    ),
    "a scale for the column that its bracket names": (
        "Deaths and people affected (affected in lakh),,\nTown,Deaths,Affected\nAsh,123,4",
        ["Ash|dead|123", "Ash|Affected|400,000"],
    ),
    "a note on the scale, under the header": (
        "Town,Deaths\n# note: figures in thousands,\nAsh,67",
        ["Ash|dead|67,000"],
    ),
    "spans of short years, and types of event that are measures": (
        "Line,seats_per_week,year_range,type_of_event,n\nRed Star,900,85_99,fatalities,4\n"
        "Red Star,900,00_14,incidents,2",
        ["Red Star|dead|4|1985 to 1999"],
    ),
    "one state of each war": (
        "War,State,Deaths\nSalt war,Peru,4\nTin war,Mali,9",
        ["Salt war|Peru|dead|4"],
    ),
    "countries that add up to the year's count": (
        "Year,Peru,Mali,Deaths\n1901,4,5,9\n1902,2,1,3",
        [f"table (atlas)|{said}|1901" for said in ("Peru|dead|4", "Mali|dead|5", "dead|9")],
    ),
    "a sex that a few rows' ages happen to settle": (
        "Country,Year,Sex,Age,Deaths\nPeru,1990,Male,0-14,4\nMali,1990,Female,15-29,9",
        ["Peru|Male, Age 0-14|dead|4|1990"],
    ),
    "a letter that marks no side": (
        "War,SideA,SideB,Deaths A,Deaths B,TotalBDeaths\nSalt war,Reds,Blues,3,4,7",
        ["Salt war|Reds|dead|3", "Salt war|Blues|dead|4", "Salt war|Total B Deaths|7"],
    ),
    "years in a second row of headers": (
        ",Deaths,Injured\nCountry,2016,2016\nPeru,40,90",
        ["Peru|dead|40|2016", "Peru|wounded|90|2016"],
    ),
    "a week glued to its year": (
        "Town,epi_week,Deaths\nAsh,202102,7\nAsh,202114,5",
        ["Ash|dead|7|2021-01-11 to 2021-01-17"],
    ),
    "a sum of the last days, which is no running total": (
        "Town,Date,Cumulative deaths for 14 days\nAsh,1911-05-13,40",
        ["Ash|Cumulative deaths for 14 days|40|1911-05-13"],
    ),
    "an average of nothing else in the table": (
        "Town,Deaths,Average population,Average deaths\nAsh,4,900,3.5",
        ["Ash|dead|4", "Ash|Average population|900"],
    ),
    "a header that adds a word to another": (
        "Battle,strength,strength_engaged\nFord,900,400",
        ["Ford|strength|900", "Ford|strength engaged (as headed)|400"],
    ),
    "a side that stands where a known one does": (
        "Battle,us_killed,us_losses,cs_losses,cs_miapow\nFord,1,2,3,4",
        [
            *("Ford|US|killed|1", "Ford|US|casualties|2"),
            *("Ford|CS|casualties|3", "Ford|CS|missing or captured|4"),
        ],
    ),
    "phases, of which some could be names": (
        "Town,Take off deaths,Approach deaths,Landing deaths\nAsh,1,2,3",
        ["Ash|Take off deaths|1", "Ash|Approach deaths|2", "Ash|Landing deaths|3"],
    ),
    "a high that is given only where there is a range": (
        rows("Town,deaths_min,deaths_max", TOWNS[:7], DAILY[:7], [""] * 6 + [40]),
        ["Town A|dead|5"],
    ),
    "places that have only numbers": (
        "countyid,year,Deaths\n71,1980,4\n71,1981,2\n93,1980,9\n93,1981,7",
        ["countyid 71|dead|4|1980"],
    ),
    "a column that completes a grid": (
        rows("Town,Deaths,Shift", sorted(TOWNS[:7] * 2), [40, 2] * 7, ["night", "noon"] * 7),
        ["Town A|night|dead|40"],
    ),
    "one year for every row, under headers of other years": (
        "Town,Year,Deaths in 1901,Deaths in 1911\nAsh,1930,4,5\nElm,1930,9,2",
        ["Ash|dead|4|1901", "Ash|dead|5|1911"],
    ),
    "weeks, beside their totals so far": (
        rows(
            "Town,Date,New deaths,Cumulative deaths",
            "Ash",
            [DAYS[0] + timedelta(7 * n) for n in range(4)],
            DAILY[:4],
            SO_FAR[:4],
        ),
        ["Ash|dead|5|2021-03-04 to 2021-03-10", "Ash|dead|5|as of 2021-03-10"],
    ),
    "floods whose tolls happen to rise": (
        rows("Town,Start,End,Deaths", "Ash", DAYS[:10:2], DAYS[1:10:2], SO_FAR[:5]),
        ["Ash|dead|5|2021-03-10 to 2021-03-11"],
    ),
    "a date that moves, beside one that does not": (
        "Town,Plan period,Report date,Deaths\nAsh,March to May 1911,1911-03-13,9\n"
        "Ash,March to May 1911,1911-03-14,4",
        ["Ash|dead|9|1911-03-13"],
    ),
    "an order of day and month that another column shows": (
        "Town,Date,Entry date,Deaths\nAsh,03/04/1990,21/05/1990,4",
        ["Ash|dead|4|1990-04-03"],
    ),
    "bands of age that look like years": (
        "Town,year,deaths1517,deaths1820\nAsh,1982,4,9",
        ["Ash|deaths 1517|4|1982", "Ash|deaths 1820|9|1982"],
    ),
    "a grid of names after the figures": (
        rows("Deaths,Year,corps", DAILY * 2, sorted([1875, 1876] * 14), TOWNS[:14] * 2),
        ["Town A|dead|5|1875"],
    ),
    "the total of a country's areas": (
        "Country,Area,Deaths\nPeru,Total,9\nPeru,Coast,4\nPeru,Hills,5",
        ["Peru|dead|9"],
    ),
    "a count beside the rate that the title speaks of": (
        "Deaths per 1000,,\nTown,Rate,Count\nAsh,5.2,140\nCole,0.7,9",
        ["Ash|Rate|5.2", "Ash|dead|140"],
    ),
    "a start that only its end explains, and states by their codes": (
        "War,StateAbb,Year,End year,Deaths\nSalt war,PER,1901,1903,4\nSalt war,MLI,1901,1903,9",
        ["Salt war|PER|dead|4|1901 to 1903"],
    ),
    "a rate that is no scale": (
        "Town,deaths,deathsPerOneMillion\nAsh,4,196",
        ["Ash|dead|4", "Ash|deaths Per One Million|196"],
    ),
    "a kind of event in a town's month": (
        "Town,Event type,Month,Deaths\nAsh,Riots,May 1911,4\nCole,Raids,June 1911,9",
        ["Ash|Riots|dead|4|May 1911"],
    ),
    "two populations, and the change": (
        "Town,Population 1901,Population 1911,Change\nAsh,400,440,+10%",
        ["Ash|Population|400|1901", "Ash|Population|440|1911"],
    ),
    "causes that take turns in a series": (
        rows("Date,Cause,Deaths", DAYS[:4], ["Ague", "Ague", "Cold", "Cold"], DAILY[:4]),
        ["table (atlas)|Ague|dead|5|2021-03-10"],
    ),
    "a few attacks, and the numbers of an extract's rows": (
        rows("Town,idxs,attacks,Deaths", TOWNS[:6], range(40, 46), [1, 2, 0] * 2, DAILY[:6]),
        ["Town A|attacks|1", "Town A|dead|5"],
    ),
    "a disaster known by its kind and its day": (
        "Disaster type,Country,Date,Deaths\nFlood,Peru,1911-05-13,4\nStorm,Mali,1911-06-14,9",
        ["Flood, Peru|dead|4|1911-05-13"],
    ),
    "a grouping before the table's only country": (
        "Group,Country,Date,Deaths\nBy Week,Peru,1911-05-13,4\nBy Month,Peru,1911-06-14,9",
        ["Peru|dead|4|1911-05-13"],
    ),
    "counts the size of years, under a header that speaks of a date": (
        "Town,date,new_deaths_by_date\nAsh,1911-05-13,1100\nAsh,1911-05-14,1090",
        ["Ash|deaths by date|1100|1911-05-13"],
    ),
    "a war's start, and its years in the headers": (
        "Start,War,Deaths in 1911,Deaths in 1912\n1901,Salt war,4,9",
        ["Salt war|dead|4|1911", "Salt war|dead|9|1912"],
    ),
    "a row with no date in a series": (
        rows("Town,Date,Deaths", "Ash", ["", *DAYS[:6]], DAILY[:7]),
        ["Ash|dead|9|2021-03-10"],
    ),
    "months and weeks in one column": (
        "Country,year,time,time_unit,Deaths\nPeru,2019,2,monthly,9\nMali,2019,2,weekly,4",
        ["Peru|dead|9|February 2019"],
    ),
    "counties across, and totals so far among the day's counts": (
        "Date,Variable,Ash County,Elm County\n1911-05-04,Total deaths,40,9\n"
        "1911-05-04,New deaths,2,1",
        ["Ash County|dead|40|as of 1911-05-04", "Elm County|dead|9|as of 1911-05-04"],
    ),
    "many short columns that never fall": (
        rows(
            "Army,Date,tanks,guns,ships,drones",
            "Reds",
            DAYS[:8],
            *[SO_FAR[n : n + 8] for n in range(4)],
        ),
        [
            f"Reds|{said}|as of 2021-03-10"
            for said in ("tanks|5", "guns|14", "ships|16", "drones|23")
        ],
    ),
    "a count between two others": (
        "Town,Deaths,tanks,BUK,guns\nAsh,4,3,1,9",
        ["Ash|dead|4", "Ash|tanks|3", "Ash|BUK|1", "Ash|guns|9"],
    ),
    "an ally in the other side's column": (
        "War,SideA,SideB,SideADeaths,SideBDeaths\nSalt war,-8,Peru,40,-8\nSalt war,Mali,Reds,3,4\n"
        "Tin war,Chad,Blues,5,6",
        ["Salt war|Peru|dead|40"],
    ),
    "victims killed": ("Town,# Victims Killed\nAsh,4", ["Ash|killed|4"]),
    "one militia's toll, beside its country": (
        "actor_name,actor_name_full,location,year,Deaths\nReds,Red League,Peru,1990,40",
        ["Reds, Peru|dead|40|1990"],
    ),
    "a model's estimate with three decimals": (
        "Town,Estimate of deaths\nAsh,324.354\nCole,2.5",
        ["Ash|dead|324.3540"],
    ),
    "a country among others' provinces": (
        "Province,Country,Deaths\n,Mali,4\nLima,Peru,9\nIca,Peru,2",
        ["Mali|dead|4"],
    ),
    "one disease in two countries and years": (
        "Epidemic,Country,Year,Deaths\nCholera,Peru,1991,4\nCholera,Chad,1996,9",
        ["Cholera, Peru|dead|4|1991"],
    ),
    "a day coded as unknown": (
        "Town,Date,Deaths\nAsh,7/-9/1856,4\nCole,3/26/1857,9\nDale,4/27/1858,2",
        ["Ash|dead|4|July 1856"],
    ),
    "a count headed like a number in a list": (
        "Town,suicides_no,population\nAsh,21,9000\nCole,4,800",
        ["Ash|suicides no|21", "Ash|population|9000"],
    ),
    "a best estimate headed like one": (
        "Town,Deaths,ill_num,ill_num_lo,ill_num_hi\nAsh,2,40,30,50",
        ["Ash|dead|2", "Ash|ill num|40 (range 30 to 50)"],
    ),
    "regions of one country": (
        "Country,Region,Deaths\nPeru,Lima,4\nPeru,Peru,9",
        ["Lima, Peru|dead|4"],
    ),
    "a key made of a country and a year": (
        "country,year,country-year,Deaths\nPeru,1990,Peru1990,4\nPeru,1991,Peru1991,9",
        ["Peru|dead|4|1990"],
    ),
    "a name that recurs all over the map": (
        rows("Event,Town,Deaths", ["Fire", "Hail"] * 3, TOWNS[:6], DAILY[:6]),
        ["Fire, Town A|dead|5"],
    ),
    "floods of one country that overlap, with no id": (
        rows(
            "Country,Began,Ended,River,Dead",
            "Peru",
            [f"1911-05-{day}" for day in (13, 14, 17, 22, 24, 30)],
            [f"1911-05-{day}" for day in (15, 14, 17, 22, 24, 30)],
            ["Ash", "Elm", "Oak", "Fen", "Yew", "Box"],
            [2, 26, 5, 1, 8, 3],
        ),
        ["Ash, Peru|dead|2|1911-05-13 to 1911-05-15"],
    ),
    "a year for the rows that have no date": (
        "Town,Year,Date,Deaths\nAsh,1990,,4\nCole,1991,1991-05-13,9",
        ["Ash|dead|4|1990"],
    ),
    "the event's own date among others": (
        "Town,event_date,review_date,Deaths\nAsh,1990-05-13,2004-01-20,4",
        ["Ash|dead|4|1990-05-13"],
    ),
    "headers glued to a name": (
        "warname,statename,yrstart,kialow,kiahigh\nSalt war,Peru,1901,4,9\nSalt war,Chile,1901,2,3",
        ["Salt war|Peru|killed|4–9|from 1901"],
    ),
    "a people beside another": (
        "Town,Peruvians killed,Israelis killed\nAsh,4,9",
        ["Ash|Peruvians|killed|4", "Ash|Israelis|killed|9"],
    ),
    "a rate in words, in a column of units": (
        "geo,kind,unit,value\nPeru,Intentional homicide,Per hundred thousand,4.5",
        ["Peru|Intentional homicide (Per hundred thousand)|4.5"],
    ),
    "a state that has a country's name": (
        "State,Deaths\nGeorgia,4\nOhio,9\nUtah,2",
        ["Georgia, United States|dead|4"],
    ),
    "a province of the table's only country": (
        "Country,Province,Deaths\nPeru,Northern,4\nPeru,Southern,9",
        ["Northern, Peru|dead|4"],
    ),
    "the finer of two kinds of place": (
        "District,Location,Deaths\nFen,Ash,4\nFen,Cole,9\nMoor,Dale,2",
        ["Ash|dead|4"],
    ),
    "a storm in several countries": (
        "Storm,Country,Deaths\nAda,Cuba,4\nAda,Haiti,9\nBea,Cuba,2",
        ["Ada, Cuba|dead|4"],
    ),
    "means of attack, which name no attack": (
        rows("Means of attack,Town,Deaths", ["Pike", "Torch"] * 3, TOWNS[:6], DAILY[:6]),
        ["Town A|dead|5"],
    ),
    "a kind of disaster that no other row of its year has": (
        "Country,Year,Disaster type,Deaths\nPeru,1990,Flood,4\nPeru,1991,Storm,9",
        ["Peru|Flood|dead|4|1990"],
    ),
    "sexes under a header that says nothing": (
        "Country,Dim1,Deaths\nPeru,Male,4\nPeru,Both sexes,9",
        ["Peru|Male|dead|4"],
    ),
    "numbered events, placed only by their country": (
        rows(
            "id,Country,Date,Deaths",
            [71, 40, 93, 18, 55, 62],
            ["Peru", "Mali"] * 3,
            [f"1911-05-{day}" for day in (13, 14, 17, 22, 24, 31)],
            DAILY[:6],
        ),
        ["id 71, Peru|dead|5|1911-05-13"],
    ),
    "a decade beside a start and an end": (
        "War,Start year,End year,Decade,Deaths\nSalt war,1406,1408,1400,9",
        ["Salt war|dead|9|1406 to 1408"],
    ),
    "allies in numbered columns": (
        "War,SideA1,SideA2,SideB1,SideADeaths,SideBDeaths\nSalt war,Reds,Golds,Blues,3,4\n"
        "Tin war,Reds,-8,Greys,5,6",
        ["Salt war|Reds and Golds|dead|3", "Salt war|Blues|dead|4"],
    ),
    "nines in a table that has another code for unknown": (
        "sidea,sideb,bdeadlow,bdeadhig,bdeadbes\nReds,Blues,1000,9999,-999",
        ["Reds - Blues|killed|1,000–9,999"],
    ),
    "a column that repeats another": ("Town,Deaths,Fatalities\nAsh,4,4", ["Ash|dead|4"]),
    "a yes or no in a short list": (
        rows("Town,suicide,nkill", TOWNS[:6], [0, 0, 1] * 2, DAILY[:6]),
        ["Town A|killed|5"],
    ),
    "a column of intervals": (
        "Town,Deaths,95% UI\nAsh,130,110–160\nCole,42,38–47",
        ["Ash|dead|130 (95% UI 110 to 160)"],
    ),
    "intervals in brackets, after each of two counts": (
        'Town,Deaths,95% CI,Cases,90% CI\nAsh,13,(11-16),90,"[80, 99]"\nCole,4,(3-7),50,"[40, 70]"',
        ["Ash|dead|13 (95% CI 11 to 16)", "Ash|Cases|90 (90% CI 80 to 99)"],
    ),
    "an interval that starts below zero": (
        "Town,Excess deaths,95% uncertainty interval\nAsh,20,-8 to 47\nCole,130,110 to 160",
        ["Ash|Excess deaths|20 (95% UI -8 to 47)"],
    ),
    "headlines that tell of the dead": (
        "Town,Headline,Deaths\nAsh,Mill hands found dead,2\nCole,Miners killed in night raid,5",
        ["Ash|dead|2"],
    ),
    "sizes of loss, which are no scale": (
        "Town,Extent,Deaths\nAsh,Under $1 million,2\nCole,Over $1 billion,5",
        ["Ash|dead|2"],
    ),
    "codes that the next column spells out": (
        "Town,weapon,weapon_txt,Deaths\nAsh,1,Torch,2\nCole,64,Pike,5\nDale,64,Pike,1",
        ["Ash|dead|2"],
    ),
    "a count whose header goes on from another's": (
        "Town,nkill,nkillmob\nAsh,3,1\nCole,5,0",
        ["Ash|killed|3", "Ash|nkillmob|1"],
    ),
    "a few rows' numbers in another list": (
        rows(
            "Town,Wave,Deaths",
            [f"{town}{n}" for town in TOWNS for n in "xyz"],
            [cell for n in range(24) for cell in (3 + 102 * n, "", "")],
            [9, 4, 30] * 24,
        ),
        ["Town Ax|dead|9"],
    ),
    "a side that another column counts": (
        "Battle,side_a,side_b,deaths_a,deaths_b,deaths_civilians\n"
        "Ash,Reds,Civilians,1,0,6\nCole,Reds,Blues,4,2,0",
        ["Ash|Reds|dead|1", "Ash|side b|dead|0", "Ash|civilians|dead|6"],
    ),
    "an event whose dates take in another's": (
        rows(
            "id,Town,date_start,date_end,Deaths",
            [71, 40, 93, 18, 55, 62],
            "Ash",
            [f"1911-05-{day}" for day in (13, 14, 17, 22, 24, 30)],
            [f"1911-05-{day}" for day in (15, 14, 17, 22, 24, 30)],
            [2, 26, 5, 1, 8, 3],
        ),
        ["id 71, Ash|dead|2|1911-05-13 to 1911-05-15"],
    ),
    "a town under a header of one word": (
        "country,placename,date,deaths\nPeru,Ash,1911-05-13,9\nChile,,1911-05-20,40",
        ["Ash, Peru|dead|9|1911-05-13"],
    ),
    "the whole town among its ages": (
        "Age group,Deaths\nCitywide,49\n0-17,9\n18+,40",
        ["table (atlas)|dead|49"],
    ),
    "sides under HXL tags": (
        "Battle,side_a,side_b,deaths_a,deaths_b\n#event+name,#group+name+first,#group+name+second,,"
        "\nAsh,Reds,Greens,1,3\nCole,Reds,Blues,4,2",
        ["Ash|Reds|dead|1", "Ash|Greens|dead|3"],
    ),
    "a title that says when they were counted": (
        '"Toll as of Jan. 21, 1905",,\nTown,Dead,Missing\nAsh,9,\nCole,4,2',
        ["Ash|dead|9|as of Jan. 21, 1905"],
    ),
    "a title that ends in two days": (
        '"Raids, 1 May 1911 to 9 June 1912",,\nTown,Dead,Missing\nAsh,9,\nCole,4,2',
        ["Ash|dead|9|1 May 1911 to 9 June 1912"],
    ),
    "a total since a start": (
        "Start of war,War,Cumulative deaths\n1983,Salt War,90\n1961,Reed War,40\n1990,Fen War,7",
        ["Salt War|dead|90|from 1983"],
    ),
    "a day in a year of three digits": (
        "Date,Town,Deaths\n856/12/22,Ash,9\n1138/08/09,Cole,4\n1556/01/23,Ash,5",
        ["Ash|dead|9|22 December 856 AD"],
    ),
    "an early year among later ones": (
        "Town,When,Deaths\nAsh,79,9\nCole,1631,4\nAsh,1815,5",
        ["Ash|dead|9|79 AD"],
    ),
    "days, and their year in the title": (
        '"Floods, 1911",,\nDate,Town,Deaths\nApril 25,Ash,9\nMay 6,Cole,4',
        ["Ash|dead|9|April 25 1911"],
    ),
    "sentences about shares": (
        "Town,Deaths,Share killed\nAsh,9,4% of the people of the town died that year",
        ["Ash|dead|9"],
    ),
    "an interval under a second row of headers": (
        "Town,Deaths,\n,Estimate,95% UI\nAsh,37,32-51\nCole,12,11-23",
        ["Ash|dead|37 (95% UI 32 to 51)"],
    ),
    "a title of the world, over its countries": (
        "World population,,\nCountry,1990,2000\nPeru,2200000,2600000\nMali,9,2500000",
        ["Peru|population|2200000|1990", "Peru|population|2600000|2000"],
    ),
    "a wide measure or a narrow one": ("Town,Killed or died\nAsh,9", ["Ash|dead|9"]),
    "numbers with commas under a plural": (
        'Town,Deaths,Lodgers\nAsh,9,"4,200"\nCole,3,"1,900"',
        ["Ash|dead|9", "Ash|Lodgers|4,200"],
    ),
    "a total with a series of its own": (
        "Country,Year,Deaths\nDelta total,1990,9\nDelta total,1991,7\nPeru,1990,4\nPeru,1991,1",
        ["Delta total|dead|9|1990"],
    ),
    "a row of shares among years": (
        "Town,Year,Deaths\nAsh,Percent,40%\nAsh,1990,9\nAsh,1991,4\nAsh,1992,5",
        ["Ash|dead|9|1990"],
    ),
    "columns that say how sure a count is, and that it is cumulative": (
        "Town,Date,Case classification,Counted,Deaths\nAsh,2020-03-14,suspected,cumulative,9",
        ["Ash|suspected|dead|9|as of 2020-03-14"],
    ),
    "an event with no name": (
        "Name,Country,Town,Deaths\nunnamed,Peru,Ash,9\nMill fire,Peru,Cole,4",
        ["unnamed, Ash|dead|9"],
    ),
    "numbered battles, with a sentence on each": (
        "battle,battle_name,text,killed\n13,Ash,We had 7 killed.,7\n18,Cole,We had 5 killed.,5",
        ["Ash|killed|7"],
    ),
    "an event's name under a tag": (
        "Name,Event Name,Deaths\n#country+name,#description,#affected+killed\nPeru,Mill fire,9",
        ["Mill fire|dead|9"],
    ),
    "a share, a stock and a cost beside a toll": (
        "Town,Deaths,Roofless %,Population,Damage\nAsh,9,12.5,400,$3 million",
        ["Ash|dead|9", "Ash|Roofless %|12.5", "Ash|Population|400", "Ash|Damage|$3 million"],
    ),
    "a share of an earlier year's count": (
        "Town,Deaths,Deaths as % of 1901 census\nAsh,9,2.5",
        ["Ash|dead|9", "Ash|Deaths as % of 1901 census|2.5"],
    ),
    "a total with a code of its own": (
        "Country,Code,Deaths\nDelta total,DLT,9\nPeru,PER,4\nChile,CHL,5\nTotal,,18",
        ["Delta total|dead|9"],
    ),
    "a rate of what each row counts": (
        "Town,Measure,Number,Rate\nAsh,Deaths,9,2.5\nAsh,Injured,30,8.5",
        ["Ash|dead|9", "Ash|dead (Rate)|2.5"],
    ),
    "an event that is named only by its kind": (
        "Event,Location,Deaths (if known)\nFlood,Ash,9\nMill fire,Cole,4",
        ["Flood, Ash|dead|9"],
    ),
    "fractions, which number no rows": (
        "Town,Year,Fever_Number\nAsh,1990,22.5\nAsh,1991,3.25",
        ["Ash|Fever Number|22.5|1990"],
    ),
    "a first and a last date": (
        "Town,Date first case,Date last case,Deaths\nAsh,1911-02-03,1911-05-06,7",
        ["Ash|dead|7|1911-02-03 to 1911-05-06"],
    ),
    "ends left empty, beside a year and a month": (
        "Storm,date_start,year,month,date_end,Dead\n"
        "Ada,1961-08-18,1961,8,,36\nBea,1962-12-12,1962,12,1962-12-14,5",
        ["Ada|dead|36|1961-08-18"],
    ),
    "an end left empty among long wars": (
        "War,Start,End,Dead\nSalt war,2011,,36\nWool war,1962,1970,5",
        ["Salt war|dead|36|from 2011"],
    ),
    "an end that has not come": (
        "Fire,Start,End,Dead\nAsh,2011-05-03,ongoing,36\nElm,2011-04-01,2011-04-09,5",
        ["Ash|dead|36|from 2011-05-03"],
    ),
    "a side coded as not there": (
        "War,SideA,SideB,SideADeaths,SideBDeaths\nSalt war,-8,Reds,-8,5\nWool war,Peru,Blues,3,4",
        ["Salt war|Reds|dead|5"],
    ),
    "a count for a side with no name": (
        "War,SideA,SideB,SideADeaths,SideBDeaths\nSalt war,-9,Reds,7,5\nWool war,Peru,Blues,3,4",
        ["Salt war|Side A|dead|7", "Salt war|Reds|dead|5"],
    ),
    "a code in a column of sides": (
        "War,Side,Deaths\nSalt war,-8,7\nSalt war,Reds,5\nSalt war,Blues,2",
        ["Salt war|dead|7"],
    ),
    "one subject, which no column names": (
        "Date,Weekday,Deaths\n1849-01-01,Mon,13\n1849-01-02,Tue,4",
        ["table (atlas)|dead|13|1849-01-01"],
    ),
    "one subject, under a title": (
        "The Vale flood\nSide,Deaths\nReds,13\nBlues,4",
        ["The Vale flood (table, atlas)|Reds|dead|13"],
    ),
    "one subject, and a word that only describes each day": (
        rows("Date,Deaths,Weather", DAYS, DAILY, ["wet", "dry"] * 7),
        ["table (atlas)|dead|5|2021-03-10"],
    ),
    "one subject, and its districts": (
        "Year,Deaths,NW deaths,NE deaths\n1990,9,4,5\n1991,3,1,2",
        [f"table (atlas)|{said}|1990" for said in ("dead|9", "NW|dead|4", "NE|dead|5")],
    ),
    "bare names that add up to a count": (
        rows("Town,Deaths,Upper Quay,Fen", TOWNS[:14], [n * 30 for n in DAILY], *PARTS),
        ["Town A|dead|150", "Town A|Upper Quay|dead|100", "Town A|Fen|dead|50"],
    ),
    "people, counted under their own heading": (
        "Fleet,Personnel\nRed fleet,2800",
        ["Red fleet|Personnel|2800"],
    ),
    "a title that narrows its measure": (
        "Table 3. Road deaths by town\nTown,1990,1991\nAsh,4,5",
        ["Ash|road deaths|4|1990", "Ash|road deaths|5|1991"],
    ),
    "a number that goes with the count, and one that does not": (
        rows("Town,Deaths,Aboard,Flight", TOWNS[:14], DAILY, PARTS[0], range(301, 329, 2)),
        ["Town A|dead|5", "Town A|Aboard|100"],
    ),
    "counts known by their HXL tags": (
        "Town,Deaths,SAM\n#adm2,#affected+killed,#affected+sam\nAsh,4,900",
        ["Ash|dead|4", "Ash|SAM|900"],
    ),
    "an unknown word over a number that moves in a series": (
        "Year,Deaths,ddtot\n1990,4,700\n1991,9,650\n1992,2,810",
        ["table (atlas)|dead|4|1990", "table (atlas)|ddtot|700|1990"],
    ),
    "a number that belongs to each place of a series": (
        rows(
            "Town,Year,Deaths,cen",
            ["Ash", "Elm"] * 3,
            sorted([1990, 1991, 1992] * 2),
            DAILY[:6],
            [70, 81] * 3,
        ),
        ["Ash|dead|5|1990"],
    ),
    "indicators known only by their codes": (
        "indicator_id,Country,Year,Value\nSP.POP,Peru,1990,7\nSP.URB,Peru,1990,4",
        ["Peru|SP.POP|7|1990"],
    ),
    "forces that are a side": (
        "Town,ACTOR1,Deaths\nAsh,Police Forces,4\nElm,Rebel Forces,2",
        ["Ash|dead|4"],
    ),
    "battles of one name, in different wars": (
        "Battle,Year,Conflict,Deaths\nFord,1526,Salt war,9\nFord,1761,Wool war,4\n"
        "Hill,1800,Tin war,5\nFen,1810,Oak war,5\nMoor,1820,Elm war,2",
        ["Ford|dead|9|1526"],
    ),
    "the date of entry is not that of the flood": (
        "Town,Start Year,End Year,Entry Date,Deaths\nAsh,1990,1991,2004-10-27,9",
        ["Ash|dead|9|1990 to 1991"],
    ),
    "a day that its month lacks": (
        "Town,Year,Month,Day,Deaths\nAsh,1894,2,29,20",
        ["Ash|dead|20|February 1894"],
    ),
    "the mean of a range": (
        "War,Death range,Geometric mean\nSalt war,10–40,20",
        ["Salt war|dead|10–40"],
    ),
    "kinds of disaster under a title": (
        "Deaths by year\nTown,Year,Flood,Storm,Cold\nAsh,1990,4,5,6",
        [f"Ash|{said}|1990" for said in ("Flood|dead|4", "Storm|dead|5", "Cold|dead|6")],
    ),
    "a winner, whose dead they are not": ("Battle,Winner,Deaths\nFord,Reds,4", ["Ford|dead|4"]),
    "both sides in one cell": (
        "War,Combatants,Deaths\nSalt war,Reds vs. Blues,4",
        ["Salt war|dead|4"],
    ),
    "a group of disasters is not one": (
        "Disaster Group,Country,Year,Deaths\nNatural,Peru,1990,4\nNatural,Mali,1991,5",
        ["Peru|dead|4|1990"],
    ),
    "a country is no side for one blank row": (
        "Search,Name,Country,Deaths\nall,,,\n,Mount Ash,Peru,4\n,Mount Elm,Mali,5",
        ["Mount Ash|dead|4"],
    ),
    "a storm with a number and no name": (
        "Storm id,Name,Deaths\nS4,,6\nS1,Ada,4\nS2,Bea,4",
        ["Storm id S4|dead|6"],
    ),
    "a disaster's number, where its country says more": (
        "DisNo.,Country,Year,Deaths\n1990-0001-PER,Peru,1990,4\n1991-0007-PER,Peru,1991,5",
        ["Peru|dead|4|1990"],
    ),
    "a flood with a number and no town": (
        "Event id,Town,Country,Year,Dead\nF4,,Peru,1990,6\nF1,Ash,Peru,1991,4\nF2,Elm,Mali,1992,4",
        ["Event id F4, Peru|dead|6|1990"],
    ),
    "a date, and an end": (
        "Town,Date,End,Deaths\nAsh,2020-01-13,2020-01-14,2",
        ["Ash|dead|2|2020-01-13 to 2020-01-14"],
    ),
    "a total in the column of ids": (
        "Storm id,Name,Deaths\nTotal,,8\nS1,Ada,4\nS2,Bea,4",
        ["Ada|dead|4"],
    ),
    "events at one place, spelled in two ways": (
        "Event ID,Town,Date,Deaths\nE7,Al-Kos,2020-01-13,2\nE9,Al Kos,2020-01-13,9",
        ["Event ID E7, Al-Kos|dead|2|2020-01-13"],
    ),
    "a side known by the one beside it": (
        "Battle,US_kia,US_wia,CS_kia,CS_wia,CS_oth\nFord,1,2,3,4,50\nHill,5,6,7,8,90",
        [
            *("Ford|US|killed|1", "Ford|US|wounded|2", "Ford|CS|killed|3", "Ford|CS|wounded|4"),
            "Ford|CS|oth|50",
        ],
    ),
    "yes and no in words": ("Town,income,oil\nAsh,3426,no\nElm,310,no", ["Ash|income|3426"]),
    "a count that is never more than one": (
        rows("Town,Deaths,ships", TOWNS, list(range(30, 54)), [1, 0] * 12),
        ["Town A|dead|30", "Town A|ships|1"],
    ),
    "namesakes spelled in two ways": (
        "Name,District,Deaths\nAl-Kos,Westland,2\nAl Kos,Eastland,9",
        ["Al-Kos, Westland|dead|2"],
    ),
    "a count of sources": ("Town,number_of_sources,Deaths\nAsh,3,9", ["Ash|dead|9"]),
    "phrases for headers": (
        "Town,wells_dug,roofs_mended\nAsh,3,9",
        ["Ash|wells dug|3", "Ash|roofs mended|9"],
    ),
    "an age is no year": (
        "Town,Year,Deaths (80+ years)\nAsh,1990,685\nAsh,1991,1024",
        ["Ash|Deaths (80+ years)|685|1990"],
    ),
    "a share is no count in fractions": (
        "Town,Reached,Reached %\nAsh,40,0.4",
        ["Ash|Reached|40", "Ash|Reached %|0.4"],
    ),
    "a total that takes in more": (
        "Town,Deaths,Total Deaths\nAsh,4,6",
        ["Ash|dead|4", "Ash|Total Deaths (as headed)|6"],
    ),
    "kinds that split every count": (
        rows(
            "Town,Year,Type,Deaths",
            "Ash",
            [1990, 1990, 1991, 1991],
            ["Flood", "Fire"] * 2,
            [4, 9, 3, 8],
        ),
        ["Ash|Flood|dead|4|1990"],
    ),
    "numbered events of one day, each with its source": (
        "Event ID,Town,Date,Source,Deaths\nE7,Ash,2020-01-13,Post,2\nE9,Ash,2020-01-13,Star,9",
        ["Event ID E7, Ash|dead|2|2020-01-13"],
    ),
    "events of one day, with nothing but a depth to tell them apart": (
        rows(
            "Town,Date,Depth,Deaths",
            ["Ash", "Ash", *TOWNS[:12]],
            DAYS[:1] + DAYS[:13],
            range(20, 48, 2),
            DAILY,
        ),
        ["Depth 20, Ash|dead|5|2021-03-10"],
    ),
    "events of one war and day, between other sides": (
        "event_id,War,side_a,side_b,Date,deaths_a,deaths_b,Wounded\n"
        "71,Salt war,Peru,Reds,2020-01-13,1,2,30\n72,Salt war,Chile,Blues,2020-01-13,3,4,50",
        [
            f"event_id 71, Salt war|{n}|2020-01-13"
            for n in ("Peru|dead|1", "Reds|dead|2", "wounded|30")
        ],
    ),
    "a short year with a time of day": (
        "Town,Last Update,Deaths\nAsh,3/23/21 17:00,9",
        ["Ash|dead|9|as of 2021-03-23"],
    ),
    "a class after the figures, headed like an event": (
        rows(
            "gov,Year,Deaths,attack_risk", "Ash", range(1901, 1905), DAILY[:4], ["Low", "Big"] * 2
        ),
        ["Ash|dead|5|1901"],
    ),
    "a war written once over its services": (
        "War,Years,Branch,Deaths\nSalt war,1861-1865,Army,90\n,,Navy,8\n,,Marines,4\n,,Militia,2",
        ["Salt war|Army|dead|90|1861-1865"],
    ),
    "serial numbers with gaps": ("no,Town,Deaths\n1,Ash,8\n2,Elm,3\n7,Oak,5", ["Ash|dead|8"]),
    "losses of money": (
        "Storm,Deaths,Losses ($)\nAda,4,5000",
        ["Ada|dead|4", "Ada|Losses ($)|5000"],
    ),
    "an aggregate": (
        "Battle,Killed,Wounded,Aggregate\nFord,4,5,9",
        ["Ford|killed|4", "Ford|wounded|5", "Ford|casualties|9"],
    ),
    "a code under a new measure of deaths": (
        "War,CampDeaths\nSalt war,-9\nWool war,40",
        ["Salt war|Camp Deaths|unknown"],
    ),
    "one figure written twice, once by a program": (
        "Town,Deaths\nAsh,28\nAsh,28.0",
        ["Ash|dead|28"],
    ),
    "a date in pieces": (
        "Town,Year,Month,Day,Deaths\nAsh,1902,May,8,20\nAsh,1903,June,,4",
        ["Ash|dead|20|1902-05-08"],
    ),
    "ends glued to their pieces": (
        "War,stmon,styear,endmon,endyear,Deaths\nSalt war,4,1823,-9,1825,600",
        ["Salt war|dead|600|April 1823 to 1825"],
    ),
    "a date with no day": (
        "Town,Date,Deaths\nAsh,/07/1970,3\nAsh,13/04/1971,4\nAsh,1972-05-XX,5",
        ["Ash|dead|3|July 1970"],
    ),
    "a time of day": (
        "Town,Date,Deaths\nAsh,2018-12-15 00:00:00.000,3",
        ["Ash|dead|3|2018-12-15"],
    ),
    "a column that is month-first": (
        "Town,Date,Deaths\nAsh,08/01/2020,7\nAsh,07/30/2020,5",
        ["Ash|dead|7|2020-08-01"],
    ),
    "weeks written like months": (
        "Town,Time,Deaths\nAsh,2021-02,7\nAsh,2021-14,5",
        ["Ash|dead|7|2021-01-11 to 2021-01-17"],
    ),
    "years before 1": (
        "Place,Year,Population\nVale,-400,5000\nVale,1000,9000",
        ["Vale|Population|5000|400 BC"],
    ),
    "short years in an exported run of days": (
        rows("Town,Date,Deaths", "Ash", [f"{d:%m/%d/%y}" for d in DAYS], DAILY),
        ["Ash|dead|5|2021-03-10"],
    ),
    "short years that pass from 99 to 00": (
        "Line,deaths_90_99,deaths_00_09\nRed Star,4,7",
        ["Red Star|dead|4|1990 to 1999", "Red Star|dead|7|2000 to 2009"],
    ),
    "a length of time is no date": (
        "Town,Year,weeks_reporting,Deaths\nAsh,1966,50,3\nAsh,1967,49,4",
        ["Ash|dead|3|1966"],
    ),
    "a day of the week is no day of the month": (
        "Town,year,month,day_of_week,day_of_month,Deaths\nAsh,1994,1,7,1,3\nAsh,1994,1,1,2,4",
        ["Ash|dead|3|1994-01-01"],
    ),
    "a running total, by its rise": (
        rows("Town,Date,Deaths", "Ash", DAYS, SO_FAR),
        ["Ash|dead|5|as of 2021-03-10"],
    ),
    "a running total of nine digits, beside the day's count": (
        rows("Town,Date,Total cases,New cases", "Ash", DAYS, [n * 10**8 for n in SO_FAR], DAILY),
        ["Ash|cases|500000000|as of 2021-03-10", "Ash|cases|5|2021-03-10"],
    ),
    "events far apart are no running total": (
        rows(
            "Storm,Date,Deaths", "Orla", [f"{1950 + 3 * n}-08-1{n % 7}" for n in range(14)], SO_FAR
        ),
        ["Orla|dead|5|1950-08-10"],
    ),
    "a correction is no code for unknown": (
        "Town,Date,Deaths\nAsh,2021-03-01,-1\nAsh,2021-03-02,4",
        ["Ash|dead|-1|2021-03-01"],
    ),
    "a code for unknown": ("War,Deaths\nSalt war,-9\nWool war,40", ["Salt war|dead|unknown"]),
    "a population beside each row's measure": (
        "Town,population,indicator,Year,yearly_count\nAsh,9000,deaths,1990,4\nAsh,9000,cases,1990,7",
        ["Ash|dead|4|1990"],
    ),
    "a bare best is of the columns that add up to it": (
        "Battle,side_a,side_b,deaths_a,deaths_b,event_clarity,best,high,low\n"
        "Ford,Reds,Blues,3,4,1,7,9,6\nHill,Greens,Reds,10,2,2,12,12,8",
        ["Ford|Reds|dead|3", "Ford|Blues|dead|4", "Ford|dead|7 (range 6 to 9)"],
    ),
    "kinds of death beside their total": (
        "Town,Total Deaths,Typhus Deaths,Cholera Deaths\nAsh,90,4,7",
        ["Ash|dead|90", "Ash|Typhus Deaths|4", "Ash|Cholera Deaths|7"],
    ),
    "columns too unlike to count one thing": (
        rows("Town,fertility,acres", TOWNS[:14], DAILY, [n * 10**5 for n in DAILY]),
        ["Town A|fertility|5", "Town A|acres|500000"],
    ),
    "a range is of the column that it encloses": (
        "Town,Deaths,Injured,Low,High\nAsh,1 200,1 900,1 000,1 500",
        ["Ash|dead|1,200 (range 1,000 to 1,500)", "Ash|wounded|1 900"],
    ),
    "a value that cannot be read is still a value": (
        "subject,measure,value\nAsh,dead,3 milliers",
        ["Ash|dead|3 milliers"],
    ),
    "a number of days is no day of the month": (
        "Town,start_date,end_date,days,year,month,Deaths\nAsh,2020-01-01,2020-01-31,31,2020,1,9",
        ["Ash|dead|9|2020-01-01 to 2020-01-31"],
    ),
    "a total until a date": (
        "Town,Data until,Deaths\nAsh,2020-12-31,9",
        ["Ash|dead|9|as of 2020-12-31"],
    ),
    "a yes or no is no count": (
        rows("Battle,major_death,Injured", TOWNS, [0, 1] * 12, list(range(30, 54))),
        ["Town A|wounded|30"],
    ),
    "prisoners who died": ("Town,prisoner_deaths\nAsh,9", ["Ash|prisoner deaths|9"]),
    "odds in words name no measure": (
        "Town,Deaths,Odds\nAsh,9,1 in 20 prisoners\nBirch,4,1 in 90 prisoners",
        ["Ash|dead|9"],
    ),
    "a decade in a header": (
        "Town,Deaths 1990s,Deaths 2000s\nAsh,9,4",
        ["Ash|dead|9|1990 to 1999", "Ash|dead|4|2000 to 2009"],
    ),
    "a column of decades": ("Town,Decade,Deaths\nAsh,1860,9", ["Ash|dead|9|1860 to 1869"]),
    "a year, and a date without it": (
        "Year,Event,Date,Deaths\n1900,Gale,September 9,9\n1901,Heat,June–July,4",
        ["Gale|dead|9|September 9 1900"],
    ),
    "groups that add up to a count": (
        "Town,Deaths,Males,Females\nAsh,9,4,5",
        ["Ash|dead|9", "Ash|Males|dead|4", "Ash|Females|dead|5"],
    ),
    "a winner and a loser": (
        "Battle,Winner,Loser,Winner killed,Loser killed\nFord,Reds,Blues,3,4",
        ["Ford|Reds|killed|3", "Ford|Blues|killed|4"],
    ),
    "a kind of period is no month": (
        "Town,Period type,Period,Deaths\nAsh,Year,2015,9",
        ["Ash|dead|9|2015"],
    ),
    "a count at a date, beside a flow": (
        "Town,Active cases,Deaths\nAsh,70,9",
        ["Ash|Active cases|70", "Ash|dead|9"],
    ),
    "countries under a header for codes": (
        "key,region,Deaths\nPeru,Americas,4\nChile,Americas,5",
        ["Peru|dead|4"],
    ),
    "a loss of money": ("Storm,fat,loss\nOrla,3,6", ["Orla|dead|3"]),
    "a note on rates is no scale": (
        'Town,Deaths\nAsh,40\n"Rates are per: 100,000"',
        ["Ash|dead|40"],
    ),
    "a scale for one column": (
        "Town,Deaths,Population\nAsh,40,12\nPopulation in thousands",
        ["Ash|dead|40", "Ash|Population|12,000"],
    ),
    "a qualifier": ("Event,Deaths,Qualifier\nFire,300,more than", ["Fire|dead|more than 300"]),
    "comments above the header": (
        "## Made by the county, in haste, at night, in May\n## Draft\nTown,Deaths\nAsh,4",
        ["Ash|dead|4"],
    ),
    "two rows of header over HXL tags": (
        ",Deaths,,Injured,\nTown,Low,High,Low,High\n#adm2,#a,#b,#c,#d\nAsh,1,2,3,4",
        ["Ash|dead|1–2", "Ash|wounded|3–4"],
    ),
    "millions of money": ("Town,Damage ($m)\nAsh,4.5", ["Ash|Damage ($)|4,500,000"]),
    "billions of money": ("Town,damage_usd_bn\nAsh,4", ["Ash|damage usd|4,000,000,000"]),
    "California is no circa": ("Fire,State,Deaths\nAsh,CA,85\nElm,CA,22", ["Ash|dead|85"]),
    "a remark that starts with a number": (
        "Town,Deaths,comments_remarks\nAsh,4,12 villages affected\nElm,9,8 villages affected",
        ["Ash|dead|4"],
    ),
    "short years among the same years in full": (
        "Town,Date,Deaths\nAsh,9/25/54,4\nElm,10/19/1954,9\nYew,8/31/1955,2",
        ["Ash|dead|4|1954-09-25"],
    ),
    "the levels of a census": (
        "SUMLEV,REGION,DIVISION,STATE,NAME,POPESTIMATE2018\n"
        "40,3,6,1,Ohio,4887681\n40,4,9,2,Utah,735139",
        ["Ohio|population|4887681|2018"],
    ),
    "a strike that is only possible": (
        "Town,Confirmed/Possible,Killed\nAsh,Possible,4\nElm,Confirmed,9",
        ["Ash|Possible|killed|4"],
    ),
    "what is new in a report is so since the last": (
        rows(
            "Town,Date,New deaths,Cumulative deaths",
            "Ash",
            [DAYS[n] for n in (12, 9, 7, 4, 2, 0)],
            DAILY[5::-1],
            SO_FAR[5::-1],
        ),
        ["Ash|dead|8|2021-03-20 to 2021-03-22", "Ash|dead|32|as of 2021-03-22"],
    ),
    "but not in a sample of a daily table": (
        rows(
            "Town,Date,New deaths,Cumulative deaths",
            "Ash",
            *([each[n] for n in (12, 9, 7, 4, 2, 0)] for each in (DAYS, DAILY, SO_FAR)),
        ),
        ["Ash|dead|9|2021-03-22", "Ash|dead|79|as of 2021-03-22"],
    ),
    "nor the toll of each of a list of days": (
        rows(
            "Town,Date,Deaths,Cumulative deaths",
            "Ash",
            [DAYS[n] for n in (12, 9, 7, 4, 2, 0)],
            DAILY[5::-1],
            SO_FAR[5::-1],
        ),
        ["Ash|dead|8|2021-03-22", "Ash|dead|32|as of 2021-03-22"],
    ),
    "a share among figures that are withheld is no unit": (
        "Town,Deaths,% of Total Deaths\nAsh,80,0.1%\nElm,Suppressed,Suppressed\n"
        "Yew,Suppressed,Suppressed\nOak,10,0.0%",
        ["Ash|dead|80", "Ash|% of Total Deaths|0.1%"],
    ),
    "tolls that mention a population name no measure": (
        "Event,Death toll\nAsh plague,5 million (40% of population)\nElm plague,Unknown\n"
        "Yew plague,Unknown\nOak plague,2 million (9% of population)",
        ["Ash plague|dead|5 million (40% of population)"],
    ),
    "a code that says cumulative in every row": (
        "Town,Date,Type,Deaths\nAsh,2014-11-21,SITREP_CUMULATIVE,4\nElm,2014-11-21,SITREP_CUMULATIVE,9",
        ["Ash|dead|4|as of 2014-11-21"],
    ),
    "a code that says it is not": (
        "Town,Date,Type,Deaths\nAsh,2014-11-21,Non-cumulative,4\nElm,2014-11-21,Non-cumulative,9",
        ["Ash|dead|4|2014-11-21"],
    ),
    "years as astronomers count them": (
        "Siege,Year,Deaths\nAsh (332 BC),-331,4\nElm (213 to 212 BC),-212,9",
        ["Ash (332 BC)|dead|4|332 BC"],
    ),
    "years as historians count them": (
        "Siege,Year,Deaths\nAsh (332 BC),-332,4\nElm (213 to 212 BC),-213,9",
        ["Ash (332 BC)|dead|4|332 BC"],
    ),
    "up beside lo": ("Town,deaths,deaths_up,deaths_lo\nAsh,5,9,2", ["Ash|dead|5 (range 2 to 9)"]),
    "the age group of a casualty": (
        "Year,Region,Casualty_Severity,Casualty_AgeGroup,Casualty_Count\n"
        "2006,Fen,Fatality,40 to 49,7\n2006,Fen,Hospitalised,0 to 16,54\n"
        "2006,Moor,Fatality,0 to 16,2",
        ["Fen|Fatality, 40 to 49|casualties|7|2006"],
    ),
    "a question about a year, and a class that only marks rows": (
        "Country,Date,Deaths,Reference class,Did it last a year?\n"
        "Peru,1772,40,Yes,0\nPeru,1793-1798,9,Unclear,1\nMali,1788,7,Yes,0",
        ["Peru|dead|40|1772"],
    ),
    "two firsts of January in a short list": (
        "Event,Date,Deaths\nAsh raid,1645-01-01,4\nElm raid,1646-01-01,9\nYew raid,1770-03-05,5",
        ["Ash raid|dead|4|1645"],
    ),
    "millions of rupees": ("Town,Damage (Rs. m)\nAsh,4", ["Ash|Damage (Rs.)|4,000,000"]),
    "any currency beside a toll": (
        "Town,Deaths,Aid (₦ m),Relief (INR mn)\nAsh,4,56,7\nElm,7,91,2",
        ["Ash|dead|4", "Ash|Aid (₦)|56,000,000", "Ash|Relief (INR)|7,000,000"],
    ),
    "billions at one year's prices": (
        "Town,Cost ($ 2015 bn)\nAsh,4",
        ["Ash|Cost ($ 2015)|4,000,000,000"],
    ),
    "a battalion is no billion": ("Battle,Killed (2nd Bn)\nAsh,4", ["Ash|Killed (2nd Bn)|4"]),
    "the names of files name no subject": (
        "Name,Town,Deaths\nreport 1.pdf,Ash,4\nreport 2.pdf,Elm,9",
        ["Ash|dead|4"],
    ),
    "the ends of a band of ages are no figures": (
        "Town,Age group,LowerAge,UpperAge,Deaths\nAsh,0-4,0,4,63\nAsh,5-14,5,14,20",
        ["Ash|Age group 0-4|dead|63"],
    ),
    "a figure beside its own wording": (
        "Battle,casualties_text,casualties\nAsh,422 (65k/357w),422\nElm,90 (9k/81w),90",
        ["Ash|casualties|422"],
    ),
    "small tolls under a country that ends as Fatality does": (
        "Deaths by country\n" + rows("Year,Italy,Peru", list(range(1970, 1976)), [0, 2] * 3, "40"),
        ["Italy|dead|0|1970", "Peru|dead|40|1970"],
    ),
    "numbered levels of place": (
        "Admin2,Admin1,Deaths\nKestrel,Westland,4\nKestrel,Eastland,9",
        ["Kestrel, Westland|dead|4"],
    ),
    "a location that only groups countries": (
        "ParentLocation,Location,Deaths\nAmericas,Peru,4\nAmericas,Chile,5\nAsia,Nepal,6",
        ["Peru|dead|4"],
    ),
    "where the dead came from is not where they died": (
        "Location,Country of origin,Deaths\nGull Strait,Peru,4\nTern Bay,Mali,5",
        ["Gull Strait|dead|4"],
    ),
    "two sides with no name for their war": (
        "side_a,side_b,Year,Deaths\nReds,Blues,1990,4\nReds,Greens,1990,5",
        ["Reds - Blues|dead|4|1990"],
    ),
    "parts in numbers": (
        rows("Town,sex,age,Deaths", "Ash", [1, 1, 2, 2], [0, 5, 0, 5], [40, 30, 20, 10]),
        ["Ash|sex 1, age 0|dead|40"],
    ),
    "a band of ages whose counts are withheld is no part": (
        rows("Town,AGE 0-4,Deaths", TOWNS[:5], "X", DAILY[:5]),
        ["Town A|dead|5"],
    ),
    "a bare sum counts what it goes up by": (
        rows("Town,Date,Deaths,CUMULATIVE_SUM", "Ash", DAYS, DAILY, SO_FAR),
        ["Ash|dead|5|2021-03-10", "Ash|dead|5|as of 2021-03-10"],
    ),
    "so does a bare total, latest first": (
        rows("Town,Date,Deaths,Total", "Ash", DAYS[::-1], DAILY[::-1], SO_FAR[::-1]),
        ["Ash|dead|1|2021-03-23", "Ash|dead|80|as of 2021-03-23"],
    ),
    "names under a header of ids": (
        "battleid,result,killed\nAsh Creek,Red victory,4\nElm Ford,Red victory,9",
        ["Ash Creek|killed|4"],
    ),
    "a spot is named with its town": (
        "Location,City,Province,Deaths\nMarket,Ash,Westland,4\nHotel,Ash,Westland,9",
        ["Market, Ash, Westland|dead|4"],
    ),
    "a town names a row, where a description does not": (
        "Location,City,Deaths\nBy the gate of the mill,Ash,4\nOn the road to the ford,Elm,9",
        ["Ash|dead|4"],
    ),
    "small words in a header that is written as one": (
        "Town,NoOfDeaths\nAsh,4",
        ["Ash|dead|4"],
    ),
    "numbered reports from one region on one day": (
        rows(
            "Web ID,Region,Date,Deaths,Source",
            range(900, 956, 7),
            ["Africa", "Asia"] * 4,
            [DAYS[0] + timedelta(day) for day in (0, 3, 0, 10, 19, 33, 40, 52)],
            DAILY[:8],
            [f"{town} Gazette" for town in TOWNS[:8]],
        ),
        ["Web ID 900, Africa|dead|5|2021-03-10"],
    ),
    "a country's code names a row, where its weather does not": (
        rows(
            "id,date,trigger,location_accuracy,countrycode,deaths",
            range(700, 756, 7),
            [DAYS[0] + timedelta(day) for day in (0, 3, 4, 10, 19, 33, 40, 52)],
            ["Rain", "Rain", "Thaw", "Thaw"] * 2,
            ["Exact", "Near"] * 4,
            ["GT", "PA", "CR", "HN", "PA", "CR", "GT", "CR"],
            DAILY[:8],
        ),
        ["id 700, GT|dead|5|2021-03-10"],
    ),
    "numbers among serials are no counts": (
        rows("Place,Mark,Deaths", TOWNS[:14], ["G-EALW", "H3021", *PARTS[0][2:]], DAILY),
        ["Town A|dead|5"],
    ),
    "in a list of events, a cipher that rises with the toll is no count": (
        rows(
            "Date,Place,Deaths,wid",
            [DAYS[0] + timedelta(n * n) for n in range(14)],
            TOWNS[:14],
            DAILY,
            PARTS[0],
        ),
        ["Town A|dead|5|2021-03-10"],
    ),
    "fatal injuries are the dead": (
        "Place,Total Fatal Injuries\nAsh,4",
        ["Ash|dead|4"],
    ),
    "a year's total beside its new cases may be a stock, and a rounded copy is no figure": (
        "Country,Year,new_displacement,new_displacement_rounded,total_displacement\n"
        "Peru,2009,1234,1200,9000\nMali,2009,5678,5700,8000",
        ["Peru|displacement|1234|2009", "Peru|total displacement|9000|2009"],
    ),
    "a year's total that goes up by its new cases runs": (
        rows("Country,Year,new_cases,total_cases", "Peru", range(1990, 2004), DAILY, SO_FAR),
        ["Peru|cases|5|1990", "Peru|cases|5|as of 1990"],
    ),
    "quarters with their own days, across the turn of a year": (
        "Country,start_date,end_date,year,quarter,deaths\n"
        "Peru,2015-12-21,2016-03-20,2016,1,95\nPeru,2016-03-21,2016-06-19,2016,2,80",
        ["Peru|dead|95|2015-12-21 to 2016-03-20"],
    ),
    "coordinates are no figures, whatever their header": (
        'Town,Number of dead,Number of boats,Spots\nAsh,4,1,"14.6075, 93.2144"\n'
        'Elm,9,2,"26.187, -98.3989"',
        ["Ash|dead|4", "Ash|Number of boats|1"],
    ),
    "of several stages, none dates a year's toll": (
        "Id,Peak,year,basecamp_date,highpoint_date,deaths\n"
        "71,Ash,1960,1960-03-15,1960-05-17,2\n94,Elm,1969,1969-09-25,1969-10-22,1",
        ["Ash|dead|2|1960"],
    ),
    "a header that lacks its plural runs as the others do": (
        rows("Date,Cases_Guinea,Case_Senegal", DAYS, SO_FAR, [3, *[1] * 13]),
        ["Guinea|Cases|5|as of 2021-03-10", "Senegal|Case|3|as of 2021-03-10"],
    ),
    "a row for each country that refugees came from": (
        "year,coo_name,coo,coa_name,coa,refugees\n2010,Iran,IRN,Peru,PER,30\n"
        "2010,Iraq,IRQ,Peru,PER,6\n2010,Iraq,IRQ,Mali,MLI,5",
        ["Peru|from Iran|refugees|30|2010"],
    ),
    "origins, under years in the headers": (
        "Country,Origin,Refugees 2000,Refugees 2001\nPeru,Iran,5,9\nPeru,Iraq,9,2\nMali,Niger,2,7",
        ["Peru|from Iran|Refugees|5|2000", "Peru|from Iran|Refugees|9|2001"],
    ),
    **{
        f"a century written as {cell}": (
            f"Country,Century,Deaths\nPeru,{cell},40\nMali,{other},9",
            [f"Peru|dead|40|{period}"],
        )
        for cell, other, period in [
            ("16th", "17th", "16th century"),
            ("21", "12", "21st century"),
            ("3rd BC", "2nd", "3rd century BC"),
            ("1500", "1600", "1500 to 1599"),
        ]
    },
    "a century beside a decade is no count": (
        "decade,century,deaths,country\n1520,1500,1,Peru\n1590,1500,0,Peru\n"
        "1600,1600,14,Peru\n1720,1700,3,Peru",
        ["Peru|dead|1|1520 to 1529"],
    ),
    "a row with no year has its decade": (
        "decade,year,deaths,country\n1520,NA,1,Peru\n1590,1593,0,Peru\n1600,1604,14,Peru",
        ["Peru|dead|1|1520 to 1529"],
    ),
    "a row with a year is not widened to its decade": (
        "decade,year,deaths,country\n1590,1593,4,Peru\n1520,NA,1,Peru\n1600,1604,14,Peru",
        ["Peru|dead|4|1593"],
    ),
    "an age beside a sex, and a school's grades, count nobody": (
        "Town,Date,Killed,age_shooter1,gender_shooter1,low_grade,high_grade\n"
        "Ash,1999-04-20,4,18,m,9,12\nElm,1999-05-22,1,14,m,6,8\nOak,2001-02-03,0,41,f,1,5",
        ["Ash|killed|4|1999-04-20"],
    ),
    "clinics named after their figures": (
        "year,deaths,clinic\n1841,237,First\n1842,518,First\n1841,286,Second\n1842,402,Second",
        ["First|dead|237|1841"],
    ),
    "the last of a run of counts that share a word": (
        "Country,Year,Cases,rubella_total,rubella_linked,rubella_clinical\n"
        "Peru,2012,50,13,13,0\nPeru,2013,70,29,29,0\nPeru,2014,9,3,3,0",
        [
            "Peru|Cases|50|2012",
            "Peru|rubella total|13|2012",
            "Peru|rubella linked|13|2012",
            "Peru|rubella clinical|0|2012",
        ],
    ),
    "a year whose cells cannot be read is not left out": (
        "Deaths\nTown,2019,2020,2021\nAsh,4,5,6 p\nElm,6,7,8 p",
        ["Ash|dead|4|2019", "Ash|dead|5|2020", "Ash|dead|6 p|2021"],
    ),
    "columns that add up to a toll only by chance are not its parts": (
        "Town,Year,UN staff,NGO staff,Total killed\nAsh,1990,1,2,3\nAsh,1991,0,1,1\n"
        "Ash,1992,4,2,0\nAsh,1993,1,0,0\nAsh,1994,1,2,10",
        ["Ash|UN staff|1|1990", "Ash|NGO staff|2|1990", "Ash|killed|3|1990"],
    ),
    "a side in short, or in the singular": (
        "Town,killed,civ_killed,child_killed\nAsh,8,4,2\nElm,9,3,1",
        ["Ash|killed|8", "Ash|civilian|killed|4", "Ash|child|killed|2"],
    ),
    "a subject that is a topic, beside countries by their codes": (
        "LOCATION,INDICATOR,SUBJECT,MEASURE,TIME,Value\nAUS,SUICIDE,TOT,100000PER,2008,11.1\n"
        "AUT,SUICIDE,TOT,100000PER,2008,13.2",
        ["AUS|SUICIDE (per 100,000 persons)|11.1|2008"],
    ),
    "an indicator that is a rate": (
        'Country Name,Indicator Name,Indicator Code,2018\nPeru,"Homicides (per 100,000 people)",'
        'VC.IHR,6.7\nMali,"Homicides (per 100,000 people)",VC.IHR,3.1',
        ["Peru|Homicides (per 100,000 people)|6.7|2018"],
    ),
    "a code beside its label": (
        "STATISTIC,Statistic Label,Year,County,VALUE\nVSD31,Births,1950,Ash,76\n"
        "VSD31,Births,1951,Ash,63",
        ["Ash|Births|76|1950"],
    ),
    "months of six digits in the headers": (
        "Borough,Indicator,201711,201712,201801\nAsh,Assault,104,98,148\nElm,Assault,34,21,60",
        [
            "Ash|Assault|104|November 2017",
            "Ash|Assault|98|December 2017",
            "Ash|Assault|148|January 2018",
        ],
    ),
    "months with no leading zero": (
        rows("Town,time,Deaths", "Ash", [f"1970-{n}" for n in range(1, 13)], DAILY[:12]),
        ["Ash|dead|5|January 1970"],
    ),
    "a data value between its ends": (
        "Town,Indicator,Data_value,Lower_CI,Upper_CI\nAsh,Deaths,59,50,68\nElm,Deaths,60,51,69",
        ["Ash|dead|59 (range 50 to 68)"],
    ),
    "offences, of which only most are known": (
        "TIME,GEO,ICCS,Value\n2008,Peru,Assault,7\n2008,Peru,Robbery,9\n2008,Peru,Unlawful acts,4",
        ["Peru|Assault|7|2008"],
    ),
    "dimensions beside their names, a figure beside its wording, and the day of the file": (
        "Id,IndicatorCode,SpatialDimension,SpatialCode,TimeDim,Dim1Type,Dim1,Value,NumericValue,"
        "Low,High,Date\n"
        "71,RS,COUNTRY,AFG,2012,SEX,MLE,34 [28-39],34.4,28,39,2021-02-09T16:20:04Z\n"
        "93,RS,COUNTRY,AFG,2018,SEX,BTSX,52 [45-60],52.1,45,60,2021-02-09T16:20:05Z\n"
        "84,RS,COUNTRY,AGO,2008,SEX,FMLE,9 [7-10],8.9,7,10,2021-02-09T16:20:06Z",
        ["AFG|MLE|RS|34.4 (range 28 to 39)|2012"],
    ),
    "a scale by its code, over figures that are headed": (
        "Country,unit,Deaths\nPeru,THS,4\nMali,THS,9",
        ["Peru|dead|4,000"],
    ),
    "files that are named for a day are no figures": (
        "Town,Deaths,Reports\nAsh,4,19020919.txt\nElm,9,19080111.txt",
        ["Ash|dead|4"],
    ),
    "codes and labels in pairs, after those of the file": (
        "STRUCTURE_NAME,ACTION,REF_AREA,Reference area,MEASURE,Measure,UNIT_MEASURE,"
        "Unit of measure,SEX,Sex,DISEASE,Disease,TIME_PERIOD,OBS_VALUE\n"
        + "\n".join(
            f"Causes,I,{place},C,Deaths,DT,Deaths per 100 000,F,Female,_Z,Not applicable,{year},2"
            for place in ("CAN,Canada", "GRC,Greece")
            for year in (2015, 2016)
        ),
        ["Canada|Female|dead (Deaths per 100 000)|2|2015"],
    ),
    "an indicator after a column that could pass for one": (
        "Population,Indicator,Time,Country,Value\nAll cases,Deaths,1998,Peru,113\n"
        "All cases,Deaths,1998,Mali,9",
        ["Peru|dead|113|1998"],
    ),
    "years among their own months are no running totals": (
        rows(
            "Country,Time,Deaths",
            [*TOWNS[:12], *TOWNS[:12]],
            ["1998"] * 12 + ["1998-01"] * 12,
            [*range(130, 10, -10), *DAILY[:12]],
        ),
        ["Town A|dead|130|1998"],
    ),
    "the year after a rate": (
        'State,"Deaths per 10,000 vehicles - 2014","Deaths per 10,000 vehicles - 2015"\n'
        "Goa,9.1,9.5",
        ["Goa|Deaths per 10,000 vehicles|9.1|2014", "Goa|Deaths per 10,000 vehicles|9.5|2015"],
    ),
    "ages in square brackets": (
        "Country,Year,Age group,Deaths\nPeru,1987,[0],3\nPeru,1987,[All],73\nPeru,1987,[1],2",
        ["Peru|Age group 0|dead|3|1987"],
    ),
    "a total that is named after its column": (
        'Country,Age,Deaths\nPeru,"Age, total",73\nPeru,0-4 years,3\nPeru,5-9 years,2',
        ["Peru|dead|73"],
    ),
    "the topic of a surveillance table": (
        rows("HealthTopic,Country,Year,Cases", "Pertussis", ["Peru", "Mali", "Chad"], "1998", "7"),
        ["Peru|Pertussis|Cases|7|1998"],
    ),
    "components of change, of which only some are known words": (
        rows(
            "Component,Country,Year,Value",
            [
                "Births",
                "Deaths",
                "Natural increase",
                "Net migration",
                "Resident population",
                "Exits",
            ],
            "Peru",
            "2017",
            DAILY[:6],
        ),
        ["Peru|Births|5|2017"],
    ),
    "the kind of an incident that goes by its number": (
        "Incident ID,Year,Country,Killed,Attack type\n35,1997,Peru,1,Raid\n22,1998,,2,Ambush\n"
        "17,1999,Mali,4,Raid",
        ["Incident ID 35, Peru|killed|1|1997"],
    ),
    "labels of rows under no header": (
        ",Squadron,Ships\nA1,Ash,12\nA2,Elm,14",
        ["Ash|Ships|12"],
    ),
    "the fields of a map's features": (
        "properties.OBJECTID,properties.Title,properties.Roman_Strength\n1,Ash,400\n2,Elm,250",
        ["Ash|Roman|strength|400"],
    ),
    "what stands before its location": (
        "Vessel,Location,Deaths\nAsh Vale,Quebec,4\nElm Star,Lima,151\nOld Yew,Kos,15",
        ["Ash Vale|dead|4"],
    ),
    "events under the word for their kind": (
        "Town,Explosion,Deaths\nQuebec,Ash Mill,4\nLima,Elm Pit,151\nKos,Yew Dock,15",
        ["Ash Mill|dead|4"],
    ),
    "a name that ends in its years": (
        "Event,Timepoint start,Timepoint end,Deaths\nAsh: 1846-1852,1846,1852,900\n"
        "Elm: 1860-1861,1860,1861,200",
        ["Ash: 1846-1852|dead|900|1846 to 1852"],
    ),
    "the countries of a war, each with its own years": (
        "Country,War,Years,Killed\nFrance,Ash War,1914-1918,900\nItaly,Ash War,1915-1918,600",
        ["Ash War|France|killed|900|1914-1918"],
    ),
    "a storm in each state, on its own day": (
        "Storm,Date,State,Deaths\nAda,2005-08-25,Florida,14\nAda,2005-08-29,Louisiana,1577\n"
        "Bea,2005-09-24,Texas,113",
        ["Ada, Florida|dead|14|2005-08-25"],
    ),
    "a pandemic in each country": (
        "Pandemic,Country,Year,Deaths\nAsh flu,Peru,1918,900\nAsh flu,Mali,1919,400\n"
        "Elm flu,Chad,1957,33",
        ["Ash flu, Peru|dead|900|1918"],
    ),
    "the year of a census": (
        "City,Census,Population\nAsh,1901,4536000\nElm,1911,2714000",
        ["Ash|Population|4536000|1901"],
    ),
    "one brigade of each battle": (
        "Battle,Brigade,Killed\nAsh,Prentiss,61\nElm,Iron,45",
        ["Ash|Prentiss|killed|61"],
    ),
    "one ship of each battle": (
        "Battle,Ship,Killed\nAsh,Victory,57\nElm,Monarch,49",
        ["Ash|Victory|killed|57"],
    ),
    "years of three digits among later ones": (
        "Population\nTown,800,900,1000,1200\nAsh,5000,4000,3500,3000\nElm,3000,3100,3200,6000",
        [
            "Ash|population|5000|800 AD",
            "Ash|population|4000|900 AD",
            "Ash|population|3500|1000",
            "Ash|population|3000|1200",
        ],
    ),
    "an era before each year": (
        "Population\nTown,BC_500,AD_100\nAsh,5000,4000\nElm,3000,3100",
        ["Ash|population|5000|500 BC", "Ash|population|4000|100 AD"],
    ),
    "a column for each state": (
        "Year,Texas deaths,Ohio deaths\n2020,4,2\n2021,1,5",
        ["Texas|dead|4|2020", "Ohio|dead|2|2020"],
    ),
    "a column for each state's code": (
        "Year,TX_cases,OH_cases,UT_cases\n2020,4,2,1\n2021,1,5,0",
        ["TX|cases|4|2020", "OH|cases|2|2020", "UT|cases|1|2020"],
    ),
    "a heart attack that is written as a state's code": (
        "Town,MI_cases,Stroke_cases\nAsh,4,2\nElm,1,5",
        ["Ash|MI cases|4", "Ash|Stroke cases|2"],
    ),
    "a run of months in the title": (
        "Deaths in June-August 2015\nState,Deaths\nOhio,4\nUtah,2",
        ["Ohio|dead|4|June-August 2015"],
    ),
    "the bottom and the top of a range": (
        "Country,deaths_bot,deaths,deaths_top\nPeru,48,165,320\nMali,56,192,380",
        ["Peru|dead|165 (range 48 to 320)"],
    ),
    "a flag that says a count is withheld": (
        "State,deaths_2015,deaths_flag_2015\nOhio,4,\nUtah,,Suppressed\nIowa,9,Suppressed",
        ["Ohio|dead|4|2015"],
    ),
    "the top and the bottom of a population": (
        "Country,Income top decile,Income bottom decile\nPeru,4000,20\nMali,5000,10",
        ["Peru|Income top decile|4000", "Peru|Income bottom decile|20"],
    ),
    "a census that is no year": (
        "Village,Census,Deaths\nAsh,1200,4\nElm,1850,9\nYew,1634,7",
        ["Ash|dead|4"],
    ),
    "castes": (
        "State,Year,Caste,Convicts\nAsh,2011,SC,95\nAsh,2011,ST,84\nElm,2011,SC,9\nElm,2011,ST,7",
        ["Ash|SC|Convicts|95|2011"],
    ),
    "a code for each sex and age, which each country words in its own way": (
        rows(
            "Country,Population group,Sex,Age,Population",
            ["Peru"] * 4 + ["Mali"] * 4,
            ["F_a", "F_b", "M_a", "M_b", "F_c", "F_d", "M_c", "M_d"],
            ["f", "f", "m", "m"] * 2,
            ["0-4", "5-9"] * 2 + ["0-9", "10-19"] * 2,
            [n * 100_000 for n in DAILY[:8]],
        ),
        ["Peru|f, Age 0-4|Population|500000"],
    ),
    "a part that falls, of a total so far": (
        rows(
            "Country,Date,Suspected cases,Confirmed cases,All cases",
            "Peru",
            DAYS,
            DAILY,
            [n * 20 for n in SO_FAR],
            [n * 20 + more for n, more in zip(SO_FAR, DAILY, strict=True)],
        ),
        [
            "Peru|Suspected cases|5|as of 2021-03-10",
            "Peru|Confirmed cases|100|as of 2021-03-10",
            "Peru|All cases|105|as of 2021-03-10",
        ],
    ),
    "months that each end a year's count": (
        rows("Town,Year,Month,Period,Deaths", "Ash", "2015", [1, 2], "12 month-ending", [5, 9]),
        ["Ash|dead|5|February 2014 to January 2015"],
    ),
    "Tot for a total": (
        "Battle,usCasTot,csCasTot\nAsh,600,50\nElm,229,782",
        ["Ash|US|casualties|600", "Ash|CS|casualties|50"],
    ),
    "Tot for the dead": ("Schlacht,Tot,Verwundet\nAsh,19,112", ["Ash|dead|19", "Ash|wounded|112"]),
    "the days in a month, and the day after it": (
        "Town,Year,Month,Days in month,Deaths in month,Date of bulletin\n"
        "Ash,2022,March,31,96,2022-04-01\nAsh,2022,April,30,57,2022-05-01",
        ["Ash|dead|96|March 2022"],
    ),
    "bounds that are glued to no known word": (
        "War,bdversion,qfatlow,qfathigh,Deaths\nAsh,3.1,150,200,90\nElm,3.1,30,45,7",
        ["Ash|qfat|150–200", "Ash|dead|90"],
    ),
    "the worst month of each year": (
        rows(
            "Town,Year,Worst month,Deaths",
            ["Ash", "Ash", "Elm", "Elm"],
            [2001, 2002] * 2,
            ["January", "March", "July", "May"],
            DAILY[:4],
        ),
        ["Ash|dead|5|2001"],
    ),
    "the peak of one year in each town": (
        "Town,Year,Peak week,Cases\nAsh,2001,12,40\nElm,2001,33,10\nYew,2001,21,12",
        ["Ash|Cases|40|2001"],
    ),
    "the day of each of a year's fires": (
        "Fire,Year,Reported date,Deaths\nAsh,2001,2001-03-12,4\nElm,2001,2001-07-21,9",
        ["Ash|dead|4|2001-03-12"],
    ),
    "a war's toll in the row of each side": (
        "War,Country,Deaths,War deaths\nAsh War,Peru,100,400\nAsh War,Chile,300,400\n"
        "Elm War,Mali,50,75\nElm War,Chad,25,75",
        ["Ash War|Peru|dead|100", "Ash War|War deaths|400"],
    ),
    "from the first probable case to the last": (
        "Country,Deaths,Date of first probable case,Date of last probable case\n"
        "Peru,43,2003-02-23,2003-06-12\nMali,5,2003-03-01,2003-04-02",
        ["Peru|dead|43|2003-02-23 to 2003-06-12"],
    ),
    "words for bounds that name two kinds": (
        "Ship,Lower deck deaths,Upper deck deaths\nAsh,40,70\nElm,50,90",
        ["Ash|Lower deck deaths|40", "Ash|Upper deck deaths|70"],
    ),
    "a low that is often above its high": (
        "Town,Airway lower deaths,Airway upper deaths\nAsh,400,70\nElm,500,90",
        ["Ash|Airway lower deaths|400", "Ash|Airway upper deaths|70"],
    ),
    "years that are marked as estimated or provisional": (
        "Deaths by town\nTown,2001,2002 est.,2003p\nAsh,4,5,6\nElm,9,8,7",
        ["Ash|dead|4|2001", "Ash|dead|5|2002", "Ash|dead|6|2003"],
    ),
    "a country and its opponent": (
        "War,Year,Country,Opponent,Deaths\nAsh War,1801,Peru,Chile,50\nElm War,1802,Mali,Chad,12",
        ["Ash War|Peru|dead|50|1801"],
    ),
    "dates that are all BC": ("Battle,Date (BCE),Killed\nAsh,480,400", ["Ash|killed|400|480 BC"]),
    "a year of another calendar": (
        "Town,Year (AH),Deaths\nAsh,1398,400\nElm,1399,50",
        ["Ash|dead|400"],
    ),
    "losses of several kinds": (
        "Battle,Losses,Loss type\nAsh,40,killed\nElm,10,killed and wounded\nYew,15,captured",
        ["Ash|killed|40"],
    ),
    "words after the measure in a title": (
        "Deaths Under 5\nCountry,2000,2001\nPeru,7000,7100\nMali,5000,5100",
        ["Peru|deaths under 5|7000|2000", "Peru|deaths under 5|7100|2001"],
    ),
    "a best guess among the floors": (
        "Town,Deaths,Type of estimate\nAsh,40,minimum\nElm,10,best guess",
        ["Ash|dead|at least 40"],
    ),
    "a title that narrows the header's measure": (
        "Deaths in custody by state\nState,Year,Deaths\nOhio,2000,71\nUtah,2000,51",
        ["Ohio|deaths in custody|71|2000"],
    ),
    "a title that only repeats the header's measure": (
        "Annual deaths in each state\nState,Year,Deaths\nOhio,2000,71\nUtah,2000,51",
        ["Ohio|dead|71|2000"],
    ),
    "a title that names who killed": (
        "Persons killed by lightning\nState,2000\nOhio,71\nUtah,51",
        ["Ohio|killed by lightning|71|2000"],
    ),
    "a title with a group in brackets": (
        "Population by state (rural)\nState,2000\nOhio,710000\nUtah,510000",
        ["Ohio|population (rural)|710000|2000"],
    ),
    "a title with a scale after its measure": (
        "Population in thousands\nState,2000\nOhio,7100\nUtah,5100",
        ["Ohio|population|7,100,000|2000"],
    ),
    "an author and a year in a header": (
        "Province,reed2005_deaths\nAsh,500\nElm,90",
        ["Ash|reed 2005 deaths|500"],
    ),
    "battles with their dates under an id": (
        'battle_id,country,killed\n"Ash (May 1, 1862)",Peru,210\n"Ash (May 1, 1862)",Chile,51\n'
        '"Elm (June 2, 1863)",Peru,90\n"Elm (June 2, 1863)",Chile,17',
        ["Ash (May 1, 1862)|Peru|killed|210"],
    ),
    "a town whose state is not specified": (
        "Town,State,Deaths\nAsh,Not specified,104\nElm,Bihar,37",
        ["Ash|dead|104"],
    ),
    "months from 0 to 11": (
        rows("Town,Year,Month,Deaths", "Ash", "2020", range(12), DAILY[:12]),
        ["Ash|dead|5|January 2020"],
    ),
    "the toll of all the years beside that of each": (
        rows(
            "Country,Year,Deaths,War deaths",
            ["Peru"] * 3 + ["Mali"] * 3,
            [2001, 2002, 2003] * 2,
            DAILY[:6],
            [16] * 3 + [41] * 3,
        ),
        ["Peru|dead|5|2001"],
    ),
    "so many days since the start that they look like years": (
        rows("Town,Date,Days since invasion,Deaths", "Ash", DAYS, range(1450, 1464), DAILY),
        ["Ash|dead|5|2021-03-10"],
    ),
    "no more than one death in a row, beside many cases": (
        rows("Town,Cases,Deaths", TOWNS, range(5, 125, 5), [0, 1, 0] * 8),
        ["Town A|Cases|5", "Town A|dead|0"],
    ),
    "places under Geography": (
        "NAICS,Geography,Year,Deaths\n211XXX,Ashland,2012,26\n211XXX,Elmland,2012,13",
        ["Ashland|dead|26|2012"],
    ),
    "a title that names the war": (
        "Casualties of the Iraq War\nCountry,2003\nPeru,71\nMali,51",
        ["Peru|casualties of the iraq war|71|2003"],
    ),
    "a title that names a place, and says no more of the measure": (
        "Deaths occurring in Westland\nTown,2003\nAsh,71\nElm,51",
        ["Ash|dead|71|2003"],
    ),
    "kinds of event under a count of events": (
        "Airline,type_of_event,n_events\nAsh,fatal_accidents,4\nElm,fatalities,16",
        ["Ash|fatal_accidents|4"],
    ),
    "a top and a bot with the level of their interval": (
        "Town,deaths,deaths_ci_95_top,deaths_ci_95_bot\nAsh,40,55,31",
        ["Ash|dead|40 (95% CI 31 to 55)"],
    ),
    "a title that is the name of a rate": (
        "Infant Mortality Rate\nCountry,Year,Data\nPeru,2019,12.5\nMali,2019,54.1",
        ["Peru|infant mortality rate|12.5|2019"],
    ),
    "the limits of a query, below its rows": (
        "Notes,State,Deaths,Population\n,Ohio,38,4858979\n,Utah,82,2863300\n"
        "Query Parameters:\nRace: All\nGender: Female\nICD-10 Codes: T40.5 (Cocaine)",
        ["Ohio|Female, T40.5 (Cocaine)|dead|38", "Ohio|Female|Population|4858979"],
    ),
    "kinds of loss beside a measure that is not known": (
        "Battle,Cavalry losses at night,Loss type\nAsh,40,killed\nElm,10,wounded\nYew,15,captured",
        ["Ash|Cavalry losses at night|40"],
    ),
}


@pytest.mark.parametrize(("text", "claims"), SETTLED.values(), ids=SETTLED)
def test_what_the_data_settles_is_read_unaided_and_its_recipe_reads_it_alike(
    imported, text, claims
):
    result = imported(text)
    first = result.records[0].fields["from_row"]
    assert told(result)[: sum(r.fields["from_row"] == first for r in result.records)] == claims
    assert told(imported(text, **result.tables[0].settled.as_keywords())) == told(result)


@pytest.mark.parametrize(
    ("header", "flag", "note"),
    [
        ("OBS_FLAG", "ep", "estimated, provisional"),
        ("OBS_STATUS", "P", "provisional"),
        ("OBS_STATUS", "A", None),
        ("Flag Description", "Imputed value", "Imputed value"),
    ],
)
def test_the_flag_of_a_figure_is_kept_in_words(imported, header, flag, note):
    result = imported(f"Country,Year,Deaths,{header}\nPeru,2000,4,{flag}\nPeru,2001,9,")
    assert [record.fields.get("note") for record in result.records] == [note, None]


def test_a_place_in_the_name_of_a_file_is_no_kind_of_population(imported):
    result = imported("Town,2010,2000\nAsh,2688,2987\nElm,4522,4965", "ALPop.csv")
    assert told(result)[0] == "Ash|population|2688|2010"


@pytest.mark.parametrize(
    ("name", "claim"),
    [
        ("reported_civilian_fatalities_by_country.csv", "Peru|civilian|dead|1434|2017"),
        ("MilitaryDeaths.csv", "Peru|military|dead|1434|2017"),
        ("civilian_and_military_deaths.csv", "Peru|dead|1434|2017"),
        ("non-civilian-deaths.csv", "Peru|dead|1434|2017"),
        ("child-deaths.csv", "Peru|child|dead|1434|2017"),
        ("journalists_killed.csv", "Peru|journalists|dead|1434|2017"),
        ("male_and_female_deaths.csv", "Peru|dead|1434|2017"),
        ("urban_population_and_deaths.csv", "Peru|dead|1434|2017"),
        ("deaths_in_thousands.csv", "Peru|dead|1,434,000|2017"),
        ("police_deaths.csv", "Peru|dead|1434|2017"),
    ],
)
def test_the_name_of_a_file_may_say_whose_dead_it_has_or_their_scale(imported, name, claim):
    assert told(imported("Country,Year,Fatalities\nPeru,2017,1434\nMali,2018,9", name))[0] == claim


@pytest.mark.parametrize(
    ("header", "claim"),
    [
        ("Population,Area", "Peru|urban|Population|14000000"),
        ("Population,Urban population", "Peru|Population|14000000"),
    ],
)
def test_a_file_named_for_some_people_has_their_population_unless_a_column_does(
    imported, header, claim
):
    text = f"Country,{header}\nPeru,14000000,900000\nMali,2000000,800000"
    assert told(imported(text, "urban_population.csv"))[0] == claim
