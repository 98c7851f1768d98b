"""Entries need no mapping, so these pages have no class and most are read as a language that has no file."""

from collections import Counter

import pytest

import wikimill
from wikimill.core.config import UserConfig
from wikimill.datasets.lists.extractor import ListExtractor
from wikimill.datasets.lists.settings import ListSettings
from wikimill.model.site import Site

NAMES = [
    f"{given} {family}" for given in ("Ann", "Bo", "Cy", "Di", "Ed") for family in ("Lee", "Moss", "Reed", "Finch")
]


def found(text, classes=(), lang="ru", title="Page"):
    extractor = ListExtractor(Site.for_language(lang), UserConfig().settings("", lang)[ListSettings], None)
    return extractor.read(wikimill.parse(text, lang, title=title), classes, Counter())


def bullets(*items):
    return "".join(f"* {item}\n" for item in items)


def table(header, *rows):
    return (
        "{|\n! "
        + header.replace(";", " !! ")
        + "".join(f"\n|-\n| {row.replace(';', ' || ')}" for row in rows)
        + "\n|}\n"
    )


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (bullets("[[1980]] — [[Туман]] (драма)", "1982 — Дождь"), ["Туман", "Дождь"]),
        (bullets("Генерал [[Иван Мох]] (1945)", "Мохова, Анна Ивановна (1950)"), ["Иван Мох", "Мохова, Анна Ивановна"]),
        (bullets("Sir [[Bo Finch]] [[FRS]], chemist", "[[Cy Reed]]"), ["Bo Finch", "Cy Reed"]),
        (bullets("Гитара — Иван Мох", "Бас — [[Анна Ли]]"), ["Иван Мох", "Анна Ли"]),
        (bullets("Bo Finch, ''Fog'' (1841)", "[[Cy Reed]], ''Rain'' (1850)"), ["Fog", "Rain"]),
        (bullets("[[Grey Tern]], ''Sterna grisea''", "[[Red Gull]] ''Larus ruber''"), ["Grey Tern", "Red Gull"]),
        (bullets("Длина: 12 м", "Масса: 40 т"), [None, None]),
        (bullets("корабль вышел в море и не вернулся.", "В порту его ждали до самой весны."), [None, None]),
        (bullets("Мох И. Туман. М.: Наука, 1986, с. 14.", "Ли А. Дождь. ISBN 5-89144-068-7"), [None, None]),
        (table("№;Город;Край", "1;Ольха;[[Север]]", "2;[[Пруд]];[[Север]]"), ["Ольха", "Пруд"]),
        (table("Год;Автор;Песня", "1996;[[Иван Мох]];«Туман»", "1997;[[Анна Ли]];«Дождь»"), ["Туман", "Дождь"]),
        (table("Год;Клуб;И;Г;П", "2001;[[Ольха]];3;1;2", "2002;[[Пруд]];4;0;1"), [None, None]),
        (table("Дата;Город", "3 мая 2009;[[Ольха]]", "5 мая 2009;[[Пруд]]"), [None, None]),
        (table(";Р-1;Р-2", "Носитель;Лодка один;Лодка два", "Топливо;жидкое;твёрдое"), [None, None]),
        (table("Код;Валюта", "IDR;[[Рупия]]", "GEL;[[Лари]]"), ["Рупия", "Лари"]),
        (table("№;Пилот;Круг", "1;[[Иван Мох]];1:36.797", "2;[[Анна Ли]];1:37.102"), ["Иван Мох", "Анна Ли"]),
        (bullets("Анна Ли (1944);", "Иван Мох 1281–1287"), ["Анна Ли", "Иван Мох"]),
        (table("Месяц;Тренер", "Октябрь;[[Иван Мох]]", "Ноябрь;[[Анна Ли]]"), ["Иван Мох", "Анна Ли"]),
        (bullets("1915 – Война: [[Битва]] у мыса началась.", "1916 – Война: Осада [[Пруд]]а окончена."), [None, None]),
    ],
)
def test_the_thing_that_an_item_is_about(text, names):
    assert [item.entry and item.entry.text for item in found(text).items] == names


def test_a_work_s_chart_places_are_no_entries():
    charts = table("Chart;Peak", "[[Alder Top 40]];3", "[[Weir Hot 100]];17")
    assert [item.no_entry for item in found(charts, ("Single", "Work"), "en").items] == [
        "a work's charts or releases"
    ] * 2


def members(result):
    return [(each.subject.rpartition("/")[2], each.object.partition("/resource/")[2]) for each in result.statements
            if each.predicate.endswith("listItemOf")]  # fmt: skip


def test_a_list_s_tally_is_not_the_list():
    main = table("Имя;Год;Очки", *(f"[[{name}]];1990;3" for name in NAMES))
    result = found(main + table("Край;Всего", "[[Север]];12", "[[Юг]];8"), ("List",))
    assert members(result) == [(name.replace(" ", "_"), "Page") for name in NAMES]
    assert [item.skipped for item in result.items[-2:]] == ["beside the main list"] * 2
    assert not members(found("Слово за словом. " * 200 + "\n" + main, ("List",)))


def test_a_page_of_bullets_is_no_list_unless_its_title_or_category_says_so():
    text = "== Births ==\n" + bullets(*(f"1910 – [[{name}]], poet" for name in NAMES))
    assert not members(found(text, lang="en", title="March 41"))
    assert len(members(found(text, lang="en", title="List of poets"))) == len(NAMES)


def test_unlinked_countries_are_their_articles():
    text = table("Country;Notes", "Norway;Big", "Iceland;Small", "[[Denmark]];Old")
    assert [name for name, _ in members(found(text, lang="en", title="List of exporters"))] == [
        "Norway",
        "Iceland",
        "Denmark",
    ]


def test_a_name_that_was_cut_short_is_no_member():
    rows = [*(f"[[{name}]];1990;3" for name in NAMES), "Фактор Ли, дефицит;1991;4"]
    assert len(members(found(table("Имя;Год;Очки", *rows), ("List",)))) == len(NAMES)


def test_notable_things_are_a_list():
    text = "== Notable passengers ==\n" + bullets("[[Bo Finch]], drummer")
    assert members(found(text, lang="en")) == [("Bo_Finch", "Page#List/Notable_passengers")]


def test_makers_are_not_members_of_a_list_of_their_models():
    text = "== List of cars ==\n* [[Alder]]\n** [[Alder One]]\n* [[Weir]]\n** [[Weir Two]]\n"
    assert not members(found(text, lang="en"))


def test_a_section_that_is_headed_as_a_list_is_one():
    text = "== List of mills ==\n" + bullets("[[Weir Mill]]") + "== Rivers ==\n" + bullets("[[Tarn]]")
    assert members(found(text, lang="en")) == [("Weir_Mill", "Page#List/List_of_mills")]


@pytest.mark.parametrize(
    ("opening", "species"), [("''Larus''", ["Larus ruber", "L. albus"]), ("Larus", ["Larus ruber"])]
)
def test_an_initial_stands_only_for_a_genus(opening, species):
    text = f"{opening} flies.\n" + bullets(
        "''Larus ruber''", "''L. albus''", "''Sterna grisea''", "''Larus ruber minor''"
    )
    assert [item.entry.text for item in found(text, ("Species",), "en", "Larus").items if item.domain] == species
