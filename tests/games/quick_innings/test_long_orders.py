from pathlib import Path

import pytest
from pypdf import PdfReader


@pytest.mark.parametrize("length", [12, 15])
def test_the_scoresheet_keeps_a_long_order_to_one_page(run, length):
    batters = "".join(f"  - {{name: Kid {chr(65 + n)}, ab: 40, h: 20, hr: 1}}\n" for n in range(length))
    Path("bees.yaml").write_text(f"name: Bees\nlineup: all\nbatters:\n{batters}", encoding="utf-8")
    assert run("scoresheet", "quick-innings", "bees.yaml", "2016-CHC", "-o", "out").exit_code == 0
    first = PdfReader("out/scoresheet.pdf").pages[0].extract_text()
    assert f"Kid {chr(64 + length)}" in first
    assert "The story of the game" in first
    assert "walk-off" in first
