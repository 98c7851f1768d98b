# The domains of lists/. The file of each language adds its words. docs/lists.md explains the main keys.
#
# The finer keys of a domain:
#   unclear_property     the property of an item whose role is not known
#   unclear_headings     whole subheadings whose items get it, unless they name a role: "As *"
#   unclear_columns      headers that put the usual role in doubt
#   other_roles          roles that no case takes. An item that names only such a role is skipped
#   quoted_type, isbn_type, mixed_type
#                        the class of a title in quotation marks, of one with an ISBN, and of one of doubtful kind
#   alike                groups of classes that may stand for each other in a linked article
#   qualifiers           words that may stand in the brackets of a linked title, beside a year or the subject's name
#   heading_words        open it in a heading whose other words are its cases', `neutral` or `mixed_headings`
#   mixed_headings       words of other kinds that may share its heading: "Film and theatre"
#   lead_ins             words in the sentence before a list that open it under any heading
#   list_headings        whole headings that make their section a list of its own, which takes the page's place
#   undated_headings     words in a subheading under which works get no year
#   usual_classes, unusual_classes
#                        under a vague heading, each item needs evidence if the page's first such class is unusual
#   signed               names before a title are its authors
#   dated                an item's years go on a node of their own, as those of an award or an office do
#   mixed_titles         as `titles`, but it takes only what stands under its headings
#   needs_class          the X of a list page's title must be in the dump, with one of its classes
#   whole_page           it needs no heading
#   main_listing         it takes only the page's main list, and no key or tally
#   any_column           a table without its `columns` gives its entries
#   linked_only, nested  it takes only linked items; it also takes items under another
#   name_pattern         a regular expression that names must match, with the page's {title} and {initial}
#   plays_characters     an item also names a character
#   no_countries         an item may begin with a country, which is passed over
#
# The finer keys of a case:
#   notes                words beside an item that select it. "column X" stands for a naming column headed X
#   fields               fields of a work's infobox that select it when they name the subject
#   values               further statements: a property, and the title of the page that is its object
#   classes              the subject's classes that make this role the default
#   performing           it is a part on screen
#   leads                it is the role of whoever makes the work, which another director rules out
#   serial               it runs over years, so a year belongs to the appearance
#   ended                closed years beside a name select it

