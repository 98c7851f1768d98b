"""Templates that the language files declare."""

import json

import pytest

import wikimill
from templating import cells, links, text
from wikimill.core.config import UserConfig
from wikimill.readers.wikitext.templates.names import Names
from wikimill.readers.wikitext.templates.settings import TemplateSettings, is_expression

SHOWN = {
    "en": {
        "{{convert|120|m|ft}}": "120 metres (390 ft)",
        "{{bibleverse||Romans|3:28|NKJV}}": "Romans 3:28",
        "{{bibleverse|1|John|4:8|KJV}}": "1 John 4:8",
        "{{bibleverse|Matthew|16:18|KJV}}": "Matthew 16:18",
        "{{convert|1|mi|km|sp=us|abbr=off}}": "1 mile (1.6 kilometers)",
        "{{convert|48|kg|lb|abbr=on}}": "48 kg (106 lb)",
        "{{convert|-40|C}}": "−40 °C (−40 °F)",
        "{{convert|21.4|°C|°F}}": "21.4 °C (70.5 °F)",
        "{{convert|6|ft|2|in|m}}": "6 feet 2 inches (1.88 m)",
        "{{cvt|200|cm|ftin}}": "200 cm (6 ft 7 in)",
        "{{convert|10|to|20|km|mi}}": "10 to 20 kilometres (6.2 to 12.4 mi)",
        "{{convert|5|acre|ha|adj=on}}": "5-acre (2.0 ha)",
        "{{cvt|150|lb|kg|disp=or|order=flip}}": "68 kg or 150 lb",
        "{{convert|1234|m|ft|sigfig=2}}": "1,234 metres (4,000 ft)",
        "{{convert|5|mi|km|0|spell=In}}": "Five miles (8 km)",
        "{{convert|12|kn}}": "12 knots (22 km/h; 14 mph)",
        "{{convert|1+1/2|in|mm}}": "1+1⁄2 inches (38 mm)",
        "a {{convert|3|m|kg}} b {{convert|x|m}} c": "a b c",
        "{{death date and age|1950|3|1|1900|3|2|df=y}}": "1 March 1950 (aged 49)",
        "{{birth date|1900|03|02}} {{dts|2009-06-10}}": "March 2, 1900 June 10, 2009",
        "{{as of|2020|5|lc=y}}": "as of May 2020",
        "{{coord|51|30|N|0|7|W|type:city}}{{coord|1|2|display=title}}": "51°30′N 0°7′W",
        "{{coord|-33.8688|151.2093|format=dms}}": "33°52′08″S 151°12′33″E",
        "{{langx|de|Erle}}, {{lang-ru|Ольха|Olkha}}": "German: Erle, Russian: Ольха, romanized: Olkha",
        "{{IPAc-en|US|ˈ|ɑr|t}} {{respell|AWL|dər}}": "US: /ˈɑːrt/ AWL-dər",
        "{{IPA|fr|on}} {{IPA|/a/}}": "French pronunciation: [on] /a/",
        "{{hlist|a|b||c}}\n{{ubl|d|e}}": "a · b · c\nd\ne",
        "He wrote:{{blockquote|Rain.|Ann|''Diary''}}Then left.": "He wrote:\nRain.\n— Ann, Diary\nThen left.",
        "{{div col}}\n* a\n{{div col end}}\n{{columns-list|colwidth=9em|\n* b\n* c}}": "a\nb\nc",
        "{{lang|gem|*alizō}}": "*alizō",
        "''Tern''{{'s}} {{USA}} {{flagcountry|GER}}": "Tern's United States Germany",
        "{{main|A}}\nB.{{sfn|C|1990}}{{citation needed}}": "B.",
    },
    "it": {
        "{{M|61.000||km/h}} {{formatnum:1234.5}}": "61 000 km/h 1 234,5",
        "{{en}} {{ITA}} {{data|1|5|1901}}": "(EN) Italia 1º maggio 1901",
        "{{citazione|Piove.|Anna}}": "«Piove.»\n(Anna)",
    },
    "fr": {
        "{{date|1|mai|1901}}, {{unité|1850,5|m}}": "1er mai 1901, 1 850,5 m",
        "{{date|4 mai 1901|en sport}}, {{date|15|mars|-44}}": "4 mai 1901, 15 mars -44",
        "le {{s-|XIX}}, la {{2e|fois}}, {{citation|oui}}": "le XIXe siècle, la 2e fois, « oui »",
    },
    "de": {"{{enS|alder}}, {{Höhe|1200|DE-NN}}": "englisch alder, 1.200 m ü. NN"},
    "es": {"{{fecha|4|5|1901}}, {{siglo|XIX||s}}, {{lang-en|alder}}": "4 de mayo de 1901, siglo XIX, en inglés: alder"},
    "sv": {"{{lang|en|alder}} {{nowrap|a b}}": "alder a b"},
}
BIOS = {
    "Nome=Anna|Cognome=Neri|Sesso=F|LuogoNascita=Pisa|GiornoMeseNascita=1 maggio|AnnoNascita=1901|LuogoMorte=Roma"
    "|AnnoMorte=1980|Attività=attrice|Attività2=editrice|Nazionalità=italiana": (
        "Anna Neri (Pisa, 1º maggio 1901 – Roma, 1980) è stata un'attrice ed editrice italiana."
    ),
    "Nome=Ugo|Sesso=M|AnnoNascita=1950|Attività=scrittore|Attività2=poeta|Attività3=pittore|Nazionalità=greco"
    "|PostNazionalità=, noto per le odi.": "Ugo (1950) è uno scrittore, poeta e pittore greco, noto per le odi.",
    "Nome=Ugo|PostCognomeVirgola=detto il Moro|AnnoNascita=1950|Attività=poeta|Nazionalità=greco": (
        "Ugo, detto il Moro (1950), è un poeta greco."
    ),
    "Nome=Ugo|PreData=in latino ''Hugo''|AnnoNascita=?|AnnoMorte=900|FineIncipit=fu re": (
        "Ugo (in latino Hugo; ... – 900) fu re."
    ),
    "Nome=Ugo|AnnoNascita=1|AnnoMorte=60|PreAttività=fu il primo|Attività=console|Nazionalità=romano": (
        "Ugo (1 – 60) fu il primo console romano."
    ),
}


