"""Ask the questions in questions.csv of our passages, and of wikiextractor's text cut to the same size.

usage: retrieval.py DUMP.xml

The questions are model-labelled, on facts drawn at random from the prose, tables and infoboxes of English biographies,
which the dump must hold. One is answered if any of the five nearest passages, by all-MiniLM-L6-v2, is from its page and
has every part of its answer.
"""

import csv
import json
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from html import unescape
from pathlib import Path

import numpy as np
import onnxruntime
import pyarrow.parquet as pq
from harness import run
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer, Truncation

from wikimill.datasets.passages.boundaries import cuts

MODEL = "Xenova/all-MiniLM-L6-v2"
SIZE, TOKENS, TOP = 1000, 256, 5

Indexed = tuple[str, str]  # Each is a page's title and the text that is embedded.


def ours(dump: Path, folder: Path) -> Iterator[Indexed]:
    run("wikimill", "run", dump, "--only", "passages", "--cores", 1, "--out", folder)
    for shard in sorted(folder.glob("*/passages/*.parquet")):
        for row in pq.read_table(shard, columns=["title", "section", "text"]).to_pylist():
            yield row["title"], " / ".join([row["title"], *row["section"]]) + "\n" + row["text"]


def peers(dump: Path, folder: Path) -> Iterator[Indexed]:
    """Pack and cut wikiextractor's paragraphs as ours are, and give each passage its page's title."""
    run("wikiextractor", dump, "--json", "--quiet", "--processes", 1, "--output", folder)
    for page in (
        json.loads(line) for path in sorted(folder.glob("*/wiki_*")) for line in path.read_bytes().splitlines()
    ):
        title, passages = unescape(page["title"]), [""]
        for line in unescape(page["text"]).split("\n"):
            for part in (line[start:end] for start, end in cuts(line, SIZE, ())):
                if len(passages[-1]) + len(part) >= SIZE:
                    passages.append("")
                passages[-1] += "\n" + part
        yield from ((title, title + passage) for passage in passages if passage)


class Embedder:
    def __init__(self) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._model = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"), options)
        self._tokenizer = Tokenizer.from_pretrained(MODEL).compile()

    def __call__(self, text: str) -> np.ndarray:
        ids = np.array([self._tokenizer.encode(text, padding=None, truncation=Truncation(max_length=TOKENS)).ids])
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vector = self._model.run(None, inputs)[0][0].mean(axis=0)
        return vector / np.linalg.norm(vector)


def answers(question: dict[str, str], passage: Indexed) -> bool:
    title, text = passage
    return title == question["page"] and all(part in text.lower() for part in question["answer"].lower().split(";"))


def main() -> None:
    with Path(__file__).with_name("questions.csv").open(encoding="utf-8") as file:
        questions = list(csv.DictReader(file))
    embed, asked = Embedder(), Counter(question["place"] for question in questions)
    for name, passages_of in (("wikimill", ours), ("wikiextractor", peers)):
        with tempfile.TemporaryDirectory() as folder:
            passages = list(passages_of(Path(sys.argv[1]).resolve(), Path(folder)))
        vectors = np.array([embed(text) for _, text in passages])
        answered: Counter[str] = Counter()
        present = 0
        for question in questions:
            nearest = np.argsort(-(vectors @ embed(question["question"])))[:TOP]
            answered[question["place"]] += any(answers(question, passages[each]) for each in nearest)
            present += any(answers(question, passage) for passage in passages)
        shares = ", ".join(f"{place} {answered[place]} of {count}" for place, count in asked.items())
        print(f"{name}: {len(passages):,} passages hold {present} answers", flush=True)
        print(f"  in the top {TOP}: {answered.total()} of {asked.total()} ({shares})", flush=True)


if __name__ == "__main__":
    main()
