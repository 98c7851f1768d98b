import numpy as np
import pyarrow as pa

from wikimill.core.database import open_database


def test_a_table_larger_than_memory_is_sorted_on_disk_and_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr("wikimill.core.database._MEMORY_LIMIT", "40MB")
    numbers = np.random.default_rng(0).permutation(6_000_000)
    batches = (pa.record_batch({"number": some}) for some in np.split(numbers, 60))
    with open_database(tmp_path, numbers=batches) as database:
        assert list(tmp_path.glob("*/*"))
        ordered = np.concatenate([rows["number"] for rows in database.batches("FROM numbers ORDER BY number")])
    assert np.array_equal(ordered, np.arange(len(numbers)))
    assert not list(tmp_path.iterdir())


def test_an_empty_result_keeps_its_columns(tmp_path):
    names = pa.record_batch({"name": pa.array([], pa.string())})
    with open_database(tmp_path, names=[names]) as database:
        assert database.rows("FROM names") == names
        assert not list(database.batches("FROM names"))
