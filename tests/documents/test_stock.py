import pytest

from kitgen.documents.stock import find_stock
from kitgen.errors import KitgenError


@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("Poker", (180, 252)),
        ("63x88", (178.58, 249.45)),
        ("bridge", (162, 252)),
        ("tarot", (198, 342)),
        ("avery-8387", (306, 396)),
        ("3x5", (216, 360)),
        ("2.5 × 3.5 in", (180, 252)),
        ("70x120", (198.43, 340.16)),
        ("7x12cm", (198.43, 340.16)),
    ],
)
def test_a_stock_is_found_by_name_or_size(name, points):
    stock = find_stock(name)
    assert (stock.width, stock.height) == pytest.approx(points, abs=0.01)


@pytest.mark.parametrize(("name", "advice"), [("pokr", '"poker"'), ("0x5", "1 to 12 in"), ("900x900mm", "1 to 12 in")])
def test_an_impossible_stock_says_what_would_do(name, advice):
    with pytest.raises(KitgenError, match=advice):
        find_stock(name)
