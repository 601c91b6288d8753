from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.errors import KitgenError
from kitgen.rules.dice import parse_dice

notations = st.one_of(
    st.just("d66"),
    st.builds("{}d{}{}".format, st.integers(1, 3), st.integers(2, 12), st.sampled_from(["", " from 0", " sorted"])),
)


@given(st.integers(1, 4), st.integers(2, 20), st.booleans())
def test_added_dice_agree_with_icepool(count, sides, from_zero):
    expected = count @ (icepool.d(sides) - from_zero)
    assert parse_dice(f"{count}d{sides}{' from 0' * from_zero}").ways == dict(expected.items())


def test_d66_agrees_with_icepool():
    assert parse_dice("d66").ways == dict((10 * icepool.d6 + icepool.d6).items())


@given(st.integers(2, 3), st.integers(2, 12))
def test_sorted_dice_agree_with_icepool(count, sides):
    dice = parse_dice(f"{count}d{sides} sorted")
    expected = {"-".join(map(str, faces)): ways for faces, ways in icepool.d(sides).pool(count).expand().items()}
    assert {dice.label(roll): ways for roll, ways in dice.ways.items()} == expected


def test_two_ten_sided_dice_from_zero_reach_ten_45_times_in_100():
    dice = parse_dice("2D10 from 0")
    assert dice.chance(dice.parse_rolls("10-18")) == Fraction(45, 100)


def test_a_d66_range_skips_what_the_dice_cannot_show():
    assert parse_dice("d66").parse_rolls("15-22") == [15, 16, 21, 22]


def test_in_a_sorted_chart_a_dash_joins_dice():
    dice = parse_dice("3d6 sorted")
    assert dice.chance(dice.parse_rolls("1-2-3")) == Fraction(6, 216)
    assert dice.chance(dice.parse_rolls("4-4-4 to 6-6-6")) == Fraction(27, 216)


@given(notations, st.data())
def test_a_printed_range_reads_back_as_the_same_rolls(notation, data):
    dice = parse_dice(notation)
    rolls = data.draw(st.sets(st.sampled_from(list(dice.ways)), min_size=1))
    assert dice.parse_rolls(dice.describe(rolls)) == sorted(rolls)
    assert parse_dice(str(dice)) == dice


@given(notations, st.text("0123456789-–, to²x", max_size=12))
def test_any_range_is_read_as_real_rolls_or_refused(notation, text):
    dice = parse_dice(notation)
    try:
        rolls = dice.parse_rolls(text)
    except KitgenError:
        return
    assert rolls
    assert set(rolls) <= set(dice.ways)


@pytest.mark.parametrize("notation", ["8d6", "d1000001", "999999999d999999999"])
def test_more_than_a_million_combinations_are_refused(notation):
    with pytest.raises(KitgenError, match="a million combinations"):
        parse_dice(notation)


@pytest.mark.parametrize("notation", ["", "six", "0d6", "d1", "2d6+1", "d²"])
def test_what_is_not_a_roll_is_refused(notation):
    with pytest.raises(KitgenError, match="is not a roll"):
        parse_dice(notation)
