"""What a table's data does not settle is asked, and every answer settles it."""

from datetime import timedelta

import pytest

from kg.extract.tables.corrections import Corrections
from kg.extract.tables.questions import OpenQuestions
from tests.tables.samples import DAILY, DAYS, PARTS, SO_FAR, TOWNS, rows, told

# Each table, its one question, the answer to give, and the first claim that then results.
OPEN = {
    "rival tolls of one country, each on its own day": (
        "Date,Source,Country,Deaths\n2022-07-24,Reed,Peru,15000\n2023-08-18,Sedge,Peru,120000\n"
        "2024-11-30,Rush,Peru,70000\n2025-09-20,Reed,Peru,200000",
        "running",
        0,
        "Peru|dead|15000|as of 2022-07-24",
    ),
    "the year of each author's book": (
        "Famine,Author,Year,Deaths\nAsh,Reed,1986,5000\nAsh,Sedge,2004,3500\nAsh,Rush,2010,3300",
        "date",
        0,
        "Ash|dead|5000",
    ),
    "studies that may be of one thing": (
        "Study,Deaths\nReed,6549\nSedge,1510",
        "sources",
        0,
        "Vale|dead|6549",
    ),
    "tolls that may take in the wounded": (
        "Battle,Killed,Includes wounded\nAsh,40,yes\nElm,10,no\nYew,15,yes\nOak,9,no",
        "conditions",
        0,
        "Elm|killed|10",
    ),
    "ages under a title that speaks of death": (
        "Age at death\nCountry,2000,2001\nPeru,70,71\nMali,50,51",
        "measure",
        0,
        "Peru|Vale|70|2000",
    ),
    "the last days of two years": (
        "Town,Date,Deaths\nAsh,2001-12-31,400\nAsh,2002-12-31,500",
        "dates",
        0,
        "Ash|dead|400|2001",
    ),
    "the days before a year's first week": (
        rows("Town,Year,Week,Deaths", "Ash", "2021", [0, 1, 2, 3], DAILY[:4]),
        "gaps",
        0,
        "Ash|dead|9|2021-01-04 to 2021-01-10",
    ),
    "the dead beside a lone perpetrator": (
        "Perpetrator country,Year,Deaths\nPeru,2001,40\nMali,2001,10",
        "subject",
        1,
        "Peru|dead|40|2001",
    ),
    "a year so far, among whole years": (
        "Town,Year,Deaths\nAsh,2001,40\nAsh,2002,50\nAsh,2003,45\nAsh,2004 (YTD),3",
        "gaps",
        0,
        "Ash|dead|40|2001",
    ),
    "counts that cover more or less of a country": (
        rows(
            "Country,Coverage,Deaths",
            ["Peru", "Mali", "Chad", "Iran"],
            ["National", "Capital only", "National", "National"],
            DAILY[:4],
        ),
        "conditions",
        0,
        "Peru|dead|5",
    ),
    "a war's toll beside each side's own years": (
        "War,Country,Start,End,Deaths\nAsh War,Peru,1900,1904,400\nAsh War,Chile,1902,1904,400\n"
        "Elm War,Mali,1950,1951,75\nElm War,Chad,1950,1953,75",
        "party",
        0,
        "Ash War|dead|400",
    ),
    "the year in which each ship was launched": (
        "Ship,Year launched,Deaths\nAsh,1911,1500\nElm,1906,1198\nYew,1937,9400",
        "date",
        -1,
        "Ash|dead|1500",
    ),
    "years under an unknown word, before the names": (
        "Admitted,State,Population\n1803,Ohio,11500000\n1896,Utah,3119000\n1846,Iowa,3094000",
        "date",
        -1,
        "Ohio|Population|11500000",
    ),
    "the start and end of something else": (
        "Country,Lockdown start,Lockdown end,Deaths\n"
        "Peru,2020-03-04,2020-05-02,150\nMali,2020-03-12,2020-04-05,77",
        "date",
        0,
        "Peru|dead|150|2020-03-04 to 2020-05-02",
    ),
    "years of two digits after one count's name": (
        "Town,deaths_15,deaths_16\nAsh,38,82\nElm,4,15",
        "century",
        0,
        "Ash|dead|38|2015",
    ),
    "a census that may be a count of heads": (
        "Village,Census,Deaths\nAsh,1500,4\nElm,1850,9\nYew,1634,7",
        "date",
        1,
        "Ash|Census|1500",
    ),
    "counts by date of death that rise for a fortnight": (
        rows("Town,Date of death,Confirmed", "Ash", DAYS, SO_FAR),
        "running",
        1,
        "Ash|Confirmed|5|2021-03-10",
    ),
    "cities of a few dozen": (
        "City,Year,Population\nAsh,1200,35\nElm,1200,30\nYew,1200,110",
        "scale",
        1,
        "Ash|Population|35,000|1200",
    ),
    "one armed group in each country": (
        "Country,Year,Group,Deaths\nPeru,2014,Ash,438\nMali,2014,Elm,392\nChad,2014,Yew,186",
        "scope",
        0,
        "Ash, Peru|dead|438|2014",
    ),
    "one wreck in each country": (
        "Year,Country,Vessel,Deaths\n1987,Peru,Ash,438\n1948,Mali,Elm,392\n2002,Chad,Yew,186",
        "scope",
        0,
        "Ash, Peru|dead|438|1987",
    ),
    "one prison in each state": (
        "State,Year,Prison,Deaths\nTexas,2019,Ash,12\nOhio,2019,Elm,7\nUtah,2019,Yew,3",
        "scope",
        0,
        "Ash, Texas|dead|12|2019",
    ),
    "a nation's toll in the row of each district": (
        rows(
            "District,Year,Deaths",
            [town for town in TOWNS[:3] for _ in range(4)],
            [2000, 2001, 2002, 2003] * 3,
            [93, 44, 58, 10] * 3,
        ),
        "scope",
        0,
        "Vale|dead|93|2000",
    ),
    "a letter that flags a forecast": (
        "geo,TIME_PERIOD,Deaths,OBS_FLAG\nPeru,2000,4,\nPeru,2001,9,p\nPeru,2002,7,\nPeru,2003,8,f",
        "conditions",
        0,
        "Peru|dead|4|2000",
    ),
    "three days of a tracker, with two corrections": (
        rows(
            "Date,Country,Deaths",
            [day for day in DAYS[:3] for _ in range(5)],
            ["Peru", "Mali", "Chad", "Togo", "Cuba"] * 3,
            [1, 20, 95, 40, 8, 2, 23, 123, 57, 9, 1, 31, 150, 56, 9],
        ),
        "running",
        0,
        f"Peru|dead|1|as of {DAYS[0]}",
    ),
    "where the dead came from, and not where they died": (
        "Origin,Year,Deaths\nPeru,2000,4\nMali,2000,9",
        "subject",
        0,
        "Vale|Peru|dead|4|2000",
    ),
    "short years beside those that a spreadsheet could not shorten": (
        "Ship,Date,Deaths\nAsh,9/25/55,4\nElm,10/19/1854,9\nYew,8/31/1856,2",
        "century",
        2,
        "Ash|dead|4|1955-09-25",
    ),
    "fractions of passengers": (
        "Town,Year,Passengers\nAsh,1970,7.3187\nAsh,1971,7.3266",
        "scale",
        2,
        "Ash|Passengers|7,318,700|1970",
    ),
    "a list of cases, with a yes or a no for death": (
        rows("Town,Date,Death", "Ash", DAYS, ["No", "Yes"] * 7),
        "count",
        0,
        "Ash|dead|1|2021",
    ),
    "years and spans of years, under no word for a date": (
        "Title,Subtitle,Deaths\nAsh famine,1812,40\nElm famine,1837-38,90\nYew famine,1854,70",
        "date",
        0,
        "Ash famine|dead|40|1812",
    ),
    "an event's date that its year contradicts": (
        rows(
            "Town,Event date,Year,Deaths", TOWNS[:4], DAYS[:4], [2021, 2021, 2022, 2021], DAILY[:4]
        ),
        "date",
        1,
        "Town A|dead|5|2021-03-10",
    ),
    "the date of something else, in a few rows": (
        rows("Storm,Deaths,Evacuation date", TOWNS[:8], DAILY[:8], [DAYS[0], *[""] * 7]),
        "date",
        -1,
        "Town A|dead|5",
    ),
    "a few deaths among casualties that only rise": (
        rows(
            "Town,Date,Type,Value",
            "Ash",
            DAYS[:3] + DAYS,
            ["deaths"] * 3 + ["casualties"] * len(DAYS),
            [4, 3, 9, *SO_FAR],
        ),
        "running",
        0,
        "Ash|dead|4|as of 2021-03-10",
    ),
    "fewer casualties than injured": (
        rows("Event,Casualties,Injured", TOWNS[:5], DAILY[:5], PARTS[0][:5]),
        "meaning",
        0,
        "Town A|dead|5",
    ),
    "deaths that are often below zero": (
        rows("Town,Deaths", TOWNS[:6], [79, -226, 236, -31, -45, 12]),
        "meaning",
        0,
        "Town A|excess deaths|79",
    ),
    "sides with remarks, in place of a subject": (
        "Breakdown,Numbers\nCivilians,90 killed\nRed forces (regulars),40 killed",
        "subject",
        1,
        "Vale|Civilians|killed|90",
    ),
    "places that go by a number": (
        rows("ent,year,deaths", [1, 1, 1, 2, 2, 2], range(2000, 2006), DAILY[:6]),
        "subject",
        1,
        "1|dead|5|2000",
    ),
    "rival sources, one with a thing that is counted in its name": (
        rows(
            "Town,Registry,Survey of Crime,Ministry",
            TOWNS[:14],
            *([n * size for n in DAILY] for size in (20, 19, 22)),
        ),
        "headers",
        -1,
        "Town A|Registry|100",
    ),
    "a rising toll with another source in each row": (
        rows("Town,Date,Deaths,Source", "Ash", DAYS[:7], SO_FAR[:7], TOWNS[:7]),
        "running",
        0,
        "Ash|dead|5|as of 2021-03-10",
    ),
    "tolls on one day of each year": (
        rows("Town,Date,Deaths", "Ash", [f"{year}-06-30" for year in range(2015, 2020)], DAILY[:5]),
        "dates",
        1,
        "Ash|dead|5|July 2014 to June 2015",
    ),
    "spans of years, under a word that is no date": (
        "Ruler,Term,Deaths\nAnn,1701-1709,167\nBea,1709-1717,25",
        "date",
        0,
        "Ann|dead|167|1701-1709",
    ),
    "months that each end a half year's count": (
        rows(
            "Town,Year,Month,Period,Deaths", "Ash", "2015", [1, 2, 3], "6 month-ending", DAILY[:3]
        ),
        "conditions",
        0,
        "Ash|6 month-ending|dead|5|January 2015",
    ),
    "projections among estimates": (
        rows(
            "Town,Year,Population,Type",
            "Ash",
            range(2018, 2022),
            DAILY[:4],
            ["estimate", "projection"] * 2,
        ),
        "conditions",
        0,
        "Ash|Population|about 5|2018",
    ),
    "the date of each country's first case": (
        "Country,First case,Deaths\nPeru,2020-03-06,900\nChile,2020-03-13,70",
        "date",
        -1,
        "Peru|dead|900",
    ),
    "a short rise with one correction": (
        rows("Town,Date,Deaths", "Ash", DAYS[:9], [20, 25, 26, 24, 34, 40, 42, 74, 80]),
        "running",
        0,
        "Ash|dead|20|as of 2021-03-10",
    ),
    "thousands, under a word glued to pop": (
        "Country,Deaths,youthpop\nPeru,4,7602.687\nChile,9,732.03",
        "scale",
        1,
        "Peru|dead|4",
    ),
    "a cell that names the measure of another column": (
        "Town,Casualties,Wounded\nAsh,12 wounded,15\nElm,4 killed,9",
        "rows",
        0,
        "Ash|wounded|15",
    ),
    "nines beside another code": (
        "Event,Deaths\nFire,9999\nHail,-9",
        "unknown",
        0,
        "Fire|dead|unknown",
    ),
    "a world of a few hundred people": (
        "Entity,Year,Population\nWorld,1600,498\nWorld,1650,545",
        "scale",
        2,
        "World|Population|498,000,000|1600",
    ),
    "a count that stays the same for days": (
        rows("Town,Date,Deaths", "Ash", DAYS[:9], [1] * 7 + [2] * 2),
        "running",
        0,
        "Ash|dead|1|as of 2021-03-10",
    ),
    "forces beside civilians, which are no strength": (
        "Town,Government forces,Civilians,Total\nAsh,4,5,9",
        "measure",
        0,
        "Ash|Government forces|Vale|4",
    ),
    "a second column of countries": (
        "coa,coo,Year,Refugees\nPeru,Chile,1990,40\nMali,Spain,1991,9",
        "scope",
        1,
        "Peru|from Chile|Refugees|40|1990",
    ),
    "allies on a side that has only a letter": (
        "War,StateID,Side,Year,Deaths\nSalt war,220,A,1901,4\nSalt war,230,A,1902,9",
        "party",
        0,
        "Salt war|220|dead|4|1901",
    ),
    "a rate of nobody knows what": ("Town,Rate\nAsh,4.5", "measure", 0, "Ash|Vale (Rate)|4.5"),
    "a grid of counts that are much alike": (
        rows("Town,Deaths,Office", sorted(TOWNS[:7] * 2), [40, 42] * 7, ["North", "South"] * 7),
        "rows",
        3,
        "Town A|dead|40",
    ),
    "Sundays, with weeks missing": (
        rows(
            "Town,Date,Deaths",
            TOWNS[:6],
            [DAYS[4] + timedelta(7 * n) for n in (0, 5, 6, 9, 14, 16)],
            DAILY[:6],
        ),
        "dates",
        1,
        "Town A|dead|5|2021-03-14 to 2021-03-20",
    ),
    "a start that cannot be read": (
        "Town,Start,Deaths\nAsh,102008,4\nCole,5012008,9",
        "date",
        -1,
        "Ash|dead|4",
    ),
    "towns under a header that says nothing": (
        "Country,Localite,Category,Value,Date\nPeru,National,Deaths,59,1911-03-24\n"
        "Peru,Ash,Deaths,1,1911-03-28",
        "scope",
        0,
        "National, Peru|dead|59|1911-03-24",
    ),
    "sides, beside cells that say what they count": (
        "Breakdown,Numbers\nCivilians,40 killed\nRed forces,9 killed",
        "subject",
        1,
        "Vale|Civilians|killed|40",
    ),
    "a total of groups that name no measure": (
        "Town,Civilians,Soldiers killed,Total\nAsh,4,5,19",
        "measure",
        0,
        "Ash|Civilians|Vale|4",
    ),
    "authorities as entities": (
        "Entity,Year,Population\nReed (1990),1800,900\nMarsh (1978),1800,950",
        "sources",
        0,
        "Vale|Population|900|1800",
    ),
    "a war's toll in each of its years": (
        rows(
            "War,year,start_year,end_year,Deaths",
            sorted(["Salt war", "Tin war"] * 2),
            [1854, 1855] * 2,
            "1854",
            "1855",
            [90, 90, 7, 7],
        ),
        "date",
        0,
        "Salt war|dead|90|1854 to 1855",
    ),
    "countries of a few thousand people": (
        rows("Country,Population", ["Peru", "Mali", "Chad", "Cuba", "Iran"], PARTS[0][:5]),
        "scale",
        1,
        "Peru|Population|100,000",
    ),
    "numbers that nothing shows to be counts": (
        "Town,Year,vei\nAsh,1990,4\nCole,1991,2",
        "counted",
        1,
        "Ash|Vale|4|1990",
    ),
    "one side's columns, and one that names none": (
        "War,Dutch killed,Wounded,Dutch casualties\nSalt war,4,5,9",
        "party",
        0,
        "Salt war|Dutch|killed|4",
    ),
    "a year with a footnote's mark, in a table of one subject": (
        "Year,Deaths\n1990,4\n19915,9\n1992,2",
        "gaps",
        0,
        "table (atlas)|dead|4|1990",
    ),
    "a storm's whole toll beside each day of its track": (
        rows(
            "Storm,Season,Date,Deaths",
            ["Ada"] * 4 + ["Bo"] * 5,
            "2021",
            DAYS[:9],
            [250] * 4 + [40] * 5,
        ),
        "running",
        2,
        "Ada|dead|250|2021",
    ),
    "refugees from one country": (
        "Country of origin,Country of asylum,Refugees\nPeru,Chile,40\nPeru,Spain,9",
        "scope",
        1,
        "Chile|from Peru|Refugees|40",
    ),
    "a battle's toll, beside its country": (
        "winner,location,year,Deaths\nReds,Peru,1990,40\nBlues,Mali,1990,30",
        "scope",
        0,
        "Reds, Peru|dead|40|1990",
    ),
    "tolls ten years apart": (
        rows("Country,Year,Deaths", "Peru", [1900, 1910, 1920, 1930], DAILY[:4]),
        "dates",
        0,
        "Peru|dead (yearly average)|5|1900 to 1909",
    ),
    "a tracker's first two days": (
        rows("Town,Date,Deaths", TOWNS[:3] * 2, sorted(DAYS[:2] * 3), [1, 0, 2, 1, 0, 3]),
        "running",
        0,
        "Town A|dead|1|as of 2021-03-10",
    ),
    "two sides, and counts that name neither": (
        "War,SideA,SideB,Start,Deaths,Wounded\n"
        "Salt war,Peru,Reds,May 1901,4,50\nSalt war,Chile,Blues,June 1901,6,70",
        "party",
        0,
        "Salt war|Peru|dead|4|from May 1901",
    ),
    "a subject for only some columns": (
        "Year,Peru deaths,Wounded\n1849,13,50",
        "subject",
        1,
        "Peru|dead|13|1849",
    ),
    "one row about nobody knows what": ("Year,Deaths\n1849,13", "subject", 0, "Vale|dead|13|1849"),
    "no measure": ("Town,1990,1991\nAsh,4,5", "measure", 0, "Ash|Vale|4|1990"),
    "a bare value beside a known count": (
        "Town,Value,Injured\nAsh,4,5",
        "measure",
        0,
        "Ash|Vale|4",
    ),
    "rivals or sides": (
        "Event,Marsh deaths,Finch deaths\nFire,4,5",
        "headers",
        1,
        "Fire|Marsh|dead|4",
    ),
    "events in one year": (
        "Country,Year,Deaths\nPeru,1902,20\nPeru,1902,80",
        "rows",
        0,
        "Peru|dead|20|1902",
    ),
    "a day that a series gives twice": (
        rows("Town,Date,Hour,Deaths", "Ash", DAYS[:1] + DAYS[:13], range(3, 17), DAILY),
        "rows",
        -1,
        "Ash|dead|5|2021-03-10",
    ),
    "numbered rows, two of them from rival sources": (
        "id,Town,Year,Source,Deaths\n11,Ash,1990,Post,2\n14,Ash,1990,Star,9\n"
        "15,Elm,1990,Star,3\n19,Oak,1991,Post,4",
        "rows",
        -1,
        "Ash|dead|2|1990",
    ),
    "numbered rows, two of them for one battle": (
        "id,Battle,Year,Deaths\n11,Ford,1990,2\n14,Ford,1990,9\n15,Hill,1990,3\n19,Fen,1991,4",
        "rows",
        -1,
        "Ford|dead|2|1990",
    ),
    "sources, of nobody knows what": (
        "Year,Source,Output\n1990,Coal,40\n1990,Wind,2",
        "subject",
        0,
        "Vale|Output|40|1990",
    ),
    "phrases over counts of one size": (
        "Town,county_office,harbour_board\nAsh,40,44",
        "headers",
        0,
        "Ash|Vale|40",
    ),
    "kinds of estimate": (
        rows(
            "Town,Type,Deaths",
            ["Ash", "Ash", "Elm", "Elm"],
            ["official", "press"] * 2,
            [4, 9, 3, 8],
        ),
        "rows",
        -1,
        "Ash|dead|4",
    ),
    "a fortnight apart": (
        rows("Town,Date,Deaths", "Ash", [DAYS[0] + timedelta(n) for n in (0, 14, 28)], [9, 4, 6]),
        "dates",
        1,
        "Ash|dead|9|2021-03-10 to 2021-03-23",
    ),
    "months in a column of another name": (
        "Town,year,time,Deaths\nAsh,2020,2,9\nAsh,2020,4,5\nAsh,2020,5,6",
        "rows",
        0,
        "Ash|dead|9|February 2020",
    ),
    "two columns of one count": ("Town,Deaths,Fatalities\nAsh,4,6", "columns", 1, "Ash|dead|6"),
    "the date of the file": ("Downloaded in 2020\nTown,Deaths\nAsh,4", "date", 1, "Ash|dead|4"),
    "a list of people": (
        rows("Name,Date,Age,State", TOWNS[:14], DAYS, DAILY, "Westland"),
        "count",
        0,
        "Westland|Vale|1|2021",
    ),
    "a spreadsheet's day numbers": (
        "Town,Date,Deaths\nAsh,43904,4",
        "date",
        0,
        "Ash|dead|4|2020-03-14",
    ),
    "many places on one day": (
        rows("Town,Date,Deaths", TOWNS[:14], "2020-04-01", DAILY),
        "running",
        0,
        "Town A|dead|5|as of 2020-04-01",
    ),
    "ages of nobody knows whom": (
        "Town,0-14 years,15-49 years\nAsh,4,9",
        "measure",
        0,
        "Ash|0-14 years|Vale|4",
    ),
    "ages, after a word": (
        "Town,AGE_0_17_YRS,AGE_GE_75_YRS\nAsh,4,9",
        "measure",
        0,
        "Ash|AGE 0 17 YRS|Vale|4",
    ),
    "fractions of a crime": (
        "Town,Murder\nAsh,13.2\nBirch,7.9",
        "scale",
        3,
        "Ash|Murder (rate)|13.2",
    ),
    "rows that two columns tell apart": (
        rows(
            "Town,Area kind,Shift,Deaths",
            "Ash",
            ["inner", "inner", "outer", "outer"],
            ["night", "noon"] * 2,
            [4, 3, 2, 1],
        ),
        "rows",
        0,
        "Ash|inner, night|dead|4",
    ),
    "where migrants came from": (
        "source,destination,migrants\nAsh,Cole,4\nBirch,Cole,9\nAsh,Birch,2",
        "rows",
        0,
        "Ash, Cole|migrants|4",
    ),
    "the order of a date": (
        "Town,Date,Deaths\nAsh,03/04/1990,4",
        "date-order",
        0,
        "Ash|dead|4|1990-04-03",
    ),
    "a typed short year": (
        "Town,Date,Deaths\nAsh,7/21/16,4",
        "century",
        2,
        "Ash|dead|4|1916-07-21",
    ),
    "a short rise": (
        rows("Town,Date,Deaths", "Ash", DAYS[:5], SO_FAR[:5]),
        "running",
        0,
        "Ash|dead|5|as of 2021-03-10",
    ),
    "a week apart": (
        rows("Town,Date,Deaths", "Ash", [DAYS[0] + timedelta(n) for n in (0, 7, 14)], [9, 4, 6]),
        "dates",
        0,
        "Ash|dead|9|2021-03-04 to 2021-03-10",
    ),
    "nines": ("Event,Deaths\nFire,9999\nFlood,14", "unknown", 0, "Fire|dead|unknown"),
    "fractions of people": (
        "Town,PopTotal\nAsh,7752.117\nBirch,8840.5",
        "scale",
        1,
        "Ash|population|7,752,117",
    ),
    "sizes of toll": (
        rows("Town,Fatality,Injured", TOWNS, [3, 1, 6, -9] * 6, list(range(30, 54))),
        "classes",
        1,
        "Town A|wounded|30",
    ),
    "kinds under Source": (
        rows("Town,Source,Output", sorted(TOWNS[:3] * 2), ["Coal", "Wind"] * 3, [40, 2] * 3),
        "sources",
        0,
        "Town A|Coal|Output|40",
    ),
    "numbers that may be counts": (
        "Town,Ague,Deaths\nAsh,700,2\nBirch,3,9\nCole,55,4",
        "numbers",
        0,
        "Ash|Ague|700",
    ),
    "rows of which only some are cumulative": (
        rows("Town,Counted,Deaths", TOWNS[:4], ["cumulative", "daily"] * 2, [40, 9, 30, 8]),
        "conditions",
        0,
        "Town A|dead|40",
    ),
    "one date that cannot be read": (
        "Town,Date,Deaths\nAsh,1990-13-45,2\nBirch,1991-03-14,9\nCole,1992-05-16,4",
        "gaps",
        0,
        "Birch|dead|9|1991-03-14",
    ),
    "years, each with its worst storm": (
        rows("Year,Deaths,Worst storm", list(range(1901, 1907)), DAILY[:6], TOWNS[:6]),
        "subject",
        0,
        "Vale|dead|5|1901",
    ),
    "wrecks, by their country": (
        rows(
            "Year,Country,Description,Deaths",
            [1701, 1650, 1822],
            ["Peru", "Chile", "Spain"],
            [f"The {ship} sank{' and then' * 10}" for ship in ("Gull", "Tern", "Auk")],
            [9, 4, 6],
        ),
        "scope",
        2,
        "Peru|dead|9|1701",
    ),
    "no header": ("Ash,2\nBirch,14\nCole,3", "header", 0, "Ash|Vale|2"),
    "people, and numbers that describe them": (
        rows(
            "Name,Age,Town,Date,Ward_income",
            [f"Reed {t[-1]}" for t in TOWNS[:14]],
            DAILY,
            "Ash",
            DAYS,
            PARTS[0],
        ),
        "count",
        0,
        "Ash|Vale|1|2021",
    ),
    "classes under a word that is no known measure": (
        rows("Town,Mortality,Cost", TOWNS[:6], [4, 1, 0, 2, 3, 1], [90, 45] * 3),
        "classes",
        0,
        "Town A|Mortality|4",
    ),
    "variants": (
        rows("Town,Variant,Deaths", TOWNS[:4], ["Low", "High"] * 2, [4, 9, 3, 8]),
        "conditions",
        0,
        "Town A|dead|4",
    ),
    "a year beside two other dates": (
        "Town,year,specimen_date,onset_date,Deaths\n"
        "Ash,1960,1960-03-15,1960-03-11,2\nElm,1961,1961-09-25,1961-09-02,1",
        "date",
        2,
        "Ash|dead|2|1960-03-11",
    ),
    "many rows with no town": (
        rows(
            "Town,Country,Year,Deaths",
            [*TOWNS[:17], *[""] * 7],
            "Peru",
            list(range(1950, 1974)),
            [9, 4] * 12,
        ),
        "gaps",
        1,
        "Peru|dead|9|1950",
    ),
}


