# German.

parse:
  list_titles: ["Liste *"]
  disambiguation_titles: ["* (Begriffsklärung)"]

text:
  appendix_headings:
    references: [Einzelnachweise, Belege, Nachweise, Einzelbelege, Referenzen, Einzelnachweise und Anmerkungen,
      Anmerkungen und Einzelnachweise]
    notes: [Anmerkungen, Fußnoten]
    see_also: [Siehe auch]
    external_links: [Weblinks, Weblink]

templates:
  date_format: "{day}. {month} {year}"
  silent+: [Hauptartikel, Siehe auch, Dieser Artikel, Begriffsklärungshinweis, Weiterleitungshinweis, Navigationsleiste *,
    NaviBlock, Folgenleiste*, Personenleiste, Normdaten, Belege fehlen, Belege, Überarbeiten, Lückenhaft, Veraltet, Neutralität,
    Lesenswert, Exzellent, Informativ, Gesprochene Version, Wikiquote, Wikisource, Wiktionary, Wikibooks, Wikivoyage,
    Wikinews, Schwesterprojekte, Anker, Zukunft, Toter Link, Positionskarte*, Mehrere Bilder, Panorama, Rp, FN]
  infoboxes+: [Personendaten]
  disambiguation+: [Begriffsklärung]

  render:
    zitat: "<blockquote>\n„{{#render:join|{{{Text|{{{1}}}}}}}}“\n{{#if:{{{Übersetzung|}}}|<div>„{{{Übersetzung}}}“</div>}}{{#if:{{{Autor|{{{2|}}}}}}{{{Quelle|}}}|<div>– {{#render:join|{{{Autor|{{{2|}}}}}}|{{{Quelle|{{{3|}}}}}}|_with=&#58;&#32;}}</div>}}</blockquote>"
    '"': "„{{#render:join|{{{Text|{{{1}}}}}}}}“"
    /([A-Z][a-z]{1,2})S/: "[[{{#render:language|{{{*}}}}}|{{lcfirst:{{#render:language|{{{*}}}}}}}]]{{#if:{{{1|}}}|&#32;<i>{{{1}}}</i>}}{{#if:{{{de|}}}|&#32;‚{{{de}}}‘}}"
    lang: "{{{2}}}{{#if:{{{3|}}}|&#32;<i>{{{3}}}</i>}}"
    ipa: "&#91;{{{1}}}&#93;"
    ipa-text|kapitälchen|person|polytonisch|nowrap|kursiv: "{{{1}}}"
    audio: "{{{2|}}}"
    höhe: "{{#render:number|{{{1}}}|comma=decimal}}&nbsp;m{{#render:lookup|height_datums|{{{2|}}}}}"
    bruch: "{{#if:{{{3|}}}|{{{1}}} {{{2}}}⁄{{{3}}}|{{#if:{{{2|}}}|{{{1}}}⁄{{{2}}}|1⁄{{{1}}}}}}}"
    datum|formatdate|datumzelle: "{{#render:date|order=dmy}}"
    §: "§&nbsp;{{{1}}}"
    art.: "Art.&nbsp;{{{1}}}"
    farblegende: "{{#if:{{{2|}}}|<div>{{{2}}}</div>}}"
    formnum|formatzahl: "{{#render:number|{{{1}}}}}"
    sortkey: "{{{2|}}}"
    sortkeyname|personzelle: "[[{{{3|{{{1}}} {{{2}}}}}}|{{{1}}} {{{2}}}]]"
    absatz|spaltenbreite: <div></div>
    mehrspaltige liste: "<div>\n{{{liste|}}}\n</div>"
    coordinate: "{{#if:{{{text|}}}|{{#render:coordinates|{{{NS}}}|{{{EW}}}|format=dms}}}}"
    ja-feld: class=table-yes|{{{1|Ja}}}
    nein-feld: class=table-no|{{{1|Nein}}}
    webarchiv: "[{{{url}}} {{{text|Archivlink}}}]"
    imdb: "{{{2|{{PAGENAME}}}}} bei [[IMDb]]"
    literatur: "{{#render:citation|_style=german}}"
    internetquelle: "{{#render:citation|_style=german|_type=web}}"

  # These yield to the dump's own definition, unless that needs Lua.
  fallback:
    /([A-Z]{3})/: "{{#switch:{{{1|}}}|#=|={{#if:{{{Ziel|}}}|[[{{{Ziel}}}]]|[[{{#render:country|{{{*}}}}}]]}}|[[{{{Ziel|{{{1}}}}}}|{{{2|{{{1}}}}}}]]}}"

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

facts:
  infoboxes:
    Person: [Personendaten]
    SoccerPlayer: [Fußballspieler]
    Band: [Band]
    Company: [Unternehmen]
    University: [Hochschule]
    School: [Schule]
    PoliticalParty: [Partei]
    SoccerClub: [Fußballklub]
    Film: [Film]
    TelevisionShow: [Fernsehsendung]
    Album: [Musikalbum]
    Song: [Song]
    Software: [Software]
    Settlement: [Ort, Gemeinde in Deutschland, Gemeinde in Österreich, Gemeinde in Frankreich, Ort in der Schweiz]
    Country: [Staat]
    River: [Fluss]
    Mountain: [Berg]
    Island: [Insel]
    Species: [Taxobox]
  categories:
    Person: [Mann, Frau, Geboren *, Gestorben *]
    Band: ["*band", "*musikgruppe"]
    Film: ["Filmtitel ####"]
    Album: ["Album ####"]
    WrittenWork: [Literarisches Werk]
  occupation_fields: [KURZBESCHREIBUNG]
  prepositions: [von, der, des, aus, in, im, für]
  occupations:
    Writer: [Schriftsteller, Schriftstellerin, Autor, Autorin]
    Poet: [Dichter, Dichterin, Lyriker, Lyrikerin, Lyrik]
    ScreenWriter: [Drehbuchautor, Drehbuchautorin]
    Philosopher: [Philosoph, Philosophin]
    Actor: [Schauspieler, Schauspielerin, Filmschauspieler]
    MovieDirector: [Filmregisseur, Filmregisseurin]
    MusicalArtist: [Musiker, Musikerin, Sänger, Sängerin, Komponist, Komponistin, Rapper]
    Politician: [Politiker, Politikerin]
  creator_fields: [Autor, Künstler, Regie, REG, Drehbuch, Produzent]

