# What stands for a template in Spanish, where the dump has no definition of it that works. See docs/templates.md.
# Long renderings are in es.wiki.

templates:
  fallback_roles:
    silent+: [AP, Artículo principal, VT, Véase también, Otros usos, Redirige aquí, Distinguir, Referencias, Referencias adicionales,
      Wikificar, Copyedit, Actualizar, Cita requerida, Cr, Enlace roto, Control de autoridades, NF, BD, Portal, Wikiquote,
      Wikisource, Wikcionario, Wikinoticias, Wikiviajes, Sucesión, Artículo bueno, Artículo destacado, Imagen múltiple,
      Traducido ref]
    footnotes+: [Harvnp]
    infoboxes+: [Ficha*]
    references+: [Listaref]
    disambiguation+: [Desambiguación, Desambig, Des]

  fallback:
    cita: "<blockquote>\n{{#render:join|{{{1}}}}}\n{{#if:{{{2|}}}|<div>{{{2}}}</div>}}</blockquote>"
    versalita|afi|nowrap|pequeño: "{{{1}}}"
    esd: "{{{1|&nbsp;}}}"
    ac: "{{{1}}}&nbsp;a.&nbsp;C."
    dc: "{{{1}}}&nbsp;d.&nbsp;C."
    fecha|fecha de inicio: "{{#render:date|order=dmy}}"
    edad: "{{#render:age|order=dmy}}"
    unidad: "{{#render:number|{{{1}}}|comma=decimal}}&nbsp;{{{2|}}}{{{3|}}}"
    convertir: "{{#render:convert|abbr=on}}"
    lang-*: "en {{#render:language|{{{*}}}}}: <i>{{{1}}}</i>{{#if:{{{2|}}}|, <i>{{{2}}}</i>}}"
    ipa-*|afi-*: "&#91;{{{1}}}&#93;"
    en idioma|idioma: "(en {{#render:language|{{{1}}}|{{{1}}}}})"
    bandera: ""
    bandera2: "[[{{flag/name|{{{1}}}}}]]"
    lista de columnas: "<div>\n{{{2|{{{1|}}}}}}\n</div>"
    columnas|nueva columna|final columnas: <div></div>
    sí|si: class=table-yes|{{{1|Sí}}}
    no: class=table-no|{{{1|No}}}
    cita libro|cita enciclopedia|obra citada: "{{#render:citation|_style=spanish|_type=book}}"
    cita publicación: "{{#render:citation|_style=spanish|_type=journal}}"
    cita noticia: "{{#render:citation|_style=spanish|_type=news}}"
    cita web: "{{#render:citation|_style=spanish|_type=web}}"

    /([A-Z]{3})/: "[[{{#render:country|{{{*}}}}}]]"

  date_format: "{day} de {month} de {year}"

  citations:
    parameters:
      authors.last: apellido|apellidos|autor|last|author
      authors.first: nombre|first
      authors.link: enlaceautor|enlace-autor
      title: título|titulo|title
      chapter: capítulo|chapter
      container: publicación|revista|periódico|obra|sitioweb|journal|work
      date: año|fecha|year|date
      place: ubicación|lugar|location
      publisher: editorial|publisher
      volume: volumen|volume
      issue: número|issue
      edition: edición|edition
      page: página|page
      pages: páginas|pages
    styles:
      spanish: ["{authors}", " ({date}){?authors}", ". «{chapter}»", ". ''{title}''{!container}", ". «{title}»{?container}",
        ". ''{container}''", " {volume}", " ({issue})", " ({edition} edición)", ". {place}", ": {publisher}{?place}",
        ". {publisher}{!place}", ". {date}{!authors}", ". p.\_{page}", ". pp.\_{pages}", ". ISBN\_{isbn}", "."]

  words:
    general: {or: o, W: O}
    date_fillers: {de|del: ""}
    spanish_names: {inverted: "yes", separator: "; "}
