"""Turn runs of apostrophes into marks for italics and bold. As in MediaWiki, each line stands alone."""

import re

from wikimill.model.marks import BOLD, ITALIC

_RUN = re.compile(r"(''+)")
_LABEL = re.compile(r"\|((?:[^\[\]|']++|'(?!'))*+''[^\[\]|]*+)\]\]")
_MARKS = {2: ITALIC, 3: BOLD, 4: "'" + BOLD, 5: ITALIC + BOLD}


def resolve_quotes(line: str) -> str:
    if "'''" not in line:
        line = line.replace("''", ITALIC)
        return line + ITALIC if line.count(ITALIC) % 2 else line
    if "[[" in line:  # A link's label stands alone too.
        line = _LABEL.sub(lambda label: f"|{resolve_quotes(label[1])}]]", line)
    pieces = _RUN.split(line)
    pieces[1::2] = [_MARKS.get(len(run)) or "'" * (len(run) - 5) + ITALIC + BOLD for run in pieces[1::2]]
    switches = "".join(pieces[1::2])
    if switches.count(ITALIC) % 2 and switches.count(BOLD) % 2:
        _split_one_bold(pieces)
    line = "".join(pieces)
    return line + ITALIC * (line.count(ITALIC) % 2) + BOLD * (line.count(BOLD) % 2)


def _split_one_bold(pieces: list[str]) -> None:
    """Read one bold as an apostrophe and an italic, as in ''Heron'''s.

    MediaWiki does so in a line with an odd number of both.
    """

    def unlikeliness(index: int) -> int:
        before = pieces[index - 1] + pieces[index][:-1]
        if before[-1:] == " ":
            return 2
        return 0 if before[-2:-1] == " " and before[-1].isascii() else 1

    bolds = [index for index in range(1, len(pieces), 2) if ITALIC not in pieces[index]]
    if bolds:
        chosen = min(bolds, key=unlikeliness)
        pieces[chosen] = pieces[chosen][:-1] + "'" + ITALIC
