import gc
import os
import pkgutil
import sys
import tempfile
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib import import_module
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from kitgen.cli.main import kitgen

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=60,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# As the command line does: the collector looks less often, and NumPy starts no threads of its own.
gc.set_threshold(500_000, 20, 20)
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def import_the_whole_package():
    """Hypothesis takes values from the code that is loaded. Its examples must not depend on which tests ran first."""
    for module in pkgutil.walk_packages(import_module("kitgen").__path__, "kitgen."):
        if module.name != "kitgen.__main__":
            import_module(module.name)


def pytest_collection_finish(session):
    if any(test.get_closest_marker("hypothesis") for test in session.items):
        import_the_whole_package()
    gc.freeze()  # The modules and the tests last for the whole run, so the collector need not search them again.


def pytest_sessionfinish():
    """pytest collects several times on its way out, and xdist interrupts a worker that takes five seconds to leave."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def private_user_folders(homes, monkeypatch):
    """No test reads or changes the cache or the printer profile of whoever runs it."""
    home = Path(tempfile.mkdtemp(dir=homes))
    monkeypatch.setenv("KITGEN_CACHE", str(home / "cache"))
    monkeypatch.setenv("KITGEN_CONFIG", str(home / "config"))


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    """The other cores are running other tests, and a second process would have to read everything again."""
    monkeypatch.setattr(os, "sched_getaffinity", lambda process: {0}, raising=False)


@pytest.fixture
def two_cores(one_core, monkeypatch):
    """For a test of work that is shared among processes."""
    monkeypatch.setattr(os, "sched_getaffinity", lambda process: {0, 1})


@pytest.fixture
def quick_collections():
    """For a test that runs the collector. It then searches what this test made, and not all that others left."""
    gc.freeze()
    yield
    gc.unfreeze()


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
    """For tests that need WeasyPrint itself. CI must have the library, so there they fail instead of skipping."""
    from kitgen.render.booklet.weasy import NoPango, Weasy

    try:
        Weasy({})
    except NoPango as error:
        if os.environ.get("CI"):
            pytest.fail(str(error))
        pytest.skip("WeasyPrint needs Pango, which is not installed")


@pytest.fixture
def without_weasyprint(monkeypatch):
    """Booklets are set with ReportLab, as on a computer that lacks Pango. It is much the quicker way."""
    monkeypatch.setitem(sys.modules, "weasyprint", None)


@pytest.fixture(params=["with WeasyPrint", "without WeasyPrint"])
def both_ways(request):
    """Runs a test twice: on a computer where WeasyPrint loads, and on one where it does not."""
    if request.param == "with WeasyPrint":
        request.getfixturevalue("pango")
    else:
        request.getfixturevalue("without_weasyprint")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        with suppress(OSError):
            self.server.answer(self)

    def reply(self, body, status=200, length=None):
        self.send_response(status)
        if length is not None:
            self.send_header("Content-Length", str(length))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(monkeypatch):
    """Stands in for Retrosheet, on this machine. A test sets its `answer`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.finished = [], threading.Event()
        monkeypatch.setenv("KITGEN_GAME_LOG_URL", f"http://127.0.0.1:{server.server_port}/logs/")
        monkeypatch.setenv("no_proxy", "*")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.finished.set()
        server.shutdown()
