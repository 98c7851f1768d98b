# English: what kind of thing a page is about, and what its lists hold.

facts:
  infoboxes:
    Person: [person, person/Wikidata, biography, academic, scholar, theologian, medical person, YouTube personality,
      Twitch streamer, social media personality, presenter, spy, noble, aviator, pageant titleholder]
    Writer: [writer, author, poet]
    Philosopher: [philosopher]
    Scientist: [scientist]
    Economist: [economist]
    Engineer: [engineer]
    Architect: [architect]
    Journalist: [journalist]
    Artist: [artist]
    Actor: [actor, actress]
    Comedian: [comedian]
    ComicsCreator: [comics creator]
    MusicalArtist: [musical artist, musician, singer, classical composer, composer]
    Politician: [officeholder, politician, president, prime minister, senator, governor, congressman, mayor]
    Royalty: [royalty, monarch]
    Cleric: [Christian leader, clergy, religious biography, Jewish leader]
    Saint: [saint]
    MilitaryPerson: [military person]
    Astronaut: [astronaut]
    Criminal: [criminal]
    Chef: [chef]
    Model: [model]
    Athlete: [sportsperson, athlete, martial artist, boxer, professional wrestler, swimmer, cyclist, golfer, gymnast,
      figure skater, racing driver, F1 driver, skier, rugby biography, rugby league biography, chess biography,
      chess player, ice hockey player, cricketer, NFL biography, NFL player, gridiron football person]
    SoccerPlayer: [football biography]
    BasketballPlayer: [basketball biography]
    BaseballPlayer: [baseball biography, MLB player]
    TennisPlayer: [tennis biography]
    FictionalCharacter: [character, comics character, soap character]
    Band: [band]
    Organisation: [organization, organisation, union]
    Company: [company, dot-com company, airline, brewery]
    Publisher: [publisher]
    RecordLabel: [record label]
    University: [university, college, residential college]
    School: [school, UK school, law school, secondary school]
    PoliticalParty: [political party]
    GovernmentAgency: [government agency]
    MilitaryUnit: [military unit]
    SportsTeam: [sports team, basketball club, cricket team, hockey team, NFL team, NHL team, MLB, rugby team]
    SoccerClub: [football club, national football team]
    SportsLeague: [sports league, football league]
    TelevisionStation: [television channel, television station, broadcast]
    RadioStation: [radio station]
    Book: [book, novel]
    WrittenWork: [short story]
    Poem: [poem]
    Play: [play]
    Comic: [comic book title, graphic novel]
    AcademicJournal: [journal]
    Magazine: [magazine]
    Newspaper: [newspaper]
    Film: [film, television film]
    TelevisionShow: [television]
    TelevisionEpisode: [television episode]
    TelevisionSeason: [television season]
    RadioProgram: [radio show]
    Album: [album]
    Single: [single]
    Song: [song]
    Musical: [musical]
    MusicalWork: [musical composition, opera]
    Artwork: [artwork, painting]
    Software: [software, OS]
    VideoGame: [video game, VG]
    ProgrammingLanguage: [programming language]
    Website: [website]
    Settlement: [settlement, city, town, UK place, French commune, German location, German place, Italian comune,
      Swiss town, Australian place, Russian inhabited locality]
    Country: [country, former country]
    AdministrativeRegion: [U.S. state, U.S. county, English county, political division, former subdivision]
    Island: [island, islands]
    River: [river]
    BodyOfWater: [body of water, lake]
    Mountain: [mountain]
    ProtectedArea: [protected area]
    Park: [park]
    HistoricPlace: [NRHP, historic site]
    Building: [building, church, religious building, venue, stadium]
    Museum: [museum]
    Lighthouse: [lighthouse]
    Bridge: [bridge]
    Road: [road, street]
    Station: [station]
    Airport: [airport]
    Planet: [planet]
    MilitaryConflict: [military conflict]
    Election: [election]
    Award: [award]
    MusicGenre: [music genre]
    Language: [language]
    EthnicGroup: [ethnic group]
    Disease: [medical condition, disease]
    Drug: [drug]
    ChemicalCompound: [Chembox]
    Species: [Taxobox, Speciesbox, Automatic taxobox]
    Food: [food]
    Ship: [ship, ship begin, ship career]
    Aircraft: [aircraft, aircraft begin]
    Automobile: [automobile]
    Weapon: [weapon]
  fields:
    Band: [background=group_or_band, background=classical_ensemble, current_members, past_members]
  categories:
    Person: ["#* births", "#* deaths", Living people, Year of birth *, Year of death *]
    Band: [Musical groups established in *, Musical groups from *, "* musical groups"]
    Film: ["#### films"]
    Book: ["#### books", "#### *novels", "#### non-fiction books"]
    Album: ["#### *albums", "#### EPs"]
    Single: ["#### singles"]
    Song: ["#### songs"]
    TelevisionShow: ["#### * television series debuts"]
    VideoGame: ["#### video games"]
    EducationalInstitution: [Educational institutions established in *, Universities and colleges established in *]
    Company: [Companies established in *]
  descriptions:
    Person: ["* (born *)"]
    Band: ["* band", "* band (*)", "* band from *", "* group", "* duo", "* trio", "* supergroup", "* collective"]
    Album: ["#### *album by *", "#### EP by *"]
    Single: ["#### single by *"]
    Book: ["#### *novel by *", "#### book by *"]
    Film: ["#### *film", "#### *film by *", "#### *film directed by *"]
  occupation_fields: [occupation, occupations, profession]
  prepositions: [of, from, by, in, at, for, about, to, who, with, "on"]
  occupations:
    Writer: [writer, writers, author, authors, novelist, novelists, essayist, essayists, memoirists, biographer]
    Poet: [poet, poets]
    PlayWright: [playwright, playwrights, dramatist, dramatists]
    ScreenWriter: [screenwriter, screenwriters]
    Historian: [historian, historians]
    Journalist: [journalist, journalists]
    Philosopher: [philosopher, philosophers]
    Economist: [economist, economists]
    Scientist: [scientist, scientists, physicist, physicists, chemist, chemists, biologist, biologists, botanist,
      botanists, mathematician, mathematicians, astronomer, astronomers]
    Actor: [actor, actors, actress, actresses]
    MovieDirector: [film director, film directors, filmmaker, filmmakers]
    Producer: [film producer, film producers]
    Comedian: [comedian, comedians]
    MusicalArtist: [musician, musicians, singer, singers, rapper, rappers, composer, composers, songwriter,
      songwriters, guitarist, guitarists, drummer, drummers, pianist, pianists, record producer, record producers]
    Painter: [painter, painters]
    Sculptor: [sculptor, sculptors]
    Engineer: [engineer, engineers]
    Architect: [architect, architects]
    Politician: [politician, politicians]
  creator_fields: [author, authors, writer, artist, director, producer, starring, screenplay, creator, voices]

