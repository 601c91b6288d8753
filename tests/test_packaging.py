import os
import subprocess
import sys
import zipfile

from tests.ballpark import ROOT


def test_the_wheel_prints_a_kit_from_another_folder(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(tmp_path)]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
        assert {name.split("/")[0] for name in archive.namelist() if ".dist-info" not in name} == {"kitgen"}
    script = "import kitgen; print(kitgen.__file__); kitgen.kit('three-roll', '1927-NYY', '2016-CHC', output='kit')"
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith(str(tmp_path / "site"))
    assert {"cards", "charts", "scoresheet", "roster", "booklet"} <= {
        path.stem for path in (tmp_path / "kit").iterdir()
    }