def only_question(imported, text):
    with pytest.raises(OpenQuestions) as asked:
        imported(text)
    (question,) = asked.value.questions
    return question


@pytest.mark.parametrize(("text", "topic", "chosen", "claim"), OPEN.values(), ids=OPEN)
def test_what_it_does_not_is_asked_and_every_answer_settles_it(
    imported, text, topic, chosen, claim
):
    question = only_question(imported, text)
    assert question.topic == topic

    def answered(answer):
        flags = Corrections().overlaid(
            answer.filled("Vale") if answer.blank else answer.corrections
        )
        return imported(text, **flags.as_keywords())

    assert told(answered(question.answers[chosen]))[0] == claim
    for answer in (answer for answer in question.answers if not answer.blank):
        assert answered(answer).records


def test_places_that_are_described_at_length_are_offered_as_subjects(imported):
    far = "Mill Road, " + "beyond the bridge, " * 5 + "in {}"
    text = f'Location,Deaths\n"{far.format("Peru")}",4\n"{far.format("Mali")}",9'
    with pytest.raises(OpenQuestions, match="--subject Location"):
        imported(text, "untitled.csv")


def test_a_toll_that_recurs_for_days_is_asked_about_though_it_falls(imported):
    text = rows("Storm,Date,Deaths", "Unnamed", DAYS[:9], [250] * 4 + [40] * 5)
    assert "whole event" in only_question(imported, text).answers[-1].label