lists:
  words:
    fillers: [selected, select, selection of, a selection, partial, complete, major, main, principal, notable, chief,
      key, important, list of, some, other, additional, abridged, representative, chronological, his, her, the, known]
    appendices: [references, notes, footnotes, citations, sources, "* sources", works cited, cited works, see also,
      external links, further reading, "references and *", "notes and *", "sources and *", "* and references",
      "* and further reading", "further reading and *", literature, secondary *, translations]
    about: [about @, about * @, about * * @, about him, about her, works about, books about, writings about,
      films about, on @, on * @, popular culture, in culture, in fiction, in literature, legacy, depiction*, portrayal*,
      
      tribute*, secondary, biographies, biographical, critical studies, scholarship, festschrift*, dedicated, inspired,
      adaptation*, based on, influence, reception, in honor, in honour, by others, cultural references, named]
    by: [by]
    together: [with, co-author*, coauthor*]
    directed_by: [directed by, dir, film by]
    within: [in]
    not_titles: [ibid, et al, op. cit, see, see also, tba, tbd, n/a, untitled, untitled *, non-album*, various, unknown,
      also, edited, translated, reprinted, vol, volume, "vol. #", "volume #", part, note, including, includes, for a, with,
      english translation, translation by, list of, the list of, a list of]
    before_numbers: [p, pp, page, pages, "no", nr, vol, col, cols, isbn, issn, oclc, ms, episode]
    volumes: [vol, volume, book]
    conjunctions: [and, or]
    articles: [the, an, "on"]
    editors: [ed, eds, editor, editors, trans, tr, transl]
    ongoing: [present, current, since, today]
    "yes": ["yes", "yes *", executive, co-*, uncredited]
    awards: [award, awards, prize, prizes, medal, trophy, order of, legion of hono*, hall of fame, honors, honours,
      fellowship, grammy, oscar, emmy, golden globe, cross, preis, prix, premio, premios]
    won: [won, win, wins, winner, winners, honored, honoured, honoree, inducted, awarded, recipient, received]
    not_won: [nominat*, nominee*, nom, shortlist*, longlist*, finalist, runner-up, pending, lost, declined, refused,
      rescinded, revoked]
  domains:
    bibliography:
      titles: ["* bibliography", "Bibliography of *", "List of works by *", "List of books by *", "Works by *"]
      headings: [publications, "* publications", "publications *", writings, "* writings", "writings *", books,
        "books *", "* books", written work*, published work*, literary work*, philosophical work*, scientific work*,
        articles, essays, novels, papers, monographs, memoirs, poetry collections,
        "* and books", "bibliography of * work*"]
      vague_headings: [works, work, "* works", "works *", oeuvre]
      doubtful_headings: [bibliography, "bibliography *", "* bibliography", editions, "* editions",
        "* translations", "editions and *", "texts and *"]
      skip_headings: [spuri*, doubtful, dubious, falsely, pseudo*, misattributed, attributed, ascribed, as editor, edited,
        as translator, translations by, translator, interview*, studies, reviews of, commentaries on @, sources, cited,
        reference, musical, compositions, audio*, lectures online, paintings, sculptures, buildings, architectur*,
        exhibitions, video*, public works, as illustrator, orchestral, chamber, piano, operas, choral, online, archiv*]
      skip_items: []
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
      titles: ["* filmography", "* videography", "* on screen and stage", "List of * performances",
        "List of films directed by *"]
      headings: [acting, acting credits, acting roles, film roles, television roles, "film * appearances",
        "television * appearances", film appearances, television appearances, tv appearances, film credits,
        screen credits, voice roles, voice acting, movie appearances]
      vague_headings: [filmography, "filmography *", "* filmography", videography, film, films, movies, television,
        film and television, tv and film, television and film, film and tv, films and television, "film, television*"]
      skip_headings: [music video*, video clips, commercial*, advert*, theatre, theater, stage, broadway, radio,
        podcast*, audio*, soundtrack*, songs, as lead artist, as featured artist, guest appearances in music,
        theme park*, unrealized, unproduced, cameo appearances in music, cinematograph*, designer, stunt*, assistant]
      skip_items: [portrayed by, played by, music video, commercial, based on his, based on her]
      columns:
        title: [title, film title, english title, film, movie, show, series, program, programme, television show,
          film/show, film/television, film/series, tv show, game, video game, name, production, project, work]
        year: [year, years, date, release date, release, released, air date]
        role: [role, roles, character, voice role, part, credit, credited as]
        notes: [notes, note, other notes, type, comments, additional notes, medium, format, episodes, episode]
      cases:
        films:
          headings: [film, films, movie, movies, cinema, documentary, documentaries, shorts, television films, tv films]
          notes: [film, movie, short, documentary, tv movie, tv film, television film, television movie]
        television:
          headings: [television, tv, series, shows, web]
          notes: [tv, television, series, miniseries, episode, episodes, season, seasons, sitcom, tv show, main cast,
            recurring, host, contestant, judge, documentary series, reality, column show, column series, column program*]
        cartoons: {headings: [cartoons, animation]}
        anime: {headings: [anime]}
        games: {headings: [video game, video games, games], notes: [video game, column game]}
        acting:
          headings: [actor, actress, acting, starred, performer, himself, herself]
          notes: [actor, actress, himself, herself, themselves, self, cameo, as *, host, judge, contestant,
            judge/producer]
        voice: {headings: [voice, voice actor, voice acting, dubbing], notes: [voice, voicing, voice role]}
        directing: {headings: [director, directed, directing, directorial], notes: [director, directorial, as director]}
        producing: {headings: [producer, produced, producing], notes: [producer, as producer, as executive producer]}
        writing:
          headings: [writer, screenwriter, screenplay, screenplays, writing, written]
          notes: [writer, screenwriter, screenplay, as writer]
        editing: {headings: [editor, editing], notes: [editor, as editor]}
        music: {headings: [composer, scores, film scores], notes: [composer, as composer]}
    discography:
      titles: ["* albums discography", "* singles discography", "* discography"]
      headings: [discography, "* discography", "discography *", studio albums, solo albums, mixtapes]
      vague_headings: [albums, singles, recordings, releases]
      skip_headings: [guest*, featur*, appear*, production*, produc*, songwriting, writing, credits, video*, dvd*, vhs,
        charted songs, certified songs, other songs, sideman, session*, tribute*, covers, contributions, tours,
        unreleased, track listing, tracklist, bootleg*, remixes, cancelled, shelved]
      skip_items: [unreleased, shelved, cancelled]
      columns:
        title: [title, song title, album title, single, song, a-side, titles, album, album name, ep, mixtape, name,
          album details, album information, ep details, mixtape details, album and details, information]
        year: [year, release date, released, date, date of release, release, year released]
        details: [details, release details]
        maker: [artist, artists, performer, main artist]
      cases:
        albums: {headings: [album, albums, lp, lps, ep, eps, extended play*, mixtape*, compilation*], notes: [column album]}
        singles: {headings: [single, singles], notes: ["single)", column single, column song, column a-side]}
    awards:
      titles: ["List of awards and nominations received by *", "List of awards received by *",
        "List of awards and honors received by *", "List of awards and honours received by *"]
      headings: [awards, "awards *", "awards, *", "* awards", "* awards and *", honours, honors, "hono*rs and *",
        "hono*rs, *", "* and hono*rs", accolades, "accolades and *", "* and accolades", prizes, "prizes and *",
        recognition, "recognition and *", distinctions]
      skip_headings: [named, eponym*, honorary degrees, honorary doctorates, rankings, lists, listicles]
      skip_items: [named after, named in, named for, in his hono*, in her hono*, his name, her name, established,
        created, presented the, judge, jury]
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
        substitute*, fill-in, collaborat*, contribut*, affiliat*, associate*, auxiliary, unofficial, crew]
      skip_items: []
      columns:
        name: [name, member, members]
      cases:
        current: {headings: [current, present]}
        former: {headings: [former, past, previous, ex, deceased]}
    alumni:
      titles: ["List of * alumni", "List of alumni of *"]
      headings: [alumni, alumnae, "* alumni", "alumni *", former pupils, former students, graduates, old boys]
      skip_headings: [faculty, staff, teachers, association*, fictional, honorary, organi*, relations, awards]
      columns:
        name: [name, alumnus, alumni, alumna]
