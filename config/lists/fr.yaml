# French: the words of each list domain. docs/lists.md and common.yaml explain the keys.

lists:
  words:
    fillers: [sélective, sélection, partielle, principales, principaux, quelques, autres, choix, liste des, célèbres,
      notables]
    appendices: [notes, références, notes et références, sources, voir aussi, annexes, liens externes, articles connexes,
      lien externe, article connexe, liens internes, lien interne, source, "sources et *", "* et sources", "* et références",
      "références et *", "notes et *", pour approfondir, pour en savoir plus, liens]
    about: [sur @, sur * @, sur * * @, sur lui, sur elle, sur sa vie, sur son œuvre, sur l'auteur, autour de, à propos,
      critique*, dans la fiction, dans la culture, dans les arts, au cinéma et, représentations, évocations, inspiré*,
      adapté*, d'après, consacré*, culture populaire, adaptations, études, postérité, hommages, biographies]
    by: [de, par, "d'", "d’"]
    together: [avec, en collaboration]
    directed_by: [réalisé par, réalisée par, "réalisation :", "réal", film de]
    within: [in, dans]
    not_titles: [ibid, préface, postface, avant-propos, voir, liste des, liste de, tome, "tome #", vol]
    other_dates: [réédit*, rééd, réimpr*, traduction, traduit, traduite, trad, enregistré*, posthume, manuscrit, rédigé,
      inédit]
    deaths: [Décès en *]
    volumes: [vol, tome]
    conjunctions: [et]
    articles: [les, un, une]
    name_particles+: [dir, éd, des]
    ongoing: [depuis, présent, aujourd'hui]
    "yes": [oui]
    awards: [prix, médaille, ordre, légion d'honneur, césar, oscar, palme, molière, victoire, award, awards]
    neutral: [de, du, des, d, la, le, les, l, en, à, au, comme, tant, que, qu, liste, rôles, rôle, carrière, pour, principal, solo,
      année, années,
      complète, détaillée, long, longs, court, courts, moyens, également, aussi, co, exécutif, délégué, associé, non, crédité,
      créditée, "#*"]
    sources: [bibliographie, références, sources, webographie, liens externes, ouvrages généraux]
    no_names: [total, totaux, vacant, vacance, titre français inconnu, titre inconnu, inconnu, inconnue, aucun, aucune, autres, divers, oui, "non", source, sources, moyenne,
      non disputé, annulé, ensemble]
    name_columns: [nom, titre, joueur, identité, nom français, titre français, édifice, monument, lauréat, espèce]
    ranks: [général, colonel, lieutenant, capitaine, commandant, amiral, maréchal, major, sir, dr, docteur, professeur, abbé,
      mgr, "m", mme, oberleutnant, kapitänleutnant, korvettenkapitän]
    not_people: [orchestre, chœur, chœurs, ensemble, quatuor, studio, studios, records, productions, famille, université]
    before_characters: [":", dans le rôle de, "rôle :"]
    played_by: [interprété par, interprétée par, joué par, jouée par, doublé par, doublée par]
    common_awards: [prix, médaille, ordre, award, awards, grand, or, argent, bronze, premier, deuxième, spécial, jury, public,
      honneur, critique, interprétation, masculine, féminine, national]
    categories: [meilleur, meilleure, meilleurs, meilleures, best]
    won_for: [pour, avec, au, aux, lors, dans]
    won: [lauréat, lauréate, récompenses, remporté]
    not_won: [nomination, nominations, nommé, nommée, nommés, nominé*, finaliste, sélection*, proposé*, en compétition, retenu]
  domains:
    bibliography:
      titles: ["Bibliographie de *", "Liste des œuvres de *"]
      headings: [publications, "publications *", ouvrages, "ouvrages *", livres, écrits, romans, œuvre littéraire]
      vague_headings: [œuvres, œuvre, "œuvres *", oeuvres, travaux]
      unusual_classes: [Artist, Architect, MovieDirector, Person] # a French "Bibliographie" is mostly one of sources
      doubtful_headings: [bibliographie, "bibliographie *", éditions]
      other_roles: ["(dir", "dir)", "dir.)", "(éd", "(préface", "(traduction", "(traducteur", "(illustrat*", "préface)", "(direction",
        textes de, texte de, livret de, paroles de]
      undated_headings: [traduit*, traduction*, en français, française, françaises, éditions, réédition*, complètes,
        posthume*]
      skip_headings: [traductions, traducteur, illustrat*, éditeur, musique, musical*, tableaux, sculptures, préfaces,
        photographies, citations, direction, peintures, musicales, expositions, entretiens, albums, revues, éditions de textes,
        contributions, enluminures, portraits, émissions]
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
      headings: [doublage, voxographie]
      heading_words: [filmographie, cinéma, télévision, films, téléfilms]
      mixed_headings: [théâtre, radio]
      unclear_headings: ["* et le cinéma", "*bandes originales*", "*chansons*",
        comme *, en tant qu*]
      skip_lead_ins: [doublé, doublée, doublés, voix française*, voix francophone*, voix régulière, version française,
        versions françaises, prête sa voix à @]
      other_roles: [assistant réalisateur, assistante réalisatrice, assistant-réalisateur, assistant, assistante,
        directeur de la photographie, photographie, chef opérateur, cadreur, décors, décorateur, costumes, cascade*,
        conseiller, superviseur, supervision, animateur, intervalliste, directeur artistique, seconde équipe, chorégraph*, scènes coupées,
        coupé au montage, effets spéciaux, directeur de production,
        produit par, écrit par, scénario de, musique de, sur un scénario]
      vague_headings: [filmographie, "filmographie *", cinéma, télévision]
      skip_headings: [théâtre, radio, livres, audio*, clips, publicité*, assistant*, voix françaises, voix francophones,
        box-office, biopic*, projets, inachevé*, non réalisé*]
      skip_items: [interprété par, interprétée par, incarné par, joué par]
      qualifiers: [film, téléfilm, métrage, documentaire, série, mini-série, feuilleton, émission, télévision, anime, manga,
        animation, jeu, épisode]
      columns:
        title: [titre, titres, titre français, titre vf, titre francophone, titre du film, film, films, titre original,
          titre vo, série, émission]
        year: [année, années, date, sortie]
        role: [rôle, rôles, personnage]
        notes: [notes, note, remarques, commentaires]
      cases:
        films: {headings: [cinéma, films, documentaires, métrage, métrages, téléfilm, téléfilms], notes: [téléfilm, court métrage, court-métrage, film]}
        television: {headings: [télévision, séries, série, émissions, feuilletons], notes: [série, feuilleton, mini-série, épisode, épisodes, saison]}
        games: {headings: [jeux vidéo]}
        acting:
          headings: [acteur, actrice, interprète, comédien, comédienne, interprétation, apparitions]
          notes: [acteur, actrice, lui-même, elle-même, caméo, apparition]
          fields: [acteur]
        voice: {headings: [doublage, voxographie, voix], notes: [voix, doublage]}
        directing:
          headings: [réalisateur, réalisatrice, réalisation, réalisations]
          notes: [réalisateur, réalisatrice, réalisation, coréalis*, co-réalis*]
          fields: [réalisation]
        producing: {headings: [producteur, productrice, production], notes: [producteur, productrice, coproduct*, production]}
        writing:
          headings: [scénariste, scénario, scénarios, dialoguiste]
          notes: [scénariste, scénario, coscénariste, dialogues, dialoguiste]
          fields: [scénario]
        editing: {headings: [monteur, monteuse, montage], notes: [monteur, monteuse, montage]}
        music: {headings: [compositeur, compositrice, musique, musiques], notes: [compositeur, musique], fields: [musique]}
    discography:
      titles: ["Discographie de *", "Discographie des *", "Discographie d'*"]
      headings: [discographie, "discographie *"]
      skip_headings: [participations, collaborations, apparitions, vidéo*, dvd, clips, production*, reprises, face a, face b,
        compositions, arrangements, sideman, produit*, extraits, solos, projets, archives, presse,
        représentation]
      skip_items: [réalisation, réalisateur, arrangements, participation]
      unclear_headings: [avec *, "* avec *", "*collaboration*", "*compositeur", "*invité*", divers, autres, collectifs,
        "bande* originale*"]
      unclear_columns: [piste, pistes, leader]
      qualifiers: [album, ep, single, chanson, compilation, bande originale, soundtrack, mixtape, coffret]
      columns: {title: [titre, single, chanson, album], year: [année], details: [détails]}
      cases:
        albums: {headings: [album, albums, ep, compilations, 33 tours]}
        singles: {headings: [singles, single, 45 tours]}
        songs: {headings: [titres, chansons]}
    awards:
      headings: [distinctions, "distinctions *", récompenses, "récompenses *", prix, "prix et *", décorations]
      skip_headings: [hommages, éponym*]
      skip_items: [porte son nom, en son honneur, membre du jury, président du jury]
      columns:
        giver: [cérémonie, festival, cérémonie ou récompense, organisation]
        award: [prix, récompense, distinction]
        category: [catégorie]
        result: [résultat, résultats]
    members:
      headings: [membres, "membres *", "* membres", composition du groupe]
      skip_headings: [tournée, live, session, chronologie, invités, "d'origine", fondateurs, originaux, additionnels]
      skip_items: [tournée, manager, attaché de presse, producteur]
      columns: {name: [nom]}
      cases:
        current: {headings: [actuels, actuelle]}
        former: {headings: [anciens, passés]}
    alumni:
      headings: [anciens élèves, "anciens élèves *", anciens étudiants, élèves, étudiants]
      skip_headings: [professeurs, enseignants, association*]
      columns: {name: [nom]}
    cast:
      headings: [distribution, "distribution *", acteurs, "acteurs *", voix originales, interprètes, casting]
      skip_headings: [voix françaises, voix québécoises, doublage*, version française, scènes coupées]
      skip_items: [scènes coupées, coupé au montage]
      columns: {name: [acteur, acteurs, actrice, interprète, voix originale]}
      cases:
        voice: {headings: [voix], notes: ["(voix)", voix de, column voix*]}
    tracks:
      headings: [liste des titres, titres, pistes, chansons, "titres de l'album", morceaux, "pistes *", "formats et *"]
      skip_headings: [dvd, vidéo*, crédits, samples]
      columns: {name: [titre, chanson, titres]}
    personnel:
      headings: [musiciens, "musiciens *", interprètes, crédits, personnel, équipe de production, production,
        équipe technique, fiche technique]
      columns: {name: [nom]}
      cases:
        performing:
          headings: [musiciens, interprètes]
          notes: [chant, voix, chœur*, guitare*, basse, batterie, percussion*, piano, clavier*, orgue, synthé*, saxophone*,
            trompette*, trombone*, violon*, flûte, clarinette, harmonica, contrebasse, tambourin]
        producing: {notes: [producteur, producteurs, production]}
        writing: {notes: [auteur, auteurs, compositeur, paroles, composition, écriture]}
        engineering: {notes: [ingénieur*, ingénierie, mixage, mastering, prise de son]}
        artwork: {notes: [pochette, artwork, photographie*, design, illustration*]}
      other_roles: [assistant de production, production vocale]
    crew:
      headings: [fiche technique, équipe technique]
      other_roles: [assistant*, "assistant* *", "assistant*-*", "assistant* à la *", "* assistant*", montage son*,
        musique additionnelle, seconde équipe, "réalisation * seconde", supervision *, direction *, société *,
        sociétés *, "société* de production", "directeur* de production", photographe de plateau]
      skip_items: [assistant*, société, sociétés, seconde équipe, plateau, pays, budget, supervision, son, effets,
        conseill*, consultant*, administrat*, direct* de production, direct* de la production]
      cases:
        directing: {notes: [réalisation, réalisateur, réalisateurs, réalisatrice]}
        writing: {notes: [scénario, scénariste, scénaristes, dialogues, adaptation]}
        producing: {notes: [producteur, producteurs, productrice, production]}
        music: {notes: [musique, compositeur]}
        editing: {notes: [montage, monteur]}
        filming: {notes: [photographie, image, images, chef opérateur]}
        costumes: {notes: [costumes]}
        sets: {notes: [décors]}
    residents:
      titles: ["Liste de personnalités liées à *"]
      headings: [personnalités, "personnalités *", "* personnalités", natifs*, personnages, personnages liés *]
      skip_headings: [fiction*, familles]
      columns: {name: [nom]}
      cases:
        born: {headings: [nés à, nées à, natifs, natives, naissances]}
    twins:
      headings: [jumelage, jumelages, "jumelages *", "jumelage *", villes jumelées, villes jumelles]
      lead_ins: [jumelée avec, jumelé avec]
      skip_headings: [réseau*, homonymes, amitié, coopération*]
      skip_lead_ins: [amitié, coopération]
      skip_items: [amitié, coopération, partenariat, projet, avec]
      columns: {name: [ville, commune]}
    squads:
      headings: [effectif, "effectif *", joueurs, "joueurs *", "* joueurs", joueuses, "joueuses *"]
      skip_headings: [encadrement, staff, entraîneurs, entraineurs, dirigeants, présidents, kiné*, médecin*,
        repêch*, ronde]
      columns: {name: [joueur, nom, joueurs, joueuse]}
    offices:
      headings: [maires, "maires *", entraîneurs, sélectionneurs, présidents, commandants, chefs de corps, recteurs]
      skip_headings: [adjoints, vice*]
      any_column: true
      columns: {name: [nom, identité, entraîneur, sélectionneur, président, maire]}
      cases:
        mayor: {headings: [maires]}
        manager: {headings: [entraîneurs, sélectionneurs]}
        president: {headings: [présidents]}
        commander: {headings: [commandants, chefs de corps]}
        head: {headings: [recteurs]}
    species:
      whole_page: true
      skip_headings: [synonym*, anciennes, obsolètes]
      skip_lead_ins: [synonym*, anciennement]
    episodes:
      titles: ["Liste des épisodes de *", "Liste des épisodes d'*"]
      headings: [épisodes, "épisodes *"]
      skip_headings: ["épisode #", "épisode ##"]
      columns: {name: [titre français, titre, titre original]}
    listed: null # too often wrong on French pages
    sections:
      list_headings: ["liste de *", "liste des *", "liste d'*"]
      skip_headings: [légende, statistiques, records, notes]
