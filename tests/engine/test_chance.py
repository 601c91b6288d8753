"""A season takes short cuts that a game told aloud does not. Both must roll the same."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.engine.chance import Rolling, Seeded, roller
from kitgen.engine.routes import Routes
from kitgen.engine.unwatched import Unwatched
from kitgen.game_loader import open_game
from kitgen.inputs.lookup import find_teams
from kitgen.rules.ruleset import load_ruleset
from kitgen.rules.sums import parse_fixed_roll
from tests.ballpark import PORCH_BALL, ROOT, unwatched

BUNDLED = ["three-roll", "fastball", "quick-innings", "split-card", "backyard"]
EXAMPLES = sorted(path.parent for path in (ROOT / "examples").glob("*/ruleset.yaml"))
PORCH = load_ruleset(str(PORCH_BALL))


@pytest.mark.parametrize(
    "roll", ["d20", "d8 + 3", "3 - d8", "2d6", "d66", "3d6 sorted", "2d10 from 0", "d100 - d8 + 3", "d66 + d66"]
)
def test_a_seeded_total_is_what_the_same_faces_read_as(roll):
    dice = parse_fixed_roll(roll)
    draw, throw = Seeded(1).draw, Seeded(1)
    for _ in range(50):
        faces = [face for handful in dice.handfuls for face in throw(handful)]
        assert roller(dice)(draw) == dice.read(faces)


@pytest.mark.parametrize("name", [*BUNDLED, *(pytest.param(str(path), id=path.name) for path in EXAMPLES)])
def test_a_game_is_the_same_whether_or_not_it_is_told(name):
    written = open_game(name)
    teams = [written.rater.rate(entry) for entry in find_teams(["1968-DET", "1968-STL"])]
    game = written.fitted(teams)
    sides = game.frame.sides(*teams)

    def box_score(chance):
        played = game.frame.play(*sides, chance)
        return [(club.innings, club.totals, club.batting, club.pitching) for club in (played.away, played.home)]

    quiet, throw = unwatched(game, 1), Seeded(1)
    for _ in range(10):
        assert box_score(quiet) == box_score(Rolling(game.rules.charts, throw, narrated=True))


COURSES = {"take": "walk", "hack": "single", "wait": "out"}
SMALL = st.integers(0, 2)
WANTED = st.lists(SMALL, min_size=1, unique=True)
CONDITIONS = st.dictionaries(st.sampled_from(["outs", "runners", "lead"]), WANTED)


@given(
    policy=st.dictionaries(st.sampled_from(list(COURSES)), CONDITIONS),
    situations=st.lists(st.fixed_dictionaries({"outs": SMALL, "runners": SMALL, "lead": SMALL}), min_size=5),
)
def test_an_unwatched_manager_takes_the_first_course_whose_policy_holds(policy, situations):
    chance = _with_swing({"choose": "batting", "among": COURSES, "policy": policy})
    for now in situations:
        holding = [course for course, when in policy.items() if all(now[fact] in when[fact] for fact in when)]
        assert chance.consult("swing", {"situation": now}).name == COURSES[[*holding, "wait"][0]]


@pytest.mark.parametrize(
    "swing",
    [
        {"ask": {"option.dh": "on", "outs": 0}, "then": "walk", "else": "out"},
        {"choose": "batting", "among": COURSES, "policy": {"take": {"option.dh": "on", "outs": 0}}},
    ],
)
def test_what_an_option_has_settled_needs_no_facts(swing):
    chance = _with_swing(swing, options={"dh": {"choices": ["off", "on"], "default": "off"}})
    assert chance.consult("swing", {}).name == "out"


def test_the_decider_is_not_the_roll_that_a_later_chart_reads():
    reads_the_roll = {"ask": {"roll": {"at_least": 7}}, "then": "walk", "else": "out"}
    semi_quality = {"ask": {"batter.power": "heavy"}, "then": reads_the_roll, "else": "single"}
    chance = _with_swing({"roll": "d6 + 10", "rows": {"11-16": semi_quality}})
    results = {chance.consult("swing", {"batter": {"power": "heavy•"}}).name for _ in range(20)}
    assert results == {"walk", "single"}


def _with_swing(swing, **more):
    return Unwatched(Routes(PORCH.overlaid({"charts": {"swing": swing}, **more})), Seeded(1))
