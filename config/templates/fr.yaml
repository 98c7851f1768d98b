# What stands for a template in French, where the dump has no definition of it that works. See docs/templates.md.
# Long renderings are in fr.wiki.

templates:
  fallback_roles:
    silent+: [Article détaillé, Articles détaillés, Article connexe, Articles connexes, Article principal, Article général,
      Loupe, Voir homonymes, Voir homonyme, Voir aussi, Confusion, Redirect*, Catégorie principale, Ébauche, À sourcer,
      À wikifier, À recycler, À vérifier, Admissibilité*, Section à sourcer, Section vide*, Sources secondaires, En-tête label,
      Portail, Palette*, Autres projets, Autorité, Liens, Bases*, Dictionnaires, Sommaire*, Sous-titre, Titre en italique,
      Titre mis en forme, Double image*, Multiple image, Prononciation, Ancre, Lien brisé, Plume,
      Section à *, Sources *,
      Mise à jour, Pertinence section, Wikiprojet, Succession*, Début dynastie, Fin dynastie, "Traduction/Référence", ","]
    footnotes+: [Note]
    infoboxes+: [Taxobox début]
    references+: [Références*, Notes]
    disambiguation+: [Homonymie, Patronymie, Toponymie]
    short_description+: [Description courte]

  fallback:
    euro: "{{#render:number|{{{1|}}}|comma=decimal}}&nbsp;€"
    tmp|température: "{{#render:number|{{{1|}}}|comma=decimal}}&nbsp;{{{2|°C}}}"
    taille: "{{#render:number|{{{m|{{{1|}}}}}}|comma=decimal}}&nbsp;m"
    heure|heures: "{{{1}}}&nbsp;h{{#if:{{{2|}}}|&nbsp;{{{2}}}}}"
    /([0-9]+(?:e|er|re|d|de)|[IVXLC]+(?:e|er|re))/: "{{{*}}}{{#if:{{{1|}}}|&nbsp;{{{1}}}}}"
    /([IVX]+)/: "{{{*}}}"
    /([IVX]+(?:e|er) siècle)/: "[[{{{*}}}]]"
    /([IVX]+(?:e|er) siècle av\. J\.-C\.|[IVX]+(?:e|re) République|[IVX]+(?:e|re) dynastie)/: "[[{{{*}}}]]"
    /(1er \w+)/: "{{{*}}}"
    /(E|Er|Re|Ème)/: "{{lc:{{{*}}}}}"
    siècle/nom: "{{#render:roman|{{{1}}}}}{{#switch:{{{1}}}|I|1=er|e}}"
    s-|siècle: "{{siècle/nom|{{{1}}}}}&nbsp;siècle"
    s: "[[{{siècle/nom|{{{1}}}}} siècle]]"
    -s-: "{{siècle/nom|{{{1}}}}}&nbsp;siècle av.&nbsp;J.-C."
    -s: "[[{{siècle/nom|{{{1}}}}} siècle av. J.-C.]]"
    s mini|s mini-: "{{siècle/nom|{{{1}}}}}"
    s2|s2-: "{{siècle/nom|{{{1}}}}} et {{siècle/nom|{{#switch:{{{2}}}|e|er={{{3}}}|{{{2}}}}}}}&nbsp;siècles"
    sp/fin: "&#32;{{{1}}} {{siècle/nom|{{{2}}}}}&nbsp;siècle{{#ifeq:{{{3}}}|s|s}}"
    av jc|avjc|av. j.-c.: "{{#if:{{{1|}}}|{{{1}}}&nbsp;}}av.&nbsp;J.-C."
    ap jc|apjc|apr jc: "{{#if:{{{1|}}}|{{{1}}}&nbsp;}}apr.&nbsp;J.-C."
    rom|rom-maj|romain: "{{#render:roman|{{{1}}}}}"
    nobr rom|souverain-: "{{{1}}}"
    souverain2|noble: "[[{{{1}}}|{{#render:replace|{{{1}}}|without_qualifier}}]]"
    noble-: "{{#render:replace|{{{1}}}|without_qualifier}}"
    numéro|n°|no|numéro avec majuscule: "no{{#if:{{{1|}}}|&nbsp;{{{1}}}}}"
    numéros|nos: "nos{{#if:{{{1|}}}|&nbsp;{{{1}}}}}"
    /(P\.|Pp\.|Vol\.|T\.|Chap\.|Coll\.|Éd\.|Etc\.|Cf\.|Art\.|Fig\.)/: "{{lc:{{{*}}}}}{{#if:{{{1|}}}|&nbsp;{{{1}}}}}"
    /(M\.|MM\.|Mme|Mlle|Mgr|Dr|Pr|Me|St|Ste|Mmes|Mlles|Cie)/: "{{{*}}}{{#if:{{{1|}}}|&nbsp;{{{1}}}}}"
    citation|"|cita: "«&nbsp;{{#render:join|{{{1}}}}}&nbsp;»"
    citation étrangère: "«&nbsp;<i>{{{2|{{{1}}}}}}</i>&nbsp;»"
    citation bloc: "<blockquote>\n«&nbsp;{{#render:join|{{{1}}}}}&nbsp;»\n{{quote/source|{{{2|}}}|{{{3|}}}}}</blockquote>"
    début citation: "<blockquote>«&nbsp;"
    fin citation: "&nbsp;»</blockquote>"
    incise: "—&nbsp;{{{1}}}{{#if:{{{2|}}}||&nbsp;—}}"
    ? référence nécessaire|refnec|réf. nécessaire|refnéc|référence à confirmer|refconf|référence insuffisante|refins|refsou|
      référence souhaitée|quand|qui|où|lequel|laquelle|lesquels|combien|comment|pourquoi|précision nécessaire|
      passage à actualiser|interprétation personnelle|incompréhensible|pas clair|
      non neutre|passage évasif|style à revoir|abréviation|abréviation discrète|abrd|petites capitales|pc|petit|api
    : "{{{1|}}}"
    exp: <sup>{{{1|}}}</sup>
    ind: <sub>{{{1|}}}</sub>
    langue|lang: "{{{texte|{{{3|{{{2}}}}}}}}}"
    lang-*: "{{#render:language|{{{*}}}|after=&nbsp;:&#32;}}{{{1}}}{{#if:{{{2|}}}|, <i>{{{2}}}</i>}}"
    en langue|en lang: "en {{#render:language|{{{1}}}}}&nbsp;: {{{2}}}"
    grec ancien: "{{{1}}}{{#if:{{{2|}}}|&nbsp;/ <i>{{{2}}}</i>}}{{#if:{{{3|}}}|, «&nbsp;{{{3}}}&nbsp;»}}"
    latin: "<i>{{{1}}}</i>{{#if:{{{2|}}}|, «&nbsp;{{{2}}}&nbsp;»}}"
    anglais: <i>{{{1}}}</i>
    msapi: "{{{1}}}"
    prononciation api|api-*: "&#91;{{{1}}}&#93;"
    mul: "({{#render:join|_with=&#32;+&#32;}})"
    pourcentage|pct: "{{#render:number|{{#expr:100*({{{1}}})/({{{2|100}}}) round {{{3|0}}}}}}}&nbsp;%"
    "%": "&nbsp;%"
    dollar|dollars: "{{#render:number|{{{1|}}}|comma=decimal}}&nbsp;$"
    x10|x 10: "×&nbsp;10<sup>{{{1}}}</sup>"
    fchim|formule chimique: "{{#render:join}}"
    co2: CO<sub>2</sub>
    circa: "v.&nbsp;{{{1|}}}"
    ean: "(EAN&nbsp;{{{1}}})"
    bnf: "(BNF&nbsp;{{{1}}})"
    harvsp: "{{harv/noms|{{{1|}}}|{{{2|}}}|{{{3|}}}|{{{4|}}}}}{{#if:{{{p|}}}|, p.&nbsp;{{{p}}}}}"
    harv/noms: "{{{1}}}{{#if:{{{4}}}|, {{{2}}} et {{{3}}} {{{4}}}|{{#if:{{{3}}}|&#32;et {{{2}}} {{{3}}}|&#32;{{{2}}}}}}}"
    légende: "{{#if:{{{2|}}}|<div>{{{2}}}</div>}}"
    japonais: "{{nihongo|{{{1|}}}|{{{2|}}}|{{{3|}}}|{{{4|}}}}}"
    page h|page h': "[[{{{1}}}|{{{2|{{{1}}}}}}]]"
    "*-d|drapeau": ""
    pays: "[[{{flag/name|{{{1}}}}}]]"
    colonnes: "<div>\n{{{1|}}}\n</div>"
    début de colonnes|fin de colonnes: <div></div>
    isbn: "(ISBN&nbsp;{{#render:join|_with=,&#32;|_last=&#32;et&#32;}})"
    issn: "(ISSN&nbsp;{{{1}}})"
    oclc: "(OCLC&nbsp;{{{1}}})"
    lire en ligne: "&#91;[{{{lien|{{{url|{{{1}}}}}}}}} {{{texte|lire en ligne}}}]&#93;"
    ouvrage: "{{#render:citation|_style=french_book|_type=book}}"
    chapitre: "{{#render:citation|_style=french_book|_type=book}}"
    article: "{{#render:citation|_style=french_article|_type=journal}}"
    lien web: "{{#render:citation|_style=french_article|_type=web}}"
    oui: class=table-yes|{{{1|Oui}}}
    non: class=table-no|{{{1|Non}}}

    /([A-Z][a-z])/: "{{#if:{{#render:language|{{{*}}}}}|({{lc:{{{*}}}}})}}"
    /([A-Z]{3})/: "[[{{#render:country|{{{*}}}}}]]"

  citations:
    parameters:
      authors.last: auteur|nom|auteurs|last|author
      authors.first: prénom|first
      authors.link: lien auteur
      translators.last: traducteur
      title: titre|titre ouvrage|title
      subtitle: sous-titre
      chapter: titre chapitre|chapter
      container: périodique|revue|site|journal
      date: année|date|year
      place: lieu|location
      publisher: éditeur|publisher
      series: collection
      issue: numéro|no
      pages: passage|pages
      length: pages totales
    styles:
      french_book: ["{authors}", " (trad.\_{translators})", ", «\_{chapter}\_»", ", dans ''{title}''{?chapter}",
        ", ''{title}''{!chapter}", "\_: ''{subtitle}''", ", vol.\_{volume}", ", {place}", ", {publisher}",
        ", coll.\_«\_{series}\_»", ", {date}", ", {length}\_p.", " (ISBN\_{isbn})", ", p.\_{page}", ", p.\_{pages}"]
      french_article: ["{authors}", ", «\_{title}\_»", ", ''{container}''", ", {publisher}", ", vol.\_{volume}",
        ", no\_{issue}", ", {date}", ", p.\_{page}", ", p.\_{pages}"]

  rewrites:
    no_qualifier: {"(?:en|au|aux|dans|à|chez) .*": ""}
    only_year: {"-?[0-9]+": '\g<0>', ".*": ""}
    without_qualifier: {'(.*?) \(.*\)': '\1'}

  words:
    general: {or: ou, W: O}
    days: {1: 1er}
    french_book_names: &names {separator: ", ", last: " et "}
    french_article_names: *names
    footnote_parameters: {texte: ""}
    languages: {el: grec moderne}
