"""A studio on loopback, and Chromium to drive it."""

import logging
import os
import shutil
import threading
from pathlib import Path

import pytest
from axe_playwright_python.base import AxeResults
from axe_playwright_python.sync_playwright import Axe
from jinja2 import FileSystemBytecodeCache
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from kitgen.service.workspace import Workspace
from kitgen.studio.app import create_app
from scripts.quiet_chromium import QUIET_CHROMIUM

logging.getLogger("werkzeug").setLevel(logging.ERROR)

SECRET = "a-secret-for-tests"
PATIENCE_MS = 120_000
# The headless shell draws pages as Chromium does, and spends nothing on a window, its toolbar or its menus.
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser"]
# A page lasts a few seconds, which is too short a time to repay the compiling of axe into machine code.
NO_OPTIMISING = "--js-flags=--no-maglev --no-turbofan"
WCAG_2_AA = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], "resultTypes": ["violations"]}
# What is drawn on paper is not checked. It is taken out meanwhile, since axe is very slow to exclude so many shapes.
FIND_VIOLATIONS = """async (options) => {
  const drawings = [...document.querySelectorAll(".paper svg")].map((svg) => [svg, [...svg.childNodes]]);
  for (const [svg] of drawings) svg.replaceChildren();
  const { violations } = await axe.run(document, options);
  for (const [svg, shapes] of drawings) svg.replaceChildren(...shapes);
  return { violations };
}"""


@pytest.fixture
def folder(tmp_path):
    """The workspace."""
    return tmp_path / "workspace"


@pytest.fixture(scope="session")
def new_app(tmp_path_factory):
    """Makes a new studio. Only its compiled templates are shared with the others."""
    compiled = FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))

    def new_app(folder, port):
        app = create_app(Workspace(folder), SECRET, port)
        app.jinja_env.bytecode_cache = compiled
        return app

    return new_app


@pytest.fixture
def client(new_app, folder):
    """Asks the studio without a browser, having been let in."""
    app = new_app(folder, 8642)
    app.config["SERVER_NAME"] = "127.0.0.1:8642"
    client = app.test_client()
    client.get(f"/?key={SECRET}")
    return client


@pytest.fixture(scope="session")
def browser():
    """CI must have Chromium, so there a missing one fails instead of skipping."""
    installed = filter(None, map(shutil.which, BROWSERS))
    program = os.environ.get("KITGEN_TEST_BROWSER") or next(installed, None)
    if not program:
        if os.environ.get("CI"):
            pytest.fail("Chromium is not installed")
        pytest.skip("install Chromium, or set KITGEN_TEST_BROWSER, to run the browser tests")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=[*QUIET_CHROMIUM, NO_OPTIMISING])


class Studio:
    """One window on a running studio."""

    def __init__(self, page, new_app, folder):
        self.page = page
        self.new_app = new_app
        self.folder = folder
        self.server = make_server("127.0.0.1", 0, None, threaded=True)
        self.port = self.server.port
        self.restart()
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()

    def restart(self):
        """A new studio answers at the same address. The port stays open: once closed, it might not be free again."""
        self.server.app = self.new_app(self.folder, self.port)

    def stop(self):
        self.server.shutdown()
        self.server.server_close()

    def address(self, path):
        joint = "&" if "?" in path else "?"
        return f"http://127.0.0.1:{self.port}{path}{joint}key={SECRET}"

    def open(self, path="/"):
        self.page.goto(self.address(path))
        self.settle()
        return self.page

    def settle(self):
        """Waits until the page and its previews are drawn."""
        self.page.locator("main:not([aria-busy])").wait_for()

    def download(self, button):
        with self.page.expect_download() as coming:
            self.page.get_by_role("button", name=button).click()
        return Path(coming.value.path()).read_bytes()

    def check_accessibility(self):
        """axe is loaded once for each page, and sends back only what it found wrong."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(Axe().axe_script)
        found = AxeResults(self.page.evaluate(FIND_VIOLATIONS, WCAG_2_AA))
        assert found.violations_count == 0, found.generate_report()


@pytest.fixture
def studio(browser, new_app, folder):
    """An error in the browser's console, or a request to any other address, fails the test."""
    errors = []
    with browser.new_context(viewport={"width": 1366, "height": 860}) as context:
        context.set_default_timeout(PATIENCE_MS)
        expect.set_options(timeout=PATIENCE_MS)
        page = context.new_page()
        studio = Studio(page, new_app, folder)
        own = (f"http://127.0.0.1:{studio.port}/", "data:", "blob:")
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("request", lambda request: request.url.startswith(own) or errors.append(request.url))
        yield studio
    studio.stop()
    assert errors == []