lists:
  words:
    fillers: [auswahl, in auswahl, ausgewählte, wichtige, weitere, bekannte, namhafte]
    appendices: [literatur, sekundärliteratur, quellen, einzelnachweise, anmerkungen, belege, weblinks, siehe auch]
    about: [über @, über * @, zu @, rezeption, verfilmungen, nachwirkung, biografien, vertonungen]
    by: [von]
    together: [mit, zusammen]
    directed_by: [regie]
    within: [in]
    not_titles: [ebd, siehe, band, "band #", als, mit]
    before_numbers: [s, nr, bd, sp, isbn, issn]
    volumes: [band, bd]
    conjunctions: [und]
    articles: [der, die, das, ein, eine]
    editors: [hrsg, hg, u, a, zu]
    ongoing: [seit, heute]
    "yes": [ja]
    awards: ["*preis", "*medaille", "*orden", "*kreuz", award, awards, prix, oscar, bambi, echo]
    won: [gewonnen, ausgezeichnet]
    not_won: [nominier*, shortlist, longlist, abgelehnt]
  domains:
    bibliography:
      headings: [schriften, "schriften *", veröffentlichungen, publikationen, bücher, romane, monografien]
      vague_headings: [werke, werk, "werke *", hauptwerke]
      doubtful_headings: [bibliografie, bibliographie, ausgaben, werkausgaben]
      skip_headings: [herausgeber*, übersetzer*, übersetzungen, hörbücher, hörspiele, gemälde, bauten, kompositionen]
      columns: {title: [titel, originaltitel], year: [jahr]}
      cases:
        books: {headings: [bücher, monografien, monographien]}
        novels: {headings: [romane], values: {literaryGenre: Roman}}
        articles: {headings: [aufsätze, artikel]}
        plays: {headings: [dramen, theaterstücke, stücke], values: {literaryGenre: Drama}}
        stories: {headings: [erzählungen, kurzgeschichten], values: {literaryGenre: Erzählung}}
        poetry: {headings: [lyrik, gedichte, gedichtbände], values: {literaryGenre: Lyrik}}
        essays: {headings: [essays], values: {literaryGenre: Essay}}
    filmography:
      titles: ["*/Filmografie"]
      vague_headings: [filmografie, filmographie, "filmografie *", filme]
      skip_headings: [theater, hörspiele, musikvideos, werbung, kamera]
      columns: {title: [titel, film, deutscher titel, originaltitel], year: [jahr], role: [rolle], notes: [anmerkungen]}
      cases:
        films: {headings: [kino, film, filme, kinofilme, spielfilme, fernsehfilme], notes: [fernsehfilm, kurzfilm]}
        television: {headings: [fernsehen, fernsehserien, serien], notes: [fernsehserie, fernsehreihe, folge, folgen]}
        acting: {headings: [schauspieler, schauspielerin, darsteller, darstellerin]}
        voice: {headings: [synchron*], notes: [stimme, sprechrolle]}
        directing: {headings: [regie, regisseur, regisseurin]}
        producing: {headings: [produktion, produzent, produzentin]}
        writing: {headings: [drehbuch, drehbuchautor, drehbuchautorin]}
        editing: {headings: [schnitt]}
        music: {headings: [filmmusik, komponist]}
    discography:
      titles: ["*/Diskografie"]
      headings: [diskografie, diskographie, "diskografie *"]
      skip_headings: [gast*, video*, musikvideos, produktion*, beteiligungen, beiträge, auszeichnungen]
      columns: {title: [titel, titel album, album], year: [jahr]}
      cases:
        albums: {headings: ["*alben", eps, kompilationen]}
        singles: {headings: [singles]}
    awards:
      headings: [auszeichnungen, "auszeichnungen *", ehrungen, "ehrungen und *", preise, "preise und *"]
      skip_headings: [musikverkäufe]
      skip_items: [benannt, gestiftet]
      columns: {award: [preis, auszeichnung], category: [kategorie], result: [ergebnis, resultat]}
    members:
      headings: [mitglieder, "* mitglieder", bandmitglieder, besetzung, "* besetzung"]
      skip_headings: [live*, tour*, gast*, zeitleiste]
      columns: {name: [name]}
      cases:
        current: {headings: [aktuelle]}
        former: {headings: [ehemalige, frühere]}
    alumni:
      headings: [absolventen, "absolventen *", ehemalige schüler, schüler, alumni]
      skip_headings: [lehrer, professoren]
      columns: {name: [name]}

evaluation:
  words: {richtig: right, ja: right, j: right, wahr: right, falsch: wrong, nein: wrong}