lists:
  properties: # those that domains may use, each in plain words. A name is dbo:, dcterms: or a full IRI
    author: "{subject} was written by {object}."
    literaryGenre: "The genre of {subject} is {object}."
    starring: "{object} appears in {subject}."
    voice: "{object} has a voice part in {subject}."
    director: "{subject} was directed by {object}."
    producer: "{subject} was produced by {object}."
    writer: "{object} wrote for {subject}."
    editing: "{subject} was edited by {object}."
    musicComposer: "{object} composed music for {subject}."
    artist: "{subject} is a release by {object}."
    award: "{subject} won {object}."
    bandMember: "{object} is a member of {subject}."
    formerBandMember: "{object} was a member of {subject}."
    almaMater: "{subject} studied at {object}."
    dcterms:contributor: "{object} worked on {subject}."
    album: "{subject} is a track of {object}."
    isPartOf: "{subject} is part of {object}."
    associatedMusicalArtist: "{object} performs on {subject}."
    engineer: "{object} did sound engineering for {subject}."
    coverArtist: "{object} did artwork for {subject}."
    related: "{subject} is connected with {object}."
    birthPlace: "{subject} was born in {object}."
    twinTown: "{subject} is or was twinned with {object}."
    team: "{subject} plays or played for {object}."
    mayor: "{object} is or was mayor of {subject}."
    manager: "{object} manages or managed {subject}."
    president: "{object} is or was president of {subject}."
    commander: "{object} commands or commanded {subject}."
    head: "{object} heads or headed {subject}."
    genus: "{subject} is a species of {object}."
    series: "{subject} is an episode of {object}."
    cinematography: "{subject} was filmed by {object}."
    costumeDesigner: "{object} made costumes for {subject}."
    setDesigner: "{object} made sets for {subject}."
    location: "{subject} is in or by {object}."
    operator: "{subject} is or was operated by {object}."
    league: "{subject} plays or played in {object}."
    employer: "{subject} works or worked at {object}."
    listItemOf: "{subject} is a member of the list {object}."
  domains: # set one to null to turn it off. The language files add each one's headings, columns and other words
    bibliography:
      items: works
      classes: [Person]
      subject: item
      property: author
      type: WrittenWork
      isbn_type: Book
      alike: [[Book, Play, Poem, Article, Comic]]
      signed: true
      needs_class: true
      usual_classes: [Writer, Philosopher, Scientist, Economist, Engineer, Journalist, Politician, Cleric]
      unusual_classes: [Artist, Architect, MovieDirector, Producer]
      cases:
        books: {type: Book}
        novels: {type: Book}
        articles: {type: Article}
        plays: {type: Play}
        stories: {}
        poetry: {}
        essays: {}
        non-fiction: {}
        children: {}
        memoirs: {}
    filmography:
      items: works
      classes: [Person, Band]
      subject: item
      property: starring
      unclear_property: dcterms:contributor
      type: Film
      quoted_type: Work
      mixed_type: Work
      alike: [[Film, TelevisionShow, TelevisionSeason, Cartoon, VideoGame]]
      usual_classes: [Artist, MovieDirector, Producer, ScreenWriter, Presenter, Model, Band]
      unusual_classes: [Painter, Sculptor, Person]
      cases:
        films: {type: Film}
        television: {type: TelevisionShow, serial: true}
        cartoons: {type: Cartoon}
        anime: {type: Anime}
        games: {type: VideoGame}
        acting: {property: starring, performing: true, classes: [Actor, MusicalArtist, Comedian, Band, Model, Presenter, Athlete]}
        voice: {property: voice, performing: true, classes: [VoiceActor]}
        directing: {property: director, leads: true, classes: [MovieDirector]}
        producing: {property: producer, classes: [Producer]}
        writing: {property: writer, classes: [ScreenWriter]}
        editing: {property: editing}
        music: {property: musicComposer, classes: [MusicComposer]}
    discography:
      items: works
      classes: [Person, Band]
      subject: item
      property: artist
      unclear_property: dcterms:contributor
      type: Album
      quoted_type: MusicalWork
      mixed_type: MusicalWork
      alike: [[Single, Song]]
      usual_classes: [MusicalArtist, Band]
      unusual_classes: [Person]
      cases:
        albums: {type: Album}
        singles: {type: Single}
        songs: {type: Song}
    awards:
      items: awards
      classes: [Person, Band, Film, TelevisionShow, VideoGame, Book]
      subject: page
      property: award
      type: Award
      dated: true
    members:
      items: people
      classes: [Band]
      subject: page
      property: bandMember
      type: Person
      needs_class: true
      any_column: true
      cases:
        current: {property: bandMember}
        former: {property: formerBandMember, ended: true}
    alumni:
      items: people
      classes: [EducationalInstitution]
      subject: item
      property: almaMater
      type: Person
      any_column: true
    cast:
      items: people
      classes: [Film, TelevisionShow, TelevisionSeason, TelevisionEpisode]
      subject: page
      property: starring
      type: Person
      plays_characters: true
      cases:
        voice: {property: voice}
    tracks:
      items: things
      classes: [Album, Single, Song, Film]
      subject: item
      property: album
      type: Song
      alike: [[Single, Song]]
      cases:
        single: {property: isPartOf, classes: [Single, Song, Film]}
    personnel:
      items: people
      classes: [MusicalWork]
      subject: page
      type: Person
      unclear_property: dcterms:contributor
      cases:
        performing: {property: associatedMusicalArtist}
        producing: {property: producer}
        writing: {property: writer}
        engineering: {property: engineer}
        artwork: {property: coverArtist}
    crew:
      items: people
      classes: [Film, TelevisionShow, TelevisionEpisode]
      subject: page
      type: Person
      cases:
        directing: {property: director}
        writing: {property: writer}
        producing: {property: producer}
        music: {property: musicComposer}
        editing: {property: editing}
        filming: {property: cinematography}
        costumes: {property: costumeDesigner}
        sets: {property: setDesigner}
    places:
      items: things
      classes: [Settlement, AdministrativeRegion]
      subject: item
      property: isPartOf
      type: Place
      any_column: true
    landmarks:
      items: things
      classes: [Settlement, AdministrativeRegion]
      subject: item
      property: location
      linked_only: true
    operators:
      items: things
      classes: [Aircraft]
      subject: page
      property: operator
      type: Organisation
      linked_only: true
      nested: true
    teams:
      items: things
      classes: [SportsLeague]
      subject: item
      property: league
      type: Organisation
      linked_only: true
    residents:
      items: people
      classes: [PopulatedPlace]
      subject: item
      property: related
      type: Person
      any_column: true
      cases:
        born: {property: birthPlace}
    twins:
      items: things
      classes: [PopulatedPlace]
      subject: page
      property: twinTown
      type: PopulatedPlace
      linked_only: true
      no_countries: true
    squads:
      items: people
      classes: [SportsTeam, SportsClub]
      subject: item
      property: team
      type: Person
    offices:
      items: people
      classes: [Settlement, Organisation]
      subject: page
      type: Person
      dated: true
      cases:
        mayor: {property: mayor}
        manager: {property: manager}
        president: {property: president}
        commander: {property: commander}
        head: {property: head}
    species:
      items: things
      classes: [Species]
      subject: item
      property: genus
      type: Species
      nested: true
      any_column: true
      name_pattern: '(?=\S+ (× )?\S+$)({title}|{initial}\.) (× ?)?[a-z-]{3,}'
    episodes:
      items: things
      classes: [TelevisionShow, TelevisionSeason]
      subject: item
      property: series
      type: TelevisionEpisode
      name_pattern: '(?!\d+ [A-Z]).+'
      cases:
        season: {property: isPartOf, classes: [TelevisionSeason]}
    listed:
      items: things
      classes: [List]
      subject: item
      property: listItemOf
      whole_page: true
      main_listing: true
      any_column: true
    faculty:
      items: people
      classes: [EducationalInstitution]
      subject: item
      property: employer
      type: Person
      any_column: true
    sections:
      items: things
      classes: [] # any page
      subject: item
      property: listItemOf
      main_listing: true
      any_column: true
  words:
    fillers: []        # left out of a heading before it is matched: "selected"
    appendices: []     # whole headings under which nothing is read
    about: []          # in a heading: the works are about the subject. @ is the subject's name
    by: []             # after a title, before its author
    together: []       # before a title: the names are co-authors
    directed_by: []    # after a film's title, before its director
    within: []         # before the journal or volume that holds a work
    not_titles: []     # what only looks like a title: "ibid."
    other_dates: []    # a year after one of these is not that of first issue: "reprinted", "recorded"
    deaths: []         # categories that end in the year of a person's death
    volumes: []        # with a numeral, before a title
    conjunctions: []   # "Fiction and drama" does not make its items drama
    articles: []       # what begins with one is a title, not a name
    name_particles: # may stand in lower case among names
      [al, and, ben, bin, d, da, de, del, della, den, der, di, du, e, el, et, ibn, la, le, of, und, van, von, y]
    ongoing: []        # in the years of a member who has not left: "present"
    "yes": []          # in a table's cell
    awards: []         # in the name of an award: "prize". The awards domain needs them
    won: []            # in a result's cell, or beside an award among nominations
    not_won: []        # marks a nomination
    neutral: []        # may stand in a heading beside a domain's `heading_words`: "credits"
    sources: []        # in a heading: it lists sources, which are no entries
    no_names: []       # what stands in place of a name: "vacant"
    name_columns: []   # headers of the column that a table is about, where its cells do not show it
    ranks: []          # before a person's name
    not_people: []     # in a name: it is a group's or a firm's
    before_characters: [] # between an actor or a title and the part played
    played_by: []      # between a character and its actor
    common_awards: []  # in the names of many awards, so that they tell none apart: "gold"
    categories: []     # that begin an award's category: "best"
    won_for: []        # after an award, before the work that won it
