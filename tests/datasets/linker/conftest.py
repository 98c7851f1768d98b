import pytest

from linked_wiki import build_linked


@pytest.fixture(scope="session")
def wiki(tmp_path_factory):
    return build_linked(tmp_path_factory.mktemp("linked"))
