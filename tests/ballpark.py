"""Small teams and rulesets for tests."""

import os
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

from kitgen.baseball.players import FIELD_POSITIONS, Batter, Pitcher
from kitgen.baseball.teams import Entry, League, Slot, Team
from kitgen.engine.chance import Rolling, scripted, seeded
from kitgen.engine.routes import Routes
from kitgen.engine.unwatched import Unwatched
from kitgen.game_loader import open_game

ROOT = Path(__file__).parent.parent
PORCH_BALL = ROOT / "examples" / "porch-ball" / "ruleset.yaml"
NOWHERE = League(id="test", name="Test League")


def batter(avg=".275", slg=".450", bats="R", name="Batter", positions=()):
    return Batter(name=name, bats=bats, positions=positions, stats={"avg": Fraction(avg), "slg": Fraction(slg)})


def pitcher(era="3.50", so=0, ip_outs=300, throws="R", role="SP", name="Pitcher"):
    return Pitcher(name=name, throws=throws, role=role, stats={"era": Fraction(era), "so": so, "outs": ip_outs})


def side(game, lineup=None, starter=None, pen=(), bench=(), name="Club"):
    """Players are given as the keywords of `batter` and `pitcher`."""
    positions = (*FIELD_POSITIONS, "DH")
    batters = [
        batter(**spec, name=f"{name}{n}", positions=(positions[n],)) for n, spec in enumerate(lineup or [{}] * 9)
    ]
    relievers = [pitcher(**spec, role="RP", name=f"{name}Reliever{n}") for n, spec in enumerate(pen)]
    team = Team(
        id=name,
        name=name,
        short=name,
        batters=(*batters, *bench),
        pitchers=(pitcher(**starter or {}, name=f"{name}Starter"), *relievers),
        lineup=tuple(map(Slot, batters, positions)),
    )
    return game.frame.side(game.rater.rate(Entry(team, NOWHERE)), dh=True)


def play(game, faces, away=None, home=None):
    chance = Rolling(game.rules.charts, scripted(faces), narrated=True)
    return game.frame.play(away or side(game, name="Away"), home or side(game, name="Home"), chance)


def unwatched(game, seed):
    """The luck that a season is rolled with."""
    return Unwatched(Routes(game.rules), seeded(seed))


def kitgen_process(*arguments, **environment):
    """Runs a command that must succeed in a Python of its own, in the current folder."""
    command = [sys.executable, "-m", "kitgen", *map(str, arguments)]
    done = subprocess.run(
        command, env={**os.environ, "PYTHONPATH": str(ROOT), **environment}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done


def write_ruleset(folder, text, name="game.yaml"):
    (folder / name).write_text(text, encoding="utf-8")
    return str(folder / name)


def porch_ball_with(folder, old, new):
    """The path of a copy of Porch Ball with one change."""
    text = PORCH_BALL.read_text(encoding="utf-8")
    assert text.count(old) == 1
    return write_ruleset(folder, text.replace(old, new))


def game_from(folder, text, **settings):
    return open_game(write_ruleset(folder, text), settings)
