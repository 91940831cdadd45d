# Countries and alliances, so that the sides of editions in several languages meet. Each key is the
# name that a new party gets; a corpus's own names and aliases outrank it.

# Each may stand before a country's name without making it another.
regimes: [united kingdom of the, kingdom of the, kingdom of, empire of, dominion of, imperial, nazi, fascist]

names:
  Allies: [Allied, Allied Powers, Allied forces, Allies of World War II, Allies of World War I]
  Axis: [Axis powers]
  Australia: [Australian, Australians]
  Austria: [Austrian, Austrians]
  Austria-Hungary: [Austro-Hungarian]
  Belgium: [Belgian, Belgians]
  Bulgaria: [Bulgarian, Bulgarians]
  Canada: [Canadian, Canadians]
  China: [Chinese]
  Confederate States: [CSA, Confederate, Confederates, Confederacy, Confederate States of America]
  Croatia: [Croatian, Croats]
  Denmark: [Danish, Danes]
  Egypt: [Egyptian, Egyptians]
  England: [English]
  Finland: [Finnish, Finns]
  France: [French, French Third Republic, French Empire, First French Empire, French Republic,
    French First Republic, French Fourth Republic, Provisional Government of the French Republic]
  Germany: [German, Germans, German Empire, German Reich, Third Reich]
  Greece: [Greek, Greeks]
  Hungary: [Hungarian, Hungarians]
  India: [Indian]
  Iran: [Iranian, Iranians]
  Iraq: [Iraqi, Iraqis]
  Israel: [Israeli, Israelis]
  Italy: [Italian, Italians]
  Japan: [Japanese, Japanese Empire]
  Netherlands: [Dutch]
  New Zealand: [NZ, New Zealanders]
  North Korea: [North Korean, North Koreans]
  South Korea: [South Korean, South Koreans, ROK, Republic of Korea, First Republic of Korea]
  Norway: [Norwegian, Norwegians]
  Ottoman Empire: [Ottoman, Ottomans]
  Philippines: [Filipino, Filipinos, Philippine]
  Poland: [Polish, Poles]
  Portugal: [Portuguese]
  Prussia: [Prussian, Prussians]
  Romania: [Romanian, Romanians]
  Russia: [Russian, Russians, Russian Empire]
  Scotland: [Scottish, Scots]
  Serbia: [Serbian]
  South Africa: [South African, South Africans]
  Soviet Union: [USSR, Soviet, Soviets]
  Spain: [Spanish, Spaniards]
  Sweden: [Swedish, Swedes]
  Syria: [Syrian, Syrians]
  Turkey: [Turkish]
  Ukraine: [Ukrainian, Ukrainians]
  United Kingdom: [UK, Britain, British, United Kingdom of Great Britain and Ireland]
  United States: [US, USA, American, Americans, United States of America]
  Vietnam: [Vietnamese]
  Yugoslavia: [Yugoslav, Yugoslavs]

