"""Runs the README and the manual.

A `yaml` block whose first line is a comment with a file's name is saved as that file. Each `kitgen` line of an `sh`
block must then succeed, in order, in a folder that holds only teams/ and examples/. A `python` block is a doctest.
"""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

from tests.ballpark import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def blocks(page):
    return re.findall(r"(?ms)^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"))


@each_page
def test_the_examples_run(page, run):
    for folder in ("teams", "examples"):
        shutil.copytree(ROOT / folder, folder, ignore=shutil.ignore_patterns("history"))
    for language, text in blocks(page):
        if language == "yaml" and (named := re.match(r"# (\S+\.yaml)\n", text)):
            Path(named[1]).parent.mkdir(exist_ok=True)
            Path(named[1]).write_text(text, encoding="utf-8")
        elif language == "python":
            example = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
            assert example.examples
            assert doctest.DocTestRunner().run(example).failed == 0
        elif language == "sh":
            for line in text.splitlines():
                program, *arguments = shlex.split(line, comments=True)
                if program == "kitgen":
                    result = run(*arguments)
                    assert result.exit_code == 0, f"{line}\n{result.output}"


@each_page
def test_the_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", linked.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
