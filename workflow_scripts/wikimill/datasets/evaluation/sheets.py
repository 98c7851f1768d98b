"""Write a sample as a CSV sheet, and read the verdicts in it back, however a spreadsheet program has saved it."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize

from wikimill.core.errors import WikimillError
from wikimill.core.files import FORMAT_VERSION, atomic, check_format
from wikimill.core.spreadsheet import to_csv
from wikimill.datasets.declaration import built_in
from wikimill.datasets.evaluation.samples import CLAIM_ID, Claim, Sample, shortened
from wikimill.datasets.evaluation.settings import Verdict

COLUMNS = (
    "id",
    "page",
    "section",
    "claim",
    "source",
    "context",
    "link",
    "verdict",
    "judge",
    "note",
    "already_judged_by",
    "format",
)
UNNAMED = "unnamed"
NO_SOURCE = "(Its page could not be read again. Open the link.)"
_DELIMITERS = ",;\t|"
_MAX_LINES_ABOVE_HEADER = 20
_MAX_CELL_LENGTH = 30_000  # A cell in Excel holds at most 32,767 characters.
_WHOLE_NUMBER = re.compile(r"(\d+)[.,]0+")


@dataclass(frozen=True)
class Judgement:
    claim: str  # This is the claim's id.
    judge: str
    verdict: Verdict
    file: Path
    row: int

    @property
    def place(self) -> str:
        return f"{self.file}, row {self.row}"


def judge_key(name: str) -> str:
    """Return a key that is the same for a judge's name in any case, and however its accents were composed."""
    return normalize("NFKC", name).casefold()


def write_sheet(path: Path, sample: Sample, judges: Mapping[str, Sequence[str]]) -> None:
    """Write a sample as a sheet, with a byte-order mark that tells Excel it is UTF-8.

    `judges` lists, by the claim's id, those who have already judged it.
    """
    rows = [_row(claim, judges.get(claim.id, ())) for claim in sample.claims]
    with atomic(path) as partial:
        partial.write_bytes(to_csv([COLUMNS, *rows]).encode("utf-8-sig"))


def _row(claim: Claim, judges: Sequence[str]) -> list[str]:
    words = "\n".join([claim.claim, *(" | ".join(row) for row in claim.grid)])
    pairs = [*claim.context, *([[claim.entity, claim.entity_link]] if claim.entity_link else []), *claim.about]
    context = "\n".join(f"{label}: {text}" for label, text in pairs)
    source = claim.source or NO_SOURCE
    if claim.source_extent:
        source = f"(This is the markup of its whole {claim.source_extent}.)\n{source}"
    if claim.mention:
        start, end = claim.mention
        source = f"{source[:start]}[[{source[start:end]}]]{source[end:]}"
    cells = [claim.id, claim.page, claim.section, words, source, context, claim.link, "", "", "", ", ".join(judges)]
    return [*(shortened(cell, _MAX_CELL_LENGTH) for cell in cells), str(FORMAT_VERSION)]


def read_sheet(path: Path, meanings: Mapping[str, Verdict]) -> list[Judgement]:
    rows = list(_rows(path))
    named = {row["judge"] for _, row in rows if row.get("judge")}
    judgements = []
    for number, row in rows:
        place, word, claim = f"{path}, row {number}", row.get("verdict", ""), row.get("id", "").lower()
        # Where sheets were joined, the header comes again.
        if not word or (claim, word.casefold()) == ("id", "verdict"):
            continue
        if (version := _plain(row.get("format", ""))).isdecimal() and len(version) < 10:
            check_format(int(version), path)
        if not (verdict := meanings.get(_plain(word).casefold())):
            raise WikimillError(
                f"{place}: unknown verdict '{shortened(word, 40)}'. Write right, wrong or skip, "
                "or add the word to evaluation.words."
            )
        if not CLAIM_ID.fullmatch(claim):
            raise WikimillError(f"{place}: it has a verdict, but '{shortened(claim, 40)}' is not a claim's id.")
        if not row.get("judge") and len(set(map(judge_key, named))) > 1:
            raise WikimillError(f"{place}: the judge is blank, and the sheet names several. Fill it in.")
        judge = row.get("judge") or min(named, default="") or _judge_of_file(path)
        if "\ufffd" in judge:
            raise WikimillError(f"{place}: the judge's name is not UTF-8. Save the sheet as CSV UTF-8.")
        judgements.append(Judgement(claim, judge, verdict, path, number))
    return judgements


def _plain(cell: str) -> str:
    return number[1] if (number := _WHOLE_NUMBER.fullmatch(cell)) else cell


def _judge_of_file(path: Path) -> str:
    name = path.name.partition(".")[0]
    dataset = built_in().get(re.split(r"[\W_]", name.lower())[0])
    return UNNAMED if dataset and dataset.sampler else name


def _tidy(cell: str) -> str:
    """Normalise a cell's white space, and drop the leading apostrophe that marks it as text in a spreadsheet."""
    return " ".join(cell.split()).removeprefix("'")


def _rows(path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield the rows below the header, each with the number that a spreadsheet shows for it."""
    # Ids and verdicts can still be read if the page text beside them was saved in a wrong encoding.
    lines = io.StringIO(path.read_text(encoding="utf-8-sig", errors="replace")).readlines()
    number, header, delimiter = _header(path, lines)
    try:
        for cells in csv.reader(lines[number:], delimiter=delimiter, skipinitialspace=True, strict=True):
            number += 1
            yield number, dict(zip(header, map(_tidy, cells), strict=False))
    except csv.Error as error:
        raise WikimillError(f"{path}, row {number + 1}: not valid CSV ({error}). Look for a stray quote.") from None


def _header(path: Path, lines: Sequence[str]) -> tuple[int, list[str], str]:
    for number, line in enumerate(lines[:_MAX_LINES_ABOVE_HEADER], 1):
        for delimiter in _DELIMITERS:
            cells = next(csv.reader([line[:_MAX_CELL_LENGTH]], delimiter=delimiter, skipinitialspace=True), [])
            names = [_tidy(cell).casefold() for cell in cells]
            if "id" in names and "verdict" in names:
                for name in ("id", "verdict", "judge"):
                    if names.count(name) > 1:
                        raise WikimillError(f"{path} has two columns named {name}. Give each judge a sheet.")
                return number, names, delimiter
    raise WikimillError(f"{path} has no header with the columns id and verdict. Keep both, and save it as CSV UTF-8.")
