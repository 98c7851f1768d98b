import pytest
from hypothesis import settings

from wikis import build_sources

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_cache_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def sample_results(tmp_path_factory):
    """A results folder with every dataset of sample-en and sample-it. Do not change it."""
    return build_sources(tmp_path_factory.mktemp("sample"), ["sample"]).parent
