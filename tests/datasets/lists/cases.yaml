# Each case is a page about "Ann Lee", and all that its lists say: `property | name | type | year`.
# `is` opens the page, and says what she is.
- name: a title is its italics, and a link to a publisher or a year is not the work
  text: |
    == Selected works ==
    * ''Sea Walls'' ([[Weir Press]], [[1990]])
    * ''[[2666]]'' (2004)
    * 1984: ''1066'', pp. 1200–1300
    * ''Reflections on [[Kant]]'', p. 1999 (2001)
    * ''Piety'' (PHerc. 1065, ISBN 0-8166-1135-1, KSBS 2027) (1983)
  says: [author | Sea Walls | WrittenWork | 1990, author | 2666 | WrittenWork | 2004, author | 1066 | WrittenWork | 1984,
    author | Reflections on Kant | WrittenWork | 2001, author | Piety | Book | 1983]
- name: the italics after an article name its journal
  text: |
    == Publications ==
    === Articles ===
    * "On Tides," ''[[Mind (journal)|Mind]]'' 12 (1963)
    * Beasts versus Men (1992) ''Environmental Values'' 1
    * 'Of the Sailor's Eye', ''Nature'', 1900
  says: [author | On Tides | Article | 1963, author | Beasts versus Men | Article | 1992,
    author | Of the Sailor's Eye | Article | 1900]
- name: editions under a work are not works, but works under a label are
  text: |
    == Books ==
    * ''Salt'' (1970)
    ** ''Sel'' (French translation, 1975)
    * 1980
    ** ''Rope''
  says: [author | Salt | Book | 1970, author | Rope | Book | 1980]
- name: a bibliography of sources gives only what she signed
  text: |
    == Bibliography ==
    * Moss, Carl (2001). ''The Harbour Poets''.
    * Dora Finch, ''A Life at Sea'', 1999
    * ''Dictionary of Poets'' (1980)
    * Lee, Ann (1970). ''Salt''.
  says: [author | Salt | WrittenWork | 1970]
- name: works about her are left out, under a heading or a bold line
  text: |
    == Works ==
    * ''Salt'' (1970)
    '''Books about Lee'''
    * ''A Quiet Life'' (2000)
    == In popular culture ==
    === Film ===
    * ''The Poet'' (2010)
    == Further reading ==
    === Books ===
    * ''Harbours'' (1999)
  says: [author | Salt | WrittenWork | 1970]
- name: a commentary is not the work that it names
  text: |
    == Writings ==
    * Commentary on the ''[[Physics (Aristotle)|Physics]]'' (1270)
  says: [author | Commentary on the Physics | WrittenWork | 1270]
- name: a relative who shares her surname is someone else
  text: |
    == Bibliography ==
    * Dora Lee, ''My Mother'', 2003
    * Lee, A. (1970). ''Salt''.
  says: [author | Salt | WrittenWork | 1970]
- name: a bibliography with no others' names is hers, beside a section of works too
  text: |
    == Works ==
    * ''Salt'' (1970)
    == Bibliography ==
    * Vol. II: Rope and Tar (1980)
  says: [author | Salt | WrittenWork | 1970, author | Rope and Tar | WrittenWork | 1980]
- name: a heading of several genres gives none
  text: |
    == Works ==
    === Fiction and drama ===
    * ''Salt'' (1970)
    === Plays ===
    * ''Rope'' (1971)
  says: [author | Salt | WrittenWork | 1970, author | Rope | Play | 1971]
- name: citation templates
  text: |
    == Bibliography ==
    * {{cite book |last=Lee |first=Ann |title=Salt |year=1970 |isbn=0-306-40615-2}}
    * {{cite journal |last=Lee |first=Ann |title=On Tides |journal=Mind |date=May 1963}}
    * {{cite book |last=Moss |first=Carl |title=Harbours |year=2001}}
  says: [author | Salt | Book | 1970, author | On Tides | WrittenWork | 1963]
- name: a painter's works are not books
  is: "{{Infobox artist|occupation=Painter}}"
  text: |
    == Works ==
    * ''Harbour at Dusk'' (1890)
  says: []
- name: a king's filmography is films about him
  is: "{{Infobox royalty|name=x}}"
  text: |
    == Filmography ==
    * ''The Crown'' (1979)
  says: []
- name: a filmography table with spans, and kinds and roles in its notes
  is: "{{Infobox person|occupation=Actress}}"
  text: |
    == Filmography ==
    {| class="wikitable"
    ! Year !! Title !! Role !! Notes
    |-
    | rowspan=2 | 2001 || ''Fog'' || Pilot || Also director
    |-
    | ''Harbour Watch'' || Brill || Episode: "The Film"
    |-
    | 2003 || ''Gulls'' || Gull (voice) ||
    |}
  says: [starring | Fog | Film | 2001, director | Fog | Film | 2001, starring | Harbour Watch | TelevisionShow,
    voice | Gulls | Film | 2003]
- name: columns of credits
  is: "{{Infobox person|occupation=Film director}}"
  text: |
    == Filmography ==
    {| class="wikitable"
    ! rowspan=2 | Year !! rowspan=2 | Film !! colspan=2 | Credited as
    |-
    ! Director !! Writer
    |-
    | 2001 || ''Fog'' || Yes || No
    |-
    | 2002 || ''Rain'' || No || Yes
    |}
  says: [director | Fog | Film | 2001, writer | Rain | Film | 2002]
- name: albums and singles, but not guest spots, tracks or the album column
  is: "{{Infobox musical artist|name=x}}"
  text: |
    == Discography ==
    ;Studio albums
    * ''Heron'' (1998)
    === Singles ===
    {| class="wikitable"
    ! Title !! Year !! Album
    |-
    ! "Rope" <br>(with [[Bo]])
    | 1999 || ''Heron''
    |}
    === Guest appearances ===
    * "Tar" (2000)
    === Gull (2004) ===
    # First Track
  says: [artist | Heron | Album | 1998, artist | Rope | Single | 1999]
- name: awards are those won
  text: |
    == Awards and nominations ==
    {| class="wikitable"
    ! Year !! Award !! Category !! Result
    |-
    | rowspan=2 | [[1995 Gull Awards|1995]] || rowspan=2 | [[Gull Awards]] || [[Gull Award for Poetry|Poetry]] || {{won}}
    |-
    | [[Gull Award for Prose|Prose]] || {{nom}}
    |}
    * 1999: [[Tern Prize]]
    == Honours ==
    * 2001: [[Alder Medal]]
    * 2002: shortlisted for the [[Heron Prize]]
    * The [[Lee Prize]] is named after her
  says: [award | Gull Award for Poetry, award | Alder Medal]
- name: a band does not win its drummer's prize, or one that bears its name
  is: "{{Infobox musical artist|background=group_or_band}}"
  text: |
    == Awards ==
    {| class="wikitable"
    ! Nominee !! Award !! Result
    |-
    | Bo Finch || [[Drum Prize]] || Won
    |-
    | ''Heron Song'' || [[Golden Gull]] || Won
    |}
    * [[Ann Lee Medal]]
  says: [award | Golden Gull]
- name: members, by heading or by their years
  is: "{{Infobox musical artist|name=x}}[[Category:Musical groups established in 1996]]"
  text: |
    == Members ==
    * [[Bo Finch]] – [[drums]] (1996–present)
    * Wren Moss – fiddle (1996–2001)
    '''Former members'''
    * [[Cy Reed]], bass
    '''Former touring musicians'''
    * [[Di Marsh]] – keyboards
  says: [bandMember | Bo Finch, formerBandMember | Wren Moss, formerBandMember | Cy Reed]
- name: alumni
  is: "{{Infobox university|name=x}}"
  text: |
    == Notable alumni ==
    * Sir [[Bo Finch]] (born 1950), mayor of [[Port Alder]]
    * Many officers of the [[Royal Navy]]
    === Faculty ===
    * [[Cy Reed]]
  says: [almaMater | Bo Finch, employer | Cy Reed]
- name: Italian films take their role from the heading
  lang: it
  is: "{{Bio|Nome=Ann|Cognome=Lee|Attività=regista|Attività2=attrice}}"
  text: |
    == Filmografia parziale ==
    === Attrice ===
    * ''[[Nebbia]]'' (''Fog''), regia di [[Bo Finch]] ([[1960]])
    * ''Il porto'' – serie TV (1970-1972)
    === Sceneggiatrice ===
    * ''Pioggia'' (1975)
    == Bibliografia ==
    * Carlo Muschi, ''Il cinema del mare'', Roma, 1999
  says: [starring | Nebbia | Film | 1960, starring | Il porto | TelevisionShow, writer | Pioggia | Film | 1975]
- name: German
  lang: de
  is: "[[Kategorie:Frau]]"
  text: |
    == Schriften (Auswahl) ==
    * ''Salz.'' Berlin 1970.
    == Literatur ==
    * Karl Moos: ''Häfen''. 1999.
  says: [author | Salz | WrittenWork | 1970]
- name: Spanish
  lang: es
  is: "[[Categoría:Mujeres]][[Categoría:Cantantes de Perú]]"
  text: |
    == Discografía ==
    === Sencillos ===
    * 1998: «Sal»
  says: [artist | Sal | Single | 1998]
- name: French
  lang: fr
  is: "[[Catégorie:Naissance en 1950]][[Catégorie:Actrice française]]"
  text: |
    == Filmographie ==
    === Télévision ===
    * [[1980]] : ''Le Port'' de [[Bo Finch]] : la gardienne
  says: [starring | Le Port | TelevisionShow]
- name: a row with no title names no work
  text: |
    == Bibliography ==
    {| class="wikitable"
    ! Year !! Title
    |-
    | 1999 ||
    |-
    | 2001 || Salt Road
    |}
  says: [author | Salt Road | WrittenWork | 2001]
- name: a note that she co-directed shows a list of films that she directed
  is: "{{Infobox person|occupation=Actor, film director}}"
  text: |
    == Filmography ==
    * ''Fog'' (1975) (co-directed with Bo Moss)
    * ''Rain'' (1981)
  says: [director | Fog | Film | 1975, director | Rain | Film | 1981]
- name: where nothing shows the role, none is claimed
  is: "{{Infobox person|occupation=Actor, film director}}"
  text: |
    == Filmography ==
    * ''Fog'' (1975)
  says: [contributor | Fog | Film | 1975]
- name: a playback singer does not star
  is: "{{Infobox musical artist|name=x}}"
  text: |
    == Filmography ==
    {| class="wikitable"
    ! Year !! Film !! Song
    |-
    | 1984 || ''Fog'' || "Rope"
    |}
  says: [contributor | Fog | Film | 1984]
- name: an unknown role is not the usual one, and a stage name is no role
  is: "{{Infobox person|occupation=Film director}}'''Ann Lee''', or '''Dora Finch''', directs."
  text: |
    == Filmography ==
    * ''Tar'' (1990) (first assistant director)
    === As miscellaneous crew ===
    * ''Rope'' (1991)
    === As Dora Finch ===
    * ''Fog'' (1998)
  says: [director | Fog | Film | 1998]
- name: she did not write what she edited, but did write what others edited
  text: |
    == Works ==
    * ''The Wanderer'' (editor) (1859)
    * "On Tides", in Bo Moss (ed.), ''Harbours'', 1860
    === Under the pseudonym A. B. Rook ===
    * ''Salt'' (1861)
  says: [author | On Tides | WrittenWork | 1860, author | Salt | WrittenWork | 1861]
- name: headings are read by their words, and a character does not make a film a series
  is: "{{Infobox person|occupation=Actress}}"
  text: |
    == Television credits ==
    * ''Harbour Watch'' (1975)
    == Film roles ==
    {| class="wikitable"
    ! Year !! Title !! Role
    |-
    | 2006 || ''Fog'' || Book Channel host
    |}
  says: [starring | Harbour Watch | TelevisionShow, starring | Fog | Film | 2006]
- name: a full date before a title
  is: "{{Infobox musical artist|name=x}}"
  text: |
    == Discography ==
    * 2010.04.20 Heron Song
  says: [artist | Heron Song | Album | 2010]
- name: French voices, dubbing and columns
  lang: fr
  is: "[[Catégorie:Naissance en 1950]][[Catégorie:Actrice française]]"
  text: |
    == Filmographie ==
    * 1957 : ''Le Chat'' : la marchande (voix)
    {| class="wikitable"
    ! Année !! Titre VF !! Rôle
    |-
    | 1960 || ''Le Sel'' || Wade
    |}
    == Doublage ==
    En version française, elle est doublée par [[Bo Finch]] dans :
    * ''Les Quais'' : Sam
  says: [voice | Le Chat | Film | 1957, starring | Le Sel | Film | 1960]
- name: a French bibliography is one of sources, unless she writes
  lang: fr
  is: "[[Catégorie:Naissance en 1950]]"
  text: |
    == Bibliographie ==
    * ''Les Reines de Bavière'', 2005
  says: []
- name: alumni lose ranks and class years, and a piped link is not the person
  is: "{{Infobox university|name=x}}"
  text: |
    == Notable people ==
    Alumni include:
    * Dan Gerrow '04, footballer
    * Major General Carl T. Wick - airman
    * [[The Neon Oars|Jim Antrobus]] - composer
  says: [almaMater | Dan Gerrow, almaMater | Carl T. Wick, almaMater | Jim Antrobus]
- name: an award keeps its category, and not what it was won for
  text: |
    == Awards ==
    * 1967: Tern Poetry Prize for her third book
    {| class="wikitable"
    ! Award !! Category !! Result
    |-
    | [[Gull Award]] || Best Spoken Album || Won
    |}
  says: [award | Tern Poetry Prize, "award | Gull Award: Best Spoken Album"]
- name: a heading inside a table does not claim the list before it
  is: "{{Infobox musical artist|name=x}}"
  text: |
    == Influences ==
    {|
    |
    * ''Heron'' (1998)
    == Discography ==
    * ''Gull'' (2004)
    |}
  says: [artist | Gull | Album | 2004]
- name: a record by another is not hers, and a title's track is no record
  is: "{{Infobox musical artist|name=x}}"
  text: |
    == Discography ==
    * Bo Finch - ''Heron'' (2005)
    * Ann Lee - ''Gull'' (2006)
    * Rope 3:01
  says: [artist | Gull | Album | 2006]
- name: a label or a performer among quoted tracks is no track
  is: "{{Infobox album|name=x}}"
  text: |
    == Track listing ==
    * European CD
    * "Rope" – 3:10
    * [[Bo Finch]]: "Tar" – 1:27
  says: [album | Rope]
- name: a linked instrument is no player
  is: "{{Infobox album|name=x}}"
  text: |
    == Personnel ==
    * [[Bo Finch]] – drums
    * [[Harp]] – Cy Reed
  says: [associatedMusicalArtist | Bo Finch]
- name: cast
  is: "{{Infobox film|name=x}}"
  text: |
    == Cast ==
    * [[Bo Finch]] as [[Napoleon]]
    * Wren Moss as the Gull (voice)
  says: [starring | Bo Finch, voice | Wren Moss]
- name: a French crew
  lang: fr
  is: "{{Infobox Cinéma (film)|titre=x}}"
  text: |
    == Fiche technique ==
    * Réalisation : [[Bo Finch]]
    * Assistant réalisateur : Wren Moss
    * Montage : Cy Reed
    * Durée : 90 minutes
  says: [director | Bo Finch, editing | Cy Reed]
- name: tracks and personnel
  is: "{{Infobox album|name=x}}"
  text: |
    == Track listing ==
    # "Rope" – 3:10
    # "Tar" – 4:02 (Moss)
    == Personnel ==
    * [[Bo Finch]] – drums, producer
    * Wren Moss – vocal coach
  says: [album | Rope, album | Tar, associatedMusicalArtist | Bo Finch, producer | Bo Finch, contributor | Wren Moss]
- name: a town's people, twins, mayors, districts and sights
  is: "{{Infobox settlement|name=x}}"
  text: |
    == Notable people ==
    * [[Bo Finch]], drummer
    == Sister cities ==
    * [[Port Alder]], [[Norway]]
    == Mayors ==
    * 1990–1994: Wren Moss
    == Neighborhoods ==
    * [[Weirside]]
    === Adjacent towns ===
    * [[Tarn]]
    == Museums ==
    * [[Rope Museum]]
  says: [related | Bo Finch, twinTown | Port Alder, mayor | Wren Moss, isPartOf | Weirside, location | Rope Museum]
- name: a squad, but not its staff
  is: "{{Infobox football club|name=x}}"
  text: |
    == Current squad ==
    * [[Bo Finch]]
    === Staff ===
    * [[Wren Moss]]
  says: [team | Bo Finch]
- name: a league's teams
  is: "{{Infobox sports league|name=x}}"
  text: |
    == Teams ==
    * [[Alder Rovers]]
  says: [league | Alder Rovers]
- name: an aircraft's operators, without their countries
  is: "{{Infobox aircraft|name=x}}"
  text: |
    == Operators ==
    * [[Norway]]
    * [[Alder Air]]
  says: [operator | Alder Air]
- name: episodes, but not what happens in one
  is: "{{Infobox television|name=x}}"
  text: |
    == Episodes ==
    * "Low Tide" (May 8, 2007)
    === Episode 2 ===
    * The Rail Bridge – a challenge
  says: [series | Low Tide]
- name: a link to the series that holds a film, or to a namesake, is not the film
  is: "{{Infobox person|occupation=Actress}}"
  text: |
    == Filmography ==
    * ''[[Harbour Tales|Fog]]'' (1950)
    * ''[[Rain (musical)|Rain]]'' (1951)
    * ''[[Tar (1953 film)|Tar]]'' (1953)
  says: [starring | Fog | Film | 1950, starring | Rain | Film | 1951, starring | Tar | Film | 1953]
  links: [Tar_(1953_film)]
- name: a link's brackets outweigh the heading, and an unknown heading gives no type
  is: "{{Infobox person|occupation=Actress}}"
  text: |
    == Filmography ==
    === Television ===
    * ''[[Fog (1993 film)|Fog]]'' (1993)
    === Oddities ===
    * ''Rain'' (1994)
  says: [starring | Fog | Film | 1993, starring | Rain | Work | 1994]
- name: she only contributes to others' records, and to the films in her discography
  is: "{{Infobox musical artist|name=x}}"
  text: |
    == Discography ==
    * ''Heron'' - Bo Finch (1988)
    === Album collaborations ===
    * ''Gull'' (1990)
    === Films ===
    * ''Fog'' (1991)
  says: [contributor | Heron | Album | 1988, contributor | Gull | Album | 1990, contributor | Fog | Film | 1991]
- name: later editions do not date a French work
  lang: fr
  is: "[[Catégorie:Naissance en 1880]][[Catégorie:Décès en 1960]][[Catégorie:Écrivain français]]"
  text: |
    == Publications ==
    * ''Le Sel'', Paris, 1999
    * ''Le Port'', Paris, 1930 (1926)
    * ''Les Quais'', réédition 1950
    * ''Lettres'' [1900-1910] (1929)
    === Traduits en anglais ===
    * ''Rope'', 1935
  says: [author | Le Sel | WrittenWork, author | Le Port | WrittenWork | 1926,
    author | Les Quais | WrittenWork, author | Lettres | WrittenWork | 1929, author | Rope | WrittenWork]
- name: an award needs a name of its own, and its category holds no work
  text: |
    == Awards ==
    * First Prize for Photography, Alder Show
    * [[Tern Prize]], 2008 (withdrawn 2011)
    {| class="wikitable"
    ! Award !! Category !! Result
    |-
    | [[Gull Award]] || Top Duet — "Rope" || Won
    |}
    === Heron Music Awards ===
    * 2008: Icon Award
  says: ["award | Gull Award: Top Duet"]
- name: a sight is not its namesake, its kind, or one nearby
  is: "{{Infobox settlement|name=x}}"
  text: |
    == Landmarks ==
    * [[Bo Finch|Bo Finch Park]]
    * Weirside [[Comprehensive school]]
    * [[List of peaks named Tarn|Tarn]]
    * [[Alder Airport]], in nearby Alder
    * [[Rope Museum]]
  says: [location | Rope Museum]
- name: a header at the foot of a table, and the sides of a single, are no records
  is: "{{Infobox musical artist|name=x}}"
  text: |
    == Discography ==
    {| class="wikitable"
    ! Year !! Album
    |-
    | 1998 || ''Heron''
    |-
    | Year || Album
    |}
    === "Rope" (August 8 2004) ===
    * "Tar"
  says: [artist | Heron | Album | 1998]
- name: a preface is not the book, and the years that a diary covers do not date it
  lang: fr
  is: "[[Catégorie:Naissance en 1950]][[Catégorie:Écrivain français]]"
  text: |
    == Publications ==
    * Préface à l'ouvrage de Bo Finch, ''Le Port'', 1990
    * ''Le Sel'', 1973-1976, Paris, 2000
  says: [author | Le Sel | WrittenWork | 2000]
- name: a subheading that names no role keeps the role above it, unless it names one that is not mapped
  is: "{{Infobox person|occupation=Film director}}"
  text: |
    == Filmography ==
    === Harbour Watch ===
    * "Low Tide" (1990)
    === Storyboards ===
    * ''Rain'' (1991)
    == Film and TV roles ==
    === Early years ===
    * ''Fog'' (1980)
  says: [director | Low Tide | Work | 1990, contributor | Rain | Work | 1991, starring | Fog | Work | 1980]
- name: a heading that opens no domain still gives its role
  is: "{{Infobox person|occupation=Actor, film director}}"
  text: |
    == Director ==
    === Films ===
    * ''Fog'' (1990)
  says: [director | Fog | Film | 1990]
- name: voice roles are not parts on screen
  is: "{{Infobox person|occupation=Actress}}"
  text: |
    == Voice roles ==
    * ''Fog'' (1990)
  says: [voice | Fog | Film | 1990]
- name: the column of an assistant is not the director's, and any column of a role counts
  is: "{{Infobox person|occupation=Film director}}"
  text: |
    == Filmography ==
    {| class="wikitable"
    ! Year !! Film !! Director !! Producer !! Assistant director !! Executive producer
    |-
    | 2001 || ''Fog'' || Yes || Yes || ||
    |-
    | 2002 || ''Rain'' || || || Yes || Yes
    |}
  says: [director | Fog | Film | 2001, producer | Fog | Film | 2001, producer | Rain | Film | 2002]
- name: italics before a volume and pages are a journal
  text: |
    == Publications ==
    * Lee, Ann. 1983. [http://example.org/a On the northern tides.] ''Harbour Notes'' 28:1-41.
    * Lee, A. (1984). Ebbs and their causes. ''Harbour Notes'', 31(2), 5–9.
  says: [author | On the northern tides | WrittenWork | 1983, author | Ebbs and their causes | WrittenWork | 1984]
- name: a book by a relative is not hers, and a cited book is a book under any label
  text: |
    == Books ==
    Collected papers:
    * {{cite book |last=Lee |first=Ann |title=Salt |year=1970 |isbn=0-306-40615-2}}
    * ''At Home'' by Dora Lee, 2010
    * ''Rope'' by Lee and Moss, 1980
  says: [author | Salt | Book | 1970, author | Rope | Article | 1980]
- name: a film that she designed is not her writing
  text: |
    == Works ==
    * ''Salt'' (1987)
    * ''Tar'' (1990 film) – sets
    === Anime ===
    * ''Fog'' (1983) – ship design
  says: [author | Salt | WrittenWork | 1987]
- name: an episode's title shows a series
  is: "{{Infobox person|occupation=Actress}}"
  text: |
    == Filmography ==
    * ''Fog'' (1950), Maid
    * ''Harbour Watch'' – "Low Tide" (1966), Cook
  says: [starring | Fog | Film | 1950, starring | Harbour Watch | TelevisionShow]
- name: awards keep their years, but not those of the works that won them
  text: |
    == Honours ==
    {| class="wikitable"
    ! Date !! Award
    |-
    | 3 May 1905 || [[Tern House Order]], Grand Cross
    |}
    * 2004: [[Kelp Prize]]; [[Harbour Prize]] with [[Bo Finch]]
    * [[Gull Award]] (1990, 1992)
    * 1995 — [[Heron Prize]]
    * [[Alder Medal]] for ''Salt'' (1970)
  says: [award | Tern House Order, award | Kelp Prize, award | Harbour Prize, award | Gull Award, award | Heron Prize,
    award | Alder Medal]
  years: [Tern_House_Order year 1905, Kelp_Prize year 2004, Harbour_Prize year 2004, Gull_Award year 1990,
    Gull_Award year 1992, Heron_Prize year 1995]
- name: offices keep their years, but not a lifetime
  is: "{{Infobox settlement|name=x}}"
  text: |
    == Mayors ==
    {| class="wikitable"
    ! From !! To !! Name
    |-
    | 1 May 1994 || 30 June 2001 || [[Bo Finch]] (born 1950)
    |-
    | 2001 || present || [[Cy Reed]]
    |}
    === Earlier ===
    * [[Di Marsh]] (1898–02)
    * [[Ed Moss]] (1820–1899)
  says: [mayor | Bo Finch, mayor | Cy Reed, mayor | Di Marsh, mayor | Ed Moss]
  years: [Bo_Finch startYear 1994, Bo_Finch endYear 2001, Cy_Reed startYear 2001, Di_Marsh startYear 1898,
    Di_Marsh endYear 1902]
- name: a list with no role takes her first occupation where her other lists are of that
  is: "{{Infobox person|occupation=Actor, film director}}"
  text: |
    == Filmography ==
    === Actor ===
    * ''Fog'' (1975)
    === Television ===
    * ''Rain'' (1981)
  says: [starring | Fog | Film | 1975, starring | Rain | TelevisionShow]
