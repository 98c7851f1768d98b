# Italian: the words of each list domain. docs/lists.md and common.yaml explain the keys.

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
    volumes: [vol, volume, tomo]
    conjunctions: [e, ed]
    articles: [il, lo, gli, un, una]
    name_particles+: [a, cura, dei, degli, ed, tr, in]
    ongoing: [presente, oggi, attuale, dal]
    "yes": [sì, si]
    awards: [premio, premi, oscar, david, nastro, nastri, medaglia, ordine, coppa, leone, orso, palma, globo, ciak,
      targa, award, awards, prize, prix, golden globe, grammy]
    neutral: [di, del, della, dei, degli, delle, da, in, al, alla, per, come, il, lo, l, elenco, lista, ruoli, carriera,
      anche, non, accreditato, accreditata, esecutivo, "#*"]
    sources: [bibliografia, fonti, riferimenti, sitografia]
    no_names: [totale, totali, totale carriera, vacante, sconosciuto, nessuno, altri, sì, "no", non disputato, non assegnato]
    name_columns: [nome, titolo, giocatore]
    ranks: [generale, colonnello, tenente, capitano, maggiore, ammiraglio, sir, dott, prof, don, mons, avv, ing, "on", sen]
    not_people: [orchestra, coro, quartetto, studio, studios, records, famiglia, università]
    before_characters: [":", nel ruolo di, "ruolo:"]
    played_by: [interpretato da, interpretata da, doppiato da, doppiata da]
    common_awards: [premio, premi, medaglia, targa, coppa, ordine, award, awards, oro, argento, bronzo, speciale, giuria,
      critica, pubblico, carriera, primo, secondo, nazionale]
    categories: [miglior, migliore, migliori, best]
    won_for: [per, con, al, alla, ai]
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
      unclear_headings: [come *]
      titles: ["Filmografia di *"]
      headings: [doppiaggio, prosa televisiva, "prosa televisiva *"]
      vague_headings: [filmografia, "filmografia *", cinema, film, televisione, programmi televisivi, videografia]
      heading_words: [filmografia, cinema, film, televisione]
      mixed_headings: [teatro, radio]
      skip_lead_ins: [doppiato da, doppiata da, è stato doppiato, è stata doppiata]
      other_roles: [aiuto regista, aiuto regia, assistente alla regia, assistente, direttore della fotografia, fotografia,
        scenograf*, costum*, supervisione, scene tagliate]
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
        acting: {headings: [attore, attrice, interprete, ruoli, interpretazioni], notes: [attore, attrice, cameo], fields: [attori]}
        voice: {headings: [doppiaggio, doppiatore, doppiatrice, voce], notes: [voce, doppiaggio]}
        directing: {headings: [regista, regia, regie], notes: [regista, co-regia, coregia], fields: [regista]}
        producing: {headings: [produttore, produttrice, produzione], notes: [produttore, produttrice]}
        writing:
          headings: [sceneggiatore, sceneggiatrice, sceneggiatura, sceneggiature, soggetto, soggettista]
          notes: [sceneggiatore, sceneggiatrice, sceneggiatura]
          fields: [sceneggiatore]
        editing: {headings: [montatore, montatrice, montaggio], fields: [montatore]}
        music: {headings: [compositore, compositrice, musiche], fields: [musicista]}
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
    cast:
      headings: [cast, interpreti, "interpreti e *", "* e interpreti", attori]
      skip_headings: [doppiaggio, doppiatori, tecnico]
      columns: {name: [attore, interprete, attori, interpreti]}
    tracks:
      headings: [tracce, "tracce *", lista tracce, tracklist, brani, track list]
      skip_headings: [dvd, video*]
      columns: {name: [titolo, brano]}
    personnel:
      headings: [formazione, musicisti, crediti, produzione, personale]
      columns: {name: [nome]}
      cases:
        performing:
          headings: [musicisti]
          notes: [voce, voci, cori, chitarr*, basso, batteria, percussioni, pianoforte, piano, tastier*, organo, sintetizzator*,
            sassofono, sax, tromba, trombone, violin*, viola, violoncello, flauto, clarinetto, armonica, contrabbasso]
        producing: {notes: [produttore, produzione]}
        writing: {notes: [testi, autore, compositore]}
        engineering: {notes: [ingegnere del suono, ingegneria del suono, tecnico del suono, missaggio, mastering, fonico]}
        artwork: {notes: [copertina, grafica, artwork, fotografia]}
    places:
      headings: [frazioni, quartieri, località, comuni, suddivisioni amministrative]
      skip_headings: [confinanti, limitrofi, gemell*]
    landmarks:
      headings: [monumenti, "monumenti e luoghi d'interesse", musei, luoghi d'interesse, chiese, architetture *]
      skip_headings: [dintorni]
    operators:
      headings: [utilizzatori, operatori]
    residents:
      headings: ["persone legate *", "personalità legate *", personalità, personaggi, cittadini]
      columns: {name: [nome]}
      cases:
        born: {headings: [nati a, nate a]}
    twins:
      headings: [gemellaggi, gemellaggio, città gemellate, "gemellaggi *"]
      lead_ins: [gemellata con, gemellato con]
      skip_items: [amicizia]
      columns: {name: [città, comune]}
    squads:
      headings: [rosa, "rosa *", giocatori, "giocatori *", calciatori, roster, "roster *"]
      skip_headings: [staff, allenatori, dirigenti]
      columns: {name: [giocatore, calciatore, nome]}
    offices:
      headings: [sindaci, "sindaci *", allenatori, commissari tecnici, presidenti, comandanti, rettori]
      skip_headings: [vice*]
      any_column: true
      columns: {name: [nome, primo cittadino, sindaco, allenatore, presidente]}
      cases:
        mayor: {headings: [sindaci]}
        manager: {headings: [allenatori, commissari tecnici]}
        president: {headings: [presidenti]}
        commander: {headings: [comandanti]}
        head: {headings: [rettori]}
    species:
      whole_page: true
      skip_headings: [sinonim*, obsolet*]
      skip_lead_ins: [sinonim*]
    episodes:
      titles: ["Episodi di *"]
      headings: [episodi, "episodi *"]
      columns: {name: [titolo italiano, titolo, titolo originale]}
    listed:
      skip_headings: [legenda, statistiche, bibliografia]
    sections:
      list_headings: ["lista d*", "elenco d*"]
      skip_headings: [legenda, statistiche]
