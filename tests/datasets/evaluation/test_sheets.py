import pytest
from hypothesis import given
from hypothesis import strategies as st

from judging import filled, save, score_now, towns
from wikimill.core.config import UserConfig
from wikimill.core.errors import WikimillError
from wikimill.datasets.evaluation.scoring import print_scores
from wikis import build

VERDICTS = ["right"] * 7 + ["wrong"] * 2 + ["skip"]
SPELLINGS = {
    "right": ["Yes", "y", "1", "TRUE", " right ", "1,0"],
    "wrong": ["No", "n", "0", "FALSE", "0.00"],
    "skip": ["SKIP", "?"],
}


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    folder = tmp_path_factory.mktemp("towns")
    pages = towns(4) | {"Café": 'It is "old"; it has a bar,<br>and more.'}
    return build(folder, pages, "text,evaluation", settings={"evaluation": {"verdicts": str(folder / "none")}})


def test_a_clean_sheet_gives_accuracy_with_its_interval_and_its_judge(wiki, tmp_path):
    save(tmp_path / "enwiki" / "text.csv", filled(wiki, VERDICTS, "Ann"))
    found = score_now(wiki, tmp_path)
    assert (found.sampled, found.judged, found.right, found.skipped, found.judges) == (17, 9, 7, 1, {"Ann": 9})
    assert found.in_words == "77.8% (45.3% to 93.7%)"


@given(data=st.data())
def test_a_sheet_as_spreadsheets_save_it_scores_as_a_clean_one(wiki, tmp_path_factory, data):
    def any_of(*choices):
        return data.draw(st.sampled_from(choices))

    folder = tmp_path_factory.mktemp("verdicts")
    path = save(folder / "enwiki" / "text.csv", filled(wiki, VERDICTS, "Ann"))
    clean = score_now(wiki, folder)

    rows = filled(wiki, [any_of(*SPELLINGS[verdict]) for verdict in VERDICTS], "Ann")
    rows = data.draw(st.permutations([{"my own": "a; b", **row} for row in rows] + [{}] * 3))
    columns = data.draw(st.permutations(list(max(rows, key=len))))
    case = any_of(str.lower, str.title, str.upper)
    rows = [{case(column): row.get(column, "") for column in columns} for row in rows]
    encoding, delimiter = any_of("utf-8", "utf-8-sig", "cp1252"), any_of(",", ";", "\t")
    save(path, rows, encoding, delimiter=delimiter, lineterminator=any_of("\n", "\r\n"), quoting=any_of(0, 1))
    above = any_of("", f"sep={delimiter}\r\n", "My review\r\n\r\n")
    path.write_bytes((above + path.read_bytes().decode(encoding) + "\r\n\r\n").encode(encoding))
    assert score_now(wiki, folder) == clean


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"verdict": "maybe"}, r"text\.csv, row 4: unknown verdict 'maybe'"),
        ({"id": "1.2E+15"}, r"row 4: it has a verdict, but '1\.2e\+15' is not a claim's id"),
        ({"format": "99"}, "has format 99"),
    ],
)
def test_a_bad_row_is_named_as_a_spreadsheet_numbers_it(wiki, tmp_path, change, message):
    rows = filled(wiki, VERDICTS)
    rows[0]["note"] = "a cell\nof three\nlines"
    rows[2].update(change)
    save(tmp_path / "enwiki" / "text.csv", rows)
    with pytest.raises(WikimillError, match=message):
        score_now(wiki, tmp_path)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"page,verdict\nMill,right\n", "no header with the columns id and verdict"),
        ("id,verdict\n".encode("utf-16"), "save it as CSV UTF-8"),
        (b"id,verdict,Verdict\n", "two columns named verdict"),
        (b'id,note,verdict\nx,"open,\ny,,right\n', "row 2: not valid CSV"),
        (b"id,verdict,judge\nid-0123456789abcdef,y,Jos\xe9\n", "row 2: the judge's name is not UTF-8"),
    ],
)
def test_a_sheet_that_cannot_be_trusted_is_refused(wiki, tmp_path, content, message):
    (tmp_path / "enwiki").mkdir()
    (tmp_path / "enwiki" / "text.csv").write_bytes(content)
    with pytest.raises(WikimillError, match=message):
        score_now(wiki, tmp_path)