@pytest.mark.parametrize(("lang", "call"), [(lang, call) for lang, calls in SHOWN.items() for call in calls])
def test_renderings(lang, call):
    assert text(call, lang) == SHOWN[lang][call]


@pytest.mark.parametrize("arguments", BIOS)
def test_bio_writes_the_opening_sentence(arguments):
    assert text("{{Bio|" + arguments + "}}", "it") == BIOS[arguments]


def test_bio_links_and_is_an_infobox_too():
    page = wikimill.parse("{{Bio|" + next(iter(BIOS)) + "}}", "it")
    assert {("Pisa", "Pisa"), ("1901", "1901"), ("attrice", "Attore"), ("italiana", "Italia")} <= set(links(page))
    [(name, values)] = page.infoboxes()
    assert (name, values["Attività2"]) == ("Bio", "editrice")


@pytest.mark.parametrize(
    ("lang", "call", "shown"),
    [
        (
            "en",
            "cite book|last1=Lee|first1=Ann|title=[[Tides]]|year=1990|location=Ely|publisher=Fen & Co.|isbn=0-1",
            "Lee, Ann (1990). Tides. Ely: Fen & Co. ISBN 0-1.",
        ),
        ("it", "Cita libro|Ann|Lee|Tides|1990|Fen & Co.|ISBN=0-1", "Ann Lee, Tides, Fen & Co., 1990, ISBN 0-1."),
        (
            "de",
            "Literatur|Autor=Ann Lee|Titel=Tides|Verlag=Fen & Co.|Ort=Ely|Datum=1990|ISBN=0-1",
            "Ann Lee: Tides. Fen & Co., Ely 1990, ISBN 0-1.",
        ),
        (
            "fr",
            "Ouvrage|prénom1=Ann|nom1=Lee|titre=Tides|éditeur=Fen & Co.|année=1990|isbn=0-1",
            "Ann Lee, Tides, Fen & Co., 1990 (ISBN 0-1)",
        ),
    ],
)
def test_citations_give_words_and_fields(lang, call, shown):
    first, second = (wikimill.parse("* {{" + call + "}}", lang) for _ in range(2))
    assert first == second
    assert first.text == shown
    assert first.text[first.italic_start[0] : first.italic_end[0]] == "Tides"
    fields = {"title": "Tides", "authors": ["Ann Lee"], "year": "1990", "isbn": "0-1", "publisher": "Fen & Co."}
    assert list(map(json.loads, first.citation_fields)) == [{"type": "book", **fields}]


