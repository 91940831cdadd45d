# By these, a column or a header is known to name countries, or states of the United States. They are
# never used to match names.

# Beside those that have codes or other names in countries.yaml.
countries: [austria-hungary, hong kong, korea, northern ireland]

# ISO 3166-1 alpha-3.
country codes: [ABW, AFG, AGO, AIA, ALA, ALB, AND, ARE, ARG, ARM, ASM, ATA, ATF, ATG, AUS, AUT, AZE,
  BDI, BEL, BEN, BES, BFA, BGD, BGR, BHR, BHS, BIH, BLM, BLR, BLZ, BMU, BOL, BRA, BRB, BRN, BTN,
  BVT, BWA, CAF, CAN, CCK, CHE, CHL, CHN, CIV, CMR, COD, COG, COK, COL, COM, CPV, CRI, CUB, CUW,
  CXR, CYM, CYP, CZE, DEU, DJI, DMA, DNK, DOM, DZA, ECU, EGY, ERI, ESH, ESP, EST, ETH, FIN, FJI,
  FLK, FRA, FRO, FSM, GAB, GBR, GEO, GGY, GHA, GIB, GIN, GLP, GMB, GNB, GNQ, GRC, GRD, GRL, GTM,
  GUF, GUM, GUY, HKG, HMD, HND, HRV, HTI, HUN, IDN, IMN, IND, IOT, IRL, IRN, IRQ, ISL, ISR, ITA,
  JAM, JEY, JOR, JPN, KAZ, KEN, KGZ, KHM, KIR, KNA, KOR, KWT, LAO, LBN, LBR, LBY, LCA, LIE, LKA,
  LSO, LTU, LUX, LVA, MAC, MAF, MAR, MCO, MDA, MDG, MDV, MEX, MHL, MKD, MLI, MLT, MMR, MNE, MNG,
  MNP, MOZ, MRT, MSR, MTQ, MUS, MWI, MYS, MYT, NAM, NCL, NER, NFK, NGA, NIC, NIU, NLD, NOR, NPL,
  NRU, NZL, OMN, PAK, PAN, PCN, PER, PHL, PLW, PNG, POL, PRI, PRK, PRT, PRY, PSE, PYF, QAT, REU,
  ROU, RUS, RWA, SAU, SDN, SEN, SGP, SGS, SHN, SJM, SLB, SLE, SLV, SMR, SOM, SPM, SRB, SSD, STP,
  SUR, SVK, SVN, SWE, SWZ, SXM, SYC, SYR, TCA, TCD, TGO, THA, TJK, TKL, TKM, TLS, TON, TTO, TUN,
  TUR, TUV, TWN, TZA, UGA, UKR, UMI, URY, USA, UZB, VAT, VCT, VEN, VGB, VIR, VNM, VUT, WLF, WSM,
  YEM, ZAF, ZMB, ZWE]

# Before or after a country's name, these give its formal style.
styles: [arab, bolivarian, dem, democratic, federal, islamic, kingdom, "people's", plurinational, rb,
  rep, republic, state, the, united]

states: {alabama: AL, alaska: AK, arizona: AZ, arkansas: AR, california: CA, colorado: CO,
  connecticut: CT, delaware: DE, district of columbia: DC, florida: FL, georgia: GA, hawaii: HI,
  idaho: ID, illinois: IL, indiana: IN, iowa: IA, kansas: KS, kentucky: KY, louisiana: LA, maine: ME,
  maryland: MD, massachusetts: MA, michigan: MI, minnesota: MN, mississippi: MS, missouri: MO,
  montana: MT, nebraska: NE, nevada: NV, new hampshire: NH, new jersey: NJ, new mexico: NM,
  new york: NY, north carolina: NC, north dakota: ND, ohio: OH, oklahoma: OK, oregon: OR,
  pennsylvania: PA, rhode island: RI, south carolina: SC, south dakota: SD, tennessee: TN, texas: TX,
  utah: UT, vermont: VT, virginia: VA, washington: WA, west virginia: WV, wisconsin: WI, wyoming: WY}

# A region with one of these words, in the singular, is larger than a country.
world: [africa, america, asia, caribbean, middle, europe, mediterranean, oceania, pacific, world]
