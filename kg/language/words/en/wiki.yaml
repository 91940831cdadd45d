# What a wiki's markup shows, and how it cites. Names are in lower case.

templates:
  lists: [ubl, ubil, ublist, unbulleted list, unbulleted indent list, plainlist, plain list,
    flatlist, flat list, hlist, bulleted list, blist, bull list, collapsible list, ordered list,
    indented plainlist, tree list, clist, unordered list, bulletlist, unbullet, vunblist, bdl,
    bulleted description list, ubli, bulletedlist, hidden, unbulletedlist]
  breaks: [br, break, clear, "-", pb, paragraph break, tree list/end, endplainlist, plainlist/end,
    tree list/final branch, tree list/branching, div col, div col end, hidden begin, hidden end,
    collapse top, collapse bottom, clr, endflatlist]
  rules: [hr, rule, horizontal rule]
  flags: [flagicon, flag icon, flagdeco, flag decoration]
  flags by file: [flagicon image, flag image]
  flags with names: [flag, flagu, flagcountry, flag country, flagc]
  notes: [efn, efn-ua, efn-lr, efn-la, efn-lg, notetag, explanatory footnote]
  # Each is a note if it has a group.
  references: [refn, "#tag:ref"]
  # `{{ref|a}}` calls the note that follows `{{note|a}}`, or that `{{cnote|a|…}}` holds.
  calls of a label: [ref, ref label, cref, cref2]
  labels of notes: [note, note label]
  notes under a label: [cnote, cnote2]
  short citations: [sfn, sfnp, harv, harvnb, harvp, harvtxt, harvcol, harvcolnb, harvard citation,
    harvard citation no brackets, snf]
  several short citations: [sfnm, sfnmp]
  named references: [r]
  pages: [rp, reference page]
  anchors: [sfnref, harvid]
  dates: [start date, end date, start-date, end-date, start date and age, end date and age, dts]
  runs of dates: [start and end dates, start and end date]
  functions: [formatnum]
  requests for a citation: [citation needed, cn, fact, cite needed, citeneeded, citation-needed,
    uncited, reference needed]
  # Each shows its words, and asks for a citation.
  doubted words: [citation needed span, cns, reference necessary]
  raised: [sup, fn]
  unseen: [clarify, clarification needed, dubious, when, who, which, by whom, failed verification,
    verification failed, verification needed, verify source, better source, better source needed,
    page needed, unreliable source, "unreliable source?", dead link, disputed inline,
    full citation needed, according to whom, update inline, request quotation,
    self-published inline, executed, surrender, surrendered, natural causes, pd-notice, anchor,
    webarchive, in lang, en icon, ru icon, age in days, age in years and days,
    age in years and months, wbr, zwsp, shy, "age in years, months, weeks and days",
    "age in years, months and days", "age in months, weeks and days", subscription required,
    registration required, isbn, nowrap begin, nowrap end, disputed-inline, or, vn, "page?",
    increase, decrease, verify credibility, sps, citation not found, inflation-fn]