def test_table_cells():
    row = "| {{yes}} || colspan=2 {{no|Never}} || {{yes2}} Some || {{rh}} | Head || {{dunno}} || {{sortname|Ann|Lee}}"
    page = wikimill.parse("{{awards table}}\n" + row + "\n{{end}}\nAfter.")
    assert cells(page)[4:] == ["Yes", "Never", "Some", "Head", "?", "Ann Lee"]
    assert page.cell_colspan[5] == 2
    assert wikimill.plain_text(page) == "After."


def test_facts_about_the_page():
    page = wikimill.parse("{{Short description|''Old'' town}}{{short description|Other}}{{hndis}}")
    assert (page.short_description, page.kind) == ("Old town", "disambiguation")


def test_footnote_templates_are_read_only_on_request():
    wikitext = "A.{{efn|In {{lang|la|Latin}}.}}{{sfn|Lee|1990|p=4}}"
    assert wikimill.parse(wikitext).text == "A."
    assert wikimill.parse(wikitext, settings={"parse": {"footnotes": True}}).text == "A.\nIn Latin.\nLee 1990 p. 4"


@pytest.mark.parametrize(
    ("wikitext", "shown"),
    [
        ("Santiago ({{x}}) is", "Santiago is"),
        ("Santiago ({{x}}; {{zz}}) is", "Santiago is"),
        ("Santiago (''{{x}}''; born 1950, {{zz}}) is", "Santiago (born 1950) is"),
        ("Santiago (a, {{x}}, b) {{zz}}.", "Santiago (a, b)."),
        ("Santiago ({{listen|a.ogg}}) is ({{anchor|b}})", "Santiago is"),
        ("Santiago ([[Spanish (language)|Spanish]]: a, {{x}}; {{zz}}) is", "Santiago (Spanish: a) is"),
        ("برلين ({{x}}، 1237) {{zz}}، و", "برلين (1237)، و"),
        ("A comma (<code>,</code>) and f() {{x}}", "A comma (,) and f()"),
    ],
)
def test_holes_leave_no_litter(wikitext, shown):
    assert text(wikitext) == shown


@pytest.mark.parametrize("lang", ["en", "it", "de", "fr", "es"])
def test_every_declared_rendering_is_well_formed(lang):
    settings = UserConfig([]).settings("", lang)[TemplateSettings]
    for names in [*settings.render, *settings.fallback]:
        if not is_expression(names):
            name = names.split("|")[0].strip().replace("*", "en")
            shown = wikimill.parse("a {{" + name + "|1|2|3}} {{" + name + "}}", lang).text
            assert "{{{" not in shown and "#if" not in shown and ("}}" not in shown or name == "))"), name


def test_names():
    names = Names([("a|B_c", "1"), ("lang-*", "2"), ("/([A-Z]{2})S/", "3"), ("a", "4")])
    found = [names.find(name) for name in ("A", "b c", "Lang-de", "ENS", "Ens")]
    assert found == [("4", ""), ("1", ""), ("2", "de"), ("3", "EN"), None]


@pytest.mark.parametrize(
    ("templates", "message"),
    [
        ({"render": {"/(/": "a"}}, "not a regular expression"),
        ({"render": {"a": "{{#render:convret}}"}}, "the nearest is 'convert'"),
        ({"units": {"ell": ["length", "long"]}}, "ell must be"),
        ({"rewrites": {"year": {"(": "a"}}}, "not a regular expression"),
    ],
)
def test_a_wrong_declaration_is_named(templates, message):
    with pytest.raises(wikimill.WikimillError, match=message):
        wikimill.parse("x", settings={"templates": templates})


def test_pages_cannot_call_renderers():
    assert text("a {{#render:join|b}}") == "a"
