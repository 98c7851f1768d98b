# Italian.

parse:
  hidden_classes+: [avviso, nota-disambigua, vedi-anche]
  list_titles: ["Lista d*", "Elenco d*", "Liste d*"]
  disambiguation_titles: ["* (disambigua)"]

text:
  appendix_headings:
    references: [Riferimenti, Note e riferimenti]
    notes: [Note, Annotazioni, Note esplicative]
    see_also: [Voci correlate, Pagine correlate, Vedi anche]
    external_links: [Collegamenti esterni, Altri progetti]

templates:
  silent+: [
    # Notes on a page
    A, C, E, F, L, NN, O, P, S, T, U, W, "* sezione", Aggiornare, Da aggiornare, Correggere, Da correggere, Controlcopy,
    Curiosità, Organizzare, Recentismo, In corso, In futuro, Disclaimer, Avvisounicode, Titolo errato, Titolo minuscolo,
    Voce di qualità, Vetrina, Link AdQ, Link VdQ, Link V, Link FA, Link GA, Categorie qualità, Protetta, NoISBN,
    Collegamento interrotto, Colore,
    # Hatnotes, navigation and media
    Vedi anche, Nota disambigua*, Torna a, Portale, Interprogetto*, Ip, Wikilibro, Controllo di autorità, Decennio, Secolo,
    Box successione, Demografia/*, Campagnabox *, Immagine grande, Doppia immagine, Tripla immagine, Immagine multipla,
    Galleria, Multimedia, Mappa di localizzazione*, ClimaAnnuale, Onorificenze, Collegamenti esterni, Thesaurus BNCF]
  infoboxes+: [Bio, Album, Artista musicale, Azienda, Brano musicale, Carica pubblica, Divisione amministrativa, Edificio*,
    FictionTV, Film, Fumetto e animazione, Libro, Militare, Monarca, Montagna, Personaggio, Software, Sportivo, Stato,
    Stato storico, Tassobox, Videogioco, Composto chimico, Corpo celeste, Corso d'acqua, Museo, Opera d'arte,
    Partito politico, Squadra di calcio, Università]
  references+: [References, Note strette]
  disambiguation+: [Disambigua]
  short_description+: [Descrizione breve]

  render:
    bio: "{{#if:{{{Titolo|}}}|{{{Titolo}}}&#32;}}{{#if:{{{Pseudonimo|}}}|<b>{{{Pseudonimo}}}</b>{{#if:{{{PostPseudonimo|}}}|&#32;{{{PostPseudonimo}}}}}, [[pseudonimo]] di&#32;}}\
      <b>{{#if:{{{CognomePrima|}}}|{{#render:join|{{{Cognome|}}}|{{{Nome|}}}|_with=&#32;}}|{{#render:join|{{{Nome|}}}|{{{Cognome|}}}|_with=&#32;}}}}</b>\
      {{#if:{{{PostCognomeVirgola|}}}|, {{{PostCognomeVirgola}}}|{{#if:{{{PostCognome|}}}|{{#render:replace|{{{PostCognome}}}|spaced}}}}}} \
      ({{#if:{{{PreData|}}}|{{{PreData}}}&#59;&#32;}}\
      {{bio/event|{{{LuogoNascita|}}}|{{{LuogoNascitaLink|}}}|{{{LuogoNascitaAlt|}}}|{{{GiornoMeseNascita|}}}|{{{AnnoNascita|}}}}}{{{NoteNascita|}}}\
      {{#if:{{{LuogoMorte|}}}{{{AnnoMorte|}}}|&#32;– {{bio/event|{{{LuogoMorte|}}}|{{{LuogoMorteLink|}}}|{{{LuogoMorteAlt|}}}|{{{GiornoMeseMorte|}}}|{{{AnnoMorte|}}}}}{{{NoteMorte|}}}}}\
      {{#if:{{{Floruit|}}}|&#59; fl. {{{Floruit}}}}})\
      {{#if:{{{FineIncipit|}}}|{{#render:replace|{{{FineIncipit}}}|spaced}}|{{#if:{{{PostCognomeVirgola|}}}{{{Pseudonimo|}}}|,}}\
      {{#if:{{{PreAttività|}}}|{{#render:replace|{{{PreAttività}}}|spaced}}{{#render:replace|{{{PreAttività}}}|space_after|end=yes}}|\
      &#32;è {{#if:{{{AnnoMorte|}}}|{{#ifeq:{{{Sesso|}}}|F|stata|stato}}&#32;}}{{#render:replace|{{{Attività|}}}|{{#ifeq:{{{Sesso|}}}|F|feminine|masculine}}_article}}}}\
      {{bio/job|{{{Attività|}}}}}\
      {{#if:{{{Attività2|}}}|{{#if:{{{Attività3|}}}{{{AttivitàAltre|}}}|,|&#32;{{#render:replace|{{{Attività2}}}|and}}}} {{bio/job|{{{Attività2}}}}}}}\
      {{#if:{{{Attività3|}}}|{{#if:{{{AttivitàAltre|}}}|,|&#32;{{#render:replace|{{{Attività3}}}|and}}}} {{bio/job|{{{Attività3}}}}}}}\
      {{#if:{{{AttivitàAltre|}}}|{{#render:replace|{{{AttivitàAltre}}}|spaced}}}}\
      {{#if:{{{Nazionalità|}}}|&#32;{{bio/nation|{{{Nazionalità}}}}}}}\
      {{#if:{{{NazionalitàNaturalizzato|}}}|&#32;[[Naturalizzazione|{{#ifeq:{{{Sesso|}}}|F|naturalizzata|naturalizzato}}]] {{bio/nation|{{{NazionalitàNaturalizzato}}}}}}}\
      {{#if:{{{Cittadinanza|}}}|&#32;con cittadinanza {{bio/nation|{{{Cittadinanza}}}}}}}\
      {{#if:{{{PostNazionalità|}}}|{{#render:replace|{{{PostNazionalità}}}|spaced}}}}}}\
      {{#ifeq:{{lc:{{{Punto|}}}}}|no||{{#render:replace|{{#if:{{{FineIncipit|}}}|{{{FineIncipit}}}|{{{PostNazionalità|}}}}}|full_stop|end=yes}}}}"
    bio/event: "{{#render:join|{{#if:{{{1}}}|{{bio/link|{{#if:{{{2}}}|{{{2}}}|{{{1}}}}}|{{{1}}}}}{{#if:{{{3}}}|&#32;{{{3}}}}}}}|{{#if:{{{4}}}|{{bio/link|{{#render:replace|{{{4}}}|first_day}}|{{#render:replace|{{{4}}}|first_day}}}}&#32;}}{{#switch:{{{5}}}|=|?=...|{{bio/link|{{{5}}}|{{{5}}}}}}}|_with=,&#32;}}"
    bio/link: "{{#if:{{#render:replace|{{{1}}}{{{2}}}|unlinkable}}|[[{{{1}}}|{{{2}}}]]|{{{2}}}}}"
    bio/job: "{{#render:replace|{{{1}}}|former}}{{bio/link|{{#render:replace|{{#render:replace|{{{1}}}|not_former}}|job_article}}|{{#render:replace|{{{1}}}|not_former}}}}"
    bio/nation: "{{bio/link|{{#render:lookup|nations|{{#render:replace|{{{1}}}|nation_stem}}|?}}|{{{1}}}}}"

    citazione|quote|q: "<blockquote>\n«{{#render:join|{{{testo|{{{1|}}}}}}}}»\n{{#if:{{{3|}}}|<div>«{{{3}}}»</div>}}{{#if:{{{2|}}}|<div>({{#render:join|{{{2}}}}})</div>}}</blockquote>"
    citazione necessaria|cn|senza fonte|sf|chiarire|tutto attaccato|ta|maiuscoletto|ipa|apici|pedice|apice|sottolineato: "{{{1|}}}"
    link audio: "{{{2|}}}"
    "...": ""
    ",": "&nbsp;· "
    nd: n.d.
    tex: TeX
    latex: LaTeX
    m s.l.m.|mslm: "{{#if:{{{1|}}}|{{formatnum:{{{1}}}}}&nbsp;}}m&nbsp;[[Livello del mare|s.l.m.]]"
    m|val: "{{#render:number|{{{1|}}}|comma=decimal|point=thousands}}{{#if:{{{e|}}}|×10{{{e}}}}}{{#if:{{{2|}}}{{{3|}}}{{{u|}}}{{{ul|}}}|&nbsp;}}{{#ifeq:{{{2|}}}|-||{{{2|}}}}}{{{3|}}}{{{u|}}}{{{ul|}}}"
    exp: "{{#if:{{{2|}}}|{{{1}}}×10{{{2}}}|×10{{{1}}}}}"
    converti: "{{#render:convert|abbr=on}}"
    data: "{{#render:date|order=dmy}}"
    età: "{{#render:age}}"
    numero: "{{{1}}}"
    cas: "{{{1}}}"
    lingue: "({{uc:{{#render:join|_with=,&#32;}}}})"
    lang-*: "in {{#render:language|{{{*}}}}}: {{{1}}}{{#if:{{{2|}}}|, <i>{{{2}}}</i>}}"
    russo: "in [[Lingua russa|russo]]: {{{1}}}{{#if:{{{2|}}}|, {{{2}}}}}"
    arabo: "in [[Lingua araba|arabo]]: {{{1}}}{{#if:{{{2|}}}|, {{{2}}}}}"
    ebraico: "in [[Lingua ebraica|ebraico]]: {{{1}}}{{#if:{{{2|}}}|, {{{2}}}}}"
    cinese: "{{#render:join|{{{t|}}}|{{{s|}}}|{{{p|}}}|_with=,&#32;}}"
    bandiera: "{{#ifeq:{{{2|}}}|nome|[[{{flag/name|{{{1}}}}}]]}}"
    naz: "{{flag/name|{{{2}}}}}"
    naznb|nazba: "{{flag/name|{{{2|{{{1}}}}}}}}"
    ipa2: "/{{{1}}}/"
    sic: "{{{1|}}}"
    passo biblico: "{{#if:{{{libro|}}}|{{{1}}}&#32;}}{{{2|{{{1}}}}}}"
    gemellaggio: "[[{{{2}}}]]{{#if:{{{3|}}}|, dal {{{3}}}}}"
    simbolo|medagliaoro|medagliaargento|medagliabronzo|sostin|sostout: ""
    colonne|colonne spezza|colonne fine|colbreak|endmulticol: <div></div>
    cassetto|cassetto2: "<div>\n{{{testo|{{{2|}}}}}}\n</div>"
    legenda: "{{#if:{{{2|}}}|<div>{{{2}}}</div>}}"
    comuniamminprectitolo: "\n{| class=wikitable\n! colspan=2 | Periodo !! Primo cittadino !! Partito !! Carica !! Note"
    comuniamminprec: "\n|-\n| {{{Inizio|{{{1|}}}}}}\n| {{{Fine|{{{2|}}}}}}\n| {{{Nome|{{{3|}}}}}}\n| {{{Partito|{{{4|}}}}}}\n| {{{Carica|{{{5|}}}}}}\n| {{{Note|{{{6|}}}}}}"
    comuniamminprecfine: "\n|}"
    imdb: "(EN) {{{titolo|{{PAGENAME}}}}}, su [[Internet Movie Database|IMDb]]"
    dmoz: "{{{2|{{PAGENAME}}}}} su [[DMOZ|Open Directory Project]]"
    cita: "{{{3|{{{1}}}}}}{{#if:{{{2|}}}|, {{{2}}}}}"
    cita libro|cita testo|cite book: "{{#render:citation|_style=italian|_type=book|nome={{{1|}}}|cognome={{{2|}}}|titolo={{{3|}}}|anno={{{4|}}}|editore={{{5|}}}|città={{{6|}}}}}"
    cita pubblicazione|cita rivista|cite journal: "{{#render:citation|_style=italian|_type=journal}}"
    cita news|cite news: "{{#render:citation|_style=italian|_type=news}}"
    cita web|cite web: "{{#render:citation|_style=italian|_type=web|url={{{1|}}}|titolo={{{2|}}}}}"
    cita video|cita tv|cita conferenza: "{{#render:citation|_style=italian|_type=media}}"

  # These yield to the dump's own definition, unless that needs Lua.
  fallback:
    /([A-Z][a-z])/: "{{#if:{{#render:language|{{{*}}}}}|({{uc:{{{*}}}}})}}"
    "/([A-Z]{3})(?: [0-9]{4}-[0-9]{4})?/": "[[{{#render:country|{{{*}}}}}]]"

  citations:
    parameters:
      authors.last: autore|cognome|autori|last|author
      authors.first: nome|first
      authors.link: wkautore|authorlink
      editors.last: curatore|curatore-cognome|editor
      editors.first: curatore-nome
      translators.last: traduttore|trad
      coauthors: coautori|coautore|coauthors
      title: titolo|title
      chapter: capitolo|voce|chapter
      container: rivista|pubblicazione|giornale|opera|sito|journal|work
      date: anno|data|year|date
      place: città|location
      publisher: editore|publisher
      series: collana|serie
      issue: numero|issue
      edition: edizione|ed
      others: altri
      page: p|pagina
      pages: pp|pagine|pages
    styles:
      italian: ["{authors}", ", {coauthors}", "{editors} (a cura di){!authors}", ", ''{chapter}''", ", in ''{title}''{?chapter}",
        ", ''{title}''{!chapter}", ", in ''{container}''", ", a cura di {editors}{?authors}", ", collana {series}",
        ", traduzione di {translators}", ", {others}", ", vol.\_{volume}", ", n.\_{issue}", ", {edition}", ", {place}",
        ", {publisher}", ", {date}", ", p.\_{page}", ", pp.\_{pages}", ", DOI:{doi}", ", ISBN\_{isbn}", ", {id}", "."]

  rewrites:
    spaced: {"[,.;:].*|&#32;.*|&nbsp;.*": '\g<0>', ".*": '&#32;\g<0>'}
    masculine_article: {"(?:s[^aeiou]|z|x|y|gn|ps|pn|i[aeou]).*": "uno&#32;", ".*": "un&#32;"}
    feminine_article: {"(?!i[aeou])(?:[aeiou]|ho).*": "un&#39;", ".*": "una&#32;"}
    and: {"e(?!x ).*": ed, ".*": e}
    space_after: {".*'": "", ".*": "&#32;"}
    full_stop: {'.*[.!?:,][^\w.!?:,)\]»"]*|(?:.* )?ed?': "", ".*": "."}
    first_day: {"1[°º]? (.*)": '1º \1'}
    unlinkable: {'.*[\[\]<>{}?\x0e\x10].*': ""}
    former: {"ex .*": "ex&#32;", ".*": ""}
    not_former: {"ex (.*)": '\1'}
    job_article: {"politic[oa]": politico, "fumettista": Autore di fumetti, "ciclista su strada": Ciclismo su strada,
      "pistard": Ciclismo su pista, "poetessa": poeta, "(.*)trice( .*)?": '\1tore\2', "(.*(?:log|graf|sof|ic))a": '\1o'}
    nation_stem: {"(.*?)h?[oaei]": '\1'}

  words:
    general: {or: o, W: O}
    italian_names: {separator: ", ", last: " e "}
    days: {1: 1º}
    languages: {grc: greco antico}
    countries: {URS|SUN: Unione Sovietica, YUG: Jugoslavia, TCH|CSK: Cecoslovacchia, GDR|DDR: Germania Est,
      FRG: Germania Ovest, ENG: Inghilterra, SCO: Scozia, WAL: Galles, CZ: Repubblica Ceca}
    nations: {italian: Italia, statunitens: Stati Uniti d'America, frances: Francia, tedesc: Germania,
      britannic: Regno Unito, ingles: Inghilterra, scozzes: Scozia, galles: Galles, irlandes: Irlanda, spagnol: Spagna,
      portoghes: Portogallo, olandes: Paesi Bassi, belg: Belgio, svizzer: Svizzera, austriac: Austria, russ: Russia,
      sovietic: Unione Sovietica, ucrain: Ucraina, polacc: Polonia, cec: Repubblica Ceca, slovacc: Slovacchia,
      cecoslovacc: Cecoslovacchia, ungheres: Ungheria, rumen|romen: Romania, bulgar: Bulgaria, grec: Grecia,
      greco antic|greca antic: Antica Grecia, roman: Civiltà romana, bizantin: Impero bizantino, serb: Serbia,
      croat: Croazia, sloven: Slovenia, bosniac: Bosnia ed Erzegovina, jugoslav: Jugoslavia, albanes: Albania,
      svedes: Svezia, norveges: Norvegia, danes: Danimarca, finlandes: Finlandia, islandes: Islanda, eston: Estonia,
      letton: Lettonia, lituan: Lituania, bieloruss: Bielorussia, turc: Turchia, israelian: Israele, iranian: Iran,
      egizian: Egitto, egizi: Antico Egitto, marocchin: Marocco, algerin: Algeria, tunisin: Tunisia, nigerian: Nigeria,
      senegales: Senegal, camerunes: Camerun, ghanes: Ghana, keniot: Kenya, etiop: Etiopia, sudafrican: Sudafrica,
      indian: India, cines: Cina, giappones: Giappone, sudcorean: Corea del Sud, australian: Australia,
      neozelandes: Nuova Zelanda, canades: Canada, messican: Messico, cuban: Cuba, giamaican: Giamaica,
      brasilian: Brasile, argentin: Argentina, cilen: Cile, colombian: Colombia, peruvian: Perù, venezuelan: Venezuela,
      uruguaian: Uruguay, paraguaian: Paraguay, maltes: Malta, lussemburghes: Lussemburgo, sammarines: San Marino}

facts:
  infoboxes:
    Person: [Bio]
    MusicalArtist: [Artista musicale]
    Politician: [Carica pubblica, Membro delle istituzioni italiane]
    Monarch: [Monarca]
    Cleric: [Vescovo, Cardinale, Papa]
    Saint: [Santo]
    MilitaryPerson: [militare]
    Athlete: [Sportivo]
    FictionalCharacter: [Personaggio]
    Band: [Gruppo]
    Organisation: [Organizzazione, Associazione]
    Company: [Azienda]
    University: [Università]
    School: [Scuola]
    PoliticalParty: [Partito politico]
    SoccerClub: [Squadra di calcio]
    MilitaryUnit: [unità militare]
    Book: [Libro]
    Play: [Dramma]
    Comic: [Fumetto e animazione]
    Newspaper: [Testata giornalistica]
    Film: [Film]
    TelevisionShow: [FictionTV, Programma]
    Album: [Album]
    Song: [Brano musicale]
    MusicalWork: [Opera, Composizione musicale]
    Artwork: [Opera d'arte]
    Software: [Software]
    VideoGame: [Videogioco]
    PopulatedPlace: [Divisione amministrativa, Comune, Città]
    Country: [Stato, Stato storico]
    Island: [isola]
    River: [Fiume]
    Mountain: [Montagna]
    Building: [Edificio civile, Edificio religioso]
    Museum: [Museo]
    Bridge: [Ponte]
    Road: [strada]
    Station: [stazione ferroviaria, stazione della metropolitana]
    Airport: [aeroporto]
    CelestialBody: [Corpo celeste, Asteroide]
    MilitaryConflict: [conflitto]
    Award: [Premio]
    MusicGenre: [Genere musicale]
    Language: [Lingua]
    Disease: [malattia]
    ChemicalCompound: [Composto chimico]
    Species: [Tassobox]
    Ship: [nave]
    Aircraft: [aeromobile]
    Automobile: [Auto]
  fields:
    Band: [tipo artista=gruppo*, tipo artista=band, tipo artista=duo]
    Single: [tipo album=singolo]
  categories:
    Person: [Nati nel *, Morti nel *, Persone viventi]
    Band: [Gruppi musicali *]
    Film: ["Film del ####"]
    Book: ["Romanzi del ####", "Saggi del ####"]
    Album: ["Album del ####"]
    Single: ["Singoli del ####"]
  occupation_fields: [Attività, Attività2, Attività3, AttivitàAltre]
  prepositions: [di, del, della, dei, degli, da, in, su, per, con]
  occupations:
    Writer: [scrittore, scrittrice, scrittori, saggista, saggisti, romanziere, romanziera]
    Poet: [poeta, poetessa, poeti]
    PlayWright: [drammaturgo, drammaturga, drammaturghi, commediografo, commediografa]
    ScreenWriter: [sceneggiatore, sceneggiatrice, sceneggiatori]
    Historian: [storico, storica, storici]
    Journalist: [giornalista, giornalisti]
    Philosopher: [filosofo, filosofa, filosofi]
    Economist: [economista, economisti]
    Scientist: [scienziato, scienziata, fisico, fisica, chimico, chimica, biologo, biologa, matematico, matematica,
      matematici, astronomo, astronoma, statistico]
    Actor: [attore, attrice, attori]
    VoiceActor: [doppiatore, doppiatrice, doppiatori]
    MovieDirector: [regista, registi]
    Producer: [produttore cinematografico, produttrice cinematografica]
    Comedian: [comico, comica]
    ComicsCreator: [fumettista, fumettisti]
    MusicalArtist: [cantante, cantanti, cantautore, cantautrice, musicista, musicisti, compositore, compositrice,
      rapper, chitarrista, batterista, bassista, pianista]
    Painter: [pittore, pittrice, pittori]
    Sculptor: [scultore, scultrice, scultori]
    Engineer: [ingegnere, ingegnera, ingegneri]
    Architect: [architetto, architetta, architetti]
    Politician: [politico, politica, politici]
  creator_fields: [autore, artista, regista, produttore, attori, sceneggiatore, ideatore]

lists:
  words:
    fillers: [parziale, essenziale, principali, principale, scelte, scelta, scelti, selezionata, selezione, completa,
      complete, maggiori, alcune, alcuni, altre, altri, elenco delle, elenco dei, le, i, gli, la, celebri, illustri,
      famosi]
    appendices: [note, fonti, "fonti *", voci correlate, collegamenti esterni, progetti, riferimenti, "note e *", traduzioni]
    about: [su @, su * @, su di, cultura di massa, cultura popolare, nella cultura, nei media, nel cinema, nell'arte,
      nella letteratura, dedicat*, omaggi, ispirat*, tratti, tratte, adattamenti, trasposizioni, critica, critici,
      biografie, studi, influenza, eredità, fortuna, secondaria]
    by: [di]
    together: [con, in collaborazione]
    directed_by: [regia di, regia, diretto da, film di]
    within: [in]
    not_titles: [ibidem, ivi, op. cit, cit, vedi, aa.vv, aa. vv, et al, vol, volume, "vol. #", ha, è]
    before_numbers: [p, pp, pag, pagg, "n", nr, vol, col, isbn, issn]
    volumes: [vol, volume, tomo]
    conjunctions: [e, ed]
    articles: [il, lo, gli, un, una]
    editors: [a, cura, dei, degli, ed, tr, in]
    ongoing: [presente, oggi, attuale, dal]
    "yes": [sì, si]
    awards: [premio, premi, oscar, david, nastro, nastri, medaglia, ordine, coppa, leone, orso, palma, globo, ciak,
      targa, award, awards, prize, prix, golden globe, grammy]
    won: [vinto, vinta, vinti, vincitore, vincitrice, vincitore/trice, vittoria]
    not_won: [nomination, nominations, nomina, nominato, nominata, candidat*, finalista, rifiutato, in attesa]
  domains:
    bibliography:
      titles: ["Opere di *", "Bibliografia di *"]
      headings: [pubblicazioni, "pubblicazioni *", scritti, "scritti *", libri, "libri *", opere letterarie, romanzi,
        saggi, saggistica, narrativa, produzione letteraria, opere pubblicate, autobiografia]
      vague_headings: [opere, "opere *", opera, lavori]
      doubtful_headings: [bibliografia, "bibliografia *", edizioni, "edizioni *", traduzioni italiane]
      skip_headings: [curatele, curatore, a cura, traduttore, interviste, attribuite, spurie, dubbie, dipinti, pittoriche,
        sculture, architett*, musicali, composizioni, liriche, mostre, pubbliche, musei, fonti, prefazioni]
      columns:
        title: [titolo, titolo originale, titolo italiano, opera]
        year: [anno, data, pubblicazione]
        details: [editore, edizione]
      cases:
        books: {headings: [libri, monografie, volumi]}
        novels: {headings: [romanzi, romanzo], values: {literaryGenre: Romanzo}}
        articles: {headings: [articoli]}
        plays: {headings: [teatro, teatrali, commedie, drammi, tragedie], values: {literaryGenre: Dramma}}
        stories: {headings: [racconti, novelle], values: {literaryGenre: Racconto}}
        poetry: {headings: [poesia, poesie, poetiche, versi], values: {literaryGenre: Poesia}}
        essays: {headings: [saggi, saggistica], values: {literaryGenre: Saggio}}
        children: {headings: [per ragazzi, per bambini, per l'infanzia], values: {literaryGenre: Letteratura per ragazzi}}
        memoirs: {headings: [memorie, autobiografia, autobiografie], values: {literaryGenre: Autobiografia}}
    filmography:
      titles: ["Filmografia di *"]
      headings: [doppiaggio, prosa televisiva, "prosa televisiva *"]
      vague_headings: [filmografia, "filmografia *", cinema, film, televisione, programmi televisivi, videografia]
      skip_headings: [teatro, teatrali, radio, radiofonic*, video musicali, videoclip, pubblicità, spot, doppiatori,
        doppiatrici, colonne sonore, aiuto, assistente, fotografia, designer, scenograf*, costum*]
      skip_items: [interpretato da, interpretata da, impersonato da, videoclip, spot]
      columns:
        title: [titolo, titolo italiano, film, serie, programma, titolo originale]
        year: [anno, anni, data]
        role: [ruolo, personaggio]
        notes: [note, tipo]
      cases:
        films:
          headings: [cinema, film, lungometraggi, cortometraggi, mediometraggi, documentari, film tv]
          notes: [film, cortometraggio, documentario, film tv, film per la tv, film per la televisione]
        television:
          headings: [televisione, tv, serie, televisivi, televisiva, fiction, sceneggiati]
          notes: [tv, serie, miniserie, telefilm, sceneggiato, episodi, puntate, sitcom, soap opera, programma televisivo]
        cartoons: {headings: [animazione, cartoni animati, film d'animazione, serie animate]}
        anime: {headings: [anime]}
        games: {headings: [videogiochi], notes: [videogioco]}
        acting: {headings: [attore, attrice, interprete, ruoli, interpretazioni], notes: [attore, attrice, cameo]}
        voice: {headings: [doppiaggio, doppiatore, doppiatrice, voce], notes: [voce, doppiaggio]}
        directing: {headings: [regista, regia, regie]}
        producing: {headings: [produttore, produttrice, produzione], notes: [produttore, produttrice]}
        writing:
          headings: [sceneggiatore, sceneggiatrice, sceneggiatura, sceneggiature, soggetto, soggettista]
          notes: [sceneggiatore, sceneggiatrice, sceneggiatura]
        editing: {headings: [montatore, montatrice, montaggio]}
        music: {headings: [compositore, compositrice, musiche]}
    discography:
      titles: ["Discografia di *", "Discografia dei *", "Discografia degli *", "Discografia delle *"]
      headings: [discografia, "discografia *", album in studio]
      vague_headings: [album, singoli, incisioni]
      skip_headings: [partecipazioni, collaborazioni, apparizioni, ospite, video*, dvd, vhs, produzion*, produttore,
        tributi, cover, bootleg, tour, tracce, autore]
      columns:
        title: [titolo, singolo, brano, album]
        year: [anno, data, pubblicazione, data di pubblicazione]
        details: [dettagli]
        maker: [artista, interprete]
      cases:
        albums: {headings: [album, lp, ep, raccolte, 33 giri, cd, mixtape, dal vivo, live], notes: [column album]}
        singles: {headings: [singoli, singolo, 45 giri, 78 giri], notes: ["singolo)", column singolo]}
    awards:
      titles: ["Premi e riconoscimenti di *", "Riconoscimenti ottenuti da *"]
      headings: [premi, "premi *", riconoscimenti, "riconoscimenti *", "* e riconoscimenti", "* e premi", onorificenze]
      skip_headings: [intitolazioni, dediche, lauree]
      skip_items: [intitolat*, dedicat*, in suo onore, istituit*, giuria]
      columns:
        giver: [manifestazione, cerimonia]
        award: [premio, premi, riconoscimento]
        category: [categoria]
        maker: [destinatario, candidato]
        result: [risultato, esito]
    members:
      headings: [formazione, "formazione *", componenti, "* componenti", membri, "* membri", "componenti *", "membri *"]
      skip_headings: [turnisti, collaboratori, ospiti, dal vivo, live, tour, cronologia, timeline, supporto]
      columns:
        name: [nome, componente, membro]
      cases:
        current: {headings: [attuale, attuali]}
        former: {headings: [ex, passati, precedenti, passato]}
    alumni:
      headings: [ex allievi, ex alunni, ex studenti, allievi, alunni, studenti, laureati, alumni]
      skip_headings: [docenti, professori, associazion*, honoris causa]
      columns:
        name: [nome]

evaluation:
  words: {giusto: right, sì: right, si: right, vero: right, sbagliato: wrong, falso: wrong}
