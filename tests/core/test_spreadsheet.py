import pytest

from wikimill.core.spreadsheet import guard


@pytest.mark.parametrize("cell", ["-90 dBm", "+3dB", "-5 °C", "-10 to 40 °C", "-3 km/h", "+5 %", "-2 м"])
def test_a_signed_quantity_is_left_alone(cell):
    assert guard(cell) == cell


@pytest.mark.parametrize("cell", ["-1e3/A1", "-1%/A1", "-1 SUM(A1)", "-1 dB+A1", "-1 a|b!A0", "-1e3:A1"])
def test_a_number_followed_by_more_than_a_unit_is_guarded(cell):
    assert guard(cell) == f"'{cell}"


@pytest.mark.parametrize(
    ("cell", "written"),
    [
        ("a;=A1", "a;'=A1"),
        ('a; "@SUM(A1)', "a; \"'@SUM(A1)"),
        ("-1 dB\n=A1", "'-1 dB\n'=A1"),
        ("4; -5 °C\n+3", "4; -5 °C\n+3"),
    ],
)
def test_a_formula_after_a_semicolon_or_a_line_break_is_guarded_too(cell, written):
    assert guard(cell) == written