# The names of templates that show a flag and its country.
codes: {Afghanistan: [AFG], Albania: [ALB], Algeria: [DZA, ALG], Andorra: [AND], Angola: [AGO],
  Argentina: [ARG], Armenia: [ARM], Australia: [AUS], Austria: [AUT], Azerbaijan: [AZE],
  Bahamas: [BHS], Bahrain: [BHR], Bangladesh: [BGD], Barbados: [BRB], Belarus: [BLR],
  Belgium: [BEL], Belize: [BLZ], Benin: [BEN], Bhutan: [BTN], Bolivia: [BOL],
  Bosnia and Herzegovina: [BIH], Botswana: [BWA], Brazil: [BRA], Brunei: [BRN],
  Bulgaria: [BGR, BUL], Burkina Faso: [BFA], Burundi: [BDI], Cambodia: [KHM], Cameroon: [CMR],
  Canada: [CAN], Cape Verde: [CPV], Central African Republic: [CAF], Chad: [TCD], Chile: [CHL, CHI],
  China: [CHN, PRC, ROC], Colombia: [COL], Comoros: [COM], Congo: [COG], Costa Rica: [CRI],
  Croatia: [HRV, CRO], Cuba: [CUB], Cyprus: [CYP], Czech Republic: [CZE],
  Czechoslovakia: [CSK, TCH], Democratic Republic of the Congo: [COD, DRC], Denmark: [DNK, DEN],
  Djibouti: [DJI], Dominica: [DMA], Dominican Republic: [DOM], East Timor: [TLS], Ecuador: [ECU],
  Egypt: [EGY], El Salvador: [SLV], England: [ENG], Equatorial Guinea: [GNQ], Eritrea: [ERI],
  Estonia: [EST], Eswatini: [SWZ], Ethiopia: [ETH], Fiji: [FJI], Finland: [FIN], France: [FRA],
  Gabon: [GAB], Gambia: [GMB], Georgia: [GEO], Germany: [DEU, GER], Ghana: [GHA],
  Greece: [GRC, GRE], Grenada: [GRD], Guatemala: [GTM], Guinea: [GIN], Guinea-Bissau: [GNB],
  Guyana: [GUY], Haiti: [HTI], Honduras: [HND], Hungary: [HUN], Iceland: [ISL], India: [IND],
  Indonesia: [IDN, INA], Iran: [IRN], Iraq: [IRQ], Ireland: [IRL], Israel: [ISR], Italy: [ITA],
  Ivory Coast: [CIV], Jamaica: [JAM], Japan: [JPN, JAP, EOJ], Jordan: [JOR], Kazakhstan: [KAZ],
  Kenya: [KEN], Kiribati: [KIR], Kosovo: [KOS], Kuwait: [KWT, KUW], Kyrgyzstan: [KGZ], Laos: [LAO],
  Latvia: [LVA, LAT], Lebanon: [LBN], Lesotho: [LSO], Liberia: [LBR], Libya: [LBY, LBA],
  Liechtenstein: [LIE], Lithuania: [LTU], Luxembourg: [LUX], Madagascar: [MDG], Malawi: [MWI],
  Malaysia: [MYS, MAS], Maldives: [MDV], Mali: [MLI], Malta: [MLT], Mauritania: [MRT],
  Mauritius: [MUS], Mexico: [MEX], Moldova: [MDA], Monaco: [MCO], Mongolia: [MNG],
  Montenegro: [MNE], Morocco: [MAR], Mozambique: [MOZ], Myanmar: [MMR], Namibia: [NAM],
  Nepal: [NPL], Netherlands: [NLD, NED], New Zealand: [NZL], Nicaragua: [NIC], Niger: [NER],
  Nigeria: [NGA, NGR], North Korea: [PRK, DPRK], North Macedonia: [MKD], Norway: [NOR], Oman: [OMN],
  Ottoman Empire: [OTT], Pakistan: [PAK], Palestine: [PSE], Panama: [PAN], Papua New Guinea: [PNG],
  Paraguay: [PRY, PAR], Peru: [PER], Philippines: [PHL, PHI], Poland: [POL], Portugal: [PRT, POR],
  Prussia: [PRU], Qatar: [QAT], Romania: [ROU, ROM], Russia: [RUS], Rwanda: [RWA], Samoa: [WSM],
  Saudi Arabia: [SAU, KSA], Scotland: [SCO], Senegal: [SEN], Serbia: [SRB], Seychelles: [SYC],
  Sierra Leone: [SLE], Singapore: [SGP], Slovakia: [SVK], Slovenia: [SVN, SLO],
  Solomon Islands: [SLB], Somalia: [SOM], South Africa: [ZAF, RSA], South Korea: [KOR, ROK],
  South Sudan: [SSD], Soviet Union: [SUN, URS], Spain: [ESP], Sri Lanka: [LKA, SRI],
  Sudan: [SDN, SUD], Suriname: [SUR], Sweden: [SWE], Switzerland: [CHE, SUI], Syria: [SYR],
  Taiwan: [TWN], Tajikistan: [TJK], Tanzania: [TZA], Thailand: [THA], Togo: [TGO], Tonga: [TON],
  Trinidad and Tobago: [TTO], Tunisia: [TUN], Turkey: [TUR], Turkmenistan: [TKM], Uganda: [UGA],
  Ukraine: [UKR], United Arab Emirates: [ARE, UAE], United Kingdom: [GBR], Uruguay: [URY, URU],
  Uzbekistan: [UZB], Vanuatu: [VUT], Venezuela: [VEN], Vietnam: [VNM, VIE], Wales: [WAL],
  Yemen: [YEM], Yugoslavia: [YUG], Zambia: [ZMB], Zimbabwe: [ZWE, ZIM]}

# A table may call a country by these. A merge is offered for them, and never made.
also called: {Brunei: [Brunei Darussalam], Cape Verde: [Cabo Verde], Czech Republic: [Czechia],
  Democratic Republic of the Congo: [DR Congo, Zaire, Congo (Kinshasa)],
  Congo: [Republic of the Congo, Congo (Brazzaville)], East Timor: [Timor-Leste],
  Eswatini: [Swaziland], Ivory Coast: ["Côte d'Ivoire"], Kyrgyzstan: [Kyrgyz Republic],
  Laos: [Lao PDR, "Lao People's Democratic Republic"], Myanmar: [Burma],
  North Korea: ["Democratic People's Republic of Korea", "Korea, Dem. People's Rep.", "Korea, North"],
  North Macedonia: [Macedonia], Palestine: [West Bank and Gaza, State of Palestine],
  Russia: [Russian Federation], Slovakia: [Slovak Republic],
  South Korea: [Republic of Korea, "Korea, Rep.", "Korea, Republic of", "Korea, South"],
  Soviet Union: [USSR], Syria: [Syrian Arab Republic], Turkey: [Türkiye],
  United Kingdom: [Britain, Great Britain, UK], United States: [United States of America, US, USA]}
