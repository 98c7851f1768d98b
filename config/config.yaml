# Every setting and its default. config/languages/xx.yaml overrides this file, and your own file overrides both.
# Maps merge by key. A list replaces the one before it, unless its key ends in "+". See docs/configuration.md.

dump:
  date: latest      # or a date such as 2026-12-01. "latest" is found once, and moves only with --update
  layout: any       # exports (Content File Exports), legacy, or whichever has the newest complete dump
  files: []         # local files to read in place of a download
  first_parts: null # a trial on the first N files of the dump, built in <wiki>-trial
  first_pages: null # a trial on its first N articles

download:
  legacy_url: https://dumps.wikimedia.org
  exports_url: https://dumps.wikimedia.org/other/mediawiki_content_current
  contact: null     # your email address or URL, sent in the User-Agent
  connections: 3    # the most that Wikimedia allows
  attempts: 6       # in a row without progress
  timeout: 60       # seconds

ingest:
  namespaces: [0]   # whose pages the datasets hold
  shard_mb: null    # of markup. By default a sixteenth of the dump, but from 8 to 256

parse:
  footnotes: false  # text.footnotes turns it on
  # Elements of these classes are not part of the article, and neither is anything with display:none.
  hidden_classes: [ambox, catlinks, dablink, hatnote, mbox-small, metadata, mw-editsection, mw-empty-elt, mw-ref,
    navbar, navbox, navigation-not-searchable, noprint, reference, rellink, shortdescription, sidebar, sistersitebox,
    sortkey, toc, vertical-navbox]
  layout_classes: [col-begin, multicol] # tables that only arrange text
  list_titles: []   # patterns, where * is any text
  disambiguation_titles: []

text:
  headings: true
  lists: true
  quotes: true
  formulas: true    # as TeX
  tables: false     # a line for each row, with tabs between cells
  captions: false
  footnotes: false  # after the body
  empty_sections: false
  skip_sections: [references, notes, see_also, external_links]
  skip_headings: [] # more sections to leave out, by their heading
  appendix_headings: {} # the language's headings for skip_sections. With none, they are known by what they hold
  kinds: [article, list, disambiguation]
  min_length: 1     # characters
  gzip: false

