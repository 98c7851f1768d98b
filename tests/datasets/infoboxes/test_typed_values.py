"""A value is typed when it is plainly one date, one number or one position, in any language."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wikimill.core.config import UserConfig
from wikimill.datasets.infoboxes.habits import Habit
from wikimill.datasets.infoboxes.settings import InfoboxSettings
from wikimill.datasets.infoboxes.values import UNTYPED, TypedValue, ValueReader
from wikimill.model.site import Site
from wikis import build, rows


def reader(language, habit=None):
    words = UserConfig().settings("", language)[InfoboxSettings]
    return ValueReader(Site.for_language(language), words, {"x": habit})


@pytest.mark.parametrize(
    ("language", "value", "date"),
    [
        ("en", "January 2, 1970 (aged 68)", "1970-01-02"),
        ("en", "2nd Jan. 1970\nLeeds, England", "1970-01-02"),
        ("en", "JP: March 1850", "1850-03"),
        ("en", "15 March 44 BCE", "-0043-03-15"),
        ("en", "25 October [O.S. 12 October] 1917", "1917-10-25"),
        ("en", "13/4/1850", "1850-04-13"),
        ("fr", "1er août 1977", "1977-08-01"),
        ("fr", "03/04/1850", "1850-04-03"),
        ("de", "3. März 1850", "1850-03-03"),
        ("es", "3 de marzo de 1850", "1850-03-03"),
        ("hu", "1850. március 3.", "1850-03-03"),
        ("ja", "1850年3月3日", "1850-03-03"),
        ("ru", "3 (15) марта 1850 года", "1850-03-15"),
        ("ru", "25 декабря (6 января) 1851", "1851-01-06"),
        ("ru", "1871 год", "1871"),
    ],
)
def test_dates(language, value, date):
    assert reader(language).read("x", value) == TypedValue(date)


@pytest.mark.parametrize(
    ("language", "value", "number", "unit"),
    [
        ("en", "12,345 (2020)", 12345, None),
        ("en", "−20.5 °C", -20.5, "°C"),
        ("en", "6 ft 2 in (1.88 m)", 1.88, "m"),
        ("en", "$10.5 million", 10_500_000, "$"),
        ("en", "80 metres", 80, "m"),
        ("de", "12.345", 12345, None),
        ("de", "3.86", 3.86, None),
        ("fr", "1\u202f238,5 km2", 1238.5, "km²"),
        ("ru", "134,8 тыс.", 134_800, None),
        ("ru", "40 л. с.", 40, "hp"),
    ],
)
def test_numbers(language, value, number, unit):
    assert reader(language).read("x", value) == TypedValue(None, number, unit)


@pytest.mark.parametrize(
    "value",
    [
        *("1879", "3/4/1850", "30 February 1850", "c. 1480", "1914–1918", "3 March 1850 – present", "14-15 April 2012"),
        *(
            "1 May 1999 (UK)\n3 June 1999 (US)",
            "11 September 2001 attacks",
            "1960s",
            "5 per day",
            "4K",
            "1,5",
            "01373",
            "12 (million)",
        ),
    ],
)
def test_what_is_ambiguous_stays_untyped(value):
    assert reader("en").read("x", value) == UNTYPED


def test_the_habit_of_a_field_settles_what_the_text_cannot():
    assert reader("de", Habit.DECIMAL_POINTS).read("x", "51.234").number == 51.234
    assert reader("fr").read("x", "51.234") == UNTYPED
    assert reader("th", Habit.DATES).read("x", "2050") == UNTYPED


def test_habits_are_learned_from_the_dump(tmp_path):
    values = [("1879", "1611", "75001"), ("May 1901", "230", "01500"), ("1922", "45,000", "33000")]
    pages = {f"P{n}": "{{Infobox x|since=%s|souls=%s|post=%s}}" % each for n, each in enumerate(values)}  # noqa: UP031
    found = rows(build(tmp_path, pages, "infoboxes"), "infoboxes")[:3]
    assert [(row["date"], row["number"]) for row in found] == [("1879", None), (None, 1611), (None, None)]


def test_the_pages_own_marks_come_first(tmp_path):
    fields = {
        "a": '3 Ventôse 58<span style="display:none"><span class="bday">1850-02-21</span></span>',
        "b": '<span class="geo">51.5; -0.125</span>',
        "c": "{{Not in the dump}} 300",
    }
    page = "{{Infobox x|" + "|".join(map("=".join, fields.items())) + "}}"
    found = rows(build(tmp_path, {"P": page}, "infoboxes"), "infoboxes")
    assert [TypedValue(*map(row.get, TypedValue._fields)) for row in found] == [
        TypedValue("1850-02-21"),
        TypedValue(latitude=51.5, longitude=-0.125),
        UNTYPED,
    ]


READERS = [reader(language, Habit.DATES) for language in ("en", "ru", "ar")]
PIECES = [*"0123٣²,.-/ ()°′NE$\n", "1850", "31", "March", "марта", "BC", "km", "million"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_any_value_has_at_most_one_type(value):
    for each in READERS:
        typed = each.read("x", value)
        assert sum(part is not None for part in (typed.date, typed.number, typed.latitude)) <= 1


def test_a_position_that_is_stated_twice_is_one_and_two_places_are_none():
    read = reader("en").read
    assert read("x", "37°06′N", ["37.1078;136.9667", "37.107778;136.966667"]).latitude == 37.107778
    assert read("x", "37°06′N to 38°N", ["37.1;136.9", "38.0;136.9"]) == UNTYPED
