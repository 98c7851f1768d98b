# What stands for a template in Italian, where the dump has no definition of it that works. See docs/templates.md.
# Long renderings are in it.wiki.

templates:
  fallback_roles:
    silent+: [
      # Notes on a page
      A, C, E, F, L, NN, O, P, S, T, U, W, "* sezione", Aggiornare, Da aggiornare, Correggere, Da correggere, Controlcopy,
      Curiosità, Organizzare, Recentismo, In corso, In futuro, Disclaimer, Avvisounicode, Titolo errato, Titolo minuscolo,
      Voce di qualità, Vetrina, Link AdQ, Link VdQ, Link V, Link FA, Link GA, Categorie qualità, Protetta, NoISBN,
      Collegamento interrotto, Colore,
      # Hatnotes, navigation and media
      Vedi anche, Nota disambigua*, Torna a, Portale, Interprogetto*, Ip, Wikilibro, Controllo di autorità, Decennio, Secolo,
      Box successione, Demografia/*, Campagnabox *, Immagine grande, Doppia immagine, Tripla immagine, Immagine multipla,
      Galleria, Multimedia, Mappa di localizzazione*, ClimaAnnuale, Onorificenze, Collegamenti esterni, Thesaurus BNCF]
    infoboxes+: [Bio, Album, Artista musicale, Azienda, Brano musicale, Carica pubblica, Divisione amministrativa, Edificio*,
      FictionTV, Film, Fumetto e animazione, Libro, Militare, Monarca, Montagna, Personaggio, Software, Sportivo, Stato,
      Stato storico, Tassobox, Videogioco, Composto chimico, Corpo celeste, Corso d'acqua, Museo, Opera d'arte,
      Partito politico, Squadra di calcio, Università]
    references+: [References, Note strette]
    disambiguation+: [Disambigua]
    short_description+: [Descrizione breve]

  fallback:
    bio/link: "{{#if:{{#render:replace|{{{1}}}{{{2}}}|unlinkable}}|[[{{{1}}}|{{{2}}}]]|{{{2}}}}}"
    bio/nation: "{{bio/link|{{#render:lookup|nations|{{#render:replace|{{{1}}}|nation_stem}}|?}}|{{{1}}}}}"

    citazione necessaria|cn|senza fonte|sf|chiarire|tutto attaccato|ta|maiuscoletto|ipa|sottolineato: "{{{1|}}}"
    apice|apici: <sup>{{{p|{{{1|}}}}}}</sup>
    pedice: <sub>{{{1|}}}</sub>
    link audio: "{{{2|}}}"
    "...": ""
    ",": "&nbsp;· "
    nd: n.d.
    tex: TeX
    latex: LaTeX
    m s.l.m.|mslm: "{{#if:{{{1|}}}|{{formatnum:{{{1}}}}}&nbsp;}}m&nbsp;[[Livello del mare|s.l.m.]]"
    exp: "{{#if:{{{2|}}}|{{{1}}}×10<sup>{{{2}}}</sup>|×10<sup>{{{1}}}</sup>}}"
    converti: "{{#render:convert|abbr=on}}"
    data: "{{#render:date|order=dmy}}"
    età: "{{#render:age}}"
    numero: "{{{1}}}"
    cas: "{{{1}}}"
    lingue: "({{uc:{{#render:join|_with=,&#32;}}}})"
    lang-*: "in {{#render:language|{{{*}}}}}: {{{1}}}{{#if:{{{2|}}}|, <i>{{{2}}}</i>}}"
    russo: "in [[Lingua russa|russo]]: {{{1}}}{{#if:{{{2|}}}|, {{{2}}}}}"
    arabo: "in [[Lingua araba|arabo]]: {{{1}}}{{#if:{{{2|}}}|, {{{2}}}}}"
    ebraico: "in [[Lingua ebraica|ebraico]]: {{{1}}}{{#if:{{{2|}}}|, {{{2}}}}}"
    cinese: "{{#render:join|{{{t|}}}|{{{s|}}}|{{{p|}}}|_with=,&#32;}}"
    bandiera: "{{#ifeq:{{{2|}}}|nome|[[{{flag/name|{{{1}}}}}]]}}"
    naz: "{{flag/name|{{{2}}}}}"
    naznb|nazba: "{{flag/name|{{{2|{{{1}}}}}}}}"
    ipa2: "/{{{1}}}/"
    sic: "{{{1|}}}"
    passo biblico: "{{#if:{{{libro|}}}|{{{1}}}&#32;}}{{{2|{{{1}}}}}}"
    gemellaggio: "[[{{{2}}}]]{{#if:{{{3|}}}|, dal {{{3}}}}}"
    simbolo|medagliaoro|medagliaargento|medagliabronzo|sostin|sostout: ""
    colonne|colonne spezza|colonne fine|colbreak|endmulticol: <div></div>
    cassetto|cassetto2: "<div>\n{{{testo|{{{2|}}}}}}\n</div>"
    legenda: "{{#if:{{{2|}}}|<div>{{{2}}}</div>}}"
    comuniamminprectitolo: "\n{| class=wikitable\n! colspan=2 | Periodo !! Primo cittadino !! Partito !! Carica !! Note"
    comuniamminprec: "\n|-\n| {{{Inizio|{{{1|}}}}}}\n| {{{Fine|{{{2|}}}}}}\n| {{{Nome|{{{3|}}}}}}\n| {{{Partito|{{{4|}}}}}}\n| {{{Carica|{{{5|}}}}}}\n| {{{Note|{{{6|}}}}}}"
    comuniamminprecfine: "\n|}"
    imdb: "(EN) {{{titolo|{{PAGENAME}}}}}, su [[Internet Movie Database|IMDb]]"
    dmoz: "{{{2|{{PAGENAME}}}}} su [[DMOZ|Open Directory Project]]"
    cita: "{{{3|{{{1}}}}}}{{#if:{{{2|}}}|, {{{2}}}}}"
    cita pubblicazione|cita rivista|cite journal: "{{#render:citation|_style=italian|_type=journal}}"
    cita news|cite news: "{{#render:citation|_style=italian|_type=news}}"
    cita web|cite web: "{{#render:citation|_style=italian|_type=web|url={{{1|}}}|titolo={{{2|}}}}}"
    cita video|cita tv|cita conferenza: "{{#render:citation|_style=italian|_type=media}}"

    /([A-Z][a-z])/: "{{#if:{{#render:language|{{{*}}}}}|({{uc:{{{*}}}}})}}"
    "/([A-Z]{3})(?: [0-9]{4}-[0-9]{4})?/": "[[{{#render:country|{{{*}}}}}]]"

  citations:
    parameters:
      authors.last: autore|cognome|autori|last|author
      authors.first: nome|first
      authors.link: wkautore|authorlink
      editors.last: curatore|curatore-cognome|editor
      editors.first: curatore-nome
      translators.last: traduttore|trad
      coauthors: coautori|coautore|coauthors
      title: titolo|title
      chapter: capitolo|voce|chapter
      container: rivista|pubblicazione|giornale|opera|sito|journal|work
      date: anno|data|year|date
      place: città|location
      publisher: editore|publisher
      series: collana|serie
      issue: numero|issue
      edition: edizione|ed
      others: altri
      page: p|pagina
      pages: pp|pagine|pages
    styles:
      italian: ["{authors}", ", {coauthors}", "{editors} (a cura di){!authors}", ", ''{chapter}''", ", in ''{title}''{?chapter}",
        ", ''{title}''{!chapter}", ", in ''{container}''", ", a cura di {editors}{?authors}", ", collana {series}",
        ", traduzione di {translators}", ", {others}", ", vol.\_{volume}", ", n.\_{issue}", ", {edition}", ", {place}",
        ", {publisher}", ", {date}", ", p.\_{page}", ", pp.\_{pages}", ", DOI:{doi}", ", ISBN\_{isbn}", ", {id}", "."]

  rewrites:
    spaced: {"[,.;:].*|&#32;.*|&nbsp;.*": '\g<0>', ".*": '&#32;\g<0>'}
    masculine_article: {"(?:s[^aeiou]|z|x|y|gn|ps|pn|i[aeou]).*": "uno&#32;", ".*": "un&#32;"}
    feminine_article: {"(?!i[aeou])(?:[aeiou]|ho).*": "un&#39;", ".*": "una&#32;"}
    and: {"e(?!x ).*": ed, ".*": e}
    space_after: {".*'": "", ".*": "&#32;"}
    full_stop: {'.*[.!?:,][^\w.!?:,)\]»"]*|(?:.* )?ed?': "", ".*": "."}
    first_day: {"1[°º]? (.*)": '1º \1'}
    unlinkable: {'.*[\[\]<>{}?\x0e\x10].*': ""}
    former: {"ex .*": "ex&#32;", ".*": ""}
    not_former: {"ex (.*)": '\1'}
    job_article: {"politic[oa]": politico, "fumettista": Autore di fumetti, "ciclista su strada": Ciclismo su strada,
      "pistard": Ciclismo su pista, "poetessa": poeta, "(.*)trice( .*)?": '\1tore\2', "(.*(?:log|graf|sof|ic))a": '\1o'}
    nation_stem: {"(.*?)h?[oaei]": '\1'}

  date_format: "{day} {month} {year}"

  words:
    general: {or: o, W: O}
    italian_names: {separator: ", ", last: " e "}
    days: {1: 1º}
    languages: {grc: greco antico}
    countries: {URS|SUN: Unione Sovietica, YUG: Jugoslavia, TCH|CSK: Cecoslovacchia, GDR|DDR: Germania Est,
      FRG: Germania Ovest, ENG: Inghilterra, SCO: Scozia, WAL: Galles, CZ: Repubblica Ceca}
    nations: {italian: Italia, statunitens: Stati Uniti d'America, frances: Francia, tedesc: Germania,
      britannic: Regno Unito, ingles: Inghilterra, scozzes: Scozia, galles: Galles, irlandes: Irlanda, spagnol: Spagna,
      portoghes: Portogallo, olandes: Paesi Bassi, belg: Belgio, svizzer: Svizzera, austriac: Austria, russ: Russia,
      sovietic: Unione Sovietica, ucrain: Ucraina, polacc: Polonia, cec: Repubblica Ceca, slovacc: Slovacchia,
      cecoslovacc: Cecoslovacchia, ungheres: Ungheria, rumen|romen: Romania, bulgar: Bulgaria, grec: Grecia,
      greco antic|greca antic: Antica Grecia, roman: Civiltà romana, bizantin: Impero bizantino, serb: Serbia,
      croat: Croazia, sloven: Slovenia, bosniac: Bosnia ed Erzegovina, jugoslav: Jugoslavia, albanes: Albania,
      svedes: Svezia, norveges: Norvegia, danes: Danimarca, finlandes: Finlandia, islandes: Islanda, eston: Estonia,
      letton: Lettonia, lituan: Lituania, bieloruss: Bielorussia, turc: Turchia, israelian: Israele, iranian: Iran,
      egizian: Egitto, egizi: Antico Egitto, marocchin: Marocco, algerin: Algeria, tunisin: Tunisia, nigerian: Nigeria,
      senegales: Senegal, camerunes: Camerun, ghanes: Ghana, keniot: Kenya, etiop: Etiopia, sudafrican: Sudafrica,
      indian: India, cines: Cina, giappones: Giappone, sudcorean: Corea del Sud, australian: Australia,
      neozelandes: Nuova Zelanda, canades: Canada, messican: Messico, cuban: Cuba, giamaican: Giamaica,
      brasilian: Brasile, argentin: Argentina, cilen: Cile, colombian: Colombia, peruvian: Perù, venezuelan: Venezuela,
      uruguaian: Uruguay, paraguaian: Paraguay, maltes: Malta, lussemburghes: Lussemburgo, sammarines: San Marino}
