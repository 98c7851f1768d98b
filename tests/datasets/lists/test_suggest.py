import pyarrow.parquet as pq
import yaml

from wikis import build, command


def person(number):
    return (
        f"== Фильмография ==\n* 1980 — [[Туман {number}]]\n* 1982 — [[Дождь {number}]]\n"
        '== Хобби: "a" #b ==\n* [[Шахматы]] (с детства)\n'
        f"[[Категория:Родившиеся в 193{number} году]][[Категория:Умершие в 200{number} году]]"
    )


def test_a_draft_for_a_new_language_is_a_config_that_gives_statements(tmp_path):
    pages = {f"Иван Мох {number}": person(number) for number in range(6)}
    wiki = build(tmp_path / "before", pages, "lists", "ru")
    printed = command("wikimill", "lists", "--suggest", "--results", wiki.parent).stdout
    draft = yaml.safe_load(printed)
    assert draft == {
        "facts": {"categories": {"Person+": ["Родившиеся в #### году", "Умершие в #### году"]}},
        "lists": {"domains": {"filmography": {"vague_headings+": ["фильмография"]}}},
    }
    assert r'#   "хобби: \"a\" #b": 6 pages, 6 items, 100% linked' in printed
    assert "Иван Мох 0: Туман 0" in printed
    draft["lists"]["domains"]["filmography"]["headings+"] = ["фильмография"]
    after = build(tmp_path / "after", pages, "lists", "ru", draft)
    assert "Иван Мох 0 worked on “Туман 0”." in pq.read_table(after / "lists" / "00000.parquet")["claim"].to_pylist()
