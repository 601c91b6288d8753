import pytest

from tests.render.printed import pages


def card_pages(tmp_path, name="cards"):
    return pages((tmp_path / "out" / f"{name}.pdf").read_bytes())


def test_one_player_is_reprinted_by_surname_without_replacing_the_deck(run, tmp_path):
    assert run("cards", "three-roll", "2023-ATL", "--player", "acuna", "--player", "Matt Olson").exit_code == 0
    [written] = (tmp_path / "output").rglob("*.pdf")
    [page] = pages(written.read_bytes())
    assert written.parent.name == "reprint"
    assert "Ronald Acu" in page.text and "Matt Olson" in page.text and "Albies" not in page.text


def test_every_doubtful_name_is_reported_at_once(run, tmp_path):
    refused = run("cards", "three-roll", "1968-BAL", "--player", "Robinson", "--player", "Powel")
    assert refused.exit_code == 2
    assert all(name in refused.stderr for name in ("Frank Robinson", "Brooks Robinson", "Boog Powell"))
    assert not (tmp_path / "output").exists()


def test_the_saved_paper_is_used_unless_another_is_asked_for(run, tmp_path):
    run("calibrate", "--paper", "a4")
    run("cards", "three-roll", "-o", "out")
    assert card_pages(tmp_path)[0].size == pytest.approx((595.28, 841.89), abs=0.01)
    run("cards", "three-roll", "-o", "out", "--paper", "letter", "--eight-up")
    assert card_pages(tmp_path)[0].size == (792, 612)


def test_backs_dividers_and_box_are_files_of_their_own(run, tmp_path):
    done = run("cards", "three-roll", "1968-DET", "-o", "out", "--separate-backs", "--dividers", "--tuck-box")
    assert done.exit_code == 0
    for name in ("cards-backs", "cards-dividers", "cards-box"):
        assert "Detroit Tigers" in card_pages(tmp_path, name)[0].text


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (("--stock", "pokker"), '"poker"'),
        (("--stock", "10x12"), "smaller --stock"),
        (("--stock", "1x1"), "Use --stock poker"),
        (("--backs", "fold", "--separate-backs"), "Leave out --separate-backs"),
        (("--font", "words.txt"), "TrueType"),
        (("--logo", "words.txt", "--backs", "fold"), "PNG or JPEG"),
        (("--player", "Kaline"), "Add a team"),
    ],
)
def test_an_impossible_request_says_how_to_mend_it(run, tmp_path, flags, advice):
    (tmp_path / "words.txt").write_text("Not a font, and not a picture.")
    refused = run("cards", "three-roll", *flags)
    assert (refused.exit_code, advice in refused.stderr) == (2, True)
    assert not (tmp_path / "output").exists()
