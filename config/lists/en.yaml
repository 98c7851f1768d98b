# English: the words of each list domain. docs/lists.md and common.yaml explain the keys.

lists:
  words:
    fillers: [selected, select, selection of, a selection, partial, complete, major, main, principal, notable, chief,
      key, important, list of, some, other, additional, abridged, representative, chronological, his, her, the, known]
    appendices: [references, notes, footnotes, citations, sources, "* sources", works cited, cited works, see also,
      external links, further reading, "references and *", "notes and *", "sources and *", "* and references",
      "* and further reading", "further reading and *", literature, secondary *, translations, reference,
      source, external link, links, literature cited, "external *", related pages, related articles, related topics]
    about: [about @, about * @, about * * @, about him, about her, works about, books about, writings about,
      films about, on @, on * @, popular culture, in culture, in art, in the arts, later arts, in fiction, in literature, legacy, depiction*, portrayal*,
      tribute*, secondary, biographies, biographical, critical studies, scholarship, festschrift*, dedicated, inspired,
      adaptation*, based on, influence, reception, in honor, in honour, by others, cultural references, named]
    by: [by]
    together: [with, co-author*, coauthor*]
    directed_by: [directed by, dir, film by]
    within: [in]
    not_titles: [ibid, et al, op. cit, see, see also, tba, tbd, n/a, untitled, untitled *, non-album*, various, unknown,
      also, edited, translated, reprinted, vol, volume, "vol. #", "volume #", part, note, including, includes, for a, with,
      english translation, translation by, list of, the list of, a list of]
    other_dates: [reissue*, re-issue*, re-release*, rerelease*, remastered]
    volumes: [vol, volume, book]
    conjunctions: [and, or]
    articles: [the, an, "on"]
    name_particles+: [ed, eds, editor, editors, trans, tr, transl]
    ongoing: [present, current, since, today]
    "yes": ["yes", "yes *", executive, co-*, uncredited]
    awards: [award, awards, prize, prizes, medal, trophy, order of, legion of hono*, hall of fame, honors, honours,
      fellowship, grammy, oscar, emmy, golden globe, cross, preis, prix, premio, premios]
    neutral: [work, works, credits, roles, role, appearances, career, performances, list, listing, of, in, as, the, a, "on",
      full, recent, early, later, solo, original, current, former, past, famous, noted, prominent, distinguished, well,
      official, guest, lead, supporting, various, feature, short, also, co, executive, associate, uncredited, "#*"]
    sources: [bibliography, references, sources, further reading, literature cited, works cited, external links]
    no_names: [total, totals, career, career total, career totals, overall, vacant, unknown, none, n/a, tba, tbd, other,
      others, various, "yes", "no", not held, cancelled, no award, source, sources, notes, note, average, bye, untitled]
    name_columns: [name, title, player, species, scientific name, common name, english name, full name,
      member, winner, recipient, station, song, film, album, ship, building, site name, driver, athlete]
    ranks: [general, major, brigadier, lieutenant, colonel, captain, commander, admiral, rear, vice, air, marshal, chief,
      field, commodore, sergeant, gen, maj, brig, lt, col, capt, cdr, adm, sgt, ltg, mg, bg, ltc, sir, dame, dr, professor,
      prof, rev, reverend, the, right, rt, hon, honourable, mr, mrs, ms, fr, father, master, paymaster, surgeon,
      assistant, ltcol, majgen, hauptmann, oberst, oberstleutnant, bishop, judge, senator, justice]
    not_people: [orchestra, choir, band, ensemble, quartet, singers, strings, horns, chorus, studio, studios, records,
      inc, ltd, design, productions, university, college, school, company, music, all, various, uefa, fifa, coordinator]
    before_characters: [as, role of, playing, "role:"]
    played_by: [played by, portrayed by, voiced by, voice by, performed by]
    common_awards: [award, awards, prize, prizes, medal, trophy, honors, honours, hall of fame, fellowship, gold, silver,
      bronze, special, jury, grand, first, second, third, lifetime, achievement, audience, merit, honorary, national,
      service, distinguished, annual, order, cross, prix, international, human rights, peace, humanitarian, leadership,
      excellence, legend, legendary]
    categories: [best, second best, outstanding, favorite, favourite, worst, most popular, most valuable, most promising]
    won_for: [for, with, at the, from, "on"]
    won: [won, win, wins, winner, winners, honored, honoured, honoree, inducted, awarded, recipient, received, accepted,
      earned, given, granted]
    not_won: [nominat*, nominee*, nom, shortlist*, longlist*, finalist, runner-up, pending, lost, declined, refused,
      rescinded, revoked]
  domains:
    bibliography:
      skip_items: ["(#### film)", "(tv series)", character design*]
      titles: ["* bibliography", "Bibliography of *", "List of works by *", "List of books by *", "Works by *"]
      headings: [publications, "* publications", "publications *", writings, "* writings", "writings *", books,
        "books *", "* books", written work*, published work*, literary work*, philosophical work*, scientific work*,
        articles, essays, novels, papers, monographs, memoirs, poetry collections,
        "* and books", "bibliography of * work*"]
      heading_words: [books, novels, publications, writings, poetry, poems, fiction, non-fiction, short stories, plays]
      vague_headings: [works, work, "* works", "works *", oeuvre]
      doubtful_headings: [bibliography, "bibliography *", "* bibliography", editions, "* editions",
        "* translations", "editions and *", "texts and *"]
      skip_headings: [spuri*, doubtful, dubious, falsely, pseudo, pseudepigraph*, misattributed, attributed, ascribed, as editor, edited,
        as translator, translations by, translator, interview*, studies, reviews of, commentaries on @, sources, cited,
        reference, musical, compositions, audio*, lectures online, paintings, sculptures, buildings, architectur*,
        exhibitions, video*, public works, as illustrator, editor, illustrat*, forewords, introductions, prefaces, orchestral, chamber, piano, operas, choral, online, archiv*]
      other_roles: ["(editor)", "(ed)", "(ed.)", "(eds)", "(eds.)", "(editors)", as editor, co-editor, co-edited, "editor)",
        "(editor", "(edited", "(ed", "(eds", "translator)", "(translator", as translator, "illustrator)", as illustrator,
        "(contributor", "(foreword)", "(introduction)", "(preface)"]
      columns:
        title: [title, original title, book, work, name, novel, writing, english title, transliterated title]
        year: [year, first published, published, publication date, date, year published, year of publication]
        details: [details, publisher, first edition details, publication]
      cases:
        books: {headings: [books, monographs]}
        novels: {headings: [novels, novel, novellas], values: {literaryGenre: Novel}}
        articles: {headings: [articles, papers]}
        plays: {headings: [plays, drama, dramas], values: {literaryGenre: Drama}}
        stories: {headings: [short stories, short fiction, short story, stories], values: {literaryGenre: Short story}}
        poetry: {headings: [poetry, poems, verse], values: {literaryGenre: Poetry}}
        essays: {headings: [essays, essay], values: {literaryGenre: Essay}}
        non-fiction: {headings: [non-fiction, nonfiction, non-fiction books], values: {literaryGenre: Non-fiction}}
        children: {headings: [children's books, for children, children's], values: {literaryGenre: Children's literature}}
        memoirs: {headings: [memoirs, memoir, autobiography, autobiographies], values: {literaryGenre: Autobiography}}
    filmography:
      unclear_headings: [as *, "other *roles", musician, soloist, narrator, subject, "*featuring *", miscellaneous]
      titles: ["* filmography", "* videography", "* on screen and stage", "List of * performances",
        "List of films directed by *"]
      headings: [acting, acting credits, acting roles, film roles, television roles, "film * appearances",
        "television * appearances", film appearances, television appearances, tv appearances, film credits,
        screen credits, voice roles, voice acting, movie appearances]
      vague_headings: [filmography, "filmography *", "* filmography", videography, film, films, movies, television,
        film and television, tv and film, television and film, film and tv, films and television, "film, television*"]
      heading_words: [filmography, film, films, movie, movies, television, tv, screen, cinema, anime]
      mixed_headings: [theatre, theater, stage, radio, discography, videography]
      unclear_columns: [song, songs, singer, singers, co-singer, co-singers, lyrics, lyricist]
      other_roles: [assistant director, assistant, second unit*, second unit director, art director, casting director,
        music director, musical director, director of photography, cinematographer, cinematography, camera*, stunt*,
        designer, design, animator, animation director, consultant, advisor, adviser, thanks, choreograph*, crew,
        effects, make-up, makeup, storyboard*, supervisor, supervising, sound design*, sound edit*, sound mix*, sound record*, production manager, story editor,
        script editor, soundtrack, playback singer, lyricist, novel, dedicat*, deleted, scenes cut, unaired,
        produced by, written by, story by, music by, composed by, edited by, screenplay by, hosted by]
      skip_headings: [music video*, video clips, commercial*, advert*, theatre, theater, stage, broadway, radio,
        podcast*, audio*, soundtrack*, songs, as lead artist, as featured artist, guest appearances in music,
        theme park*, unrealized, unproduced, cameo appearances in music, cinematograph*, designer, stunt*, assistant,
        crew, department, playback, nominations, broadcasting]
      skip_items: [portrayed by, played by, music video, commercial, based on his, based on her]
      qualifiers: [film, films, movie, short, serial, documentary, tv, television, series, miniseries, show, programme,
        program, sitcom, telenovela, soap opera, special, episode, season, anime, ova, manga, cartoon, video, game, us, u.s, uk]
      columns:
        title: [title, film title, english title, film, movie, show, series, program, programme, television show,
          film/show, film/television, film/series, tv show, game, video game, name, production, project, work]
        year: [year, years, date, release date, release, released, air date]
        role: [role, roles, character, voice role, part, credit, credited as]
        notes: [notes, note, other notes, type, comments, additional notes, medium, format, episodes, episode]
      cases:
        films:
          headings: [film, films, movie, movies, cinema, features, documentary, documentaries, shorts, short subject*, television films, tv films]
          notes: [film, movie, short, documentary, tv movie, tv movies, tv film, television film, television movie]
        television:
          headings: [television, tv, series, shows, web, soap opera*, telenovela*]
          notes: [tv, television, series, miniseries, episode, episodes, season, seasons, sitcom, tv show, main cast,
            recurring, aired, guest star, documentary series, reality, column show, column series, column program*]
        cartoons: {headings: [cartoons, animation]}
        anime: {headings: [anime, anime roles]}
        games: {headings: [video game, video games, games], notes: [video game, column game]}
        acting:
          headings: [actor, actress, acting, starred, performer, himself, herself, roles, appeared, as host]
          notes: [actor, actress, himself, herself, themselves, self, cameo, host, judge, contestant,
            judge/producer, presenter, guest, starring, starred, acted]
          fields: [starring]
        voice:
          headings: [voice, voice actor, voice acting, voiceover, anime roles, dubbing]
          notes: [voice, voices, voicing, voice role, voice actor]
          fields: [voices]
        directing:
          headings: [director, directed, directing, directorial]
          notes: [director, directed, directorial, as director]
          fields: [director]
        producing:
          headings: [producer, produced, producing]
          notes: [producer, produced, as producer, as executive producer]
          fields: [producer]
        writing:
          headings: [writer, screenwriter, screenplay, screenplays, writing, written]
          notes: [writer, screenwriter, screenplay, wrote, as writer, story]
          fields: [writer, screenplay]
        editing: {headings: [editor, editing], notes: [editor, as editor], fields: [editing]}
        music: {headings: [composer, scores, film scores], notes: [composer, as composer], fields: [music]}
    discography:
      titles: ["* albums discography", "* singles discography", "* discography", "Discography of *"]
      headings: [discography, "* discography", "discography *", studio albums, solo albums, mixtapes]
      vague_headings: [albums, singles, recordings, releases]
      skip_headings: [guest*, featur*, appear*, production*, produc*, songwrit*, writing, credits, video*, dvd*, vhs,
        charted songs, certified songs, other songs, sideman, session*, tribute*, covers, contributions, tours,
        unreleased, track listing, tracklist, side a, side b, side one, side two, compositions,
        bootleg*, solo projects, side projects, remixes, cancelled, shelved]
      unclear_headings: ["*collaboration", "*collaborations", with, with others, with artists, "*various artists*",
        "with *orchestra*", "*composer", "*installations", "*soundtracks"]
      unclear_columns: [track, contribution]
      skip_items: [unreleased, shelved, cancelled, lyrics, as a composer, as composer, as producer]
      qualifiers: [album, ep, single, song, mixtape, soundtrack, compilation, box set, demo, instrumental, composition]
      columns:
        title: [song, title, song title, album title, single, a-side, titles, album, album name, ep, mixtape, name,
          album details, album information, ep details, mixtape details, album and details, information]
        year: [year, release date, released, date, date of release, release, year released]
        details: [details, release details]
        maker: [artist, artists, performer, main artist]
      cases:
        albums: {headings: [album, albums, lp, lps, ep, eps, extended play*, mixtape*, compilation*], notes: [column album]}
        singles: {headings: [single, singles], notes: ["single)", column single, column song, column a-side]}
        songs: {notes: [column song]}
    awards:
      titles: ["List of awards and nominations received by *", "List of awards received by *",
        "List of awards and honors received by *", "List of awards and honours received by *"]
      headings: [awards, "awards *", "awards, *", "* awards", "* awards and *", honours, honors, "hono*rs and *",
        "hono*rs, *", "* and hono*rs", accolades, "accolades and *", "* and accolades", prizes, "prizes and *",
        recognition, "recognition and *", distinctions]
      skip_headings: [named, eponym*, honorary degrees, honorary doctorates, rankings, lists, listicles]
      skip_items: [named after, named in, named for, in his hono*, in her hono*, his name, her name, established,
        created, presented the, judge, jury, on behalf of, withdrawn, returned,
        finished, voting, times for, all-star game]
      columns:
        giver: [association, award ceremony, ceremony, organization, organisation, event, award show, festival]
        award: [award, awards, prize, honour, honor, decoration, award name]
        category: [category, categories, nomination]
        maker: [recipient, recipients, nominee, nominees, nominee / work, nominee/work, nominated work, work]
        result: [result, outcome, results, status, win/nominations]
    members:
      titles: ["List of * band members", "List of * members"]
      headings: [members, "* members", personnel, "band personnel", line-up, lineup, "members *", "* line-up", "* lineup"]
      skip_headings: [touring, tour, live, session, guest*, additional, timeline, line-ups, lineups, support*, backing,
        substitute*, fill-in, collaborat*, contribut*, affiliat*, associate*, auxiliary, unofficial, crew, original, founding, final]
      skip_items: [touring, session]
      columns:
        name: [name, member, members]
      cases:
        current: {headings: [current, present]}
        former: {headings: [former, past, previous, ex, deceased]}
    alumni:
      titles: ["List of * alumni", "List of alumni of *"]
      headings: [alumni, alumnae, "* alumni", "alumni *", former pupils, former students, graduates, old boys]
      mixed_titles: ["List of * people"]
      lead_ins: [alumni include*, graduates include*, former pupils include*, former students include*]
      skip_headings: [faculty, staff, teachers, association*, fictional, honorary, organi*, relations, awards, professors,
        presidents, chancellors, academics and alumni, coaches, people, companies, founded, started]
      skip_lead_ins: [faculty, staff, professors, teachers]
      columns:
        name: [name, alumnus, alumni, alumna]
    cast:
      headings: [cast, "* cast", "cast *", "cast, *", starring, guest stars, actors, voice actors, voices]
      skip_headings: [crew, production, dub*, original choice*, deleted, stage, musical, broadway]
      skip_items: [deleted, scenes cut, was cut, director, producer, writer]
      columns:
        name: [actor, actress, actor/actress, actors, cast member, cast, portrayed by, played by, portrayer, performer,
          voice actor, voiced by, voice]
      cases:
        voice: {headings: [voice, voices], notes: ["(voice*", voice of, voiced, voices, column voice*]}
    tracks:
      headings: [track listing*, "track listing* *", tracklist*, track list, tracks, "* track listing*", songs, soundtrack]
      skip_headings: [dvd, video*, personnel, credits, notes, sample*, outtakes, unreleased, b-sides, charts, leftover*]
      columns:
        name: [title, song, song title, track title, name, track]
    personnel:
      headings: [personnel, credits, "* personnel", "credits and *", "personnel *", musicians, "* credits", production]
      skip_headings: [location*, studio*, sample*, video, recording]
      columns:
        name: [name]
      cases:
        performing:
          headings: [musicians, performers, vocals, vocalists]
          notes: [vocal*, guitar*, bass, drums, drum, percussion, piano, keyboard*, organ, synth*, saxophone*, sax, trumpet*,
            trombone*, violin*, viola, cello, flute, clarinet, harmonica, banjo, mandolin, fiddle, horn, harp, accordion,
            turntables, tambourine, oboe, tuba, flugelhorn, rap, singer, performer, choir, conductor]
        producing: {notes: [producer, producers, production]}
        writing: {notes: [songwriter, songwriting, writer, composer, lyrics, lyricist, writing]}
        engineering: {notes: [engineer*, mixing, mastering, mixer]}
        artwork: {notes: [artwork, art direction, art director, cover art, cover design, design, photography, illustration*]}
      other_roles: [production assistant, production coordinat*, production manage*, vocal produc*, vocal arrange*,
        vocal engineer*, vocal consult*, vocal coach*, vocal record*, vocal edit*, drum tech*, guitar tech*, bass tech*, horn arrange*, sound design,
        drum programming, drum editing, assistant producer, production assistance]
    places:
      headings: [communities, "* communities", towns, villages, cities, "cities and *", "cities, *", "towns and *",
        "villages and *", largest cities, municipalities, neighborhoods, neighbourhoods, districts, townships,
        boroughs, localities, settlements, hamlets, wards, census-designated places, administrative divisions,
        administrative subdivisions, subdivisions, barangays, counties, frazioni]
      skip_headings: [adjacent, nearby, neighboring, neighbouring, surrounding, twin*, sister, school*,
        electoral, congressional, ethnic, religious, metropolitan, suburbs, former, partner*]
      skip_lead_ins: [adjacent, nearby, neighboring, neighbouring, surrounding, border*, near, twin*, sister]
    landmarks:
      headings: [places of interest, points of interest, landmarks, attractions, tourist attractions, sights, museums,
        parks, schools, "* schools", colleges and universities, universities, universities and colleges, churches,
        hospitals, airports, buildings, historic sites, protected areas, national protected areas, state parks]
      skip_headings: [nearby, surrounding, outside, events, festivals, corporate, companies, employers, shopping]
      skip_lead_ins: [nearby, surrounding, outside, neighboring, neighbouring, contains]
      skip_items: [nearby, adjacent, neighboring, neighbouring, miles, orchestra, festival, annual, store, stores]
      columns: {name: [name, school, school name, institute, institution, university, church, church name, museum, park]}
    operators:
      headings: [operators, "* operators", "operators *"]
      skip_headings: [potential, possible, future, cancelled, orders]
      skip_items: [on order, cancelled, ordered]
      columns: {name: [operator, airline]}
    teams:
      headings: [members, "* members", member schools, member institutions, membership, teams, "* teams", clubs,
        "* clubs", "clubs *"]
      skip_headings: [future, timeline, board, staff, hall of fame, all-time, proposed]
      columns: {name: [team, club, institution, school, member, franchise]}
    residents:
      titles: ["List of people from *"]
      headings: [people, residents, natives, "* residents", "* natives", "natives and *", "residents and *", personalities,
        "people from *", "people born in *", "people associated with *", famous people, famous citizens, citizens,
        inhabitants, famous inhabitants, sons and daughters*, persons]
      skip_headings: [fictional, bands, groups, ethnic*, language*, religion*, demograph*]
      columns:
        name: [name]
      cases:
        born: {headings: [born in]}
    twins:
      headings: [twin towns*, twin cities*, sister cities*, sister city, "* sister cities", twinning*, town twinning,
        twin town, sister towns, partner cities]
      lead_ins: [twinned with, sister cities, twin towns]
      skip_headings: [friendship, cooperation, co-operation]
      columns:
        name: [city, town, sister city, twin town, municipality]
    squads:
      headings: [squad, "* squad", roster, "* roster", players, "* players", "players *", squads, first team, recent call*]
      skip_headings: [staff, coach*, manage*, opposi*, draft*, officials, owners, broadcast*, contributors]
      columns:
        name: [player, name, player name]
    offices:
      headings: [mayors, "* mayors", "mayors *", managers, "* managers", managerial history, manager history, head coaches,
        coaches, coaching history, presidents, "* presidents", "presidents of *", commanders, "* commanders",
        commanding officers, headmasters, principals, headteachers, head teachers, rectors]
      skip_headings: [vice, deputy, assistant, general managers, staff, alumni, united states, student*, honorary]
      any_column: true
      columns:
        name: [name, mayor, manager, coach, head coach, president, commander, principal]
      cases:
        mayor: {headings: [mayors]}
        manager: {headings: [managers, managerial, manager, coaches, coaching]}
        president: {headings: [presidents]}
        commander: {headings: [commanders, commanding officers]}
        head: {headings: [headmasters, principals, headteachers, head teachers, rectors]}
    species:
      whole_page: true
      skip_headings: [synonym*, former*, misassign*, doubtful, excluded, moved, dubi*, invalid, cultivar*, nomina, previously, reassigned]
      skip_lead_ins: [formerly, synonym*, moved, transferred, no longer]
    episodes:
      titles: ["List of * episodes"]
      headings: [episodes, episode list*, episode guide, episode summaries, "* episodes", "episodes *"]
      skip_headings: [dvd*, home *, ratings, overview, film, films, movie*, releases, cast, music, contributors,
        "episode #", "episode ##", "episodes #", cameos]
      columns:
        name: [title, episode title, episode name, english title, episode]
    listed:
      skip_headings: [key, legend, statistics, summary, records, timeline, totals]
    faculty:
      headings: [faculty, faculty members, former faculty, faculty and staff, staff, former staff, teachers, professors]
      skip_headings: [alumni, students, departments, honorary]
      skip_lead_ins: [alumni, students, graduates]
      columns: {name: [name]}
    sections:
      linked_only: true
      list_headings: ["list of *", "* list of *", "notable *", "famous *"]
      skip_headings: [key, legend, statistics, summary, records, totals, notes, dates, accidents, incidents, tornadoes, events,
        moments, quotes, quotations, features, facts, games, matches, achievements, performances, uses, decorations, awards]