def test_the_quarters_of_a_town_can_be_its_subjects_in_one_answer(imported):
    text = "Quarter,Population\nHarbour,2530\nOld Mill,8611\nAbbey,4766\nTanners,977"
    question = only_question(imported, text)
    (named,) = (answer for answer in question.answers if "are about" in answer.label)
    assert told(imported(text, **named.corrections.as_keywords()))[0] == "Harbour|Population|2530"


def test_a_date_that_cannot_be_read_can_be_given_in_the_answer(imported):
    text = "Town,Year,Deaths\nAsh,1990,4\nAsh,19915,9\nAsh,1992,2"
    (mended,) = (answer for answer in only_question(imported, text).answers if answer.blank)
    assert told(imported(text, **mended.filled("1991").as_keywords()))[1] == "Ash|dead|9|1991"


def test_a_list_of_people_with_their_ages_is_offered_for_counting(imported):
    ages = [20 + 3 * n for n in DAILY]
    text = rows("Name,Town,Date,AgeAtExecution", TOWNS[:14], "Ash", DAYS, ages)
    assert only_question(imported, text).topic == "count"


def test_a_first_row_of_figures_is_no_header_though_some_of_its_cells_are_words(imported):
    text = "Ash,1073000,30000,No data\nElm,6653000,255500,124000\nYew,8387000,12000,76000"
    assert only_question(imported, text).topic == "header"


def test_the_only_figures_of_a_file_named_for_a_rate_are_asked_about_though_large(imported):
    with pytest.raises(OpenQuestions, match="rates or shares"):
        imported("Society,Deaths\nAsh,1450\nElm,1000", "rate_of_deaths.csv")


def test_postcodes_that_look_like_years_can_be_the_subjects(imported):
    text = "Postcode,Deaths\n2000,30\n2007,1\n2010,0\n2026,2"
    with pytest.raises(OpenQuestions) as asked:
        imported(text)
    (named,) = (answer for answer in asked.value.questions[0].answers if "about" in answer.label)
    assert told(imported(text, **named.corrections.as_keywords()))[0] == "2000|dead|30"
