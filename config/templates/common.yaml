# What stands for a template in every language, where the dump has no definition of it that works. See docs/templates.md.
# They hold no language's words. Long renderings are in common.wiki.

templates:
  fallback_roles:
    silent: [Navbox*, Sidebar*, Ambox, Authority control, Citation needed, Commons, Commonscat, Commons category,
      Documentation, Hatnote, Main, See also, Taxonbar, "*-stub"]
    footnotes: [Efn, Efn-*, Refn, Sfn, Sfnb, Sfnp, Sfnm]
    infoboxes: [Infobox*, Taxobox, Automatic taxobox, Speciesbox]
    references: [Reflist, Notelist, Notelist-*]
    disambiguation: [Disambig, Disambiguation]
    short_description: [Short description]
    silent_modules: [Navbox*, Navbar, Sidebar, Side box, Message box, Hatnote*, Labelled list hatnote, Authority control,
      Portal*, Check for *, Protection banner, Sister project links, Taxonbar, Documentation, Location map,
      TemplatePar, Category handler, Anchor]
    infobox_modules: [Infobox*, Databox]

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
    ? nowrap|nobr|nobreak|small|smaller|big|larger|large|huge|midsize|nobold|noitalic|u|s|strike|strikethrough|sm|underline|
      unicode|polytonic|nastaliq|math|abbr|abbrlink|tooltip|smallcaps|small caps|sc|longitem|nowrap div|smalldiv|abbreviation|awrap|mono|tt|mathcal|nq|samp|kbd|
      vanchor|visible anchor|noflag|avoid wrap|overline|script/*
    : "{{{1}}}"
    code|c-lang|cpp|sxhl|syntaxhighlight: "{{{1|{{{code}}}}}}"
    sup: <sup>{{{1}}}</sup>
    sub: <sub>{{{1}}}</sub>
    su: <sup>{{{p|}}}</sup><sub>{{{b|}}}</sub>
    h:title|hover title: "{{{2}}}"
    resize|color|colour|font color|fontcolor|background color|script: "{{{3|{{{2|{{{1}}}}}}}}}"
    font: "{{{text|{{{1}}}}}}"
    em|mvar|var|iast: <i>{{{1}}}</i>
    strong: <b>{{{1}}}</b>
    center|centre|left|right|align center: <div>{{{1}}}</div>
    align: <div>{{{2}}}</div>
    linktext: "{{#render:join}}"
    frac|fraction: '<span class="frac">{{#if:{{{3|}}}|{{{1}}}+{{{2}}}⁄{{{3}}}|{{#if:{{{2|}}}|{{{1}}}⁄{{{2}}}|{{#if:{{{1|}}}|1⁄{{{1}}}|⁄}}}}}}</span>'
    sfrac: '<span class="frac">{{#if:{{{3|}}}|{{{1}}}+{{{2}}}/{{{3}}}|{{#if:{{{2|}}}|{{{1}}}/{{{2}}}|1/{{{1}}}}}}}</span>'
    tmath: "{{#tag:math|{{{1}}}}}"
    bracket|brackets: "&#91;{{{1}}}&#93;"
    angbr|angbr ipa|angle bracket: "⟨{{{1}}}⟩"
    legend|legend2|legend inline|legend-inline: "{{#if:{{{2|}}}|<div>{{{2}}}</div>}}"
    ill|interlanguage link|interlanguage link multi|illm: "[[{{{1}}}|{{#if:{{{lt|}}}|{{{lt}}}|{{{1}}}}}]]"

    # Languages
    lang|rtl-lang|wikt-lang|native phrase: "{{{text|{{{2}}}}}}"
    transl|transliteration|translit|tlit: <i>{{{3|{{{2}}}}}}</i>
    lang-*: "{{langx|{{{*}}}|{{{text|{{{1}}}}}}|{{{2|}}}|{{{3|}}}|label={{{label|}}}}}"
    ipa: "{{{2|{{{1}}}}}}"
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
    quote/source: "{{#if:{{{1|}}}{{{2|}}}{{{3|}}}|<div>— {{#render:join|_with=,&#32;}}</div>}}"
    block indent|indent block: "<blockquote>\n{{{text|{{{1|}}}}}}\n</blockquote>"

    # Numbers, dates and places
    convert: "{{#render:convert}}"
    cvt: "{{#render:convert|abbr=on}}"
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

  date_format: "" # such as "{day} {month} {year}". Without one, the language's own in MediaWiki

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
      translators.link: translator-link|translatorlink
      title: title|wstitle
      title_link: title-link|titlelink
      translated_title: trans-title|trans_title
      chapter: chapter|contribution|entry|article|section
      collection: encyclopedia|encyclopaedia|dictionary|book-title
      container: journal|work|website|newspaper|magazine|periodical
      url: url
      chapter_url: chapter-url|chapterurl|contribution-url
      date: date|year
      publication_date: publication-date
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
      # Only references/ reads the following fields.
      archive_url: archive-url|archiveurl
      url_status: url-status|dead-url|deadurl
      script_title: script-title
      script_chapter: script-chapter
      at: at|loc
      ref: ref
      # These say nothing of the work or its address, so no template is run to learn what they mean.
      unread: access-date|accessdate|archive-date|archivedate|language|lang|quote|via|format|type|df|url-access|doi-access|mode
    # A piece is written if all its {fields} and {?fields} are there, and none of its {!fields}.
    styles:
      book: &plain ["{authors}", "{editors}{!authors}", " ({date}){?authors}", ". {chapter}", ". ''{title}''",
        " [{translated_title}]", ". ''{container}''", ". {series}", ". {volume}", " ({issue})", ". {place}",
        ": {publisher}{?place}", ". {publisher}{!place}", ". {date}{!authors}", ", {page}", ", {pages}", ". doi:{doi}",
        ". ISBN\_{isbn}", ". ISSN\_{issn}", ". {id}", "."]
      journal: *plain
      article: *plain
      commas: *plain

  # Regular expressions, each with what it is rewritten to. The first that matches all of a text counts.
  rewrites:
    full_address: {"([a-z]+:)?//.*": '\g<0>', ".*": 'http://\g<0>'}
    short_address: {"(?:[a-z]+:)?//(.*?)/?": '\1'}

  # Tables of words that renderings look up.
  words:
    general: {or: /, e3: ×10³, e6: ×10⁶, e9: ×10⁹, e12: ×10¹²}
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
    ranges: {"-|–|to|to(-)": "–", "and|and(-)|,": ", ", or: " / ", "by|x|×": " × ", "+/-|±": " ± "}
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

  # For convert: quantity, size in SI units (and a temperature's offset), default output and symbol. A name and its
  # plural may follow, or stand in `words.unit_names`.
  units:
    m: [length, 1, ft, m]
    km: [length, 1000, mi, km]
    cm: [length, 0.01, in, cm]
    mm: [length, 0.001, in, mm]
    μm: [length, 1e-6, in, μm]
    nm: [length, 1e-9, in, nm]
    mi: [length, 1609.344, km, mi]
    yd: [length, 0.9144, m, yd]
    ft: [length, 0.3048, m, ft]
    in: [length, 0.0254, mm, in]
    nmi: [length, 1852, km mi, nmi]
    fathom: [length, 1.8288, ft m, ""]
    furlong: [length, 201.168, ft m, ""]
    chain: [length, 20.1168, ft m, ""]
    AU: [length, 149597870700, km mi, AU]
    ly: [length, 9.4607304725808e15, AU, ly]
    pc: [length, 3.0856775814671916e16, ly, pc]
    m2: [area, 1, sqft, m2]
    km2: [area, 1e6, sqmi, km2]
    cm2: [area, 1e-4, sqin, cm2]
    mm2: [area, 1e-6, sqin, mm2]
    ha: [area, 1e4, acre, ha]
    acre: [area, 4046.8564224, ha, ""]
    sqmi: [area, 2589988.110336, km2, sq mi]
    sqyd: [area, 0.83612736, m2, sq yd]
    sqft: [area, 0.09290304, m2, sq ft]
    sqin: [area, 0.00064516, cm2, sq in]
    m3: [volume, 1, cuft, m3]
    km3: [volume, 1e9, cumi, km3]
    cm3: [volume, 1e-6, cuin, cm3]
    cc: [volume, 1e-6, cuin, cc]
    L: [volume, 0.001, impgal USgal, L]
    mL: [volume, 1e-6, impoz USoz, mL]
    cumi: [volume, 4168181825.440579584, km3, cu mi]
    cuyd: [volume, 0.764554857984, m3, cu yd]
    cuft: [volume, 0.028316846592, m3, cu ft]
    cuin: [volume, 0.000016387064, cm3, cu in]
    acre.ft: [volume, 1233.48183754752, m3, acre⋅ft]
    USgal: [volume, 0.003785411784, L impgal, US gal]
    impgal: [volume, 0.00454609, L USgal, imp gal]
    USqt: [volume, 0.000946352946, mL, US qt]
    USoz: [volume, 0.0000295735295625, mL, US fl oz]
    impoz: [volume, 0.0000284130625, mL USoz, imp fl oz]
    oilbbl: [volume, 0.158987294928, m3, bbl]
    kg: [mass, 1, lb, kg]
    g: [mass, 0.001, oz, g]
    mg: [mass, 1e-6, gr, mg]
    t: [mass, 1000, LT ST, t]
    lb: [mass, 0.45359237, kg, lb]
    oz: [mass, 0.028349523125, g, oz]
    ozt: [mass, 0.0311034768, oz g, ozt]
    gr: [mass, 0.00006479891, g, gr]
    st: [mass, 6.35029318, lb kg, st]
    LT: [mass, 1016.0469088, t, ""]
    ST: [mass, 907.18474, t, ""]
    carat: [mass, 0.0002, g, ""]
    C: [temperature, 1 273.15, F, °C]
    F: [temperature, 0.5555555555555556 459.67, C, °F]
    K: [temperature, 1, C F, K]
    C-change: [temperature change, 1, F-change, °C]
    F-change: [temperature change, 0.5555555555555556, C-change, °F]
    m/s: [speed, 1, ft/s, m/s]
    cm/s: [speed, 0.01, in/s, cm/s]
    in/s: [speed, 0.0254, cm/s, in/s]
    km/s: [speed, 1000, mi/s, km/s]
    km/h: [speed, 0.2777777777777778, mph, km/h]
    mph: [speed, 0.44704, km/h, mph]
    mi/s: [speed, 1609.344, km/s, mi/s]
    ft/s: [speed, 0.3048, m/s, ft/s]
    kn: [speed, 0.5144444444444444, km/h mph, kn]
    m3/s: [flow, 1, cuft/s, m3/s]
    cuft/s: [flow, 0.028316846592, m3/s, cu ft/s]
    m3/d: [flow, 0.000011574074074074, cuft/s, m3/d]
    oilbbl/d: [flow, 0.00000184013072833, m3/d, bbl/d]
    /km2: [density, 1e-6, /sqmi, /km2]
    /sqmi: [density, 3.861021585424458e-7, /km2, /sq mi]
    W: [power, 1, hp, W]
    kW: [power, 1000, hp, kW]
    MW: [power, 1e6, hp, MW]
    hp: [power, 745.6998715822702, kW, hp]
    bhp: [power, 745.6998715822702, kW, bhp]
    shp: [power, 745.6998715822702, kW, shp]
    ihp: [power, 745.6998715822702, kW, ihp]
    PS: [power, 735.49875, kW, PS]
    Pa: [pressure, 1, psi, Pa]
    hPa: [pressure, 100, inHg, hPa]
    kPa: [pressure, 1000, psi, kPa]
    MPa: [pressure, 1e6, psi, MPa]
    bar: [pressure, 1e5, kPa, bar]
    mbar: [pressure, 100, hPa, mbar]
    atm: [pressure, 101325, kPa, atm]
    psi: [pressure, 6894.757293168, kPa, psi]
    inHg: [pressure, 3386.388640341, kPa, inHg]
    N: [force, 1, lbf, N]
    kN: [force, 1000, lbf, kN]
    lbf: [force, 4.4482216152605, N, lbf]
    Nm: [torque, 1, lbft, N⋅m]
    lbft: [torque, 1.3558179483314004, Nm, lb⋅ft]
    J: [energy, 1, cal, J]
    kJ: [energy, 1000, kcal, kJ]
    MJ: [energy, 1e6, kWh, MJ]
    cal: [energy, 4.184, J, cal]
    kcal: [energy, 4184, kJ, kcal]
    kWh: [energy, 3.6e6, MJ, kWh]
