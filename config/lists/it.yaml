# Italian: what kind of thing a page is about, and what its lists hold.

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
