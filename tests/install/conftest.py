import pytest

from tests.install.newcomer import ROOT, run


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    """Shared, so that run.py sets itself up only once."""
    folder = tmp_path_factory.mktemp("clone")
    run("git", "clone", "--quiet", ROOT, folder, cwd=folder)
    return folder
