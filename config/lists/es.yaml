# Spanish: the words of each list domain. docs/lists.md and common.yaml explain the keys.

lists:
  words:
    fillers: [selección, selección de, selecta, seleccionada, seleccionadas, parcial, principales, algunas, otras,
      completa, destacados, destacadas, notables]
    appendices: [referencias, notas, fuentes, véase también, enlaces externos, "notas y *"]
    about: [sobre @, sobre * @, sobre el autor, sobre la autora, cultura popular, adaptaciones, estudios, legado, homenajes]
    by: [de, por]
    together: [con, en colaboración]
    directed_by: [dirigida por, dir]
    within: [en]
    not_titles: [ibid, véase, vol, "vol. #"]
    volumes: [vol, tomo]
    conjunctions: ["y", e]
    articles: [el, los, las, un, una]
    name_particles+: [ed, eds, coord, los]
    ongoing: [presente, actualidad, desde]
    "yes": [sí]
    awards: [premio, premios, medalla, orden, cruz, óscar, goya, award, awards, grammy]
    won: [ganador, ganadora, ganadores, ganó]
    not_won: [nominad*, nominaci*, candidat*, finalista, pendiente]
  domains:
    bibliography:
      titles: ["Bibliografía de *"]
      headings: [publicaciones, libros, "libros *", escritos, obra literaria, obras publicadas, novelas]
      vague_headings: [obras, obra, "obras *"]
      doubtful_headings: [bibliografía, "bibliografía *", ediciones]
      skip_headings: [como editor, traducciones, pinturas, pictórica, musicales, exposiciones, antologías]
      columns: {title: [título, obra], year: [año]}
      cases:
        books: {headings: [libros]}
        novels: {headings: [novela, novelas], values: {literaryGenre: Novela}}
        articles: {headings: [artículos]}
        plays: {headings: [teatro], values: {literaryGenre: Drama}}
        stories: {headings: [cuento, cuentos, relatos], values: {literaryGenre: Cuento}}
        poetry: {headings: [poesía, poemarios], values: {literaryGenre: Poesía}}
        essays: {headings: [ensayo, ensayos], values: {literaryGenre: Ensayo}}
    filmography:
      titles: ["Filmografía de *"]
      vague_headings: [filmografía, "filmografía *", cine, películas, televisión]
      skip_headings: [teatro, radio, videos musicales, vídeos musicales, videoclips, publicidad]
      skip_items: [interpretado por, interpretada por]
      columns: {title: [título, película, serie, programa], year: [año], role: [papel, personaje, rol], notes: [notas]}
      cases:
        films: {headings: [cine, películas, largometrajes, cortometrajes], notes: [película, cortometraje, telefilme]}
        television: {headings: [televisión, series, telenovelas], notes: [serie, episodio, episodios, telenovela]}
        games: {headings: [videojuegos]}
        acting: {headings: [actor, actriz, intérprete]}
        voice: {headings: [doblaje, actor de voz], notes: [voz]}
        directing: {headings: [director, directora, dirección]}
        producing: {headings: [productor, productora, producción]}
        writing: {headings: [guionista, guion]}
        editing: {headings: [montaje]}
    discography:
      titles: ["Discografía de *"]
      headings: [discografía, "discografía *"]
      skip_headings: [colaboraciones, invitado, video*, vídeo*, dvd, productor, tributos]
      columns: {title: [título, sencillo, canción, álbum], year: [año], details: [detalles]}
      cases:
        albums: {headings: [álbumes, discos, ep, recopilatorios]}
        singles: {headings: [sencillos, singles]}
    awards:
      headings: [premios, "premios *", reconocimientos, "reconocimientos y *", distinciones, galardones]
      columns: {award: [premio, premios], category: [categoría], result: [resultado]}
    members:
      headings: [miembros, "miembros *", "* miembros", integrantes, "integrantes *", formación]
      skip_headings: [gira, apoyo, invitados, cronología, línea de tiempo]
      columns: {name: [nombre]}
      cases:
        current: {headings: [actual, actuales]}
        former: {headings: [antiguos, anteriores, exmiembros, exintegrantes, pasados]}
    alumni:
      headings: [alumnos, exalumnos, antiguos alumnos, egresados]
      skip_headings: [profesores]
      columns: {name: [nombre]}