# `$1` is a template's first parameter, and `${text}` the one named text. `name|key` is for
# a template that has the parameter `key`.
shown as: {nowrap: $1, nobr: $1, nobreak: $1, small: $1, smaller: $1, big: $1, larger: $1,
  center: $1, nobold: $1, noitalic: $1, "no wrap": $1, longitem: $1, underline: $1, u: $1,
  strong: $1, bold: $1, em: $1, abbr: $1, tooltip: $1, nihongo: $1, ill: $1, interlanguage link: $1,
  lang: $2, langx: $2, transl: $2, color: $2, nts: $1, val: $1, formatnum: $1, sic: $1$2, noflag: $1,
  kia: " KIA", wia: " WIA", mia: " MIA", pow: " POW", dow: " DOW",
  resize: $2, font color: $2, "font color|3": $3, fontcolor: $2, vague: "${text}",
  smalldiv: $1, midsize: $1, tilde: "~", wrap: " ", unicode: $1, cquote: $1, ss: SS $1,
  circa: c. $1–$2, c.: c. $1–$2, ca: c. $1–$2,
  approximately: ≈$1, approx: ≈$1, approx.: ≈$1,
  estimated: est. $1, est.: est. $1, est: est. $1, convert: $1 $2, cvt: $1 $2,
  as of: as of $1, ndash: –, en dash: –, endash: –, mdash: —, snd: " – ", snds: " – ",
  spnd: " – ",
  spaced ndash: " – ", spaced en dash: " – ", dash: " – ", nbsp: " ", sp: " ", spaces: " ",
  space: " ", thinsp: " ", pad: " ", indent: " ", "*": •, "·": "; ", "•": •, bull: •,
  "'": "'", "'s": "'s", "=": "=", "!": "|", hms: HMS $1, uss: USS $1, hmas: HMAS $1, hmnzs: HMNZS $1,
  hmcs: HMCS $1, sms: SMS $1,
  ship: $1 $2, navy: $1 Navy, army: $1 Army, air force: $1 Air Force, quote: "$1${text}",
  blockquote: "$1${text}", frac: $1/$2, "frac|3": $1 $2⁄$3, date: $1 $2 $3}

# Each template marks a page that only lists others.
disambiguations: [disambiguation, disambig, disamb, dab, hndis, geodis, set index article]
files: [file, image]
categories: [category]
lists of works: [references, notes, footnotes, citations, sources, bibliography, works cited,
  notes and references, references and notes, further reading, external links, literature]

# Each under the kind of source that it gives. Any other that starts with `cite` is read too.
citation templates:
  book: [cite book]
  article: [cite journal]
  magazine article: [cite magazine]
  newspaper article: [cite news]
  web page: [cite web]
  reference entry: [cite encyclopedia]
  work: [citation]

# Without their numbers: `last2` is `last`.
citation fields:
  author: [author, authors, vauthors]
  author family: [last, surname, author-last]
  author given: [first, given, author-first]
  editor: [editor, editors]
  editor family: [editor-last]
  editor given: [editor-first]
  title: [title, script-title, item, litigants, wstitle]
  chapter: [chapter]
  container: [journal, work, website, newspaper, magazine, encyclopedia, collection]
  date: [date]
  year: [year]
  publisher: [publisher, agency, institution]
  volume: [volume]
  issue: [issue]
  edition: [edition]
  url: [url]
  doi: [doi]
  isbn: [isbn]
  pages: [p, pp, page, pages]
  place: [loc, at]
  anchor: [ref]

# In a citation in free text.
page words: [p, pp, pg, pgs, page, pages]
place words: [ch, chap, chapter, table, appendix]
retrieved: [retrieved, accessed, archived from]
the same work: [ibid, idem, op. cit]
# In a note that is a sentence, the name after one of these is who is cited.
credits: [according to, based on, quoted in, cited in, cited by, taken from, derived from,
  drawn from]
# So is a name after one of these, if a title or a page follows it.
leads to a citation: [see, also, from, in, cf, per, is, are, by]
leads to a rival: [but, however, whereas, other sources, others give, for a higher, for a lower,
  for other, contra]
particles of names: [al, and, bin, da, de, del, der, di, du, ed, eds, el, et, la, le, van, von, the]
# A name with one of these is no person's, and is kept whole.
names of bodies: [academy, agency, archives, association, board, bureau, center, centre, command,
  commission, committee, council, department, foundation, government, institute, ministry, museum,
  news, office, organisation, organization, police, press, service, society, staff, survey,
  university, journal, records, review, college, division, corps, army, navy, library, times, radio]
no author: [a, about, all, an, approximately, at, figures, includes, including, in, it, of, see,
  some, the, these, this, total, excludes, excluding, note, only, not, estimate, estimated,
  according, also, from, for, cf, quoted, cited, as, per, based, source, sources, figure, other]
