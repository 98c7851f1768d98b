import pytest
from hypothesis import settings

import loopback

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
_closed_proxy = loopback.confine()


def pytest_report_header():
    return f"network: loopback only, by {'a namespace and ' * loopback.has_own_network()}a closed proxy"


def pytest_unconfigure():
    _closed_proxy.close()


@pytest.fixture(scope="session", autouse=True)
def _own_cache_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def sample_results(tmp_path_factory):
    """A results folder with every dataset of sample-en and sample-it. Do not change it."""
    from wikis import build_sources  # it starts threads, which must come after `confine`

    return build_sources(tmp_path_factory.mktemp("sample"), ["sample"]).parent
