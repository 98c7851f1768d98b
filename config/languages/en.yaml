# English.

parse:
  list_titles: ["List of *", "Lists of *"]
  disambiguation_titles: ["* (disambiguation)"]

text:
  appendix_headings:
    references: [References, Reference, Citations, References and notes, Notes and references, Notes and citations,
      References and sources, Footnotes and references, References and footnotes, References and external links]
    notes: [Notes, Note, Footnotes, Endnotes, Explanatory notes, Informational notes]
    see_also: [See also]
    external_links: [External links, External link]

templates:
  date_format: "{month} {day}, {year}"
  silent+: [
    # Hatnotes
    About, About-distinguish, Broader, Dablink, Details, Details3, Distinguish, Family name hatnote, For, For multi,
    For-multi, For2, Further, Further information, Further2, Main article, Main articles, Main list, Main category,
    Other people, Other places, Other ships, Other uses*, Otheruses*, Redirect*, See also2, Seealso, Self reference,
    "* name hatnote", Correct title, Technical reasons, R from *, R to *, Rcat shell,
    # Page settings
    Use * dates, Use * English, Use Oxford spelling, EngvarB, Italic title, Lowercase title, Good article,
    Featured article, Featured list, Pp, Pp-*, Protection padlock, Bots, Nobots, CS1 config, Compact TOC*, Persondata,
    Link FA, Link GA,
    # Notes on a page or a section
    Advert, BLP *, Cleanup*, COI, Confusing, Context, Copy edit, Empty section, Essay-like, Expand *, Expert needed,
    External links, Incomplete*, Dynamic list, Lead *, More citations needed*, More footnotes*, Multiple issues,
    No footnotes, Notability, One source, Original research*, Orphan, Outdated, POV*, Primary sources, Refimprove*,
    Technical, Tone, Undue weight*, Unreferenced*, Unreliable sources, Update*, Weasel*, IPA notice,
    Contains special characters,
    # Notes on a sentence
    According to whom*, "* source needed", "* citation needed", Citation required, Deadlink, Broken anchor,
    Circular reference, "* missing", Not verified in body, Peacock term, Qualify evidence, Quote without source,
    Unreliable medical source, Who says, Says who, Needs update, Gallery, Bar box, Bar chart, Pie chart, Weather box,
    "* weatherbox", Deprecated source, Fv, "What?", Needs IPA, Better source*, By whom, "By whom?", Citation not found, Citation-needed, Discuss, Verify credibility, Subscription,
    Request translation, Clarification needed, Clarify, Cn,
    Dead link, Disambiguation needed, Dubious, Explain, Fact, Failed verification, Full citation needed, "ISBN?",
    Or, Page needed, Pn, "* inline", "*-inline", Request quotation, Self-published source, Specify,
    Subscription required, Registration required, Unreliable source*, Vague, Verify source, Verification needed, When,
    "When?", Where, Which, "Which?", Who, "Who?", Whom, Why, Year needed, Open access, Closed access, Free access,
    # Footnote marks
    R, Rp, Cref, Cref2, Reference page, Ref, Ref label, Note label, Inflation-fn, Inflation/fn, Certification Cite Ref,
    # Boxes and media
    "* sidebar", "* navbox", "* topics", "* footer", Navboxes*, Portal, Portal bar, Portalbar, Subject bar,
    Sister project links, Sisterlinks, Commons and category, Commons cat, Wikibooks, Wikinews, Wikiquote, Wikisource*,
    Wikispecies, Wikiversity, Wikivoyage, Wiktionary, Library resources box, Spoken Wikipedia, Listen, External media,
    Multiple image, Double image, Wide image, CSS image crop, Location map*, Quote box, Quotebox, S-*, Succession box]
  footnotes+: [NoteTag]
  infoboxes+: ["* infobox", Chembox, Drugbox, Geobox]
  references+: [NoteFoot, Notes, References, Refs, Footnotes]
  disambiguation+: [Dab, Disamb, Geodis, Hndis, Numberdis, "* disambiguation", Disambiguation cleanup]

  render:
    # Pronunciation and languages
    ipac-en: "{{#render:lookup|ipa_labels|{{{1|}}}}}/{{#render:join|_table=english_ipa}}/"
    respell: "{{#render:replace|{{#render:join|_with=-}}|respelling}}"
    ipa: "{{#if:{{{2|}}}|{{ipa/label|{{{1}}}|{{{3|default}}}|{{{label|}}}}}&#91;{{{2}}}&#93;|{{{1}}}}}"
    ipa-*: "{{ipa/label|{{{*}}}|{{{2|default}}}}}&#91;{{{1}}}&#93;"
    ipa/label: "{{#switch:{{{2}}}|=|default={{#render:join|{{#render:language|{{{1}}}|{{{1}}}}} pronunciation:}}&#32;|lang={{#render:language|{{{1}}}|{{{1}}}}}:&#32;|pron=pronounced&#32;|local=locally&#32;|ipa|IPA=IPA:&#32;}}"
    ipa link|ipalink: "{{{2|{{{1}}}}}}"
    ipablink: "&#91;{{{2|{{{1}}}}}}&#93;"
    ipaslink: "/{{{2|{{{1}}}}}}/"
    audio: "{{{2|}}}"
    lang-*: "{{langx|{{{*}}}|{{{text|{{{1}}}}}}|{{{translit|{{{2|}}}}}}|{{{lit|{{{translation|{{{3|}}}}}}}}}|label={{{label|}}}|link={{{link|{{{links|}}}}}}}}"
    lang-rus: "{{langx|ru|{{{1}}}|{{{r|{{{2|}}}}}}|link={{{links|}}}}}{{#if:{{{p|}}}|, IPA: &#91;{{{p}}}&#93;}}"
    langx: "{{#switch:{{{label|}}}|none=|={{langx/name|{{#render:language|{{{1}}}|{{{1}}}}}|{{{link|{{{links|}}}}}}}}:&#32;|{{{label}}}:&#32;}}{{#render:join|{{{text|{{{2|}}}}}}}}{{#if:{{{translit|{{{3|}}}}}}|, romanized: <i>{{{translit|{{{3}}}}}}</i>}}{{#if:{{{lit|{{{translation|{{{4|}}}}}}}}}|, lit. &#39;{{{lit|{{{translation|{{{4}}}}}}}}}&#39;}}"
    langx/name: "{{#ifeq:{{{2}}}|no|{{{1}}}|[[{{{1}}} language|{{{1}}}]]}}"
    native name: "{{{2}}} ({{#render:language|{{{1}}}|{{{1}}}}})"
    in lang: "(in {{#render:join|_languages=yes|_with=,&#32;|_last=&#32;and&#32;}})"
    /([A-Z][a-z]) icon/: "(in {{#render:language|{{{*}}}}})"
    zh|lang-zh: "{{#render:join|{{zh/part|{{{labels|}}}|Chinese|{{{c|{{{1|}}}}}}}}|{{zh/part|{{{labels|}}}|{{#if:{{{t|}}}|simplified&#32;}}Chinese|{{{s|}}}}}|{{zh/part|{{{labels|}}}|{{#if:{{{s|}}}|traditional&#32;}}Chinese|{{{t|}}}}}|{{zh/part|{{{labels|}}}|pinyin|{{{p|{{{hp|}}}}}}}}|{{zh/part|{{{labels|}}}|Wade–Giles|{{{w|}}}}}|{{zh/part|{{{labels|}}}|Jyutping|{{{j|}}}}}|{{#if:{{{l|}}}|{{#ifeq:{{{labels|}}}|no||lit.&#32;}}&#39;{{{l}}}&#39;}}|_with=&#59;&#32;}}"
    zhi: "{{zh|labels=no|c={{{c|{{{1|}}}}}}|s={{{s|}}}|t={{{t|}}}|p={{{p|}}}|w={{{w|}}}|l={{{l|}}}}}"
    zh/part: "{{#if:{{{3}}}|{{#ifeq:{{{1}}}|no||{{{2}}}:&#32;}}{{{3}}}}}"
    korean: "{{#render:join|{{zh/part|{{{labels|}}}|Korean|{{{hangul|{{{1|}}}}}}}}|{{zh/part|{{{labels|}}}|Hanja|{{{hanja|{{{2|}}}}}}}}|{{zh/part|{{{labels|}}}|RR|{{{rr|}}}}}|_with=&#59;&#32;}}"
    nihongo3: "<i>{{{3}}}</i> ({{#render:join|{{{2|}}}|{{{1|}}}|{{{4|}}}|_with=,&#32;}})"
    lit|lit.|literal translation|literally: "lit. {{#render:join|_each=&#39;$&#39;|_with=&#32;or&#32;}}"
    gloss: "&#39;{{{1}}}&#39;"

    # Dates
    as of|asof: "{{#if:{{{alt|}}}|{{{alt}}}|{{#if:{{{bare|}}}||{{#if:{{{since|}}}|{{#if:{{{lc|}}}|s|S}}ince|{{#if:{{{lc|}}}|a|A}}s of}}&#32;}}{{#if:{{{pre|}}}|{{{pre}}}&#32;}}{{#render:date|{{{1|}}}|{{{2|}}}|{{{3|}}}|format={{#ifeq:{{lc:{{{df|}}}}}|us|mdy|dmy}}}}}}{{{post|}}}"
    circa|c.|ca|ca.: "c.{{#if:{{{1|}}}|&thinsp;{{{1}}}}}{{#if:{{{2|}}}|&nbsp;– c.&thinsp;{{{2}}}}}"
    floruit|fl.|fl: "fl.{{#if:{{{1|}}}|&thinsp;{{{1}}}}}{{#if:{{{2|}}}|–{{{2}}}}}"
    reign|r.: "r.&thinsp;{{{single|{{{1|?}}}–{{{2|}}}}}}{{#if:{{{era|}}}|&nbsp;{{{era}}}}}"
    /(BCE|CE|BC)/: "{{#if:{{{1|}}}|{{{1}}}&nbsp;}}{{{*}}}"
    date: "{{#render:date|{{{1|{{CURRENTYEAR}}-{{CURRENTMONTH}}-{{CURRENTDAY}}}}}|format={{{2|dmy}}}}}"
    birth date|death date|start date|end date|release date|dob|film date: &date "{{#render:date|{{{1|{{{year|}}}}}}|{{{2|{{{month|}}}}}}|{{{3|{{{day|}}}}}}|format={{#if:{{{df|}}}|dmy}}}}"
    start date and age|release date and age|end date and age: *date
    birth date and age|bda: "{{birth date|{{{1|{{{year|}}}}}}|{{{2|{{{month|}}}}}}|{{{3|{{{day|}}}}}}|df={{{df|}}}}} (age&nbsp;{{#render:age|{{{1|{{{year|}}}}}}|{{{2|{{{month|}}}}}}|{{{3|{{{day|}}}}}}|or=–}})"
    death date and age|dda: "{{#render:date|{{{1|}}}|{{{2|}}}|{{{3|}}}|format={{#if:{{{df|}}}|dmy}}}} (aged&nbsp;{{#render:age|{{{4|}}}|{{{5|}}}|{{{6|}}}|{{{1|}}}|{{{2|}}}|{{{3|}}}|or=–}})"
    birth year and age: "{{#render:date|{{{1}}}|{{{2|}}}}} (age&nbsp;{{#render:age|{{{1}}}|{{{2|}}}|or=–}})"
    death year and age: "{{{1}}} (aged&nbsp;{{#render:age|{{{2}}}|||{{{1}}}|or=–}})"
    birth-date|death-date|start-date|end-date|birth date text|death date text|birth year|death year: "{{{2|{{{1}}}}}}"
    birth-date and age: "{{{1}}} (age&nbsp;{{#render:age|{{{1}}}|or=–}})"
    death-date and age: "{{{1}}} (aged&nbsp;{{#render:age|{{{2}}}|||{{{1}}}|or=–}})"
    oldstyledate: "{{{1}}} &#91;[[Old Style and New Style dates|O.S.]] {{{3}}}{{#if:{{{4|}}}|&#32;{{{4}}}}}&#93; {{{2}}}"
    marriage: "{{{1|}}}{{#if:{{{2|}}}|&#32;(m.&nbsp;{{#render:replace|{{{2}}}|year}}{{#if:{{{3|}}}|{{#if:{{{end|{{{reason|}}}}}}|&#59; {{#render:lookup|marriage_ends|{{{end|{{{reason}}}}}}|{{{end|{{{reason}}}}}}}}&nbsp;|–}}{{#render:replace|{{{3}}}|year}}}})}}"
    currentyear|current year|year: "{{CURRENTYEAR}}"
    currentisoyear: "{{#time:o}}"

    # Money and measures
    us$|usd: "US${{formatnum:{{{1|}}}}}"
    gbp|£: "£{{formatnum:{{{1|}}}}}"
    eur|€|euro: "€{{formatnum:{{{1|}}}}}"
    jpy|¥|yen: "¥{{formatnum:{{{1|}}}}}"
    inr|₹|indian rupee: "₹{{formatnum:{{{1|}}}}}"
    aud|a$|au$: "A${{formatnum:{{{1|}}}}}"
    cad|ca$|c$: "CA${{formatnum:{{{1|}}}}}"
    cny|cn¥: "CN¥{{formatnum:{{{1|}}}}}"
    currency: "{{#render:lookup|currencies|{{uc:{{{code|{{{2|USD}}}}}}}}|{{{code|{{{2}}}}}}&nbsp;}}{{formatnum:{{{amount|{{{1}}}}}}}}"
    height: "{{#if:{{{ft|}}}|{{#render:convert|{{{ft}}}|ft|{{{in|0}}}|in|m|2|abbr={{#ifeq:{{{abbr|}}}|no|off|on}}}}|{{#render:convert|{{{m|{{{cm}}}}}}|{{#if:{{{m|}}}|m|cm}}|ftin|0|abbr=on}}}}"

    # Sources
    harvnb: "{{harv/names|{{{1|}}}|{{{2|}}}|{{{3|}}}|{{{4|}}}|{{{5|}}}}} {{{5|{{{4|{{{3|{{{2|}}}}}}}}}}}}{{harv/place|{{{p|{{{page|}}}}}}|{{{pp|{{{pages|}}}}}}|{{{loc|}}}}}"
    harv: "({{harv/names|{{{1|}}}|{{{2|}}}|{{{3|}}}|{{{4|}}}|{{{5|}}}}} {{{5|{{{4|{{{3|{{{2|}}}}}}}}}}}}{{harv/place|{{{p|{{{page|}}}}}}|{{{pp|{{{pages|}}}}}}|{{{loc|}}}}})"
    harvtxt: "{{harv/names|{{{1|}}}|{{{2|}}}|{{{3|}}}|{{{4|}}}|{{{5|}}}}} ({{{5|{{{4|{{{3|{{{2|}}}}}}}}}}}}{{harv/place|{{{p|{{{page|}}}}}}|{{{pp|{{{pages|}}}}}}|{{{loc|}}}}})"
    harvp: "{{harv/names|{{{1|}}}|{{{2|}}}|{{{3|}}}|{{{4|}}}|{{{5|}}}}} ({{{5|{{{4|{{{3|{{{2|}}}}}}}}}}}}){{harv/place|{{{p|{{{page|}}}}}}|{{{pp|{{{pages|}}}}}}|{{{loc|}}}}}"
    harv/names: "{{{1}}}{{#if:{{{5}}}|&#32;et al.|{{#if:{{{4}}}|, {{{2}}} & {{{3}}}|{{#if:{{{3}}}|&#32;& {{{2}}}}}}}}}"
    harv/place: "{{#if:{{{1}}}|, p.&nbsp;{{{1}}}}}{{#if:{{{2}}}|, pp.&nbsp;{{{2}}}}}{{#if:{{{3}}}|, {{{3}}}}}"
    webarchive: "{{#if:{{{title|}}}|[{{{url}}} {{{title}}}] at the [[Wayback Machine]]{{#if:{{{date|}}}|&#32;(archived {{{date}}})}}|[{{{url}}} Archived] {{{date|}}} at the [[Wayback Machine]]}}"
    usurped: "{{{1}}}"
    official website|official: "Official website"
    imdb name|imdb title: "{{{name|{{{title|{{{2|{{PAGENAME}}}}}}}}}}} at [[IMDb]]"
    youtube: "{{{title|{{{2|Video}}}}}} on [[YouTube]]"
    note: "{{{2|}}}"

    # Words
    sic: "{{#if:{{{hide|}}}|{{{1|}}}{{{2|}}}|{{#if:{{{1|}}}|{{{1}}}{{{2|}}}&#32;}}&#91;<i>{{#if:{{{nolink|}}}|sic|[[sic]]}}</i>&#93;}}"
    citation needed span|cn span|clarify span|clarify-span: "{{{text|{{{1}}}}}}"
    post-nominals|postnominals|postnom|post-nominal: "{{{post-noms|{{#if:{{{sep|}}}|{{#render:join|_table=honours|_with=,&#32;}}|{{#render:join|_table=honours|_with=&#32;}}}}}}}"

  # These yield to the dump's own definition, unless that needs Lua.
  fallback:
    # Words
    not a typo|notatypo|typo|proper name|as written|text: "{{#render:join}}"
    sc|smallcaps all: "{{uc:{{{2|{{{1}}}}}}}}"
    nee|née: "[[Birth name|née]]{{#if:{{{1|}}}|&nbsp;{{{1}}}}}"
    né: "né{{#if:{{{1|}}}|&nbsp;{{{1}}}}}"
    aka|a.k.a.: "a.k.a.{{#if:{{{1|}}}|&#32;{{{1}}}}}"
    ...|ellipsis: "&nbsp;... "
    extinct|dagger|†: "†"
    double-dagger|double dagger: "‡"
    numero: "No.{{#if:{{{1|}}}|&nbsp;{{{1}}}}}"
    omission: "&#91;...&#93;"
    interp: "&#91;{{{1|...}}}&#93;"
    music: "{{#render:lookup|music_signs|{{{1}}}|{{{1}}}}}"
    w: "[[{{{1}}}|{{{2|{{{1}}}}}}]]"
    sqrt|radic: "√{{{1}}}"
    chem2: "{{{1}}}"
    numblk: "\n{{{1}}}{{{2}}} ({{{3}}})"
    equationnote|equationref: "{{{2|{{{1}}}}}}"
    ietf rfc: "RFC&nbsp;{{#render:join|_with=,&#32;}}"
    format price|formatprice: "{{#ifexpr:{{{1}}}>=1e9|{{#expr:{{{1}}}/1e9 round 2}}&nbsp;billion|{{#ifexpr:{{{1}}}>=1e6|{{#expr:{{{1}}}/1e6 round 2}}&nbsp;million|{{formatnum:{{{1}}}}}}}}}"
    oldstyledateny: "{{{1}}} &#91;[[Old Style and New Style dates|O.S.]] {{{2}}}&#93;"
    gutenberg author: "Works by {{{name|{{PAGENAME}}}}} at [[Project Gutenberg]]"
    internet archive author: "Works by or about {{{name|{{PAGENAME}}}}} at the [[Internet Archive]]"
    times: "×"
    pi: π
    co2: CO2
    h2o: H2O
    section link|slink: "[[{{{1|}}}#{{{2|}}}|{{#if:{{{nopage|}}}||{{#render:replace|{{{1|}}}|section_sign}}}}{{#if:{{{2|}}}|&#32;§&nbsp;{{{2}}}}}]]"
    annotated link: "[[{{{1}}}|{{{2|{{{1}}}}}}]]"
    /(HMS|USS|HMAS|HMCS|HMNZS|SMS|RMS|SS|MV|USCGC|USNS)/: "[[{{{*}}} {{{1}}}{{#if:{{{2|}}}|&#32;({{{2}}})}}|{{#switch:{{{3|}}}|2=<i>{{{1}}}</i>|3=<i>{{{1}}}</i> ({{{2}}})|6={{{*}}}&nbsp;<i>{{{1}}}</i>|{{{*}}}&nbsp;<i>{{{1}}}</i>{{#if:{{{2|}}}|&#32;({{{2}}})}}}}]]"
    ship: "[[{{{1}}} {{{2}}}{{#if:{{{3|}}}|&#32;({{{3}}})}}|{{#switch:{{{4|}}}|2=<i>{{{2}}}</i>|{{{1}}}&nbsp;<i>{{{2}}}</i>}}]]"
    sclass: "[[{{{1}}}-class {{{2}}}|<i>{{{1}}}</i>-class {{{2}}}]]"
    us patent: "U.S. Patent {{formatnum:{{{1}}}}}"
    bibleverse|bibleverse-nb|bible verse|bibleref|bibleref2: "{{#if:{{{4|}}}|{{{4}}}|{{{1}}} {{{2|}}}}}"
    keypress|key press: "{{#render:join|_table=keys|_with=+}}"
    tag: "{{#ifeq:{{#render:lookup|tag_parts|{{{2|}}}}}|close||&lt;{{{1}}}{{#if:{{{params|{{{attribs|}}}}}}|&#32;{{{params|{{{attribs}}}}}}}}{{#ifeq:{{#render:lookup|tag_parts|{{{2|}}}}}|single|&#32;/}}&gt;}}{{#switch:{{#render:lookup|tag_parts|{{{2|}}}}}|open|single={{{content|}}}|close=&lt;/{{{1}}}&gt;|{{{content|...}}}&lt;/{{{1}}}&gt;}}"
    vgy: "[[{{{1}}} in video games|{{{2|{{{1}}}}}}]]"
    vgrelease|video game release|vgr: "<ul>{{vgrelease/item|{{{1|}}}|{{{2|}}}}}{{vgrelease/item|{{{3|}}}|{{{4|}}}}}{{vgrelease/item|{{{5|}}}|{{{6|}}}}}{{vgrelease/item|{{{7|}}}|{{{8|}}}}}{{vgrelease/item|WW|{{{WW|}}}}}{{vgrelease/item|JP|{{{JP|}}}}}{{vgrelease/item|NA|{{{NA|}}}}}{{vgrelease/item|EU|{{{EU|}}}}}{{vgrelease/item|AUS|{{{AUS|}}}}}</ul>"
    vgrelease/item: "{{#if:{{{2}}}|<li>{{{1}}}: {{{2}}}</li>}}"

    # Table cells. Each gives the cell's attributes, a bar and its text.
    yes: class=table-yes|{{{1|Yes}}}
    no: class=table-no|{{{1|No}}}
    yes2|no2: class=table-cell|{{{1|}}}
    rh|rh2|rh3|table-rh: "class=table-rh{{#if:{{{1|}}}|{{!}}{{{1}}}}}"
    ya: class=table-yes|{{{text|}}}
    na: class=table-no|{{{text|}}}
    n/a: class=table-na|{{{1|—}}}
    dunno|?|??: class=table-unknown|{{{1|?}}}
    site active: class=table-yes|{{{1|Active}}}
    site inactive: class=table-no|{{{1|Inactive}}}
    nightly: class=table-partial|{{{1|Nightly build}}}
    release-candidate: class=table-partial|{{{1|Release candidate}}}
    gold01|gold1|gold medal|silver02|silver2|bronze03|bronze3: ""
    unk|unknown: class=table-unknown|{{{1|Unknown}}}
    won|win: class=table-yes|{{{1|Won}}}
    nom|nominated: class=table-no|{{{1|Nominated}}}
    sho|shortlisted: class=table-partial|{{{1|Shortlisted}}}
    nonfree|non-free: class=table-no|{{{1|Non-free}}}
    okay: class=table-partial|{{{1|Neutral}}}
    table-experimental: class=table-partial|{{{1|Experimental}}}
    yes-no: class=table-partial|{{{1|Yes/No}}}
    tba|tbd|tabletba: class=table-na|{{{1|TBA}}}
    non-album single: class=table-na|{{{1|Non-album single}}}
    non-album singles: class=table-na|{{{1|Non-album singles}}}
    ? /(Partial|Maybe|Some|Sometimes|Depends|Optional|Planned|Pending|Included|Dropped|Terminated|Active|Beta|Good|Bad|Incorrect|Free|Proprietary|Open source|Freeware|Success|Failure|Draw|Lost|Longlisted|Runner-up|Unofficial|Experimental|Honored|Honoured|Varies|Usually|Rarely|Eliminated|Safe|Scheduled|Unreleased)/
    : class=table-cell|{{{1|{{{*}}}}}}
    awards table|award table: "\n{| class=wikitable\n! Year !! Nominee / work !! Award !! Result{{#ifeq:{{{1|}}}|5|&#32;!! Ref.}}\n|-"
    refh|ref heading|reference column heading: "scope=col|{{#if:{{{multi|}}}|Refs.|Ref.}}"
    diagonal split header: "class=diagonal|{{{2}}}<br>{{{1}}}"
    vert header|vertical header: "class=vertical|{{{1}}}"
    y|tick|aye|check mark|n|cross|nay|xmark|x mark: ""
    /([A-Z]{3}|UK|USSR)/: "[[{{#render:country|{{{*}}}}}]]"
    fb|fbw|ih|bk|ru|cr: "[[{{flag/name|{{{1}}}}}]]"

  rewrites:
    respelling: {"(.*?)-?_-?(.*)": '\1 \2'}
    section_sign: {"(.*)#(.*)": '\1 § \2'}
    year: {".*?([0-9]{3,4}).*": '\1'}

  words:
    ipa_labels: {lang: "English:&#32;", pron: "pronounced&#32;", local: "locally&#32;", also: "also&#32;",
      US|us: "US:&#32;", UK|uk: "UK:&#32;", AU: "AU:&#32;", CA: "CA:&#32;", NZ: "NZ:&#32;", USalso: "US also&#32;",
      UKalso: "UK also&#32;"}
    # What IPAc-en writes for the shorthands that it accepts.
    english_ipa: {lang|pron|local|also|US|us|UK|uk|AU|CA|NZ|USalso|UKalso: "", "'": ˈ, ",": ˌ, _: "&#32;", ",_": ",&#32;",
      ɑr|ar: ɑːr, ɔr|or|oʊr|ɔər: ɔːr, ɜr|ɝ|ɝː|3r: ɜːr, iːr|ɪər|i:r: ɪər, eɪr|ɛər|eir|eər: ɛər, uːr: ʊər, juːr: jʊər, ɚ|@r: ər,
      "@": ə, "i:|ee": iː, "u:|oo": uː, "ɑ|ɑ:|a:|aː|ah|A:": ɑː, "ɔ|ɔ:|O:|aw": ɔː, a|ae: æ, e|E: ɛ, I|ɨ|ᵻ: ɪ, U|ʉ|ᵿ: ʊ, V: ʌ, Q|o: ɒ,
      ei|eI|ay: eɪ, ai|aI|eye: aɪ, ou|oU|oh|əʊ: oʊ, au|aU|ow: aʊ, oi|OI|oy: ɔɪ, ju: juː, g: ɡ, y: j, ɹ: r, S|sh: ʃ, Z|zh: ʒ,
      tS|ch|ʧ: tʃ, dZ|J|ʤ: dʒ, T|th: θ, D|dh: ð, N|ng: ŋ, ɵ: ə}
    keys: {Tab|tab: Tab ↹, Shift|shift: ⇧ Shift, Enter|enter: ↵ Enter, Cmd|cmd: ⌘ Cmd, Win|win: ⊞ Win}
    tag_parts: {o|open: open, c|close: close, s|single|v|void: single}
    music_signs: {flat|b: ♭, "sharp|#": ♯, natural|n: ♮}
    marriage_ends: {d|d.: died, div|divorce|divorced: div., sep|separated: sep., annulled: ann.}
    currencies: {USD|US: US$, GBP|UK: £, EUR|EU: €, JPY: ¥, CNY: CN¥, INR: ₹, AUD: A$, CAD: CA$, NZD: NZ$, HKD: HK$,
      KRW: ₩, RUB: ₽, BRL: R$}
    languages: {grc-gre: Greek, grc-x-koine: Koine Greek, el: Greek, bn: Bengali, ota: Ottoman Turkish, cmn: Mandarin,
      nb: Norwegian, gem: Germanic, xcl: Classical Armenian, hbo: Biblical Hebrew, pt-br: Brazilian Portuguese}
    countries: {URS|SUN|USSR: Soviet Union, YUG: Yugoslavia, TCH|CSK: Czechoslovakia, GDR|DDR: East Germany,
      FRG: West Germany, ENG: England, SCO: Scotland, WAL: Wales, NIR: Northern Ireland, PRC: China, ROC: Taiwan,
      CZ: Czech Republic, TR: Turkey, HK: Hong Kong, MO: Macau, MM: Myanmar, PS: Palestine, CI: Ivory Coast,
      CD: Democratic Republic of the Congo, CG: Republic of the Congo, BA: Bosnia and Herzegovina,
      TT: Trinidad and Tobago, AG: Antigua and Barbuda, KN: Saint Kitts and Nevis, LC: Saint Lucia,
      VC: Saint Vincent and the Grenadines, ST: São Tomé and Príncipe}
    honours: {FRS: "[[Fellow of the Royal Society|FRS]]", FBA: "[[Fellow of the British Academy|FBA]]",
      FRSE: "[[Fellow of the Royal Society of Edinburgh|FRSE]]", FRSL: "[[Fellow of the Royal Society of Literature|FRSL]]",
      FRSC: "[[Fellow of the Royal Society of Canada|FRSC]]", OM: "[[Member of the Order of Merit|OM]]",
      CH: "[[Member of the Order of the Companions of Honour|CH]]", MBE: "[[Member of the Order of the British Empire|MBE]]",
      OBE: "[[Officer of the Order of the British Empire|OBE]]", CBE: "[[Commander of the Order of the British Empire|CBE]]",
      KBE: "[[Knight Commander of the Order of the British Empire|KBE]]", OC: "[[Order of Canada|OC]]",
      DBE: "[[Dame Commander of the Order of the British Empire|DBE]]"}