# See docs/templates.md. Names ignore case, * is any text, and /.../ is a regular expression. In maps, a|b is two names.
templates:
  cache: true       # reuse the results of short calls; the output is the same without
  render: {}        # wikitext that stands for a template, in place of the dump's definition

  # Templates that give no running text. Small wikis copy these names from English.
  silent: [Navbox*, Sidebar*, Ambox, Authority control, Citation needed, Commons, Commonscat, Commons category,
    Documentation, Hatnote, Main, See also, Taxonbar, "*-stub"]
  footnotes: [Efn, Efn-*, Refn, Sfn, Sfnb, Sfnp, Sfnm]
  infoboxes: [Infobox*, Taxobox, Automatic taxobox, Speciesbox]
  references: [Reflist, Notelist, Notelist-*]
  disambiguation: [Disambig, Disambiguation]
  short_description: [Short description]
  # Undeclared boxes are known by the Lua modules that they call, and by the class of their outer element.
  silent_modules: [Navbox*, Navbar, Sidebar, Side box, Message box, Hatnote*, Labelled list hatnote, Authority control,
    Portal*, Check for *, Protection banner, Sister project links, Taxonbar, Documentation, Location map,
    TemplatePar, Category handler, Anchor]
  infobox_modules: [Infobox*, Databox]
  infobox_classes: [infobox, taxobox] # and those that begin so
  box_classes: [ambox, dablink, hatnote, mbox-small, messagebox, metadata, navbox, navigation-not-searchable, NavFrame,
    noprint, rellink, sidebar, sistersitebox, vertical-navbox]

  date_format: "{day} {month} {year}"

  # Renderings for any language, used where the dump lacks the template or needs Lua for it.
  fallback:
    # Signs and spaces
    "!!": "||"
    "!-": "|-"
    "!(": "&#91;"
    ")!": "&#93;"
    "(!": "\n{|"
    "!)": "\n|}"
    "((": "&#123;&#123;"
    "))": "&#125;&#125;"
    pipe: "&#124;"
    "'|`": "&#39;"
    "'s": "&#39;s"
    "'\"|' \"|single+double|single double": "&#39;\""
    "\"'|\" '|double+single|double single": "\"&#39;"
    "-\"": "\""
    "-'": "&#39;"
    "*|•|bull|bullet": "&nbsp;• "
    "·|dot|middot": "&nbsp;· "
    asterisk: "&#42;"
    colon: "&#58;"
    nbsp|nbs|spaces|space|sp|thinsp|thin space|thinspace|hairsp|hsp|nnbsp|pad|en space|em space|emsp: "&nbsp;"
    ndash|endash|en dash|--: "–"
    mdash|emdash|em dash|---: "—"
    snd|snds|spnd|sndash|spaced ndash|spaced en dash|dash|spndash: "&nbsp;– "
    long dash: "———"
    nbhyph: "‑"
    br|break: <br>
    "-|clear|clr|clear left|clear right|clearleft|clearright|clear both": <div></div>
    0|zwsp|wbr|shy|zwj|zwnj|lrm|rlm|anchor|anchors|toc *|tocright|tocleft|toclimit: ""
    pb|paragraph break|parabreak: "\n\n"

    # Wrappers
    ? nowrap|nobr|nobreak|small|smaller|big|larger|large|huge|midsize|nobold|noitalic|sup|sub|u|s|strike|strikethrough|sm|underline|
      unicode|polytonic|nastaliq|math|abbr|abbrlink|tooltip|smallcaps|small caps|sc|longitem|nowrap div|smalldiv|abbreviation|awrap|mono|tt|mathcal|nq|samp|kbd|
      vanchor|visible anchor|noflag|avoid wrap|overline|script/*
    : "{{{1}}}"
    code|c-lang|cpp|sxhl|syntaxhighlight: "{{{1|{{{code}}}}}}"
    su: "{{#render:join|{{{p|}}}|{{{b|}}}|_with=<br>}}"
    h:title|hover title: "{{{2}}}"
    resize|color|colour|font color|fontcolor|background color|script: "{{{3|{{{2|{{{1}}}}}}}}}"
    font: "{{{text|{{{1}}}}}}"
    em|mvar|var|iast: <i>{{{1}}}</i>
    strong: <b>{{{1}}}</b>
    center|centre|left|right|align center: <div>{{{1}}}</div>
    align: <div>{{{2}}}</div>
    linktext: "{{#render:join}}"
    frac|fraction: "{{#if:{{{3|}}}|{{{1}}}+{{{2}}}⁄{{{3}}}|{{#if:{{{2|}}}|{{{1}}}⁄{{{2}}}|{{#if:{{{1|}}}|1⁄{{{1}}}|⁄}}}}}}"
    sfrac: "{{#if:{{{3|}}}|{{{1}}}+{{{2}}}/{{{3}}}|{{#if:{{{2|}}}|{{{1}}}/{{{2}}}|1/{{{1}}}}}}}"
    chem: "{{#render:join}}"
    e: "×10{{{1}}}"
    tmath: "{{#tag:math|{{{1}}}}}"
    bracket|brackets: "&#91;{{{1}}}&#93;"
    angbr|angbr ipa|angle bracket: "⟨{{{1}}}⟩"
    legend|legend2|legend inline|legend-inline: "{{#if:{{{2|}}}|<div>{{{2}}}</div>}}"
    url: "{{#if:{{{1|}}}|[{{#render:replace|{{{1}}}|full_address}} {{{2|{{#render:replace|{{{1}}}|short_address}}}}}]}}"
    ill|interlanguage link|interlanguage link multi|illm: "[[{{{1}}}|{{#if:{{{lt|}}}|{{{lt}}}|{{{1}}}}}]]"

    # Languages
    lang|rtl-lang|wikt-lang|native phrase: "{{{text|{{{2}}}}}}"
    transl|transliteration|translit|tlit: <i>{{{3|{{{2}}}}}}</i>
    lang-*: "{{langx|{{{*}}}|{{{text|{{{1}}}}}}|{{{2|}}}|{{{3|}}}|label={{{label|}}}}}"
    langx: "{{#ifeq:{{{label|}}}|none||{{#render:language|{{{1}}}|{{{1}}}}}: }}{{{text|{{{2}}}}}}{{#if:{{{3|}}}|, <i>{{{3}}}</i>}}"
    ipa: "{{{2|{{{1}}}}}}"
    nihongo|nihongo4: "{{#if:{{{1|}}}|{{{1}}} ({{#render:join|{{{2|}}}|{{#if:{{{3|}}}|<i>{{{3}}}</i>}}|{{{extra|{{{4|}}}}}}|_with=,&#32;}})|<i>{{{3|}}}</i> ({{#render:join|{{{2|}}}|{{{extra|{{{4|}}}}}}|_with=,&#32;}})}}{{#if:{{{5|}}}|&#32;{{{5}}}}}"
    nihongo2: "{{{1}}}"

    # Lists, columns and quotations
    hlist: "{{#render:join|_with=&#32;·&#32;}}"
    ubl|ublist|unbulleted list|vunblist|ubil|collapsible list|bulleted list|blist|bulleted: "<ul>{{#render:join|_each=<li>$</li>}}</ul>"
    ordered list|olist: "<ol>{{#render:join|_each=<li>$</li>}}</ol>"
    cslist|comma separated entries: "{{#render:join|_with=,&#32;}}"
    flatlist|flat list|plainlist|plain list|indented plainlist|tree list|startflatlist|startplainlist: "<div>\n{{{1|}}}\n</div>"
    columns-list|column-list|collist|columns list: "<div>\n{{{2|{{{1|}}}}}}\n</div>"
    div col|divcol|cols|colbegin|col div: "<div>\n{{{content|}}}\n</div>"
    ? div col end|divcolend|div end|colend|col div end|end div col|endflatlist|endplainlist|end plainlist|tree list/end|
      refbegin|refend|col-begin|col begin|col-start|col-begin-small|col-break|col break|col-end|col end|col-1-of-*|
      col-2*|col-3*|col-4*|col-5*|col-float*|multicol|multicol-break|multicol-end|columns-start|column|columns-end|
      hidden begin|hidden end|collapse top|collapse bottom
    : <div></div>
    columns: "<div>\n{{{col1|}}}\n{{{col2|}}}\n{{{col3|}}}\n{{{col4|}}}\n{{{col5|}}}\n</div>"
    hidden: "<div>\n{{{content|{{{2|}}}}}}\n</div>"
    blockquote|quote|quotation|bquote|block quote: "<blockquote>\n{{#render:join|{{{text|{{{quote|{{{1|}}}}}}}}}}}\n{{quote/source|{{{author|{{{sign|{{{2|}}}}}}}}}|{{{title|{{{3|}}}}}}|{{{source|{{{4|}}}}}}}}</blockquote>"
    cquote|pull quote|centered pull quote: "<blockquote>\n{{#render:join|{{{text|{{{quote|{{{quotetext|{{{1|}}}}}}}}}}}}}}\n{{quote/source|{{{author|{{{4|}}}}}}|{{{source|{{{5|}}}}}}}}</blockquote>"
    poemquote|poem quote: "<blockquote>{{#tag:poem|{{{text|{{{1|}}}}}}}}{{quote/source|{{{author|{{{sign|{{{2|}}}}}}}}}|{{{title|}}}|{{{source|{{{3|}}}}}}}}</blockquote>"
    quote/source: "{{#if:{{{1|}}}{{{2|}}}{{{3|}}}|<div>— {{#render:join|_with=,&#32;}}</div>}}"
    block indent|indent block: "<blockquote>\n{{{text|{{{1|}}}}}}\n</blockquote>"

    # Numbers, dates and places
    convert: "{{#render:convert}}"
    cvt: "{{#render:convert|abbr=on}}"
    val: "{{{p|}}}{{#ifeq:{{{fmt|}}}|commas|{{formatnum:{{{1}}}}}|{{formatnum:{{{1}}}|NOSEP}}}}{{#if:{{{2|}}}|{{#ifeq:{{padleft:|1|{{{2}}}}}|(|{{{2}}}|{{#if:{{{3|}}}|{{{2}}}{{{3}}}|±{{{2}}}}}}}}}{{#if:{{{e|}}}|×10{{#render:number|{{{e}}}}}}}{{#if:{{{u|{{{ul|}}}}}}|{{#ifeq:{{{u|}}}|%||&nbsp;}}{{{u|{{{ul}}}}}}}}{{#if:{{{up|{{{upl|}}}}}}|/{{{up|{{{upl}}}}}}}}{{{s|}}}"
    nts|number table sorting: "{{{prefix|}}}{{#render:number|{{{1|}}}}}"
    commas|fmtn: "{{#render:number|{{{1|}}}}}"
    round|rnd: "{{formatnum:{{#expr:({{{1}}}) round {{{2|0}}}}}}}"
    roman: "{{#render:roman|{{{1}}}}}"
    coord: "{{#render:coordinates}}"
    ? birth date|death date|start date|end date|release date|birth date and age|death date and age|start date and age|
      film date|dts|date table sorting|birth-date|death-date|start-date|end-date
    : "{{#render:date}}"
    age|age in years: "{{#render:age}}"

    # Tables
    end|end box|s-end|end table: "\n|}"
    sort: "{{{2|[[{{{1}}}]]}}}"
    sortname: "{{#if:{{{nolink|}}}|{{{1}}} {{{2|}}}|[[{{#if:{{{3|}}}|{{{3}}}|{{{1}}} {{{2|}}}{{#if:{{{dab|}}}|&#32;({{{dab}}})}}}}|{{{1}}} {{{2|}}}]]}}"
    ntsh|hs|hidden sort key|dtsh|flagicon|flag icon|flagdeco|flagicon image|color box|colorbox|increase*|decrease*|steady: ""
    flag: "[[{{flag/name|{{{1}}}}}|{{{name|{{{1}}}}}}]]"
    flagcountry|flag country: "[[{{flag/name|{{{1}}}}}|{{{name|{{flag/name|{{{1}}}}}}}}]]"
    flagu: "{{{name|{{{1}}}}}}"
    flag/name: "{{#render:country|{{{1}}}|{{{1}}}}}"
    prettytable: class="wikitable"

    # Citations
    cite book|cite encyclopedia|cite encyclopaedia|cite dictionary: "{{#render:citation|_style=book|_type=book}}"
    cite thesis|cite report|cite conference|cite tech report|cite techreport|cite document: "{{#render:citation|_style=book|_type=other}}"
    cite av media|cite av media notes|cite video|cite episode|cite podcast|cite video game: "{{#render:citation|_style=book|_type=media}}"
    cite journal|cite paper: "{{#render:citation|_style=journal|_type=journal}}"
    cite magazine: "{{#render:citation|_style=article|_type=journal}}"
    cite news|cite newspaper|cite press release: "{{#render:citation|_style=article|_type=news}}"
    cite web|cite interview|cite speech|cite arxiv|cite mailing list: "{{#render:citation|_style=article|_type=web}}"
    cite *: "{{#render:citation|_style=article|_type=other}}"
    citation|cite: "{{#render:citation|_style=commas}}"
    isbn|isbn-13|isbn-10: "ISBN&nbsp;{{#render:join|_with=,&#32;}}"
    issn: "ISSN&nbsp;{{#render:join|_with=,&#32;}}"
    oclc: "OCLC&nbsp;{{#render:join|_with=,&#32;}}"
    doi: "doi:{{{1}}}"
    jstor: "JSTOR&nbsp;{{{1}}}"
    pmid: "PMID&nbsp;{{{1}}}"
    lccn: "LCCN&nbsp;{{{1}}}"
    asin: "ASIN&nbsp;{{{1}}}"
    arxiv: "arXiv:{{{1|{{{id}}}}}}"
    harvid|sfnref|cbignore: ""

  citations:
    # The parameters that fill each field, in lower case and without the number of `last2`.
    parameters:
      authors.last: last|author|authors|surname|author-last|vauthors
      authors.first: first|given|author-first
      authors.link: author-link|authorlink
      authors.mask: author-mask|authormask
      editors.last: editor|editors|editor-last|editor-surname|editorlast
      editors.first: editor-first|editor-given|editorfirst
      editors.link: editor-link|editorlink
      translators.last: translator|translator-last
      translators.first: translator-first
      title: title|wstitle
      title_link: title-link|titlelink
      translated_title: trans-title|trans_title
      chapter: chapter|contribution|entry|article|section
      collection: encyclopedia|encyclopaedia|dictionary|book-title
      container: journal|work|website|newspaper|magazine|periodical
      url: url
      chapter_url: chapter-url|chapterurl|contribution-url
      date: date|year|publication-date
      original_date: orig-year|origyear|orig-date
      place: location|place|publication-place
      publisher: publisher|institution
      series: series
      volume: volume
      issue: issue|number
      edition: edition
      others: others
      page: page|p
      pages: pages|pp
      isbn: isbn
      issn: issn
      doi: doi
      jstor: jstor
      oclc: oclc
      pmid: pmid
      id: id
    # A piece is written if all its {fields} and {?fields} are there, and none of its {!fields}.
    styles:
      book: ["{authors}", " ({date}){?authors}", "{editors}, ed.{!authors}{!several_editors}",
        "{editors}, eds.{!authors}{?several_editors}", " ({date}){?editors}{!authors}", " [{original_date}]",
        ". \"{chapter}\"", ". In {editors} (ed.){?authors}{?chapter}{!several_editors}",
        ". {editors} (ed.){?authors}{!chapter}{!several_editors}", ". In {editors} (eds.){?authors}{?chapter}{?several_editors}",
        ". {editors} (eds.){?authors}{!chapter}{?several_editors}", ". ''{title}''", " [{translated_title}]",
        ". ''{container}''", ". {series}", ". Vol.\_{volume}", ". Translated by {translators}", ". {others}",
        " ({edition}\_ed.)", ". {place}", ": {publisher}{?place}", ". {publisher}{!place}",
        ". {date}{!authors}{!editors}", ". p.\_{page}", ". pp.\_{pages}", ". doi:{doi}", ". ISBN\_{isbn}",
        ". JSTOR\_{jstor}", ". OCLC\_{oclc}", ". {id}", "."]
      journal: ["{authors}", " ({date}){?authors}", ". \"{title}\"", " [{translated_title}]", ". ''{container}''",
        ". {volume}", " ({issue})", ". {publisher}", ": {page}", ": {pages}", ". {date}{!authors}", ". doi:{doi}",
        ". ISSN\_{issn}", ". JSTOR\_{jstor}", ". PMID\_{pmid}", ". {id}", "."]
      article: ["{authors}", " ({date}){?authors}", ". \"{title}\"", " [{translated_title}]", ". ''{container}''",
        ". Vol.\_{volume}", ", no.\_{issue}{?volume}", ". No.\_{issue}{!volume}", ". {place}", ": {publisher}{?place}",
        ". {publisher}{!place}", ". {date}{!authors}", ". p.\_{page}", ". pp.\_{pages}", ". ISSN\_{issn}", "."]
      commas: ["{authors}", " ({date}){?authors}", "{editors}, ed.{!authors}", " ({date}){?editors}{!authors}",
        ", \"{chapter}\"", ", in {editors} (ed.){?authors}{?chapter}", ", {editors} (ed.){?authors}{!chapter}",
        ", ''{title}''{!container}", ", \"{title}\"{?container}", " [{translated_title}]", ", ''{container}''",
        ", {series}", ", vol.\_{volume}{!container}", ", {volume}{?container}", " ({issue})",
        ", translated by {translators}", " ({edition}\_ed.)", ", {place}", ": {publisher}{?place}",
        ", {publisher}{!place}", ", {date}{!authors}{!editors}", ": {pages}{?container}", ": {page}{?container}",
        ", p.\_{page}{!container}", ", pp.\_{pages}{!container}", ", doi:{doi}", ", ISBN\_{isbn}", ", JSTOR\_{jstor}",
        ", OCLC\_{oclc}"]

  # Regular expressions, each with what it is rewritten to. The first that matches all of a text counts.
  rewrites:
    full_address: {"([a-z]+:)?//.*": '\g<0>', ".*": 'http://\g<0>'}
    short_address: {"(?:[a-z]+:)?//(.*?)/?": '\1'}

  # Tables of words that renderings look up.
  words:
    general: {e3: thousand, e6: million, e9: billion, e12: trillion}
    book_names: &surname_first {inverted: "yes", separator: "; "}
    journal_names: *surname_first
    article_names: *surname_first
    commas_names: *surname_first
    footnote_parameters: {text|note|content|refn: "", p|page: "p. ", pp|pages: "pp. ", loc: ""}
    wrapper_modules: {unsubst: $B, unsubst-infobox: $B, linkphone: 2} # Lua modules that only pass on one argument
    date_formats: {dmy: "{day} {month} {year}", mdy: "{month} {day}, {year}", ymd: "{year} {month} {day}"}
    # Codes that are not ISO's, mostly the Olympic ones.
    countries: {ALG: DZ, ANG: AO, BAH: BS, BAN: BD, BAR: BB, BOT: BW, BUL: BG, CAM: KH, CHI: CL, CRC: CR, CRO: HR, DEN: DK,
      ESA: SV, FIJ: FJ, GER: DE, GRE: GR, GUA: GT, HAI: HT, HON: HN, INA: ID, IRI: IR, KOS: XK, KSA: SA, KUW: KW, LAT: LV,
      LBA: LY, LIB: LB, MAS: MY, MGL: MN, MON: MC, NED: NL, NEP: NP, NGR: NG, OMA: OM, PAR: PY, PHI: PH, POR: PT, PUR: PR,
      ROM: RO, RSA: ZA, SIN: SG, SLO: SI, SRI: LK, SUD: SD, SUI: CH, TAN: TZ, TPE: TW, TRI: TT, UAE: AE, UK: GB, URU: UY,
      VIE: VN, ZAM: ZM, ZIM: ZW}
    # Between the numbers of a range: with unit names | with symbols.
    ranges: {"-|–": "–", to: " to ", "to(-)": " to |–", and: " and ", "and(-)": " and |–", or: " or ", by: " by ",
      "x|×": " by | × ", "+/-|±": " ± ", ",": ", "}
    spelled: {1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven,
      12: twelve, 15: fifteen, 20: twenty, 30: thirty, 40: forty, 50: fifty, 100: one hundred}
    us_spellings: {metre: meter, litre: liter}
    unit_pairs: {ftin: ft+in, stlb: st+lb, lboz: lb+oz}
    unit_aliases: {°C|degC|Celsius: C, °F|degF|Fahrenheit: F, °C-change: C-change, °F-change: F-change, mi2: sqmi,
      ft2|sq ft: sqft, in2: sqin, yd2: sqyd, km²|sqkm: km2, m²|sqm: m2, m³: m3, ft3: cuft, in3|CID|cid: cuin, yd3: cuyd, mi3: cumi,
      acres: acre, hectare|hectares: ha, feet|foot: ft, inch|inches: in, mile|miles: mi, yard|yards: yd,
      metre|metres|meter|meters: m, kilometre|kilometres|kilometer|kilometers: km, lbs|pound|pounds: lb,
      kph|kmh: km/h, mi/h: mph, knot|knots|kt: kn, l|litre|litres|liter|liters: L, smi: mi, NM: nmi, usoz|USfloz: USoz, impfloz: impoz,
      koilbbl: e3oilbbl, koilbbl/d: e3oilbbl/d, Moilbbl/d: e6oilbbl/d, MUSgal: e6USgal, ml: mL, usgal|U.S.gal|gal: USgal,
      tonne|tonnes|MT: t, um|micrometre|µm: μm, ft3/s|cfs: cuft/s, au: AU, N.m|N*m: Nm, lb.ft|lbf.ft|lb·ft|lbfft: lbft,
      /mi2|PD/sqmi: /sqmi, PD/km2|/sqkm|PD/sqkm: /km2, bbl: oilbbl, Moilbbl: e6oilbbl,
      Goilbbl: e9oilbbl, Mcuft: e6cuft, Gcuft: e9cuft, Tcuft: e12cuft, short ton: ST, long ton: LT, stone: st}

  # For convert: quantity, size in SI units (and a temperature's offset), default output, symbol, name, and plural
  # where that is not the name with an s.
  units:
    m: [length, 1, ft, m, metre]
    km: [length, 1000, mi, km, kilometre]
    cm: [length, 0.01, in, cm, centimetre]
    mm: [length, 0.001, in, mm, millimetre]
    μm: [length, 1e-6, in, μm, micrometre]
    nm: [length, 1e-9, in, nm, nanometre]
    mi: [length, 1609.344, km, mi, mile]
    yd: [length, 0.9144, m, yd, yard]
    ft: [length, 0.3048, m, ft, foot, feet]
    in: [length, 0.0254, mm, in, inch, inches]
    nmi: [length, 1852, km mi, nmi, nautical mile]
    fathom: [length, 1.8288, ft m, "", fathom]
    furlong: [length, 201.168, ft m, "", furlong]
    chain: [length, 20.1168, ft m, "", chain]
    AU: [length, 149597870700, km mi, AU, astronomical unit]
    ly: [length, 9.4607304725808e15, AU, ly, light-year]
    pc: [length, 3.0856775814671916e16, ly, pc, parsec]
    m2: [area, 1, sqft, m2, square metre]
    km2: [area, 1e6, sqmi, km2, square kilometre]
    cm2: [area, 1e-4, sqin, cm2, square centimetre]
    mm2: [area, 1e-6, sqin, mm2, square millimetre]
    ha: [area, 1e4, acre, ha, hectare]
    acre: [area, 4046.8564224, ha, "", acre]
    sqmi: [area, 2589988.110336, km2, sq mi, square mile]
    sqyd: [area, 0.83612736, m2, sq yd, square yard]
    sqft: [area, 0.09290304, m2, sq ft, square foot, square feet]
    sqin: [area, 0.00064516, cm2, sq in, square inch, square inches]
    m3: [volume, 1, cuft, m3, cubic metre]
    km3: [volume, 1e9, cumi, km3, cubic kilometre]
    cm3: [volume, 1e-6, cuin, cm3, cubic centimetre]
    cc: [volume, 1e-6, cuin, cc, cubic centimetre]
    L: [volume, 0.001, impgal USgal, L, litre]
    mL: [volume, 1e-6, impoz USoz, mL, millilitre]
    cumi: [volume, 4168181825.440579584, km3, cu mi, cubic mile]
    cuyd: [volume, 0.764554857984, m3, cu yd, cubic yard]
    cuft: [volume, 0.028316846592, m3, cu ft, cubic foot, cubic feet]
    cuin: [volume, 0.000016387064, cm3, cu in, cubic inch, cubic inches]
    acre.ft: [volume, 1233.48183754752, m3, acre⋅ft, acre-foot, acre-feet]
    USgal: [volume, 0.003785411784, L impgal, US gal, US gallon]
    impgal: [volume, 0.00454609, L USgal, imp gal, imperial gallon]
    USqt: [volume, 0.000946352946, mL, US qt, US quart]
    USoz: [volume, 0.0000295735295625, mL, US fl oz, US fluid ounce]
    impoz: [volume, 0.0000284130625, mL USoz, imp fl oz, imperial fluid ounce]
    oilbbl: [volume, 0.158987294928, m3, bbl, barrel]
    kg: [mass, 1, lb, kg, kilogram]
    g: [mass, 0.001, oz, g, gram]
    mg: [mass, 1e-6, gr, mg, milligram]
    t: [mass, 1000, LT ST, t, tonne]
    lb: [mass, 0.45359237, kg, lb, pound]
    oz: [mass, 0.028349523125, g, oz, ounce]
    ozt: [mass, 0.0311034768, oz g, ozt, troy ounce]
    gr: [mass, 0.00006479891, g, gr, grain]
    st: [mass, 6.35029318, lb kg, st, stone, stone]
    LT: [mass, 1016.0469088, t, "", long ton]
    ST: [mass, 907.18474, t, "", short ton]
    carat: [mass, 0.0002, g, "", carat]
    C: [temperature, 1 273.15, F, °C, degree Celsius, degrees Celsius]
    F: [temperature, 0.5555555555555556 459.67, C, °F, degree Fahrenheit, degrees Fahrenheit]
    K: [temperature, 1, C F, K, kelvin]
    C-change: [temperature change, 1, F-change, °C, degree Celsius, degrees Celsius]
    F-change: [temperature change, 0.5555555555555556, C-change, °F, degree Fahrenheit, degrees Fahrenheit]
    m/s: [speed, 1, ft/s, m/s, metre per second, metres per second]
    cm/s: [speed, 0.01, in/s, cm/s, centimetre per second, centimetres per second]
    in/s: [speed, 0.0254, cm/s, in/s, inch per second, inches per second]
    km/s: [speed, 1000, mi/s, km/s, kilometre per second, kilometres per second]
    km/h: [speed, 0.2777777777777778, mph, km/h, kilometre per hour, kilometres per hour]
    mph: [speed, 0.44704, km/h, mph, mile per hour, miles per hour]
    mi/s: [speed, 1609.344, km/s, mi/s, mile per second, miles per second]
    ft/s: [speed, 0.3048, m/s, ft/s, foot per second, feet per second]
    kn: [speed, 0.5144444444444444, km/h mph, kn, knot]
    m3/s: [flow, 1, cuft/s, m3/s, cubic metre per second, cubic metres per second]
    cuft/s: [flow, 0.028316846592, m3/s, cu ft/s, cubic foot per second, cubic feet per second]
    m3/d: [flow, 0.000011574074074074, cuft/s, m3/d, cubic metre per day, cubic metres per day]
    oilbbl/d: [flow, 0.00000184013072833, m3/d, bbl/d, barrel per day, barrels per day]
    /km2: [density, 1e-6, /sqmi, /km2, per square kilometre, per square kilometre]
    /sqmi: [density, 3.861021585424458e-7, /km2, /sq mi, per square mile, per square mile]
    W: [power, 1, hp, W, watt]
    kW: [power, 1000, hp, kW, kilowatt]
    MW: [power, 1e6, hp, MW, megawatt]
    hp: [power, 745.6998715822702, kW, hp, horsepower, horsepower]
    bhp: [power, 745.6998715822702, kW, bhp, brake horsepower, brake horsepower]
    shp: [power, 745.6998715822702, kW, shp, shaft horsepower, shaft horsepower]
    ihp: [power, 745.6998715822702, kW, ihp, indicated horsepower, indicated horsepower]
    PS: [power, 735.49875, kW, PS, metric horsepower, metric horsepower]
    Pa: [pressure, 1, psi, Pa, pascal]
    hPa: [pressure, 100, inHg, hPa, hectopascal]
    kPa: [pressure, 1000, psi, kPa, kilopascal]
    MPa: [pressure, 1e6, psi, MPa, megapascal]
    bar: [pressure, 1e5, kPa, bar, bar]
    mbar: [pressure, 100, hPa, mbar, millibar]
    atm: [pressure, 101325, kPa, atm, standard atmosphere]
    psi: [pressure, 6894.757293168, kPa, psi, pound per square inch, pounds per square inch]
    inHg: [pressure, 3386.388640341, kPa, inHg, inch of mercury, inches of mercury]
    N: [force, 1, lbf, N, newton]
    kN: [force, 1000, lbf, kN, kilonewton]
    lbf: [force, 4.4482216152605, N, lbf, pound-force, pounds-force]
    Nm: [torque, 1, lbft, N⋅m, newton-metre]
    lbft: [torque, 1.3558179483314004, Nm, lb⋅ft, pound-foot, pound-feet]
    J: [energy, 1, cal, J, joule]
    kJ: [energy, 1000, kcal, kJ, kilojoule]
    MJ: [energy, 1e6, kWh, MJ, megajoule]
    cal: [energy, 4.184, J, cal, calorie]
    kcal: [energy, 4184, kJ, kcal, kilocalorie]
    kWh: [energy, 3.6e6, MJ, kWh, kilowatt-hour]

tables:
  classes: [wikitable] # tables of these classes are taken, and numbered first. Patterns, where * is any text
  other_data: true  # after them, other tables that plainly hold data
  # Never taken, nor is anything inside them, unless `classes` names the same class.
  skip_classes: ["infobox*", "navbox*", "*-navbox", "*mbox", hidden, messagebox, metadata, sidebar, succession-box,
    "taxobox*", toc]
  append_links: false  # add each link's address to its cell
  append_images: false # and each image's
  max_cells: 1000000   # a larger grid is refused and counted

live:
  language: en      # of a page name that comes with none
  # Single pages are fetched from here and from nowhere else.
  api_url: https://{language}.{project}.org/w/api.php
  projects: [wikipedia, wikibooks, wikinews, wikiquote, wikisource, wikiversity, wikivoyage, wiktionary]
  attempts: 3
  timeout: 20       # seconds for one attempt
  max_wait: 60      # the longest Retry-After that is waited for, in seconds

# The words that tell an article's DBpedia classes are in the language files. See docs/lists.md.
# In a phrase, * is any text and # is a digit. Case does not matter.
facts:
  infobox_prefixes: [Infobox] # left out of the names below
  infoboxes: {}         # class: names of infoboxes
  fields: {}            # class: `field` or `field=value` in the first infobox, which overrules the infobox's name
  shares_infobox: {Band: MusicalArtist} # a category or description of the first overrules an infobox of the second
  categories: {}        # class: names of categories, for articles that no infobox explains
  descriptions: {}      # class: short descriptions, likewise
  occupations: {}       # class: words for a person, in categories, short descriptions and occupation_fields
  occupation_fields: []
  prepositions: []      # an occupation after one of these is someone else's
  creator_fields: []    # infobox fields that name who made a work

lists:
  format: turtle # or ntriples
  properties: # the dbo: properties that domains may use, each in plain words
    author: "{subject} was written by {object}."
    literaryGenre: "The genre of {subject} is {object}."
    starring: "{object} appears in {subject}."
    voice: "{object} has a voice part in {subject}."
    director: "{subject} was directed by {object}."
    producer: "{subject} was produced by {object}."
    writer: "{object} wrote for {subject}."
    editing: "{subject} was edited by {object}."
    musicComposer: "{object} composed music for {subject}."
    artist: "{subject} is a release by {object}."
    award: "{subject} won {object}."
    bandMember: "{object} is a member of {subject}."
    formerBandMember: "{object} was a member of {subject}."
    almaMater: "{subject} studied at {object}."
  domains: # set one to null to turn it off. The language files add each one's headings, columns and other words
    bibliography:
      items: works
      classes: [Person]
      subject: item
      property: author
      type: WrittenWork
      isbn_type: Book
      alike: [[Book, Play, Poem, Article, Comic]]
      signed: true
      usual_classes: [Writer, Philosopher, Scientist, Economist, Engineer, Journalist, Politician, Cleric]
      unusual_classes: [Artist, Architect, MovieDirector, Producer]
      cases:
        books: {type: Book}
        novels: {type: Book}
        articles: {type: Article}
        plays: {type: Play}
        stories: {}
        poetry: {}
        essays: {}
        non-fiction: {}
        children: {}
        memoirs: {}
    filmography:
      items: works
      classes: [Person, Band]
      subject: item
      property: starring
      type: Film
      quoted_type: Work
      mixed_type: Work
      alike: [[Film, TelevisionShow, TelevisionSeason, TelevisionEpisode, Cartoon, VideoGame]]
      usual_classes: [Artist, MovieDirector, Producer, ScreenWriter, Presenter, Model, Band]
      unusual_classes: [Painter, Sculptor, Person]
      cases:
        films: {type: Film}
        television: {type: TelevisionShow, serial: true}
        cartoons: {type: Cartoon}
        anime: {type: Anime}
        games: {type: VideoGame}
        acting: {property: starring, performing: true, classes: [Actor, MusicalArtist, Comedian]}
        voice: {property: voice, performing: true, classes: [VoiceActor]}
        directing: {property: director, classes: [MovieDirector]}
        producing: {property: producer, classes: [Producer]}
        writing: {property: writer, classes: [ScreenWriter]}
        editing: {property: editing}
        music: {property: musicComposer}
    discography:
      items: works
      classes: [Person, Band]
      subject: item
      property: artist
      type: Album
      quoted_type: MusicalWork
      mixed_type: MusicalWork
      alike: [[Single, Song]]
      usual_classes: [MusicalArtist, Band]
      unusual_classes: [Person]
      cases:
        albums: {type: Album}
        singles: {type: Single}
    awards:
      items: awards
      classes: [Person, Band]
      subject: page
      property: award
      type: Award
    members:
      items: people
      classes: [Band]
      subject: page
      property: bandMember
      type: Person
      cases:
        current: {property: bandMember}
        former: {property: formerBandMember, ended: true}
    alumni:
      items: people
      classes: [EducationalInstitution]
      subject: item
      property: almaMater
      type: Person
  words:
    fillers: []        # left out of a heading before it is matched: "selected"
    appendices: []     # whole headings under which nothing is read
    about: []          # in a heading: the works are about the subject. @ is the subject's name
    by: []             # after a title, before its author
    together: []       # before a title: the names are co-authors
    directed_by: []
    within: []         # before the journal or volume that holds a work
    not_titles: []     # what only looks like a title: "ibid."
    before_numbers: [] # the number after one of these is no year
    volumes: []        # with a numeral, before a title
    conjunctions: []   # "Fiction and drama" does not make its items drama
    articles: []       # what begins with one is a title, not a name
    editors: []        # among names: "ed."
    name_particles: [al, and, ben, bin, d, da, de, del, della, den, der, di, du, e, el, et, ibn, la, le, of, und,
      van, von, y]
    ongoing: []
    "yes": []          # in a table's cell
    awards: []         # in the name of an award
    won: []
    not_won: []

tokens:
  language: null    # the ISO 639-1 code that picks the stemmer and the stop words. By default the wiki's
  stem: true        # where Snowball has a stemmer
  stop_words: true  # from Stopwords ISO
  more_stop_words: []

counts:
  propagate: true   # a form linked once in an article counts as linked at each of its occurrences there
  min_form_length: 2 # characters
  max_form_length: 80
  max_form_words: 6
  min_pair_count: 1
  min_token_count: 2 # for one URI
  # The linker is trained on one set of pages and tested on another. Each has this share of the articles, up to so many
  # pages and so much text. The counts themselves cover every page.
  held_out_share: 0.1
  held_out_pages: 1500
  held_out_characters: 4000000
  memory_mb: 1200   # DuckDB's limit, past which it uses the disk

linker:
  threshold: 0.27   # the least confidence of a link. F1 is highest where this is about half of it
  short_names: true # a later "Dylan" follows an earlier "Bob Dylan"
  # Take a name that the dump never links as the title of a page outside it. By default, only for a partial dump.
  guess_titles: null
  interval: null    # connectiveness is with this many forms on either side. By default, with the whole text
  candidates: 24    # the most that are kept for a form
  neighbours: 32    # in the link graph, and
  context_words: 16 # words, that are kept for an entity
  min_training_links: 1000 # with fewer on its training pages, a wiki gets fixed weights

link:
  files: []         # archives for the workflow to link, into links/. Patterns such as crawl/*.warc.gz work
  ids: dbpedia      # or wikipedia, wikidata, title
  format: tsv       # or jsonl, with offsets and confidence
  method: full      # or prior: always the most-linked sense
  threshold: null   # in place of linker.threshold, with no new build
  named_only: false # leave out common nouns and numbers
  max_record_mb: 16 # larger records are skipped and counted

evaluation:
  size: 50          # claims in each sample: one of text, of tables and of the linker, and one for each list domain
  seed: 1
  verdicts: verdicts # the folder of your verdicts, with a folder in it for each wiki. No run changes a file there
  # What a sheet's verdict column may say besides right, wrong and skip, in any case.
  words: {"yes": right, "y": right, "1": right, "true": right, correct: right, ok: right, ✓: right, ✔: right,
    "no": wrong, "n": wrong, "0": wrong, "false": wrong, incorrect: wrong, ✗: wrong, ✘: wrong, unsure: skip, "?": skip}
