from wikis import command


def test_a_title_cannot_steer_the_terminal(tmp_path):
    link = '<link rel="canonical" href="https://en.wikipedia.org/wiki/A%C2%9B2J">'
    table = "<table class=wikitable><tr><td>1</table>"
    (tmp_path / "saved.html").write_text(link + table, encoding="utf-8")
    done = command("wikimill", "tables", "saved.html", "no\x1b[2J.html", cwd=tmp_path, check=False)
    assert r"A\x9b2J" in done.stdout
    assert r"no\x1b[2J.html" in done.stderr
    assert (done.stdout + done.stderr).replace("\n", "").isprintable()
