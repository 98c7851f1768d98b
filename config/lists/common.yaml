# The domains of lists/. The file of each language adds its words.

lists:
  properties: # the dbo: properties that domains may use, each in plain words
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
      type: Film
      quoted_type: Work
      mixed_type: Work
      alike: [[Film, TelevisionShow, TelevisionSeason, TelevisionEpisode, Cartoon, VideoGame]]
      usual_classes: [Artist, MovieDirector, Producer, ScreenWriter, Presenter, Model, Band]
      unusual_classes: [Painter, Sculptor, Person]
      cases:
        films: {type: Film}
        television: {type: TelevisionShow, serial: true}
        cartoons: {type: Cartoon}
        anime: {type: Anime}
        games: {type: VideoGame}
        acting: {property: starring, performing: true, classes: [Actor, MusicalArtist, Comedian]}
        voice: {property: voice, performing: true, classes: [VoiceActor]}
        directing: {property: director, classes: [MovieDirector]}
        producing: {property: producer, classes: [Producer]}
        writing: {property: writer, classes: [ScreenWriter]}
        editing: {property: editing}
        music: {property: musicComposer}
    discography:
      items: works
      classes: [Person, Band]
      subject: item
      property: artist
      type: Album
      quoted_type: MusicalWork
      mixed_type: MusicalWork
      alike: [[Single, Song]]
      usual_classes: [MusicalArtist, Band]
      unusual_classes: [Person]
      cases:
        albums: {type: Album}
        singles: {type: Single}
    awards:
      items: awards
      classes: [Person, Band]
      subject: page
      property: award
      type: Award
    members:
      items: people
      classes: [Band]
      subject: page
      property: bandMember
      type: Person
      cases:
        current: {property: bandMember}
        former: {property: formerBandMember, ended: true}
    alumni:
      items: people
      classes: [EducationalInstitution]
      subject: item
      property: almaMater
      type: Person
  words:
    fillers: []        # left out of a heading before it is matched: "selected"
    appendices: []     # whole headings under which nothing is read
    about: []          # in a heading: the works are about the subject. @ is the subject's name
    by: []             # after a title, before its author
    together: []       # before a title: the names are co-authors
    directed_by: []
    within: []         # before the journal or volume that holds a work
    not_titles: []     # what only looks like a title: "ibid."
    before_numbers: [] # the number after one of these is no year
    volumes: []        # with a numeral, before a title
    conjunctions: []   # "Fiction and drama" does not make its items drama
    articles: []       # what begins with one is a title, not a name
    editors: []        # among names: "ed."
    name_particles: [al, and, ben, bin, d, da, de, del, della, den, der, di, du, e, el, et, ibn, la, le, of, und,
      van, von, y]
    ongoing: []
    "yes": []          # in a table's cell
    awards: []         # in the name of an award
    won: []
    not_won: []
