import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from kitgen.cli.main import kitgen

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_user_folders(tmp_path_factory, monkeypatch):
    """No test reads or changes the cache or the printer profile of whoever runs it."""
    home = tmp_path_factory.mktemp("user")
    monkeypatch.setenv("KITGEN_CACHE", str(home / "cache"))
    monkeypatch.setenv("KITGEN_CONFIG", str(home / "config"))


@pytest.fixture(scope="session")
def real_data():
    """A folder of real game logs and stat exports, which the project may not hold."""
    folder = os.environ.get("KITGEN_TEST_DATA")
    if not folder:
        pytest.skip("set KITGEN_TEST_DATA to run the tests on real game logs and exports")
    return Path(folder)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a kitgen command in an empty folder. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, typed=None):
        return CliRunner().invoke(kitgen, [str(a) for a in arguments], input=typed, catch_exceptions=False)

    return run


@pytest.fixture(scope="session")
def pango():
    """For tests that need a booklet as a PDF. CI must have the library, so there they fail instead of skipping."""
    from kitgen.render.typeset.weasy import NoPango, Weasy

    try:
        Weasy({})
    except NoPango as error:
        if os.environ.get("CI"):
            pytest.fail(str(error))
        pytest.skip("WeasyPrint needs Pango, which is not installed")
