# French: what kind of thing a page is about, and what its lists hold.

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
