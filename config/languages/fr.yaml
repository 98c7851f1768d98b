# French.

parse:
  hidden_classes+: [bandeau-container, homonymie]
  list_titles: ["Liste d*", "Listes d*"]
  disambiguation_titles: ["* (homonymie)"]

text:
  appendix_headings:
    references: [Références, Référence, Notes et références]
    notes: [Notes, Note]
    # "Voir aussi" and "Annexes" hold the bibliography as well.
    see_also: [Articles connexes, Article connexe, Liens internes]
    external_links: [Liens externes, Lien externe]

templates:
  silent+: [Article détaillé, Articles détaillés, Article connexe, Articles connexes, Article principal, Article général,
    Loupe, Voir homonymes, Voir homonyme, Voir aussi, Confusion, Redirect*, Catégorie principale, Ébauche, À sourcer,
    À wikifier, À recycler, À vérifier, Admissibilité*, Section à sourcer, Section vide*, Sources secondaires, En-tête label,
    Portail, Palette*, Autres projets, Autorité, Liens, Bases*, Dictionnaires, Sommaire*, Sous-titre, Titre en italique,
    Titre mis en forme, Encadré*, Double image*, Multiple image, Prononciation, Ancre, Lien brisé, Plume,
    Section à *, Sources *,
    Mise à jour, Pertinence section, Wikiprojet, Succession*, Début dynastie, Fin dynastie, "Traduction/Référence", ","]
  footnotes+: [Note]
  infoboxes+: [Taxobox début]
  references+: [Références*, Notes]
  disambiguation+: [Homonymie, Patronymie, Toponymie]
  short_description+: [Description courte]

  render:
    ? date|date-|date sport|date de naissance|date de naissance-|date de décès|date de décès-
    : "{{#render:date|{{{1|}}}|{{#render:replace|{{{2|}}}|no_qualifier}}|{{#render:replace|{{{3|}}}|only_year}}|order=dmy}}"
    unité|nombre|nb|unité/2|num|nau: "{{#render:number|{{{1|}}}|comma=decimal}}{{#if:{{{à|}}}|&#32;à {{#render:number|{{{à}}}|comma=decimal}}}}{{#if:{{{et|}}}|&#32;et {{#render:number|{{{et}}}|comma=decimal}}}}{{#if:{{{–|}}}|–{{#render:number|{{{–}}}|comma=decimal}}}}{{#if:{{{e|}}}|&nbsp;×&nbsp;10{{{e}}}}}{{#if:{{{2|}}}|&nbsp;{{{2}}}{{{3|}}}}}{{#if:{{{4|}}}|&nbsp;{{{4}}}{{{5|}}}}}"
    dunité: "{{#render:number|{{{1}}}|comma=decimal}}&nbsp;×&nbsp;{{#render:number|{{{2}}}|comma=decimal}}&nbsp;{{{3|}}}"
    euro: "{{#render:number|{{{1|}}}|comma=decimal}}&nbsp;€"
    tmp|température: "{{#render:number|{{{1|}}}|comma=decimal}}&nbsp;{{{2|°C}}}"
    taille: "{{#render:number|{{{m|{{{1|}}}}}}|comma=decimal}}&nbsp;m"
    heure|heures: "{{{1}}}&nbsp;h{{#if:{{{2|}}}|&nbsp;{{{2}}}}}"
    /([0-9]+(?:e|er|re|d|de)|[IVXLC]+(?:e|er|re))/: "{{{*}}}{{#if:{{{1|}}}|&nbsp;{{{1}}}}}"
    /([IVX]+)/: "{{{*}}}"
    /([IVX]+(?:e|er) siècle)/: "[[{{{*}}}]]"
    /([IVX]+(?:e|er) siècle av\. J\.-C\.|[IVX]+(?:e|re) République|[IVX]+(?:e|re) dynastie)/: "[[{{{*}}}]]"
    /(1er \w+)/: "{{{*}}}"
    /(E|Er|Re|Ème)/: "{{lc:{{{*}}}}}"
    siècle/nom: "{{#render:roman|{{{1}}}}}{{#switch:{{{1}}}|I|1=er|e}}"
    s-|siècle: "{{siècle/nom|{{{1}}}}}&nbsp;siècle"
    s: "[[{{siècle/nom|{{{1}}}}} siècle]]"
    -s-: "{{siècle/nom|{{{1}}}}}&nbsp;siècle av.&nbsp;J.-C."
    -s: "[[{{siècle/nom|{{{1}}}}} siècle av. J.-C.]]"
    s mini|s mini-: "{{siècle/nom|{{{1}}}}}"
    s2|s2-: "{{siècle/nom|{{{1}}}}} et {{siècle/nom|{{#switch:{{{2}}}|e|er={{{3}}}|{{{2}}}}}}}&nbsp;siècles"
    sp|sp-: "{{siècle/nom|{{{1}}}}}{{#switch:{{{2}}}|e|er={{sp/fin|{{{3}}}|{{{4}}}|{{{6|}}}}}|{{sp/fin|{{{2}}}|{{{3}}}|{{{4|}}}}}}}"
    sp/fin: "&#32;{{{1}}} {{siècle/nom|{{{2}}}}}&nbsp;siècle{{#ifeq:{{{3}}}|s|s}}"
    av jc|avjc|av. j.-c.: "{{#if:{{{1|}}}|{{{1}}}&nbsp;}}av.&nbsp;J.-C."
    ap jc|apjc|apr jc: "{{#if:{{{1|}}}|{{{1}}}&nbsp;}}apr.&nbsp;J.-C."
    rom|rom-maj|romain: "{{#render:roman|{{{1}}}}}"
    nobr rom|souverain-: "{{{1}}}"
    souverain2|noble: "[[{{{1}}}|{{#render:replace|{{{1}}}|without_qualifier}}]]"
    noble-: "{{#render:replace|{{{1}}}|without_qualifier}}"
    numéro|n°|no|numéro avec majuscule: "no{{#if:{{{1|}}}|&nbsp;{{{1}}}}}"
    numéros|nos: "nos{{#if:{{{1|}}}|&nbsp;{{{1}}}}}"
    /(P\.|Pp\.|Vol\.|T\.|Chap\.|Coll\.|Éd\.|Etc\.|Cf\.|Art\.|Fig\.)/: "{{lc:{{{*}}}}}{{#if:{{{1|}}}|&nbsp;{{{1}}}}}"
    /(M\.|MM\.|Mme|Mlle|Mgr|Dr|Pr|Me|St|Ste|Mmes|Mlles|Cie)/: "{{{*}}}{{#if:{{{1|}}}|&nbsp;{{{1}}}}}"
    citation|"|cita: "«&nbsp;{{#render:join|{{{1}}}}}&nbsp;»"
    citation étrangère: "«&nbsp;<i>{{{2|{{{1}}}}}}</i>&nbsp;»"
    citation bloc: "<blockquote>\n«&nbsp;{{#render:join|{{{1}}}}}&nbsp;»\n{{quote/source|{{{2|}}}|{{{3|}}}}}</blockquote>"
    début citation: "<blockquote>«&nbsp;"
    fin citation: "&nbsp;»</blockquote>"
    incise: "—&nbsp;{{{1}}}{{#if:{{{2|}}}||&nbsp;—}}"
    ? référence nécessaire|refnec|réf. nécessaire|refnéc|référence à confirmer|refconf|référence insuffisante|refins|refsou|
      référence souhaitée|quand|qui|où|lequel|laquelle|lesquels|combien|comment|pourquoi|précision nécessaire|
      passage à actualiser|interprétation personnelle|incompréhensible|pas clair|
      non neutre|passage évasif|style à revoir|abréviation|abréviation discrète|abrd|petites capitales|pc|petit|exp|ind|api
    : "{{{1|}}}"
    langue|lang: "{{{texte|{{{3|{{{2}}}}}}}}}"
    lang-*: "{{#render:language|{{{*}}}}}&nbsp;: {{{1}}}{{#if:{{{2|}}}|, <i>{{{2}}}</i>}}"
    en langue|en lang: "en {{#render:language|{{{1}}}}}&nbsp;: {{{2}}}"
    grec ancien: "{{{1}}}{{#if:{{{2|}}}|&nbsp;/ <i>{{{2}}}</i>}}{{#if:{{{3|}}}|, «&nbsp;{{{3}}}&nbsp;»}}"
    latin: "<i>{{{1}}}</i>{{#if:{{{2|}}}|, «&nbsp;{{{2}}}&nbsp;»}}"
    anglais: <i>{{{1}}}</i>
    msapi: "{{{1}}}"
    prononciation api|api-*: "&#91;{{{1}}}&#93;"
    mul: "({{#render:join|_with=&#32;+&#32;}})"
    chinois: "{{#render:join|{{#if:{{{c|{{{s|{{{t|}}}}}}}}}|chinois&nbsp;: {{{c|{{{s|{{{t}}}}}}}}}}}|{{#if:{{{p|}}}|pinyin&nbsp;: <i>{{{p}}}</i>}}|_with=&nbsp;&#59;&#32;}}"
    pourcentage|pct: "{{#render:number|{{#expr:100*({{{1}}})/({{{2|100}}}) round {{{3|0}}}}}}}&nbsp;%"
    "%": "&nbsp;%"
    dollar|dollars: "{{#render:number|{{{1|}}}|comma=decimal}}&nbsp;$"
    x10|x 10: "×&nbsp;10{{{1}}}"
    fchim|formule chimique: "{{#render:join}}"
    co2: CO2
    vers|circa: "v.&nbsp;{{{1|}}}"
    ean: "(EAN&nbsp;{{{1}}})"
    bnf: "(BNF&nbsp;{{{1}}})"
    harvsp: "{{harv/noms|{{{1|}}}|{{{2|}}}|{{{3|}}}|{{{4|}}}}}{{#if:{{{p|}}}|, p.&nbsp;{{{p}}}}}"
    harv/noms: "{{{1}}}{{#if:{{{4}}}|, {{{2}}} et {{{3}}} {{{4}}}|{{#if:{{{3}}}|&#32;et {{{2}}} {{{3}}}|&#32;{{{2}}}}}}}"
    légende: "{{#if:{{{2|}}}|<div>{{{2}}}</div>}}"
    japonais: "{{nihongo|{{{1|}}}|{{{2|}}}|{{{3|}}}|{{{4|}}}}}"
    lien: "[[{{{fr|{{{1|{{{trad}}}}}}}}}|{{{texte|{{{fr|{{{1|{{{trad}}}}}}}}}}}}]]{{#ifexist:{{{fr|{{{1|{{{trad}}}}}}}}}||&nbsp;({{#if:{{{langue|{{{lang|}}}}}}|{{{langue|{{{lang}}}}}}|en}})}}"
    page h|page h': "[[{{{1}}}|{{{2|{{{1}}}}}}]]"
    "*-d|drapeau": ""
    pays: "[[{{flag/name|{{{1}}}}}]]"
    colonnes: "<div>\n{{{1|}}}\n</div>"
    début de colonnes|fin de colonnes: <div></div>
    isbn: "(ISBN&nbsp;{{#render:join|_with=,&#32;|_last=&#32;et&#32;}})"
    issn: "(ISSN&nbsp;{{{1}}})"
    oclc: "(OCLC&nbsp;{{{1}}})"
    lire en ligne: "&#91;[{{{lien|{{{url|{{{1}}}}}}}}} {{{texte|lire en ligne}}}]&#93;"
    ouvrage: "{{#render:citation|_style=french_book|_type=book}}"
    chapitre: "{{#render:citation|_style=french_book|_type=book}}"
    article: "{{#render:citation|_style=french_article|_type=journal}}"
    lien web: "{{#render:citation|_style=french_article|_type=web}}"
    oui: class=table-yes|{{{1|Oui}}}
    non: class=table-no|{{{1|Non}}}

  # These yield to the dump's own definition, unless that needs Lua.
  fallback:
    /([A-Z][a-z])/: "{{#if:{{#render:language|{{{*}}}}}|({{lc:{{{*}}}}})}}"
    /([A-Z]{3})/: "[[{{#render:country|{{{*}}}}}]]"

  citations:
    parameters:
      authors.last: auteur|nom|auteurs|last|author
      authors.first: prénom|first
      authors.link: lien auteur
      translators.last: traducteur
      title: titre|titre ouvrage|title
      subtitle: sous-titre
      chapter: titre chapitre|chapter
      container: périodique|revue|site|journal
      date: année|date|year
      place: lieu|location
      publisher: éditeur|publisher
      series: collection
      issue: numéro|no
      pages: passage|pages
      length: pages totales
    styles:
      french_book: ["{authors}", " (trad.\_{translators})", ", «\_{chapter}\_»", ", dans ''{title}''{?chapter}",
        ", ''{title}''{!chapter}", "\_: ''{subtitle}''", ", vol.\_{volume}", ", {place}", ", {publisher}",
        ", coll.\_«\_{series}\_»", ", {date}", ", {length}\_p.", " (ISBN\_{isbn})", ", p.\_{page}", ", p.\_{pages}"]
      french_article: ["{authors}", ", «\_{title}\_»", ", ''{container}''", ", {publisher}", ", vol.\_{volume}",
        ", no\_{issue}", ", {date}", ", p.\_{page}", ", p.\_{pages}"]

  rewrites:
    no_qualifier: {"(?:en|au|aux|dans|à|chez) .*": ""}
    only_year: {"-?[0-9]+": '\g<0>', ".*": ""}
    without_qualifier: {'(.*?) \(.*\)': '\1'}

  words:
    general: {or: ou, W: O}
    days: {1: 1er}
    french_book_names: &names {separator: ", ", last: " et "}
    french_article_names: *names
    footnote_parameters: {texte: ""}
    languages: {el: grec moderne}

facts:
  infoboxes:
    Person: [Biographie, Biographie2, Cinéma (personnalité)]
    Writer: [Écrivain]
    Philosopher: [Philosophe]
    Scientist: [Scientifique]
    Artist: [Artiste]
    Politician: [Personnalité politique]
    SoccerPlayer: [Footballeur]
    MusicalArtist: [Musique (artiste)]
    Company: [Société]
    University: [Université]
    Book: [Livre, Ouvrage]
    Film: [Cinéma (film), Film]
    TelevisionShow: [Série télévisée, Émission de télévision]
    MusicalWork: [Musique (œuvre)]
    Settlement: [Commune de France, Ville]
    Country: [Pays]
    River: [Cours d'eau]
  fields:
    Band: [charte=groupe, membres actuels, ex membres]
    Album: [charte=album]
    Single: [charte=single]
  categories:
    Person: [Naissance en *, Naissance à *, Décès en *]
    Band: [Groupe de *, Groupe musical *]
    Film: ["Film * sorti en ####"]
    Book: ["Roman * paru en ####"]
    Album: ["Album musical sorti en ####"]
  occupation_fields: [activité, activités, profession]
  prepositions: [de, du, des, en, par, sur, à]
  occupations:
    Writer: [écrivain, écrivaine, romancier, romancière, essayiste]
    Poet: [poète, poétesse]
    ScreenWriter: [scénariste]
    Philosopher: [philosophe]
    Actor: [acteur, actrice]
    MovieDirector: [réalisateur, réalisatrice, cinéaste]
    MusicalArtist: [musicien, musicienne, chanteur, chanteuse, compositeur, compositrice, rappeur]
  creator_fields: [auteur, artiste, réalisation, scénario, acteur]

lists:
  words:
    fillers: [sélective, sélection, partielle, principales, principaux, quelques, autres, choix, liste des, célèbres,
      notables]
    appendices: [notes, références, notes et références, sources, voir aussi, annexes, liens externes, articles connexes]
    about: [sur @, sur * @, consacré*, culture populaire, adaptations, études, postérité, hommages, biographies]
    by: [de, par]
    together: [avec, en collaboration]
    directed_by: [réalisé par, réalisation]
    within: [in, dans]
    not_titles: [ibid, voir, tome, "tome #", vol]
    before_numbers: [p, pp, vol, "no", isbn, issn]
    volumes: [vol, tome]
    conjunctions: [et]
    articles: [les, un, une]
    editors: [dir, éd, des]
    ongoing: [depuis, présent, aujourd'hui]
    "yes": [oui]
    awards: [prix, médaille, ordre, légion d'honneur, césar, oscar, palme, molière, victoire, award, awards]
    won: [lauréat, lauréate, récompenses, remporté]
    not_won: [nomination, nominations, nommé, nommée, finaliste, sélection]
  domains:
    bibliography:
      titles: ["Bibliographie de *", "Liste des œuvres de *"]
      headings: [publications, "publications *", ouvrages, "ouvrages *", livres, écrits, romans, œuvre littéraire]
      vague_headings: [œuvres, œuvre, "œuvres *", oeuvres, travaux]
      doubtful_headings: [bibliographie, "bibliographie *", éditions]
      skip_headings: [traductions, préfaces, direction, peintures, musicales, expositions, entretiens]
      columns: {title: [titre], year: [année, date]}
      cases:
        books: {headings: [livres, ouvrages]}
        novels: {headings: [roman, romans], values: {literaryGenre: Roman (littérature)}}
        articles: {headings: [articles]}
        plays: {headings: [théâtre, pièces], values: {literaryGenre: Théâtre}}
        stories: {headings: [nouvelles], values: {literaryGenre: Nouvelle}}
        poetry: {headings: [poésie, poèmes], values: {literaryGenre: Poésie}}
        essays: {headings: [essai, essais], values: {literaryGenre: Essai}}
    filmography:
      titles: ["Filmographie de *", "Filmographie d'*"]
      headings: [doublage]
      vague_headings: [filmographie, "filmographie *", cinéma, télévision]
      skip_headings: [théâtre, radio, clips, publicité*, assistant*, voix françaises, box-office]
      skip_items: [interprété par, interprétée par, incarné par, joué par]
      columns: {title: [titre, film, titre français], year: [année], role: [rôle], notes: [notes]}
      cases:
        films: {headings: [cinéma, films, métrages, téléfilms], notes: [téléfilm, court métrage]}
        television: {headings: [télévision, séries], notes: [série, mini-série, épisode, épisodes, saison]}
        games: {headings: [jeux vidéo]}
        acting: {headings: [acteur, actrice]}
        voice: {headings: [doublage], notes: [voix]}
        directing: {headings: [réalisateur, réalisatrice, réalisation]}
        producing: {headings: [producteur, productrice, production]}
        writing: {headings: [scénariste, scénario]}
        editing: {headings: [monteur, monteuse, montage]}
        music: {headings: [compositeur, compositrice]}
    discography:
      titles: ["Discographie de *", "Discographie des *", "Discographie d'*"]
      headings: [discographie, "discographie *"]
      skip_headings: [participations, collaborations, apparitions, vidéo*, dvd, clips, production*, reprises]
      columns: {title: [titre, single, album], year: [année], details: [détails]}
      cases:
        albums: {headings: [album, albums, ep, compilations, 33 tours]}
        singles: {headings: [singles, 45 tours]}
    awards:
      headings: [distinctions, "distinctions *", récompenses, "récompenses *", prix, "prix et *", décorations]
      columns: {giver: [cérémonie], award: [prix, récompense], category: [catégorie], result: [résultat]}
    members:
      headings: [membres, "membres *", "* membres", composition du groupe]
      skip_headings: [tournée, live, session, chronologie, invités]
      columns: {name: [nom]}
      cases:
        current: {headings: [actuels, actuelle]}
        former: {headings: [anciens, passés]}
    alumni:
      headings: [anciens élèves, "anciens élèves *", anciens étudiants, élèves, étudiants]
      skip_headings: [professeurs, enseignants, association*]
      columns: {name: [nom]}

evaluation:
  words: {juste: right, oui: right, vrai: right, faux: wrong, non: wrong}