facts:
  infoboxes:
    Person: [person, person/Wikidata, biography, academic, scholar, theologian, medical person, YouTube personality,
      Twitch streamer, social media personality, presenter, spy, noble, aviator, pageant titleholder]
    Writer: [writer, author, poet]
    Philosopher: [philosopher]
    Scientist: [scientist]
    Economist: [economist]
    Engineer: [engineer]
    Architect: [architect]
    Journalist: [journalist]
    Artist: [artist]
    Actor: [actor, actress]
    Comedian: [comedian]
    ComicsCreator: [comics creator]
    MusicalArtist: [musical artist, musician, singer, classical composer, composer]
    Politician: [officeholder, politician, president, prime minister, senator, governor, congressman, mayor]
    Royalty: [royalty, monarch]
    Cleric: [Christian leader, clergy, religious biography, Jewish leader]
    Saint: [saint]
    MilitaryPerson: [military person]
    Astronaut: [astronaut]
    Criminal: [criminal]
    Chef: [chef]
    Model: [model]
    Athlete: [sportsperson, athlete, martial artist, boxer, professional wrestler, swimmer, cyclist, golfer, gymnast,
      figure skater, racing driver, F1 driver, skier, rugby biography, rugby league biography, chess biography,
      chess player, ice hockey player, cricketer, NFL biography, NFL player, gridiron football person]
    SoccerPlayer: [football biography]
    BasketballPlayer: [basketball biography]
    BaseballPlayer: [baseball biography, MLB player]
    TennisPlayer: [tennis biography]
    FictionalCharacter: [character, comics character, soap character]
    Band: [band]
    Organisation: [organization, organisation, union]
    Company: [company, dot-com company, airline, brewery]
    Publisher: [publisher]
    RecordLabel: [record label]
    University: [university, college, residential college]
    School: [school, UK school, law school, secondary school]
    PoliticalParty: [political party]
    GovernmentAgency: [government agency]
    MilitaryUnit: [military unit]
    SportsTeam: [sports team, basketball club, cricket team, hockey team, NFL team, NHL team, MLB, rugby team]
    SoccerClub: [football club, national football team]
    SportsLeague: [sports league, football league]
    TelevisionStation: [television channel, television station, broadcast]
    RadioStation: [radio station]
    Book: [book, novel]
    WrittenWork: [short story]
    Poem: [poem]
    Play: [play]
    Comic: [comic book title, graphic novel]
    AcademicJournal: [journal]
    Magazine: [magazine]
    Newspaper: [newspaper]
    Film: [film, television film]
    TelevisionShow: [television]
    TelevisionEpisode: [television episode]
    TelevisionSeason: [television season]
    RadioProgram: [radio show]
    Album: [album]
    Single: [single]
    Song: [song]
    Musical: [musical]
    MusicalWork: [musical composition, opera]
    Artwork: [artwork, painting]
    Software: [software, OS]
    VideoGame: [video game, VG]
    ProgrammingLanguage: [programming language]
    Website: [website]
    Settlement: [settlement, city, town, UK place, French commune, German location, German place, Italian comune,
      Swiss town, Australian place, Russian inhabited locality]
    Country: [country, former country]
    AdministrativeRegion: [U.S. state, U.S. county, English county, political division, former subdivision]
    Island: [island, islands]
    River: [river]
    BodyOfWater: [body of water, lake]
    Mountain: [mountain]
    ProtectedArea: [protected area]
    Park: [park]
    HistoricPlace: [NRHP, historic site]
    Building: [building, church, religious building, venue, stadium]
    Museum: [museum]
    Lighthouse: [lighthouse]
    Bridge: [bridge]
    Road: [road, street]
    Station: [station]
    Airport: [airport]
    Planet: [planet]
    MilitaryConflict: [military conflict]
    Election: [election]
    Award: [award]
    MusicGenre: [music genre]
    Language: [language]
    EthnicGroup: [ethnic group]
    Disease: [medical condition, disease]
    Drug: [drug]
    ChemicalCompound: [Chembox]
    Species: [Taxobox, Speciesbox, Automatic taxobox]
    Food: [food]
    Ship: [ship, ship begin, ship career]
    Aircraft: [aircraft, aircraft begin]
    Automobile: [automobile]
    Weapon: [weapon]
  fields:
    Band: [background=group_or_band, background=classical_ensemble, current_members, past_members]
  categories:
    Person: ["#* births", "#* deaths", Living people, Year of birth *, Year of death *]
    Band: [Musical groups established in *, Musical groups from *, "* musical groups"]
    Film: ["#### films"]
    Book: ["#### books", "#### *novels", "#### non-fiction books"]
    Album: ["#### *albums", "#### EPs"]
    Single: ["#### singles"]
    Song: ["#### songs"]
    TelevisionShow: ["#### * television series debuts"]
    VideoGame: ["#### video games"]
    EducationalInstitution: [Educational institutions established in *, Universities and colleges established in *]
    Company: [Companies established in *]
  descriptions:
    Person: ["* (born *)"]
    Band: ["* band", "* band (*)", "* band from *", "* group", "* duo", "* trio", "* supergroup", "* collective"]
    Album: ["#### *album by *", "#### EP by *"]
    Single: ["#### single by *"]
    Book: ["#### *novel by *", "#### book by *"]
    Film: ["#### *film", "#### *film by *", "#### *film directed by *"]
  occupation_fields: [occupation, occupations, profession]
  prepositions: [of, from, by, in, at, for, about, to, who, with, "on"]
  occupations:
    Writer: [writer, writers, author, authors, novelist, novelists, essayist, essayists, memoirists, biographer]
    Poet: [poet, poets]
    PlayWright: [playwright, playwrights, dramatist, dramatists]
    ScreenWriter: [screenwriter, screenwriters]
    Historian: [historian, historians]
    Journalist: [journalist, journalists]
    Philosopher: [philosopher, philosophers]
    Economist: [economist, economists]
    Scientist: [scientist, scientists, physicist, physicists, chemist, chemists, biologist, biologists, botanist,
      botanists, mathematician, mathematicians, astronomer, astronomers]
    Actor: [actor, actors, actress, actresses]
    MovieDirector: [film director, film directors, filmmaker, filmmakers]
    Producer: [film producer, film producers]
    Comedian: [comedian, comedians]
    MusicalArtist: [musician, musicians, singer, singers, rapper, rappers, composer, composers, songwriter,
      songwriters, guitarist, guitarists, drummer, drummers, pianist, pianists, record producer, record producers]
    Painter: [painter, painters]
    Sculptor: [sculptor, sculptors]
    Engineer: [engineer, engineers]
    Architect: [architect, architects]
    Politician: [politician, politicians]
  creator_fields: [author, authors, writer, artist, director, producer, starring, screenplay, creator, voices]