@pytest.mark.parametrize(
    ("file", "first_row", "judge"),
    [("text.csv", "Ann", "Ann"), ("ben.csv", "", "ben"), ("text (1).csv", "", "unnamed")],
)
def test_a_blank_judge_is_the_sheets_only_one_or_its_name(wiki, tmp_path, file, first_row, judge):
    rows = filled(wiki, VERDICTS)
    rows[0]["judge"] = first_row
    save(tmp_path / "enwiki" / file, rows)
    assert score_now(wiki, tmp_path).judges == {judge: 9}


def test_a_blank_judge_among_several_is_ambiguous(wiki, tmp_path):
    rows = filled(wiki, VERDICTS)
    rows[0]["judge"], rows[1]["judge"] = "Ann", "Ben"
    save(tmp_path / "enwiki" / "text.csv", rows)
    with pytest.raises(WikimillError, match="row 4: the judge is blank"):
        score_now(wiki, tmp_path)


def test_two_judges_give_agreement_and_a_tie_counts_as_wrong(wiki, tmp_path, capsys):
    save(tmp_path / "enwiki" / "a.csv", filled(wiki, "yyyynny", "Ann"))
    save(tmp_path / "enwiki" / "copy.csv", filled(wiki, "yy", "ann"))
    save(tmp_path / "enwiki" / "b.csv", filled(wiki, "yyynnn", "a model"))
    (tmp_path / "enwiki" / "b.xlsx").write_bytes(b"PK")
    print_scores(wiki, UserConfig([{"evaluation": {"verdicts": str(tmp_path)}}]))
    printed = capsys.readouterr().out
    assert "text en 7 of 17 4 57.1% (25.0% to 84.2%) Ann (7), a model (6)" in " ".join(printed.split())
    assert "Ann and a model agree on 5 of 6, kappa 0.67; 1 tied, counted as wrong" in printed
    assert f"Not read, as it is not a CSV file: {tmp_path / 'enwiki' / 'b.xlsx'}" in printed


def test_one_name_in_two_spellings_is_one_judge(wiki, tmp_path):
    save(tmp_path / "enwiki" / "a.csv", filled(wiki, "yy", "José"))
    save(tmp_path / "enwiki" / "JOSE\u0301.csv", filled(wiki, "yyn"))
    assert list(score_now(wiki, tmp_path).judges.values()) == [3]


def test_one_judge_with_two_minds_is_shown_both_places(wiki, tmp_path):
    save(tmp_path / "enwiki" / "text-1.csv", filled(wiki, "yy"))
    save(tmp_path / "enwiki" / "text-2.csv", filled(wiki, "yn"))
    with pytest.raises(WikimillError, match=r"right in .*text-1\.csv, row 3, and wrong in .*text-2\.csv, row 3"):
        score_now(wiki, tmp_path)


def test_no_verdicts_give_no_figure(wiki, tmp_path, capsys):
    print_scores(wiki, UserConfig([{"evaluation": {"verdicts": str(tmp_path)}}]))
    row = capsys.readouterr().out.splitlines()[1]
    assert row.split() == ["text", "en", "0", "of", "17", "not", "yet", "judged"]


def test_a_wikis_own_words_for_a_verdict_count_beside_the_english_ones(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    wiki = build(tmp_path, towns(1), "text,evaluation", lang="it")
    save(tmp_path / "verdicts" / "itwiki" / "text.csv", filled(wiki, ["Sì", "VERO", "yes", "FALSO"]))
    assert score_now(wiki, "verdicts").accuracy == 0.75
