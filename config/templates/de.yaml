# What stands for a template in German, where the dump has no definition of it that works. See docs/templates.md.
# Long renderings are in de.wiki.

templates:
  fallback_roles:
    silent+: [Hauptartikel, Siehe auch, Dieser Artikel, Begriffsklärungshinweis, Weiterleitungshinweis, Navigationsleiste *,
      NaviBlock, Folgenleiste*, Personenleiste, Normdaten, Belege fehlen, Belege, Überarbeiten, Lückenhaft, Veraltet, Neutralität,
      Lesenswert, Exzellent, Informativ, Gesprochene Version, Wikiquote, Wikisource, Wiktionary, Wikibooks, Wikivoyage,
      Wikinews, Schwesterprojekte, Anker, Zukunft, Toter Link, Positionskarte*, Mehrere Bilder, Panorama, Rp, FN]
    infoboxes+: [Personendaten]
    disambiguation+: [Begriffsklärung]

  fallback:
    '"': "„{{#render:join|{{{Text|{{{1}}}}}}}}“"
    lang: "{{{2}}}{{#if:{{{3|}}}|&#32;<i>{{{3}}}</i>}}"
    ipa: "&#91;{{{1}}}&#93;"
    ipa-text|kapitälchen|person|polytonisch|nowrap|kursiv: "{{{1}}}"
    audio: "{{{2|}}}"
    höhe: "{{#render:number|{{{1}}}|comma=decimal}}&nbsp;m{{#render:lookup|height_datums|{{{2|}}}}}"
    bruch: '<span class="frac">{{#if:{{{3|}}}|{{{1}}} {{{2}}}⁄{{{3}}}|{{#if:{{{2|}}}|{{{1}}}⁄{{{2}}}|1⁄{{{1}}}}}}}</span>'
    datum|formatdate|datumzelle: "{{#render:date|order=dmy}}"
    §: "§&nbsp;{{{1}}}"
    art.: "Art.&nbsp;{{{1}}}"
    farblegende: "{{#if:{{{2|}}}|<div>{{{2}}}</div>}}"
    formnum|formatzahl: "{{#render:number|{{{1}}}}}"
    sortkey: "{{{2|}}}"
    sortkeyname|personzelle: "[[{{{3|{{{1}}} {{{2}}}}}}|{{{1}}} {{{2}}}]]"
    absatz: <div></div>
    mehrspaltige liste: "<div>\n{{{liste|}}}\n</div>"
    coordinate: "{{#if:{{{text|}}}|{{#render:coordinates|{{{NS}}}|{{{EW}}}|format=dms}}}}"
    ja-feld: class=table-yes|{{{1|Ja}}}
    nein-feld: class=table-no|{{{1|Nein}}}
    webarchiv: "[{{{url}}} {{{text|Archivlink}}}]"
    imdb: "{{{2|{{PAGENAME}}}}} bei [[IMDb]]"
    literatur: "{{#render:citation|_style=german}}"
    internetquelle: "{{#render:citation|_style=german|_type=web}}"

  date_format: "{day}. {month} {year}"

  citations:
    parameters:
      authors.last: autor|last|author
      editors.last: hrsg|herausgeber|editor
      title: titel|title
      container: sammelwerk|werk|journal|work
      date: datum|jahr|date|year
      place: ort|location
      publisher: verlag|publisher
      series: reihe|series
      volume: band|volume
      issue: nummer|issue
      edition: auflage|edition
      pages: seiten|pages
    styles:
      german: ["{authors}", "{editors} (Hrsg.){!authors}", ": ''{title}''", ". In: ''{container}''",
        ". Hrsg.: {editors}{?authors}", " (=\_''{series}'')", ". {edition}. Auflage", ". Band\_{volume}", ", Nr.\_{issue}",
        ". {publisher}", ", {place}{?publisher}", ". {place}{!publisher}", " {date}{?place}", ", {date}{!place}",
        ", ISBN {isbn}", ", S.\_{page}", ", S.\_{pages}", ", doi:{doi}", "."]

  words:
    general: {or: oder, E: O}
    height_datums: {DE-NN: "&nbsp;ü.&nbsp;NN", DE|DE-NHN: "&nbsp;ü.&nbsp;NHN", AT: "&nbsp;ü.&nbsp;A.", CH: "&nbsp;ü.&nbsp;M."}