lists:
  words:
    fillers: [selected, select, selection of, a selection, partial, complete, major, main, principal, notable, chief,
      key, important, list of, some, other, additional, abridged, representative, chronological, his, her, the, known]
    appendices: [references, notes, footnotes, citations, sources, "* sources", works cited, cited works, see also,
      external links, further reading, "references and *", "notes and *", "sources and *", "* and references",
      "* and further reading", "further reading and *", literature, secondary *, translations]
    about: [about @, about * @, about * * @, about him, about her, works about, books about, writings about,
      films about, on @, on * @, popular culture, in culture, in fiction, in literature, legacy, depiction*, portrayal*,
      
      tribute*, secondary, biographies, biographical, critical studies, scholarship, festschrift*, dedicated, inspired,
      adaptation*, based on, influence, reception, in honor, in honour, by others, cultural references, named]
    by: [by]
    together: [with, co-author*, coauthor*]
    directed_by: [directed by, dir, film by]
    within: [in]
    not_titles: [ibid, et al, op. cit, see, see also, tba, tbd, n/a, untitled, untitled *, non-album*, various, unknown,
      also, edited, translated, reprinted, vol, volume, "vol. #", "volume #", part, note, including, includes, for a, with,
      english translation, translation by, list of, the list of, a list of]
    before_numbers: [p, pp, page, pages, "no", nr, vol, col, cols, isbn, issn, oclc, ms, episode]
    volumes: [vol, volume, book]
    conjunctions: [and, or]
    articles: [the, an, "on"]
    editors: [ed, eds, editor, editors, trans, tr, transl]
    ongoing: [present, current, since, today]
    "yes": ["yes", "yes *", executive, co-*, uncredited]
    awards: [award, awards, prize, prizes, medal, trophy, order of, legion of hono*, hall of fame, honors, honours,
      fellowship, grammy, oscar, emmy, golden globe, cross, preis, prix, premio, premios]
    won: [won, win, wins, winner, winners, honored, honoured, honoree, inducted, awarded, recipient, received]
    not_won: [nominat*, nominee*, nom, shortlist*, longlist*, finalist, runner-up, pending, lost, declined, refused,
      rescinded, revoked]
  domains:
    bibliography:
      titles: ["* bibliography", "Bibliography of *", "List of works by *", "List of books by *", "Works by *"]
      headings: [publications, "* publications", "publications *", writings, "* writings", "writings *", books,
        "books *", "* books", written work*, published work*, literary work*, philosophical work*, scientific work*,
        articles, essays, novels, papers, monographs, memoirs, poetry collections,
        "* and books", "bibliography of * work*"]
      vague_headings: [works, work, "* works", "works *", oeuvre]
      doubtful_headings: [bibliography, "bibliography *", "* bibliography", editions, "* editions",
        "* translations", "editions and *", "texts and *"]
      skip_headings: [spuri*, doubtful, dubious, falsely, pseudo*, misattributed, attributed, ascribed, as editor, edited,
        as translator, translations by, translator, interview*, studies, reviews of, commentaries on @, sources, cited,
        reference, musical, compositions, audio*, lectures online, paintings, sculptures, buildings, architectur*,
        exhibitions, video*, public works, as illustrator, orchestral, chamber, piano, operas, choral, online, archiv*]
      skip_items: []
      columns:
        title: [title, original title, book, work, name, novel, writing, english title, transliterated title]
        year: [year, first published, published, publication date, date, year published, year of publication]
        details: [details, publisher, first edition details, publication]
      cases:
        books: {headings: [books, monographs]}
        novels: {headings: [novels, novel, novellas], values: {literaryGenre: Novel}}
        articles: {headings: [articles, papers]}
        plays: {headings: [plays, drama, dramas], values: {literaryGenre: Drama}}
        stories: {headings: [short stories, short fiction, short story, stories], values: {literaryGenre: Short story}}
        poetry: {headings: [poetry, poems, verse], values: {literaryGenre: Poetry}}
        essays: {headings: [essays, essay], values: {literaryGenre: Essay}}
        non-fiction: {headings: [non-fiction, nonfiction, non-fiction books], values: {literaryGenre: Non-fiction}}
        children: {headings: [children's books, for children, children's], values: {literaryGenre: Children's literature}}
        memoirs: {headings: [memoirs, memoir, autobiography, autobiographies], values: {literaryGenre: Autobiography}}
    filmography:
      titles: ["* filmography", "* videography", "* on screen and stage", "List of * performances",
        "List of films directed by *"]
      headings: [acting, acting credits, acting roles, film roles, television roles, "film * appearances",
        "television * appearances", film appearances, television appearances, tv appearances, film credits,
        screen credits, voice roles, voice acting, movie appearances]
      vague_headings: [filmography, "filmography *", "* filmography", videography, film, films, movies, television,
        film and television, tv and film, television and film, film and tv, films and television, "film, television*"]
      skip_headings: [music video*, video clips, commercial*, advert*, theatre, theater, stage, broadway, radio,
        podcast*, audio*, soundtrack*, songs, as lead artist, as featured artist, guest appearances in music,
        theme park*, unrealized, unproduced, cameo appearances in music, cinematograph*, designer, stunt*, assistant]
      skip_items: [portrayed by, played by, music video, commercial, based on his, based on her]
      columns:
        title: [title, film title, english title, film, movie, show, series, program, programme, television show,
          film/show, film/television, film/series, tv show, game, video game, name, production, project, work]
        year: [year, years, date, release date, release, released, air date]
        role: [role, roles, character, voice role, part, credit, credited as]
        notes: [notes, note, other notes, type, comments, additional notes, medium, format, episodes, episode]
      cases:
        films:
          headings: [film, films, movie, movies, cinema, documentary, documentaries, shorts, television films, tv films]
          notes: [film, movie, short, documentary, tv movie, tv film, television film, television movie]
        television:
          headings: [television, tv, series, shows, web]
          notes: [tv, television, series, miniseries, episode, episodes, season, seasons, sitcom, tv show, main cast,
            recurring, host, contestant, judge, documentary series, reality, column show, column series, column program*]
        cartoons: {headings: [cartoons, animation]}
        anime: {headings: [anime]}
        games: {headings: [video game, video games, games], notes: [video game, column game]}
        acting:
          headings: [actor, actress, acting, starred, performer, himself, herself]
          notes: [actor, actress, himself, herself, themselves, self, cameo, as *, host, judge, contestant,
            judge/producer]
        voice: {headings: [voice, voice actor, voice acting, dubbing], notes: [voice, voicing, voice role]}
        directing: {headings: [director, directed, directing, directorial], notes: [director, directorial, as director]}
        producing: {headings: [producer, produced, producing], notes: [producer, as producer, as executive producer]}
        writing:
          headings: [writer, screenwriter, screenplay, screenplays, writing, written]
          notes: [writer, screenwriter, screenplay, as writer]
        editing: {headings: [editor, editing], notes: [editor, as editor]}
        music: {headings: [composer, scores, film scores], notes: [composer, as composer]}
    discography:
      titles: ["* albums discography", "* singles discography", "* discography"]
      headings: [discography, "* discography", "discography *", studio albums, solo albums, mixtapes]
      vague_headings: [albums, singles, recordings, releases]
      skip_headings: [guest*, featur*, appear*, production*, produc*, songwriting, writing, credits, video*, dvd*, vhs,
        charted songs, certified songs, other songs, sideman, session*, tribute*, covers, contributions, tours,
        unreleased, track listing, tracklist, bootleg*, remixes, cancelled, shelved]
      skip_items: [unreleased, shelved, cancelled]
      columns:
        title: [title, song title, album title, single, song, a-side, titles, album, album name, ep, mixtape, name,
          album details, album information, ep details, mixtape details, album and details, information]
        year: [year, release date, released, date, date of release, release, year released]
        details: [details, release details]
        maker: [artist, artists, performer, main artist]
      cases:
        albums: {headings: [album, albums, lp, lps, ep, eps, extended play*, mixtape*, compilation*], notes: [column album]}
        singles: {headings: [single, singles], notes: ["single)", column single, column song, column a-side]}
    awards:
      titles: ["List of awards and nominations received by *", "List of awards received by *",
        "List of awards and honors received by *", "List of awards and honours received by *"]
      headings: [awards, "awards *", "awards, *", "* awards", "* awards and *", honours, honors, "hono*rs and *",
        "hono*rs, *", "* and hono*rs", accolades, "accolades and *", "* and accolades", prizes, "prizes and *",
        recognition, "recognition and *", distinctions]
      skip_headings: [named, eponym*, honorary degrees, honorary doctorates, rankings, lists, listicles]
      skip_items: [named after, named in, named for, in his hono*, in her hono*, his name, her name, established,
        created, presented the, judge, jury]
      columns:
        giver: [association, award ceremony, ceremony, organization, organisation, event, award show, festival]
        award: [award, awards, prize, honour, honor, decoration, award name]
        category: [category, categories, nomination]
        maker: [recipient, recipients, nominee, nominees, nominee / work, nominee/work, nominated work, work]
        result: [result, outcome, results, status, win/nominations]
    members:
      titles: ["List of * band members", "List of * members"]
      headings: [members, "* members", personnel, "band personnel", line-up, lineup, "members *", "* line-up", "* lineup"]
      skip_headings: [touring, tour, live, session, guest*, additional, timeline, line-ups, lineups, support*, backing,
        substitute*, fill-in, collaborat*, contribut*, affiliat*, associate*, auxiliary, unofficial, crew]
      skip_items: []
      columns:
        name: [name, member, members]
      cases:
        current: {headings: [current, present]}
        former: {headings: [former, past, previous, ex, deceased]}
    alumni:
      titles: ["List of * alumni", "List of alumni of *"]
      headings: [alumni, alumnae, "* alumni", "alumni *", former pupils, former students, graduates, old boys]
      skip_headings: [faculty, staff, teachers, association*, fictional, honorary, organi*, relations, awards]
      columns:
        name: [name, alumnus, alumni, alumna]
