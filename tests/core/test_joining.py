import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
from hypothesis import given
from hypothesis import strategies as st

from wikimill.core import store
from wikimill.core.joining import join_parquet

SCHEMA = pa.schema({"name": pa.string(), "counts": pa.list_(pa.int32()), "share": pa.float64(), "seen": pa.bool_()})
rows = st.tuples(st.none() | st.text(), st.lists(st.integers(0, 1 << 30)), st.floats(0, 1), st.booleans())
parts = st.lists(st.lists(st.lists(rows, min_size=1, max_size=5), max_size=18), min_size=1, max_size=4)


@given(parts, st.booleans())
def test_joined_parquet_is_the_file_that_one_writer_makes(tmp_path_factory, parts, use_dictionary):
    def written(name, groups):
        with store.parquet_writer(folder / name, SCHEMA, use_dictionary=use_dictionary) as writer:
            for group in groups:
                writer.write_table(store.to_table(group, SCHEMA))
        return folder / name

    folder = tmp_path_factory.mktemp("joining")
    whole = written("whole.parquet", [group for groups in parts for group in groups])
    join_parquet([written(f"{n}.parquet", groups) for n, groups in enumerate(parts)], joined := folder / "all.parquet")
    assert joined.read_bytes() == whole.read_bytes()
    assert duckdb.read_parquet(str(joined)).to_arrow_table().to_pylist() == pq.read_table(whole).to_pylist()
