"""Odds that were worked out independently of kitgen. A fraction is exact; a decimal is good to 1e-11."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

CASES = json.loads((Path(__file__).parent / "data" / "known_odds.json").read_text(encoding="utf-8"))


def cases(game, kind):
    """Parametrizes a test's `case` over every case of one kind."""
    found = [case for case in CASES if (case["game"], case["kind"]) == (game, kind)]
    assert found
    return pytest.mark.parametrize("case", found, ids=[case["id"] for case in found])


def exact(number):
    return Fraction(number["fraction"])


def close(number):
    if isinstance(number, list):
        return pytest.approx([float(each["decimal"]) for each in number], abs=1e-11, rel=0)
    return pytest.approx(float(number["decimal"]), abs=1e-11, rel=0)
