# German: the words of each list domain. docs/lists.md and common.yaml explain the keys.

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
    volumes: [band, bd]
    conjunctions: [und]
    articles: [der, die, das, ein, eine]
    name_particles+: [hrsg, hg, u, a, zu]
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
