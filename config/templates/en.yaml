# What stands for a template in English, where the dump has no definition of it that works. See docs/templates.md.
# Long renderings are in en.wiki.

templates:
  fallback_roles:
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
      External links, Incomplete*, Dynamic list, Lead too *, Lead rewrite, Lead missing,
      More citations needed*, More footnotes*, Multiple issues,
      No footnotes, Notability, One source, Original research*, Orphan, Outdated, POV*, Primary sources, Refimprove*,
      Technical, Tone, Undue weight*, Unreferenced*, Unreliable sources, Update, Updated, Update section, Update after,
      Weasel*, IPA notice,
      Contains special characters,
      # Notes on a sentence
      According to whom*, "* source needed", "* citation needed", Citation required, Deadlink, Broken anchor,
      Circular reference, "* missing", Not verified in body, Peacock term, Qualify evidence, Quote without source,
      Unreliable medical source, Who says, Says who, Needs update, Deprecated source, Fv,
      "What?", Needs IPA, Better source*, By whom, "By whom?", Citation not found, Citation-needed, Discuss,
      Verify credibility, Subscription,
      Request translation, Clarification needed, Clarify, Cn,
      Dead link, Disambiguation needed, Dubious, Explain, Fact, Failed verification, Full citation needed, "ISBN?",
      Or, Page needed, Pn, "* inline", "*-inline", Request quotation, Self-published source, Specify,
      Subscription required, Registration required, Unreliable source*, Vague, Verify source, Verification needed, When,
      "When?", Where, Which, "Which?", Who, "Who?", Whom, Why, Year needed, Open access, Closed access, Free access,
      # Footnote marks
      Rp, Cref, Cref2, Reference page, Ref, Ref label, Note label, Inflation-fn, Inflation/fn, Certification Cite Ref,
      # Boxes and media
      "* sidebar", "* navbox", "* topics", "* footer", Navboxes*, Portal, Portal bar, Portalbar, Subject bar,
      Sister project links, Sisterlinks, Commons and category, Commons cat, Wikibooks, Wikinews, Wikiquote, Wikisource*,
      Wikispecies, Wikiversity, Wikivoyage, Wiktionary, Library resources box, Spoken Wikipedia, Listen, External media,
      Gallery, Pie chart, Multiple image,
      Double image, Wide image, CSS image crop, Location map*, S-*, Succession box]
    footnotes+: [NoteTag, R]
    infoboxes+: ["* infobox", Chembox, Drugbox, Geobox]
    references+: [NoteFoot, Notes, References, Refs, Footnotes]
    disambiguation+: [Dab, Disamb, Geodis, Hndis, Numberdis, "* disambiguation", Disambiguation cleanup]

  fallback:
    # Pronunciation and languages
    ipac-en: "{{#render:lookup|ipa_labels|{{{1|}}}}}/{{#render:join|_table=english_ipa}}/"
    respell: "{{#render:replace|{{#render:join|_with=-}}|respelling}}"
    ipa-*: "{{ipa/label|{{{*}}}|{{{2|default}}}}}&#91;{{{1}}}&#93;"
    ipa link|ipalink: "{{{2|{{{1}}}}}}"
    ipablink: "&#91;{{{2|{{{1}}}}}}&#93;"
    ipaslink: "/{{{2|{{{1}}}}}}/"
    audio: "{{{2|}}}"
    lang-rus: "{{langx|ru|{{{1}}}|{{{r|{{{2|}}}}}}|link={{{links|}}}}}{{#if:{{{p|}}}|, IPA: &#91;{{{p}}}&#93;}}"
    langx/name: "{{#ifeq:{{{2}}}|no|{{{1}}}|[[{{{1}}} language|{{{1}}}]]}}"
    native name: "{{{2}}} ({{#render:language|{{{1}}}|{{{1}}}}})"
    in lang: "(in {{#render:join|_languages=yes|_with=,&#32;|_last=&#32;and&#32;}})"
    /([A-Z][a-z]) icon/: "(in {{#render:language|{{{*}}}}})"
    zhi: "{{zh|labels=no|c={{{c|{{{1|}}}}}}|s={{{s|}}}|t={{{t|}}}|p={{{p|}}}|w={{{w|}}}|l={{{l|}}}}}"
    zh/part: "{{#if:{{{3}}}|{{#ifeq:{{{1}}}|no||{{{2}}}:&#32;}}{{{3}}}}}"
    nihongo3: "<i>{{{3}}}</i> ({{#render:join|{{{2|}}}|{{{1|}}}|{{{4|}}}|_with=,&#32;}})"
    lit|lit.|literal translation|literally: "lit. {{#render:join|_each=&#39;$&#39;|_with=&#32;or&#32;}}"
    gloss: "&#39;{{{1}}}&#39;"

    # Dates
    circa|c.|ca|ca.: "c.{{#if:{{{1|}}}|&thinsp;{{{1}}}}}{{#if:{{{2|}}}|&nbsp;– c.&thinsp;{{{2}}}}}"
    floruit|fl.|fl: "fl.{{#if:{{{1|}}}|&thinsp;{{{1}}}}}{{#if:{{{2|}}}|–{{{2}}}}}"
    reign|r.: "r.&thinsp;{{{single|{{{1|?}}}–{{{2|}}}}}}{{#if:{{{era|}}}|&nbsp;{{{era}}}}}"
    /(BCE|CE|BC)/: "{{#if:{{{1|}}}|{{{1}}}&nbsp;}}{{{*}}}"
    date: "{{#render:date|{{{1|{{CURRENTYEAR}}-{{CURRENTMONTH}}-{{CURRENTDAY}}}}}|format={{{2|dmy}}}}}"
    birth date|death date|start date|end date|release date|dob|film date: &date "{{#render:date|{{{1|{{{year|}}}}}}|{{{2|{{{month|}}}}}}|{{{3|{{{day|}}}}}}|format={{#if:{{{df|}}}|dmy}}}}"
    start date and age|release date and age|end date and age: *date
    birth year and age: "{{#render:date|{{{1}}}|{{{2|}}}}} (age&nbsp;{{#render:age|{{{1}}}|{{{2|}}}|or=–}})"
    death year and age: "{{{1}}} (aged&nbsp;{{#render:age|{{{2}}}|||{{{1}}}|or=–}})"
    birth-date|death-date|start-date|end-date|birth date text|death date text|birth year|death year: "{{{2|{{{1}}}}}}"
    birth-date and age: "{{{1}}} (age&nbsp;{{#render:age|{{{1}}}|or=–}})"
    death-date and age: "{{{1}}} (aged&nbsp;{{#render:age|{{{2}}}|||{{{1}}}|or=–}})"
    oldstyledate: "{{{1}}} &#91;[[Old Style and New Style dates|O.S.]] {{{3}}}{{#if:{{{4|}}}|&#32;{{{4}}}}}&#93; {{{2}}}"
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

    # Sources
    harv/names: "{{{1}}}{{#if:{{{5}}}|&#32;et al.|{{#if:{{{4}}}|, {{{2}}} & {{{3}}}|{{#if:{{{3}}}|&#32;& {{{2}}}}}}}}}"
    harv/place: "{{#if:{{{1}}}|, p.&nbsp;{{{1}}}}}{{#if:{{{2}}}|, pp.&nbsp;{{{2}}}}}{{#if:{{{3}}}|, {{{3}}}}}"
    usurped: "{{{1}}}"
    official website|official: "Official website"
    imdb name|imdb title: "{{{name|{{{title|{{{2|{{PAGENAME}}}}}}}}}}} at [[IMDb]]"
    youtube: "{{{title|{{{2|Video}}}}}} on [[YouTube]]"
    note: "{{{2|}}}"

    # Words
    citation needed span|cn span|clarify span|clarify-span: "{{{text|{{{1}}}}}}"
    not a typo|notatypo|typo|proper name|as written|text: "{{#render:join}}"
    sc|smallcaps all: "{{uc:{{{2|{{{1}}}}}}}}"
    nee|née: "[[Birth name|née]]{{#if:{{{1|}}}|&nbsp;{{{1}}}}}"
    né: "né{{#if:{{{1|}}}|&nbsp;{{{1}}}}}"
    aka|a.k.a.: "a.k.a.{{#if:{{{1|}}}|&#32;{{{1}}}}}"
    ...|ellipsis: "&nbsp;... "
    extinct|dagger|†: "†"
    double-dagger|double dagger: "‡"
    numero: "No.{{#if:{{{1|}}}|&nbsp;{{{1}}}}}"
    interp: "&#91;{{{1|...}}}&#93;"
    music: "{{#render:lookup|music_signs|{{{1}}}|{{{1}}}}}"
    sqrt|radic: "√{{{1}}}"
    numblk: "\n{{{1}}}{{{2}}} ({{{3}}})"
    equationnote|equationref: "{{{2|{{{1}}}}}}"
    oldstyledateny: "{{{1}}} &#91;[[Old Style and New Style dates|O.S.]] {{{2}}}&#93;"
    gutenberg author: "Works by {{{name|{{PAGENAME}}}}} at [[Project Gutenberg]]"
    internet archive author: "Works by or about {{{name|{{PAGENAME}}}}} at the [[Internet Archive]]"
    times: "×"
    e: ×10<sup>{{{1}}}</sup>
    pi: π
    co2: CO<sub>2</sub>
    annotated link: "[[{{{1}}}|{{{2|{{{1}}}}}}]]"
    sclass: "[[{{{1}}}-class {{{2}}}|<i>{{{1}}}</i>-class {{{2}}}]]"
    us patent: "U.S. Patent {{formatnum:{{{1}}}}}"
    # Older calls give the book's number, or nothing, in an argument before its name.
    bibleverse|bibleverse-nb|bible verse|bibleref|bibleref2: "{{#switch:{{{1|}}}||1|2|3={{{1|}}} {{{2}}} {{{3|}}}|#default={{#if:{{{4|}}}|{{{4}}}|{{{1}}} {{{2|}}}}}}}"
    keypress|key press: "{{#render:join|_table=keys|_with=+}}"
    vgy: "[[{{{1}}} in video games|{{{2|{{{1}}}}}}]]"
    vgrelease/item: "{{#if:{{{2}}}|<li>{{{1}}}: {{{2}}}</li>}}"

    # Table cells. Each gives the cell's attributes, a bar and its text.
    yes: class=table-yes|{{{1|Yes}}}
    no: class=table-no|{{{1|No}}}
    yes2|no2: class=table-cell|{{{1|&#32;}}}
    rh|rh2|rh3|table-rh: "class=table-rh{{#if:{{{1|}}}|{{!}}{{{1}}}}}"
    ya: class=table-yes|✓ {{{text|}}}
    na: class=table-no|✗ {{{text|}}}
    n/a: class=table-na|{{{1|—}}}
    dunno|?|??: class=table-unknown|{{{1|?}}}
    nightly: class=table-partial|{{{1|Nightly build}}}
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
    y|tick|aye|check mark: ✓
    n|cross|nay|xmark|x mark: ✗
    /(?!(?:HMS|USS|SMS|RMS)$)([A-Z]{3}|UK|USSR)/: "[[{{#render:country|{{{*}}}}}]]"
    fb|fbw|ih|bk|ru|cr: "[[{{flag/name|{{{1}}}}}]]"

  date_format: "{month} {day}, {year}"

  rewrites:
    respelling: {"(.*?)-?_-?(.*)": '\1 \2'}
    section_sign: {"(.*)#(.*)": '\1 § \2'}
    year: {".*?([0-9]{3,4}).*": '\1'}

  citations:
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

  words:
    general: {or: or, e3: thousand, e6: million, e9: billion, e12: trillion}
    # Between the numbers of a range: with unit names | with symbols.
    ranges: {to: " to ", "to(-)": " to |–", and: " and ", "and(-)": " and |–", or: " or ", by: " by ",
      "x|×": " by | × "}
    spelled: {1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven,
      12: twelve, 15: fifteen, 20: twenty, 30: thirty, 40: forty, 50: fifty, 100: one hundred}
    us_spellings: {metre: meter, litre: liter}
    unit_names: {m: metre, km: kilometre, cm: centimetre, mm: millimetre, μm: micrometre, nm: nanometre, mi: mile,
      yd: yard, ft: foot|feet, in: inch|inches, nmi: nautical mile, fathom: fathom, furlong: furlong, chain: chain,
      AU: astronomical unit, ly: light-year, pc: parsec, m2: square metre, km2: square kilometre,
      cm2: square centimetre, mm2: square millimetre, ha: hectare, acre: acre, sqmi: square mile, sqyd: square yard,
      sqft: square foot|square feet, sqin: square inch|square inches, m3: cubic metre, km3: cubic kilometre,
      cm3: cubic centimetre, cc: cubic centimetre, L: litre, mL: millilitre, cumi: cubic mile, cuyd: cubic yard,
      cuft: cubic foot|cubic feet, cuin: cubic inch|cubic inches, acre.ft: acre-foot|acre-feet, USgal: US gallon,
      impgal: imperial gallon, USqt: US quart, USoz: US fluid ounce, impoz: imperial fluid ounce, oilbbl: barrel,
      kg: kilogram, g: gram, mg: milligram, t: tonne, lb: pound, oz: ounce, ozt: troy ounce, gr: grain, st: stone|stone,
      LT: long ton, ST: short ton, carat: carat, C: degree Celsius|degrees Celsius,
      F: degree Fahrenheit|degrees Fahrenheit, K: kelvin, C-change: degree Celsius|degrees Celsius,
      F-change: degree Fahrenheit|degrees Fahrenheit, m/s: metre per second|metres per second,
      cm/s: centimetre per second|centimetres per second, in/s: inch per second|inches per second,
      km/s: kilometre per second|kilometres per second, km/h: kilometre per hour|kilometres per hour,
      mph: mile per hour|miles per hour, mi/s: mile per second|miles per second, ft/s: foot per second|feet per second,
      kn: knot, m3/s: cubic metre per second|cubic metres per second,
      cuft/s: cubic foot per second|cubic feet per second, m3/d: cubic metre per day|cubic metres per day,
      oilbbl/d: barrel per day|barrels per day, /km2: per square kilometre|per square kilometre,
      /sqmi: per square mile|per square mile, W: watt, kW: kilowatt, MW: megawatt, hp: horsepower|horsepower,
      bhp: brake horsepower|brake horsepower, shp: shaft horsepower|shaft horsepower,
      ihp: indicated horsepower|indicated horsepower, PS: metric horsepower|metric horsepower, Pa: pascal,
      hPa: hectopascal, kPa: kilopascal, MPa: megapascal, bar: bar, mbar: millibar, atm: standard atmosphere,
      psi: pound per square inch|pounds per square inch, inHg: inch of mercury|inches of mercury, N: newton,
      kN: kilonewton, lbf: pound-force|pounds-force, Nm: newton-metre, lbft: pound-foot|pound-feet, J: joule,
      kJ: kilojoule, MJ: megajoule, cal: calorie, kcal: kilocalorie, kWh: kilowatt-hour}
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
